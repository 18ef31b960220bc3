//! What a function's surroundings fix: the registers that it may use, and those it must leave.

use super::allocate::{Budget, allocate};
use super::body::{Body, is_call};
use super::descriptor::register_edits;
use super::sequence::Sequence;
use super::step::{is_general, words};
use ldsmith_gcn::descriptor::Descriptor;
use ldsmith_gcn::memory::Action;
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::syntax::{File, Instruction, Register};
use ldsmith_gcn::{Feature, Target};
use ldsmith_ir::model::{Convention, Operation};
use ldsmith_prove::{Problem, is_preserved, returned_registers};
use std::collections::BTreeSet;

#[derive(Clone)]
pub struct Frame {
    pub target: Target,
    pub budget: Budget,
    pub is_kernel: bool,
    /// The code is all of its function.
    pub is_whole: bool,
    pub has_scratch: bool,
    /// Nothing orders its accesses for other lanes, so only its own lane sees them move or go.
    pub is_unordered: bool,
    /// Some of its accesses are ordered in a way that no instruction shows.
    pub hides_order: bool,
    /// Each of its waits is for a register.
    pub waits_only_for_registers: bool,
    /// Registers that are read after the code.
    pub live_out: Vec<Register>,
}

/// The most VGPRs with which as many waves fit on a SIMD as with `used`.
pub fn same_occupancy(used: u16, target: &Target) -> u16 {
    match (target.has_small_vgpr_file(), target.has(Feature::Wave32)) {
        _ if target.has_unified_registers() => used.next_multiple_of(8).max(64),
        (true, _) => 256 / (256 / used.next_multiple_of(4).clamp(24, 256)) / 4 * 4,
        // Later files differ in size, so these hold for the smallest file and the finest granule.
        (_, true) => used.next_multiple_of(8).max(48),
        (_, false) => used.next_multiple_of(4).max(24),
    }
    .min(256)
}

fn hides_order(problem: Problem<'_>) -> bool {
    problem.function.instructions.iter().any(|each| match &each.operation {
        Operation::Load { access, .. } | Operation::Store { access, .. } => {
            access.volatile || access.atomic
        }
        Operation::Call(call) => {
            problem.module.functions[call.callee].name.contains("wave.barrier")
        }
        _ => false,
    })
}

fn is_unordered(problem: Problem<'_>, code: &Body) -> bool {
    let orders = |operation: &Operation| match operation {
        Operation::Call(call) => problem.module.functions[call.callee].name.contains("barrier"),
        Operation::ReadModifyWrite { .. } | Operation::CompareExchange { .. } => true,
        other => matches!(other, Operation::Fence),
    };
    !hides_order(problem)
        && !problem.function.instructions.iter().any(|each| orders(&each.operation))
        && !code.steps.iter().any(|step| synchronizes(&step.opcode))
}

pub fn synchronizes(opcode: &Opcode) -> bool {
    match opcode {
        Opcode::Memory(op) => matches!(op.action, Action::Atomic(_)) || op.loads_into_lds(),
        other => matches!(other, Opcode::Synchronize),
    }
}

impl Frame {
    /// The code with registers. `None` if they do not suffice.
    pub fn write(&self, sequence: &Sequence) -> Option<Vec<Instruction>> {
        Some(sequence.instructions(&allocate(sequence, &self.budget)?))
    }

    pub fn fits(&self, sequence: &Sequence) -> bool {
        allocate(sequence, &self.budget).is_some()
    }

    pub fn read(&self, code: &[Instruction]) -> Option<Sequence> {
        Sequence::read(code, &self.live_out, &self.target)
    }

    /// That of a whole function.
    pub fn of(problem: Problem<'_>, code: &Body) -> Option<Frame> {
        let Problem { function, target, listing, .. } = problem;
        let decoded = || code.statements.iter().map(|statement| &statement.decoded);
        let used = decoded().flat_map(|decoded| decoded.reads.iter().chain(&decoded.writes));
        let even_tuples = target.has_unified_registers();
        let is_kernel = function.convention == Convention::Kernel;
        let frame = |budget, live_out, has_scratch| {
            let (target, is_unordered) = (target.clone(), is_unordered(problem, code));
            let waits_only_for_registers =
                is_kernel && is_unordered && !code.statements.iter().any(is_call);
            let hides_order = hides_order(problem);
            Some(Frame {
                target,
                budget,
                is_kernel,
                is_whole: true,
                has_scratch,
                is_unordered,
                hides_order,
                waits_only_for_registers,
                live_out,
            })
        };
        if is_kernel {
            let count = |file| {
                let general = used.clone().filter(|used| used.file == file && is_general(**used));
                general.map(|register| register.numbers().end).max().unwrap_or(0)
            };
            let descriptor = Descriptor::read(listing, &function.symbol, true, target).ok()?;
            let given = descriptor.vgprs.unwrap_or(0).max(count(File::Vector)).min(256);
            let most = same_occupancy(given, target);
            let can_grow = used.clone().all(|used| used.file == File::Scalar || is_general(*used))
                && register_edits(listing, &function.symbol, target, [0, most]).is_some();
            let budget = Budget {
                scalars: (0..count(File::Scalar).max(if can_grow {
                    target.free_sgprs()
                } else {
                    0
                }))
                    .collect(),
                vectors: (0..if can_grow { most } else { given }).collect(),
                even_tuples,
            };
            return frame(budget, Vec::new(), descriptor.private_size > 0);
        }
        // Its callers' descriptors count on the registers that it has now.
        let written = decoded().flat_map(|decoded| &decoded.writes).flat_map(|&tuple| words(tuple));
        let written: BTreeSet<_> =
            written.filter(|&word| is_general(word)).map(|word| (word.file, word.first)).collect();
        let numbers = |file| written.iter().filter(move |w| w.0 == file).map(|w| w.1).collect();
        let mut live_out = returned_registers(problem)?;
        if decoded().any(|decoded| matches!(decoded.opcode, Opcode::Jump)) {
            let all =
                written.iter().map(|&(file, first)| Register { file, first, count: 1, half: None });
            live_out.extend(all.filter(|&word| is_preserved(word, function.convention, target)));
        }
        let budget =
            Budget { scalars: numbers(File::Scalar), vectors: numbers(File::Vector), even_tuples };
        frame(budget, live_out, true)
    }
}
