//! The report as one HTML page that needs no network. Only its filters and buttons need script.

use crate::chart::{Curve, HEIGHT, WIDTH};
use crate::{Entry, Meaning, Report, Results, UPSTREAM, coverage, listing, tables, words};
use askama::Template;
use ldsmith_findings::Impact;
use std::collections::BTreeSet;

const MOST_UNFOLDED: usize = 3;
const MOST_REGRESSIONS: usize = 50;

/// The values that a finding has for a filter.
type Values = fn(&Entry) -> Vec<&'static str>;

/// A finding's `data-` attributes have the same names.
const FILTERS: [(&str, Values); 5] = [
    ("impact", |entry| vec![entry.impact.name()]),
    ("status", |entry| vec![entry.status()]),
    ("verdict", |entry| vec![entry.example.outcome.verdict.name()]),
    ("generation", |entry| entry.generations().into_iter().collect()),
    ("selector", |entry| entry.selectors().into_iter().collect()),
];

pub fn page(report: &Report) -> String {
    Page { report, results: report.results }.render().expect("the page's values print without fail")
}

#[derive(Template)]
#[template(path = "index.html")]
struct Page<'a> {
    report: &'a Report<'a>,
    results: &'a Results,
}

impl Page<'_> {
    /// Each filter with the values that some finding has.
    fn filters(&self) -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
        FILTERS.into_iter().map(|(name, values)| {
            let all = self.report.entries.iter().flat_map(values);
            let mut all = match name {
                "generation" => tables::in_order(all),
                _ => Vec::from_iter(BTreeSet::from_iter(all)),
            };
            all.sort_by_key(|value| *value == Impact::Low.name());
            (name, all)
        })
    }

    fn attributes(&self, entry: &Entry) -> impl Iterator<Item = (&'static str, String)> + use<> {
        FILTERS.map(|(name, values)| (name, values(entry).join(" "))).into_iter()
    }

    /// How many findings have each impact.
    fn impacts(&self) -> impl Iterator<Item = (&'static str, usize)> {
        let count = |impact| self.report.entries.iter().filter(|it| it.impact == impact).count();
        [Impact::High, Impact::Medium, Impact::Low].map(|it| (it.name(), count(it))).into_iter()
    }
}
