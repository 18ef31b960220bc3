//! Our meaning of the IR against LLVM's own, compiled for the host.

mod memory;
mod port;

use crate::reference::{Input, Match, Reference, Setting};
use crate::{Findings, kernels};
use anyhow::{Context, Result, anyhow};
use fastrand::Rng;
use ldsmith_ir::model::Module;
use ldsmith_llvm::Source;
use ldsmith_llvm::jit::Jit;
use ldsmith_term::{Arena, Terms};
use ldsmith_variants::Capabilities;
use memory::Memory;
use port::{SLOT, can_port, port, with_packed_accesses_split, with_plain_modes};
use std::process::Command;

const KERNELS_PER_MODULE: u32 = 50;
const INPUTS_PER_KERNEL: u32 = 4;
const LDS_BYTES: u32 = 64 << 10;

/// Counts the kernels that ran on at least one input.
pub const COMPARED: &str = "kernels compared";

const HOST_FAULTS: &str =
    "the host's vector code differs from its own scalar code, which agrees with us";

/// Generates about `count` kernels and runs each both ways. `tamper` edits what the host gets.
pub fn check(
    count: u32,
    seed: u64,
    tamper: &(dyn Fn(String) -> String + Sync),
) -> Result<Findings> {
    crate::in_parallel(count.div_ceil(KERNELS_PER_MODULE), seed, |rng| check_module(rng, tamper))
}

/// The kernel's LDS globals, one after another.
fn lay_out(module: &Module, kernel: &str) -> Vec<(String, u32)> {
    let own = module.globals.iter().filter(|global| global.name.split('.').next() == Some(kernel));
    let placed = own.scan(0, |end: &mut u64, global| {
        let start = end.next_multiple_of(global.align.max(16));
        *end = start + global.value_type.alloc_size;
        Some((global.name.clone(), start as u32))
    });
    placed.collect()
}

/// Whether the host's back end survives a module. The JIT would take this process with it.
fn compiles(module: &str) -> Result<bool> {
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, module)?;
    let mut llc = Command::new("llc-22");
    let output = llc
        .args(["-O0", "-filetype=null"])
        .arg(file.path())
        .output()
        .context("cannot run llc-22")?;
    // Status 1 is an error in the text, which is ours and which the JIT reports.
    Ok(matches!(output.status.code(), Some(0 | 1)))
}

fn check_module(rng: &mut Rng, tamper: &dyn Fn(String) -> String) -> Result<Findings> {
    let target = Capabilities { lds_bytes: LDS_BYTES, ..Capabilities::of("") };
    let mut texts = Vec::new();
    while texts.len() < KERNELS_PER_MODULE as usize {
        let text = with_plain_modes(&kernels::kernel(rng, target, &format!("k{}", texts.len())));
        if can_port(&text) {
            texts.push(text);
        }
    }
    check_kernels(&texts, rng, tamper)
}

fn check_kernels(
    texts: &[String],
    rng: &mut Rng,
    tamper: &dyn Fn(String) -> String,
) -> Result<Findings> {
    let source = Source::read(kernels::joined(texts).as_bytes())?;
    let module = source.module();
    let functions =
        Vec::from_iter(source.definitions().iter().map(|&index| &module.functions[index]));
    let layouts = Vec::from_iter(functions.iter().map(|function| lay_out(module, &function.name)));
    let ported =
        Vec::from_iter((0..texts.len()).map(|k| port(&texts[k], functions[k], &layouts[k])));
    let mut findings = Findings::default();
    let mut kept = Vec::from_iter(0..texts.len());
    if !compiles(&kernels::joined(&ported))? {
        for k in std::mem::take(&mut kept) {
            match compiles(&ported[k])? {
                true => kept.push(k),
                false => findings.list("left out: the host's back end crashes", &texts[k]),
            }
        }
    }
    let compare = |jit: &Jit<'_>| {
        for &k in &kept {
            let (arena, seed) = (Arena::new(), rng.u64(..));
            let setting =
                Setting { generation: 9, local_size: LDS_BYTES.into(), lds_addresses: &layouts[k] };
            let reference = match Reference::new(Terms::new(&arena), module, functions[k], &setting)
            {
                Ok(reference) => reference,
                Err(unsupported) => {
                    findings.count(format!("kernels left out: {}", unsupported));
                    continue;
                }
            };
            let compare = |jit: &Jit<'_>| compare_kernel(seed, jit, &reference);
            // The host's back end has faults of its own, in vector code.
            let compared = compare(jit).or_else(|difference| {
                let split = tamper(with_packed_accesses_split(&ported[k]));
                let scalar = Jit::with(&split, "scalarizer<load-store>", compare)?;
                let mut findings = scalar.map_err(|_| difference)?;
                findings.list(HOST_FAULTS, &texts[k]);
                Ok::<_, String>(findings)
            });
            match compared {
                Ok(more) => findings = findings.merge(more),
                Err(difference) => findings.faults.push(format!("{difference}\n{}", texts[k])),
            }
        }
        findings
    };
    Jit::with(&tamper(kernels::joined(kept.iter().map(|&k| &ported[k]))), "verify", compare)
        .map_err(|error| anyhow!(error))
}

fn compare_kernel(
    seed: u64,
    jit: &Jit<'_>,
    reference: &Reference<'_, '_>,
) -> Result<Findings, String> {
    let (rng, mut findings) = (&mut Rng::with_seed(seed), Findings::default());
    for _ in 0..INPUTS_PER_KERNEL {
        let ids = [(); 3].map(|()| rng.u32(..64));
        let Some(input) = reference.draw(rng, &[ids]) else { continue };
        let mut memory = Memory::new(&input);
        // SAFETY: `port` gave the function its type and sent each access through `locate`, and the
        // input is one on which the kernel is defined.
        unsafe {
            let locate = &mut |space, address| memory.locate(space, address);
            jit.call(&reference.function.name, &block(&input, ids), locate)?;
        }
        let matched = reference.allows(&input, ids, &memory.finish());
        findings.count(
            match matched.map_err(|what| format!("on the host {what}; ids {ids:?}, {input:x?}"))? {
                Match::Equal => "runs with equal memory".into(),
                Match::ByChoice => {
                    "runs that match under another choice that the LangRef allows".into()
                }
                Match::Inexact(cause) => {
                    format!("runs that differ where we know to be inexact: {cause}")
                }
            },
        );
        findings.add("runs with overlapping pointers", input.overlaps.into());
    }
    let ran = !findings.counts.is_empty();
    findings.count(if ran { COMPARED } else { "kernels left out: no defined input was drawn" });
    Ok(findings)
}

/// The ids and the arguments, each in its slot.
fn block(input: &Input, ids: [u32; 3]) -> Vec<u8> {
    let ids = ids.map(|id| id.to_le_bytes().to_vec());
    let arguments = (0..input.arguments.len()).map(|index| input.argument_bytes(index).collect());
    let padded = |bytes: Vec<u8>| bytes.into_iter().chain(std::iter::repeat(0)).take(SLOT);
    ids.into_iter().chain(arguments).flat_map(padded).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_of_packed_elements_that_the_host_gets_wrong_is_explained() {
        let copy = ["define amdgpu_kernel void @k0(ptr addrspace(1) %from, ptr addrspace(1) %to) {
  %v = load <12 x i30>, ptr addrspace(1) %from, align 4
  store <12 x i30> %v, ptr addrspace(1) %to, align 4
  ret void
}
"
        .to_string()];
        let run = |tamper| check_kernels(&copy, &mut Rng::with_seed(1), tamper).unwrap();
        let findings = run(&|text| text);
        assert!(
            findings.faults.is_empty() && findings.lists.contains_key(HOST_FAULTS),
            "{findings}"
        );
        assert!(!run(&|text| text.replace("= shl ", "= lshr ")).faults.is_empty());
    }
}
