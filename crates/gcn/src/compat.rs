//! Released items that have been replaced.

use crate::run::{Program, Whereabouts};
use crate::{Listing, Result, Target};

impl Program {
    /// Reads a function and those that it calls, as they assemble. If the listing does not
    /// assemble, its text is read for this function alone.
    #[deprecated(note = "the prover reads a program from the entries that its descriptor gives")]
    pub fn load(
        listing: &Listing,
        symbol: &str,
        target: &Target,
        _is_defined: impl Fn(&str) -> bool,
    ) -> Result<Program> {
        let assembled = listing.binary(target).and_then(|binary| {
            let entry = binary.code_start(binary.function(symbol)?);
            let at = Whereabouts { listing, binary, target, guess: &|_| None };
            Program::read(at, symbol, &[entry], true)
        });
        assembled.or_else(|_| Ok(Program::of_code(symbol, listing.code(symbol, target)?)))
    }
}
