//! The linked LLVM or an external `llc`, behind one interface.

use crate::failure::Failure;
use crate::lds::Marker;
use crate::process::{self, Ending, Run, Stop};
use crate::source::Source;
use crate::worker::{self, Request};
use regex::Regex;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, LazyLock, Mutex, OnceLock};
use std::time::Duration;

/// The flag that makes LLVM skip its optional passes from a number on.
pub const BISECT_FLAG: &str = "opt-bisect-limit";

/// For runs that do no real work.
const PROBE_TIMEOUT: Duration = Duration::from_secs(60);

/// What to compile for, and how.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Machine {
    pub triple: String,
    pub cpu: String,
    /// As `-mattr` takes them.
    pub features: String,
    /// 0 to 3.
    pub level: u8,
    /// Further flags as `llc` takes them, `-global-isel` among them.
    pub flags: Vec<String>,
}

impl Machine {
    pub fn is_r600(&self) -> bool {
        self.triple.starts_with("r600")
    }

    /// The features of a function whose `target-features` are `own`.
    pub fn features_after(&self, own: &str) -> String {
        let lists = [own, &self.features].into_iter().filter(|list| !list.is_empty());
        lists.collect::<Vec<_>>().join(",")
    }

    /// The flags, for a run that is not the compilation itself.
    pub(crate) fn side_flags(&self) -> Vec<String> {
        self.flags.iter().filter(|flag| flag_name(flag) != BISECT_FLAG).cloned().collect()
    }

    /// Has `llc` compile its standard input to its standard output.
    fn command(&self, llc: &Path) -> Command {
        let mut command = Command::new(llc);
        command.args(self.target_flags("-mtriple")).arg(format!("-O{}", self.level));
        command.args(&self.flags).args(["-o", "-"]);
        command
    }

    fn target_flags(&self, triple_flag: &str) -> [String; 3] {
        let Machine { triple, cpu, features, .. } = self;
        [format!("{triple_flag}={triple}"), format!("-mcpu={cpu}"), format!("-mattr={features}")]
    }
}

/// A build of LLVM. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Compiler(Arc<Build>);

#[derive(Debug, Default)]
struct Build {
    version: String,
    llc: Option<PathBuf>,
    /// The `llvm-mc` beside `llc`.
    assembler: Option<PathBuf>,
    /// The answers of [`Compiler::refuses_flag`] so far.
    refusals: Mutex<FxHashMap<String, Option<String>>>,
    /// What `llc` says of its processors.
    processors: OnceLock<String>,
}

impl Compiler {
    /// The LLVM that this program is linked with.
    pub fn linked() -> Compiler {
        static LINKED: LazyLock<Compiler> = LazyLock::new(|| {
            let (major, minor, patch) = inkwell::support::get_llvm_version();
            let version = format!("{major}.{minor}.{patch}");
            Compiler(Arc::new(Build { version, ..Build::default() }))
        });
        LINKED.clone()
    }

    /// The `llc` at `path`, or of that name on `PATH`.
    pub fn external(path: &Path) -> io::Result<Compiler> {
        static KNOWN: LazyLock<Mutex<FxHashMap<PathBuf, Compiler>>> = LazyLock::new(Mutex::default);
        let mut known = KNOWN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        if let Some(compiler) = known.get(path) {
            return Ok(compiler.clone());
        }
        let compiler = Compiler::probe(path).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot use {} as llc: {error}", path.display()))
        })?;
        known.insert(path.into(), compiler.clone());
        Ok(compiler)
    }

    fn probe(path: &Path) -> io::Result<Compiler> {
        let (version, about) = version_of(path)?;
        let beside = tool_beside(path, "llvm-mc");
        let matches = beside != path && version_of(&beside).is_ok_and(|(v, _)| v == version);
        let (llc, assembler) = (Some(path.into()), matches.then_some(beside));
        let compiler = Compiler(Arc::new(Build { version, llc, assembler, ..Build::default() }));
        if compiler.major_version() < 15 {
            let version = compiler.version();
            return Err(io::Error::other(format!("it is LLVM {version}, and 15 is the oldest")));
        }
        if !about.contains("amdgcn") {
            return Err(io::Error::other("it was built without the AMDGPU target"));
        }
        Ok(compiler)
    }

    /// Such as `22.1.8`.
    pub fn version(&self) -> &str {
        &self.0.version
    }

    pub fn major_version(&self) -> u32 {
        self.version().split('.').next().and_then(|major| major.parse().ok()).unwrap_or(0)
    }

    /// Such as `LLVM 22.1.8` or `llc-19 (LLVM 19.1.7)`.
    pub fn name(&self) -> String {
        match &self.0.llc {
            None => format!("LLVM {}", self.version()),
            Some(path) => format!("{} (LLVM {})", path.display(), self.version()),
        }
    }

    pub fn is_external(&self) -> bool {
        self.0.llc.is_some()
    }

    /// The `llvm-mc` that assembles this compiler's output; without one the linked LLVM does.
    pub fn assembler(&self) -> Option<&Path> {
        self.0.assembler.as_deref()
    }

    /// Whether [`Compiler::assemble`] can be trusted to know this compiler's syntax.
    pub fn has_matching_assembler(&self) -> bool {
        self.assembler().is_some() || self.major_version() == Compiler::linked().major_version()
    }

    /// Whether it has a processor that the linked LLVM has.
    pub fn has_processor(&self, cpu: &str) -> bool {
        let Some(llc) = &self.0.llc else { return true };
        let help =
            |triple| log_of(Command::new(llc).args([triple, "-mcpu=help"])).unwrap_or_default();
        let known =
            self.0.processors.get_or_init(|| help("-mtriple=amdgcn--") + &help("-mtriple=r600--"));
        known.contains(&format!("Select the {cpu} processor"))
    }

    /// The passes that [`BISECT_FLAG`] can skip, as it numbers them from 1, for a whole module.
    pub fn optional_passes(
        &self,
        source: &Source,
        machine: &Machine,
        timeout: Duration,
    ) -> io::Result<Vec<String>> {
        static PASS: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"(?m)^BISECT: running pass \(\d+\) (.*?) on ").unwrap());
        let flags = [machine.side_flags(), vec![format!("-{BISECT_FLAG}=-1")]].concat();
        let log = self.log_of_compiling(
            source,
            &source.definitions(),
            &Machine { flags, ..machine.clone() },
            timeout,
        )?;
        Ok(PASS.captures_iter(&log).map(|found| found[1].into()).collect())
    }

    /// The functions that LLVM drops because they ask for features that the processor lacks, each
    /// by its IR name and with LLVM's reason.
    #[doc(hidden)]
    pub fn removed_functions(
        &self,
        source: &Source,
        functions: &[usize],
        machine: &Machine,
        timeout: Duration,
    ) -> io::Result<Vec<(String, String)>> {
        static REMOVAL: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"(?m)removing function '(.*)': (.*)").unwrap());
        let remarks = "-pass-remarks=amdgpu-remove-incompatible-functions".into();
        let flags = [machine.side_flags(), vec![remarks]].concat();
        let log = self.log_of_compiling(
            source,
            functions,
            &Machine { flags, ..machine.clone() },
            timeout,
        )?;
        Ok(REMOVAL.captures_iter(&log).map(|found| (found[1].into(), found[2].into())).collect())
    }

    fn log_of_compiling(
        &self,
        source: &Source,
        functions: &[usize],
        machine: &Machine,
        timeout: Duration,
    ) -> io::Result<String> {
        let text = source.extract(functions);
        let log = match &self.0.llc {
            None => {
                let request = Request::Compile { text, machine: machine.clone() };
                let (Ok((_, log)) | Err(Stop { log, .. })) =
                    worker::run_with_log::<Vec<u8>>(&machine.flags, &request, timeout)?;
                log
            }
            Some(llc) => {
                let (Ok((_, log)) | Err(Stop { log, .. })) =
                    process::run(&mut machine.command(llc), &text, timeout)?;
                log
            }
        };
        Ok(log)
    }

    /// Those of a processor's and its features' names that this build does not know.
    pub fn unknown_names(
        &self,
        triple: &str,
        cpu: &str,
        features: &str,
    ) -> io::Result<Vec<String>> {
        let [triple, cpu, features] = [triple, cpu, features].map(String::from);
        let machine = Machine { triple, cpu, features, level: 0, flags: Vec::new() };
        let log = match &self.0.llc {
            Some(llc) => {
                let mut command = Command::new(llc);
                log_of(command.args(machine.target_flags("-mtriple")).arg("-filetype=null"))?
            }
            None => worker::run::<()>(&[], &Request::Complain { machine }, PROBE_TIMEOUT)?
                .map_or_else(|stop| stop.log, |()| String::new()),
        };
        let names = log.lines().filter_map(|line| line.split_once("' is not a recognized "));
        let mut names: Vec<_> = names.map(|(name, _)| name.replace('\'', "")).collect();
        names.sort();
        names.dedup();
        Ok(names)
    }

    /// Why this build does not take `flag`, if it does not.
    pub fn refuses_flag(&self, flag: &str) -> io::Result<Option<String>> {
        let mut known = self.0.refusals.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        if !known.contains_key(flag) {
            known.insert(flag.into(), self.try_flag(flag)?);
        }
        Ok(known[flag].clone())
    }

    fn try_flag(&self, flag: &str) -> io::Result<Option<String>> {
        let mut command = match &self.0.llc {
            Some(llc) => {
                let mut command = Command::new(llc);
                command.args(["-mtriple=amdgcn--", "-filetype=null", flag]);
                command
            }
            // The library passes over flags that it does not know.
            None if !library_has_flag(flag_name(flag))? => {
                return Ok(Some(format!("{} has no such flag", self.name())));
            }
            None => worker::command(&[flag.into()]),
        };
        let log = log_of(&mut command)?;
        if log.contains("Unknown command line argument") {
            return Ok(Some(format!("{} has no such flag", self.name())));
        }
        let complaint = log.lines().find_map(|line| line.split_once(" option: "));
        Ok(complaint.map(|(_, why)| why.into()))
    }

    /// Bitcode again, as the `llvm-dis` beside an `llc` of another version prints it. Parts of a
    /// module are handed over as text, and that `llc` may not read the text of ours.
    pub(crate) fn reprint(&self, source: &Source, timeout: Duration) -> Option<Source> {
        let is_foreign = self.major_version() != Compiler::linked().major_version();
        let (llc, bitcode) = self.0.llc.as_ref().zip(source.bitcode()).filter(|_| is_foreign)?;
        let mut command = Command::new(tool_beside(llc, "llvm-dis"));
        let (text, _) = process::run(&mut command, bitcode, timeout).ok()?.ok()?;
        let reprinted = Source::read(&text).ok()?;
        let [ours, theirs] = [source, &reprinted].map(|each| each.module().functions.iter());
        ours.map(|f| &f.name).eq(theirs.map(|f| &f.name)).then_some(reprinted)
    }

    /// The assembly for `functions`, from one run.
    pub(crate) fn emit(
        &self,
        source: &Source,
        functions: &[usize],
        machine: &Machine,
        timeout: Duration,
    ) -> io::Result<Run<String>> {
        if self.is_external() {
            return self.run_llc_on(source, functions, machine, &[], timeout);
        }
        let request =
            Request::Compile { text: source.extract(functions), machine: machine.clone() };
        Ok(worker::run(&machine.flags, &request, timeout)?.map(into_text))
    }

    /// The object file for the functions of a [`crate::Unit`], straight from the compiler. R600 has
    /// no assembler to make it from the text.
    pub fn compile_to_object(
        &self,
        source: &Source,
        functions: &[usize],
        machine: &Machine,
        timeout: Duration,
    ) -> io::Result<Result<Vec<u8>, Failure>> {
        let reprinted = self.reprint(source, timeout);
        let source = reprinted.as_ref().unwrap_or(source);
        let object = if self.is_external() {
            self.run_llc_for_bytes(
                &source.for_llc(functions),
                machine,
                &["-filetype=obj"],
                timeout,
            )?
        } else {
            let request = Request::CompileToObject {
                text: source.extract(functions),
                machine: machine.clone(),
            };
            worker::run(&machine.flags, &request, timeout)?
        };
        Ok(object.map_err(|stop| Failure::from(&stop)))
    }

    /// Runs the LDS lowering on `text`, and reads its markers.
    pub(crate) fn find_markers(
        &self,
        text: Vec<u8>,
        machine: &Machine,
        timeout: Duration,
    ) -> io::Result<Run<Vec<Marker>>> {
        if !self.is_external() {
            let request = Request::FindMarkers { text, lower: Some(machine.clone()) };
            return worker::run(&machine.side_flags(), &request, timeout);
        }
        let mut flags = vec!["-stop-after=amdgpu-lower-module-lds"];
        if self.major_version() == 15 {
            // The markers use opaque pointers, whichever the module uses.
            flags.push("-opaque-pointers");
        }
        let mir = match self.run_llc(&text, machine, &flags, timeout)? {
            Ok(mir) => mir,
            Err(stop) => return Ok(Err(stop)),
        };
        // MIR opens with the module's IR.
        let module = mir.lines().skip(1).take_while(|line| *line != "...");
        let text = module.collect::<Vec<_>>().join("\n").into();
        worker::run(&[], &Request::FindMarkers { text, lower: None }, timeout)
    }

    /// The object file for `assembly`.
    pub(crate) fn emit_object(
        &self,
        assembly: String,
        machine: &Machine,
        timeout: Duration,
    ) -> io::Result<Run<Vec<u8>>> {
        let Some(assembler) = self.assembler() else {
            // The worker that compiled is warm. The assembler reads none of its flags.
            let flags = if self.is_external() { Vec::new() } else { machine.side_flags() };
            let request = Request::Assemble { assembly, machine: machine.clone() };
            return worker::run(&flags, &request, timeout);
        };
        let mut command = Command::new(assembler);
        command.args(machine.target_flags("-triple")).args(["-filetype=obj", "-o", "-"]);
        // Before LLVM 18 no directive states it.
        let is_version = |flag: &&String| flag_name(flag) == "amdhsa-code-object-version";
        command.args(machine.flags.iter().filter(is_version));
        Ok(process::run(&mut command, assembly.as_bytes(), timeout)?.map(|(object, _)| object))
    }

    pub(crate) fn run_llc_on(
        &self,
        source: &Source,
        functions: &[usize],
        machine: &Machine,
        flags: &[&str],
        timeout: Duration,
    ) -> io::Result<Run<String>> {
        self.run_llc(&source.for_llc(functions), machine, flags, timeout)
    }

    fn run_llc(
        &self,
        input: &[u8],
        machine: &Machine,
        flags: &[&str],
        timeout: Duration,
    ) -> io::Result<Run<String>> {
        Ok(self.run_llc_for_bytes(input, machine, flags, timeout)?.map(into_text))
    }

    fn run_llc_for_bytes(
        &self,
        input: &[u8],
        machine: &Machine,
        flags: &[&str],
        timeout: Duration,
    ) -> io::Result<Run<Vec<u8>>> {
        let llc = self.0.llc.as_ref().ok_or_else(|| io::Error::other("no external llc"))?;
        Ok(process::run(machine.command(llc).args(flags), input, timeout)?.and_then(
            |(output, log)| {
                // It would go on with generic code.
                match log.contains("is not a recognized processor") {
                    true => Err(Stop { ending: Ending::Error, log }),
                    false => Ok(output),
                }
            },
        ))
    }
}

/// What a program says on standard error when given no input.
fn log_of(command: &mut Command) -> io::Result<String> {
    let (Ok((_, log)) | Err(Stop { log, .. })) = process::run(command, b"", PROBE_TIMEOUT)?;
    Ok(log)
}

fn into_text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
}

/// Such as `llvm-mc-19` for `llc-19`.
fn tool_beside(llc: &Path, tool: &str) -> PathBuf {
    let name = llc.file_name().unwrap_or_default().to_string_lossy();
    llc.with_file_name(name.replacen("llc", tool, 1))
}

/// The version of an LLVM tool, and all that it says of itself.
fn version_of(tool: &Path) -> io::Result<(String, String)> {
    let answer = process::run(Command::new(tool).arg("--version"), b"", PROBE_TIMEOUT)?;
    let about = answer.map_or(String::new(), |(output, _)| into_text(output));
    let found = Regex::new(r"LLVM version (\d\S*)").unwrap().captures(&about);
    let version = found.ok_or_else(|| io::Error::other("--version names no LLVM version"))?;
    Ok((version[1].into(), about))
}

/// The name in `-name=value`.
pub fn flag_name(flag: &str) -> &str {
    flag.trim_start_matches('-').split('=').next().unwrap_or_default()
}

/// The library lists no flag that is "really hidden", but objects to a bad value for one.
fn library_has_flag(name: &str) -> io::Result<bool> {
    let probe = format!("-{name}=?");
    Ok(library_flags()?.contains(name)
        || log_of(&mut worker::command(&[probe]))?.contains(" option: "))
}

/// The names of the flags that the linked library lists.
fn library_flags() -> io::Result<FxHashSet<String>> {
    let mut command = worker::command(&["-help-list-hidden".into()]);
    let (help, _) = process::run(&mut command, b"", PROBE_TIMEOUT)?
        .map_err(|stop| io::Error::other(stop.log))?;
    let help = into_text(help);
    let flags = help.lines().filter_map(|line| line.trim_start().strip_prefix('-'));
    let names = flags.filter_map(|flag| flag.trim_start_matches('-').split([' ', '=', '[']).next());
    Ok(names.map(String::from).collect())
}
