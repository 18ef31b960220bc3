//! One row for each count of wait states. `matrix` has those that depend on a matrix's shape.

use crate::Target;
use crate::memory::Family;
use crate::opcode::Opcode;
use crate::syntax::{File, Instruction, Register, Value, special};
use crate::timing::Issued;
use crate::timing::issued::{EXEC, M0, VCC, meets, when};
use Source::*;
use std::hash::{BuildHasher, BuildHasherDefault};

/// Who says that a rule holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// A manual does, or LLVM keeps it and no manual speaks of it.
    Agreed,
    /// LLVM keeps it, and the manual allows the code.
    LlvmAgainstManual,
    /// No manual asks for it, but some LLVM keeps it. It is no fault, and code that we write keeps it too.
    Precaution,
}

/// After `first`, an instruction must keep this many wait states away if `second` holds of it.
pub struct Rule {
    pub what: &'static str,
    pub source: Source,
    pub states: fn(&Target) -> u32,
    /// The registers that the first instruction leaves unsettled.
    pub first: fn(Issued<'_>) -> Vec<Register>,
    /// The registers that the second one depends on, given the first one's name if it is a dot product.
    pub second: fn(Issued<'_>, &str) -> Vec<Register>,
}

fn sgprs_written(first: Issued<'_>) -> Vec<Register> {
    first.alu_writes(File::Scalar)
}

fn vgprs_written(first: Issued<'_>) -> Vec<Register> {
    first.alu_writes(File::Vector)
}

fn scalar_alu_writes(first: Issued<'_>) -> Vec<Register> {
    when(first.is_scalar_alu(), first.decoded.writes.iter().copied())
}

fn m0_written(first: Issued<'_>) -> Vec<Register> {
    when(first.is_scalar_alu() && meets(&first.decoded.writes, &[M0]), [M0])
}

/// The data of a vector store of more than two dwords, with an SGPR as its offset or without.
fn wide_data(first: Issued<'_>, with_offset: bool) -> Vec<Register> {
    match &first.decoded.opcode {
        Opcode::Memory(op)
            if first.is_vector_memory()
                && !first.starts("image_")
                && matches!(op.scalar_offset, Some(Value::Register(_))) == with_offset =>
        {
            op.data.iter().copied().filter(|data| data.count > 2).collect()
        }
        _ => Vec::new(),
    }
}

fn has_accumulator(registers: &[Register]) -> bool {
    registers.iter().any(|it| it.file == File::Vector && it.first >= special::ACCUMULATORS)
}

fn moved_to_accumulator(first: Issued<'_>) -> Vec<Register> {
    when(has_accumulator(&first.decoded.writes) && !first.is_matrix(), vgprs_written(first))
}

/// A stand-in, past the real registers, for a hardware register of this name.
fn hardware_register(name: &str) -> Register {
    let hash = BuildHasherDefault::<rustc_hash::FxHasher>::default().hash_one(name);
    Register::scalar(0x8000 | (hash >> 50) as u16, 1)
}

/// The hardware register that `s_setreg` or `s_getreg` names, if it is that instruction.
fn named_by(issued: Issued<'_>, prefix: &str) -> Vec<Register> {
    let operands = issued.instruction.operands.iter().filter(|_| issued.starts(prefix));
    let names =
        operands.filter_map(|it| it.word()?.strip_prefix("hwreg(")?.split([',', ')']).next());
    names.map(hardware_register).collect()
}

fn set_register(first: Issued<'_>) -> Vec<Register> {
    match first.is("s_setvskip") {
        true => vec![hardware_register("HW_REG_MODE")],
        false => named_by(first, "s_setreg"),
    }
}

fn has_word(issued: Issued<'_>, word: &str) -> bool {
    issued.instruction.operands.iter().any(|it| it.word().is_some_and(|own| own.ends_with(word)))
}

fn selects_lane(issued: Issued<'_>) -> bool {
    matches!(issued.decoded.opcode, Opcode::ReadLane | Opcode::WriteLane)
}

fn swaps_lanes(issued: Issued<'_>) -> bool {
    issued.starts("v_permlane")
}

fn moves_result(first: Issued<'_>) -> bool {
    match &first.decoded.opcode {
        Opcode::Alu(op) => op.moves_result(),
        _ => {
            let Instruction { operands, .. } = first.instruction;
            let high = first.instruction.bit_list("op_sel").unwrap_or(0)
                >> operands.len().saturating_sub(1).min(7);
            first.instruction.setting("dst_sel").is_some_and(|part| part != "DWORD")
                || high & 1 == 1
        }
    }
}

/// LLVM 22 takes the first source's `op_sel_hi` for the bit that moves a result.
fn is_packed(first: Issued<'_>) -> bool {
    first.instruction.bit_list("op_sel_hi").map_or(first.starts("v_pk_"), |bits| bits & 1 == 1)
}

pub const RULES: &[Rule] = &[
    Rule {
        what: "a vector memory instruction reads an SGPR that the vector ALU wrote",
        source: Agreed,
        states: Target::sgpr_to_vector_memory_states,
        first: sgprs_written,
        second: |second, _| second.reads_if(second.is_vector_memory()),
    },
    Rule {
        what: "a vector memory instruction follows a write of EXEC by the vector ALU",
        source: Precaution,
        states: Target::sgpr_to_vector_memory_states,
        first: sgprs_written,
        second: |second, _| when(second.is_vector_memory(), [EXEC]),
    },
    Rule {
        what: "a scalar load reads an SGPR that the vector ALU wrote",
        source: Agreed,
        states: Target::sgpr_to_scalar_load_states,
        first: sgprs_written,
        second: |second, _| second.reads_if(second.is_scalar_memory()),
    },
    Rule {
        what: "a scalar buffer load reads an SGPR that the scalar ALU wrote",
        source: Agreed,
        states: Target::descriptor_to_scalar_load_states,
        first: scalar_alu_writes,
        second: |second, _| second.reads_if(second.family() == Some(Family::ScalarBuffer)),
    },
    Rule {
        what: "v_div_fmas reads a VCC that the vector ALU wrote",
        source: Agreed,
        states: Target::vcc_to_div_fmas_states,
        first: sgprs_written,
        second: |second, _| when(second.starts("v_div_fmas"), [VCC]),
    },
    Rule {
        what: "the vector ALU reads VCCZ or EXECZ just after it wrote the mask",
        source: Agreed,
        states: Target::mask_to_flag_states,
        first: sgprs_written,
        second: |second, _| {
            let masks = [("vccz", VCC), ("execz", EXEC)].into_iter();
            when(
                second.is_vector_alu(),
                masks.filter(|(flag, _)| has_word(second, flag)).map(|it| it.1),
            )
        },
    },
    Rule {
        what: "a lane is chosen by an SGPR that the vector ALU wrote",
        source: Agreed,
        states: Target::sgpr_to_lane_select_states,
        first: sgprs_written,
        second: |second, _| when(selects_lane(second), second.operand(2)),
    },
    Rule {
        what: "a lane is read, written or swapped just after the vector ALU wrote EXEC",
        source: Agreed,
        states: Target::exec_to_lane_states,
        first: sgprs_written,
        second: |second, _| {
            let reads_first = matches!(second.decoded.opcode, Opcode::ReadFirstLane);
            when(selects_lane(second) || reads_first || swaps_lanes(second), [EXEC])
        },
    },
    Rule {
        what: "DPP or a swap of lanes reads a VGPR that the vector ALU just wrote",
        source: Agreed,
        states: Target::vgpr_to_dpp_states,
        first: vgprs_written,
        second: |second, _| match second.is_dpp() {
            true => when(true, second.sources()),
            false => second.reads_if(swaps_lanes(second)),
        },
    },
    Rule {
        what: "DPP runs just after the vector ALU wrote EXEC",
        source: Agreed,
        states: Target::mask_to_flag_states,
        first: sgprs_written,
        second: |second, _| when(second.is_dpp(), [EXEC]),
    },
    Rule {
        what: "s_getreg reads a hardware register that was just set",
        source: Agreed,
        states: Target::setreg_to_getreg_states,
        first: set_register,
        second: |second, _| named_by(second, "s_getreg"),
    },
    Rule {
        what: "s_setreg writes a hardware register that was just set",
        source: Agreed,
        states: Target::setreg_to_setreg_states,
        first: |first| named_by(first, "s_setreg"),
        second: |second, _| named_by(second, "s_setreg"),
    },
    Rule {
        what: "a trap handler returns just after it set TRAPSTS",
        source: Agreed,
        states: Target::to_message_states,
        first: set_register,
        second: |second, _| {
            Vec::from_iter(second.starts("s_rfe").then(|| hardware_register("HW_REG_TRAPSTS")))
        },
    },
    Rule {
        what: "the vector ALU overwrites the data of a wide store",
        source: Agreed,
        states: Target::wide_store_to_write_states,
        first: |first| wide_data(first, false),
        second: |second, _| vgprs_written(second),
    },
    Rule {
        what: "the vector ALU overwrites the data of a wide store that has a scalar offset",
        source: LlvmAgainstManual,
        states: Target::offset_store_to_write_states,
        first: |first| wide_data(first, true),
        second: |second, _| vgprs_written(second),
    },
    Rule {
        what: "the vector ALU reads as a mask or a carry an SGPR that it wrote",
        source: LlvmAgainstManual,
        states: Target::sgpr_to_vector_alu_states,
        first: sgprs_written,
        second: |second, _| second.reads_if(second.is_vector_alu()),
    },
    Rule {
        what: "a VGPR that the vector ALU just wrote is moved to an AGPR",
        source: Agreed,
        states: Target::accumulator_move_states,
        first: |first| when(!has_accumulator(&first.decoded.writes), vgprs_written(first)),
        second: |second, _| second.reads_if(has_accumulator(&second.decoded.writes)),
    },
    Rule {
        what: "an AGPR is read just after a move to it",
        source: Agreed,
        states: Target::accumulator_read_states,
        first: moved_to_accumulator,
        second: |second, _| match second.is_matrix() {
            true => second.sources().take(2).collect(),
            false => second.reads_if(has_accumulator(&second.decoded.reads)),
        },
    },
    Rule {
        what: "a matrix instruction adds to an AGPR just after a move to it",
        source: Agreed,
        states: Target::accumulator_to_addend_states,
        first: moved_to_accumulator,
        second: |second, _| second.reads_if(second.is_matrix()),
    },
    Rule {
        what: "a memory instruction reads a VGPR just after a move from an AGPR",
        source: Agreed,
        states: Target::accumulator_move_states,
        first: |first| when(has_accumulator(&first.decoded.reads), vgprs_written(first)),
        second: |second, _| second.reads_if(second.family().is_some()),
    },
    Rule {
        what: "a matrix instruction reads a VGPR that the vector ALU just wrote",
        source: Agreed,
        states: Target::vgpr_to_matrix_states,
        first: |first| when(!first.is_matrix(), vgprs_written(first)),
        second: |second, _| second.reads_if(second.is_matrix()),
    },
    Rule {
        what: "a matrix instruction runs just after the vector ALU wrote EXEC",
        source: Agreed,
        states: Target::exec_to_matrix_states,
        first: sgprs_written,
        second: |second, _| when(second.is_matrix(), [EXEC]),
    },
    Rule {
        what: "an AGPR is written just after the vector ALU wrote EXEC",
        source: Agreed,
        states: |target| 2 * target.accumulator_move_states(),
        first: sgprs_written,
        second: |second, _| when(!moved_to_accumulator(second).is_empty(), [EXEC]),
    },
    Rule {
        what: "a relative move, an interpolation or a load into LDS reads M0 just after the scalar ALU wrote it",
        source: Agreed,
        states: Target::m0_to_use_states,
        first: m0_written,
        second: |second, _| {
            let loads_into_lds =
                matches!(&second.decoded.opcode, Opcode::Memory(op) if op.loads_into_lds());
            let is_named = second.starts("s_movrel")
                || second.starts("v_interp")
                || second.name().contains("_addtid");
            when(is_named || loads_into_lds || has_word(second, "lds_direct"), [M0])
        },
    },
    Rule {
        what: "a message or GDS reads M0 just after the scalar ALU wrote it",
        source: Agreed,
        states: Target::to_message_states,
        first: m0_written,
        second: |second, _| {
            let is_message = second.starts("s_sendmsg") || second.is("s_ttracedata");
            when(is_message || second.instruction.has("gds"), [M0])
        },
    },
    Rule {
        what: "the vector ALU reads as a constant an SGPR that it wrote",
        source: Agreed,
        states: Target::sgpr_to_vector_alu_states,
        first: sgprs_written,
        second: |second, _| match &second.decoded.opcode {
            Opcode::Alu(op) => {
                when(op.row.vector, op.sources.iter().filter_map(|source| source.register()))
            }
            _ => second.reads_if(second.is_vector_alu() && second.mask().is_none()),
        },
    },
    Rule {
        what: "a lane is read from a VGPR that the vector ALU just wrote",
        source: Agreed,
        states: Target::unforwarded_result_states,
        first: vgprs_written,
        second: |second, _| {
            second
                .reads_if(matches!(second.decoded.opcode, Opcode::ReadLane | Opcode::ReadFirstLane))
        },
    },
    Rule {
        what: "the vector ALU reads a result that SDWA or op_sel moved",
        source: Agreed,
        states: Target::unforwarded_result_states,
        first: |first| when(first.is_vector_alu() && moves_result(first), vgprs_written(first)),
        second: |second, _| second.reads_if(second.is_vector_alu()),
    },
    Rule {
        what: "the vector ALU reads or writes a packed or moved result",
        source: Precaution,
        states: Target::unforwarded_result_states,
        first: |first| {
            when(
                first.is_vector_alu() && (moves_result(first) || is_packed(first)),
                vgprs_written(first),
            )
        },
        second: |second, _| {
            [second.reads_if(second.is_vector_alu()), vgprs_written(second)].concat()
        },
    },
    Rule {
        what: "the vector ALU reads the result of a transcendental instruction",
        source: Agreed,
        states: Target::unforwarded_result_states,
        first: |first| when(first.is_transcendental(), vgprs_written(first)),
        second: |second, _| second.reads_if(second.is_vector_alu() && !second.is_transcendental()),
    },
    Rule {
        what: "the result of a dot product is used",
        source: Agreed,
        states: Target::dot_to_use_states,
        first: |first| when(first.starts("v_dot"), vgprs_written(first)),
        second: |second, first| match second.name() == first {
            true => second
                .instruction
                .operands
                .iter()
                .skip(1)
                .take(2)
                .filter_map(|it| it.register())
                .collect(),
            false => [second.reads_if(true), vgprs_written(second)].concat(),
        },
    },
];
