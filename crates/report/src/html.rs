//! The report as one HTML page that needs no script and no other file.

use crate::Meaning;
use crate::listing::{self, Line};
use crate::results::{Example, Results, Share, Shortening};
use askama::Template;
use ldsmith_check::{Change, Tally};
use std::collections::BTreeMap;

/// Beyond these, a page is neither quick nor read.
const MOST_UNDECIDED: usize = 30;
const MOST_FINDINGS_UNFOLDED: usize = 3;

const DIFFERENCES: &[(Meaning, &str, &str)] = &[
    (
        Meaning::Regression,
        "Regressions",
        "A later compiler fails or loses a proof where the first does not, or its code grew.",
    ),
    (
        Meaning::Changed,
        "Other changed verdicts",
        "A later compiler's verdict is not the first one's, and no worse.",
    ),
    (
        Meaning::Missed,
        "Missed optimizations",
        "The other selector or a lower level gives shorter code. Both are proved.",
    ),
];

pub fn html(results: &Results) -> String {
    let breakdowns = [
        breakdown(results, "Family", |share| &share.family),
        breakdown(results, "Processor", |share| &share.processor),
    ];
    Page { results, breakdowns }.render().expect("the page's values print without fail")
}

#[derive(Template)]
#[template(path = "index.html")]
struct Page<'a> {
    results: &'a Results,
    breakdowns: [Breakdown<'a>; 2],
}

/// The verdicts for each family or processor.
struct Breakdown<'a> {
    heading: &'static str,
    rows: BTreeMap<&'a str, Tally>,
}

fn breakdown<'a>(
    results: &'a Results,
    heading: &'static str,
    row_of: fn(&Share) -> &str,
) -> Breakdown<'a> {
    let mut rows = BTreeMap::<_, Tally>::new();
    for share in &results.shares {
        rows.entry(row_of(share)).or_default().add(share.verdict, share.cases);
    }
    Breakdown { heading, rows }
}

impl Page<'_> {
    fn assembly<'e>(&self, example: &'e Example) -> Vec<Line<'e>> {
        listing::marking(&example.assembly, example.wrong_line)
    }

    fn sides<'s>(&self, shortening: &'s Shortening) -> [Vec<Line<'s>>; 2] {
        listing::compared(&shortening.before.listing, &shortening.after.listing)
    }

    fn changed<'c>(&self, change: &'c Change) -> [Vec<Line<'c>>; 2] {
        let [before, after] = [&change.before, &change.after]
            .map(|side| side.code.as_ref().map_or("", |code| &code.text));
        listing::compared(before, after)
    }

    /// With commas between the thousands.
    fn number(&self, number: &u64) -> String {
        match number / 1000 {
            0 => number.to_string(),
            thousands => format!("{},{:03}", self.number(&thousands), number % 1000),
        }
    }

    fn count(&self, number: &u64, noun: &str) -> String {
        format!("{} {noun}{}", self.number(number), if *number == 1 { "" } else { "s" })
    }
}
