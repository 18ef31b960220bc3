//! R600 has no assembler. The compiler's code is read from its object, and given code from its text.

use crate::judge::{MachineCode, guarded, prover_options};
use crate::lower::{Given, Group, Results};
use crate::{Error, Options, Outcome, Verdict};
use ldsmith_gcn::Listing;
use ldsmith_ir::model::Function;
use ldsmith_ir::record::CompilerRecord;
use ldsmith_llvm::{Source, Unit};
use ldsmith_prove::r600::{Problem, prove};
use ldsmith_prove::{Counterexample, Culprit, Kind, Proof};
use ldsmith_r600::{Fault, Object, Program, Target, Text};
use std::collections::HashMap;
use std::sync::Arc;

/// The most bytes of a table that are read from the text.
const MOST_TABLE_BYTES: usize = 4096;

/// One function's machine code.
#[derive(Clone)]
pub struct Lowering {
    /// The module's assembly.
    pub listing: Arc<Listing>,
    pub target: Target,
    pub record: CompilerRecord,
    pub program: Result<Program, Fault>,
    /// `None` if the program was decoded from the object. Else it was read from the text, and these
    /// are what the text does not show, which came from the compiler's object.
    pub taken: Option<Vec<&'static str>>,
}

impl Group<'_> {
    pub(crate) fn lower_for_r600(
        &self,
        given: Option<Given<'_>>,
    ) -> Result<Results<Lowering>, Error> {
        let Group { source, functions, compiler, machine, options } = self;
        let Some(target) = Target::new(&machine.cpu) else {
            return Ok(self.refuse(&format!("the processor {} on the r600 triple", machine.cpu)));
        };
        if let Err(reason) = source.r600_module() {
            return Ok(self.refuse(reason));
        }
        let compilation = compiler.compile(source, functions, machine, options.compile_timeout)?;
        let failures = compilation.failures.into_iter();
        let mut results: Results<_> =
            failures.map(|(function, failure)| (function, Err(failure.into()))).collect();
        for unit in compilation.units {
            results.extend(self.decode(unit, target)?);
        }
        Ok(match given {
            Some(Given::Assembly(assembly)) => self.read(assembly, target, results),
            Some(Given::Object(_)) => self.refuse("an object in place of R600's assembly"),
            None => results,
        })
    }

    fn decode(
        &self,
        Unit { assembly, functions }: Unit,
        target: Target,
    ) -> Result<Results<Lowering>, Error> {
        let indices: Vec<_> = functions.iter().map(|(function, _)| *function).collect();
        let bytes = self.compiler.compile_to_object(
            self.source,
            &indices,
            &self.machine,
            self.options.compile_timeout,
        )?;
        let bytes = match bytes {
            Ok(bytes) => bytes,
            Err(failure) if indices.len() == 1 => {
                return Ok(vec![(indices[0], Err(failure.into()))]);
            }
            // Text was written for all of them, so only the encoder fails, and for some.
            Err(_) => {
                let alone = indices.chunks(1).map(|functions| {
                    Group {
                        functions,
                        compiler: self.compiler.clone(),
                        machine: self.machine.clone(),
                        ..*self
                    }
                    .lower_for_r600(None)
                });
                return Ok(alone.collect::<Result<Vec<_>, _>>()?.concat());
            }
        };
        let (object, text, listing) =
            (Object::read(&bytes), Text::new(&assembly), Arc::new(Listing::parse(&assembly)));
        let lowering = |(function, record): (usize, CompilerRecord)| {
            let symbol = self.symbol(function);
            let decoded = object
                .as_ref()
                .map_err(Fault::clone)
                .and_then(|object| object.program(symbol, target));
            // The text has the lines, and names what the bytes only number.
            let program = match (decoded, text.program(symbol, target)) {
                (Ok(mut program), Ok(printed)) => {
                    program.take_names_from(&printed);
                    Ok(program)
                }
                (Err(_), Err(fault)) => Err(fault),
                (decoded, _) => decoded,
            };
            (
                function,
                Ok(Lowering { listing: listing.clone(), target, record, program, taken: None }),
            )
        };
        Ok(functions.into_iter().map(lowering).collect())
    }

    fn read(
        &self,
        assembly: &str,
        target: Target,
        compiled: Results<Lowering>,
    ) -> Results<Lowering> {
        let (text, listing) = (Text::new(assembly), Arc::new(Listing::parse(assembly)));
        let mut compiled: HashMap<_, _> = compiled
            .into_iter()
            .filter_map(|(function, code)| Some((function, code.ok()?)))
            .collect();
        let lowering = |&function: &usize| {
            let own = compiled.remove(&function);
            let lowering =
                Lowering::read(&text, listing.clone(), self.symbol(function), target, own.as_ref());
            (function, Ok(lowering))
        };
        self.functions.iter().map(lowering).collect()
    }
}

impl Lowering {
    fn read(
        text: &Text,
        listing: Arc<Listing>,
        symbol: &str,
        target: Target,
        compiled: Option<&Lowering>,
    ) -> Lowering {
        let mut taken = Vec::new();
        let program = text.program(symbol, target).and_then(|mut program| {
            taken = program
                .complete_from(compiled.and_then(|compiled| compiled.program.as_ref().ok()))?;
            let data = |name: &str| Some((name.into(), listing.data(name, MOST_TABLE_BYTES)?));
            program.tables = program.symbols().filter_map(data).collect();
            Ok(program)
        });
        let record = compiled.map(|compiled| compiled.record.clone()).unwrap_or_default();
        Lowering { listing, target, record, program, taken: Some(taken) }
    }

    /// The same function in other assembly, read as `--asm` reads it.
    pub fn with_assembly(&self, assembly: &str, symbol: &str) -> Lowering {
        Lowering::read(
            &Text::new(assembly),
            Arc::new(Listing::parse(assembly)),
            symbol,
            self.target,
            Some(self),
        )
    }

    /// The prover's input, or why the module cannot be read for R600.
    pub fn problem<'a>(
        &'a self,
        source: &'a Source,
        function: usize,
    ) -> Result<Problem<'a>, &'a str> {
        let module = source.r600_module()?;
        let Lowering { listing, target, record, .. } = self;
        let program = self.program.as_ref().map_err(Fault::clone);
        Ok(Problem {
            module,
            function: &module.functions[function],
            target: *target,
            program,
            listing,
            record,
        })
    }

    /// The calling thread needs the stack of a [`crate::thread_pool`].
    pub fn judge(&self, source: &Source, function: usize, options: &Options) -> Outcome {
        let outcome = guarded(|| match self.problem(source, function) {
            Ok(problem) => prove(problem, &prover_options(options, source, function)),
            Err(reason) => Proof::Unsupported { reason: reason.into() },
        });
        let Ok(program) = &self.program else { return outcome };
        match &self.taken {
            None if program.unfinished => self.judge_unfinished(program, outcome),
            Some(taken) if outcome.verdict == Verdict::Proved => {
                let taken = taken.iter().map(|what| {
                    format!("the text does not show {what}, so the compiler's own is taken")
                });
                let unfinished = program.unfinished.then(|| UNFINISHED_TEXT.into());
                let notes: Vec<_> =
                    outcome.reason.into_iter().chain(taken).chain(unfinished).collect();
                Outcome { reason: (!notes.is_empty()).then(|| notes.join("; ")), ..outcome }
            }
            _ => outcome,
        }
    }

    /// Bytes that cannot run are wrong whatever their clauses compute. A fault in those tells more,
    /// so it comes first.
    fn judge_unfinished(&self, program: &Program, in_order: Outcome) -> Outcome {
        let rest = match in_order.verdict {
            Verdict::Proved => "read in order, its clauses are proved",
            Verdict::Unknown | Verdict::Unsupported => "read in order, its clauses are undecided",
            _ => return in_order,
        };
        let culprit =
            |line: usize| Culprit { line: line + 1, text: self.listing.line(line).into() };
        let instruction = program.controls.last().map(|last| culprit(last.line));
        Outcome::from(Proof::Miscompile {
            kind: Kind::Encoding,
            reason: format!(
                "the program has no end, and its clauses are not at their addresses; {rest}"
            ),
            counterexample: Box::new(Counterexample { instruction, ..<_>::default() }),
        })
    }
}

impl MachineCode for Lowering {
    fn listing(&self) -> &Listing {
        &self.listing
    }

    /// Its stack is its registers.
    fn scratch_bytes(&self, _: &Function) -> u64 {
        0
    }

    fn judge(&self, source: &Source, function: usize, options: &Options) -> Outcome {
        Lowering::judge(self, source, function, options)
    }
}

const UNFINISHED_TEXT: &str =
    "the text is not laid out, so its clauses are read in order: an object like it would not run";
