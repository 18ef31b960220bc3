//! Finds other single instructions for a clause's integer values, and picks those that leave the
//! fewest. Samples suggest them, and the solver confirms each one that is picked.

use super::graph::{Graph, Node, Value};
use crate::search::batch::{Batch, LANES, Lanes};
use crate::search::constants::constants;
use crate::search::enumerate::{BLANK_SAMPLE, Operand, Query};
use ldsmith_gcn::syntax::File;
use ldsmith_prove::r600::Trace;
use ldsmith_r600::Target;
use ldsmith_r600::program::{Literal, Place};
use ldsmith_r600::table::{Meaning, ROWS, Row};
use ldsmith_term::{Arena, Term, Terms};
use rustc_hash::FxHashMap;
use std::sync::LazyLock;
use std::time::Instant;

const MOST_ANCESTORS: usize = 6;
const MOST_SIBLINGS: usize = 3;
/// For each set of nodes that they use.
const MOST_ALIKE: usize = 2;

/// What the table says each searched row computes, the shortest first.
static FORMS: LazyLock<Vec<(&Row, Batch)>> = LazyLock::new(|| {
    let arena = Arena::new();
    let cx = Terms::new(&arena);
    let form = |row: &'static Row| {
        let inputs: Vec<_> = (0..row.sources).map(|_| cx.variable("source", 32)).collect();
        Some((row, Batch::new(&[apply(row, &inputs)?], &inputs)?))
    };
    let mut forms: Vec<_> = ROWS.iter().filter_map(form).collect();
    forms.sort_by_key(|(row, _)| row.sources);
    forms
});

fn apply<'t>(row: &Row, operands: &[Term<'t>]) -> Option<Term<'t>> {
    match row.meaning {
        Meaning::Integer(function) => Some(function(operands)),
        _ => (row.name == "MOV").then(|| operands[0]),
    }
}

/// What is known of a value.
#[derive(Clone)]
struct Fact<'t> {
    term: Term<'t>,
    samples: Lanes,
    /// The clause's inputs that it depends on, as a set.
    inputs: u64,
    /// An alternative uses only values of a lower rank, which rules out cycles.
    rank: (usize, usize),
    /// The last ordered node that it waits for, counted from 1.
    epoch: usize,
}

type Facts<'t> = FxHashMap<Value, Fact<'t>>;

/// With the condition under which the clause runs.
fn facts<'t>(
    graph: &Graph,
    control: usize,
    trace: &mut Trace<'t>,
) -> Option<(Facts<'t>, Term<'t>)> {
    let steps: FxHashMap<_, _> = trace
        .steps
        .iter()
        .filter(|step| step.place[0] == control)
        .map(|step| ([step.place[1], step.place[2]], step))
        .collect();
    let guard = steps.values().next()?.guard;
    let (mut facts, mut leaves) = (Facts::default(), 0);
    let mut leaf = || {
        leaves += 1;
        1 << (leaves % 64)
    };
    for (value, [group, index, position]) in &graph.reads {
        if matches!(value, Value::Place(Place::Register(_) | Place::Constant { .. }))
            && !facts.contains_key(value)
        {
            let term = steps.get(&[*group, *index])?.sources[*position];
            facts.insert(
                value.clone(),
                Fact { term, samples: [0; LANES], inputs: leaf(), rank: (0, 0), epoch: 0 },
            );
        }
    }
    for (number, node) in graph.nodes.iter().enumerate() {
        let Some(term) = steps.get(&node.origin)?.result else { continue };
        let known = || node.operands.iter().filter_map(|operand| facts.get(operand));
        let inputs =
            known().fold(if node.is_ordered { leaf() } else { 0 }, |all, fact| all | fact.inputs);
        let depth = 1 + known().map(|fact| fact.rank.0).max().unwrap_or(0);
        let epoch = if node.is_ordered {
            number + 1
        } else {
            known().map(|fact| fact.epoch).max().unwrap_or(0)
        };
        facts.insert(
            Value::Node(number),
            Fact { term, samples: [0; LANES], inputs, rank: (depth, number), epoch },
        );
    }
    let terms: Vec<_> = facts.values().map(|fact| fact.term).chain([guard]).collect();
    let mut runs = trace.samples(&terms);
    runs.retain(|run| run[terms.len() - 1] == 1);
    for (column, fact) in facts.values_mut().enumerate() {
        for (lane, sample) in fact.samples.iter_mut().enumerate() {
            *sample = runs.get((lane + LANES - BLANK_SAMPLE) % LANES % runs.len().max(1))?[column];
        }
    }
    Some((facts, guard))
}

/// The values that an alternative for the node may use, and the constants near it.
fn neighbourhood(graph: &Graph, facts: &Facts<'_>, number: usize) -> (Vec<Value>, Vec<u32>) {
    let (mut pool, mut hints, mut pending, mut next) =
        (Vec::new(), Vec::new(), graph.nodes[number].operands.clone(), 0);
    while let Some(value) = pending.get(next).cloned().filter(|_| pool.len() < MOST_ANCESTORS) {
        next += 1;
        if let Value::Literal(Literal::Bits(bits)) = value {
            hints.push(bits);
        } else if facts.contains_key(&value) && !pool.contains(&value) {
            pending.extend(
                value.node().into_iter().flat_map(|node| graph.nodes[node].operands.clone()),
            );
            pool.push(value);
        }
    }
    let own = &facts[&Value::Node(number)];
    let is_sibling = |(value, fact): &(&Value, &Fact<'_>)| {
        fact.rank < own.rank
            && fact.epoch <= own.epoch
            && fact.inputs & !own.inputs == 0
            && value.node().is_some()
            && !pool.contains(value)
    };
    let mut siblings: Vec<_> = facts.iter().filter(is_sibling).collect();
    // An equal value, or one that is a constant away, is the most likely to help.
    let follows = |fact: &Fact<'_>| {
        let distance = |lane: usize| own.samples[lane].wrapping_sub(fact.samples[lane]) as u32;
        (1..LANES).all(|lane| distance(lane) == distance(0))
    };
    siblings.sort_by_key(|(_, fact)| (fact.samples != own.samples, !follows(fact), fact.rank));
    let siblings: Vec<_> =
        siblings.into_iter().take(MOST_SIBLINGS).map(|(value, _)| value.clone()).collect();
    ([pool, siblings].concat(), hints)
}

/// The choices of atoms with which the form gives the goal on every sample. The lanes first hold
/// different choices, on one sample after another, until few are left.
fn sift(
    form: &Batch,
    atoms: &[Lanes],
    mut choices: Vec<[usize; 3]>,
    goal: &Lanes,
    space: &mut Vec<Lanes>,
) -> Vec<[usize; 3]> {
    for lane in (0..LANES).map(|step| (BLANK_SAMPLE + 1 + 4 * step + step / 4) % LANES) {
        if choices.len() <= 4 {
            break;
        }
        let survivors = choices.chunks(LANES).flat_map(|chunk| {
            let inputs = [0, 1, 2].map(|source| {
                std::array::from_fn(|index| {
                    chunk.get(index).map_or(0, |choice| atoms[choice[source]][lane])
                })
            });
            let results = form.run(&inputs, space).next().copied().unwrap_or([0; LANES]);
            chunk
                .iter()
                .zip(results)
                .filter(|(_, result)| *result == goal[lane])
                .map(|(choice, _)| *choice)
        });
        choices = survivors.collect();
    }
    choices.retain(|choice| form.run(&choice.map(|atom| atoms[atom]), space).next() == Some(goal));
    choices
}

fn alternatives(graph: &Graph, facts: &Facts<'_>, number: usize, target: Target) -> Vec<Node> {
    let (own, (pool, hints)) = (&facts[&Value::Node(number)], neighbourhood(graph, facts, number));
    let operands = pool
        .iter()
        .map(|value| Operand { samples: facts[value].samples, inputs: facts[value].inputs });
    let query = Query {
        goal: own.samples,
        care: u32::MAX,
        inputs: own.inputs,
        file: File::Vector,
        operands: operands.collect(),
        hints,
    };
    let constants = constants(&query);
    let atoms: Vec<_> = query
        .operands
        .iter()
        .map(|operand| operand.samples)
        .chain(constants.iter().map(|&bits| [bits.into(); LANES]))
        .collect();
    let value = |atom: usize| {
        pool.get(atom).cloned().unwrap_or_else(|| Value::bits(constants[atom - pool.len()]))
    };
    let covers = |choice: &[usize]| {
        choice
            .iter()
            .filter_map(|&atom| query.operands.get(atom))
            .fold(0, |all, operand| all | operand.inputs)
            == own.inputs
    };

    let (mut found, mut counts, mut space) =
        (Vec::new(), FxHashMap::<Vec<usize>, usize>::default(), Vec::new());
    for (row, form) in FORMS.iter().filter(|(row, _)| row.exists_on(target)) {
        let range = |source: usize| 0..if source < row.sources { atoms.len() } else { 1 };
        let all =
            range(0).flat_map(|a| range(1).flat_map(move |b| range(2).map(move |c| [a, b, c])));
        // A bit field is cut at constant places.
        let is_plausible = |choice: &[usize; 3]| {
            (row.sources == 1 || covers(&choice[..row.sources]))
                && (!row.name.starts_with("BFE") || choice[1].min(choice[2]) >= pool.len())
        };
        for choice in
            sift(form, &atoms, all.filter(is_plausible).collect(), &own.samples, &mut space)
        {
            let operands: Vec<_> = choice[..row.sources].iter().map(|&atom| value(atom)).collect();
            let mut used: Vec<_> = operands.iter().filter_map(Value::node).collect();
            used.sort_unstable();
            used.dedup();
            let node = Node::plain(row, operands, graph.nodes[number].origin);
            let count = counts.entry(used).or_default();
            if *count < MOST_ALIKE && node.width(target) == 1 {
                *count += 1;
                found.push(node);
            }
        }
    }
    found
}

/// Replaces nodes while that lowers the graph's cost.
pub fn choose<'t>(
    graph: &mut Graph,
    control: usize,
    target: Target,
    trace: &mut Trace<'t>,
    deadline: Instant,
) {
    let Some((facts, guard)) = facts(graph, control, trace) else { return };
    let is_searched = |&number: &usize| {
        let node = &graph.nodes[number];
        !node.is_ordered
            && matches!(node.form.row.meaning, Meaning::Integer(_))
            && Instant::now() < deadline
    };
    let searched = graph.needed().into_iter().filter(is_searched);
    let mut options: Vec<_> =
        searched.map(|number| (number, alternatives(graph, &facts, number, target))).collect();
    let mut holds = |number: usize, node: &Node| {
        let term = |operand: &Value| match operand {
            Value::Literal(Literal::Bits(bits)) => guard.cx().constant((*bits).into(), 32),
            _ => facts[operand].term,
        };
        let operands: Vec<_> = node.operands.iter().map(term).collect();
        apply(node.form.row, &operands).is_some_and(|result| {
            trace.always(guard, result.equals(facts[&Value::Node(number)].term))
        })
    };
    let depth = |node: &Node| {
        node.operands
            .iter()
            .filter_map(|operand| facts.get(operand))
            .map(|fact| fact.rank.0)
            .sum::<usize>()
    };
    // A node with several users goes only once all have left it, so shallower operands win a tie.
    let (mut cost, mut changed) = (graph.cost(target), true);
    while std::mem::take(&mut changed) {
        for (number, candidates) in &mut options {
            while Instant::now() < deadline {
                let mut score = |candidate: &mut Node| {
                    std::mem::swap(&mut graph.nodes[*number], candidate);
                    let cost = graph.cost(target);
                    std::mem::swap(&mut graph.nodes[*number], candidate);
                    (cost, depth(candidate))
                };
                let best = candidates.iter_mut().map(&mut score).zip(0..).min();
                let Some(((lower, _), index)) =
                    best.filter(|&(score, _)| score < (cost, depth(&graph.nodes[*number])))
                else {
                    break;
                };
                let candidate = candidates.remove(index);
                if holds(*number, &candidate) {
                    (graph.nodes[*number], cost, changed) = (candidate, lower, true);
                }
            }
        }
    }
}
