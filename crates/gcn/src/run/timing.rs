//! Holds each instruction against the counters, the wait states and the errata.

use super::{Machine, Rule};
use crate::errata::Issued;
use crate::listing::Statement;
use crate::opcode::{Decoded, Opcode, Test};
use crate::syntax::{Register, special};
use ldsmith_term::Term;

impl<'t> Machine<'_, 't> {
    pub(super) fn check_hazards(&mut self, statement: &Statement) {
        let Statement { instruction, decoded, .. } = statement;
        if let Some((hazard, is_agreed)) = self.state.hazards.surest(decoded) {
            let what = format!(
                "{} (line {}): {} more wait states are needed",
                hazard.what,
                hazard.line + 1,
                hazard.states
            );
            match is_agreed {
                true => self.forbid(Rule::Hazard, what),
                false => self.forbid(
                    Rule::Disputed,
                    format!("{what}, by LLVM's rules and not by the manual's"),
                ),
            }
        }
        if let Some(erratum) = self.state.errata.check(Issued { instruction, decoded }, self.target)
        {
            self.forbid(Rule::Hazard, format!("{}: {} is missing", erratum.what, erratum.cure));
        }
        if !self.state.clause.admits(instruction, decoded) {
            let what = format!(
                "the manuals do not say what {} does in a clause, where it is illegal",
                instruction.mnemonic
            );
            self.forbid(Rule::Disputed, what);
        }
    }

    /// Accounts for an instruction that has been executed.
    pub(super) fn issue(&mut self, statement: &Statement) {
        let Statement { line, instruction, decoded } = statement;
        self.check_waits(self.path, decoded);
        let staged = self.as_staged(decoded);
        self.state.scoreboard.issue(
            staged.as_ref().unwrap_or(decoded),
            *line,
            self.reached_local,
            self.target,
        );
        self.state.hazards.issue(decoded, *line, self.target);
        self.state.errata.issue(Issued { instruction, decoded }, self.target);
        if self.target.has_vccz_bug() {
            self.follow_vccz(decoded);
        }
    }

    /// For a register that an instruction reads, or writes, only where an index chooses it.
    pub(super) fn check_indexed(&mut self, chosen: Term<'t>, register: Register, is_written: bool) {
        let only = |wanted: bool| [register].into_iter().filter(|_| wanted).collect();
        let decoded =
            Decoded { opcode: Opcode::Hint, reads: only(!is_written), writes: only(is_written) };
        self.check_waits(self.path & chosen, &decoded);
    }

    pub(super) fn check_waits(&mut self, guard: Term<'t>, decoded: &Decoded) {
        let never = self.cx.bit(false);
        let missing = self.state.scoreboard.missing(decoded, self.reached_local, self.target);
        if let Some(missing) = missing.iter().min_by_key(|missing| missing.is_past_counter) {
            if missing.is_past_counter {
                let what = "the manuals do not say whether an LDS or flat access is done once later ones have filled its counter";
                return self.require(guard, never, Rule::Disputed, || what.into());
            }
            let owner = missing.line.map_or("the caller's loads".into(), |line| {
                format!("the instruction on line {}", line + 1)
            });
            let registers = if missing.line.is_some() {
                missing.registers.to_string()
            } else {
                "a register".into()
            };
            let counter = missing.counter.describe(self.target).0;
            self.require(guard, never, Rule::Wait, || {
                format!(
                    "{registers} may still belong to {owner}: {counter}({}) is missing",
                    missing.count
                )
            });
        }
    }

    fn follow_vccz(&mut self, decoded: &Decoded) {
        if self.state.vccz_in_doubt
            && matches!(decoded.opcode, Opcode::Branch { test: Test::Vcc, .. })
        {
            self.forbid(
                Rule::Hazard,
                "a scalar load may have spoilt VCCZ since VCC was written".into(),
            );
        }
        let vcc = Register::scalar(special::VCC, 2);
        let written = decoded.writes.iter().any(|written| written.overlaps(vcc));
        self.state.vccz_in_doubt =
            self.state.scoreboard.awaits_scalar_load() || self.state.vccz_in_doubt && !written;
    }
}
