//! The opcodes that only wrong code has, and what they tell.

use crate::listing::{code_lines, mnemonic};
use crate::{Evidence, Example, pattern};
use regex::Regex;
use similar::{Algorithm, DiffTag, capture_diff_slices};
use std::sync::LazyLock;

pub(crate) const DOT_PRODUCT: &str = "dot product";

/// What only a special fold produces, the most telling first. Each has several opcodes, by type and generation.
const FOLDS: &[(&str, &str)] = &[
    (DOT_PRODUCT, r"^v_dot"),
    ("mixed precision", r"^v_\w+_mix"),
    ("clamp", r" clamp$"),
    ("output modifier", r" (mul|div):\d$"),
    ("median", r"^v_med3"),
    ("minimum or maximum of three", r"^v_(min|max)(imum)?(3|min|max)"),
    ("legacy minimum or maximum", r"^v_(min|max)_legacy"),
    ("minimum or maximum with NaN", r"^[sv]_(pk_)?(minimum|maximum)"),
    ("indexed register", r"^[sv]_movrel|^s_set_gpr_idx|^MOVA_INT"),
    ("indexed constant", r"^VTX_READ_eg"),
    ("DOT4", r"^DOT4"),
];

/// These often just pack the operands of another fold, so even an opcode that is not listed tells more.
const MOVES: &[(&str, &str)] = &[
    ("byte permute", r"^v_perm_"),
    ("d16 access", r"_d16"),
    ("paired LDS access", r"^ds_\w+(2|2st64|2addr\w*)_b"),
];

/// What any code may have, and two right codes differ in by chance.
const PLAIN: &str = concat!(
    r"^[A-Z]|^(ds|buffer|global|flat|scratch)_(load|store|read|write)|^s_|^v_(pk_|dual_)?(mov|accvgpr|and|x?n?or|not",
    r"|lsh|ash|add|sub|mul|mad|mac|fma|cmp|cndmask|pack|read|write|cvt|min|max|bf[eimr]|align|xa[dn]|xor3|swap)",
);

fn telling_part(line: &str) -> Option<String> {
    static MODIFIER: LazyLock<Regex> = LazyLock::new(|| pattern(r" clamp\b| (mul|div):\d"));
    let opcode = mnemonic(line).filter(|opcode| ldsmith_check::does_work(opcode))?;
    let opcode = opcode.trim_end_matches("_e32").trim_end_matches("_e64");
    Some(format!("{opcode}{}", MODIFIER.find(line).map_or("", |modifier| modifier.as_str())))
}

fn opcodes_in(assembly: &str) -> Vec<String> {
    code_lines(assembly).filter_map(|(_, line)| telling_part(line)).collect()
}

/// How many instructions of either the other lacks, by their opcodes.
pub fn distance(one: &str, other: &str) -> usize {
    let steps = capture_diff_slices(Algorithm::Myers, &opcodes_in(one), &opcodes_in(other));
    let changes = steps.iter().map(|step| step.as_tag_tuple()).filter(|it| it.0 != DiffTag::Equal);
    changes.map(|(_, old, new)| old.len() + new.len()).sum()
}

/// The lines whose opcode the right code lacks, each with that opcode.
pub fn telltales(example: &Example, evidence: &Evidence) -> Vec<(usize, String)> {
    let right = evidence.right.as_ref().map(|it| opcodes_in(&it.assembly)).unwrap_or_default();
    let opcodes =
        code_lines(&example.assembly).filter_map(|(line, text)| Some((line, telling_part(text)?)));
    opcodes.filter(|(_, opcode)| !right.contains(opcode)).collect()
}

/// Those of them through which the wrong bits come. None unless there is right code.
pub fn suspects(example: &Example, evidence: &Evidence) -> Vec<(usize, String)> {
    let mut lines = telltales(example, evidence);
    // Any two codes differ in how they load their arguments.
    lines.retain(|(line, opcode)| {
        evidence.right.is_some() && evidence.feeds(*line) && !opcode.starts_with("s_load")
    });
    lines
}

/// The telltales, or where those show no fold that computes, the opcodes that feed the wrong bits and do:
/// right code may have the same opcode with other operands.
pub(crate) fn clues(example: &Example, evidence: &Evidence) -> Vec<String> {
    let computes = |opcodes: &[String]| folds(opcodes).iter().any(|fold| fold.computes);
    let feeding = code_lines(&example.assembly).filter(|(line, _)| evidence.feeds(*line));
    let feeding = Vec::from_iter(feeding.filter_map(|(_, text)| telling_part(text)));
    if !computes(&evidence.telltales) && computes(&feeding) {
        feeding
    } else {
        evidence.telltales.clone()
    }
}

/// An opcode that tells of a cause.
pub(crate) struct Fold<'a> {
    pub name: String,
    pub opcode: &'a str,
    /// Whether it does more than move bits.
    pub computes: bool,
}

/// The most telling first.
pub(crate) fn folds(opcodes: &[String]) -> Vec<Fold<'_>> {
    static TABLES: LazyLock<[Vec<(&str, Regex)>; 2]> = LazyLock::new(|| {
        [FOLDS, MOVES].map(|rows| rows.iter().map(|&(name, text)| (name, pattern(text))).collect())
    });
    static IS_PLAIN: LazyLock<Regex> = LazyLock::new(|| pattern(PLAIN));
    static TYPES: LazyLock<Regex> = LazyLock::new(|| pattern(r"_[uifb]\d+.*"));
    let [special, moves] = &*TABLES;
    let listed = |rows: &[(&str, Regex)], computes| {
        let having = rows.iter().filter_map(|(name, sign)| {
            let opcode = opcodes.iter().find(|opcode| sign.is_match(opcode))?;
            Some(Fold { name: name.to_string(), opcode, computes })
        });
        Vec::from_iter(having)
    };
    let is_listed =
        |opcode: &str| special.iter().chain(moves).any(|(_, sign)| sign.is_match(opcode));
    let others = opcodes.iter().filter(|it| !IS_PLAIN.is_match(it) && !is_listed(it));
    let mut others = Vec::from_iter(others.map(|opcode| Fold {
        name: TYPES.replace(opcode, "").into(),
        opcode,
        computes: true,
    }));
    others.sort_by(|one, other| one.name.cmp(&other.name));
    [listed(special, true), others, listed(moves, false)].into_iter().flatten().collect()
}

/// The unit of an instruction that takes a carry in. The two units are selected for in different ways.
fn carry_in(opcode: &str) -> Option<&'static str> {
    static TAKES: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[sv]_(addc|subb|\w+_co_ci)"));
    let unit = if opcode.starts_with('s') { "scalar carry" } else { "vector carry" };
    TAKES.is_match(opcode).then_some(unit)
}

/// That of the last such instruction through which the wrong bits come.
pub(crate) fn last_carry(example: &Example, evidence: &Evidence) -> Option<String> {
    let feeding = code_lines(&example.assembly).filter(|(line, _)| evidence.feeds(*line));
    feeding.filter_map(|(_, text)| carry_in(text)).last().map(String::from)
}

pub(crate) fn has_fold(assembly: &str, name: &str) -> bool {
    let opcodes = opcodes_in(assembly);
    folds(&opcodes).iter().any(|fold| fold.name == name)
        || opcodes.iter().any(|opcode| carry_in(opcode) == Some(name))
        || assembly.contains(name)
}
