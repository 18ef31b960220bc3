//! From gfx10 on: dependencies that no count of wait states ends, but only certain instructions.

mod forwarding;
mod masks;
mod rules;
mod sgprs;

use crate::opcode::Opcode;
use crate::syntax::{File, Register, special};
use crate::timing::Issued;
use crate::timing::issued::{Field, meets};
use crate::{Feature, Target};
use forwarding::Forwarding;
use masks::Masks;
use rules::{Age, CALLERS, RULES};
use sgprs::Sgprs;

/// An instruction that comes too early.
#[derive(Clone, Debug, PartialEq)]
pub struct Erratum {
    pub what: &'static str,
    /// The instruction that is missing before it.
    pub cure: String,
    /// The line of the instruction that it depends on, if that is known.
    pub line: Option<usize>,
    /// Older versions of LLVM allow the code.
    pub is_disputed: bool,
}

impl Erratum {
    fn awaiting(field: Field, what: &'static str) -> Erratum {
        Erratum { what, cure: field.wait(), line: None, is_disputed: false }
    }
}

/// The numbered SGPRs and VCC, one bit for each.
type SgprSet = u128;

const VCC_SET: SgprSet = 3 << special::VCC;

fn set_of(registers: &[Register]) -> SgprSet {
    let numbers = registers.iter().filter(|it| it.file == File::Scalar).flat_map(|it| it.numbers());
    numbers.filter(|&number| number < special::TTMP).fold(0, |set, number| set | 1 << number)
}

/// The SGPRs whose write by the scalar ALU, or by the vector ALU, may be unfinished.
#[derive(Clone, Debug, Default, PartialEq)]
struct Unfinished {
    by_scalar: SgprSet,
    by_vector: SgprSet,
}

impl Unfinished {
    /// The field that an instruction has to wait for before it reads these.
    fn awaited(&self, read: SgprSet, issued: Issued<'_>) -> Option<Field> {
        let is_vector = issued.is_vector_alu() || issued.is_jump();
        let is_alu = is_vector || issued.is_scalar_alu() || issued.is_branch();
        let waits = [
            (is_alu && read & self.by_scalar != 0, Field::SALU_SGPR),
            (is_vector && read & self.by_vector & VCC_SET != 0, Field::VALU_VCC),
            (is_vector && read & self.by_vector & !VCC_SET != 0, Field::VALU_SGPR),
        ];
        waits.into_iter().find(|(is_needed, _)| *is_needed).map(|(_, field)| field)
    }

    fn drain(&mut self, issued: Issued<'_>) {
        let unless = |field, set: SgprSet| if issued.drains(field) { 0 } else { set };
        self.by_scalar = unless(Field::SALU_SGPR, self.by_scalar);
        self.by_vector = unless(Field::VALU_VCC, self.by_vector & VCC_SET)
            | unless(Field::VALU_SGPR, self.by_vector & !VCC_SET);
    }

    fn merge(&mut self, other: &Unfinished) {
        self.by_scalar |= other.by_scalar;
        self.by_vector |= other.by_vector;
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Open {
    rule: usize,
    registers: Vec<Register>,
    age: Age,
    /// Whether what has to come between the two instructions has come.
    is_armed: bool,
    line: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Errata {
    open: Vec<Open>,
    sgprs: Sgprs,
    masks: Masks,
    forwarding: Forwarding,
    /// Whether the last instruction may be other than `s_nop`.
    follows_work: bool,
}

fn forwards_in_part(target: &Target) -> bool {
    target.has_wave64_forwarding_bugs() && !target.has(Feature::Wave32)
}

impl Errata {
    /// At the start of a callable function.
    pub fn of_callee(target: &Target) -> Errata {
        let open = |rule| Open {
            rule,
            registers: vec![Register::vector(0, 256)],
            age: Age::default(),
            is_armed: true,
            line: None,
        };
        let callers = CALLERS.filter(|&rule| (RULES[rule].applies)(target));
        Errata { open: callers.map(open).collect(), ..Errata::after_call() }
    }

    pub fn after_call() -> Errata {
        Errata { sgprs: Sgprs::all_read(), ..Errata::default() }
    }

    /// One on which all versions of LLVM agree comes first.
    pub fn check(&self, issued: Issued<'_>, target: &Target) -> Option<Erratum> {
        let is_broken = |open: &&Open| {
            open.is_armed && meets(&open.registers, &(RULES[open.rule].second)(issued))
        };
        let by_rule = self.open.iter().find(is_broken).map(|&Open { rule, line, .. }| Erratum {
            what: RULES[rule].what,
            cure: (RULES[rule].cure)(),
            line,
            is_disputed: false,
        });
        let is_sudden =
            self.follows_work && matches!(issued.decoded.opcode, Opcode::ReleaseVectors);
        let sudden = || Erratum {
            what: "the VGPRs are released right after another instruction",
            cure: "s_nop 0".into(),
            line: None,
            is_disputed: false,
        };
        (by_rule.or_else(|| is_sudden.then(sudden)))
            .or_else(|| target.has_sgpr_read_bug().then(|| self.sgprs.check(issued))?)
            .or_else(|| {
                forwards_in_part(target)
                    .then(|| self.forwarding.check(issued).or_else(|| self.masks.check(issued)))?
            })
    }

    pub fn issue(&mut self, issued: Issued<'_>, line: usize, target: &Target) {
        self.open.retain_mut(|open| {
            let rule = &RULES[open.rule];
            open.is_armed |= rule.between.is_some_and(|arms| arms(issued));
            rule.oldest.is_none_or(|oldest| open.age.grows_within(oldest, issued))
                && !(rule.ends)(issued, target)
        });
        for (rule, row) in RULES.iter().enumerate().filter(|(_, row)| (row.applies)(target)) {
            let (registers, is_armed) = ((row.first)(issued), row.between.is_none());
            self.add(Open { rule, registers, age: Age::default(), is_armed, line: Some(line) });
        }
        self.follows_work =
            target.can_release_vgprs() && !matches!(issued.decoded.opcode, Opcode::Nop(_));
        if target.has_sgpr_read_bug() {
            self.sgprs.issue(issued);
        }
        if forwards_in_part(target) {
            self.masks.issue(issued);
            self.forwarding.issue(issued);
        }
    }

    /// Of two that differ only in their line, one is enough.
    fn add(&mut self, open: Open) {
        let is_alike = |known: &Open| {
            (known.rule, known.age, known.is_armed, &known.registers)
                == (open.rule, open.age, open.is_armed, &open.registers)
        };
        if !open.registers.is_empty() && !self.open.iter().any(is_alike) {
            self.open.push(open);
        }
    }

    /// Takes in what may be open on another path.
    pub fn merge(&mut self, other: &Errata) {
        other.open.iter().for_each(|open| self.add(open.clone()));
        self.sgprs.merge(&other.sgprs);
        self.masks.merge(&other.masks);
        self.forwarding.merge(&other.forwarding);
        self.follows_work |= other.follows_work;
    }
}
