//! Waits and hazards of code that comes with no IR.

use crate::files::{FileError, expect_assembly, find_matching, has_ending};
use crate::{Choices, Configuration, is_elf, read_bytes};
use ldsmith_gcn::binary::{Binary, Encoded, Origin, TargetId, Tools};
use ldsmith_gcn::timing::Function;
use ldsmith_gcn::timing::flow::MOST_SUSPECTS;
use ldsmith_gcn::{Listing, Stop, Target};
use ldsmith_llvm::Compiler;
use ldsmith_machine::Rule;
use ldsmith_machine::image::{Image, bundle};
use rayon::prelude::*;
use serde::Serialize;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::Duration;

const EXTENSIONS: [&str; 7] = ["s", "o", "co", "hsaco", "hipfb", "so", "out"];
const TIMEOUT: Duration = Duration::from_secs(600);

/// One instruction on a suspect's path.
#[derive(Clone, Debug, Serialize)]
pub struct Station {
    /// Such as `line 12` or `saxpy+0x1c`.
    pub place: String,
    pub text: String,
}

/// It serializes to a line of `scan --json`.
#[derive(Clone, Debug, Serialize)]
pub struct Suspect {
    pub file: String,
    pub mcpu: &'static str,
    pub function: String,
    /// `missing-wait`, `hazard`, or `disputed` where the manual and LLVM, or its versions, differ.
    pub kind: &'static str,
    pub reason: String,
    /// The earlier instruction, the branches between, and the suspect.
    pub path: Vec<Station>,
}

/// What one code object or file of assembly came to.
#[derive(Default)]
pub struct Scanned {
    pub suspects: Vec<Suspect>,
    pub instructions: usize,
    /// What was not looked at.
    pub gaps: Vec<FileError>,
}

type Failure = Box<dyn Error>;

/// Call this within a [`crate::thread_pool`]. An error does not stop the other files and objects.
pub fn scan(
    paths: &[PathBuf],
    choices: &Choices,
    report: &mut dyn FnMut(Result<Scanned, FileError>),
) {
    let is_code = |path: &Path| has_ending(path, &EXTENSIONS);
    for path in
        find_matching(paths, is_code, &format!("file that ends in .{}", EXTENSIONS.join(", .")))
    {
        let scanned = path.and_then(|path| scan_file(&path, choices, report));
        scanned.unwrap_or_else(|error| report(Err(error)));
    }
}

fn scan_file(
    path: &Path,
    choices: &Choices,
    report: &mut dyn FnMut(Result<Scanned, FileError>),
) -> Result<(), FileError> {
    let named = |error: &dyn std::fmt::Display| FileError::new(path, error);
    if path.is_file() {
        let file = std::fs::File::open(path).map_err(|error| named(&error))?;
        if let Some(range) = bundle::find_bundles(&file).map_err(|error| named(&error))? {
            let mut number = 0;
            let read = bundle::read_bundles(&file, range, &mut |target, object| {
                number += 1;
                let processor = target.split(':').next().unwrap_or_default();
                if choices.cpus.is_empty()
                    || choices.cpus.iter().any(|cpu| crate::gfx_name(cpu) == processor)
                {
                    let name =
                        PathBuf::from(format!("{}, object {number} ({target})", path.display()));
                    report(
                        scan_object(&name, &object).map_err(|error| FileError::new(&name, error)),
                    );
                }
            });
            return read.map_err(|error| named(&error));
        }
    }
    let bytes = read_bytes(path)?;
    let scanned = match is_elf(&bytes) {
        true => scan_object(path, &bytes),
        false => {
            expect_assembly(path, &bytes)?;
            scan_text(path, &String::from_utf8_lossy(&bytes), choices)
        }
    };
    report(scanned.map_err(|error| named(&error)));
    Ok(())
}

fn scan_object(name: &Path, bytes: &[u8]) -> Result<Scanned, Failure> {
    let image = Image::load(bytes)?;
    let (machine, target) = describe(TargetId::of_image(&image)?)?;
    let tools = Tools {
        compiler: &Compiler::linked(),
        machine: &machine,
        target: &target,
        origin: Origin::Compiler,
        timeout: TIMEOUT,
    };
    let binary = Binary::of_image(image, tools)?;
    scan_binary(name, &binary, &target, &|encoded| binary.place(encoded.address))
}

fn scan_text(name: &Path, text: &str, choices: &Choices) -> Result<Scanned, Failure> {
    let mut id = match (TargetId::of_text(text), &choices.cpus[..]) {
        (Some(own), []) => own,
        (own, [cpu]) => TargetId {
            processor: cpu.clone(),
            ..own.unwrap_or(TargetId {
                triple: Configuration::new(cpu).machine().triple,
                processor: String::new(),
                features: Vec::new(),
            })
        },
        _ => {
            return Err(
                "it has no .amdgcn_target line; choose its processor with one --mcpu".into()
            );
        }
    };
    id.features.extend(choices.features.iter().cloned());
    id.triple = choices.triple.clone().unwrap_or(id.triple);
    let (machine, target) = describe(id)?;
    let listing = Listing::parse(text);
    let tools = Tools {
        compiler: &Compiler::linked(),
        machine: &machine,
        target: &target,
        origin: Origin::User,
        timeout: TIMEOUT,
    };
    let binary = listing.assemble(tools)?;
    let place = |encoded: &Encoded| match binary.is_listed(encoded) {
        true => format!("line {}", encoded.line + 1),
        false => binary.place(encoded.address),
    };
    scan_binary(name, binary, &target, &place)
}

fn describe(
    TargetId { triple, processor, features }: TargetId,
) -> Result<(ldsmith_llvm::Machine, Target), Failure> {
    let features = features.join(",");
    let target = Target::new(&triple, &processor, &features)?;
    Ok((
        Configuration { triple: Some(triple), features, ..Configuration::new(&processor) }
            .machine(),
        target,
    ))
}

fn scan_binary(
    name: &Path,
    binary: &Binary,
    target: &Target,
    place: &(dyn Fn(&Encoded) -> String + Sync),
) -> Result<Scanned, Failure> {
    if let Some(Stop::Unknown(why) | Stop::Unsupported(why)) = binary.failure() {
        return Err(why.clone().into());
    }
    let scan_function = |encoded: &&[Encoded]| {
        let code = Function::read(binary, encoded, target);
        let function = binary.function_around(encoded[0].address).map_or("", |symbol| &symbol.name);
        let station = |&index: &usize| Station {
            place: place(&encoded[index]),
            text: binary.raw_text(&encoded[index]).into(),
        };
        let place_of =
            |line| encoded.iter().find(|it| it.line == line).map_or(String::new(), place);
        let suspects = Vec::from_iter(code.suspects(target).into_iter().map(|suspect| Suspect {
            file: name.to_string_lossy().into(),
            mcpu: target.processor,
            function: function.into(),
            kind: match suspect.breach.rule() {
                Rule::Wait => "missing-wait",
                Rule::Hazard => "hazard",
                _ => "disputed",
            },
            reason: suspect.breach.describe(target, place_of),
            path: suspect.path.iter().map(station).collect(),
        }));
        let gaps = [
            code.first_unread().map(|it| format!("the bytes at {} are no instruction that LLVM knows, so no path is followed past them", place(it))),
            (suspects.len() == MOST_SUSPECTS).then(|| format!("the list for the code from {} on ends at the limit of {MOST_SUSPECTS}", place(&encoded[0]))),
        ];
        let gaps = gaps.into_iter().flatten().map(|gap| FileError::new(name, gap)).collect();
        Scanned { suspects, instructions: encoded.len(), gaps }
    };
    let functions = Vec::from_iter(binary.functions());
    Ok(functions.par_iter().map(scan_function).reduce(Scanned::default, |mut all, next| {
        all.suspects.extend(next.suspects);
        all.gaps.extend(next.gaps);
        Scanned { instructions: all.instructions + next.instructions, ..all }
    }))
}
