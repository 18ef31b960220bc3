//! Checks the prover against things that it was not written from. `docs/trust.md` has the methods.
//!
//! Each check takes a size and a seed. The tests run it small, and `make trust` runs it large.

/// A regular expression that is compiled once.
macro_rules! pattern {
    ($text:literal) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($text).expect("a pattern"));
        &*PATTERN
    }};
}

mod findings;
pub mod host;
pub mod instructions;
mod kernels;
pub mod mutants;
mod numbers;
pub mod ordering;
pub mod pseudocode;
pub mod readers;
mod reference;
pub mod shortened;
pub mod solvers;
pub mod terms;
mod wave;
pub mod witnesses;

pub use findings::Findings;

use anyhow::Result;
use fastrand::Rng;
use rayon::prelude::*;

/// Runs `count` jobs on threads that have the prover's stack. The seed and a job's number alone
/// decide what the job draws. `RAYON_NUM_THREADS` limits the threads.
fn numbered_in_parallel(
    count: u32,
    seed: u64,
    job: impl Fn(u32, &mut Rng) -> Result<Findings> + Sync,
) -> Result<Findings> {
    let seeded = |number| job(number, &mut Rng::with_seed(seed << 32 | u64::from(number)).fork());
    ldsmith_check::thread_pool(0)?.install(|| {
        // Jobs differ much in length, so each may go to another thread.
        let jobs = (0..count).into_par_iter().with_max_len(1).map(seeded);
        jobs.try_reduce(Findings::default, |all, next| Ok(all.merge(next)))
    })
}

fn in_parallel(
    count: u32,
    seed: u64,
    job: impl Fn(&mut Rng) -> Result<Findings> + Sync,
) -> Result<Findings> {
    numbered_in_parallel(count, seed, |_, rng| job(rng))
}
