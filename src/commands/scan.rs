//! `ldsmith scan`.

use crate::terminal::{self, plain};
use ldsmith_check::scan::{Suspect, scan};
use ldsmith_check::{Choices, Status};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  ldsmith scan kernel.hsaco
  ldsmith scan by-hand.s --mcpu gfx942
  ldsmith scan /opt/rocm/lib/librocrand.so --mcpu gfx90a";

/// List missing waits and hazards in assembly, code objects or a HIP library, with no IR
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Assembly, objects, code objects, offload bundles, HIP programs or libraries, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The processor of assembly that names none. In a bundle, only these are scanned
    #[arg(long, value_name = "CPU[,CPU...]", value_delimiter = ',')]
    mcpu: Vec<String>,

    /// For assembly: its triple [default: its own, else amdgcn-amd-amdhsa]
    #[arg(long, value_name = "TRIPLE")]
    mtriple: Option<String>,

    /// For assembly: target features, such as -xnack,+wavefrontsize64
    #[arg(long, value_name = "FEATURES", value_delimiter = ',', allow_hyphen_values = true)]
    mattr: Vec<String>,

    /// Print one line of JSON for each suspect
    #[arg(long)]
    json: bool,

    /// Threads to use [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=4096))]
    jobs: Option<u16>,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let choices = Choices {
        cpus: args.mcpu,
        triple: args.mtriple,
        features: args.mattr,
        ..Choices::default()
    };
    choices.validate()?;
    let (mut objects, mut instructions, mut suspects, mut has_errors, mut has_gaps) =
        (0, 0, 0, false, false);
    ldsmith_check::thread_pool(args.jobs.map_or(0, usize::from))?.install(|| {
        scan(&args.paths, &choices, &mut |scanned| match scanned {
            Ok(scanned) => {
                scanned
                    .suspects
                    .iter()
                    .for_each(|it| if args.json { terminal::print_json(it) } else { print(it) });
                scanned.gaps.iter().for_each(terminal::warning);
                objects += 1;
                instructions += scanned.instructions;
                suspects += scanned.suspects.len();
                has_gaps |= !scanned.gaps.is_empty();
            }
            Err(error) => {
                has_errors = true;
                terminal::error(error);
            }
        })
    });
    let summary =
        format!("{suspects} suspects among {instructions} instructions in {objects} objects");
    if args.json {
        terminal::note(summary)
    } else {
        terminal::print(summary)
    }
    Ok(match () {
        _ if has_errors => Status::Trouble,
        _ if suspects > 0 => Status::Findings,
        _ if has_gaps || instructions == 0 => Status::Undecided,
        _ => Status::Success,
    })
}

fn print(Suspect { file, mcpu, function, kind, reason, path }: &Suspect) {
    terminal::print(console::style(plain(&format!("{file}: {mcpu} {function}"))).bold());
    terminal::print(format_args!("  {} {}", console::style(kind).yellow(), plain(reason)));
    for station in path {
        terminal::print(format_args!(
            "      {}",
            plain(&format!("{}: {}", station.place, station.text))
        ));
    }
}
