//! What the search did with one function, for when it finds nothing.

use crate::code::body::Body;
use crate::code::sequence::rank_of;
use crate::regions::LONGEST_SLICE;
use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Why shorter code was dropped.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Refusal {
    Heavier,
    Slower,
    Unproved,
}

#[derive(Default)]
pub struct Entries {
    /// Why nothing of it can be searched.
    pub obstacle: Option<&'static str>,
    slices: usize,
    /// Instructions that could be replaced.
    open: usize,
    /// Branches, changes of EXEC, and instructions of the whole wave.
    fixed: usize,
    pub is_cut_short: bool,
    /// How long the proof of the compiler's code took, if that is known.
    pub proving: Option<Duration>,
    refusals: BTreeSet<Refusal>,
}

#[derive(Default)]
pub struct Account(Mutex<Entries>);

impl Account {
    pub fn entries(&self) -> MutexGuard<'_, Entries> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes how much of the first code that is searched can change.
    pub fn open(&self, body: &Body) {
        let mut entries = self.entries();
        if entries.slices == 0 {
            let slices = body.slices(if body.is_straight() { usize::MAX } else { LONGEST_SLICE });
            let within = slices.iter().flat_map(|slice| &body.steps[slice.clone()]);
            entries.open = rank_of(within.filter(|step| !step.crosses_lanes)).0;
            (entries.slices, entries.fixed) =
                (slices.len().max(1), rank_of(&body.steps).0 - entries.open);
        }
    }

    /// Always `false`, to end a condition with.
    pub fn refuse(&self, refusal: Refusal) -> bool {
        self.entries().refusals.insert(refusal);
        false
    }

    pub fn has_refused(&self) -> bool {
        !self.entries().refusals.is_empty()
    }

    pub fn describe(&self, depth: usize) -> String {
        let Entries { obstacle, slices, open, fixed, is_cut_short, refusals, .. } =
            &*self.entries();
        if *slices == 0 {
            return format!(
                "not searched, because {}",
                obstacle.unwrap_or("the time ran out first")
            );
        }
        let counted =
            |count: &usize, noun| format!("{count} {noun}{}", if *count == 1 { "" } else { "s" });
        let mut text = format!(
            "searched {} in {} to depth {depth}",
            counted(open, "instruction"),
            counted(slices, "slice")
        );
        if *fixed > 0 {
            text += &format!(", and not {fixed} that branch, change EXEC or cross lanes");
        }
        text.extend(is_cut_short.then_some("; the time ran out before the search did"));
        text.extend(refusals.iter().map(|refusal| match refusal {
            Refusal::Heavier => "; some shorter code asked more of memory",
            Refusal::Slower => "; some shorter code was estimated slower",
            Refusal::Unproved => "; some shorter code was not proved",
        }));
        text
    }
}
