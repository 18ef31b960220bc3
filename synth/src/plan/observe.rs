//! Has the prover execute a sequence, for the term of each value.

use crate::code::sequence::{Sequence, registers};
use crate::code::splice::{apply, body_edits};
use crate::code::step::is_general;
use ldsmith_gcn::Listing;
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::syntax::{File, Register};
use ldsmith_prove::{Options, Problem, Trace, trace};
use ldsmith_term::{Cx, Term};
use rustc_hash::FxHashMap;
use std::time::Instant;

/// Takes the results of the instructions that are only there to be observed.
const PROBE: Register = Register::vector(255, 1);

pub struct Observed<'t> {
    /// By value, for those in general registers.
    pub terms: Vec<Option<Term<'t>>>,
    /// By step: what the mask of a `v_cndmask` says of the lane.
    pub conditions: Vec<Option<Term<'t>>>,
    pub trace: Trace<'t>,
}

/// The sequence's steps must have their real registers, as they do when it has just been read.
pub fn observe<'t>(
    cx: Cx<'t>,
    problem: Problem<'_>,
    sequence: &Sequence,
    deadline: Instant,
) -> Option<Observed<'t>> {
    let (mut lines, mut values, mut probes) = (Vec::new(), Vec::new(), Vec::new());
    // A trace shows only writes, so each entry register is first copied onto itself.
    for &(value, register) in sequence.entry.iter().filter(|entry| is_general(entry.1)) {
        let unit = if register.file == File::Vector { 'v' } else { 's' };
        values.push((value, lines.len(), register));
        lines.push(format!("{unit}_mov_b32 {register}, {register}\n"));
    }
    for placed in &sequence.steps {
        let mask = match &placed.step.opcode {
            Opcode::Alu(op) if op.row.name().starts_with("v_cndmask") => op.flag_source.as_ref(),
            _ => None,
        };
        probes.push(mask.map(|_| lines.len()));
        lines.extend(mask.map(|mask| format!("v_cndmask_b32_e64 {PROBE}, 0, 1, {mask}\n")));
        let written = placed.writes.iter().zip(registers(&placed.step.writes));
        let general = written.filter(|&(_, register)| is_general(register));
        values.extend(general.map(|(&value, register)| (value, lines.len(), register)));
        lines.push(format!("{}\n", placed.step.instruction));
    }
    let (edits, first) = body_edits(problem.listing, &problem.function.symbol, lines.concat())?;
    let listing = Listing::parse(&apply(problem.listing, &edits));
    let timeout = deadline.checked_duration_since(Instant::now())?;
    let options = Options { timeout, ..Options::default() };
    let trace = trace(cx, Problem { listing: &listing, ..problem }, &options).ok()?;
    let seen = trace.observations.iter().map(|each| ((each.line, each.register), each.value));
    let seen: FxHashMap<_, _> = seen.collect();
    let term = |line, register| seen.get(&(first + line, register)).copied();
    let mut terms = vec![None; sequence.value_count];
    values.into_iter().for_each(|(value, line, register)| terms[value] = term(line, register));
    let conditions = probes.into_iter().map(|line| Some(term(line?, PROBE)?.bit(0))).collect();
    Some(Observed { terms, conditions, trace })
}
