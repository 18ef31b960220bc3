//! The file in which a team lists the findings that it knows of.

use anyhow::{Context, Result, ensure};
use ldsmith_check::Configuration;
use serde::Deserialize;
use std::path::{Path, PathBuf};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    finding: Vec<Accepted>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Accepted {
    pub upstream: String,
    pub id: Option<String>,
    /// In the file, relative to its folder.
    pub reproducer: Option<PathBuf>,
    #[serde(default)]
    pub note: String,
}

pub fn read(path: &Path) -> Result<Vec<Accepted>> {
    let File { finding: mut findings } = toml::from_str(&std::fs::read_to_string(path)?)?;
    for Accepted { upstream, id, reproducer, .. } in &mut findings {
        let is_address = ["https://", "http://"].iter().any(|scheme| upstream.starts_with(scheme));
        ensure!(is_address, "'{upstream}' is no web address");
        ensure!(id.is_some() || reproducer.is_some(), "{upstream} needs an id or a reproducer");
        *reproducer = reproducer.take().map(|file| path.with_file_name("").join(file));
    }
    Ok(findings)
}

/// A reproducer's text, and the configuration in the command of its header.
pub fn read_reproducer(path: &Path) -> Result<(String, Configuration)> {
    let text = std::fs::read_to_string(path)?;
    let command = text.lines().find_map(|line| line.strip_prefix("; ldsmith check "));
    let words = command.and_then(shlex::split).filter(|words| words.len() > 1);
    let words = words.context("it has no line `; ldsmith check FILE FLAGS...`")?;
    let configuration = Configuration::from_args(&words[1..])?;
    Ok((text, configuration))
}
