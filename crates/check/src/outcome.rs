//! Verdicts, and the exit status that follows from them.

use ldsmith_llvm::{Failure, FailureKind};
use ldsmith_prove::{Counterexample, Proof};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Proved,
    Miscompile,
    Crash,
    Rejected,
    Vacuous,
    Unknown,
    Unsupported,
}

impl Verdict {
    pub const ALL: [Verdict; 7] = {
        use Verdict::*;
        [Proved, Miscompile, Crash, Rejected, Vacuous, Unknown, Unsupported]
    };

    pub fn name(self) -> &'static str {
        match self {
            Verdict::Proved => "proved",
            Verdict::Miscompile => "miscompile",
            Verdict::Crash => "crash",
            Verdict::Rejected => "rejected",
            Verdict::Vacuous => "vacuous",
            Verdict::Unknown => "unknown",
            Verdict::Unsupported => "unsupported",
        }
    }

    /// Whether the compiler is at fault.
    pub fn is_finding(self) -> bool {
        matches!(self, Verdict::Miscompile | Verdict::Crash)
    }

    pub fn is_undecided(self) -> bool {
        matches!(self, Verdict::Unknown | Verdict::Unsupported)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A verdict with its details. It serializes to the keys of `check --json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub verdict: Verdict,
    /// A miscompile's kind, or `hang`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub counterexample: Option<Box<Counterexample>>,
}

impl Outcome {
    pub fn new(verdict: Verdict, reason: impl Into<String>) -> Outcome {
        Outcome { verdict, kind: None, reason: Some(reason.into()), counterexample: None }
    }
}

impl From<Proof> for Outcome {
    fn from(proof: Proof) -> Outcome {
        match proof {
            Proof::Proved { note } => Outcome { reason: note, ..Outcome::new(Verdict::Proved, "") },
            Proof::Miscompile { kind, reason, counterexample } => Outcome {
                kind: Some(kind.name().into()),
                counterexample: Some(counterexample),
                ..Outcome::new(Verdict::Miscompile, reason)
            },
            Proof::Vacuous { reason } => Outcome::new(Verdict::Vacuous, reason),
            Proof::Unknown { reason } => Outcome::new(Verdict::Unknown, reason),
            Proof::Unsupported { reason } => Outcome::new(Verdict::Unsupported, reason),
        }
    }
}

impl From<Failure> for Outcome {
    fn from(Failure { kind, message }: Failure) -> Outcome {
        match kind {
            FailureKind::Crash => Outcome::new(Verdict::Crash, message),
            FailureKind::Hang => {
                Outcome { kind: Some("hang".into()), ..Outcome::new(Verdict::Crash, message) }
            }
            FailureKind::Rejected => Outcome::new(Verdict::Rejected, message),
            FailureKind::VersionSkew => {
                Outcome::new(Verdict::Unsupported, format!("version skew: {message}"))
            }
        }
    }
}

/// The exit status of a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Success = 0,
    /// There is a miscompile or a crash.
    Findings = 1,
    /// Bad usage or an unreadable file.
    Trouble = 2,
    /// Nothing was proved, or too much was left undecided.
    Undecided = 3,
}

/// How often each verdict was given. It serializes to a map with all seven.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally(BTreeMap<Verdict, u64>);

impl Default for Tally {
    fn default() -> Tally {
        Tally(Verdict::ALL.map(|verdict| (verdict, 0)).into())
    }
}

impl Tally {
    pub fn add(&mut self, verdict: Verdict, count: u64) {
        *self.0.entry(verdict).or_default() += count;
    }

    pub fn count(&self, verdict: Verdict) -> u64 {
        self.0.get(&verdict).copied().unwrap_or(0)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Verdict, u64)> {
        self.0.iter().map(|(&verdict, &count)| (verdict, count))
    }

    pub fn total(&self) -> u64 {
        self.0.values().sum()
    }

    pub fn sum(&self, wanted: fn(Verdict) -> bool) -> u64 {
        self.iter().filter(|&(verdict, _)| wanted(verdict)).map(|(_, count)| count).sum()
    }

    pub fn is_undecided_beyond(&self, percent: u64) -> bool {
        100 * self.sum(Verdict::is_undecided) > percent * self.total()
    }

    /// `tolerated_percent` of the cases may be undecided: 0 for `check`, 5 for `fuzz`.
    pub fn status(&self, tolerated_percent: u64) -> Status {
        if self.sum(Verdict::is_finding) > 0 {
            Status::Findings
        } else if self.count(Verdict::Proved) == 0 || self.is_undecided_beyond(tolerated_percent) {
            Status::Undecided
        } else {
            Status::Success
        }
    }
}

/// Such as `12 proved, 1 crash`.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let given = self.iter().filter(|&(_, count)| count > 0);
        let parts: Vec<_> = given.map(|(verdict, count)| format!("{count} {verdict}")).collect();
        f.write_str(&if parts.is_empty() { "nothing checked".into() } else { parts.join(", ") })
    }
}

#[cfg(test)]
mod tests {
    use super::Verdict::*;
    use super::*;

    fn status(counts: &[(Verdict, u64)], tolerated_percent: u64) -> Status {
        let mut tally = Tally::default();
        counts.iter().for_each(|&(verdict, count)| tally.add(verdict, count));
        tally.status(tolerated_percent)
    }

    #[test]
    fn findings_come_before_everything_else() {
        assert_eq!(status(&[(Crash, 1), (Unknown, 9)], 0), Status::Findings);
        assert_eq!(status(&[(Miscompile, 1), (Proved, 9)], 5), Status::Findings);
    }

    #[test]
    fn success_needs_a_proof_and_few_undecided_cases() {
        assert_eq!(status(&[], 0), Status::Undecided);
        assert_eq!(status(&[(Vacuous, 1), (Rejected, 1)], 0), Status::Undecided);
        assert_eq!(status(&[(Proved, 1), (Vacuous, 1), (Rejected, 1)], 0), Status::Success);
        assert_eq!(status(&[(Proved, 999), (Unsupported, 1)], 0), Status::Undecided);
        assert_eq!(status(&[(Proved, 95), (Unknown, 5)], 5), Status::Success);
        assert_eq!(status(&[(Proved, 94), (Unknown, 3), (Unsupported, 3)], 5), Status::Undecided);
    }
}
