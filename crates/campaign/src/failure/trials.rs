//! Finds the configurations that have a reduced failure, and shows it on the one that matters most.

use super::{Failure, ask_linked, example, symptom};
use anyhow::Result;
use ldsmith_check::{Choices, Configuration, OPT_FLAG, Options, Outcome, gfx_name, is_r600};
use ldsmith_findings::Trial;
use ldsmith_target::{has_hsa, is_current};

/// One processor of each kind, those that matter most first.
const CURRENT: [&str; 6] = ["gfx942", "gfx950", "gfx90a", "gfx1201", "gfx1100", "gfx1030"];
const OLDER: [&str; 5] = ["gfx906", "gfx900", "gfx803", "gfx700", "gfx600"];
const R600: [&str; 3] = ["rv770", "redwood", "cayman"];
const HSA: &str = "amdgcn-amd-amdhsa";

fn on(cpu: &str, own: &Configuration) -> Configuration {
    let triple = if has_hsa(cpu) { own.triple.clone() } else { Some("amdgcn--".into()) };
    Configuration { cpu: cpu.into(), triple, ..own.clone() }
}

impl Failure {
    /// Takes the other configuration if the function fails there in the same way.
    fn move_to(&mut self, configuration: Configuration, options: &Options) -> Result<bool> {
        if configuration == self.example.configuration {
            return Ok(true);
        }
        if !configuration.compiler()?.has_processor(&configuration.cpu) {
            return Ok(false);
        }
        let wrong_bytes = |outcome: &Outcome| {
            let differences = outcome.counterexample.iter().flat_map(|it| &it.differences);
            Vec::from_iter(differences.map(|it| (it.expected.clone(), it.found.clone())))
        };
        let quick = self.quick(options);
        let other = self.under(&configuration, &quick)?;
        // The other selector may well have a fault of its own.
        let may_be_same = self.fails_alike(&other)
            && other.checked.configuration == configuration
            && (configuration.global_isel == self.example.configuration.global_isel
                || wrong_bytes(&other.checked.outcome) == wrong_bytes(&self.example.outcome));
        if !may_be_same {
            self.elsewhere.push(other);
            return Ok(false);
        }
        let mut moved = example(&self.source, &other, self.example.ir.clone())?;
        ask_linked(&self.source, &other, &mut moved, &quick)?;
        let is_same = symptom(&moved) == symptom(&self.example);
        let left = if is_same {
            self.example = moved;
            std::mem::replace(&mut self.judged, other)
        } else {
            other
        };
        self.elsewhere.push(left);
        Ok(is_same)
    }

    /// Moves towards SelectionDAG at `-O2` for amdhsa on a current processor, one step at a time.
    pub(super) fn relocate(&mut self, options: &Options) -> Result<()> {
        let _timed = ldsmith_check::timing::phase("relocate");
        let own = |failure: &Failure| failure.example.configuration.clone();
        self.move_to(Configuration { level: 2, ..own(self) }, options)?;
        let cpu = own(self).cpu;
        if is_r600(&cpu) {
            return Ok(());
        }
        self.move_to(Configuration { global_isel: false, ..own(self) }, options)?;
        let with_hsa = |own| Configuration { triple: Some(HSA.into()), ..own };
        let has_tried_hsa = has_hsa(&cpu);
        if has_tried_hsa {
            self.move_to(with_hsa(own(self)), options)?;
        }
        for better in CURRENT.into_iter().chain(OLDER.into_iter().filter(|_| !is_current(&cpu))) {
            if self.move_to(on(better, &own(self)), options)? {
                break;
            }
        }
        if !has_tried_hsa && has_hsa(&own(self).cpu) {
            self.move_to(with_hsa(own(self)), options)?;
        }
        Ok(())
    }

    /// Checks the function with one thing changed at a time: the level, the selector, the
    /// generation, and the compiler if `choices` has others.
    pub fn try_elsewhere(
        &mut self,
        choices: &Choices,
        options: &Options,
        should_stop: impl Fn() -> bool,
    ) -> Result<()> {
        let _timed = ldsmith_check::timing::phase("trials");
        let (own, quick) = (self.example.configuration.clone(), self.quick(options));
        let (is_r600, compiler) = (is_r600(&own.cpu), own.compiler()?);
        if own.without_opt().is_some() {
            self.evidence.survives_opt = Some(true);
        } else if compiler.refuses_flag(OPT_FLAG)?.is_none() {
            let optimized = self.with_flag(OPT_FLAG, &quick)?;
            let is_decided = !optimized.checked.outcome.verdict.is_undecided();
            self.evidence.survives_opt = is_decided.then(|| self.fails_alike(&optimized));
        }
        let with_llc = |llc| Configuration { llc, ..own.clone() };
        let mut others = Vec::from_iter(choices.llcs.iter().cloned().map(Some).map(with_llc));
        others.extend((0..=3).map(|level| Configuration { level, ..own.clone() }));
        others.extend(
            (!is_r600).then(|| Configuration { global_isel: !own.global_isel, ..own.clone() }),
        );
        let cpus = if is_r600 { R600.to_vec() } else { [&CURRENT[..], &OLDER].concat() };
        let cpus = cpus
            .into_iter()
            .filter(|cpu| compiler.has_processor(cpu) && *cpu != gfx_name(&own.cpu));
        others.extend(cpus.map(|cpu| on(cpu, &own)));
        for configuration in others.into_iter().filter(|other| *other != own && !should_stop()) {
            let tried =
                self.elsewhere.iter().position(|it| it.checked.configuration == configuration);
            let other = match tried {
                Some(place) => self.elsewhere.swap_remove(place),
                None => self.under(&configuration, &quick)?,
            };
            // A function's own `target-cpu` wins.
            if other.checked.configuration.cpu == configuration.cpu {
                let Outcome { verdict, kind, .. } = other.checked.outcome.clone();
                let trial = Trial { configuration, verdict, kind };
                self.offer_right(trial.label(&own), &other);
                self.example.trials.push(trial);
            }
        }
        self.evidence.in_newest = self.is_in_newest(choices)?;
        Ok(())
    }

    fn is_in_newest(&self, choices: &Choices) -> Result<Option<bool>> {
        let (own, mut newest) = (&self.example.configuration, None);
        for llc in &choices.llcs {
            let configuration = Configuration { llc: Some(llc.clone()), ..own.clone() };
            let version = configuration.compiler()?.major_version();
            newest = [newest, Some((version, configuration))]
                .into_iter()
                .flatten()
                .max_by_key(|it| it.0);
        }
        let newest = newest.map_or_else(|| own.clone(), |(_, configuration)| configuration);
        let is_right = self.example.proved_trials().any(|trial| trial.configuration == newest);
        let fails = self.example.failing().any(|configuration| *configuration == newest);
        Ok((fails || is_right).then_some(fails))
    }
}
