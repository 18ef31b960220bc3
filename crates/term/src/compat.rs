//! Released items that have been replaced.

/// No memory from this number on is used.
#[deprecated(note = "approximate operations are `Op::Apply` nodes")]
pub const FIRST_TABLE: u32 = 1 << 31;
