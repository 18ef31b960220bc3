//! Which bits of each value the code needs.

use super::explore::ALL_BITS;
use crate::code::sequence::registers;
use crate::code::step::{Placement, Step};
use crate::search::forms::demanded_bits;
use ldsmith_gcn::alu::{AluOp, Trait};
use ldsmith_gcn::descriptor::Modes;
use ldsmith_gcn::memory;
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::syntax::Register;
use ldsmith_term::Cx;

/// The bits of each source that the instruction's results can depend on.
fn demanded_of_sources(cx: Cx<'_>, op: &AluOp) -> Option<Vec<u32>> {
    let source = |index: usize| {
        let unknown = || Ok(cx.variable("source", op.source_width(index)));
        op.constant(cx, index).unwrap_or_else(unknown).ok()
    };
    let sources: Vec<_> = (0..op.sources.len()).map(source).collect::<Option<_>>()?;
    let (flag, old) = (cx.variable("flag", 1), cx.variable("old", 32));
    let evaluation = op.evaluate(&sources, flag, || old, Modes::default());
    let results: Vec<_> = [evaluation.value].into_iter().chain(evaluation.flag).collect();
    let demanded = |&source| demanded_bits(source, &results);
    (!op.row.is(Trait::Accumulates)).then(|| sources.iter().map(demanded).collect())
}

/// The bits that the instruction needs of a register.
fn demanded(cx: Cx<'_>, opcode: &Opcode) -> Vec<(Register, u32)> {
    match opcode {
        Opcode::Alu(op) => {
            let bits = demanded_of_sources(cx, op).unwrap_or_default();
            let sources = op.sources.iter().zip(bits);
            sources.filter_map(|(source, bits)| Some((source.register()?, bits))).collect()
        }
        Opcode::Memory(op) if op.action == memory::Action::Store && op.size < 4 => {
            let stored = |data: &Register| {
                let start = if op.half.or(data.half) == Some(true) { 16 } else { 0 };
                (*data, ((1u32 << (8 * op.size)) - 1) << start)
            };
            let address = op.address_registers().map(|register| (register, ALL_BITS));
            op.data.iter().map(stored).chain(address).collect()
        }
        _ => Vec::new(),
    }
}

/// The bits that the step needs of each word that it reads.
pub fn demands(cx: Cx<'_>, step: &Step) -> Vec<u32> {
    let demanded = demanded(cx, &step.opcode);
    let of_slots = step.reads.iter().flat_map(|slot| {
        let bits = demanded.iter().filter(|(register, _)| register.overlaps(slot.register));
        let is_free = slot.placement != Placement::Fixed && slot.operand.is_some();
        let care = bits.map(|&(_, bits)| bits).reduce(|a, b| a | b).filter(|_| is_free);
        registers(std::slice::from_ref(slot)).map(move |_| care.unwrap_or(ALL_BITS))
    });
    of_slots.collect()
}
