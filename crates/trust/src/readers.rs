//! What the fuzz targets do with their bytes. Each panics on a fault.

use ldsmith_check::Choices;
use ldsmith_gcn::binary::TargetId;
use ldsmith_gcn::metadata::Metadata;
use ldsmith_gcn::run::Program;
use ldsmith_gcn::{Listing, Target};
use ldsmith_machine::image::Image;
use ldsmith_r600::Object;

/// The first few labels, which may name functions or data.
fn labels(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| Some(line.split_once(':')?.0.trim())).take(4)
}

/// Reads GCN code as text and as an object. Gives the number of instructions that were decoded.
pub fn gcn(bytes: &[u8]) -> usize {
    if let Ok(image) = Image::load(bytes) {
        let _ = (Metadata::read(&image), TargetId::of_image(&image));
    }
    let text = String::from_utf8_lossy(bytes);
    let (listing, mut decoded) = (Listing::parse(&text), 0);
    for processor in ["gfx600", "gfx942", "gfx1201"] {
        let target = Target::new("amdgcn--", processor, "").expect("a processor");
        for symbol in labels(&text) {
            let _ = listing.data(symbol, 4096);
            let program = listing.code(symbol, &target).map(|code| Program::of_code(symbol, code));
            let statements = program.iter().flat_map(Program::statements);
            decoded += statements
                .filter(|statement| !statement.instruction.to_string().is_empty())
                .count();
        }
    }
    decoded
}

/// Reads R600 code as text, as an object and as bare instructions. Gives the number of lines read.
pub fn r600(bytes: &[u8]) -> usize {
    let (text, object) = (String::from_utf8_lossy(bytes), Object::read(bytes));
    let mut lines = 0;
    for target in ["r600", "redwood", "cayman"].into_iter().filter_map(ldsmith_r600::Target::new) {
        let parsed = labels(&text).map(|symbol| ldsmith_r600::parse(&text, symbol, target));
        let decoded = object.iter().map(|object| object.program("k", target));
        for program in parsed.chain(decoded).chain([ldsmith_r600::decode(bytes, target)]).flatten()
        {
            lines += program.validate(target).map_or(0, |_| program.lines(target).len());
        }
    }
    lines
}

/// Reads `RUN:` lines. Gives the number of flags that would be passed on to LLVM.
pub fn run_lines(bytes: &[u8]) -> usize {
    let lines = Choices::from_run_lines(&String::from_utf8_lossy(bytes), &mut drop);
    assert!(lines.iter().all(|line| line.llcs.is_empty()), "a RUN line chose a program");
    let flags = lines.iter().flat_map(|line| &line.flags);
    flags.inspect(|flag| assert!(!is_dangerous(flag), "{flag:?} is passed on")).count()
}

/// Whether LLVM would take it as a response file, a plug-in, an output, a path or several flags.
pub fn is_dangerous(flag: &str) -> bool {
    let name = flag.trim_start_matches('-').split('=').next().unwrap_or_default();
    let names_file = ["-file", "-dir", "-output"].iter().any(|ending| name.ends_with(ending));
    !flag.starts_with('-')
        || flag.contains(['/', '\n', '\0'])
        || name.starts_with("load")
        || name == "o"
        || names_file
}
