//! The report as one HTML page that needs no script and no network.

use crate::chart::{Curve, HEIGHT, WIDTH};
use crate::words;
use crate::{Meaning, Results, UPSTREAM, listing, tables, upstream};
use askama::Template;

const MOST_FINDINGS_UNFOLDED: usize = 3;
/// Later findings only link to their issue text and test, which would triple the page.
const MOST_TEXTS_INLINE: usize = 100;
const MOST_REGRESSIONS: usize = 50;

pub fn html(results: &Results) -> String {
    Page { results }.render().expect("the page's values print without fail")
}

#[derive(Template)]
#[template(path = "index.html")]
struct Page<'a> {
    results: &'a Results,
}
