//! The instructions that the search tries on a processor, read from the instruction table.

use super::batch::Batch;
use super::encode::{Candidate, Source};
use ldsmith_gcn::Target;
use ldsmith_gcn::alu::{Row, Trait, Type, rows};
use ldsmith_gcn::syntax::File;
use ldsmith_term::{Arena, Op, Tape, Term, Terms, mask};
use serde::{Deserialize, Serialize};

/// A row of the table under its name on one processor.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub row: &'static Row,
    pub mnemonic: &'static str,
    pub clamp: bool,
    /// For a dot product that takes either, which of its two factors are signed, as bits.
    pub signs: u8,
}

/// What SDWA or `op_sel` reads of a source, or where SDWA puts the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Field {
    pub start: u8,
    pub width: u8,
    pub signed: bool,
    /// It is read for both halves of a packed operand.
    pub twice: bool,
}

/// A form with what the table says of it.
pub struct Meaning {
    pub form: Form,
    pub batch: Batch,
    /// For each source that is only a count, its greatest value.
    pub counts: [Option<u32>; 3],
    /// The pairs of sources that may change places.
    pub commuting: Vec<[usize; 2]>,
}

impl Field {
    pub const WHOLE: Field = Field { start: 0, width: 32, signed: false, twice: false };
    /// The low half twice, the high half twice, and the halves swapped.
    pub const HALVES: [Field; 3] = [
        Field { width: 16, twice: true, ..Field::WHOLE },
        Field { start: 16, width: 16, twice: true, ..Field::WHOLE },
        Field { start: 16, ..Field::WHOLE },
    ];

    /// What the instruction sees of a source.
    #[inline(always)]
    pub fn read(self, word: u32) -> u32 {
        let spare = (32 - u32::from(self.width)) % 32;
        let top = word.rotate_right(self.start.into()) << spare;
        let part = if self.signed { (top as i32 >> spare) as u32 } else { top >> spare };
        if self.twice { part | top } else { part }
    }

    /// What the register gets of a result.
    #[inline(always)]
    pub fn place(self, result: u32) -> u32 {
        Field { start: 0, ..self }.read(result) << (self.start % 32)
    }

    /// Bytes before words, unsigned before signed.
    pub fn parts() -> impl Iterator<Item = Field> + Clone {
        let places = [(0, 8), (8, 8), (16, 8), (24, 8), (0, 16), (16, 16)];
        [false, true].into_iter().flat_map(move |signed| {
            places.map(|(start, width)| Field { start, width, signed, twice: false })
        })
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

    pub fn is_packed(&self) -> bool {
        self.row.is(Trait::Packed)
    }

    pub fn has_sdwa(&self, target: &Target) -> bool {
        self.row.vector && self.is_short() && target.has_sdwa()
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
        // From gfx11 on, 16-bit operands are halves of registers.
        target.has_true16() && types().any(is_narrow),
    ];
    !exclusions.contains(&true)
}

/// The searched forms, the smallest encodings first.
pub fn forms(target: &Target) -> Vec<Form> {
    let mut forms = Vec::new();
    for row in rows().iter().filter(|row| is_searched(row, target)) {
        let Some(mnemonic) = row.mnemonic(target) else { continue };
        let saturates = row.is(Trait::Saturates) && target.has_integer_clamp();
        for signs in 0..if mnemonic.contains("_iu") { 4 } else { 1 } {
            let form = Form { row, mnemonic, clamp: false, signs };
            forms.push(form);
            forms.extend(saturates.then_some(Form { clamp: true, ..form }));
        }
    }
    forms.sort_by_key(|form| (!form.is_short(), form.clamp, form.arity()));
    forms
}

/// The bits of a variable on which the results can depend.
pub fn demanded_bits<'t>(variable: Term<'t>, results: &[Term<'t>]) -> u32 {
    let tape = Tape::new(results.iter().copied());
    let users = tape.nodes().iter().filter(|node| node.args().contains(&variable));
    let bits = users.fold(0, |bits, user| match user.op() {
        Op::Extract(low) => bits | mask(user.width()) << low,
        _ => u64::MAX,
    });
    if results.contains(&variable) || variable.width() > 32 { u32::MAX } else { bits as u32 }
}

impl Meaning {
    /// Whether it is `v_perm_b32`, whose selectors are solved for or listed, but never guessed.
    pub fn is_permutation(&self) -> bool {
        self.form.row.name() == "v_perm_b32"
    }

    pub fn of(form: Form, target: &Target) -> Option<Meaning> {
        let arena = Arena::new();
        let cx = Terms::new(&arena);
        let inputs: Vec<_> = (0..form.arity()).map(|_| cx.variable("source", 32)).collect();
        let candidate = Candidate::plain(form, (0..form.arity()).map(Source::Operand));
        // Where part of the destination is kept, this stands for bits that nothing may rely on.
        let junk = cx.constant(0x9e37_79b9, 32);
        let term = candidate.evaluate(&inputs, junk, target)?;
        let commutes = |&[one, other]: &[usize; 2]| {
            let mut swapped = inputs.clone();
            other < inputs.len() && {
                swapped.swap(one, other);
                candidate.evaluate(&swapped, junk, target) == Some(term)
            }
        };
        let counts = [0, 1, 2].map(|index| {
            let bits = demanded_bits(*inputs.get(index)?, &[term]);
            (bits & !0x001f_001f == 0).then_some(bits & 31)
        });
        let commuting = [[0, 1], [1, 2]].into_iter().filter(commutes).collect();
        Some(Meaning { form, batch: Batch::new(&[term], &inputs)?, counts, commuting })
    }
}
