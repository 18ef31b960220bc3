//! `ldsmith doctor`.

use crate::terminal;
use ldsmith_check::{Compiler, Configuration, Options, Source, Status, check, thread_pool};
use ldsmith_gcn::Target;
use std::collections::BTreeSet;
use std::path::PathBuf;

/// The oldest Z3 that the bindings work with.
const OLDEST_Z3: [u32; 3] = [4, 13, 3];
const SAMPLE: &str = "define amdgpu_kernel void @copy(ptr addrspace(1) %to, i32 %value) {
  store i32 %value, ptr addrspace(1) %to
  ret void
}";

const EXAMPLES: &str = "\
Examples:
  ldsmith doctor
  ldsmith doctor --llc build/bin/llc";

/// Say which LLVM, Z3 and llc builds are there, and what is missing
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Try this llc too, besides those on PATH
    #[arg(long, value_name = "PATH")]
    llc: Vec<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let pool = thread_pool(1)?;
    let try_sample = |llc: Option<&PathBuf>| pool.install(|| describe(llc.cloned()));
    let mut healthy = true;
    let mut show = |label: &str, required: bool, state: anyhow::Result<String>| {
        healthy &= state.is_ok() || !required;
        let state = state.unwrap_or_else(|problem| format!("not usable: {problem:#}"));
        terminal::print(format_args!("{label:<11} {state}"));
    };
    show("ldsmith", true, Ok(env!("CARGO_PKG_VERSION").into()));
    show("Z3", true, z3_version());
    show("linked", true, try_sample(None));
    for llc in &args.llc {
        show("llc", true, try_sample(Some(llc)));
    }
    let found = llcs_on_path();
    for llc in &found {
        show("llc", false, try_sample(Some(llc)));
    }
    if found.is_empty() {
        show("llc", false, Ok("none on PATH; only --llc needs one".into()));
    }
    show("processors", true, Ok(Target::processors().collect::<Vec<_>>().join(" ")));
    Ok(if healthy { Status::Success } else { Status::Trouble })
}

/// Asks the library that answers our calls: LLVM loads a Z3 of its own, which may be older.
fn z3_version() -> anyhow::Result<String> {
    let version = z3::full_version().trim_start_matches("Z3 ");
    let numbers: Vec<u32> = version.split(['.', ' ']).map_while(|part| part.parse().ok()).collect();
    anyhow::ensure!(numbers[..] >= OLDEST_Z3[..], "{version} is too old; run `make setup`");
    Ok(version.into())
}

/// A compiler's version and assembler, and the verdict on a small kernel.
fn describe(llc: Option<PathBuf>) -> anyhow::Result<String> {
    let configuration = Configuration { llc, ..Configuration::new("gfx900") };
    let compiler: Compiler = configuration.compiler()?;
    let source = Source::read(SAMPLE.as_bytes())?;
    let checked = check(&source, &source.definitions(), &configuration, &Options::default())?;
    let assembler = match compiler.assembler() {
        Some(path) => format!(", with {}", path.display()),
        None if compiler.has_matching_assembler() => String::new(),
        None => ", with no llvm-mc beside it".into(),
    };
    Ok(format!("{}{assembler}; a sample kernel is {}", compiler.name(), checked[0].outcome.verdict))
}

/// The programs on `PATH` named `llc` or `llc-N`.
fn llcs_on_path() -> BTreeSet<PathBuf> {
    let is_llc = |name: &str| {
        name == "llc" || name.strip_prefix("llc-").is_some_and(|n| n.parse::<u32>().is_ok())
    };
    let path = std::env::var_os("PATH").unwrap_or_default();
    let entries = std::env::split_paths(&path).flat_map(std::fs::read_dir).flatten().flatten();
    let names = entries.map(|entry| entry.file_name());
    names.filter(|name| name.to_str().is_some_and(is_llc)).map(PathBuf::from).collect()
}
