//! Covers all programs of two instructions. Each choice of a second one walks down the tree of first
//! ones, and keeps the branches on which it gives the goal.

use super::catalog::{Catalog, Program};
use super::encode::Source;
use super::enumerate::{Operand, Query};
use super::evaluate::{Column, Evaluator, Samples};
use super::firsts::{DEPTH, First, Firsts, Key, Tree};
use super::forms::{Field, Meaning};
use super::grammar::{Choice, Encoding, Grammar};
use rustc_hash::FxHashMap;
use std::rc::Rc;
use std::time::Instant;

/// With so many to choose from, more are no cheaper.
const ENOUGH_PROGRAMS: usize = 48;
const MOST_FOR_A_SECOND: usize = 3;
const MOST_SOLVED: usize = 24;

/// One source of an addition, a subtraction or an exclusive or, given the result and the other.
pub const INVERSES: [fn(u32, u32) -> u32; 3] = [u32::wrapping_sub, u32::wrapping_add, |a, b| a ^ b];

pub struct Pairs<'a> {
    pub catalog: &'a Catalog,
    pub query: &'a Query,
    pub grammar: Grammar,
    pub firsts: Firsts<'a>,
    pub evaluator: Evaluator,
    pub deadline: Instant,
    /// By the inputs that the first instruction must bring in.
    trees: FxHashMap<u64, Rc<Tree>>,
}

/// A second instruction, and what it must give.
struct Second<'a> {
    meaning: &'a Meaning,
    choice: Choice,
    goal: &'a Samples,
    care: u32,
}

/// What a second instruction reads on one sample: each source's value, or its field of the first's.
type Reading = [Result<u32, Field>; 3];

impl<'a> Pairs<'a> {
    pub fn new(catalog: &'a Catalog, query: &'a Query, deadline: Instant) -> Pairs<'a> {
        let (grammar, mut evaluator) = (Grammar::new(query), Evaluator::new(catalog.path));
        let firsts = Firsts::new(catalog, query, &grammar, &mut evaluator, deadline);
        Pairs { catalog, query, grammar, firsts, evaluator, deadline, trees: <_>::default() }
    }

    pub fn key(&self, samples: &Samples) -> Key {
        self.firsts.order.map(|sample| samples[sample])
    }

    /// The programs for a goal over the same operands as the query's.
    pub fn search(&mut self, goal: &Query) -> Vec<Program> {
        let mut found = self.with_solved_constants(goal);
        for meaning in self.catalog.meanings(goal.file).filter(|meaning| !meaning.is_permutation())
        {
            for encoding in Grammar::encodings(meaning, self.catalog) {
                let choices = self.grammar.choices(meaning, encoding, true);
                let parts = goal.result_fields().filter(|_| encoding == Encoding::Sdwa);
                for result in [Field::WHOLE].into_iter().chain(parts) {
                    if Instant::now() > self.deadline || found.len() >= ENOUGH_PROGRAMS {
                        return found;
                    }
                    self.try_seconds(meaning, &choices, goal, result, &mut found);
                }
            }
        }
        found
    }

    fn try_seconds(
        &mut self,
        meaning: &Meaning,
        choices: &[Choice],
        query: &Query,
        result: Field,
        found: &mut Vec<Program>,
    ) {
        let (goal, care) = query.before_placing(result);
        // On even bytes most choices read the same, and so share the top of their walk.
        let mut walks: FxHashMap<_, Vec<Choice>> = FxHashMap::default();
        for &choice in choices {
            let missing = query.inputs & !self.grammar.inputs(choice);
            let top = [0, 1].map(|depth| self.reading(choice, depth));
            walks.entry((missing, top)).or_default().push(choice);
        }
        let before = found.len();
        for ((missing, _), choices) in walks {
            let firsts = &self.firsts;
            let tree =
                self.trees.entry(missing).or_insert_with(|| firsts.tree(missing).into()).clone();
            let second = |choice| Second { meaning, choice, goal: &goal, care };
            let roots = 0..tree.levels[0].values.len() as u32;
            let top = self.walk(&tree, &second(choices[0]), 0..2, vec![roots]);
            for second in choices.into_iter().filter(|_| !top.is_empty()).map(second) {
                let leaves = self.walk(&tree, &second, 2..DEPTH, top.clone()).into_iter().flatten();
                let firsts = leaves.map(|leaf| tree.leaves[leaf as usize] as usize);
                let matching = firsts.filter(|&first| self.matches(first, &second));
                for first in Vec::from_iter(matching.take(MOST_FOR_A_SECOND)) {
                    let last = self.grammar.candidate(meaning, second.choice, result);
                    let program = vec![self.firsts.all[first].candidate(&self.grammar), last];
                    found.extend(self.catalog.cost(&program).map(|_| program));
                }
            }
            if found.len() >= before + ENOUGH_PROGRAMS / 4 || Instant::now() > self.deadline {
                break;
            }
        }
    }

    fn reading(&self, choice: Choice, depth: usize) -> Reading {
        choice.map(|number| self.grammar.atom(number)).map(|atom| {
            let is_earlier = atom.source == self.grammar.earlier;
            if is_earlier { Err(atom.field) } else { Ok(atom.samples[self.firsts.order[depth]]) }
        })
    }

    /// From nodes at the first of these depths to the children of those that match at the last.
    fn walk(
        &mut self,
        tree: &Tree,
        second: &Second<'_>,
        depths: std::ops::Range<usize>,
        mut nodes: Vec<std::ops::Range<u32>>,
    ) -> Vec<std::ops::Range<u32>> {
        let (mut gathered, mut hits) = (Vec::new(), Vec::new());
        for depth in depths {
            let level = &tree.levels[depth];
            let part = |nodes: &std::ops::Range<u32>| {
                &level.values[nodes.start as usize..nodes.end as usize]
            };
            let values = match &nodes[..] {
                [] => break,
                [only] => part(only),
                several => {
                    gathered.clear();
                    several.iter().for_each(|nodes| gathered.extend_from_slice(part(nodes)));
                    &gathered
                }
            };
            let reading = self.reading(second.choice, depth);
            let columns = reading.map(|source| {
                source.map_or_else(|field| Column::Each(values, field), Column::Same)
            });
            let goal = second.goal[self.firsts.order[depth]];
            self.evaluator.sift(&second.meaning.batch, columns, goal, second.care, &mut hits);
            let (mut next, mut range, mut passed) = (Vec::<std::ops::Range<u32>>::new(), 0, 0);
            for &hit in &hits {
                while hit - passed >= nodes[range].len() as u32 {
                    passed += nodes[range].len() as u32;
                    range += 1;
                }
                let children = level.children(nodes[range].start + hit - passed);
                match next.last_mut() {
                    Some(last) if last.end == children.start => last.end = children.end,
                    _ => next.push(children),
                }
            }
            nodes = next;
        }
        nodes
    }

    /// Whether the two give the goal on all samples.
    fn matches(&mut self, first: usize, second: &Second<'_>) -> bool {
        let earlier = self.firsts.all[first].samples(&self.grammar, &mut self.evaluator);
        let sources = second.choice.map(|number| self.grammar.atom(number)).map(|atom| {
            let is_earlier = atom.source == self.grammar.earlier;
            if is_earlier { earlier.map(|word| atom.field.read(word)) } else { atom.samples }
        });
        let values = self.evaluator.samples(&second.meaning.batch, sources.each_ref());
        values.map(|value| value & second.care) == *second.goal
    }

    /// The program's results as further operands of the query, and then the instructions that end it.
    pub fn completed(&mut self, program: &Program, query: &Query) -> Vec<Program> {
        let mut longer = query.clone();
        for candidate in program {
            let Some(meaning) = self.catalog.meaning_of(candidate.form) else { return Vec::new() };
            let (mut sources, mut inputs) = ([[0; _]; 3], 0);
            for ((words, source), field) in
                sources.iter_mut().zip(&candidate.sources).zip(candidate.fields)
            {
                *words = match *source {
                    Source::Constant(bits) => [field.read(bits); _],
                    Source::Operand(index) => {
                        inputs |= longer.operands[index].inputs;
                        longer.operands[index].samples.map(|word| field.read(word as u32))
                    }
                };
            }
            let values = self.evaluator.samples(&meaning.batch, sources.each_ref());
            let samples = values.map(|value| candidate.result.place(value).into());
            longer.operands.push(Operand { samples, inputs });
        }
        let last = Source::Operand(longer.operands.len() - 1);
        let endings = self.catalog.search(&longer);
        let endings = endings.iter().filter(|ending| ending.sources.contains(&last));
        endings.map(|ending| [&program[..], std::slice::from_ref(ending)].concat()).collect()
    }

    /// The programs whose second instruction adds or flips a constant, or permutes bytes: its
    /// constant follows from the first one's value.
    fn with_solved_constants(&mut self, query: &Query) -> Vec<Program> {
        let (goal, care) = (self.key(&query.goal_words()), query.care);
        let operands = query.operands.iter().map(|operand| self.key(&operand.words()));
        let lacking = operands.map(|operand| missing_bytes(&goal, care, &operand, 0b1111));
        let lacking = Vec::from_iter(lacking.filter(|&bytes| bytes != 0));
        let has_permutation = self.catalog.meanings(query.file).any(Meaning::is_permutation);
        let is_promising = |first: &&First<'_>| {
            let is_constant = |relation: &fn(u32, u32) -> u32| {
                let constant = relation(goal[0], first.key[0]);
                (1..DEPTH)
                    .rev()
                    .all(|at| (relation(goal[at], first.key[at]) ^ constant) & care == 0)
            };
            INVERSES.iter().any(is_constant)
                || has_permutation
                    && lacking
                        .iter()
                        .any(|&bytes| missing_bytes(&goal, care, &first.key, bytes) == 0)
        };
        let promising = self.firsts.all.iter().filter(is_promising);
        let mut programs: Vec<_> =
            promising.map(|first| vec![first.candidate(&self.grammar)]).collect();
        programs.sort_by_key(|program| (program[0].literals(), program[0].words()));
        programs
            .iter()
            .take(MOST_SOLVED)
            .flat_map(|program| self.completed(program, query))
            .collect()
    }
}

/// Which of the goal's `wanted` bytes a permutation cannot take from this word, as a set.
fn missing_bytes(goal: &Key, care: u32, word: &Key, wanted: u8) -> u8 {
    let is_missing = |&byte: &u32| {
        let gives = |pick: &dyn Fn(u32) -> u32| {
            (0..DEPTH).rev().all(|at| {
                (pick(word[at]) << (8 * byte) ^ goal[at]) & care & 0xff << (8 * byte) == 0
            })
        };
        wanted >> byte & 1 == 1
            && ![0, 8, 16, 24].iter().any(|low| gives(&|word| word >> low))
            && ![0, 16].iter().any(|low| gives(&|word| ((word << low) as i32 >> 31) as u32))
            && ![0, 0xff].iter().any(|&constant| gives(&|_| constant))
    };
    (0..4).filter(is_missing).fold(0, |set, byte| set | 1 << byte)
}
