//! How one arbitrary round of a loop in machine code is tied to one of the IR's.

use crate::traffic::Step;
use ldsmith_term::Term;

/// Where the code comes to a loop.
#[derive(Clone, Copy)]
pub struct Head<'t> {
    /// Its path is the condition that the judged lane enters.
    pub step: Step<'t>,
    /// The first active lane leaves in each round.
    pub is_waterfall: bool,
    /// If no loop of the IR begins here, one is asked for again after the loop's first test.
    pub has_later_head: bool,
}

/// The IR's loop that a loop in the code is taken to be. A proof shows that the conditions agree.
#[derive(Clone, Copy)]
pub struct Partner<'t> {
    pub number: usize,
    /// That the judged lane enters it.
    pub entered: Term<'t>,
    /// That it goes round again.
    pub repeats: Term<'t>,
}

/// Names what a loop changes: a register's word, or the judged lane's bit in a mask. The words of a
/// pair have consecutive numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Holder(pub u32);
