//! Compiles many functions at once, so that a failure costs only the function that caused it.

use crate::compiler::{Compiler, Machine};
use crate::failure::{self, Failure, FailureKind};
use crate::process::{Ending, Run, Stop};
use crate::source::Source;
use crate::{lds, mir};
use ldsmith_ir::record::CompilerRecord;
use regex::{Captures, Regex};
use rustc_hash::{FxHashMap, FxHashSet};
use std::io;
use std::sync::LazyLock;
use std::time::Duration;

/// Every function that was asked for is in one unit, or is a failure.
#[derive(Debug, Default)]
pub struct Compilation {
    /// Just one if nothing failed.
    pub units: Vec<Unit>,
    /// By index into the module's functions.
    pub failures: Vec<(usize, Failure)>,
}

/// The output of one run of the compiler.
#[derive(Debug)]
pub struct Unit {
    /// Holds the functions' callees too.
    pub assembly: String,
    /// By index into the module's functions.
    pub functions: Vec<(usize, CompilerRecord)>,
}

impl Compiler {
    /// Compiles `functions`, which are among [`Source::definitions`]. `timeout` is for one function.
    /// An error means that the compiler could not be run at all.
    pub fn compile(
        &self,
        source: &Source,
        functions: &[usize],
        machine: &Machine,
        timeout: Duration,
    ) -> io::Result<Compilation> {
        let reprinted = self.reprint(source, timeout);
        let source = reprinted.as_ref().unwrap_or(source);
        let mut batch = Batch { compiler: self, source, machine, timeout, done: <_>::default() };
        if !functions.is_empty() {
            batch.compile(functions, true)?;
        }
        Ok(batch.done)
    }
}

/// LLVM prints a kernel's name bare in two directives, which its own assembler then refuses. The
/// second takes no quoted name either, and only gives the symbol a type.
fn with_quoted_kernels(assembly: String) -> String {
    static BARE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)^\t\.(amdhsa_kernel|amdgpu_hsa_kernel) (\d.*|.*[^A-Za-z0-9_.$\n].*)$")
            .unwrap()
    });
    if !BARE.is_match(&assembly) {
        return assembly;
    }
    let mend = |found: &Captures| match &found[1] {
        "amdhsa_kernel" => {
            format!("\t.amdhsa_kernel \"{}\"", found[2].replace('\\', "\\\\").replace('"', "\\\""))
        }
        _ => format!(";{}", &found[0]),
    };
    BARE.replace_all(&assembly, mend).into_owned()
}

struct Batch<'a> {
    compiler: &'a Compiler,
    source: &'a Source,
    machine: &'a Machine,
    timeout: Duration,
    done: Compilation,
}

impl Batch<'_> {
    fn compile(&mut self, functions: &[usize], is_first_try: bool) -> io::Result<()> {
        let stop = match self.attempt_as_llc_would(functions)? {
            Ok(unit) => {
                self.done.units.push(unit);
                return Ok(());
            }
            Err(stop) => stop,
        };
        let blamed: FxHashSet<&str> = failure::blamed(&stop.log).collect();
        let (suspects, rest): (Vec<usize>, Vec<usize>) = functions.iter().partition(|&&index| {
            blamed.contains(self.source.module().functions[index].symbol.trim_start_matches(".L"))
        });
        let is_lone = functions.len() == 1;
        // A hang has to show twice.
        if is_lone && is_first_try && matches!(stop.ending, Ending::TimedOut(_)) {
            return self.compile(functions, false);
        }
        if is_lone || (is_first_try && suspects.is_empty() && self.attempt(&[])?.is_err()) {
            let failure = self.explain(&stop);
            self.done.failures.extend(functions.iter().map(|&index| (index, failure.clone())));
            return Ok(());
        }
        let failures_before = self.done.failures.len();
        for suspect in &suspects {
            self.compile(&[*suspect], false)?;
        }
        // Functions are compiled in order, so those before a culprit have passed, and only those after it are lost again.
        let middle = match suspects.last().filter(|_| self.done.failures.len() > failures_before) {
            Some(culprit) => rest.partition_point(|function| function < culprit),
            None => rest.len().div_ceil(2),
        };
        let (before, after) = rest.split_at(middle);
        for part in [before, after].into_iter().filter(|part| !part.is_empty()) {
            self.compile(part, false)?;
        }
        Ok(())
    }

    fn explain(&self, stop: &Stop) -> Failure {
        let mut failure = Failure::from(stop);
        if failure.kind == FailureKind::VersionSkew {
            failure.message = format!("{}: {}", self.compiler.name(), failure.message);
        }
        failure
    }

    /// A batch that hangs is interrupted early, and its log names the function to try alone. So a
    /// hang costs little more than one time-out.
    fn time_for(&self, functions: usize) -> Duration {
        match functions {
            0 | 1 => self.timeout,
            _ => (self.timeout / 256).saturating_mul(32 + functions as u32),
        }
    }

    /// A pass that reads freed memory does so with other luck in a process that has compiled before.
    fn attempt_as_llc_would(&self, functions: &[usize]) -> io::Result<Run<Unit>> {
        let first = self.attempt(functions)?;
        let is_by_luck =
            first.as_ref().is_err_and(|it| matches!(it.ending, Ending::Signal(libc::SIGSEGV)));
        if !is_by_luck || functions.len() != 1 || self.compiler.is_external() {
            return Ok(first);
        }
        let machine = &self.machine.with_flag(crate::worker::COLD_FLAG);
        Batch { machine, done: <_>::default(), ..*self }.attempt(functions)
    }

    fn attempt(&self, functions: &[usize]) -> io::Result<Run<Unit>> {
        let Batch { compiler, source, machine, .. } = *self;
        let timeout = self.time_for(functions.len());
        let optimized = match machine
            .optimizes()
            .then(|| compiler.try_to_optimize(source, functions, machine, timeout))
            .transpose()?
            .transpose()
        {
            Ok(optimized) => optimized,
            Err(stop) => return Ok(Err(stop)),
        };
        let (asked, machine) = (functions, &machine.without_middle_end());
        let (source, functions) =
            optimized.as_ref().map_or((source, functions), |it| (&it.source, &it.functions));
        let emitted = compiler.emit(source, functions, machine, timeout)?;
        let assembly = match emitted.and_then(|text| self.refuse_unknown_intrinsics(text)) {
            Ok(assembly) => with_quoted_kernels(assembly),
            Err(stop) => return Ok(Err(stop)),
        };
        // The compiler did its job, so a record that cannot be had is only left out.
        let timeout = timeout.max(self.timeout);
        let mut addresses =
            lds::addresses(compiler, source, functions, machine, &assembly, timeout)?
                .unwrap_or_default();
        let mut registers = FxHashMap::default();
        // The attributes in the IR decide, unless the compiler has inferred more.
        let may_infer = compiler.is_external() || optimized.is_some();
        if may_infer && !machine.triple.contains("amdhsa") && !machine.is_r600() {
            let stopped = machine.with_flag("-stop-after=finalize-isel");
            registers = mir::entry_registers(
                &compiler.emit(source, functions, &stopped, timeout)?.unwrap_or_default(),
            );
        }
        let record = |(&index, &asked): (&usize, &usize)| {
            let function = &source.module().functions[index];
            let mut lds_addresses = addresses.remove(&index).unwrap_or_default();
            if optimized.is_some() {
                lds_addresses.extend(lds::unused((self.source, asked), (source, index)));
            }
            let entry_registers =
                registers.remove(&function.symbol).or_else(|| registers.remove(&function.name));
            (
                asked,
                CompilerRecord {
                    lds_addresses,
                    entry_registers,
                    promotes_half: self.promotes_half(),
                },
            )
        };
        Ok(Ok(Unit { functions: functions.iter().zip(asked).map(record).collect(), assembly }))
    }

    /// Up to LLVM 22 SelectionDAG does and GlobalISel does not.
    fn promotes_half(&self) -> Option<bool> {
        let flags = self.machine.flags.iter().map(|flag| flag.trim_start_matches('-'));
        let mut selecting = flags.filter_map(|flag| flag.strip_prefix("global-isel"));
        let promotes = selecting.try_fold(true, |promotes, setting| match setting {
            "" | "=1" | "=true" => Some(false),
            "=0" | "=false" => Some(true),
            // With a fall-back, either selector may have compiled the function.
            _ => (setting == "-abort=1").then_some(promotes),
        });
        promotes.filter(|_| self.compiler.major_version() <= 22)
    }

    /// An `llc` that does not know an intrinsic calls it like any external function.
    fn refuse_unknown_intrinsics(&self, assembly: String) -> Run<String> {
        static CALL: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"(llvm\.[\w.]+)@(gotpc)?rel32").unwrap());
        let functions = &self.source.module().functions;
        let unknown =
            (CALL.captures_iter(if self.compiler.is_external() { &assembly } else { "" }))
                .find(|call| functions.iter().any(|function| function.name == call[1]))
                .map(|call| format!("<stdin>:0:0: error: unknown intrinsic {}", &call[1]));
        unknown.map_or(Ok(assembly), |log| Err(Stop { ending: Ending::Error, log }))
    }
}
