//! Pairs each function with its machine code, and has the prover judge the pair.

use crate::{Checked, Configuration, Error, Options, Outcome, Verdict, r600};
use ldsmith_gcn::{Listing, Target};
use ldsmith_ir::record::CompilerRecord;
use ldsmith_llvm::{AssemblyError, Compiler, Machine, Source, Unit};
use ldsmith_prove::{Counterexample, Culprit, Kind, Problem, Proof};
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

/// The output of one run of the compiler, shared by its functions.
pub struct Code {
    pub listing: Listing,
    pub target: Target,
    pub compiler: Compiler,
    /// What [`Compiler::assemble`] needs for this code.
    pub machine: Machine,
}

/// One function's machine code.
#[derive(Clone)]
pub struct Lowering {
    pub code: Arc<Code>,
    pub record: CompilerRecord,
    /// The size of its instructions. An error's line counts from the function's label.
    pub bytes: Result<u64, AssemblyError>,
}

/// One function's result, with its code for either architecture.
#[derive(Clone)]
pub struct Judged {
    pub checked: Checked,
    pub r600: Option<r600::Lowering>,
}

impl Judged {
    /// The assembly that holds the function, if there is any.
    pub fn listing(&self) -> Option<&Listing> {
        let gcn = self.checked.lowering.as_ref().map(|lowering| &lowering.code.listing);
        gcn.or(self.r600.as_ref().map(|lowering| &*lowering.listing))
    }
}

/// A function that was compiled, or could not be, and awaits its proof.
pub struct Lowered {
    function: usize,
    configuration: Configuration,
    lowering: Result<Either, Outcome>,
}

/// One function's machine code, for whichever architecture.
enum Either {
    Gcn(Lowering),
    R600(r600::Lowering),
}

/// Compiles and assembles `functions`, which are among [`Source::definitions`], in one batch.
pub fn lower(
    source: &Source,
    functions: &[usize],
    configuration: &Configuration,
    options: &Options,
) -> Result<Vec<Lowered>, Error> {
    lower_groups(source, functions, configuration, None, options)
}

/// Like [`lower`], with the given assembly in place of the compiler's. The compiler still runs, for
/// its record of where LDS variables and entry values lie.
pub fn pair_with_assembly(
    source: &Source,
    functions: &[usize],
    configuration: &Configuration,
    assembly: &str,
    options: &Options,
) -> Result<Vec<Lowered>, Error> {
    // The layout of LDS depends on the whole module.
    let all = source.definitions();
    let mut lowered = lower_groups(source, &all, configuration, Some(assembly), options)?;
    let wanted: std::collections::HashSet<_> = functions.iter().collect();
    lowered.retain(|each| wanted.contains(&each.function));
    Ok(lowered)
}

fn lower_groups(
    source: &Source,
    functions: &[usize],
    configuration: &Configuration,
    assembly: Option<&str>,
    options: &Options,
) -> Result<Vec<Lowered>, Error> {
    let mut groups: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for &index in functions {
        let function = &source.module().functions[index];
        let features = function.attributes.get("target-features").map_or("", String::as_str);
        groups
            .entry((configuration.for_function(source, function), features))
            .or_default()
            .push(index);
    }
    let mut lowered = Vec::new();
    for ((configuration, own_features), functions) in groups {
        let group = Group { source, functions, configuration, own_features, options };
        lowered.extend(group.lower(assembly)?.into_iter().map(|(function, lowering)| Lowered {
            function,
            configuration: group.configuration.clone(),
            lowering,
        }));
    }
    lowered.sort_by_key(|each| each.function);
    Ok(lowered)
}

/// Functions with one target.
struct Group<'a> {
    source: &'a Source,
    functions: Vec<usize>,
    configuration: Configuration,
    own_features: &'a str,
    options: &'a Options,
}

type Results = Vec<(usize, Result<Either, Outcome>)>;

impl Group<'_> {
    fn lower(&self, given: Option<&str>) -> Result<Results, Error> {
        let compiler = self.configuration.compiler()?;
        let asked = self.configuration.machine();
        let machine =
            Machine { features: asked.features_after(self.own_features), ..asked.clone() };
        if machine.is_r600() {
            let (source, functions, options) = (self.source, &self.functions[..], self.options);
            let group = r600::Group { source, functions, compiler, machine: asked, options };
            let lowered = group.lower(given)?.into_iter();
            return Ok(lowered
                .map(|(function, code)| (function, code.map(Either::R600)))
                .collect());
        }
        let target = match describe(&machine) {
            Ok(target) => target,
            Err(reason) => {
                let outcome = Outcome::new(Verdict::Unsupported, reason);
                return Ok(self.functions.iter().map(|&f| (f, Err(outcome.clone()))).collect());
            }
        };
        let timeout = self.options.compile_timeout;
        let mut compilation = compiler.compile(self.source, &self.functions, &asked, timeout)?;
        if let Some(assembly) = given {
            let failed =
                compilation.failures.drain(..).map(|(f, _)| (f, CompilerRecord::default()));
            let functions =
                compilation.units.drain(..).flat_map(|unit| unit.functions).chain(failed);
            compilation.units =
                vec![Unit { functions: functions.collect(), assembly: assembly.into() }];
        }
        let failures = compilation.failures.into_iter();
        let mut results: Results = failures.map(|(f, failure)| (f, Err(failure.into()))).collect();
        for Unit { assembly, functions } in compilation.units {
            let code = Arc::new(Code {
                listing: Listing::parse(&assembly),
                target: target.clone(),
                compiler: compiler.clone(),
                machine: machine.clone(),
            });
            let symbols = functions.iter().map(|&(f, _)| &self.source.module().functions[f].symbol);
            let texts = function_texts(&code.listing, symbols);
            let sizes = compiler.assemble(&texts, &machine, timeout)?;
            results.extend(functions.into_iter().zip(sizes).map(|((function, record), bytes)| {
                (function, Ok(Either::Gcn(Lowering { code: code.clone(), record, bytes })))
            }));
        }
        Ok(results)
    }
}

fn describe(machine: &Machine) -> Result<Target, String> {
    match machine.triple.split('-').next().unwrap_or_default() {
        "amdgcn" => Target::new(&machine.triple, &machine.cpu, &machine.features)
            .map_err(|unmodelled| unmodelled.to_string()),
        _ => Err(format!("the triple {} is not AMDGPU's; choose with --mtriple", machine.triple)),
    }
}

/// Each function's part of the listing; empty if it has none.
fn function_texts<'a>(
    listing: &'a Listing,
    symbols: impl Iterator<Item = &'a String>,
) -> Vec<&'a str> {
    let text = listing.text();
    let starts: Vec<usize> =
        [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
    let start = |line: usize| starts.get(line).copied().unwrap_or(text.len());
    let lines = symbols.map(|symbol| listing.lines_of(symbol).unwrap_or(0..0));
    lines.map(|lines| &text[start(lines.start)..start(lines.end)]).collect()
}

impl Lowered {
    /// The code, if it is amdgcn's.
    pub fn gcn(&self) -> Option<&Lowering> {
        if let Ok(Either::Gcn(lowering)) = &self.lowering { Some(lowering) } else { None }
    }

    /// The code, if it is R600's.
    pub fn r600(&self) -> Option<&r600::Lowering> {
        if let Ok(Either::R600(lowering)) = &self.lowering { Some(lowering) } else { None }
    }

    /// With an R600 program that LLVM left unfinished read as its text would be: clause by clause.
    pub fn read_in_order(mut self) -> Lowered {
        if let Ok(Either::R600(lowering)) = &mut self.lowering {
            lowering.taken.get_or_insert_default();
        }
        self
    }

    /// Like [`Lowered::prove`], and keeps R600's code too.
    pub fn prove_keeping_code(self, source: &Source, options: &Options) -> Judged {
        let r600 = self.r600().cloned();
        Judged { checked: self.prove(source, options), r600 }
    }

    /// The calling thread needs the stack of a [`crate::thread_pool`].
    pub fn prove(self, source: &Source, options: &Options) -> Checked {
        let Lowered { function, configuration, lowering } = self;
        let (outcome, lowering) = match lowering {
            Ok(Either::Gcn(lowering)) => {
                (lowering.judge(source, function, options), Some(lowering))
            }
            Ok(Either::R600(lowering)) => (lowering.judge(source, function, options), None),
            Err(outcome) => (outcome, None),
        };
        Checked { function, configuration, outcome, lowering }
    }
}

impl Lowering {
    /// The prover's input for this code.
    pub fn problem<'a>(&'a self, source: &'a Source, function: usize) -> Problem<'a> {
        Problem {
            module: source.module(),
            function: &source.module().functions[function],
            target: &self.code.target,
            listing: &self.code.listing,
            record: &self.record,
        }
    }

    /// The verdict on this code, which includes that it assembles.
    pub fn judge(&self, source: &Source, function: usize, options: &Options) -> Outcome {
        let problem = self.problem(source, function);
        let prover = prover_options(options, source, function);
        let prove = || guarded(|| ldsmith_prove::prove(problem, &prover));
        let Err(error) = &self.bytes else { return prove() };
        if !self.code.compiler.has_matching_assembler() {
            let compiler = self.code.compiler.name();
            let reason =
                format!("version skew: no llvm-mc lies beside {compiler}, and ours says: {error}");
            return Outcome::new(Verdict::Unsupported, reason);
        }
        let Some(line) = error.line else {
            return Outcome::new(Verdict::Unknown, format!("the assembler failed: {error}"));
        };
        let listing = &self.code.listing;
        let lines = listing.lines_of(&problem.function.symbol).unwrap_or(0..0);
        let own: Vec<_> = listing.text().lines().skip(lines.start).take(lines.len()).collect();
        if own.iter().any(|text| text.contains(";;#ASMSTART")) {
            return Outcome::new(Verdict::Unsupported, "inline assembly");
        }
        let (line, text) = (line + lines.start, own.get(line).map_or("", |text| text.trim()));
        // LLVM's assembler is stricter than its compiler about some instructions that have no model.
        let is_modelled =
            !error.is_unknown_mnemonic() && ldsmith_gcn::opcode::is_modelled(text, problem.target);
        match prove() {
            outcome @ Outcome { verdict: Verdict::Vacuous, .. } => return outcome,
            outcome @ Outcome { verdict: Verdict::Unsupported, .. } if !is_modelled => {
                return outcome;
            }
            _ => {}
        }
        let instruction = Some(Culprit { line: line + 1, text: text.into() });
        Outcome::from(Proof::Miscompile {
            kind: Kind::Encoding,
            reason: format!("the assembler refuses an instruction: {error}"),
            counterexample: Box::new(Counterexample { instruction, ..<_>::default() }),
        })
    }
}

pub(crate) fn prover_options(
    options: &Options,
    source: &Source,
    function: usize,
) -> ldsmith_prove::Options {
    let mut prover = options.prover.clone();
    if let Some(path) = &mut prover.emit_smt {
        let safe = |c: char| if c.is_ascii_alphanumeric() { c } else { '_' };
        let name: String =
            source.module().functions[function].name.chars().map(safe).take(100).collect();
        path.as_mut_os_string().push(format!(".{function}-{name}"));
    }
    prover
}

/// A panic in the prover costs only this function.
pub(crate) fn guarded(prove: impl FnOnce() -> Proof) -> Outcome {
    let proof = catch_unwind(AssertUnwindSafe(prove));
    proof.map(Outcome::from).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let message = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
        Outcome::new(Verdict::Unknown, format!("internal error in the prover: {message}"))
    })
}
