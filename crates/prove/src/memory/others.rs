//! Follows the code past the IR's barriers and atomics, where others may write.

use super::{MachineMemory, Made};
use crate::ordering::Anchors;
use ldsmith_ir::Others;
use ldsmith_machine::event::SHARED;
use ldsmith_machine::traffic::{Hierarchy, Step};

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

    fn renew(&mut self) {
        let Some(anchors) = self.anchors.as_ref().filter(|_| self.others == Others::Writing) else {
            return;
        };
        for performance in &anchors.performances[self.renewals..] {
            let renewal = anchors.all[performance.anchor].renewal();
            for space in SHARED {
                self.memories[space as usize].renew(performance.guard, renewal.0);
            }
        }
        self.renewals = anchors.performances.len();
    }
}
