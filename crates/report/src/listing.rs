//! Assembly as the reports show it: code only, lined up with other code.

use crate::Entry;
use ldsmith_check::Change;
use ldsmith_findings::listing::{code_lines, mnemonic};
use similar::{Algorithm, capture_diff_slices};

/// One row of two listings side by side. A side that has no line there is empty.
pub struct Pair<'a> {
    pub before: &'a str,
    pub after: &'a str,
    /// The place of `before` among all lines of its text.
    line: Option<usize>,
}

/// One row of a finding's listing.
pub struct Row<'a> {
    /// As the compiler's output for the reproducer has it, and the counterexample.
    pub number: Option<usize>,
    pub text: &'a str,
    /// What the instruction gives on the counterexample.
    pub results: &'a str,
    pub feeds: bool,
    pub shows_fault: bool,
    /// The line of the proved code that stands beside it.
    pub right: &'a str,
}

/// Lines are matched by their opcodes, since one change renames the registers after it.
pub fn paired<'a>(before: &'a str, after: &'a str) -> Vec<Pair<'a>> {
    let [before, after] = [before, after].map(|text| Vec::from_iter(code_lines(text)));
    let [old, new] = [&before, &after]
        .map(|lines| Vec::from_iter(lines.iter().map(|&(_, line)| mnemonic(line).unwrap_or(line))));
    let mut pairs = Vec::new();
    for step in capture_diff_slices(Algorithm::Myers, &old, &new) {
        let (_, old, new) = step.as_tag_tuple();
        pairs.extend((0..old.len().max(new.len())).map(|index| {
            let [left, right] = [&before[old.clone()], &after[new.clone()]].map(|it| it.get(index));
            let [before, after] = [left, right].map(|side| side.map_or("", |(_, text)| text));
            Pair { before, after, line: left.map(|(line, _)| *line) }
        }));
    }
    pairs
}

pub fn changed(change: &Change) -> Vec<Pair<'_>> {
    let [before, after] = [&change.before, &change.after]
        .map(|side| side.code.as_ref().map_or("", |code| &code.text));
    paired(before, after)
}

pub fn rows<'a>(entry: &Entry<'a>) -> Vec<Row<'a>> {
    let (example, right) = (entry.example, entry.evidence.and_then(|it| it.right.as_ref()));
    let row = |Pair { before, after, line }| {
        let step =
            entry.evidence.and_then(|it| it.steps.iter().find(|step| Some(step.line) == line));
        Row {
            number: line.map(|line| example.first_line() + line),
            text: before,
            results: step.map_or("", |step| &step.results),
            feeds: step.is_some_and(|step| step.feeds),
            shows_fault: line.is_some() && line == example.wrong_line,
            right: after,
        }
    };
    paired(&example.assembly, right.map_or("", |it| &it.assembly)).into_iter().map(row).collect()
}
