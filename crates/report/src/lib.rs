//! A campaign's results, and the reports that show them.

mod chart;
mod comparison;
mod coverage;
mod difference;
mod entry;
mod html;
mod json;
mod junit;
mod listing;
mod lit;
mod markdown;
mod results;
mod tables;
mod upstream;
mod words;

pub use comparison::{Comparison, Earlier, Standing};
#[doc(hidden)]
pub use coverage::{Enumerated, refuted_opcodes};
pub use difference::{Difference, DifferenceGroup, Meaning};
#[doc(hidden)]
pub use entry::{Details, Entry, Report};
pub use ldsmith_findings::listing::mnemonic;
pub use ldsmith_findings::{Example, Trial};
pub use results::{
    Code, Group, Opcodes, Results, Saved, Saving, Share, Shortening, ShorteningGroup,
};

/// The folder, within the report's, of the issue texts and lit tests.
pub const UPSTREAM: &str = "upstream";

/// Every file of the report, each after its path in the report's folder.
pub fn files(results: &Results) -> Vec<(String, String)> {
    Report::new(results, &Details::default()).files()
}

/// The report as one HTML page.
pub fn html(results: &Results) -> String {
    html::page(&Report::new(results, &Details::default()))
}

/// The last line of `fuzz --json`.
pub fn summary(results: &Results) -> serde_json::Value {
    Report::new(results, &Details::default()).summary()
}

impl Report<'_> {
    pub fn files(&self) -> Vec<(String, String)> {
        let mut files = vec![
            ("index.html".into(), html::page(self)),
            ("report.md".into(), markdown::report(self)),
            ("summary.md".into(), markdown::summary(self)),
            ("report.json".into(), json::report(self).to_string() + "\n"),
            ("junit.xml".into(), junit::junit(self.results)),
        ];
        for group in self.results.findings.iter().chain(&self.results.undecided) {
            files.push((group.path_in_report(), group.example.reproducer(&group.path_in_report())));
        }
        for entry in &self.entries {
            let stem = format!("{UPSTREAM}/{}", entry.group.id);
            files.push((format!("{stem}.md"), upstream::issue(entry)));
            files.push((format!("{stem}.ll"), lit::for_upstream(entry)));
            files.push((format!("{stem}.proved.ll"), lit::for_ldsmith(entry.example)));
        }
        files
    }

    pub fn summary(&self) -> serde_json::Value {
        json::summary(self)
    }
}
