//! Finds the group of each case that was not proved, and reduces as few as it can afford.

use crate::failure::{Failure, example, hasty, is_hang, module_of};
use crate::lock::lock;
use anyhow::Result;
use ldsmith_check::{Choices, Configuration, Judged, Options, Outcome, Source, Verdict};
use ldsmith_findings::{Cause, Example, Finding, Ingredients, Need, first_id, title};
use ldsmith_target::instruction_set;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};
use xxhash_rust::xxh3::xxh3_64;

/// In a timed run, failures that resemble a known finding get at most one part in this many.
const REDUCTION_SHARE: u32 = 20;
const LONGEST_REDUCTION: Duration = Duration::from_secs(10);
/// How many findings that a case resembles are put to the test.
const MOST_SUSPECTS: usize = 2;

pub struct Triage<'a> {
    known: Mutex<BTreeMap<String, Known>>,
    /// When a timed run began, and its threads. Without it every failure is reduced, so that the
    /// findings depend on the cases alone.
    budget: Option<(Instant, u32)>,
    reducing_micros: AtomicU64,
    choices: &'a Choices,
}

struct Known {
    is_finding: bool,
    cause: Option<Cause>,
    /// That of its best example.
    rank: i64,
    /// The generations on which that example is only proved.
    spared: Vec<&'static str>,
}

#[derive(Clone, Debug)]
pub struct Sorted {
    pub verdict: Verdict,
    pub group: String,
    /// Absent if the group has a better one already.
    pub finding: Option<Finding>,
    /// The case itself, if it is in its group by a guess.
    pub lookalike: Option<Lookalike>,
    /// The id that the first release would have given it.
    pub first_id: Option<String>,
}

/// A failing case that is kept beside its finding, in case it is another fault after all.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lookalike {
    /// Reduced cases that are made of the same have the same key.
    pub key: u64,
    pub ir: String,
    pub configuration: Configuration,
}

impl Lookalike {
    fn of(example: &Example, essence: impl std::fmt::Debug) -> Option<Lookalike> {
        let (ir, configuration) = (example.ir.clone(), example.configuration.clone());
        Some(Lookalike { key: xxh3_64(format!("{essence:?}").as_bytes()), ir, configuration })
    }
}

impl Sorted {
    fn hit(verdict: Verdict, group: String) -> Sorted {
        Sorted { verdict, group, finding: None, lookalike: None, first_id: None }
    }

    fn undecided(mut example: Example) -> Sorted {
        example.cause = title(&example, None);
        let hit = Sorted::hit(example.outcome.verdict, first_id(&example));
        Sorted { finding: Some(Finding { example, evidence: None }), ..hit }
    }
}

impl<'a> Triage<'a> {
    /// `groups` are those of earlier runs. A new finding is tried on each compiler in `choices`.
    pub fn new(
        groups: Vec<(String, Finding)>,
        budget: Option<(Instant, u32)>,
        choices: &'a Choices,
    ) -> Self {
        let triage =
            Triage { known: Mutex::default(), budget, reducing_micros: AtomicU64::new(0), choices };
        groups.iter().for_each(|(id, finding)| triage.remember(id, finding));
        triage
    }

    pub fn findings(&self) -> usize {
        lock(&self.known).values().filter(|known| known.is_finding).count()
    }

    pub fn knows(&self, group: &str) -> bool {
        lock(&self.known).contains_key(group)
    }

    pub fn sort(
        &self,
        source: &Source,
        judged: &Judged,
        options: &Options,
        should_stop: impl Fn() -> bool,
    ) -> Result<Sorted> {
        let _timed = ldsmith_check::timing::phase("triage");
        let (checked, started) = (&judged.checked, Instant::now());
        let found = example(source, judged, module_of(source, checked.function))?;
        let verdict = found.outcome.verdict;
        if !verdict.is_finding() {
            return Ok(Sorted::undecided(found));
        }
        if let Some(id) =
            Cause::before_reduction(&found).map(|it| it.id()).filter(|id| self.knows(id))
        {
            return Ok(Sorted { first_id: Some(first_id(&found)), ..Sorted::hit(verdict, id) });
        }
        let unrepeated = |how: &str| {
            let outcome = Outcome::new(Verdict::Unknown, format!("{verdict} {how}"));
            Ok(Sorted::undecided(Example { outcome, ..found.clone() }))
        };
        let (patient, options) =
            (options, &if is_hang(&found) { hasty(options) } else { options.clone() });
        let alone = Failure::alone(source, checked.function, &checked.configuration, options)?;
        let Some(mut failure) = alone else {
            return unrepeated("only when compiled together with other functions");
        };
        let resembling = |group| {
            let lookalike = Lookalike::of(&found, (&found.ir, &found.configuration));
            Ok(Sorted { lookalike, ..Sorted::hit(verdict, group) })
        };
        if self.is_over_budget()
            && let Some(group) = self.resembled(&failure, options)?
        {
            return resembling(group);
        }
        let is_late =
            || should_stop() || self.budget.is_some() && started.elapsed() > LONGEST_REDUCTION;
        if !failure.reduce(options, is_late)?
            && let Some(group) = self.resembled(&failure, options)?
        {
            return resembling(group);
        }

        let as_met = failure.example.clone();
        let id = failure.find_cause(&self.suspects(&as_met), options)?.id();
        let first_id = Some(first_id(&Example { pass: failure.example.pass.clone(), ..as_met }));
        let lookalike =
            Lookalike::of(&failure.example, (&id, Ingredients::of(&failure.example.ir)));
        let best = lock(&self.known).get(&id).map(|known| known.rank);
        // Trials can only make its rank worse.
        let may_be_best = best.is_none_or(|rank| failure.finding().rank() <= rank);
        if may_be_best {
            failure.try_elsewhere(self.choices, options, should_stop)?;
            if is_hang(&found) {
                if !failure.confirm(patient)? {
                    return unrepeated(
                        "that only seems a hang: once reduced, it is merely slow to compile",
                    );
                }
                failure.example.outcome = found.outcome.clone();
            }
        }
        // Only what a known finding takes counts against the budget.
        if best.is_some() {
            self.reducing_micros.fetch_add(started.elapsed().as_micros() as u64, Relaxed);
        }
        let finding = may_be_best.then(|| failure.finding());
        Ok(Sorted { verdict, group: id, finding, lookalike, first_id })
    }

    /// To be called once the group's example is stored, so that no case names a group without one.
    pub fn remember(&self, group: &str, finding: &Finding) {
        let (mut known, example, rank) = (lock(&self.known), &finding.example, finding.rank());
        if known.get(group).is_none_or(|known| rank < known.rank) {
            let failing = Vec::from_iter(example.failing().map(|it| instruction_set(&it.cpu)));
            let proved = example.proved_trials().map(|it| instruction_set(&it.configuration.cpu));
            let spared = proved.filter(|generation| !failing.contains(generation)).collect();
            let is_finding = example.outcome.verdict.is_finding();
            known.insert(group.into(), Known { is_finding, cause: finding.cause(), rank, spared });
        }
    }

    fn is_over_budget(&self) -> bool {
        self.budget.is_some_and(|(start, threads)| {
            let allowed = start.elapsed() * threads / REDUCTION_SHARE;
            u128::from(self.reducing_micros.load(Relaxed)) > allowed.as_micros()
        })
    }

    /// The known causes that the case has all the ingredients of, the one with the most first.
    fn resemblances(&self, case: &Example) -> Vec<Cause> {
        let (ingredients, known) = (Ingredients::of(&case.ir), lock(&self.known));
        let generation = instruction_set(&case.configuration.cpu);
        let causes =
            known.values().filter(|it| !it.spared.contains(&generation)).flat_map(|it| &it.cause);
        let mut fits =
            Vec::from_iter(causes.filter_map(|it| Some((it.resemblance(case, &ingredients)?, it))));
        fits.sort_by_key(|(amount, _)| std::cmp::Reverse(*amount));
        fits.into_iter().map(|(_, cause)| cause.clone()).collect()
    }

    /// A finding that the case resembles, and whose pass and need it has too.
    fn resembled(&self, failure: &Failure, options: &Options) -> Result<Option<String>> {
        let _timed = ldsmith_check::timing::phase("resemble");
        let mut causes = self.resemblances(&failure.example);
        if !causes.is_empty()
            && matches!(failure.example.outcome.kind.as_deref(), Some("value" | "stray-access"))
        {
            let need = failure.needs(options)?.into_iter().find(|need| *need != Need::OddWidth);
            causes.retain(|cause| cause.need() == need);
        }
        for cause in causes.iter().take(MOST_SUSPECTS) {
            if cause.pass().map_or(Ok(true), |pass| failure.is_wrong_from(pass, options))? {
                return Ok(Some(cause.id()));
            }
        }
        Ok(None)
    }

    /// The passes to try first. They depend on earlier cases, so a run that must repeat has none.
    fn suspects(&self, case: &Example) -> Vec<String> {
        let resembling = self.resemblances(case).into_iter().filter(|_| self.budget.is_some());
        resembling.filter_map(|cause| cause.pass().map(String::from)).take(1).collect()
    }
}
