//! Shortens one function: propose, assemble, prove, and again from the result.

use crate::code::splice::{Edits, apply, function_edits, instruction_lines};
use crate::plan::propose;
use crate::search::enumerate::Catalog;
use ldsmith_check::{Code, Judged, Lowering, Options, Source, Verdict};
use ldsmith_gcn::opcode::decode;
use ldsmith_gcn::syntax::Instruction;
use ldsmith_gcn::{Listing, Target};
use ldsmith_ir::model::Convention;
use serde::Serialize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

/// A result holds new values, and so may have a shorter one still.
const MOST_ROUNDS: usize = 4;

/// The lesser is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Size {
    /// Without waits, hints and `s_endpgm`. On R600, the ALU instructions.
    pub instructions: u64,
    pub bytes: u64,
}

/// One function's code.
#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub size: Size,
    /// Each instruction as text.
    pub lines: Vec<String>,
}

/// Code that is assembled and proved, and beats the compiler's.
pub struct Shorter {
    pub version: Version,
    /// What turns the compiler's assembly into this.
    pub(crate) edits: Edits,
}

/// Keeps what the search has learned, for all the functions and threads of a run.
#[derive(Default)]
pub struct Optimizer {
    catalogs: Mutex<Vec<Arc<Catalog>>>,
}

impl Version {
    /// The same for either architecture.
    pub fn of_judged(judged: &Judged, symbol: &str) -> Option<Version> {
        match &judged.r600 {
            Some(lowering) => crate::r600::version(lowering),
            None => Version::of(judged.checked.lowering.as_ref()?, symbol),
        }
    }

    /// `None` if the code does not assemble.
    pub fn of(lowering: &Lowering, symbol: &str) -> Option<Version> {
        let Code { listing, target, .. } = &*lowering.code;
        let lines: Vec<_> =
            instruction_lines(listing, symbol).map(|(_, text)| text.into()).collect();
        let counts = |line: &&String| {
            decode(&Instruction::parse(line), target).map_or(true, |decoded| decoded.counts())
        };
        let instructions = lines.iter().filter(counts).count() as u64;
        Some(Version { size: Size { instructions, bytes: lowering.bytes.clone().ok()? }, lines })
    }
}

impl Optimizer {
    fn catalog(&self, target: &Target) -> Arc<Catalog> {
        let mut catalogs = self.catalogs.lock().unwrap_or_else(PoisonError::into_inner);
        let known = catalogs.iter().find(|catalog| catalog.target == *target).cloned();
        known.unwrap_or_else(|| catalogs.push_mut(Arc::new(Catalog::new(target))).clone())
    }

    /// Like [`Optimizer::shorten`], for either architecture.
    pub fn shorten_judged(
        &self,
        source: &Source,
        judged: &Judged,
        options: &Options,
        deadline: Instant,
    ) -> Option<Shorter> {
        let function = judged.checked.function;
        match &judged.r600 {
            Some(lowering) => crate::r600::shorten(source, function, lowering, options, deadline),
            None => {
                self.shorten(source, function, judged.checked.lowering.as_ref()?, options, deadline)
            }
        }
    }

    /// The best code found by the deadline for a function whose own is proved. The calling thread
    /// needs the stack of a [`ldsmith_check::thread_pool`].
    pub fn shorten(
        &self,
        source: &Source,
        function: usize,
        original: &Lowering,
        options: &Options,
        deadline: Instant,
    ) -> Option<Shorter> {
        let first = original.problem(source, function);
        let (symbol, catalog) = (&first.function.symbol, self.catalog(first.target));
        let is_kernel = first.function.convention == Convention::Kernel;
        let improve = |current: &Lowering| {
            let body = propose(current.problem(source, function), &catalog, deadline)?;
            let edits = function_edits(first.listing, symbol, is_kernel, first.target, &body)?;
            let lowering = assemble(original, &edits, &body, options)?;
            let version = Version::of(&lowering, symbol)?;
            (version.size < Version::of(current, symbol)?.size).then_some(())?;
            let mut options = options.clone();
            let left = deadline.checked_duration_since(Instant::now())?;
            options.prover.timeout = options.prover.timeout.min(left);
            let outcome = lowering.judge(source, function, &options);
            (outcome.verdict == Verdict::Proved).then_some((lowering, Shorter { version, edits }))
        };
        let (mut current, mut best) = (original.clone(), None);
        for _ in 0..MOST_ROUNDS {
            // As in the prover, a panic costs only this function.
            let Ok(Some((lowering, shorter))) =
                catch_unwind(AssertUnwindSafe(|| improve(&current)))
            else {
                break;
            };
            (current, best) = (lowering, Some(shorter));
        }
        best
    }
}

fn assemble(
    original: &Lowering,
    edits: &Edits,
    body: &[Instruction],
    options: &Options,
) -> Option<Lowering> {
    let Code { listing, target, compiler, machine } = &*original.code;
    let text: String = body.iter().map(|instruction| format!("{instruction}\n")).collect();
    let bytes = compiler.assemble(&[&text], machine, options.compile_timeout).ok()?.pop()?;
    let code = Code {
        listing: Listing::parse(&apply(listing, edits)),
        target: target.clone(),
        compiler: compiler.clone(),
        machine: machine.clone(),
    };
    Some(Lowering { code: Arc::new(code), record: original.record.clone(), bytes })
}
