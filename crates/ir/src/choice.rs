//! Picking among the behaviours that the LangRef allows.

use ldsmith_term::{Cx, Tape, Term};
use std::collections::BTreeMap;

/// A point of choice: a function, an instruction in it, and how many choices it made before.
pub type Site = (usize, usize, u32);

/// Decides the choices of one run. Option 0 is what hardware usually does.
#[derive(Clone, Default)]
pub struct Choices<'a, 't> {
    /// The options to take; 0 where absent.
    pub fixed: BTreeMap<Site, u64>,
    /// Take an option whose term is on this tape, and note it in `fixed`.
    pub guide: Option<&'a Tape<'t>>,
    /// Leave every choice open, as a variable.
    pub open: bool,
    /// The choices that the run met.
    pub met: Vec<(Site, Term<'t>)>,
}

impl<'t> Choices<'_, 't> {
    pub(crate) fn number(&mut self, cx: Cx<'t>, site: Site, width: u32) -> Term<'t> {
        let choice = match self.open {
            true => cx.variable("choice", width),
            false => cx.constant(self.fixed.get(&site).copied().unwrap_or(0), width),
        };
        self.met.push((site, choice));
        choice
    }

    /// The second if the guide has the marker.
    pub(crate) fn either(
        &mut self,
        site: Site,
        options: [Term<'t>; 2],
        marker: Term<'t>,
    ) -> Term<'t> {
        if let Some(guide) = self.guide {
            self.fixed.insert(site, guide.contains(marker).into());
        }
        pick(self.number(marker.cx(), site, 1), &options)
    }

    /// One of at most four floats.
    pub(crate) fn one_of(&mut self, site: Site, options: &[Term<'t>]) -> Term<'t> {
        let used = |guide: &Tape<'t>| {
            options.iter().position(|option| guide.contains(option.rounding_node()))
        };
        if let Some(index) = self.guide.and_then(used) {
            self.fixed.insert(site, index as u64);
        }
        let choice = self.number(options[0].cx(), site, 2);
        pick(choice, options)
    }
}

/// The option with this number; the first, for a number past the end.
pub(crate) fn pick<'t>(choice: Term<'t>, options: &[Term<'t>]) -> Term<'t> {
    (1..)
        .zip(&options[1..])
        .fold(options[0], |rest, (index, &option)| choice.is(index).ite(option, rest))
}
