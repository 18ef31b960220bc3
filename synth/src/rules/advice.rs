//! What a rule does in words, and where in LLVM it would go. Both follow from the rule's shape alone.

use super::rewrite::{LONG, Rewrite, kind};
use crate::code::sequence::Placed;
use ldsmith_gcn::memory::Action;
use ldsmith_gcn::opcode::Opcode;

pub struct Advice {
    pub title: String,
    pub place: &'static str,
    pub reason: &'static str,
}

/// By a part of the opcode. The first that fits counts.
const NOUNS: [(&str, &str); 36] = [
    ("dot", "dot product"),
    ("perm", "byte permute"),
    ("readfirstlane", "read of the first lane"),
    ("lshl_add", "shift-and-add"),
    ("add_lshl", "add-and-shift"),
    ("lshl_or", "shift-and-or"),
    ("and_or", "mask-and-or"),
    ("xad", "xor-and-add"),
    ("add3", "three-way sum"),
    ("xor3", "three-way xor"),
    ("or3", "three-way or"),
    ("mad", "multiply-add"),
    ("mul", "product"),
    ("bfe", "bit-field extract"),
    ("bfi", "bit-field insert"),
    ("bcnt", "bit count"),
    ("align", "funnel shift"),
    ("lerp", "byte average"),
    ("pack", "pack"),
    ("cndmask", "select"),
    ("cselect", "select"),
    ("cmp", "compare"),
    ("cvt", "conversion"),
    ("mov", "move"),
    ("lshl", "left shift"),
    ("lshr", "right shift"),
    ("ashr", "signed right shift"),
    ("addc", "sum with carry"),
    ("add", "sum"),
    ("sub", "difference"),
    ("xor", "xor"),
    ("and", "mask"),
    ("_or", "or"),
    ("med3", "median"),
    ("min", "minimum"),
    ("max", "maximum"),
];

fn noun(placed: &Placed) -> String {
    let name = kind(&placed.step);
    if let Opcode::Memory(op) = &placed.step.opcode {
        let verb = if op.action == Action::Store { "store" } else { "load" };
        return format!("{}{verb}", if op.is_scalar() { "scalar " } else { "" });
    }
    let noun = NOUNS.iter().find(|(part, _)| name.contains(part)).map_or(&*name, |it| it.1);
    let wide = if name.ends_with("64") { "64-bit " } else { "" };
    let partial =
        if placed.instruction().mnemonic.ends_with("sdwa") { " of a byte or half" } else { "" };
    format!("{}{wide}{noun}{partial}", if name.starts_with("s_") { "scalar " } else { "" })
}

/// Such as "a mask and 2 left shifts".
fn listed(side: &[Placed]) -> String {
    let mut counts = Vec::<(String, usize)>::new();
    for noun in side.iter().map(noun) {
        match counts.iter_mut().find(|(known, _)| *known == noun) {
            Some((_, count)) => *count += 1,
            None => counts.push((noun, 1)),
        }
    }
    let mut phrases = Vec::from_iter(counts.into_iter().map(|(noun, count)| {
        match count {
            1 => format!("{} {noun}", if noun.starts_with(['a', 'o', 'x']) { "an" } else { "a" }),
            _ => noun
                .split_once(" of ")
                .map_or(format!("{count} {noun}s"), |(it, of)| format!("{count} {it}s of {of}")),
        }
    }));
    let last = phrases.pop().unwrap_or_default();
    if phrases.is_empty() { last } else { format!("{} and {last}", phrases.join(", ")) }
}

fn count(side: &[Placed], part: &str) -> usize {
    side.iter().filter(|placed| kind(&placed.step).contains(part)).count()
}

fn accesses(side: &[Placed]) -> usize {
    side.iter().filter(|placed| matches!(placed.step.opcode, Opcode::Memory(_))).count()
}

/// For the rules whose new side says all.
pub fn for_known_shape(Rewrite { sides: [old, new], .. }: &Rewrite) -> Option<Advice> {
    let is_only = |part| !new.is_empty() && count(new, part) == new.len();
    const COMBINE: &str = "a DAG combine";
    let (title, place, reason) = match () {
        _ if is_only("v_mad_u64") && count(old, "mul_hi") > 0 => (
            "Both halves of a product come from one 64-bit multiply-add",
            COMBINE,
            "the two products are separate nodes with the same operands, which no pattern can match together",
        ),
        _ if is_only("v_mad_i64") => (
            "A signed index is extended, scaled and added to a pointer by one multiply-add",
            COMBINE,
            "the product has become a shift by then, and the 64-bit sum is split before any pattern sees it",
        ),
        _ if is_only("v_mad_u64") => (
            "An unsigned index is extended, scaled and added to a pointer by one multiply-add",
            COMBINE,
            "the product has become a shift by then, and the 64-bit sum is split before any pattern sees it",
        ),
        _ if is_only("v_cmpx") => (
            "A compare turns lanes off by itself, where the saved mask is never restored",
            "`SIOptimizeExecMasking`",
            "only after register allocation is the saved mask known to be dead",
        ),
        _ if is_only("v_cmp") && count(old, "s_and") > 0 => (
            "A compare writes the condition of a branch itself, with no mask by EXEC after it",
            "`SIOptimizeExecMaskingPreRA`",
            "selection adds the mask to every uniform branch, and only there is EXEC known to be the compare's",
        ),
        _ => return None,
    };
    Some(Advice { title: title.into(), place, reason })
}

/// `is_conditional` says whether it holds only for some inputs or constants.
pub fn advise(rewrite: &Rewrite, is_conditional: bool) -> Advice {
    let [old, new] = &rewrite.sides;
    let title = match (old.len(), new.len()) {
        (1, 0) => format!("{} is not needed", listed(old)),
        (..=LONG, 0) => format!("{} are not needed", listed(old)),
        (count, 0) => format!("{count} instructions are not needed"),
        (1, _) => format!("{} becomes {}", listed(old), listed(new)),
        (..=LONG, _) => format!("{} become {}", listed(old), listed(new)),
        (count, _) => format!("{count} instructions become {}", listed(new)),
    };
    let units = |side: &[Placed]| {
        ["s_", "v_"].map(|unit| side.iter().any(|it| kind(&it.step).starts_with(unit)))
    };
    let (place, reason) = match () {
        _ if rewrite.drops_ids => {
            ("an IR pass", "`amdgpu-attributor` knows which ids are unused, and only `opt` runs it")
        }
        _ if accesses(new) < accesses(old) => {
            ("`SILoadStoreOptimizer`", "it joins accesses that share a base")
        }
        _ if accesses(new) > 0 => {
            ("a selection pattern", "the same access takes its address or its data in another form")
        }
        _ if count(old, "mov") == old.len() && !new.is_empty() => {
            ("`SIFoldOperands`", "the moves only appear when a register tuple is put together")
        }
        _ if count(old, "mov") == old.len() => {
            ("`SIFoldOperands`", "the users of the move could read its source")
        }
        _ if count(old, "mov") > count(new, "mov")
            && old.len() <= LONG
            && old.len() - count(old, "mov") >= new.len()
            && units(old)[0] == units(new)[0]
            && !new.is_empty() =>
        {
            ("`SIFoldOperands`", "a move only carries an operand that its user could take directly")
        }
        _ if units(old) != units(new) && !new.is_empty() && !is_conditional => {
            ("a selection pattern", "the work moves to the other unit, which selection chooses")
        }
        _ if new.is_empty() && old.iter().all(|it| it.reads.len() == 1) && !is_conditional => (
            "`SIFoldOperands`",
            "the operand that makes it needless is a constant only after selection",
        ),
        _ if old.len() > LONG && new.len() > 1 => {
            ("an IR pass", "it takes a larger expression than a combine looks at")
        }
        _ if is_conditional || new.len() != 1 => {
            ("a DAG combine", "it rests on known bits or computes new constants")
        }
        _ => ("a selection pattern", "a fixed tree of nodes becomes one instruction"),
    };
    let title = title[..1].to_uppercase() + &title[1..];
    for_known_shape(rewrite).unwrap_or(Advice { title, place, reason })
}
