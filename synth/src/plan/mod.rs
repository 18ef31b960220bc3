//! From one function's code to cheaper code: gather the ways to get each value, then choose.

mod address;
mod chains;
mod demand;
mod explore;
mod facts;
mod graph;
mod lift;
pub mod observe;
mod schedule;
mod select;
mod selects;
mod slices;
mod stages;

pub use crate::search::Effort;

use crate::code::access::Access;
use crate::code::frame::Frame;
use crate::code::sequence::{Placed, Sequence};
use crate::memory::Residues;
use crate::search::Catalog;
use ldsmith_prove::Problem;
use ldsmith_term::{Arena, Terms};
use std::time::Instant;

/// Code that should cost no more and should do the same. Nothing is proved yet.
pub fn propose(
    problem: Problem<'_>,
    frame: &Frame,
    sequence: &Sequence,
    catalog: &Catalog,
    effort: Effort,
    deadline: Instant,
) -> Option<Sequence> {
    // What was found when the time runs out must still be chosen from.
    let (start, time) = (Instant::now(), deadline.checked_duration_since(Instant::now())?);
    let (arena, sequence) = (Arena::new(), frame.read(&frame.write(sequence)?)?);
    let facts =
        facts::Facts::gather(Terms::new(&arena), problem, frame, &sequence, start + time * 3 / 4)?;
    let graph = lift::lift(&sequence, frame, explore::Explorer::new(facts, catalog), effort);
    select::select(&graph, frame, deadline)
}

/// The low byte of each access's base, on samples that satisfy the IR's assumptions.
pub fn residues(
    problem: Problem<'_>,
    frame: &Frame,
    sequence: &Sequence,
    deadline: Instant,
) -> Option<Residues> {
    let arena = Arena::new();
    let mut facts = facts::Facts::gather(Terms::new(&arena), problem, frame, sequence, deadline)?;
    let residue = |Placed { step, reads, .. }: &Placed| {
        let addends = Access::of(step, reads)?.base.addends()?;
        let sum = addends
            .into_iter()
            .try_fold(facts.cx.zero(32), |sum, value| Some(sum + facts.terms[value]?))?;
        Some(facts.sample(&[sum], &[])?.pop()?.map(|sample| sample as u8))
    };
    Some(sequence.steps.iter().map(residue).collect())
}
