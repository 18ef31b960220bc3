//! A campaign's folder: the database, and the files that are written from it.

use crate::baseline::Baseline;
use crate::cause::join_alike;
use crate::plan::Shard;
use crate::store::{Harvest, Record, Run, Store};
use anyhow::{Context, Result, bail, ensure};
use ldsmith_check::{Configuration, Outcome, is_r600};
use ldsmith_report::{Example, Results, UPSTREAM};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

const DATABASE: &str = "campaign.sqlite";
const FINDINGS: &str = "findings";
const REPORT: &str = "report";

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
        let may_be_new = may_create && (fs::read_dir(path)?.next().is_none() || database.is_file());
        let new = if may_be_new { Store::create(&database)? } else { None };
        let mut store = new.map_or_else(|| store_in(path), Ok)?;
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
        let mut results = self.store.results()?;
        let mut joined: BTreeSet<_> = results.findings.iter().map(|one| one.id.clone()).collect();
        if let Some(baseline) = baseline {
            let (replays, is_part) = (self.store.replays()?, shard.count > 1);
            results.comparison = Some(baseline.compare(&mut results.findings, &replays, is_part));
        } else {
            join_alike(&mut results.findings);
        }
        let mut findings = std::mem::take(&mut results.findings);
        // Wrong values matter most, and crashes at least show themselves. Few still use R600.
        findings.sort_by_key(|group| {
            let Outcome { verdict, kind, .. } = &group.example.outcome;
            (
                results.standing(group),
                is_r600(&group.example.configuration.cpu),
                *verdict,
                kind.as_deref() != Some("value"),
                Reverse(group.cases),
            )
        });
        results.findings = findings;
        for group in results.findings.iter_mut().chain(&mut results.undecided) {
            group.reproducer = self.save_reproducer(&group.id, &group.example)?;
            joined.remove(&group.id);
        }
        let report = self.path.join(REPORT);
        for (name, text) in ldsmith_report::files(&results) {
            replace(&report.join(name), &text)?;
        }
        for id in joined {
            let texts = ["md", "ll"].map(|ending| report.join(format!("{UPSTREAM}/{id}.{ending}")));
            for path in [self.reproducer_path(FINDINGS, &id)?].iter().chain(&texts) {
                fs::remove_file(path).ok();
            }
        }
        Ok(results)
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
        replace(&path, &reproducer(&path, example))?;
        Ok(path.to_string_lossy().into())
    }
}

pub(crate) fn store_in(folder: &Path) -> Result<Store> {
    let database = folder.join(DATABASE);
    ensure!(folder.metadata()?.is_dir(), "it is not a folder");
    ensure!(database.is_file(), "it is not a campaign's folder: it has no {DATABASE}");
    Store::open(&database)
}

/// Saves the example's IR under a header that says what fails, and how to see it again.
pub fn write_reproducer(path: &Path, example: &Example) -> Result<()> {
    write(path, &reproducer(path, example))
}

fn reproducer(path: &Path, example: &Example) -> String {
    let Example { compiler, ir, .. } = example;
    let command = example.command(&path.to_string_lossy());
    let mut header =
        format!("{} in {compiler}: {}\n{command}", example.symptom(), example.reason());
    let pass = example.pass.iter().map(|pass| format!("wrong from the pass '{pass}' on"));
    pass.chain([example.extent()])
        .filter(|line| !line.is_empty())
        .for_each(|line| header.extend(["\n", &line]));
    let comment: String = header.split(['\n', '\r']).map(|line| format!("; {line}\n")).collect();
    format!("{comment}\n{}\n", ir.trim())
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
