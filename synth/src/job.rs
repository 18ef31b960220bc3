//! One function under search: how edits become real code, and what that code must pass.

use crate::account::{Account, Refusal};
use crate::code::body::{Body, Edit};
use crate::code::burden::Burden;
use crate::code::frame::Frame;
use crate::code::settle::{settle, settle_alone};
use crate::code::splice::{Edits, apply, function_edits};
use crate::estimate::cycles;
use ldsmith_check::{Code, Lowering, Options, Source, Verdict};
use ldsmith_gcn::Listing;
use ldsmith_gcn::syntax::Instruction;
use std::sync::Arc;
use std::time::{Duration, Instant};

const PATIENCE: u32 = 4;

/// One function, and what bounds the work on it.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub source: &'a Source,
    pub function: usize,
    pub options: &'a Options,
    pub deadline: Instant,
    /// How many may share its slices.
    pub threads: usize,
    pub account: &'a Account,
}

/// One version of the function, in its module.
pub struct Draft {
    pub lowering: Lowering,
    pub body: Body,
}

/// What a shorter version may not exceed.
#[derive(Clone, Copy)]
pub struct Bar {
    burden: Burden,
    /// Absent if `llvm-mca` is, or cannot read the code.
    cycles: Option<u64>,
}

/// The function's listing with other lines in it.
pub fn edited(lowering: &Lowering, edits: &Edits) -> Lowering {
    let Code { listing, target, compiler, machine } = &*lowering.code;
    let code = Code {
        listing: Listing::parse(&apply(listing, edits)),
        target: target.clone(),
        compiler: compiler.clone(),
        machine: machine.clone(),
    };
    Lowering { code: Arc::new(code), ..lowering.clone() }
}

fn lines(code: &[Instruction]) -> Vec<String> {
    code.iter().map(ToString::to_string).collect()
}

impl Draft {
    pub fn of(lowering: Lowering, symbol: &str) -> Result<Draft, &'static str> {
        let body = Body::read(&lowering.code.listing, symbol, &lowering.code.target)?;
        Ok(Draft { lowering, body })
    }
}

impl<'a> Job<'a> {
    pub fn new(
        source: &'a Source,
        function: usize,
        options: &'a Options,
        deadline: Instant,
        account: &'a Account,
    ) -> Self {
        Job { source, function, options, deadline, threads: 1, account }
    }

    pub fn symbol(&self) -> &'a str {
        &self.source.module().functions[self.function].symbol
    }

    fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    pub fn has_time(&self) -> bool {
        !self.time_left().is_zero()
    }

    /// The same with this share of the time that is left.
    pub fn with_share(&self, share: f64) -> Self {
        Job { deadline: Instant::now() + self.time_left().mul_f64(share), ..*self }
    }

    pub fn proves(&self, lowering: &Lowering) -> bool {
        let mut options = self.options.clone();
        // A proof that takes far longer than the original's seldom ends, and fewer changes may do.
        let (left, own) = (self.time_left(), self.account.entries().proving);
        let patience = own.map_or(left, |it| (PATIENCE * it).clamp(left / PATIENCE, left));
        options.prover.timeout = options.prover.timeout.min(patience);
        let is_proved = self.has_time()
            && lowering.judge(self.source, self.function, &options).verdict == Verdict::Proved;
        is_proved || self.account.refuse(Refusal::Unproved)
    }

    pub fn bar(&self, lowering: &Lowering) -> Bar {
        let Code { listing, target, .. } = &*lowering.code;
        let lines =
            Vec::from_iter(listing.instructions(self.symbol()).map(|(_, it)| it.to_owned()));
        let opcode =
            |line: &String| ldsmith_gcn::timing::outline(&Instruction::parse(line), target).opcode;
        let cycles = cycles(&[&lines], &lowering.code, self.options.compile_timeout);
        Bar {
            burden: Burden::of(&Vec::from_iter(lines.iter().map(opcode))),
            cycles: cycles.map(|it| it[0]),
        }
    }

    pub fn is_within(&self, bar: Bar, lowering: &Lowering) -> bool {
        let own = self.bar(lowering);
        let is_fast = bar.cycles.is_none_or(|most| own.cycles.is_some_and(|it| it <= most));
        (own.burden.is_within(&bar.burden) || self.account.refuse(Refusal::Heavier))
            && (is_fast || self.account.refuse(Refusal::Slower))
    }

    /// Of each list of edits, the best first, the first that does not make its run slower.
    pub fn fast_enough(&self, draft: &Draft, frame: &Frame, lists: Vec<Vec<Edit>>) -> Vec<Edit> {
        let (body, mut listings) = (&draft.body, Vec::new());
        let lists = Vec::from_iter(lists.into_iter().filter(|list| !list.is_empty()));
        for list in &lists {
            listings.push(lines(&body.code_of(body.run_of(list[0].range.start), &[])));
            listings.extend(list.iter().map(|edit| lines(&settle_alone(body, edit, frame))));
        }
        let listings = Vec::from_iter(listings.iter().map(Vec::as_slice));
        let cycles = cycles(&listings, &draft.lowering.code, self.options.compile_timeout);
        let mut cycles = cycles.unwrap_or(vec![0; listings.len()]).into_iter();
        let first = |list: Vec<Edit>| {
            let most = cycles.next()?;
            let own = Vec::from_iter(cycles.by_ref().take(list.len()));
            let is_fast =
                |(_, own): &(Edit, u64)| *own <= most || self.account.refuse(Refusal::Slower);
            Some(list.into_iter().zip(own).find(is_fast)?.0)
        };
        lists.into_iter().filter_map(first).collect()
    }

    /// The edited function with its waits and hints, if the assembler takes it.
    pub fn rewritten(&self, draft: &Draft, frame: &Frame, edits: &[&Edit]) -> Option<Draft> {
        let (Draft { lowering, body }, symbol) = (draft, self.symbol());
        let Code { listing, target, compiler, machine } = &*lowering.code;
        let runs = settle(body, edits, frame);
        let (mut old, mut new) = (String::new(), String::new());
        for (run, code) in runs.iter().enumerate().filter_map(|(run, it)| Some((run, it.as_ref()?)))
        {
            // Both have the same branch, whose label is not in this text.
            let text = |code: &[Instruction]| {
                lines(code).into_iter().filter(|it| !it.contains(".LBB")).map(|it| it + "\n")
            };
            old.extend(text(&body.code_of(run, &[])));
            new.extend(text(code));
        }
        let sizes = compiler.assemble(&[&old, &new], machine, self.options.compile_timeout).ok()?;
        let [Ok(old), Ok(new)] = sizes[..] else { return None };
        let bytes = Ok((lowering.bytes.clone().ok()? + new).checked_sub(old)?);
        let edits = function_edits(listing, symbol, frame.is_kernel, target, body, &runs);
        Draft::of(Lowering { bytes, ..edited(lowering, &edits) }, symbol).ok()
    }
}
