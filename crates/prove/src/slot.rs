//! The parts into which a value is cut when it travels in registers.

use ldsmith_ir::model::{TypeInfo, TypeKind, ValueAttributes};

/// One register's worth of a value: for each piece in it, the scalar and that scalar's bits.
pub struct Slot {
    pub pieces: Vec<Piece>,
    pub is_float: bool,
    /// It holds a `half` as a `float`, for a processor without 16-bit arithmetic.
    pub is_promoted: bool,
}

#[derive(Clone, Copy)]
pub struct Piece {
    pub scalar: usize,
    pub low: u32,
    pub width: u32,
}

/// Whether a lone integer fills its register, and if so whether with its sign.
pub fn extension(ty: &TypeInfo, attributes: &ValueAttributes) -> Option<bool> {
    (matches!(ty.kind, TypeKind::Integer(_)) && (attributes.zero_extend || attributes.sign_extend))
        .then_some(attributes.sign_extend)
}
