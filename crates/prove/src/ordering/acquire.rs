//! After an acquire, no access comes before what told of it, and none uses a stale cache.

use super::anchors::{Anchor, Role};
use super::{Demand, Rules, is_plain_load, reads, writes};
use ldsmith_ir::Access;
use ldsmith_machine::event::{Action, SHARED, Scope};
use ldsmith_machine::traffic::{Caches, GroupOrder, Queue, Sent};
use ldsmith_term::Term;
use ldsmith_term::space::Space;

/// A step that can learn of others' releases: a barrier's wait, an atomic read, or what a caller did.
struct Observation<'a, 't> {
    demand: Demand<'t>,
    anchor: Option<&'a Anchor<'t>>,
    step: usize,
    /// That the step and the demand both happen.
    guard: Term<'t>,
    scope: Scope,
    /// The memory that it reads, and how it is counted until it is done. A barrier has neither.
    read: Option<(Space, Queue)>,
}

/// What the acquire must come before.
struct Follower<'t> {
    step: usize,
    space: Space,
    /// The caches that it does not read from.
    passes: Caches,
    covered: Term<'t>,
    is_sure: bool,
    /// `None` for the accesses of a caller, or of the waves that a barrier lets go on.
    made: Option<usize>,
}

impl<'a, 't> Rules<'a, 't> {
    pub(super) fn check_acquires(&mut self) {
        let always = self.anchors.steps[0].path;
        let performed = self.performances().filter_map(|(performance, anchor)| {
            let read = match self.access_of(anchor) {
                Some(access) if reads(access) => {
                    Some((access.space, self.log.queue_of(performance.made)?))
                }
                None if anchor.role == Role::Wait => None,
                _ => return None,
            };
            let around = self.spans.iter().filter(|span| span.contains(performance.step));
            let earlier = around.map(|&span| {
                let read = read.filter(|_| self.lingers(span, performance.made));
                (Some(anchor), Some(span.event), span.head, span.entered, read)
            });
            Some(Vec::from_iter(earlier.chain([(
                Some(anchor),
                Some(anchor.event),
                performance.step,
                performance.guard,
                read,
            )])))
        });
        let callers = self.hierarchy.caller.iter().map(|&read| (None, None, 0, always, Some(read)));
        for (anchor, event, step, guard, read) in Vec::from_iter(performed.flatten().chain(callers))
        {
            let applies = |demand: &&Demand<'t>| {
                demand.asked.acquires()
                    && if demand.is_fence {
                        event < Some(demand.event)
                    } else {
                        event == Some(demand.event)
                    }
            };
            let mut covered = Vec::new();
            for demand in Vec::from_iter(self.demands.iter().filter(applies).copied()) {
                let scope = self.scope_of(&demand, anchor);
                // An earlier fence of the same kind covers all that this one does.
                let is_covered = covered.contains(&demand.asked);
                covered.extend(guard.entails(demand.guard).then_some(demand.asked));
                let is_named = read.is_none_or(|(space, _)| {
                    demand.asked.spaces.contains(space)
                        && (space == Space::Global || self.hierarchy.has_lds)
                });
                if scope >= Scope::Workgroup && is_named && !is_covered {
                    self.check_acquire(&Observation {
                        demand,
                        anchor,
                        step,
                        guard: guard & demand.guard,
                        scope,
                        read,
                    });
                }
            }
        }
    }

    fn check_acquire(&mut self, observation: &Observation<'a, 't>) {
        let Observation { demand, guard, read, .. } = *observation;
        let accesses = (0..self.made.len()).filter_map(|index| self.follower(observation, index));
        let signals = self.performances().filter(|(it, anchor)| {
            anchor.role == Role::Signal && anchor.event > demand.event && it.step > observation.step
        });
        let others = (signals.map(|(it, _)| (it.step, it.guard)))
            .chain(self.handovers().filter(|&(place, _)| place > observation.step))
            .flat_map(|(step, covered)| {
                SHARED.map(|space| Follower {
                    step,
                    space,
                    passes: Caches::NONE,
                    covered,
                    is_sure: true,
                    made: None,
                })
            });
        for follower in Vec::from_iter(accesses.chain(others)) {
            if demand.orders(follower.space, read.map(|(space, _)| space)) {
                let follower = Follower { covered: guard & follower.covered, ..follower };
                self.check_arrival(observation, &follower);
                match follower.made.filter(|&index| self.made[index].request.scalar) {
                    Some(index) => self.check_scalar_cache(observation, &follower, index),
                    None if follower.space == Space::Global => {
                        self.check_caches(observation, &follower)
                    }
                    None => {}
                }
            }
        }
    }

    fn follower(&self, observation: &Observation<'a, 't>, index: usize) -> Option<Follower<'t>> {
        let (made, sources, fence) =
            (&self.made[index], &self.log.sources[index], observation.demand.event);
        let Sent::Access { passes, .. } = self.anchors.steps[made.step].sent else { return None };
        if made.step <= observation.step || made.is_reserved || made.is_fixed {
            return None;
        }
        let own = made.request.guard & made.request.active;
        let after =
            sources.iter().filter(|source| source.event > fence && source.access.is_exposed());
        let covered = if sources.is_empty() {
            own
        } else {
            own & own.cx().any(after.map(|source| source.access.guard))
        };
        // Where the IR has the same access before the fence too, the first ones are those.
        let start = observation.anchor.map_or(0, |anchor| anchor.event + 1);
        let before = sources.iter().filter(|source| (start..fence).contains(&source.event)).count();
        let repeats = || self.log.repeats_of(index).filter(|&step| step > observation.step);
        let is_before = before > 0
            && repeats().any(|step| step > made.step)
            && repeats().filter(|&step| step < made.step).count() < before;
        let passes = match () {
            _ if made.is_store => Caches::ALL,
            _ if is_plain_load(made) => passes,
            // An update is done in L2.
            _ => passes | Caches::UNIT | Caches::ARRAY,
        };
        (!is_before && !covered.is_zero()).then_some(Follower {
            step: made.step,
            space: made.request.space,
            passes,
            covered,
            is_sure: before == 0 && !sources.is_empty(),
            made: Some(index),
        })
    }

    /// The condition that the observation is done before a step, or acts as if it were.
    fn has_arrived(&self, observation: &Observation<'a, 't>, before: usize) -> Term<'t> {
        let is_in_order = observation.scope == Scope::Workgroup
            && self.hierarchy.group_order != GroupOrder::NotKept;
        match observation.read {
            Some((space, queue)) if space == Space::Local || !is_in_order => {
                self.log.has_left(observation.step, queue, before)
            }
            _ => observation.guard.like(1),
        }
    }

    fn check_arrival(&mut self, observation: &Observation<'a, 't>, follower: &Follower<'t>) {
        // All waves see LDS accesses in one order.
        let Some((_, queue)) =
            observation.read.filter(|&(space, _)| [space, follower.space] != [Space::Local; 2])
        else {
            return;
        };
        let early = follower.covered & !self.has_arrived(observation, follower.step);
        self.report(early, follower.is_sure, follower.step, |this| {
            format!(
                "an acquire does not wait: {} overtakes {}; {}(0) is missing",
                this.who(follower),
                this.learnt(observation),
                queue.name
            )
        });
    }

    /// A cache that is invalidated before one further out can be filled with stale lines again.
    fn check_caches(&mut self, observation: &Observation<'a, 't>, follower: &Follower<'t>) {
        let stale = self.hierarchy.between(observation.scope) - follower.passes;
        // For each level: that it, and all further out, hold nothing from before the observation.
        let mut levels =
            Vec::from_iter(stale.outermost_first().map(|level| (level, follower.covered.like(0))));
        for (place, step) in
            self.anchors.steps[..follower.step].iter().enumerate().skip(observation.step)
        {
            if levels.last().is_none_or(|&(_, is_clean)| follower.covered.entails(is_clean)) {
                return;
            }
            let Sent::Invalidate(caches, _) = step.sent else { continue };
            let mut is_ready = self.has_arrived(observation, place);
            for (level, is_clean) in &mut levels {
                if !(caches & *level).is_empty() {
                    *is_clean = *is_clean | step.path & is_ready;
                }
                is_ready = *is_clean;
            }
        }
        for (level, is_clean) in levels {
            self.report(follower.covered & !is_clean, follower.is_sure, follower.step, |this| {
                format!(
                    "an acquire leaves a cache stale: {} reads stale data from {}, which is not invalidated after {} and the caches further out",
                    this.who(follower), level.name(), this.learnt(observation)
                )
            });
        }
    }

    /// The IR's stores that may write what a machine's load reads, with their events.
    pub(super) fn stores_near(&self, load: usize) -> impl Iterator<Item = (usize, &'a Access<'t>)> {
        let (behaviour, sources) = (self.behaviour, &self.log.sources[load]);
        let stores =
            behaviour.events.iter().enumerate().filter_map(|(event, logged)| match logged.action {
                Action::Access { index, .. } => {
                    Some((event, &behaviour.accesses[index])).filter(|(_, it)| writes(it))
                }
                _ => None,
            });
        stores.filter(|(_, store)| {
            sources.iter().map(|source| source.access).any(|load| {
                store.space == load.space
                    && store.separation(load).is_none()
                    && !store.address.overlaps(store.size, load.address, load.size).is_zero()
            })
        })
    }

    /// No acquire invalidates the scalar cache, so it serves only for what no one has released.
    fn check_scalar_cache(
        &mut self,
        observation: &Observation<'a, 't>,
        follower: &Follower<'t>,
        index: usize,
    ) {
        let sources = &self.log.sources[index];
        let is_open = observation.scope > Scope::Workgroup
            && sources.iter().any(|it| !it.access.is_restricted());
        let is_released = |&(event, store): &(usize, &Access<'t>)| {
            // Every wave comes to a barrier in its turn, and to an atomic access at any time.
            let end = observation
                .anchor
                .filter(|it| it.role == Role::Wait)
                .map_or(usize::MAX, |it| it.event);
            self.demands.iter().any(|it| {
                it.asked.ordering.releases()
                    && (event + 1..end).contains(&it.event)
                    && !(it.guard & store.guard).is_zero()
            })
        };
        let released = Vec::from_iter(self.stores_near(index).filter(is_released));
        let is_same = |(_, store): &(usize, &Access<'t>)| {
            sources.iter().any(|it| it.access.address.base == store.address.base)
        };
        let is_invalidated = self.anchors.steps[observation.step..follower.step]
            .iter()
            .any(|it| it.sent == Sent::InvalidateScalarCache);
        if is_open || !released.is_empty() {
            let is_sure =
                follower.is_sure && !is_invalidated && (is_open || released.iter().any(is_same));
            self.report(follower.covered, is_sure, follower.step, |this| {
                format!(
                    "a scalar load follows an acquire: {} reads stale data from the scalar cache after {}",
                    this.who(follower),
                    this.learnt(observation)
                )
            });
        }
    }

    fn who(&self, follower: &Follower<'t>) -> String {
        match (follower.made, self.anchors.steps[follower.step].sent) {
            (Some(index), _) => self.describe(&self.made[index]),
            (None, Sent::Again) => "an access in a loop's next round".into(),
            (None, Sent::Return) => "the caller's next access".into(),
            (None, _) => "an access of another wave after the barrier".into(),
        }
    }

    fn learnt(&self, observation: &Observation<'a, 't>) -> String {
        let line = || self.lines.culprit(self.anchors.steps[observation.step].line).line;
        let what = match observation.anchor.map(|anchor| anchor.role) {
            None => "an atomic access of the caller's".into(),
            Some(Role::Access { .. }) => format!("the atomic access on line {}", line()),
            Some(_) => format!("the barrier on line {}", line()),
        };
        format!("{what} (acquired at {} scope)", observation.scope.name())
    }
}
