//! What was known before a campaign: an earlier campaign, and the findings that a team accepts.
//!
//! Ids change with the grouping, so each reproducer is [replayed](Replayer) and grouped afresh.

mod accepted;
mod compare;
mod replay;
mod sample;

pub(crate) use compare::Found;
pub(crate) use replay::Replay;
pub use replay::Replayer;
pub(crate) use sample::{Sample, Sampler};

use crate::folder::store_in;
use crate::steering::Seed;
use accepted::Accepted;
use anyhow::{Context, Result};
use ldsmith_check::{Configuration, Side, Source, Tally};
use ldsmith_findings::Finding;
use std::collections::BTreeMap;
use std::path::Path;
use xxhash_rust::xxh3::xxh3_64;

#[derive(Default)]
pub struct Baseline {
    entries: Vec<Entry>,
    /// Upstream addresses, by the ids that are accepted.
    accepted: BTreeMap<String, String>,
    verdicts: Option<Tally>,
    pub(crate) seeds: Vec<(u64, Seed)>,
    /// By how many percentage points the proved share may fall.
    pub tolerated_drop: f64,
}

/// Something to compile again.
struct Entry {
    ir: String,
    configuration: Configuration,
    /// Absent for all of the module's.
    function: Option<String>,
    role: Role,
}

enum Role {
    Finding {
        id: String,
        finding: Box<Finding>,
    },
    Accepted(Accepted),
    /// A function of the corpus that failed, as it was before its reduction.
    Failed {
        id: String,
    },
    Proved(Box<Side>),
}

impl Entry {
    /// The same for every compiler.
    fn key(&self) -> u64 {
        let flags = Configuration { llc: None, ..self.configuration.clone() };
        xxh3_64(format!("{flags}\n{:?}\n{}", self.function, self.ir).as_bytes())
    }
}

impl Baseline {
    /// Changes neither the campaign nor the file.
    pub fn read(campaign: Option<&Path>, accepted: Option<&Path>) -> Result<Baseline> {
        let mut baseline = Baseline::default();
        if let Some(path) = campaign {
            let failed = || format!("cannot use {} as the baseline", path.display());
            baseline.add_campaign(path).with_context(failed)?;
        }
        if let Some(path) = accepted {
            baseline
                .add_accepted(path)
                .with_context(|| format!("cannot use {}", path.display()))?;
        }
        Ok(baseline)
    }

    fn add_campaign(&mut self, path: &Path) -> Result<()> {
        let store = store_in(path)?;
        store.fill_in_later_tables()?;
        let mut findings = BTreeMap::from_iter(store.examples()?);
        findings.retain(|_, finding| finding.example.outcome.verdict.is_finding());
        // What it only replayed is known still, though it did not meet it.
        for (id, finding) in store.replays()?.into_values().filter_map(|(_, replay)| replay.open) {
            findings.entry(id).or_insert(finding);
        }
        self.entries.extend(findings.into_iter().map(|(id, finding)| Entry {
            ir: finding.example.ir.clone(),
            configuration: finding.example.configuration.clone(),
            function: None,
            role: Role::Finding { id, finding: Box::new(finding) },
        }));
        let sampler = Sampler::default();
        for Sample { function, ir, side, group, .. } in
            store.samples()?.into_iter().filter(|sample| sampler.keeps(sample))
        {
            let configuration = side.configuration.clone();
            let role = group.map_or_else(|| Role::Proved(Box::new(side)), |id| Role::Failed { id });
            self.entries.push(Entry { ir, configuration, function: Some(function), role });
        }
        (self.verdicts, self.seeds) = (Some(store.results()?.verdicts), store.seeds_to_pass_on()?);
        Ok(())
    }

    fn add_accepted(&mut self, path: &Path) -> Result<()> {
        for finding in accepted::read(path)? {
            self.accepted.extend(finding.id.clone().map(|id| (id, finding.upstream.clone())));
            let Some(path) = &finding.reproducer else { continue };
            let failed = || format!("cannot read {}", path.display());
            let (ir, configuration) = accepted::read_reproducer(path).with_context(failed)?;
            Source::read(ir.as_bytes()).with_context(failed)?;
            let role = Role::Accepted(finding);
            self.entries.push(Entry { ir, configuration, function: None, role });
        }
        Ok(())
    }
}
