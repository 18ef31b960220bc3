//! One atomic update that an elected lane makes for all.
//!
//! It is the same as each lane's own update, one straight after the other. So the judged lane is given
//! its own, and the value that the elected lane gets back is stated in terms of what that one reads.

use super::census::{Census, lane_count};
use super::retry::update_of;
use super::{Machine, Pair};
use crate::memory::{Action, Atomic, MemoryOp};
use crate::{Result, Stop};
use ldsmith_machine::wave::{Fold, foreign};
use ldsmith_term::{Role, Substitution, Term, Wide};

const NOT_FOLLOWED: &str = "how one lane's atomic update stands for those of the wave";
const REASSOCIATED: &str =
    "whether the lanes' float atomics may be combined, which rounds otherwise";

/// The judged lane's part in such an update.
#[derive(Clone, Copy)]
pub(super) struct Share<'t> {
    pub takes_part: Pair<'t>,
    pub atomic: Atomic,
    pub operand: Term<'t>,
    fold: Fold,
    /// The operands of the lanes before it, combined.
    earlier: Term<'t>,
}

/// A word that the code will compute from what the elected lane got, and what it is.
pub(super) struct Awaited<'t> {
    guard: Term<'t>,
    returned: Term<'t>,
    formula: Term<'t>,
    value: Term<'t>,
}

fn atomic_for(fold: Fold) -> Atomic {
    match fold {
        Fold::Add => Atomic::Add,
        Fold::And => Atomic::And,
        Fold::Or => Atomic::Or,
        Fold::Xor => Atomic::Xor,
        Fold::Extreme { greatest, signed } => Atomic::Extreme { greatest, signed },
    }
}

impl<'t> Machine<'_, 't> {
    /// `None` unless the instruction is such an update.
    pub(super) fn share_of(
        &mut self,
        op: &MemoryOp,
        address: Option<Pair<'t>>,
        data: &[Pair<'t>],
    ) -> Result<Option<Share<'t>>> {
        let Action::Atomic(atomic) = op.action else { return Ok(None) };
        if !self.counts.has_counted || self.silence.is_some() {
            return Ok(None);
        }
        let active = self.active();
        let census = self.census_with(active, Census::leads);
        // What a lane outside the mask would have does not matter.
        let takes_part = census.map_or(self.path, |it| self.path & it.bits[0]);
        let data = &Vec::from_iter(data.iter().map(|pair| pair.map(|it| it.given(takes_part))));
        let update = match atomic {
            Atomic::CompareSwap if self.is_last_try() && census.is_some() => {
                self.swapped_update(data)
            }
            _ if data.iter().any(|pair| pair[0] != pair[1]) => None,
            _ => {
                Wide::concat(data.iter().map(|pair| pair[0])).narrow().map(|total| (atomic, total))
            }
        };
        let is_uniform = address.is_none_or(|pair| pair[0] == pair[1]);
        let share = census
            .filter(|_| is_uniform)
            .zip(update)
            .and_then(|(census, it)| self.split(census, it));
        match (share, census) {
            (Some(_), _) => {}
            (None, None) => self.outcome.disputes.push((self.cx.bit(true), NOT_FOLLOWED)),
            (None, Some(_)) => {
                let what = if atomic == Atomic::FloatAdd { REASSOCIATED } else { NOT_FOLLOWED };
                return Err(Stop::Unknown(format!("the answer depends on {what}")));
            }
        }
        Ok(share)
    }

    /// The update that the last try of a compare-and-swap makes, if it is the same in any lane.
    fn swapped_update(&mut self, data: &[Pair<'t>]) -> Option<(Atomic, Term<'t>)> {
        let words = [0, 1].map(|lane| Vec::from_iter(data.iter().map(|pair| pair[lane])));
        let found = self.cx.variable("what a swap finds", 16 * data.len() as u32);
        let [stored, other] = words.map(|words| update_of(&words, found));
        let operand = |fold: Fold| Substitution::new([(found, fold.neutral(found))]).apply(stored);
        let mut folds = Fold::ALL.into_iter().filter(|_| stored == other);
        let fold = folds.find(|&it| {
            self.environment.always(self.path, stored.equals(it.of(found, operand(it))))
        })?;
        Some((atomic_for(fold), operand(fold)))
    }

    fn split(
        &mut self,
        census: Census<'t>,
        (atomic, total): (Atomic, Term<'t>),
    ) -> Option<Share<'t>> {
        let named = if atomic == Atomic::Subtract { Atomic::Add } else { atomic };
        let fold = Fold::ALL.into_iter().find(|&it| atomic_for(it) == named)?;
        let (takes_part, guard) = (census.bits, self.path & census.bits[0]);
        self.environment.always(self.path & takes_part[1], self.is_judged_too).then_some(())?;
        let total = total.given(guard);
        let is_its = |it: &&super::scan::Scan<'t>| {
            it.fold == fold
                && (it.total == total || fold == Fold::Add && -it.total == total)
                && self.path.entails_by_logic(
                    self.cx.all([0, 1].map(|lane| !(it.bits[lane] ^ takes_part[lane]))),
                )
        };
        if let Some(scan) = self.scans.iter().find(is_its) {
            let [operand, earlier] =
                [scan.operand, scan.earlier].map(|it| if scan.total == total { it } else { -it });
            return Some(Share { takes_part, atomic, operand, fold, earlier });
        }
        let count = lane_count(census.mask);
        let operand = Substitution::new([(count, count.like(1))]).apply(total);
        let is_multiple = total.equals(fold.repeated(operand, count));
        let earlier = fold.repeated(operand, census.ranks[0].trunc(7));
        let share = Share { takes_part, atomic, operand, fold, earlier };
        self.environment.always(guard & !count.is(0), is_multiple).then_some(share)
    }

    /// What the elected lane gets back, given what the judged one reads in its turn.
    pub(super) fn returned_for(
        &mut self,
        share: Share<'t>,
        guard: Term<'t>,
        read: &Wide<'t>,
    ) -> Wide<'t> {
        let read = read.bits(0, share.operand.width());
        let any = foreign(self.cx, Role::Own, read.width());
        let returned = match share.fold {
            _ if share.atomic == Atomic::Subtract => read + share.earlier,
            Fold::Add => read - share.earlier,
            Fold::Xor => read ^ share.earlier,
            // These have no inverse.
            fold => {
                self.awaited.extend((0..read.width()).step_by(32).map(|low| Awaited {
                    guard,
                    returned: any,
                    formula: fold.of(any, share.earlier).extract(low, 32),
                    value: read.extract(low, 32),
                }));
                any
            }
        };
        share.takes_part[0].ite(returned, any).into()
    }

    /// Lane 0's result of an ALU instruction, as what it has read if it is that.
    pub(super) fn recovered(&mut self, guard: Term<'t>, value: Term<'t>) -> Term<'t> {
        let is_it = |it: &&Awaited<'t>| {
            value.width() == 32
                && value.find(|node| (node == it.returned).then_some(()), |_| true).is_some()
                && self.environment.always(guard, it.guard & value.equals(it.formula))
        };
        self.awaited.iter().rev().find(is_it).map_or(value, |it| it.value)
    }
}
