//! Byte memory as a log of writes, resolved by symbolic base and constant offset.

use crate::node::{Term, mask};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::collections::BTreeMap;

/// `base + offset`, where the base has no constant addend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address<'t> {
    pub base: Term<'t>,
    pub offset: u64,
}

impl<'t> Address<'t> {
    pub fn of(address: Term<'t>) -> Self {
        let (base, offset) = address.split_offset();
        Address { base, offset }
    }

    pub fn plus(self, bytes: u64) -> Self {
        Address {
            base: self.base,
            offset: self.offset.wrapping_add(bytes) & mask(self.base.width()),
        }
    }

    pub fn term(self) -> Term<'t> {
        self.base.plus(self.offset)
    }

    /// How far this address lies above `start`, wrapping.
    pub fn above(self, start: Address<'t>) -> Term<'t> {
        let constant = self.base.like(self.offset.wrapping_sub(start.offset));
        if self.base == start.base {
            constant
        } else {
            constant.plus_all([(1, self.base), (u64::MAX, start.base)])
        }
    }

    /// Whether the `size` bytes here lie inside the `extent` bytes from `start`.
    pub fn within(self, size: u64, start: Address<'t>, extent: u64) -> Term<'t> {
        match extent.checked_sub(size) {
            Some(slack) if slack >= mask(self.base.width()) => self.base.cx().bit(true),
            Some(slack) => self.above(start).ule(self.base.like(slack)),
            None => self.base.cx().bit(false),
        }
    }

    /// Whether the `size` bytes here share one with the `extent` bytes from `start`.
    pub fn overlaps(self, size: u64, start: Address<'t>, extent: u64) -> Term<'t> {
        self.plus(size - 1).within(1, start, size + extent - 1)
    }

    /// The condition that the low `bits` bits are zero, in a form that is the same for all
    /// addresses of one base with the same low bits.
    pub fn aligned(self, bits: u32) -> Term<'t> {
        match bits.min(self.base.width()) {
            0 => self.base.cx().bit(true),
            bits => self.base.trunc(bits).is(self.offset.wrapping_neg()),
        }
    }
}

/// What memory holds at one address.
pub trait Cell<'t>: Copy {
    fn select(condition: Term<'t>, yes: Self, no: Self) -> Self;
}

impl<'t> Cell<'t> for Term<'t> {
    fn select(condition: Term<'t>, yes: Self, no: Self) -> Self {
        condition.ite(yes, no)
    }
}

/// Writes under one guard to one base, among which order no longer matters.
#[derive(Clone)]
struct Run<'t, C> {
    guard: Term<'t>,
    base: Term<'t>,
    /// By offset: the cell, and the writer's own tag.
    cells: BTreeMap<u64, (C, usize)>,
    /// In place of writes: the number of the contents that all of memory takes.
    renewal: Option<u32>,
}

#[derive(Clone)]
pub struct Memory<'t, C> {
    runs: Vec<Run<'t, C>>,
    coincidences: RefCell<FxHashMap<(Term<'t>, Address<'t>), Term<'t>>>,
}

impl<C> Default for Memory<'_, C> {
    fn default() -> Self {
        Memory { runs: Vec::new(), coincidences: RefCell::default() }
    }
}

impl<'t, C: Cell<'t>> Memory<'t, C> {
    pub fn write(&mut self, guard: Term<'t>, address: Address<'t>, cell: C, tag: usize) {
        match self.runs.last_mut() {
            _ if guard.is_zero() => {}
            Some(run)
                if run.guard == guard && run.base == address.base && run.renewal.is_none() =>
            {
                run.cells.insert(address.offset, (cell, tag));
            }
            _ => self.runs.push(Run {
                guard,
                base: address.base,
                cells: [(address.offset, (cell, tag))].into(),
                renewal: None,
            }),
        }
    }

    /// Lets others write: if the guard holds, every cell takes the contents of this number.
    #[doc(hidden)]
    pub fn renew(&mut self, guard: Term<'t>, contents: u32) {
        self.runs.push(Run { guard, base: guard, cells: BTreeMap::new(), renewal: Some(contents) });
    }

    /// The cell at `address` whenever `guard` holds. `apart` names the writes, by address and
    /// tag, that the caller knows to be elsewhere.
    pub fn read(
        &self,
        guard: Term<'t>,
        address: Address<'t>,
        initial: impl FnOnce() -> C,
        apart: impl FnMut(Address<'t>, usize) -> bool,
    ) -> C {
        self.read_renewed(guard, address, initial, apart, |_| None)
    }

    /// The same where others may have written. `renewed` gives the cell in each renewal's contents,
    /// or `None` if no one else writes it.
    #[doc(hidden)]
    pub fn read_renewed(
        &self,
        guard: Term<'t>,
        address: Address<'t>,
        initial: impl FnOnce() -> C,
        mut apart: impl FnMut(Address<'t>, usize) -> bool,
        renewed: impl Fn(u32) -> Option<C>,
    ) -> C {
        // Each with the condition that it was written, and its address if that is another base's.
        let mut candidates: Vec<(Term<'t>, Option<Address<'t>>, C)> = Vec::new();
        let mut settled = None;
        for run in self.runs.iter().rev() {
            let happened = match () {
                _ if guard.entails(run.guard) => guard.like(1),
                _ if guard.entails(!run.guard) => continue,
                _ => run.guard,
            };
            if run.base != address.base && run.renewal.is_none() {
                // Writes to one base that follow each other are joined, so that the result does not
                // depend on how many instructions made them.
                let has_base =
                    |it: &&(_, Option<Address<'t>>, C)| it.1.is_some_and(|it| it.base == run.base);
                let end = candidates.len();
                let newer = end - candidates.iter().rev().take_while(has_base).count()..end;
                for (&offset, &(cell, tag)) in &run.cells {
                    let written = Address { base: run.base, offset };
                    if apart(written, tag) {
                        continue;
                    }
                    match candidates[newer.clone()].iter_mut().find(|it| it.1 == Some(written)) {
                        Some((later, _, own)) => {
                            (*later, *own) = (*later | happened, C::select(*later, *own, cell))
                        }
                        None => candidates.push((happened, Some(written), cell)),
                    }
                }
            } else if let Some(cell) =
                run.renewal.map_or_else(|| run.cells.get(&address.offset).map(|it| it.0), &renewed)
            {
                if happened.is_ones() {
                    settled = Some(cell);
                    break;
                }
                candidates.push((happened, None, cell));
            }
        }
        let oldest = settled.unwrap_or_else(initial);
        candidates.into_iter().rev().fold(oldest, |older, (happened, written, cell)| {
            let hit =
                written.map_or(happened, |written| happened & self.coincide(address, written));
            C::select(hit, cell, older)
        })
    }

    fn coincide(&self, a: Address<'t>, b: Address<'t>) -> Term<'t> {
        let moved = b.plus(a.offset.wrapping_neg());
        *self
            .coincidences
            .borrow_mut()
            .entry((a.base, moved))
            .or_insert_with(|| a.base.equals(moved.term()))
    }
}
