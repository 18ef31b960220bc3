//! Cuts a long proof where paths join. The code selects among their values by other conditions than
//! the IR's phis do. Once a register is shown to hold a phi, it is given the IR's term, and all that
//! both sides build on it is the same again.

use crate::oracle::Oracle;
use ldsmith_term::{Tape, Term};

/// How many phis that the samples cannot tell from a value are put to the solver.
const MOST_CANDIDATES: usize = 3;

#[derive(Default)]
pub struct Joins<'t> {
    /// Words and halves of the IR's phis, latest first, each with its value in the first samples.
    phis: Option<Vec<(Term<'t>, Vec<u64>)>>,
}

fn sampled<'t>(terms: &[Term<'t>], oracle: &mut Oracle<'t>) -> Vec<Vec<u64>> {
    let tape = Tape::new(terms.iter().copied());
    let runs = Vec::from_iter(oracle.samples().iter().map(|sample| sample.run(&tape)));
    terms.iter().map(|&term| runs.iter().map(|values| values.get(term)).collect()).collect()
}

fn pieces(value: Term<'_>) -> impl Iterator<Item = Term<'_>> {
    let of_size = move |size: u32| {
        (0..value.width() / size).map(move |index| value.extract(index * size, size))
    };
    of_size(32).chain(of_size(16))
}

impl<'t> Joins<'t> {
    /// Replaces words by terms that equal them whenever the guard holds.
    pub fn align(
        &mut self,
        guard: Term<'t>,
        words: &mut [Term<'t>],
        phis: &[Term<'t>],
        is_hopeless: impl Fn(Term<'t>) -> bool,
        oracle: &mut Oracle<'t>,
    ) {
        let phis = self.phis.get_or_insert_with(|| {
            let all = Vec::from_iter(
                phis.iter().rev().flat_map(|&it| pieces(it)).filter(|it| it.value().is_none()),
            );
            all.iter().copied().zip(sampled(&all, oracle)).collect()
        });
        let own =
            Vec::from_iter([guard].into_iter().chain(words.iter().flat_map(|&word| pieces(word))));
        let values = sampled(&own, oracle);
        let mut equal = |place: usize| {
            let fits = |(phi, theirs): &&(Term<'t>, Vec<u64>)| {
                let both = values[place].iter().zip(theirs).zip(&values[0]);
                let mut seen =
                    both.filter(|(_, holds)| **holds == 1).map(|(both, _)| both).peekable();
                phi.width() == own[place].width()
                    && seen.peek().is_some()
                    && seen.all(|(a, b)| a == b)
            };
            let candidates = Vec::from_iter(phis.iter().filter(fits).map(|it| it.0));
            if own[place].value().is_some() || candidates.contains(&own[place]) {
                return Some(own[place]);
            }
            candidates
                .into_iter()
                .take(if is_hopeless(own[place]) { 0 } else { MOST_CANDIDATES })
                .find(|&phi| oracle.always(guard, phi.equals(own[place])))
        };
        for (word, place) in words.iter_mut().zip((1..).step_by(3)) {
            *word = equal(place).unwrap_or_else(|| match [1, 2].map(|half| equal(place + half)) {
                [Some(low), Some(high)] => low.join(high),
                [Some(low), None] if low.value().is_none() && low != own[place + 1] => {
                    word.insert(0, low)
                }
                _ => *word,
            });
        }
    }
}
