//! Runs LLVM's IR optimizer, as clang does before the back end.

use crate::compiler::{BISECT_FLAG, Compiler, Machine, flag_name};
use crate::external::Product;
use crate::failure::Failure;
use crate::process::{self, Ending, Run, Stop};
use crate::source::{ReadError, Source};
use crate::worker::{self, Request};
use std::io;
use std::process::Command;
use std::time::Duration;

/// Among a machine's flags, it asks for the middle end. `--opt=N` stops that after N optional passes.
pub const OPT_FLAG: &str = "--opt";

/// A variable that holds the address of every definition. Without it the optimizer would drop or
/// reshape the functions and variables that no other module can see, and which the proof is about.
const KEEPER: &str = "@ldsmith.kept";

impl Machine {
    #[doc(hidden)]
    pub fn optimizes(&self) -> bool {
        self.flags.iter().any(|flag| flag_name(flag) == flag_name(OPT_FLAG))
    }

    /// For the back end alone.
    pub(crate) fn without_middle_end(&self) -> Machine {
        let others = self.flags.iter().filter(|flag| flag_name(flag) != flag_name(OPT_FLAG));
        Machine { flags: others.cloned().collect(), ..self.clone() }
    }

    fn for_middle_end(&self) -> Machine {
        let limit =
            self.flags.iter().find_map(|flag| flag.strip_prefix(OPT_FLAG)?.strip_prefix('='));
        // The others steer the back end, and `opt` lacks some.
        let flags = self.flags.iter().filter(|flag| flag_name(flag).starts_with("amd")).cloned();
        let flags = flags.chain(limit.map(|limit| format!("-{BISECT_FLAG}={limit}"))).collect();
        Machine { flags, ..self.clone() }
    }
}

/// A module after the middle end.
pub struct Optimized {
    pub source: Source,
    /// The functions that were asked for, in their order, as indices into this module's.
    pub functions: Vec<usize>,
}

impl Compiler {
    /// What the middle end makes of `functions`.
    #[doc(hidden)]
    pub fn optimize(
        &self,
        source: &Source,
        functions: &[usize],
        machine: &Machine,
        timeout: Duration,
    ) -> io::Result<Result<Optimized, Failure>> {
        Ok(self
            .try_to_optimize(source, functions, machine, timeout)?
            .map_err(|stop| Failure::from(&stop)))
    }

    pub(crate) fn try_to_optimize(
        &self,
        source: &Source,
        functions: &[usize],
        machine: &Machine,
        timeout: Duration,
    ) -> io::Result<Run<Optimized>> {
        let text = match self.run_middle_end(source, functions, machine, timeout)? {
            Ok((text, _)) => text,
            Err(stop) => return Ok(Err(stop)),
        };
        let lines = text.split_inclusive(|&byte| byte == b'\n');
        // The back end would pass over an internal function whose calls have all been inlined.
        let kept = lines.filter(|line| !line.starts_with(KEEPER.as_bytes())).flat_map(|line| {
            line.strip_prefix(b"define internal ")
                .map_or([&[][..], line], |rest| [b"define hidden ", rest])
        });
        let unreadable = |why: String| Stop {
            ending: Ending::Error,
            log: format!("<stdin>:0:0: error: the optimized IR cannot be read: {why}"),
        };
        let optimized = match Source::read(&Vec::from_iter(kept).concat()) {
            Ok(optimized) => optimized,
            Err(ReadError::Worker(error)) => return Err(error),
            Err(ReadError::Invalid(why)) if !self.is_newer() => {
                return Ok(Err(Stop {
                    ending: Ending::Signal(libc::SIGABRT),
                    log: format!("LLVM ERROR: opt gives {why}"),
                }));
            }
            Err(error) => return Ok(Err(unreadable(error.to_string()))),
        };
        let find = |&index: &usize| {
            let symbol = &source.module().functions[index].symbol;
            optimized
                .module()
                .functions
                .iter()
                .position(|it| it.symbol == *symbol && !it.blocks.is_empty())
        };
        Ok(match functions.iter().map(find).collect() {
            Some(functions) => Ok(Optimized { source: optimized, functions }),
            None => Err(unreadable("it lacks a function".into())),
        })
    }

    /// The optimized text, and the log.
    pub(crate) fn run_middle_end(
        &self,
        source: &Source,
        functions: &[usize],
        machine: &Machine,
        timeout: Duration,
    ) -> io::Result<Run<(Vec<u8>, String)>> {
        let (machine, passes) = (machine.for_middle_end(), format!("default<O{}>", machine.level));
        let text = source.extract_keeping(functions, KEEPER);
        let Some(external) = self.external_program() else {
            let request = Request::Optimize { text, machine: machine.clone(), passes };
            return worker::run_with_log(&machine.flags, &request, timeout);
        };
        let input = match self.input_from(text, &machine, timeout)? {
            Ok(input) => input,
            Err(stop) => return Ok(Err(stop)),
        };
        if external.is_linker {
            // The MIR of a back end that stops at once holds only the module.
            let stopped = machine.with_flag("-stop-before=pre-isel-intrinsic-lowering");
            let ran = external.link(&input, &stopped, &passes, Product::Text, timeout)?;
            return Ok(ran.map(|(mir, log)| (crate::mir::module_in(&mir), log)));
        }
        let (machine, opt) = (external.spell(&machine), external.tool_beside("opt"));
        let mut command = Command::new(&opt);
        command.args(machine.target_flags("-mtriple")).args(&machine.flags);
        process::run(command.args(["-S", &format!("-passes={passes}")]), &input, timeout).map_err(
            |error| io::Error::new(error.kind(), format!("--opt needs {}: {error}", opt.display())),
        )
    }
}
