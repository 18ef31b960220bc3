//! What is known of a fault in the compiler: an example, the evidence, and what follows from those.
//!
//! Nothing here runs a compiler. Users get [`Example`] and [`Trial`] from `ldsmith-report`, and the
//! rest is for ldsmith's own crates.

#![doc(hidden)]

mod catalog;
mod cause;
mod evidence;
mod example;
mod first_id;
mod impact;
mod ingredients;
pub mod listing;
mod message;
mod opcodes;
mod symptom;
mod title;

pub use catalog::KnownFault;
pub use cause::Cause;
pub use evidence::{Evidence, Finding, NO_COMBINES, NO_TRUE16, Need, OPT_PASS, RightCode, Step};
pub use example::{Example, Trial};
pub use first_id::first_id;
pub use impact::{Facts, Impact};
pub use ingredients::Ingredients;
pub use message::{generalize, signature};
pub use opcodes::{distance, suspects, telltales};
pub use symptom::is_sign_of_zero;
pub use title::title;

fn pattern(text: &str) -> regex::Regex {
    regex::Regex::new(text).expect("the pattern is valid")
}
