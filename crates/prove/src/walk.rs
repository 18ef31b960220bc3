//! What each instruction does on a counterexample, and which of them feed the wrong bits.

use crate::memory::Made;
use ldsmith_term::{Term, Values};
use rustc_hash::FxHashSet;
use std::ops::Range;

/// An instruction as it was executed, on any input.
pub struct Executed<'t> {
    pub line: usize,
    /// That it takes effect in the judged lane.
    pub guard: Term<'t>,
    /// Single registers, by name.
    pub reads: Vec<String>,
    /// Those whose contents it stores, in the order of their bytes.
    pub stores: Vec<String>,
    pub writes: Vec<(String, Term<'t>)>,
    /// Its places among the run's accesses.
    pub accesses: Range<usize>,
}

/// The same on a counterexample.
#[derive(Clone, Debug, PartialEq)]
pub struct Walked {
    /// In the listing, from 0.
    pub line: usize,
    /// What it leaves in each register that it writes.
    pub results: Vec<(String, u64)>,
    /// Whether the wrong bits, or the operands of the instruction at fault, come from it.
    pub feeds: bool,
}

/// Where a fault shows.
pub enum Origin<'a> {
    /// In this byte of one of the run's accesses.
    Stored {
        access: usize,
        byte: u64,
    },
    Returned(&'a str),
    Line(usize),
    Nowhere,
}

impl<'t> Executed<'t> {
    pub fn terms(&self) -> impl Iterator<Item = Term<'t>> {
        self.writes.iter().map(|(_, value)| *value).chain([self.guard])
    }

    /// The registers that the fault comes from, if it shows here.
    fn sources(&self, origin: &Origin<'_>, made: &[Made<'t>]) -> Option<&[String]> {
        match *origin {
            Origin::Stored { access, byte } if self.accesses.contains(&access) => {
                let earlier = made[self.accesses.start..access].iter().map(|it| it.request.size);
                let word = (u64::from(earlier.sum::<u32>()) + byte) as usize / 4;
                Some(self.stores.get(word..=word).unwrap_or(&self.reads))
            }
            Origin::Line(line) if line == self.line => Some(&self.reads),
            _ => None,
        }
    }
}

fn overlap<'t>(values: &Values<'_, 't>, one: &Made<'t>, other: &Made<'t>) -> bool {
    let [(one, start), (other, other_start)] =
        [one, other].map(|made| (&made.request, values.get(made.request.address)));
    one.space == other.space
        && (start.wrapping_sub(other_start) < other.size.into()
            || other_start.wrapping_sub(start) < one.size.into())
}

/// Goes back from the origin, through registers and through memory.
pub fn walk<'t>(
    executed: &[Executed<'t>],
    made: &[Made<'t>],
    values: &Values<'_, 't>,
    origin: Origin<'_>,
) -> Vec<Walked> {
    let (mut wanted, mut loads) = (FxHashSet::<&str>::default(), Vec::<&Made<'t>>::new());
    if let Origin::Returned(register) = origin {
        wanted.insert(register);
    }
    let mut walked = Vec::new();
    for step in executed.iter().rev().filter(|step| values.holds(step.guard)) {
        let accesses =
            made[step.accesses.clone()].iter().filter(|it| values.holds(it.request.guard));
        let is_loaded = |store: &Made<'t>| {
            store.is_store && loads.iter().any(|load| overlap(values, store, load))
        };
        let sources = if step.writes.iter().filter(|(name, _)| wanted.remove(&**name)).count() > 0 {
            loads.extend(accesses.filter(|it| !it.is_store));
            Some(&step.reads[..])
        } else if accesses.into_iter().any(is_loaded) {
            Some(&step.stores[..])
        } else {
            step.sources(&origin, made)
        };
        wanted.extend(sources.into_iter().flatten().map(String::as_str));
        let results = step.writes.iter().map(|(name, value)| (name.clone(), values.get(*value)));
        walked.push(Walked {
            line: step.line,
            results: results.collect(),
            feeds: sources.is_some(),
        });
    }
    walked.reverse();
    walked
}
