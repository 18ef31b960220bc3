//! A function's assembly, as the compiler printed it.

use ldsmith_check::mnemonic_of;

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
