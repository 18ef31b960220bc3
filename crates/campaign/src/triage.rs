//! Finds the group of each case that was not proved, and reduces as few as it can afford.

use crate::cause::Cause;
use crate::failure::{Failure, example, module_of};
use anyhow::Result;
use ldsmith_check::{Judged, Options, Outcome, Source, Verdict};
use ldsmith_report::Example;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

/// In a timed run, failures that resemble a known finding get at most one part in this many.
const REDUCTION_SHARE: u32 = 6;

pub struct Triage {
    known: Mutex<BTreeMap<String, Cause>>,
    /// When a timed run began, and its threads. Without it every failure is reduced, so that the
    /// findings depend on the cases alone.
    budget: Option<(Instant, u32)>,
    reducing_micros: AtomicU64,
}

pub struct Sorted {
    pub verdict: Verdict,
    pub group: String,
    /// Absent if the group has a good one already.
    pub example: Option<Example>,
}

impl Triage {
    /// `groups` are those of earlier runs.
    pub fn new(groups: Vec<(String, Example)>, budget: Option<(Instant, u32)>) -> Triage {
        let known = groups.into_iter().map(|(id, example)| (id, Cause::of(&example))).collect();
        Triage { known: Mutex::new(known), budget, reducing_micros: AtomicU64::new(0) }
    }

    pub fn findings(&self) -> usize {
        self.known().values().filter(|cause| cause.is_finding()).count()
    }

    fn known(&self) -> std::sync::MutexGuard<'_, BTreeMap<String, Cause>> {
        self.known.lock().expect("no holder of the lock panics")
    }

    pub fn sort(
        &self,
        source: &Source,
        judged: &Judged,
        options: &Options,
        should_stop: impl Fn() -> bool,
    ) -> Result<Sorted> {
        let checked = &judged.checked;
        let verdict = checked.outcome.verdict;
        let mut found = example(source, judged, module_of(source, checked.function))?;
        let cause = Cause::of(&found);
        let hit = |group| Ok(Sorted { verdict, group, example: None });
        if !verdict.is_finding() {
            return Ok(Sorted::from(found));
        }
        if cause.is_known_before_reduction() && self.known().contains_key(&cause.id()) {
            return hit(cause.id());
        }
        if self.is_over_budget()
            && let Some(group) = self.explanation(&cause)
        {
            return hit(group);
        }

        let started = Instant::now();
        let alone = Failure::alone(source, checked.function, &checked.configuration, options)?;
        let Some(mut failure) = alone else {
            let reason = format!("{verdict} only when compiled together with other functions");
            found.outcome = Outcome::new(Verdict::Unknown, reason);
            return Ok(Sorted::from(found));
        };
        let is_finished = failure.reduce(options, should_stop)?;
        self.reducing_micros.fetch_add(started.elapsed().as_micros() as u64, Relaxed);
        let cause = Cause::of(&failure.example);
        if !is_finished && let Some(group) = self.explanation(&cause) {
            return hit(group);
        }
        Ok(Sorted::from(failure.example))
    }

    /// To be called once the group's example is stored, so that no case names a group without one.
    pub fn remember(&self, group: &str, example: &Example) {
        self.known().entry(group.into()).or_insert_with(|| Cause::of(example));
    }

    fn is_over_budget(&self) -> bool {
        self.budget.is_some_and(|(start, threads)| {
            let allowed = start.elapsed() * threads / REDUCTION_SHARE;
            u128::from(self.reducing_micros.load(Relaxed)) > allowed.as_micros()
        })
    }

    /// The known finding that accounts for most of the case.
    fn explanation(&self, case: &Cause) -> Option<String> {
        let known = self.known();
        let fits = known.iter().filter_map(|(id, cause)| Some((cause.explains(case)?, id)));
        fits.max().map(|(_, id)| id.clone())
    }
}

impl From<Example> for Sorted {
    fn from(example: Example) -> Sorted {
        let (verdict, group) = (example.outcome.verdict, Cause::of(&example).id());
        Sorted { verdict, group, example: Some(example) }
    }
}
