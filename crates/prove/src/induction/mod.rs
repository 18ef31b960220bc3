//! Proves loops of any length, by running one arbitrary round on both sides.
//!
//! The IR's round starts from variables. The machine's starts from registers that are *tied* to those:
//! each is some term of them. A tie is a guess. Its goals show that it holds when the loop is entered,
//! and again whenever the lane goes round. Memory is tied likewise: the loop's head is an anchor, so
//! both sides must have written the same when they come to it, and when their runs end there.
//!
//! Take any real run of the IR, and any moment in it. Give each loop's variables the values of the
//! round that is then under way, or of its last round or its first. All assumptions hold of these, and
//! by induction over time so do the ties. So what the goals say of that moment is true.
//!
//! Those variables may also have values that no run reaches, so a goal that fails refutes nothing.

mod goals;
mod guess;
mod invariants;
mod simulate;

pub use goals::goals;
pub use guess::Ties;
pub use invariants::{Invariants, facts_of};

use crate::oracle::Oracle;
use ldsmith_ir::{Behaviour, Loop, Word};
use ldsmith_machine::round::{Head, Holder};
use ldsmith_machine::traffic::Step;
use ldsmith_machine::wave::Operation;
use ldsmith_term::{Tape, Term};
use rustc_hash::FxHashSet;

/// A loop of the machine code, as it was run beside one of the IR's.
pub struct Round<'t> {
    /// That of the IR's loop.
    pub number: usize,
    line: usize,
    entered: Term<'t>,
    repeats: Term<'t>,
    carried: Vec<Carried<'t>>,
}

#[derive(Clone, Copy)]
struct Carried<'t> {
    holder: Holder,
    first: Term<'t>,
    /// An input, if there is no tie.
    now: Term<'t>,
    next: Term<'t>,
    /// What the tie says of this round.
    tie: Option<guess::Tied<'t>>,
}

/// The loops of one run of the machine code.
#[derive(Default)]
pub struct Rounds<'t> {
    ties: Ties<'t>,
    pub all: Vec<Round<'t>>,
    /// The places there of those that have not ended.
    open: Vec<usize>,
    untied: FxHashSet<Term<'t>>,
}

impl<'t> Rounds<'t> {
    pub fn new(ties: &Ties<'t>) -> Self {
        Rounds { ties: ties.clone(), ..Rounds::default() }
    }

    /// The IR's number for the innermost loop that is being run.
    pub fn within(&self) -> Option<usize> {
        self.open.last().map(|&place| self.all[place].number)
    }

    /// Whether a term depends on a register without a tie, so that it says nothing about the IR.
    pub fn is_untied(&self, term: Term<'t>) -> bool {
        !self.untied.is_empty()
            && term.find(|it| self.untied.contains(&it).then_some(()), |_| true).is_some()
    }

    /// Pairs a loop with the IR's that is entered most alike, and gives its number.
    pub fn begin(
        &mut self,
        Head { step: Step { path, line, .. }, is_waterfall, has_later_head }: Head<'t>,
        is_due: impl Fn(&Loop<'t>) -> bool,
        behaviour: &Behaviour<'t>,
        oracle: &mut Oracle<'t>,
    ) -> Option<usize> {
        let reads_first_lane = |number: usize| {
            let mut all = behaviour.exchanges.iter();
            all.any(|it| it.within == Some(number) && it.operation == Operation::FirstLane)
        };
        let candidates = behaviour.loops.iter().enumerate().filter(|&(number, it)| {
            it.within == self.within()
                && self.all.iter().all(|other| other.number != number)
                && (!is_waterfall || reads_first_lane(number))
        });
        let scored = candidates.map(|(number, it)| {
            let (differs, tape) = (it.entered ^ path, Tape::new([it.entered ^ path]));
            (
                oracle.samples().iter().filter(|sample| sample.run(&tape).holds(differs)).count(),
                number,
            )
        });
        let (disagreements, number) = scored.min()?;

        let wanted = &behaviour.loops[number];
        if has_later_head
            && (!self.is_untied(path)
                && (disagreements > 0 || !oracle.never(wanted.entered ^ path))
                || !is_due(wanted))
        {
            return None;
        }
        self.open.push(self.all.len());
        self.all.push(Round {
            number,
            line,
            entered: path,
            repeats: path.like(0),
            carried: Vec::new(),
        });
        Some(number)
    }

    pub fn carry(
        &mut self,
        holder: Holder,
        first: Term<'t>,
        behaviour: &Behaviour<'t>,
        oracle: &mut Oracle<'t>,
    ) -> Term<'t> {
        let junk = first.cx().variable("a register at a loop's head", first.width());
        let Some(round) = self.open.last().map(|&place| &mut self.all[place]) else { return junk };
        let below = round.carried.last().map(|it| it.first);
        let tie = self
            .ties
            .of(round, holder)
            .map(|it| it.applied(first, below, &behaviour.loops[round.number], oracle));
        let now = tie.map_or(junk, |tie| {
            let Word { bits, free } = tie.word();
            bits & !free | junk & free
        });
        self.untied.extend(tie.is_none().then_some(junk));
        round.carried.push(Carried { holder, first, now, next: now, tie });
        now
    }

    pub fn end(&mut self, repeats: Term<'t>, next: &[Term<'t>]) {
        if let Some(round) = self.open.pop().map(|place| &mut self.all[place]) {
            round.repeats = repeats;
            round.carried.iter_mut().zip(next).for_each(|(carried, &next)| carried.next = next);
        }
    }
}
