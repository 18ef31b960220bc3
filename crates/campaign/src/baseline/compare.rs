//! Sorts a campaign's findings into new, known and fixed.

use super::{Baseline, Entry, Replay, Role};
use crate::cause::join_alike;
use ldsmith_check::{Change, Verdict};
use ldsmith_report::{Comparison, Difference, Earlier, Example, Group, Meaning};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Adds a finding that only a replay gave, and says where the finding with its id is.
pub fn add_unless_met(findings: &mut Vec<Group>, id: String, example: Example) -> usize {
    findings.iter().position(|finding| finding.id == id).unwrap_or_else(|| {
        let (cases, processors, seconds, reproducer) = Default::default();
        findings.push(Group { id, cases, processors, seconds, reproducer, example });
        findings.len() - 1
    })
}

impl Entry {
    /// `None` unless it was a finding.
    fn earlier(
        &self,
        replay: Option<&Replay>,
        accepted: &BTreeMap<String, String>,
    ) -> Option<Earlier> {
        let (id, cause, upstream) = match &self.role {
            Role::Finding { id, example } => (id.clone(), example.cause.clone(), accepted.get(id)),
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
    /// Adds to `findings` what the replays show to fail, and joins those that are alike.
    pub(crate) fn compare(
        &self,
        findings: &mut Vec<Group>,
        replays: &BTreeMap<u64, (u64, Replay)>,
        is_part: bool,
    ) -> Comparison {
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
                sort_earlier(entry, earlier, replay, findings, &mut comparison);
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
        join_alike(findings);
        // The baseline proved these, so they are new, whichever known finding they resemble.
        broken.sort_by_key(|(_, example)| Reverse(example.ir.len()));
        for (id, example) in broken {
            if comparison.known.get(&id).is_none_or(Option::is_none) {
                comparison.known.remove(&id);
                let position = add_unless_met(findings, id, example.clone());
                findings[position].example = example;
            }
        }
        comparison.regressions.sort_by_key(|one| {
            (one.change.after.verdict == Verdict::Proved, Reverse(one.extra_instructions()))
        });
        comparison
    }
}

fn sort_earlier(
    entry: &Entry,
    earlier: Earlier,
    replay: Option<&Replay>,
    findings: &mut Vec<Group>,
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
    // A crash where there was a wrong value is news.
    let is_as_before = |now: &Example| match &entry.role {
        Role::Finding { example, .. } => example.symptom() == now.symptom(),
        _ => true,
    };
    for id in
        open.iter().filter(|(_, now)| is_as_before(now)).map(|(id, _)| id).chain([&earlier.id])
    {
        let upstream = comparison.known.entry(id.clone()).or_default();
        *upstream = upstream.take().or(earlier.upstream.clone());
    }
    match open {
        Some((id, example)) => _ = add_unless_met(findings, id, example),
        // Its finding stands for it.
        None if is_unreduced => {}
        None if replay.is_none() && comparison.is_part => {}
        None => comparison.unconfirmed.push(earlier),
    }
}
