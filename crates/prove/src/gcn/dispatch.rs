//! Holds what a kernel tells the runtime against its IR: the descriptor, and HSA's metadata.

use super::Problem;
use super::launch::{Abi, KERNARG, has_implicit_table};
use crate::Kind;
use crate::goal::{Goal, Goals};
use crate::launch::Launch;
use ldsmith_gcn::Feature;
use ldsmith_gcn::descriptor::{Header, Input};
use ldsmith_gcn::memory::Family;
use ldsmith_gcn::metadata::{Argument, Kernel};
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::run::Program;
use ldsmith_ir::Behaviour;
use ldsmith_ir::layout::address_space::LOCAL;
use ldsmith_ir::model::{Parameter, TypeKind};
use ldsmith_term::Term;
use ldsmith_term::memory::Address;
use ldsmith_term::space::{InitialMemory, Space};
use std::ops::Range;

/// When a runtime fills an implicit argument in.
#[derive(Clone, Copy)]
enum Provided {
    Always,
    /// Unless the kernel has this attribute, after `amdgpu-no-`.
    Unless(&'static str),
    /// Only if the compiler has a use for it.
    OnRequest,
}
use Provided::*;

/// The implicit arguments from code object version 5 on: name after `hidden_`, offset and size.
const IMPLICIT: [(&str, u64, u64, Provided); 23] = [
    ("block_count_x", 0, 4, Always),
    ("block_count_y", 4, 4, Always),
    ("block_count_z", 8, 4, Always),
    ("group_size_x", 12, 2, Always),
    ("group_size_y", 14, 2, Always),
    ("group_size_z", 16, 2, Always),
    ("remainder_x", 18, 2, Always),
    ("remainder_y", 20, 2, Always),
    ("remainder_z", 22, 2, Always),
    ("global_offset_x", 40, 8, Always),
    ("global_offset_y", 48, 8, Always),
    ("global_offset_z", 56, 8, Always),
    ("grid_dims", 64, 2, Always),
    ("printf_buffer", 72, 8, OnRequest),
    ("hostcall_buffer", 80, 8, Unless("hostcall-ptr")),
    ("multigrid_sync_arg", 88, 8, Unless("multigrid-sync-arg")),
    ("heap_v1", 96, 8, Unless("heap-ptr")),
    ("default_queue", 104, 8, Unless("default-queue")),
    ("completion_action", 112, 8, Unless("completion-action")),
    ("dynamic_lds_size", 120, 4, OnRequest),
    ("private_base", 192, 4, OnRequest),
    ("shared_base", 196, 4, OnRequest),
    ("queue_ptr", 200, 8, OnRequest),
];

/// The same before version 5. Two kinds share a place.
const EARLY_IMPLICIT: [(&str, u64, u64, Provided); 8] = [
    ("global_offset_x", 0, 8, Always),
    ("global_offset_y", 8, 8, Always),
    ("global_offset_z", 16, 8, Always),
    ("printf_buffer", 24, 8, OnRequest),
    ("hostcall_buffer", 24, 8, OnRequest),
    ("default_queue", 32, 8, OnRequest),
    ("completion_action", 40, 8, OnRequest),
    ("multigrid_sync_arg", 48, 8, OnRequest),
];

pub struct Dispatch<'a, 't> {
    pub problem: Problem<'a>,
    pub header: &'a Header,
    pub launch: &'a Launch<'t>,
    pub abi: &'a Abi<'t>,
    pub behaviour: &'a Behaviour<'t>,
    pub goals: &'a mut Goals<'t>,
}

impl<'t> Dispatch<'_, 't> {
    fn require(&mut self, holds: bool, what: impl FnOnce() -> String) {
        if !holds {
            self.goals.breaks_abi(self.launch.cx, what());
        }
    }

    fn implicit_table(&self) -> &'static [(&'static str, u64, u64, Provided)] {
        if has_implicit_table(self.problem) { &IMPLICIT } else { &EARLY_IMPLICIT }
    }

    /// The condition that the IR reads any of these bytes of the kernel arguments.
    fn reads(&self, bytes: Range<u64>) -> Term<'t> {
        let memory = &self.launch.inputs.memory;
        let start = Address::of(memory.regions[KERNARG].base).plus(bytes.start);
        let number = InitialMemory::FIRST_REGION + KERNARG as u32;
        let accesses = self.behaviour.accesses.iter().filter(|access| {
            access.space == Space::Global
                && memory.region_of(access.space, access.address).is_some_and(|it| it.0 == number)
        });
        self.launch.cx.any(
            accesses
                .map(|it| it.guard & it.address.overlaps(it.size, start, bytes.end - bytes.start)),
        )
    }

    /// What the IR may read of the implicit arguments, each with its name.
    fn provided(&self) -> Vec<(&'static str, Range<u64>)> {
        let attributes = &self.problem.function.attributes;
        let limit = attributes.get("amdgpu-implicitarg-num-bytes").and_then(|it| it.parse().ok());
        let is_provided = |&&(_, offset, size, provided): &&(_, u64, u64, Provided)| {
            offset + size <= limit.unwrap_or(u64::MAX)
                && match provided {
                    Always => true,
                    Unless(what) => !attributes.contains_key(&format!("amdgpu-no-{what}")),
                    OnRequest => false,
                }
        };
        let (all, start) = (self.implicit_table().iter().filter(is_provided), self.abi.implicit);
        all.map(|&(name, offset, size, _)| (name, start + offset..start + offset + size)).collect()
    }

    fn check_kernarg_size(&mut self, size: u64, whose: &str) {
        let what = format!("the {whose}'s kernarg size is too small");
        self.require(size >= self.launch.kernarg_end(), || what.clone());
        if self.problem.target.system == ldsmith_gcn::System::Hsa {
            let beyond = self.provided().into_iter().filter(|(_, bytes)| bytes.end > size);
            let is_read = self.launch.cx.any(beyond.map(|(_, bytes)| self.reads(bytes)));
            self.goals.before_values.push(Goal::new(is_read, Kind::Abi, what, None));
        }
    }

    pub fn check_descriptor(&mut self, program: &Program) {
        let (target, header) = (self.problem.target, self.header);
        let descriptor = &header.descriptor;
        descriptor
            .kernarg_size
            .into_iter()
            .for_each(|size| self.check_kernarg_size(size, "descriptor"));
        self.require(descriptor.wave_size.is_none_or(|size| size == target.wave_size()), || {
            "the descriptor has another wave size".into()
        });
        let shares = program.statements().any(|statement| match &statement.decoded.opcode {
            // A permute goes through LDS's wiring, and has no size.
            Opcode::Memory(op) => op.family == Family::Local && op.size > 0,
            _ => statement.instruction.mnemonic == "s_barrier",
        });
        self.require(!(header.splits_groups && shares) || target.has(Feature::SplitGroups), || {
            "the descriptor splits work-groups, which leaves them no LDS and no barrier".into()
        });
        let (Some(user), Some(system)) = (descriptor.user_count, &descriptor.system_inputs) else {
            return;
        };
        let is_counted = |input: &&Input| **input != Input::WaveOffset;
        let initialized = user + system.iter().filter(is_counted).count() as u16;
        let needs_sixteen = target.has(Feature::SixteenSgprs) && target.has(Feature::Wave32);
        self.require(!needs_sixteen || initialized >= 16, || {
            format!("the descriptor initializes {initialized} SGPRs, and this processor needs 16")
        });
        let has = |axis| system.contains(&Input::GroupId(axis));
        if target.has_group_ids_in_ttmp() && has(2) && !has(1) {
            let what =
                "the manual does not say whether TTMP7 is set up for a grid's Z without its Y";
            self.goals.doubts(self.launch.cx.bit(true), what);
        }
    }

    /// `initial` loses the implicit arguments that the runtime is not asked for.
    pub fn check_metadata(&mut self, kernel: Option<&Kernel>, initial: &mut InitialMemory<'t>) {
        let Some(kernel) = kernel else {
            return self.require(false, || {
                "the metadata does not list the kernel, so no runtime can launch it".into()
            });
        };
        let (descriptor, function) = (&self.header.descriptor, self.problem.function);
        self.check_kernarg_size(kernel.kernarg_size.unwrap_or(0), "metadata");
        self.check_explicit(kernel);
        self.check_implicit(kernel, initial);
        let required = function.required_group_size.map(|sizes| sizes.map(u64::from).to_vec());
        let most = kernel.most_items.unwrap_or(0);
        let is_sized = if required.is_some() {
            most >= self.launch.ids.most
        } else {
            most == self.launch.ids.most
        };
        let align = function.parameters.iter().map(argument_alignment).max().unwrap_or(1);
        for (agrees, what) in [
            (kernel.local_size >= descriptor.local_size, "less LDS than the descriptor"),
            (
                kernel.private_size >= Some(descriptor.private_size),
                "less private memory than the descriptor",
            ),
            (
                kernel.wave_size == descriptor.wave_size.map(u64::from),
                "another wave size than the descriptor",
            ),
            (
                kernel.has_dynamic_stack
                    || !self.header.has_dynamic_stack
                    || self.behaviour.dynamic_stack == 0,
                "no dynamic stack",
            ),
            (is_sized, "another greatest size of the work-group than the IR"),
            (
                kernel.required_group_size == required,
                "another required size of the work-group than the IR",
            ),
            (
                kernel.kernarg_align.unwrap_or(0).max(16) >= align,
                "less alignment than an argument needs",
            ),
        ] {
            self.require(agrees, || format!("the metadata states {what}"));
        }
    }

    /// A runtime copies its caller's arguments, in order, to where the metadata says.
    fn check_explicit(&mut self, kernel: &Kernel) {
        let is_hidden = |argument: &&Argument| argument.kind.starts_with("hidden_");
        let mut listed = kernel.arguments.iter().filter(|it| !is_hidden(it) && it.size > 0);
        let parameters = self.problem.function.parameters.iter().zip(&self.launch.kernel_arguments);
        for (parameter, bytes) in parameters.filter(|(_, bytes)| !bytes.is_empty()) {
            let is_there =
                |it: &&Argument| (it.offset, it.size) == (bytes.start, bytes.end - bytes.start);
            let is_local =
                parameter.ty.address_space() == Some(LOCAL) && parameter.ty.scalar_count() == 1;
            let fits = match listed.next() {
                Some(argument) => {
                    is_there(&argument) && is_local == (argument.kind == "dynamic_shared_pointer")
                }
                // LLVM appends the implicit arguments that it preloads to the IR's.
                None => {
                    parameter.attributes.in_register
                        && kernel.arguments.iter().any(|it| is_there(&it))
                }
            };
            self.require(fits, || {
                format!(
                    "the metadata does not put %{} at byte {}, as the IR has it",
                    parameter.name, bytes.start
                )
            });
        }
        self.require(listed.next().is_none(), || {
            "the metadata has more arguments than the IR".into()
        });
    }

    fn check_implicit(&mut self, kernel: &Kernel, initial: &mut InitialMemory<'t>) {
        let (table, start) = (self.implicit_table(), self.abi.implicit);
        let hidden =
            kernel.arguments.iter().filter_map(|it| Some((it.kind.strip_prefix("hidden_")?, it)));
        let Some(first) = hidden.clone().map(|(_, argument)| argument.offset).min() else {
            return self.check_listed(&[], initial);
        };
        // Preloaded ones are parameters of the IR, and so lie before where it would have the rest.
        let is_preloaded = |it: &Parameter| it.attributes.in_register;
        let mut explicit =
            self.problem.function.parameters.iter().zip(&self.launch.kernel_arguments);
        if explicit.any(|(parameter, bytes)| is_preloaded(parameter) && bytes.start >= first) {
            let is_read = self.reads(start..start + 256);
            return self.goals.doubts(
                is_read,
                "implicit arguments that are both parameters and read from memory",
            );
        }
        let mut listed = Vec::new();
        for (name, argument) in hidden.filter(|(name, _)| *name != "none") {
            match table.iter().find(|row| row.0 == name) {
                Some(&(name, offset, size, _)) => {
                    let end = start + offset + size;
                    let fits = (argument.offset, argument.size) == (start + offset, size)
                        && Some(end) <= kernel.kernarg_size;
                    self.require(fits, || {
                        format!(
                            "the metadata does not put hidden_{name} at byte {}",
                            start + offset
                        )
                    });
                    listed.push(name);
                }
                None => self.goals.doubts(
                    self.launch.cx.bit(true),
                    format!("the implicit argument hidden_{name} is not modelled"),
                ),
            }
        }
        self.check_listed(&listed, initial);
    }

    fn check_listed(&mut self, listed: &[&str], initial: &mut InitialMemory<'t>) {
        for (name, bytes) in self.provided().into_iter().filter(|(name, _)| !listed.contains(name))
        {
            let what = format!("the IR reads hidden_{name}, for which the metadata does not ask");
            self.goals.before_values.push(Goal::new(self.reads(bytes), Kind::Abi, what, None));
        }
        for &(_, offset, size, _) in
            self.implicit_table().iter().filter(|row| !listed.contains(&row.0))
        {
            let bytes = self.abi.implicit + offset..self.abi.implicit + offset + size;
            if self.reads(bytes.clone()).is_zero() {
                let known = initial.regions[KERNARG]
                    .bytes
                    .get_mut(bytes.start as usize..bytes.end as usize);
                known.into_iter().for_each(|known| known.fill(None));
            }
        }
    }
}

fn argument_alignment(parameter: &Parameter) -> u64 {
    let referenced = parameter.attributes.by_reference.as_ref();
    // A buffer pointer is passed as its descriptor and its offset, which need no more than the minimum.
    let is_split = matches!(parameter.ty.kind, TypeKind::Pointer { .. });
    referenced.map_or(if is_split { 1 } else { parameter.ty.align }, |ty| {
        parameter.attributes.align.unwrap_or(ty.align)
    })
}
