//! From one function's code to cheaper code: gather the ways to get each value, then choose.

mod address;
pub mod carry;
mod chains;
mod compares;
mod demand;
mod explore;
mod facts;
mod graph;
mod lift;
pub mod observe;
mod operands;
mod schedule;
mod select;
mod selects;
mod slices;
mod stages;
mod strides;
mod wide;

pub use crate::search::Effort;
pub use strides::scalar_stride;
pub use wide::multiply_add;

use crate::code::access::Access;
use crate::code::frame::Frame;
use crate::code::sequence::{Placed, Sequence};
use crate::memory::Residues;
use crate::search::Catalog;
use ldsmith_gcn::syntax::{Instruction, Register};
use ldsmith_prove::Problem;
use ldsmith_term::{Arena, Terms};
use std::time::Instant;

/// Gives the terms of a sequence whose steps have their real registers, by a deadline.
pub type Observe<'a, 't> = &'a dyn Fn(&Sequence, Instant) -> Option<observe::Observed<'t>>;

/// Code that should cost no more and should do the same. Nothing is proved yet.
pub fn propose(
    observe: Observe<'_, '_>,
    frame: &Frame,
    sequence: &Sequence,
    catalog: &Catalog,
    effort: Effort,
    deadline: Instant,
) -> Option<Sequence> {
    // What was found when the time runs out must still be chosen from.
    let (start, time) = (Instant::now(), deadline.checked_duration_since(Instant::now())?);
    let (sequence, searching) = (frame.read(&frame.write(sequence)?)?, start + time * 3 / 4);
    let facts = facts::Facts::gather(observe(&sequence, searching)?, searching);
    let graph = lift::lift(&sequence, frame, explore::Explorer::new(facts, catalog), effort);
    select::select(&graph, frame, sequence.burden(), deadline)
}

/// The low byte of each access's base, on samples that satisfy the IR's assumptions.
pub fn residues(
    observe: Observe<'_, '_>,
    sequence: &Sequence,
    deadline: Instant,
) -> Option<Residues> {
    let mut facts = facts::Facts::gather(observe(sequence, deadline)?, deadline);
    let residue = |Placed { step, reads, .. }: &Placed| {
        let addends = Access::of(step, reads)?.base.addends()?;
        let sum = addends
            .into_iter()
            .try_fold(facts.cx.zero(32), |sum, value| Some(sum + facts.terms[value]?))?;
        Some(facts.sample(&[sum], &[])?.pop()?.map(|sample| sample as u8))
    };
    Some(sequence.steps.iter().map(residue).collect())
}

/// The bits that the launch may set in a kernel's work-item ids.
pub fn given_bits(problem: Problem<'_>, frame: &Frame, deadline: Instant) -> Option<carry::Given> {
    frame.is_kernel.then_some(())?;
    let (arena, ids) = (Arena::new(), Register::vector(0, 3));
    let sequence = Sequence::read(&[Instruction::parse("s_endpgm")], &[ids], &frame.target)?;
    let observed = observe::observe(Terms::new(&arena), problem, frame, &sequence, deadline)?;
    let mut facts = facts::Facts::gather(observed, deadline);
    let bits = |&(value, register): &(usize, Register)| {
        let samples = facts.sample(&[facts.terms[value]?], &[])?.pop()?;
        Some((register, samples.into_iter().fold(0, |all, sample| all | sample as u32)))
    };
    Some(sequence.entry.iter().filter_map(bits).collect())
}
