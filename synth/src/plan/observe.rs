//! Has the prover execute a sequence, for the term of each value.

use crate::code::access::Access;
use crate::code::frame::Frame;
use crate::code::sequence::{Placed, Sequence, registers};

use crate::code::step::is_general;
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::syntax::{File, Instruction, Register, special};
use ldsmith_gcn::{Code, Statement};
use ldsmith_prove::{Options, Problem, trace_code};
use ldsmith_term::{Cx, Model, Term};
use rustc_hash::FxHashMap;
use std::time::Instant;

/// Takes the results of the instructions that are only there to be observed.
const PROBE: Register = Register::vector(255, 1);

pub struct Observed<'t> {
    pub cx: Cx<'t>,
    /// By value, for those in general registers.
    pub terms: Vec<Option<Term<'t>>>,
    /// By step: what the mask of a `v_cndmask` says of the lane.
    pub conditions: Vec<Option<Term<'t>>>,
    /// These hold in every defined run.
    pub assumptions: Vec<Term<'t>>,
    /// One input that satisfies them.
    pub witness: Model,
}

/// The prover follows one lane, as if nothing else wrote memory, and so takes two loads of one
/// address to be equal. After a barrier, or if they are volatile, the search must not.
fn may_see_other_writers(Placed { step, reads, .. }: &Placed, frame: &Frame) -> bool {
    let is_plain = || Access::of(step, reads).is_some_and(|access| access.base.is_plain());
    matches!(&step.opcode, Opcode::Memory(op) if !op.is_scalar())
        && !(frame.is_unordered && is_plain())
}

/// The sequence's steps must have their real registers, as they do when it has just been read.
pub fn observe<'t>(
    cx: Cx<'t>,
    problem: Problem<'_>,
    frame: &Frame,
    sequence: &Sequence,
    deadline: Instant,
) -> Option<Observed<'t>> {
    let (mut lines, mut values, mut probes) = (Vec::new(), Vec::new(), Vec::new());
    // Registers that nothing has written hold a value each, of which nothing is known.
    let written =
        Vec::from_iter(sequence.steps.iter().flat_map(|each| registers(&each.step.writes)));
    let unknowns = (0..256).map(|number| Register::vector(special::ACCUMULATORS + number, 1));
    let mut unknowns = unknowns.filter(|register| !written.contains(register));
    // A trace shows only writes, so each entry register is first copied onto itself.
    for &(value, register) in sequence.entry.iter().filter(|entry| is_general(entry.1)) {
        let unit = if register.file == File::Vector { 'v' } else { 's' };
        values.push((value, lines.len(), register));
        lines.push(format!("{unit}_mov_b32 {register}, {register}"));
    }
    for placed in &sequence.steps {
        let mask = match &placed.step.opcode {
            Opcode::Alu(op) if op.row.name().starts_with("v_cndmask") => op.flag_source.as_ref(),
            _ => None,
        };
        probes.push(mask.map(|_| lines.len()));
        lines.extend(mask.map(|mask| format!("v_cndmask_b32_e64 {PROBE}, 0, 1, {mask}")));
        let written = placed.writes.iter().zip(registers(&placed.step.writes));
        let general = written.filter(|&(_, register)| is_general(register));
        lines.push(placed.step.instruction.to_string());
        let (line, is_unknown) = (lines.len() - 1, may_see_other_writers(placed, frame));
        for (&value, register) in general {
            if is_unknown {
                values.push((value, lines.len(), register));
                lines.push(format!("v_accvgpr_read_b32 {register}, {}", unknowns.next()?));
            } else {
                values.push((value, line, register));
            }
        }
    }
    let statement = |(line, text): (usize, &String)| {
        Statement::new(line, Instruction::parse(text), problem.target).ok()
    };
    let statements = lines.iter().enumerate().map(statement).collect::<Option<_>>()?;
    let code = Code { statements, ..Code::default() };
    let timeout = deadline.checked_duration_since(Instant::now())?;
    let options = Options { timeout, ..Options::default() };
    let trace = trace_code(cx, problem, &code, &options).ok()?;
    let seen = trace.observations.iter().map(|each| ((each.line, each.register), each.value));
    let seen: FxHashMap<_, _> = seen.collect();
    let term = |line, register| seen.get(&(line, register)).copied();
    let mut terms = vec![None; sequence.value_count];
    values.into_iter().for_each(|(value, line, register)| terms[value] = term(line, register));
    let conditions = probes.into_iter().map(|line| Some(term(line?, PROBE)?.bit(0))).collect();
    Some(Observed { cx, terms, conditions, assumptions: trace.assumptions, witness: trace.witness })
}
