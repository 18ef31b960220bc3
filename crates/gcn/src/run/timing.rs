//! Holds each instruction against the counters, the wait states and the errata.

use super::{Machine, Rule};
use crate::listing::Statement;
use crate::opcode::{Decoded, Opcode};
use crate::syntax::{File, Register};
use crate::timing::{Breach, Issued};
use ldsmith_term::Term;

/// The unit in which gfx90a hands VGPRs out.
const VGPR_BLOCK: u16 = 8;

/// Why any flat access so far is taken to reach LDS, the weakest reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    None,
    /// It was in a round of a loop in which the address is arbitrary.
    Guessed,
    /// The environment has an input that takes it there.
    Routed,
}

impl<'t> Machine<'_, 't> {
    pub(super) fn note_flat_to_lds(&mut self) {
        let evidence = if self.silence.is_some() { Evidence::Guessed } else { Evidence::Routed };
        (self.reached_local, self.flat_evidence) = (true, self.flat_evidence.max(evidence));
    }

    /// A wait that only a guess may have made necessary refutes nothing.
    pub(super) fn doubt_guessed_waits(&mut self) {
        if self.flat_evidence != Evidence::Guessed {
            return;
        }
        for wait in self.outcome.obligations.iter_mut().filter(|it| it.rule == Rule::Wait) {
            wait.rule = Rule::Disputed;
            wait.what = format!("if a flat access in a loop reaches LDS, {}", wait.what);
        }
    }

    fn report(&mut self, guard: Term<'t>, breach: Breach) {
        let target = self.target;
        self.require(guard, self.cx.bit(false), breach.rule(), || {
            breach.describe(target, |line| format!("line {}", line + 1))
        });
    }

    pub(super) fn check_hazards(&mut self, statement: &Statement) {
        let mut breaches = self.state.timing.hazards(statement.into(), self.target);
        if self.routine.faulty_branches.contains(&statement.line) {
            breaches.push(Breach::BranchDistance);
        }
        breaches.into_iter().for_each(|breach| self.report(self.path, breach));
        if self.target.has_last_vgpr_shift_bug() {
            self.check_shift_count(statement.into());
        }
    }

    fn check_shift_count(&mut self, issued: Issued<'_>) {
        let is_shift = matches!(issued.name(), "v_lshlrev_b64" | "v_lshrrev_b64" | "v_ashrrev_i64");
        let Some(count) = issued.operand(1).filter(|it| is_shift && it.file == File::Vector) else {
            return;
        };
        let (next, descriptor) = (count.first + 1, &self.entry.descriptor);
        let is_named = || {
            let all = self.program.statements().map(|it| &it.decoded);
            let mut named = all.flat_map(|it| it.reads.iter().chain(&it.writes));
            named.any(|it| it.file == File::Vector && it.first + it.count > next)
        };
        let has_more = descriptor.vgprs.is_some_and(|all| all > next)
            || descriptor.accumulators.is_some_and(|all| all > 0);
        if next.is_multiple_of(VGPR_BLOCK) && !has_more && !is_named() {
            let what = "a 64-bit shift has its count in the wave's last VGPR";
            match descriptor.vgprs {
                Some(_) => self.forbid(Rule::Hazard, what.into()),
                None => {
                    self.forbid(Rule::Disputed, format!("it could not be ruled out that {what}"))
                }
            }
        }
    }

    /// Accounts for an instruction that has been executed.
    pub(super) fn issue(&mut self, statement: &Statement) {
        self.check_waits(self.path, &statement.decoded);
        let staged = self.as_staged(&statement.decoded);
        let decoded = staged.as_ref().unwrap_or(&statement.decoded);
        let issued = Issued { decoded, ..statement.into() };
        self.state.timing.issue(issued, statement.line, self.reached_local, self.target);
    }

    /// For a register that an instruction reads, or writes, only where an index chooses it.
    pub(super) fn check_indexed(&mut self, chosen: Term<'t>, register: Register, is_written: bool) {
        let only = |wanted: bool| [register].into_iter().filter(|_| wanted).collect();
        let decoded =
            Decoded { opcode: Opcode::Hint, reads: only(!is_written), writes: only(is_written) };
        self.check_waits(self.path & chosen, &decoded);
    }

    pub(super) fn check_waits(&mut self, guard: Term<'t>, decoded: &Decoded) {
        if let Some(breach) =
            self.state.timing.missing_wait(decoded, self.reached_local, self.target)
        {
            self.report(guard, breach);
        }
    }
}
