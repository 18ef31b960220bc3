//! Sorts a campaign's findings into new, known and fixed.

use super::{Baseline, Entry, Replay, Role};
use crate::store::Store;
use anyhow::Result;
use ldsmith_check::{Change, Verdict};
use ldsmith_findings::{Evidence, Finding, first_id};
use ldsmith_report::{Comparison, Difference, Earlier, Group, Meaning};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A campaign's findings.
pub struct Found<'a> {
    pub groups: &'a mut Vec<Group>,
    /// By id.
    pub evidence: &'a mut BTreeMap<String, Evidence>,
}

impl Found<'_> {
    fn has(&self, id: &str) -> bool {
        self.groups.iter().any(|group| group.id == id)
    }

    /// The id of a replayed finding here. A campaign that the first release ran has that release's.
    fn id_of(&self, id: String, finding: &Finding) -> String {
        let first = first_id(&finding.example);
        if self.has(&first) && !self.evidence.contains_key(&first) { first } else { id }
    }

    /// Shows the group with this id by a replayed example.
    fn set(&mut self, id: String, Finding { example, evidence }: Finding) {
        self.evidence.remove(&id);
        self.evidence.extend(evidence.map(|evidence| (id.clone(), evidence)));
        if let Some(group) = self.groups.iter_mut().find(|group| group.id == id) {
            group.example = example;
        } else {
            let (cases, processors, seconds, reproducer) = Default::default();
            self.groups.push(Group { id, cases, processors, seconds, reproducer, example });
        }
    }
}

impl Entry {
    /// `None` unless it was a finding.
    fn earlier(
        &self,
        replay: Option<&Replay>,
        accepted: &BTreeMap<String, String>,
    ) -> Option<Earlier> {
        let (id, cause, upstream) = match &self.role {
            Role::Finding { id, finding } => {
                (id.clone(), finding.example.cause.clone(), accepted.get(id))
            }
            Role::Accepted(finding) => {
                let stem = finding.reproducer.as_ref()?.file_stem()?.to_string_lossy();
                let id = finding.id.clone().unwrap_or_else(|| stem.into());
                (id, finding.note.clone(), Some(&finding.upstream))
            }
            Role::Failed { id } => (id.clone(), "a function of the corpus".into(), None),
            Role::Proved(_) => return None,
        };
        let now = match replay {
            None => "not replayed".into(),
            Some(Replay { side, reason: None, .. }) => side.verdict.to_string(),
            Some(Replay { side, reason: Some(reason), .. }) => {
                format!("{}: {reason}", side.verdict)
            }
        };
        let function = replay.map(|replay| replay.function.clone()).unwrap_or_default();
        Some(Earlier { id, function, cause, upstream: upstream.cloned(), now })
    }
}

impl Baseline {
    /// Adds to what was found what the replays show to fail.
    pub(crate) fn compare(
        &self,
        mut found: Found<'_>,
        store: &Store,
        is_part: bool,
    ) -> Result<Comparison> {
        let replays = store.replays()?;
        let accepted =
            self.accepted.iter().map(|(id, address)| (id.clone(), Some(address.clone())));
        let mut comparison = Comparison {
            known: accepted.collect(),
            baseline_verdicts: self.verdicts.clone(),
            tolerated_drop: self.tolerated_drop,
            is_part,
            ..Comparison::default()
        };
        let mut broken = Vec::new();
        for entry in &self.entries {
            let replay = replays.get(&entry.key()).map(|(_, replay)| replay);
            comparison.not_replayed += u64::from(replay.is_none());
            if let Some(earlier) = entry.earlier(replay, &self.accepted) {
                sort_earlier(entry, earlier, replay, &mut found, &mut comparison);
            } else if let (Role::Proved(before), Some(replay)) = (&entry.role, replay) {
                comparison.samples += 1;
                broken.extend(replay.open.clone());
                let change = Change { before: (**before).clone(), after: replay.side.clone() };
                if change.is_regression() {
                    let (function, ir) = (replay.function.clone(), entry.ir.clone());
                    let meaning = Meaning::Regression;
                    comparison.regressions.push(Difference { meaning, function, ir, change });
                }
            }
        }
        let replayed = replays.values().flat_map(|(_, replay)| &replay.open);
        let replayed = replayed.map(|(id, finding)| (id.clone(), first_id(&finding.example)));
        for (id, first_id) in store.first_ids()?.into_iter().chain(replayed) {
            if let Some(upstream) = self.accepted.get(&first_id) {
                comparison.known.insert(id, Some(upstream.clone()));
            }
        }
        // The baseline proved these, so they are new, whichever known finding they resemble.
        broken.sort_by_key(|(_, finding)| Reverse(finding.rank()));
        for (id, finding) in broken {
            if comparison.known.get(&id).is_none_or(Option::is_none) {
                comparison.known.remove(&id);
                found.set(id, finding);
            }
        }
        comparison.regressions.sort_by_key(|one| {
            (one.change.after.verdict == Verdict::Proved, Reverse(one.extra_instructions()))
        });
        Ok(comparison)
    }
}

fn sort_earlier(
    entry: &Entry,
    earlier: Earlier,
    replay: Option<&Replay>,
    found: &mut Found<'_>,
    comparison: &mut Comparison,
) {
    let (verdict, is_unreduced) =
        (replay.map(|one| one.side.verdict), matches!(entry.role, Role::Failed { .. }));
    if verdict == Some(Verdict::Proved) {
        let is_same =
            |other: &Earlier| (&other.id, &other.function) == (&earlier.id, &earlier.function);
        if !comparison.fixed.iter().any(is_same) {
            comparison.fixed.push(earlier);
        }
        return;
    }
    let is_failing = verdict.is_some_and(Verdict::is_finding);
    let open = replay.and_then(|replay| replay.open.clone()).filter(|_| is_failing);
    let open = open.map(|(id, finding)| (found.id_of(id, &finding), finding));
    // A crash where there was a wrong value is news.
    let is_as_before = |now: &Finding| match &entry.role {
        Role::Finding { finding, .. } => finding.example.symptom() == now.example.symptom(),
        _ => true,
    };
    for id in
        open.iter().filter(|(_, now)| is_as_before(now)).map(|(id, _)| id).chain([&earlier.id])
    {
        let upstream = comparison.known.entry(id.clone()).or_default();
        *upstream = upstream.take().or(earlier.upstream.clone());
    }
    match open {
        Some((id, _)) if found.has(&id) => {}
        Some((id, finding)) => found.set(id, finding),
        // Its finding stands for it.
        None if is_unreduced => {}
        None if replay.is_none() && comparison.is_part => {}
        None => comparison.unconfirmed.push(earlier),
    }
}
