//! Tells one build of a compiler from another, wherever it lies, and notices when it changes.

use anyhow::{Context, Result, bail};
use ldsmith_check::{Compiler, process};
use regex::Regex;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::{Duration, SystemTime};
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

const PROBE_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Build {
    /// A hash of the contents of the `llc` and of what it runs, or of the linked LLVM's version.
    pub fingerprint: u64,
    /// Absent for the linked LLVM.
    llc: Option<PathBuf>,
    /// What it runs, if it is a script.
    wrapped: Option<Wrapped>,
    stamps: Vec<(PathBuf, Option<Stamp>)>,
}

/// A file's inode, size and time of change.
type Stamp = (u64, u64, SystemTime);

#[derive(PartialEq)]
struct Wrapped {
    version: Vec<u8>,
    programs: BTreeSet<PathBuf>,
}

fn stamp(path: &Path) -> Option<Stamp> {
    let file = path.metadata().ok()?;
    Some((file.ino(), file.len(), file.modified().ok()?))
}

fn script_in(path: &Path) -> Option<String> {
    let mut start = [0; 2];
    File::open(path).ok()?.read_exact(&mut start).ok()?;
    (start == *b"#!").then(|| Some(String::from_utf8_lossy(&fs::read(path).ok()?).into())).flatten()
}

/// In a shared build, a change to the back end leaves the program itself as it was.
fn libraries_of(program: &Path) -> Result<Vec<PathBuf>> {
    let listed = Command::new("ldd").arg(program).output().context("cannot run ldd")?.stdout;
    let listed = String::from_utf8_lossy(&listed);
    let lines =
        listed.lines().filter(|line| ["LLVM", "liblld", "IREE"].iter().any(|it| line.contains(it)));
    Ok(lines
        .filter_map(|line| Some(line.split_once(" => ")?.1.rsplit_once(" (")?.0.into()))
        .collect())
}

/// Adds the programs that a script names, and those that they name in turn.
fn add_named(script: &Path, programs: &mut BTreeSet<PathBuf>) {
    let text = script_in(script).unwrap_or_default();
    let code = text.lines().filter(|line| !line.trim_start().starts_with('#'));
    let words =
        code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && !"/._+-".contains(c)));
    for word in
        words.filter(|word| word.contains('/') || word.contains("llc") || word.contains("lld"))
    {
        let beside = script.with_file_name(word.trim_start_matches('/'));
        if let Ok(program) = which::which(word).or_else(|_| which::which(beside))
            && programs.insert(program.clone())
        {
            add_named(&program, programs);
        }
    }
}

impl Wrapped {
    /// A script may compute what it runs, so the dynamic loader is asked too. That misses static programs.
    fn by(script: &Path) -> Result<Wrapped> {
        static STARTED: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"(?m)\ttransferring control: (.*)").unwrap());
        let mut command = Command::new(script);
        let ran =
            process::run(command.arg("--version").env("LD_DEBUG", "files"), b"", PROBE_TIMEOUT)?;
        let (version, log) = ran.unwrap_or_else(|stop| (Vec::new(), stop.log));
        let mut programs =
            STARTED.captures_iter(&log).filter_map(|it| which::which(&it[1]).ok()).collect();
        add_named(script, &mut programs);
        // An llc also names the host's processor, which differs within a cluster.
        let lines = version.split_inclusive(|&byte| byte == b'\n');
        let version = lines.filter(|line| !line.trim_ascii().starts_with(b"Host")).flatten();
        Ok(Wrapped { version: version.copied().collect(), programs })
    }
}

impl Build {
    pub fn of(llc: Option<&Path>) -> Result<Build> {
        let stamped =
            |files: &[PathBuf]| Vec::from_iter(files.iter().map(|it| (it.clone(), stamp(it))));
        let Some(llc) = llc else {
            let stamps = stamped(&libraries_of(&std::env::current_exe()?)?);
            let fingerprint = xxh3_64(Compiler::linked().name().as_bytes());
            return Ok(Build { fingerprint, llc: None, wrapped: None, stamps });
        };
        let llc = which::which(llc).with_context(|| format!("cannot find {}", llc.display()))?;
        let wrapped = script_in(&llc).map(|_| Wrapped::by(&llc)).transpose()?;
        let mut files = Vec::new();
        for program in [&llc].into_iter().chain(wrapped.iter().flat_map(|it| &it.programs)) {
            let own = [program.clone()].into_iter().chain(libraries_of(program)?);
            files.extend(Vec::from_iter(own.filter(|file| !files.contains(file))));
        }
        let (mut stamps, mut hasher) = (stamped(&files), Xxh3::new());
        for path in &files {
            let copied =
                File::open(path).and_then(|mut file| std::io::copy(&mut file, &mut hasher));
            copied.with_context(|| format!("cannot read {}", path.display()))?;
        }
        wrapped.iter().for_each(|it| hasher.update(&it.version));
        stamps
            .extend(stamped(Compiler::external(&llc)?.assembler().map(Path::to_owned).as_slice()));
        Ok(Build { fingerprint: hasher.digest(), llc: Some(llc), wrapped, stamps })
    }

    /// To be called before anything that the compiler gave is kept.
    pub fn ensure_unchanged(&self) -> Result<()> {
        let touched = self.stamps.iter().find(|(path, then)| stamp(path) != *then);
        let mut wrappers = self.llc.iter().zip(&self.wrapped);
        let what = match touched {
            Some((path, _)) if path.exists() => format!("{} has changed", path.display()),
            Some((path, _)) => format!("{} is gone", path.display()),
            None => match wrappers
                .find(|(llc, then)| !Wrapped::by(llc).is_ok_and(|now| now == **then))
            {
                Some((llc, _)) => format!("{} runs another program", llc.display()),
                None => return Ok(()),
            },
        };
        bail!("the compiler changed during the run: {what}. Nothing that it gave since was kept")
    }
}
