//! Sums as adders. A SAT solver cannot see that two orders of adding agree, so atoms that are always
//! added together are added once.

use super::gates::{Bit, Circuit};
use super::words::{Word, constant};
use crate::node::{Op, Term};
use crate::sharing::rows;
use rustc_hash::FxHashMap;

/// The sums that an atom is in, each with its coefficient there.
type Uses<'t> = Vec<(Term<'t>, u64)>;

pub struct Sums<'t> {
    uses: FxHashMap<Term<'t>, Uses<'t>>,
    /// The total of the atoms with these uses.
    totals: FxHashMap<Uses<'t>, Word>,
}

impl<'t> Sums<'t> {
    pub fn among(nodes: impl Iterator<Item = Term<'t>>) -> Self {
        let mut uses = FxHashMap::<_, Uses<'t>>::default();
        for sum in nodes {
            let Op::Sum { coefficients, .. } = sum.op() else { continue };
            for (&atom, &coefficient) in sum.args().iter().zip(coefficients) {
                uses.entry(atom).or_default().push((sum, coefficient));
            }
        }
        Sums { uses, totals: FxHashMap::default() }
    }

    /// The sum's coefficients and words, with one word for each group of atoms.
    pub fn addends(
        &mut self,
        circuit: &mut Circuit,
        sum: Term<'t>,
        coefficients: &[u64],
        word: impl Fn(&Term<'t>) -> Word,
    ) -> Vec<(u64, Word)> {
        let mut addends = Vec::new();
        for (atom, &coefficient) in sum.args().iter().zip(coefficients) {
            let uses = &self.uses[atom];
            let group: Vec<_> =
                sum.args().iter().filter(|other| self.uses[other] == *uses).collect();
            if group[0] == atom {
                let total = self.totals.entry(uses.clone()).or_insert_with(|| {
                    let widest = group.iter().map(|atom| atom.width()).max().unwrap_or(1);
                    let width = (widest + group.len().next_power_of_two().ilog2()).min(64);
                    let members: Vec<_> = group.iter().map(|atom| (1, word(atom))).collect();
                    circuit.total(width as usize, 0, &members)
                });
                addends.push((coefficient, total.clone()));
            }
        }
        addends
    }
}

impl Circuit {
    pub fn total(&mut self, width: usize, start: u64, addends: &[(u64, Word)]) -> Word {
        let mut total = constant(0, width);
        let sizes = addends.iter().map(|(coefficient, word)| (*coefficient, word.len() as u32));
        for row in rows(width as u32, sizes) {
            let mut value = constant(0, width);
            for (position, times, addend) in row.fields {
                let bits = addends[addend].1.repeat(times as usize);
                let end = width.min(position as usize + bits.len());
                let place = &mut value[position as usize..end];
                place.copy_from_slice(&bits[..place.len()]);
            }
            let value = self.multiply(&value, &constant(row.factor.unsigned_abs(), width));
            total = match row.factor < 0 {
                true => self.subtract(&total, &value),
                false => self.add(&total, &value, Bit::ZERO),
            };
        }
        // Last, so that addresses with one base share all the rest.
        self.add(&total, &constant(start, width), Bit::ZERO)
    }
}
