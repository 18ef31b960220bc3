//! The table of ALU instructions. A row says once what an operation means, as a term, and lists
//! its spellings; [`AluOp`] adds what an instruction's encoding does to operands and result.

mod approximate;
mod float;
mod integer;
mod operands;
mod scalar;

pub(crate) use float::unfused;
pub(crate) use operands::decode;
pub use operands::{AluOp, Evaluation};

use crate::descriptor::Modes;
use crate::{Feature, Target};
use ldsmith_term::Term;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// The type of an operand, which sets its width, its constants and its modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Bits(u32),
    /// Its 32-bit literals are sign-extended to 64 bits.
    Signed(u32),
    Float(u32),
}

impl Type {
    pub fn width(self) -> u32 {
        let (Type::Bits(width) | Type::Signed(width) | Type::Float(width)) = self;
        width
    }

    pub fn is_float(self) -> bool {
        matches!(self, Type::Float(_))
    }
}

pub(crate) const B16: Type = Type::Bits(16);
pub(crate) const B32: Type = Type::Bits(32);
pub(crate) const B64: Type = Type::Bits(64);

/// What a row's meaning is computed from.
#[derive(Clone, Copy)]
pub struct Sources<'t> {
    pub a: Term<'t>,
    pub b: Term<'t>,
    pub c: Term<'t>,
    /// SCC, or the lane's bit of the mask operand.
    pub flag: Term<'t>,
    pub clamp: bool,
    pub modes: Modes,
    /// The truth table of `v_bitop3`, or the signedness bits of `v_dot4_i32_iu8`.
    pub setting: u8,
}

/// What a row computes.
#[derive(Clone, Copy)]
pub struct Outcome<'t> {
    pub value: Term<'t>,
    /// SCC, or the lane's bit of the mask result.
    pub flag: Option<Term<'t>>,
    /// A condition under which the sources disagree, the bits then in doubt, and the question.
    pub dispute: Option<(Term<'t>, u64, &'static str)>,
}

impl<'t> From<Term<'t>> for Outcome<'t> {
    fn from(value: Term<'t>) -> Self {
        Outcome { value, flag: None, dispute: None }
    }
}

pub(crate) fn flagged<'t>(value: Term<'t>, flag: Term<'t>) -> Outcome<'t> {
    Outcome { flag: Some(flag), ..value.into() }
}

/// How a row's operands and result are arranged, beyond a destination followed by its sources.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    ReadsFlag,
    WritesFlag,
    /// SCC says whether the result is not zero.
    TestsResult,
    /// The result is only the flag.
    Compare,
    /// The flag also becomes EXEC.
    WritesExec,
    /// The destination is also the last source.
    Accumulates,
    /// The last operand is a 16-bit immediate, extended as its type says.
    Immediate16,
    /// The meaning applies to the low and the high halves.
    Packed,
    /// Each source is an f32, or a half that op_sel picks.
    Mixed,
    /// The meaning honours `clamp` on an integer result.
    Saturates,
    /// Bit `i` of the result depends only on bit `i` of the sources, so it works on lane masks.
    Bitwise,
    /// On gfx9 the 16-bit result leaves the other half as it is.
    KeepsHalf,
    /// The result goes to the high half.
    HighHalf,
    /// Denormals pass whatever the mode; or only before gfx9.
    NeverFlushes,
    FlushesFromGfx9,
    /// It has a 32-bit encoding, and so SDWA forms on gfx8 to gfx10.
    Short,
    /// With `KeepsHalf`: LLVM takes the other half as kept, and CDNA's pseudocode clears it.
    MayClearHalf,
}

/// One name of a row, with the processors that have it.
#[derive(Clone, Debug)]
pub struct Spelling {
    pub name: String,
    pub generations: std::ops::RangeInclusive<u8>,
    pub feature: Option<Feature>,
}

impl Spelling {
    /// Reads `name`, `name@9`, `name@6-8` or `name@10-`, perhaps followed by `+dot`.
    fn parse(text: &str) -> Spelling {
        let (text, feature) = text.split_once('+').unwrap_or((text, ""));
        let (name, range) = text.split_once('@').unwrap_or((text, "6-"));
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let feature = match feature {
            "" => None,
            "dot" => Some(Feature::Dot),
            "mix" => Some(Feature::FusedMix),
            "cdna" => Some(Feature::Cdna),
            "cdna2" => Some(Feature::Cdna2),
            "cdna3" => Some(Feature::Cdna3),
            "cdna4" => Some(Feature::Cdna4),
            "float" => Some(Feature::ScalarFloat),
            other => unreachable!("feature {other} in the table"),
        };
        Spelling {
            name: name.into(),
            generations: first.parse().unwrap_or(6)..=last.parse().unwrap_or(u8::MAX),
            feature,
        }
    }

    pub fn exists_on(&self, target: &Target) -> bool {
        target.architecture().is_among(&self.generations)
            && self.feature.is_none_or(|feature| target.has(feature))
    }
}

type Meaning = Box<dyn for<'t> Fn(Sources<'t>) -> Outcome<'t> + Send + Sync>;

pub struct Row {
    pub spellings: Vec<Spelling>,
    pub vector: bool,
    pub result: Type,
    pub sources: Vec<Type>,
    traits: u32,
    meaning: Meaning,
}

impl std::fmt::Debug for Row {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.spellings[0].name)
    }
}

impl Row {
    /// The first of its spellings.
    pub fn name(&self) -> &str {
        &self.spellings[0].name
    }

    /// Its mnemonic on a processor, if it exists there.
    pub fn mnemonic(&self, target: &Target) -> Option<&str> {
        self.spellings
            .iter()
            .find(|spelling| spelling.exists_on(target))
            .map(|spelling| spelling.name.as_str())
    }

    /// Whether the manuals give it only an error bound.
    pub fn is_approximate(&self) -> bool {
        APPROXIMATE_ROWS.as_ptr_range().contains(&std::ptr::from_ref(self))
    }

    pub fn is(&self, quality: Trait) -> bool {
        self.traits >> quality as u32 & 1 == 1
    }

    /// The meaning, on operands that already have their types' widths.
    pub fn compute<'t>(&self, sources: Sources<'t>) -> Outcome<'t> {
        (self.meaning)(sources)
    }

    pub(crate) fn with(&mut self, qualities: &[Trait]) -> &mut Row {
        self.traits =
            qualities.iter().fold(self.traits, |traits, &quality| traits | 1 << quality as u32);
        self
    }
}

#[derive(Default)]
pub(crate) struct Table(Vec<Row>);

impl Table {
    /// Adds a row; `spellings` are separated by spaces.
    pub fn full(
        &mut self,
        spellings: &str,
        result: Type,
        sources: &[Type],
        meaning: impl for<'t> Fn(Sources<'t>) -> Outcome<'t> + Send + Sync + 'static,
    ) -> &mut Row {
        self.0.push_mut(Row {
            spellings: spellings.split_whitespace().map(Spelling::parse).collect(),
            vector: spellings.starts_with('v'),
            result,
            sources: sources.into(),
            traits: 0,
            meaning: Box::new(meaning),
        })
    }

    /// Adds a row that computes only a value.
    pub fn row(
        &mut self,
        spellings: &str,
        result: Type,
        sources: &[Type],
        meaning: impl for<'t> Fn(Sources<'t>) -> Term<'t> + Send + Sync + 'static,
    ) -> &mut Row {
        self.full(spellings, result, sources, move |sources| meaning(sources).into())
    }

    /// Adds a row whose operands and result all have one type.
    pub fn same(
        &mut self,
        spellings: &str,
        ty: Type,
        count: usize,
        meaning: impl for<'t> Fn(Sources<'t>) -> Term<'t> + Send + Sync + 'static,
    ) -> &mut Row {
        self.row(spellings, ty, &[ty; 3][..count], meaning)
    }

    /// Adds a comparison, and for the vector unit its form that writes EXEC.
    pub fn compare(
        &mut self,
        spellings: &str,
        sources: [Type; 2],
        meaning: impl for<'t> Fn(Sources<'t>) -> Term<'t> + Copy + Send + Sync + 'static,
    ) -> &mut Row {
        let traits = [Trait::Compare, Trait::WritesFlag, Trait::Short];
        if spellings.starts_with('v') {
            let masking = spellings.replace("v_cmp_", "v_cmpx_");
            self.full(&masking, Type::Bits(1), &sources, move |s| flagged(meaning(s), meaning(s)))
                .with(&traits)
                .with(&[Trait::WritesExec]);
        }
        self.full(spellings, Type::Bits(1), &sources, move |s| flagged(meaning(s), meaning(s)))
            .with(&traits)
    }
}

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let mut table = Table::default();
    scalar::add_rows(&mut table);
    integer::add_rows(&mut table);
    float::add_rows(&mut table);
    approximate::add_last_step(&mut table);
    table.0
});

static APPROXIMATE_ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let mut table = Table::default();
    approximate::add_rows(&mut table);
    table.0
});

type Index = FxHashMap<&'static str, Vec<(&'static Spelling, &'static Row)>>;

static BY_NAME: LazyLock<Index> = LazyLock::new(|| {
    let mut index = Index::default();
    for row in ROWS.iter().chain(APPROXIMATE_ROWS.iter()) {
        row.spellings
            .iter()
            .for_each(|spelling| index.entry(&spelling.name).or_default().push((spelling, row)));
    }
    index
});

pub fn rows() -> &'static [Row] {
    &ROWS
}

/// The row that a mnemonic without its encoding suffix names on a processor. A name that the
/// processor lacks still has its meaning, if it has only one: the assembler reports it.
pub fn find(name: &str, target: &Target) -> Option<&'static Row> {
    let candidates = BY_NAME.get(name)?;
    let native = candidates.iter().find(|(spelling, _)| spelling.exists_on(target));
    native.or(candidates.first().filter(|_| candidates.len() == 1)).map(|(_, row)| *row)
}

/// The comparisons of integers, by their names in mnemonics.
pub(crate) const RELATIONS: [&str; 6] = ["eq", "ne", "lt", "le", "gt", "ge"];

pub(crate) fn relate<'t>(relation: &str, signed: bool, a: Term<'t>, b: Term<'t>) -> Term<'t> {
    match relation {
        "eq" => a.equals(b),
        "ne" => a.differs(b),
        "lt" => a.less(signed, b),
        "ge" => !a.less(signed, b),
        "gt" => b.less(signed, a),
        _ => !b.less(signed, a),
    }
}

/// The low bits of a shift count, which are all that the hardware reads.
pub(crate) fn count_for<'t>(count: Term<'t>, width: u32) -> Term<'t> {
    count.trunc(width.ilog2())
}

/// `size` ones from bit `offset` up.
pub(crate) fn bit_mask<'t>(size: Term<'t>, offset: Term<'t>, width: u32) -> Term<'t> {
    (!size.cx().ones(width).shl_by(count_for(size, width))).shl_by(count_for(offset, width))
}

/// How many bits from the top equal the sign; -1 if all do.
pub(crate) fn leading_signs(value: Term<'_>) -> Term<'_> {
    (value ^ value.sign().repeat(value.width())).highest_one(value.cx().ones(32))
}

pub(crate) fn high_product<'t>(signed: bool, a: Term<'t>, b: Term<'t>) -> Term<'t> {
    (a.extend(signed, 64) * b.extend(signed, 64)).extract(32, 32)
}
