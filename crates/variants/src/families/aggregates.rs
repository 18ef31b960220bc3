//! Loads and stores of structs, arrays and plain values, also through buffer pointers, which a pass splits up.

use crate::builder::Builder;
use crate::memory::Space;
use crate::types::{FLOAT, HALF, I8, I16, I32, I64, Type, list};

const FIELDS: &[(u32, Type)] = &[
    (4, I32),
    (3, I8),
    (3, I16),
    (2, I64),
    (1, FLOAT),
    (1, HALF),
    (1, I16.times(2)),
    (1, I8.times(3)),
    (1, I32.times(3)),
];

/// A type's text, and each of its plain parts with the indices that lead there.
struct Aggregate {
    text: String,
    leaves: Vec<(String, Type)>,
}

fn aggregate(b: &mut Builder, depth: u32) -> Aggregate {
    if depth == 0 {
        let ty = b.choose.weighted(FIELDS);
        return Aggregate { text: ty.to_string(), leaves: vec![(String::new(), ty)] };
    }
    let (count, is_array) = (b.choose.weighted(&[(8, 2), (6, 3), (1, 1)]), b.choose.one_in(3));
    let members = Vec::from_iter((0..if is_array { 1 } else { count }).map(|_| {
        let depth = if b.choose.one_in(4) { depth - 1 } else { 0 };
        aggregate(b, depth)
    }));
    let placed = (0..count).zip(members.iter().cycle());
    let leaves = placed.flat_map(|(index, it)| {
        it.leaves.iter().map(move |(path, ty)| (format!(", {index}{path}"), *ty))
    });
    let texts = list(members.iter().map(|it| &it.text));
    let text = match is_array {
        true => format!("[{count} x {texts}]"),
        false if b.choose.one_in(4) => format!("<{{ {texts} }}>"),
        false => format!("{{ {texts} }}"),
    };
    Aggregate { text, leaves: leaves.collect() }
}

fn place(b: &mut Builder) -> String {
    let space = b.choose.weighted(&[(3, Space::Buffer), (2, Space::Global), (1, Space::Lds)]);
    let align = b.choose.among(&[16, 4, 4, 1]);
    let array =
        if space == Space::Buffer { b.buffer_pointer(align) } else { b.restricted(space, align) };
    let (index, offset) = (b.any_index(), b.choose.among(&[0, 0, 16, 4080, 4096]));
    let index = b.with_constant("and", &index, 63);
    let own = b.stepped(&array, I8.times(128), &index, true);
    b.place(&own, offset)
}

pub fn fill(b: &mut Builder) {
    let Aggregate { text, leaves } = aggregate(b, 2);
    let [source, target] = b.own_arrays(64);
    let from = place(b);
    let mut whole = b.register("a", format_args!("load {text}, {from}"));
    for slot in 0..b.choose.within(0..=2) {
        let (path, ty) = b.choose.among(&leaves);
        if b.choose.one_in(2) {
            let part = b.compute(ty, format_args!("extractvalue {text} {whole}{path}"));
            b.store_plainly(&part, &target, i64::from(16 * slot));
        } else {
            let part = b.load_plainly(ty, &source, i64::from(16 * slot));
            whole = b.register("a", format_args!("insertvalue {text} {whole}, {part}{path}"));
        }
    }
    let to = place(b);
    b.effect(format_args!("store {text} {whole}, {to}"));
}
