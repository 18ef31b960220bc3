//! What `check` prints when `--llc` repeats: how each later compiler differs from the first.

use crate::compile_args::Gate;
use crate::terminal::{self, plain};
use ldsmith_check::{Change, Configuration, Row, Side, Verdict};
use serde_json::json;
use std::collections::HashMap;
use std::path::PathBuf;

pub struct Comparison {
    first: Option<PathBuf>,
    gate: Gate,
    /// Whether the first compiler has a proof that a later one could lose.
    pub has_basis: bool,
    /// The first compiler's results for the present file.
    file: String,
    baseline: HashMap<(String, Configuration), Side>,
    /// Each with its file and function.
    notable: Vec<(String, Change)>,
}

impl Comparison {
    pub fn new(llcs: &[PathBuf], gate: Gate) -> Comparison {
        Comparison {
            first: llcs.first().cloned(),
            gate,
            has_basis: false,
            file: String::new(),
            baseline: HashMap::new(),
            notable: Vec::new(),
        }
    }

    /// For a later compiler's row, what its line of JSON says of the change.
    pub fn add(&mut self, row: &Row) -> Option<serde_json::Value> {
        let after = row.side.clone()?;
        if self.file != row.file {
            (self.file, self.baseline) = (row.file.clone(), HashMap::new());
        }
        // A flag from a RUN line may be one that only some of the compilers have.
        let key = (row.function.clone(), Configuration { llc: None, ..row.configuration.clone() });
        let loose = (key.0.clone(), Configuration { flags: Vec::new(), ..key.1.clone() });
        if row.configuration.llc == self.first {
            self.has_basis |= after.verdict == Verdict::Proved;
            self.baseline.entry(loose).or_insert(after.clone());
            self.baseline.insert(key, after);
            return None;
        }
        let change = Change {
            before: self.baseline.get(&key).or(self.baseline.get(&loose))?.clone(),
            after,
        };
        let summary = json!({
            "compiler": change.before.compiler,
            "verdict": change.before.verdict,
            "growth": change.growth(),
            "regression": self.gate.stops(&change),
            "diff": change.is_notable().then(|| change.diff()),
        });
        if change.is_notable() {
            self.notable.push((format!("{}: {}", row.file, row.function), change));
        }
        Some(summary)
    }

    pub fn regressions(&self) -> usize {
        self.notable.iter().filter(|(_, change)| self.gate.stops(change)).count()
    }

    pub fn print(&self) {
        for (name, change) in &self.notable {
            let label = if self.gate.stops(change) {
                console::style("regression").red().bold()
            } else {
                console::style("changed")
            };
            terminal::print(format_args!(
                "\n{label} {}",
                plain(&format!("{name} {}", change.after.configuration))
            ));
            terminal::print(format_args!("  {change}"));
            for line in change.diff().lines() {
                terminal::print(format_args!("    {}", plain(&line.replace('\t', " "))));
            }
        }
    }

    pub fn summary(&self) -> String {
        format!(
            "against the first compiler{}: {} regressions, {} other changes",
            if self.has_basis { "" } else { ", under which nothing is proved" },
            self.regressions(),
            self.notable.len() - self.regressions()
        )
    }
}
