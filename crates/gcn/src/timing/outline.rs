//! The unit and the registers of an instruction that has no meaning here, from its name.

use super::issued::{EXEC, M0, VCC};
use crate::Target;
use crate::memory::{Action, Atomic, Family, MemoryOp};
use crate::opcode::{Decoded, Opcode, Registers, Test, decode};
use crate::syntax::{File, Instruction, Operand, Register};
use ldsmith_target::Counters;

/// Scalar instructions whose first operand is no destination.
const ONLY_READ: [&str; 10] = [
    "s_cmp",
    "s_bitcmp",
    "s_setreg",
    "s_setvskip",
    "s_set_",
    "s_rfe",
    "s_barrier",
    "s_sleep",
    "s_cbranch",
    "s_wakeup",
];

/// What the scalar cache answers.
const SCALAR_MEMORY: [&str; 11] = [
    "s_load",
    "s_buffer_",
    "s_scratch_",
    "s_store",
    "s_atomic",
    "s_dcache",
    "s_memtime",
    "s_memrealtime",
    "s_sendmsg_rtn",
    "s_prefetch",
    "s_atc_probe",
];

const LANE_MEMORY: [(&str, Family); 7] = [
    ("ds_", Family::Local),
    ("global_", Family::Global),
    ("flat_", Family::Flat),
    ("scratch_", Family::Scratch),
    ("buffer_", Family::Buffer),
    ("tbuffer_", Family::Buffer),
    ("image_", Family::Buffer),
];

fn has_any(name: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| name.contains(part))
}

/// With those in a list such as `[v4, v9, v2]`.
fn registers_of(operands: &[Operand]) -> Registers {
    let listed =
        |word: &str| Vec::from_iter(word.split(['[', ']', ',', ' ']).filter_map(Register::parse));
    let own = |operand: &Operand| match operand.word() {
        Some(word) if word.starts_with('[') => listed(word),
        _ => operand.register().into_iter().collect(),
    };
    operands.iter().flat_map(own).collect()
}

/// Every instruction gets one. What is not known of it is left out, so no rule fires on a guess.
pub fn outline(instruction: &Instruction, target: &Target) -> Decoded {
    if let Ok(decoded) = decode(instruction, target) {
        return decoded;
    }
    let name = instruction.mnemonic.as_str();
    let bare = |opcode| Decoded { opcode, reads: Registers::new(), writes: Registers::new() };
    let is_scalar_memory = SCALAR_MEMORY.iter().any(|it| name.starts_with(it));
    match LANE_MEMORY.iter().find(|(prefix, _)| name.starts_with(prefix)) {
        _ if name.starts_with("s_endpgm") => bare(Opcode::End),
        _ if name.starts_with("s_cbranch_cdbg") => {
            bare(Opcode::Branch { test: Test::Scc, when: true, label: String::new() })
        }
        // gfx11 counts these loads of parameters in a way of its own.
        _ if has_any(name, &["_param_load", "_direct_load"]) => bare(Opcode::Hint),
        Some(&(_, family)) => access(instruction, family, target),
        None if is_scalar_memory => access(
            instruction,
            if name.starts_with("s_buffer") { Family::ScalarBuffer } else { Family::Scalar },
            target,
        ),
        None if name.starts_with("v_") => vector(instruction, target),
        None => scalar(instruction),
    }
}

fn split(operands: &[Operand], written: usize, unit: File) -> Decoded {
    let (results, sources) = operands.split_at(written.min(operands.len()));
    Decoded {
        opcode: Opcode::Outlined(unit),
        reads: registers_of(sources),
        writes: registers_of(results),
    }
}

fn scalar(instruction: &Instruction) -> Decoded {
    let name = instruction.mnemonic.as_str();
    let only_reads = ONLY_READ.iter().any(|it| name.starts_with(it));
    let mut decoded = split(&instruction.operands, usize::from(!only_reads), File::Scalar);
    if has_any(name, &["s_addk", "s_mulk", "s_cmov", "s_bitset", "s_fmac"]) {
        decoded.reads.extend(decoded.writes.clone());
    }
    if has_any(name, &["_saveexec", "_wrexec"]) {
        decoded.reads.push(EXEC);
        decoded.writes.push(EXEC);
    }
    decoded.writes.extend(name.starts_with("s_set_gpr_idx").then_some(M0));
    // An instruction with an immediate and no register is not the scalar ALU's.
    if decoded.reads.is_empty() && decoded.writes.is_empty() && !name.starts_with("s_setreg") {
        decoded.opcode = Opcode::Synchronize;
    }
    decoded
}

fn vector(instruction: &Instruction, target: &Target) -> Decoded {
    let (name, operands) = (instruction.mnemonic.as_str(), &instruction.operands[..]);
    let is_scalar = |index: usize| {
        operands.get(index).is_some_and(|it| {
            it.word() == Some("null") || it.register().is_some_and(|it| it.file == File::Scalar)
        })
    };
    let is_old_sum = has_any(
        name,
        &["v_add_u32", "v_sub_u32", "v_subrev_u32", "v_add_i32", "v_sub_i32", "v_subrev_i32"],
    ) && operands.len() == 4;
    let has_carry = is_old_sum
        || has_any(name, &["_co_", "v_addc_", "v_subb", "v_div_scale", "v_mad_u64", "v_mad_i64"]);
    let (swaps, sets_exec) = (name.contains("_swap"), name.starts_with("v_cmpx"));
    let written = match () {
        _ if sets_exec && target.cmpx_writes_only_exec() => 0,
        _ if swaps || has_carry && is_scalar(1) => 2,
        _ => 1,
    };
    let mut decoded = split(operands, written, File::Vector);
    let is_accumulating_dot = name.starts_with("v_dot") && has_any(name, &["c_f32", "c_i32"]);
    if swaps || is_accumulating_dot || has_any(name, &["mac_", "mmac_", "v_interp_p2_f32"]) {
        decoded.reads.extend(decoded.writes.clone());
    }
    decoded.reads.extend(name.starts_with("v_div_fmas").then_some(VCC));
    decoded.writes.extend(sets_exec.then_some(EXEC));
    if let Some(second) = instruction.dual.as_deref().map(|second| vector(second, target)) {
        decoded.reads.extend(second.reads);
        decoded.writes.extend(second.writes);
    }
    decoded
}

fn access(instruction: &Instruction, family: Family, target: &Target) -> Decoded {
    let (name, operands) = (instruction.mnemonic.as_str(), &instruction.operands[..]);
    let into_lds = instruction.has("lds") || name.contains("_load_lds");
    let is_sampled = has_any(
        name,
        &["image_sample", "image_gather", "image_get_lod", "image_msaa", "image_bvh"],
    );
    // These have counters of their own there.
    if is_sampled && target.counters() == Counters::Seven {
        return Decoded {
            opcode: Opcode::Hint,
            reads: registers_of(operands.get(1..).unwrap_or_default()),
            writes: Registers::new(),
        };
    }
    let loads = is_sampled
        || has_any(
            name,
            &[
                "_load",
                "_read",
                "_get_",
                "time",
                "sendmsg",
                "permute",
                "swizzle",
                "_append",
                "_consume",
                "_ordered_count",
            ],
        );
    let returns = name.contains("_rtn")
        || name.contains("_atomic")
            && (instruction.has("glc")
                || instruction.has("sc0")
                || instruction.setting("th").is_some_and(|it| it.contains("RETURN")));
    let first = operands.first().and_then(Operand::register);
    let half =
        (name.contains("d16") && first.is_some_and(|it| it.count == 1) && name.ends_with("_x"))
            .then(|| name.contains("_hi"));
    let result = first
        .filter(|_| (loads || returns) && !into_lds)
        .map(|it| Register { half: half.or(it.half), ..it });
    // Buffers, images and the scalar cache return an atomic's result in its data.
    let has_data_first =
        !matches!(family, Family::Local | Family::Global | Family::Flat | Family::Scratch);
    let sources = &operands[usize::from(result.is_some() && (loads || !has_data_first))..];
    let data =
        sources.get(usize::from(!has_data_first)).and_then(Operand::register).filter(|_| !loads);
    let op = MemoryOp {
        family,
        action: match (loads, returns) {
            (true, _) => Action::Load,
            (_, true) => Action::Atomic(Atomic::Swap),
            _ => Action::Store,
        },
        size: 0,
        signed: false,
        half,
        offsets: Vec::new(),
        encodable: true,
        result,
        data: data.into_iter().collect(),
        vector_address: None,
        scalar_address: None,
        scalar_offset: operands
            .last()
            .filter(|_| family == Family::Buffer)
            .map(|it| it.value.clone()),
    };
    Decoded {
        reads: registers_of(sources),
        writes: result.into_iter().collect(),
        opcode: Opcode::Memory(op),
    }
}
