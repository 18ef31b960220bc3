//! Pairs the machine's [operations of the whole wave](ldsmith_machine::wave) with the IR's.
//!
//! A pairing is a guess, which gives the machine the IR's results. Its goal then shows that the same
//! lanes send the same operands. This is not circular: the operands of the first such instruction
//! depend on no result, and each later one's only on results that are already shown right.

use crate::goal::{Goal, Subject};
use crate::oracle::Oracle;
use crate::values::differ;
use ldsmith_ir::{Behaviour, Exchange, Site};
use ldsmith_machine::wave::{FOREIGN, Offer, Operation};
use ldsmith_term::{Tape, Term};

pub const MISMATCH: &str =
    "a cross-lane instruction may get other operands or lanes than the IR gives it";

pub struct Pairing<'t> {
    offer: Offer<'t>,
    /// `None` if the IR has no use left, as in a round of a loop that only the machine's side unrolls.
    site: Option<Site>,
    results: Vec<Term<'t>>,
}

impl<'t> Pairing<'t> {
    /// The use, if the IR has none that it is paired with.
    pub fn unshared(&self) -> Option<(&Offer<'t>, &[Term<'t>])> {
        self.site.is_none().then_some((&self.offer, &self.results))
    }

    pub fn sent(&self) -> impl Iterator<Item = Term<'t>> {
        self.offer.operands.iter().copied().chain([self.offer.guard])
    }
}

/// The ways in which a lane can take part on one side alone, or send other operands.
fn mismatches<'t>(
    offer: &Offer<'t>,
    wanted: &Exchange<'t>,
    oracle: &mut Oracle<'t>,
) -> Vec<Term<'t>> {
    let guard = offer.guard & wanted.guard;
    let words = wanted.operands.iter().zip(&offer.operands).map(|(word, &found)| {
        guard & differ(oracle.under(guard, word.bits), oracle.under(guard, found), word.free)
    });
    words.chain([offer.guard ^ wanted.guard]).filter(|it| !it.is_zero()).collect()
}

/// Adds the likeliest pairing for the offer, and gives its results. With `only_sure`, an instruction
/// that is not shown to be the IR's gets results of its own.
pub fn pair<'t>(
    offer: Offer<'t>,
    (exchanges, within): (&[Exchange<'t>], Option<usize>),
    only_sure: bool,
    pairings: &mut Vec<Pairing<'t>>,
    oracle: &mut Oracle<'t>,
) -> Option<Vec<Term<'t>>> {
    let is_taken = |it: &Exchange<'t>| pairings.iter().any(|earlier| earlier.results == it.results);
    // Where the IR leaves a lane's operand open, two instructions may send different ones.
    let may_repeat = |it: &Exchange<'t>| {
        !it.operation.reads_inactive_lanes() && it.operands.iter().all(|word| word.free.is_zero())
    };
    let mut candidates = Vec::from_iter(exchanges.iter().filter(|it| {
        (&it.operation, it.within) == (&offer.operation, within)
            && it
                .operands
                .iter()
                .map(|word| word.bits.width())
                .eq(offer.operands.iter().map(|word| word.width()))
            && (may_repeat(it) || !is_taken(it))
    }));
    let is_identical = |it: &Exchange<'t>| {
        it.guard == offer.guard && it.operands.iter().map(|word| &word.bits).eq(&offer.operands)
    };
    candidates.sort_by_cached_key(|it| (is_taken(it), !is_identical(it), it.guard != offer.guard));
    if candidates.len() > 1
        && !is_identical(candidates[0])
        && !offer.operation.serves_compiler()
        && oracle.test(offer.guard).is_none()
    {
        oracle.favour(offer.guard);
    }
    // Samples may not tell two uses apart, where fewer operands that differ in form still do.
    let mut best: Option<((usize, usize), &Exchange<'t>)> = None;
    for candidate in candidates {
        let differences = mismatches(&offer, candidate, oracle);
        let tape = Tape::new(differences.iter().copied());
        let samples = if differences.is_empty() { &[] } else { oracle.samples() };
        let wrong = samples.iter().map(|sample| {
            let values = sample.run(&tape);
            differences.iter().filter(|&&it| values.holds(it)).count()
        });
        let score = (wrong.sum(), differences.len());
        best = best.filter(|(least, _)| *least <= score).or(Some((score, candidate)));
        if differences.is_empty() {
            break;
        }
    }
    let serves_compiler = offer.operation.serves_compiler();
    // Many masks are alike on all samples.
    let must_show = only_sure || offer.operation == Operation::Ballot;
    let best = best.filter(|((wrong, _), wanted)| match must_show {
        true => {
            *wrong == 0 && mismatches(&offer, wanted, oracle).into_iter().all(|it| oracle.never(it))
        }
        false => *wrong == 0 || !serves_compiler,
    });
    let Some((_, chosen)) = best else {
        let is_known = exchanges.iter().any(|it| it.operation == offer.operation);
        let is_replayed =
            only_sure && (!serves_compiler || offer.operation == Operation::FirstLane);
        (is_replayed || !serves_compiler && is_known && offer.operation != Operation::Lane)
            .then_some(())?;
        let cx = offer.guard.cx();
        let any = |(at, &width)| {
            cx.apply(FOREIGN, &[pairings.len(), at].map(|it| cx.constant(it as u64, 32)), width)
        };
        let results = Vec::from_iter(offer.result_widths().iter().enumerate().map(any));
        pairings.push(Pairing { offer, site: None, results: results.clone() });
        return Some(results);
    };
    pairings.push(Pairing { offer, site: Some(chosen.site), results: chosen.results.clone() });
    Some(chosen.results.clone())
}

pub fn goals<'t>(
    pairings: &[Pairing<'t>],
    behaviour: &Behaviour<'t>,
    oracle: &mut Oracle<'t>,
) -> Vec<Goal<'t>> {
    let mut goals = Vec::new();
    for Pairing { offer, site, results } in pairings {
        let is_paired = |it: &&Exchange<'t>| {
            (Some(it.site), &it.operation, &it.results) == (*site, &offer.operation, results)
        };
        let violations = match behaviour.exchanges.iter().find(is_paired) {
            Some(wanted) => mismatches(offer, wanted, oracle),
            None if site.is_none() => vec![offer.guard],
            None => vec![offer.guard.like(1)],
        };
        let goal = |violated| Goal {
            subject: Subject::Shared,
            ..Goal::new(violated, None, MISMATCH, offer.line)
        };
        goals.extend(violations.into_iter().map(goal));
    }
    goals
}
