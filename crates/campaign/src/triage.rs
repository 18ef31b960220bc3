//! Finds the group of each case that was not proved, and reduces as few as it can afford.

use crate::cause::Cause;
use crate::failure::{Failure, ask_linked, example, module_of};
use anyhow::Result;
use ldsmith_check::{Choices, Judged, Options, Outcome, Source, Verdict};
use ldsmith_report::Example;
use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// In a timed run, failures that resemble a known finding get at most one part in this many.
const REDUCTION_SHARE: u32 = 10;
const LONGEST_REDUCTION: Duration = Duration::from_secs(10);
/// How many reduced forms of one finding are kept, to recognize its next hits by.
const MOST_FORMS: usize = 64;

pub struct Triage<'a> {
    known: Mutex<BTreeMap<String, Known>>,
    /// When a timed run began, and its threads. Without it every failure is reduced, so that the
    /// findings depend on the cases alone.
    budget: Option<(Instant, u32)>,
    reducing_micros: AtomicU64,
    choices: &'a Choices,
}

struct Known {
    forms: Vec<Cause>,
    /// The length of its smallest example.
    size: usize,
}

pub struct Sorted {
    pub verdict: Verdict,
    pub group: String,
    /// Absent if the group has a better one already.
    pub example: Option<Example>,
}

impl<'a> Triage<'a> {
    /// `groups` are those of earlier runs. A new finding is tried on each compiler in `choices`.
    pub fn new(
        groups: Vec<(String, Example)>,
        budget: Option<(Instant, u32)>,
        choices: &'a Choices,
    ) -> Self {
        let triage =
            Triage { known: Mutex::default(), budget, reducing_micros: AtomicU64::new(0), choices };
        groups.iter().for_each(|(id, example)| triage.remember(id, example));
        triage
    }

    pub fn findings(&self) -> usize {
        self.known().values().filter(|known| known.forms[0].is_finding()).count()
    }

    pub fn knows(&self, group: &str) -> bool {
        self.known().contains_key(group)
    }

    fn known(&self) -> std::sync::MutexGuard<'_, BTreeMap<String, Known>> {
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
        ask_linked(source, judged, &mut found, options)?;
        let cause = Cause::of(&found);
        let hit = |group| Ok(Sorted { verdict, group, example: None });
        if !verdict.is_finding() {
            return Ok(Sorted::from(found));
        }
        if cause.is_known_before_reduction() && self.knows(&cause.id()) {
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
            found.cause = Cause::of(&found).to_string();
            return Ok(Sorted::from(found));
        };
        let is_late =
            || should_stop() || self.budget.is_some() && started.elapsed() > LONGEST_REDUCTION;
        let is_finished = failure.reduce(options, is_late)?;
        if !is_finished && let Some(group) = self.explanation(&Cause::of(&failure.example)) {
            return hit(group);
        }
        if !cause.is_known_before_reduction() || failure.is_fault_of_opt(options)? {
            failure.blame(&self.suspects(&Cause::of(&failure.example)), options)?;
        }
        let cause = Cause::of(&failure.example);
        let has_smaller = self.add_form(&cause).is_some_and(|size| size < failure.example.ir.len());
        if !has_smaller {
            failure.try_elsewhere(self.choices, options, should_stop)?;
        }
        // Only what a known finding takes counts against the budget.
        if self.knows(&cause.id()) {
            self.reducing_micros.fetch_add(started.elapsed().as_micros() as u64, Relaxed);
        }
        if has_smaller { hit(cause.id()) } else { Ok(Sorted::from(failure.example)) }
    }

    /// To be called once the group's example is stored, so that no case names a group without one.
    pub fn remember(&self, group: &str, example: &Example) {
        let (mut known, size) = (self.known(), example.ir.len());
        let known = known
            .entry(group.into())
            .or_insert_with(|| Known { forms: vec![Cause::of(example)], size });
        known.size = known.size.min(size);
    }

    /// Adds a form to its finding, if that is known, and gives the size of the finding's example.
    fn add_form(&self, form: &Cause) -> Option<usize> {
        let mut all = self.known();
        let Known { forms, size } = all.get_mut(&form.id())?;
        forms.extend((forms.len() < MOST_FORMS && !forms.contains(form)).then(|| form.clone()));
        Some(*size)
    }

    fn is_over_budget(&self) -> bool {
        self.budget.is_some_and(|(start, threads)| {
            let allowed = start.elapsed() * threads / REDUCTION_SHARE;
            u128::from(self.reducing_micros.load(Relaxed)) > allowed.as_micros()
        })
    }

    /// The known forms that the case has all the ingredients of, the one with the most first.
    fn resemblances(&self, case: &Cause) -> Vec<(usize, String, Option<String>)> {
        let known = self.known();
        let forms =
            known.iter().flat_map(|(id, known)| known.forms.iter().map(move |form| (id, form)));
        let mut fits: Vec<_> = forms
            .filter_map(|(id, form)| Some((form.explains(case)?, id.clone(), form.pass.clone())))
            .collect();
        fits.sort_by(|a, b| b.cmp(a));
        fits
    }

    /// The known finding that accounts for most of the case. One that has no ingredient would hide all others.
    fn explanation(&self, case: &Cause) -> Option<String> {
        self.resemblances(case)
            .into_iter()
            .find(|(ingredients, ..)| *ingredients > 0)
            .map(|(_, id, _)| id)
    }

    /// The passes to try first. They depend on earlier cases, so a run that must repeat has none.
    fn suspects(&self, case: &Cause) -> Vec<String> {
        let resembling = self.resemblances(case).into_iter().filter(|_| self.budget.is_some());
        resembling.filter_map(|(.., pass)| pass).take(1).collect()
    }
}

impl From<Example> for Sorted {
    fn from(example: Example) -> Sorted {
        let (verdict, group) = (example.outcome.verdict, Cause::of(&example).id());
        Sorted { verdict, group, example: Some(example) }
    }
}
