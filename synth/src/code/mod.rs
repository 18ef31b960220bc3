//! Between assembly and dataflow form: the way there, and the way back to real code.

pub mod allocate;
pub mod frame;
pub mod settle;
pub mod splice;
pub mod step;
