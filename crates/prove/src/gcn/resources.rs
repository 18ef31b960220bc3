//! The registers and memory that a function may use.

use super::Problem;
use super::launch::Abi;
use crate::goal::Goals;
use crate::launch::Launch;
use crate::memory::{Layout, Lds, Reserved};
use ldsmith_gcn::descriptor::Header;
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::run::Program;
use ldsmith_gcn::syntax::{File, special};
use ldsmith_gcn::{Feature, Target};
use ldsmith_ir::model::Convention;
use ldsmith_ir::{Behaviour, Readable};
use ldsmith_term::Cx;
use ldsmith_term::memory::Address;
use ldsmith_term::space::{InitialMemory, Space};

/// The frame that is granted to a function which does not say how much it needs.
const UNSTATED_FRAME: u64 = 1 << 15;

/// Before gfx10, VCC, XNACK_MASK and FLAT_SCRATCH are the last SGPRs of a wave, from the top down.
/// Leaves the descriptor with the numbered ones below those that are in use.
pub fn reserve_special_sgprs<'t>(
    header: &mut Header,
    program: &Program,
    target: &Target,
    cx: Cx<'t>,
    goals: &mut Goals<'t>,
) {
    let Some(asked) = header.allocated_sgprs else { return };
    let (mut numbered, mut special) = (0, if target.has(Feature::Xnack) { 4 } else { 0 });
    if target.has_architected_scratch() && header.descriptor.private_size > 0 {
        special = target.flat_scratch_sgprs();
    }
    for decoded in program.statements().map(|statement| &statement.decoded) {
        for register in
            decoded.reads.iter().chain(&decoded.writes).filter(|it| it.file == File::Scalar)
        {
            match register.first & !1 {
                ..special::VCC => numbered = register.numbers().end.max(numbered),
                special::VCC => special = special.max(2),
                special::FLAT_SCRATCH => special = special.max(target.flat_scratch_sgprs()),
                _ => {}
            }
        }
        if matches!(decoded.opcode, Opcode::SetScratchBase(_)) {
            special = special.max(target.flat_scratch_sgprs());
        }
    }
    let given = asked.next_multiple_of(target.sgpr_granule());
    header.descriptor.sgprs = Some(given.saturating_sub(special).min(special::VCC));
    if numbered + special > asked {
        let what = "it uses SGPRs that it does not ask for, and that the hardware may give it by rounding up";
        goals.doubts(cx.bit(true), what);
    }
}

pub fn layout<'t>(
    problem: Problem<'_>,
    header: &Header,
    launch: &mut Launch<'t>,
    abi: &Abi<'t>,
    behaviour: &Behaviour<'t>,
    initial: InitialMemory<'t>,
) -> Layout<'t> {
    let (cx, target, descriptor) = (launch.cx, problem.target, &header.descriptor);
    let is_callable =
        matches!(problem.function.convention, Convention::Callable | Convention::Graphics);
    let (stack, passed) = (Address::of(abi.stack_pointer), abi.arguments.stack_bytes);
    let fixed = if header.is_frame_unstated { UNSTATED_FRAME } else { descriptor.private_size };
    // Only HSA's kernels say whether they need more than their fixed size.
    let may_grow = header.has_dynamic_stack || descriptor.user_inputs.is_none();
    let size = match behaviour.dynamic_stack {
        // The runtime provides what the code takes, and LLVM takes it for each lane over again.
        grown @ 1.. if may_grow => {
            let taken = fixed.saturating_add(grown).saturating_mul(target.wave_size().into());
            taken.min(target.private_size() / 2).max(fixed)
        }
        _ => fixed,
    };
    if is_callable {
        launch.assumptions.push(stack.within(
            size.max(passed),
            Address::of(cx.zero(32)),
            target.private_size(),
        ));
    }
    let slot = |bytes: &std::ops::Range<u64>| Reserved {
        start: stack.plus(bytes.start),
        size: bytes.end - bytes.start,
    };
    let granule = target.local_granule();
    Layout {
        initial,
        frame: Reserved { start: stack.plus(passed), size: size.saturating_sub(passed) },
        is_frame_in_memory: true,
        argument_slots: abi.arguments.stack_slots.iter().map(slot).collect(),
        lds: descriptor.local_size.map(|asked| Lds { asked, granule }),
        readable: vec![Readable {
            guard: cx.bit(true),
            space: Space::Private,
            address: stack,
            size: passed,
        }],
        misalignment_doubt: "the sources disagree on whether a misaligned read2 or write2 works on gfx9",
    }
}
