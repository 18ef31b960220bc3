//! Assembles whole files, and measures lists of instructions.

use crate::compiler::{Compiler, Machine};
use crate::failure::Failure;
use object::{Object, ObjectSymbol};
use regex::{Captures, Regex};
use std::fmt::Write;
use std::io;
use std::sync::LazyLock;
use std::time::Duration;

const SIZE_SYMBOL: &str = "ldsmith.size.";

/// A line that the assembler refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{message}")]
pub struct AssemblyError {
    /// Within the text that it was given, from 0. Absent if the assembler names none.
    pub line: Option<usize>,
    pub message: String,
}

impl AssemblyError {
    /// Whether no processor at all has this instruction.
    pub fn is_unknown_mnemonic(&self) -> bool {
        self.message == "invalid instruction" || self.message.starts_with("invalid instruction,")
    }
}

fn errors_in(log: &str) -> impl Iterator<Item = AssemblyError> {
    static ERROR: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)^(?:error: )?<(?:stdin|inline asm)>:(\d+):\d+: (?:error: )?(.*)").unwrap()
    });
    let is_error =
        |found: &Captures| !["warning", "note"].iter().any(|it| found[2].starts_with(it));
    ERROR.captures_iter(log).filter(is_error).map(|found| AssemblyError {
        line: found[1].parse::<usize>().ok().and_then(|line| line.checked_sub(1)),
        message: found[2].trim().into(),
    })
}

impl Compiler {
    /// The object file for a whole file of assembly, or at least one error.
    #[doc(hidden)]
    pub fn assemble_file(
        &self,
        text: String,
        machine: &Machine,
        timeout: Duration,
    ) -> io::Result<Result<Vec<u8>, Vec<AssemblyError>>> {
        let machine = Machine { level: 0, ..machine.clone() };
        Ok(self.emit_object(text, &machine, timeout)?.map_err(|stop| {
            let mut errors: Vec<_> = errors_in(&stop.log).collect();
            let unplaced = || AssemblyError { line: None, message: Failure::from(&stop).message };
            errors.extend(errors.is_empty().then(unplaced));
            errors
        }))
    }

    /// Assembles the text of each function, for the bytes that its instructions take. Directives are
    /// passed over. Two functions may not define the same label.
    pub fn assemble(
        &self,
        functions: &[&str],
        machine: &Machine,
        timeout: Duration,
    ) -> io::Result<Vec<Result<u64, AssemblyError>>> {
        // Encodings do not depend on the system, and LLVM crashes on a PAL module with no function.
        let machine = &Machine { triple: "amdgcn--".into(), level: 0, ..machine.clone() };
        let mut results = vec![Ok(0); functions.len()];
        // There is no object file while any line is wrong, so go on without the functions that are.
        while results.iter().any(Result::is_ok) {
            let pending = functions.iter().enumerate().filter(|&(index, _)| results[index].is_ok());
            let (text, origins) = join(pending);
            let stop = match self.emit_object(text, machine, timeout)? {
                Ok(object) => {
                    read_sizes(&object, &mut results).map_err(io::Error::other)?;
                    break;
                }
                Err(stop) => stop,
            };
            let mut located = false;
            for AssemblyError { line, message } in errors_in(&stop.log) {
                if let Some(&(index, line)) = line.and_then(|line| origins.get(line))
                    && results[index].is_ok()
                {
                    results[index] = Err(AssemblyError { line: Some(line), message });
                    located = true;
                }
            }
            if located {
                continue;
            }
            for (result, function) in results.iter_mut().zip(functions).filter(|(r, _)| r.is_ok()) {
                *result = match functions.len() {
                    1 => Err(AssemblyError { line: None, message: Failure::from(&stop).message }),
                    _ => self.assemble(&[function], machine, timeout)?.remove(0),
                };
            }
            break;
        }
        Ok(results)
    }
}

/// One text for the assembler, and the (function, line) behind each of its lines.
fn join<'a>(
    functions: impl Iterator<Item = (usize, &'a &'a str)>,
) -> (String, Vec<(usize, usize)>) {
    let (mut text, mut origins) = (String::new(), Vec::new());
    for (index, function) in functions {
        let mut add = |line, code: std::fmt::Arguments| {
            writeln!(text, "{code}").expect("a string takes anything");
            origins.push((index, line));
        };
        add(0, format_args!(".Lldsmith.start.{index}:"));
        let mut in_header = false;
        for (number, line) in function.lines().enumerate() {
            let code = line.split(';').next().unwrap_or_default().trim();
            let is_label = code.ends_with(':');
            match code {
                ".amd_kernel_code_t" => in_header = true,
                ".end_amd_kernel_code_t" => in_header = false,
                // The function's own name may be anything, and no branch goes to it.
                _ if number == 0 && (is_label || code.starts_with('"')) => {}
                _ if in_header || code.is_empty() || (code.starts_with('.') && !is_label) => {}
                // Private data is not in the text, and only an ordinary symbol may stay undefined.
                _ if code.contains('@') => add(number, format_args!("{}", code.replace(".L", "L"))),
                _ => add(number, format_args!("{code}")),
            }
        }
        add(0, format_args!(".set {SIZE_SYMBOL}{index}, .-.Lldsmith.start.{index}"));
    }
    (text, origins)
}

fn read_sizes(object: &[u8], results: &mut [Result<u64, AssemblyError>]) -> object::Result<()> {
    for symbol in object::File::parse(object)?.symbols() {
        let index =
            symbol.name().ok().and_then(|name| name.strip_prefix(SIZE_SYMBOL)?.parse().ok());
        if let Some(result) = index.and_then(|index: usize| results.get_mut(index)) {
            *result = Ok(symbol.address());
        }
    }
    Ok(())
}
