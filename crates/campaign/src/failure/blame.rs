//! Narrows a reduced failure down to a step of the compiler, and to instructions.

use super::{Failure, code_of, example};
use anyhow::Result;
use ldsmith_check::{BISECT_FLAG, Configuration, Judged, OPT_FLAG, Options, Stage, Verdict};
use ldsmith_findings::{
    Cause, NO_COMBINES, NO_TRUE16, OPT_PASS, RightCode, Step, distance, telltales,
};

/// The optional passes of the stage at fault, and the flag that stops after some of them.
struct Pipeline {
    passes: Vec<String>,
    flag: String,
}

impl Failure {
    /// Gathers all that the cause is made from, on the configuration that matters most.
    pub(crate) fn find_cause(&mut self, suspects: &[String], options: &Options) -> Result<Cause> {
        self.relocate(options)?;
        if self.example.outcome.verdict == Verdict::Miscompile {
            self.trace(options)?;
            self.evidence.needs = self.needs(options)?;
            self.blame(suspects, options)?;
            self.try_switch(options)?;
            let lines = telltales(&self.example, &self.evidence);
            self.evidence.telltales = lines.into_iter().map(|(_, opcode)| opcode).collect();
        } else {
            if self.is_fault_of_opt(options)? {
                self.blame(suspects, options)?;
            }
            let configuration = &self.example.configuration;
            self.evidence.backtrace = configuration.compiler()?.backtrace(
                &self.source,
                &[self.judged.checked.function],
                &configuration.machine(),
                options.compile_timeout,
            )?;
            self.evidence.needs = self.needs(options)?;
        }
        self.describe();
        Ok(Cause::of(&self.example, &self.evidence))
    }

    fn is_fault_of_opt(&self, options: &Options) -> Result<bool> {
        Ok(self.judged.checked.stage_at_fault(&self.source, options)? == Some(Stage::Opt))
    }

    fn pipeline(&self, options: &Options) -> Result<Pipeline> {
        let (configuration, timeout) = (&self.example.configuration, options.compile_timeout);
        let (compiler, machine) = (configuration.compiler()?, configuration.machine());
        Ok(if self.is_fault_of_opt(options)? {
            let passes = compiler.optional_ir_passes(&self.source, &machine, timeout)?;
            let passes = passes.iter().map(|pass| format!("{OPT_PASS}{pass}")).collect();
            Pipeline { passes, flag: OPT_FLAG.into() }
        } else {
            let passes = compiler.optional_passes(&self.source, &machine, timeout)?;
            Pipeline { passes, flag: format!("-{BISECT_FLAG}") }
        })
    }

    /// Names the pass at which `-opt-bisect-limit` first gives the miscompile. None is named if the
    /// code is wrong without any optional pass. `suspects` are tried first.
    pub fn blame(&mut self, suspects: &[String], options: &Options) -> Result<()> {
        let _timed = ldsmith_check::timing::phase("blame");
        let (Pipeline { passes, flag }, quick) = (self.pipeline(options)?, self.quick(options));
        // Each run costs a process. The least limit that fails lies in `least..=most`.
        let (mut least, mut most, mut before) = (0, passes.len(), None);
        let selection = passes
            .iter()
            .position(|pass| pass.ends_with("-isel") || pass.ends_with("Instruction Selection"));
        let numbers =
            suspects.iter().filter_map(|name| passes.iter().position(|pass| pass == name));
        let around = |number| [number + 1, number];
        let mut guesses = numbers
            .take(2)
            .flat_map(around)
            .chain([0])
            .chain(selection.into_iter().flat_map(around));
        while least < most {
            let limit =
                guesses.find(|limit| (least..most).contains(limit)).unwrap_or((least + most) / 2);
            let flag = format!("{flag}={limit}");
            let mut limited = self.with_flag(&flag, &quick)?;
            // To take a proof that ran out of time for right code would blame a later pass.
            if limited.checked.outcome.verdict == Verdict::Unknown {
                limited = self.with_flag(&flag, options)?;
            }
            if self.fails_alike(&limited) {
                most = limit
            } else {
                (least, before) = (limit + 1, Some((flag, limited)))
            }
        }
        let is_sure =
            before.as_ref().is_some_and(|(_, code)| !code.checked.outcome.verdict.is_undecided());
        self.example.pass =
            most.checked_sub(1).filter(|_| is_sure).map(|index| passes[index].clone());
        before.into_iter().for_each(|(flag, code)| self.offer_right(flag, &code));
        self.describe();
        Ok(())
    }

    /// Whether the code is right without some run of this pass, and wrong from it on.
    pub(crate) fn is_wrong_from(&self, pass: &str, options: &Options) -> Result<bool> {
        let (Pipeline { passes, flag }, quick) = (self.pipeline(options)?, self.quick(options));
        let fails = |limit| {
            anyhow::Ok(self.fails_alike(&self.with_flag(&format!("{flag}={limit}"), &quick)?))
        };
        for number in (0..passes.len()).filter(|&number| passes[number] == pass) {
            if fails(number + 1)? {
                return Ok(!fails(number)?);
            }
        }
        Ok(false)
    }

    fn try_switch(&mut self, options: &Options) -> Result<()> {
        let configuration = &self.example.configuration.clone();
        if ldsmith_target::Target::new("amdgcn--", &configuration.cpu, "")
            .is_ok_and(|it| it.has_true16())
        {
            let features =
                format!("{},{}", configuration.features, NO_TRUE16.trim_start_matches("-mattr="));
            let without = Configuration {
                features: features.trim_start_matches(',').into(),
                ..configuration.clone()
            };
            let switched = self.under(&without, &self.quick(options))?;
            if switched.checked.outcome.verdict == Verdict::Proved {
                self.evidence.switch = Some(NO_TRUE16.into());
                self.offer_right(NO_TRUE16.into(), &switched);
                return Ok(());
            }
        }
        if configuration.global_isel
            || self.example.own_pass().is_some()
            || configuration.compiler()?.refuses_flag(NO_COMBINES)?.is_some()
        {
            return Ok(());
        }
        let switched = self.with_flag(NO_COMBINES, &self.quick(options))?;
        if switched.checked.outcome.verdict == Verdict::Proved {
            self.evidence.switch = Some(NO_COMBINES.into());
            self.offer_right(NO_COMBINES.into(), &switched);
        }
        Ok(())
    }

    /// Keeps the code if it is proved, and more like the wrong code than any so far.
    pub(super) fn offer_right(&mut self, label: String, other: &Judged) {
        let is_proved = other.checked.outcome.verdict == Verdict::Proved;
        let Some((_, assembly)) = code_of(&self.source, other).filter(|_| is_proved) else {
            return;
        };
        let from_wrong = |right: &str| distance(&self.example.assembly, right);
        let is_nearer = |old: &RightCode| from_wrong(&assembly) < from_wrong(&old.assembly);
        if !self.example.assembly.is_empty() && self.evidence.right.as_ref().is_none_or(is_nearer) {
            self.evidence.right = Some(RightCode { label, assembly });
        }
    }

    /// Notes what each instruction does on the counterexample.
    fn trace(&mut self, options: &Options) -> Result<()> {
        let Some((outcome, walked)) = self.judged.walk(&self.source, options) else {
            return Ok(());
        };
        // The values must be those of the counterexample that is shown.
        self.judged.checked.outcome = outcome;
        let traced = example(&self.source, &self.judged, String::new())?;
        (self.example.outcome, self.example.wrong_line) = (traced.outcome, traced.wrong_line);
        let (start, _) = code_of(&self.source, &self.judged).unwrap_or_default();
        let own = start..start + self.example.assembly.lines().count();
        let mut steps = std::collections::BTreeMap::<usize, Step>::new();
        for one in walked.into_iter().filter(|one| own.contains(&one.line)) {
            let is_shown = |(name, _): &&(String, u64)| name != "scc" || one.results.len() == 1;
            let results = one
                .results
                .iter()
                .filter(is_shown)
                .map(|(name, value)| format!("{name} = {value:#x}"));
            let step = Step {
                line: one.line - start,
                results: Vec::from_iter(results).join(", "),
                feeds: one.feeds,
            };
            // Of a loop's rounds, the last that matters.
            if step.feeds || steps.get(&step.line).is_none_or(|earlier| !earlier.feeds) {
                steps.insert(step.line, step);
            }
        }
        self.evidence.steps =
            steps.into_values().filter(|it| it.feeds || !it.results.is_empty()).collect();
        Ok(())
    }
}
