//! Runs, reduces, groups and stores fuzzing cases.
//!
//! A [`Plan`] says what the cases are, a [`Campaign`] checks them, and a [`Folder`] keeps the results.
//! A [`Baseline`] tells which of them are new.

mod baseline;
mod build;
mod failure;
mod features;
mod folder;
mod lock;
mod opcodes;
mod plan;
mod reduce;
mod run;
mod shorten;
mod single;
mod steering;
mod store;
mod supply;
mod sweep;
mod triage;

pub use baseline::{Baseline, Replayer};
pub use failure::Failure;
pub use folder::{Folder, write, write_reproducer};
pub use plan::{Batch, Case, Plan, Shard};
pub use run::{Campaign, CorpusFile, Progress};
pub use shorten::shrink_while;
pub use single::{check_bytes, fuzz_target};
