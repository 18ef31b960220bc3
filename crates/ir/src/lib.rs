//! LLVM IR as plain data, and what it means.
//!
//! [`execute`] runs a function symbolically for one lane. The result is one behaviour that the
//! LangRef allows: where it allows several, [`Choices`] picks.

mod access;
mod aggregate;
mod alias;
mod atomic;
mod choice;
mod execute;
mod floating;
mod graphics;
mod integer;
mod intrinsic;
pub mod layout;
pub mod model;
mod pointer;
pub mod r600;
pub mod record;
mod transfer;
mod value;

pub use access::{Access, AccessKind, Byte};
pub use alias::{Object, Separation};
pub use choice::{Choices, Site};
pub use execute::{Behaviour, Inputs, LANE, Readable, execute};
pub use graphics::Export;
pub use value::{Scalar, constant_bytes};

/// Names what is not modelled.
#[derive(Clone, Debug, PartialEq)]
pub struct Unsupported(pub String);

pub(crate) type Result<T> = std::result::Result<T, Unsupported>;

pub(crate) fn unsupported<T>(what: impl Into<String>) -> Result<T> {
    Err(Unsupported(what.into()))
}
