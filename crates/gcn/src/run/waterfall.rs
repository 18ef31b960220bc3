//! A waterfall loop gives an instruction that takes SGPRs the value of each lane in turn.
//!
//! In each round the lanes act that hold what the first active one does, and then leave. So the judged
//! lane waits for some rounds, has its own, and sits out the rest. The loop ends because a lane that
//! is the first does leave.

use super::control::{Loop, Start};
use super::habits::Part;
use super::silence::Silence;
use super::{Machine, Rule};
use crate::Result;
use crate::opcode::Opcode;

impl<'t> Machine<'_, 't> {
    /// Whether the first active lane is sure to leave after one round. It leaves the machine as it was.
    pub(super) fn is_waterfall(&mut self, the_loop: Loop<'_, 't>) -> bool {
        let has = |is: fn(&Opcode) -> bool| the_loop.statements().any(|it| is(&it.decoded.opcode));
        if !has(|it| matches!(it, Opcode::ReadFirstLane))
            || !has(|it| matches!(it, Opcode::SaveExec(_)))
        {
            return false;
        }
        let (state, path, line, staged) =
            (self.state.clone(), self.path, self.line, self.staged.len());
        let (obligations, disputes) = (self.outcome.obligations.len(), self.outcome.disputes.len());
        (self.silence, self.is_first) = (Some(Silence::new(self.cx.bit(false))), true);
        let leaves = self
            .round(the_loop)
            .is_ok_and(|mut walk| self.come_round(&mut walk) && self.active()[0].is_zero());
        let is_plain = self.silence.take().is_some_and(|it| !it.has_stored_privately)
            && self.staged.len() == staged;
        self.outcome.obligations.truncate(obligations);
        self.outcome.disputes.truncate(disputes);
        self.staged.truncate(staged);
        (self.state, self.path, self.line, self.is_first) = (state, path, line, false);
        leaves && is_plain
    }

    pub(super) fn waterfall(&mut self, the_loop: Loop<'_, 't>) -> Result<Vec<Start<'t>>> {
        let (wave, habits) = (self.path, self.survey(the_loop)?);
        let waits = habits.entered[0] & self.cx.variable("this lane waits for its turn", 1);
        let mut waiting = habits.keeping_own();
        self.path = wave & waits;
        self.silent_rounds(the_loop, &mut waiting, Part::Waiting)?;
        self.come_to_head(&waiting, &habits.entry, Some(true));
        let arrivals = vec![
            (wave & !waits, habits.entry.clone()),
            (wave & waits, std::mem::take(&mut self.state)),
        ];
        self.path = wave;
        self.state = self.merge(arrivals);
        self.is_first = true;
        let mut walk = self.round(the_loop)?;
        self.is_first = false;
        let mut others_have_turns = wave & (waits | habits.entered[1]);
        if self.come_round(&mut walk) {
            others_have_turns = others_have_turns | self.path;
            let stays = self.active()[0];
            self.require_of_wave(!stays, Rule::Disputed, || {
                "a lane may stay in a waterfall loop after its turn".into()
            });
            self.require_some_lane();
            let arrivals = vec![(self.path, std::mem::take(&mut self.state))];
            walk.left.extend(self.idle_rounds(the_loop, &habits, arrivals)?);
        }
        self.outcome
            .disputes
            .push((others_have_turns, "the rounds of a waterfall loop that serve other lanes"));
        Ok(self.joined(walk.left, wave))
    }
}
