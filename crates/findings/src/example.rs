//! One case that was not proved.
//!
//! It is stored in users' campaign folders as JSON, and its fields are a released interface. What
//! else is learnt of a case goes into [`crate::Evidence`].

use ldsmith_check::{Configuration, Outcome, Verdict};
use serde::{Deserialize, Serialize};

/// One function under one configuration, and what checking it gave.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Example {
    /// A module that holds the function.
    pub ir: String,
    pub configuration: Configuration,
    pub compiler: String,
    pub outcome: Outcome,
    /// What its group has in common, in a line.
    pub cause: String,
    /// The function's code; empty if there is none.
    pub assembly: String,
    /// The line of `assembly` that holds the counterexample's instruction, from 0.
    pub wrong_line: Option<usize>,
    /// The optional pass from which on the code is wrong.
    #[serde(default)]
    pub pass: Option<String>,
    /// The function under other configurations, each of which differs in one thing.
    #[serde(default)]
    pub trials: Vec<Trial>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub configuration: Configuration,
    pub verdict: Verdict,
    pub kind: Option<String>,
}

impl Trial {
    /// What it changes of `usual`.
    pub fn label(&self, usual: &Configuration) -> String {
        match &self.configuration {
            own if own.cpu != usual.cpu => own.cpu.clone(),
            own if own.level != usual.level => format!("-O{}", own.level),
            Configuration { llc: Some(llc), .. } if Some(llc) != usual.llc.as_ref() => {
                llc.display().to_string()
            }
            Configuration { llc: None, .. } if usual.llc.is_some() => "the linked LLVM".into(),
            own => (if own.global_isel { "GlobalISel" } else { "SelectionDAG" }).into(),
        }
    }
}

impl Example {
    /// Such as `miscompile (value)`.
    pub fn symptom(&self) -> String {
        let kind = self.outcome.kind.as_ref().map(|kind| format!(" ({kind})"));
        format!("{}{}", self.outcome.verdict, kind.unwrap_or_default())
    }

    pub fn reason(&self) -> &str {
        self.outcome.reason.as_deref().unwrap_or_default()
    }

    /// The number that the first line of `assembly` has in the compiler's output for `ir`.
    #[doc(hidden)]
    pub fn first_line(&self) -> usize {
        let culprit = self.outcome.counterexample.as_ref().and_then(|it| it.instruction.as_ref());
        let before = culprit.zip(self.wrong_line).and_then(|(it, own)| it.line.checked_sub(own));
        before.unwrap_or(1)
    }

    /// Its own configuration, and those of the trials that fail as it does.
    #[doc(hidden)]
    pub fn failing(&self) -> impl Iterator<Item = &Configuration> {
        [&self.configuration].into_iter().chain(self.also_failing().map(|it| &it.configuration))
    }

    /// Whether it is refuted by a result, and not by a rule.
    pub(crate) fn has_wrong_bytes(&self) -> bool {
        self.outcome.counterexample.as_ref().is_some_and(|it| !it.differences.is_empty())
    }

    /// Whether the linked LLVM is right where another compiler is wrong.
    pub(crate) fn is_llc_alone(&self) -> bool {
        let linked = Configuration { llc: None, ..self.configuration.clone() };
        self.proved_trials().any(|trial| trial.configuration == linked)
    }

    /// The trials that fail as the example does.
    pub fn also_failing(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(|trial| {
            (trial.verdict, &trial.kind) == (self.outcome.verdict, &self.outcome.kind)
        })
    }

    pub fn proved_trials(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(|trial| trial.verdict == Verdict::Proved)
    }

    /// Where else it fails and where it does not, in a line; empty if that was not tried.
    pub fn extent(&self) -> String {
        let list = |heading: &str, trials: Vec<&Trial>| {
            let labels: Vec<_> =
                trials.iter().map(|trial| trial.label(&self.configuration)).collect();
            (!labels.is_empty()).then(|| format!("{heading} {}", labels.join(", ")))
        };
        let lists = [
            list("also fails with", self.also_failing().collect()),
            list("proved with", self.proved_trials().collect()),
        ];
        lists.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }

    /// The IR under a header that says what fails, and how to see it again once it is saved at `path`.
    #[doc(hidden)]
    pub fn reproducer(&self, path: &str) -> String {
        let what = format!("{} in {}: {}", self.symptom(), self.compiler, self.reason());
        let pass = self.pass.iter().map(|pass| format!("wrong from the pass '{pass}' on"));
        let header = Vec::from_iter(
            [what, self.command(path)].into_iter().chain(pass).chain([self.extent()]),
        );
        let lines = header.iter().flat_map(|it| it.split(['\n', '\r'])).filter(|it| !it.is_empty());
        format!(
            "{}\n{}\n",
            String::from_iter(lines.map(|line| format!("; {line}\n"))),
            self.ir.trim()
        )
    }

    /// The shell command that checks this example, once it is saved at `path`.
    pub fn command(&self, path: &str) -> String {
        let path = if path.starts_with('-') { &format!("./{path}") } else { path };
        let quoted = shlex::Quoter::new().allow_nul(true).quote(path);
        let path = quoted.expect("only a NUL byte cannot be quoted");
        format!("ldsmith check {path} {}", self.configuration)
    }
}

#[cfg(test)]
impl Example {
    pub(crate) fn of_wrong_value(ir: &str, assembly: &str) -> Example {
        Example {
            ir: ir.into(),
            configuration: Configuration::new("gfx942"),
            compiler: String::new(),
            outcome: Outcome {
                kind: Some("value".into()),
                ..Outcome::new(Verdict::Miscompile, "")
            },
            cause: String::new(),
            assembly: assembly.into(),
            wrong_line: None,
            pass: None,
            trials: Vec::new(),
        }
    }
}
