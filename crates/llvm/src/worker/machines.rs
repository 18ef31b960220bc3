//! LLVM's target machines, which cost as much to build as several kernels do to compile.

use crate::compiler::{BISECT_FLAG, Machine, flag_name};
use crate::ffi;
use inkwell::context::Context;
use inkwell::targets::{FileType, TargetMachine};
use ldsmith_target::{Processor, has_hsa};
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;

const MOST_KEPT: usize = 64;
/// Each makes a fork slower.
const MOST_INHERITED: usize = 20;

/// Machines of the other levels are seldom asked for twice.
const USUAL_LEVEL: u8 = 2;

const WARM_UP: &[u8] = b"define amdgpu_kernel void @k(ptr addrspace(1) %p, ptr addrspace(3) %q) {
  %v = load <4 x i32>, ptr addrspace(3) %q
  store <4 x i32> %v, ptr addrspace(1) %p
  ret void
}";

/// Whether LLVM reads all of these flags afresh for each module. It keeps what some others said
/// when it first compiled, so those need a process that has compiled nothing.
pub fn are_read_afresh(flags: &[String]) -> bool {
    let names = [BISECT_FLAG, "global-isel", "combiner-disabled", "verify-machineinstrs"];
    flags.iter().all(|flag| names.contains(&flag_name(flag)))
}

/// All in one process have the same flags, so those are left out of the key.
#[derive(Default)]
pub struct Machines(FxHashMap<Machine, TargetMachine>);

fn key(machine: &Machine) -> Machine {
    Machine { flags: Vec::new(), ..machine.clone() }
}

impl Machines {
    pub fn get(&mut self, machine: &Machine) -> Result<&TargetMachine, String> {
        if self.0.len() > MOST_KEPT {
            self.0.clear();
        }
        let Machine { triple, cpu, features, level, .. } = machine;
        Ok(match self.0.entry(key(machine)) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let made = ffi::target_machine(triple, cpu, features, *level);
                entry.insert(made.map_err(|message| format!("error: {message}"))?)
            }
        })
    }

    /// Builds all of a machine before a fork, so that a crash does not lose it. Only for one on
    /// which a plain kernel is sure to compile.
    pub fn warm(&mut self, machine: &Machine) {
        let is_plain = machine.features.is_empty()
            && machine.level == USUAL_LEVEL
            && Processor::named(&machine.cpu).is_some_and(|it| !it.is_generic())
            && (machine.triple == "amdgcn-amd-amdhsa" && has_hsa(&machine.cpu)
                || machine.triple == "amdgcn-unknown-unknown");
        if !is_plain || self.0.contains_key(&key(machine)) {
            return;
        }
        if self.0.len() >= MOST_INHERITED {
            self.0.clear();
        }
        let context = Context::create();
        if let (Ok(target), Ok(module)) =
            (self.get(machine), ffi::parse_for_target(&context, WARM_UP, false))
        {
            module.set_triple(&target.get_triple());
            target.write_to_memory_buffer(&module, FileType::Assembly).ok();
        }
    }
}
