//! From gfx10 on: dependencies that no count of wait states ends, but only certain instructions.

mod rules;
mod sgprs;

use crate::Target;
use crate::hazard::{is_transcendental, meets};
use crate::opcode::{Decoded, Opcode};
use crate::syntax::{Instruction, Register, Value, parse_integer};
use rules::{CALLERS, RULES};
use sgprs::Sgprs;

/// An instruction as the rules see it.
#[derive(Clone, Copy)]
pub struct Issued<'a> {
    pub instruction: &'a Instruction,
    pub decoded: &'a Decoded,
}

/// A field of `s_waitcnt_depctr`, which gfx12 calls `s_wait_alu`: its name, first bit and width.
type Field = (&'static str, u32, u32);

const SALU_SGPR: Field = ("sa_sdst", 0, 1);
const VALU_VCC: Field = ("va_vcc", 1, 1);
const MEMORY_SOURCES: Field = ("vm_vsrc", 2, 3);
const VALU_SGPR: Field = ("va_sdst", 9, 3);
const VALU_VGPR: Field = ("va_vdst", 12, 4);

impl Issued<'_> {
    fn is(&self, mnemonic: &str) -> bool {
        self.instruction.mnemonic == mnemonic
    }

    fn number(&self) -> Option<i64> {
        let Value::Integer(number) = self.instruction.operands.first()?.value else { return None };
        Some(number)
    }

    /// Whether it waits until that field's count is zero.
    fn drains(&self, (name, low, width): Field) -> bool {
        let Instruction { operands, modifiers, .. } = self.instruction;
        let is_named = |word: &str| {
            let count = word.strip_prefix("depctr_").and_then(|it| it.strip_prefix(name));
            count.and_then(|it| parse_integer(it.trim_matches(['(', ')']))) == Some(0)
        };
        let mut words =
            operands.iter().filter_map(|it| it.word()).chain(modifiers.iter().map(String::as_str));
        self.is("s_wait_idle")
            || (self.is("s_waitcnt_depctr") || self.is("s_wait_alu"))
                && self.number().map_or_else(
                    || words.any(is_named),
                    |bits| bits >> low & ((1 << width) - 1) == 0,
                )
    }

    fn is_scalar_alu(&self) -> bool {
        use Opcode::*;
        !self.decoded.is_vector_alu()
            && matches!(
                self.decoded.opcode,
                Alu(_)
                    | SaveExec(_)
                    | GetPc
                    | Jump
                    | SetScratchBase(_)
                    | GetAperture(_)
                    | MoveRelative(_)
            )
    }
}

fn wait_for((name, ..): Field) -> String {
    format!("s_waitcnt_depctr depctr_{name}(0)")
}

/// An instruction that comes too early.
#[derive(Clone, Debug, PartialEq)]
pub struct Erratum {
    pub what: &'static str,
    /// The instruction that is missing before it.
    pub cure: String,
}

#[derive(Clone, Debug, PartialEq)]
struct Open {
    rule: usize,
    registers: Vec<Register>,
    /// The vector instructions since, and the transcendental ones, if the rule counts them.
    age: (u32, u32),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Errata {
    open: Vec<Open>,
    sgprs: Sgprs,
}

impl Errata {
    /// At the start of a callable function.
    pub fn of_callee(target: &Target) -> Errata {
        let registers = || vec![Register::vector(0, 256)];
        let callers = CALLERS.filter(|&rule| (RULES[rule].applies)(target));
        Errata {
            open: callers.map(|rule| Open { rule, registers: registers(), age: (0, 0) }).collect(),
            sgprs: Sgprs::of_callee(),
        }
    }

    pub fn check(&self, issued: Issued<'_>, target: &Target) -> Option<Erratum> {
        let broken = self
            .open
            .iter()
            .find(|open| meets(&open.registers, &(RULES[open.rule].second)(issued)));
        let by_rule = broken
            .map(|open| Erratum { what: RULES[open.rule].what, cure: (RULES[open.rule].cure)() });
        by_rule.or_else(|| target.has_sgpr_read_bug().then(|| self.sgprs.check(issued))?)
    }

    pub fn issue(&mut self, issued: Issued<'_>, target: &Target) {
        self.open.retain_mut(|open| {
            let rule = &RULES[open.rule];
            if let Some((vector, transcendental)) = rule.oldest {
                open.age.0 += u32::from(issued.decoded.is_vector_alu());
                open.age.1 += u32::from(is_transcendental(issued.decoded));
                if open.age.0 > vector || open.age.1 > transcendental {
                    return false;
                }
            }
            !(rule.ends)(issued, target)
        });
        for (rule, row) in RULES.iter().enumerate().filter(|(_, row)| (row.applies)(target)) {
            self.add(Open { rule, registers: (row.first)(issued), age: (0, 0) });
        }
        if target.has_sgpr_read_bug() {
            self.sgprs.issue(issued);
        }
    }

    fn add(&mut self, open: Open) {
        if !open.registers.is_empty() && !self.open.contains(&open) {
            self.open.push(open);
        }
    }

    /// Takes in what may be open on another path.
    pub fn merge(&mut self, other: &Errata) {
        other.open.iter().for_each(|open| self.add(open.clone()));
        self.sgprs.merge(&other.sgprs);
    }
}
