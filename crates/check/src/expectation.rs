//! A result that a script asks for.

use crate::{Outcome, Verdict};
use ldsmith_prove::Kind;
use std::str::FromStr;

/// A verdict, and perhaps its kind: `miscompile:value`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Expectation {
    pub verdict: Verdict,
    pub kind: Option<&'static str>,
}

impl Expectation {
    pub fn matches(self, outcome: &Outcome) -> bool {
        outcome.verdict == self.verdict
            && self.kind.is_none_or(|kind| outcome.kind.as_deref() == Some(kind))
    }

    /// `proved` is asked of all results, and any other verdict of at least one.
    pub fn is_met(self, matching: u64, all: u64) -> bool {
        matching > 0 && (self.verdict != Verdict::Proved || matching == all)
    }
}

impl FromStr for Expectation {
    type Err = String;

    fn from_str(text: &str) -> Result<Expectation, String> {
        let (name, kind) =
            text.split_once(':').map_or((text, None), |(name, kind)| (name, Some(kind)));
        let verdict = Verdict::ALL.into_iter().find(|verdict| verdict.name() == name);
        let verdict = verdict.ok_or_else(|| {
            format!("the verdicts are {}", Verdict::ALL.map(Verdict::name).join(", "))
        })?;
        let kinds: &[&'static str] = match verdict {
            Verdict::Miscompile => &Kind::ALL.map(Kind::name),
            Verdict::Crash => &["hang"],
            _ => &[],
        };
        match kind.map(|kind| kinds.iter().find(|&&known| known == kind)) {
            Some(None) if kinds.is_empty() => Err(format!("{verdict} has no kinds")),
            Some(None) => Err(format!("the kinds of {verdict} are {}", kinds.join(", "))),
            kind => Ok(Expectation { verdict, kind: kind.flatten().copied() }),
        }
    }
}
