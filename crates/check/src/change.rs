//! How one function fares under two configurations, such as an old compiler and a new one.

use crate::{Checked, Configuration, Judged, Printed, Source, Verdict};

use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Side {
    pub configuration: Configuration,
    pub compiler: String,
    pub verdict: Verdict,
    /// Absent if the compiler gave no code.
    pub code: Option<Printed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub before: Side,
    pub after: Side,
}

/// A measure of the code that went up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Growth {
    pub measure: &'static str,
    pub before: u64,
    pub after: u64,
}

impl Side {
    pub fn of(source: &Source, judged: &Judged, compiler: &str) -> Side {
        let Checked { function, configuration, outcome, .. } = &judged.checked;
        let function = &source.module().functions[*function];
        let code = judged.code().map(|code| {
            Printed::of(code.listing(), &function.symbol, code.scratch_bytes(function))
        });
        Side {
            configuration: configuration.clone(),
            compiler: compiler.into(),
            verdict: outcome.verdict,
            code,
        }
    }
}

impl Change {
    /// The same code can get two verdicts only from the solver's time limit, which is no change.
    pub fn changes_verdict(&self) -> bool {
        let Change { before, after } = self;
        let is_chance = before.code == after.code
            && [before, after].iter().any(|side| side.verdict == Verdict::Unknown);
        before.verdict != after.verdict && !is_chance
    }

    pub fn growth(&self) -> Vec<Growth> {
        let (Some(before), Some(after)) = (&self.before.code, &self.after.code) else {
            return Vec::new();
        };
        let pairs = before.cost.measures().into_iter().zip(after.cost.measures());
        let all = pairs.map(|((measure, before), (_, after))| Growth { measure, before, after });
        all.filter(|growth| growth.after > growth.before).collect()
    }

    /// A new failure or a lost proof.
    #[doc(hidden)]
    pub fn worsens_verdict(&self) -> bool {
        let (before, after) = (self.before.verdict, self.after.verdict);
        !before.is_finding()
            && self.changes_verdict()
            && (before == Verdict::Proved || after.is_finding())
    }

    /// A new failure, a lost proof, or growth of code that was not wrong before and has not gained a proof.
    pub fn is_regression(&self) -> bool {
        let (before, after) = (self.before.verdict, self.after.verdict);
        let gains_proof = before == Verdict::Unsupported && after == Verdict::Proved;
        self.worsens_verdict() || !before.is_finding() && !gains_proof && !self.growth().is_empty()
    }

    pub fn is_notable(&self) -> bool {
        self.changes_verdict() || !self.growth().is_empty()
    }

    /// A unified diff of the assembly.
    pub fn diff(&self) -> String {
        let [before, after] = [&self.before, &self.after]
            .map(|side| side.code.as_ref().map_or("", |code| &code.text));
        similar::TextDiff::from_lines(before, after).unified_diff().to_string()
    }
}

/// Such as `proved → miscompile; instructions 9 → 10`.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdicts = self
            .changes_verdict()
            .then(|| format!("{} → {}", self.before.verdict, self.after.verdict));
        let growth = self
            .growth()
            .into_iter()
            .map(|Growth { measure, before, after }| format!("{measure} {before} → {after}"));
        f.write_str(&verdicts.into_iter().chain(growth).collect::<Vec<_>>().join("; "))
    }
}
