//! The columns of the table of properties.

use std::ops::RangeInclusive;

/// amdgcn processors that have the same instructions and rules. They are not ordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Architecture {
    Gfx6,
    Gfx7,
    Gfx8,
    Gfx9,
    /// gfx908.
    Cdna1,
    /// gfx90a.
    Cdna2,
    /// gfx942.
    Cdna3,
    /// gfx950.
    Cdna4,
    Gfx10_1,
    Gfx10_3,
    Gfx11,
    Gfx11_5,
    Gfx12,
}

impl Architecture {
    pub const ALL: [Architecture; 13] = {
        use Architecture::*;
        [
            Gfx6, Gfx7, Gfx8, Gfx9, Cdna1, Cdna2, Cdna3, Cdna4, Gfx10_1, Gfx10_3, Gfx11, Gfx11_5,
            Gfx12,
        ]
    };

    /// For the interfaces that name a processor only by its generation. A test holds that all they
    /// ask of it is the same throughout the generation. `None` outside amdgcn.
    pub fn oldest_of(generation: u8) -> Option<Architecture> {
        Architecture::ALL.into_iter().find(|known| known.generation() == generation)
    }

    /// For tables that say which generations have an instruction.
    pub fn is_among(self, generations: &RangeInclusive<u8>) -> bool {
        generations.contains(&self.generation())
    }
}
