//! Byte shuffles, sign fills, packs and bit fields: what becomes SDWA, `v_perm` and `v_bfe`.

use crate::builder::Builder;
use crate::operations::integer::{self, SHUFFLING};
use crate::operations::{Operation, any, bits, movement, row};
use crate::types::{I8, I16, I32, I64, Type};

const TYPES: &[(u32, Type)] = &[
    (12, I32),
    (4, I16),
    (2, I8),
    (3, I64),
    (3, I8.times(4)),
    (3, I16.times(2)),
    (1, I8.times(2)),
    (1, I8.times(8)),
    (1, I16.times(4)),
];

pub const OPERATIONS: &[Operation] = &[
    row(30, any, |b, value| b.transform(SHUFFLING, value.clone(), 1)),
    row(8, bits::is_scalar_word, bits::gather),
    row(5, bits::can_narrow, bits::in_narrower_type),
    row(3, integer::is_wide, bits::extend_in_place),
    row(3, integer::is_wide, bits::field),
    row(2, integer::is_wide, bits::insert_field),
    row(2, integer::is_wide, bits::compare_and_select),
    row(2, integer::is_word, bits::variable_shift),
    row(2, integer::is_word, bits::saturate),
    row(1, bits::is_scalar_word, bits::count),
    row(1, bits::can_narrow, bits::narrow_product),
    row(2, |ty| ty == I32, bits::machine_intrinsic),
    row(1, any, movement::also_store),
];

pub fn fill(b: &mut Builder) {
    b.memory.spaces = [14, 1, 2, 1, 0];
    b.memory.per_lane = !b.choose.one_in(6);
    let ty = b.choose.weighted(TYPES);
    let loaded = b.input(ty);
    let steps = b.choose.weighted(&[(2, 1), (4, 2), (4, 3), (3, 4), (1, 6)]);
    let result = b.transform(OPERATIONS, loaded, steps);
    let result = if b.choose.one_in(12) { bits::to_float(b, &result) } else { result };
    b.store_fresh(&result);
}
