//! Pairs each function with its machine code.

use crate::judge::MachineCode;
use crate::{Checked, Configuration, Error, Judged, Lowering, Options, Outcome, Verdict, r600};
use ldsmith_llvm::{Compiler, Machine, Source};
use ldsmith_machine::image::Image;
use std::collections::BTreeMap;

/// A function that was compiled, or could not be, and awaits its proof.
pub struct Lowered {
    function: usize,
    configuration: Configuration,
    lowering: Result<Either, Outcome>,
    /// Whether the code is a user's.
    is_given: bool,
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
    pair_with(source, functions, configuration, Given::Assembly(assembly), options)
}

/// The same for an ELF object or code object.
pub fn pair_with_object(
    source: &Source,
    functions: &[usize],
    configuration: &Configuration,
    object: &[u8],
    options: &Options,
) -> Result<Vec<Lowered>, Error> {
    pair_with(source, functions, configuration, Given::Object(&read_object(object)?), options)
}

pub(crate) fn read_object(bytes: &[u8]) -> Result<Image, Error> {
    Image::load(bytes).map_err(unusable_object)
}

pub(crate) fn unusable_object(why: impl std::fmt::Display) -> Error {
    Error::Usage(format!("cannot check the object: {why}"))
}

pub(crate) fn pair_with(
    source: &Source,
    functions: &[usize],
    configuration: &Configuration,
    given: Given<'_>,
    options: &Options,
) -> Result<Vec<Lowered>, Error> {
    // The layout of LDS depends on the whole module.
    let all = source.definitions();
    let mut lowered = lower_groups(source, &all, configuration, Some(given), options)?;
    let wanted: std::collections::HashSet<_> = functions.iter().collect();
    lowered.retain(|each| wanted.contains(&each.function));
    Ok(lowered)
}

fn lower_groups(
    source: &Source,
    functions: &[usize],
    configuration: &Configuration,
    given: Option<Given<'_>>,
    options: &Options,
) -> Result<Vec<Lowered>, Error> {
    let _timed = crate::timing::phase("lower");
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
        let (compiler, machine) = (configuration.compiler()?, configuration.machine());
        let group = Group { source, functions: &functions, compiler, machine, options };
        lowered.extend(group.lower(own_features, given)?.into_iter().map(
            |(function, lowering)| Lowered {
                function,
                configuration: configuration.clone(),
                lowering,
                is_given: given.is_some(),
            },
        ));
    }
    lowered.sort_by_key(|each| each.function);
    Ok(lowered)
}

/// Code to check in place of the compiler's.
#[derive(Clone, Copy)]
pub(crate) enum Given<'a> {
    Assembly(&'a str),
    Object(&'a Image),
}

/// Functions with one target.
pub(crate) struct Group<'a> {
    pub source: &'a Source,
    pub functions: &'a [usize],
    pub compiler: Compiler,
    /// As asked for, without the functions' own features.
    pub machine: Machine,
    pub options: &'a Options,
}

/// Each function with its code, or with the verdict that leaves it none.
pub(crate) type Results<Code> = Vec<(usize, Result<Code, Outcome>)>;

impl Group<'_> {
    pub fn symbol(&self, function: usize) -> &str {
        &self.source.module().functions[function].symbol
    }

    pub fn refuse<Code>(&self, reason: &str) -> Results<Code> {
        let refused =
            |&function: &usize| (function, Err(Outcome::new(Verdict::Unsupported, reason)));
        self.functions.iter().map(refused).collect()
    }

    fn lower(
        &self,
        own_features: &str,
        given: Option<Given<'_>>,
    ) -> Result<Results<Either>, Error> {
        fn wrap<Code>(all: Results<Code>, either: fn(Code) -> Either) -> Results<Either> {
            all.into_iter().map(|(function, code)| (function, code.map(either))).collect()
        }
        Ok(match self.machine.is_r600() {
            true => wrap(self.lower_for_r600(given)?, Either::R600),
            false => wrap(self.lower_for_gcn(own_features, given)?, Either::Gcn),
        })
    }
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
        let Lowered { function, configuration, lowering, is_given } = self;
        let judge = |code: &dyn MachineCode| code.judge(source, function, options);
        let (outcome, lowering, r600) = match lowering {
            Ok(Either::Gcn(code)) if is_given => {
                (code.judge_given(source, function, options), Some(code), None)
            }
            Ok(Either::Gcn(code)) => (judge(&code), Some(code), None),
            Ok(Either::R600(code)) => (judge(&code), None, Some(code)),
            Err(outcome) => (outcome, None, None),
        };
        Judged { checked: Checked { function, configuration, outcome, lowering }, r600 }
    }

    /// The calling thread needs the stack of a [`crate::thread_pool`].
    pub fn prove(self, source: &Source, options: &Options) -> Checked {
        self.prove_keeping_code(source, options).checked
    }
}
