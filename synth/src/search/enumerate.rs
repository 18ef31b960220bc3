//! Tries every form on every choice of operands, and keeps those that match the goal's samples.

use super::batch::{Batch, LANES, Lanes};
use super::constants::constants;
use super::encode::{Candidate, Source};
use super::forms::{Field, Form, forms, meaning};
use crate::code::step::is_inline;
use ldsmith_gcn::Target;
use ldsmith_gcn::syntax::File;
use ldsmith_term::{mask, sign_extend};
use rustc_hash::FxHashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};
use xxhash_rust::xxh3::Xxh3;

/// The sample in which the inputs are zero, as far as the assumptions allow.
pub const BLANK_SAMPLE: usize = 32;

const MOST_CANDIDATES: usize = 8;
const MOST_CACHED: usize = 200_000;
/// SDWA multiplies an operand by thirteen, so only the first few are taken apart.
const MOST_SPLIT_OPERANDS: usize = 6;
/// Choices are sifted one sample at a time until this few are left, which then get all samples.
const FEW: usize = 4;

#[derive(Hash)]
pub struct Operand {
    pub samples: Lanes,
    /// Which of the goal's inputs it depends on.
    pub inputs: u64,
}

/// A slice, known only by how it behaves. Samples are drawn in a way that does not depend on the
/// function around the slice, so this is also its canonical form.
#[derive(Hash)]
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

/// One processor's forms, and the answers so far.
pub struct Catalog {
    pub target: Target,
    forms: Vec<(Form, Batch)>,
    /// What SDWA makes of a source.
    fields: Vec<(Field, Batch)>,
    answers: Mutex<FxHashMap<u128, Arc<[Candidate]>>>,
}

/// What can stand in a source's place.
struct Atom {
    source: Source,
    field: Field,
    samples: Lanes,
    inputs: u64,
    /// Its operand, as a set.
    uses: u32,
}

/// Atoms by number, one for each source.
type Choice = [u8; 3];

struct Found {
    uses: u32,
    /// Constants that need an instruction of their own, then bytes.
    cost: (usize, usize),
    candidate: Candidate,
}

struct Enumeration<'a> {
    catalog: &'a Catalog,
    query: &'a Query,
    atoms: Vec<Atom>,
    found: Vec<Found>,
    space: Vec<Lanes>,
}

impl Catalog {
    pub fn new(target: &Target) -> Catalog {
        let forms = forms(target).into_iter();
        let forms = forms.filter_map(|form| Some((form, meaning(form, Field::WHOLE, target)?)));
        let (target, answers) = (target.clone(), Mutex::default());
        let mut catalog = Catalog { target, forms: forms.collect(), fields: Vec::new(), answers };
        let copy = catalog.copy(File::Vector);
        let fields = Field::parts().filter(|_| copy.has_sdwa(&catalog.target));
        catalog.fields = fields
            .filter_map(|field| Some((field, meaning(copy, field, &catalog.target)?)))
            .collect();
        catalog
    }

    /// The move into a register of this file.
    pub fn copy(&self, file: File) -> Form {
        let name = if file == File::Vector { "v_mov_b32" } else { "s_mov_b32" };
        let mut forms = self.forms.iter().map(|&(form, _)| form);
        forms.find(|form| form.mnemonic == name).expect("every processor has both moves")
    }

    /// For each set of operands that suffices, the cheapest instruction that matches all samples.
    pub fn search(&self, query: &Query) -> Arc<[Candidate]> {
        let mut hasher = Xxh3::new();
        query.hash(&mut hasher);
        let key = hasher.digest128();
        let answers = || self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = answers().get(&key) {
            return known.clone();
        }
        let (atoms, found, space) = (Vec::new(), Vec::new(), Vec::new());
        let answer: Arc<[_]> =
            Enumeration { catalog: self, query, atoms, found, space }.run().into();
        let mut answers = answers();
        if answers.len() >= MOST_CACHED {
            answers.clear();
        }
        answers.insert(key, answer.clone());
        answer
    }
}

impl Enumeration<'_> {
    fn run(mut self) -> Vec<Candidate> {
        let (catalog, query) = (self.catalog, self.query);
        // Constants come first, because only a first source can be a literal in a short encoding.
        self.atoms.extend(constants(query).into_iter().map(|constant| Atom {
            source: Source::Constant(constant),
            field: Field::WHOLE,
            samples: [constant.into(); LANES],
            inputs: 0,
            uses: 0,
        }));
        for (index, &Operand { samples, inputs }) in query.operands.iter().enumerate() {
            let (source, field) = (Source::Operand(index), Field::WHOLE);
            self.atoms.push(Atom { source, field, samples, inputs, uses: 1 << index });
        }
        let forms = || catalog.forms.iter().filter(|(form, _)| form.file() == query.file);
        let whole = self.atoms.len();
        let (selecting, plain): (Vec<_>, Vec<_>) =
            forms().partition(|(form, _)| form.row.name() == "v_perm_b32");
        self.try_forms(&plain, Field::WHOLE, 0);
        selecting.into_iter().for_each(|(form, meaning)| self.solve_selectors(*form, meaning));
        let with_sdwa: Vec<_> =
            forms().filter(|(form, _)| form.has_sdwa(&catalog.target)).collect();
        if !with_sdwa.is_empty() {
            self.add_fields();
            self.try_forms(&with_sdwa, Field::WHOLE, whole);
            if let Some(result) = self.result_field() {
                self.try_forms(&with_sdwa, result, 0);
            }
        }
        // Low numbers are the slice's inputs, and an instruction over those frees the most.
        self.found.sort_by_key(|found| (found.uses, found.cost));
        self.found.into_iter().take(MOST_CANDIDATES).map(|found| found.candidate).collect()
    }

    /// Adds the bytes and words of operands, unless they behave like an atom that is there.
    fn add_fields(&mut self) {
        for (index, operand) in self.query.operands.iter().enumerate().take(MOST_SPLIT_OPERANDS) {
            for &(field, ref meaning) in &self.catalog.fields {
                for &samples in meaning.run(&[operand.samples], &mut self.space) {
                    let (source, uses) = (Source::Operand(index), 1 << index);
                    let is_known = |atom: &Atom| atom.uses & !uses == 0 && atom.samples == samples;
                    if !self.atoms.iter().any(is_known) {
                        self.atoms.push(Atom {
                            source,
                            field,
                            samples,
                            inputs: operand.inputs,
                            uses,
                        });
                    }
                }
            }
        }
    }

    /// The narrowest field outside of which the goal is only padding.
    fn result_field(&self) -> Option<Field> {
        let Query { goal, care, .. } = self.query;
        Field::parts().find(|&Field { start, width, signed }| {
            goal.iter().all(|&sample| {
                let part = sample >> start & mask(width);
                let extended = if signed { sign_extend(part, width) as u64 } else { part };
                (extended << start ^ sample) as u32 & care == 0
            })
        })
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

    fn try_forms(&mut self, forms: &[&(Form, Batch)], result: Field, newest: usize) {
        let goal = self.query.goal.map(|sample| sample >> result.start);
        let care = u64::from(self.query.care) >> result.start & mask(result.width);
        // Most wrong candidates give zero now and then, so samples where the goal is not come first.
        let mut order: Vec<_> = (0..LANES).collect();
        order.sort_by_key(|&sample| goal[sample] & care == 0);
        order.swap(1, LANES - 1);
        let mut choices = [1, 2, 3].map(|arity| match forms.iter().any(|f| f.0.arity() == arity) {
            true => self.choices(arity, newest),
            false => Vec::new(),
        });
        for (form, meaning) in forms {
            let arity = form.arity();
            let mut left = choices[arity - 1].clone();
            for &sample in &order {
                if left.len() <= FEW {
                    break;
                }
                left = self.sift(meaning, arity, &left, sample, |value| {
                    (value ^ goal[sample]) & care == 0
                });
            }
            let has_matches = !left.is_empty();
            for choice in left {
                let atoms = choice.map(|atom| &self.atoms[usize::from(atom)]);
                let mut values =
                    meaning.run(&atoms.map(|atom| atom.samples), &mut self.space).flatten();
                if goal
                    .iter()
                    .all(|goal| values.next().is_some_and(|value| (value ^ goal) & care == 0))
                {
                    drop(values);
                    let mut candidate =
                        Candidate::plain(*form, atoms[..arity].iter().map(|a| a.source));
                    (candidate.fields, candidate.result) = (atoms.map(|atom| atom.field), result);
                    self.record(self.uses(&choice[..arity]), candidate);
                }
            }
            for (arity, choices) in (1..).zip(&mut choices).filter(|_| has_matches) {
                choices.retain(|choice| !self.is_beaten(self.uses(&choice[..arity])));
            }
        }
    }

    /// The hot loop: the choices whose result on one sample is right.
    fn sift(
        &mut self,
        meaning: &Batch,
        arity: usize,
        choices: &[Choice],
        sample: usize,
        is_right: impl Fn(u64) -> bool,
    ) -> Vec<Choice> {
        let mut values = [0; 256];
        values.iter_mut().zip(&self.atoms).for_each(|(value, atom)| *value = atom.samples[sample]);
        let (mut inputs, mut kept) = ([[0; LANES]; 3], Vec::new());
        for chunk in choices.chunks(LANES) {
            for (position, input) in inputs.iter_mut().enumerate().take(arity) {
                for (lane, choice) in input.iter_mut().zip(chunk) {
                    *lane = values[usize::from(choice[position])];
                }
            }
            for results in meaning.run(&inputs, &mut self.space) {
                let right = chunk.iter().zip(results).filter(|&(_, &result)| is_right(result));
                kept.extend(right.map(|(choice, _)| choice));
            }
        }
        kept
    }

    /// Each byte of the last source picks one byte of the result, so each is solved for alone.
    fn solve_selectors(&mut self, form: Form, meaning: &Batch) {
        const SELECTORS: u64 = 14;
        let Query { goal, care, .. } = self.query;
        for choice in self.choices(2, 0) {
            let [a, b, _] = choice.map(|atom| &self.atoms[usize::from(atom)]);
            let uses = a.uses | b.uses;
            if a.uses == 0 || a.uses > b.uses || self.is_beaten(uses) {
                continue;
            }
            let mut bytes = [None; 4];
            for selector in 0..SELECTORS {
                let inputs = [a.samples, b.samples, [selector * 0x0101_0101; LANES]];
                let results = meaning.run(&inputs, &mut self.space).flatten();
                let wrong =
                    results.zip(goal).fold(0, |wrong, (result, goal)| wrong | result ^ goal);
                for (byte, wrong) in bytes.iter_mut().zip((wrong as u32 & care).to_le_bytes()) {
                    *byte = byte.or((wrong == 0).then_some(selector as u8));
                }
            }
            if let [Some(b0), Some(b1), Some(b2), Some(b3)] = bytes {
                let selectors = Source::Constant(u32::from_le_bytes([b0, b1, b2, b3]));
                self.record(uses, Candidate::plain(form, [a.source, b.source, selectors]));
            }
        }
    }

    fn record(&mut self, uses: u32, candidate: Candidate) {
        let beats =
            |a: (u32, (usize, usize)), b: (u32, (usize, usize))| a.0 & !b.0 == 0 && a.1 <= b.1;
        let is_literal = |s: &&Source| matches!(s, Source::Constant(bits) if !is_inline(*bits));
        let is_short = candidate.form.is_short()
            && !candidate.is_sdwa()
            && (!candidate.form.row.vector
                || !matches!(candidate.sources.get(1), Some(Source::Constant(_))));
        let words = usize::from(!is_short) + candidate.sources.iter().filter(is_literal).count();
        if self.found.iter().any(|found| beats((found.uses, found.cost), (uses, (0, words)))) {
            return;
        }
        let Some(carriers) = candidate.carriers(&self.catalog.target).pop() else { return };
        let in_registers =
            candidate.sources.iter().zip(carriers).filter(|(source, carrier)| {
                matches!(source, Source::Constant(_)) && carrier.is_some()
            });
        let cost = (in_registers.count(), words);
        if !self.found.iter().any(|found| beats((found.uses, found.cost), (uses, cost))) {
            self.found.retain(|found| !beats((uses, cost), (found.uses, found.cost)));
            self.found.push(Found { uses, cost, candidate });
        }
    }
}
