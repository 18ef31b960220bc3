//! What a file of code shows of the version of LLVM that made it.

use regex::bytes::Regex;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

/// Each mark, with the versions that leave it.
const MARKS: [(&str, RangeInclusive<u32>); 2] =
    [(r"amdg[\w.]*-\w*-\w*-unknown-gfx", 23..=u32::MAX), (r"(?m)^; NumSgprs:", 15..=19)];

/// The version nearest to `assumed` that can have written this assembly, or these notes and comments.
pub(super) fn version_of(text: &[u8], assumed: u32) -> u32 {
    static CLANG: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"clang version (\d{1,3})\.").unwrap());
    static PATTERNS: LazyLock<[Regex; 2]> =
        LazyLock::new(|| MARKS.map(|(mark, _)| Regex::new(mark).unwrap()));
    let stated = CLANG.captures(text).and_then(|it| str::from_utf8(&it[1]).ok()?.parse().ok());
    let marked = PATTERNS.iter().zip(MARKS).find(|(pattern, _)| pattern.is_match(text));
    marked
        .map(|(_, (_, versions))| {
            stated.unwrap_or(assumed).clamp(*versions.start(), *versions.end())
        })
        .or(stated)
        .unwrap_or(assumed)
}
