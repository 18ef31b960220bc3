//! R600 shaders: inputs in registers, constant buffers and exports.

use crate::builder::Builder;
use crate::operations::float;
use crate::types::{FLOAT, I32, Type, Value};

pub const ROW: Type = FLOAT.times(4);

const FIRST_BANK: u32 = 8;
const BANKS: u32 = 16;
const ROWS: u32 = 4096;
/// The cache locks lines of this many rows, two to a window.
const LINE: u32 = 16;

/// What a shader has read so far.
pub struct Shader {
    inputs: Vec<Value>,
    /// The banks and rows that its constants cluster around.
    homes: Vec<(u32, u32)>,
}

impl Shader {
    /// `spread` weighs having one, two, three and five places that constants come from.
    pub fn new(b: &mut Builder, spread: [u32; 4]) -> Shader {
        b.convention = b.choose.among(&["amdgpu_vs", "amdgpu_ps"]);
        b.attributes.clear();
        let input = |b: &mut Builder| Value {
            ty: ROW,
            text: b.parameter("reg", format_args!("{ROW} inreg")),
        };
        let inputs = (0..b.choose.within(1..=4)).map(|_| input(b)).collect();
        let count = b.choose.weighted(&Vec::from_iter(spread.into_iter().zip([1, 2, 3, 5])));
        let home = |b: &mut Builder| {
            let bank = if b.choose.one_in(2) { b.choose.below(BANKS) } else { 0 };
            let line = b.choose.weighted(&[
                (4, 0),
                (3, 1),
                (4, 2),
                (2, 3),
                (2, 4),
                (1, 8),
                (1, 16),
                (1, 64),
                (1, 128),
                (1, ROWS / LINE),
            ]);
            (bank, line * LINE)
        };
        Shader { inputs, homes: (0..count).map(|_| home(b)).collect() }
    }

    /// The pointer type of a bank, and a row of it near the edge of a line.
    fn place(&self, b: &mut Builder) -> (String, u32) {
        let (bank, edge) = b.choose.among(&self.homes);
        let distance = b.choose.among(&[0, -1, 1, -2, 2, 3, 15, 16]);
        (
            format!("ptr addrspace({})", FIRST_BANK + bank),
            edge.saturating_add_signed(distance).min(ROWS - 1),
        )
    }

    pub fn constant_row(&self, b: &mut Builder) -> Value {
        let (pointer, row) = self.place(b);
        let address =
            if b.r600.is_some_and(|processor| processor.indexed_constants) && b.choose.one_in(24) {
                let input = self.input(b);
                let bits = b.cast("bitcast", &input, I32);
                let index = b.with_constant("and", &bits, 15);
                let index = b.with_constant("add", &index, row.min(ROWS - 16).into());
                b.register("p", format_args!("getelementptr {ROW}, {pointer} null, {index}"))
            } else {
                format!("getelementptr ([{ROWS} x {ROW}], {pointer} null, i64 0, i32 {row})")
            };
        b.compute(ROW, format_args!("load {ROW}, {pointer} {address}, align 16"))
    }

    /// One float of a constant buffer, from its whole row or by itself.
    pub fn constant(&self, b: &mut Builder) -> Value {
        let channel = b.choose.below(4);
        if b.choose.one_in(4) {
            let (pointer, row) = self.place(b);
            let address =
                format!("getelementptr (float, {pointer} null, i32 {})", 4 * row + channel);
            return b.compute(FLOAT, format_args!("load float, {pointer} {address}, align 4"));
        }
        let row = self.constant_row(b);
        b.extract(&row, &Value::int(I32, channel.into()))
    }

    pub fn input_row(&self, b: &mut Builder) -> Value {
        b.choose.among(&self.inputs)
    }

    pub fn input(&self, b: &mut Builder) -> Value {
        let (row, channel) = (self.input_row(b), b.choose.below(4));
        b.extract(&row, &Value::int(I32, channel.into()))
    }

    /// A float for an operation. `weights` are for a constant buffer, an input, an earlier result
    /// and a literal.
    pub fn operand(&self, b: &mut Builder, weights: [u32; 4]) -> Value {
        let earlier = b.reusable.clone();
        let value = match b.choose.weighted(&Vec::from_iter(weights.into_iter().zip(0..))) {
            0 => self.constant(b),
            // The latest results are the ones that can come through PV and PS.
            2 if !earlier.is_empty() => b.choose.among(&earlier[earlier.len().saturating_sub(3)..]),
            3 => literal(b),
            _ => self.input(b),
        };
        if value.text.starts_with('%') && b.choose.one_in(8) {
            float::change_sign(b, &value)
        } else {
            value
        }
    }

    /// Exports every result, four to a row, with repeats and constants in the spare channels.
    pub fn export(&self, b: &mut Builder, results: &[Value]) {
        for (number, results) in (0..).zip(results.chunks(4)) {
            let mut channels = results.to_vec();
            while channels.len() < 4 {
                channels.push(match b.choose.below(4) {
                    0 => b.choose.among(results),
                    1 => Value::float(FLOAT, b.choose.among(&[0.0, 1.0])),
                    _ => self.operand(b, [2, 2, 1, 1]),
                });
            }
            b.choose.shuffle(&mut channels);
            let (base, kind) = match (b.convention, number) {
                ("amdgpu_ps", _) => (number, 0),
                (_, 0) => (60, 1),
                _ => (number - 1, 2),
            };
            let row = gather(b, &channels);
            b.call_for_effect(
                "r600.store.swizzle",
                &[&row, &Value::int(I32, base), &Value::int(I32, kind)],
            );
        }
    }
}

/// LLVM turns -0.0 into +0.0 here, which would hide whatever else is wrong, so it is rare.
pub fn literal(b: &mut Builder) -> Value {
    let usual = [1.0, 0.0, 0.5, 2.0, 4.0, -1.0, -0.5, 0.25, 3.0, 255.0];
    Value::float(FLOAT, if b.choose.one_in(128) { -0.0 } else { b.choose.among(&usual) })
}

/// A row of these four floats.
pub fn gather(b: &mut Builder, channels: &[Value]) -> Value {
    (0..).zip(channels).fold(Value::float(ROW, 0.0), |row, (index, channel)| {
        b.compute(ROW, format_args!("insertelement {row}, {channel}, i32 {index}"))
    })
}
