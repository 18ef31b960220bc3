//! Runs one check at any size. Exits with 1 if it finds a fault.

use clap::{Parser, Subcommand};
use ldsmith_trust::pseudocode::Manual;
use ldsmith_trust::{host, instructions, mutants, ordering, shortened, solvers, terms, witnesses};
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(Subcommand)]
enum Check {
    /// Each instruction against AMD's pseudocode
    Instructions { operand_sets: u32 },
    /// The IR's meaning against LLVM's JIT on the host
    Host { kernels: u32 },
    /// The normalizer against Z3, and the two evaluators against each other
    Terms { graphs: u32 },
    /// The fast path against Z3 alone, and Z3 against cvc5
    Solvers { mutants_each: u32, paths: Vec<PathBuf> },
    /// The prover against concrete runs of broken assembly
    Mutants { kernels: u32 },
    /// The same for real kernels, which run as whole work-groups
    RealMutants { mutants_each: u32, paths: Vec<PathBuf> },
    /// The same for linked code objects with one bit changed
    Bits { kernels: u32 },
    /// The same for R600 to Cayman
    R600Mutants { functions: u32 },
    /// Atomics and fences of every kind, and their code with each wait and cache bit weakened
    Ordering { one_in: u32, thorough: u32 },
    /// What `optimize` gives, in concrete runs and under LLVM's passes for waits and hazards
    Shortened { paths: Vec<PathBuf> },
    /// That the assumptions of proofs can be met
    Witnesses { kernels: u32 },
}

#[derive(Parser)]
#[command(about)]
struct Arguments {
    #[command(subcommand)]
    check: Check,
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
}

fn main() -> anyhow::Result<ExitCode> {
    let Arguments { check, seed } = Arguments::parse();
    let findings = match check {
        Check::Instructions { operand_sets } => {
            instructions::check(&Manual::all()?, operand_sets, seed)
        }
        Check::Host { kernels } => host::check(kernels, seed, &|text| text)?,
        Check::Terms { graphs } => terms::check(graphs, seed, |term| term)?,
        Check::Solvers { mutants_each, paths } => solvers::check(&paths, mutants_each, seed)?,
        Check::Mutants { kernels } => mutants::gcn::check(kernels, seed, |prove| prove())?,
        Check::RealMutants { mutants_each, paths } => {
            mutants::gcn::real::check(&paths, mutants_each, seed, |prove| prove())?
        }
        Check::Bits { kernels } => mutants::gcn::check_bits(kernels, seed, |prove| prove())?,
        Check::R600Mutants { functions } => mutants::r600::check(functions, seed, |prove| prove())?,
        Check::Ordering { one_in, thorough } => {
            ordering::check(one_in, thorough, seed, |prove| prove())?
        }
        Check::Shortened { paths } => shortened::check(&paths, seed, str::to_owned)?,
        Check::Witnesses { kernels } => witnesses::check(kernels, seed)?,
    };
    print!("{findings}");
    Ok(ExitCode::from(u8::from(!findings.faults.is_empty())))
}
