//! Runs a compiler that is not linked: an `llc`, or an `lld` through LTO.

use crate::compiler::Machine;
use crate::features;
use crate::process::{self, Ending, Run, Stop};
use regex::Regex;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// For runs that do no real work.
pub const PROBE_TIMEOUT: Duration = Duration::from_secs(60);
const VERSION_TIMEOUT: Duration = Duration::from_secs(5);
/// From this version on, a triple that names no processor is deprecated.
const NAMING_TRIPLES: u32 = 24;

#[derive(Debug)]
pub struct External {
    pub path: PathBuf,
    /// Such as `22.1.8`.
    pub version: String,
    pub is_linker: bool,
}

/// What a run writes.
#[derive(Clone, Copy, PartialEq)]
pub enum Product {
    /// Assembly, or MIR if a flag stops the run early.
    Text,
    /// The same, and the names in a backtrace are looked up.
    Backtrace,
    Object,
}

pub fn major_of(version: &str) -> u32 {
    version.split('.').next().and_then(|major| major.parse().ok()).unwrap_or(0)
}

fn says(command: &mut Command) -> io::Result<String> {
    match process::run(command.arg("--version"), b"", VERSION_TIMEOUT)? {
        Ok((output, _)) => Ok(String::from_utf8_lossy(&output).into()),
        Err(Stop { ending: Ending::TimedOut(_), .. }) => {
            Err(io::Error::new(io::ErrorKind::TimedOut, "it does not answer --version in time"))
        }
        Err(_) => Ok(String::new()),
    }
}

fn version_after(word: &str, about: &str) -> Option<String> {
    Some(Regex::new(&format!(r"{word} (\d\S*)")).ok()?.captures(about)?[1].into())
}

/// Under any name but `ld.lld`, it has to be told which linker to be.
fn linker(path: &Path) -> Command {
    let mut command = Command::new(path);
    command.args(["-flavor", "gnu"]);
    command
}

impl External {
    pub fn probe(path: &Path) -> io::Result<External> {
        let about = says(&mut Command::new(path))?;
        let (version, is_linker) = match version_after("LLVM version", &about) {
            Some(version) => (Some(version), false),
            None => (version_after("LLD", &says(&mut linker(path))?), true),
        };
        let version = version.ok_or_else(|| io::Error::other("--version names no LLVM version"))?;
        if major_of(&version) < 15 {
            return Err(io::Error::other(format!("it is LLVM {version}, and 15 is the oldest")));
        }
        let linked = inkwell::support::get_llvm_version().0;
        if is_linker && major_of(&version) < linked {
            let why =
                format!("it is LLD {version}, which cannot read the bitcode of LLVM {linked}");
            return Err(io::Error::other(why));
        }
        if !is_linker && !about.contains("amdgcn") && !about.contains("amdgpu") {
            return Err(io::Error::other("it was built without the AMDGPU target"));
        }
        Ok(External { path: path.into(), version, is_linker })
    }

    /// Such as `llvm-mc-19` for `llc-19`, whether or not it is there.
    pub fn tool_beside(&self, tool: &str) -> PathBuf {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        self.path.with_file_name(name.replacen("llc", tool, 1))
    }

    /// The same, if it is there and of the same version.
    pub fn matching_tool(&self, tool: &str) -> Option<PathBuf> {
        let path = Some(self.tool_beside(tool)).filter(|it| *it != self.path)?;
        let version = version_after("LLVM version", &says(&mut Command::new(&path)).ok()?)?;
        (version == self.version).then_some(path)
    }

    /// The machine in this version's spelling.
    pub fn spell(&self, machine: &Machine) -> Machine {
        let mut own = features::for_version(machine, major_of(&self.version));
        if major_of(&self.version) >= NAMING_TRIPLES {
            let cpu = if own.cpu.is_empty() { "gfx900" } else { &own.cpu };
            own.triple = ldsmith_target::triple_naming(&own.triple, cpu);
        }
        own
    }

    /// Compiles IR, which a linker takes only as bitcode that has its triple. Gives the product and the log.
    pub fn run(
        &self,
        input: &[u8],
        machine: &Machine,
        product: Product,
        timeout: Duration,
    ) -> io::Result<Run<(Vec<u8>, String)>> {
        let ran = if self.is_linker {
            self.link(input, machine, "verify", product, timeout)?
        } else {
            let (machine, mut command) = (self.spell(machine), Command::new(&self.path));
            command.args(machine.target_flags("-mtriple")).arg(format!("-O{}", machine.level));
            command.args(&machine.flags).args(["-o", "-"]);
            command.args((product == Product::Object).then_some("-filetype=obj"));
            if product == Product::Backtrace {
                command.env_remove(process::NO_SYMBOLS);
            }
            process::run(&mut command, input, timeout)?
        };
        // It would go on with generic code.
        Ok(ran.and_then(|(output, log)| match log.contains("is not a recognized processor") {
            true => Err(Stop { ending: Ending::Error, log }),
            false => Ok((output, log)),
        }))
    }

    /// `passes` replace LTO's own, so that the back end starts from what `llc` would.
    pub fn link(
        &self,
        bitcode: &[u8],
        machine: &Machine,
        passes: &str,
        product: Product,
        timeout: Duration,
    ) -> io::Result<Run<(Vec<u8>, String)>> {
        let (machine, folder) = (self.spell(machine), tempfile::tempdir()?);
        let mut command = linker(&self.path);
        // A partial link keeps every symbol as it is.
        command.args(["-r", "/dev/stdin", "--threads=1", &format!("--lto-newpm-passes={passes}")]);
        command.args([format!("--lto-O{}", machine.level), format!("--lto-CGO{}", machine.level)]);
        command.args(
            machine.triple.starts_with("amdgpu").then_some(["-m", "elf64_amdgpu"]).iter().flatten(),
        );
        command.arg(format!("-plugin-opt=mcpu={}", machine.cpu));
        let features =
            (!machine.features.is_empty()).then(|| format!("-mattr={}", machine.features));
        command.args(features.iter().chain(&machine.flags).flat_map(|flag| ["-mllvm", flag]));
        let output = folder.path().join("out").display().to_string();
        match product {
            Product::Text | Product::Backtrace => command.args(["--lto-emit-asm", "-o", &output]),
            // It stops before the link, for which R600 has no rules.
            Product::Object => command.args([
                "--thinlto-index-only",
                &format!("--lto-obj-path={output}"),
                "-o",
                "/dev/null",
            ]),
        };
        let log = match process::run(&mut command, bitcode, timeout)? {
            Ok((_, log)) => log,
            Err(stop) => return Ok(Err(stop)),
        };
        // The ending that it adds to the name depends on its version.
        let written = std::fs::read_dir(&folder)?.next().transpose()?;
        Ok(Ok((written.map_or(Ok(Vec::new()), |file| std::fs::read(file.path()))?, log)))
    }
}
