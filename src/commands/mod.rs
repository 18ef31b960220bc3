//! One module for each command: its `Args`, and a `run` that returns the exit status.

pub mod check;
pub mod doctor;
