//! Assembly as the page shows it: code only, with some lines marked.

use similar::{Algorithm, DiffTag, capture_diff_slices};

pub struct Line<'a> {
    pub text: &'a str,
    pub marked: bool,
}

/// The opcode of a line of assembly; `None` for a label, a directive or a comment.
pub fn mnemonic(line: &str) -> Option<&str> {
    let word = line.split_whitespace().next()?;
    (!word.starts_with(['.', ';']) && !word.ends_with(':')).then_some(word)
}

/// The instructions and labels without their comments, each with its line number from 0.
pub fn code_lines(assembly: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = assembly.lines().map(|line| line.split(';').next().unwrap_or(line).trim());
    lines.enumerate().filter(|(_, line)| line.ends_with(':') || mnemonic(line).is_some())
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
