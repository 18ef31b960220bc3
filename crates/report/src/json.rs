//! The report as JSON: the summary that commands print, and the whole.

use crate::{Comparison, Difference, Example, Group, Meaning, Results, Standing, Trial, upstream};
use serde_json::{Value, json};

/// `value` with the keys of `more`.
fn with(mut value: Value, more: Value) -> Value {
    if let (Value::Object(keys), Value::Object(more)) = (&mut value, more) {
        keys.extend(more);
    }
    value
}

fn group(results: &Results, group: &Group) -> Value {
    let Group { id, reproducer, example, cases, seconds, .. } = group;
    let Example { outcome, configuration, cause, pass, trials, .. } = example;
    let trial = |Trial { configuration, verdict, kind }: &Trial| json!({ "args": configuration.args(), "verdict": verdict, "kind": kind });
    let value = json!({
        "id": id,
        "verdict": outcome.verdict,
        "kind": outcome.kind,
        "reproducer": reproducer,
        "args": configuration.args(),
        "cause": cause,
        "pass": pass,
        "cases": cases,
        "seconds": seconds,
        "trials": Vec::from_iter(trials.iter().map(trial)),
    });
    match results.standing(group).filter(|_| outcome.verdict.is_finding()) {
        Some(standing) => {
            with(value, json!({ "status": standing.name(), "upstream": results.upstream(group) }))
        }
        None => value,
    }
}

fn difference(Difference { function, change, .. }: &Difference) -> Value {
    json!({
        "function": function,
        "args": change.after.configuration.args(),
        "before": change.before.verdict,
        "after": change.after.verdict,
        "growth": change.growth(),
    })
}

fn baseline(results: &Results, comparison: &Comparison) -> Value {
    let ids = |standing| -> Vec<_> {
        let findings = results.findings.iter();
        findings.filter(|one| results.standing(one) == Some(standing)).map(|one| &one.id).collect()
    };
    json!({
        "new": ids(Standing::New),
        "known": ids(Standing::Known),
        "fixed": comparison.fixed,
        "unconfirmed": comparison.unconfirmed,
        "samples": comparison.samples,
        "regressions": Vec::from_iter(comparison.regressions.iter().map(difference)),
        "shortfalls": results.shortfalls(),
    })
}

/// The last line of `fuzz --json`.
pub fn summary(results: &Results) -> Value {
    let differing = |meaning: Meaning| results.differing.get(meaning.name()).unwrap_or(&0);
    let mut value = json!({
        "cases": results.verdicts.total(),
        "seconds": results.seconds,
        "verdicts": results.verdicts,
        "shortened": results.shortened,
        "features": results.features,
        "missed": differing(Meaning::Missed),
        "regressions": differing(Meaning::Regression),
        "findings": Vec::from_iter(results.findings.iter().map(|one| group(results, one))),
    });
    if !results.missing_shards.is_empty() {
        value["missing_shards"] = json!(results.missing_shards);
    }
    if let Some(comparison) = &results.comparison {
        value["baseline"] = baseline(results, comparison);
    }
    value
}

pub fn report(results: &Results) -> Value {
    let whole = |one: &Group| {
        let Example { ir, assembly, wrong_line, compiler, outcome, .. } = &one.example;
        let more = json!({
            "command": one.command(),
            "compiler": compiler,
            "processors": one.processors,
            "reason": outcome.reason,
            "counterexample": outcome.counterexample,
            "ir": ir,
            "assembly": assembly,
            "wrong_line": wrong_line,
        });
        with(group(results, one), more)
    };
    let finding = |one: &Group| {
        let (issue, test) = (upstream::issue(&one.example), upstream::lit_test(&one.example));
        with(whole(one), json!({ "issue": issue, "lit_test": test }))
    };
    let shown = |one: &Difference| {
        with(difference(one), json!({ "diff": one.change.diff(), "ir": one.ir }))
    };
    let differences = results.differences.iter().map(|one| {
        let (meaning, shape) = (one.smallest.meaning, one.smallest.shape());
        with(
            shown(&one.smallest),
            json!({ "meaning": meaning, "shape": shape, "cases": one.cases }),
        )
    });
    let rules = results.shortenings.iter().map(|one| {
        json!({ "rule": one.best.shape(), "cases": one.cases, "saved": one.saved, "best": one.best })
    });
    let more = json!({
        "headline": results.headline(),
        "fit_for_baseline": results.is_fit_for_baseline(),
        "compilers": results.compilers,
        "findings": Vec::from_iter(results.findings.iter().map(finding)),
        "undecided": Vec::from_iter(results.undecided.iter().map(whole)),
        "differences": Vec::from_iter(differences),
        "rules": Vec::from_iter(rules),
        "savings": results.savings,
        "shares": results.shares,
        "opcodes": results.opcodes,
        "features_over_time": results.features_over_time,
    });
    let mut value = with(summary(results), more);
    if let Some(comparison) = &results.comparison {
        value["baseline"]["regressions"] = comparison.regressions.iter().map(shown).collect();
    }
    value
}
