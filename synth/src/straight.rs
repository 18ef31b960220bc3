//! Shortens a function without branches in one piece, with all that the prover knows of its values.

use crate::code::descriptor::item_id_edits;
use crate::code::frame::Frame;
use crate::code::pack::unpack;
use crate::code::sequence::{Sequence, rank_of};
use crate::descent::{Descent, spellings};
use crate::job::{Bar, Draft, Job, edited};
use crate::plan::Effort;
use crate::plan::observe::observe;
use crate::search::Catalog;
use ldsmith_gcn::Feature;
use ldsmith_gcn::syntax::Register;
use ldsmith_ir::model::Operation;
use ldsmith_term::{Arena, Terms};
use std::cell::RefCell;

pub struct Straight<'a> {
    pub job: Job<'a>,
    pub start: &'a Draft,
    pub frame: &'a Frame,
    pub catalog: &'a Catalog,
    pub bar: Bar,
}

impl Straight<'_> {
    /// Proved code that is shorter than the start.
    pub fn shorten(&self, effort: Effort) -> Option<Draft> {
        let first = self.frame.read(&unpack(&self.start.body.statements, &self.frame.target))?;
        let without_ids = self.without_unused_ids(&first).filter(|_| effort == Effort::Quick);
        let around = without_ids.as_ref().unwrap_or(self.start);
        // Nearly every change is right, so one proof at the end mostly does.
        let hopeful = self.descend(around, first.clone(), effort, &|_| true);
        let is_changed = hopeful.rank() < first.rank();
        let shortest = self.finished(if is_changed { around } else { self.start }, &hopeful);
        let proved = shortest.filter(|it| self.job.with_share(0.5).proves(&it.lowering));
        if proved.is_some() || !is_changed {
            return proved;
        }
        let best = RefCell::new(None);
        self.descend(around, first, effort, &|sequence| {
            let draft = self.finished(around, sequence);
            let proved = draft.filter(|it| self.job.with_share(0.3).proves(&it.lowering));
            proved.map(|it| best.replace(Some(it))).is_some()
        });
        best.into_inner()
    }

    fn descend(
        &self,
        around: &Draft,
        current: Sequence,
        effort: Effort,
        accepts: &dyn Fn(&Sequence) -> bool,
    ) -> Sequence {
        let Straight { job, frame, catalog, .. } = *self;
        let (arena, problem) = (Arena::new(), around.lowering.problem(job.source, job.function));
        let cx = Terms::new(&arena);
        let observe =
            &|sequence: &Sequence, deadline| observe(cx, problem, frame, sequence, deadline);
        let searching = job.with_share(0.7);
        let mut descent =
            Descent { frame, catalog, observe, accepts, current, deadline: searching.deadline };
        descent.run(effort);
        job.account.entries().is_cut_short |= !searching.has_time();
        descent.current
    }

    /// The shortest spelling that is no worse than the bar.
    fn finished(&self, around: &Draft, sequence: &Sequence) -> Option<Draft> {
        let Straight { job, frame, .. } = self;
        let (range, limit) = (&around.body.runs[0].range, rank_of(&self.start.body.steps));
        let spellings = spellings(sequence, range, frame, limit, job.with_share(0.3).deadline);
        let mut drafts = spellings.iter().filter_map(|edit| job.rewritten(around, frame, &[edit]));
        drafts.find(|draft| job.is_within(self.bar, &draft.lowering))
    }

    /// Where all ids share a register, those that are not set up need no masking.
    fn without_unused_ids(&self, sequence: &Sequence) -> Option<Draft> {
        let Straight { job, start, frame, .. } = self;
        (frame.is_kernel && frame.target.has(Feature::PackedIds)).then_some(())?;
        sequence.entry.iter().find(|entry| entry.1 == Register::vector(0, 1))?;
        let functions = &job.source.module().functions;
        let axes = functions[job.function].instructions.iter().map(|each| match &each.operation {
            Operation::Call(call) => match functions[call.callee].name.as_str() {
                "llvm.amdgcn.workitem.id.y" => 1,
                "llvm.amdgcn.workitem.id.z" => 2,
                _ => 0,
            },
            _ => 0,
        });
        let edits =
            item_id_edits(&start.lowering.code.listing, job.symbol(), axes.max().unwrap_or(0))?;
        Draft::of(edited(&start.lowering, &edits), job.symbol()).ok()
    }
}
