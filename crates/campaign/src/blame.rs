//! Narrows a reduced failure down to a pass, and to the configurations that have it.

use crate::failure::Failure;
use anyhow::Result;
use ldsmith_check::{
    BISECT_FLAG, Checked, Choices, Configuration, OPT_FLAG, Options, Outcome, Source, Stage, check,
    gfx_name, is_r600,
};
use ldsmith_report::{Example, OPT_PASS, Trial};

/// One processor of each generation, or of each kind of R600.
const GCN: [&str; 9] =
    ["gfx600", "gfx700", "gfx803", "gfx900", "gfx906", "gfx942", "gfx1030", "gfx1100", "gfx1201"];
const R600: [&str; 3] = ["rv770", "redwood", "cayman"];

impl Failure {
    fn outcome_with(
        &self,
        source: &Source,
        configuration: &Configuration,
        options: &Options,
    ) -> Result<Outcome> {
        let function = source.definitions()[self.definition];
        Ok(check(source, &[function], configuration, options)?.remove(0).outcome)
    }

    pub(crate) fn is_fault_of_opt(&self, options: &Options) -> Result<bool> {
        let Example { ir, configuration, outcome, .. } = self.example.clone();
        if configuration.without_opt().is_none() {
            return Ok(false);
        }
        let source = Source::read(ir.as_bytes())?;
        let checked = Checked {
            function: source.definitions()[self.definition],
            configuration,
            outcome,
            lowering: None,
        };
        Ok(checked.stage_at_fault(&source, options)? == Some(Stage::Opt))
    }

    /// Names the pass at which `-opt-bisect-limit` first gives the miscompile. None is named if the
    /// code is wrong without any optional pass. `suspects` are tried first.
    pub fn blame(&mut self, suspects: &[String], options: &Options) -> Result<()> {
        let (source, configuration) =
            (Source::read(self.example.ir.as_bytes())?, &self.example.configuration);
        let (compiler, machine, timeout) =
            (configuration.compiler()?, configuration.machine(), options.compile_timeout);
        let (passes, limiting) = match self.is_fault_of_opt(options)? {
            true => {
                let passes = compiler.optional_ir_passes(&source, &machine, timeout)?;
                (passes.iter().map(|pass| format!("{OPT_PASS}{pass}")).collect(), OPT_FLAG.into())
            }
            false => {
                (compiler.optional_passes(&source, &machine, timeout)?, format!("-{BISECT_FLAG}"))
            }
        };
        let fails = |limit: usize| -> Result<bool> {
            let flags = [&configuration.flags[..], &[format!("{limiting}={limit}")]].concat();
            let outcome = self.outcome_with(
                &source,
                &Configuration { flags, ..configuration.clone() },
                options,
            )?;
            Ok(outcome.verdict == self.example.outcome.verdict
                && outcome.kind == self.example.outcome.kind)
        };
        // Each run costs a process. The least limit that fails lies in `least..=most`.
        let (mut least, mut most) = (0, passes.len());
        let numbers =
            suspects.iter().filter_map(|name| passes.iter().position(|pass| pass == name));
        let mut guesses = numbers.take(2).flat_map(|before| [before + 1, before]).chain([0]);
        while least < most {
            let limit =
                guesses.find(|limit| (least..most).contains(limit)).unwrap_or((least + most) / 2);
            if fails(limit)? { most = limit } else { least = limit + 1 }
        }
        self.example.pass = most.checked_sub(1).map(|index| passes[index].clone());
        self.describe();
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
        let (source, own) =
            (Source::read(self.example.ir.as_bytes())?, &self.example.configuration);
        let (is_r600, compiler) = (is_r600(&own.cpu), own.compiler()?);
        let mut others: Vec<_> =
            (0..=3).map(|level| Configuration { level, ..own.clone() }).collect();
        others.extend(
            (!is_r600).then(|| Configuration { global_isel: !own.global_isel, ..own.clone() }),
        );
        others.extend(
            choices.llcs.iter().map(|llc| Configuration { llc: Some(llc.clone()), ..own.clone() }),
        );
        for &cpu in if is_r600 { &R600[..] } else { &GCN }
            .iter()
            .filter(|cpu| compiler.has_processor(cpu) && **cpu != gfx_name(&own.cpu))
        {
            let triple = if ldsmith_target::has_hsa(cpu) {
                own.triple.clone()
            } else {
                Some("amdgcn--".into())
            };
            others.push(Configuration { cpu: cpu.into(), triple, ..own.clone() });
        }
        let mut trials = Vec::new();
        for configuration in others.into_iter().filter(|other| other != own && !should_stop()) {
            let Outcome { verdict, kind, .. } =
                self.outcome_with(&source, &configuration, &self.quick(options))?;
            trials.push(Trial { configuration, verdict, kind });
        }
        self.example.trials.append(&mut trials);
        Ok(())
    }
}
