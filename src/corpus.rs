//! The files that a campaign checks first: the user's, and the seed corpus that is built in.

use crate::terminal;
use include_dir::{Dir, include_dir};
use ldsmith_campaign::CorpusFile;
use ldsmith_check::{Choices, FileError, Source, gfx_name, read_source};
use std::collections::BTreeSet;
use std::path::Path;

static SEEDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/corpus");

/// Reads a file, with the configurations that `check` would give it.
pub fn read(path: &Path, choices: &Choices) -> Result<CorpusFile, FileError> {
    let source = read_source(path)?;
    let mut warnings = BTreeSet::new();
    let configurations = choices.configurations(&source, &mut |text| _ = warnings.insert(text));
    warnings.into_iter().for_each(|warning| terminal::warning(FileError::new(path, warning)));
    let configurations = configurations.map_err(|error| FileError::new(path, error))?;
    Ok(CorpusFile { source, configurations })
}

/// Each file under those of its `RUN:` lines that are for a chosen processor: on others its
/// intrinsics may not exist.
pub fn built_in(Choices { cpus, llcs, flags, .. }: &Choices) -> anyhow::Result<Vec<CorpusFile>> {
    let compilers = Choices { llcs: llcs.clone(), flags: flags.clone(), ..Choices::default() };
    let mut corpus = Vec::new();
    for file in SEEDS.files() {
        let source = Source::read(file.contents())?;
        let mut configurations = compilers.configurations(&source, &mut terminal::warning)?;
        configurations.retain(|one| {
            cpus.is_empty() || cpus.iter().any(|cpu| gfx_name(cpu) == gfx_name(&one.cpu))
        });
        corpus
            .extend((!configurations.is_empty()).then_some(CorpusFile { source, configurations }));
    }
    Ok(corpus)
}
