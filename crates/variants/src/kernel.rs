//! Finished kernels, and modules of them.

use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kernel {
    pub(crate) name: String,
    /// Its LDS globals and its definition.
    pub(crate) text: String,
    /// Kept apart because a module may declare each intrinsic only once.
    pub(crate) declarations: BTreeSet<String>,
    pub(crate) bytes_used: usize,
}

impl Kernel {
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many of its bytes decided anything.
    pub fn bytes_used(&self) -> usize {
        self.bytes_used
    }

    /// Its LDS globals and its definition.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// A module of this kernel alone.
    pub fn to_module(&self) -> String {
        module([self])
    }
}

/// The IR text of a module that holds the kernels, whose names must differ.
pub fn module<'a>(kernels: impl IntoIterator<Item = &'a Kernel>) -> String {
    let mut parts = Vec::new();
    let mut declarations = BTreeSet::new();
    for kernel in kernels {
        parts.push(kernel.text.clone());
        declarations.extend(&kernel.declarations);
    }
    if !declarations.is_empty() {
        parts.push(declarations.iter().map(|line| format!("{line}\n")).collect());
    }
    parts.join("\n")
}
