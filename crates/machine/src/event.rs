//! The log of what a run does to memory and how it synchronizes. The IR and the machine code each
//! keep one, in program order.

use ldsmith_term::Term;
use ldsmith_term::memory::Address;
use ldsmith_term::space::Space;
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

impl Ordering {
    pub fn acquires(self) -> bool {
        use Ordering::*;
        matches!(self, Acquire | AcquireRelease | SequentiallyConsistent)
    }

    pub fn releases(self) -> bool {
        use Ordering::*;
        matches!(self, Release | AcquireRelease | SequentiallyConsistent)
    }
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

impl Scope {
    pub fn name(self) -> &'static str {
        match self {
            Scope::Thread => "thread",
            Scope::Wave => "wave",
            Scope::Workgroup => "work-group",
            Scope::Agent => "agent",
            Scope::System => "system",
        }
    }
}

/// The memories that other lanes can reach.
pub const SHARED: [Space; 2] = [Space::Global, Space::Local];

/// The shared memories whose accesses a synchronization orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spaces {
    pub global: bool,
    pub local: bool,
}

impl Spaces {
    pub const BOTH: Spaces = Spaces { global: true, local: true };

    pub fn contains(self, space: Space) -> bool {
        self.global && space == Space::Global || self.local && space == Space::Local
    }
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

impl Synchronization {
    /// For all shared memory.
    pub fn new(ordering: Ordering, scope: Scope) -> Synchronization {
        Synchronization {
            ordering,
            on_failure: None,
            scope,
            within_one_space: false,
            spaces: Spaces::BOTH,
        }
    }

    pub fn acquires(self) -> bool {
        self.ordering.acquires() || self.on_failure.is_some_and(Ordering::acquires)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    /// The wave arrives, and goes on.
    Signal,
    /// It waits until all have arrived.
    Wait,
    /// Both at once.
    Whole,
    /// Only the lanes of one wave meet, which takes no instruction.
    Wave,
}

impl Barrier {
    /// Its `Signal`, its `Wait`, or both.
    pub fn halves(self) -> &'static [Barrier] {
        match self {
            Barrier::Signal => &[Barrier::Signal],
            Barrier::Wait => &[Barrier::Wait],
            Barrier::Whole | Barrier::Wave => &[Barrier::Signal, Barrier::Wait],
        }
    }
}

/// What shared memory holds once others have had the chance to write, at one event of the IR's log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Renewal(pub u32);

impl Renewal {
    /// The memories from this number on are those of renewals, one for each shared space.
    const FIRST_MEMORY: u32 = 1 << 24;

    /// A barrier has one at its signal and another at its wait.
    pub fn at(event: usize, is_wait: bool) -> Renewal {
        Renewal(2 * event as u32 + u32::from(is_wait))
    }

    pub fn byte<'t>(self, space: Space, address: Address<'t>) -> Term<'t> {
        let memory = Self::FIRST_MEMORY + 2 * self.0 + u32::from(space == Space::Local);
        address.base.cx().load(memory, address.base, address.offset)
    }

    /// The space of a memory that belongs to a renewal.
    pub fn space_of(memory: u32) -> Option<Space> {
        Some(SHARED[memory.checked_sub(Self::FIRST_MEMORY)? as usize % 2])
    }
}

/// The bits in which a volatile load of a byte differs from memory. They depend only on how many of
/// the earlier volatile loads of that byte, whose guards are given, have happened.
pub fn volatile_change<'t>(
    space: Space,
    address: Address<'t>,
    earlier: impl Iterator<Item = Term<'t>>,
) -> Term<'t> {
    /// Past those of any event.
    const FIRST: u32 = 1 << 28;
    let guards = Vec::from_iter(earlier);
    let count = address.base.cx().zero(32).plus_all(guards.iter().map(|&guard| (1, guard)));
    let change = |number: usize| Renewal(FIRST + number as u32).byte(space, address);
    (0..guards.len()).fold(change(guards.len()), |rest, number| {
        count.is(number as u64).ite(change(number), rest)
    })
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
    /// An arbitrary round of a loop begins, after any number of others.
    Round,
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
