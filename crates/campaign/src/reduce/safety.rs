//! Which parts of a function can change without making it undefined.
//!
//! Whatever is not known to be harmless is left alone, so unfamiliar IR reduces less, never wrongly.

use crate::syntax::{Instruction, names, words};
use std::collections::HashSet;

/// Words that make a result poison, or the run undefined, for some operands.
pub const PROMISES: &[&str] = &[
    "nsw", "nuw", "nusw", "exact", "disjoint", "nneg", "samesign", "inbounds", "nnan", "ninf",
    "fast", "noundef",
];

/// Instructions and intrinsics that are defined for all operands.
const TOTAL: &[&str] = &[
    "add",
    "sub",
    "mul",
    "and",
    "or",
    "xor",
    "fadd",
    "fsub",
    "fmul",
    "fneg",
    "icmp",
    "fcmp",
    "select",
    "trunc",
    "zext",
    "sext",
    "fpext",
    "fptrunc",
    "uitofp",
    "sitofp",
    "bitcast",
    "shufflevector",
    "insertvalue",
    "extractvalue",
];
const TOTAL_INTRINSICS: &[&str] = &[
    "amdgcn.udot4",
    "amdgcn.sdot4",
    "amdgcn.sudot4",
    "amdgcn.fmed3",
    "amdgcn.workitem.id",
    "amdgcn.workgroup.id",
    "r600.read",
    "r600.dot4",
    "r600.recipsqrt",
    "vector.reduce",
    "umin",
    "umax",
    "smin",
    "smax",
    "uadd.sat",
    "sadd.sat",
    "usub.sat",
    "ssub.sat",
    "ctpop",
    "bswap",
    "bitreverse",
    "fshl",
    "fshr",
    "fabs",
    "fma",
    "minnum",
    "maxnum",
    "canonicalize",
    "floor",
    "ceil",
    "trunc",
];

pub struct Safety<'a> {
    /// Values that addresses, shift amounts, branches and the like depend on.
    pinned: HashSet<&'a str>,
    /// Values that may be `undef` or poison, in whole or in part.
    doubtful: HashSet<&'a str>,
    /// Some load needs what was stored before it, so no access may go or move.
    pub memory_is_pinned: bool,
}

impl<'a> Safety<'a> {
    pub fn of(instructions: &[Instruction<'a>]) -> Safety<'a> {
        let mut safety =
            Safety { pinned: HashSet::new(), doubtful: HashSet::new(), memory_is_pinned: false };
        // Blocks come in any order, so each pass repeats until it learns nothing more.
        let known =
            |safety: &Safety| (safety.pinned.len(), safety.doubtful.len(), safety.memory_is_pinned);
        loop {
            let before = known(&safety);
            for instruction in instructions {
                if may_be_undefined(instruction) || safety.has_doubtful_operand(instruction) {
                    safety.doubtful.extend(instruction.result);
                }
            }
            instructions.iter().rev().for_each(|instruction| safety.pin_operands(instruction));
            if known(&safety) == before {
                return safety;
            }
        }
    }

    /// Whether any other value of its type would do in this one's place.
    pub fn can_vary(&self, value: &str) -> bool {
        !self.pinned.contains(value)
    }

    pub fn is_defined(&self, value: &str) -> bool {
        !self.doubtful.contains(value)
    }

    fn has_doubtful_operand(&self, instruction: &Instruction) -> bool {
        // An access through a poison address is undefined already.
        instruction.operation != "load"
            && names(instruction.text)
                .any(|name| Some(name) != instruction.result && !self.is_defined(name))
    }

    fn pin_operands(&mut self, instruction: &Instruction<'a>) {
        let result_is_pinned = instruction.result.is_some_and(|result| !self.can_vary(result));
        let reads_memory = matches!(instruction.operation, "load" | "atomicrmw" | "cmpxchg")
            || instruction.is_call && !is_total(instruction) && !is_export(instruction);
        self.memory_is_pinned |= instruction.operation == "alloca"
            || reads_memory && (result_is_pinned || instruction.text.contains(", !range"));
        // A select or a shuffle may be what keeps a doubtful operand from being seen.
        let guards = instruction.operation == "select" && self.has_doubtful_operand(instruction);
        let free = match instruction.operation {
            _ if result_is_pinned || guards || has_promise(instruction) => 0,
            _ if is_total(instruction) => usize::MAX,
            _ if is_export(instruction) => 1,
            "insertelement" => 2,
            "shl" | "lshr" | "ashr" | "extractelement" | "ret" => 1,
            "store" if !self.memory_is_pinned => 1,
            _ => 0,
        };
        if free == 0 {
            let used = names(instruction.text).filter(|&name| Some(name) != instruction.result);
            self.pinned.extend(used);
        } else {
            self.pinned.extend(instruction.operands.iter().skip(free).map(|one| one.value));
        }
    }
}

pub fn is_export(instruction: &Instruction) -> bool {
    instruction.operation == "llvm.r600.store.swizzle"
}

fn is_total(instruction: &Instruction) -> bool {
    let Some(intrinsic) = instruction.operation.strip_prefix("llvm.") else {
        return !instruction.is_call && TOTAL.contains(&instruction.operation);
    };
    let is_overload = |rest: &str| rest.is_empty() || rest.starts_with('.');
    TOTAL_INTRINSICS.iter().any(|name| intrinsic.strip_prefix(name).is_some_and(is_overload))
}

/// Whether the instruction can go once nothing uses its result.
pub fn is_pure(instruction: &Instruction) -> bool {
    let has_effect = instruction.is_call && !is_total(instruction)
        || matches!(instruction.operation, "atomicrmw" | "cmpxchg" | "invoke" | "callbr");
    instruction.result.is_some() && !has_effect
}

fn has_promise(instruction: &Instruction) -> bool {
    instruction.text.split([' ', '(']).any(|word| PROMISES.contains(&word))
}

fn may_be_undefined(instruction: &Instruction) -> bool {
    let mut parts = instruction.text.split([' ', ',', '<', '>', '(', ')']);
    let last_is_variable =
        instruction.operands.last().is_some_and(|one| one.value.starts_with('%'));
    parts.any(|word| matches!(word, "undef" | "poison"))
        || has_promise(instruction)
        || match instruction.operation {
            "shl" | "lshr" | "ashr" | "extractelement" | "insertelement" => last_is_variable,
            // Private memory starts as undef, and a flat pointer may point there.
            "load" => !words(instruction.text).iter().any(|word| {
                let space = word.strip_prefix("addrspace(").and_then(|rest| rest.split(')').next());
                // From 8 on are R600's constant buffers.
                matches!(space.and_then(|number| number.parse().ok()), Some(1 | 3 | 4 | 8..24u32))
            }),
            _ => !is_total(instruction),
        }
}
