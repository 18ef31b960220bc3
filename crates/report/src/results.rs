//! What a campaign learnt, as plain data.
//!
//! [`Shortening`] is stored in users' campaign folders as JSON. A new field needs
//! a default, and no field may change its name or meaning.

use crate::{Comparison, DifferenceGroup, Example};
use ldsmith_check::{Configuration, Tally, Verdict};
use ldsmith_findings::listing::{self, mnemonic};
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

    /// The copy of the reproducer that moves with the report.
    pub(crate) fn path_in_report(&self) -> String {
        format!("cases/{}.ll", self.id)
    }

    /// The command for that copy, to be run in the report's folder.
    pub(crate) fn command_in_report(&self) -> String {
        self.example.command(&self.path_in_report())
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
