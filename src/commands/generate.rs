//! `ldsmith gen`.

use crate::compile_args::CompileArgs;
use crate::terminal::{self, plain};
use ldsmith_campaign::{Batch, Plan, Shard, write};
use ldsmith_check::{Choices, Configuration, Status};
use ldsmith_variants::Family;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  ldsmith gen --out cases
  ldsmith gen --out cases --cases 20 --family lds --mcpu gfx942 --seed 7";

/// Write the cases that fuzz would start from, one kernel to a file
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The folder for the .ll files
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// How many to write
    #[arg(long, value_name = "N", default_value_t = 100)]
    cases: u64,

    #[command(flatten)]
    plan: PlanArgs,
}

/// The flags that decide which cases there are.
#[derive(clap::Args)]
pub struct PlanArgs {
    /// The same seed and flags give the same cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Generate only these: i1, lds, dot4, clamp, bytes, access, halves, private, buffer, branch, sync, staging, loops, lanes, calls, spills, graph, logic, carries, floats, flow, chains, indices, frames, aggregates, real, small, and for R600 kcache and r600-dot4. May be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    family: Vec<Family>,

    /// Take only part I, from 0, of N parts that share no case
    #[arg(long, value_name = "I/N", default_value = "0/1")]
    shard: Shard,

    #[command(flatten)]
    pub compile: CompileArgs,
}

impl PlanArgs {
    pub fn plan(&self, choices: Choices, cases: Option<u64>) -> anyhow::Result<Plan> {
        let families = self.family.clone();
        let plan = Plan { seed: self.seed, families, choices, cases, shard: self.shard };
        plan.validate()?;
        Ok(plan)
    }
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let mut written = 0u64;
    let plan = args.plan.plan(args.plan.compile.choices()?, Some(args.cases))?;
    for Batch { configuration, cases } in plan.batches() {
        // A RUN line cannot choose the compiler.
        let flags = Configuration { llc: None, ..configuration };
        for case in cases {
            let text = format!("; RUN: llc {flags} < %s\n\n{}", case.kernel.to_module());
            write(&args.out.join(format!("{}.ll", case.kernel.name())), &text)?;
            written += 1;
        }
    }
    terminal::print(plain(&format!("wrote {written} kernels to {}", args.out.display())));
    Ok(Status::Success)
}
