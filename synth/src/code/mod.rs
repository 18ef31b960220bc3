//! Between assembly and dataflow form: the way there, and the way back to real code.

pub mod access;
pub mod allocate;
pub mod descriptor;
pub mod frame;
pub mod pack;
pub mod sequence;
pub mod settle;
pub mod splice;
pub mod step;
