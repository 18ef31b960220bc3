//! One atomic update that an elected lane makes for all.
//!
//! It is the same as each lane's own update, one straight after the other. So the judged lane is given
//! its own, and the value that the elected lane gets back is stated in terms of what that one reads.

use super::census::{Census, lane_count};
use super::memory::Lane;
use super::{Machine, Pair};
use crate::memory::{Action, Atomic, MemoryOp};
use ldsmith_machine::wave::{Fold, foreign};
use ldsmith_term::{Role, Substitution, Term, Wide};

const NOT_FOLLOWED: &str = "how one lane's atomic update stands for those of the wave";
const REASSOCIATED: &str =
    "whether the lanes' float atomics may be combined, which rounds otherwise";

/// The judged lane's part in such an update.
#[derive(Clone, Copy)]
pub(super) struct Share<'t> {
    pub takes_part: Pair<'t>,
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

impl<'t> Machine<'_, 't> {
    /// `None` unless the instruction is such an update.
    pub(super) fn share_of(
        &mut self,
        op: &MemoryOp,
        address: Option<Pair<'t>>,
        data: &[Pair<'t>],
    ) -> Option<Share<'t>> {
        let Action::Atomic(atomic) = op.action else { return None };
        if !self.counts.has_counted || self.silence.is_some() {
            return None;
        }
        let active = self.active();
        let census = self.census_with(active, Census::leads);
        let is_uniform = address.iter().chain(data).all(|pair| pair[0] == pair[1]);
        let total = Wide::concat(data.iter().map(|pair| pair[0])).narrow();
        let share = census.filter(|_| is_uniform).zip(total).and_then(|it| self.split(atomic, it));
        let is_float = matches!(atomic, Atomic::FloatAdd);
        let what = if is_float && census.is_some() { REASSOCIATED } else { NOT_FOLLOWED };
        self.outcome.disputes.extend(share.is_none().then_some((self.cx.bit(true), what)));
        if share.is_none() && census.is_some() {
            self.forbid(super::Rule::Disputed, format!("the answer depends on {what}"));
        }
        share
    }

    fn split(
        &mut self,
        atomic: Atomic,
        (census, total): (Census<'t>, Term<'t>),
    ) -> Option<Share<'t>> {
        let fold = match atomic {
            Atomic::Add | Atomic::Subtract => Fold::Add,
            Atomic::And => Fold::And,
            Atomic::Or => Fold::Or,
            Atomic::Xor => Fold::Xor,
            Atomic::Extreme { greatest, signed } => Fold::Extreme { greatest, signed },
            _ => return None,
        };
        let (takes_part, guard) = (census.bits, self.path & census.bits[0]);
        self.environment.always(self.path & takes_part[1], self.is_judged_too).then_some(())?;
        let is_its = |it: &&super::scan::Scan<'t>| {
            (it.fold, it.total) == (fold, total.given(guard))
                && self.path.entails_by_logic(
                    self.cx.all([0, 1].map(|lane| !(it.bits[lane] ^ takes_part[lane]))),
                )
        };
        if let Some(scan) = self.scans.iter().find(is_its) {
            return Some(Share { takes_part, operand: scan.operand, fold, earlier: scan.earlier });
        }
        let count = lane_count(census.mask);
        let operand = Substitution::new([(count, count.like(1))]).apply(total);
        let is_multiple = total.equals(fold.repeated(operand, count));
        let earlier = fold.repeated(operand, census.ranks[0].trunc(7));
        let share = Share { takes_part, operand, fold, earlier };
        self.environment.always(guard & !count.is(0), is_multiple).then_some(share)
    }

    /// What the elected lane gets back, given what the judged one reads in its turn.
    pub(super) fn returned_for(
        &mut self,
        share: Share<'t>,
        lane: Lane<'_, 't>,
        read: &Wide<'t>,
    ) -> Wide<'t> {
        let read = read.bits(0, share.operand.width());
        let any = foreign(self.cx, Role::Own, read.width());
        let returned = match share.fold {
            _ if lane.op.action == Action::Atomic(Atomic::Subtract) => read + share.earlier,
            Fold::Add => read - share.earlier,
            Fold::Xor => read ^ share.earlier,
            // These have no inverse.
            fold => {
                self.awaited.extend((0..read.width()).step_by(32).map(|low| Awaited {
                    guard: lane.guard,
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
