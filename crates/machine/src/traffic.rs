//! What a wave sends to the memory system, and what lies between it and other waves.

use crate::event::{Barrier, Scope};
use ldsmith_term::Term;
use ldsmith_term::space::Space;
use std::ops::{BitAnd, BitOr, Sub};

/// A set of levels of cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caches(u8);

impl Caches {
    pub const NONE: Caches = Caches(0);
    /// A compute unit's own vector cache.
    pub const UNIT: Caches = Caches(1);
    /// The cache that an array of compute units shares.
    pub const ARRAY: Caches = Caches(2);
    /// An L2, as far as it differs from the agent's other L2s.
    pub const CHIPLET: Caches = Caches(4);
    /// An L2, as far as it differs from what other agents and the host see.
    pub const DEVICE: Caches = Caches(8);
    pub const ALL: Caches = Caches(15);

    pub const fn with(self, other: Caches) -> Caches {
        Caches(self.0 | other.0)
    }

    pub fn is_empty(self) -> bool {
        self == Caches::NONE
    }

    /// Each level, from the one farthest from the wave.
    pub fn outermost_first(self) -> impl Iterator<Item = Caches> {
        let all = [Caches::DEVICE, Caches::CHIPLET, Caches::ARRAY, Caches::UNIT];
        all.into_iter().filter(move |&level| !(self & level).is_empty())
    }

    /// That of its outermost level.
    pub fn name(self) -> &'static str {
        match self.outermost_first().next() {
            Some(Caches::UNIT) => "the compute unit's cache",
            Some(Caches::ARRAY) => "GL1",
            _ => "L2",
        }
    }
}

impl BitOr for Caches {
    type Output = Caches;

    fn bitor(self, other: Caches) -> Caches {
        self.with(other)
    }
}

impl BitAnd for Caches {
    type Output = Caches;

    fn bitand(self, other: Caches) -> Caches {
        Caches(self.0 & other.0)
    }
}

impl Sub for Caches {
    type Output = Caches;

    fn sub(self, other: Caches) -> Caches {
        Caches(self.0 & !other.0)
    }
}

/// Whether a work-group's waves see each other's vector accesses in the order of issue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupOrder {
    Kept,
    /// An acquire may rely on it. For a release, versions of LLVM differ.
    KeptForAcquires,
    NotKept,
}

/// A processor's caches, in one mode.
#[derive(Clone, Debug)]
pub struct Hierarchy {
    /// The levels that two waves of a work-group may not share.
    pub within_group: Caches,
    /// The same for two waves of an agent, and for a wave and anything else.
    pub within_agent: Caches,
    pub within_system: Caches,
    /// The levels that keep a store until they are written back.
    pub written_back: Caches,
    /// The levels that an atomic access gets past by the type of its page, not by its own bits.
    pub unmarked: Caches,
    pub group_order: GroupOrder,
    /// A work-group that is spread over compute units has none.
    pub has_lds: bool,
    /// The bits of a buffer intrinsic's policy that the processor has.
    pub policy_bits: u32,
    /// The one among them that says that the data is not used again.
    pub nontemporal_bit: u32,
    /// Whether one instruction can access any integer of up to 64 bits, and nothing beside it.
    pub has_exact_accesses: bool,
    /// The same for a flat access of 64 bits, wherever it leads.
    pub has_wide_flat: bool,
    /// Where a caller's accesses may still be at the function's start. Empty if nothing calls it.
    pub caller: Vec<(Space, Queue)>,
}

impl Hierarchy {
    /// For a processor whose accesses are all done when the next instruction starts.
    pub const IMMEDIATE: Hierarchy = Hierarchy {
        within_group: Caches::NONE,
        within_agent: Caches::NONE,
        within_system: Caches::NONE,
        written_back: Caches::NONE,
        unmarked: Caches::NONE,
        group_order: GroupOrder::Kept,
        has_lds: true,
        policy_bits: 0,
        nontemporal_bit: 0,
        has_exact_accesses: false,
        has_wide_flat: false,
        caller: Vec::new(),
    };

    /// The levels that can lie between two parties in a scope.
    pub fn between(&self, scope: Scope) -> Caches {
        match scope {
            Scope::Thread | Scope::Wave => Caches::NONE,
            Scope::Workgroup => self.within_group,
            Scope::Agent => self.within_agent,
            Scope::System => self.within_system,
        }
    }
}

/// How an instruction is counted until it is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Queue {
    /// Its counter's place in [`Sent::Wait`].
    pub counter: usize,
    pub name: &'static str,
    /// It finishes before the later instructions on its counter that are in order too.
    pub in_order: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sent {
    Start,
    /// The requests that follow belong to it. A flat access has both queues.
    Access {
        global: Option<Queue>,
        local: Option<Queue>,
        /// The levels that it goes past.
        passes: Caches,
        is_compare_swap: bool,
        /// Its cache bits, as a buffer intrinsic's last operand has them.
        policy: u32,
    },
    /// For each counter, the most that it may still count afterwards.
    Wait([Option<u32>; 5]),
    Invalidate(Caches, Option<Queue>),
    InvalidateScalarCache,
    WriteBack(Caches, Queue),
    Barrier(Barrier),
    /// An arbitrary round of a loop begins.
    Round,
    /// That round ends, and the judged lane goes on to another.
    Again,
    Return,
}

#[derive(Clone, Copy, Debug)]
pub struct Step<'t> {
    /// The condition under which the wave runs it, whichever lanes are active.
    pub path: Term<'t>,
    pub line: usize,
    pub sent: Sent,
}
