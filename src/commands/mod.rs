//! One module for each command: its `Args`, and a `run` that returns the exit status.

mod baseline;
pub mod check;
mod comparison;
pub mod completions;
pub mod doctor;
pub mod fuzz;
pub mod generate;
pub mod merge;
pub mod optimize;
pub mod reduce;
pub mod report;
pub mod rules;
pub mod scan;
