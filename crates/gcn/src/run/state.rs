//! The registers of a wave.

use super::{Entry, Machine, Pair};
use crate::syntax::{File, Register, special};
use crate::timing::Timing;
use ldsmith_term::approximate::unstated;
use ldsmith_term::flow::Arrivals;
use ldsmith_term::{Role, Term};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;

/// Registers that are absent still have their first value.
#[derive(Clone, Default)]
pub(super) struct State<'t> {
    scalars: FxHashMap<u16, Term<'t>>,
    vectors: FxHashMap<u16, Pair<'t>>,
    pub timing: Timing,
    pub vectors_released: bool,
    /// While VGPR indexing is on: whether it applies to the destination.
    pub index_mode: Option<bool>,
}

impl<'t> State<'t> {
    pub fn set_scalar(&mut self, number: u16, value: Term<'t>) {
        self.scalars.insert(number, value);
    }

    pub fn set_vector(&mut self, number: u16, pair: Pair<'t>) {
        self.vectors.insert(number, pair);
    }

    /// The numbers of the SGPRs and of the VGPRs that have been written.
    pub fn written(&self) -> [BTreeSet<u16>; 2] {
        [self.scalars.keys().copied().collect(), self.vectors.keys().copied().collect()]
    }

    pub fn has_registers_of(&self, other: &State<'t>) -> bool {
        (&self.scalars, &self.vectors, self.index_mode)
            == (&other.scalars, &other.vectors, other.index_mode)
    }
}

/// The first value of each register, made when it is asked for.
pub(super) struct Initial<'t> {
    scalars: FxHashMap<u16, Term<'t>>,
    vectors: FxHashMap<u16, Pair<'t>>,
}

impl<'t> Initial<'t> {
    pub fn new(entry: &Entry<'t>) -> Self {
        Initial {
            scalars: entry.scalars.iter().copied().collect(),
            vectors: entry.vectors.iter().copied().collect(),
        }
    }
}

impl<'t> Machine<'_, 't> {
    fn first_scalar(&mut self, number: u16) -> Term<'t> {
        let width = if number == special::SCC { 1 } else { 32 };
        *self.initial.scalars.entry(number).or_insert_with(|| {
            let any = self.cx.variable(&format!("initial {}", Register::scalar(number, 1)), width);
            // LLVM takes it for zero, and no manual says what it is.
            if number == special::EXEC + 1 {
                unstated("what EXEC_HI holds in a wave of 32", &[any], 32)
            } else {
                any
            }
        })
    }

    fn first_vector(&mut self, number: u16) -> Pair<'t> {
        if let Some(&known) = self.initial.vectors.get(&number) {
            return known;
        }
        let pair = self.arbitrary_pair(&format!("initial {}", Register::vector(number, 1)), 32);
        *self.initial.vectors.entry(number).or_insert(pair)
    }

    pub(super) fn scalar_in(&mut self, state: &State<'t>, number: u16) -> Term<'t> {
        state.scalars.get(&number).copied().unwrap_or_else(|| self.first_scalar(number))
    }

    pub(super) fn vector_in(&mut self, state: &State<'t>, number: u16) -> Pair<'t> {
        state.vectors.get(&number).copied().unwrap_or_else(|| self.first_vector(number))
    }

    fn observe(&mut self, register: Register, value: Term<'t>) {
        if self.silence.is_none() {
            self.environment.observe(self.line, register, value);
        }
    }

    /// A value of which nothing is known, in either lane.
    pub(super) fn arbitrary_pair(&self, name: &str, width: u32) -> Pair<'t> {
        let own = self.cx.variable(name, width);
        [
            own,
            if self.entry.two_lanes {
                self.cx.variable_as(Role::Peer, &format!("{name} in another lane"), width)
            } else {
                own
            },
        ]
    }

    pub(super) fn scalar(&mut self, number: u16) -> Term<'t> {
        match self.state.scalars.get(&number) {
            Some(value) => value.given(self.path),
            None => self.first_scalar(number),
        }
    }

    pub(super) fn vector(&mut self, number: u16) -> Pair<'t> {
        match self.state.vectors.get(&number) {
            Some(pair) => pair.map(|value| value.given(self.path)),
            None => self.first_vector(number),
        }
    }

    /// One or two SGPRs as one term.
    pub(super) fn scalar_value(&mut self, register: Register) -> Term<'t> {
        let low = self.scalar(register.first);
        if register.count > 1 { low.join(self.scalar(register.first + 1)) } else { low }
    }

    /// One or two registers of either file, as they are in both lanes, active or not.
    pub(super) fn whole_value(&mut self, register: Register) -> Pair<'t> {
        if register.file == File::Scalar {
            return [self.scalar_value(register); 2];
        }
        let low = self.vector(register.first);
        if register.count == 1 {
            return low;
        }
        let high = self.vector(register.first + 1);
        [0, 1].map(|lane| low[lane].join(high[lane]))
    }

    /// The register as each lane sees it when its guard holds.
    pub(super) fn value_under(&mut self, register: Register, guards: Pair<'t>) -> Pair<'t> {
        let whole = self.whole_value(register);

        [0, 1].map(|lane| whole[lane].given(guards[lane]))
    }

    pub(super) fn write_scalar(&mut self, register: Register, value: Term<'t>) {
        for (number, low) in register.numbers().zip((0..).step_by(32)) {
            let word = value.extract(low, value.width().min(32));
            self.observe(Register::scalar(number, 1), word);
            self.state.scalars.insert(number, word);
        }
    }

    /// Writes in every lane, active or not.
    pub(super) fn set_vector(&mut self, number: u16, pair: Pair<'t>) {
        self.observe(Register::vector(number, 1), pair[0]);
        self.state.vectors.insert(number, pair);
    }

    /// Writes in the lanes for which `active` holds.
    pub(super) fn write_vector(&mut self, register: Register, active: Pair<'t>, values: Pair<'t>) {
        for (number, low) in register.numbers().zip((0..).step_by(32)) {
            let new = values.map(|value| value.extract(low, 32));
            // Lane 1 keeps its old value when inactive, which only matters once EXEC can widen.
            let keeps =
                |lane: usize| !active[lane].is_ones() && (lane == 0 || self.lanes.inactive_matter);
            let pair = if keeps(0) || keeps(1) {
                let old = self.vector(number);
                let second =
                    |own| if self.entry.two_lanes { active[1].ite(new[1], old[1]) } else { own };
                let own = active[0].ite(new[0], old[0]);
                [own, second(own)]
            } else {
                new
            };
            self.set_vector(number, pair);
        }
    }

    /// As `merge`, into the machine's state, with the IR's terms for what its phis hold too.
    pub(super) fn join(&mut self, arrivals: Arrivals<'t, State<'t>>) {
        let is_aligned =
            arrivals.len() > 1 && self.silence.is_none() && self.environment.aligns_joins();
        let first = is_aligned.then(|| arrivals[0].1.clone());
        self.state = self.merge(arrivals);
        let Some(first) = first else { return };
        let [mut scalars, mut vectors] = self.state.written().map(Vec::from_iter);
        scalars.retain(|&it| {
            let word = self.state.scalars[&it];
            first.scalars.get(&it) != Some(&word)
                && it != special::SCC
                && !self.is_noted(word, self.place_of(it))
        });
        vectors.retain(|it| {
            first.vectors.get(it).map(|pair| pair[0]) != Some(self.state.vectors[it][0])
        });
        let active = self.active()[0];
        let mut words = Vec::from_iter(scalars.iter().map(|it| self.state.scalars[it]));
        self.environment.align(self.path, &mut words);
        self.state.scalars.extend(scalars.into_iter().zip(words));
        let mut words = Vec::from_iter(
            vectors.iter().map(|it| self.state.vectors[it][0].given(self.path & active)),
        );
        let before = words.clone();
        self.environment.align(self.path & active, &mut words);
        for ((number, word), _) in
            vectors.into_iter().zip(words).zip(before).filter(|((_, new), old)| new != old)
        {
            let [own, other] = self.state.vectors[&number];
            let aligned = active.ite(word, own);
            self.state
                .vectors
                .insert(number, [aligned, if own == other { aligned } else { other }]);
        }
    }

    /// One state for paths that exclude each other.
    pub(super) fn merge(&mut self, mut arrivals: Arrivals<'t, State<'t>>) -> State<'t> {
        let (_, mut merged) = arrivals.swap_remove(0);
        for (guard, state) in arrivals {
            let guard = guard.given(self.path);
            let ([scalars, vectors], [more_scalars, more_vectors]) =
                (merged.written(), state.written());
            for &number in scalars.union(&more_scalars) {
                let [new, old] = [&state, &merged].map(|state| self.scalar_in(state, number));
                merged.scalars.insert(number, self.select_words(guard, new, old));
            }
            for &number in vectors.union(&more_vectors) {
                let [new, old] = [&state, &merged].map(|state| self.vector_in(state, number));
                merged.vectors.insert(number, [0, 1].map(|lane| guard.ite(new[lane], old[lane])));
            }
            merged.timing.merge(&state.timing);
            merged.vectors_released |= state.vectors_released;
            if merged.index_mode != state.index_mode {
                self.forbid(
                    super::Rule::Disputed,
                    "paths with and without VGPR indexing meet".into(),
                );
            }
        }
        merged
    }
}
