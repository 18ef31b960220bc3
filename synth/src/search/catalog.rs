//! One processor's forms, and the searches over them with their answers so far.

use super::encode::{Candidate, Source};
use super::enumerate::{Query, single_instructions};
use super::evaluate::Path;
use super::forms::{Field, Form, Meaning, forms};
use super::pairs::Pairs;
use super::store::{Store, Stored};
use super::{stochastic, triples};
use crate::code::step::Step;
use ldsmith_gcn::Target;
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::syntax::{File, Value};
use rustc_hash::FxHashMap;
use std::hash::Hash;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;
use xxhash_rust::xxh3::Xxh3;

/// The exhaustive searches take slices with this many inputs.
pub const MOST_OPERANDS: usize = 3;
const MOST_CACHED: usize = 200_000;
const MOST_PROGRAMS: usize = 4;
/// Raise this when a search finds more than it did, so that stored answers are not used.
const SEARCH_VERSION: u32 = 1;

/// Instructions whose operands are the query's and then the earlier results. The last gives the goal.
pub type Program = Vec<Candidate>;

/// How long the programs are that a search tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Effort {
    /// Every single instruction, and longer programs whose steps show in the goal.
    Quick,
    /// Every program of two instructions.
    Pairs,
    /// Programs of three, and a random walk from longer slices.
    Triples,
}

/// A slice for which shorter programs are wanted.
pub struct Task<'a> {
    pub query: &'a Query,
    pub effort: Effort,
    /// How many instructions it has.
    pub length: usize,
    /// Those instructions, if the search has them all.
    pub start: Option<&'a Program>,
}

type Answers<T> = Mutex<FxHashMap<u128, T>>;

pub struct Catalog {
    pub target: Target,
    pub path: Path,
    /// How many times the slower searches evaluated a form on one sample.
    pub evaluations: AtomicU64,
    meanings: Vec<Meaning>,
    singles: Answers<Arc<[Candidate]>>,
    programs: Answers<Vec<Program>>,
    store: Option<Arc<Store>>,
}

fn key(value: impl Hash) -> u128 {
    let mut hasher = Xxh3::new();
    value.hash(&mut hasher);
    hasher.digest128()
}

fn locked<T>(answers: &Answers<T>) -> MutexGuard<'_, FxHashMap<u128, T>> {
    let mut answers = answers.lock().unwrap_or_else(PoisonError::into_inner);
    if answers.len() >= MOST_CACHED {
        answers.clear();
    }
    answers
}

impl Catalog {
    pub fn new(target: &Target) -> Catalog {
        let meanings =
            forms(target).into_iter().filter_map(|form| Meaning::of(form, target)).collect();
        let path = Path::available().last().unwrap_or(Path::Portable);
        let (evaluations, singles, programs, store) = Default::default();
        Catalog { target: target.clone(), path, evaluations, meanings, singles, programs, store }
    }

    pub fn with_store(self, store: Option<Arc<Store>>) -> Catalog {
        Catalog { store, ..self }
    }

    /// The forms that write a register of this file, the smallest encodings first.
    pub fn meanings(&self, file: File) -> impl Iterator<Item = &Meaning> {
        self.meanings.iter().filter(move |meaning| meaning.form.file() == file)
    }

    fn number_of(&self, form: Form) -> Option<usize> {
        let name = |form: Form| (form.mnemonic, form.clamp, form.signs);
        self.meanings.iter().position(|meaning| name(meaning.form) == name(form))
    }

    pub fn meaning_of(&self, form: Form) -> Option<&Meaning> {
        Some(&self.meanings[self.number_of(form)?])
    }

    /// The move into a register of this file.
    pub fn copy(&self, file: File) -> Form {
        let name = if file == File::Vector { "v_mov_b32" } else { "s_mov_b32" };
        let mut forms = self.meanings(file).map(|meaning| meaning.form);
        forms.find(|form| form.mnemonic == name).expect("every processor has both moves")
    }

    /// The step as a candidate, if it is one. `source` says what is in an operand's register.
    pub(crate) fn read(
        &self,
        step: &Step,
        source: &dyn Fn(usize) -> Option<Source>,
    ) -> Option<Candidate> {
        let (Opcode::Alu(op), instruction) = (&step.opcode, &step.instruction) else { return None };
        let signs = instruction.bit_list("neg_lo").unwrap_or(0);
        let form =
            Form { row: op.row, mnemonic: op.row.mnemonic(&self.target)?, clamp: op.clamp, signs };
        self.number_of(form).filter(|_| !step.tied && instruction.setting("op_sel").is_none())?;
        let field = |name: &str, signed: bool| {
            let named = |field: &Field| Some(&*field.name()) == instruction.setting(name);
            Field::parts()
                .find(|field| named(field) && field.signed == signed)
                .unwrap_or(Field::WHOLE)
        };
        let mut candidate = Candidate::plain(form, []);
        candidate.result = field("dst_sel", instruction.has("dst_unused:UNUSED_SEXT"));
        for (index, operand) in op.sources.iter().enumerate() {
            candidate.fields[index] = field(&format!("src{index}_sel"), operand.sign_extend);
            candidate.sources.push(match operand.value {
                Value::Integer(bits) => Source::Constant(bits as u32),
                _ => source(index + 1)?,
            });
        }
        Some(candidate)
    }

    /// For each set of operands that suffices, the cheapest instruction that matches all samples.
    pub fn search(&self, query: &Query) -> Arc<[Candidate]> {
        let key = key(query);
        let known = locked(&self.singles).get(&key).cloned();
        known.unwrap_or_else(|| {
            let answer: Arc<[_]> = single_instructions(self, query).into();
            locked(&self.singles).insert(key, answer.clone());
            answer
        })
    }

    /// The moves that its constants need, and its words. `None` if it cannot be encoded.
    pub fn cost(&self, program: &Program) -> Option<(usize, usize)> {
        program.iter().try_fold((program.len(), 0), |(count, words), candidate| {
            let (moves, own) = candidate.cost(&self.target)?;
            Some((count + moves, words + own))
        })
    }

    fn stored(&self, program: &Program) -> Option<Vec<Stored>> {
        let stored = |each: &Candidate| {
            Some((self.number_of(each.form)?, each.sources.clone(), each.fields, each.result))
        };
        program.iter().map(stored).collect()
    }

    /// A store is a file that anything may have happened to, so nothing in it is taken on trust.
    fn restored(&self, stored: Vec<Stored>, operands: usize) -> Option<Program> {
        let restored = |(place, (number, sources, fields, result)): (usize, Stored)| {
            let form = self.meanings.get(number)?.form;
            let is_known =
                |source: &Source| !matches!(*source, Source::Operand(n) if n >= operands + place);
            let is_sound = sources.len() == form.arity() && sources.iter().all(is_known);
            is_sound.then_some(Candidate { form, sources, fields, result })
        };
        stored.into_iter().enumerate().map(restored).collect()
    }

    /// The cheapest programs that are shorter than the slice and match all samples. If the deadline
    /// cuts the search short, those found by then.
    pub fn programs(&self, task: &Task<'_>, deadline: Instant) -> Vec<Program> {
        let Task { query, effort, length, start } = *task;
        let start =
            start.filter(|_| effort == Effort::Triples).and_then(|start| self.stored(start));
        let forms = Vec::from_iter(self.meanings.iter().map(|meaning| meaning.form.mnemonic));
        let bound = if effort == Effort::Triples { length.min(4) } else { 0 };
        let key = key((SEARCH_VERSION, self.target.generation, forms, query, effort, bound, start));
        let known = locked(&self.programs).get(&key).cloned().or_else(|| {
            let stored = self.store.as_ref()?.get(key)?.into_iter();
            stored.map(|program| self.restored(program, query.operands.len())).collect()
        });
        known.unwrap_or_else(|| {
            let mut found = self.find_programs(task, deadline);
            found.retain(|program| program.len() < length && self.cost(program).is_some());
            found.sort_by_cached_key(|program| self.cost(program));
            found.truncate(MOST_PROGRAMS);
            if Instant::now() < deadline {
                locked(&self.programs).insert(key, found.clone());
                let stored =
                    Vec::from_iter(found.iter().filter_map(|program| self.stored(program)));
                self.store.iter().for_each(|store| store.put(key, &stored));
            }
            found
        })
    }

    fn find_programs(&self, task: &Task<'_>, deadline: Instant) -> Vec<Program> {
        let Task { query, effort, length, start } = *task;
        let longest = if effort == Effort::Triples { 3 } else { 2 };
        let mut found = Vec::new();
        if length > longest && query.operands.len() <= MOST_OPERANDS {
            let mut pairs = Pairs::new(self, query, deadline);
            found = match effort {
                Effort::Triples => triples::search(&mut pairs),
                _ => pairs.search(query),
            };
            self.evaluations.fetch_add(pairs.evaluator.evaluations, Relaxed);
        }
        let start =
            start.filter(|_| effort == Effort::Triples && length > longest && found.is_empty());
        found.extend(start.and_then(|start| stochastic::shorten(self, query, start, deadline)));
        found
    }
}
