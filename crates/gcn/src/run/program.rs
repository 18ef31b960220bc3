//! A function with those that it calls.

use super::routine::{Pointee, Reader, Routine};
use crate::binary::Binary;
use crate::listing::{Code, Listing, Statement};
use crate::opcode::{Opcode, Test};
use crate::syntax::{Register, parse_integer, special};
use crate::{Result, Target, alu::Trait};

/// An operand such as `table@rel32@lo+4`.
pub(super) struct Relocation<'a> {
    pub symbol: String,
    /// Such as `rel32@lo`.
    pub kind: &'a str,
    pub addend: i64,
}

impl Relocation<'_> {
    pub fn parse(word: &str) -> Option<Relocation<'_>> {
        let (symbol, rest) = crate::listing::split_name(word)?;
        let rest = rest.strip_prefix('@')?;
        let (kind, addend) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
        let addend =
            if addend.is_empty() { 0 } else { parse_integer(addend.trim_start_matches('+'))? };
        Some(Relocation { symbol, kind, addend })
    }
}

/// What an address among the data is taken to point into, where no relocation says.
#[doc(hidden)]
pub struct Guess {
    pub symbol: String,
    pub offset: u64,
    /// Any guess is sound for a proof, since symbols may lie anywhere. A refutation needs the right one.
    pub is_sure: bool,
}

/// Where a function is found.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Whereabouts<'a> {
    pub listing: &'a Listing,
    pub binary: &'a Binary,
    pub target: &'a Target,
    pub guess: &'a dyn Fn(u64) -> Option<Guess>,
}

pub struct Program {
    /// The function itself comes first.
    pub(super) routines: Vec<(String, Routine)>,
    /// Every symbol that the code names.
    pub symbols: Vec<String>,
    /// Whether it takes a reciprocal, as integer division does.
    pub(super) divides: bool,
}

impl Program {
    /// Reads the code that can be reached from `entries`, the function's own first. With
    /// `falls_through`, the function returns by running on at its end.
    #[doc(hidden)]
    pub fn read(
        at: Whereabouts<'_>,
        symbol: &str,
        entries: &[u64],
        falls_through: bool,
    ) -> Result<Program> {
        let own = at.binary.function(symbol)?;
        let end = (falls_through && own.size > 0).then(|| own.address.saturating_add(own.size));
        let mut routines = vec![(symbol.to_owned(), Reader::new(at, end).read(entries)?)];
        let mut done = 0;
        while let Some((_, routine)) = routines.get(done) {
            for (name, address) in routine.callees.clone() {
                if routines.iter().all(|(known, _)| *known != name) {
                    at.binary.image.symbol(&name).map(|_| at.binary.function(&name)).transpose()?;
                    routines.push((name, Reader::new(at, None).read(&[address])?));
                }
            }
            done += 1;
        }
        Ok(Program::of(routines))
    }

    /// Instructions that were never assembled, for a search or a test. No verdict may rest on them.
    #[doc(hidden)]
    pub fn of_code(symbol: &str, code: Code) -> Program {
        Program::of(vec![(symbol.into(), Routine::of_code(code))])
    }

    fn of(routines: Vec<(String, Routine)>) -> Program {
        let mut program = Program { routines, symbols: Vec::new(), divides: false };
        let operands = program.statements().flat_map(|statement| &statement.instruction.operands);
        let written =
            operands.filter_map(|operand| Some(Relocation::parse(operand.word()?)?.symbol));
        let formed = program.routines.iter().flat_map(|(_, routine)| routine.pointees());
        let mut symbols: Vec<_> =
            written.chain(formed.filter_map(Pointee::symbol).cloned()).collect();
        symbols.sort();
        symbols.dedup();
        let divides =
            program.statements().any(|each| each.instruction.mnemonic.starts_with("v_rcp_"));
        (program.symbols, program.divides) = (symbols, divides);
        program
    }

    pub fn main(&self) -> &Code {
        &self.routines[0].1.code
    }

    /// The statement of [`Program::main`] at which it starts.
    #[doc(hidden)]
    pub fn entry(&self) -> usize {
        self.routines[0].1.entries[0]
    }

    pub(super) fn routine(&self, symbol: &str) -> Option<&Routine> {
        self.routines.iter().find(|(name, _)| name == symbol).map(|(_, routine)| routine)
    }

    pub fn function(&self, symbol: &str) -> Option<&Code> {
        self.routine(symbol).map(|routine| &routine.code)
    }

    pub fn statements(&self) -> impl Iterator<Item = &Statement> {
        self.routines.iter().flat_map(|(_, routine)| &routine.code.statements)
    }

    /// Whether some address among the data may have been given to the wrong symbol.
    #[doc(hidden)]
    pub fn guesses(&self) -> bool {
        self.routines.iter().any(|(_, routine)| routine.guesses)
    }

    pub(super) fn sees_inactive_lanes(&self) -> bool {
        let exec = Register::scalar(special::EXEC, 2);
        self.statements().any(|statement| {
            matches!(statement.decoded.opcode, Opcode::ReadLane)
                || statement.decoded.writes.iter().any(|written| written.overlaps(exec))
        })
    }

    /// Whether the scalar unit reads the carries that the vector unit has left.
    pub(super) fn computes_with_carries(&self) -> bool {
        let mut masks: Vec<Register> = Vec::new();
        self.statements().any(|Statement { decoded, .. }| {
            let touches =
                |all: &[Register], mask: &Register| all.iter().any(|one| one.overlaps(*mask));
            let op = if let Opcode::Alu(op) = &decoded.opcode { Some(op) } else { None };
            let is_read = op.is_some_and(|op| !op.row.vector)
                && masks.iter().any(|mask| touches(&decoded.reads, mask));
            masks.retain(|mask| !touches(&decoded.writes, mask));
            masks.extend(
                op.iter()
                    .filter(|op| op.row.vector && !op.row.is(Trait::Compare))
                    .flat_map(|op| &op.flag_destinations),
            );
            is_read
        })
    }

    /// Whether any instruction can tell one lane of what another holds.
    pub fn crosses_lanes(&self) -> bool {
        self.sees_inactive_lanes()
            || self.computes_with_carries()
            || self.statements().any(|statement| match &statement.decoded.opcode {
                _ if super::exchange::is_exchange(&statement.instruction) => true,
                Opcode::Alu(op) => op.row.vector && op.row.is(Trait::Compare),
                Opcode::Branch { test, .. } => matches!(test, Test::Vcc | Test::Exec),
                opcode => matches!(
                    opcode,
                    Opcode::ReadFirstLane
                        | Opcode::ReadLane
                        | Opcode::WriteLane
                        | Opcode::Jump
                        | Opcode::CountLowerLanes(_)
                ),
            })
    }
}
