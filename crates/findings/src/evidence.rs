//! What experiments on a reduced failure have shown about the compiler.

use crate::{Cause, Example, Facts, pattern};
use regex::Regex;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// What the name of a blamed pass starts with, if it is one of the middle end.
pub const OPT_PASS: &str = "opt: ";

/// Keeps SelectionDAG from rewriting its graph.
pub const NO_COMBINES: &str = "-combiner-disabled";
/// Gives each 16-bit value a whole register.
pub const NO_TRUE16: &str = "-mattr=-real-true16";

/// What is stored of a group of cases. Campaigns of formats 1 to 3 have no evidence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    #[serde(flatten)]
    pub example: Example,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Evidence>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Evidence {
    /// A flag of LLVM with which the code is proved.
    pub switch: Option<String>,
    /// The opcodes that the code lacks from just before the blamed pass, or with the switch.
    pub telltales: Vec<String>,
    pub needs: Vec<Need>,
    /// The innermost frame first.
    pub backtrace: Vec<String>,
    pub steps: Vec<Step>,
    pub right: Option<RightCode>,
    /// These two are absent if that could not be tried.
    pub survives_opt: Option<bool>,
    pub in_newest: Option<bool>,
}

/// Something without which the function is not refuted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Need {
    Nan,
    Denormal,
    SignedZero,
    WrappingIndex,
    OddWidth,
}

/// One instruction on the counterexample.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// In [`Example::assembly`], from 0.
    pub line: usize,
    /// Such as `v1 = 0x1`.
    pub results: String,
    /// Whether the wrong bits come from it.
    pub feeds: bool,
}

/// The proved code that is most like the wrong one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RightCode {
    /// What was changed to get it.
    pub label: String,
    pub assembly: String,
}

impl Need {
    pub fn phrase(self) -> &'static str {
        match self {
            Need::Nan => "a NaN",
            Need::Denormal => "a denormal",
            Need::SignedZero => "a signed zero",
            Need::WrappingIndex => "an index that wraps",
            Need::OddWidth => "an odd width",
        }
    }

    pub fn is_float(self) -> bool {
        matches!(self, Need::Nan | Need::Denormal | Need::SignedZero)
    }
}

impl Evidence {
    pub fn is_right_with(&self, switch: &str) -> bool {
        self.switch.as_deref() == Some(switch)
    }

    pub fn feeds(&self, line: usize) -> bool {
        self.steps.iter().any(|step| step.line == line && step.feeds)
    }
}

impl Finding {
    /// `None` for what is no fault of the compiler, and for a finding of an older format.
    pub fn cause(&self) -> Option<Cause> {
        Some(Cause::of(&self.example, self.evidence.as_ref()?))
    }

    /// Of two examples of one cause, that with the lower rank is shown.
    pub fn rank(&self) -> i64 {
        let facts = self.evidence.as_ref().map(|it| Facts::of(&self.example, Some(it)));
        (facts.map_or(0, |facts| facts.impact() as i64) << 32) + self.example.ir.len() as i64
    }
}

impl Example {
    /// The blamed pass, if it is one of the target's rewrites or the middle end's. Instruction selection
    /// does too much to be a cause, and analyses and generic passes mostly just lead to another pass's fault.
    #[doc(hidden)]
    pub fn own_pass(&self) -> Option<&str> {
        static TARGET: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(?i)^(si|gcn|amdgpu|r600|opt)\b"));
        self.narrow_pass().filter(|pass| TARGET.is_match(pass))
    }

    pub(crate) fn narrow_pass(&self) -> Option<&str> {
        static BROAD: LazyLock<Regex> = LazyLock::new(|| pattern("(?i)isel|selection|annotate"));
        self.pass.as_deref().filter(|pass| !BROAD.is_match(pass))
    }

    /// The blamed pass, if it has got an address wrong: it does nothing but rewrite them, or an index must wrap.
    pub(crate) fn address_pass(&self, evidence: &Evidence) -> Option<&str> {
        static REWRITES: LazyLock<Regex> =
            LazyLock::new(|| pattern("(?i)^slsr$|straight line|gep"));
        let needs_wrapping = evidence.needs.contains(&Need::WrappingIndex);
        let is_value = matches!(self.outcome.kind.as_deref(), Some("value" | "stray-access"));
        self.narrow_pass().filter(|pass| {
            is_value && (REWRITES.is_match(pass) || needs_wrapping && self.own_pass().is_none())
        })
    }
}
