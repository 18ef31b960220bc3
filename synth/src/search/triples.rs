//! Programs of three instructions whose last can be undone, so that the search works from both ends.

use super::catalog::Program;
use super::enumerate::Query;
use super::evaluate::Samples;
use super::pairs::{INVERSES, Pairs};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::time::Instant;

const MOST_COMPLETED: usize = 8;
const MOST_BIT_SETS: usize = 2000;

fn with_goal(query: &Query, goal: Samples, care: u32) -> Query {
    Query { goal: goal.map(|word| (word & care).into()), care, ..query.clone() }
}

/// The goal as it was before its last instruction read an operand.
fn without_an_operand(query: &Query) -> Vec<Query> {
    let goal = query.goal_words();
    let undone = query.operands.iter().flat_map(|operand| {
        // The operand may also be the one from which something was subtracted.
        INVERSES
            .into_iter()
            .chain([(|goal, from| from.wrapping_sub(goal)) as fn(u32, u32) -> u32])
            .map(move |inverse| {
                let before =
                    std::array::from_fn(|at| inverse(goal[at], operand.samples[at] as u32));
                Query {
                    inputs: query.inputs & !operand.inputs,
                    ..with_goal(query, before, query.care)
                }
            })
    });
    undone.collect()
}

/// The goal as it was before a last mask, shift or sign extension.
fn unfinished(query: &Query) -> Vec<Query> {
    let goal = query.goal_words();
    let varying = goal.iter().fold(0, |bits, word| bits | word ^ goal[0]);
    let (low, spare) = (varying.trailing_zeros() % 32, varying.leading_zeros() % 32);
    let signs = goal.iter().map(|&word| (word ^ (word as i32 >> 31) as u32).leading_zeros());
    let signs = signs.min().unwrap_or(1) - 1;
    let mut goals = vec![
        with_goal(query, goal, varying),
        with_goal(query, goal.map(|word| word >> low), query.care >> low),
        with_goal(query, goal.map(|word| word << spare), query.care << spare),
        with_goal(query, goal, query.care & u32::MAX >> signs),
    ];
    goals.retain(|each| each.care != query.care);
    goals.dedup_by_key(|each| (each.goal, each.care));
    goals
}

/// Two first instructions whose sum, difference or exclusive or is the goal, perhaps with an operand.
fn joined(pairs: &mut Pairs<'_>) -> Vec<Program> {
    let (query, grammar) = (pairs.query, &pairs.grammar);
    let all = &pairs.firsts.all;
    let by_key: FxHashMap<_, _> =
        all.iter().map(|first| (first.key.map(|word| word & query.care), first)).collect();
    let goal = query.goal_words();
    let less = query.operands.iter().map(|operand| {
        let operand = operand.words();
        std::array::from_fn(|at| goal[at].wrapping_sub(operand[at]))
    });
    let goals = INVERSES
        .map(|inverse| (goal, inverse))
        .into_iter()
        .chain(less.map(|goal| (goal, INVERSES[0])));
    let mut starts = Vec::new();
    for (goal, inverse) in goals {
        let goal = pairs.key(&goal);
        let matches = all.iter().filter_map(|first| {
            let other = std::array::from_fn(|at| inverse(goal[at], first.key[at]) & query.care);
            by_key.get(&other).map(|other| vec![first.candidate(grammar), other.candidate(grammar)])
        });
        starts.extend(matches.take(16 * MOST_COMPLETED));
    }
    starts.sort_by_cached_key(|start| pairs.catalog.cost(start).unwrap_or((usize::MAX, 0)));
    starts.iter().take(4 * MOST_COMPLETED).flat_map(|start| pairs.completed(start, query)).collect()
}

/// Two first instructions that between them have all the goal's bits in their places.
fn blended(pairs: &mut Pairs<'_>) -> Vec<Program> {
    let (query, goal) = (pairs.query, pairs.key(&pairs.query.goal_words()));
    // The first to give some bits is as good as any.
    let mut by_bits = BTreeMap::new();
    for first in &pairs.firsts.all {
        let wrong = first.key.iter().zip(&goal).fold(0, |wrong, (word, goal)| wrong | word ^ goal);
        if query.care & !wrong != 0 {
            by_bits.entry(query.care & !wrong).or_insert_with(Vec::new).push(first);
        }
    }
    let mut sets = Vec::from_iter(by_bits.keys().copied());
    sets.sort_by_key(|bits| bits.count_zeros());
    sets.truncate(MOST_BIT_SETS);
    let unions = sets.iter().flat_map(|&one| sets.iter().map(move |&other| [one, other]));
    let covering = unions.filter(|&[one, other]| one < other && one | other == query.care);
    let start = |sets: [u32; 2]| {
        let cheapest = |bits| {
            let all = by_bits[&bits].iter().map(|first| first.candidate(&pairs.grammar));
            all.min_by_key(|candidate| (candidate.literals(), candidate.words()))
        };
        (
            sets.into_iter().filter_map(cheapest).collect(),
            Query { hints: sets.into(), ..query.clone() },
        )
    };
    let starts: Vec<(Program, _)> = covering.take(MOST_COMPLETED).map(start).collect();
    starts.iter().flat_map(|(start, query)| pairs.completed(start, query)).collect()
}

pub fn search(pairs: &mut Pairs<'_>) -> Vec<Program> {
    let (query, mut found) = (pairs.query, joined(pairs));
    found.extend(blended(pairs));
    for before in unfinished(query).into_iter().chain(without_an_operand(query)) {
        if !found.is_empty() || Instant::now() > pairs.deadline {
            break;
        }
        let mut starts = pairs.search(&before);
        starts.sort_by_cached_key(|start| pairs.catalog.cost(start));
        found.extend(
            starts.iter().take(MOST_COMPLETED).flat_map(|start| pairs.completed(start, query)),
        );
    }
    found
}
