//! A campaign's folder: the database, and the files that are written from it.

use crate::cause::join_alike;
use crate::store::{Harvest, Record, Run, Store};
use anyhow::{Context, Result, bail, ensure};
use ldsmith_report::{Example, Group, Results};
use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

const DATABASE: &str = "campaign.sqlite";
const FINDINGS: &str = "findings";

/// A folder that this process alone may write to.
pub struct Folder {
    path: PathBuf,
    pub(crate) store: Store,
    /// Held for its lock, which ends with the process however that ends.
    _lock: File,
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
        let lock = File::open(path)?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => bail!("another ldsmith is writing to it"),
            locked => locked?,
        }
        let database = path.join(DATABASE);
        // A run that was killed as it began leaves an empty database.
        let is_new = fs::read_dir(path)?.next().is_none()
            || database.metadata().is_ok_and(|file| file.len() == 0);
        let mut store =
            if may_create && is_new { Store::create(&database)? } else { store_in(path)? };
        store.migrate()?;
        Ok(Folder { path: path.into(), store, _lock: lock })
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
            if let Record { group: Some(id), example: Some(example), .. } =
                &harvest.records[position]
            {
                self.save_reproducer(id, example)?;
            }
        }
        Ok(())
    }

    /// Writes the report and every reproducer afresh, for the place where the folder is now.
    pub fn publish(&self) -> Result<Results> {
        let mut results = self.store.results(|id, example| self.save_reproducer(id, example))?;
        for id in join_alike(&mut results.findings) {
            fs::remove_file(self.path.join(FINDINGS).join(format!("{id}.ll")))?;
        }
        // Wrong values matter most, and crashes at least show themselves.
        results.findings.sort_by_key(
            |Group { example: Example { outcome, .. }, cases, .. }| {
                (outcome.verdict, outcome.kind.as_deref() != Some("value"), Reverse(*cases))
            },
        );
        write(&self.report_path(), &ldsmith_report::html(&results))?;
        Ok(results)
    }

    pub fn report_path(&self) -> PathBuf {
        self.path.join("report/index.html")
    }

    fn save_reproducer(&self, id: &str, example: &Example) -> Result<String> {
        // The id may come from someone else's database.
        let is_plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        ensure!(is_plain, "the database in {} is damaged: {id:?} is no id", self.path.display());
        let folder = if example.outcome.verdict.is_finding() { FINDINGS } else { "undecided" };
        let path = self.path.join(folder).join(format!("{id}.ll"));
        write_reproducer(&path, example)?;
        Ok(path.to_string_lossy().into())
    }
}

fn store_in(folder: &Path) -> Result<Store> {
    let database = folder.join(DATABASE);
    ensure!(folder.metadata()?.is_dir(), "it is not a folder");
    ensure!(database.is_file(), "it is not a campaign's folder: it has no {DATABASE}");
    Store::open(&database)
}

/// Saves the example's IR under a header that says what fails, and how to see it again.
pub fn write_reproducer(path: &Path, example: &Example) -> Result<()> {
    let Example { outcome, compiler, ir, .. } = example;
    let kind = outcome.kind.as_ref().map(|kind| format!(" ({kind})")).unwrap_or_default();
    let reason = outcome.reason.as_deref().unwrap_or_default();
    let command = example.command(&path.to_string_lossy());
    let mut header = format!("{}{kind} in {compiler}: {reason}\n{command}", outcome.verdict);
    let pass = example.pass.iter().map(|pass| format!("wrong from the pass '{pass}' on"));
    pass.chain([example.extent()])
        .filter(|line| !line.is_empty())
        .for_each(|line| header.extend(["\n", &line]));
    let comment: String = header.split(['\n', '\r']).map(|line| format!("; {line}\n")).collect();
    write(path, &format!("{comment}\n{}\n", ir.trim()))
}

/// Writes a file, and the folders that lead to it.
pub fn write(path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(path, text));
    written.with_context(|| format!("cannot write {}", path.display()))
}
