//! The tables that the HTML and the Markdown report both show.

use crate::entry::selector;
use crate::words::number;
use crate::{Difference, Earlier, Example, Results, Trial};
use ldsmith_check::Verdict;
use std::collections::{BTreeMap, BTreeSet};

/// Beyond these, a page is neither quick nor read. The JSON report has all.
const MOST_UNDECIDED: usize = 30;

pub struct Table {
    /// For the style sheet.
    pub class: &'static str,
    pub head: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
    /// How many rows there would be besides.
    pub left_out: usize,
}

#[derive(Default)]
pub struct Cell {
    pub text: String,
    pub class: &'static str,
    /// An anchor in the report, or a web address.
    pub link: Option<String>,
    /// The length of a bar or the depth of a shade, in percent.
    pub level: Option<u8>,
}

pub fn cell(text: impl ToString) -> Cell {
    classed("", text)
}

pub fn classed(class: &'static str, text: impl ToString) -> Cell {
    Cell { text: text.to_string(), class, ..Cell::default() }
}

pub fn table(
    class: &'static str,
    head: &[&str],
    rows: impl IntoIterator<Item = Vec<Cell>>,
) -> Table {
    let head = head.iter().map(|name| name.to_string()).collect();
    Table { class, head, rows: rows.into_iter().collect(), left_out: 0 }
}

impl Table {
    pub fn first(mut self, most: usize) -> Table {
        self.left_out += self.rows.len().saturating_sub(most);
        self.rows.truncate(most);
        self
    }
}

/// Each generation once, the oldest of amdgcn first.
pub fn in_order<'a>(generations: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut all = Vec::from_iter(BTreeSet::from_iter(generations));
    all.sort_by_key(|name| (!name.starts_with("gfx"), name.len()));
    all
}

/// A row for each family and a column for each generation.
fn matrix<T>(
    class: &'static str,
    values: &BTreeMap<(&str, &str), T>,
    show: impl Fn(&T) -> Cell,
) -> Table {
    let families: BTreeSet<_> = values.keys().map(|(family, _)| *family).collect();
    let generations = in_order(values.keys().map(|(_, generation)| *generation));
    let row = |family| {
        let value =
            |&generation| values.get(&(family, generation)).map_or_else(Cell::default, &show);
        [cell(family)].into_iter().chain(generations.iter().map(value)).collect()
    };
    table(class, &[&["Family"], &generations[..]].concat(), families.into_iter().map(row))
}

pub fn earlier(findings: &[Earlier]) -> Table {
    let row = |Earlier { id, function, cause, upstream, now }: &Earlier| {
        let address = Cell { link: upstream.clone(), ..cell(upstream.as_deref().unwrap_or("")) };
        vec![classed("code", id), classed("code", function), cell(cause), cell(now), address]
    };
    table("", &["Finding", "Function", "Cause", "Now", "Upstream"], findings.iter().map(row))
}

/// The verdicts with one thing changed at a time, the example's own configuration among them.
pub fn grid(example: &Example) -> Table {
    let Example { configuration: own, outcome, trials, .. } = example;
    let shown =
        |verdict: Verdict, label: String| classed(verdict.name(), format!("{label}: {verdict}"));
    type Varies<'a> = &'a dyn Fn(&Trial) -> bool;
    let axes: [(&str, String, Varies); 4] = [
        ("Processor", own.cpu.clone(), &|trial| trial.configuration.cpu != own.cpu),
        ("Level", format!("-O{}", own.level), &|trial| trial.configuration.level != own.level),
        ("Selector", selector(own.global_isel).into(), &|trial| {
            trial.configuration.global_isel != own.global_isel
        }),
        ("Compiler", example.compiler.clone(), &|trial| trial.configuration.llc != own.llc),
    ];
    let rows = axes.into_iter().filter_map(|(name, label, varies)| {
        let others = trials.iter().filter(|trial| varies(trial));
        let others: Vec<_> = others.map(|trial| shown(trial.verdict, trial.label(own))).collect();
        let first = [cell(name), shown(outcome.verdict, label)];
        (!others.is_empty()).then(|| first.into_iter().chain(others).collect())
    });
    table("grid", &[], rows)
}

pub fn undecided(results: &Results) -> Table {
    let row = |group: &crate::Group| {
        let verdict = group.example.outcome.verdict;
        vec![
            classed("number", number(group.cases)),
            classed(verdict.name(), verdict),
            cell(group.example.reason()),
            classed("code", group.command_in_report()),
        ]
    };
    let head = ["Cases", "Verdict", "Why", "Example, from the report's folder"];
    table("", &head, results.undecided.iter().map(row)).first(MOST_UNDECIDED)
}

/// The instructions that shorter code saves, as bars.
pub fn savings(results: &Results) -> Table {
    let all = results.savings.iter();
    let most = all.clone().map(|saving| saving.saved.instructions).max().unwrap_or(0).max(1);
    let values = all.map(|saving| ((&*saving.family, &*saving.generation), saving)).collect();
    matrix("bars", &values, |saving| Cell {
        level: Some((100 * saving.saved.instructions.max(0) / most) as u8),
        ..cell(format!("{} in {}", saving.saved.instructions, saving.cases))
    })
}

pub fn regressions(differences: &[Difference]) -> Table {
    let row = |Difference { function, change, .. }: &Difference| {
        vec![cell(function), cell(&change.after.configuration), cell(change)]
    };
    table("", &["Function", "Configuration", "Change"], differences.iter().map(row))
}
