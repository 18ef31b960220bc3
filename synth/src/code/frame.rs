//! What a function's surroundings fix: the registers that it may use, and those it must leave.

use super::allocate::Budget;
use super::splice::descriptor_edits;
use super::step::{is_general, words};
use ldsmith_gcn::descriptor::Descriptor;
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::syntax::{File, Register, special};
use ldsmith_gcn::{Code, Feature, Statement, Target};
use ldsmith_ir::model::Convention;
use ldsmith_prove::{Problem, is_preserved, returned_registers};
use std::collections::BTreeSet;

pub struct Frame {
    pub budget: Budget,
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
    match (target.generation, target.has(Feature::Wave32)) {
        _ if target.has(Feature::Cdna2) => used.next_multiple_of(8).max(64),
        (..=9, _) => 256 / (256 / used.next_multiple_of(4).clamp(24, 256)) / 4 * 4,
        // Later files differ in size, so these hold for the smallest file and the finest granule.
        (_, true) => used.next_multiple_of(8).max(48),
        (_, false) => used.next_multiple_of(4).max(24),
    }
    .min(256)
}

impl Frame {
    /// `None` unless the code is straight-line.
    pub fn of(problem: Problem<'_>, code: &Code) -> Option<Frame> {
        let Problem { function, target, listing, .. } = problem;
        is_straight(code).then_some(())?;
        let decoded = || code.statements.iter().map(|statement| &statement.decoded);
        let used = decoded().flat_map(|decoded| decoded.reads.iter().chain(&decoded.writes));
        let even_tuples = target.has(Feature::Cdna2);
        if function.convention == Convention::Kernel {
            let count = |file| {
                let general = used.clone().filter(|used| used.file == file && is_general(**used));
                general.map(|register| register.numbers().end).max().unwrap_or(0)
            };
            let descriptor = Descriptor::read(listing, &function.symbol, true, target).ok()?;
            let given = descriptor.vgprs.unwrap_or(0).max(count(File::Vector)).min(256);
            let most = same_occupancy(given, target);
            let can_grow = used.clone().all(|used| used.file == File::Scalar || is_general(*used))
                && descriptor_edits(listing, &function.symbol, target, most).is_some();
            let budget = Budget {
                scalars: (0..count(File::Scalar)).collect(),
                vectors: (0..if can_grow { most } else { given }).collect(),
                even_tuples,
            };
            return Some(Frame { budget, live_out: Vec::new() });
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
        Some(Frame { budget, live_out })
    }
}
