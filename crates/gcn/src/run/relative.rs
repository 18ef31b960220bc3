//! Addresses that are formed from the program counter.
//!
//! The reader has worked out where the two additions after an `s_getpc_b64` lead. If they do get
//! that counter as their operands, their results are the two words of that place's address.

use super::Machine;
use super::routine::Pointee;
use crate::alu::AluOp;
use crate::syntax::{Register, special};
use crate::{Result, unsupported};
use ldsmith_term::{Tape, Term};
use rustc_hash::FxHashMap;

#[derive(Default)]
pub(super) struct Counters<'t> {
    /// By line: the low word that an `s_getpc_b64` gives.
    low_words: FxHashMap<usize, Term<'t>>,
    labels: FxHashMap<String, Term<'t>>,
}

impl<'t> Machine<'_, 't> {
    pub(super) fn program_counter(&mut self) -> Term<'t> {
        let low = self.counters.low_words.entry(self.line);
        low.or_insert_with(|| self.cx.variable("the program counter", 32))
            .join(self.entry.code_high)
    }

    pub(super) fn label_address(&mut self, label: &str) -> Term<'t> {
        let known = self.counters.labels.entry(label.into());
        *known.or_insert_with(|| self.cx.variable("the address of a label", 64))
    }

    /// Whether the address is made of a program counter in a way that is not followed.
    pub(super) fn is_in_code(&self, address: Term<'t>) -> bool {
        let tape = Tape::new([address.trunc(32)]);
        self.counters.low_words.values().any(|&low| tape.contains(low))
    }

    /// Says whether the instruction is one of those additions, and has been executed.
    pub(super) fn relative_address(&mut self, op: &AluOp) -> Result<bool> {
        let Some(addition) = self.routine.additions.get(&self.line) else { return Ok(false) };
        let symbols = &self.entry.symbols;
        let named = |name: &String| symbols.iter().find(|symbol| symbol.name == *name);
        let address = match &addition.pointee {
            Pointee::Symbol(name, offset) => {
                named(name).map(|it| it.address.zext(64).plus(*offset))
            }
            Pointee::TableEntry(name) => named(name).map(|symbol| symbol.slot),
            Pointee::Label(label) => Some(self.label_address(label)),
        };
        let counter = self.counters.low_words.get(&addition.origin).copied();
        let unusual = || {
            unsupported(
                "an address that is formed from the program counter outside the usual sequence",
            )
        };
        let (Some(address), Some(counter), Some(base), Some(destination)) =
            (address, counter, op.sources[0].register(), op.destination)
        else {
            return unusual();
        };
        let carry = address.trunc(32).ult(counter);
        let (base, scc) = (self.scalar_value(base), self.scalar(special::SCC));
        let (value, flag) = match addition.is_high {
            false if base == counter => (address.trunc(32), carry),
            true if base == self.entry.code_high && scc == carry => {
                (address.extract(32, 32), self.cx.variable("carry", 1))
            }
            _ => return unusual(),
        };
        self.write_scalar(destination, value);
        self.write_scalar(Register::scalar(special::SCC, 1), flag);
        Ok(true)
    }
}
