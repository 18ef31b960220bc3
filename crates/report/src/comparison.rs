//! A campaign against what was known before it, and whether that makes a good night.

use crate::words::count;
use crate::{Difference, Group, Results};
use ldsmith_check::{Status, Tally, Verdict};
use serde::Serialize;
use std::collections::BTreeMap;

/// Two campaigns draw different cases, so their shares differ by chance. Feedback steers whole
/// batches alike, which the standard error does not allow for: hence the point on top.
const STANDARD_ERRORS: f64 = 3.0;
const CHANCE_POINTS: f64 = 1.0;
/// A campaign may leave this share of its cases unknown or unsupported, and still succeed.
const TOLERATED_PERCENT: u64 = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Comparison {
    /// The ids of the known findings, each with its upstream address if it is accepted.
    pub known: BTreeMap<String, Option<String>>,
    /// Those whose reproducer is proved now.
    pub fixed: Vec<Earlier>,
    /// Those whose reproducer neither fails nor is proved.
    pub unconfirmed: Vec<Earlier>,
    /// How many of the baseline's proved kernels were compiled again.
    pub samples: u64,
    /// Those of them that grew or are no longer proved.
    pub regressions: Vec<Difference>,
    /// How many reproducers and samples no compiler was there for.
    pub not_replayed: u64,
    /// Absent if there is only a file of accepted findings.
    pub baseline_verdicts: Option<Tally>,
    /// By how many percentage points the proved share may fall, beyond chance.
    pub tolerated_drop: f64,
    /// Whether the campaign is one shard, of which the others' work is not expected.
    pub is_part: bool,
}

/// A finding of the baseline, or an accepted one.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Earlier {
    pub id: String,
    pub function: String,
    pub cause: String,
    pub upstream: Option<String>,
    /// What its reproducer gives now, or why that is not known.
    pub now: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    New,
    Known,
}

impl Standing {
    pub fn name(self) -> &'static str {
        ["new", "known"][self as usize]
    }
}

/// The percentage that is proved of the cases that are no findings, and how many those are.
fn proved_share(verdicts: &Tally) -> (f64, f64) {
    let cases = verdicts.sum(|verdict| !verdict.is_finding()).max(1) as f64;
    (100.0 * verdicts.count(Verdict::Proved) as f64 / cases, cases)
}

impl Comparison {
    /// The lists of earlier findings that are not empty, each after its heading and explanation.
    pub fn sections(&self) -> impl Iterator<Item = (&str, &str, &[Earlier])> {
        let both = [
            ("Fixed", "Their reproducers are proved now.", &self.fixed[..]),
            ("Unconfirmed", "Their reproducers neither fail nor are proved.", &self.unconfirmed),
        ];
        both.into_iter().filter(|(.., findings)| !findings.is_empty())
    }

    pub(crate) fn about_samples(&self) -> String {
        let (samples, worse) = (count(self.samples, "kernel"), self.regressions.len());
        let those =
            |wanted: fn(&&Difference) -> bool| self.regressions.iter().filter(wanted).count();
        let lost = those(|one| one.change.after.verdict != Verdict::Proved);
        let longer = those(|one| {
            one.change.after.verdict == Verdict::Proved && one.extra_instructions() > 0
        });
        let others = worse - lost - longer;
        format!(
            "Of {samples} that the baseline proved, {lost} lost the proof, {longer} have more instructions and {others} grew otherwise."
        )
    }

    fn lost_proofs(&self) -> Option<String> {
        let afters = self.regressions.iter().map(|one| one.change.after.verdict);
        // A failure is a finding of its own, and a time-out may be chance.
        let is_lost = |&verdict: &Verdict| {
            !verdict.is_finding() && !matches!(verdict, Verdict::Proved | Verdict::Unknown)
        };
        let lost = afters.filter(is_lost).count();
        (100.0 * lost as f64 > self.tolerated_drop * self.samples as f64).then(|| {
            let samples = count(self.samples, "kernel");
            format!("Of {samples} that the baseline proved, {lost} can no longer be checked.")
        })
    }

    fn fallen_share(&self, verdicts: &Tally) -> Option<String> {
        let baseline = self.baseline_verdicts.as_ref().filter(|_| verdicts.total() > 0)?;
        let ((old, old_cases), (new, new_cases)) = (proved_share(baseline), proved_share(verdicts));
        let pooled = (old * old_cases + new * new_cases) / (old_cases + new_cases);
        let error = (pooled * (100.0 - pooled) * (1.0 / old_cases + 1.0 / new_cases)).sqrt();
        let allowed = self.tolerated_drop + CHANCE_POINTS + STANDARD_ERRORS * error;
        (old - new > allowed).then(|| format!("The proved share fell from {old:.1}% to {new:.1}%."))
    }
}

impl Results {
    /// `None` if there is nothing to compare with.
    pub fn standing(&self, finding: &Group) -> Option<Standing> {
        let is_known = self.comparison.as_ref()?.known.contains_key(&finding.id);
        Some(if is_known { Standing::Known } else { Standing::New })
    }

    pub fn upstream(&self, finding: &Group) -> Option<&str> {
        self.comparison.as_ref()?.known.get(&finding.id)?.as_deref()
    }

    /// The findings that are not known, which without a comparison are all.
    pub fn new_findings(&self) -> impl Iterator<Item = &Group> {
        self.findings.iter().filter(|finding| self.standing(finding) != Some(Standing::Known))
    }

    /// Why the campaign says less than it should, whatever it found.
    pub fn shortfalls(&self) -> Vec<String> {
        let (verdicts, mut all) = (&self.verdicts, Vec::new());
        let is_part = self.comparison.as_ref().is_some_and(|comparison| comparison.is_part);
        if !self.missing_shards.is_empty() && !is_part {
            all.push(format!(
                "Shards that are not in this report: {}.",
                self.missing_shards.join(", ")
            ));
        }
        if verdicts.is_undecided_beyond(TOLERATED_PERCENT) {
            let undecided = verdicts.sum(Verdict::is_undecided);
            let cases = count(verdicts.total(), "case");
            all.push(format!("Over {TOLERATED_PERCENT}% are undecided: {undecided} of {cases}."));
        } else if verdicts.count(Verdict::Proved) + verdicts.sum(Verdict::is_finding) == 0
            && self.comparison.as_ref().is_none_or(|comparison| comparison.fixed.is_empty())
        {
            all.push("Nothing was proved.".into());
        }
        if let Some(comparison) = &self.comparison {
            if comparison.not_replayed > 0 && !is_part {
                all.push(format!(
                    "Not replayed: {}.",
                    count(comparison.not_replayed, "known case")
                ));
            }
            all.extend(comparison.lost_proofs());
            all.extend(comparison.fallen_share(verdicts));
        }
        all
    }

    /// Whether the next campaign may be compared with this one, and no shortfall be forgotten.
    pub fn is_fit_for_baseline(&self) -> bool {
        self.missing_shards.is_empty() && self.shortfalls().is_empty()
    }

    pub fn status(&self) -> Status {
        match self.comparison {
            None => self.verdicts.status(TOLERATED_PERCENT),
            Some(_) if self.new_findings().next().is_some() => Status::Findings,
            Some(_) if self.shortfalls().is_empty() => Status::Success,
            Some(_) => Status::Undecided,
        }
    }

    /// What was found, in a line.
    pub fn headline(&self) -> String {
        let new = self.new_findings().count();
        let Some(Comparison { fixed, unconfirmed, regressions, .. }) = &self.comparison else {
            let verdicts = self.findings.iter().map(|finding| finding.example.outcome.verdict);
            let crashes = verdicts.filter(|verdict| *verdict == Verdict::Crash).count();
            return match new {
                0 => "No miscompile and no crash was found.".into(),
                _ => format!(
                    "{}: {} and {crashes} {}.",
                    count(new as u64, "finding"),
                    count((new - crashes) as u64, "miscompile"),
                    if crashes == 1 { "crash" } else { "crashes" },
                ),
            };
        };
        let mut line = format!(
            "{}, {} known, {} fixed",
            count(new as u64, "new finding"),
            self.findings.len() - new,
            fixed.len()
        );
        if !unconfirmed.is_empty() {
            line += &format!(", {} unconfirmed", unconfirmed.len());
        }
        format!("{line}; {}.", count(regressions.len() as u64, "regression"))
    }
}
