//! Released items that have been replaced.

use crate::rules::{Profile, Ranking, Rule, pages};
use crate::survey::Row;

impl Ranking<'_> {
    /// The rules that save most over all rows. Examples come only from `quoted`. Call this within a
    /// [`ldsmith_check::thread_pool`].
    #[deprecated(note = "`ldsmith rules` also says what each rule is worth")]
    pub fn rules(&self, quoted: &[Row], counted: &[Row]) -> Vec<Rule> {
        self.profiled(quoted, counted, None).into_iter().map(|(rule, _)| rule).collect()
    }
}

/// Each file's name and text. `scope` says in a sentence what was searched.
#[deprecated(note = "`ldsmith rules` also says what each rule is worth")]
pub fn files(rules: &[Rule], scope: &str) -> Vec<(String, String)> {
    let unknown = Profile::default();
    pages(&Vec::from_iter(rules.iter().map(|rule| (rule, &unknown))), scope)
}
