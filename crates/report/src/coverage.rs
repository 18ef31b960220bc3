//! The tables of what a campaign tested, and what it did not.

use crate::tables::{Cell, Table, cell, classed, in_order, table};
use crate::words::{count, number};
use crate::{Group, Report, Results, Share, mnemonic};
use ldsmith_check::{Tally, Verdict, accesses_memory};
use ldsmith_target::instruction_set;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

const TOTAL: &str = "All";

/// How far one set of small expressions was checked, with one kind of input on one processor.
#[derive(Clone, Debug, Serialize)]
pub struct Enumerated {
    pub subject: String,
    pub inputs: String,
    pub processor: String,
    pub expressions: u64,
    /// All that hold the expressions, those that are proved, and those that miscompile or crash.
    pub kernels: u64,
    pub proved: u64,
    pub failing: u64,
}

pub fn enumerated(all: &[Enumerated]) -> Table {
    let row = |sets: &[Enumerated]| {
        let list = |class, wanted: fn(&&Enumerated) -> bool, show: fn(&Enumerated) -> String| {
            classed(class, Vec::from_iter(sets.iter().filter(wanted).map(show)).join(", "))
        };
        vec![
            cell(&sets[0].subject),
            classed("number", number(sets[0].expressions)),
            cell(&sets[0].processor),
            list("proved", |it| it.proved == it.kernels, |it| it.inputs.clone()),
            list(
                "miscompile",
                |it| it.failing > 0,
                |it| format!("{} ({})", it.inputs, count(it.failing, "kernel")),
            ),
            list(
                "zero",
                |it| it.failing == 0 && it.proved < it.kernels,
                |it| format!("{} ({}%)", it.inputs, 100 * it.proved / it.kernels),
            ),
        ]
    };
    let groups = all
        .chunk_by(|one, next| (&one.subject, &one.processor) == (&next.subject, &next.processor));
    let head = [
        "Expressions",
        "How many",
        "Processor",
        "None is miscompiled for",
        "Some fail for",
        "Proved in part for",
    ];
    table("", &head, groups.map(row))
}

fn tallies<'a, K: Ord>(results: &'a Results, key: impl Fn(&'a Share) -> K) -> BTreeMap<K, Tally> {
    let mut tallies = BTreeMap::<_, Tally>::new();
    for share in &results.shares {
        tallies.entry(key(share)).or_default().add(share.verdict, share.cases);
    }
    tallies
}

/// The cases and the share of them that is proved, by family and generation, shaded by their number.
pub fn heat_map(Report { results, details, .. }: &Report) -> Table {
    let mut values = tallies(results, |share| (&*share.family, &*share.generation));
    let most = values.values().map(Tally::total).max().unwrap_or(0).max(1);
    let families =
        values.keys().map(|(family, _)| *family).chain(details.generations.keys().copied());
    let families = BTreeSet::from_iter(families);
    let possible = details.generations.values().flatten().copied();
    let mut generations =
        in_order(values.keys().map(|(_, generation)| *generation).chain(possible));
    generations.push(TOTAL);
    values.extend(tallies(results, |share| (&*share.family, TOTAL)));
    values.extend(tallies(results, |share| (TOTAL, &*share.generation)));
    values.extend(tallies(results, |_| (TOTAL, TOTAL)));
    let shown = |family: &str, generation: &str| {
        let is_total = [family, generation].contains(&TOTAL);
        let Some(tally) = values.get(&(family, generation)) else {
            let applies =
                details.generations.get(family).is_none_or(|all| all.contains(generation));
            return if applies || is_total {
                classed("untested", "not tested")
            } else {
                classed("zero", "n/a")
            };
        };
        let (cases, proved) = (tally.total(), tally.count(Verdict::Proved));
        let text = format!("{} · {}%", number(cases), 100 * proved / cases.max(1));
        match tally.sum(Verdict::is_finding) {
            _ if is_total => classed("total", text),
            failing => Cell {
                level: Some((100.0 * (cases as f64 / most as f64).sqrt()) as u8),
                ..classed(if failing > 0 { "failing" } else { "" }, text)
            },
        }
    };
    let row = |family| {
        [cell(family)].into_iter().chain(generations.iter().map(|it| shown(family, it))).collect()
    };
    table(
        "heat",
        &[&["Family"], &generations[..]].concat(),
        families.into_iter().chain([TOTAL]).map(row),
    )
}

/// The memory opcodes in the code of the findings, each after its generation.
pub fn refuted_opcodes(findings: &[Group]) -> impl Iterator<Item = (&'static str, &str)> {
    findings.iter().flat_map(|Group { example, .. }| {
        let opcodes =
            example.assembly.lines().filter_map(mnemonic).filter(|it| accesses_memory(it));
        opcodes.map(|opcode| (instruction_set(&example.configuration.cpu), opcode))
    })
}

pub fn opcodes(results: &Results) -> Table {
    let list = |names: &[String]| match names.len() {
        0 => classed("zero", "none"),
        length => {
            classed("folded", format!("{}: {}", count(length as u64, "opcode"), names.join(", ")))
        }
    };
    let refuted = BTreeSet::from_iter(refuted_opcodes(&results.findings));
    let rows = results.opcodes.iter().map(|row| {
        let own = refuted.iter().filter(|it| it.0 == row.generation).map(|it| it.1.to_owned());
        vec![
            cell(&row.generation),
            list(&row.reached),
            list(&Vec::from_iter(own)),
            list(&row.not_reached),
        ]
    });
    table(
        "opcodes",
        &["Generation", "Reached", "Of those, in a finding's code", "Loads and stores not reached"],
        rows,
    )
}

/// The verdicts for each family, and for each processor.
pub fn breakdowns(results: &Results) -> [Table; 2] {
    let breakdown = |heading, rows: BTreeMap<&String, Tally>| {
        let row = |(name, tally): (&String, Tally)| {
            let shown = |(_, cases)| classed(if cases == 0 { "zero" } else { "" }, number(cases));
            [cell(name)].into_iter().chain(tally.iter().map(shown)).collect()
        };
        let head = [&[heading], &Verdict::ALL.map(Verdict::name)[..]].concat();
        table("numbers", &head, rows.into_iter().map(row))
    };
    [
        breakdown("Family", tallies(results, |share| &share.family)),
        breakdown("Processor", tallies(results, |share| &share.processor)),
    ]
}
