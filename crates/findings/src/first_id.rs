//! The ids of causes of version 1, which hash a line of prose.
//!
//! Users' accepted files hold them, so nothing here may change. Undecided cases are still grouped so.

use crate::listing::mnemonic;
use crate::{Example, generalize, pattern, symptom};
use ldsmith_check::{Verdict, is_r600};
use ldsmith_variants::syntax::Instruction;
use regex::Regex;
use std::collections::BTreeSet;
use std::sync::LazyLock;
use xxhash_rust::xxh3::xxh3_64;

/// Machine code that only a special fold produces, the most telling first. A wrong value shows at
/// its store, so the fold that computed it has to be guessed.
const FOLDS: &[(&str, &str)] = &[
    ("a dot product", r"\bv_dot"),
    ("a clamp modifier", r" clamp\b"),
    ("an output modifier", r" (mul|div):\d"),
    ("a median", r"\bv_med3"),
    ("mixed precision", r"\bv_\w+_mix"),
    ("a byte permute", r"\bv_perm_"),
    ("SDWA", r"_sdwa\b"),
    ("a d16 access", r"_d16"),
    ("a paired LDS access", r"\bds_\w+(2|2st64|2addr\w*)_b"),
    ("an indexed register", r"\bMOVA_INT\b"),
    ("an indexed constant", r"\bVTX_READ_eg\b"),
    ("DOT4", r"\bDOT4\b"),
];

/// What the reducer would have replaced, had the failure not needed it. Each takes a path of its own
/// through the backend, so the first that is left names the cause, whatever is computed around it.
const TRAITS: &[(&str, &str)] = &[
    ("32-bit constant pointers", r"addrspace\(6\)"),
    ("a cast pointer", r"\baddrspacecast\b"),
    ("a phi", r"= phi\b"),
    ("i1 vectors", r"(load|store|bitcast|define).* x i1>"),
    ("odd widths", r"\bi([2-79]|1[0-57-9]|2[0-9]|3[013-9]|[457-9][0-9]|6[0-35-9])\b"),
];

/// Operations that one fault seldom tells apart.
const CLASSES: &[(&str, &[&str])] = &[
    ("float arithmetic", &["fadd", "fsub", "fmul", "fma", "fmuladd"]),
    ("minnum or maxnum", &["minnum", "maxnum"]),
    ("other integer operations", &["or", "xor", "sub", "umin", "umax", "smin", "smax"]),
    ("rounding", &["floor", "ceil", "trunc", "rint"]),
    ("a block copy", &["memcpy", "memmove", "memset"]),
];

const ORDERINGS: [&str; 3] = ["amdgcn.fmed3", "fcmp", "minnum or maxnum"];

/// Operations that only carry bits to and from the place where a fault is.
const PLUMBING: &[&str] = &[
    "load",
    "store",
    "getelementptr",
    "ret",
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
    "amdgcn.workitem.id",
    "r600.read.tidig",
    "r600.store.swizzle",
    "r600.group.barrier",
];

pub fn first_id(example: &Example) -> String {
    let Example { outcome, configuration, .. } = example;
    let (kind, is_finding) = (outcome.kind.as_deref(), outcome.verdict.is_finding());
    let is_late = matches!(kind, Some("hazard" | "missing-wait" | "abi" | "ordering"));
    let prefixes = [
        (
            matches!(kind, Some("value" | "stray-access")) && example.is_llc_alone(),
            "not in the linked LLVM: ",
        ),
        (is_finding && is_r600(&configuration.cpu), "R600: "),
        (is_finding && configuration.global_isel && !is_late, "GlobalISel: "),
    ];
    let prefix = String::from_iter(prefixes.iter().filter(|it| it.0).map(|it| it.1));
    let hash = xxh3_64((prefix + &detail(example)).as_bytes());
    format!("{}-{:08x}", kind.unwrap_or(outcome.verdict.name()), hash as u32)
}

fn detail(example: &Example) -> String {
    let (outcome, reason) = (&example.outcome, example.reason());
    match (outcome.verdict, outcome.kind.as_deref()) {
        (Verdict::Miscompile, Some("value" | "stray-access")) => match example.own_pass() {
            Some(pass) => format!("the pass '{pass}'"),
            None => ingredients(example),
        },
        (Verdict::Miscompile, Some("padding")) => "a store leaves spare bits set".into(),
        (Verdict::Miscompile, Some("addressing" | "missing-wait")) => generalize(reason),
        (Verdict::Miscompile, Some("ordering")) => {
            generalize(reason.split(':').next().unwrap_or_default())
        }
        (Verdict::Miscompile, _) if is_r600(&example.configuration.cpu) => {
            generalize(&reason.split(';').next().unwrap_or_default().replace('-', ""))
        }
        (Verdict::Miscompile, Some("hazard" | "volatile")) => generalize(reason),
        (Verdict::Miscompile, _) => {
            let culprit = outcome.counterexample.as_ref().and_then(|it| it.instruction.as_ref());
            let opcode = culprit.and_then(|culprit| mnemonic(&culprit.text));
            opcode.map_or_else(|| generalize(reason), |it| format!("at {}", generalize(it)))
        }
        (Verdict::Crash, Some(_)) => "the compiler does not finish".into(),
        _ => generalize(reason),
    }
}

fn patterns(table: &[(&'static str, &str)]) -> Vec<(&'static str, Regex)> {
    table.iter().map(|&(name, text)| (name, pattern(text))).collect()
}

fn ingredients(example: &Example) -> String {
    static PATTERNS: LazyLock<Vec<(&str, Regex)>> = LazyLock::new(|| patterns(FOLDS));
    static TRAIT_PATTERNS: LazyLock<Vec<(&str, Regex)>> = LazyLock::new(|| patterns(TRAITS));
    static OVERLOAD: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^llvm\.|(\.(v\d+)?(i|f|bf|p)\d+)+$|\.[xyz]$"));
    let code: Vec<_> = example.assembly.lines().filter(|line| mnemonic(line).is_some()).collect();
    let fold = PATTERNS.iter().find(|(_, fold)| code.iter().any(|line| fold.is_match(line)));
    let statements = example.ir.lines().map(|line| Instruction::parse(line.trim()));
    let class = |one: Instruction| {
        let operation = OVERLOAD.replace_all(one.operation, "").into_owned();
        let class = CLASSES.iter().find(|(_, members)| members.contains(&operation.as_str()));
        // The intrinsic `trunc` rounds, and the instruction only moves bits.
        let is_plumbing =
            PLUMBING.contains(&operation.as_str()) && !(one.is_call && class.is_some());
        // These are made of two halves, by other code than the narrower ones.
        let is_long = matches!(&*operation, "add" | "mul") && one.text.contains(" i64");
        let name = class.map_or(operation, |(name, _)| name.to_string());
        (!is_plumbing).then(|| if is_long { format!("64-bit {name}") } else { name })
    };
    let does_work =
        |one: &Instruction| one.is_call || one.result.is_some() && one.operation != "type";
    let operations: BTreeSet<_> = statements.filter(does_work).filter_map(class).collect();
    let named = TRAIT_PATTERNS.iter().find(|(_, pattern)| pattern.is_match(&example.ir));
    // Whatever else computed the value, it is an ordering or a move that goes wrong so.
    let orders = ORDERINGS.iter().find(|&&name| operations.contains(name));
    let symptom = symptom::of(example).filter(|_| orders.is_some() || named.is_none());
    let symptom = symptom
        .map(|symptom| format!("{symptom} in {}", orders.unwrap_or(&"a move or arithmetic")));
    if let Some(sole) = symptom.or(named.map(|(name, _)| name.to_string())) {
        return sole;
    }
    let listed = Vec::from_iter(operations).join(", ");
    let fold = fold.map(|(fold, _)| format!(", compiled with {fold}")).unwrap_or_default();
    format!("{}{fold}", if listed.is_empty() { "moving bits" } else { &listed })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_ignores_names_widths_and_plumbing_and_never_changes() {
        let ids = [
            ("%a = call half @llvm.fabs.f16(half %x)", "v_max_f16 v0, v1, v1 clamp"),
            (
                "%v = load <2 x float>, ptr %p\n%b = call <2 x float> @llvm.fabs.v2f32(<2 x float> %v)",
                "v_perm_b32 v2, v2, v3, s0\nv_max_f32 v2, v2, v2 clamp",
            ),
        ];
        let id = |(ir, assembly)| first_id(&Example::of_wrong_value(ir, assembly));
        assert_eq!(ids.map(id), ["value-3ad6aa46"; 2]);
    }
}
