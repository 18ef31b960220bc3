//! Finds the instructions that give a wanted value. Nothing here knows of a function.

pub mod batch;
mod catalog;
pub(crate) mod constants;
pub mod encode;
pub mod enumerate;
pub mod evaluate;
mod firsts;
pub mod forms;
mod grammar;
mod pairs;
mod stochastic;
mod store;
#[cfg(test)]
mod tests;
mod triples;

pub use catalog::{Catalog, Effort, MOST_OPERANDS, Program, Task};
pub use store::Store;
