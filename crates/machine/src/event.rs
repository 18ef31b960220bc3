//! The log of what a run does to memory and how it synchronizes. The IR and the machine code each
//! keep one, in program order.

use ldsmith_term::Term;
use serde::{Deserialize, Serialize};

/// The LangRef's orderings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ordering {
    Unordered,
    Monotonic,
    Acquire,
    Release,
    AcquireRelease,
    SequentiallyConsistent,
}

/// Who takes part in a synchronization, from the fewest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Scope {
    Thread,
    Wave,
    Workgroup,
    Agent,
    System,
}

/// The shared memories whose accesses a synchronization orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spaces {
    pub global: bool,
    pub local: bool,
}

impl Spaces {
    pub const BOTH: Spaces = Spaces { global: true, local: true };
}

/// What a fence or an atomic access asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Synchronization {
    pub ordering: Ordering,
    /// A compare-exchange's ordering when it fails.
    pub on_failure: Option<Ordering>,
    pub scope: Scope,
    /// The scope is a `one-as` one: it orders no address space against another.
    pub within_one_space: bool,
    /// Fewer than both if a fence's metadata says so.
    pub spaces: Spaces,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    /// The wave arrives, and goes on.
    Signal,
    /// It waits until all have arrived.
    Wait,
    /// Both at once.
    Whole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// `index` counts this side's accesses. Only the IR says how an atomic one synchronizes.
    Access {
        index: usize,
        atomic: Option<Synchronization>,
    },
    Fence(Synchronization),
    Barrier(Barrier),
}

#[derive(Clone, Copy, Debug)]
pub struct Event<'t> {
    /// The condition under which it happens.
    pub guard: Term<'t>,
    pub action: Action,
}

/// The condition of each barrier that a log waits at.
pub fn barrier_waits<'t>(log: &[Event<'t>]) -> Vec<Term<'t>> {
    let waits = |event: &&Event<'t>| {
        matches!(event.action, Action::Barrier(Barrier::Wait | Barrier::Whole))
    };
    log.iter().filter(waits).map(|event| event.guard).collect()
}
