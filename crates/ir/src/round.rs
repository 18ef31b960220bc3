//! Runs a loop for one arbitrary round, in place of all of them.
//!
//! What changes from round to round becomes a variable: the head's phis, and the memory that the
//! loop may write. A run that goes round again ends there, and one that leaves goes on. So each
//! round of each real run is this run for some values of the variables.

use crate::access::{Access, AccessKind};
use crate::alias::{Origins, Separation};
use crate::blocks::{Arrival, Walk};
use crate::choice::Site;
use crate::derived::Derived;
use crate::execute::{Behaviour, Executor};
use crate::value::{Scalar, Scalars};
use crate::wave::{Word, unknown_at};
use crate::{Result, unsupported};
use ldsmith_machine::event::{Action, Renewal, SHARED};
use ldsmith_term::flow::Nesting;
use ldsmith_term::{Cx, Function, Substitution, Term, Wide};
use std::ops::Range;
use std::rc::Rc;

const CARRIED: Function = Function { name: "a loop's variable", number: 0, is_particular: false };

/// Something that a loop carries from one round to the next.
#[derive(Clone, Copy, PartialEq)]
pub struct Variable<'t> {
    /// The input that stands for it.
    pub now: Term<'t>,
    pub first: Term<'t>,
    pub next: Term<'t>,
}

#[derive(Clone)]
pub struct Loop<'t> {
    pub within: Option<usize>,
    /// The round's part of the log. It begins with [`Action::Round`].
    pub events: Range<usize>,
    pub accesses: Range<usize>,
    /// How many of the assumptions have been made when the round ends.
    pub assumptions: usize,
    pub entered: Term<'t>,
    /// That the run goes round again.
    pub repeats: Term<'t>,
    pub variables: Vec<Variable<'t>>,
    /// The head's phis, 64 bits at a time.
    pub phis: Vec<Word<'t>>,
    /// Integers and pointers that depend on nothing that changes but the variables.
    pub derived: Vec<Derived<'t>>,
    /// Each of those that is compared with a value from before the loop, and that value.
    pub bounds: Vec<(Derived<'t>, Term<'t>)>,
    changes: Changes<'t>,
}

/// What earlier rounds may have done to memory.
#[derive(Clone, Default)]
struct Changes<'t> {
    stores: Vec<Access<'t>>,
    /// They have barriers, atomics or volatile accesses, at which anything may change.
    by_others: bool,
}

/// How a phi's scalar follows from the variables.
#[derive(Clone, Copy, PartialEq)]
enum Course {
    Free,
    /// It grows by this much in each round.
    Counted(u64),
    /// It grows as the scalar with this number does.
    Follows(usize),
}

/// What is taken to hold of a phi's scalar in every round, until a round shows otherwise.
#[derive(Clone, Copy, PartialEq)]
struct Shape {
    course: Course,
    origins: Origins,
    may_be_poison: bool,
    may_be_undef: bool,
}

impl Shape {
    fn admitting(self, scalar: &Scalar<'_>) -> Shape {
        Shape {
            origins: self.origins | scalar.origins,
            may_be_poison: self.may_be_poison || !scalar.poison.is_zero(),
            may_be_undef: self.may_be_undef || !scalar.undef.is_zero(),
            ..self
        }
    }
}

impl<'t> Loop<'t> {
    /// Whether an earlier round may have stored to the bytes of a load.
    pub fn may_overwrite(&self, load: &Access<'t>, trust_types: bool) -> bool {
        let is_apart = |store| {
            load.separation(store).is_some_and(|why| why != Separation::Types || trust_types)
        };
        self.changes.stores.iter().any(|store| store.space == load.space && !is_apart(store))
    }

    pub fn may_change(&self, load: &Access<'t>, trust_types: bool) -> bool {
        self.changes.by_others || self.may_overwrite(load, trust_types)
    }

    /// Takes a term about this round to the first one.
    pub fn at_first(&self) -> Substitution<'t> {
        Substitution::new(self.variables.iter().map(|it| (it.now, it.first)))
    }

    /// Takes a term that is built on `phis` and `derived` to the next round.
    pub fn at_next(&self) -> Substitution<'t> {
        Substitution::new(self.variables.iter().map(|it| (it.now, it.next)))
    }
}

impl<'t> Behaviour<'t> {
    /// The loop whose earlier rounds a renewal stands for.
    #[doc(hidden)]
    pub fn loop_of(&self, renewal: Renewal) -> Option<&Loop<'t>> {
        self.loops.iter().find(|it| Renewal::at(it.events.start, false) == renewal)
    }

    /// That the run ends by going round again, in this loop or a later one.
    #[doc(hidden)]
    pub fn repeats_from(&self, first: usize, cx: Cx<'t>) -> Term<'t> {
        cx.any(self.loops[first..].iter().map(|it| it.repeats))
    }
}

impl<'t> Changes<'t> {
    /// Says whether the round did anything new.
    fn take_in(&mut self, behaviour: &Behaviour<'t>, round: &Loop<'t>) -> Result<bool> {
        let (known, accesses) = (self.stores.len(), &behaviour.accesses[round.accesses.clone()]);
        for store in accesses.iter().filter(|access| access.kind != AccessKind::Load) {
            if !SHARED.contains(&store.space) {
                return unsupported("a store to private memory in a loop");
            }
            let is_alike = |other: &Access<'t>| {
                let (own, theirs) = (&store.provenance, &other.provenance);
                (store.space, store.size, own.origins, &own.aliasing)
                    == (other.space, other.size, theirs.origins, &theirs.aliasing)
            };
            if !self.stores.iter().any(is_alike) {
                let mut store = store.clone();
                // Alias scopes say nothing of another round.
                store.provenance.scope_round = u32::MAX;
                self.stores.push(store);
            }
        }
        let by_others = behaviour.events[round.events.clone()].iter().any(|it| match it.action {
            Action::Access { index, atomic } => {
                atomic.is_some() || behaviour.accesses[index].volatile
            }
            Action::Barrier(_) => true,
            Action::Fence(_) | Action::Round => false,
        });
        let is_new = self.stores.len() > known || by_others && !self.by_others;
        self.by_others |= by_others;
        Ok(is_new)
    }
}

fn step<'t>(now: &Scalar<'t>, next: &Scalar<'t>) -> Option<Term<'t>> {
    Some(next.bits.narrow()? - now.bits.narrow()?).filter(|step| step.width() > 1)
}

/// The course that a scalar's step suggests, given those of the scalars before it.
fn course_of<'t>(steps: &[Option<Term<'t>>], number: usize) -> Course {
    let Some(step) = steps[number] else { return Course::Free };
    let leader = || steps[..number].iter().position(|other| *other == Some(step));
    step.value()
        .map(Course::Counted)
        .or_else(|| leader().map(Course::Follows))
        .unwrap_or(Course::Free)
}

/// The course of a scalar that takes its next value from a counter, and starts in step with it.
fn trailing<'t>(
    [first, now, next]: [&[Scalar<'t>]; 3],
    steps: &[Option<Term<'t>>],
    number: usize,
) -> Option<Course> {
    let ahead = |own: &[Scalar<'t>], other: &[Scalar<'t>], counter: usize| {
        let (own, other) = (own[number].bits.narrow()?, other[counter].bits.narrow()?);
        (own.width() == other.width()).then(|| own - other)
    };
    steps.iter().enumerate().find_map(|(counter, &step)| {
        let (by, later) = (step?.value()?, ahead(next, now, counter)?);
        (later.value().is_some() && ahead(first, first, counter)?.plus(by) == later)
            .then_some(Course::Counted(by))
    })
}

impl<'t> Executor<'_, '_, 't> {
    /// Gives the runs that leave the loop. The round is run until it confirms what was taken to hold.
    pub(crate) fn arbitrary_round(
        &mut self,
        nesting: &Rc<Nesting>,
        entry: Arrival<'t>,
    ) -> Result<Vec<Arrival<'t>>> {
        let first = entry.phis.concat();
        let plain = Shape {
            course: Course::Free,
            origins: Origins::NONE,
            may_be_poison: false,
            may_be_undef: false,
        };
        let mut shapes = Vec::from_iter(first.iter().map(|scalar| plain.admitting(scalar)));
        let (mut changes, mut has_courses, mut before) = (Changes::default(), false, self.clone());
        let number = self.behaviour.loops.len();
        loop {
            let (now, mut walk) = self.run_round(nesting, &entry, &shapes, &changes)?;
            let repeats = self.cx.any(walk.again.iter().map(|(guard, _)| *guard));
            let next =
                if repeats.is_zero() { now.clone() } else { self.merged(&walk.again).concat() };
            let steps = Vec::from_iter(now.iter().zip(&next).map(|(now, next)| step(now, next)));
            let revised = Vec::from_iter((0..shapes.len()).map(|at| {
                let course = match shapes[at].course {
                    _ if !has_courses => trailing([&first, &now, &next], &steps, at)
                        .unwrap_or_else(|| course_of(&steps, at)),
                    Course::Counted(by) if steps[at].and_then(Term::value) != Some(by) => {
                        Course::Free
                    }
                    Course::Follows(leader) if steps[at] != steps[leader] => Course::Free,
                    kept => kept,
                };
                Shape { course, ..shapes[at].admitting(&next[at]) }
            }));
            let has_changed = changes.take_in(&self.behaviour, &self.behaviour.loops[number])?;
            if self.stack_top != before.stack_top
                || self.behaviour.exports.len() > before.behaviour.exports.len()
            {
                return unsupported("an alloca or an export in a loop");
            }
            if !has_changed && revised == shapes && self.objects.escaped == before.objects.escaped {
                let round = &mut self.behaviour.loops[number];
                round.repeats = repeats;
                round.variables = variables(&round.variables, &shapes, &now, &next);
                self.derive(number, nesting.members(entry.block))?;
                return Ok(std::mem::take(&mut walk.left));
            }
            (shapes, has_courses, before.objects) = (revised, true, self.objects.clone());
            *self = before.clone();
        }
    }

    /// Gives the scalars of the head's phis, and where the runs went.
    fn run_round(
        &mut self,
        nesting: &Rc<Nesting>,
        entry: &Arrival<'t>,
        shapes: &[Shape],
        changes: &Changes<'t>,
    ) -> Result<(Vec<Scalar<'t>>, Walk<'t>)> {
        self.instruction = self.frame.function.blocks[entry.block].instructions.start;
        let (variables, now) = generalized(self.site(), &entry.phis.concat(), shapes);
        let (event, access) = (self.behaviour.events.len(), self.behaviour.accesses.len());
        let limbs = |scalar: &Scalar<'t>| {
            let words = scalar.bits.limbs().zip(Vec::from_iter(scalar.free().limbs()));
            Vec::from_iter(words.map(|(bits, free)| Word { bits, free }))
        };
        let (within, number) = (self.within, self.behaviour.loops.len());
        self.behaviour.loops.push(Loop {
            within,
            events: event..event,
            accesses: access..access,
            assumptions: 0,
            entered: entry.guard,
            repeats: self.cx.bit(false),
            variables,
            phis: now.iter().flat_map(limbs).collect(),
            derived: Vec::new(),
            bounds: Vec::new(),
            changes: changes.clone(),
        });
        for space in SHARED {
            self.memories[space as usize].renew(entry.guard, Renewal::at(event, false).0);
        }
        self.log(Action::Round);
        let mut rest = &now[..];
        let phi = |first: &Scalars<'t>| rest.split_off(..first.len()).unwrap_or_default().into();
        let start = Arrival { phis: entry.phis.iter().map(phi).collect(), ..*entry };
        (self.within, self.scope_round) = (Some(number), self.scope_round + 1);
        let walk = self.walk(nesting, start)?;
        (self.within, self.scope_round) = (within, self.scope_round + 1);
        let Behaviour { loops, events, accesses, assumptions, .. } = &mut self.behaviour;
        (loops[number].events.end, loops[number].accesses.end) = (events.len(), accesses.len());
        loops[number].assumptions = assumptions.len();
        Ok((now, walk))
    }
}

/// Variables that start as these scalars do and do not change yet, and the scalars in terms of them.
fn generalized<'t>(
    site: Site,
    first: &[Scalar<'t>],
    shapes: &[Shape],
) -> (Vec<Variable<'t>>, Vec<Scalar<'t>>) {
    let (mut variables, mut now) = (Vec::new(), Vec::<Scalar<'t>>::new());
    let mut variable = |first: Term<'t>| {
        let now = unknown_at(first.cx(), CARRIED, site, variables.len(), first.width());
        variables.push(Variable { now, first, next: now });
        now
    };
    let is_counted = |(_, shape): &(_, &Shape)| matches!(shape.course, Course::Counted(_));
    let counted =
        first.iter().zip(shapes).filter(is_counted).filter_map(|(it, _)| it.bits.narrow());
    let count = counted.max_by_key(|bits| bits.width()).map(|widest| variable(widest.like(0)));
    for (scalar, shape) in first.iter().zip(shapes) {
        let bits = match (shape.course, count) {
            (Course::Counted(by), Some(count)) => scalar.bits.map(|it| it.plus_multiple(by, count)),
            (Course::Follows(leader), _) => {
                scalar.bits.sum(false, &now[leader].bits.sum(true, &first[leader].bits))
            }
            _ => Wide::concat(scalar.bits.limbs().map(&mut variable)),
        };
        let mut general = Scalar { origins: shape.origins, ..Scalar::new(bits) };
        if shape.may_be_undef {
            general.undef = Wide::concat(scalar.undef.limbs().map(&mut variable));
        }
        if shape.may_be_poison {
            general.poison = variable(scalar.poison);
        }
        now.push(general);
    }
    (variables, now)
}

/// The same variables, with the values that they get from the phis' `next` ones.
fn variables<'t>(
    unchanging: &[Variable<'t>],
    shapes: &[Shape],
    now: &[Scalar<'t>],
    next: &[Scalar<'t>],
) -> Vec<Variable<'t>> {
    let mut successors = Vec::new();
    for ((shape, now), next) in shapes.iter().zip(now).zip(next) {
        if shape.course == Course::Free {
            successors.extend(now.bits.limbs().zip(next.bits.limbs()));
        }
        successors
            .extend(now.undef.limbs().zip(next.undef.limbs()).chain([(now.poison, next.poison)]));
    }
    // The one that is no part of a phi counts the rounds.
    let next_of =
        |now: Term<'t>| successors.iter().find(|it| it.0 == now).map_or(now.plus(1), |it| it.1);
    unchanging.iter().map(|it| Variable { next: next_of(it.now), ..*it }).collect()
}
