//! Checks a file that a command will write, before the work that fills it.

use anyhow::{Context, Result, ensure};
use std::fs::{self, OpenOptions};
use std::os::unix::fs::MetadataExt;
use std::path::Path;

/// Under whatever names. `-` is standard input.
fn is_same_file(output: &Path, input: &Path) -> bool {
    let input = if input == Path::new("-") { Path::new("/dev/stdin") } else { input };
    let identity = |path: &Path| {
        path.metadata().ok().filter(fs::Metadata::is_file).map(|it| (it.dev(), it.ino()))
    };
    identity(output).is_some_and(|output| Some(output) == identity(input))
}

pub fn ensure_apart(output: &Path, input: &Path) -> Result<()> {
    ensure!(
        !is_same_file(output, input),
        "{} is the input, and would be overwritten",
        output.display()
    );
    Ok(())
}

/// Leaves the file as it is, or absent.
pub fn ensure_writable(output: &Path) -> Result<()> {
    let existed = output.symlink_metadata().is_ok();
    // A pipe would block, and its reader would take the closing for the end.
    if output.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir()) {
        return Ok(());
    }
    let opened = OpenOptions::new().append(true).create(true).open(output);
    opened.with_context(|| format!("cannot write {}", output.display()))?;
    if !existed {
        fs::remove_file(output)?;
    }
    Ok(())
}
