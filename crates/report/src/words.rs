//! Numbers and sentences that several formats share.

use crate::{Results, Shortening, ShorteningGroup};
use std::borrow::Borrow;

pub const FINDINGS: &str = "A finding stands for the cases that share a cause, and is shown on the processor that matters most of those where it fails.";
pub const SHORTER: &str = "Each is proved against the kernel's IR. Counts leave out waits and \
    hints. Nothing was timed: shorter code need not be faster.";
pub const SAVINGS: &str =
    "Instructions saved, in how many cases. Only some proved cases are searched.";
pub const RULES: &str =
    "Rules, ranked by the instructions that they save in all, each with its best case.";
pub const HEAT_MAP: &str = "Cases, and the share of them that is proved. A family has no kernels for a generation that is marked n/a.";

/// With commas between the thousands.
pub fn number(value: impl Borrow<u64>) -> String {
    let value = *value.borrow();
    match value / 1000 {
        0 => value.to_string(),
        thousands => format!("{},{:03}", number(thousands), value % 1000),
    }
}

pub fn count(value: impl Borrow<u64>, noun: &str) -> String {
    let value = *value.borrow();
    format!("{} {noun}{}", number(value), if value == 1 { "" } else { "s" })
}

pub fn extent(Results { verdicts, seconds, compilers, .. }: &Results) -> String {
    let mut line = format!("{} in {seconds:.0} s", count(verdicts.total(), "case"));
    if !compilers.is_empty() {
        line += &format!(", compiled by {}", compilers.join(" and "));
    }
    line + ". A case is one kernel under one configuration."
}

pub fn saved(ShorteningGroup { cases, saved, .. }: &ShorteningGroup) -> String {
    let instructions = count(saved.instructions.unsigned_abs(), "instruction");
    format!("saves {instructions} and {} bytes in {}", saved.bytes, count(cases, "case"))
}

pub fn sizes(Shortening { before, after, configuration, .. }: &Shortening) -> String {
    format!(
        "{} → {} instructions and {} → {} bytes on {}.",
        before.instructions, after.instructions, before.bytes, after.bytes, configuration.cpu
    )
}

/// The pieces of a sentence, each with whether it is code, which stands between backticks.
pub fn spans(text: &str) -> impl Iterator<Item = (&str, bool)> {
    text.split('`').zip([false, true].into_iter().cycle())
}
