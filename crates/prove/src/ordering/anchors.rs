//! Finds the instructions that perform the IR's barriers and atomic accesses, as the code runs.

use crate::memory::Made;
use crate::oracle::Oracle;
use ldsmith_ir::{Access, AccessKind, Behaviour};
use ldsmith_machine::event::{Action, Barrier, Renewal, Synchronization};
use ldsmith_machine::traffic::{Hierarchy, Sent, Step};
use ldsmith_term::{Cx, Term};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Signal,
    Wait,
    Access {
        index: usize,
        asked: Synchronization,
    },
    /// The head of a loop.
    Round,
}

pub struct Anchor<'t> {
    /// Its place in the IR's log.
    pub event: usize,
    pub guard: Term<'t>,
    pub role: Role,
    /// It is a barrier among the lanes of one wave, which needs no instruction.
    pub is_optional: bool,
    /// The runs that have yet to perform it.
    pub remaining: Term<'t>,
}

impl Anchor<'_> {
    pub fn is_round(&self) -> bool {
        self.role == Role::Round
    }

    pub fn renewal(&self) -> Renewal {
        Renewal::at(self.event, self.role == Role::Wait)
    }
}

/// Where the code performs an anchor, in the runs for which the guard holds.
#[derive(Clone, Copy)]
pub struct Performance<'t> {
    pub anchor: usize,
    pub guard: Term<'t>,
    pub step: usize,
    /// How many accesses came before it.
    pub made: usize,
    /// It has no instruction, and is taken to lie just before the step.
    pub is_implied: bool,
}

pub struct Anchors<'t> {
    pub all: Vec<Anchor<'t>>,
    pub performances: Vec<Performance<'t>>,
    pub steps: Vec<Step<'t>>,
    pub hierarchy: Hierarchy,
    pub is_one_wave: bool,
    /// Why the matching may not be the one that the code means. A proof holds all the same.
    pub doubt: Option<&'static str>,
    /// The line of a compare-and-swap that stands for another update, and may have to try again.
    pub retried_line: Option<usize>,
}

pub const RETRIED: &str =
    "a loop of compare-and-swap that is not shown to be the IR's atomic update";

fn role_of(half: Barrier) -> Role {
    if half == Barrier::Wait { Role::Wait } else { Role::Signal }
}

fn kind_of(made: &Made<'_>) -> AccessKind {
    match (made.request.atomic, made.is_store) {
        (true, _) => AccessKind::Update,
        (false, true) => AccessKind::Store,
        (false, false) => AccessKind::Load,
    }
}

/// Whether the machine's access is of the same kind and touches the first byte.
fn is_like<'t>(made: &Made<'t>, access: &Access<'t>) -> bool {
    (made.request.space, kind_of(made)) == (access.space, access.kind)
        && made.addresses.contains(&access.address)
}

impl<'t> Anchors<'t> {
    /// `None` if nothing in the function has to be ordered.
    pub fn of(
        cx: Cx<'t>,
        behaviour: &Behaviour<'t>,
        hierarchy: Hierarchy,
        is_one_wave: bool,
    ) -> Option<Self> {
        let (mut all, mut is_needed) = (Vec::new(), false);
        for (event, logged) in behaviour.events.iter().enumerate() {
            let guard = logged.guard;
            let mut add = |role, is_optional| {
                all.push(Anchor { event, guard, role, is_optional, remaining: guard })
            };
            match logged.action {
                Action::Barrier(barrier) => {
                    for &half in barrier.halves() {
                        add(role_of(half), is_one_wave || barrier == Barrier::Wave);
                    }
                }
                Action::Access { index, atomic: Some(asked) }
                    if behaviour.accesses[index].communicates(Some(asked)) =>
                {
                    add(Role::Access { index, asked }, false)
                }
                Action::Access { index, .. } => {
                    let access = &behaviour.accesses[index];
                    is_needed |= access.volatile || access.is_nontemporal() || access.policy() != 0;
                }
                Action::Fence(_) => is_needed = true,
                Action::Round => add(Role::Round, false),
            }
        }
        (is_needed || !all.is_empty()).then(|| Anchors {
            all,
            performances: Vec::new(),
            steps: vec![Step { path: cx.bit(true), line: 0, sent: Sent::Start }],
            hierarchy,
            is_one_wave,
            doubt: None,
            retried_line: None,
        })
    }

    pub fn note_step(&mut self, step: Step<'t>, made: usize, oracle: &mut Oracle<'t>) {
        self.steps.push(step);
        if let Sent::Barrier(barrier) = step.sent {
            for &half in barrier.halves() {
                self.perform(step.path, |anchor| anchor.role == role_of(half), true, made, oracle);
            }
        }
    }

    /// Whether no anchor before an event seems to be left for the runs that meet the guard.
    pub fn is_due(&self, event: usize, guard: Term<'t>) -> bool {
        self.all
            .iter()
            .all(|it| it.event >= event || it.is_optional || (it.remaining & guard).is_zero())
    }

    pub fn begin_round(
        &mut self,
        step: Step<'t>,
        event: usize,
        made: usize,
        oracle: &mut Oracle<'t>,
    ) {
        self.steps.push(step);
        self.perform(step.path, |anchor| anchor.event == event, false, made, oracle);
    }

    /// Is shown each access to shared memory before it takes effect, and an atomic update once.
    pub fn note_access(
        &mut self,
        made: &Made<'t>,
        earlier: &[Made<'t>],
        behaviour: &Behaviour<'t>,
        oracle: &mut Oracle<'t>,
    ) {
        self.pass_optional(made, earlier, behaviour);
        let is_alike = |anchor: &Anchor<'t>| match anchor.role {
            Role::Access { index, .. } => is_like(made, &behaviour.accesses[index]),
            Role::Signal | Role::Wait | Role::Round => false,
        };
        let Some(next) = self.all.iter().position(|it| !it.remaining.is_zero() && is_alike(it))
        else {
            return;
        };
        if self.is_first_of_phase(made, earlier) && self.has_plain_before(next, made, behaviour) {
            self.doubt = Some("which of two accesses to one address is the atomic one");
            return;
        }
        let is_retry = self.retried_line == Some(made.request.line);
        let guard = made.request.guard & made.request.active;
        self.perform(guard, is_alike, !is_retry, earlier.len(), oracle);
        let swaps =
            matches!(self.steps[made.step].sent, Sent::Access { is_compare_swap: true, .. });
        if swaps
            && matches!(self.all[next].role, Role::Access { asked, .. } if asked.on_failure.is_none())
        {
            self.doubt = Some(RETRIED);
            self.retried_line = Some(made.request.line);
        }
    }

    /// Places the optional barriers that no access came after.
    pub fn finish(&mut self, made: usize) {
        for anchor in 0..self.all.len() {
            self.imply(anchor, made);
        }
    }

    fn is_first_of_phase(&self, made: &Made<'t>, earlier: &[Made<'t>]) -> bool {
        let phase = &earlier[self.performances.last().map_or(0, |last| last.made)..];
        let start =
            self.performances.last().filter(|last| !last.is_implied).map_or(0, |last| last.step);
        !phase.iter().any(|other| {
            other.step > start
                && kind_of(other) == kind_of(made)
                && other.addresses.contains(&made.addresses[0])
        })
    }

    /// Whether the IR has such an access between an anchor and the one before it.
    fn has_plain_before(&self, anchor: usize, made: &Made<'t>, behaviour: &Behaviour<'t>) -> bool {
        let end = self.all[anchor].event;
        let start =
            self.all[..anchor].iter().rfind(|it| it.event < end).map_or(0, |it| it.event + 1);
        behaviour.events[start..end].iter().any(|logged| {
            matches!(logged.action, Action::Access { index, .. } if is_like(made, &behaviour.accesses[index]))
        })
    }

    /// Takes optional barriers as passed when an access comes that belongs after them.
    fn pass_optional(&mut self, made: &Made<'t>, earlier: &[Made<'t>], behaviour: &Behaviour<'t>) {
        while let Some(next) = self.all.iter().position(|it| !it.remaining.is_zero()) {
            let comes_later = || {
                behaviour.events[self.all[next].event..].iter().any(|logged| {
                matches!(logged.action, Action::Access { index, .. } if is_like(made, &behaviour.accesses[index]))
            })
            };
            let comes_before = || {
                self.all[next].role == Role::Signal
                    && self.is_first_of_phase(made, earlier)
                    && self.has_plain_before(next, made, behaviour)
            };
            if !self.all[next].is_optional || !comes_later() || comes_before() {
                return;
            }
            let event = self.all[next].event;
            let halves = self.all[next..].iter().take_while(|it| it.event == event).count();
            (next..next + halves).for_each(|half| self.imply(half, earlier.len()));
        }
    }

    fn imply(&mut self, anchor: usize, made: usize) {
        let Anchor { remaining: guard, is_optional, .. } = self.all[anchor];
        if is_optional && !guard.is_zero() {
            self.all[anchor].remaining = guard.like(0);
            self.performances.push(Performance {
                anchor,
                guard,
                step: self.steps.len() - 1,
                made,
                is_implied: true,
            });
            self.doubt = Some("where a barrier lies that needs no instruction");
        }
    }

    /// In each run that meets the guard, performs the first anchor that is left, if it is alike.
    /// With `partly`, an anchor's runs may be divided among several instructions.
    fn perform(
        &mut self,
        guard: Term<'t>,
        is_alike: impl Fn(&Anchor<'t>) -> bool,
        partly: bool,
        made: usize,
        oracle: &mut Oracle<'t>,
    ) {
        let mut free = guard;
        for anchor in 0..self.all.len() {
            let Anchor { remaining, is_optional, .. } = self.all[anchor];
            let is_alike = is_alike(&self.all[anchor]);
            if is_optional && !is_alike || oracle.never(free & remaining) {
                continue;
            }
            let is_whole = is_alike && oracle.always(remaining, free);
            if is_whole || is_alike && partly {
                (0..anchor).for_each(|earlier| self.imply(earlier, made));
                let guard = if is_whole { remaining } else { free & remaining };
                let left = remaining & !guard;
                self.all[anchor].remaining = if oracle.never(left) { left.like(0) } else { left };
                self.performances.push(Performance {
                    anchor,
                    guard,
                    step: self.steps.len() - 1,
                    made,
                    is_implied: false,
                });
            }
            free = free & !remaining;
            if oracle.never(free) {
                return;
            }
        }
    }
}
