//! Asks the compiler where it puts each LDS variable.
//!
//! LLVM packs a kernel's variables into a struct and drops their names. So a copy of each kernel gets
//! an unreachable block that stores a number to every variable it uses anyway. After the packing
//! pass, each such marker's pointer shows where that variable went.

use crate::compiler::{Compiler, Machine};
use crate::process::Run;
use crate::source::Source;
use ldsmith_ir::model::{Convention, Global};
use ldsmith_ir::record::UNPLACED;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::io;
use std::time::Duration;

/// The name of the markers' block, and of their metadata.
pub const MARKER: &str = "ldsmith.marker";
const LDS_ADDRESS_SPACE: u32 = 3;

#[derive(Serialize, Deserialize)]
pub struct Marker {
    pub number: usize,
    pub place: Place,
}

#[derive(Serialize, Deserialize)]
pub enum Place {
    Stated(u64),
    /// In a struct that ends at `end`, if it is allocated before anything else.
    Implied {
        address: u64,
        end: u64,
    },
    /// After everything of fixed size.
    Dynamic,
}

pub type Addresses = FxHashMap<usize, Vec<(String, u32)>>;

/// The variables' addresses for each kernel among `functions`. `assembly` is the compiler's output
/// for them, of which only the reported LDS size is read.
pub fn addresses(
    compiler: &Compiler,
    source: &Source,
    functions: &[usize],
    machine: &Machine,
    assembly: &str,
    timeout: Duration,
) -> io::Result<Run<Addresses>> {
    let _timed = crate::timing::phase("place LDS");
    let module = source.module();
    let variables: FxHashMap<&str, &Global> = (module.globals.iter())
        .filter(|global| global.address_space == LDS_ADDRESS_SPACE)
        .map(|global| (global.name.as_str(), global))
        .collect();
    let mut marked: Vec<(usize, &Global)> = Vec::new();
    let mut blocks: FxHashMap<usize, Vec<u8>> = FxHashMap::default();
    let is_kernel = |&&f: &&usize| module.functions[f].convention == Convention::Kernel;
    for &kernel in functions.iter().filter(is_kernel).filter(|_| !variables.is_empty()) {
        for (name, spelling) in source.globals_of(kernel) {
            let Some(variable) = variables.get(name.as_str()) else { continue };
            let block = blocks.entry(kernel).or_insert_with(|| format!("\n{MARKER}:").into());
            let number = marked.len();
            block.extend(format!("\n  store volatile i32 {number}, ptr addrspace(3) ").bytes());
            block.extend(spelling);
            block.extend(format!(", !{MARKER} !{{}}").bytes());
            marked.push((kernel, variable));
        }
    }
    // Without the packing pass, instruction selection places the variables and leaves no record.
    let is_off = |flag: &String| {
        flag.split_once("-amdgpu-enable-lower-module-lds=")
            .is_some_and(|(_, on)| !matches!(on, "1" | "true"))
    };
    let has_several = || marked.windows(2).any(|pair| pair[0].0 == pair[1].0);
    if marked.is_empty() || machine.flags.iter().any(is_off) && has_several() {
        return Ok(Ok(Addresses::default()));
    }
    blocks.values_mut().for_each(|block| block.extend(b"\n  unreachable\n"));
    // Functions without markers stay if they are not kernels: their uses shape the shared struct.
    let kept = functions.iter().filter(|f| blocks.contains_key(f) || !is_kernel(f));
    let kept: Vec<usize> = kept.copied().collect();
    let text = source.extract_with(&kept, |kernel| blocks.get(&kernel).map(Vec::as_slice));
    let markers = match compiler.find_markers(text, machine, timeout)? {
        Ok(markers) => markers,
        Err(stop) => return Ok(Err(stop)),
    };

    let sizes = std::cell::LazyCell::new(|| static_sizes(assembly));
    let mut addresses = Addresses::default();
    for Marker { number, place } in &markers {
        let Some(&(kernel, variable)) = marked.get(*number) else { continue };
        let size = || sizes.get(module.functions[kernel].symbol.as_str()).copied();
        let address = match *place {
            Place::Stated(address) => Some(address),
            // LLVM 15 may put the LDS that it takes for allocas first, and records nothing of it.
            Place::Implied { address, end } => {
                let others = || size().is_none_or(|size| size > end);
                let has_allocas = || module.functions[kernel].instructions.iter().any(is_alloca);
                (compiler.major_version() > 15 || !has_allocas() || !others()).then_some(address)
            }
            Place::Dynamic => size().map(|size| size.next_multiple_of(variable.align.max(1))),
        };
        if let Some(address) = address.and_then(|address| u32::try_from(address).ok()) {
            addresses.entry(kernel).or_default().push((variable.name.clone(), address));
        }
    }
    Ok(Ok(addresses))
}

/// The variables that a kernel used before the middle end ran, and no longer does. Each kernel is an
/// index into its source's functions.
pub fn unused(before: (&Source, usize), after: (&Source, usize)) -> Vec<(String, u32)> {
    let (module, kept) =
        (before.0.module(), Vec::from_iter(after.0.globals_of(after.1).map(|it| it.0)));
    let is_local = |name: &String| {
        module.globals.iter().any(|it| it.name == *name && it.address_space == LDS_ADDRESS_SPACE)
    };
    let used = before.0.globals_of(before.1).map(|it| it.0).filter(is_local);
    used.filter(|name| !kept.contains(name)).map(|name| (name, UNPLACED)).collect()
}

fn is_alloca(instruction: &ldsmith_ir::model::Instruction) -> bool {
    matches!(instruction.operation, ldsmith_ir::model::Operation::Alloca { .. })
}

/// The bytes of LDS that the compiler reports for each kernel, by symbol.
fn static_sizes(assembly: &str) -> FxHashMap<&str, u64> {
    let mut sizes = FxHashMap::default();
    let (mut symbol, mut previous, mut configured) = ("", "", None);
    for line in assembly.lines() {
        // R600 states the size before the function, as the value of SQ_LDS_ALLOC.
        if std::mem::replace(&mut previous, line) == "\t.long\t166120" {
            configured =
                line.strip_prefix("\t.long\t").and_then(|dwords| dwords.parse::<u32>().ok());
        } else if let Some((_, name)) = line.split_once("; -- Begin function ") {
            symbol = name;
            sizes.extend(configured.take().map(|dwords| (symbol, 4 * u64::from(dwords))));
        } else if let Some(rest) = line.strip_prefix("; LDSByteSize: ")
            && let Some(Ok(size)) = rest.split(' ').next().map(str::parse)
        {
            sizes.insert(symbol, size);
        }
    }
    sizes
}
