//! The superoptimizer's results, in concrete runs and under LLVM's own passes for waits and hazards.

mod passes;

use crate::Findings;
use crate::mutants::gcn::real::{agree, choices_for};
use anyhow::Result;
use ldsmith_check::{Options, find_files};
use ldsmith_synth::search::Effort;
use ldsmith_synth::{Event, Reach, Survey};
use std::path::PathBuf;
use std::time::{Duration, Instant};

pub const AGREEING: &str = "results whose runs agree with the original's";
pub const SETTLED: &str = "results to which LLVM's passes add nothing";
const TIME_FOR_A_FILE: Duration = Duration::from_secs(120);

/// A file `NAME.CPU.ll` is for that processor. `tamper` may change each result's assembly.
pub fn check(paths: &[PathBuf], seed: u64, tamper: fn(&str) -> String) -> Result<Findings> {
    let files = find_files(paths).into_iter().collect::<Result<Vec<_>, _>>()?;
    crate::numbered_in_parallel(files.len() as u32, seed, |number, rng| {
        let (file, mut findings) = (&files[number as usize], Findings::default());
        let survey = Survey {
            choices: &choices_for(file),
            functions: &[],
            options: &Options::default(),
            deadline: Instant::now() + TIME_FOR_A_FILE,
            emit: false,
            reach: Reach { effort: Effort::Quick, other_selector: true, store: None },
        };
        for event in survey.run(std::slice::from_ref(file), &|_, _| {}) {
            let Event::Done(row) = event else { continue };
            let (Some([old, new]), (source, function)) = (&row.lowerings, &row.origin) else {
                continue;
            };
            let listing = &ldsmith_gcn::Listing::parse(&tamper(new.code.listing.text()));
            let problems = [
                old.problem(source, *function),
                ldsmith_prove::Problem { listing, ..new.problem(source, *function) },
            ];
            let name = format!("{} @{}", row.file, row.function);
            findings.count("results");
            match agree(rng, problems) {
                Ok(true) => findings.count(AGREEING),
                Ok(false) => findings.faults.push(format!("a run differs in {name}")),
                Err(why) => findings.list(format!("not run: {why}"), &name),
            }
            match passes::additions(problems[1], &new.code.machine) {
                Ok(added) if added.is_empty() => findings.count(SETTLED),
                Ok(added) => {
                    findings.faults.push(format!("LLVM adds {} to {name}", added.join(", ")))
                }
                Err(why) => findings.list("not read by LLVM's passes", format!("{name}: {why}")),
            }
        }
        Ok(findings)
    })
}
