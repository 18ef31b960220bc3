//! Before others can learn of a release, every access that it covers has reached its scope.

use super::anchors::{Anchor, Role};
use super::{Demand, Rules, reads, writes};
use ldsmith_machine::event::{Action, Ordering, SHARED, Scope};
use ldsmith_machine::traffic::{Caches, GroupOrder, Queue, Sent};
use ldsmith_term::Term;
use ldsmith_term::space::Space;

/// A step that can tell others of a release: a barrier's signal, an atomic access, or the return
/// to a caller, which may go on to either.
struct Publication<'a, 't> {
    demand: Demand<'t>,
    anchor: Option<&'a Anchor<'t>>,
    step: usize,
    /// That the demand and the step both happen.
    guard: Term<'t>,
    scope: Scope,
    /// It is a sequentially consistent load, which only waits for others of that ordering.
    is_only_sequenced: bool,
}

impl<'a, 't> Rules<'a, 't> {
    pub(super) fn check_releases(&mut self) {
        let places: Vec<_> =
            (self.performances().map(|(it, anchor)| (Some(anchor), it.step, it.guard)))
                .chain(self.handovers().map(|(place, path)| (None, place, path)))
                .collect();
        for (anchor, step, guard) in places {
            let is_load = anchor.and_then(|it| self.access_of(it)).is_some_and(|it| !writes(it));
            let end = anchor.map_or(usize::MAX, |anchor| anchor.event);
            let applies = |demand: &&Demand<'t>| {
                let is_strong =
                    if is_load { demand.is_sequential() } else { demand.asked.ordering.releases() };
                is_strong && if demand.is_fence { demand.event < end } else { demand.event == end }
            };
            let mut covered = Vec::new();
            for demand in Vec::from_iter(self.demands.iter().rev().filter(applies).copied()) {
                let scope = self.scope_of(&demand, anchor);
                // A later fence of the same kind covers all that this one does.
                let is_covered = covered.contains(&demand.asked)
                    || anchor.is_some_and(|it| it.role == Role::Wait);
                covered.extend(
                    (demand.is_fence && guard.entails(demand.guard)).then_some(demand.asked),
                );
                if scope >= Scope::Workgroup && !is_covered {
                    let is_only_sequenced = is_load && !demand.is_fence;
                    self.check_release(&Publication {
                        demand,
                        anchor,
                        step,
                        guard: guard & demand.guard,
                        scope,
                        is_only_sequenced,
                    });
                }
            }
        }
    }

    fn check_release(&mut self, publication: &Publication<'a, 't>) {
        let &Publication { step, guard, .. } = publication;
        for index in (0..self.made.len()).take_while(|&index| self.made[index].step < step) {
            let request = &self.made[index].request;
            if let Some((covered, is_sure)) = self.coverage(publication, index) {
                let covered = guard & covered & request.guard & request.active;
                self.check_access(
                    publication,
                    index,
                    (self.made[index].step, true),
                    (covered, is_sure),
                );
            }
        }
        self.check_earlier_rounds(publication);
        for &(space, queue) in &self.hierarchy.caller {
            self.check_wait(publication, (0, queue), (space, true), (guard, true), |_| {
                "an access of the caller's".into()
            });
        }
        // A release also passes on what this lane has been told of.
        let told = self.performances().filter(|(performance, anchor)| {
            let acquires = |it: &Demand<'t>| {
                it.asked.acquires() && (anchor.event..=publication.demand.event).contains(&it.event)
            };
            let observes = anchor.role == Role::Wait || self.access_of(anchor).is_some_and(reads);
            observes
                && performance.step < step
                && anchor.event < publication.demand.event
                && self.demands.iter().any(acquires)
        });
        let told: Vec<_> = told
            .map(|(it, _)| (it.step, guard & it.guard, "a store that this wave has acquired"))
            .collect();
        let callers =
            (!self.hierarchy.caller.is_empty()).then_some((0, guard, "a store of the caller's"));
        for (since, covered, who) in told.into_iter().chain(callers) {
            self.check_write_back(publication, since, Caches::NONE, (covered, true), |_| {
                who.into()
            });
        }
    }

    /// The access counts as made at the step `since`, where it may be pending or not.
    fn check_access(
        &mut self,
        publication: &Publication<'a, 't>,
        index: usize,
        (since, is_pending): (usize, bool),
        covered: (Term<'t>, bool),
    ) {
        let (made, queue) = (&self.made[index], self.log.queue_of(index));
        let (Sent::Access { global, local, passes, .. }, Some(queue)) =
            (self.anchors.steps[made.step].sent, queue)
        else {
            return;
        };
        let who = |this: &Self| this.describe(made);
        // Neither a scalar load nor the write of a load into LDS keeps its memory's order.
        let is_in_line = !(made.request.scalar || global == local && made.is_store);
        if is_pending {
            self.check_wait(
                publication,
                (since, queue),
                (made.request.space, is_in_line),
                covered,
                who,
            );
        }
        if made.is_store && made.request.space == Space::Global {
            self.check_write_back(publication, since, passes, covered, who);
        }
    }

    fn check_earlier_rounds(&mut self, publication: &Publication<'a, 't>) {
        for span in self.spans.clone().into_iter().filter(|it| it.event < publication.demand.event)
        {
            let covered = (publication.guard & span.entered, false);
            for (index, made) in
                self.made.iter().enumerate().filter(|(_, it)| span.contains(it.step))
            {
                let sources = &self.log.sources[index];
                let is_exposed =
                    sources.is_empty() || sources.iter().any(|it| it.access.is_exposed());
                if is_exposed
                    && !made.is_reserved
                    && !made.is_fixed
                    && SHARED.contains(&made.request.space)
                {
                    self.check_access(
                        publication,
                        index,
                        (span.head, self.lingers(span, index)),
                        covered,
                    );
                }
            }
            if self.performances().any(|(it, _)| span.contains(it.step))
                && self.demands.iter().any(|it| it.asked.acquires())
            {
                let who = |_: &Self| "a store that an earlier round has acquired".into();
                self.check_write_back(publication, span.head, Caches::NONE, covered, who);
            }
        }
    }

    /// The condition that the release covers an access, and whether that is sure.
    fn coverage(
        &self,
        publication: &Publication<'a, 't>,
        index: usize,
    ) -> Option<(Term<'t>, bool)> {
        let (made, sources, fence) =
            (&self.made[index], &self.log.sources[index], publication.demand.event);
        if made.is_reserved || made.is_fixed || !SHARED.contains(&made.request.space) {
            return None;
        }
        if made.request.scalar
            && publication.scope == Scope::Workgroup
            && self.stores_near(index).next().is_none()
        {
            return None;
        }
        // A load publishes nothing. A fence orders it only after atomics, and no scalar load is one.
        let through = publication.anchor.and_then(|anchor| self.access_of(anchor));
        if made.request.scalar && through.is_some_and(|access| !writes(access)) {
            return None;
        }
        if sources.is_empty() {
            return (!publication.is_only_sequenced).then_some((made.request.guard, false));
        }
        let is_sequential = |event: usize| matches!(self.behaviour.events[event].action, Action::Access { atomic: Some(asked), .. } if asked.ordering == Ordering::SequentiallyConsistent);
        let before = sources.iter().filter(|source| {
            source.event < fence
                && source.access.is_exposed()
                && (!publication.is_only_sequenced || is_sequential(source.event))
        });
        let covered = made.request.guard.cx().any(before.map(|source| source.access.guard));
        // Where the IR has the same access after the fence too, the last ones are those.
        let end = publication.anchor.map_or(usize::MAX, |anchor| anchor.event);
        let after = sources.iter().filter(|source| (fence..end).contains(&source.event)).count();
        let repeats = || self.log.repeats_of(index).filter(|&step| step < publication.step);
        let is_after = after > 0
            && repeats().any(|step| step < made.step)
            && repeats().filter(|&step| step > made.step).count() < after;
        (!is_after && !covered.is_zero()).then_some((covered, after == 0))
    }

    fn check_wait(
        &mut self,
        publication: &Publication<'a, 't>,
        (since, queue): (usize, Queue),
        (space, is_in_line): (Space, bool),
        (covered, is_sure): (Term<'t>, bool),
        who: impl Fn(&Self) -> String,
    ) {
        let &Publication { demand, anchor, step, scope, .. } = publication;
        let through = anchor.and_then(|anchor| self.access_of(anchor)).map(|access| access.space);
        let order = match space {
            // All waves see LDS accesses in one order.
            Space::Local
                if through == Some(Space::Local) && is_in_line || !self.hierarchy.has_lds =>
            {
                GroupOrder::Kept
            }
            Space::Global if scope == Scope::Workgroup && is_in_line => self.hierarchy.group_order,
            _ => GroupOrder::NotKept,
        };
        if order != GroupOrder::Kept && demand.orders(space, through) {
            let pending = covered & !self.log.has_left(since, queue, step);
            self.report(pending, is_sure && order == GroupOrder::NotKept, step, |this| {
                format!(
                    "a release does not wait: {} is still pending when {}; {}(0) is missing",
                    who(this),
                    this.told(publication),
                    queue.name
                )
            });
        }
    }

    fn check_write_back(
        &mut self,
        publication: &Publication<'a, 't>,
        since: usize,
        passes: Caches,
        (covered, is_sure): (Term<'t>, bool),
        who: impl Fn(&Self) -> String,
    ) {
        let &Publication { demand, anchor, step, scope, is_only_sequenced, .. } = publication;
        let through = anchor.and_then(|anchor| self.access_of(anchor)).map(|access| access.space);
        let holding = (self.hierarchy.between(scope) & self.hierarchy.written_back) - passes;
        if holding.is_empty() || is_only_sequenced || !demand.orders(Space::Global, through) {
            return;
        }
        let (mut started, mut done) = (covered.like(0), covered.like(0));
        for (place, later) in self.anchors.steps[..step].iter().enumerate().skip(since) {
            if let Sent::WriteBack(caches, queue) = later.sent
                && (holding - caches).is_empty()
            {
                started = started | later.path;
                done = done | later.path & self.log.has_left(place, queue, step);
            }
        }
        for (violated, why) in [
            (covered & !started, "a release does not write back"),
            (covered & started & !done, "a write-back is not waited for"),
        ] {
            self.report(violated, is_sure, step, |this| {
                format!("{why}: {} is still in L2 when {}", who(this), this.told(publication))
            });
        }
    }

    fn told(&self, publication: &Publication<'a, 't>) -> String {
        let scope = publication.scope.name();
        match publication.anchor.map(|anchor| anchor.role) {
            None if self.anchors.steps[publication.step].sent == Sent::Again => {
                format!("a loop goes round after a release at {scope} scope")
            }
            None => format!("the function returns from a release at {scope} scope"),
            Some(Role::Access { .. }) => {
                format!("an atomic access tells others in the {scope} that it is done")
            }
            Some(_) => format!("a barrier tells others that it is done, at {scope} scope"),
        }
    }
}
