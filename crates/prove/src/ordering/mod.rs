//! What fences, barriers and atomics need of the code.
//!
//! Lanes can only tell each other something through a barrier or an atomic access. Each of those
//! in the IR is an *anchor*, and `anchors` finds the instruction that performs it. Fences have no
//! instruction, and are judged by their effects at the anchors: `release` and `acquire` hold the
//! waits and caches there. Values are judged in a second proof, in which others write anything to
//! shared memory at each anchor, and `views` compares what they could read there.

mod acquire;
mod anchors;
mod crossing;
mod log;
mod marks;
mod release;
mod rounds;
mod views;

pub use anchors::Anchors;
pub use views::Views;

use crate::Kind;
use crate::backend::Lines;
use crate::goal::Goal;
use crate::memory::Made;
use anchors::{Anchor, Performance, Role};
use ldsmith_ir::{Access, AccessKind, Behaviour};
use ldsmith_machine::event::{Action, Ordering, Scope, Synchronization};
use ldsmith_machine::traffic::{Hierarchy, Sent};
use ldsmith_term::Term;
use ldsmith_term::space::Space;
use log::Log;

/// A fence, or the ordering that an atomic access asks for.
#[derive(Clone, Copy)]
struct Demand<'t> {
    event: usize,
    guard: Term<'t>,
    asked: Synchronization,
    is_fence: bool,
    /// It reads nothing, so even as `seq_cst` it acquires nothing.
    is_store: bool,
}

impl Demand<'_> {
    fn is_sequential(&self) -> bool {
        self.asked.ordering == Ordering::SequentiallyConsistent
    }

    /// Whether it orders an access in one space against an anchor in another, or in none.
    fn orders(&self, space: Space, anchor: Option<Space>) -> bool {
        let is_same = space == anchor.unwrap_or(Space::Global);
        self.asked.spaces.contains(space) && (is_same || !self.asked.within_one_space)
    }
}

pub struct Rules<'a, 't> {
    behaviour: &'a Behaviour<'t>,
    made: &'a [Made<'t>],
    anchors: &'a Anchors<'t>,
    hierarchy: &'a Hierarchy,
    lines: &'a dyn Lines,
    log: Log<'a, 't>,
    demands: Vec<Demand<'t>>,
    spans: Vec<rounds::Span<'t>>,
    goals: Vec<Goal<'t>>,
}

impl<'a, 't> Rules<'a, 't> {
    pub fn new(
        behaviour: &'a Behaviour<'t>,
        made: &'a [Made<'t>],
        anchors: &'a Anchors<'t>,
        lines: &'a dyn Lines,
    ) -> Self {
        let demands = behaviour.events.iter().enumerate().filter_map(|(event, logged)| {
            let (asked, kind) = match logged.action {
                Action::Fence(asked) => (asked, None),
                Action::Access { atomic, index } => (atomic?, Some(behaviour.accesses[index].kind)),
                Action::Barrier(_) | Action::Round => return None,
            };
            let (is_fence, is_store) =
                (kind.is_none(), kind == Some(ldsmith_ir::AccessKind::Store));
            Some(Demand { event, guard: logged.guard, asked, is_fence, is_store })
        });
        Rules {
            behaviour,
            made,
            anchors,
            hierarchy: &anchors.hierarchy,
            lines,
            log: Log::new(behaviour, made, &anchors.steps),
            demands: demands.collect(),
            spans: rounds::spans(anchors),
            goals: Vec::new(),
        }
    }

    pub fn goals(mut self) -> Vec<Goal<'t>> {
        // Its rounds are unrolled with no others writing between them.
        let always = self.anchors.steps[0].path;
        let retried = |line| {
            Goal::new(always, None, format!("the answer depends on {}", anchors::RETRIED), line)
        };
        self.goals.extend(self.anchors.retried_line.map(retried));
        self.check_performed();
        self.check_scopes();
        self.check_releases();
        self.check_acquires();
        self.check_volatile_order();
        self.check_volatile_widths();
        self.check_policies();
        self.check_scalar_loads_in_loops();
        self.goals
    }

    /// Whether anything that others write can make a difference to a race-free function.
    pub fn depends_on_others(&self) -> bool {
        let orders = |it: &Demand<'t>| it.asked.acquires() || it.asked.ordering.releases();
        let atomics = Vec::from_iter(self.anchors.all.iter().filter_map(|it| self.access_of(it)));
        let repeats = |(index, access): (usize, &&Access<'t>)| {
            atomics[..index].iter().any(|earlier| earlier.address == access.address)
        };
        !self.anchors.all.is_empty() && self.demands.iter().any(orders)
            || atomics.iter().enumerate().any(repeats)
    }

    fn access_of(&self, anchor: &Anchor<'t>) -> Option<&'a Access<'t>> {
        match anchor.role {
            Role::Access { index, .. } => Some(&self.behaviour.accesses[index]),
            Role::Signal | Role::Wait | Role::Round => None,
        }
    }

    /// The scope in which a demand takes effect through an anchor, or through the caller.
    fn scope_of(&self, demand: &Demand<'t>, anchor: Option<&Anchor<'t>>) -> Scope {
        let widest = match anchor.map(|anchor| anchor.role) {
            Some(Role::Access { index, asked })
                if self.behaviour.accesses[index].space == Space::Local =>
            {
                asked.scope.min(if self.hierarchy.has_lds { Scope::Workgroup } else { Scope::Wave })
            }
            Some(Role::Access { asked, .. }) => asked.scope,
            Some(Role::Wait) => Scope::Workgroup,
            Some(Role::Signal | Role::Round) | None => Scope::System,
        };
        self.narrowed(demand.asked.scope.min(widest))
    }

    fn narrowed(&self, scope: Scope) -> Scope {
        if scope == Scope::Workgroup && self.anchors.is_one_wave { Scope::Wave } else { scope }
    }

    /// The performances that are instructions.
    fn performances(
        &self,
    ) -> impl Iterator<Item = (&'a Performance<'t>, &'a Anchor<'t>)> + use<'a, 't> {
        let anchors = self.anchors;
        let real = anchors.performances.iter().filter(|it| !it.is_implied);
        real.map(|it| (it, &anchors.all[it.anchor])).filter(|(_, anchor)| !anchor.is_round())
    }

    /// The steps after which anything may follow: a return to a caller, and the end of a loop's round.
    fn handovers(&self) -> impl Iterator<Item = (usize, Term<'t>)> + use<'a, 't> {
        let has_caller = !self.hierarchy.caller.is_empty();
        let steps = self.anchors.steps.iter().enumerate();
        let last = steps
            .filter(move |(_, it)| it.sent == Sent::Again || it.sent == Sent::Return && has_caller);
        last.map(|(place, step)| (place, step.path))
    }

    /// Such as "the LDS store on line 12".
    fn describe(&self, made: &Made<'t>) -> String {
        let action = match (made.request.atomic, made.is_store, made.request.scalar) {
            (true, ..) => "atomic",
            (_, true, _) => "store",
            (_, _, true) => "scalar load",
            _ => "load",
        };
        let line = self.lines.culprit(made.request.line).line;
        format!("the {} {action} on line {line}", made.request.space.name())
    }

    /// Notes a goal at a step. Its text names the rule, and tells the story after a colon. One that is not sure to be a fault only prevents a proof.
    fn report(
        &mut self,
        violated: Term<'t>,
        is_sure: bool,
        step: usize,
        what: impl FnOnce(&Self) -> String,
    ) {
        if !violated.is_zero() {
            let (is_sure, what) = (is_sure && self.anchors.doubt.is_none(), what(self));
            let what =
                if is_sure { what } else { format!("it could not be ruled out that {what}") };
            let line = self.anchors.steps[step].line;
            self.goals.push(Goal::new(violated, is_sure.then_some(Kind::Ordering), what, line));
        }
    }

    fn check_performed(&mut self) {
        let open =
            || self.anchors.all.iter().filter(|it| !it.remaining.is_zero() && !it.is_optional);
        // An atomic access may have been missed for the way in which its address is written.
        let is_sure = open().all(|anchor| self.access_of(anchor).is_none());
        for anchor in open().collect::<Vec<_>>() {
            let what = match anchor.role {
                Role::Signal => "a barrier's signal is missing or out of order",
                Role::Wait => "a barrier's wait is missing or out of order",
                Role::Round => "a loop is missing or out of order",
                Role::Access { .. } => {
                    "it could not be ruled out that an atomic access is missing, out of order or of another kind"
                }
            };
            self.goals.push(Goal::new(
                anchor.remaining,
                is_sure.then_some(Kind::Ordering),
                what,
                None,
            ));
        }
    }

    /// An atomic access gets past every cache that its scope does not share.
    fn check_scopes(&mut self) {
        for (performance, anchor) in self.performances() {
            let (Role::Access { index, asked }, Sent::Access { passes, .. }) =
                (anchor.role, self.anchors.steps[performance.step].sent)
            else {
                continue;
            };
            let short = self.hierarchy.between(self.narrowed(asked.scope))
                - self.hierarchy.unmarked
                - passes;
            if self.behaviour.accesses[index].space == Space::Global && !short.is_empty() {
                self.report(performance.guard, true, performance.step, |_| {
                    format!("an atomic access lacks a cache bit: at {} scope it stops at {}, which others there do not share", asked.scope.name(), short.name())
                });
            }
        }
    }
}

fn is_plain_load(made: &Made<'_>) -> bool {
    !made.is_store && !made.request.atomic
}

fn reads(access: &Access<'_>) -> bool {
    access.kind != AccessKind::Store
}

fn writes(access: &Access<'_>) -> bool {
    access.kind != AccessKind::Load
}
