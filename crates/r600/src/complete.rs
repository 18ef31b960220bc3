//! The text and the object each lack something that the other has.

use crate::program::{Action, Control, FetchKind, Literal, Program};
use crate::{Result, unsupported};
use std::mem::discriminant;

fn is_output(control: &Control) -> bool {
    matches!(control.action, Action::Export { .. } | Action::Stream { .. })
}

fn is_wide_store(control: &Control) -> bool {
    matches!(control.action, Action::Store { mask, .. } if mask != Some(1))
}

impl Program {
    /// Gives a decoded program the lines of the same program as text, and the names of the tables
    /// that have no symbol.
    pub fn take_names_from(&mut self, text: &Program) {
        for (own, other) in self.controls.iter_mut().zip(&text.controls) {
            own.line = other.line;
            match (&mut own.action, &other.action) {
                (Action::Fetch { fetches, .. }, Action::Fetch { fetches: others, .. }) => {
                    fetches.iter_mut().zip(others).for_each(|(own, other)| own.line = other.line)
                }
                (Action::Alu(own), Action::Alu(other)) => {
                    for (own, other) in own.groups.iter_mut().zip(&other.groups) {
                        own.instructions
                            .iter_mut()
                            .zip(&other.instructions)
                            .for_each(|(own, other)| own.line = other.line);
                        for pair in own.literals.iter_mut().zip(&other.literals) {
                            if let (Literal::Address(own, 0), Literal::Address(name, 0)) = pair
                                && own.starts_with(".text+")
                            {
                                let data = self
                                    .tables
                                    .iter()
                                    .find(|table| table.0 == *own)
                                    .map(|table| table.1.clone());
                                self.tables.extend(data.map(|data| (name.clone(), data)));
                                own.clone_from(name);
                            }
                        }
                    }
                }
                _ => {}
            }
        }
    }

    /// Fills in what the text does not show from the compiler's own program for the function, by
    /// the order of the instructions. Returns the names of what was filled in.
    pub fn complete_from(&mut self, compiled: Option<&Program>) -> Result<Vec<&'static str>> {
        let theirs = compiled.map_or(&[][..], |compiled| &compiled.controls);
        let (mut taken, has_open_fetch) = (Vec::new(), self.open_fetches().next().is_some());
        for (lacks, what, fill) in [
            (
                self.controls.iter().any(is_output),
                "the type and base of an export",
                Program::fill_outputs as fn(&mut _, &_) -> _,
            ),
            (
                self.controls
                    .iter()
                    .any(|own| matches!(own.action, Action::Store { mask: None, .. })),
                "whether a store has two dwords or four",
                Program::fill_stores,
            ),
            (
                has_open_fetch,
                "the bank of an indexed constant or the offsets of a sample",
                Program::fill_fetches,
            ),
        ] {
            if lacks && (compiled.is_none() || fill(self, theirs).is_none()) {
                return unsupported(format!(
                    "the text does not show {what}, and the compiler's own code does not settle it"
                ));
            }
            taken.extend(lacks.then_some(what));
        }
        Ok(taken)
    }

    fn fill_outputs(&mut self, theirs: &[Control]) -> Option<()> {
        let mut theirs = theirs.iter().filter(|other| is_output(other)).map(|other| &other.action);
        let mut last = None;
        for own in self.controls.iter_mut().filter(|own| is_output(own)) {
            // One export too many repeats the last target, and is refuted as one too many.
            last = theirs.next().or(last);
            match (&mut own.action, last?) {
                (Action::Export { target, .. }, Action::Export { target: known, .. }) => {
                    *target = *known
                }
                (Action::Stream { target, .. }, Action::Stream { target: known, .. }) => {
                    *target = *known
                }
                _ => return None,
            }
        }
        Some(())
    }

    fn fill_stores(&mut self, theirs: &[Control]) -> Option<()> {
        let parts = |control: &Control| match control.action {
            Action::Store { data, index, mask } => Some(((data, index), mask)),
            _ => None,
        };
        let wide = |controls: &[Control]| {
            Vec::from_iter(controls.iter().filter(|each| is_wide_store(each)).filter_map(parts))
        };
        let (ours, theirs) = (wide(&self.controls), wide(theirs));
        let is_uniform = theirs.iter().all(|store| store.1 == theirs[0].1);
        // With more than one store changed, the text may be another compiler's, in another order.
        let changed = ours.iter().zip(&theirs).filter(|(own, other)| own.0 != other.0).count();
        (is_uniform || ours.len() == theirs.len() && changed <= 1).then_some(())?;
        for (number, own) in self.controls.iter_mut().filter(|own| is_wide_store(own)).enumerate() {
            if let Action::Store { mask: mask @ None, .. } = &mut own.action {
                *mask = theirs.get(number).or(theirs.last())?.1;
            }
        }
        Some(())
    }

    fn open_fetches(&mut self) -> impl Iterator<Item = &mut FetchKind> {
        let fetches = self.controls.iter_mut().flat_map(|control| match &mut control.action {
            Action::Fetch { fetches, .. } => &mut fetches[..],
            _ => &mut [],
        });
        fetches.map(|fetch| &mut fetch.kind).filter(|kind| !matches!(kind, FetchKind::Bytes { .. }))
    }

    fn fill_fetches(&mut self, theirs: &[Control]) -> Option<()> {
        let mut compiled = Program { controls: theirs.into(), ..Program::default() };
        let mut theirs = compiled.open_fetches();
        for own in self.open_fetches() {
            let other =
                theirs.next().filter(|other| discriminant(&**other) == discriminant(own))?;
            match (own, other) {
                (FetchKind::Row { bank, .. }, FetchKind::Row { bank: known, .. }) => *bank = *known,
                (
                    FetchKind::Texture { sampler, complete, .. },
                    FetchKind::Texture { sampler: known, .. },
                ) => (sampler.offsets, *complete) = (known.offsets, true),
                _ => {}
            }
        }
        theirs.next().is_none().then_some(())
    }
}
