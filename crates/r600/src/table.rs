//! The ALU instructions: one row for each, with its opcodes on every generation and its meaning.

use crate::{Generation, Target};
use ldsmith_ir::r600::{Loose, legacy_product};
use ldsmith_term::Term;
use ldsmith_term::float::{Rounding, power_of_two};

pub type Function = for<'t> fn(&[Term<'t>]) -> Term<'t>;

#[derive(Clone, Copy, Debug)]
pub enum Meaning {
    /// On integers.
    Integer(Function),
    /// On floats, whose denormals may be flushed, to a float.
    Float(Function),
    /// Moves bits, or looks at so many leading sources as floats and gives no float of its own.
    Choice(usize, Function),
    /// The first source if it compares so with the second, else the second.
    Extreme(u8),
    /// A product that is rounded, plus the third source.
    MultiplyAdd(Function),
    /// Gives a single bit for the predicate or the mask of active lanes, from so many floats.
    Predicate(usize, Function),
    ToInteger {
        signed: bool,
    },
    /// Some function of the source.
    Loose(Loose),
    Dot,
    Cube,
    SetAddress,
    Barrier,
    Local(Local),
    /// No source gives its exact result.
    Approximate,
}

/// An access to LDS, at the address in the first source.
#[derive(Clone, Copy, Debug)]
pub struct Local {
    pub size: u32,
    pub signed: bool,
    /// It puts what it reads on the queue.
    pub returns: bool,
    /// What it stores, from the old value and the further sources.
    pub stores: Option<Function>,
    pub atomic: bool,
}

/// The slots that can take an instruction where there is a T slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slots {
    Any,
    Vector,
    /// T. On Cayman it is repeated in so many slots from X on.
    Scalar(usize),
    /// All of X to W.
    Four,
}

#[derive(Debug)]
pub struct Row {
    /// As LLVM prints it.
    pub name: &'static str,
    pub sources: usize,
    /// Before Evergreen, and from it on.
    opcodes: [Option<u32>; 2],
    first: Generation,
    slots: Slots,
    pub meaning: Meaning,
}

impl PartialEq for Row {
    fn eq(&self, other: &Row) -> bool {
        std::ptr::eq(self, other)
    }
}

const fn row(name: &'static str, sources: usize, opcodes: [u32; 2], meaning: Meaning) -> Row {
    let opcodes = [Some(opcodes[0]), Some(opcodes[1])];
    Row { name, sources, opcodes, first: Generation::R600, slots: Slots::Any, meaning }
}

/// One that came with Evergreen.
const fn later(name: &'static str, sources: usize, opcode: u32, meaning: Meaning) -> Row {
    let opcodes = [None, Some(opcode)];
    Row { name, sources, opcodes, first: Generation::Evergreen, slots: Slots::Vector, meaning }
}

const fn read(name: &'static str, opcode: u32, size: u32, signed: bool) -> Row {
    later(
        name,
        1,
        opcode,
        Meaning::Local(Local { size, signed, returns: true, stores: None, atomic: false }),
    )
}

const fn write(name: &'static str, opcode: u32, size: u32) -> Row {
    let local =
        Local { size, signed: false, returns: false, stores: Some(|s| s[1]), atomic: false };
    later(name, 2, opcode, Meaning::Local(local))
}

/// Those from opcode 0x20 on return the old value.
const fn update(name: &'static str, sources: usize, opcode: u32, new: Function) -> Row {
    let local =
        Local { size: 4, signed: false, returns: opcode >= 0x20, stores: Some(new), atomic: true };
    later(name, sources, opcode, Meaning::Local(local))
}

impl Row {
    const fn on(self, slots: Slots) -> Row {
        Row { slots, ..self }
    }

    const fn on_cayman(self) -> Row {
        Row { first: Generation::Cayman, ..self }
    }

    pub fn named(name: &str) -> Option<&'static Row> {
        ROWS.iter().find(|row| row.name == name)
    }

    /// Each of the three encodings numbers its opcodes by itself.
    pub(crate) fn decode(
        target: Target,
        opcode: u32,
        three: bool,
        local: bool,
    ) -> Option<&'static Row> {
        ROWS.iter().find(|row| {
            row.opcodes[usize::from(target.has_compute())] == Some(opcode)
                && row.local().is_some() == local
                && (local || (row.sources == 3) == three)
        })
    }

    pub fn exists_on(&self, target: Target) -> bool {
        target.has_instructions_of(self.first) && (target.has_t_slot() || self.name != "RECIP_UINT")
    }

    pub fn slots(&self, target: Target) -> Slots {
        match (self.slots, self.meaning) {
            (_, Meaning::ToInteger { signed: true }) if target.has_compute() => Slots::Any,
            (Slots::Scalar(1), _) if !target.has_t_slot() => Slots::Vector,
            (slots, _) => slots,
        }
    }

    pub fn local(&self) -> Option<Local> {
        if let Meaning::Local(local) = self.meaning { Some(local) } else { None }
    }
}

const EQUAL: u8 = 1;
const GREATER: u8 = 2;
const AT_LEAST: u8 = 3;
const LESS: u8 = 4;
/// Or unordered.
const UNEQUAL: u8 = 14;

fn compare<'t>(s: &[Term<'t>], predicate: u8) -> Term<'t> {
    s[0].float_compare(predicate, s[1])
}

fn one_if(holds: Term<'_>) -> Term<'_> {
    holds.ite(holds.cx().constant(power_of_two(0, 32), 32), holds.cx().zero(32))
}

fn against_zero<'t>(s: &[Term<'t>], predicate: u8) -> Term<'t> {
    s[0].float_compare(predicate, s[0].like(0)).ite(s[1], s[2])
}

fn count(source: Term<'_>) -> Term<'_> {
    source.trunc(5).zext(32)
}

/// The product of the low `bits` of two sources.
fn product<'t>(s: &[Term<'t>], signed: bool, bits: u32, width: u32) -> Term<'t> {
    s[0].trunc(bits).extend(signed, width) * s[1].trunc(bits).extend(signed, width)
}

fn extreme<'t>(s: &[Term<'t>], greatest: bool) -> Term<'t> {
    s[0].quiet().float_extreme(greatest, s[1].quiet())
}

pub static ROWS: &[Row] = {
    use Meaning::{Approximate, Choice, Float, Integer, MultiplyAdd, Predicate, ToInteger};
    use Slots::{Any, Four, Scalar, Vector};
    &[
        row("ADD", 2, [0x00; 2], Float(|s| s[0].fadd(s[1]))),
        row("MUL NON-IEEE", 2, [0x01; 2], Float(|s| legacy_product(s[0], s[1]))),
        row("MUL_IEEE", 2, [0x02; 2], Float(|s| s[0].fmul(s[1]))),
        row("MAX", 2, [0x03; 2], Meaning::Extreme(GREATER)),
        row("MIN", 2, [0x04; 2], Meaning::Extreme(LESS)),
        row("MAX_DX10", 2, [0x05; 2], Float(|s| extreme(s, true))),
        row("MIN_DX10", 2, [0x06; 2], Float(|s| extreme(s, false))),
        row("SETE", 2, [0x08; 2], Choice(2, |s| one_if(compare(s, EQUAL)))),
        row("SETGT", 2, [0x09; 2], Choice(2, |s| one_if(compare(s, GREATER)))),
        row("SETGE", 2, [0x0a; 2], Choice(2, |s| one_if(compare(s, AT_LEAST)))),
        row("SETNE", 2, [0x0b; 2], Choice(2, |s| one_if(compare(s, UNEQUAL)))),
        row("SETE_DX10", 2, [0x0c; 2], Choice(2, |s| compare(s, EQUAL).repeat(32))),
        row("SETGT_DX10", 2, [0x0d; 2], Choice(2, |s| compare(s, GREATER).repeat(32))),
        row("SETGE_DX10", 2, [0x0e; 2], Choice(2, |s| compare(s, AT_LEAST).repeat(32))),
        row("SETNE_DX10", 2, [0x0f; 2], Choice(2, |s| compare(s, UNEQUAL).repeat(32))),
        row("FRACT", 1, [0x10; 2], Approximate),
        row("TRUNC", 1, [0x11; 2], Float(|s| s[0].round(Rounding::TowardZero))),
        row("CEIL", 1, [0x12; 2], Float(|s| s[0].round(Rounding::Up))),
        row("RNDNE", 1, [0x13; 2], Float(|s| s[0].round(Rounding::NearestEven))),
        row("FLOOR", 1, [0x14; 2], Float(|s| s[0].round(Rounding::Down))),
        row("ASHR", 2, [0x70, 0x15], Integer(|s| s[0].shr_by(true, count(s[1])))),
        row("LSHR", 2, [0x71, 0x16], Integer(|s| s[0].shr_by(false, count(s[1])))),
        row("LSHL", 2, [0x72, 0x17], Integer(|s| s[0].shl_by(count(s[1])))),
        row("MOV", 1, [0x19; 2], Choice(0, |s| s[0])),
        row("PRED_SETE", 2, [0x20; 2], Predicate(2, |s| compare(s, EQUAL))),
        row("PRED_SETGT", 2, [0x21; 2], Predicate(2, |s| compare(s, GREATER))),
        row("PRED_SETGE", 2, [0x22; 2], Predicate(2, |s| compare(s, AT_LEAST))),
        row("PRED_SETNE", 2, [0x23; 2], Predicate(2, |s| compare(s, UNEQUAL))),
        row("AND_INT", 2, [0x30; 2], Integer(|s| s[0] & s[1])),
        row("OR_INT", 2, [0x31; 2], Integer(|s| s[0] | s[1])),
        row("XOR_INT", 2, [0x32; 2], Integer(|s| s[0] ^ s[1])),
        row("NOT_INT", 1, [0x33; 2], Integer(|s| !s[0])),
        row("ADD_INT", 2, [0x34; 2], Integer(|s| s[0] + s[1])),
        row("SUB_INT", 2, [0x35; 2], Integer(|s| s[0] - s[1])),
        row("MAX_INT", 2, [0x36; 2], Integer(|s| s[0].max(true, s[1]))),
        row("MIN_INT", 2, [0x37; 2], Integer(|s| s[0].min(true, s[1]))),
        row("MAX_UINT", 2, [0x38; 2], Integer(|s| s[0].max(false, s[1]))),
        row("MIN_UINT", 2, [0x39; 2], Integer(|s| s[0].min(false, s[1]))),
        row("SETE_INT", 2, [0x3a; 2], Integer(|s| s[0].equals(s[1]).repeat(32))),
        row("SETGT_INT", 2, [0x3b; 2], Integer(|s| s[1].slt(s[0]).repeat(32))),
        row("SETGE_INT", 2, [0x3c; 2], Integer(|s| (!s[0].slt(s[1])).repeat(32))),
        row("SETNE_INT", 2, [0x3d; 2], Integer(|s| s[0].differs(s[1]).repeat(32))),
        row("SETGT_UINT", 2, [0x3e; 2], Integer(|s| s[1].ult(s[0]).repeat(32))),
        row("SETGE_UINT", 2, [0x3f; 2], Integer(|s| s[1].ule(s[0]).repeat(32))),
        row("PRED_SETE_INT", 2, [0x42; 2], Predicate(0, |s| s[0].equals(s[1]))),
        row("PRED_SETGE_INT", 2, [0x44; 2], Predicate(0, |s| !s[0].slt(s[1]))),
        row("PRED_SETNE_INT", 2, [0x45; 2], Predicate(0, |s| s[0].differs(s[1]))),
        row("FLT_TO_INT", 1, [0x6b, 0x50], ToInteger { signed: true }).on(Scalar(1)),
        row("FLT_TO_UINT", 1, [0x79, 0x9a], ToInteger { signed: false }).on(Scalar(1)),
        row("INT_TO_FLT", 1, [0x6c, 0x9b], Choice(0, |s| s[0].integer_to_float(true, 32)))
            .on(Scalar(1)),
        row("UINT_TO_FLT", 1, [0x6d, 0x9c], Choice(0, |s| s[0].integer_to_float(false, 32)))
            .on(Scalar(1)),
        row("EXP_IEEE", 1, [0x61, 0x81], Meaning::Loose(Loose::Exponential)).on(Scalar(3)),
        row("LOG_CLAMPED", 1, [0x62, 0x82], Approximate).on(Scalar(3)),
        row("LOG_IEEE", 1, [0x63, 0x83], Meaning::Loose(Loose::Logarithm)).on(Scalar(3)),
        row("RECIP_CLAMPED", 1, [0x64, 0x84], Approximate).on(Scalar(3)),
        row("RECIP_IEEE", 1, [0x66, 0x86], Approximate).on(Scalar(3)),
        row("RECIPSQRT_CLAMPED", 1, [0x67, 0x87], Meaning::Loose(Loose::ClampedInverseRoot))
            .on(Scalar(3)),
        row("RECIPSQRT_IEEE", 1, [0x69, 0x89], Meaning::Loose(Loose::InverseRoot)).on(Scalar(3)),
        row("SIN", 1, [0x6e, 0x8d], Approximate).on(Scalar(3)),
        row("COS", 1, [0x6f, 0x8e], Approximate).on(Scalar(3)),
        row("RECIP_UINT", 1, [0x78, 0x94], Approximate).on(Scalar(3)),
        row("MULLO_INT", 2, [0x73, 0x8f], Integer(|s| s[0] * s[1])).on(Scalar(4)),
        row("MULHI_INT", 2, [0x74, 0x90], Integer(|s| product(s, true, 32, 64).extract(32, 32)))
            .on(Scalar(4)),
        row("MULLO_UINT", 2, [0x75, 0x91], Integer(|s| s[0] * s[1])).on(Scalar(4)),
        row("MULHI", 2, [0x76, 0x92], Integer(|s| product(s, false, 32, 64).extract(32, 32)))
            .on(Scalar(4)),
        row("DOT4", 2, [0x50, 0xbe], Meaning::Dot).on(Four),
        row("CUBE", 2, [0x52, 0xc0], Meaning::Cube).on(Four),
        row("MOVA_INT", 1, [0x18, 0xcc], Meaning::SetAddress).on(Vector),
        row("MULADD", 3, [0x10, 0x14], MultiplyAdd(|s| legacy_product(s[0], s[1]))),
        row("MULADD_IEEE", 3, [0x14, 0x18], MultiplyAdd(|s| s[0].fmul(s[1]))),
        row("CNDE", 3, [0x18, 0x19], Choice(1, |s| against_zero(s, EQUAL))),
        row("CNDGT", 3, [0x19, 0x1a], Choice(1, |s| against_zero(s, GREATER))),
        row("CNDGE", 3, [0x1a, 0x1b], Choice(1, |s| against_zero(s, AT_LEAST))),
        row("CNDE_INT", 3, [0x1c; 2], Integer(|s| s[0].is(0).ite(s[1], s[2]))),
        row("CNDGT_INT", 3, [0x1d; 2], Integer(|s| s[0].like(0).slt(s[0]).ite(s[1], s[2]))),
        row("CNDGE_INT", 3, [0x1e; 2], Integer(|s| s[0].sign().ite(s[2], s[1]))),
        later("ADDC_UINT", 2, 0x52, Integer(|s| s[0].overflows(false, false, s[1]).zext(32)))
            .on(Any),
        later("SUBB_UINT", 2, 0x53, Integer(|s| s[0].overflows(false, true, s[1]).zext(32)))
            .on(Any),
        later("GROUP_BARRIER", 0, 0x54, Meaning::Barrier).on(Any),
        later("MUL_INT24", 2, 0x5b, Integer(|s| product(s, true, 24, 32))).on_cayman(),
        later("MULHI_INT24", 2, 0x5c, Integer(|s| product(s, true, 24, 64).extract(32, 32)))
            .on_cayman(),
        later(
            "BFM_INT",
            2,
            0xa0,
            Integer(|s| (!s[0].like(u64::MAX).shl_by(count(s[0]))).shl_by(count(s[1]))),
        ),
        later("FLT32_TO_FLT16", 1, 0xa2, Approximate),
        later(
            "FLT16_TO_FLT32",
            1,
            0xa3,
            Choice(0, |s| s[0].trunc(16).convert(32, Rounding::NearestEven)),
        ),
        later("BCNT_INT", 1, 0xaa, Integer(|s| s[0].count_ones())),
        later("FFBH_UINT", 1, 0xab, Integer(|s| s[0].highest_one(s[0].like(u64::MAX)))),
        later("FFBL_INT", 1, 0xac, Integer(|s| s[0].lowest_one(s[0].like(u64::MAX)))),
        later("MULHI_UINT24", 2, 0xb2, Integer(|s| product(s, false, 24, 64).extract(32, 32))),
        later("MUL_UINT24", 2, 0xb5, Integer(|s| product(s, false, 24, 32))),
        later("BFE_UINT", 3, 0x04, Integer(|s| s[0].field(false, count(s[1]), count(s[2])))),
        later("BFE_INT", 3, 0x05, Integer(|s| s[0].field(true, count(s[1]), count(s[2])))),
        later("BFI_INT", 3, 0x06, Integer(|s| s[0] & s[1] | !s[0] & s[2])),
        later("FMA", 3, 0x07, Float(|s| s[0].fma(s[1], s[2]))),
        later("MULADD_INT24", 3, 0x08, Integer(|s| product(s, true, 24, 32) + s[2])).on_cayman(),
        later(
            "BIT_ALIGN_INT",
            3,
            0x0c,
            Integer(|s| s[1].join(s[0]).shr_by(false, count(s[2])).trunc(32)),
        ),
        later("MULADD_UINT24", 3, 0x10, Integer(|s| product(s, false, 24, 32) + s[2])),
        read("LDS_READ_RET", 0x32, 4, false),
        read("LDS_BYTE_READ_RET", 0x36, 1, true),
        read("LDS_UBYTE_READ_RET", 0x37, 1, false),
        read("LDS_SHORT_READ_RET", 0x38, 2, true),
        read("LDS_USHORT_READ_RET", 0x39, 2, false),
        write("LDS_WRITE", 0x0d, 4),
        write("LDS_BYTE_WRITE", 0x12, 1),
        write("LDS_SHORT_WRITE", 0x13, 2),
        update("LDS_ADD", 2, 0x00, |s| s[0] + s[1]),
        update("LDS_ADD_RET", 2, 0x20, |s| s[0] + s[1]),
        update("LDS_SUB", 2, 0x01, |s| s[0] - s[1]),
        update("LDS_SUB_RET", 2, 0x21, |s| s[0] - s[1]),
        update("LDS_MIN_INT", 2, 0x05, |s| s[0].min(true, s[1])),
        update("LDS_MIN_INT_RET", 2, 0x25, |s| s[0].min(true, s[1])),
        update("LDS_MAX_INT", 2, 0x06, |s| s[0].max(true, s[1])),
        update("LDS_MAX_INT_RET", 2, 0x26, |s| s[0].max(true, s[1])),
        update("LDS_MIN_UINT", 2, 0x07, |s| s[0].min(false, s[1])),
        update("LDS_MIN_UINT_RET", 2, 0x27, |s| s[0].min(false, s[1])),
        update("LDS_MAX_UINT", 2, 0x08, |s| s[0].max(false, s[1])),
        update("LDS_MAX_UINT_RET", 2, 0x28, |s| s[0].max(false, s[1])),
        update("LDS_AND", 2, 0x09, |s| s[0] & s[1]),
        update("LDS_AND_RET", 2, 0x29, |s| s[0] & s[1]),
        update("LDS_OR", 2, 0x0a, |s| s[0] | s[1]),
        update("LDS_OR_RET", 2, 0x2a, |s| s[0] | s[1]),
        update("LDS_XOR", 2, 0x0b, |s| s[0] ^ s[1]),
        update("LDS_XOR_RET", 2, 0x2b, |s| s[0] ^ s[1]),
        update("LDS_WRXCHG_RET", 2, 0x2d, |s| s[1]),
        // LLVM prints the form without a result alike, but never selects it.
        update("LDS_CMPST", 3, 0x30, |s| s[0].equals(s[1]).ite(s[2], s[0])),
    ]
};
