//! Tells when the code may have moved an access across an anchor as the IR allows.
//!
//! Others are taken to write at every anchor, which is more than they can. So such a move shows as
//! a difference, and must not be reported as a fault.

use super::{Demand, Rules};
use ldsmith_ir::Access;
use ldsmith_machine::event::Action;

impl<'t> Rules<'_, 't> {
    /// Why a difference that others' writes make may be no fault.
    pub fn doubt(&self) -> Option<&'static str> {
        let moved = || {
            self.may_have_crossed()
                .then_some("an access that may cross an atomic access or a barrier")
        };
        self.anchors.doubt.or_else(moved)
    }

    /// How many anchors come before an event.
    fn phase_of(&self, event: usize) -> usize {
        self.anchors.all.partition_point(|anchor| anchor.event < event)
    }

    fn may_have_crossed(&self) -> bool {
        let (events, all) = (&self.behaviour.events, &self.anchors.all);
        let mut made_in = vec![Vec::new(); events.len()];
        for (index, sources) in self.log.sources.iter().enumerate() {
            let last = self.anchors.performances.iter().rfind(|it| it.made <= index);
            sources
                .iter()
                .for_each(|source| made_in[source.event].push(last.map_or(0, |it| it.anchor + 1)));
        }
        let plain = events.iter().enumerate().filter_map(|(event, logged)| match logged.action {
            Action::Access { index, atomic } => {
                let access = &self.behaviour.accesses[index];
                (access.is_exposed() && !access.communicates(atomic)).then_some((event, access))
            }
            _ => None,
        });
        let plain: Vec<_> = plain.collect();
        // Only a demand that every run of the access meets is sure to forbid its move.
        let space_of = |event: usize| match events[event].action {
            Action::Access { index, .. } => Some(self.behaviour.accesses[index].space),
            _ => None,
        };
        let has = |event: usize, other: usize, forbids: fn(&Demand<'t>) -> bool| {
            let between = event.min(other)..=event.max(other);
            self.demands.iter().any(|it| {
                between.contains(&it.event)
                    && forbids(it)
                    && events[event].guard.entails(it.guard)
                    && space_of(event)
                        .is_some_and(|own| it.orders(own, space_of(it.event).or(space_of(other))))
            })
        };
        let may_go_to = |event: usize, phase: usize| match phase.cmp(&self.phase_of(event)) {
            std::cmp::Ordering::Less => {
                !has(event, all[phase].event, |it| it.asked.acquires() && !it.is_store)
            }
            std::cmp::Ordering::Greater => {
                !has(event, all[phase - 1].event, |it| it.asked.ordering.releases())
            }
            std::cmp::Ordering::Equal => false,
        };
        let is_same = |one: &Access<'t>, other: &Access<'t>| {
            one.space == other.space
                && one.address.overlaps(one.size, other.address, other.size).is_ones()
        };
        // Of two like accesses in one phase, the code may make one there and move the other.
        let has_twin = |event: usize, access: &Access<'t>| {
            plain.iter().any(|&(other, twin)| {
                other != event
                    && self.phase_of(other) == self.phase_of(event)
                    && twin.kind == access.kind
                    && is_same(access, twin)
            })
        };
        let may_have_left = |&&(event, access): &&(usize, &Access<'t>)| {
            !made_in[event].contains(&self.phase_of(event)) || has_twin(event, access)
        };
        plain.iter().filter(may_have_left).any(|&(event, access)| {
            // It may also have been merged with another access to its bytes.
            let merged = plain
                .iter()
                .filter(|(_, other)| is_same(access, other))
                .map(|(other, _)| self.phase_of(*other));
            made_in[event].iter().copied().chain(merged).any(|phase| may_go_to(event, phase))
        })
    }
}
