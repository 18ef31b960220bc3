//! Turns what later versions of LLVM write into what the linked one reads. Each line keeps its number.

mod floats;
mod rewrites;
mod table;

pub use table::{FEATURES, Setting};

use crate::outline::Tokens;
use regex::bytes::{Captures, Regex, RegexBuilder};
use std::cell::LazyCell;
use std::ops::Range;
use std::sync::LazyLock;
use table::{ASSEMBLY, IR, Reading, Spelling};

/// A match, in its text.
struct Found<'a> {
    groups: Captures<'a>,
    text: &'a [u8],
    /// Those before the match. Assembly has none.
    earlier_tokens: &'a [Range<usize>],
}

impl Found<'_> {
    fn group(&self, number: usize) -> &str {
        self.groups.get(number).and_then(|it| str::from_utf8(it.as_bytes()).ok()).unwrap_or("")
    }
}

type Compiled = Vec<(&'static Spelling, Regex)>;

fn compile(rows: &'static [Spelling]) -> Compiled {
    let build = |pattern| RegexBuilder::new(pattern).unicode(false).multi_line(true).build();
    rows.iter()
        .map(|row| (row, build(row.pattern).expect("the table's patterns are valid")))
        .collect()
}

static IR_ROWS: LazyLock<Compiled> = LazyLock::new(|| compile(IR));

/// Whether the match is whole tokens, and so no part of a name, a label, a string or a comment.
fn place_among(tokens: &[Range<usize>], text: &[u8], span: Range<usize>) -> Option<usize> {
    let place = tokens.binary_search_by_key(&span.start, |token| token.start).ok()?;
    let last = &tokens[tokens.partition_point(|token| token.start < span.end) - 1];
    (last.end <= span.end && text.get(span.end) != Some(&b':')).then_some(place)
}

/// `None` if the row changes nothing.
fn apply(row: &Spelling, pattern: &Regex, text: &[u8], is_ir: bool) -> Option<Vec<u8>> {
    let tokens = LazyCell::new(|| Vec::from_iter(Tokens::of(text)));
    let (mut changed, mut copied) = (Vec::new(), 0);
    for groups in pattern.captures_iter(text) {
        let span = groups.get_match().range();
        let earlier_tokens = match is_ir.then(|| place_among(&tokens, text, span.clone())) {
            Some(Some(place)) => &tokens[..place],
            Some(None) => continue,
            None => &[],
        };
        let mut new = Vec::new();
        match row.reading {
            Reading::As(template) => groups.expand(template.as_bytes(), &mut new),
            Reading::By(rewrite) => match rewrite(&Found { groups, text, earlier_tokens }) {
                Some(rewritten) => new = rewritten.into(),
                None => continue,
            },
            Reading::Refused => return None,
        }
        let breaks = |text: &[u8]| text.iter().filter(|&&byte| byte == b'\n').count();
        new.resize(new.len() + breaks(&text[span.clone()]).saturating_sub(breaks(&new)), b'\n');
        changed.extend([&text[copied..span.start], &new].concat());
        copied = span.end;
    }
    (copied > 0).then(|| [&changed, &text[copied..]].concat())
}

fn apply_all(rows: &Compiled, text: &[u8], is_ir: bool) -> Option<Vec<u8>> {
    let readable = rows.iter().filter(|(row, _)| !matches!(row.reading, Reading::Refused));
    readable.fold(None, |so_far: Option<Vec<u8>>, (row, pattern)| {
        apply(row, pattern, so_far.as_deref().unwrap_or(text), is_ir).or(so_far)
    })
}

/// `None` if it has no newer spelling.
pub fn respell_ir(text: &[u8]) -> Option<Vec<u8>> {
    apply_all(&IR_ROWS, text, true)
}

pub fn respell_assembly(text: String) -> String {
    static ROWS: LazyLock<Compiled> = LazyLock::new(|| compile(ASSEMBLY));
    let respelled = apply_all(&ROWS, text.as_bytes(), false);
    respelled.map_or(text, |bytes| String::from_utf8_lossy(&bytes).into_owned())
}

/// A sentence on what is too new in a line of IR that LLVM has refused, if the table knows.
pub fn too_new_in(line: &[u8]) -> Option<String> {
    let tokens = Vec::from_iter(Tokens::of(line));
    let (row, _) = IR_ROWS.iter().find(|(row, pattern)| {
        matches!(row.reading, Reading::Refused)
            && pattern.find_iter(line).any(|it| place_among(&tokens, line, it.range()).is_some())
    })?;
    Some(format!("{} came with LLVM {}, and is too new for ldsmith", row.what, row.since))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn respelled(text: &str) -> String {
        respell_ir(text.as_bytes()).map_or(text.into(), |bytes| String::from_utf8(bytes).unwrap())
    }

    #[test]
    fn literals_keep_their_bits() {
        for (new, old) in [
            ("float f0x3F800000", "float 0x3FF0000000000000"),
            ("float 1.000000e-01", "float 0x3FB99999A0000000"),
            ("float 1.401300e-45", "float 0x36A0000000000000"),
            ("float +snan(0x1)", "float 0x7FF0000020000000"),
            ("float -nan(0x1)", "float 0xFFF8000020000000"),
            ("float 0x1.8p+1", "float 0x4008000000000000"),
            ("half 9.997550e-02", "half 0xH2E66"),
            ("half +qnan", "half 0xH7E00"),
            ("bfloat +nan(0x3F)", "bfloat 0xR7FFF"),
            ("bfloat 1.000980e-01", "bfloat 0xR3DCD"),
            ("double f0x400921FB54442D18", "double 0x400921FB54442D18"),
            ("fadd half %float, -inf", "fadd half %float, 0xHFC00"),
            ("phi half [ +inf, %a ], [ 0.5, %b ]", "phi half [ 0xH7C00, %a ], [ 0.5, %b ]"),
        ] {
            assert_eq!(respelled(new), old);
        }
    }

    #[test]
    fn names_strings_comments_and_older_spellings_stay() {
        for text in [
            "float %x-inf, %f0x3F800000 ; float -inf",
            "float \"-inf\" c\"noipa\" @noipa %flatten\nflatten:\nf0x3F800000:",
            "float 0x3FB99999A0000000, double 0.1, float 2.5e+00",
            "\"uniform-work-group-size\"=\"false\"",
            "float f0x3F80, float +snan(0x0), half +nan(0x200), half 1.0e+10",
        ] {
            assert_eq!(respell_ir(text.as_bytes()), None, "{text}");
        }
    }

    #[test]
    fn denormal_modes_keep_their_order() {
        for (new, old) in [
            ("preservesign", r#""denormal-fp-math"="preserve-sign,preserve-sign" "#),
            ("float: preservesign|ieee", r#""denormal-fp-math-f32"="preserve-sign,ieee" "#),
            (
                "ieee|dynamic,\n float:positivezero",
                "\"denormal-fp-math\"=\"ieee,dynamic\" \"denormal-fp-math-f32\"=\"positive-zero,positive-zero\" \n",
            ),
        ] {
            assert_eq!(respelled(&format!("denormal_fpenv({new})")), old);
        }
    }
}
