//! A finding in one sentence. Code is between backticks.

use crate::cause::is_late;
use crate::ingredients::Trait;
use crate::listing::mnemonic;
use crate::message::{pass_in, refused_opcode, rule_in};
use crate::opcodes::{clues, folds};
use crate::{Evidence, Example, Ingredients, NO_COMBINES, Need, OPT_PASS};
use ldsmith_check::{Verdict, is_r600};

const MOST_OPERATIONS: usize = 3;
/// The second is R600's.
const DAG_SELECTORS: [&str; 2] = [
    "AMDGPU DAG->DAG Pattern Instruction Selection",
    "Unnamed pass: implement Pass::getPassName()",
];
const LONGEST_MESSAGE: usize = 120;

/// Such as "`mul` and `add` of `i8`".
fn work(ir: &str) -> String {
    let ingredients = Ingredients::of(ir);
    let operations = ingredients.telling();
    // Operations near the store are the ones that reduction could not skip.
    let mut named = Vec::from_iter(
        operations.iter().rev().take(MOST_OPERATIONS).rev().map(|it| format!("`{it}`")),
    );
    let Some(last) = named.pop() else { return "a function".into() };
    let list = if named.is_empty() { last } else { format!("{} and {last}", named.join(", ")) };
    let pointer = match ingredients.traits.first() {
        Some(Trait::ConstantPointer32) => " with an `addrspace(6)` pointer",
        Some(Trait::BufferAggregate) => " with a buffer pointer",
        _ => "",
    };
    list + &ingredients.data_type.map(|ty| format!(" of `{ty}`")).unwrap_or_default() + pointer
}

fn actor(example: &Example, evidence: &Evidence) -> String {
    match example.address_pass(evidence).or(example.own_pass()) {
        Some(pass) if let Some(name) = pass.strip_prefix(OPT_PASS) => {
            format!("The middle end's `{name}`")
        }
        Some(pass) => format!("The pass `{pass}`"),
        None if is_r600(&example.configuration.cpu) => "The R600 back end".into(),
        None if example.configuration.global_isel => "GlobalISel".into(),
        // Without combines a later pass may just lack its occasion.
        None if evidence.is_right_with(NO_COMBINES) && example.narrow_pass().is_none() => {
            "A DAG combine".into()
        }
        None => "SelectionDAG".into(),
    }
}

fn cut(message: &str) -> &str {
    let own = message.split(" in pass '").flat_map(|it| it.split(": %")).next().unwrap_or(message);
    let own = own.trim_end_matches(['.', '!']);
    &own[..own.floor_char_boundary(LONGEST_MESSAGE)]
}

pub fn title(example: &Example, evidence: Option<&Evidence>) -> String {
    let none = Evidence::default();
    let (evidence, reason) = (evidence.unwrap_or(&none), example.reason());
    let (actor, work) = (actor(example, evidence), work(&example.ir));
    let pass = pass_in(reason)
        .map(|pass| {
            format!(
                " in {}",
                if DAG_SELECTORS.contains(&pass) { "instruction selection" } else { pass }
            )
        })
        .unwrap_or_default();
    match (example.outcome.verdict, example.outcome.kind.as_deref()) {
        (Verdict::Miscompile, Some(kind @ ("value" | "stray-access"))) => {
            let wrong = if kind == "value" {
                "gives a wrong value"
            } else {
                "touches bytes that the IR does not"
            };
            let need = evidence.needs.iter().find(|need| **need != Need::OddWidth);
            let need = need.map(|need| format!(", given {}", need.phrase())).unwrap_or_default();
            let actor = match example.is_llc_alone() {
                true => format!(
                    "Unlike in the linked LLVM, {}",
                    actor.replacen("The ", "the ", 1).replacen("A ", "a ", 1)
                ),
                false => actor,
            };
            match folds(&clues(example, evidence)).first() {
                Some(fold) => {
                    format!("{actor} turns {work} into `{}`, which {wrong}{need}.", fold.opcode)
                }
                None => format!("{actor} {wrong} for {work}{need}."),
            }
        }
        (Verdict::Miscompile, Some("ordering")) if example.has_wrong_bytes() => {
            let actor = example.pass.as_ref().map_or(actor, |pass| format!("The pass `{pass}`"));
            format!(
                "{actor} gives a wrong value where another lane writes as a barrier or an atomic access lets it."
            )
        }
        (Verdict::Miscompile, kind) => {
            let line = example.wrong_line.and_then(|line| example.assembly.lines().nth(line));
            let place =
                line.and_then(mnemonic).map(|opcode| format!(" at `{opcode}`")).unwrap_or_default();
            let rule = rule_in(reason);
            let work = if kind.is_some_and(|kind| is_late(kind) && kind != "missing-wait") {
                String::new()
            } else {
                format!(" for {work}")
            };
            format!("The code{work} breaks a rule{place}: {}.", cut(rule))
        }
        (Verdict::Crash, Some(_)) => format!("LLVM hangs{pass} on {work}."),
        (Verdict::Crash, None) => match refused_opcode(reason) {
            Some((verb, opcode)) => format!("{actor} cannot {verb} `{opcode}` for {work}."),
            None => format!("LLVM crashes{pass} on {work}: {}.", cut(reason)),
        },
        _ => crate::generalize(reason),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ldsmith_check::Outcome;

    #[test]
    fn a_title_says_who_does_what_to_which_operations() {
        let ir = "%v = load half, ptr %p\n%m = fmul half %v, %v\nstore half %m, ptr %q";
        let (needs, telltales) =
            (vec![Need::Nan], vec!["v_mov_b32".into(), "v_fma_mix_f32".into()]);
        let (wrong, evidence) =
            (Example::of_wrong_value(ir, ""), Evidence { needs, telltales, ..<_>::default() });
        assert_eq!(
            title(&wrong, Some(&evidence)),
            "SelectionDAG turns `fmul` of `half` into `v_fma_mix_f32`, which gives a wrong value, given a NaN."
        );
        let outcome = Outcome::new(Verdict::Crash, "aborted in pass 'Greedy'");
        assert_eq!(
            title(&Example { outcome, ..wrong }, None),
            "LLVM crashes in Greedy on `fmul` of `half`: aborted."
        );
    }
}
