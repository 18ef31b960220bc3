//! Tells whether the middle end or the back end is at fault, under `--opt`.

use crate::{Checked, Error, Options, Source, Verdict, check};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Opt,
    BackEnd,
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Stage::Opt { "opt" } else { "the back end" })
    }
}

impl Checked {
    /// The back end is at fault if it also fails on the optimized IR. `None` without `--opt` or a
    /// finding, or if that check is not decided.
    #[doc(hidden)]
    pub fn stage_at_fault(
        &self,
        source: &Source,
        options: &Options,
    ) -> Result<Option<Stage>, Error> {
        let Checked { function, configuration, outcome, .. } = self;
        let Some(plain) = configuration.without_opt().filter(|_| outcome.verdict.is_finding())
        else {
            return Ok(None);
        };
        let (compiler, machine) = (configuration.compiler()?, configuration.machine());
        let Ok(optimized) =
            compiler.optimize(source, &[*function], &machine, options.compile_timeout)?
        else {
            return Ok(Some(Stage::Opt));
        };
        let verdict =
            check(&optimized.source, &optimized.functions, &plain, options)?[0].outcome.verdict;
        Ok(match verdict {
            Verdict::Proved | Verdict::Vacuous => Some(Stage::Opt),
            _ => verdict.is_finding().then_some(Stage::BackEnd),
        })
    }
}
