//! The report as JSON: the summary that commands print, and the whole.

use crate::{
    Comparison, Difference, Entry, Example, Group, Meaning, Report, Results, Standing, Trial, lit,
    upstream,
};
use serde_json::{Value, json};

/// `value` with the keys of `more`.
fn with(mut value: Value, more: Value) -> Value {
    if let (Value::Object(keys), Value::Object(more)) = (&mut value, more) {
        keys.extend(more);
    }
    value
}

fn group(group: &Group) -> Value {
    let Group { id, reproducer, example, cases, seconds, .. } = group;
    let Example { outcome, configuration, cause, pass, trials, .. } = example;
    let trial = |Trial { configuration, verdict, kind }: &Trial| json!({ "args": configuration.args(), "verdict": verdict, "kind": kind });
    json!({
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
    })
}

fn finding(entry: &Entry) -> Value {
    let more = json!({
        "title": entry.title,
        "impact": entry.impact,
        "impact_facts": entry.facts,
        "known_fault": entry.listed,
        "may_be_same_as": entry.kin,
    });
    let compared =
        entry.standing.map(|it| json!({ "status": it.name(), "upstream": entry.accepted }));
    with(with(group(entry.group), more), compared.unwrap_or_default())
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

pub fn summary(Report { results, entries, .. }: &Report) -> Value {
    let differing = |meaning: Meaning| results.differing.get(meaning.name()).unwrap_or(&0);
    let mut value = json!({
        "cases": results.verdicts.total(),
        "seconds": results.seconds,
        "verdicts": results.verdicts,
        "shortened": results.shortened,
        "features": results.features,
        "missed": differing(Meaning::Missed),
        "regressions": differing(Meaning::Regression),
        "findings": Vec::from_iter(entries.iter().map(finding)),
    });
    if !results.missing_shards.is_empty() {
        value["missing_shards"] = json!(results.missing_shards);
    }
    if let Some(comparison) = &results.comparison {
        value["baseline"] = baseline(results, comparison);
    }
    value
}

pub fn report(report: &Report) -> Value {
    let results = report.results;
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
        with(group(one), more)
    };
    let explained = |entry: &Entry| {
        let more = json!({
            "evidence": entry.evidence,
            "grouped_by": entry.cause,
            "lookalikes": entry.lookalikes,
            "issue": upstream::issue(entry),
            "lit_test": lit::for_upstream(entry),
            "proof_test": lit::for_ldsmith(entry.example),
        });
        with(with(whole(entry.group), finding(entry)), more)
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
        "findings": Vec::from_iter(report.entries.iter().map(explained)),
        "undecided": Vec::from_iter(results.undecided.iter().map(whole)),
        "differences": Vec::from_iter(differences),
        "rules": Vec::from_iter(rules),
        "savings": results.savings,
        "shares": results.shares,
        "opcodes": results.opcodes,
        "enumerated": report.details.enumerated,
        "features_over_time": results.features_over_time,
    });
    let mut value = with(summary(report), more);
    if let Some(comparison) = &results.comparison {
        value["baseline"]["regressions"] = comparison.regressions.iter().map(shown).collect();
    }
    value
}
