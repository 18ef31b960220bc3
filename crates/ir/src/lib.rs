//! LLVM IR as plain data, and what it means.
//!
//! [`run`] runs a function symbolically for one lane. The result is one behaviour that the
//! LangRef allows: where it allows several, [`Choices`] picks.

mod access;
mod aggregate;
mod alias;
mod atomic;
mod ballot;
mod blocks;
mod buffer;
mod choice;
mod compat;
mod constant;
mod copy_loop;
mod derived;
mod execute;
mod floating;
mod graphics;
mod instruction;
mod integer;
mod intrinsic;
pub mod layout;
mod library;
pub mod model;
mod pointer;
pub mod r600;
pub mod record;
mod round;
mod staging;
mod transfer;
mod uniform;
mod value;
mod wave;

pub use access::{Access, AccessKind, Byte};
pub use alias::{Object, Separation};
pub use choice::{Choices, Site};
#[allow(deprecated)]
pub use compat::execute;
pub use constant::constant_bytes;
#[doc(hidden)]
pub use constant::{MOST_TABLE_BYTES, Piece, constant_pieces};
#[doc(hidden)]
pub use execute::HOST_POINTERS;
pub use execute::{Behaviour, Inputs, LANE, Readable, run};
#[doc(hidden)]
pub use execute::{Loops, Others, run_among};
pub use graphics::Export;
pub use value::Scalar;
#[doc(hidden)]
pub use wave::{Exchange, Word};
#[doc(hidden)]
pub use {
    blocks::has_loops,
    derived::Derived,
    floating::{APPROXIMATED, FAST_MATH},
    round::{Loop, Variable},
    wave::{lanes_may_meet, reads_lane_number},
};

/// Names what is not modelled.
#[derive(Clone, Debug, PartialEq)]
pub struct Unsupported(pub String);

/// Why a run has no behaviour.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    Unsupported(Unsupported),
    OutOfTime,
}

impl From<Unsupported> for Stop {
    fn from(unsupported: Unsupported) -> Stop {
        Stop::Unsupported(unsupported)
    }
}

impl std::fmt::Display for Stop {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Stop::Unsupported(Unsupported(what)) => f.write_str(what),
            Stop::OutOfTime => f.write_str("the time ran out while executing the IR"),
        }
    }
}

pub(crate) type Result<T> = std::result::Result<T, Stop>;

pub(crate) fn unsupported<T>(what: impl Into<String>) -> Result<T> {
    Err(Unsupported(what.into()).into())
}
