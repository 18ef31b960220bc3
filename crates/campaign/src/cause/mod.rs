//! What cases must share to count as one finding.
//!
//! A cause leaves out whatever varies between two hits of one bug: names, sizes, registers,
//! the processor, the level and the compiler's version.

mod symptom;

use ldsmith_check::{Configuration, Verdict, is_r600};
use ldsmith_report::{Example, Group, mnemonic};
use ldsmith_target::instruction_set;
use ldsmith_variants::syntax::Instruction;
use regex::Regex;
use std::collections::BTreeSet;
use std::fmt;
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

#[derive(Clone, Debug, PartialEq)]
pub struct Cause {
    verdict: Verdict,
    kind: Option<String>,
    global_isel: bool,
    /// R600 has a backend of its own.
    r600: bool,
    /// The optional pass from which on the code is wrong.
    pub pass: Option<String>,
    /// The linked LLVM is right where this `llc` is wrong, so it is none of the faults that both have.
    pub is_llc_alone: bool,
    /// Its own generation, and those on which it was tried and proved.
    generation: &'static str,
    spared: Vec<&'static str>,
    detail: Detail,
}

#[derive(Clone, Debug, PartialEq)]
enum Detail {
    /// A message or an opcode, which reduction does not change.
    Fixed(String),
    /// What the function is made of, which tells something only once it is reduced.
    Ingredients { folds: Vec<&'static str>, operations: BTreeSet<String> },
}

impl Cause {
    pub fn of(example: &Example) -> Cause {
        let Example { outcome, configuration, .. } = example;
        let culprit = outcome.counterexample.as_ref().and_then(|one| one.instruction.as_ref());
        let reason = outcome.reason.as_deref().unwrap_or_default();
        let detail = match (outcome.verdict, outcome.kind.as_deref()) {
            (Verdict::Miscompile, Some("value" | "stray-access")) => ingredients(example),
            (Verdict::Miscompile, Some("padding")) => {
                Detail::Fixed("a store leaves spare bits set".into())
            }
            // One broken rule shows at the opcode of every size and address space.
            (Verdict::Miscompile, Some("addressing" | "missing-wait")) => {
                Detail::Fixed(generalize(reason))
            }
            // Its story, after the rule's name, differs with the accesses that are caught up in it.
            (Verdict::Miscompile, Some("ordering")) => {
                Detail::Fixed(generalize(reason.split(':').next().unwrap_or_default()))
            }
            // R600's limits are about groups and clauses, not about one opcode.
            (Verdict::Miscompile, _) if is_r600(&configuration.cpu) => {
                let rule = reason.split(';').next();
                Detail::Fixed(generalize(&rule.unwrap_or_default().replace('-', "")))
            }
            (Verdict::Miscompile, Some("hazard" | "volatile")) => Detail::Fixed(generalize(reason)),
            (Verdict::Miscompile, _) => {
                let opcode = culprit.and_then(|culprit| mnemonic(&culprit.text));
                Detail::Fixed(match opcode {
                    Some(opcode) => format!("at {}", generalize(opcode)),
                    None => generalize(reason),
                })
            }
            // Where a hang is interrupted is chance.
            (Verdict::Crash, Some(_)) => Detail::Fixed("the compiler does not finish".into()),
            _ => Detail::Fixed(generalize(reason)),
        };
        // Waits, hazards and descriptors are the work of passes that both selectors share.
        let is_late =
            matches!(outcome.kind.as_deref(), Some("hazard" | "missing-wait" | "abi" | "ordering"));
        let global_isel = configuration.global_isel && outcome.verdict.is_finding() && !is_late;
        let r600 = is_r600(&configuration.cpu) && outcome.verdict.is_finding();
        let linked = Configuration { llc: None, ..configuration.clone() };
        let proved = || example.trials.iter().filter(|trial| trial.verdict == Verdict::Proved);
        let is_llc_alone = matches!(detail, Detail::Ingredients { .. })
            && proved().any(|trial| trial.configuration == linked);
        let own = instruction_set(&configuration.cpu);
        let mut spared: Vec<_> =
            proved().map(|trial| instruction_set(&trial.configuration.cpu)).collect();
        let failing = example.trials.iter().filter(|trial| trial.verdict.is_finding());
        let failing: Vec<_> =
            failing.map(|trial| instruction_set(&trial.configuration.cpu)).chain([own]).collect();
        spared.retain(|one| !failing.contains(one));
        Cause {
            is_llc_alone,
            generation: own,
            spared,
            verdict: outcome.verdict,
            kind: outcome.kind.clone(),
            global_isel,
            r600,
            pass: example.pass.clone(),
            detail,
        }
    }

    /// The same in every campaign, and fit for a file name.
    pub fn id(&self) -> String {
        let kind = self.kind.as_deref().unwrap_or(self.verdict.name());
        format!("{kind}-{:08x}", xxh3_64(self.to_string().as_bytes()) as u32)
    }

    pub fn is_finding(&self) -> bool {
        self.verdict.is_finding()
    }

    pub fn is_known_before_reduction(&self) -> bool {
        matches!(self.detail, Detail::Fixed(_))
    }

    /// The blamed pass, if it is one of the target's rewrites or the middle end's. Instruction selection does too much to
    /// be a cause, and analyses and generic passes mostly just lead to another pass's fault.
    fn own_pass(&self) -> Option<&str> {
        static TARGET: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(?i)^(si|gcn|amdgpu|r600|opt)\b"));
        static BROAD: LazyLock<Regex> = LazyLock::new(|| pattern("(?i)isel|selection|annotate"));
        self.pass.as_deref().filter(|pass| TARGET.is_match(pass) && !BROAD.is_match(pass))
    }

    fn fold(&self) -> Option<&'static str> {
        match &self.detail {
            Detail::Fixed(_) => None,
            Detail::Ingredients { folds, .. } => folds.first().copied(),
        }
    }

    /// If an unreduced case with the cause `larger` has all that this one needs: how much that is.
    pub fn explains(&self, larger: &Cause) -> Option<usize> {
        let (
            Detail::Ingredients { folds, operations },
            Detail::Ingredients { folds: all_folds, operations: all },
        ) = (&self.detail, &larger.detail)
        else {
            return None;
        };
        let is_alike = (&self.kind, self.global_isel, self.r600, self.is_llc_alone)
            == (&larger.kind, larger.global_isel, larger.r600, larger.is_llc_alone)
            && !self.spared.contains(&larger.generation);
        let has_fold = folds.first().is_none_or(|fold| all_folds.contains(fold));
        let has_pass =
            self.own_pass().zip(larger.own_pass()).is_none_or(|(own, other)| own == other);
        (is_alike && has_fold && has_pass && operations.is_subset(all))
            .then_some(operations.len() + folds.len().min(1))
    }
}

/// Joins each finding to the simplest one that has the same fold and only some of its operations:
/// what reduction could not remove need not be part of the cause. Returns the ids that went.
pub fn join_alike(findings: &mut Vec<Group>) -> Vec<String> {
    let causes: Vec<_> = findings.iter().map(|finding| Cause::of(&finding.example)).collect();
    let mut joined = Vec::new();
    for (position, cause) in causes.iter().enumerate() {
        let alike = causes.iter().enumerate().filter(|(_, other)| {
            (other.fold(), other.own_pass()) == (cause.fold(), cause.own_pass())
        });
        let fits = alike.filter_map(|(at, other)| {
            Some((
                other.explains(cause).or((other.id() == cause.id()).then_some(0))?,
                other.id(),
                at,
            ))
        });
        if let Some((.., simplest)) = fits.min().filter(|&(.., at)| at != position) {
            let Group { id, cases, processors, .. } = findings[position].clone();
            let kept = &mut findings[simplest];
            kept.cases += cases;
            kept.processors.extend(processors);
            kept.processors.sort();
            kept.processors.dedup();
            joined.push(id);
        }
    }
    findings.retain(|finding| !joined.contains(&finding.id));
    joined
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_llc_alone {
            f.write_str("not in the linked LLVM: ")?;
        }
        if self.r600 {
            f.write_str("R600: ")?;
        }
        if self.global_isel {
            f.write_str("GlobalISel: ")?;
        }
        match &self.detail {
            Detail::Fixed(text) => f.write_str(text),
            // Such a pass makes one kind of change, whatever the operations around it.
            _ if let Some(pass) = self.own_pass() => write!(f, "the pass '{pass}'"),
            Detail::Ingredients { folds, operations } => {
                let operations = Vec::from_iter(operations.iter().map(String::as_str)).join(", ");
                f.write_str(if operations.is_empty() { "moving bits" } else { &operations })?;
                folds.first().map_or(Ok(()), |fold| write!(f, ", compiled with {fold}"))
            }
        }
    }
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

fn patterns(table: &[(&'static str, &str)]) -> Vec<(&'static str, Regex)> {
    table.iter().map(|&(name, text)| (name, pattern(text))).collect()
}

fn ingredients(example: &Example) -> Detail {
    static PATTERNS: LazyLock<Vec<(&str, Regex)>> = LazyLock::new(|| patterns(FOLDS));
    static TRAIT_PATTERNS: LazyLock<Vec<(&str, Regex)>> = LazyLock::new(|| patterns(TRAITS));
    static OVERLOAD: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^llvm\.|(\.(v\d+)?(i|f|bf|p)\d+)+$|\.[xyz]$"));
    let code: Vec<_> = example.assembly.lines().filter(|line| mnemonic(line).is_some()).collect();
    let folds = PATTERNS.iter().filter(|(_, fold)| code.iter().any(|line| fold.is_match(line)));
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
        return Detail::Ingredients { folds: Vec::new(), operations: [sole].into() };
    }
    Detail::Ingredients { folds: folds.map(|(name, _)| *name).collect(), operations }
}

/// A message without the parts that differ from function to function.
pub fn generalize(message: &str) -> String {
    // Of an instruction that cannot be selected, only the opcode tells.
    static SELECTION: LazyLock<Regex> = LazyLock::new(|| {
        pattern(concat!(
            r"([Cc]annot select:|unable to [a-z ]+:)",
            r"(?:.*?\b(G_VECREDUCE|G_\w+)|.*?= ([\w:]+)| intrinsic %([\w.]+)).*",
        ))
    });
    static SPECIFICS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r#"[%@]("[^"]*"|[\w.]+)|<\d+ x \w+>|\b0x[0-9a-f]+|\b[vs]\[[\d:]+\]|\b[vsi]?\d+(\.\d+)?"#,
        )
    });
    SPECIFICS.replace_all(&SELECTION.replace(message, "$1 $2$3$4"), "_").into_owned()
}

#[cfg(test)]
mod tests;
