//! An ALU clause as values that depend on each other, free of groups and registers.

use super::liveness::Registers;
use ldsmith_r600::program::{Clause, Instruction, Literal, Place, Register, Source};
use ldsmith_r600::table::{Meaning, Row, Slots};
use ldsmith_r600::{Target, limits};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Node(usize),
    /// A register as the clause finds it, a constant of a buffer, or the LDS queue.
    Place(Place),
    Literal(Literal),
}

#[derive(Clone, Debug)]
pub struct Node {
    /// Its sources give only the modifiers. A dot product has those of all four slots.
    pub form: Instruction,
    pub operands: Vec<Value>,
    /// It accesses LDS, waits or changes the active lanes, and so keeps its place among such nodes.
    pub is_ordered: bool,
    /// The group and the place in it of the instruction that it came from.
    pub origin: [usize; 2],
}

#[derive(Clone)]
pub struct Graph {
    pub nodes: Vec<Node>,
    /// What each register that is live after the clause must hold.
    pub outputs: BTreeMap<Register, Value>,
    /// Each read of a value, in order: a group, an instruction and a source.
    pub reads: Vec<(Value, [usize; 3])>,
}

impl Value {
    pub fn node(&self) -> Option<usize> {
        if let Value::Node(node) = *self { Some(node) } else { None }
    }

    pub fn bits(bits: u32) -> Value {
        Value::Literal(Literal::Bits(bits))
    }
}

impl Node {
    pub fn plain(row: &'static Row, operands: Vec<Value>, origin: [usize; 2]) -> Node {
        let form = Instruction::new(row, vec![Source::from(Place::Inline(0)); operands.len()]);
        Node { form, operands, is_ordered: false, origin }
    }

    pub fn copy(value: Value) -> Node {
        Node::plain(Row::named("MOV").expect("the table has MOV"), vec![value], [0; 2])
    }

    /// How many slots it fills.
    pub fn width(&self, target: Target) -> usize {
        match self.form.row.slots(target) {
            Slots::Four => 4,
            Slots::Scalar(3..) if !target.has_t_slot() => 4,
            _ => 1,
        }
    }

    /// Whether it only passes its operand on.
    pub fn is_copy(&self) -> bool {
        let Instruction { row, sources, clamp, scale, .. } = &self.form;
        row.name == "MOV"
            && !self.is_ordered
            && !clamp
            && *scale == 0
            && !sources[0].negate
            && !sources[0].absolute
    }

    pub fn has_result(&self) -> bool {
        !matches!(
            self.form.row.meaning,
            Meaning::Local(_) | Meaning::Barrier | Meaning::Predicate(..)
        )
    }
}

impl Graph {
    /// `None` if the clause has predicates, or anything else that the search leaves alone.
    pub fn lift(
        clause: &Clause,
        target: Target,
        live: &Registers,
        folds_constants: bool,
    ) -> Option<Graph> {
        let mut graph = Graph { nodes: Vec::new(), outputs: BTreeMap::new(), reads: Vec::new() };
        let (mut held, mut previous) =
            (BTreeMap::<Register, Value>::new(), <[Option<Value>; 5]>::default());
        for (number, group) in clause.groups.iter().enumerate() {
            let slots = limits::slots(group, target).ok()?;
            let mut results: Vec<Value> = Vec::new();
            for (index, instruction) in group.instructions.iter().enumerate() {
                let Instruction { row, predicate, updates_predicate, .. } = *instruction;
                if predicate.is_some()
                    || updates_predicate
                    || matches!(row.meaning, Meaning::Cube | Meaning::SetAddress)
                {
                    return None;
                }
                let mut node = Node {
                    form: instruction.clone(),
                    operands: Vec::new(),
                    is_ordered: false,
                    origin: [number, index],
                };
                if node.width(target) > 1 && index > 0 {
                    let first = &group.instructions[0];
                    (first.row == row
                        && (first.clamp, first.scale) == (instruction.clamp, instruction.scale))
                        .then_some(())?;
                    results.push(results[0].clone());
                    continue;
                }
                let parts = if matches!(row.meaning, Meaning::Dot) { 4 } else { 1 };
                node.form.sources.clear();
                for (part, each) in group.instructions.iter().enumerate().skip(index).take(parts) {
                    for (position, source) in each.sources.iter().enumerate() {
                        let value = match source.place {
                            Place::Register(register) => {
                                held.get(&register).cloned().unwrap_or(Value::Place(source.place))
                            }
                            Place::Previous(slot) => previous[usize::from(slot)].clone()?,
                            Place::Inline(bits) => Value::bits(bits),
                            Place::Literal(channel) => {
                                Value::Literal(group.literals.get(usize::from(channel))?.clone())
                            }
                            Place::Constant { .. } | Place::Queue { .. } => {
                                Value::Place(source.place)
                            }
                        };
                        node.is_ordered |= matches!(source.place, Place::Queue { .. });
                        graph.reads.push((value.clone(), [number, part, position]));
                        node.form.sources.push(*source);
                        node.operands.push(value);
                    }
                }
                node.is_ordered |= !node.has_result();
                let is_constant = |value: &Value| {
                    matches!(value, Value::Literal(_) | Value::Place(Place::Constant { .. }))
                };
                if node.is_copy() && (folds_constants || !is_constant(&node.operands[0])) {
                    results.push(node.operands.remove(0));
                } else {
                    results.push(Value::Node(graph.nodes.len()));
                    graph.nodes.push(node);
                }
            }
            previous = Default::default();
            for ((instruction, slot), result) in group.instructions.iter().zip(slots).zip(results) {
                held.extend(instruction.writes.then(|| (instruction.destination, result.clone())));
                previous[slot] = Some(result);
            }
        }
        let output = |register: &Register| {
            (*register, held.remove(register).unwrap_or(Value::Place(Place::Register(*register))))
        };
        graph.outputs = live.iter().map(output).collect();
        Some(graph)
    }

    /// The value with the copies that the search has made taken out.
    pub fn resolved<'a>(&'a self, value: &'a Value) -> &'a Value {
        match value.node().map(|node| &self.nodes[node]) {
            Some(node) if node.is_copy() && node.operands[0].node().is_some() => {
                self.resolved(&node.operands[0])
            }
            _ => value,
        }
    }

    /// The nodes that are needed, each after its operands, the ordered ones in their order.
    pub fn needed(&self) -> Vec<usize> {
        fn visit(graph: &Graph, node: usize, seen: &mut [bool], order: &mut Vec<usize>) {
            if !std::mem::replace(&mut seen[node], true) {
                let operands = graph.nodes[node]
                    .operands
                    .iter()
                    .filter_map(|operand| graph.resolved(operand).node());
                operands.for_each(|operand| visit(graph, operand, seen, order));
                order.push(node);
            }
        }
        let (mut seen, mut order) = (vec![false; self.nodes.len()], Vec::new());
        let (last, ordered): (Vec<_>, Vec<_>) = (0..self.nodes.len())
            .filter(|&node| self.nodes[node].is_ordered)
            .partition(|&node| self.nodes[node].form.updates_mask);
        let outputs = self.outputs.values().filter_map(|value| self.resolved(value).node());
        ordered
            .into_iter()
            .chain(outputs)
            .chain(last)
            .for_each(|root| visit(self, root, &mut seen, &mut order));
        order
    }

    /// The instructions that it takes, with a copy for each output that no node can write itself.
    pub fn cost(&self, target: Target) -> usize {
        let mut written = Vec::new();
        let needs_copy = |(register, value): &(&Register, &Value)| match self.resolved(value) {
            Value::Node(node) if !written.contains(node) => {
                written.push(*node);
                false
            }
            value => *value != Value::Place(Place::Register(**register)),
        };
        let copies = self.outputs.iter().filter(needs_copy).count();
        copies + self.needed().into_iter().map(|node| self.nodes[node].width(target)).sum::<usize>()
    }
}
