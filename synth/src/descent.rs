//! Shortens one function from one starting point: changes it while it shrinks, then proves it.

use crate::code::descriptor::item_id_edits;
use crate::code::frame::Frame;
use crate::code::pack::{pack, unpack};
use crate::code::sequence::{Rank, Sequence};
use crate::code::settle::settle;
use crate::code::splice::{Edits, apply, function_edits};
use crate::memory::{self, Kind, Residues};
use crate::optimizer::Version;
use crate::plan::{Effort, propose, residues};
use crate::search::Catalog;
use ldsmith_check::{Code, Lowering, Options, Source, Verdict};
use ldsmith_gcn::{Feature, Listing};
use ldsmith_ir::model::Operation;
use std::sync::Arc;
use std::time::Instant;

/// A result holds new values, and so may have a shorter one still.
const MOST_ROUNDS: usize = 6;
/// How many sets of memory changes of one kind are tried in a round.
const MOST_VARIANTS: usize = 8;

/// One function, and what bounds the work on it.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub source: &'a Source,
    pub function: usize,
    pub options: &'a Options,
    pub deadline: Instant,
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

impl<'a> Job<'a> {
    pub fn symbol(&self) -> &'a str {
        &self.source.module().functions[self.function].symbol
    }

    pub fn proves(&self, lowering: &Lowering) -> bool {
        let mut options = self.options.clone();
        options.prover.timeout = options.prover.timeout.min(self.time_left());
        !self.time_left().is_zero()
            && lowering.judge(self.source, self.function, &options).verdict == Verdict::Proved
    }

    fn time_left(&self) -> std::time::Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    /// When this share of the time that is left will have passed.
    pub fn after(&self, share: f64) -> Instant {
        Instant::now() + self.time_left().mul_f64(share)
    }

    /// The last axis whose work-item id the function asks for.
    fn last_axis(&self) -> i64 {
        let functions = &self.source.module().functions;
        let axes = functions[self.function].instructions.iter().map(|each| match &each.operation {
            Operation::Call(call) => match functions[call.callee].name.as_str() {
                "llvm.amdgcn.workitem.id.y" => 1,
                "llvm.amdgcn.workitem.id.z" => 2,
                _ => 0,
            },
            _ => 0,
        });
        axes.max().unwrap_or(0)
    }

    /// Proved code that is shorter than `start`.
    pub fn descend(&self, start: &Lowering, catalog: &Catalog, effort: Effort) -> Option<Lowering> {
        let problem = start.problem(self.source, self.function);
        let code = problem.listing.code(self.symbol(), problem.target).ok()?;
        let frame = Frame::of(problem, &code)?;
        let first = frame.read(&unpack(&code, problem.target))?;
        let run = |is_careful| {
            let (around, current, proved) = (start.clone(), first.clone(), None);
            let (frame, searching) = (&frame, self.after(0.7));
            let mut descent = Descent {
                job: *self,
                frame,
                catalog,
                around,
                current,
                proved,
                is_careful,
                searching,
            };
            descent.run(effort);
            descent
        };
        // Nearly every change is right, so one proof at the end mostly does.
        let hopeful = run(false);
        let is_changed = hopeful.current.rank() < first.rank();
        let shorter = |lowering: &Lowering| {
            let [old, new] = [start, lowering].map(|each| Version::of(each, self.symbol()));
            old.zip(new).is_some_and(|(old, new)| {
                new.size < old.size && (is_changed || new.size.instructions < old.size.instructions)
            })
        };
        let packed = pack(hopeful.current, &frame, self.after(0.3));
        if !is_changed && packed.rank().0 >= code.instruction_count() {
            return None;
        }
        let hasty = Job { deadline: self.after(0.5), ..*self };
        match hasty.assembled(&hopeful.around, &packed, &frame) {
            Some(lowering) if !shorter(&lowering) => None,
            Some(lowering) if hasty.proves(&lowering) => Some(lowering),
            _ => {
                let Descent { around, current, proved, .. } = run(true);
                let packed =
                    self.assembled(&around, &pack(current, &frame, self.after(0.3)), &frame);
                packed.filter(|packed| self.proves(packed)).or(proved).filter(shorter)
            }
        }
    }

    /// The sequence as real code in the function's place.
    fn assembled(&self, around: &Lowering, sequence: &Sequence, frame: &Frame) -> Option<Lowering> {
        let Code { listing, target, compiler, machine } = &*around.code;
        let body = settle(frame.write(sequence)?, target)?;
        let edits = function_edits(listing, self.symbol(), frame.is_kernel, target, &body)?;
        let text: String = body.iter().map(|instruction| format!("{instruction}\n")).collect();
        let bytes =
            compiler.assemble(&[&text], machine, self.options.compile_timeout).ok()?.pop()?;
        bytes.is_ok().then(|| Lowering { bytes, ..edited(around, &edits) })
    }
}

struct Descent<'a> {
    job: Job<'a>,
    frame: &'a Frame,
    catalog: &'a Catalog,
    /// The module in which the code stands.
    around: Lowering,
    current: Sequence,
    /// Each change is proved before the next.
    is_careful: bool,
    proved: Option<Lowering>,
    /// When to stop changing the code.
    searching: Instant,
}

impl Descent<'_> {
    fn searched(&self, around: &Lowering, sequence: &Sequence, effort: Effort) -> Option<Sequence> {
        let problem = around.problem(self.job.source, self.job.function);
        let deadline = Job { deadline: self.searching, ..self.job }.after(0.8);
        propose(problem, self.frame, sequence, self.catalog, effort, deadline)
    }

    fn rank(&self) -> Rank {
        self.current.rank()
    }

    /// Goes on from the sequence if it is better.
    fn take(&mut self, around: &Lowering, sequence: Option<Sequence>) -> Option<()> {
        let sequence = sequence.filter(|sequence| sequence.rank() < self.rank())?;
        let sequence = self.frame.read(&self.frame.write(&sequence)?)?;
        if self.is_careful {
            let job = Job { deadline: self.job.after(0.3), ..self.job };
            let lowering = job.assembled(around, &sequence, self.frame)?;
            self.proved = Some(job.proves(&lowering).then_some(lowering)?);
        }
        (self.around, self.current) = (around.clone(), sequence);
        Some(())
    }

    fn search(&mut self, effort: Effort) -> Option<()> {
        self.take(&self.around.clone(), self.searched(&self.around, &self.current, effort))
    }

    /// Where all ids share a register, those that are not set up need no masking.
    fn drop_unused_ids(&mut self) -> Option<()> {
        (self.frame.is_kernel && self.frame.target.has(Feature::PackedIds)).then_some(())?;
        let ids = ldsmith_gcn::syntax::Register::vector(0, 1);
        self.current.entry.iter().find(|entry| entry.1 == ids)?;
        let edits =
            item_id_edits(&self.around.code.listing, self.job.symbol(), self.job.last_axis())?;
        let around = edited(&self.around, &edits);
        self.take(&around, self.searched(&around, &self.current, Effort::Quick))
    }

    fn change_memory(&mut self, kind: Kind) -> Option<()> {
        let (around, sequence, searching) =
            (self.around.clone(), self.current.clone(), self.searching);
        let problem = around.problem(self.job.source, self.job.function);
        let (frame, known) = (self.frame, std::cell::OnceCell::<Residues>::new());
        let residues = || {
            known.get_or_init(|| residues(problem, frame, &sequence, searching).unwrap_or_default())
        };
        let variants = memory::variants(&sequence, frame, kind, &residues).take(MOST_VARIANTS);
        variants.take_while(|_| Instant::now() < searching).find_map(|variant| {
            let is_done = variant.rank() < self.rank();
            let variant = if is_done {
                Some(variant)
            } else {
                self.searched(&around, &variant, Effort::Quick)
            };
            // Moving bytes about for nothing would only hide what the compiler did.
            self.take(&around, variant.filter(|variant| variant.rank().0 < self.rank().0))
        })
    }

    fn run(&mut self, effort: Effort) {
        let is_searched = match effort {
            Effort::Quick => self.drop_unused_ids().is_some(),
            _ if self.search(effort).is_none() => return,
            _ => true,
        };
        let mut is_changed = is_searched | self.search(Effort::Quick).is_some();
        for _ in 0..MOST_ROUNDS {
            for kind in Kind::ALL {
                is_changed |= Instant::now() < self.searching && self.change_memory(kind).is_some();
            }
            if !is_changed {
                break;
            }
            is_changed = self.search(Effort::Quick).is_some();
        }
    }
}
