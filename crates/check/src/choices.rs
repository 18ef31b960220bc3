//! What the user's flags fix, and the configurations that follow for a file.

use crate::configuration::own_processor;
use crate::{Configuration, Error, flags};
use ldsmith_gcn::Target;
use ldsmith_gcn::binary::TargetId;
use ldsmith_llvm::{Compiler, OPT_FLAG, Source, feature_of_flag, flag_name};
use ldsmith_target::{Processor, gfx_name, is_r600, split_triple};
use std::path::PathBuf;

const DEFAULT_PROCESSOR: &str = "gfx900";

/// The compile flags as given. Whatever is absent or empty is left open.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    pub cpus: Vec<String>,
    pub triple: Option<String>,
    /// `-march`: the module's triple if it has this architecture, else the bare one.
    pub architecture: Option<String>,
    pub features: Vec<String>,
    pub level: Option<u8>,
    pub global_isel: Option<bool>,
    pub llcs: Vec<PathBuf>,
    /// Further flags for LLVM.
    pub flags: Vec<String>,
}

fn usage<T>(message: String) -> Result<T, Error> {
    Err(Error::Usage(message))
}

impl Choices {
    /// Adds flags as `llc` spells them: with one dash or two, and a value after `=` or a space. A
    /// triple that names a processor then gives that, unless one is chosen.
    pub fn read_flags(&mut self, words: &[String]) -> Result<(), Error> {
        let mut words = words.iter().filter(|word| !matches!(word.as_str(), "-" | "--")).peekable();
        while let Some(word) = words.next() {
            if !word.starts_with('-') {
                return usage(format!("expected a flag for LLVM, found '{word}'"));
            }
            let name = flag_name(word);
            let value = match word.split_once('=') {
                Some((_, value)) => Some(value),
                None => (words
                    .next_if(|next| name == "mattr" || name != "opt" && !next.starts_with('-')))
                .map(String::as_str),
            };
            let list = || value.unwrap_or_default().split(',').filter(|item| !item.is_empty());
            match (name, value) {
                ("mcpu", Some(_)) => self.cpus.extend(list().map(String::from)),
                ("mattr", Some(_)) => self.features.extend(list().map(String::from)),
                ("mtriple", Some(triple)) => self.triple = Some(triple.into()),
                ("march", Some(architecture)) => self.architecture = Some(architecture.into()),
                ("llc", Some(path)) => self.llcs.push(path.into()),
                ("global-isel", None | Some("1" | "true")) => self.global_isel = Some(true),
                ("global-isel", Some("0" | "false")) => self.global_isel = Some(false),
                ("O0" | "O1" | "O2" | "O3", None) => self.level = name[1..].parse().ok(),
                ("O", Some(level @ ("0" | "1" | "2" | "3"))) => self.level = level.parse().ok(),
                ("mcpu" | "mattr" | "mtriple" | "march" | "llc" | "global-isel" | "O", _) => {
                    return usage(format!("{word} lacks a valid value"));
                }
                ("opt", None) => self.flags.push(OPT_FLAG.into()),
                _ if feature_of_flag(word).is_some() => self.features.extend(feature_of_flag(word)),
                _ if flags::is_cosmetic(word) => {}
                (_, Some(value)) => self.flags.push(format!("-{name}={value}")),
                (_, None) => self.flags.push(format!("-{name}")),
            }
        }
        if let Some((triple, processor)) = self.triple.as_deref().map(split_triple) {
            self.triple = Some(triple);
            self.cpus.extend(processor.filter(|_| self.cpus.is_empty()));
        }
        self.architecture = self.architecture.as_deref().map(|it| split_triple(it).0);
        Ok(())
    }

    /// Refuses a missing `llc`, and a triple, processor, feature or flag that no compiler knows.
    pub fn validate(&self) -> Result<(), Error> {
        let mut compilers: Vec<Compiler> =
            self.llcs.iter().map(|llc| Compiler::external(llc)).collect::<Result<_, _>>()?;
        if compilers.is_empty() {
            compilers.push(Compiler::linked());
        }
        if let Some(triple) = self.triple.iter().chain(&self.architecture).find(|t| !is_amdgpu(t)) {
            return usage(format!("'{triple}' is not an AMDGPU triple, such as amdgcn-amd-amdhsa"));
        }
        // What one compiler knows and another does not is version skew, which is a verdict.
        let nobody_knows = |triple, cpu: &str, feature: &str| -> Result<bool, Error> {
            for compiler in compilers.iter().chain([&Compiler::linked()]) {
                if compiler.unknown_names(triple, cpu, feature)?.is_empty() {
                    return Ok(false);
                }
            }
            Ok(true)
        };
        for cpu in &self.cpus {
            let is_known = is_r600(cpu) || Target::processors().any(|name| name == gfx_name(cpu));
            if !is_known && (cpu == "help" || nobody_knows("amdgcn--", cpu, "")?) {
                let r600 = ldsmith_r600::Target::all().map(|target| target.name);
                let known = Target::processors().chain(r600).collect::<Vec<_>>().join(", ");
                return usage(format!("unknown processor '{cpu}'; ldsmith models {known}"));
            }
        }
        for feature in &self.features {
            if !feature.starts_with(['+', '-']) {
                return usage(format!("the feature '{feature}' needs a + or a - before it"));
            }
            if nobody_knows("amdgcn--", "", feature)? && nobody_knows("r600--", "", feature)? {
                return usage(format!("unknown feature '{feature}'"));
            }
        }
        for flag in &self.flags {
            if let Some(objection) = flags::objection(flag) {
                return usage(format!("cannot pass {flag} to LLVM: {objection}"));
            }
            let refusals = compilers.iter().map(|compiler| compiler.refuses_flag(flag));
            let refusals: Option<Vec<String>> = refusals.collect::<Result<_, _>>()?;
            if let Some(refusals) = refusals {
                return usage(format!("cannot pass {flag} to LLVM: {}", refusals[0]));
            }
        }
        Ok(())
    }

    /// `base` with everything that was chosen put over it, once for each processor and compiler.
    pub fn apply(&self, mut base: Configuration) -> Vec<Configuration> {
        let bare = self.architecture.as_ref().map(|architecture| format!("{architecture}--"));
        base.triple = self.triple.clone().or(bare).or(base.triple);
        let features = [&base.features].into_iter().chain(&self.features).map(String::as_str);
        base.features = features.filter(|list| !list.is_empty()).collect::<Vec<_>>().join(",");
        base.level = self.level.unwrap_or(base.level);
        base.global_isel = self.global_isel.unwrap_or(base.global_isel);
        base.flags.retain(|own| !self.flags.iter().any(|flag| flag_name(flag) == flag_name(own)));
        base.flags.extend(self.flags.iter().cloned());
        let cpus = if self.cpus.is_empty() { vec![base.cpu.clone()] } else { self.cpus.clone() };
        let llcs: Vec<_> = match self.llcs.is_empty() {
            true => vec![base.llc.clone()],
            false => self.llcs.iter().cloned().map(Some).collect(),
        };
        let pairs = cpus.iter().flat_map(|cpu| llcs.iter().map(move |llc| (cpu, llc)));
        pairs
            .map(|(cpu, llc)| Configuration { cpu: cpu.clone(), llc: llc.clone(), ..base.clone() })
            .collect()
    }

    /// The configurations for a file. Without a chosen processor, its `RUN:` lines decide, else its
    /// `target-cpu` or its triple. `warn` hears of whatever is dropped or assumed.
    pub fn configurations(
        &self,
        source: &Source,
        warn: &mut dyn FnMut(String),
    ) -> Result<Vec<Configuration>, Error> {
        source.warnings().iter().cloned().for_each(&mut *warn);
        let mut lines = if self.cpus.is_empty() {
            Choices::from_run_lines(&source.text(), warn)
        } else {
            Vec::new()
        };
        if lines.is_empty() {
            lines.push(Choices::default());
        }
        let functions = &source.module().functions;
        let own: Vec<_> =
            source.definitions().iter().map(|&f| own_processor(&functions[f])).collect();
        let first_own = own.iter().flatten().next().map(|cpu| cpu.as_str()).or(source.processor());
        let mut configurations = Vec::new();
        for line in lines {
            let is_r600 = [line.triple.as_deref(), line.architecture.as_deref(), source.triple()]
                .into_iter()
                .flatten()
                .next()
                .is_some_and(|triple| triple.starts_with("r600"));
            let fallback = first_own.unwrap_or(if is_r600 { "r600" } else { DEFAULT_PROCESSOR });
            if self.cpus.is_empty() && line.cpus.is_empty() && first_own.is_none() {
                warn(format!("no processor is named, so {fallback} is used; choose with --mcpu"));
            }
            let bases = line.in_module(source).apply(Configuration::new(fallback));
            let chosen = self.in_module(source);
            for mut configuration in bases.into_iter().flat_map(|base| chosen.apply(base)) {
                self.drop_obsolete_flags(&mut configuration, warn)?;
                let differs = |cpu: &&&String| gfx_name(cpu) != gfx_name(&configuration.cpu);
                if let Some(cpu) = own.iter().flatten().find(differs) {
                    warn(format!(
                        "a function's target-cpu={cpu} overrides the processor, as in llc"
                    ));
                    if !own.contains(&None) {
                        configuration.cpu = fallback.into();
                    }
                }
                if !configurations.contains(&configuration) {
                    configurations.push(configuration);
                }
            }
        }
        Ok(configurations)
    }

    /// With the processor, features and triple that `assembly` names, where they are still open.
    pub fn for_assembly(&self, source: &Source, assembly: &str) -> Choices {
        TargetId::of_text(assembly).map_or_else(|| self.clone(), |id| self.for_target(source, id))
    }

    /// An object runs only as it says, so its features also come after those that were chosen.
    pub(crate) fn for_object(&self, source: &Source, id: TargetId) -> Result<Choices, Error> {
        let is_own =
            |cpu: &&String| Processor::named(cpu).is_some_and(|it| it.name == id.processor);
        if let Some(other) = self.cpus.iter().find(|cpu| !is_own(cpu)) {
            return usage(format!("the object is for {}, and --mcpu says {other}", id.processor));
        }
        let features = [&self.features[..], &id.features].concat();
        Ok(Choices { features, ..self.for_target(source, id) })
    }

    fn for_target(
        &self,
        source: &Source,
        TargetId { triple, processor, features }: TargetId,
    ) -> Choices {
        let mut choices = self.clone();
        if choices.cpus.is_empty() {
            choices.cpus.push(processor);
        }
        if choices.features.is_empty() {
            choices.features = features;
        }
        if self.triple.is_none() && self.architecture.is_none() && source.triple().is_none() {
            choices.triple = Some(triple);
        }
        choices
    }

    /// With `-march` settled against the module's triple.
    fn in_module(&self, source: &Source) -> Choices {
        let fits =
            |triple: &&str| self.architecture.as_ref().is_some_and(|a| triple.starts_with(a));
        let triple = self.triple.clone().or(source.triple().filter(fits).map(String::from));
        Choices { triple, ..self.clone() }
    }

    /// Drops the flags from `RUN:` lines that the configuration's compiler does not take.
    fn drop_obsolete_flags(
        &self,
        configuration: &mut Configuration,
        warn: &mut dyn FnMut(String),
    ) -> Result<(), Error> {
        for flag in std::mem::take(&mut configuration.flags) {
            match configuration.compiler()?.refuses_flag(&flag)? {
                Some(why) if !self.flags.contains(&flag) => {
                    warn(format!("dropped {flag} from a RUN line: {why}"));
                }
                _ => configuration.flags.push(flag),
            }
        }
        Ok(())
    }
}

fn is_amdgpu(triple: &str) -> bool {
    matches!(triple.split('-').next(), Some("amdgcn" | "r600"))
}
