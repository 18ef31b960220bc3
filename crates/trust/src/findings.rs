//! What a check saw.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

#[derive(Debug, Default)]
pub struct Findings {
    pub counts: BTreeMap<String, u64>,
    /// Whatever was left out or explained, by its reason.
    pub lists: BTreeMap<String, BTreeSet<String>>,
    /// Differences that nothing explains. Any one fails the check.
    pub faults: Vec<String>,
}

impl Findings {
    pub fn count(&mut self, what: impl Into<String>) {
        self.add(what, 1);
    }

    pub fn add(&mut self, what: impl Into<String>, count: u64) {
        *self.counts.entry(what.into()).or_default() += count;
    }

    pub fn counted(&self, what: &str) -> u64 {
        self.counts.get(what).copied().unwrap_or(0)
    }

    pub fn list(&mut self, reason: impl Into<String>, item: impl Into<String>) {
        self.lists.entry(reason.into()).or_default().insert(item.into());
    }

    /// Adds to each fault what it was found in.
    pub fn about(mut self, subject: &str) -> Findings {
        self.faults.iter_mut().for_each(|fault| fault.extend(["\n", subject]));
        self
    }

    pub fn merge(mut self, other: Findings) -> Findings {
        other.counts.into_iter().for_each(|(what, count)| self.add(what, count));
        for (reason, items) in other.lists {
            self.lists.entry(reason).or_default().extend(items);
        }
        self.faults.extend(other.faults);
        self
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for fault in &self.faults {
            writeln!(f, "FAULT: {fault}\n")?;
        }
        for (reason, items) in &self.lists {
            let separator = if items.iter().any(|item| item.contains(' ')) { "\n  " } else { " " };
            let joined = Vec::from_iter(items.iter().map(String::as_str)).join(separator);
            writeln!(f, "{reason} ({}):{separator}{joined}\n", items.len())?;
        }
        for (what, count) in &self.counts {
            writeln!(f, "{count:>10}  {what}")?;
        }
        writeln!(f, "{:>10}  faults", self.faults.len())
    }
}
