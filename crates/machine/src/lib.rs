//! What any back end hands to the prover: its code as an image, and the accesses, events,
//! obligations and exports of a run.

#[doc(hidden)]
pub mod event;
#[doc(hidden)]
pub mod image;
#[doc(hidden)]
pub mod matrix;
#[doc(hidden)]
pub mod round;
#[doc(hidden)]
pub mod routes;
#[doc(hidden)]
pub mod traffic;
#[doc(hidden)]
pub mod wave;

use event::Event;
use ldsmith_term::Term;
use ldsmith_term::space::Space;

/// A value in each of two lanes: the one that is judged, and any other.
pub type Pair<'t> = [Term<'t>; 2];

/// What an instruction is for, as far as counting goes. It need not be modelled.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Work,
    Memory,
    /// A wait for a counter or a dependency, or an `s_nop`.
    Wait,
    /// Hints, padding and the end of the program.
    Idle,
}

/// The hardware rule that an obligation stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Wait,
    Hazard,
    Addressing,
    Encoding,
    Abi,
    /// A lane that has no work-item to run touches memory.
    Stray,
    /// The wave never ends.
    Termination,
    /// The sources disagree on what happens if the condition fails.
    Disputed,
}

/// A condition that must hold in every defined run.
#[derive(Clone, Debug)]
pub struct Obligation<'t> {
    pub guard: Term<'t>,
    pub condition: Term<'t>,
    pub rule: Rule,
    pub line: usize,
    pub what: String,
}

/// One lane's access to consecutive bytes.
#[derive(Clone)]
pub struct Request<'t> {
    pub lane: usize,
    pub guard: Term<'t>,
    pub space: Space,
    pub address: Term<'t>,
    /// The flat address, if the access goes through one.
    pub flat: Option<Term<'t>>,
    pub size: u32,
    /// The alignment that the hardware needs, and a greater one that some sources ask for.
    pub align: (u32, u32),
    /// It goes through the scalar cache.
    pub scalar: bool,
    /// For a scalar load: it happens, and gives its result, even when this fails and `guard` too.
    pub active: Term<'t>,
    pub atomic: bool,
    /// A buffer's range check guards it.
    pub range_checked: bool,
    /// It has the cache bits of a volatile access.
    pub coherent: bool,
    pub line: usize,
}

/// Data handed to the next stage of a graphics pipeline.
pub struct Export<'t> {
    pub guard: Term<'t>,
    pub target: String,
    pub values: [Option<Term<'t>>; 4],
    /// `done`, `vm` and `compr`.
    pub flags: [bool; 3],
    pub line: usize,
}

/// What a run leaves, besides its accesses.
#[derive(Default)]
pub struct Outcome<'t> {
    pub obligations: Vec<Obligation<'t>>,
    /// Conditions under which a result was left open because the sources disagree.
    pub disputes: Vec<(Term<'t>, &'static str)>,
    /// Conditions under which a loop runs past the bound. If the second of a pair never holds,
    /// the first never does.
    pub unfinished: Vec<Pair<'t>>,
    /// How many of the obligations came before a run was first cut off there. Only those are
    /// exact for the runs that were.
    #[doc(hidden)]
    pub obligations_before_cut: Option<usize>,
    #[doc(hidden)]
    pub events: Vec<Event<'t>>,
    /// The condition of each barrier that the wave waits at.
    pub barriers: Vec<Term<'t>>,
    pub exports: Vec<Export<'t>>,
    /// The asked-for registers at the start and at the return, and the line of the last return.
    pub first_values: Vec<Pair<'t>>,
    pub last_values: Vec<Pair<'t>>,
    pub return_line: usize,
    /// The functions for which a sequence of its instructions was taken, on the word of sampled tests.
    #[doc(hidden)]
    pub expansions: std::collections::BTreeSet<&'static str>,
    /// Whether lane 1 was active at the start.
    pub second_active: Option<Term<'t>>,
}
