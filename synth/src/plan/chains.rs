//! Builds a long sum or a row of bit fields from its parts, one instruction for each link.

use super::explore::{ALL_BITS, ClassId, Explorer, Goal, Solution};
use super::facts::Equality;
use crate::search::encode::{Candidate, Source};
use ldsmith_gcn::syntax::File;
use ldsmith_term::{Op, Term, mask};

/// Fewer are left to the search for one or two instructions.
const PARTS: std::ops::RangeInclusive<usize> = 3..=32;

/// Instructions that each read the one before.
struct Chain<'e, 'a, 't> {
    explorer: &'e mut Explorer<'a, 't>,
    pool: &'e [ClassId],
    goal: Term<'t>,
    last: Option<Solution<'t>>,
}

impl<'t> Chain<'_, '_, 't> {
    /// What holds these bits of a term, by at most one instruction.
    fn source(&mut self, term: Term<'t>, care: u32) -> Option<Source> {
        if let Some(bits) = term.value() {
            return Some(Source::Constant(bits as u32));
        }
        let classes = &self.explorer.classes;
        let masked = |term: Term<'t>| term & term.like(care.into());
        let mut holding = self.pool.iter().copied().filter(|_| care != ALL_BITS);
        let known = holding.find(|&id| masked(classes[id].term) == masked(term));
        let goal = Goal { term, care, file: File::Vector };
        known.or_else(|| self.explorer.stage(goal, self.pool, &[], None)).map(Source::Operand)
    }

    /// Adds the row of this name, and gives its result.
    fn link(&mut self, name: &str, sources: &[Source]) -> Option<Source> {
        let Explorer { catalog, classes, junk, .. } = &*self.explorer;
        let mut forms = catalog.meanings(File::Vector).map(|meaning| meaning.form);
        let form = forms.find(|form| form.row.name() == name && !form.clamp)?;
        let candidate = Candidate::plain(form, sources.iter().copied());
        let terms = Vec::from_iter(classes.iter().map(|class| class.term));
        let term = candidate.evaluate(&terms, *junk, &catalog.target)?;
        let solution = self.last.insert(Solution { candidate, term });
        if term == self.goal {
            // Its class is about to be made, and nothing may come after it.
            return Some(Source::Constant(0));
        }
        Some(Source::Operand(self.explorer.add_stage(
            term,
            File::Vector,
            std::slice::from_ref(solution),
        )))
    }

    fn sum(&mut self, term: Term<'t>) -> Option<Source> {
        let Op::Sum { constant, coefficients } = term.op() else { return None };
        let addends = coefficients.iter().zip(term.args());
        let mut addends = Vec::from_iter(
            addends.map(|(&factor, &each)| term.like(0).plus_multiple(factor, each)),
        );
        addends.extend((constant != 0).then(|| term.like(constant)));
        PARTS.contains(&addends.len()).then_some(())?;
        // A narrow sum is taken to be exact, or to matter only in its own bits.
        let sources = addends.iter().map(|addend| self.source(addend.zext(32), ALL_BITS));
        let sources: Vec<_> = sources.collect::<Option<_>>()?;
        sources[1..].chunks(2).try_fold(sources[0], |total, more| match *more {
            [one, other] => self.link("v_add3_u32", &[total, one, other]),
            _ => self.link("v_add_u32", &[more[0], total]),
        })
    }

    /// Each field alone in a register, shifted into place.
    fn fields_in_place(&mut self, parts: &[Term<'t>]) -> Option<Source> {
        let (mut row, mut start) = (Source::Constant(0), 0);
        for part in parts {
            if !part.is_zero() {
                let field = self.source(part.zext(32), ALL_BITS)?;
                row = match start {
                    0 => field,
                    _ => self.link("v_lshl_or_b32", &[field, Source::Constant(start), row])?,
                };
            }
            start += part.width();
        }
        Some(row)
    }

    /// Each field pushed in from above, which leaves behind whatever lies over it.
    fn fields_from_above(&mut self, parts: &[Term<'t>]) -> Option<Source> {
        let (mut row, mut spare) = (Source::Constant(0), 32);
        for part in parts {
            let field = self.source(part.zext(32), mask(part.width()) as u32)?;
            row = self.link("v_alignbit_b32", &[field, row, Source::Constant(part.width())])?;
            spare -= part.width();
        }
        if spare == 0 {
            Some(row)
        } else {
            self.link("v_lshrrev_b32", &[Source::Constant(spare), row])
        }
    }

    /// Each field pushed in from below, from the top of a register.
    fn fields_from_below(&mut self, parts: &[Term<'t>]) -> Option<Source> {
        parts.iter().rev().try_fold(Source::Constant(0), |row, part| {
            let spare = 32 - part.width();
            let field = self.source(part.zext(32).shift_left(spare), ALL_BITS << spare)?;
            self.link("v_alignbit_b32", &[row, field, Source::Constant(spare)])
        })
    }
}

impl<'t> Explorer<'_, 't> {
    /// The last instruction of each chain that gives the goal.
    pub fn chains(&mut self, goal: Goal<'t>, pool: &[ClassId]) -> Vec<Solution<'t>> {
        let demanded = goal.demanded();
        let parts = demanded.parts();
        let parts = &parts[..parts.len() - usize::from(parts[parts.len() - 1].is_zero())];
        let is_row = PARTS.contains(&parts.iter().filter(|part| part.value().is_none()).count());
        let mut found = Vec::new();
        for kind in (0..if is_row { 4 } else { 1 }).filter(|_| goal.file == File::Vector) {
            let mut chain = Chain { explorer: self, pool, goal: goal.term, last: None };
            let built = match kind {
                _ if !chain.explorer.facts.has_time() => None,
                0 => goal.term.parts().first().and_then(|&sum| chain.sum(sum)),
                1 => chain.fields_in_place(parts),
                2 => chain.fields_from_above(parts),
                _ => chain.fields_from_below(parts),
            };
            if let Some(last) = built.and(chain.last)
                && let Equality::Holds = self.facts.equal(goal.term, last.term, goal.care)
            {
                found.push(last);
            }
        }
        found
    }
}
