//! Reads the IR and `argumentInfo` from MIR.

use ldsmith_ir::record::EntryRegister;
use regex::Regex;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// The module that MIR opens with.
pub fn module_in(mir: &[u8]) -> Vec<u8> {
    let lines = mir.split_inclusive(|&byte| byte == b'\n').skip(1);
    let module = lines.take_while(|line| !line.starts_with(b"..."));
    module.flat_map(|line| line.strip_prefix(b"  ").unwrap_or(line)).copied().collect()
}

/// The registers that hold special values on entry, for each function by IR name.
pub fn entry_registers(mir: &str) -> FxHashMap<String, Vec<EntryRegister>> {
    static REGISTER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^    (\w+): +\{ reg: '\$([sv])gpr(\d+)").unwrap());
    let mut functions = FxHashMap::default();
    let mut name = "";
    let mut lines = mir.lines();
    while let Some(line) = lines.next() {
        if let Some(rest) = line.strip_prefix("name:") {
            name = rest.trim();
        } else if line.trim_end() == "  argumentInfo:" {
            let entries = lines.by_ref().take_while(|line| line.starts_with("    "));
            let registers = entries.filter_map(|line| {
                let found = REGISTER.captures(line)?;
                let first = found[3].parse().ok()?;
                Some(EntryRegister { name: found[1].into(), vector: &found[2] == "v", first })
            });
            functions.insert(unquote(name), registers.collect());
        }
    }
    functions
}

fn unquote(name: &str) -> String {
    match name.as_bytes() {
        [b'\'', .., b'\''] => name[1..name.len() - 1].replace("''", "'"),
        [b'"', .., b'"'] => name[1..name.len() - 1].replace("\\\"", "\"").replace("\\\\", "\\"),
        _ => name.into(),
    }
}
