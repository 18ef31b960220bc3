//! A campaign's folder: the database, and the files that are written from it.

use crate::baseline::{Baseline, Found};
use crate::plan::{Shard, applicable_generations};
use crate::store::{Harvest, Run, Store};
use crate::triage::Lookalike;
use anyhow::{Context, Result, bail, ensure};
use ldsmith_check::Configuration;
use ldsmith_report::{Details, Example, Report, Results};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

const DATABASE: &str = "campaign.sqlite";
const FINDINGS: &str = "findings";
const LOCK: &str = "campaign.lock";
const LOOKALIKES: &str = "lookalikes";
const REPORT: &str = "report";

/// A folder that this process alone may write to.
pub struct Folder {
    path: PathBuf,
    pub(crate) store: Store,
    /// Held for their locks, which end with the process however that ends. That on the folder is
    /// the one that the first release takes, and only that on a file holds across NFS.
    _locks: [File; 2],
}

impl Folder {
    /// Starts a campaign in an absent or empty folder, or continues the one that is there.
    pub fn create(path: &Path) -> Result<Folder> {
        Folder::lock(path, true).with_context(|| format!("cannot use {}", path.display()))
    }

    pub fn open(path: &Path) -> Result<Folder> {
        Folder::lock(path, false).with_context(|| format!("cannot use {}", path.display()))
    }

    fn lock(path: &Path, may_create: bool) -> Result<Folder> {
        if may_create && !path.exists() {
            fs::create_dir_all(path)?;
        }
        let folder = locked(File::open(path)?)?;
        let database = path.join(DATABASE);
        let may_be_new = may_create && (fs::read_dir(path)?.next().is_none() || database.is_file());
        let new = if may_be_new { Store::create(&database)? } else { None };
        let mut store = new.map_or_else(|| store_in(path), Ok)?;
        let file = locked(File::options().append(true).create(true).open(path.join(LOCK))?)?;
        store.migrate()?;
        Ok(Folder { path: path.into(), store, _locks: [folder, file] })
    }

    /// The union of the campaigns in `inputs` and whatever is in `out`.
    pub fn merge(inputs: &[PathBuf], out: &Path) -> Result<Folder> {
        let failed = |input: &Path| format!("cannot merge {}", input.display());
        // A bad input is refused before anything is written.
        for input in inputs {
            store_in(input).with_context(|| failed(input))?;
        }
        let mut folder = Folder::create(out)?;
        for input in inputs {
            folder.store.absorb(&store_in(input)?).with_context(|| failed(input))?;
        }
        Ok(folder)
    }

    pub(crate) fn add(&mut self, run: &Run, harvest: &Harvest) -> Result<()> {
        for position in self.store.add(run, harvest)? {
            if let Some((id, finding)) = harvest.records[position].finding() {
                self.save_reproducer(id, &finding.example)?;
            }
        }
        Ok(())
    }

    /// Gives feedback the baseline's parents to start from.
    pub fn inherit(&mut self, baseline: &Baseline) -> Result<()> {
        self.store.add_seeds(&baseline.seeds)
    }

    /// The `llc` that the campaign ran, or `None` for the linked LLVM, if that is still the same version.
    pub fn own_llc(&self) -> Result<Option<PathBuf>> {
        let [name] = &self.store.compilers()?[..] else { bail!("it has no single compiler") };
        let llc = name.rsplit_once(" (LLVM ").map(|(path, _)| PathBuf::from(path));
        let found = Configuration { llc: llc.clone(), ..Configuration::new("") }.compiler()?.name();
        ensure!(found == *name, "it ran {name}, and here is {found}");
        Ok(llc)
    }

    /// Writes the report and every reproducer afresh, for the place where the folder is now.
    pub fn publish(&self) -> Result<Results> {
        self.publish_against(None, Shard::WHOLE)
    }

    /// With the findings sorted by what was [replayed](crate::Replayer) of `baseline`, in a folder
    /// that is meant to hold `shard`.
    pub fn publish_against(&self, baseline: Option<&Baseline>, shard: Shard) -> Result<Results> {
        Ok(self.publish_in_detail(baseline, shard)?.0)
    }

    /// The same, with what else the report is made from.
    #[doc(hidden)]
    pub fn publish_in_detail(
        &self,
        baseline: Option<&Baseline>,
        shard: Shard,
    ) -> Result<(Results, Details)> {
        let (mut results, examples) = (self.store.results()?, self.store.examples()?);
        let mut details = Details {
            evidence: examples
                .into_iter()
                .filter_map(|(id, it)| Some((id, it.evidence?)))
                .collect(),
            enumerated: self.store.enumerated()?,
            generations: applicable_generations(),
            ..Details::default()
        };
        if let Some(baseline) = baseline {
            let found = Found { groups: &mut results.findings, evidence: &mut details.evidence };
            results.comparison = Some(baseline.compare(found, &self.store, shard.count > 1)?);
        }
        results.sort_findings(&details);
        for group in results.findings.iter_mut().chain(&mut results.undecided) {
            group.reproducer = self.save_reproducer(&group.id, &group.example)?;
        }
        for (id, lookalike) in self.store.lookalikes()? {
            if results.findings.iter().any(|it| it.id == id && it.example.ir != lookalike.ir) {
                write_lookalike(&self.path, &id, &lookalike)?;
                *details.lookalikes.entry(id).or_default() += 1;
            }
        }
        for (name, text) in Report::new(&results, &details).files() {
            replace(&self.path.join(REPORT).join(name), &text)?;
        }
        Ok((results, details))
    }

    pub fn report_path(&self) -> PathBuf {
        self.path.join(REPORT).join("index.html")
    }

    fn reproducer_path(&self, folder: &str, id: &str) -> Result<PathBuf> {
        // The id may come from someone else's database.
        let is_plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        ensure!(is_plain, "the database in {} is damaged: {id:?} is no id", self.path.display());
        Ok(self.path.join(folder).join(format!("{id}.ll")))
    }

    fn save_reproducer(&self, id: &str, example: &Example) -> Result<String> {
        let folder = if example.outcome.verdict.is_finding() { FINDINGS } else { "undecided" };
        let path = self.reproducer_path(folder, id)?;
        replace(&path, &example.reproducer(&path.to_string_lossy()))?;
        Ok(path.to_string_lossy().into())
    }
}

fn locked(file: File) -> Result<File> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => bail!("another ldsmith is writing to it"),
        locked => Ok(locked.map(|()| file)?),
    }
}

/// With a `RUN:` line, so that the folder can be given to `check` or to `fuzz --corpus`.
pub(crate) fn write_lookalike(folder: &Path, id: &str, lookalike: &Lookalike) -> Result<()> {
    let Lookalike { key, ir, configuration } = lookalike;
    let flags = Configuration { llc: None, ..configuration.clone() }
        .to_string()
        .replace(char::is_control, " ");
    let path = folder.join(LOOKALIKES).join(id).join(format!("{key:016x}.ll"));
    write(&path, &format!("; RUN: llc {flags}\n\n{}\n", ir.trim()))
}

pub(crate) fn store_in(folder: &Path) -> Result<Store> {
    let database = folder.join(DATABASE);
    ensure!(folder.metadata()?.is_dir(), "it is not a folder");
    ensure!(database.is_file(), "it is not a campaign's folder: it has no {DATABASE}");
    Store::open(&database)
}

/// Saves the example's IR under a header that says what fails, and how to see it again.
pub fn write_reproducer(path: &Path, example: &Example) -> Result<()> {
    write(path, &example.reproducer(&path.to_string_lossy()))
}

/// Writes a file, and the folders that lead to it.
pub fn write(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(path, text));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// Leaves the old file or the new one, whenever the process or the disk gives out.
fn replace(path: &Path, text: &str) -> Result<()> {
    let draft = path.with_file_name(".draft");
    let written = write(&draft, text).and_then(|()| Ok(fs::rename(&draft, path)?));
    written.inspect_err(|_| _ = fs::remove_file(&draft))
}
