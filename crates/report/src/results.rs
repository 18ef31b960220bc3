//! What a campaign learnt, as plain data.
//!
//! [`Example`] and [`Shortening`] are stored in users' campaign folders as JSON. A new field needs
//! a default, and no field may change its name or meaning.

use crate::listing::{self, mnemonic};
use crate::{Comparison, DifferenceGroup};
use ldsmith_check::{Configuration, Outcome, Tally, Verdict};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results {
    /// Summed over every run and shard.
    pub seconds: f64,
    pub compilers: Vec<String>,
    pub verdicts: Tally,
    pub shares: Vec<Share>,
    /// Miscompiles and crashes.
    pub findings: Vec<Group>,
    /// The cases that were neither proved nor refuted.
    pub undecided: Vec<Group>,
    /// How many cases got shorter code.
    pub shortened: u64,
    /// The greatest savings first, and not necessarily all.
    pub shortenings: Vec<ShorteningGroup>,
    /// The parts of a sharded run that are not here, such as `2/8 of seed 1`.
    pub missing_shards: Vec<String>,
    /// How many cases differ from another configuration's, by [`crate::Meaning::name`].
    pub differing: BTreeMap<String, u64>,
    /// Those that cost the most first, and not necessarily all.
    pub differences: Vec<DifferenceGroup>,
    /// How many features of the backend were reached.
    pub features: u64,
    /// How many of them had been reached after so many seconds.
    pub features_over_time: Vec<(f64, u64)>,
    pub opcodes: Vec<Opcodes>,
    pub savings: Vec<Saving>,
    pub comparison: Option<Comparison>,
}

/// The memory instructions of one generation.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Opcodes {
    pub generation: String,
    pub reached: Vec<String>,
    /// Of the plain loads and stores.
    pub not_reached: Vec<String>,
}

/// What shorter code saves, summed over some cases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Saved {
    pub instructions: i64,
    pub bytes: i64,
}

/// The shortened cases of one family on one generation.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Saving {
    pub family: String,
    pub generation: String,
    pub cases: u64,
    pub saved: Saved,
}

/// The cases of one family on one processor that got one verdict.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Share {
    pub family: String,
    pub processor: String,
    pub generation: String,
    pub verdict: Verdict,
    pub cases: u64,
}

/// Cases that seem to share a cause.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub id: String,
    /// 0 if only a replay of the baseline met it.
    pub cases: u64,
    pub processors: Vec<String>,
    /// How long the campaign had run when it met the first, if that was recorded.
    pub seconds: Option<f64>,
    /// The file that holds the example.
    pub reproducer: String,
    pub example: Example,
}

impl Group {
    /// The shell command that gives the example's verdict again.
    pub fn command(&self) -> String {
        self.example.command(&self.reproducer)
    }
}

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

    /// The shell command that checks this example, once it is saved at `path`.
    pub fn command(&self, path: &str) -> String {
        let path = if path.starts_with('-') { &format!("./{path}") } else { path };
        let quoted = shlex::Quoter::new().allow_nul(true).quote(path);
        let path = quoted.expect("only a NUL byte cannot be quoted");
        format!("ldsmith check {path} {}", self.configuration)
    }
}

/// Shorter code for a kernel, which was proved against the same IR.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shortening {
    pub function: String,
    /// A module that holds the kernel.
    pub ir: String,
    pub configuration: Configuration,
    pub before: Code,
    pub after: Code,
    /// The rewrite that saves most in it, such as `2 × ds_read_b32 → ds_read2_b32`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Code {
    pub listing: String,
    pub instructions: u64,
    pub bytes: u64,
}

impl Shortening {
    /// Its rule, or else the opcodes that became rarer and those that became commoner, such as
    /// `v_mul → v_dot4`. The report shows one shortening of each shape.
    pub fn shape(&self) -> String {
        if let Some(rule) = &self.rule {
            return rule.clone();
        }
        let opcodes = |code: &'_ Code| -> Vec<String> {
            let lines = listing::code_lines(&code.listing);
            let opcodes = lines.filter_map(|(_, line)| mnemonic(line));
            let is_work = |opcode: &&str| ldsmith_check::does_work(opcode);
            opcodes.filter(is_work).map(String::from).collect()
        };
        let (before, after) = (opcodes(&self.before), opcodes(&self.after));
        let surplus = |more: &[String], fewer: &[String]| {
            let count = |list: &[String], opcode| list.iter().filter(|&one| one == opcode).count();
            let extra = more.iter().filter(|&one| count(more, one) > count(fewer, one));
            let extra: BTreeSet<_> = extra.map(String::as_str).collect();
            if extra.is_empty() { "nothing".into() } else { Vec::from_iter(extra).join(", ") }
        };
        format!("{} → {}", surplus(&before, &after), surplus(&after, &before))
    }
}

/// The shortenings of one shape.
#[derive(Clone, Debug, PartialEq)]
pub struct ShorteningGroup {
    pub cases: u64,
    pub saved: Saved,
    pub best: Shortening,
}
