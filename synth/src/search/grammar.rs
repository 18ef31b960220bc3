//! What the exhaustive search may put in each source of each form.

use super::Catalog;
use super::encode::{Candidate, Source};
use super::enumerate::{Atom, Query, with_fields, with_halves};
use super::forms::{Field, Meaning};
use std::ops::Range;

/// Atoms by number, one for each source.
pub type Choice = [u16; 3];

/// The selector of `v_perm_b32` that gives a zero byte.
const ZERO_BYTE: u32 = 12;

pub struct Grammar {
    pub atoms: Vec<Atom>,
    /// The operand that stands for an earlier instruction's result.
    pub earlier: Source,
    whole: Range<u16>,
    /// Those that SDWA can read.
    split: Range<u16>,
    halves: Range<u16>,
    counts: Range<u16>,
    counts_twice: Range<u16>,
    /// Each choice of bytes from two words, and zeros.
    selectors: Range<u16>,
}

/// How a form is encoded.
#[derive(Clone, Copy, PartialEq)]
pub enum Encoding {
    Plain,
    Sdwa,
}

impl Grammar {
    pub fn new(query: &Query) -> Grammar {
        let number = query.operands.len();
        // Its samples only need to tell its fields apart.
        let (earlier, samples) = (Source::Operand(number), [0x81c3_92b4; _]);
        let mut whole = query.atoms();
        whole.push(Atom {
            source: earlier,
            field: Field::WHOLE,
            samples,
            inputs: 0,
            uses: 1 << number,
        });
        let mut atoms = Vec::new();
        let mut add = |more: Vec<Atom>| {
            let first = atoms.len() as u16;
            atoms.extend(more);
            first..atoms.len() as u16
        };
        let counts = || (0..32).map(Atom::constant);
        let selector = |number: u32| {
            let byte = |place| {
                Some(number / 9u32.pow(place) % 9).filter(|&byte| byte < 8).unwrap_or(ZERO_BYTE)
            };
            Atom::constant((0..4).map(|place| byte(place) << (8 * place)).sum())
        };
        let (counts, counts_twice) = (
            add(counts().collect()),
            add(counts().map(|count| count.part(Field::HALVES[0])).collect()),
        );
        let selectors = add((0..9u32.pow(4)).map(selector).collect());
        let split = add(with_fields(&whole, Field::parts()));
        let (halves, whole) = (add(with_halves(&whole)), add(whole));
        Grammar { atoms, earlier, whole, split, halves, counts, counts_twice, selectors }
    }

    pub fn atom(&self, number: u16) -> &Atom {
        &self.atoms[usize::from(number)]
    }

    pub fn encodings(meaning: &Meaning, catalog: &Catalog) -> impl Iterator<Item = Encoding> {
        let sdwa = meaning.form.has_sdwa(&catalog.target).then_some(Encoding::Sdwa);
        [Encoding::Plain].into_iter().chain(sdwa)
    }

    fn sources(
        &self,
        meaning: &Meaning,
        encoding: Encoding,
        at: usize,
        reads_earlier: bool,
    ) -> Vec<u16> {
        let is_packed = meaning.form.is_packed();
        let own = match encoding {
            _ if at >= meaning.form.arity() => return vec![self.counts.start],
            _ if at == 2 && meaning.is_permutation() && !reads_earlier => {
                return self.selectors.clone().collect();
            }
            Encoding::Sdwa => self.split.clone(),
            Encoding::Plain if is_packed => self.halves.clone(),
            Encoding::Plain => self.whole.clone(),
        };
        let counts = if is_packed { &self.counts_twice } else { &self.counts };
        let counts =
            meaning.counts[at].map_or(0..0, |most| counts.start..counts.start + most as u16 + 1);
        let is_allowed = |&number: &u16| match self.atom(number) {
            atom if atom.uses != 0 => reads_earlier || atom.source != self.earlier,
            _ if meaning.is_permutation() => false,
            atom => counts.is_empty() || is_packed && atom.is_literal(),
        };
        counts.clone().chain(own.filter(is_allowed)).collect()
    }

    /// The sources of a first instruction, which read an operand, or of a second, which read the first.
    /// At most one is a literal. Of two that commute only one order is given.
    pub fn choices(
        &self,
        meaning: &Meaning,
        encoding: Encoding,
        reads_earlier: bool,
    ) -> Vec<Choice> {
        let [first, second, third] =
            [0, 1, 2].map(|at| self.sources(meaning, encoding, at, reads_earlier));
        let mut choices = Vec::new();
        for (&a, &b) in first.iter().flat_map(|a| second.iter().map(move |b| (a, b))) {
            choices.extend(third.iter().map(|&c| [a, b, c]).filter(|choice| {
                let atoms = choice.map(|number| self.atom(number));
                let is_wanted = |atom: &&Atom| {
                    if reads_earlier { atom.source == self.earlier } else { atom.uses != 0 }
                };
                let is_repeated = meaning.is_permutation()
                    && !reads_earlier
                    && (a > b
                        || a == b
                            && atoms[2].samples[0]
                                .to_le_bytes()
                                .iter()
                                .any(|byte| (4..8).contains(byte)));
                atoms.iter().any(is_wanted)
                    && !is_repeated
                    && atoms.iter().filter(|atom| atom.is_literal()).count() <= 1
                    && meaning.commuting.iter().all(|&[one, other]| choice[one] <= choice[other])
            }));
        }
        choices
    }

    pub fn candidate(&self, meaning: &Meaning, choice: Choice, result: Field) -> Candidate {
        let atoms = choice.map(|number| self.atom(number));
        let sources = atoms[..meaning.form.arity()].iter().map(|atom| atom.source);
        Candidate {
            fields: atoms.map(|atom| atom.field),
            result,
            ..Candidate::plain(meaning.form, sources)
        }
    }

    /// The goal's inputs that the sources depend on.
    pub fn inputs(&self, choice: Choice) -> u64 {
        choice.iter().fold(0, |all, &number| all | self.atom(number).inputs)
    }
}
