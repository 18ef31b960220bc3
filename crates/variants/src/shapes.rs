//! The types that a load or a store may have.

use crate::builder::Builder;
use crate::types::{DOUBLE, FLOAT, HALF, I8, I16, I32, I64, Type};

const ELEMENTS: &[(u32, Type)] =
    &[(6, I32), (5, I16), (5, I8), (2, I64), (2, FLOAT), (1, HALF), (1, DOUBLE)];
const LENGTHS: &[(u32, u32)] =
    &[(16, 0), (8, 2), (5, 3), (6, 4), (1, 1), (1, 5), (1, 6), (1, 7), (2, 8), (1, 12), (1, 16)];

impl Builder<'_> {
    /// The width of an integer: that of a register or of part of one, or any other.
    pub fn any_width(&mut self) -> u32 {
        match self.choose.weighted(&[(8, 32), (4, 16), (4, 8), (3, 64), (2, 0), (1, 1)]) {
            0 => self.choose.within(2..=33),
            1 => self.choose.among(&[24, 48, 40, 56, 96, 128, 4, 65]),
            width => width,
        }
    }

    /// A scalar or a short vector whose elements are whole bytes.
    pub fn plain_type(&mut self) -> Type {
        let element = self.choose.weighted(ELEMENTS);
        match self.choose.weighted(&LENGTHS[..4]) {
            0 => element,
            length => element.times(length),
        }
    }

    pub fn any_type(&mut self) -> Type {
        let element = match self.choose.weighted(&[(2, false), (1, true)]) {
            true => Type::int(self.any_width()),
            false => self.choose.weighted(ELEMENTS),
        };
        match self.choose.weighted(LENGTHS).min(512 / element.bits()) {
            0 => element,
            length => element.times(length),
        }
    }
}
