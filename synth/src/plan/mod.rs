//! From one function's code to a cheaper body: gather the ways to get each value, then choose.

mod explore;
mod facts;
mod graph;
mod lift;
mod schedule;
mod select;
mod stages;

use crate::code::frame::Frame;
use crate::code::settle::settle;
use crate::search::enumerate::Catalog;
use ldsmith_gcn::syntax::Instruction;
use ldsmith_prove::Problem;
use ldsmith_term::{Arena, Terms};
use std::time::Instant;

/// A body that should be cheaper and should do the same. Nothing is proved yet.
pub fn propose(
    problem: Problem<'_>,
    catalog: &Catalog,
    deadline: Instant,
) -> Option<Vec<Instruction>> {
    let code = problem.listing.code(&problem.function.symbol, problem.target).ok()?;
    let frame = Frame::of(problem, &code)?;
    // What was found when the time runs out must still be chosen from, and proved.
    let (start, time) = (Instant::now(), deadline.checked_duration_since(Instant::now())?);
    let arena = Arena::new();
    let facts = facts::Facts::gather(Terms::new(&arena), problem, &code, start + time / 2)?;
    let graph = lift::lift(&code, &frame, explore::Explorer::new(facts, catalog));
    let body = select::select(&graph, &frame.budget, start + time * 2 / 3)?;
    settle(body, problem.target)
}
