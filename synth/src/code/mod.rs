//! Between assembly and dataflow form: the way there, and the way back to real code.

pub mod access;
pub mod allocate;
pub mod body;
pub mod burden;
pub mod compare;
pub mod descriptor;
pub mod frame;
pub mod hints;
pub mod liveness;
pub mod pack;
pub mod reorder;
pub mod sequence;
pub mod settle;
pub mod splice;
pub mod step;
