//! Changes one straight piece of code while it shrinks.

use crate::code::body::Edit;
use crate::code::frame::Frame;
use crate::code::pack::pack;
use crate::code::reorder::reorder;
use crate::code::sequence::{Rank, Sequence};
use crate::memory::{self, Kind, Residues};
use crate::plan::{Effort, Observe, propose, residues};
use crate::search::Catalog;
use ldsmith_gcn::syntax::Instruction;
use std::ops::Range;
use std::time::Instant;

/// A result holds new values, and so may have a shorter one still.
const MOST_ROUNDS: usize = 6;
/// How many sets of memory changes of one kind are tried in a round.
const MOST_VARIANTS: usize = 8;

pub struct Descent<'a, 't> {
    pub frame: &'a Frame,
    pub catalog: &'a Catalog,
    pub observe: Observe<'a, 't>,
    /// Has the last word on each change.
    pub accepts: &'a dyn Fn(&Sequence) -> bool,
    pub current: Sequence,
    pub deadline: Instant,
}

/// The ways to write a sequence in place of a range, with and without joined steps, the shortest first.
/// Only those below `limit` count.
pub fn spellings(
    sequence: &Sequence,
    range: &Range<usize>,
    frame: &Frame,
    limit: Rank,
    deadline: Instant,
) -> Vec<Edit> {
    let mut sequences = pack(sequence.clone(), frame, deadline);
    sequences.retain(|it| it.rank() < limit);
    let orders = sequences
        .into_iter()
        .rev()
        .flat_map(|it| [reorder(&it, &frame.target), it].into_iter().rev());
    let mut codes = Vec::<Vec<Instruction>>::from_iter(orders.filter_map(|it| frame.write(&it)));
    codes.dedup();
    codes.into_iter().map(|code| Edit { range: range.clone(), code }).collect()
}

impl Descent<'_, '_> {
    fn searched(&self, sequence: &Sequence, effort: Effort) -> Option<Sequence> {
        let time = self.deadline.checked_duration_since(Instant::now())?;
        propose(
            self.observe,
            self.frame,
            sequence,
            self.catalog,
            effort,
            Instant::now() + time * 4 / 5,
        )
    }

    /// Goes on from the sequence if it is better.
    fn take(&mut self, sequence: Sequence) -> Option<()> {
        let is_light = sequence.burden().moves_no_more_than(&self.current.burden());
        (sequence.rank() < self.current.rank() && is_light).then_some(())?;
        let sequence = self.frame.read(&self.frame.write(&sequence)?)?;
        (self.accepts)(&sequence).then(|| self.current = sequence)
    }

    pub fn search(&mut self, effort: Effort) -> Option<()> {
        self.take(self.searched(&self.current, effort)?)
    }

    fn change_memory(&mut self, kind: Kind) -> Option<()> {
        let Descent { frame, observe, deadline, .. } = *self;
        let (sequence, known) = (self.current.clone(), std::cell::OnceCell::<Residues>::new());
        let residues =
            || known.get_or_init(|| residues(observe, &sequence, deadline).unwrap_or_default());
        let variants = memory::variants(&sequence, frame, kind, &residues).take(MOST_VARIANTS);
        variants.take_while(|_| Instant::now() < deadline).find_map(|variant| {
            let is_done = variant.rank() < sequence.rank();
            let variant = if is_done { variant } else { self.searched(&variant, Effort::Quick)? };
            // Moving bytes about for nothing would only hide what the compiler did.
            (variant.rank().0 < sequence.rank().0).then(|| self.take(variant))?
        })
    }

    pub fn run(&mut self, effort: Effort) {
        if effort != Effort::Quick && self.search(effort).is_none() {
            return;
        }
        let mut is_changed = self.search(Effort::Quick).is_some();
        for _ in 0..MOST_ROUNDS {
            for kind in Kind::ALL {
                is_changed |= Instant::now() < self.deadline && self.change_memory(kind).is_some();
            }
            if !is_changed {
                break;
            }
            is_changed = self.search(Effort::Quick).is_some();
        }
    }
}
