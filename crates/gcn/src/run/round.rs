//! Gets through all rounds of a loop by running one arbitrary round beside the IR's.
//!
//! In that round the judged lane is active. If it goes round again, its run ends there, as the IR's
//! does. If it leaves, or never entered, the wave may go on for other lanes, in rounds that it sits out.

use super::control::{Loop, Start};
use super::habits::{Habit, Habits, Part, not_followed};
use super::state::State;
use super::{Machine, Rule};
use crate::Result;
use crate::syntax::special;
use ldsmith_machine::round::{Head, Holder, Partner};
use ldsmith_machine::traffic::{Sent, Step};
use ldsmith_term::Term;
use ldsmith_term::flow::Arrivals;

/// Where the judged lane has something that a loop changes.
#[derive(Clone, Copy)]
enum Carrier {
    Scalar(u16),
    /// Its bit in the mask that starts at this SGPR.
    Mask(u16),
    Vector(u16),
}

impl Carrier {
    fn holder(self) -> Holder {
        let (kind, number) = match self {
            Carrier::Scalar(number) => (0, number),
            Carrier::Mask(number) => (1, number),
            Carrier::Vector(number) => (2, number),
        };
        Holder(kind << 16 | u32::from(number))
    }
}

impl<'t> Machine<'_, 't> {
    /// Where the runs on the machine's path go after a loop. `None` if it has to be unrolled.
    pub(super) fn all_rounds(
        &mut self,
        the_loop: Loop<'_, 't>,
        has_later_head: bool,
    ) -> Result<Option<Vec<Start<'t>>>> {
        self.line = the_loop.statements().next().map_or(self.line, |first| first.line);
        if self.silence.is_some() {
            self.require_some_lane();
            let mut habits = self.strongest_habits();
            let part = if habits.entered[0].is_zero() { Part::Idle } else { Part::Any };
            return self.silent_rounds(the_loop, &mut habits, part).map(Some);
        }
        if self.may_be_scan(the_loop) {
            return self.scan(the_loop).map(Some);
        }
        if let Some(onward) = self.retry(the_loop)? {
            return Ok(Some(onward));
        }
        let is_waterfall = self.is_waterfall(the_loop);
        let path = self.path & self.active()[0];
        let step = Step { path, line: self.line, sent: Sent::Round };
        match self.environment.begin_round(Head { step, is_waterfall, has_later_head }) {
            Some(partner) => self.arbitrary_round(the_loop, partner).map(Some),
            None if is_waterfall => self.waterfall(the_loop).map(Some),
            None => Ok(None),
        }
    }

    /// The habits that hold whatever the judged lane does. It leaves the machine as it was.
    pub(super) fn survey(&mut self, the_loop: Loop<'_, 't>) -> Result<Habits<'t>> {
        self.require_some_lane();
        let (mut habits, path, line) = (self.strongest_habits(), self.path, self.line);
        let started = self.outcome.second_active.unwrap_or(habits.entered[1]);
        self.require_of_wave(!habits.entered[1] | started, Rule::Disputed, || {
            "a lane that started inactive may enter a loop".into()
        });
        // Its values are too loose to judge by, and later rounds meet the same rules.
        let (obligations, disputes) = (self.outcome.obligations.len(), self.outcome.disputes.len());
        self.silent_rounds(the_loop, &mut habits, Part::Any)?;
        self.outcome.obligations.truncate(obligations);
        self.outcome.disputes.truncate(disputes);
        (self.state, self.path, self.line) = (habits.entry.clone(), path, line);
        Ok(habits)
    }

    fn arbitrary_round(
        &mut self,
        the_loop: Loop<'_, 't>,
        partner: Partner<'t>,
    ) -> Result<Vec<Start<'t>>> {
        let (wave, earlier, habits) = (self.path, self.repeats.len(), self.survey(the_loop)?);
        let carriers = self.carriers(&habits);
        self.path = partner.entered;
        let first = Vec::from_iter(carriers.iter().map(|&it| self.held_by(it)));
        self.come_to_head(&habits, &habits.entry, Some(true));
        for (&carrier, first) in carriers.iter().zip(first) {
            let now = self.environment.carry(carrier.holder(), first);
            self.hold(carrier, now, &habits);
        }
        let is_in_round = self.active()[1];
        let outer = std::mem::replace(&mut self.is_judged_too, is_in_round);
        let (mut walk, mut idle) = (self.round(the_loop)?, Vec::new());
        self.is_judged_too = outer;
        let mut next = Vec::new();
        if self.come_round(&mut walk) {
            self.require_some_lane();
            let mut timing = habits.timing.clone();
            timing.merge(&self.state.timing);
            if timing != habits.timing {
                return not_followed("has flat accesses whose counters could not be followed");
            }
            let stays = self.active()[0];
            idle.push((self.path & !stays, self.state.clone()));
            self.path = self.path & stays;
            next.extend(carriers.iter().map(|&it| self.held_by(it)));
        }
        self.environment
            .end_round(Step { path: self.path, line: self.line, sent: Sent::Again }, &next);
        self.repeats.push(partner.repeats);
        idle.push((wave & !habits.entered[0], habits.entry.clone()));
        walk.left.extend(self.idle_rounds(the_loop, &habits, idle)?);
        Ok(self.joined(walk.left, self.going_on(wave, earlier)))
    }

    /// Runs that all leave for one block are `everyone`, which is the plainer condition.
    pub(super) fn joined(&mut self, left: Vec<Start<'t>>, everyone: Term<'t>) -> Vec<Start<'t>> {
        let Some(&(block, ..)) = left.first().filter(|first| left.iter().all(|it| it.0 == first.0))
        else {
            return left;
        };
        self.path = everyone;
        self.join(left.into_iter().map(|it| (it.1, it.2)).collect());
        vec![(block, everyone, std::mem::take(&mut self.state))]
    }

    /// Where the wave goes after any number of rounds that the judged lane sits out.
    pub(super) fn idle_rounds(
        &mut self,
        the_loop: Loop<'_, 't>,
        habits: &Habits<'t>,
        mut arrivals: Arrivals<'t, State<'t>>,
    ) -> Result<Vec<Start<'t>>> {
        arrivals.retain(|(guard, _)| !guard.entails_by_logic(self.cx.bit(false)));
        if arrivals.is_empty() {
            return Ok(Vec::new());
        }
        self.path = self.cx.any(arrivals.iter().map(|(guard, _)| *guard));
        self.state = self.merge(arrivals);
        let left = self.silent_rounds(the_loop, &mut habits.keeping_own(), Part::Idle)?;
        if left.is_empty() {
            not_followed("may never end for a lane that has left it")
        } else {
            Ok(left)
        }
    }

    fn carriers(&self, habits: &Habits<'t>) -> Vec<Carrier> {
        let loose = |number: u16| habits.scalars.get(&number) == Some(&Habit::Loose);
        let words = self.exec_register().count;
        let is_mask = |first: u16| {
            first != special::SCC
                && (first..first + words).all(|it| loose(it) && habits.masks.contains(&it))
        };
        let scalars = habits.scalars.keys().copied().filter(|&it| loose(it)).filter_map(|number| {
            match (is_mask(number - number % words), number % words) {
                (true, 0) => Some(Carrier::Mask(number)),
                (true, _) => None,
                (false, _) => Some(Carrier::Scalar(number)),
            }
        });
        scalars.chain(habits.vectors.keys().map(|&it| Carrier::Vector(it))).collect()
    }

    /// What the judged lane has there, on a path on which it is active.
    fn held_by(&mut self, carrier: Carrier) -> Term<'t> {
        match carrier {
            Carrier::Scalar(number) => self.scalar(number),
            Carrier::Mask(first) => {
                let mask =
                    self.scalar_value(crate::syntax::Register { first, ..self.exec_register() });
                self.mask_bits(mask)[0]
            }
            Carrier::Vector(number) => self.vector(number)[0].given(self.active()[0]),
        }
    }

    fn hold(&mut self, carrier: Carrier, now: Term<'t>, habits: &Habits<'t>) {
        match carrier {
            Carrier::Scalar(number) => self.state.set_scalar(number, now),
            Carrier::Mask(first) => {
                for number in first..first + self.exec_register().count {
                    let word = self.word_with(now, number);
                    self.state.set_scalar(number, word);
                }
            }
            Carrier::Vector(number) => {
                let mut other = self.arbitrary_pair("a VGPR at a loop's head", 32)[1];
                if habits.vectors[&number] == Habit::Uniform {
                    other = self.active()[1].ite(now, other);
                }
                let pair = self.sparing_outsiders(habits, number, [now, other]);
                self.state.set_vector(number, pair);
            }
        }
    }
}
