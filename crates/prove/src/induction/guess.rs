//! Guesses what each register that a loop changes is in terms of the IR's variables.

use super::invariants::rounds_floats;
use super::simulate::{Simulation, Stay, roots};
use super::{Carried, Round};
use crate::oracle::Oracle;
use ldsmith_ir::{Behaviour, Derived, Loop, Word};
use ldsmith_machine::round::Holder;
use ldsmith_term::{Distributor, Substitution, Tape, Term, Values, mask, sign_extend};
use std::collections::BTreeMap;

/// A guess about one register, or about a pair.
#[derive(Clone, Copy)]
enum Guess<'t> {
    Is(Word<'t>),
    /// A multiple of a value, plus whatever fits the first round, which may be this constant.
    Moves(Derived<'t>, Option<u64>),
}

#[derive(Clone, Copy)]
pub(super) struct Tie<'t> {
    guess: Guess<'t>,
    /// The guess is about a pair, of which this is the upper register.
    is_high: bool,
}

/// A tie in one run of the machine code.
#[derive(Clone, Copy)]
pub(super) struct Tied<'t> {
    /// For an upper register, the pair's.
    pub whole: Word<'t>,
    pub is_high: bool,
    pub motion: Option<Derived<'t>>,
}

/// By the line of a loop, the number of the IR's, and the holder.
#[derive(Clone, Default)]
pub struct Ties<'t>(BTreeMap<(usize, usize, Holder), Tie<'t>>);

impl<'t> Tie<'t> {
    /// `below` is what the holder before this one has in the first round.
    pub fn applied(
        self,
        first: Term<'t>,
        below: Option<Term<'t>>,
        the_loop: &Loop<'t>,
        oracle: &mut Oracle<'t>,
    ) -> Tied<'t> {
        let below = below.filter(|_| self.is_high);
        let first = below.map_or(first, |below| below.join(first));
        let (whole, motion) = match self.guess {
            Guess::Is(Word { bits, free }) => {
                (Word { bits: bits.trunc(first.width()), free: free.trunc(first.width()) }, None)
            }
            Guess::Moves(motion, offset) => {
                let motion = motion.resized(false, first.width());
                let fitting =
                    oracle.under(the_loop.entered, first - the_loop.at_first().apply(motion.value));
                let offset = Distributor::default().apply(fitting).value().or_else(|| {
                    offset.filter(|&it| oracle.always(the_loop.entered, fitting.is(it)))
                });
                let bits = motion.value + offset.map_or(fitting, |it| first.like(it));
                (Word { bits, free: bits.like(0) }, Some(motion))
            }
        };
        Tied { whole, is_high: below.is_some(), motion }
    }
}

impl<'t> Tied<'t> {
    pub fn word(self) -> Word<'t> {
        let own = |it: Term<'t>| if self.is_high { it.extract(32, 32) } else { it };
        Word { bits: own(self.whole.bits), free: own(self.whole.free) }
    }
}

/// What registers may be tied to in one loop.
struct Sources<'t> {
    /// Phis and parts of them, each with whether rounding may make the two sides differ.
    pieces: Vec<(Word<'t>, bool)>,
    /// With whether the IR has the value at this width.
    moving: Vec<(Derived<'t>, bool)>,
}

impl<'t> Sources<'t> {
    fn of(the_loop: &Loop<'t>) -> Self {
        let (mut at_next, mut pieces, mut moving) = (the_loop.at_next(), Vec::new(), Vec::new());
        for &Word { bits, free } in &the_loop.phis {
            let (width, rounds) = (bits.width(), rounds_floats(at_next.apply(bits)));
            let mut add = |part: &dyn Fn(Term<'t>) -> Term<'t>, rounds| {
                pieces.push((Word { bits: part(bits), free: part(free) }, rounds))
            };
            add(&|it| it, rounds);
            for size in [32, 16, 8].into_iter().filter(|&size| size != width) {
                let whole = width.next_multiple_of(size);
                for signed in [false, true].into_iter().filter(|&signed| !signed || whole > width) {
                    (0..whole).step_by(size as usize).for_each(|low| {
                        add(&|it| it.extend(signed, whole).extract(low, size), false)
                    });
                }
            }
        }
        let variables =
            the_loop.variables.iter().filter(|it| it.now.width() > 1 && !rounds_floats(it.next));
        let variables = Vec::from_iter(variables.map(|it| Derived::of(it.now, &mut at_next)));
        for &source in the_loop.derived.iter().chain(&variables).filter(|it| !it.step.is_zero()) {
            for (signed, width) in [(true, 32), (false, 32), (true, 64), (false, 64)] {
                let resized = (source.resized(signed, width), source.value.width() >= width);
                moving.extend((!moving.contains(&resized)).then_some(resized));
            }
        }
        Sources { pieces, moving }
    }

    fn terms(&self) -> impl Iterator<Item = Term<'t>> {
        let pieces = self.pieces.iter().flat_map(|(it, _)| [it.bits, it.free]);
        pieces.chain(self.moving.iter().map(|(it, _)| it.value))
    }
}

/// One or two registers as the simulation saw them.
struct Seen<'a, 't> {
    words: &'a [Carried<'t>],
    stays: &'a [&'a Stay<'a, 't>],
    /// Those with large bounds, which only choose among pieces that fit.
    far_stays: &'a [Stay<'a, 't>],
    sources: &'a Sources<'t>,
}

impl<'t> Seen<'_, 't> {
    fn width(&self) -> u32 {
        self.words.iter().map(|it| it.now.width()).sum()
    }

    fn value(&self, values: &Values<'_, 't>) -> u64 {
        self.words.iter().rev().fold(0, |high, word| high << 32 | values.get(word.now))
    }

    /// The piece that these bits are. Its free bits stay only if they are needed.
    fn piece(&self, low: u32, size: u32) -> Option<Word<'t>> {
        let pieces = || self.sources.pieces.iter().filter(|(it, _)| it.bits.width() == size);
        let points = || {
            self.stays.iter().copied().flatten().map(|it| (it, self.value(it) >> low & mask(size)))
        };
        let fits = |it: &Word<'t>| {
            points().all(|(values, own)| (values.get(it.bits) ^ own) & !values.get(it.free) == 0)
        };
        let is_seen = |it: &Word<'t>| points().any(|(values, _)| values.get(it.free) == 0);
        let far_distance = |it: &Word<'t>| -> u64 {
            let far = self.far_stays.iter().flatten();
            let gap =
                |values| (self.value(values) >> low & mask(size)).abs_diff(values.get(it.bits));
            far.map(|values| u64::from(u64::BITS - gap(values).leading_zeros())).sum()
        };
        let whole = pieces().map(|&(it, _)| Word { free: it.free.like(0), ..it });
        let exact = whole.filter(fits).min_by_key(far_distance);
        // The code may fuse where the IR's behaviour does not.
        let distance = |it: &Word<'t>| -> usize {
            points()
                .map(|(values, own)| {
                    values
                        .get(it.bits)
                        .abs_diff(own)
                        .checked_ilog2()
                        .map_or(0, |it| it as usize + 1)
                })
                .sum()
        };
        let may_round = self.words.iter().any(|it| rounds_floats(it.next));
        let nearest = || {
            let rounded = pieces()
                .filter(|(_, rounds)| *rounds && may_round)
                .map(|&(it, _)| Word { free: it.free.like(0), ..it });
            rounded
                .min_by_key(|it| (distance(it), far_distance(it)))
                .filter(|it| 3 * distance(it) <= points().count() * size as usize)
        };
        exact.or_else(|| pieces().map(|it| it.0).filter(is_seen).find(fits)).or_else(nearest)
    }

    /// These bits as pieces, constants and bits of which nothing is known.
    fn parts(&self, low: u32, size: u32) -> Vec<Word<'t>> {
        let first = self.words[0].first.extract(low, size);
        let stays = |first: u64| {
            self.stays
                .iter()
                .copied()
                .flatten()
                .all(|it| self.value(it) >> low & mask(size) == first)
        };
        let varies = !self
            .stays
            .iter()
            .copied()
            .flatten()
            .next()
            .is_some_and(|it| stays(self.value(it) >> low & mask(size)));
        if first.value().is_some_and(stays) {
            vec![Word { bits: first, free: first.like(0) }]
        } else if let Some(piece) = self.piece(low, size).filter(|_| size > 8 || low == 0 || varies)
        {
            vec![piece]
        } else if size > 8 {
            [self.parts(low, size / 2), self.parts(low + size / 2, size / 2)].concat()
        } else {
            vec![Word { bits: first.like(0), free: first.like(u64::MAX) }]
        }
    }

    fn assembled(&self) -> Option<Guess<'t>> {
        let (parts, cx) = (self.parts(0, self.width()), self.words[0].now.cx());
        let all =
            |part: fn(&Word<'t>) -> Term<'t>| cx.concat(&Vec::from_iter(parts.iter().map(part)));
        let word = Word { bits: all(|it| it.bits), free: all(|it| it.free) };
        word.bits.value().is_none().then_some(Guess::Is(word))
    }

    /// The factor by which the registers move as a value does, and their distance if it is always the same.
    fn pace(&self, source: Term<'t>) -> Option<(u64, Option<u64>)> {
        let width = self.width();
        let moves = self.stays.iter().flat_map(|stay| {
            let by = |of: &dyn Fn(&Values<'_, 't>) -> u64, it| {
                sign_extend(of(it).wrapping_sub(of(&stay[0])), width)
            };
            Vec::from_iter(
                stay.iter().map(|it| (by(&|it| self.value(it), it), by(&|it| it.get(source), it))),
            )
        });
        let moves = Vec::from_iter(moves);
        let &(own, theirs) =
            moves.iter().filter(|it| it.1 != 0).min_by_key(|it| it.1.unsigned_abs())?;
        let factor = own.checked_div(theirs).filter(|&it| it != 0)?;
        let follows = |&(own, theirs): &(i64, i64)| {
            own.wrapping_sub(theirs.wrapping_mul(factor)) as u64 & mask(width) == 0
        };
        let mut offsets = self.stays.iter().map(|stay| {
            self.value(&stay[0]).wrapping_sub(stay[0].get(source).wrapping_mul(factor as u64))
                & mask(width)
        });
        let offset = offsets.next().filter(|&first| offsets.all(|it| it == first));
        moves.iter().all(follows).then_some((factor as u64, offset))
    }

    fn moving(&self) -> Option<Guess<'t>> {
        let sources = self.sources.moving.iter().filter(|(it, _)| it.value.width() == self.width());
        let paces = sources.filter_map(|&(it, is_own)| Some((it, is_own, self.pace(it.value)?)));
        let (source, _, (factor, offset)) =
            paces.min_by_key(|&(_, is_own, (factor, offset))| {
                (offset.is_none(), !is_own, factor != 1)
            })?;
        let times = |term: Term<'t>| term.like(0).plus_multiple(factor, term);

        Some(Guess::Moves(
            Derived { value: times(source.value), step: times(source.step), ..source },
            offset,
        ))
    }

    fn unchanging(&self) -> Option<Guess<'t>> {
        let zero = self.words[0].now.cx().zero(self.width());
        let stays = self
            .stays
            .iter()
            .all(|stay| stay.iter().all(|it| self.value(it) == self.value(&stay[0])));
        // A mask's bit stays in the samples by chance.
        (stays && self.width() > 1)
            .then(|| Guess::Moves(Derived::of(zero, &mut <_>::default()), None))
    }

    /// Samples seldom overflow, so the bits above a narrow value count only if a round plainly keeps them.
    fn with_loose_extension(&self, guess: Guess<'t>) -> Guess<'t> {
        let (Guess::Is(Word { bits, free }), &[Carried { first, now, next, .. }]) =
            (guess, self.words)
        else {
            return guess;
        };
        let next = Substitution::new([(now, bits)]).apply(next);
        let size = |it: Term<'t>| {
            if bits.unsigned_bits() <= 16 { it.unsigned_bits() } else { it.signed_bits() }
        };
        match size(bits) {
            narrow @ (8 | 16) if now.width() == 32 && size(first).max(size(next)) > narrow => {
                Guess::Is(Word { bits, free: free | bits.like(!mask(narrow)) })
            }
            _ => guess,
        }
    }

    fn guess(&self) -> Option<Guess<'t>> {
        let whole = self.piece(0, self.width()).map(Guess::Is);
        match self.words {
            [low, high] => {
                let has_carry = Tape::new([high.next]).contains(low.now);
                whole.or_else(|| self.moving().filter(|_| has_carry))
            }
            _ => whole
                .map(|it| self.with_loose_extension(it))
                .or_else(|| self.moving())
                .or_else(|| self.unchanging())
                .or_else(|| self.assembled()),
        }
    }
}

/// The terms that the code's effects depend on, in this round or through a later one.
fn live<'t>(rounds: &[Round<'t>], mut effects: Vec<Term<'t>>) -> Tape<'t> {
    effects.extend(rounds.iter().flat_map(|it| [it.entered, it.repeats]));
    let mut others = Vec::from_iter(rounds.iter().flat_map(|it| &it.carried));
    loop {
        let (tape, count) = (Tape::new(effects.iter().copied()), effects.len());
        let reached = others.extract_if(.., |it| it.tie.is_some() || tape.contains(it.now));
        effects.extend(reached.flat_map(|it| [it.first, it.next]));
        if effects.len() == count {
            return tape;
        }
    }
}

impl<'t> Ties<'t> {
    pub(super) fn of(&self, round: &Round<'t>, holder: Holder) -> Option<Tie<'t>> {
        self.0.get(&(round.line, round.number, holder)).copied()
    }

    /// Guesses ties for the registers that had none in a run, and that its effects depend on. Says
    /// whether there are new ones.
    pub fn extend(
        &mut self,
        rounds: &[Round<'t>],
        effects: Vec<Term<'t>>,
        behaviour: &Behaviour<'t>,
        oracle: &Oracle<'t>,
    ) -> bool {
        let (live, known) = (live(rounds, effects), self.0.len());
        let is_wanted = |it: &Carried<'t>| it.tie.is_none() && live.contains(it.now);
        if !rounds.iter().flat_map(|it| &it.carried).any(is_wanted) {
            return false;
        }
        let sources = Vec::from_iter(behaviour.loops.iter().map(Sources::of));
        let tape =
            Tape::new(sources.iter().flat_map(Sources::terms).chain(roots(behaviour, rounds)));
        let [near, far] = [false, true].map(|is_far| {
            let mut simulation = Simulation::new(behaviour, rounds, &tape);
            simulation.run(oracle, is_far);
            simulation.stays
        });
        for round in rounds {
            let (far_stays, sources) = (&far[round.number], &sources[round.number]);
            let all = Vec::from_iter(&near[round.number]);
            // The code may check what the IR assumes, such as a buffer's range, and then differs outside.
            let mut entered = all.clone();
            entered.retain(|stay| stay[0].holds(behaviour.loops[round.number].entered));
            let guess = |words| {
                let mut lists = [&all, &entered].into_iter().filter(|stays| !stays.is_empty());
                lists.find_map(|stays| Seen { words, stays, far_stays, sources }.guess())
            };
            let mut rest = &round.carried[..];
            while let [word, others @ ..] = rest {
                let is_pair = others.first().is_some_and(|it| {
                    is_wanted(it)
                        && it.holder.0 == word.holder.0 + 1
                        && it.now.width() + word.now.width() == 64
                });
                let choices = [is_pair.then(|| &rest[..2]), Some(&rest[..1])]
                    .into_iter()
                    .flatten()
                    .filter(|_| is_wanted(word));
                let found = choices.into_iter().find_map(|words| Some((words, guess(words)?)));
                for (place, it) in found.iter().flat_map(|(words, _)| words.iter().enumerate()) {
                    let tie = found.map(|(_, guess)| Tie { guess, is_high: place == 1 });
                    self.0.extend(tie.map(|tie| ((round.line, round.number, it.holder), tie)));
                }
                rest = &rest[found.map_or(1, |(words, _)| words.len())..];
            }
        }
        self.0.len() > known
    }
}
