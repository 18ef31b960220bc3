//! Which parts of a function can change without making it undefined.
//!
//! Whatever is not known to be harmless is left alone, so unfamiliar IR reduces less, never wrongly.

use ldsmith_variants::syntax::{Instruction, names, words};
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
    "fdiv",
    "fneg",
    "freeze",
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
    "phi",
];
const TOTAL_INTRINSICS: &[&str] = &[
    "amdgcn.udot4",
    "amdgcn.sdot4",
    "amdgcn.sudot4",
    "amdgcn.fmed3",
    "r600.dot4",
    "r600.read",
    "r600.recipsqrt",
    "amdgcn.perm",
    "amdgcn.alignbyte",
    "amdgcn.ubfe",
    "amdgcn.sbfe",
    "amdgcn.workitem.id",
    "amdgcn.workgroup.id",
    "amdgcn.ballot",
    "amdgcn.readfirstlane",
    "amdgcn.update.dpp",
    "amdgcn.ds.bpermute",
    "amdgcn.ds.permute",
    "amdgcn.ds.swizzle",
    "amdgcn.mbcnt",
    "vector.reduce",
    "uadd.with.overflow",
    "sadd.with.overflow",
    "usub.with.overflow",
    "ssub.with.overflow",
    "umul.with.overflow",
    "smul.with.overflow",
    "copysign",
    "fmuladd",
    "minimum",
    "maximum",
    "minimumnum",
    "maximumnum",
    "rint",
    "sqrt",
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

/// These are so unless their last operand makes one value poison.
const TOTAL_IF_FALSE: &[&str] = &["ctlz", "cttz", "abs"];

pub struct Safety<'a> {
    /// Values that addresses, shift amounts, branches and the like depend on.
    pinned: HashSet<&'a str>,
    /// Values that a mask keeps below their width. As shift amounts they pin nothing further.
    masked: HashSet<&'a str>,
    /// Values that may be `undef` or poison, in whole or in part.
    doubtful: HashSet<&'a str>,
    /// Some load needs what was stored before it, so no access may go or move.
    memory_is_pinned: bool,
    /// An alloca may be read, so what may write to one must stay.
    reads_private: bool,
    stores_pointers: bool,
    /// Whether a branch may be what keeps an operation from being undefined.
    pub needs_branches: bool,
}

impl<'a> Safety<'a> {
    pub fn of(instructions: &[Instruction<'a>]) -> Safety<'a> {
        let has_alloca = instructions.iter().any(|one| one.operation == "alloca");
        let reads = |one: &Instruction| {
            may_touch_private(one)
                && one.operation != "store"
                && !one.operation.starts_with("llvm.memset")
        };
        let mut safety = Safety {
            pinned: HashSet::new(),
            masked: instructions
                .iter()
                .filter(|one| is_masked_amount(one))
                .filter_map(|one| one.result)
                .collect(),
            doubtful: HashSet::new(),
            memory_is_pinned: false,
            reads_private: has_alloca && instructions.iter().any(reads),
            stores_pointers: instructions.iter().any(|one| {
                one.text.starts_with("store")
                    && one.operands.first().is_some_and(|value| value.ty.starts_with("ptr"))
            }),
            needs_branches: has_alloca
                || instructions.iter().skip_while(|one| one.operation != "br").any(may_need_guard),
        };
        let amounts = HashSet::<_>::from_iter(instructions.iter().filter_map(shift_amount));
        safety.masked.retain(|value| amounts.contains(value));
        // Blocks come in any order, so each pass repeats until it learns nothing more.
        let known =
            |safety: &Safety| (safety.pinned.len(), safety.doubtful.len(), safety.memory_is_pinned);
        loop {
            let before = known(&safety);
            for instruction in instructions {
                let is_in_range =
                    safety.has_masked_amount(instruction) && !has_promise(instruction);
                if may_be_undefined(instruction) && !is_in_range
                    || safety.has_doubtful_operand(instruction)
                {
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
        !self.pinned.contains(value) && !self.masked.contains(value)
    }

    fn has_masked_amount(&self, instruction: &Instruction) -> bool {
        shift_amount(instruction).is_some_and(|amount| self.masked.contains(amount))
    }

    /// Whether the access can go, or go elsewhere.
    pub fn can_move(&self, access: &Instruction) -> bool {
        !(self.memory_is_pinned || self.reads_private && may_touch_private(access))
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
        let result_is_pinned =
            instruction.result.is_some_and(|result| self.pinned.contains(result));
        let reads_memory = matches!(instruction.operation, "load" | "atomicrmw" | "cmpxchg")
            || instruction.is_call && !is_total(instruction) && !is_export(instruction);
        // A loaded pointer is an input like any other, unless the function stores pointers too.
        let is_input = instruction.operands.first().is_some_and(|one| one.value == "ptr")
            && !self.stores_pointers;
        self.memory_is_pinned |= reads_memory
            && !is_input
            && (result_is_pinned || instruction.text.contains(", !range"));
        // A select or a shuffle may be what keeps a doubtful operand from being seen.
        let guards = instruction.operation == "select" && self.has_doubtful_operand(instruction);
        let free = match instruction.operation {
            _ if result_is_pinned || guards || has_promise(instruction) => 0,
            _ if is_total(instruction) || self.has_masked_amount(instruction) => usize::MAX,
            "br" if !self.needs_branches => usize::MAX,
            "insertelement" => 2,
            "shl" | "lshr" | "ashr" | "extractelement" | "ret" => 1,
            _ if is_export(instruction) => 1,
            name if name.contains(".buffer.store") => 1,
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

fn shift_amount<'a>(instruction: &Instruction<'a>) -> Option<&'a str> {
    let is_shift = matches!(instruction.operation, "shl" | "lshr" | "ashr");
    instruction.operands.get(1).map(|amount| amount.value).filter(|_| is_shift)
}

/// Whether it is an `and` with constants that are all less than its width.
fn is_masked_amount(instruction: &Instruction) -> bool {
    let (Some(first), Some((_, mask))) =
        (instruction.operands.first(), instruction.text.split_once(", "))
    else {
        return false;
    };
    let width =
        first.ty.trim_end_matches('>').rsplit('i').next().and_then(|it| it.parse::<u32>().ok());
    let mut numbers = mask
        .split([' ', ',', '<', '>', '(', ')'])
        .filter(|it| !it.is_empty() && !it.starts_with('i') && *it != "splat");
    instruction.operation == "and"
        && first.value.starts_with('%')
        && numbers.all(|it| it.parse::<u32>().is_ok_and(|it| Some(it) < width))
}

pub fn is_export(instruction: &Instruction) -> bool {
    instruction.operation == "llvm.r600.store.swizzle"
}

fn is_total(instruction: &Instruction) -> bool {
    let Some(intrinsic) = instruction.operation.strip_prefix("llvm.") else {
        return !instruction.is_call && TOTAL.contains(&instruction.operation);
    };
    let is_overload = |rest: &str| rest.is_empty() || rest.starts_with('.');
    let is_in = |names: &[&str]| {
        names.iter().any(|name| intrinsic.strip_prefix(name).is_some_and(is_overload))
    };
    is_in(TOTAL_INTRINSICS) || is_in(TOTAL_IF_FALSE) && instruction.text.contains(", i1 false)")
}

/// Whether the instruction can go once nothing uses its result.
pub fn is_pure(instruction: &Instruction) -> bool {
    let has_effect = instruction.is_call && !is_total(instruction)
        || matches!(instruction.operation, "atomicrmw" | "cmpxchg" | "invoke" | "callbr");
    instruction.result.is_some() && !has_effect
}

/// A flat pointer may point there too.
fn may_touch_private(instruction: &Instruction) -> bool {
    let is_access = matches!(instruction.operation, "load" | "store" | "atomicrmw" | "cmpxchg")
        || instruction.is_call && !is_total(instruction);
    let is_private = |ty: &str| {
        ty == "ptr" || ty.contains("addrspace(5)") || ty.ends_with('*') && !ty.contains("addrspace")
    };
    is_access && instruction.operands.iter().any(|one| is_private(&one.ty))
}

/// An access through a parameter is defined for some caller, wherever it stands; these may not be.
fn may_need_guard(instruction: &Instruction) -> bool {
    instruction.operation == "getelementptr" && instruction.text.contains('@')
        || matches!(
            instruction.operation,
            "udiv" | "sdiv" | "urem" | "srem" | "unreachable" | "switch"
        )
        || instruction.is_call && !is_total(instruction)
        || instruction.text.contains(" null")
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
                ["addrspace(1)", "addrspace(3)", "addrspace(4)"].iter().any(|s| word.starts_with(s))
            }),
            _ => !is_total(instruction),
        }
}
