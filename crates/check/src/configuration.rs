//! One way to compile.

use crate::{Choices, Error};
use ldsmith_ir::model::{Convention, Function};
use ldsmith_llvm::{Compiler, Machine, OPT_FLAG, Source, normalize_triple};
use ldsmith_target::{has_hsa, is_r600};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Configuration {
    pub cpu: String,
    /// When absent, the module's triple, else the default for the processor and function.
    pub triple: Option<String>,
    /// As `-mattr` takes them.
    pub features: String,
    /// 0 to 3.
    pub level: u8,
    pub global_isel: bool,
    /// When absent, the linked LLVM.
    pub llc: Option<PathBuf>,
    /// Further flags for LLVM, each `-name` or `-name=value`, and `--opt`.
    pub flags: Vec<String>,
}

impl Configuration {
    /// The linked LLVM at `-O2`, with SelectionDAG.
    pub fn new(cpu: &str) -> Configuration {
        Configuration {
            cpu: cpu.into(),
            triple: None,
            features: String::new(),
            level: 2,
            global_isel: false,
            llc: None,
            flags: Vec::new(),
        }
    }

    /// The arguments that make `ldsmith check` use this configuration. Others may follow them.
    pub fn args(&self) -> Vec<String> {
        let mut args = vec![format!("--mcpu={}", self.cpu)];
        args.extend(self.triple.iter().map(|triple| format!("--mtriple={triple}")));
        args.extend((!self.features.is_empty()).then(|| format!("--mattr={}", self.features)));
        args.push(format!("-O{}", self.level));
        args.extend(self.global_isel.then(|| "--global-isel".into()));
        args.extend(self.llc.iter().map(|llc| format!("--llc={}", llc.display())));
        args.extend(self.flags.iter().cloned());
        args
    }

    /// The inverse of [`Configuration::args`].
    pub fn from_args(args: &[String]) -> Result<Configuration, Error> {
        let mut choices = Choices::default();
        choices.read_flags(args)?;
        match (&choices.cpus[..], choices.llcs.len()) {
            ([cpu], 0 | 1) => Ok(choices.apply(Configuration::new(cpu)).remove(0)),
            _ => Err(Error::Usage("a configuration has one processor and one compiler".into())),
        }
    }

    pub fn compiler(&self) -> std::io::Result<Compiler> {
        self.llc.as_deref().map_or_else(|| Ok(Compiler::linked()), Compiler::external)
    }

    /// With the processor, triple and features that `function` gets. As in `llc`, its `target-cpu` wins.
    pub fn for_function(&self, source: &Source, function: &Function) -> Configuration {
        let cpu = own_processor(function).unwrap_or(&self.cpu);
        let is_shader = matches!(
            function.convention,
            Convention::PixelShader | Convention::ComputeShader | Convention::GeometryStage
        );
        let stated = self.triple.as_deref().or(source.triple());
        let triple = stated.unwrap_or(default_triple(cpu, is_shader));
        let is_open = |feature: &String| {
            !self.features.split(',').any(|own| own.get(1..) == feature.get(1..))
        };
        let stated = source.stated_features(function).into_iter().filter(is_open);
        let features =
            Vec::from_iter(stated.chain([self.features.clone()]).filter(|it| !it.is_empty()))
                .join(",");
        Configuration { cpu: cpu.into(), triple: Some(triple.into()), features, ..self.clone() }
    }

    /// The same for the back end alone, if it has `--opt`.
    #[doc(hidden)]
    pub fn without_opt(&self) -> Option<Configuration> {
        let flags = Vec::from_iter(self.flags.iter().filter(|flag| *flag != OPT_FLAG).cloned());
        (flags.len() < self.flags.len()).then(|| Configuration { flags, ..self.clone() })
    }

    pub fn machine(&self) -> Machine {
        let selector = self.global_isel.then(|| "-global-isel".into());
        let triple = self.triple.as_deref().unwrap_or(default_triple(&self.cpu, false));
        Machine {
            triple: normalize_triple(triple),
            cpu: self.cpu.clone(),
            features: self.features.clone(),
            level: self.level,
            flags: selector.into_iter().chain(self.flags.iter().cloned()).collect(),
        }
    }
}

pub(crate) fn own_processor(function: &Function) -> Option<&String> {
    function.attributes.get("target-cpu").filter(|cpu| !cpu.is_empty())
}

/// HSA has no gfx6 and no shaders.
fn default_triple(cpu: &str, is_shader: bool) -> &'static str {
    if is_r600(cpu) {
        "r600--"
    } else if is_shader || !has_hsa(cpu) {
        "amdgcn--"
    } else {
        "amdgcn-amd-amdhsa"
    }
}

/// The arguments, quoted for a shell.
impl fmt::Display for Configuration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-=+,./_:".contains(c);
        let quote = |arg: String| match shlex::try_quote(&arg) {
            Ok(quoted) if !arg.chars().all(is_plain) => quoted.into_owned(),
            _ => arg,
        };
        f.write_str(&self.args().into_iter().map(quote).collect::<Vec<_>>().join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn args_give_the_configuration_back() {
        let full = Configuration {
            triple: Some("amdgcn--".into()),
            features: "-flat-for-global,+xnack".into(),
            level: 0,
            global_isel: true,
            llc: Some("/my builds/llc".into()),
            flags: vec!["-amdgpu-sdwa-peephole=0".into(), "-verify-machineinstrs".into()],
            ..Configuration::new("tonga")
        };
        assert!(full.to_string().contains(" '--llc=/my builds/llc' -amdgpu-sdwa-peephole=0"));
        for configuration in [full, Configuration::new("gfx900")] {
            assert_eq!(Configuration::from_args(&configuration.args()).unwrap(), configuration);
        }
    }
}
