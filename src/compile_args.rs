//! The flags of every command that compiles.

use ldsmith_check::{Change, Choices, Options};
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
#[command(next_help_heading = "Compiling")]
pub struct CompileArgs {
    /// Processors, such as gfx900 or tahiti
    #[arg(long, value_name = "CPU[,CPU...]", value_delimiter = ',')]
    mcpu: Vec<String>,

    /// [default: the module's, else amdgcn-amd-amdhsa, or amdgcn-- for gfx6 and shaders]
    #[arg(long, value_name = "TRIPLE")]
    mtriple: Option<String>,

    /// Target features, such as +xnack,-flat-for-global
    #[arg(long, value_name = "FEATURES", value_delimiter = ',', allow_hyphen_values = true)]
    mattr: Vec<String>,

    /// Optimization level, -O0 to -O3 [default: 2]
    #[arg(short = 'O', value_name = "LEVEL", overrides_with = "level")]
    #[arg(value_parser = clap::value_parser!(u8).range(0..=3))]
    level: Option<u8>,

    /// Select instructions with GlobalISel
    #[arg(long, overrides_with = "global_isel")]
    global_isel: bool,

    /// Run LLVM's middle end first, as clang does. The proof is against the IR as given
    #[arg(long)]
    opt: bool,

    /// Use this llc, version 15 or later, or lld, version 22 or later, in place of the linked LLVM. Repeat it to compare
    #[arg(long, value_name = "PATH")]
    llc: Vec<PathBuf>,

    /// A function that takes more CPU time than this to compile, twice, is a hang
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = parse_duration)]
    compile_timeout: Duration,

    /// Threads to use [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=4096))]
    jobs: Option<u16>,

    /// A further flag for LLVM. So is everything after --, and any flag spelled as for llc
    #[arg(long, value_name = "FLAG", allow_hyphen_values = true)]
    llvm_flag: Vec<String>,
}

/// What `--fail-on-regression` fails on.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Gate {
    /// A worse verdict, or larger code
    All,
    /// Only a worse verdict
    Verdicts,
}

impl Gate {
    pub fn stops(self, change: &Change) -> bool {
        if self == Gate::All { change.is_regression() } else { change.worsens_verdict() }
    }
}

impl CompileArgs {
    /// What the flags fix, once the compilers have accepted it.
    pub fn choices(&self) -> anyhow::Result<Choices> {
        let given =
            |list: &[String]| list.iter().filter(|item| !item.is_empty()).cloned().collect();
        let mut choices = Choices {
            cpus: given(&self.mcpu),
            triple: self.mtriple.clone(),
            features: given(&self.mattr),
            level: self.level,
            global_isel: self.global_isel.then_some(true),
            llcs: self.llc.clone(),
            flags: Vec::from_iter(self.opt.then(|| ldsmith_check::OPT_FLAG.into())),
            ..Choices::default()
        };
        choices.read_flags(&self.llvm_flag)?;
        choices.validate()?;
        Ok(choices)
    }

    /// [`CompileArgs::choices`] for a command that takes `--fail-on-regression`.
    pub fn choices_to_compare(&self, gate: Option<Gate>) -> anyhow::Result<Choices> {
        let choices = self.choices()?;
        let has_both = choices.llcs.len() > 1;
        anyhow::ensure!(
            has_both || gate.is_none(),
            "--fail-on-regression needs --llc OLD --llc NEW"
        );
        Ok(choices)
    }

    /// With the prover's defaults.
    pub fn options(&self) -> Options {
        Options { compile_timeout: self.compile_timeout, ..Options::default() }
    }

    pub fn thread_pool(&self) -> anyhow::Result<rayon::ThreadPool> {
        Ok(ldsmith_check::thread_pool(self.jobs.map_or(0, usize::from))?)
    }
}

/// Reads `10s`, `2m`, `500ms` or a number of seconds.
pub fn parse_duration(text: &str) -> Result<Duration, String> {
    const LONGEST: Duration = Duration::from_secs(366 * 24 * 60 * 60);
    let duration = match text.parse::<f64>() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).map_err(|error| error.to_string())?,
        Err(_) => humantime::parse_duration(text).map_err(|error| error.to_string())?,
    };
    let is_usable = !duration.is_zero() && duration <= LONGEST;
    is_usable.then_some(duration).ok_or_else(|| "must be above zero and at most a year".into())
}

/// Rewrites flags in `llc`'s spelling, and all that follows `--`, to `--llvm-flag=WORD`. clap would
/// read `-mcpu=gfx900` as a cluster of short options.
pub fn mark_llc_flags(args: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut marked = Vec::new();
    let (mut after_dashes, mut previous) = (false, String::new());
    for arg in args {
        let word = arg.to_string_lossy().into_owned();
        let is_llc_flag = match previous.as_str() {
            "-mcpu" | "-mtriple" | "-march" | "-mattr" => true,
            "--mattr" | "--llvm-flag" => false,
            _ => is_spelled_for_llc(&word),
        };
        if word == "--" {
            after_dashes = true;
        } else if after_dashes || is_llc_flag {
            marked.push(format!("--llvm-flag={word}").into());
        } else {
            marked.push(arg);
        }
        previous = word;
    }
    marked
}

fn is_spelled_for_llc(word: &str) -> bool {
    match word.as_bytes() {
        [b'-', b'-', ..] => ["--amdgpu-", "--amdhsa-", "--global-isel=", "--global-isel-"]
            .iter()
            .chain(&["--march=", "--verify-machineinstrs"])
            .any(|prefix| word.starts_with(prefix)),
        [b'-', first, second, ..] => first.is_ascii_lowercase() && second.is_ascii_alphabetic(),
        _ => false,
    }
}
