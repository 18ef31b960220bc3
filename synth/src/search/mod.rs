//! Finds the single instructions that give a wanted value. Nothing here knows of a function.

pub mod batch;
pub mod constants;
pub mod encode;
pub mod enumerate;
pub mod forms;
#[cfg(test)]
mod tests;
