//! amdgcn's code: the assembler's bytes for the compiler's text or a user's, or a user's object.

use crate::judge::{MachineCode, guarded, prover_options};
use crate::lower::{Given, Group, Results, unusable_object};
use crate::{Error, Options, Outcome, Verdict};
use ldsmith_gcn::binary::{Binary, Origin, TargetId, Tools};
use ldsmith_gcn::descriptor::Descriptor;
use ldsmith_gcn::{Listing, System, Target};
use ldsmith_ir::model::{Convention, Function, Module, Operation};
use ldsmith_ir::record::CompilerRecord;
use ldsmith_llvm::{AssemblyError, Compiler, Machine, Source, Unit};
use ldsmith_machine::image::Image;
use ldsmith_prove::{Counterexample, Culprit, Kind, Problem, Proof};
use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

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

/// A whole file takes the assembler far less time than it took the compiler.
fn time_for(text: &str, options: &Options) -> Duration {
    options
        .compile_timeout
        .max(Duration::from_secs(10))
        .saturating_mul(1 + (text.len() >> 22) as u32)
}

fn describe(machine: &Machine) -> Result<Target, String> {
    match machine.triple.split('-').next().unwrap_or_default() {
        "amdgcn" => Target::new(&machine.triple, &machine.cpu, &machine.features)
            .map_err(|unmodelled| unmodelled.to_string()),
        _ => Err(format!("the triple {} is not AMDGPU's; choose with --mtriple", machine.triple)),
    }
}

/// Why an object is not for this target, if it is not.
fn mismatch(image: &Image, target: &Target) -> Result<Option<String>, Error> {
    let TargetId { triple, processor, .. } = TargetId::of_image(image).map_err(unusable_object)?;
    let is_same = (System::of(&triple), &*processor) == (target.system, target.processor);
    let wanted = format!("{} on {}", target.processor, target.system.triple());
    Ok((!is_same).then(|| {
        format!("an object for {processor} on {triple}, where the function is for {wanted}")
    }))
}

/// A function, and those that it calls at any depth.
fn with_callees(module: &Module, function: usize) -> BTreeSet<usize> {
    let (mut all, mut pending) = (BTreeSet::from([function]), vec![function]);
    while let Some(caller) = pending.pop() {
        for instruction in &module.functions[caller].instructions {
            if let Operation::Call(call) = &instruction.operation
                && all.insert(call.callee)
            {
                pending.push(call.callee);
            }
        }
    }
    all
}

impl Group<'_> {
    pub(crate) fn lower_for_gcn(
        &self,
        own_features: &str,
        given: Option<Given<'_>>,
    ) -> Result<Results<Lowering>, Error> {
        let Group { source, functions, compiler, machine: asked, options } = self;
        let machine = Machine { features: asked.features_after(own_features), ..asked.clone() };
        let target = match describe(&machine) {
            Ok(target) => target,
            Err(reason) => return Ok(self.refuse(&reason)),
        };
        if let Some(Given::Object(image)) = given
            && let Some(reason) = mismatch(image, &target)?
        {
            return Ok(self.refuse(&reason));
        }
        let mut compilation =
            compiler.compile(source, functions, asked, options.compile_timeout)?;
        if given.is_some() {
            let failed =
                compilation.failures.drain(..).map(|(f, _)| (f, CompilerRecord::default()));
            let all = compilation.units.drain(..).flat_map(|unit| unit.functions).chain(failed);
            compilation.units = vec![Unit { functions: all.collect(), assembly: String::new() }];
        }
        let failures = compilation.failures.into_iter();
        let mut results: Results<_> =
            failures.map(|(f, failure)| (f, Err(failure.into()))).collect();
        for Unit { assembly, functions } in compilation.units {
            let origin = if given.is_some() { Origin::User } else { Origin::Compiler };
            let text = if let Some(Given::Assembly(text)) = given { text } else { &assembly };
            let tools = Tools {
                compiler,
                machine: &machine,
                target: &target,
                origin,
                timeout: time_for(text, options),
            };
            let listing = match given {
                Some(Given::Object(image)) => Listing::of_image(image.clone(), tools)?,
                _ => Listing::parse(text),
            };
            if listing.assemble(tools)?.has_failed() && given.is_none() && functions.len() > 1 {
                let all: Vec<_> = functions.iter().map(|(function, _)| *function).collect();
                for functions in all.chunks(all.len().div_ceil(2)) {
                    let half = Group {
                        functions,
                        compiler: compiler.clone(),
                        machine: asked.clone(),
                        ..*self
                    };
                    results.extend(half.lower_for_gcn(own_features, None)?);
                }
                continue;
            }
            let code = Code {
                listing,
                target: target.clone(),
                compiler: compiler.clone(),
                machine: machine.clone(),
            };
            results.extend(self.lowerings(&Arc::new(code), functions, tools)?);
        }
        Ok(results)
    }

    fn lowerings(
        &self,
        code: &Arc<Code>,
        functions: Vec<(usize, CompilerRecord)>,
        tools: Tools<'_>,
    ) -> Result<Results<Lowering>, Error> {
        let (module, binary) = (self.source.module(), code.listing.assemble(tools)?);
        let may_be_removed = |it: &Function| {
            !it.blocks.is_empty()
                && it.attributes.contains_key("target-features")
                && binary.lacks(&it.symbol)
        };
        let mut removed = None;
        let mut results = Vec::new();
        for (function, mut record) in functions {
            record.promotes_half.take_if(|_| code.is_foreign());
            let needed = with_callees(module, function).into_iter().map(|it| &module.functions[it]);
            let missing: Vec<_> = needed.filter(|it| may_be_removed(it)).collect();
            if !missing.is_empty() && removed.is_none() {
                removed = Some(self.compiler.removed_functions(
                    self.source,
                    self.functions,
                    &self.machine,
                    tools.timeout,
                )?);
            }
            let dropped = removed.iter().flatten().find(|(name, _)| {
                missing.iter().any(|it| it.symbol.trim_start_matches(".L") == name)
            });
            results.push((
                function,
                match dropped {
                    Some((name, why)) => Err(Outcome::new(
                        Verdict::Rejected,
                        format!("LLVM removes @{name} on purpose: {why}"),
                    )),
                    None => Ok(Lowering {
                        code: code.clone(),
                        record,
                        bytes: code.size_of(binary, self.symbol(function)),
                    }),
                },
            ));
        }
        Ok(results)
    }
}

impl Code {
    /// Whether the code shows that another version of LLVM than the compiler's made it.
    pub(crate) fn is_foreign(&self) -> bool {
        self.binary().is_ok_and(|binary| binary.compiler_version != self.compiler.major_version())
    }

    fn size_of(&self, binary: &Binary, symbol: &str) -> Result<u64, AssemblyError> {
        let Some(error) = binary.refusal(symbol) else { return Ok(binary.size_of(symbol)) };
        let start = self.listing.lines_of(symbol).map_or(0, |lines| lines.start);
        Err(AssemblyError {
            line: error.line.and_then(|line| line.checked_sub(start)),
            ..error.clone()
        })
    }

    /// A listing that a caller has made or edited is assembled when it is first needed.
    fn binary(&self) -> std::io::Result<&Binary> {
        let Code { listing, target, compiler, machine } = self;
        let timeout = time_for(listing.text(), &Options::default());
        listing.assemble(Tools { compiler, machine, target, origin: Origin::User, timeout })
    }
}

impl Lowering {
    /// The prover's input for this code.
    pub fn problem<'a>(&'a self, source: &'a Source, function: usize) -> Problem<'a> {
        // If the assembler cannot be run now, the prover tries the linked one and says why not.
        self.code.binary().ok();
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
        let outcome = guarded(|| ldsmith_prove::prove(problem, &prover));
        let size =
            self.code.binary().map(|binary| self.code.size_of(binary, &problem.function.symbol));
        match self.bytes.clone().and(size.unwrap_or(Ok(0))) {
            Ok(_) => outcome,
            Err(error) => self.judge_refused(problem, &error, outcome),
        }
    }

    /// `outcome` is the prover's, which could look only at the IR.
    fn judge_refused(
        &self,
        problem: Problem<'_>,
        error: &AssemblyError,
        outcome: Outcome,
    ) -> Outcome {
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
        let mut own = listing.text().lines().skip(lines.start).take(lines.len());
        if own.any(|text| text.contains(";;#ASMSTART")) {
            return Outcome::new(Verdict::Unsupported, "inline assembly");
        }
        let (line, text) = (line + lines.start, listing.line(line + lines.start));
        let is_directive = text.starts_with('.');
        if outcome.verdict == Verdict::Vacuous {
            return outcome;
        }
        // LLVM's assembler is stricter than its compiler about some instructions that have no model.
        if !is_directive
            && (error.is_unknown_mnemonic()
                || !ldsmith_gcn::opcode::is_modelled(text, problem.target))
        {
            let mnemonic = text.split([' ', '\t']).next().unwrap_or_default();
            return Outcome::new(Verdict::Unsupported, format!("opcode {mnemonic}"));
        }
        let instruction = Some(Culprit { line: line + 1, text: text.into() });
        let what = if is_directive { "a directive" } else { "an instruction" };
        Outcome::from(Proof::Miscompile {
            kind: Kind::Encoding,
            reason: format!("the assembler refuses {what}: {error}"),
            counterexample: Box::new(Counterexample { instruction, ..<_>::default() }),
        })
    }
}

impl MachineCode for Lowering {
    fn listing(&self) -> &Listing {
        &self.code.listing
    }

    fn scratch_bytes(&self, function: &Function) -> u64 {
        let (Code { listing, target, .. }, is_kernel) =
            (&*self.code, function.convention == Convention::Kernel);
        Descriptor::read(listing, &function.symbol, is_kernel, target)
            .map_or(0, |it| it.private_size)
    }

    fn judge(&self, source: &Source, function: usize, options: &Options) -> Outcome {
        Lowering::judge(self, source, function, options)
    }
}
