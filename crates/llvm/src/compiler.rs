//! The linked LLVM or an external compiler, behind one interface.

use crate::external::{External, Product, major_of};
use crate::failure::Failure;
use crate::lds::Marker;
use crate::middle_end::OPT_FLAG;
use crate::probes::Answers;
use crate::process::{self, Run, Stop};
use crate::source::Source;
use crate::worker::{self, Request};
use crate::{mir, spellings};
use regex::Regex;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

/// The flag that makes LLVM skip its optional passes from a number on.
pub const BISECT_FLAG: &str = "opt-bisect-limit";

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
        let flags = self.without_middle_end().flags.into_iter();
        flags.filter(|flag| flag_name(flag) != BISECT_FLAG).collect()
    }

    pub(crate) fn with_flag(&self, flag: &str) -> Machine {
        Machine { flags: [&self.flags[..], &[flag.into()]].concat(), ..self.clone() }
    }

    pub(crate) fn target_flags(&self, triple_flag: &str) -> [String; 3] {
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
    external: Option<External>,
    /// The `llvm-mc` beside `llc`.
    assembler: Option<PathBuf>,
    answers: Answers,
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

    /// The `llc` or `lld` at `path`, or of that name on `PATH`.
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
        let external = External::probe(path)?;
        let (version, assembler) = (external.version.clone(), external.matching_tool("llvm-mc"));
        Ok(Compiler(Arc::new(Build {
            version,
            external: Some(external),
            assembler,
            ..Build::default()
        })))
    }

    /// Such as `22.1.8`.
    pub fn version(&self) -> &str {
        &self.0.version
    }

    pub fn major_version(&self) -> u32 {
        major_of(self.version())
    }

    /// Such as `LLVM 22.1.8` or `llc-19 (LLVM 19.1.7)`.
    pub fn name(&self) -> String {
        match &self.0.external {
            None => format!("LLVM {}", self.version()),
            Some(External { path, .. }) => format!("{} (LLVM {})", path.display(), self.version()),
        }
    }

    pub fn is_external(&self) -> bool {
        self.0.external.is_some()
    }

    pub(crate) fn external_program(&self) -> Option<&External> {
        self.0.external.as_ref()
    }

    pub(crate) fn answers(&self) -> &Answers {
        &self.0.answers
    }

    /// Whether it is of a later version than the linked LLVM.
    pub(crate) fn is_newer(&self) -> bool {
        self.major_version() > Compiler::linked().major_version()
    }

    fn is_linker(&self) -> bool {
        self.0.external.as_ref().is_some_and(|it| it.is_linker)
    }

    /// The `llvm-mc` that assembles this compiler's output; without one the linked LLVM does.
    pub fn assembler(&self) -> Option<&Path> {
        self.0.assembler.as_deref()
    }

    /// Whether [`Compiler::assemble`] can be trusted to know this compiler's syntax.
    pub fn has_matching_assembler(&self) -> bool {
        self.assembler().is_some()
            || self.is_linker()
            || self.major_version() == Compiler::linked().major_version()
    }

    /// The passes that [`BISECT_FLAG`] can skip, as it numbers them from 1, for a whole module.
    pub fn optional_passes(
        &self,
        source: &Source,
        machine: &Machine,
        timeout: Duration,
    ) -> io::Result<Vec<String>> {
        let flags =
            machine.flags.iter().filter(|flag| flag_name(flag) != BISECT_FLAG).cloned().collect();
        let counting =
            Machine { flags, ..machine.clone() }.with_flag(&format!("-{BISECT_FLAG}=-1"));
        Ok(passes_in(&self.log_of_making(
            Product::Text,
            source,
            &source.definitions(),
            &counting,
            timeout,
        )?))
    }

    /// The same for the middle end, whose passes `--opt=N` counts.
    #[doc(hidden)]
    pub fn optional_ir_passes(
        &self,
        source: &Source,
        machine: &Machine,
        timeout: Duration,
    ) -> io::Result<Vec<String>> {
        let counting = machine.without_middle_end().with_flag(&format!("{OPT_FLAG}=-1"));
        let (Ok((_, log)) | Err(Stop { log, .. })) =
            self.run_middle_end(source, &source.definitions(), &counting, timeout)?;
        Ok(passes_in(&log))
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
        let log = self.log_of_making(
            Product::Text,
            source,
            functions,
            &Machine { flags, ..machine.clone() },
            timeout,
        )?;
        Ok(REMOVAL.captures_iter(&log).map(|found| (found[1].into(), found[2].into())).collect())
    }

    pub(crate) fn log_of_making(
        &self,
        product: Product,
        source: &Source,
        functions: &[usize],
        machine: &Machine,
        timeout: Duration,
    ) -> io::Result<String> {
        if machine.optimizes() {
            return match self.try_to_optimize(source, functions, machine, timeout)? {
                Ok(it) => self.log_of_making(
                    product,
                    &it.source,
                    &it.functions,
                    &machine.without_middle_end(),
                    timeout,
                ),
                Err(stop) => Ok(stop.log),
            };
        }
        let (Ok((_, log)) | Err(Stop { log, .. })) =
            self.compile_functions(source, functions, machine, product, timeout)?;
        Ok(log)
    }

    /// Bitcode again, as the `llvm-dis` beside an older `llc` prints it. Parts of a
    /// module are handed over as text, and that `llc` may not read the text of ours.
    pub(crate) fn reprint(&self, source: &Source, timeout: Duration) -> Option<Source> {
        let is_older = self.major_version() < Compiler::linked().major_version();
        let (llc, bitcode) = self.0.external.as_ref().zip(source.bitcode()).filter(|_| is_older)?;
        let mut command = Command::new(llc.tool_beside("llvm-dis"));
        let (text, _) = process::run(&mut command, bitcode, timeout).ok()?.ok()?;
        let reprinted = Source::read(&text).ok()?;
        let [ours, theirs] = [source, &reprinted].map(|each| each.module().functions.iter());
        ours.map(|f| &f.name).eq(theirs.map(|f| &f.name)).then_some(reprinted)
    }

    /// What an external compiler gets for IR in the linked LLVM's spelling. A newer one takes the
    /// meaning of some attributes from older IR only if that is bitcode.
    pub(crate) fn input_from(
        &self,
        text: Vec<u8>,
        machine: &Machine,
        timeout: Duration,
    ) -> io::Result<Run<Vec<u8>>> {
        match self.0.external.as_ref().filter(|it| it.is_linker || self.is_newer()) {
            Some(external) => {
                let triple = external.spell(machine).triple;
                worker::run(
                    &[],
                    &Request::Encode { text, machine: machine.clone(), triple },
                    timeout,
                )
            }
            None => Ok(Ok(text)),
        }
    }

    /// One run of the back end, for its product and its log.
    pub(crate) fn compile_text(
        &self,
        text: Vec<u8>,
        machine: &Machine,
        product: Product,
        timeout: Duration,
    ) -> io::Result<Run<(Vec<u8>, String)>> {
        let Some(external) = &self.0.external else {
            let request = match product {
                Product::Text => Request::Compile { text, machine: machine.clone() },
                Product::Backtrace => Request::Trace { text, machine: machine.clone() },
                Product::Object => Request::CompileToObject { text, machine: machine.clone() },
            };
            return worker::run_with_log(&machine.flags, &request, timeout);
        };
        match self.input_from(text, machine, timeout)? {
            Ok(input) => external.run(&input, machine, product, timeout),
            Err(stop) => Ok(Err(stop)),
        }
    }

    /// The same for some functions. An `llc` gets them as the user wrote them, if it can read that.
    fn compile_functions(
        &self,
        source: &Source,
        functions: &[usize],
        machine: &Machine,
        product: Product,
        timeout: Duration,
    ) -> io::Result<Run<(Vec<u8>, String)>> {
        let llc = self.0.external.as_ref().filter(|it| !it.is_linker);
        match llc.and_then(|llc| Some((llc, source.as_written(functions, self.is_newer())?))) {
            Some((llc, input)) => llc.run(&input, machine, product, timeout),
            None => self.compile_text(source.extract(functions), machine, product, timeout),
        }
    }

    /// The assembly for `functions`, or the MIR if a flag stops the run early.
    pub(crate) fn emit(
        &self,
        source: &Source,
        functions: &[usize],
        machine: &Machine,
        timeout: Duration,
    ) -> io::Result<Run<String>> {
        let _timed = crate::timing::phase("compile");
        let ran = self.compile_functions(source, functions, machine, Product::Text, timeout)?;
        Ok(ran.map(|(text, _)| into_text(text)))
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
        if machine.optimizes() {
            return match self.optimize(source, functions, machine, timeout)? {
                Ok(it) => self.compile_to_object(
                    &it.source,
                    &it.functions,
                    &machine.without_middle_end(),
                    timeout,
                ),
                Err(failure) => Ok(Err(failure)),
            };
        }
        let ran = self.compile_functions(source, functions, machine, Product::Object, timeout)?;
        Ok(ran.map(|(object, _)| object).map_err(|stop| Failure::from(&stop)))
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
        let mut stopped = machine.with_flag("-stop-after=amdgpu-lower-module-lds");
        // The markers use opaque pointers, whichever the module uses.
        stopped.flags.extend((self.major_version() == 15).then(|| "-opaque-pointers".into()));
        let text = match self.compile_text(text, &stopped, Product::Text, timeout)? {
            Ok((mir, _)) => mir::module_in(&mir),
            Err(stop) => return Ok(Err(stop)),
        };
        let text = spellings::respell_ir(&text).unwrap_or(text);
        worker::run(&[], &Request::FindMarkers { text, lower: None }, timeout)
    }

    /// The object file for `assembly`.
    pub(crate) fn emit_object(
        &self,
        assembly: String,
        machine: &Machine,
        timeout: Duration,
    ) -> io::Result<Run<Vec<u8>>> {
        let _timed = crate::timing::phase("assemble");
        let Some((llc, assembler)) = self.0.external.as_ref().zip(self.assembler()) else {
            return self.assemble_in_worker(assembly, machine, timeout);
        };
        let mut command = Command::new(assembler);
        command.args(llc.spell(machine).target_flags("-triple")).args(["-filetype=obj", "-o", "-"]);
        // Before LLVM 18 no directive states it.
        let is_version = |flag: &&String| flag_name(flag) == "amdhsa-code-object-version";
        command.args(machine.flags.iter().filter(is_version));
        let assembly =
            if self.is_newer() { assembly } else { spellings::respell_assembly(assembly) };
        Ok(process::run(&mut command, assembly.as_bytes(), timeout)?.map(|(object, _)| object))
    }

    /// A linker takes far longer to start than to assemble, so it is asked only about what ours refuses.
    fn assemble_in_worker(
        &self,
        assembly: String,
        machine: &Machine,
        timeout: Duration,
    ) -> io::Result<Run<Vec<u8>>> {
        let kept = self.is_linker().then(|| assembly.clone());
        // The worker that compiled is warm. The assembler reads none of its flags.
        let flags = if self.is_external() { Vec::new() } else { machine.side_flags() };
        let machine = Machine { flags: flags.clone(), ..machine.clone() };
        let request = Request::Assemble {
            assembly: spellings::respell_assembly(assembly),
            machine: machine.clone(),
        };
        match (worker::run(&flags, &request, timeout)?, kept) {
            (Err(_), Some(assembly)) => {
                let escaped: String =
                    assembly.bytes().map(|byte| format!("\\{byte:02x}")).collect();
                let module = format!("module asm \"{escaped}\"").into();
                Ok(self
                    .compile_text(module, &machine, Product::Object, timeout)?
                    .map(|(object, _)| object))
            }
            (ours, _) => Ok(ours),
        }
    }
}

fn passes_in(log: &str) -> Vec<String> {
    static PASS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?m)^BISECT: running pass \(\d+\) (.*?) on ").unwrap());
    PASS.captures_iter(log).map(|found| found[1].into()).collect()
}

fn into_text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
}

/// The name in `-name=value`.
pub fn flag_name(flag: &str) -> &str {
    flag.trim_start_matches('-').split('=').next().unwrap_or_default()
}
