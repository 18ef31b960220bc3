//! The families whose values form a graph. Each has its own operations.

use crate::builder::Builder;
use crate::graph::{Divergence, Graph, Node, float, integer};
use crate::types::{Type, Value};

fn straight(b: &mut Builder, types: &[(u32, Type)], nodes: &[Node], most: u32) {
    let (ty, count) = (b.choose.weighted(types), b.choose.within(2..=most));
    let mut graph = Graph::new(b, ty);
    graph.grow(nodes, count);
    graph.finish();
}

pub fn integers(b: &mut Builder) {
    straight(b, integer::TYPES, integer::ALL, 6)
}

/// A pattern mostly needs its inner operations to have no other user, which small graphs give more often.
pub fn logic(b: &mut Builder) {
    if b.choose.one_in(4) {
        return straight(b, integer::TYPES, integer::LOGIC, 14);
    }
    let ty = b.choose.weighted(integer::TYPES);
    let mut graph = Graph::new(b, ty);
    for _ in 0..8 {
        let count = graph.b.choose.within(3..=6);
        graph.grow_apart(integer::BITWISE, count);
    }
}

pub fn carries(b: &mut Builder) {
    straight(b, integer::SCALARS, integer::CARRIES, 5)
}

pub fn floats(b: &mut Builder) {
    straight(b, float::TYPES, float::ALL, 4)
}

/// Conditions and values that are used in several blocks.
pub fn flow(b: &mut Builder) {
    let ty = b.choose.weighted(integer::SCALARS);
    // Uniform and divergent branches are lowered apart, and mixed inputs give mostly divergent ones.
    let divergence =
        b.choose.weighted(&[(3, Divergence::None), (2, Divergence::Some), (1, Divergence::All)]);
    let mut graph = Graph::with_divergence(b, ty, divergence);
    for _ in 0..graph.b.choose.weighted(&[(3, 1), (1, 2)]) {
        let before = graph.b.choose.within(1..=3);
        graph.grow(integer::CHOICES, before);
        graph.branch(integer::CHOICES, 2);
    }
    let after = graph.b.choose.within(0..=2);
    graph.grow(integer::CHOICES, after);
    graph.finish();
}

/// A few operations over and over, as in a hash or a linear index. Heuristics that weigh a chain need a long one.
/// A chain is quick to prove, so several share what it costs to compile a kernel.
pub fn chains(b: &mut Builder) {
    let ty = b.choose.weighted(integer::SCALARS);
    let mut graph = Graph::new(b, ty);
    for _ in 0..4 {
        graph.grow_apart(&[(1, chain)], 1);
    }
}

fn chain(graph: &mut Graph) -> Value {
    const LINKS: &[(u32, &str)] = &[
        (5, "add"),
        (4, "shl"),
        (2, "xor"),
        (1, "or"),
        (1, "and"),
        (1, "sub"),
        (1, "lshr"),
        (1, "ashr"),
    ];
    let mut round = Vec::new();
    for _ in 0..graph.b.choose.weighted(&[(4, 2), (2, 3), (1, 1)]) {
        let op = graph.b.choose.weighted(LINKS);
        let operand = match graph.b.choose.below(3) {
            _ if op.contains("sh") => {
                Value::int(graph.ty, graph.b.choose.among(&[1, 2, 3, 4, 5, 8, 13]))
            }
            0 => graph.operand(),
            _ => graph.invariant(),
        };
        round.push((op, operand));
    }
    let mut value = graph.value();
    for _ in 0..graph.b.choose.within(2..=8) {
        value =
            round.iter().fold(value, |value, (op, operand)| graph.b.binary(op, &value, operand));
    }
    value
}
