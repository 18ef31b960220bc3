//! A loop that visits the lanes of a mask from the lowest up, and combines what they hold.
//!
//! One round is run from any state. It must read the mask's lowest lane, take it out of the mask,
//! and end the loop when that is empty. It may give that lane what was combined before it.

use super::control::{Loop, Start};
use super::state::State;
use super::{Machine, Pair};
use crate::opcode::Opcode;
use crate::syntax::Register;
use crate::{Result, Stop};
use ldsmith_machine::wave::{Fold, Offer, Operation, foreign};
use ldsmith_term::{Role, Term};

pub(super) struct Scan<'t> {
    pub fold: Fold,
    /// Whether each lane is visited.
    pub bits: Pair<'t>,
    /// The judged lane's operand, those before it combined, and all combined.
    pub operand: Term<'t>,
    pub earlier: Term<'t>,
    pub total: Term<'t>,
}

/// A `v_readlane` or a `v_writelane` in that round.
#[derive(Clone, Copy)]
pub(super) struct Visit<'t> {
    pub is_read: bool,
    pub vector: u16,
    pub lane: Term<'t>,
    pub value: Term<'t>,
}

/// The registers when the loop is entered, at the head of the round, and when it goes round.
struct Round<'t> {
    first: State<'t>,
    head: State<'t>,
    next: State<'t>,
    path: Term<'t>,
    repeats: Term<'t>,
    changed: Vec<u16>,
}

/// What is combined, and how.
struct Accumulator<'t> {
    fold: Fold,
    before: Term<'t>,
    after: Term<'t>,
    /// The VGPRs that are read, from the low word up.
    sources: Vec<u16>,
}

/// Each list of one or two different items.
fn arrangements<T: Copy>(items: &[T], length: usize) -> Vec<Vec<T>> {
    let places = (0..items.len()).flat_map(|a| (0..items.len()).map(move |b| (a, b)));
    let fitting = places.filter(|(a, b)| (a == b) == (length == 1));
    fitting.map(|(a, b)| [items[a], items[b]][..length].into()).collect()
}

impl<'t> Machine<'_, 't> {
    /// Whether it is one block that only computes, and reads lanes that the IR does not ask for.
    pub(super) fn may_be_scan(&self, the_loop: Loop<'_, 't>) -> bool {
        let count = |is: fn(&Opcode) -> bool| {
            the_loop.statements().filter(|it| is(&it.decoded.opcode)).count()
        };
        let is_other = |it: &Opcode| {
            use Opcode::*;
            !matches!(it, Alu(_) | Dual(..) | ReadLane | WriteLane | Wait(_) | Nop(_) | Hint)
        };
        let reads_any_lane = the_loop.statements().any(|it| {
            matches!(it.decoded.opcode, Opcode::ReadLane)
                && it.instruction.operands[2].register().is_some()
        });
        let exec = self.exec_register();
        reads_any_lane
            && count(is_other) == 1
            && the_loop
                .statements()
                .last()
                .is_some_and(|it| matches!(it.decoded.opcode, Opcode::Branch { .. }))
            && !the_loop.statements().flat_map(|it| &it.decoded.writes).any(|it| it.overlaps(exec))
            && !self.environment.reads_computed_lane()
    }

    pub(super) fn scan(&mut self, the_loop: Loop<'_, 't>) -> Result<Vec<Start<'t>>> {
        let (path, habits) = (self.path, self.survey(the_loop)?);
        self.come_to_head(&habits, &habits.entry, None);
        let head = self.state.clone();
        self.visits = Some(Vec::new());
        let mut walk = self.round(the_loop)?;
        let visits = self.visits.take().unwrap_or_default();
        self.come_round(&mut walk);
        let (next, repeats) = (std::mem::take(&mut self.state), self.path);
        let changed = Vec::from_iter(habits.scalars.keys().copied());
        let round = Round { first: habits.entry.clone(), head, next, path, repeats, changed };
        self.path = path;

        let writers = |vector| {
            let all = the_loop.statements().flat_map(|it| &it.decoded.writes);
            all.filter(|it| it.overlaps(Register::vector(vector, 1))).count()
        };
        let is_plain = visits.iter().all(|it| writers(it.vector) == usize::from(!it.is_read));
        let bits = self.visited_lanes(&round, &visits).filter(|_| is_plain);
        let found = bits.and_then(|bits| Some((bits, self.accumulator(&round, &visits, bits[0])?)));
        let (Some((bits, accumulator)), Some((block, leaves, state))) = (found, walk.left.pop())
        else {
            let what =
                "a loop over the lanes that does not combine integers, as for a float atomic";
            return Err(Stop::Unknown(format!("the answer depends on {what}")));
        };

        self.state = state;
        let scan = self.scan_results(&round, bits, &accumulator);
        let words =
            |value: Term<'t>| (0..value.width()).step_by(32).map(move |low| value.extract(low, 32));
        for &number in &round.changed {
            let last = self.scalar(number);
            let mut totals =
                words(accumulator.after).zip(words(scan.total)).filter(|_| last.width() == 32);
            let total =
                totals.find(|it| self.environment.always(leaves & bits[0], last.equals(it.0)));
            let any = foreign(self.cx, Role::Own, last.width());
            self.state.set_scalar(number, total.map_or(any, |it| bits[0].ite(it.1, any)));
        }
        for &number in habits.vectors.keys() {
            let written = visits.iter().find(|it| it.vector == number).map(|it| it.value);
            let earlier =
                words(accumulator.before).zip(words(scan.earlier)).find(|it| Some(it.0) == written);
            let mut pair = [Role::Own, Role::Peer].map(|role| foreign(self.cx, role, 32));
            if let Some((_, earlier)) = earlier {
                let first = self.vector_in(&round.first, number);
                // Of an empty mask, some lane is taken.
                let spared = |lane: usize| bits[1 - lane].ite(first[lane], pair[lane]);
                pair = [bits[0].ite(earlier, spared(0)), bits[1].ite(pair[1], spared(1))];
            } else if written.is_none() {
                pair = self.sparing_outsiders(&habits, number, pair);
            }
            self.state.set_vector(number, pair);
        }
        self.scans.push(scan);
        Ok(vec![(block, path, std::mem::take(&mut self.state))])
    }

    fn joined_words(&mut self, state: &State<'t>, numbers: &[u16]) -> Term<'t> {
        let words = Vec::from_iter(numbers.iter().map(|&it| self.scalar_in(state, it)));
        self.cx.concat(&words)
    }

    /// The lanes' bits in the mask that the loop counts down.
    fn visited_lanes(&mut self, round: &Round<'t>, visits: &[Visit<'t>]) -> Option<Pair<'t>> {
        let words = arrangements(&round.changed, self.exec_register().count.into());
        words.into_iter().find_map(|numbers| {
            let [first, mask, next] =
                [&round.first, &round.head, &round.next].map(|it| self.joined_words(it, &numbers));
            (first.width() == self.target.wave_size() && self.is_noted(first.trunc(32), 0))
                .then_some(())?;
            let (rest, lowest) = (mask & mask.plus(u64::MAX), mask.lowest_one(self.cx.zero(32)));
            let visits_lowest =
                self.cx.all(visits.iter().map(|it| it.lane.equals(lowest.trunc(it.lane.width()))));
            let facts = [
                mask.is(0) | visits_lowest,
                round.repeats ^ rest.is(0),
                rest.is(0) | next.equals(rest),
            ];
            facts
                .into_iter()
                .all(|fact| self.environment.always(round.path, fact))
                .then(|| self.mask_bits(first))
        })
    }

    fn accumulator(
        &mut self,
        round: &Round<'t>,
        visits: &[Visit<'t>],
        own: Term<'t>,
    ) -> Option<Accumulator<'t>> {
        let reads = Vec::from_iter(visits.iter().copied().filter(|it| it.is_read));
        (1..=2).contains(&reads.len()).then_some(())?;
        for numbers in arrangements(&round.changed, reads.len()) {
            let [first, before, next] =
                [&round.first, &round.head, &round.next].map(|it| self.joined_words(it, &numbers));
            let first = first.given(round.path);
            let folds = Fold::ALL
                .into_iter()
                .filter(|it| first.width() % 32 == 0 && it.neutral(first) == first);
            for (fold, reads) in folds.flat_map(|fold| {
                arrangements(&reads, reads.len()).into_iter().map(move |it| (fold, it))
            }) {
                let read = self.cx.concat(&Vec::from_iter(reads.iter().map(|it| it.value)));
                let after = (read.width() == before.width()).then(|| fold.of(before, read));
                if let Some(after) = after
                    .filter(|&it| self.environment.always(round.repeats & own, next.equals(it)))
                {
                    return Some(Accumulator {
                        fold,
                        before,
                        after,
                        sources: reads.iter().map(|it| it.vector).collect(),
                    });
                }
            }
        }
        None
    }

    fn scan_results(
        &mut self,
        round: &Round<'t>,
        bits: Pair<'t>,
        accumulator: &Accumulator<'t>,
    ) -> Scan<'t> {
        let (fold, guard) = (accumulator.fold, round.path & bits[0]);
        let words =
            accumulator.sources.iter().map(|&it| self.vector_in(&round.first, it)[0].given(guard));
        let words = Vec::from_iter(words);
        let operand = self.cx.concat(&words);
        let [earlier, total] = [(); 2].map(|()| foreign(self.cx, Role::Own, operand.width()));
        let offer = Offer {
            operation: Operation::Reduce(fold),
            guard,
            operands: vec![operand],
            line: self.line,
        };
        let is_judged = self.environment.always(round.path & bits[1], self.is_judged_too);
        let shared = is_judged.then(|| self.environment.exchange(offer)).flatten();
        Scan { fold, bits, operand, earlier, total: shared.map_or(total, |it| it[0]) }
    }
}
