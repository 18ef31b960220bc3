//! Adds the likely cause to LLVM's message for a file that it refuses.

use super::{Format, ReadError};
use crate::spellings::too_new_in;
use regex::Regex;
use std::sync::LazyLock;

const NEWER: &str = "the file is written for LLVM 23 or later, so this may be too new for ldsmith";

pub fn for_bitcode(error: ReadError) -> ReadError {
    match error {
        ReadError::Invalid(message) if message.contains("(Producer: ") => ReadError::Invalid(
            message
                + "; bitcode from a later LLVM is too new for ldsmith, so give its text, from that version's llvm-dis",
        ),
        other => other,
    }
}

/// `was_respelled` says that the text had newer spellings.
pub fn for_text(error: ReadError, text: &[u8], was_respelled: bool) -> ReadError {
    let format = Format::of(text).filter(|format| *format != Format::Ir);
    let text = String::from_utf8_lossy(text);
    let is_newer = was_respelled || text.contains("-mtriple=amdgpu");
    let (line, column, mut message) = match error {
        ReadError::Syntax { line, column, message } => (line, column, message),
        ReadError::Invalid(message) if is_newer => match place_of_intrinsic(&message, &text) {
            Some((line, column)) => (line, column, message),
            None => return ReadError::Invalid(format!("{message}; {NEWER}")),
        },
        other => return other,
    };
    let own = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    if let Some(format) = format {
        message = format!("{message}; {}", format.advice());
    } else if let Some(sentence) = too_new_in(own.as_bytes()) {
        message = format!("{sentence} (LLVM says: {message})");
    } else if is_listing(&text) {
        message += "; most lines start with a number, so this looks like an excerpt from a listing, and a whole module is needed";
    } else if is_newer {
        message = format!("{message}; {NEWER}");
    }
    ReadError::Syntax { line, column, message }
}

/// The verifier names an intrinsic that has another signature today, and no line.
fn place_of_intrinsic(message: &str, text: &str) -> Option<(usize, usize)> {
    static NAME: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"@llvm\.[\w.]+").unwrap());
    let name = NAME.find(message)?.as_str();
    (1..)
        .zip(text.lines())
        .find_map(|(number, line)| Some((number, line.split(';').next()?.find(name)? + 1)))
}

/// Whether the text was copied with its line numbers.
fn is_listing(text: &str) -> bool {
    let lines = || text.lines().filter(|line| !line.is_empty());
    let is_numbered =
        |line: &&str| line.split_once(' ').is_some_and(|(first, _)| first.parse::<u64>().is_ok());
    2 * lines().filter(is_numbered).count() > lines().count()
}
