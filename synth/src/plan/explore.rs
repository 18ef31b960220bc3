//! Finds the other ways to get each value from those that come before it.

use super::address::Addresses;
use super::facts::{Equality, Facts, Inputs};
use super::graph::{Action, Graph, NeedId, Timing, Way};
use super::selects::Mask;
use crate::code::step::{Placement, Step};
use crate::search::Catalog;
use crate::search::encode::{Candidate, Carrier, Source};
use crate::search::enumerate::{Operand, Query};
use ldsmith_gcn::syntax::{File, Register};
use ldsmith_term::{Model, Op, Term};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;

pub const ALL_BITS: u32 = u32::MAX;

const MOST_SOURCES: usize = 8;
const MOST_ANCESTORS: usize = 5;
const MOST_RELATIVES: usize = 2;
const MOST_HINTS: usize = 4;
/// A tuple may need a value in several registers, so a few copies of it are worth sharing.
const MOST_HOLDERS: usize = 4;
const MOST_COUNTEREXAMPLES: usize = 3;

pub type ClassId = usize;

/// A term that registers hold, or could.
pub struct Class<'t> {
    pub term: Term<'t>,
    pub inputs: Inputs<'t>,
    /// Nothing earlier determines it: it was loaded, or passed in.
    pub is_source: bool,
    pub parents: Vec<ClassId>,
    pub hints: Vec<u32>,
    /// The needs that hold it, by file. There is always one for a VGPR.
    holders: [Vec<NeedId>; 2],
    /// Instructions that compute it, by file.
    ways: [Vec<Way>; 2],
}

/// What is to be computed.
#[derive(Clone, Copy)]
pub struct Goal<'t> {
    pub term: Term<'t>,
    pub care: u32,
    pub file: File,
}

impl<'t> Goal<'t> {
    /// The term, with zeros in the bits that no use needs.
    pub fn demanded(&self) -> Term<'t> {
        self.term & self.term.like(self.care.into())
    }
}

/// A confirmed instruction. Its operands are numbered as classes.
pub struct Solution<'t> {
    pub candidate: Candidate,
    pub term: Term<'t>,
}

impl Solution<'_> {
    pub fn classes(&self) -> impl Iterator<Item = ClassId> + '_ {
        self.candidate.sources.iter().filter_map(|&source| match source {
            Source::Operand(class) => Some(class),
            Source::Constant(_) => None,
        })
    }
}

pub struct Explorer<'a, 't> {
    pub facts: Facts<'t>,
    pub graph: Graph,
    pub classes: Vec<Class<'t>>,
    pub by_term: FxHashMap<Term<'t>, ClassId>,
    pub catalog: &'a Catalog,
    pub masks: Vec<Mask<'t>>,
    pub addresses: Addresses<'t>,
    /// Loads that the code lacks, by what they would give.
    pub loadable: FxHashMap<(Term<'t>, File), NeedId>,
    known_inputs: FxHashSet<Term<'t>>,
    /// Stands for the bits that an instruction leaves as they were.
    pub junk: Term<'t>,
}

impl<'a, 't> Explorer<'a, 't> {
    pub fn new(facts: Facts<'t>, catalog: &'a Catalog) -> Self {
        let (graph, classes, by_term, known_inputs, masks, addresses, loadable) =
            Default::default();
        let junk = facts.cx.variable("junk", 32);
        Explorer {
            facts,
            graph,
            classes,
            by_term,
            catalog,
            masks,
            addresses,
            loadable,
            known_inputs,
            junk,
        }
    }

    /// Adds a value that the code gets in the first of these ways.
    pub fn define(
        &mut self,
        class: Option<ClassId>,
        register: Register,
        mut ways: Vec<Way>,
    ) -> NeedId {
        let Some(id) = class else { return self.graph.add(Timing::Floating, ways) };
        let file = register.file;
        let holders = self.classes[id].holders.clone();
        ways.extend(self.loadable.get(&(self.classes[id].term, file)).copied().map(Way::same));
        ways.extend(holders[file as usize].iter().map(|&holder| Way::same(holder)));
        ways.extend(self.classes[id].ways[file as usize].iter().cloned());
        if !holders[File::Vector as usize].is_empty() {
            ways.extend(self.copies(id, file));
        }
        for way in &mut ways[1..] {
            if let Action::Run(step) = &mut way.action {
                let result = &mut Arc::make_mut(step).writes[0];
                (result.register, result.placement) = (register, Placement::Preferred);
            }
        }
        let need = self.graph.add(Timing::Floating, ways);
        let holders = &mut self.classes[id].holders[file as usize];
        holders.extend((holders.len() < MOST_HOLDERS).then_some(need));
        self.ensure_vector_holder(id);
        need
    }

    /// The ways to any value that agrees with the class on the `care` bits.
    pub fn narrow(&mut self, class: ClassId, file: File, care: u32) -> Vec<Way> {
        if !self.facts.has_time() {
            return Vec::new();
        }
        let Class { term, parents, hints, .. } = &self.classes[class];
        let (goal, parents, hints) =
            (Goal { term: *term, care, file }, parents.clone(), hints.clone());
        let mut pool = self.pool(goal.term, &parents);
        pool.retain(|&other| other != class);
        self.ways_to(goal, &pool, &hints)
    }

    /// The class of a term that is computed from `parents` and `own` constants. If it is new, the
    /// instructions that could compute it are searched for.
    pub fn explore(
        &mut self,
        term: Term<'t>,
        file: File,
        parents: &[ClassId],
        own: &[u32],
    ) -> ClassId {
        if let Some(&known) = self.by_term.get(&term) {
            return known;
        }
        let mut hints = own.to_vec();
        if let Op::Sum { constant, coefficients } = term.op() {
            hints.extend([constant].iter().chain(coefficients).map(|&each| each as u32));
        }
        hints.extend(parents.iter().flat_map(|&parent| {
            let Class { term, hints, .. } = &self.classes[parent];
            term.value().map_or(hints.clone(), |constant| vec![constant as u32])
        }));
        let mut seen = FxHashSet::from_iter([0, 1]);
        hints.retain(|&hint| seen.insert(hint));
        hints.truncate(MOST_HINTS);

        let is_known =
            self.facts.inputs(term).iter().all(|input| self.known_inputs.contains(input));
        let mut ways = [Vec::new(), Vec::new()];
        if let Some(constant) = term.value() {
            return self.constant(constant as u32);
        } else if is_known && self.facts.has_time() {
            let pool = self.pool(term, parents);
            // A scalar result often ends in a VGPR, so the vector unit is tried for it too.
            for &file in &[File::Scalar, File::Vector][file as usize..] {
                ways[file as usize] =
                    self.ways_to(Goal { term, care: ALL_BITS, file }, &pool, &hints);
            }
        }
        let id = self.add_class(term, ways);
        let class = &mut self.classes[id];
        (class.is_source, class.parents, class.hints) = (!is_known, parents.into(), hints);
        id
    }

    /// The class of a value that is there at the start. One that only passes through is no source.
    pub fn admit(&mut self, term: Term<'t>, is_read: bool) -> ClassId {
        match (self.by_term.get(&term), term.value()) {
            (Some(&known), _) => known,
            (_, Some(constant)) => self.constant(constant as u32),
            _ => {
                let id = self.add_class(term, <_>::default());
                self.classes[id].is_source = is_read;
                id
            }
        }
    }

    fn add_class(&mut self, term: Term<'t>, ways: [Vec<Way>; 2]) -> ClassId {
        let (inputs, (parents, hints, holders)) = (self.facts.inputs(term), Default::default());
        self.known_inputs.extend(inputs.iter());
        self.classes.push(Class { term, inputs, is_source: false, parents, hints, holders, ways });
        self.by_term.insert(term, self.classes.len() - 1);
        self.classes.len() - 1
    }

    /// The class of a term that the compiler's code lacks, and these instructions compute.
    pub fn add_stage(&mut self, term: Term<'t>, file: File, solutions: &[Solution<'t>]) -> ClassId {
        if let Some(&known) = self.by_term.get(&term) {
            return known;
        }
        let mut ways = [Vec::new(), Vec::new()];
        ways[file as usize] =
            solutions.iter().flat_map(|each| self.ways_of(&each.candidate)).collect();
        let id = self.add_class(term, ways);
        self.holder(id, file);
        self.ensure_vector_holder(id);
        id
    }

    pub fn constant(&mut self, bits: u32) -> ClassId {
        let term = self.junk.like(bits.into());
        if let Some(&known) = self.by_term.get(&term) {
            return known;
        }
        let ways = [File::Scalar, File::Vector].map(|file| {
            self.ways_of(&Candidate::plain(self.catalog.copy(file), [Source::Constant(bits)]))
        });
        self.add_class(term, ways)
    }

    /// The moves that bring a class into a register of this file.
    fn copies(&mut self, class: ClassId, file: File) -> Vec<Way> {
        match self.classes[class].term.value() {
            Some(_) => Vec::new(),
            None => {
                self.ways_of(&Candidate::plain(self.catalog.copy(file), [Source::Operand(class)]))
            }
        }
    }

    /// A need that has the class in this file, if there can be one.
    pub fn holder(&mut self, class: ClassId, file: File) -> Option<NeedId> {
        let Class { holders, ways, .. } = &mut self.classes[class];
        let (holders, ways) = (&mut holders[file as usize], &ways[file as usize]);
        if holders.is_empty() && !ways.is_empty() {
            holders.push(self.graph.add(Timing::Late, ways.clone()));
        }
        holders.first().copied()
    }

    fn ensure_vector_holder(&mut self, class: ClassId) {
        const VECTOR: usize = File::Vector as usize;
        if self.classes[class].holders[VECTOR].is_empty() {
            let searched = std::mem::take(&mut self.classes[class].ways[VECTOR]);
            let ways = [self.copies(class, File::Vector), searched.clone()].concat();
            self.classes[class].holders[VECTOR]
                .extend((!ways.is_empty()).then(|| self.graph.add(Timing::Late, ways)));
            self.classes[class].ways[VECTOR] = searched;
        }
    }

    /// The candidate once for each choice of registers and immediates that can be encoded.
    pub fn ways_of(&mut self, candidate: &Candidate) -> Vec<Way> {
        let all = candidate.carriers(&self.catalog.target);
        all.iter().filter_map(|carriers| self.way_of(candidate, carriers)).collect()
    }

    fn way_of(&mut self, candidate: &Candidate, carriers: &[Carrier]) -> Option<Way> {
        let mut inputs = Vec::new();
        for (&source, &carrier) in candidate.sources.iter().zip(carriers) {
            let Some(file) = carrier else { continue };
            let class = match source {
                Source::Operand(class) => class,
                Source::Constant(bits) => self.constant(bits),
            };
            inputs.push(self.holder(class, file)?);
        }
        let mut step = Step::unplaced(candidate.instruction(carriers), &self.catalog.target)?;
        // A kept half was shown not to matter, so it may come from any register.
        step.reads.truncate(inputs.len());
        step.tied = false;
        Some(Way::run(step, inputs))
    }

    /// The classes to build a term from: its sources, its nearest ancestors, and their latest kin.
    pub fn pool(&mut self, term: Term<'t>, parents: &[ClassId]) -> Vec<ClassId> {
        let (inputs, classes) = (self.facts.inputs(term), &self.classes);
        let is_related = |&id: &ClassId| classes[id].inputs.iter().any(|own| inputs.contains(own));
        let related = || (0..classes.len()).filter(is_related);
        let mut pool: Vec<_> = related().filter(|&id| classes[id].is_source).collect();
        pool.truncate(MOST_SOURCES);
        let (mut ancestors, mut next, most) = (parents.to_vec(), 0, pool.len() + MOST_ANCESTORS);
        while let Some(&id) = ancestors.get(next).filter(|_| pool.len() < most) {
            if !pool.contains(&id) && is_related(&id) {
                pool.push(id);
                ancestors.extend(&classes[id].parents);
            }
            next += 1;
        }
        let is_within = |&id: &ClassId| classes[id].inputs.iter().all(|own| inputs.contains(own));
        let kin = related().rev().filter(|id| is_within(id) && !pool.contains(id));
        pool.extend(Vec::from_iter(kin.take(MOST_RELATIVES)));
        pool.sort_by_key(|&id| (!classes[id].is_source, id));
        pool
    }

    /// The ways to a goal by no instruction, by one, and through intermediate values.
    fn ways_to(&mut self, goal: Goal<'t>, pool: &[ClassId], hints: &[u32]) -> Vec<Way> {
        let mut solutions = self.solve(goal, pool, hints);
        let is_direct =
            |solution: &Solution<'t>| solution.classes().all(|id| self.classes[id].is_source);
        if !solutions.iter().any(is_direct) {
            solutions.extend(self.solve_in_stages(goal, pool, hints, 0));
            solutions.extend(self.chains(goal, pool));
        }
        let mut ways = self.selects(goal, pool, hints);
        for Solution { candidate, .. } in solutions {
            if let [Source::Operand(equal)] = candidate.sources[..]
                && candidate.form.mnemonic == self.catalog.copy(goal.file).mnemonic
                && !candidate.is_sdwa()
            {
                ways.extend(self.holder(equal, goal.file).map(Way::same));
            }
            ways.extend(self.ways_of(&candidate));
        }
        ways
    }

    /// The single instructions over the pool that give the goal.
    pub fn solve(&mut self, goal: Goal<'t>, pool: &[ClassId], hints: &[u32]) -> Vec<Solution<'t>> {
        let can_read = |&&id: &&ClassId| !self.classes[id].holders[goal.file as usize].is_empty();
        let pool: Vec<_> = pool.iter().filter(can_read).copied().collect();
        let operands: Vec<_> = pool.iter().map(|&id| self.classes[id].term).collect();
        let (mut counterexamples, mut solutions) = (Vec::new(), Vec::new());
        for round in 0..=MOST_COUNTEREXAMPLES {
            if counterexamples.len() < round || !self.facts.has_time() {
                break;
            }
            let terms = [&operands[..], &[goal.demanded()]].concat();
            let Some(query) = self.query(goal, &terms, hints, &counterexamples) else { break };
            solutions.clear();
            for candidate in self.catalog.search(&query).iter() {
                let Some(term) = candidate.evaluate(&operands, self.junk, &self.catalog.target)
                else {
                    continue;
                };
                match self.facts.equal(goal.term, term, goal.care) {
                    Equality::Holds => {
                        solutions.push(Solution { candidate: candidate.renumbered(&pool), term })
                    }
                    Equality::Fails(model) if counterexamples.len() == round => {
                        counterexamples.push(model)
                    }
                    _ => {}
                }
            }
        }
        solutions
    }

    /// `terms` are the operands and then the goal. `None` if the operands cannot determine it.
    pub fn query(
        &mut self,
        goal: Goal<'t>,
        terms: &[Term<'t>],
        hints: &[u32],
        counterexamples: &[Model],
    ) -> Option<Query> {
        let wanted = self.facts.inputs(*terms.last()?);
        let mut sets: Vec<u64> = (terms.iter())
            .map(|&term| {
                let own = self.facts.inputs(term);
                wanted
                    .iter()
                    .take(64)
                    .fold(0, |set, input| set << 1 | u64::from(own.contains(input)))
            })
            .collect();
        let inputs = sets.pop()?;
        (sets.iter().fold(0, |all, set| all | set) == inputs).then_some(())?;
        let mut samples = self.facts.sample(terms, counterexamples)?;
        let (Goal { care, file, .. }, goal) = (goal, samples.pop()?);
        let operands =
            samples.into_iter().zip(sets).map(|(samples, inputs)| Operand { samples, inputs });
        Some(Query { goal, care, inputs, file, operands: operands.collect(), hints: hints.into() })
    }
}
