//! A function that fails when compiled by itself, and its reduction.

use crate::cause::{Cause, generalize};
use crate::reduce::shrink;
use anyhow::{Result, bail};
use ldsmith_check::{
    Checked, Configuration, Judged, Options, ReadError, Source, Tally, Verdict, check, lower,
};
use ldsmith_report::{Example, Trial};
use ldsmith_variants::syntax::Module;
use std::time::{Duration, Instant};

const LEAST_PATIENCE: Duration = Duration::from_millis(200);

pub struct Failure {
    pub example: Example,
    /// The function's name, which reduction keeps.
    function: String,
    /// Its place among the module's definitions.
    pub(crate) definition: usize,
    /// How long its verdict took.
    time: Duration,
}

/// Why reduction stopped early.
enum Halt {
    Asked,
    Broken(anyhow::Error),
}

impl Failure {
    /// The first function and configuration that fail. It is an error if none does.
    pub fn first(
        source: &Source,
        functions: &[usize],
        configurations: &[Configuration],
        options: &Options,
    ) -> Result<Failure> {
        let mut verdicts = Tally::default();
        for configuration in configurations {
            for lowered in lower(source, functions, configuration, options)? {
                let Checked { function, configuration, outcome, .. } =
                    lowered.prove(source, options);
                verdicts.add(outcome.verdict, 1);
                if outcome.verdict.is_finding()
                    && let Some(failure) =
                        Failure::alone(source, function, &configuration, options)?
                {
                    return Ok(failure);
                }
            }
        }
        bail!("nothing to reduce: no function miscompiles or crashes by itself ({verdicts})")
    }

    /// Checks the function in a module of its own. `None` unless that gives a miscompile or a crash.
    pub(crate) fn alone(
        source: &Source,
        function: usize,
        configuration: &Configuration,
        options: &Options,
    ) -> Result<Option<Failure>> {
        let name = &source.module().functions[function].name;
        let ir = module_of(source, function);
        // What fails without the middle end is reported without it.
        if let Some(plain) = configuration.without_opt()
            && let Some(failure) = Failure::of(&ir, name, &plain, options)?
        {
            return Ok(Some(failure));
        }
        Failure::of(&ir, name, configuration, options)
    }

    fn of(
        ir: &str,
        name: &str,
        configuration: &Configuration,
        options: &Options,
    ) -> Result<Option<Failure>> {
        let source = match Source::read(ir.as_bytes()) {
            Ok(source) => source,
            Err(error @ ReadError::Worker(_)) => return Err(error.into()),
            Err(_) => return Ok(None),
        };
        let definitions = source.definitions();
        // A function that had only a number is named by its symbol once it is on its own.
        let is_named = |&index: &usize| source.module().functions[index].name == name;
        let sole = (definitions.len() == 1).then_some(0);
        let Some(definition) = definitions.iter().position(is_named).or(sole) else {
            return Ok(None);
        };
        let started = Instant::now();
        let lowered =
            lower(&source, &definitions[definition..=definition], configuration, options)?;
        let mut judged = lowered.into_iter().map(|one| one.prove_keeping_code(&source, options));
        let Some(failed) = judged.find(|one| one.checked.outcome.verdict.is_finding()) else {
            return Ok(None);
        };
        let mut example = example(&source, &failed, ir.into())?;
        ask_linked(&source, &failed, &mut example, options)?;
        Ok(Some(Failure { example, function: name.into(), definition, time: started.elapsed() }))
    }

    /// Shrinks the IR while its verdict, its kind, a crash's message and whether the linked LLVM is right stay the same. Returns
    /// whether it got to the end before `should_stop` said so.
    pub fn reduce(&mut self, options: &Options, should_stop: impl Fn() -> bool) -> Result<bool> {
        let Some(module) = Module::parse(&self.example.ir, self.definition) else {
            return Ok(true);
        };
        let (quick, mut smallest) = (self.quick(options), None);
        let ending = shrink(module, |candidate| {
            if should_stop() {
                return Err(Halt::Asked);
            }
            let smaller = self.repeat_with(candidate, &quick).map_err(Halt::Broken)?;
            Ok(smaller.map(|smaller| smallest = Some(smaller)).is_some())
        });
        if let Err(Halt::Broken(error)) = ending {
            return Err(error);
        }
        if self.is_hang()
            && let Some(unconfirmed) = smallest.take()
        {
            smallest = self.repeat_with(&unconfirmed.example.ir, options)?;
        }
        if let Some(smallest) = smallest {
            *self = smallest;
        }
        Ok(ending.is_ok())
    }

    /// For variants of the function, most of which are right or fail otherwise, and not worth a long wait.
    pub(crate) fn quick(&self, options: &Options) -> Options {
        let (mut quick, patience) = (options.clone(), (4 * self.time).max(LEAST_PATIENCE));
        quick.prover.timeout = quick.prover.timeout.min(patience);
        quick.compile_timeout = quick.compile_timeout.min(if self.is_hang() {
            options.compile_timeout / 6
        } else {
            4 * patience
        });
        quick
    }

    /// Brings the example's line on its cause up to date.
    pub(crate) fn describe(&mut self) {
        self.example.cause = Cause::of(&self.example).to_string();
    }

    fn is_hang(&self) -> bool {
        self.example.outcome.kind.as_deref() == Some("hang")
    }

    fn repeat_with(&self, ir: &str, options: &Options) -> Result<Option<Failure>> {
        let symptom = |example: &Example| {
            let outcome = &example.outcome;
            let is_abort = outcome.verdict == Verdict::Crash && outcome.kind.is_none();
            let message = outcome.reason.as_deref().filter(|_| is_abort).map(generalize);
            (outcome.verdict, outcome.kind.clone(), message, Cause::of(example).is_llc_alone)
        };
        let other = Failure::of(ir, &self.function, &self.example.configuration, options)?;
        Ok(other.filter(|other| symptom(&other.example) == symptom(&self.example)))
    }
}

/// Where an `llc` gives wrong code whose cause must be guessed, adds the linked LLVM's verdict.
pub fn ask_linked(
    source: &Source,
    judged: &Judged,
    example: &mut Example,
    options: &Options,
) -> Result<()> {
    if example.configuration.llc.is_some() && !Cause::of(example).is_known_before_reduction() {
        let configuration = Configuration { llc: None, ..example.configuration.clone() };
        let outcome =
            check(source, &[judged.checked.function], &configuration, options)?.remove(0).outcome;
        example.trials.push(Trial { configuration, verdict: outcome.verdict, kind: outcome.kind });
        example.cause = Cause::of(example).to_string();
    }
    Ok(())
}

/// The text of a module with only this function and what it needs.
pub fn module_of(source: &Source, function: usize) -> String {
    String::from_utf8_lossy(&source.extract(&[function])).into_owned()
}

/// What the report shows of a checked function, whose module is `ir`.
pub fn example(source: &Source, judged: &Judged, ir: String) -> Result<Example> {
    let Checked { function, configuration, outcome, .. } = judged.checked.clone();
    let compiler = configuration.compiler()?.name();
    let (cause, assembly, wrong_line, pass, trials) = Default::default();
    let mut example =
        Example { ir, configuration, compiler, outcome, cause, assembly, wrong_line, pass, trials };
    if let Some(listing) = judged.listing()
        && let Some(lines) = listing.lines_of(&source.module().functions[function].symbol)
    {
        let code = listing.text().lines().skip(lines.start).take(lines.len());
        example.assembly = code.flat_map(|line| [line, "\n"]).collect();
        let culprit = example.outcome.counterexample.as_ref().and_then(|c| c.instruction.as_ref());
        example.wrong_line = culprit.and_then(|culprit| culprit.line.checked_sub(lines.start + 1));
    }
    example.cause = Cause::of(&example).to_string();
    Ok(example)
}
