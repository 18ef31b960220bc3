//! Assembly as the page shows it: code only, with some lines marked.

use ldsmith_check::{Change, mnemonic_of};
use similar::{Algorithm, DiffTag, capture_diff_slices};

pub struct Line<'a> {
    pub text: &'a str,
    pub marked: bool,
}

/// A line as the compiler printed it, without its indentation and its comment.
fn bare(line: &str) -> &str {
    line.split(';').next().unwrap_or(line).trim()
}

/// [`mnemonic_of`] a line as the compiler printed it.
pub fn mnemonic(line: &str) -> Option<&str> {
    mnemonic_of(bare(line))
}

/// The lines that are more than a directive or a comment, each with its number from 0.
pub fn code_lines(assembly: &str) -> impl Iterator<Item = (usize, &str)> {
    ldsmith_gcn::code_lines(assembly.lines().map(bare).enumerate())
}

pub fn marking(assembly: &str, wrong_line: Option<usize>) -> Vec<Line<'_>> {
    let line = |(number, text)| Line { text, marked: Some(number) == wrong_line };
    code_lines(assembly).map(line).collect()
}

/// Both listings, each with the lines marked that the other lacks.
pub fn compared<'a>(before: &'a str, after: &'a str) -> [Vec<Line<'a>>; 2] {
    let texts = [before, after].map(|text| Vec::from_iter(code_lines(text).map(|(_, line)| line)));
    let mut sides = [Vec::new(), Vec::new()];
    for step in capture_diff_slices(Algorithm::Myers, &texts[0], &texts[1]) {
        let (tag, old, new) = step.as_tag_tuple();
        for (side, range) in [old, new].into_iter().enumerate() {
            let line = |&text| Line { text, marked: tag != DiffTag::Equal };
            sides[side].extend(texts[side][range].iter().map(line));
        }
    }
    sides
}

pub fn changed(change: &Change) -> [Vec<Line<'_>>; 2] {
    let [before, after] = [&change.before, &change.after]
        .map(|side| side.code.as_ref().map_or("", |code| &code.text));
    compared(before, after)
}
