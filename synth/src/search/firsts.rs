//! Every value that one instruction makes of a slice's operands, kept once, in a tree by its samples.
//!
//! On the first samples all input bytes are equal, so the values there are few. A second instruction
//! that fails on one of them is rid of all first instructions below it at once.

use super::Catalog;
use super::encode::Candidate;
use super::enumerate::{BLANK_SAMPLE, EVEN_BYTES, Query};
use super::evaluate::{Evaluator, Samples};
use super::forms::{Field, Meaning};
use super::grammar::{Choice, Encoding, Grammar};
use rustc_hash::FxHashSet;
use std::time::Instant;

/// The levels of the tree: the samples of even bytes, and then some random ones.
pub const DEPTH: usize = EVEN_BYTES.len() + 4;

/// A value on the tree's samples.
pub type Key = [u32; DEPTH];

#[derive(Clone, Copy)]
pub struct First<'a> {
    pub key: Key,
    /// The goal's inputs that it may depend on.
    pub inputs: u64,
    meaning: &'a Meaning,
    choice: Choice,
    result: Field,
}

/// One level of a tree. A node's children end where the next node's start.
#[derive(Default)]
pub struct Level {
    pub values: Vec<u32>,
    /// Below the last level are positions in [`Tree::leaves`].
    pub starts: Vec<u32>,
}

pub struct Tree {
    pub levels: [Level; DEPTH],
    /// Positions in [`Firsts::all`].
    pub leaves: Vec<u32>,
}

pub struct Firsts<'a> {
    /// Sorted by key.
    pub all: Vec<First<'a>>,
    /// The sample of each level.
    pub order: [usize; DEPTH],
}

impl First<'_> {
    pub fn candidate(&self, grammar: &Grammar) -> Candidate {
        grammar.candidate(self.meaning, self.choice, self.result)
    }

    pub fn samples(&self, grammar: &Grammar, evaluator: &mut Evaluator) -> Samples {
        let sources = self.choice.map(|number| &grammar.atom(number).samples);
        evaluator.samples(&self.meaning.batch, sources).map(|value| self.result.place(value))
    }
}

fn fingerprint(samples: &Samples) -> u64 {
    xxhash_rust::xxh3::xxh3_64(samples.map(u32::to_ne_bytes).as_flattened())
}

/// Few instructions give a goal with many bits of either kind, so such samples come first.
fn sample_order(query: &Query) -> [usize; DEPTH] {
    let (goal, even) = (query.goal_words(), EVEN_BYTES.len());
    let mut order =
        std::array::from_fn(|level| if level < even { BLANK_SAMPLE + level } else { level });
    order[..even].sort_by_key(|&sample| goal[sample] == 0 || goal[sample] == query.care);
    order
}

impl<'a> Firsts<'a> {
    pub fn new(
        catalog: &'a Catalog,
        query: &Query,
        grammar: &Grammar,
        evaluator: &mut Evaluator,
        deadline: Instant,
    ) -> Firsts<'a> {
        let (order, mut all) = (sample_order(query), Vec::new());
        let operands = query.operands.iter().map(|operand| operand.words());
        let mut seen: FxHashSet<_> = operands.map(|samples| fingerprint(&samples)).collect();
        let mut placed = FxHashSet::default();
        // Of two that behave alike the first stays, so those that may need a move for a constant come last.
        for has_literal in [false, true] {
            for meaning in catalog.meanings(query.file).take_while(|_| Instant::now() < deadline) {
                for encoding in Grammar::encodings(meaning, catalog) {
                    for choice in grammar.choices(meaning, encoding, false) {
                        let atoms = choice.map(|number| grammar.atom(number));
                        if atoms.iter().any(|atom| atom.is_literal()) != has_literal {
                            continue;
                        }
                        let samples =
                            evaluator.samples(&meaning.batch, atoms.map(|atom| &atom.samples));
                        let (inputs, print) = (grammar.inputs(choice), fingerprint(&samples));
                        let mut add = |samples: &Samples, print, result| {
                            if seen.insert(print) {
                                let key = order.map(|sample| samples[sample]);
                                all.push(First { key, inputs, meaning, choice, result });
                            }
                        };
                        add(&samples, print, Field::WHOLE);
                        if encoding == Encoding::Sdwa
                            && placed.insert(fingerprint(&samples.map(|word| word << 16)))
                        {
                            for result in Field::parts() {
                                let samples = samples.map(|value| result.place(value));
                                add(&samples, fingerprint(&samples), result);
                            }
                        }
                    }
                }
            }
        }
        all.sort_by_key(|first| first.key);
        Firsts { all, order }
    }

    /// The tree of the values that may depend on all these inputs.
    pub fn tree(&self, inputs: u64) -> Tree {
        let mut tree = Tree { levels: Default::default(), leaves: Vec::new() };
        let mut last: Option<&Key> = None;
        for (place, first) in
            self.all.iter().enumerate().filter(|(_, first)| inputs & !first.inputs == 0)
        {
            let shared = last
                .map_or(0, |last| last.iter().zip(&first.key).take_while(|(a, b)| a == b).count());
            for depth in shared..DEPTH {
                tree.start_node(depth);
                tree.levels[depth].values.push(first.key[depth]);
            }
            tree.leaves.push(place as u32);
            last = Some(&first.key);
        }
        (0..DEPTH).for_each(|depth| tree.start_node(depth));
        tree
    }
}

impl Tree {
    fn start_node(&mut self, depth: usize) {
        let below =
            self.levels.get(depth + 1).map_or(self.leaves.len(), |below| below.values.len());
        self.levels[depth].starts.push(below as u32);
    }
}

impl Level {
    pub fn children(&self, node: u32) -> std::ops::Range<u32> {
        self.starts[node as usize]..self.starts[node as usize + 1]
    }
}
