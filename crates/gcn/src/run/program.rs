//! A function with those that it calls.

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

pub struct Program {
    functions: Vec<(String, Code)>,
    /// Every symbol that the code names.
    pub symbols: Vec<String>,
    /// Whether it takes a reciprocal, as integer division does.
    pub(super) divides: bool,
}

impl Program {
    /// Reads a function, and each that it names and for which `is_defined` holds.
    pub fn load(
        listing: &Listing,
        symbol: &str,
        target: &Target,
        is_defined: impl Fn(&str) -> bool,
    ) -> Result<Program> {
        let mut program = Program { functions: Vec::new(), symbols: Vec::new(), divides: false };
        let mut pending = vec![symbol.to_string()];
        while let Some(name) = pending.pop() {
            let code = listing.code(&name, target)?;
            let operands =
                code.statements.iter().flat_map(|statement| &statement.instruction.operands);
            for Relocation { symbol, .. } in
                operands.filter_map(|operand| Relocation::parse(operand.word()?))
            {
                if !program.symbols.contains(&symbol) {
                    pending.extend(is_defined(&symbol).then(|| symbol.clone()));
                    program.symbols.push(symbol);
                }
            }
            program.functions.push((name, code));
        }
        let divides =
            program.statements().any(|each| each.instruction.mnemonic.starts_with("v_rcp_"));
        Ok(Program { divides, ..program })
    }

    pub fn main(&self) -> &Code {
        &self.functions[0].1
    }

    pub fn function(&self, symbol: &str) -> Option<&Code> {
        self.functions.iter().find(|(name, _)| name == symbol).map(|(_, code)| code)
    }

    pub fn statements(&self) -> impl Iterator<Item = &Statement> {
        self.functions.iter().flat_map(|(_, code)| &code.statements)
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
