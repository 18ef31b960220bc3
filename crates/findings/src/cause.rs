//! What cases must share to count as one finding.
//!
//! A cause leaves out whatever varies between two hits of one fault: names, sizes, registers, the
//! processor, the level and the compiler's version. It keeps the strongest evidence that there is,
//! and where that is weak it keeps more, so that two faults are sooner split than joined.

use crate::ingredients::Trait;
use crate::message::{refused_opcode, signature};
use crate::opcodes::{DOT_PRODUCT, clues, folds, has_fold, last_carry};
use crate::{Evidence, Example, Ingredients, NO_COMBINES, NO_TRUE16, Need};
use ldsmith_check::{Verdict, is_r600};
use ldsmith_target::{instruction_set, is_current};
use serde::Serialize;
use std::collections::BTreeSet;
use xxhash_rust::xxh3::xxh3_64;

/// Goes up whenever a case may get another cause than before.
const VERSION: u32 = 2;
const VALUE: &str = "value";
const STRAY: &str = "stray-access";
const FIRST_LANE: &str = "v_readfirstlane";

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Cause {
    version: u32,
    verdict: Verdict,
    kind: Option<String>,
    back_end: BackEnd,
    /// The linked LLVM is right where this `llc` is wrong, so it is none of the faults that both have.
    is_llc_alone: bool,
    /// The compiler's message, or the rule that the code breaks.
    signature: String,
    /// The function that crashed.
    site: Option<String>,
    pass: Option<String>,
    fold: Option<String>,
    need: Option<Need>,
    r#trait: Option<Trait>,
    operations: BTreeSet<String>,
    reach: Option<Reach>,
    /// The code is right where 16-bit values do not share registers.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    needs_true16: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum BackEnd {
    SelectionDag,
    GlobalIsel,
    /// What both selectors of amdgcn go through.
    Shared,
    R600,
}

/// The first of these on which a function fails.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Reach {
    Cdna,
    Rdna,
    Older,
}

pub(crate) fn is_late(kind: &str) -> bool {
    matches!(kind, "hazard" | "missing-wait" | "abi" | "ordering" | "encoding")
}

impl Cause {
    /// What any case has before it is reduced.
    fn outline(example: &Example) -> Cause {
        let Example { outcome, configuration, .. } = example;
        Cause {
            version: VERSION,
            verdict: outcome.verdict,
            kind: outcome.kind.clone(),
            back_end: match configuration.global_isel {
                _ if is_r600(&configuration.cpu) => BackEnd::R600,
                true => BackEnd::GlobalIsel,
                false => BackEnd::SelectionDag,
            },
            is_llc_alone: example.is_llc_alone(),
            signature: signature(example),
            site: None,
            pass: None,
            fold: None,
            need: None,
            r#trait: None,
            operations: BTreeSet::new(),
            reach: None,
            needs_true16: false,
        }
    }

    fn with_either_selector(self) -> Cause {
        let back_end = if self.back_end == BackEnd::R600 { BackEnd::R600 } else { BackEnd::Shared };
        Cause { back_end, ..self }
    }

    /// The cause of a crash whose message tells it: reduction keeps that message.
    pub fn before_reduction(example: &Example) -> Option<Cause> {
        let reason = example.reason();
        let is_told = refused_opcode(reason).is_some()
            || ["Assertion", "UNREACHABLE", "Broken function", "Bad machine code"]
                .iter()
                .any(|it| reason.contains(it));
        let cause = Cause { is_llc_alone: false, ..Cause::outline(example).with_either_selector() };
        (cause.verdict == Verdict::Crash && is_told).then_some(cause)
    }

    /// Of a reduced example.
    pub fn of(example: &Example, evidence: &Evidence) -> Cause {
        if let Some(told) = Cause::before_reduction(example) {
            return told;
        }
        let (mut cause, ingredients) = (Cause::outline(example), Ingredients::of(&example.ir));
        let rarest = ingredients.traits.first().copied();
        match cause.kind.as_deref() {
            Some(VALUE | STRAY) => cause.add_for_wrong_value(example, evidence, &ingredients),
            Some("ordering") if example.has_wrong_bytes() => cause.pass = example.pass.clone(),
            // These are the work of late passes, whatever was selected.
            Some(kind) if is_late(kind) => {
                let lead = ingredients
                    .lead()
                    .filter(|it| kind == "missing-wait" && it.starts_with("amdgcn."));
                cause.operations.extend(lead.map(String::from));
                return cause.with_either_selector();
            }
            _ if cause.verdict == Verdict::Miscompile => {
                cause.pass = example.own_pass().map(String::from);
                cause.r#trait = ingredients
                    .traits
                    .get(&Trait::Volatile)
                    .copied()
                    .filter(|_| cause.pass.is_none());
            }
            _ => {
                let site = evidence.backtrace.first().filter(|_| cause.kind.is_none());
                cause.site = site.and_then(|frame| frame.split('(').next()).map(String::from);
                cause.r#trait =
                    rarest.filter(|it| it.dominates() || *it == Trait::Alloca).map(|it| {
                        if it.is_odd_width() && it != Trait::OddScalar {
                            Trait::OddVector
                        } else {
                            it
                        }
                    });
            }
        }
        if cause.pass.is_some() { cause.with_either_selector() } else { cause }
    }

    fn add_for_wrong_value(
        &mut self,
        example: &Example,
        evidence: &Evidence,
        ingredients: &Ingredients,
    ) {
        let (clues, rarest) = (clues(example, evidence), ingredients.traits.first().copied());
        // A divergent value may have been taken for uniform.
        let reads_one_lane = evidence.telltales.iter().any(|it| it.starts_with(FIRST_LANE));
        let carry =
            last_carry(example, evidence).filter(|_| ingredients.lead() == Some("overflow"));
        let lead = || BTreeSet::from_iter(ingredients.lead().map(String::from));
        let work = || BTreeSet::from_iter(ingredients.work().into_iter().map(String::from));
        self.need = evidence.needs.iter().copied().find(|need| *need != Need::OddWidth);
        // A wrong value that is an address or a condition shows as a stray access.
        self.kind = Some(VALUE.into());
        // A pass on IR mostly just makes the code that a later step gets wrong.
        let late_pass =
            example.own_pass().filter(|pass| !pass.to_lowercase().starts_with("amdgpu"));
        if !self.signature.is_empty() {
            (self.need, self.back_end) = (None, BackEnd::Shared);
        } else if let Some(pass) = example.address_pass(evidence) {
            (self.pass, self.need) = (Some(pass.into()), None);
        } else if let Some(pass) = late_pass {
            (self.pass, self.operations) = (Some(pass.into()), lead());
        } else if evidence.is_right_with(NO_TRUE16) && !rarest.is_some_and(Trait::dominates) {
            // A wrong half shows in whatever operation reads it. Only a load of a half is lowered apart.
            let loads_half = |it: &String| it.contains("load") && it.contains("_d16");
            let fold = folds(&Vec::from_iter(
                evidence.telltales.iter().filter(|it| loads_half(it)).cloned(),
            ))
            .pop()
            .map(|it| it.name);
            (self.needs_true16, self.need, self.fold) = (true, None, fold);
            // What people ship is sooner split.
            if !example.configuration.global_isel {
                self.operations = work();
            }
        } else if self.need.is_some_and(Need::is_float) {
            self.fold = folds(&evidence.telltales)
                .iter()
                .find(|fold| fold.computes)
                .map(|fold| fold.name.clone());
            let is_told = self.fold.is_some() || ingredients.lead().is_some();
            self.operations = if is_told { lead() } else { work() };
        } else if rarest.is_some_and(Trait::dominates) {
            self.r#trait = rarest;
            self.fold = (reads_one_lane && rarest == Some(Trait::ConstantPointer32))
                .then(|| FIRST_LANE.into());
            self.need = None;
        } else if let Some(fold) = folds(&clues).first().filter(|_| carry.is_none()) {
            self.fold = Some(fold.name.clone());
            self.r#trait = ingredients.traits.get(&Trait::Long).copied().filter(|_| fold.computes);
            self.operations = if fold.computes { BTreeSet::new() } else { lead() };
            // A combine matches the shape of a sum apart from the signs of its factors.
            if fold.name == DOT_PRODUCT && self.r#trait.is_none() && ingredients.mixes_signs() {
                self.operations.insert("mixed signs".into());
            }
        } else {
            let is_intrinsic = ingredients.lead().is_some_and(|it| it.starts_with("amdgcn."));
            // Beside an intrinsic of the target, a cast is only how the kernel gets its data.
            // Beside a buffer access, it may decide what is taken to alias.
            let is_idle =
                is_intrinsic && !ingredients.lead().is_some_and(|it| it.contains("buffer"));
            let rarest = rarest.filter(|it| *it != Trait::CastPointer || !is_idle);
            self.r#trait = rarest;
            let is_led = ingredients.lead().is_some();
            let is_marked = rarest.is_some_and(|it| it < Trait::BitVector);
            if is_led && !is_marked {
                self.operations = lead();
                // A combine that joins two sums is not the selection of a carry.
                let is_combined = evidence.is_right_with(NO_COMBINES);
                self.fold =
                    carry.map(|unit| if is_combined { "combined carry".into() } else { unit });
            } else if !is_marked {
                // Any kernel has such operations, so all else that is known counts too.
                self.operations = work();
                self.pass = example.narrow_pass().map(String::from);
                self.fold = (reads_one_lane && !example.configuration.global_isel)
                    .then(|| FIRST_LANE.into());
            }
            // These tell enough, whatever the processor.
            if rarest == Some(Trait::CastPointer) || !is_marked && is_intrinsic {
                return;
            }
            let cpu = &example.configuration.cpu;
            self.reach = Some(match (is_current(cpu), instruction_set(cpu)) {
                (true, "cdna") => Reach::Cdna,
                (true, _) => Reach::Rdna,
                (false, _) => Reach::Older,
            });
        }
    }

    /// The same in every campaign, and fit for a file name.
    pub fn id(&self) -> String {
        let fields = serde_json::to_vec(self).expect("a cause is plain data");
        let kind = self.kind.as_deref().unwrap_or(self.verdict.name());
        format!("{kind}-{:08x}", xxh3_64(&fields) as u32)
    }

    pub fn pass(&self) -> Option<&str> {
        self.pass.as_deref()
    }

    pub fn need(&self) -> Option<Need> {
        self.need
    }

    /// If a case that is not reduced has all that this cause names: how much that is. A cause that
    /// names nothing would take in every case, and so resembles none.
    pub fn resemblance(&self, case: &Example, ingredients: &Ingredients) -> Option<usize> {
        let (outline, classes) = (Cause::outline(case), ingredients.classes());
        let outline =
            if self.back_end == BackEnd::Shared { outline.with_either_selector() } else { outline };
        let has_all = self.head() == outline.head()
            && !self.needs_true16
            && self.is_llc_alone == outline.is_llc_alone
            && self.back_end == outline.back_end
            && self.fold.iter().all(|fold| has_fold(&case.assembly, fold))
            && self.r#trait.iter().all(|it| ingredients.traits.contains(it))
            && self.operations.iter().all(|it| classes.contains(&**it));
        let named = [
            self.pass.is_some(),
            self.fold.is_some(),
            self.r#trait.is_some(),
            self.need.is_some(),
            !self.signature.is_empty(),
        ];
        let amount = named.into_iter().filter(|&is_named| is_named).count();
        (has_all && amount > 0).then_some(amount + self.operations.len())
    }

    fn head(&self) -> (Verdict, Option<&str>, &str) {
        (
            self.verdict,
            self.kind.as_deref().map(|kind| if kind == STRAY { VALUE } else { kind }),
            &self.signature,
        )
    }

    /// How much speaks for the two being one fault after all. 0 if nothing does.
    pub fn kinship(&self, other: &Cause) -> usize {
        fn shared<T: PartialEq>(one: Option<T>, other: Option<T>) -> usize {
            usize::from(one.is_some() && one == other)
        }
        let on_r600 = |cause: &Cause| cause.back_end == BackEnd::R600;
        let message = |cause: &'_ Cause| {
            cause.signature.split(", ").next().filter(|it| !it.is_empty()).map(String::from)
        };
        let group = |cause: &Cause| {
            cause.r#trait.map(|it| if it.is_odd_width() { Trait::OddVector } else { it })
        };
        let strong = shared(message(self), message(other))
            + usize::from(self.needs_true16 && other.needs_true16)
            + shared(self.pass(), other.pass())
            + shared(self.fold.as_ref(), other.fold.as_ref())
            + shared(group(self).filter(|it| *it != Trait::Long), group(other));
        let weak = shared(self.need, other.need)
            + usize::from(!self.operations.is_disjoint(&other.operations));
        let is_alike = on_r600(self) == on_r600(other) && self.verdict == other.verdict;
        let is_near = strong > 0 || weak > 1 || weak > 0 && self.back_end == other.back_end;
        if is_alike && is_near {
            2 * strong + weak + usize::from(self.back_end == other.back_end)
        } else {
            0
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AND: &str = "%a = mul i8 %x, %y\n%b = and i8 %a, %y";

    fn cause(ir: &str, telltale: &str, pass: Option<&str>) -> Cause {
        let example = Example { pass: pass.map(String::from), ..Example::of_wrong_value(ir, "") };
        Cause::of(&example, &Evidence { telltales: vec![telltale.into()], ..Evidence::default() })
    }

    #[test]
    fn a_fold_is_the_cause_whatever_fills_the_kernel() {
        let sub = "%a = mul i16 %x, %y\n%b = sub i16 %a, %y";
        assert_eq!(cause(AND, "v_dot4_u32_u8", None), cause(sub, "v_dot4c_i32_i8", None));
        let mixed = "%a = sext i8 %x to i16\n%b = lshr i16 %y, 8\n%c = mul i16 %a, %b";
        assert_ne!(cause(AND, "v_dot4_u32_u8", None), cause(mixed, "v_dot4_u32_u8", None));
        for other in ["v_perm_b32", "v_not_listed_b32", "v_and_b32"] {
            assert_ne!(cause(AND, "v_dot4_u32_u8", None).id(), cause(AND, other, None).id());
        }
    }

    #[test]
    fn a_blamed_pass_is_the_cause_unless_it_selects_instructions() {
        let [sdwa, fold, selection] = [
            "SI Peephole SDWA",
            "SI Fold Operands",
            "AMDGPU DAG->DAG Pattern Instruction Selection",
        ]
        .map(Some);
        assert_eq!(cause(AND, "v_perm_b32", sdwa), cause("%a = xor i32 %x, %y", "", sdwa));
        assert_ne!(cause(AND, "", sdwa), cause(AND, "", fold));
        assert_eq!(cause(AND, "v_perm_b32", selection), cause(AND, "v_perm_b32", None));
    }

    #[test]
    fn the_pass_that_rewrites_a_wrapping_index_is_the_cause_of_either_symptom() {
        let wrapping = |pass: &str, kind: &str, ir| {
            let mut example =
                Example { pass: Some(pass.into()), ..Example::of_wrong_value(ir, "") };
            example.outcome.kind = Some(kind.into());
            Cause::of(&example, &Evidence { needs: vec![Need::WrappingIndex], ..<_>::default() })
        };
        let first = wrapping("slsr", "value", AND);
        assert_eq!(first, wrapping("slsr", "stray-access", "%a = xor i32 %x, %y"));
        assert_ne!(first, wrapping("load-store-vectorizer", "value", AND));
    }

    #[test]
    fn plain_arithmetic_is_told_apart_by_all_else_that_is_known() {
        let sum = "%a = add i32 %x, %y";
        let example = Example::of_wrong_value(sum, "f:\n  v_bitop3_b32 v0, v1, v2, v3\n");
        let steps = vec![crate::Step { line: 1, results: String::new(), feeds: true }];
        let all = [
            cause(sum, "v_add_u32", None),
            cause("%a = xor i32 %x, %y", "v_add_u32", None),
            cause(sum, "v_readfirstlane_b32", None),
            cause(sum, "v_add_u32", Some("load-store-vectorizer")),
            Cause::of(&example, &Evidence { steps, ..<_>::default() }),
        ];
        assert_eq!(BTreeSet::from_iter(all.iter().map(Cause::id)).len(), all.len());
    }

    #[test]
    fn a_wrong_carry_on_the_scalar_unit_is_not_one_on_the_vector_unit() {
        let ir = "%a = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %x, i32 %y)";
        let [scalar, vector, other] =
            ["s_addc_u32", "v_addc_co_u32", "v_subb_co_u32"].map(|opcode| {
                let example = Example::of_wrong_value(ir, &format!("f:\n  {opcode} v0, v1\n"));
                let steps = vec![crate::Step { line: 1, results: String::new(), feeds: true }];
                Cause::of(&example, &Evidence { steps, ..<_>::default() })
            });
        assert!(scalar != vector && vector == other);
    }

    #[test]
    fn what_is_right_without_true16_is_one_cause_whatever_reads_the_half() {
        let cause = |ir, switch: &str| {
            let evidence = Evidence { switch: Some(switch.into()), ..<_>::default() };
            let mut example = Example::of_wrong_value(ir, "");
            example.configuration.global_isel = true;
            Cause::of(&example, &evidence)
        };
        let least = "%a = call i16 @llvm.umin.i16(i16 %x, i16 %y)";
        assert_eq!(cause(AND, NO_TRUE16), cause(least, NO_TRUE16));
        assert_ne!(cause(AND, NO_COMBINES), cause(least, NO_COMBINES));
    }

    #[test]
    fn moving_bits_takes_in_no_other_case() {
        let copy = "%v = load i32, ptr %p\nstore i32 %v, ptr %q";
        let resembles = |cause: &Cause, ir: &str, assembly| {
            cause
                .resemblance(&Example::of_wrong_value(ir, assembly), &Ingredients::of(ir))
                .is_some()
        };
        let larger = format!("{copy}\n{AND}");
        assert_ne!(cause(copy, "v_mov_b32", None), cause(&larger, "v_and_b32", None));
        assert!(!resembles(&cause(copy, "v_mov_b32", None), &larger, ""));
        let dot = cause(AND, "v_dot4_u32_u8", None);
        assert!(
            resembles(&dot, &larger, "v_dot4_i32_i8 v0")
                && !resembles(&dot, &larger, "v_perm_b32 v0")
        );
    }

    #[test]
    fn causes_that_share_evidence_are_kin() {
        let dot = cause(AND, "v_dot4_u32_u8", None);
        let long = cause("%a = mul i64 %x, %y", "v_dot4_i32_i8", None);
        assert!(dot != long && dot.kinship(&long) > 0);
        assert_eq!(dot.kinship(&cause(AND, "v_perm_b32", None)), 0);
    }
}
