//! A loop that tries a compare-and-swap until it succeeds, in place of another atomic update.
//!
//! A round in which the swap fails only reads. So the loop does what a lane's last round does, and in
//! that round the lane's guess is what it finds in memory.

use super::control::{Loop, Start};
use super::habits::{Habit, Habits};
use super::silence::Silence;
use super::{Machine, Pair};
use crate::Result;
use crate::listing::Statement;
use crate::memory::{Action, Atomic, MemoryOp};
use crate::opcode::Opcode;
use crate::syntax::Register;
use ldsmith_machine::wave::foreign;
use ldsmith_term::{Role, Substitution, Term};

/// The words of the last swap's guess, and those that it found.
#[derive(Default)]
pub(super) struct Swap<'t> {
    guess: Vec<Pair<'t>>,
    found: Vec<Pair<'t>>,
}

fn is_swap(op: &MemoryOp) -> bool {
    op.action == Action::Atomic(Atomic::CompareSwap)
}

impl<'t> Machine<'_, 't> {
    /// Whether it is one block that only computes and swaps, where the IR swaps nothing.
    fn may_retry(&self, the_loop: Loop<'_, 't>) -> bool {
        use Opcode::*;
        let all = Vec::from_iter(the_loop.statements().map(|it| &it.decoded));
        let is_plain =
            |it: &Opcode| matches!(it, Alu(_) | Dual(..) | Wait(_) | Nop(_) | Hint | Synchronize);
        let others = Vec::from_iter(all.iter().map(|it| &it.opcode).filter(|it| !is_plain(it)));
        let exec = self.exec_register();
        let masks = all.iter().rposition(|it| it.writes.iter().any(|it| it.overlaps(exec)));
        let is_masked_last = masks.is_some_and(|last| {
            let (before, after) = all.split_at(last);
            before.iter().all(|it| !it.writes.iter().any(|it| it.overlaps(exec)))
                && after.iter().all(|it| !it.is_vector_alu() && !matches!(it.opcode, Memory(_)))
        });
        matches!(others[..], [Memory(op), Branch { .. }] if is_swap(op) && op.result.is_some())
            && matches!(all[all.len() - 1].opcode, Branch { .. })
            && is_masked_last
            && !the_loop.statements().any(|it| it.instruction.mnemonic.starts_with("s_barrier"))
            && !self.environment.swaps()
    }

    /// Where the wave goes after such a loop. `None` leaves the machine as it was.
    pub(super) fn retry(&mut self, the_loop: Loop<'_, 't>) -> Result<Option<Vec<Start<'t>>>> {
        if !self.may_retry(the_loop) {
            return Ok(None);
        }
        let (path, habits) = (self.path, self.survey(the_loop)?);
        let (obligations, disputes) = (self.outcome.obligations.len(), self.outcome.disputes.len());
        self.silence = Some(Silence::new(self.cx.bit(false)));
        let retries = self.retries_on_failure(the_loop, &habits);
        self.outcome.obligations.truncate(obligations);
        self.outcome.disputes.truncate(disputes);
        (self.state, self.path, self.silence, self.swap) = (habits.entry.clone(), path, None, None);
        if !retries? {
            return Ok(None);
        }

        self.state.timing = habits.timing.clone();
        self.forget_scalars(&habits);
        for &number in habits.vectors.keys() {
            let (first, any) =
                (self.vector(number), self.arbitrary_pair("a VGPR in the last try", 32));
            self.state.set_vector(
                number,
                [0, 1].map(|lane| habits.entered[lane].ite(any[lane], first[lane])),
            );
        }
        self.swap = Some(Swap::default());
        let mut walk = self.round(the_loop)?;
        self.swap = None;
        let goes_round = self.cx.any(walk.again.iter().map(|it| it.0));
        self.require(goes_round, self.cx.bit(false), super::Rule::Disputed, || {
            "it could not be ruled out that a compare-and-swap is repeated after it has succeeded"
                .into()
        });
        Ok(Some(Vec::from_iter(walk.left.pop().map(|(block, _, state)| {
            self.state = state;
            self.forget_scalars(&habits);
            (block, path, std::mem::take(&mut self.state))
        }))))
    }

    /// What other rounds may have left in SGPRs, but for the masks of the lanes that are done.
    fn forget_scalars(&mut self, habits: &Habits<'t>) {
        for (&number, _) in habits.scalars.iter().filter(|it| *it.1 != Habit::GathersLeavers) {
            let any = foreign(self.cx, Role::Own, self.scalar(number).width());
            self.state.set_scalar(number, any);
        }
    }

    /// Whether, in any round, just the lanes stay whose swap fails, and guess next what they have found.
    fn retries_on_failure(&mut self, the_loop: Loop<'_, 't>, habits: &Habits<'t>) -> Result<bool> {
        let path = self.path;
        self.come_to_head(habits, &habits.entry, None);
        let (head, was_active) = (self.state.clone(), self.active()[0]);
        self.swap = Some(Swap::default());
        let mut walk = self.round(the_loop)?;
        let (Some(Swap { guess, found }), Some((_, leaves, state))) =
            (self.swap.take(), walk.left.pop())
        else {
            return Ok(false);
        };
        (self.state, self.path) = (state, path);
        let (active, exec) = (self.active(), self.scalar_value(self.exec_register()));
        let is_empty = self.is_empty(exec);
        let fails =
            self.cx.any(guess.iter().zip(&found).map(|(guess, found)| guess[0].differs(found[0])));
        let mut holds =
            self.environment.always(path, !(active[0] ^ was_active & fails) & !(leaves ^ is_empty));
        for (guess, found) in guess.iter().zip(&found) {
            let holder = habits
                .vectors
                .keys()
                .find(|&&it| self.vector_in(&head, it)[0].given(was_active) == guess[0]);
            let next = holder.map(|&it| self.vector(it)[0]);
            holds &= next.is_some_and(|next| {
                self.environment.always(path & was_active, next.equals(found[0]))
            });
        }
        for (&number, _) in habits.scalars.iter().filter(|it| *it.1 == Habit::GathersLeavers) {
            let words = [self.scalar_in(&head, number), self.scalar(number)];
            holds &= self.mask_keeps(Habit::GathersLeavers, habits, number, words);
        }
        Ok(holds && !guess.is_empty())
    }

    /// Runs the swap of such a loop.
    pub(super) fn try_swap(&mut self, op: &MemoryOp, statement: &Statement) -> Result<()> {
        let guards = self.active().map(|bit| self.path & bit);
        let count = (op.size / 4) as usize;
        let words = |this: &mut Self, numbers: Vec<u16>| {
            Vec::from_iter(
                numbers.into_iter().map(|it| this.value_under(Register::vector(it, 1), guards)),
            )
        };
        let guess = words(self, op.data.iter().flat_map(|it| it.numbers()).skip(count).collect());
        self.access(op, statement)?;
        let found = words(self, op.result.iter().flat_map(|it| it.numbers()).take(count).collect());
        if self.silence.is_none() {
            let pairs = guess.iter().flatten().copied().zip(found.iter().flatten().copied());
            let mut succeeded =
                Substitution::new(pairs.filter(|(guess, _)| guess.name().is_some()));
            let [_, vectors] = self.state.written();
            for number in vectors {
                let pair = self.vector(number).map(|it| succeeded.apply(it));
                self.state.set_vector(number, pair);
            }
        }
        self.swap = Some(Swap { guess, found });
        Ok(())
    }

    /// Whether the swap that is running is known to succeed.
    pub(super) fn is_last_try(&self) -> bool {
        self.swap.is_some() && self.silence.is_none()
    }
}

/// What a last try stores, as an update of what it finds.
pub(super) fn update_of<'t>(words: &[Term<'t>], found: Term<'t>) -> Term<'t> {
    let (value, guess) = words.split_at(words.len() / 2);
    let pairs =
        guess.iter().zip((0..).step_by(32)).map(|(&guess, low)| (guess, found.extract(low, 32)));
    Substitution::new(pairs).apply(found.cx().concat(value))
}
