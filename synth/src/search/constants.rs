//! Works out from a goal's behaviour which constants an instruction for it could need.

use super::batch::Lanes;
use super::enumerate::{BLANK_SAMPLE, Query};
use ldsmith_gcn::syntax::File;
use ldsmith_term::mask;

const MOST_CONSTANTS: usize = 14;

/// Neighbouring bits of the goal that are neighbouring bits of an operand.
struct Run {
    from: u32,
    to: u32,
    width: u32,
}

/// For each bit position, its value in every sample.
fn columns(samples: &Lanes) -> [u64; 32] {
    std::array::from_fn(|bit| {
        samples.iter().fold(0, |column, sample| column << 1 | sample >> bit & 1)
    })
}

fn runs(goal: &[u64; 32], varying: u32, operand: &[u64; 32]) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for to in (0..32).filter(|bit| varying >> bit & 1 == 1) {
        let column = goal[to as usize];
        let holds = |from: u32| operand.get(from as usize) == Some(&column);
        match runs.last_mut() {
            Some(run) if run.to + run.width == to && holds(run.from + run.width) => run.width += 1,
            // A sign fill starts nothing new.
            Some(_) if goal[to as usize - 1] == column => {}
            _ => runs.extend((0..32).find(|&from| holds(from)).map(|from| Run {
                from,
                to,
                width: 1,
            })),
        }
    }
    runs
}

/// The value that `relation` has on every sample, if it has only one.
fn invariant(query: &Query, operand: &Lanes, relation: fn(u32, u32) -> Option<u32>) -> Option<u32> {
    let pairs = query.goal.iter().zip(operand);
    let mut values = pairs
        .filter_map(|(&goal, &operand)| relation(goal as u32 & query.care, operand as u32))
        .map(|value| value & query.care);
    let first = values.next()?;
    values.all(|value| value == first).then_some(first)
}

/// The likeliest first.
pub fn constants(query: &Query) -> Vec<u32> {
    let ever = query.goal.iter().fold(0, |all, &sample| all | sample as u32) & query.care;
    let always = query.goal.iter().fold(query.care, |all, &sample| all & sample as u32);
    let (varying, goal) = (ever & !always, columns(&query.goal));
    let (mut solved, mut likely) = (vec![0, always, varying], Vec::new());
    // What is left of the goal when every input is zero is what an addend would have to be.
    solved.push(query.goal[BLANK_SAMPLE] as u32);
    for operand in &query.operands {
        let relations: [fn(u32, u32) -> Option<u32>; 4] = [
            |goal, operand| Some(goal.wrapping_sub(operand)),
            |goal, operand| Some(goal.wrapping_add(operand)),
            |goal, operand| Some(goal ^ operand),
            |goal, operand| goal.checked_div(operand),
        ];
        solved
            .extend(relations.iter().filter_map(|&each| invariant(query, &operand.samples, each)));
        let runs = runs(&goal, varying, &columns(&operand.samples));
        // A field that holds all the bits, which a sign extension or a product may then spread.
        if let [first, .., last] = &runs[..] {
            let span = (last.from + last.width).wrapping_sub(first.from);
            solved.extend([first.from, span].into_iter().filter(|_| span < 32 && runs.len() == 2));
            // The counts that bring the top of a field to the top of each half.
            let [low, high] = [first, last].map(|run| (run.from + run.width).wrapping_neg() & 15);
            likely.extend((first.to == 0 && last.to == 16).then_some(low | high << 16));
        }
        for &Run { from, to, width } in runs.iter().take(3) {
            if to == 0 && runs.len() == 1 {
                match query.file {
                    File::Vector => solved.extend([from, width]),
                    File::Scalar => solved.extend([from, from | width << 16]),
                }
            }
            likely.extend([from.abs_diff(to), (mask(width) << to) as u32]);
            likely.extend((to > from).then(|| 32 - (to - from)));
        }
    }
    let mut all = Vec::new();
    for &constant in solved.iter().chain(&query.hints).chain(&likely).chain(&[1, u32::MAX]) {
        if all.len() < MOST_CONSTANTS && !all.contains(&constant) {
            all.push(constant);
        }
    }
    all
}
