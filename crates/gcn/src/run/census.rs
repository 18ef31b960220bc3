//! Lane masks as numbers: the IR's ballots, and the counts by which one lane is elected.

use super::{Machine, Pair};
use crate::Result;
use crate::alu::{AluOp, Trait};
use crate::opcode::{Decoded, Opcode, Test};
use crate::syntax::{File, Instruction, Operand, Register, Value, special};
use ldsmith_machine::wave::{FOREIGN, Offer, Operation};
use ldsmith_term::Term;
use rustc_hash::{FxHashMap, FxHashSet};

/// How many of the latest censuses a mask is compared with.
const MOST_CANDIDATES: usize = 3;

/// A mask in which each lane has counted those below it.
#[derive(Clone, Copy)]
pub(super) struct Census<'t> {
    path: Term<'t>,
    pub mask: Term<'t>,
    pub bits: Pair<'t>,
    pub ranks: Pair<'t>,
}

#[derive(Default)]
pub(super) struct Counts<'t> {
    /// Whether lanes have counted in any mask, one of the IR's ballots included.
    pub has_counted: bool,
    censuses: Vec<Census<'t>>,
    /// The low word of a mask of 64 lanes, by what was counted in it.
    low_words: FxHashMap<Pair<'t>, Term<'t>>,
    /// The words of the IR's ballots.
    ballots: FxHashSet<Term<'t>>,
    /// Each mask that is none of them, with the path on which it was tried.
    others: FxHashSet<[Term<'t>; 2]>,
}

impl<'t> Census<'t> {
    /// That each lane is the mask's first.
    pub fn leads(&self) -> Pair<'t> {
        [0, 1].map(|lane| self.bits[lane] & self.ranks[lane].is(0))
    }
}

/// How many lanes a mask has. It rests on those that are not followed, so nothing is known of it.
pub(super) fn lane_count(mask: Term<'_>) -> Term<'_> {
    mask.cx().apply(FOREIGN, &[mask], mask.width().ilog2() + 1)
}

impl<'t> Machine<'_, 't> {
    /// The scalar registers that an instruction takes as numbers, and not only lane by lane.
    pub(super) fn numbers_read(&mut self, decoded: &Decoded) -> Vec<Register> {
        let sources = |op: &AluOp| Vec::from_iter(op.sources.iter().filter_map(Operand::register));
        match &decoded.opcode {
            _ if !self.has_ballots => Vec::new(),
            Opcode::Alu(op) if !op.row.vector && op.row.is(Trait::Bitwise) => {
                let is_mask = |operand: &Operand| match operand.register() {
                    Some(register) => {
                        let word = self.scalar(register.first);
                        self.known_bits(word, self.place_of(register.first)).is_some()
                    }
                    None => matches!(operand.value, Value::Integer(-1 | 0)),
                };
                if op.sources.iter().all(is_mask) { Vec::new() } else { sources(op) }
            }
            Opcode::Alu(op) => sources(op),
            Opcode::Dual(first, second) => [sources(first), sources(second)].concat(),
            Opcode::SaveExec(_) | Opcode::Branch { test: Test::Exec, .. } => Vec::new(),
            _ => decoded.reads.to_vec(),
        }
    }

    /// Gives each of these registers' masks the IR's term if it is one of its ballots. Unless the
    /// mask `is_needed`, that must be plain to see.
    pub(super) fn share_ballots(
        &mut self,
        registers: impl IntoIterator<Item = Register>,
        is_needed: bool,
    ) {
        if !self.has_ballots || self.silence.is_some() || self.is_first {
            return;
        }
        let exec = self.exec_register();
        let scalars = registers.into_iter().filter(|it| it.file == File::Scalar);
        for number in scalars.flat_map(|it| it.numbers()).filter(|&it| it != special::SCC) {
            let register = Register { first: number - number % exec.count, ..exec };
            let mask = self.scalar_value(register);
            if !self.is_own_mask(mask) || self.counts.others.contains(&[mask, self.path]) {
                continue;
            }
            let bits = self.mask_bits(mask).map(|bit| self.path & bit);
            if !is_needed && !self.environment.has_ballot_of(bits[0]) {
                continue;
            }
            let offer = Offer {
                operation: Operation::Ballot,
                guard: bits[0],
                operands: Vec::new(),
                line: self.line,
            };
            let is_judged = self.environment.always(bits[1], self.is_judged_too);
            match is_judged.then(|| self.environment.exchange(offer)).flatten() {
                Some(results) => {
                    self.note_bits(results[0], bits);
                    self.write_scalar(register, results[0]);
                    let words = Vec::from_iter(register.numbers().map(|it| self.scalar(it)));
                    self.counts.ballots.extend(words);
                }
                None => drop(self.counts.others.insert([mask, self.path])),
            }
        }
    }

    /// Whether it is a whole lane mask that the IR has no term for.
    pub(super) fn is_own_mask(&self, mask: Term<'t>) -> bool {
        let is_own = |place| self.is_own_word(mask.extract(32 * place, 32), place);
        mask.width() == self.target.wave_size() && (0..mask.width() / 32).all(is_own)
    }

    fn is_own_word(&self, word: Term<'t>, place: u32) -> bool {
        self.is_noted(word, place) && !self.counts.ballots.contains(&word)
    }

    /// `v_mbcnt`.
    pub(super) fn count_lower_lanes(
        &mut self,
        instruction: &Instruction,
        high: bool,
    ) -> Result<()> {
        let active = self.active();
        let guards = active.map(|bit| self.path & bit);
        let mut read = |operand: &Operand| match operand.register() {
            Some(register) if register.file == File::Vector => {
                Ok(self.value_under(register, guards))
            }
            _ => Ok([self.plain_scalar(&operand.value, 32)?; 2]),
        };
        let (word, start) = (read(&instruction.operands[1])?, read(&instruction.operands[2])?);
        let (numbers, is_wide) = (self.entry.lane_numbers, self.target.wave_size() == 64);
        let mut counts =
            [0, 1].map(|lane| start[lane] + word[lane].count_below(numbers[lane], high));
        if word[0] == word[1] && self.is_noted(word[0], high.into()) {
            let unknown =
                |mask| numbers.map(|lane| lane.cx().apply(FOREIGN, &[mask, lane], 6).zext(32));
            let is_own = self.is_own_word(word[0], high.into());
            let mask = match self.counts.low_words.get(&start) {
                Some(low) if high => Some(low.join(word[0])),
                _ => (!high && start.iter().all(|it| it.is_zero())).then_some(word[0]),
            };
            counts = match mask {
                _ if !is_own => counts,
                Some(mask) => unknown(mask),
                None => [0, 1].map(|lane| {
                    self.cx.apply(FOREIGN, &[counts[lane], numbers[lane], word[0]], 32)
                }),
            };
            self.counts.has_counted = true;
            match mask.filter(|_| is_own) {
                Some(low) if is_wide && !high => drop(self.counts.low_words.insert(counts, low)),
                Some(mask) => {
                    let (path, bits) = (self.path, self.mask_bits(mask));
                    self.counts.censuses.push(Census { path, mask, bits, ranks: counts });
                }
                None => {}
            }
        }
        if let Some(destination) = instruction.operands[0].register() {
            self.write_vector(destination, active, counts);
        }
        Ok(())
    }

    /// The last census for which the lanes have these bits, by what `wanted` gives for it.
    pub(super) fn census_with(
        &self,
        bits: Pair<'t>,
        wanted: fn(&Census<'t>) -> Pair<'t>,
    ) -> Option<Census<'t>> {
        let fits = |census: &Census<'t>| {
            let [own, other] = wanted(census);
            self.path.entails_by_logic(census.path & !(own ^ bits[0]) & !(other ^ bits[1]))
        };
        self.counts.censuses.iter().rev().take(MOST_CANDIDATES).copied().find(fits)
    }

    /// What the first active lane has in a register, if the lanes have elected it and only it matters.
    pub(super) fn leaders_value(&mut self, source: Register) -> Option<Term<'t>> {
        let active = self.active();
        let census = self.census_with(active, |it| it.bits)?;
        let [own, other] =
            self.value_under(source, census.leads().map(|it| self.path & active[0] & it));
        (own == other).then_some(own)
    }
}
