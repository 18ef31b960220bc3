//! Waits, wait states and errata as one state, which does not depend on any value.
//!
//! Each instruction is first held against the state, and then changes it. Where paths meet, whatever
//! may be unfinished on either is unfinished. The prover carries the state along the paths that it
//! executes; [`flow`] carries it along every path.

mod clause;
pub mod flow;
mod function;
pub(crate) mod issued;
mod outline;

pub use crate::errata::Erratum;
pub use function::Function;
pub use issued::Issued;
#[doc(hidden)]
pub use outline::outline;

use crate::Target;
use crate::errata::Errata;
use crate::hazard::{Hazard, Hazards, Source};
use crate::opcode::{Decoded, Opcode, Test};
use crate::wait::{MissingWait, Scoreboard};
use clause::HardClause;
use issued::{VCC, meets};
use ldsmith_machine::Rule;

/// A rule that an instruction breaks.
#[derive(Clone, Debug, PartialEq)]
pub enum Breach {
    Wait(MissingWait),
    Hazard(Hazard, Source),
    Erratum(Erratum),
    SpoiltVccz,
    BranchDistance,
    /// The mnemonic of an instruction that may not be in the clause.
    Clause(String),
}

pub(crate) fn is_bad_distance(words: i16, target: &Target) -> bool {
    words == 0x3f && target.has_branch_distance_bug()
}

impl Breach {
    pub fn rule(&self) -> Rule {
        match self {
            Breach::Wait(missing) if !missing.is_past_counter => Rule::Wait,
            Breach::Hazard(_, Source::Agreed) | Breach::SpoiltVccz | Breach::BranchDistance => {
                Rule::Hazard
            }
            Breach::Erratum(erratum) if !erratum.is_disputed => Rule::Hazard,
            _ => Rule::Disputed,
        }
    }

    /// The line of the earlier instruction, if there is just one and it is the function's own.
    pub fn origin(&self) -> Option<usize> {
        match self {
            Breach::Wait(missing) => missing.line,
            Breach::Hazard(hazard, _) => Some(hazard.line),
            Breach::Erratum(erratum) => erratum.line,
            _ => None,
        }
    }

    /// `place` names a line.
    pub fn describe(&self, target: &Target, place: impl Fn(usize) -> String) -> String {
        match self {
            Breach::Wait(missing) if missing.is_past_counter => "the manuals do not say whether an LDS or flat access is done once later ones have filled its counter".into(),
            Breach::Wait(MissingWait { counter, count, registers, line, .. }) => {
                let owned = match line {
                    Some(line) => format!("{registers} may still belong to the instruction on {}", place(*line)),
                    None => "a register may still belong to the caller's loads".into(),
                };
                format!("{owned}: {}({count}) is missing", counter.describe(target).0)
            }
            Breach::Hazard(Hazard { what, states, line }, source) => {
                let doubt = match source {
                    Source::Agreed => "",
                    Source::LlvmAgainstManual | Source::Precaution => ", by LLVM's rules and not by the manual's",
                };
                format!("{what} ({}): {states} more wait states are needed{doubt}", place(*line))
            }
            Breach::Erratum(Erratum { what, cure, is_disputed, .. }) => {
                let doubt = if *is_disputed { ", which only newer versions of LLVM ask for" } else { "" };
                format!("{what}: {cure} is missing{doubt}")
            }
            Breach::SpoiltVccz => "a scalar load may have spoilt VCCZ since VCC was written".into(),
            Breach::BranchDistance => "a branch goes 0x3f words, which gfx10.1 gets wrong".into(),
            Breach::Clause(mnemonic) => {
                format!("the manuals do not say what {mnemonic} does in a clause, where it is illegal")
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Timing {
    pub scoreboard: Scoreboard,
    hazards: Hazards,
    errata: Errata,
    clause: HardClause,
    /// Before gfx8 a scalar load that arrives can leave the flag "VCC is zero" wrong.
    vccz_in_doubt: bool,
}

impl Timing {
    /// At the start of a callable function.
    pub fn of_callee(target: &Target) -> Timing {
        Timing {
            scoreboard: Scoreboard::of_callee(),
            errata: Errata::of_callee(target),
            ..Timing::default()
        }
    }

    /// A callee has waited for everything, and may have read any SGPR.
    fn after_call() -> Timing {
        Timing { errata: Errata::after_call(), ..Timing::default() }
    }

    /// The rules other than the counters' that the instruction would break.
    pub fn hazards(&self, issued: Issued<'_>, target: &Target) -> Vec<Breach> {
        let hazard = self.hazards.surest(issued, target);
        let tests_vcc = matches!(issued.decoded.opcode, Opcode::Branch { test: Test::Vcc, .. });
        let all = [
            hazard.map(|(hazard, source)| Breach::Hazard(hazard, source)),
            self.errata.check(issued, target).map(Breach::Erratum),
            (self.vccz_in_doubt && tests_vcc).then_some(Breach::SpoiltVccz),
            (!self.clause.admits(issued))
                .then(|| Breach::Clause(issued.instruction.mnemonic.clone())),
        ];
        all.into_iter().flatten().collect()
    }

    /// The wait states that LLVM would put before the instruction where no rule needs any.
    pub fn cautious_states(&self, issued: Issued<'_>) -> u32 {
        self.hazards.cautious_states(issued)
    }

    /// `reaches_local` says whether a flat address may be in LDS.
    pub fn missing_wait(
        &self,
        decoded: &Decoded,
        reaches_local: bool,
        target: &Target,
    ) -> Option<Breach> {
        let missing = self.scoreboard.missing(decoded, reaches_local, target);
        missing.into_iter().min_by_key(|missing| missing.is_past_counter).map(Breach::Wait)
    }

    pub fn issue(&mut self, issued: Issued<'_>, line: usize, reaches_local: bool, target: &Target) {
        self.scoreboard.issue(issued.decoded, line, reaches_local, target);
        if issued.is("global_inv") {
            self.scoreboard.count_as_load();
        }
        self.hazards.note(issued, line, target);
        self.errata.issue(issued, line, target);
        self.clause.issue(issued);
        if target.has_vccz_bug() {
            self.vccz_in_doubt = self.scoreboard.awaits_scalar_load()
                || self.vccz_in_doubt && !meets(&issued.decoded.writes, &[VCC]);
        }
    }

    /// Takes in what may be unfinished on another path.
    pub fn merge(&mut self, other: &Timing) {
        self.scoreboard.merge(&other.scoreboard);
        self.hazards.merge(&other.hazards);
        self.errata.merge(&other.errata);
        self.clause.merge(&other.clause);
        self.vccz_in_doubt |= other.vccz_in_doubt;
    }
}
