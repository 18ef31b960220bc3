//! Bit-vector terms and byte memory: normalize, evaluate, solve.
//!
//! Terms are hash-consed and normalized as they are built, so two ways of computing one value
//! usually end in the same node and compare equal as pointers. Every rewrite is an identity that
//! holds for all inputs; none depends on an assumption. A term is at most 64 bits wide, and
//! [`Wide`] strings several together.

pub mod approximate;
mod arithmetic;
mod bitwise;
pub mod buffer;
mod circuit;
mod compare;
mod compat;
mod congruence;
mod distribute;
mod division;
#[doc(hidden)]
pub mod division_steps;
mod evaluate;
#[doc(hidden)]
pub mod expansion;
pub mod float;
mod float_evaluate;
mod float_parts;
pub mod flow;
mod linear;
mod logic;
pub mod memory;
mod node;
mod sharing;
mod slices;
mod smt;
mod solve;
pub mod space;
mod substitute;
mod wide;

#[doc(hidden)]
pub use distribute::Distributor;
pub use evaluate::{Leaf, Model, Tape, Values, apply};
pub use node::{Arena, BitOp, Cx, Function, Op, Role, Term, Terms, mask, sign_extend};
pub use solve::{Answer, Effort, Solver};
pub use substitute::Substitution;
pub use wide::Wide;
