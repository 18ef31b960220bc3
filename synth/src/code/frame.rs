//! What a function's surroundings fix: the registers that it may use, and those it must leave.

use super::allocate::{Budget, allocate};
use super::descriptor::register_edits;
use super::sequence::Sequence;
use super::step::{is_general, words};
use ldsmith_gcn::descriptor::Descriptor;
use ldsmith_gcn::memory::Action;
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::syntax::{File, Instruction, Register, special};
use ldsmith_gcn::{Code, Feature, Statement, Target};
use ldsmith_ir::model::{Convention, Operation};
use ldsmith_prove::{Problem, is_preserved, returned_registers};
use std::collections::BTreeSet;

pub struct Frame {
    pub target: Target,
    pub budget: Budget,
    pub is_kernel: bool,
    pub has_scratch: bool,
    /// Nothing orders its accesses for other lanes, so only its own lane sees them move or go.
    pub is_unordered: bool,
    /// Registers whose last values the caller reads.
    pub live_out: Vec<Register>,
}

/// Whether every instruction runs once, for the same lanes, on the registers that it names.
fn is_straight(code: &Code) -> bool {
    let exec = Register::scalar(special::EXEC, 2);
    let is_plain = |(index, Statement { decoded, .. }): (usize, &Statement)| match decoded.opcode {
        Opcode::Jump | Opcode::End => {
            index + 1 == code.statements.len() && decoded.writes.is_empty()
        }
        Opcode::Branch { .. }
        | Opcode::WriteLane
        | Opcode::Swap
        | Opcode::MoveRelative(_)
        | Opcode::IndexMode(_) => false,
        _ => !decoded.writes.iter().any(|written| written.overlaps(exec)),
    };
    !code.statements.is_empty() && code.statements.iter().enumerate().all(is_plain)
}

/// The most VGPRs with which as many waves fit on a SIMD as with `used`.
fn same_occupancy(used: u16, target: &Target) -> u16 {
    match (target.has_small_vgpr_file(), target.has(Feature::Wave32)) {
        _ if target.has_unified_registers() => used.next_multiple_of(8).max(64),
        (true, _) => 256 / (256 / used.next_multiple_of(4).clamp(24, 256)) / 4 * 4,
        // Later files differ in size, so these hold for the smallest file and the finest granule.
        (_, true) => used.next_multiple_of(8).max(48),
        (_, false) => used.next_multiple_of(4).max(24),
    }
    .min(256)
}

fn is_unordered(problem: Problem<'_>, code: &Code) -> bool {
    let orders = |operation: &Operation| match operation {
        Operation::Load { access, .. } | Operation::Store { access, .. } => {
            access.volatile || access.atomic
        }
        Operation::Call(call) => problem.module.functions[call.callee].name.contains("barrier"),
        Operation::ReadModifyWrite { .. } | Operation::CompareExchange { .. } => true,
        other => matches!(other, Operation::Fence),
    };
    let synchronizes = |statement: &Statement| match &statement.decoded.opcode {
        Opcode::Memory(op) => matches!(op.action, Action::Atomic(_)),
        other => matches!(other, Opcode::Synchronize),
    };
    !problem.function.instructions.iter().any(|each| orders(&each.operation))
        && !code.statements.iter().any(synchronizes)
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

    /// `None` unless the code is straight-line.
    pub fn of(problem: Problem<'_>, code: &Code) -> Option<Frame> {
        let Problem { function, target, listing, .. } = problem;
        is_straight(code).then_some(())?;
        let decoded = || code.statements.iter().map(|statement| &statement.decoded);
        let used = decoded().flat_map(|decoded| decoded.reads.iter().chain(&decoded.writes));
        let even_tuples = target.has_unified_registers();
        let is_kernel = function.convention == Convention::Kernel;
        let frame = |budget, live_out, has_scratch| {
            let (target, is_unordered) = (target.clone(), is_unordered(problem, code));
            Some(Frame { target, budget, is_kernel, has_scratch, is_unordered, live_out })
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
        if matches!(decoded().next_back()?.opcode, Opcode::Jump) {
            let all =
                written.iter().map(|&(file, first)| Register { file, first, count: 1, half: None });
            live_out.extend(all.filter(|&word| is_preserved(word, function.convention, target)));
        }
        let budget =
            Budget { scalars: numbers(File::Scalar), vectors: numbers(File::Vector), even_tuples };
        frame(budget, live_out, true)
    }
}
