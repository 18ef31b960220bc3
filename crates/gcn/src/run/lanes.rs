//! Lane masks, and the instructions that move values between lanes.
//!
//! A mask in SGPRs is an ordinary term. Beside it a table notes the bit that each of the two lanes
//! has in it, so that following EXEC seldom needs the term itself.

use super::census::Census;
use super::scan::Visit;
use super::{Entry, Exit, Machine, Pair};
use crate::syntax::{Instruction, Operand, Register, special};
use crate::{Result, unsupported};
use ldsmith_machine::wave::{Operation, THIRD_LANE, foreign, with_lane};
use ldsmith_term::{Op, Role, Substitution, Tape, Term};
use rustc_hash::FxHashMap;

const LOST_LANE: &str = "a numbered lane, such as a spilled SGPR, that could not be followed";
/// How many pinned registers a moved one is compared with.
const MOST_CANDIDATES: usize = 2;

/// What `v_writelane` made of a VGPR: this lane got this value, and the rest is as before.
#[derive(Clone, Copy)]
struct Pin<'t> {
    lane: u64,
    value: Term<'t>,
    before: Pair<'t>,
}

pub(super) struct Lanes<'t> {
    /// By word and its place in a mask: the bit that each lane has there, if it is in that word.
    bits: FxHashMap<(Term<'t>, u32), Pair<'t>>,
    /// By the variables that stand for the VGPR in the two lanes.
    pins: FxHashMap<Pair<'t>, Pin<'t>>,
    /// The EXEC under which lane 1 was first taken for the first active lane, and the condition
    /// that it then differed from lane 0.
    first_reads: Vec<(Term<'t>, Term<'t>)>,
    /// Whether what lane 1 holds while inactive can ever be seen.
    pub inactive_matter: bool,
    /// Whether the scalar unit reads a mask of carries.
    pub carries_matter: bool,
}

impl<'t> Lanes<'t> {
    pub fn new(entry: &Entry<'t>, program: &super::Program) -> Self {
        let inactive_matter =
            entry.two_lanes && (program.sees_inactive_lanes() || entry.exit != Exit::End);
        Lanes {
            bits: FxHashMap::default(),
            pins: FxHashMap::default(),
            first_reads: Vec::new(),
            inactive_matter,
            carries_matter: program.computes_with_carries(),
        }
    }
}

impl<'t> Machine<'_, 't> {
    pub(super) fn exec_register(&self) -> Register {
        Register::scalar(special::EXEC, (self.target.wave_size() / 32) as u16)
    }

    /// Sets EXEC: lane 0 is active, and any others may be.
    pub(super) fn start_lanes(&mut self) -> Pair<'t> {
        let second = if self.entry.two_lanes {
            self.cx.variable_as(Role::Peer, "the other lane is active", 1)
        } else {
            self.cx.bit(true)
        };
        let bits = [self.cx.bit(true), second];
        let mask = self.mask_with(
            bits,
            self.cx.variable_as(Role::Peer, "the remaining lanes", self.target.wave_size()),
        );
        self.write_scalar(self.exec_register(), mask);
        (self.outcome.second_active, self.is_judged_too) = (Some(second), second);
        bits
    }

    /// The mask that has these bits for the two lanes and is `rest` elsewhere.
    pub(super) fn mask_with(&mut self, bits: Pair<'t>, rest: Term<'t>) -> Term<'t> {
        let mask = (0..if self.entry.two_lanes { 2 } else { 1 })
            .rev()
            .fold(rest, |mask, lane| with_lane(mask, self.entry.lane_numbers[lane], bits[lane]));
        self.note_bits(mask, bits);
        mask
    }

    pub(super) fn note_bits(&mut self, mask: Term<'t>, bits: Pair<'t>) {
        for place in 0..mask.width() / 32 {
            self.note_word(mask.extract(32 * place, 32), place, bits);
        }
    }

    pub(super) fn note_word(&mut self, word: Term<'t>, place: u32, bits: Pair<'t>) {
        if word.value().is_none() {
            self.lanes.bits.entry((word, place)).or_insert(bits);
        }
    }

    /// The lanes' bits in a word, if they show without looking at the lanes' numbers.
    pub(super) fn known_bits(&self, word: Term<'t>, place: u32) -> Option<Pair<'t>> {
        match (self.lanes.bits.get(&(word, place)), word.op(), word.args()) {
            (Some(&bits), _, _) => Some(bits),
            _ if word.is_zero() || word.is_ones() || word.op() == Op::Repeat => {
                Some([word.bit(0); 2])
            }
            _ => None,
        }
    }

    /// Whether the word is noted as part of a mask.
    pub(super) fn is_noted(&self, word: Term<'t>, place: u32) -> bool {
        self.lanes.bits.contains_key(&(word, place))
    }

    pub(super) fn word_bits(&self, word: Term<'t>, place: u32) -> Pair<'t> {
        self.known_bits(word, place).unwrap_or_else(|| match (word.op(), word.args()) {
            (Op::Ite, &[condition, yes, no])
                if self.known_bits(yes, place).or(self.known_bits(no, place)).is_some() =>
            {
                let (yes, no) = (self.word_bits(yes, place), self.word_bits(no, place));
                [0, 1].map(|lane| condition.ite(yes[lane], no[lane]))
            }
            _ => self.entry.lane_numbers.map(|number| word.shr_by(false, number.trunc(5)).bit(0)),
        })
    }

    /// `yes` or `no`, with the lanes' bits carried over.
    pub(super) fn select_words(
        &mut self,
        condition: Term<'t>,
        yes: Term<'t>,
        no: Term<'t>,
    ) -> Term<'t> {
        let word = condition.ite(yes, no);
        for place in 0..2 {
            if yes != no && (self.is_noted(yes, place) || self.is_noted(no, place)) {
                let (yes, no) = (self.word_bits(yes, place), self.word_bits(no, place));
                self.note_word(word, place, [0, 1].map(|lane| condition.ite(yes[lane], no[lane])));
            }
        }
        word
    }

    /// The two lanes' bits in a mask.
    pub(super) fn mask_bits(&self, mask: Term<'t>) -> Pair<'t> {
        let mut bits = self.word_bits(mask.trunc(32), 0);
        if mask.width() > 32 {
            let high = self.word_bits(mask.extract(32, 32), 1);
            bits =
                [0, 1].map(|lane| self.entry.lane_numbers[lane].bit(5).ite(high[lane], bits[lane]));
        }
        bits.map(|bit| bit.given(self.path))
    }

    /// Whether each lane is active.
    pub(super) fn active(&mut self) -> Pair<'t> {
        let exec = self.scalar_value(self.exec_register());
        self.mask_bits(exec)
    }

    /// The condition that a word or a mask is zero, put so that the lanes' bits can settle it.
    pub(super) fn is_empty(&mut self, mask: Term<'t>) -> Term<'t> {
        if mask.width() != self.target.wave_size() || !self.is_noted(mask.trunc(32), 0) {
            return mask.is(0);
        }
        // A mask's first lane is there if any of its lanes is.
        let mask = self.census_with(self.mask_bits(mask), Census::leads).map_or(mask, |it| it.mask);
        let [own, other] = self.mask_bits(mask);
        // Lane 1 stands for every other lane. If its bit is clear whatever its own values are,
        // then so are all the others.
        let mut possible = if self.entry.two_lanes { other } else { self.cx.bit(true) };
        for &input in inputs(&other).iter().filter(|input| !inputs(&own).contains(input)) {
            possible = if possible == input {
                self.cx.bit(true)
            } else {
                possible.given(input) | possible.given(!input)
            };
        }
        if self.entry.two_lanes {
            // The remaining lanes' bits are guesses, and lane 1 can show what a real one would.
            let guessed = self.path & !own & !other & possible & !mask.is(0);
            self.outcome.disputes.push((guessed, THIRD_LANE));
        }
        !own & (!possible | mask.is(0))
    }

    pub(super) fn read_first_lane(&mut self, source: Register) -> Term<'t> {
        let active = self.active();
        let whole = self.whole_value(source);
        let [own, other] = self.value_under(source, active.map(|bit| self.path & bit));
        if whole[0] == whole[1] && self.lanes.inactive_matter {
            return whole[0];
        }
        let value = if own == other || self.is_first {
            own
        } else if let Some(value) = self.leaders_value(source) {
            value
        } else if let Some(silence) = &mut self.silence {
            silence.first_lane(self.path & active[0], own)
        } else {
            // Lane 1 can be the first active lane under one EXEC. Once that has made a difference,
            // a read under another EXEC may come from a third lane.
            let exec = self.scalar_value(self.exec_register());
            let elsewhere = self
                .lanes
                .first_reads
                .iter()
                .filter(|(earlier, _)| *earlier != exec)
                .map(|(_, differed)| *differed);
            let third = self.cx.any(elsewhere);
            self.lanes.first_reads.push((exec, self.path & active[1] & own.differs(other)));
            third.ite(
                self.cx.variable_as(Role::Peer, "a third lane's value", 32),
                active[1].ite(other, own),
            )
        };
        active[0].ite(value, self.cx.variable("a value read while this lane is inactive", 32))
    }

    /// `v_readlane` or `v_writelane`, unless it is an operation that the IR has too.
    pub(super) fn visit_lane(&mut self, instruction: &Instruction, is_read: bool) -> Result<()> {
        let [destination, source, named] = [0, 1, 2].map(|at| &instruction.operands[at]);
        // Decoding has checked that the operands used as registers here are registers.
        let register = |operand: &Operand| operand.register().unwrap_or(Register::scalar(0, 1));
        let lane = self.plain_scalar(&named.value, 32)?.trunc(self.target.wave_size().ilog2());
        let number = lane.value().filter(|_| named.register().is_none());
        let vector = register(if is_read { source } else { destination }).first;
        let old = self.vector(vector);
        let value = match number {
            _ if !is_read => self.plain_scalar(&source.value, 32)?,
            Some(number) if self.visits.is_none() => self.read_lane(old, number, self.path),
            _ if self.visits.is_some() || self.silence.is_some() => foreign(self.cx, Role::Own, 32),
            _ => return unsupported("v_readlane_b32 with a lane from a register"),
        };
        self.visits.iter_mut().for_each(|all| all.push(Visit { is_read, vector, lane, value }));
        match number {
            _ if is_read => self.write_scalar(register(destination), value),
            Some(number) if !self.environment.uses(|it| *it == Operation::IntoLane) => {
                self.write_lane(vector, number, value)
            }
            _ => {
                let numbers = self.entry.lane_numbers;
                self.set_vector(
                    vector,
                    [0, 1].map(|it| numbers[it].equals(lane).ite(value, old[it])),
                );
            }
        }
        Ok(())
    }

    pub(super) fn holds_spills(&mut self, number: u16) -> bool {
        let pair = self.vector(number);
        self.lanes.pins.contains_key(&pair)
    }

    fn write_lane(&mut self, number: u16, lane: u64, value: Term<'t>) {
        // Read as a vector, the register is now taken to hold anything.
        let (before, after) =
            (self.vector(number), self.arbitrary_pair("a VGPR that holds spilled SGPRs", 32));
        self.lanes.pins.insert(after, Pin { lane, value, before });
        self.set_vector(number, after);
    }

    /// The value that a numbered lane has in a register, in the runs for which `guard` holds.
    fn read_lane(&mut self, pair: Pair<'t>, lane: u64, guard: Term<'t>) -> Term<'t> {
        match (self.lanes.pins.get(&pair).copied(), pair.map(Term::op), pair.map(Term::args)) {
            (Some(pin), _, _) if pin.lane == lane => pin.value,
            (Some(pin), _, _) => self.read_lane(pin.before, lane, guard),
            _ if pair[0] == pair[1] => pair[0],
            (_, [Op::Ite, Op::Ite], [own, other]) if own[0] == other[0] => {
                let [yes, no] = [(1, own[0]), (2, !own[0])]
                    .map(|(arm, case)| self.read_lane([own[arm], other[arm]], lane, guard & case));
                self.select_words(own[0], yes, no)
            }
            _ => self.read_moved_lane(pair, lane, guard),
        }
    }

    /// The two lanes stand for all. So if both have got a pinned register's value back, as after a
    /// callee has saved and restored its active lanes, every lane has.
    fn read_moved_lane(&mut self, pair: Pair<'t>, lane: u64, guard: Term<'t>) -> Term<'t> {
        let tape = Tape::new(pair);
        let is_mentioned = |pinned: &Pair<'t>| pinned.iter().any(|&term| tape.contains(term));
        let mut mentioned: Vec<_> = self.lanes.pins.keys().copied().filter(is_mentioned).collect();
        mentioned.sort_by_key(|pinned| std::cmp::Reverse(pinned[0].id()));
        for &pinned in mentioned.iter().take(MOST_CANDIDATES) {
            if self.environment.always(guard, pair[0].equals(pinned[0]) & pair[1].equals(pinned[1]))
            {
                return self.read_lane(pinned, lane, guard);
            }
        }
        // Otherwise the value is known only if the lane is one of the two.
        let values: Vec<_> =
            mentioned.iter().map(|&it| (it, self.read_lane(it, lane, guard))).collect();
        let if_it_is = |which: usize| {
            Substitution::new(values.iter().map(|(pinned, value)| (pinned[which], *value)))
                .apply(pair[which])
        };
        let [own, other] = self.entry.lane_numbers.map(|number| number.is(lane));
        let third = self.cx.variable(&format!("lane {lane} of a register"), 32);
        if pair.iter().any(|term| term.name().is_none()) {
            // A third lane can fare as lane 0 does, if that has its pinned register back.
            let is_back = mentioned.iter().any(|pinned| pinned[0] == pair[0]);
            let is_likely = self.cx.bit(is_back) & third.equals(if_it_is(0));
            self.outcome.disputes.push((guard & !own & !other & !is_likely, LOST_LANE));
        }
        own.ite(if_it_is(0), other.ite(if_it_is(1), third))
    }
}

fn inputs<'a, 't>(bit: &'a Term<'t>) -> &'a [Term<'t>] {
    match bit.op() {
        Op::Const(_) | Op::Logic(_) => bit.args(),
        _ => std::slice::from_ref(bit),
    }
}
