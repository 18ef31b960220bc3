//! What an atomic instruction stores.

use super::retry::update_of;
use super::{Machine, Request};
use crate::memory::Atomic;
use crate::syntax::Instruction;
use ldsmith_term::space::Space;
use ldsmith_term::{Term, Wide};

impl<'t> Machine<'_, 't> {
    pub(super) fn updated(
        &mut self,
        (atomic, instruction): (Atomic, &Instruction),
        request: &Request<'t>,
        old: Term<'t>,
        data: &Wide<'t>,
    ) -> Term<'t> {
        let value = data.bits(0, old.width());
        match atomic {
            Atomic::Add => old + value,
            Atomic::FloatAdd if old.width() == 32 => self.added(request, old, value),
            Atomic::FloatAdd => old.fadd(value),
            Atomic::FloatExtreme { greatest } => {
                let chosen = match instruction.mnemonic.contains("_num_") {
                    true => old.quiet().float_extreme(greatest, value.quiet()),
                    false => old.float_extreme_signalling(greatest, value),
                };
                // Where the mode flushes, the two are compared as zeros, and either is stored as it is.
                let [first, second] =
                    [old, value].map(|float| self.entry.modes.flush_operand(float));
                let is_tie = first.with_sign(second.sign()).equals(second)
                    & (first.differs(old) | second.differs(value));
                let what = "which of two denormals an atomic minimum or maximum keeps where the mode flushes them";
                self.outcome
                    .disputes
                    .extend((!is_tie.is_zero()).then_some((request.guard & is_tie, what)));
                is_tie.ite(self.cx.variable("a disputed choice", 1).ite(old, value), chosen)
            }
            Atomic::Subtract => old - value,
            Atomic::And => old & value,
            Atomic::Or => old | value,
            Atomic::Xor => old ^ value,
            Atomic::Extreme { greatest: true, signed } => old.max(signed, value),
            Atomic::Extreme { greatest: false, signed } => old.min(signed, value),
            Atomic::Step { up } => old.wrapping_step(up, value),
            Atomic::Swap => value,
            Atomic::CompareSwap if self.is_last_try() => update_of(
                &Vec::from_iter((0..data.width()).step_by(32).map(|low| data.bits(low, 32))),
                old,
            ),
            Atomic::CompareSwap => {
                let guess = data.bits(old.width(), old.width());
                old.equals(guess).ite(value.where_equal(guess, old), old)
            }
        }
    }

    /// The sum that an atomic addition of two f32 stores.
    fn added(&mut self, request: &Request<'t>, old: Term<'t>, value: Term<'t>) -> Term<'t> {
        let (modes, exact) = (self.entry.modes, old.fadd(value));
        let unflushed = self.target.keeps_denormals_in_atomics()
            && (request.space != Space::Local || request.flat.is_some());
        if unflushed {
            return exact;
        } else if request.space == Space::Local && request.flat.is_none() {
            return modes.finish(modes.flush_operand(old).fadd(modes.flush_operand(value)), false);
        }
        let denormal = self.cx.any([old, value, exact].map(|float| float.flush().differs(float)));
        let what = "whether an atomic addition in memory flushes denormals, on which the manuals and LLVM differ";
        self.outcome.disputes.push((request.guard & denormal, what));
        let flushes = *self
            .atomics_flush
            .get_or_insert_with(|| self.cx.variable("atomic additions flush denormals", 1));
        flushes.ite(old.flush().fadd(value.flush()).flush(), exact)
    }
}
