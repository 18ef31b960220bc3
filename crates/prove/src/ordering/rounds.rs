//! What the earlier rounds of a loop leave for the arbitrary one, and for the code after it.
//!
//! They have made the same accesses and observations as this round can. Those that may be pending
//! when it ends are taken to be pending when it begins. A fence has to have done its work by then.

use super::{Anchors, Rules};
use ldsmith_machine::event::Scope;
use ldsmith_machine::traffic::Sent;
use ldsmith_term::Term;

/// One arbitrary round.
#[derive(Clone, Copy)]
pub struct Span<'t> {
    /// The place of its beginning in the IR's log.
    pub event: usize,
    pub entered: Term<'t>,
    /// Its first step and its last.
    pub head: usize,
    again: usize,
}

impl Span<'_> {
    pub fn contains(&self, step: usize) -> bool {
        (self.head..self.again).contains(&step)
    }
}

pub fn spans<'t>(anchors: &Anchors<'t>) -> Vec<Span<'t>> {
    let (mut open, mut spans) = (Vec::new(), Vec::new());
    for (place, step) in anchors.steps.iter().enumerate() {
        if step.sent == Sent::Round {
            open.push(place);
        } else if let Some(head) = open.pop_if(|_| step.sent == Sent::Again) {
            let performed = anchors.performances.iter().filter(|it| it.step == head);
            let anchor = performed.map(|it| &anchors.all[it.anchor]).find(|it| it.is_round());
            spans.extend(anchor.map(|it| Span {
                event: it.event,
                entered: it.guard,
                head,
                again: place,
            }));
        }
    }
    spans
}

impl<'t> Rules<'_, 't> {
    /// Whether an access may be pending when a round of this loop ends, or of one inside it.
    pub(super) fn lingers(&self, outer: Span<'t>, made: usize) -> bool {
        let own = &self.made[made];
        let mut around =
            self.spans.iter().filter(|it| it.contains(own.step) && outer.contains(it.head));
        around.any(|it| {
            let goes_round = own.request.guard & self.anchors.steps[it.again].path;
            !goes_round.entails(self.log.is_done(made, it.again))
        })
    }

    /// Any acquire and any store may come before a scalar load that is in or after a loop.
    pub(super) fn check_scalar_loads_in_loops(&mut self) {
        let acquires = self.demands.iter().filter(|it| it.asked.acquires());
        let widest = acquires.map(|it| it.asked.scope).max();
        let (Some(scope), Some(head)) = (widest, self.spans.iter().map(|it| it.head).min()) else {
            return;
        };
        for (index, made) in
            self.made.iter().enumerate().filter(|(_, it)| it.request.scalar && it.step > head)
        {
            let mut exposed =
                self.log.sources[index].iter().filter(|it| it.access.is_exposed()).peekable();
            let may_be_stale = exposed.peek().is_some() && self.stores_near(index).next().is_some()
                || scope > Scope::Workgroup && exposed.any(|it| !it.access.is_restricted());
            self.report(
                made.request.guard & made.request.guard.like(may_be_stale.into()),
                false,
                made.step,
                |this| {
                    format!("{} reads stale data after an acquire in a loop", this.describe(made))
                },
            );
        }
    }
}
