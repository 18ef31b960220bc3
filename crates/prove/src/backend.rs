//! What the prover needs of a back end. Nothing outside `gcn` and `r600` knows which it has.

use crate::exchange::Pairing;
use crate::goal::{Goal, Goals};
use crate::induction::Round;
use crate::launch::Launch;
use crate::memory::{Layout, MachineMemory, Made};
use crate::ordering::Anchors;
use crate::pins::Pins;
use crate::slot::Slot;
use crate::walk::{Executed, Walked};
use crate::{Options, Result};
use ldsmith_ir::model::{Function, Module};
use ldsmith_ir::record::CompilerRecord;
use ldsmith_ir::{Behaviour, Loops, Others};
use ldsmith_machine::Outcome;
use ldsmith_term::{Cx, Model, Term};
use std::cell::{Cell, RefCell};
use std::time::Instant;

/// What every back end's problem has.
#[derive(Clone, Copy)]
pub struct Sides<'a> {
    pub module: &'a Module,
    pub function: &'a Function,
    pub record: &'a CompilerRecord,
    pub lines: &'a dyn Lines,
    /// Where a refutation leaves what each instruction did, if that is wanted.
    pub walked: Option<&'a RefCell<Vec<Walked>>>,
}

/// Shows the instructions that goals name by their line.
pub trait Lines {
    fn culprit(&self, line: usize) -> crate::Culprit;
}

pub type Chosen = std::collections::BTreeMap<ldsmith_ir::Site, u64>;

#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// The first rounds, in which most faults show.
    Glance,
    /// All, if there are few enough.
    Whole,
    /// Many rounds, of one launch.
    Pinned(Pins),
}

/// What one try leaves for the next.
#[derive(Default)]
pub struct Notes {
    /// Inputs on which a goal seemed violated.
    pub suspects: RefCell<Vec<Model>>,
    /// Some runs went on beyond its reach.
    pub has_longer_runs: Cell<bool>,
}

/// How one try at a proof goes about it.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub options: &'a Options,
    /// Whether `!tbaa` separates accesses.
    pub trust_types: bool,
    pub others: Others,
    pub loops: Loops,
    pub reach: Reach,
    pub notes: &'a Notes,
    pub deadline: Instant,
}

/// One try at a proof.
#[derive(Clone, Copy)]
pub struct Attempt<'a, 't> {
    pub cx: Cx<'t>,
    pub plan: Plan<'a>,
    /// It is for a [replay](crate::replay), in which no guess is made.
    pub only_refutes: bool,
    /// The choices of the IR's default behaviour.
    pub chosen: &'a Chosen,
}

impl<'a> Plan<'a> {
    /// With loops unrolled as far as they can be, and no others writing.
    pub fn plain(options: &'a Options, notes: &'a Notes) -> Self {
        let (others, loops, reach) = (Others::Idle, Loops::Unrolled, Reach::Whole);
        Plan {
            options,
            trust_types: true,
            others,
            loops,
            reach,
            notes,
            deadline: options.deadline(),
        }
    }
}

/// A register that holds part of the return value.
pub struct Returned<'t> {
    pub name: String,
    pub slot: Slot,
    /// All lanes share it.
    pub is_scalar: bool,
    /// What the judged lane has in it.
    pub value: Term<'t>,
}

/// What the code did.
pub struct Ran<'t> {
    pub outcome: Outcome<'t>,
    pub made: Vec<Made<'t>>,
    pub anchors: Option<Anchors<'t>>,
    /// What its accesses have to keep to.
    pub accessing: Goals<'t>,
    /// How many of those that are judged before the values came before a run was cut off.
    pub accessing_before_cut: Option<usize>,
    /// What else it owes its caller.
    pub promised: Vec<Goal<'t>>,
    pub returned: Vec<Returned<'t>>,
    pub pairings: Vec<Pairing<'t>>,
    pub rounds: Vec<Round<'t>>,
    /// The results of its instructions, which show what the compiler chose where the IR lets it.
    pub computed: Vec<Term<'t>>,
    /// Empty unless [`Sides::walked`] asks for it.
    pub executed: Vec<Executed<'t>>,
}

impl<'t> Ran<'t> {
    /// All that anything outside the wave's registers depends on.
    pub fn effects(&self) -> Vec<Term<'t>> {
        let accesses = self
            .made
            .iter()
            .flat_map(|it| it.bytes.iter().copied().chain([it.request.guard, it.request.address]));
        let rules = self.outcome.obligations.iter().flat_map(|it| [it.guard, it.condition]);
        let exported = self.outcome.exports.iter().flat_map(|it| it.values).flatten();
        let results = self.returned.iter().map(|it| it.value).chain(exported);
        accesses
            .chain(rules)
            .chain(results)
            .chain(self.pairings.iter().flat_map(Pairing::sent))
            .collect()
    }
}

/// One architecture's way of starting and running code.
pub trait Backend {
    /// What the launch has worked out for `load`.
    type Abi<'t>;
    /// Code that is ready to run.
    type Loaded<'t>;
    /// What a search wants to know of a run.
    type Trace<'t>;

    /// Whether it can run an arbitrary round of a loop.
    const GENERALIZES: bool;

    fn sides(&self) -> Sides<'_>;

    /// The variables that both sides start from.
    fn launch<'t>(
        &self,
        attempt: Attempt<'_, 't>,
        loop_bound: u32,
    ) -> Result<(Launch<'t>, Self::Abi<'t>)>;

    /// Reads the code, and says what memory it has. Rules that it breaks at once go to `goals`.
    fn load<'t>(
        &self,
        launch: &mut Launch<'t>,
        abi: Self::Abi<'t>,
        behaviour: &mut Behaviour<'t>,
        goals: &mut Goals<'t>,
    ) -> Result<(Self::Loaded<'t>, Layout<'t>)>;

    fn run<'t>(
        &self,
        loaded: &Self::Loaded<'t>,
        behaviour: &Behaviour<'t>,
        memory: MachineMemory<'_, 't>,
    ) -> Result<(Ran<'t>, Self::Trace<'t>)>;
}
