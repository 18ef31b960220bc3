//! A campaign's results, and the reports that show them.

mod chart;
mod comparison;
mod difference;
mod html;
mod json;
mod junit;
mod listing;
mod markdown;
mod results;
mod tables;
mod upstream;
mod words;

pub use comparison::{Comparison, Earlier, Standing};
pub use difference::{Difference, DifferenceGroup, Meaning};
pub use html::html;
pub use json::summary;
pub use listing::mnemonic;
pub use results::{
    Code, Example, Group, Opcodes, Results, Saved, Saving, Share, Shortening, ShorteningGroup,
    Trial,
};
#[doc(hidden)]
pub use upstream::OPT_PASS;

/// The folder, within the report's, of the issue texts and lit tests.
pub const UPSTREAM: &str = "upstream";

/// Every file of the report, each after its path in the report's folder.
pub fn files(results: &Results) -> Vec<(String, String)> {
    let mut files = vec![
        ("index.html".into(), html(results)),
        ("report.md".into(), markdown::report(results)),
        ("summary.md".into(), markdown::summary(results)),
        ("report.json".into(), json::report(results).to_string() + "\n"),
        ("junit.xml".into(), junit::junit(results)),
    ];
    for Group { id, example, .. } in &results.findings {
        files.push((format!("{UPSTREAM}/{id}.md"), upstream::issue(example)));
        files.push((format!("{UPSTREAM}/{id}.ll"), upstream::lit_test(example)));
    }
    files
}
