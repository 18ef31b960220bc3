//! The instructions that the search tries on a processor, read from the instruction table.

use super::batch::Batch;
use super::encode::{Candidate, Source};
use ldsmith_gcn::Target;
use ldsmith_gcn::alu::{Row, Trait, Type, rows};
use ldsmith_gcn::syntax::File;
use ldsmith_term::{Arena, Terms};

/// A row of the table under its name on one processor.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub row: &'static Row,
    pub mnemonic: &'static str,
    pub clamp: bool,
    /// For a dot product that takes either, which of its two factors are signed, as bits.
    pub signs: u8,
}

/// What SDWA reads of a source, or where it puts the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub start: u32,
    pub width: u32,
    pub signed: bool,
}

impl Field {
    pub const WHOLE: Field = Field { start: 0, width: 32, signed: false };

    /// Bytes before words, unsigned before signed.
    pub fn parts() -> impl Iterator<Item = Field> {
        let places = [(0, 8), (8, 8), (16, 8), (24, 8), (0, 16), (16, 16)];
        [false, true]
            .into_iter()
            .flat_map(move |signed| places.map(|(start, width)| Field { start, width, signed }))
    }

    pub fn name(self) -> String {
        match self.width {
            8 => format!("BYTE_{}", self.start / 8),
            16 => format!("WORD_{}", self.start / 16),
            _ => "DWORD".into(),
        }
    }
}

impl Form {
    pub fn file(&self) -> File {
        if self.row.vector { File::Vector } else { File::Scalar }
    }

    pub fn arity(&self) -> usize {
        self.row.sources.len()
    }

    /// Whether it has a 32-bit encoding.
    pub fn is_short(&self) -> bool {
        !self.row.vector || self.row.is(Trait::Short) && !self.clamp
    }

    pub fn has_sdwa(&self, target: &Target) -> bool {
        self.row.vector && self.is_short() && (8..=10).contains(&target.generation)
    }
}

/// Integer rows from registers to one register. Those that use a lane mask or a carry are left out,
/// because a mask is no value of one lane.
fn is_searched(row: &Row, target: &Target) -> bool {
    use Trait::*;
    let types = || row.sources.iter().chain([&row.result]);
    let is_narrow = |ty: &Type| ty.width() < 32 && !row.is(Packed);
    let widest = if row.is(Packed) { 16 } else { 32 };
    let is_named = |prefix: &&str| row.name().starts_with(prefix);
    let exclusions = [
        types().any(|ty| ty.is_float() || ty.width() > widest),
        [ReadsFlag, Compare, Accumulates, Immediate16].into_iter().any(|each| row.is(each)),
        row.vector && row.is(WritesFlag),
        // These take accumulation registers or a truth table.
        ["v_accvgpr", "v_bitop3"].iter().any(is_named),
        // From gfx11 on, 16-bit operands are halves of registers, and so is `v_align`'s count.
        target.generation >= 11 && (types().any(is_narrow) || is_named(&"v_align")),
    ];
    !exclusions.contains(&true)
}

/// The searched forms, the smallest encodings first.
pub fn forms(target: &Target) -> Vec<Form> {
    let mut forms = Vec::new();
    for row in rows().iter().filter(|row| is_searched(row, target)) {
        let Some(mnemonic) = row.mnemonic(target) else { continue };
        let saturates = row.is(Trait::Saturates) && target.generation >= 9;
        for signs in 0..if mnemonic.contains("_iu") { 4 } else { 1 } {
            let form = Form { row, mnemonic, clamp: false, signs };
            forms.push(form);
            forms.extend(saturates.then_some(Form { clamp: true, ..form }));
        }
    }
    forms.sort_by_key(|form| (!form.is_short(), form.clamp, form.arity()));
    forms
}

/// What the table says a form computes, with `field` read of its first source.
pub fn meaning(form: Form, field: Field, target: &Target) -> Option<Batch> {
    let arena = Arena::new();
    let cx = Terms::new(&arena);
    let inputs: Vec<_> = (0..form.arity()).map(|_| cx.variable("source", 32)).collect();
    let mut candidate = Candidate::plain(form, (0..form.arity()).map(Source::Operand));
    candidate.fields[0] = field;
    // Where part of the destination is kept, this stands for bits that nothing may rely on.
    let junk = cx.constant(0x9e37_79b9, 32);
    Batch::new(&[candidate.evaluate(&inputs, junk, target)?], &inputs)
}
