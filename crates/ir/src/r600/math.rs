//! R600 operations that are both an intrinsic and an instruction.

use ldsmith_term::{Function, Term};

/// An operation whose exact result no source gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Loose {
    InverseRoot,
    ClampedInverseRoot,
    Exponential,
    Logarithm,
    /// One of the four results.
    Cube(u8),
    /// One channel of a texture sample. Its first operands are the instruction's fields.
    Sample(u8),
    /// Only the order and the rounding of its sum are open.
    Dot,
}

/// One use of a [`Loose`] operation.
#[derive(Clone, Debug)]
pub struct Use<'t> {
    pub operation: Loose,
    /// For [`Loose::Dot`], the products.
    pub operands: Vec<Term<'t>>,
    pub result: Term<'t>,
}

/// A product in which zero times anything is +0.
pub fn legacy_product<'t>(a: Term<'t>, b: Term<'t>) -> Term<'t> {
    (a.is_float_zero() | b.is_float_zero()).ite(a.like(0), a.fmul(b))
}

/// Denormal operands and results are flushed if `flush` is set.
pub fn dot4<'t>(pairs: [[Term<'t>; 2]; 4], flush: bool) -> Use<'t> {
    let flushed = |float: Term<'t>| if flush { float.flush() } else { float };
    let [x, y, z, w] = pairs.map(|[a, b]| legacy_product(flushed(a), flushed(b)));
    Use {
        operation: Loose::Dot,
        operands: vec![x, y, z, w],
        result: flushed(x.fadd(y).fadd(z.fadd(w))),
    }
}

/// Some function of the operands, the same at every use.
pub fn uninterpreted<'t>(operation: Loose, operands: &[Term<'t>]) -> Use<'t> {
    let (name, number) = match operation {
        Loose::InverseRoot => ("RECIPSQRT_IEEE", 0),
        Loose::ClampedInverseRoot => ("RECIPSQRT_CLAMPED", 0),
        Loose::Exponential => ("EXP_IEEE", 0),
        Loose::Logarithm => ("LOG_IEEE", 0),
        Loose::Dot => ("DOT4", 0),
        Loose::Cube(channel) => ("CUBE", channel),
        Loose::Sample(channel) => ("a texture sample", channel),
    };
    // The prover has its own rule for when a difference between two results refutes.
    let function = Function { name, number, is_particular: false };
    Use {
        operation,
        operands: operands.into(),
        result: operands[0].cx().apply(function, operands, 32),
    }
}

/// What selects a texture and how it is sampled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sampler {
    /// The last coordinate is a reference to compare with.
    pub compares: bool,
    pub resource: u8,
    pub sampler: u8,
    /// A bit for each coordinate.
    pub normalized: u8,
    /// Five bits for each of three axes.
    pub offsets: u16,
}

impl Sampler {
    pub fn sample<'t>(self, coordinates: [Term<'t>; 4]) -> [Use<'t>; 4] {
        let fields = [
            u32::from_le_bytes([
                self.compares.into(),
                self.resource,
                self.sampler,
                self.normalized,
            ]),
            self.offsets.into(),
        ];
        let fields = fields.map(|field| coordinates[0].like(field.into()));
        let operands = [&fields[..], &coordinates].concat();
        [0, 1, 2, 3].map(|channel| uninterpreted(Loose::Sample(channel), &operands))
    }
}

/// The number that stands for an export's type and base.
pub fn export_target(kind: u32, base: u32) -> u64 {
    1 << 48 | u64::from(kind & 0xffff) << 32 | u64::from(base)
}

/// The same for a write of the channels in `mask` to a stream buffer.
pub fn stream_target(buffer: u32, base: u32, mask: u32) -> u64 {
    export_target(0x100 | (buffer & 0xf) << 4 | mask & 0xf, base)
}

/// The same for the texel that is written to an image, and for its coordinates.
pub fn image_targets(image: u32) -> [u64; 2] {
    [0x200, 0x201].map(|kind| export_target(kind, image))
}

/// The name of such a number; `None` for GCN's.
pub fn target_name(target: u64) -> Option<String> {
    let (kind, base) = ((target >> 32) as u16, target as u32);
    (target >> 48 == 1).then(|| match kind {
        0..3 => format!("{} {base}", ["pixel", "position", "parameter"][usize::from(kind)]),
        0x100..0x200 => format!("stream {} at {base}, mask {:#x}", kind >> 4 & 0xf, kind & 0xf),
        0x200 => format!("texel of image {base}"),
        0x201 => format!("coordinates in image {base}"),
        _ => format!("type {kind} at {base}"),
    })
}
