//! Follows the code past the IR's barriers and atomics, where others may write, and into its loops,
//! where earlier rounds may have.

use super::{MachineMemory, Made};
use crate::Kind;
use crate::goal::Goal;
use crate::ordering::Anchors;
use ldsmith_ir::{AccessKind, Loop, Others};
use ldsmith_machine::event::SHARED;
use ldsmith_machine::round::{Head, Partner};
use ldsmith_machine::traffic::{Hierarchy, Step};
use ldsmith_term::Term;

impl<'t> MachineMemory<'_, 't> {
    /// For a back end that reports its steps.
    pub fn follow_order(&mut self, hierarchy: Hierarchy) {
        self.anchors = Anchors::of(self.cx, self.behaviour, hierarchy, self.is_one_wave);
    }

    pub fn finish_order(&mut self) -> Option<Anchors<'t>> {
        let mut anchors = self.anchors.take()?;
        anchors.finish(self.made.len());
        Some(anchors)
    }

    pub fn note_step(&mut self, step: Step<'t>) {
        self.scalar_loads.note_step(step);
        if let Some(anchors) = &mut self.anchors {
            anchors.note_step(step, self.made.len(), self.oracle);
            self.renew();
        }
    }

    pub(super) fn note_access(&mut self, made: &mut Made<'t>) {
        let Some(anchors) = &mut self.anchors else { return };
        let request = &made.request;
        made.step = anchors.steps.len() - 1;
        made.is_fixed = self.layout.initial.region_of(request.space, made.addresses[0]).is_some();
        let is_second_half = request.atomic && made.is_store;
        if SHARED.contains(&request.space) && !made.is_reserved && !is_second_half {
            anchors.note_access(made, &self.made, self.behaviour, self.oracle);
            self.renew();
        }
    }

    /// The last update is made together with other lanes', if the condition holds.
    pub fn check_combined(&mut self, with_others: Term<'t>) {
        let Some(Made { request, addresses, .. }) = self.made.last() else { return };
        let touching = self.touching(request.space, addresses[0]).map(|(_, access)| access);
        let (volatile, plain): (Vec<_>, Vec<_>) =
            touching.filter(|it| it.kind == AccessKind::Update).partition(|it| it.volatile);
        let violated = with_others & self.cx.any(volatile.iter().map(|it| it.guard));
        let (kind, what) = match plain.is_empty() {
            true => {
                (Some(Kind::Volatile), "the lanes' volatile atomic updates are combined into one")
            }
            false => {
                (None, "an atomic update that is combined across the wave may be the volatile one")
            }
        };
        self.goals.before_values.push(Goal::new(violated, kind, what, request.line));
    }

    pub fn begin_round(&mut self, head: Head<'t>) -> Option<Partner<'t>> {
        let is_due = |it: &Loop<'t>| {
            self.anchors.as_ref().is_some_and(|anchors| anchors.is_due(it.events.start, it.entered))
        };
        let number = self.rounds.begin(head, is_due, self.behaviour, self.oracle)?;
        let Loop { entered: path, repeats, ref events, .. } = self.behaviour.loops[number];
        if let Some(anchors) = &mut self.anchors {
            anchors.begin_round(
                Step { path, ..head.step },
                events.start,
                self.made.len(),
                self.oracle,
            );
        }
        self.renew();
        Some(Partner { number, entered: path, repeats })
    }

    pub fn end_round(&mut self, repeats: Step<'t>, next: &[Term<'t>]) {
        let within = self.rounds.within();
        let is_unshared = |it: &&Made<'t>| it.is_reserved || !SHARED.contains(&it.request.space);
        let stores =
            self.made.iter().filter(|it| it.is_store && it.within == within).filter(is_unshared);
        self.goals.doubts(
            self.cx.any(stores.map(|it| it.request.guard)),
            "a loop stores to private memory",
        );
        let is_pending = repeats.path & self.scalar_loads.are_pending(self.cx);
        self.goals.doubts(is_pending, "a scalar load may still be pending when a loop goes round");
        self.rounds.end(repeats.path, next);
        self.note_step(repeats);
    }

    fn renew(&mut self) {
        let Some(anchors) = &self.anchors else { return };
        for performance in &anchors.performances[self.performances..] {
            let anchor = &anchors.all[performance.anchor];
            if self.others == Others::Writing || anchor.is_round() {
                self.is_renewed = true;
                for space in SHARED {
                    self.memories[space as usize].renew(performance.guard, anchor.renewal().0);
                }
            }
        }
        self.performances = anchors.performances.len();
    }
}
