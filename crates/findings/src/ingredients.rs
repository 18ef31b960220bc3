//! What a function is made of. Once it is reduced, that is what its failure needs.

use crate::pattern;
use ldsmith_variants::syntax::Instruction;
use regex::Regex;
use serde::Serialize;
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// Operations that only carry bits to and from the place where a fault is.
const PLUMBING: &[&str] = &[
    "load",
    "store",
    "bitcast",
    "zext",
    "sext",
    "trunc",
    "shl",
    "lshr",
    "ashr",
    "and",
    "extractelement",
    "insertelement",
    "shufflevector",
    "extractvalue",
    "insertvalue",
    "phi",
    "alloca",
    "addrspacecast",
];

/// Stands for `insertelement`, `extractelement` and `shufflevector`, where a function does nothing but move bits.
const VECTOR_MOVES: &str = "moves of elements";

/// Operations that nearly every kernel has.
const FRAME: [&str; 7] = [
    "getelementptr",
    "ret",
    "br",
    "amdgcn.workitem.id",
    "r600.read.tidig",
    "r600.store.swizzle",
    "r600.group.barrier",
];

/// Operations that one fault seldom tells apart, those with more lowering of their own first.
const CLASSES: &[(&str, &[&str])] = &[
    ("float comparison", &["fcmp"]),
    ("median", &["amdgcn.fmed3"]),
    (
        "float minimum or maximum",
        &["minnum", "maxnum", "minimum", "maximum", "minimumnum", "maximumnum"],
    ),
    ("saturation", &["uadd.sat", "usub.sat", "sadd.sat", "ssub.sat"]),
    ("fused multiplication", &["fma", "fmuladd"]),
    ("change of float width", &["fptrunc", "fpext"]),
    (
        "amdgcn.buffer.load",
        &[
            "amdgcn.raw.buffer.load",
            "amdgcn.struct.buffer.load",
            "amdgcn.raw.ptr.buffer.load",
            "amdgcn.struct.ptr.buffer.load",
        ],
    ),
    (
        "overflow",
        &["uadd.with.overflow", "sadd.with.overflow", "usub.with.overflow", "ssub.with.overflow"],
    ),
    ("amdgcn.bfe", &["amdgcn.ubfe", "amdgcn.sbfe"]),
    ("block copy", &["memcpy", "memmove", "memset"]),
];

/// The same for those that fill any kernel, and tell something only where nothing else is left.
const FILLERS: &[(&str, &[&str])] = &[
    (
        "float arithmetic",
        &[
            "fadd",
            "fsub",
            "fmul",
            "fneg",
            "fabs",
            "floor",
            "ceil",
            "llvm.trunc",
            "rint",
            "canonicalize",
        ],
    ),
    ("integer arithmetic", &["add", "sub", "mul"]),
    ("logic", &["or", "xor"]),
    ("integer minimum or maximum", &["umin", "umax", "smin", "smax", "abs"]),
    ("conversion", &["uitofp", "sitofp", "fptoui", "fptosi"]),
    ("selection", &["icmp", "select"]),
];

/// Something that takes a path of its own through the back end. The rarest come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trait {
    ConstantPointer32,
    BufferAggregate,
    OddBitcast,
    OddVectorArgument,
    OddVectorLoad,
    OddVector,
    OddScalar,
    Volatile,
    CastPointer,
    Call,
    Alloca,
    Phi,
    VariableIndex,
    BitVector,
    Long,
}

/// `ODD` stands for an integer type that is neither a bit nor 8, 16, 32, 64 or 128 bits wide.
const TRAITS: &[(Trait, &str)] = &[
    (Trait::ConstantPointer32, r"addrspace\(6\)"),
    (Trait::BufferAggregate, r"(load|store) (\[|<?\{).* addrspace\(7\)"),
    (Trait::OddBitcast, r"= bitcast .*ODD"),
    (Trait::OddVectorArgument, r"define .* x ODD"),
    (Trait::OddVectorLoad, r"= load .* x ODD"),
    (Trait::OddVector, r" x ODD"),
    (Trait::OddScalar, r"ODD"),
    (Trait::Volatile, r"(load|store) volatile"),
    (Trait::CastPointer, r"\baddrspacecast\b"),
    (Trait::Call, r"(?s)\bdefine .*\bdefine "),
    (Trait::Alloca, r"= alloca\b"),
    (Trait::Phi, r"= phi\b"),
    (Trait::VariableIndex, r"(?m)= (extract|insert)element .*, i\d+ %\S+$"),
    (Trait::BitVector, r"(load|store|bitcast|define).* x i1>"),
    (Trait::Long, r"= (add|sub|mul|call) (\w+ )*(<\d+ x )?i64\b"),
];
const ODD: &str =
    r"\bi([2-79]|1[0-57-9]|2[0-9]|3[013-9]|[457-9][0-9]|6[0-35-9]|1[013-9][0-9]|12[0-79])\b";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ingredients {
    /// Each once, in the order of the text, without `llvm.` and types.
    pub operations: Vec<String>,
    pub traits: BTreeSet<Trait>,
    /// The type of its data that is least usual.
    pub data_type: Option<String>,
}

impl Trait {
    pub(crate) fn is_odd_width(self) -> bool {
        (Trait::OddBitcast..=Trait::OddScalar).contains(&self)
    }

    /// Whether it is the cause, whatever is computed around it.
    pub(crate) fn dominates(self) -> bool {
        self <= Trait::OddScalar
    }
}

fn class_in(classes: &[(&'static str, &[&str])], operation: &str) -> Option<&'static str> {
    classes.iter().find(|(_, members)| members.contains(&operation)).map(|(name, _)| *name)
}

impl Ingredients {
    pub fn of(ir: &str) -> Ingredients {
        static SIGNS: LazyLock<Vec<(Trait, Regex)>> = LazyLock::new(|| {
            TRAITS.iter().map(|&(name, sign)| (name, pattern(&sign.replace("ODD", ODD)))).collect()
        });
        static OVERLOAD: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"^llvm\.|(\.(v\d+)?(i|f|bf|p)\d+)+$|\.[xyz]$"));
        static IS_ODD: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("{ODD}| x i1>")));
        let lines = Vec::from_iter(ir.lines().map(str::trim).filter(|it| !it.starts_with(';')));
        let (mut operations, mut types) = (Vec::new(), Vec::new());
        for one in lines.iter().map(|line| Instruction::parse(line)) {
            let does_work =
                one.is_call || one.result.is_some() || matches!(one.operation, "store" | "fence");
            let operation = match OVERLOAD.replace_all(one.operation, "") {
                // The intrinsic rounds, and the instruction only moves bits.
                name if one.is_call && name == "trunc" => "llvm.trunc".into(),
                _ if one.is_call && !one.operation.starts_with("llvm.") => "call".into(),
                name => name.into_owned(),
            };
            if !does_work || operation == "type" || FRAME.contains(&&*operation) {
                continue;
            }
            // A condition and a buffer's descriptor are no data.
            let has_data = operation != "select" && !operation.contains("buffer");
            let data = one.operands.into_iter().take(has_data.into()).map(|operand| operand.ty);
            let weight = usize::from(!PLUMBING.contains(&&*operation));
            let data = data.filter(|ty| !ty.is_empty() && !ty.contains("ptr"));
            types.extend(data.map(|ty| (2 * usize::from(IS_ODD.is_match(&ty)) + weight, ty)));
            operations.extend((!operations.contains(&operation)).then_some(operation));
        }
        let text = lines.join("\n");
        let traits = SIGNS.iter().filter(|(_, sign)| sign.is_match(&text)).map(|(name, _)| *name);
        let data_type = types.into_iter().rev().max_by_key(|(weight, _)| *weight).map(|(_, ty)| ty);
        Ingredients { operations, traits: traits.collect(), data_type }
    }

    pub fn has_odd_width(&self) -> bool {
        self.traits.iter().any(|it| it.is_odd_width())
    }

    /// Whether it fills upper bits both with a sign and with zeros.
    pub(crate) fn mixes_signs(&self) -> bool {
        let has = |names: [&str; 2]| self.operations.iter().any(|it| names.contains(&&**it));
        has(["sext", "ashr"]) && has(["zext", "lshr"])
    }

    /// The operations to name in a title: those of its rarest trait, or else those that compute.
    pub(crate) fn telling(&self) -> Vec<&str> {
        let of_trait: &[&str] = match self.traits.first() {
            Some(Trait::OddBitcast) => &["bitcast"],
            Some(Trait::ConstantPointer32 | Trait::Volatile) => &["load"],
            Some(Trait::BufferAggregate) => &["load", "store"],
            Some(Trait::CastPointer) => &["addrspacecast"],
            Some(Trait::Alloca) => &["alloca"],
            Some(Trait::Phi) => &["phi"],
            Some(Trait::VariableIndex) => &["extractelement", "insertelement"],
            _ => &[],
        };
        let all = || self.operations.iter().map(String::as_str);
        let is_special = |it: &&str| !PLUMBING.contains(it) && class_in(FILLERS, it).is_none();
        let choices = [
            Vec::from_iter(
                all().filter(|it| of_trait.contains(it) || !of_trait.is_empty() && is_special(it)),
            ),
            self.computing().collect(),
            all().filter(|it| !matches!(*it, "load" | "store")).collect(),
        ];
        choices.into_iter().find(|it| !it.is_empty()).unwrap_or_else(|| all().collect())
    }

    /// Those that do more than carry bits.
    fn computing(&self) -> impl Iterator<Item = &str> {
        self.operations.iter().map(String::as_str).filter(|it| !PLUMBING.contains(it))
    }

    /// The operation or class with the most lowering of its own, unless all are fillers.
    pub(crate) fn lead(&self) -> Option<&str> {
        let is_listed = |it: &&str| class_in(CLASSES, it).or(class_in(FILLERS, it)).is_some();
        let has = |members: &[&str]| self.computing().any(|it| members.contains(&it));
        let listed = CLASSES.iter().find(|(_, members)| has(members)).map(|(name, _)| *name);
        self.computing().filter(|it| !is_listed(it)).min().or(listed)
    }

    /// Every operation, by its class if it has one.
    pub(crate) fn classes(&self) -> BTreeSet<&str> {
        let all = self.operations.iter().map(String::as_str);
        all.map(|it| class_in(CLASSES, it).or(class_in(FILLERS, it)).unwrap_or(it)).collect()
    }

    /// The classes of what it computes, or else how it moves bits.
    pub(crate) fn work(&self) -> BTreeSet<&str> {
        let (moving, computing): (BTreeSet<_>, BTreeSet<_>) =
            self.classes().into_iter().partition(|it| PLUMBING.contains(it));
        if moving.iter().any(|it| it.ends_with("element") || *it == "shufflevector")
            && computing.is_empty()
        {
            return BTreeSet::from([VECTOR_MOVES]);
        }
        if computing.is_empty() { moving } else { computing }
    }
}
