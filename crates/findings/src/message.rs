//! What a compiler's message or a broken rule has in common with its like.

use crate::{Example, pattern};
use ldsmith_check::Verdict;
use regex::Regex;
use std::collections::BTreeSet;
use std::sync::LazyLock;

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

/// What reduction must keep of a failure's reason. Empty where the reason says nothing of the cause.
pub fn signature(example: &Example) -> String {
    let reason = example.reason();
    match (example.outcome.verdict, example.outcome.kind.as_deref()) {
        // That is a fault of the allocation, whatever is computed.
        (Verdict::Miscompile, Some("stray-access"))
            if reason.contains("LDS memory that the function does not own") =>
        {
            "LDS that is not allocated".into()
        }
        (Verdict::Miscompile, Some("value" | "stray-access" | "padding")) => String::new(),
        // What follows the rule's name differs with the accesses that are caught up in it.
        (Verdict::Miscompile, Some("ordering" | "encoding")) => generalize(rule_in(reason)),
        (Verdict::Miscompile, _) => {
            generalize(reason.split("; ").next().unwrap_or_default()).replace('-', "")
        }
        (_, Some(_)) => pass_in(reason).unwrap_or_default().into(),
        // The verifier's rule comes before the instruction that breaks it.
        _ if reason.starts_with("Broken function") => {
            generalize(&Vec::from_iter(reason.split(": ").take(2)).join(": "))
        }
        _ => [generalize(reason)]
            .into_iter()
            .chain(operand_types(reason))
            .collect::<Vec<_>>()
            .join(", "),
    }
}

/// The first clause of a miscompile's reason.
pub(crate) fn rule_in(reason: &str) -> &str {
    [": ", "; ", " ("].iter().fold(reason, |rest, end| rest.split(end).next().unwrap_or(rest))
}

/// The pass that a crash's message names.
pub(crate) fn pass_in(message: &str) -> Option<&str> {
    message.rsplit_once(" pass '")?.1.split('\'').next()
}

/// The verb and the opcode, if the message is about one that cannot be selected or legalized.
pub(crate) fn refused_opcode(message: &str) -> Option<(String, String)> {
    static REFUSAL: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^(?:[Cc]annot|unable to) (\w+)[a-z ]*: (\S+)$"));
    let general = generalize(message);
    let (_, [verb, opcode]) = REFUSAL.captures(&general)?.extract();
    Some((verb.into(), opcode.into()))
}

/// The classes of the types of such an instruction, which legalization treats apart.
fn operand_types(message: &str) -> BTreeSet<String> {
    static TYPE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(<\d+ x |\bv\d+|\b)[sif](\d+)\b"));
    // A node's operands follow its name and its details, and vary with the code around it.
    static NODE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^Cannot select: [^=]*= \S+?(<.*?\).*?>| |$)"));
    let own = NODE.find(message).map_or(message, |node| node.as_str());
    let class = |(_, [vector, width]): (&str, [&str; 2])| match (
        !vector.is_empty(),
        width.parse::<u32>().unwrap_or(0),
    ) {
        (_, width) if width % 32 == 0 => "words".into(),
        (false, 1 | 8 | 16) => format!("{width} bits"),
        (true, 8 | 16) => "words".into(),
        (false, _) => "an odd width".into(),
        (true, _) => "odd elements".into(),
    };
    let types = TYPE.captures_iter(own).filter(|_| refused_opcode(message).is_some());
    types.map(|found| class(found.extract())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_lose_their_specifics() {
        for (message, general) in [
            (
                "Cannot select: ch = store<(store (s8) into %ir.p)> in pass 'X'",
                "Cannot select: store",
            ),
            ("Cannot select: intrinsic %llvm.amdgcn.udot4", "Cannot select: llvm.amdgcn.udot4"),
            ("cannot select: %4:vgpr(s32) = nsw G_ADD %1, %2", "cannot select: G_ADD"),
            (
                "unable to legalize instruction: G_STORE %1",
                "unable to legalize instruction: G_STORE",
            ),
            ("v12 of @\"a b\" is read at 0x1f after 2.5s", "_ of _ is read at _ after _s"),
            ("segmentation fault in pass 'SI Fold'", "segmentation fault in pass 'SI Fold'"),
        ] {
            assert_eq!(generalize(message), general);
        }
    }

    #[test]
    fn types_count_by_their_class() {
        let store = |ty| {
            operand_types(&format!("unable to legalize instruction: G_STORE %1:_({ty}), %2:_(p1)"))
        };
        assert_eq!(store("<48 x s1>"), store("<5 x s65>"));
        assert_eq!(store("s64"), store("<3 x s32>"));
        let classes = BTreeSet::from(["s1", "s16", "s24", "s32", "<2 x s24>"].map(store));
        assert_eq!(classes.len(), 5);
    }
}
