//! Shortens R600 code, one ALU clause at a time: fewer instructions, then fewer groups.

mod alternatives;
mod graph;
mod liveness;
mod schedule;

use crate::code::splice::{Edits, apply};
use crate::optimizer::{Shorter, Size, Version};
use graph::Graph;
use ldsmith_check::r600::Lowering;
use ldsmith_check::{Judged, Options, Source, Verdict};
use ldsmith_prove::r600::{Trace, trace};
use ldsmith_r600::program::{Action, Clause, Flow, MOST_CLAUSE_WORDS, Stacking};
use ldsmith_r600::{Program, Target, Text};
use ldsmith_term::{Arena, Terms};
use liveness::Liveness;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

pub fn version(lowering: &Lowering) -> Option<Version> {
    let program = lowering.program.as_ref().ok()?;
    let lines = program.lines(lowering.target).iter().map(|line| line.trim().into()).collect();
    Some(Version {
        size: Size { instructions: program.alu_instructions() as u64, bytes: program.bytes() },
        lines,
    })
}

fn unfinished(judged: &Judged) -> Option<(&Lowering, &Program)> {
    let lowering = judged.r600.as_ref()?;
    Some((lowering, lowering.program.as_ref().ok().filter(|program| program.unfinished)?))
}

pub fn unfinished_warning(functions: &[Judged]) -> Option<String> {
    let count = functions.iter().filter_map(unfinished).count();
    (count > 0).then(|| format!("LLVM leaves {count} of these programs unfinished, as `check` reports; their clauses are read in order, and what is written is laid out"))
}

/// The edits that lay out a program that LLVM left unfinished.
pub fn finishing_edits(source: &Source, judged: &Judged) -> Option<Edits> {
    let (lowering, program) = unfinished(judged)?;
    edits(lowering, &source.module().functions[judged.checked.function].symbol, program)
}

fn edits(original: &Lowering, symbol: &str, program: &Program) -> Option<Edits> {
    let text = Text::new(original.listing.text());
    let is_code = |&line: &usize| {
        !original.listing.line(line).is_empty() && !original.listing.line(line).starts_with('.')
    };
    let mut edits: Edits =
        text.body(symbol)?.filter(is_code).map(|line| (line, String::new())).collect();
    *edits.values_mut().next()? =
        program.lines(original.target).iter().map(|line| format!("\t{line}\n")).collect();
    let counts = program.resources.registers | program.resources.stack_entries << 8;
    edits.insert(text.resource_line(symbol)?, format!("\t.long\t{counts}\n"));
    Some(edits)
}

/// The result is read back from its text and proved, like code given with `--asm`.
pub fn shorten(
    source: &Source,
    function: usize,
    original: &Lowering,
    options: &Options,
    deadline: Instant,
) -> Option<Shorter> {
    let time_left = || {
        let mut options = options.clone();
        options.prover.timeout =
            options.prover.timeout.min(deadline.checked_duration_since(Instant::now())?);
        Some(options)
    };
    let attempt = || {
        let (problem, arena) = (original.problem(source, function).ok()?, Arena::new());
        let (symbol, program) = (&problem.function.symbol, problem.program.clone().ok()?);
        let mut trace = trace(Terms::new(&arena), problem, &time_left()?.prover).ok()?;
        // The proof needs time too.
        let search_deadline =
            Instant::now() + deadline.saturating_duration_since(Instant::now()) / 2;
        let edits = edits(
            original,
            symbol,
            &improve(program, original.target, &mut trace, search_deadline)?,
        )?;
        let lowering = original.with_assembly(&apply(&original.listing, &edits), symbol);
        let is_proved = lowering.judge(source, function, &time_left()?).verdict == Verdict::Proved;
        Some(Shorter {
            version: version(&lowering).filter(|_| is_proved)?,
            edits,
            other_selector: None,
            lowering: None,
        })
    };
    // As in the prover, a panic costs only this function.
    catch_unwind(AssertUnwindSafe(attempt)).ok()?
}

/// The lesser is the better.
fn cost(clause: &Clause) -> (usize, usize, usize) {
    (
        clause.groups.iter().map(|group| group.instructions.len()).sum(),
        clause.groups.len(),
        clause.words(),
    )
}

/// `None` unless some clause gets better.
fn improve(
    original: &Program,
    target: Target,
    trace: &mut Trace<'_>,
    deadline: Instant,
) -> Option<Program> {
    let (mut program, mut liveness) = (original.clone(), Liveness::new(original)?);
    let has = |wanted: &dyn Fn(Flow) -> bool| {
        original
            .controls
            .iter()
            .any(|control| matches!(control.action, Action::Flow { kind, .. } if wanted(kind)))
    };
    // In a loop an instruction has a value for each round, and one round's say too little.
    let (has_jumps, has_loops) = (has(&|_| true), has(&|kind| kind == Flow::LoopStart));
    let mut improved = false;
    for index in (0..program.controls.len()).rev() {
        if let Action::Alu(clause) = &mut program.controls[index].action {
            let (registers, mut best) = (program.resources.registers, None);
            // Constants that are folded into their users may be more than a group can read.
            for folds_constants in [true, false] {
                let Some(mut graph) = Graph::lift(clause, target, liveness.live(), folds_constants)
                else {
                    break;
                };
                if !has_loops {
                    alternatives::choose(&mut graph, index, target, trace, deadline);
                }
                let schedules = schedule::schedules(&graph, target, registers);
                let fitting =
                    schedules.map(|(groups, registers)| (Clause { groups, ..*clause }, registers));
                let fitting = fitting.filter(|(new, _)| new.words() <= MOST_CLAUSE_WORDS);
                best = fitting.min_by_key(|(new, registers)| (cost(new).0, *registers, cost(new)));
                if best.is_some() {
                    break;
                }
            }
            let may_go = !has_jumps && clause.stacking == Stacking::None;
            if let Some((new, registers)) = best
                .filter(|(new, _)| cost(new) < cost(clause) && (may_go || !new.groups.is_empty()))
            {
                (*clause, program.resources.registers, improved) = (new, registers, true);
            }
        }
        liveness.pass(&program.controls[index].action);
    }
    program.controls.retain(
        |control| !matches!(&control.action, Action::Alu(clause) if clause.groups.is_empty()),
    );
    improved.then_some(program)
}
