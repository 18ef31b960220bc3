//! Mutants that differ from a linked code object in one bit of its code or its descriptor.

use super::super::{EDITS_PER_KERNEL, Mutant, options};
use crate::kernels;
use crate::numbers::pick;
use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use ldsmith_check::{Checked, Code, Configuration, Lowering, Source};
use ldsmith_gcn::Listing;
use ldsmith_gcn::binary::{Origin, Tools};
use ldsmith_prove::Problem;
use ldsmith_variants::Capabilities;
use std::process::Command;

const PROCESSORS: [&str; 4] = ["gfx900", "gfx942", "gfx1100", "gfx1201"];

/// A generated kernel's text, and the verdict on the code object that `llc` and `ld.lld` make of it.
pub fn linked_kernel(rng: &mut Rng) -> Result<(String, Source, Checked)> {
    let configuration = Configuration {
        features: String::new(),
        triple: None,
        cpu: pick(rng, &PROCESSORS).into(),
        ..super::configuration(rng)
    };
    let text = kernels::kernel(rng, Capabilities::of(&configuration.cpu), "k");
    let (source, options) = (Source::read(text.as_bytes())?, options());
    let functions = source.definitions();
    let compiler = configuration.compiler()?;
    let Ok(object) = compiler.compile_to_object(
        &source,
        &functions,
        &configuration.machine(),
        options.compile_timeout,
    )?
    else {
        let checked =
            ldsmith_check::check(&source, &functions, &configuration, &options)?.remove(0);
        return Ok((text, source, checked));
    };
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("k.o"), object)?;
    let linker = Command::new("ld.lld-22")
        .args(["-shared", "k.o", "-o", "k.co"])
        .current_dir(&folder)
        .status();
    ensure!(
        linker.context("cannot run ld.lld-22")?.success(),
        "ld.lld-22 refuses the object of\n{text}"
    );
    let linked = std::fs::read(folder.path().join("k.co"))?;
    let lowered =
        ldsmith_check::pair_with_object(&source, &functions, &configuration, &linked, &options)?
            .remove(0);
    let checked = lowered.prove(&source, &options);
    Ok((text, source, checked))
}

pub fn flipped(
    rng: &mut Rng,
    problem: Problem<'_>,
    lowering: &Lowering,
) -> Result<Vec<Mutant<Listing>>> {
    let Code { listing, target, compiler, machine } = &*lowering.code;
    let tools = Tools {
        compiler,
        machine,
        target,
        origin: Origin::User,
        timeout: options().compile_timeout,
    };
    let (original, name) = (&listing.assemble(tools)?.image, &problem.function.symbol);
    let mutant = |_| {
        let (kind, name) = match rng.u32(..4) {
            0 => ("a bit of the descriptor", format!("{name}.kd")),
            _ => ("a bit of the code", name.clone()),
        };
        let symbol = original.symbol(&name).context("the code object lacks a symbol")?;
        let (offset, bit, mut image) = (rng.u64(..symbol.size), rng.u8(..8), original.clone());
        let address = symbol.address + offset;
        let section = image.sections.iter_mut().rfind(|section| section.address <= address);
        let section = section.context("a symbol lies in no section")?;
        section.bytes[(address - section.address) as usize] ^= 1 << bit;
        let difference = format!(" bit {bit} of {name}+{offset:#x}");
        Ok(Mutant { kind, difference, code: Listing::of_image(image, tools)? })
    };
    (0..EDITS_PER_KERNEL).map(mutant).collect()
}
