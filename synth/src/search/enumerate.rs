//! Tries every form on every choice of operands, and keeps those that match the goal's samples.

use super::Catalog;
use super::batch::{Batch, LANES, Lanes};
use super::constants::constants;
use super::encode::{Candidate, Source};
use super::evaluate::{Column, Evaluator, Samples};
use super::forms::{Field, Meaning};
use crate::code::step::is_inline;
use fastrand::Rng;
use ldsmith_gcn::syntax::File;
use ldsmith_term::{Tape, Term, mask};
use std::array::from_fn;

/// The sample in which the inputs are zero, as far as the assumptions allow.
pub const BLANK_SAMPLE: usize = 32;
/// From that sample on, every byte of every input is one of these in turn.
pub const EVEN_BYTES: [u8; 6] = [0, 0xff, 0x81, 0x01, 0x7e, 0x35];

const MOST_CANDIDATES: usize = 8;
/// SDWA multiplies an operand by thirteen, so only the first few are taken apart.
const MOST_SPLIT_OPERANDS: usize = 6;
/// Choices are sifted one sample at a time until this few are left, which then get all samples.
const FEW: usize = 4;

#[derive(Clone, Hash)]
pub struct Operand {
    pub samples: Lanes,
    /// Which of the goal's inputs it depends on.
    pub inputs: u64,
}

impl Operand {
    pub fn words(&self) -> Samples {
        self.samples.map(|sample| sample as u32)
    }
}

/// A slice, known only by how it behaves. Samples are drawn in a way that does not depend on the
/// function around the slice, so this is also its canonical form.
#[derive(Clone, Hash)]
pub struct Query {
    pub goal: Lanes,
    /// The bits of the goal that are demanded.
    pub care: u32,
    pub inputs: u64,
    pub file: File,
    pub operands: Vec<Operand>,
    /// Constants that the slice mentions.
    pub hints: Vec<u32>,
}

/// What can stand in a source's place.
#[derive(Clone)]
pub struct Atom {
    pub source: Source,
    pub field: Field,
    pub samples: Samples,
    pub inputs: u64,
    /// Its operand, as a set.
    pub uses: u32,
}

/// Random values, even bytes, then mostly values at the edges. They depend only on `ordinal` and the width.
pub fn draw(ordinal: usize, width: u32) -> Lanes {
    let (mut rng, top) = (Rng::with_seed(ordinal as u64), 1 << (width - 1));
    const EDGES: usize = BLANK_SAMPLE + EVEN_BYTES.len();
    from_fn(|lane| match (lane, rng.u32(..8)) {
        (BLANK_SAMPLE..EDGES, _) => u64::from_le_bytes([EVEN_BYTES[lane - BLANK_SAMPLE]; 8]),
        (EDGES.., 0 | 1) => 0,
        (EDGES.., 2) => u64::MAX,
        (EDGES.., 3) => top,
        (EDGES.., 4) => top - 1,
        (EDGES.., 5) => rng.u64(..4),
        _ => rng.u64(..),
    })
}

impl Atom {
    pub fn constant(bits: u32) -> Atom {
        let (source, samples) = (Source::Constant(bits), [bits; LANES]);
        Atom { source, field: Field::WHOLE, samples, inputs: 0, uses: 0 }
    }

    pub fn part(&self, field: Field) -> Atom {
        Atom { field, samples: self.samples.map(|sample| field.read(sample)), ..*self }
    }

    pub fn is_literal(&self) -> bool {
        self.source.is_literal()
    }
}

impl Query {
    /// The query for a 32-bit term on the vector unit, with those of the variables that it reads.
    pub fn of<'t>(goal: Term<'t>, variables: &[Term<'t>]) -> Option<(Query, Vec<Term<'t>>)> {
        let tape = Tape::new([goal]);
        let read = Vec::from_iter(variables.iter().copied().filter(|&each| tape.contains(each)));
        let samples =
            Vec::from_iter((0..read.len()).map(|n| draw(n, 32).map(|word| word & mask(32))));
        let goal = *Batch::new(&[goal], &read)?.run(&samples, &mut Vec::new()).next()?;
        let operands =
            (0..).zip(samples).map(|(n, samples)| Operand { samples, inputs: 1 << n }).collect();
        let (care, inputs) = (u32::MAX, mask(read.len() as u32));
        Some((Query { goal, care, inputs, file: File::Vector, operands, hints: Vec::new() }, read))
    }

    pub fn goal_words(&self) -> Samples {
        self.goal.map(|sample| sample as u32 & self.care)
    }

    /// The constants, and then the operands. Only a first source can be a literal in a short encoding.
    pub fn atoms(&self) -> Vec<Atom> {
        let operands = self.operands.iter().enumerate().map(|(index, operand)| Atom {
            source: Source::Operand(index),
            field: Field::WHOLE,
            samples: operand.words(),
            inputs: operand.inputs,
            uses: 1 << index,
        });
        constants(self).into_iter().map(Atom::constant).chain(operands).collect()
    }

    /// The fields outside of which the goal is only padding, the narrowest first.
    pub fn result_fields(&self) -> impl Iterator<Item = Field> + '_ {
        Field::parts().filter(|field| {
            let is_padded =
                |&sample: &u32| (field.place(sample >> field.start) ^ sample) & self.care == 0;
            self.goal_words().iter().all(is_padded)
        })
    }

    /// What an instruction must compute, and in which bits, for SDWA to place it in this field.
    pub fn before_placing(&self, result: Field) -> (Samples, u32) {
        let care = self.care >> result.start & u32::MAX >> (32 - result.width);
        (self.goal_words().map(|sample| sample >> result.start & care), care)
    }
}

/// The atoms with these fields of their first few operands, but for those that are there already.
pub fn with_fields(atoms: &[Atom], fields: impl Iterator<Item = Field> + Clone) -> Vec<Atom> {
    let mut all = atoms.to_vec();
    let operands = atoms.iter().filter(|atom| atom.uses != 0).take(MOST_SPLIT_OPERANDS);
    for part in operands.flat_map(|atom| fields.clone().map(|field| atom.part(field))) {
        if !all.iter().any(|atom| atom.uses & !part.uses == 0 && atom.samples == part.samples) {
            all.push(part);
        }
    }
    all
}

/// The atoms of packed instructions, which can read a small constant for both halves.
pub fn with_halves(atoms: &[Atom]) -> Vec<Atom> {
    let spread = atoms.iter().map(|atom| match atom.source {
        Source::Constant(bits) if is_inline(bits) && bits != 0 => atom.part(Field::HALVES[0]),
        _ => atom.clone(),
    });
    with_fields(&Vec::from_iter(spread), Field::HALVES.into_iter())
}

/// Atoms by number, one for each source.
type Choice = [u8; 3];

struct Found {
    uses: u32,
    /// Constants that need an instruction of their own, then words.
    cost: (usize, usize),
    candidate: Candidate,
}

struct Enumeration<'a> {
    catalog: &'a Catalog,
    query: &'a Query,
    atoms: Vec<Atom>,
    found: Vec<Found>,
    evaluator: Evaluator,
}

/// For each set of operands that suffices, the cheapest instruction that matches all samples.
pub fn single_instructions(catalog: &Catalog, query: &Query) -> Vec<Candidate> {
    let evaluator = Evaluator::new(catalog.path);
    Enumeration { catalog, query, atoms: query.atoms(), found: Vec::new(), evaluator }.run()
}

impl Enumeration<'_> {
    fn run(mut self) -> Vec<Candidate> {
        let (catalog, query, whole) = (self.catalog, self.query, self.atoms.clone());
        let forms = |is_wanted: &dyn Fn(&Meaning) -> bool| {
            Vec::from_iter(catalog.meanings(query.file).filter(|meaning| is_wanted(meaning)))
        };
        self.try_forms(
            &forms(&|each| !each.is_permutation() && !each.form.is_packed()),
            Field::WHOLE,
            0,
        );
        forms(&Meaning::is_permutation)
            .into_iter()
            .for_each(|meaning| self.solve_selectors(meaning));
        let with_sdwa = forms(&|each| each.form.has_sdwa(&catalog.target));
        if !with_sdwa.is_empty() {
            self.atoms = with_fields(&whole, Field::parts());
            self.try_forms(&with_sdwa, Field::WHOLE, whole.len());
            if let Some(result) = query.result_fields().next() {
                self.try_forms(&with_sdwa, result, 0);
            }
        }
        self.atoms = with_halves(&whole);
        self.try_forms(
            &forms(&|each| each.form.is_packed() && each.form.arity() < 3),
            Field::WHOLE,
            0,
        );
        self.atoms.truncate(whole.len());
        self.try_forms(
            &forms(&|each| each.form.is_packed() && each.form.arity() == 3),
            Field::WHOLE,
            0,
        );
        // Low numbers are the slice's inputs, and an instruction over those frees the most.
        self.found.sort_by_key(|found| (found.uses, found.cost));
        self.found.into_iter().take(MOST_CANDIDATES).map(|found| found.candidate).collect()
    }

    /// Whether a match that needs no more operands, and no constant in a register, is known.
    fn is_beaten(&self, uses: u32) -> bool {
        self.found.iter().any(|found| found.cost.0 == 0 && found.uses & !uses == 0)
    }

    fn uses(&self, choice: &[u8]) -> u32 {
        choice.iter().fold(0, |uses, &atom| uses | self.atoms[usize::from(atom)].uses)
    }

    /// The choices of atoms that see all of the goal's inputs and have an atom from `newest` on.
    fn choices(&self, arity: usize, newest: usize) -> Vec<Choice> {
        let count = |position: usize| if position < arity { self.atoms.len() } else { 1 };
        let mut choices = Vec::new();
        for a in 0..count(0) {
            for b in 0..count(1) {
                for c in 0..count(2) {
                    let (choice, chosen) = ([a as u8, b as u8, c as u8], &[a, b, c][..arity]);
                    let inputs = chosen.iter().fold(0, |all, &atom| all | self.atoms[atom].inputs);
                    let uses = self.uses(&choice[..arity]);
                    let is_constant = uses == 0 && arity == 1;
                    if (inputs == self.query.inputs && uses != 0 || is_constant)
                        && a.max(b).max(c) >= newest
                        && !self.is_beaten(uses)
                    {
                        choices.push(choice);
                    }
                }
            }
        }
        choices
    }

    /// The value that each choice has in each source, on one sample.
    fn columns(&self, choices: &[Choice], sample: usize) -> [Vec<u32>; 3] {
        let values = Vec::from_iter(self.atoms.iter().map(|atom| atom.samples[sample]));
        [0, 1, 2].map(|at| choices.iter().map(|choice| values[usize::from(choice[at])]).collect())
    }

    fn try_forms(&mut self, forms: &[&Meaning], result: Field, newest: usize) {
        let (goal, care) = self.query.before_placing(result);
        // Most wrong candidates give zero now and then, so samples where the goal is not come first.
        let mut order: Vec<_> = (0..LANES).collect();
        order.sort_by_key(|&sample| goal[sample] == 0);
        order.swap(1, LANES - 1);
        for arity in 1..=3 {
            let mut forms = forms.iter().filter(|meaning| meaning.form.arity() == arity).peekable();
            let mut choices = forms.peek().map_or(Vec::new(), |_| self.choices(arity, newest));
            let (mut first, mut hits) = (self.columns(&choices, order[0]), Vec::new());
            for meaning in forms {
                let mut sift = |this: &mut Self,
                                columns: &[Vec<u32>; 3],
                                choices: &[Choice],
                                sample: usize| {
                    let columns =
                        columns.each_ref().map(|column| Column::Each(column, Field::WHOLE));
                    this.evaluator.sift(&meaning.batch, columns, goal[sample], care, &mut hits);
                    Vec::from_iter(hits.iter().map(|&hit| choices[hit as usize]))
                };
                let mut left = sift(self, &first, &choices, order[0]);
                for &sample in &order[1..] {
                    if left.len() <= FEW {
                        break;
                    }
                    left = sift(self, &self.columns(&left, sample), &left, sample);
                }
                let known = self.found.len();
                for choice in left {
                    let atoms = choice.map(|atom| &self.atoms[usize::from(atom)]);
                    let values =
                        self.evaluator.samples(&meaning.batch, atoms.map(|atom| &atom.samples));
                    if values.map(|value| value & care) == goal {
                        let sources = atoms[..arity].iter().map(|atom| atom.source);
                        let mut candidate =
                            Candidate { result, ..Candidate::plain(meaning.form, sources) };
                        (0..arity).for_each(|at| candidate.fields[at] = atoms[at].field);
                        self.record(self.uses(&choice[..arity]), candidate);
                    }
                }
                if self.found.len() != known {
                    choices.retain(|choice| !self.is_beaten(self.uses(&choice[..arity])));
                    first = self.columns(&choices, order[0]);
                }
            }
        }
    }

    /// Each byte of the last source picks one byte of the result, so each is solved for alone.
    fn solve_selectors(&mut self, meaning: &Meaning) {
        const SELECTORS: u32 = 14;
        let (goal, care) = (self.query.goal_words(), self.query.care);
        for choice in self.choices(2, 0) {
            let [a, b, _] = choice.map(|atom| &self.atoms[usize::from(atom)]);
            let uses = a.uses | b.uses;
            if a.uses == 0 || a.uses > b.uses || self.is_beaten(uses) {
                continue;
            }
            // One run gives what four selectors pick.
            let mut picked = Vec::new();
            for first in (0..SELECTORS).step_by(4) {
                let selectors = [first * 0x0101_0101 + 0x0302_0100; LANES];
                let words =
                    self.evaluator.samples(&meaning.batch, [&a.samples, &b.samples, &selectors]);
                picked.extend([0, 8, 16, 24].map(|low| words.map(|word| word >> low)));
            }
            let bytes = [0, 8, 16, 24].map(|low| {
                let is_right =
                    |(byte, goal): (&u32, &u32)| (byte << low ^ goal) & care & 0xff << low == 0;
                picked.iter().position(|bytes| bytes.iter().zip(&goal).all(is_right))
            });
            if let [Some(b0), Some(b1), Some(b2), Some(b3)] = bytes {
                let selectors =
                    Source::Constant(u32::from_le_bytes([b0, b1, b2, b3].map(|byte| byte as u8)));
                self.record(uses, Candidate::plain(meaning.form, [a.source, b.source, selectors]));
            }
        }
    }

    fn record(&mut self, uses: u32, candidate: Candidate) {
        let beats =
            |a: (u32, (usize, usize)), b: (u32, (usize, usize))| a.0 & !b.0 == 0 && a.1 <= b.1;
        let is_beaten =
            |cost| self.found.iter().any(|found| beats((found.uses, found.cost), (uses, cost)));
        if !is_beaten((0, candidate.words()))
            && let Some(cost) = candidate.cost(&self.catalog.target)
            && !is_beaten(cost)
        {
            self.found.retain(|found| !beats((uses, cost), (found.uses, found.cost)));
            self.found.push(Found { uses, cost, candidate });
        }
    }
}
