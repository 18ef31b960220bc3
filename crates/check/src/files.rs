//! Finds and reads the user's files.

use ldsmith_llvm::{Format, MAX_FILE_BYTES, ReadError, Source};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// A problem with one file, with the file's name in its message.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct FileError(String);

impl FileError {
    pub fn new(path: &Path, problem: impl std::fmt::Display) -> FileError {
        FileError(format!("{}: {problem}", path.display()))
    }
}

/// Each path, with a folder replaced by the `.ll` and `.bc` files below it, in order of name.
pub fn find_files(paths: &[PathBuf]) -> Vec<Result<PathBuf, FileError>> {
    find_matching(paths, |path| has_ending(path, &["ll", "bc"]), ".ll or .bc file")
}

pub(crate) fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension()
        .is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

pub(crate) fn find_matching(
    paths: &[PathBuf],
    is_wanted: fn(&Path) -> bool,
    wanted: &str,
) -> Vec<Result<PathBuf, FileError>> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(Ok(path.clone()));
            continue;
        }
        let before = files.len();
        for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
            match entry.map(walkdir::DirEntry::into_path) {
                Ok(file) if is_wanted(&file) && !file.is_dir() => files.push(Ok(file)),
                Ok(_) => {}
                // The folder that it leads back to is being read already.
                Err(error) if error.loop_ancestor().is_some() => {}
                // A broken link to something else, such as a build's output, hides no input.
                Err(error)
                    if error.path().is_some_and(|link| {
                        !link.exists() && link.extension().is_some() && !is_wanted(link)
                    }) => {}
                Err(error) => files.push(Err(FileError::new(path, error))),
            }
        }
        if files.len() == before {
            files.push(Err(FileError::new(path, format!("holds no {wanted}"))));
        }
    }
    files
}

/// The contents of a file, or of standard input for `-`, within the limit on size.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    let limit = MAX_FILE_BYTES as u64;
    let read = || -> io::Result<Vec<u8>> {
        let too_large = || Err(io::Error::other(ReadError::TooLarge));
        let input: Box<dyn Read> = match path == Path::new("-") {
            true => Box::new(io::stdin()),
            false if path.metadata()?.len() > limit => return too_large(),
            false => Box::new(File::open(path)?),
        };
        let mut bytes = Vec::new();
        input.take(limit + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_FILE_BYTES { too_large() } else { Ok(bytes) }
    };
    read().map_err(|error| FileError::new(path, error))
}

pub fn read_source(path: &Path) -> Result<Source, FileError> {
    let bytes = read_bytes(path)?;
    Source::read(&bytes).map_err(|error| match error {
        ReadError::Syntax { line, column, .. } => FileError(format!(
            "{}:{error}{}. The input must be LLVM IR, as text or bitcode",
            path.display(),
            excerpt(&bytes, line, column)
                .map(|text| format!(". The line is: {text}"))
                .unwrap_or_default(),
        )),
        _ => FileError::new(path, error),
    })
}

/// A line from 1 on, or of a long one the part around the column. `None` if it is not plain text.
fn excerpt(bytes: &[u8], line: usize, column: usize) -> Option<String> {
    const MARGIN: usize = 80;
    let own = bytes.split(|&byte| byte == b'\n').nth(line.checked_sub(1)?)?;
    let near = own.get(column.saturating_sub(MARGIN)..own.len().min(column + MARGIN))?;
    let text = String::from_utf8_lossy(near).trim().replace('\t', " ");
    (!text.is_empty() && !text.contains(char::is_control)).then_some(text)
}

/// Refuses a file that is plainly no assembly, and says what it is.
#[doc(hidden)]
pub fn expect_assembly(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    use Format::*;
    // Assembly may hold comments and macros that look like other languages.
    match Format::of(bytes)
        .filter(|format| matches!(format, Utf16 | Fenced | Mir | Disassembly | Ir))
    {
        Some(format) => Err(FileError::new(
            path,
            format!("expected assembly or an object, and {}", format.advice()),
        )),
        None => Ok(()),
    }
}
