//! Finds and reads the user's files.

use ldsmith_llvm::{MAX_FILE_BYTES, ReadError, Source};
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
    let is_ir = |path: &Path| path.extension().is_some_and(|it| it == "ll" || it == "bc");
    find_matching(paths, is_ir, ".ll or .bc file")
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
        for entry in WalkDir::new(path).sort_by_file_name() {
            match entry.map(walkdir::DirEntry::into_path) {
                Ok(file) if is_wanted(&file) && !file.is_dir() => files.push(Ok(file)),
                Ok(_) => {}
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
    Source::read(&read_bytes(path)?).map_err(|error| match error {
        ReadError::Syntax { .. } => FileError(format!("{}:{error}", path.display())),
        _ => FileError::new(path, error),
    })
}
