//! Asks whether a miscompile needs unusual values: the same code is judged against IR that rules them out.

use super::Failure;
use anyhow::Result;
use ldsmith_check::{Options, Outcome, ReadError, Source, Verdict};
use ldsmith_findings::{Example, Ingredients, Need, is_sign_of_zero};
use ldsmith_variants::syntax::{Function, Instruction, Module};
use std::collections::HashSet;

// Classes, as `llvm.is.fpclass` takes them.
const NAN: u32 = 0b11;
const NEGATIVE_ZERO: u32 = 1 << 5;
const DENORMAL: u32 = 1 << 4 | 1 << 7;

/// The number of elements, if it is a float type. 1 for a scalar.
fn float_length(ty: &str) -> Option<&str> {
    let (length, element) = ty.trim_matches(['<', '>']).split_once(" x ").unwrap_or(("1", ty));
    matches!(element, "half" | "bfloat" | "float" | "double").then_some(length)
}

/// Assumes that no float operand is of these classes.
fn without_floats(function: &mut Function, classes: u32) {
    let mut body = Vec::new();
    for one in function.instructions() {
        let variables =
            one.operands.iter().filter(|it| it.value.starts_with('%') && one.operation != "phi");
        for (operand, length) in variables.filter_map(|it| Some((it, float_length(&it.ty)?))) {
            let (name, ty, value) =
                (format!("%ldsmith.{}", body.len()), &operand.ty, operand.value);
            let bits = if ty.starts_with('<') { format!("<{length} x i1>") } else { "i1".into() };
            body.extend([
                format!("{name}.is = call {bits} @llvm.is.fpclass({ty} {value}, i32 {classes})"),
                format!("{name}.any = bitcast {bits} {name}.is to i{length}"),
                format!("{name}.none = icmp eq i{length} {name}.any, 0"),
                format!("call void @llvm.assume(i1 {name}.none)"),
            ]);
        }
        body.push(one.text.into());
    }
    function.body = body;
}

/// Promises that no address wraps, nor the arithmetic that gives an index.
fn without_wrapping(function: &mut Function) {
    let (mut indices, mut body) = (HashSet::new(), Vec::new());
    for one in function.instructions().iter().rev() {
        let is_index = one.result.is_some_and(|result| indices.contains(result));
        let promise = match one.operation {
            "getelementptr" => "nusw",
            "add" | "sub" | "mul" | "shl" if is_index => "nsw",
            "trunc" if is_index => "nsw",
            "sext" | "zext" | "or" | "xor" | "and" | "lshr" | "ashr" if is_index => "",
            _ => {
                body.push(one.text.into());
                continue;
            }
        };
        indices.extend(one.operands.iter().map(|operand| operand.value));
        let Instruction { text, operation, .. } = one;
        let has_it = promise.is_empty() || text.contains(promise) || text.contains("inbounds");
        let promised =
            text.replacen(&format!("= {operation} "), &format!("= {operation} {promise} "), 1);
        body.push(if has_it { text.to_string() } else { promised });
    }
    body.reverse();
    function.body = body;
}

impl Failure {
    pub(crate) fn needs(&self, options: &Options) -> Result<Vec<Need>> {
        let _timed = ldsmith_check::timing::phase("needs");
        let mut needs = Vec::new();
        if self.example.outcome.verdict == Verdict::Miscompile {
            let kind = self.example.outcome.kind.as_deref();
            needs.extend(if kind == Some("value") { self.float_need(options)? } else { None });
            if needs.is_empty() && matches!(kind, Some("value" | "stray-access" | "addressing")) {
                let is_needed = self.refutation_if(without_wrapping, options)?.is_none();
                needs.extend(is_needed.then_some(Need::WrappingIndex));
            }
        }
        needs.extend(Ingredients::of(&self.example.ir).has_odd_width().then_some(Need::OddWidth));
        Ok(needs)
    }

    fn float_need(&self, options: &Options) -> Result<Option<Need>> {
        let without = |classes| self.refutation_if(|it| without_floats(it, classes), options);
        Ok(match without(NAN | DENORMAL | NEGATIVE_ZERO)? {
            // A constant may be the zero, or the code's result.
            Some(outcome) => is_sign_of_zero(&Example { outcome, ..self.example.clone() })
                .then_some(Need::SignedZero),
            None if without(NAN)?.is_none() => Some(Need::Nan),
            None if without(NAN | DENORMAL)?.is_none() => Some(Need::Denormal),
            None => Some(Need::SignedZero),
        })
    }

    /// How the code is still refuted once the function is restricted. If that cannot be told, as before.
    fn refutation_if(
        &self,
        restrict: impl Fn(&mut Function),
        options: &Options,
    ) -> Result<Option<Outcome>> {
        let as_before = Ok(Some(self.example.outcome.clone()));
        let Some(mut module) = Module::parse(&self.example.ir, self.definition) else {
            return as_before;
        };
        let body = module.function.body.clone();
        restrict(&mut module.function);
        if module.function.body == body {
            return as_before;
        }
        let source = match Source::read(module.to_string().as_bytes()) {
            Ok(source) => source,
            Err(error @ ReadError::Worker(_)) => return Err(error.into()),
            Err(_) => return as_before,
        };
        match self.judged.judge_against(&source, source.definitions()[self.definition], options) {
            Some(outcome) if !outcome.verdict.is_undecided() => {
                Ok(outcome.verdict.is_finding().then_some(outcome))
            }
            _ => as_before,
        }
    }
}
