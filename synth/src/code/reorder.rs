//! Orders computations so that fewer of them stall. Nothing moves past an access or a wait.

use super::hints::latency;
use super::sequence::{Placed, Sequence, registers};
use super::step::{Slot, is_general};
use ldsmith_gcn::Target;
use ldsmith_gcn::timing::{Issued, outline};

/// Whether `late` has to stay after `early`.
fn follows(early: &Placed, late: &Placed) -> bool {
    // VCC and SCC cannot be renamed, so what one holds must be read before it gets the next.
    let clashes = |written: &[Slot], used: &[Slot]| {
        registers(written).any(|it| !is_general(it) && registers(used).any(|its| its == it))
    };
    let (one, other) = (&early.step, &late.step);
    late.reads.iter().any(|value| early.writes.contains(value))
        || clashes(&other.writes, &one.reads)
        || clashes(&other.writes, &one.writes)
        || other.tied && late.reads.last().is_some_and(|old| early.reads.contains(old))
}

fn ordered(stretch: &[Placed], target: &Target) -> Vec<Placed> {
    let issues = Vec::from_iter(stretch.chunk_by(|_, next| next.is_second_half));
    let cycles = |issue: &&[Placed]| {
        let instruction = &issue[0].step.instruction;
        latency(Issued { instruction, decoded: &outline(instruction, target) })
    };
    let cycles = Vec::from_iter(issues.iter().map(cycles));
    let later = |early: usize| {
        let depends = |&late: &usize| {
            issues[early].iter().any(|one| issues[late].iter().any(|other| follows(one, other)))
        };
        Vec::from_iter((early + 1..issues.len()).filter(depends))
    };
    let later = Vec::from_iter((0..issues.len()).map(later));
    let (mut heights, mut awaited) = (vec![0; issues.len()], vec![0; issues.len()]);
    for at in (0..issues.len()).rev() {
        heights[at] = cycles[at] + later[at].iter().map(|&it| heights[it]).max().unwrap_or(0);
        later[at].iter().for_each(|&it| awaited[it] += 1);
    }
    let (mut left, mut ready) = (Vec::from_iter(0..issues.len()), vec![0; issues.len()]);
    let (mut now, mut done) = (0, Vec::new());
    while let Some(next) = (left.iter().copied().filter(|&it| awaited[it] == 0))
        .min_by_key(|&it| (ready[it].max(now), std::cmp::Reverse(heights[it])))
    {
        let start = ready[next].max(now);
        for &it in &later[next] {
            (awaited[it], ready[it]) = (awaited[it] - 1, ready[it].max(start + cycles[next]));
        }
        now = start + 1;
        left.retain(|&it| it != next);
        done.extend_from_slice(issues[next]);
    }
    done
}

/// The longest chains start first.
pub fn reorder(sequence: &Sequence, target: &Target) -> Sequence {
    let stretches =
        sequence.steps.chunk_by(|one, next| one.step.computes() && next.step.computes());
    let steps = stretches.flat_map(|stretch| ordered(stretch, target)).collect();
    Sequence { steps, ..sequence.clone() }
}
