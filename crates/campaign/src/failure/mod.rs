//! A function that fails when compiled by itself, its reduction, and the experiments on it.

mod blame;
mod needs;
mod trials;

use crate::reduce::shrink;
use anyhow::{Result, bail};
use ldsmith_check::{
    Checked, Configuration, Judged, Options, Outcome, ReadError, Source, Tally, check, lower,
};
use ldsmith_findings::{Evidence, Example, Finding, Trial, signature, title};
use ldsmith_variants::syntax::Module;
use std::time::{Duration, Instant};

const LEAST_PATIENCE: Duration = Duration::from_millis(200);
/// While a hang is examined, a compilation gets this part of the usual time, but no less than that.
const HASTE: u32 = 40;
const LEAST_COMPILE_TIME: Duration = Duration::from_millis(60);

pub struct Failure {
    pub example: Example,
    evidence: Evidence,
    /// The example's module, and its code.
    source: Source,
    judged: Judged,
    /// The function's name, which reduction keeps.
    function: String,
    /// Its place among the module's definitions.
    definition: usize,
    /// How long its verdict took.
    time: Duration,
    /// What the same IR gave under other configurations.
    elsewhere: Vec<Judged>,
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
                    && let Some(mut failure) =
                        Failure::alone(source, function, &configuration, options)?
                {
                    failure.describe();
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
        let (evidence, function, time) = (Evidence::default(), name.into(), started.elapsed());
        Ok(Some(Failure {
            example,
            evidence,
            source,
            judged: failed,
            function,
            definition,
            time,
            elsewhere: Vec::new(),
        }))
    }

    /// Shrinks the IR while its verdict, its kind, its message or rule and whether the linked LLVM is right stay the same. Returns
    /// whether it got to the end before `should_stop` said so.
    pub fn reduce(&mut self, options: &Options, should_stop: impl Fn() -> bool) -> Result<bool> {
        let _timed = ldsmith_check::timing::phase("reduce");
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
        if is_hang(&self.example)
            && let Some(unconfirmed) = smallest.take()
        {
            smallest = self.repeat_with(&unconfirmed.example.ir, options)?;
        }
        if let Some(smallest) = smallest {
            *self = smallest;
        }
        self.describe();
        Ok(ending.is_ok())
    }

    /// For variants of the function, most of which are right or fail otherwise, and not worth a long wait.
    fn quick(&self, options: &Options) -> Options {
        let (mut quick, patience) = (options.clone(), (4 * self.time).max(LEAST_PATIENCE));
        quick.prover.timeout = quick.prover.timeout.min(patience);
        quick.compile_timeout = quick.compile_timeout.min(patience);
        if is_hang(&self.example) { hasty(options) } else { quick }
    }

    fn describe(&mut self) {
        self.example.cause = title(&self.example, Some(&self.evidence));
    }

    pub(crate) fn finding(&self) -> Finding {
        Finding { example: self.example.clone(), evidence: Some(self.evidence.clone()) }
    }

    /// The same function under another configuration.
    fn under(&self, configuration: &Configuration, options: &Options) -> Result<Judged> {
        let lowered = lower(&self.source, &[self.judged.checked.function], configuration, options)?;
        let only = lowered.into_iter().next().expect("each function gets a result");
        Ok(only.prove_keeping_code(&self.source, options))
    }

    /// The same with one more flag.
    fn with_flag(&self, flag: &str, options: &Options) -> Result<Judged> {
        let mut configuration = self.example.configuration.clone();
        configuration.flags.push(flag.into());
        self.under(&configuration, options)
    }

    fn fails_alike(&self, other: &Judged) -> bool {
        let (own, other) = (&self.example.outcome, &other.checked.outcome);
        (own.verdict, &own.kind) == (other.verdict, &other.kind)
    }

    /// Whether a hang that was examined in haste is still one with far more time.
    pub(crate) fn confirm(&self, options: &Options) -> Result<bool> {
        let longer = Options { compile_timeout: options.compile_timeout / 4, ..options.clone() };
        Ok(self.fails_alike(&self.under(&self.example.configuration, &longer)?))
    }

    /// The failure of other IR, if it shows as this one does.
    fn repeat_with(&self, ir: &str, options: &Options) -> Result<Option<Failure>> {
        let other = Failure::of(ir, &self.function, &self.example.configuration, options)?;
        Ok(other.filter(|other| symptom(&other.example) == symptom(&self.example)))
    }
}

/// How a failure shows, with whether the linked LLVM is right.
fn symptom(example: &Example) -> impl PartialEq + use<> {
    let Outcome { verdict, kind, .. } = &example.outcome;
    (*verdict, kind.clone(), signature(example), example.proved_trials().next().is_some())
}

pub fn is_hang(example: &Example) -> bool {
    example.outcome.kind.as_deref() == Some("hang")
}

/// For the many runs that examine a hang, each of which would take the whole time.
pub fn hasty(options: &Options) -> Options {
    let short = (options.compile_timeout / HASTE).max(LEAST_COMPILE_TIME);
    let mut hasty =
        Options { compile_timeout: options.compile_timeout.min(short), ..options.clone() };
    hasty.prover.timeout = hasty.prover.timeout.min(LEAST_PATIENCE);
    hasty
}

/// Where an `llc` gives wrong code whose cause must be guessed, adds the linked LLVM's verdict.
fn ask_linked(
    source: &Source,
    judged: &Judged,
    example: &mut Example,
    options: &Options,
) -> Result<()> {
    let is_guessed = matches!(example.outcome.kind.as_deref(), Some("value" | "stray-access"));
    if example.configuration.llc.is_some() && is_guessed {
        let configuration = Configuration { llc: None, ..example.configuration.clone() };
        let outcome =
            check(source, &[judged.checked.function], &configuration, options)?.remove(0).outcome;
        example.trials.push(Trial { configuration, verdict: outcome.verdict, kind: outcome.kind });
    }
    Ok(())
}

/// The text of a module with only this function and what it needs.
pub fn module_of(source: &Source, function: usize) -> String {
    String::from_utf8_lossy(&source.extract(&[function])).into_owned()
}

/// A function's code as the compiler printed it, after the number of its first line from 0.
fn code_of(source: &Source, judged: &Judged) -> Option<(usize, String)> {
    let listing = judged.listing()?;
    let lines = listing.lines_of(&source.module().functions[judged.checked.function].symbol)?;
    let code = listing.text().lines().skip(lines.start).take(lines.len());
    Some((lines.start, code.flat_map(|line| [line, "\n"]).collect()))
}

/// What the report shows of a checked function, whose module is `ir`. Its `cause` is still empty.
pub fn example(source: &Source, judged: &Judged, ir: String) -> Result<Example> {
    let Checked { configuration, outcome, .. } = judged.checked.clone();
    let compiler = configuration.compiler()?.name();
    let (start, assembly) = code_of(source, judged).unwrap_or_default();
    let culprit = outcome.counterexample.as_ref().and_then(|it| it.instruction.as_ref());
    let wrong_line = culprit.and_then(|culprit| culprit.line.checked_sub(start + 1));
    let (cause, pass, trials) = Default::default();
    Ok(Example { ir, configuration, compiler, outcome, cause, assembly, wrong_line, pass, trials })
}
