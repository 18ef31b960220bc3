//! Checks that instructions have an encoding, and measures them.

use crate::compiler::{Compiler, Machine};
use crate::failure::Failure;
use object::{Object, ObjectSymbol};
use regex::Regex;
use std::fmt::Write;
use std::io;
use std::sync::LazyLock;
use std::time::Duration;

const SIZE_SYMBOL: &str = "ldsmith.size.";

/// The first line of a function that the assembler refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{message}")]
pub struct AssemblyError {
    /// Within the function's text, from 0. Absent if the assembler itself failed.
    pub line: Option<usize>,
    pub message: String,
}

impl AssemblyError {
    /// Whether no processor at all has this instruction.
    pub fn is_unknown_mnemonic(&self) -> bool {
        self.message == "invalid instruction" || self.message.starts_with("invalid instruction,")
    }
}

impl Compiler {
    /// Assembles the text of each function, for the bytes that its instructions take. Directives are
    /// passed over. Two functions may not define the same label.
    pub fn assemble(
        &self,
        functions: &[&str],
        machine: &Machine,
        timeout: Duration,
    ) -> io::Result<Vec<Result<u64, AssemblyError>>> {
        static ERROR: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?m)^(?:error: )?<(?:stdin|inline asm)>:(\d+):\d+: (?:error: )?(.*)")
                .unwrap()
        });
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
            for found in ERROR.captures_iter(&stop.log) {
                let line = found[1].parse::<usize>().ok().and_then(|line| line.checked_sub(1));
                if let Some(&(index, line)) = line.and_then(|line| origins.get(line))
                    && results[index].is_ok()
                    && !found[2].starts_with("warning")
                    && !found[2].starts_with("note")
                {
                    let message = found[2].trim().into();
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
