//! Finds what every round of a loop leaves as it was, without the IR.
//!
//! All registers are first taken to be fixed. A round is run from the state that this allows, each
//! habit that it breaks is weakened, and so on until a round keeps them all. Lane 1 stands for any
//! other lane, so what holds of both lanes' bits holds of a whole mask.

use super::control::{Loop, Start, Walk};
use super::silence::Silence;
use super::state::State;
use super::{Exit, Machine, Pair, Rule};
use crate::syntax::special;
use crate::timing::Timing;
use crate::{Result, Stop};
use ldsmith_term::{Role, Term};
use std::collections::{BTreeMap, BTreeSet};

const MOST_TRIES: usize = 24;

/// What a register holds at a loop's head, from the strongest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Habit {
    /// What it held at the entry.
    Fixed,
    /// That, and the lanes that have left since.
    GathersLeavers,
    /// One value in all lanes that are active.
    Uniform,
    /// The judged lane's part of it stays.
    KeepsOwn,
    Loose,
}

/// What the judged lane does in some rounds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Any,
    /// It is inactive.
    Idle,
    /// It is active at the head, and waits for its turn as the first lane.
    Waiting,
}

#[derive(Clone)]
pub(super) struct Habits<'t> {
    /// The state in which the wave came to the loop.
    pub entry: State<'t>,
    /// Whether each lane was active then.
    pub entered: Pair<'t>,
    /// Those that are absent are fixed.
    pub scalars: BTreeMap<u16, Habit>,
    pub vectors: BTreeMap<u16, Habit>,
    /// The SGPRs that end a round as a word of a lane mask.
    pub masks: BTreeSet<u16>,
    /// The VGPRs that may change even in lanes that did not enter.
    spoilt: BTreeSet<u16>,
    /// Whether lanes leave one by one. None ever joins.
    shrinks: bool,
    pub timing: Timing,
}

pub(super) fn not_followed<T>(what: &str) -> Result<T> {
    Err(Stop::Unknown(format!("a loop {what}")))
}

impl<'t> Habits<'t> {
    /// Those to try first for rounds that the judged lane sits out.
    pub fn keeping_own(&self) -> Habits<'t> {
        let mut habits = self.clone();
        let changing = habits.scalars.iter_mut().filter(|(number, _)| self.masks.contains(number));
        for (_, habit) in
            changing.chain(&mut habits.vectors).filter(|it| *it.1 > Habit::GathersLeavers)
        {
            *habit = Habit::KeepsOwn;
        }
        habits
    }
}

impl<'t> Machine<'_, 't> {
    /// The strongest habits for a loop that is entered in the machine's state.
    pub(super) fn strongest_habits(&mut self) -> Habits<'t> {
        Habits {
            entry: self.state.clone(),
            entered: self.active(),
            scalars: BTreeMap::new(),
            vectors: BTreeMap::new(),
            masks: BTreeSet::new(),
            spoilt: BTreeSet::new(),
            shrinks: false,
            timing: self.state.timing.clone(),
        }
    }

    /// Which word of a mask an SGPR would be.
    pub(super) fn place_of(&self, number: u16) -> u32 {
        u32::from(number % self.exec_register().count)
    }

    /// That a lane's bit lies in the word of a mask that an SGPR would be.
    pub(super) fn is_in_word(&self, lane: usize, number: u16) -> Term<'t> {
        self.entry.lane_numbers[lane].zext(6).bit(5).is(self.place_of(number).into())
    }

    /// The SGPR's word of a mask of which only the judged lane's bit is known.
    pub(super) fn word_with(&mut self, own: Term<'t>, number: u16) -> Term<'t> {
        let other = self.cx.variable_as(Role::Peer, "another lane's bit at a loop's head", 1);
        let rest = self.cx.variable("a mask at a loop's head", self.target.wave_size());
        self.mask_with([own, other], rest).extract(32 * self.place_of(number), 32)
    }

    /// Puts the machine at the head in any state that the habits allow. What the judged lane keeps, it
    /// keeps from `kept`; `own` says whether it is active, if that is known.
    pub(super) fn come_to_head(
        &mut self,
        habits: &Habits<'t>,
        kept: &State<'t>,
        own: Option<bool>,
    ) {
        self.state = habits.entry.clone();
        self.state.timing = habits.timing.clone();
        let first_exec = self.scalar_value(self.exec_register());
        let (mut active, mut exec) = (habits.entered, first_exec);
        if habits.shrinks {
            let stays = self.arbitrary_pair("whether a lane is still in a loop", 1);
            active = [0, 1].map(|lane| active[lane] & stays[lane]);
            exec = exec & self.cx.variable("the lanes that are still in a loop", exec.width());
        }
        active[0] = own.map_or(active[0], |own| self.cx.bit(own));
        if active != habits.entered {
            exec = self.mask_with(active, exec);
            self.write_scalar(self.exec_register(), exec);
        }
        for (&number, &habit) in &habits.scalars {
            let (first, place) = (self.scalar_in(&habits.entry, number), self.place_of(number));
            let word = match habit {
                Habit::GathersLeavers => {
                    let bits = self.word_bits(first, place);
                    let word = first | (first_exec & !exec).extract(32 * place, 32);
                    let left = |lane: usize| bits[lane] | habits.entered[lane] & !active[lane];
                    self.note_word(word, place, [0, 1].map(left));
                    word
                }
                Habit::KeepsOwn => {
                    let word = self.scalar_in(kept, number);
                    self.word_with(self.word_bits(word, place)[0], number)
                }
                _ => self.cx.variable("an SGPR at a loop's head", first.width()),
            };
            self.state.set_scalar(number, word);
        }
        for (&number, &habit) in &habits.vectors {
            let mut pair = self.arbitrary_pair("a VGPR at a loop's head", 32);
            match habit {
                Habit::KeepsOwn => pair[0] = self.vector_in(kept, number)[0],
                Habit::Uniform => {
                    let shared = self.cx.variable("a uniform VGPR at a loop's head", 32);
                    pair = [0, 1].map(|lane| active[lane].ite(shared, pair[lane]));
                }
                _ => {}
            }
            let pair = self.sparing_outsiders(habits, number, pair);
            self.state.set_vector(number, pair);
        }
    }

    /// A callable function must show that lanes which never entered keep their VGPRs.
    pub(super) fn sparing_outsiders(
        &mut self,
        habits: &Habits<'t>,
        number: u16,
        pair: Pair<'t>,
    ) -> Pair<'t> {
        if self.entry.exit == Exit::End || habits.spoilt.contains(&number) {
            return if self.entry.two_lanes { pair } else { [pair[0]; 2] };
        }
        [pair[0], habits.entered[1].ite(pair[1], self.vector_in(&habits.entry, number)[1])]
    }

    /// Takes the machine to where a round comes back to the head. Says whether any does.
    pub(super) fn come_round(&mut self, walk: &mut Walk<'t>) -> bool {
        self.path = self.cx.any(walk.again.iter().map(|(guard, _)| *guard));
        let comes_round = !walk.again.is_empty();
        if comes_round {
            self.state = self.merge(std::mem::take(&mut walk.again));
        }
        comes_round
    }

    /// A wave goes round only for some lane's sake, and so no more often than the IR does.
    pub(super) fn require_some_lane(&mut self) {
        let exec = self.scalar_value(self.exec_register());
        let is_empty = self.is_empty(exec);
        self.require_of_wave(!is_empty, Rule::Disputed, || {
            "it could not be ruled out that a loop goes on while no lane is active".into()
        });
    }

    /// Weakens the habits until any number of rounds from the machine's state and path keeps them, and
    /// gives where the wave then goes. Those runs are all that there were, since the last round is any.
    pub(super) fn silent_rounds(
        &mut self,
        the_loop: Loop<'_, 't>,
        habits: &mut Habits<'t>,
        part: Part,
    ) -> Result<Vec<Start<'t>>> {
        let (entered, kept, outer) =
            (self.path, std::mem::take(&mut self.state), self.silence.take());
        let (obligations, disputes) = (self.outcome.obligations.len(), self.outcome.disputes.len());
        let (staged, unfinished) = (self.staged.len(), self.outcome.unfinished.len());
        habits.timing.merge(&kept.timing);
        for _ in 0..MOST_TRIES {
            self.outcome.obligations.truncate(obligations);
            self.outcome.disputes.truncate(disputes);
            (self.path, self.silence) = (entered, Some(Silence::new(self.cx.bit(false))));
            self.come_to_head(habits, &kept, (part != Part::Any).then_some(part == Part::Waiting));
            let exec = self.scalar_value(self.exec_register());
            self.path = entered & !self.is_empty(exec);
            let (head, active) = (self.state.clone(), self.active());
            let mut walk = self.round(the_loop)?;
            let Some(silence) = self.silence.take() else { unreachable!("rounds restore it") };
            if silence.has_stored_privately
                || self.staged.len() > staged
                || self.outcome.unfinished.len() > unfinished
            {
                return not_followed("stores to private memory or loads into LDS");
            }
            let premise =
                if part == Part::Waiting { silence.has_waited } else { self.cx.bit(true) };
            if self.come_round(&mut walk) {
                self.path = self.path & premise;
                self.require_some_lane();
                if self.weaken(habits, (&head, active), part)? {
                    continue;
                }
            }
            self.outcome.obligations[obligations..]
                .iter_mut()
                .for_each(|it| it.guard = it.guard & premise);
            let leaves = self.cx.any(walk.left.iter().map(|it| it.1));
            let stirs = match part {
                Part::Any => self.cx.bit(false),
                Part::Idle => silence.has_acted,
                Part::Waiting => silence.has_acted | leaves,
            };
            if !self.environment.always(premise, !stirs) {
                return not_followed("acts for a lane that should sit a round out");
            }
            self.silence = outer
                .map(|outer| Silence { has_acted: outer.has_acted | silence.has_acted, ..outer });
            let (mut rest, count) = (entered, walk.left.len());
            for (index, (_, guard, _)) in walk.left.iter_mut().enumerate() {
                *guard = if index + 1 == count { rest } else { rest & *guard };
                rest = rest & !*guard;
            }
            return Ok(walk.left);
        }
        not_followed("changes too much to be followed")
    }

    /// Holds the habits against the machine's state, after a round from `head`. Says whether any changed.
    fn weaken(
        &mut self,
        habits: &mut Habits<'t>,
        (head, was_active): (&State<'t>, Pair<'t>),
        part: Part,
    ) -> Result<bool> {
        let (before, active) = (habits.clone(), self.active());
        let joins = self.cx.any([0, 1].map(|lane| active[lane] & !was_active[lane]));
        let leaves = [0, 1].map(|lane| was_active[lane] & !active[lane]);
        let is_lost = self.cx.bit(part == Part::Waiting) & leaves[0];
        let modes = |state: &State<'t>| (state.index_mode, state.vectors_released);
        if !self.path.entails_by_logic(!joins)
            || !self.environment.always(self.path, !is_lost)
            || modes(&self.state) != modes(head)
        {
            return not_followed("changes EXEC or a mode in an unusual way");
        }
        habits.shrinks = habits.shrinks || !self.path.entails_by_logic(!leaves[0] & !leaves[1]);
        habits.timing.merge(&self.state.timing);
        let ([scalars, vectors], exec) = (self.state.written(), self.exec_register());
        for number in scalars.into_iter().filter(|number| !exec.numbers().contains(number)) {
            let known = habits.scalars.get(&number).copied().unwrap_or(Habit::Fixed);
            let (old, new) = (self.scalar_in(head, number).given(self.path), self.scalar(number));
            let is_mask = number != special::SCC && self.is_noted(new, self.place_of(number));
            if old == new && known != Habit::GathersLeavers {
                continue;
            }
            habits.masks.extend(is_mask.then_some(number));
            let tried = [Habit::Fixed, Habit::GathersLeavers, Habit::KeepsOwn].into_iter();
            let kept = tried
                .filter(|&it| {
                    is_mask && it >= known && (it != Habit::KeepsOwn || part != Part::Any)
                })
                .find(|&it| self.mask_keeps(it, habits, number, [old, new]));
            habits.scalars.extend(
                (kept != Some(Habit::Fixed)).then(|| (number, kept.unwrap_or(Habit::Loose))),
            );
        }
        for number in vectors {
            let (old, new) =
                (self.vector_in(head, number).map(|it| it.given(self.path)), self.vector(number));
            if old != new {
                self.weaken_vector(habits, number, [old, new], part);
            }
        }
        let facts =
            |it: &Habits<'t>| (it.scalars.clone(), it.vectors.clone(), it.spoilt.len(), it.shrinks);
        Ok(facts(&before) != facts(habits) || before.timing != habits.timing)
    }

    pub(super) fn mask_keeps(
        &mut self,
        habit: Habit,
        habits: &Habits<'t>,
        number: u16,
        [old, new]: [Term<'t>; 2],
    ) -> bool {
        let (first, active) = (self.scalar_in(&habits.entry, number), self.active());
        let [first, old, new] =
            [first, old, new].map(|word| self.word_bits(word, self.place_of(number)));
        let wanted = |lane: usize| match habit {
            Habit::GathersLeavers => first[lane] | habits.entered[lane] & !active[lane],
            Habit::KeepsOwn if lane == 1 => new[lane],
            _ => old[lane],
        };
        let differs = self
            .cx
            .any([0, 1].map(|lane| self.is_in_word(lane, number) & (wanted(lane) ^ new[lane])));
        self.path.entails_by_logic(!differs)
    }

    fn weaken_vector(
        &mut self,
        habits: &mut Habits<'t>,
        number: u16,
        [old, new]: [Pair<'t>; 2],
        part: Part,
    ) {
        let (first, active, path) =
            (self.vector_in(&habits.entry, number), self.active(), self.path);
        let is_uniform = |pair: Pair<'t>, active: Pair<'t>| {
            pair[0].given(path & active[0]) == pair[1].given(path & active[1])
        };
        let habit = match part {
            Part::Any if is_uniform(first, habits.entered) && is_uniform(new, active) => {
                Habit::Uniform
            }
            Part::Idle if old[0] == new[0] => Habit::KeepsOwn,
            Part::Waiting if self.environment.always(path, old[0].equals(new[0])) => {
                Habit::KeepsOwn
            }
            _ => Habit::Loose,
        };
        let known = habits.vectors.entry(number).or_insert(habit);
        *known = habit.max(*known);
        let outside = path & !habits.entered[1];
        if self.entry.exit != Exit::End
            && !self
                .environment
                .always(outside, new[1].given(outside).equals(first[1].given(outside)))
        {
            habits.spoilt.insert(number);
        }
    }
}
