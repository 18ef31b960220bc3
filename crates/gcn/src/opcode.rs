//! What kind of instruction a mnemonic names, and which registers it reads and writes.

use crate::alu::{self, AluOp};
use crate::memory::{self, Family, MemoryOp};
use crate::syntax::{File, Instruction, Operand, Register, Value, special};
use crate::wait::{self, Wait};
use crate::{Result, Stop, Target, unsupported};
use ldsmith_machine::Class;
use smallvec::SmallVec;

/// What a branch tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    Always,
    Scc,
    /// That VCC is not zero.
    Vcc,
    /// That EXEC is not zero.
    Exec,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interpolation {
    First,
    Second,
    /// Of P10, P20 or P0.
    Move(u64),
}

/// Exports of one kind finish in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportKind {
    Colour,
    Position,
    Parameter,
    Other,
}

impl ExportKind {
    fn of(target: &str) -> Self {
        match target.trim_end_matches(|letter: char| letter.is_ascii_digit()) {
            "mrt" | "mrtz" | "null" | "dual_src_blend" => ExportKind::Colour,
            "pos" => ExportKind::Position,
            "param" => ExportKind::Parameter,
            _ => ExportKind::Other,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Opcode {
    Alu(AluOp),
    /// Both halves of a VOPD instruction.
    Dual(AluOp, Box<AluOp>),
    Memory(MemoryOp),
    Wait(Wait),
    /// `s_nop`, with the wait states that it spends.
    Nop(u32),
    /// A scheduling hint, which is not counted as an instruction.
    Hint,
    /// Barriers and cache maintenance: nothing that one lane sees.
    Synchronize,
    /// From here on the VGPRs are gone.
    ReleaseVectors,
    End,
    /// Not an instruction: the function's code ends here. With `true`, `s_code_end` says so.
    Boundary(bool),
    Branch {
        test: Test,
        when: bool,
        label: String,
    },
    ReadFirstLane,
    ReadLane,
    WriteLane,
    Swap,
    /// `v_mbcnt`: counts the bits of a word that belong to lower lanes; `true` for the high word.
    CountLowerLanes(bool),
    /// Sets EXEC to this `s_and_b64`-like row's result on the operand and EXEC, and saves the old.
    SaveExec(&'static alu::Row),
    GetPc,
    /// Jumps to the last operand; with two, the first gets the return address.
    Jump,
    /// `s_setreg` of one half of the flat scratch base.
    SetScratchBase(u16),
    /// `s_getreg` of the top 16 bits of an aperture; true for the private one.
    GetAperture(bool),
    /// A move whose source, or with `true` destination, is offset by M0.
    MoveRelative(bool),
    /// Makes the following `v_mov` relative, as `MoveRelative` says, or ends that.
    IndexMode(Option<bool>),
    Export(ExportKind),
    /// `v_interp_p1`, `v_interp_p2` or `v_interp_mov`, with the attribute and channel.
    Interpolate(Interpolation, u64, u64),
    /// Only its unit and its registers are known. `decode` never gives one.
    #[doc(hidden)]
    Outlined(File),
}

pub type Registers = SmallVec<[Register; 4]>;

#[derive(Clone, Debug)]
pub struct Decoded {
    pub opcode: Opcode,
    /// Implicit registers are listed too, but for EXEC as the mask of vector instructions.
    pub reads: Registers,
    /// A write that keeps part of a register is also listed in `reads`, but for d16 loads.
    pub writes: Registers,
}

impl Decoded {
    /// Whether it is counted as an instruction. Dropping one that is not is never a saving.
    pub fn counts(&self) -> bool {
        !matches!(
            self.opcode,
            Opcode::Wait(_)
                | Opcode::Nop(_)
                | Opcode::Hint
                | Opcode::ReleaseVectors
                | Opcode::End
                | Opcode::Boundary(_)
        )
    }

    /// Whether the vector ALU executes it.
    pub fn is_vector_alu(&self) -> bool {
        match &self.opcode {
            Opcode::Alu(op) => op.row.vector,
            Opcode::MoveRelative(_) => self.writes[0].file == File::Vector,
            Opcode::Outlined(unit) => *unit == File::Vector,
            opcode => matches!(
                opcode,
                Opcode::Dual(..)
                    | Opcode::ReadFirstLane
                    | Opcode::ReadLane
                    | Opcode::WriteLane
                    | Opcode::Swap
                    | Opcode::CountLowerLanes(_)
            ),
        }
    }
}

const HINTS: [&str; 8] = [
    "s_clause",
    "s_delay_alu",
    "s_wait_alu",
    "s_waitcnt_depctr",
    "s_inst_prefetch",
    "s_set_inst_prefetch_distance",
    "s_setprio",
    "s_sleep",
];

const SYNCHRONIZING: [&str; 17] = [
    "s_barrier",
    "s_barrier_signal",
    "s_barrier_wait",
    "buffer_wbinvl1",
    "buffer_wbinvl1_vol",
    "buffer_wbinvl1_sc",
    "buffer_gl0_inv",
    "buffer_gl1_inv",
    "buffer_inv",
    "buffer_invl2",
    "buffer_wbl2",
    "global_inv",
    "global_wb",
    "global_wbinv",
    "s_dcache_wb",
    "s_dcache_inv",
    "v_nop",
];

/// The manuals give these only an error bound. Those that have a row are found before.
const APPROXIMATE: [&str; 11] = [
    "v_rcp_",
    "v_rsq_",
    "v_sqrt_",
    "v_exp_",
    "v_log_",
    "v_sin_",
    "v_cos_",
    "v_div_",
    "v_s_rcp_",
    "v_s_rsq_",
    "v_s_sqrt_",
];

/// The mnemonic without the suffix that names its encoding.
pub fn base_name(mnemonic: &str) -> &str {
    ["_e32", "_e64", "_sdwa"]
        .iter()
        .find_map(|suffix| mnemonic.strip_suffix(suffix))
        .unwrap_or(mnemonic)
}

#[doc(hidden)]
pub fn class_of(mnemonic: &str) -> Class {
    match mnemonic {
        _ if mnemonic == "s_nop" || mnemonic.starts_with("s_wait") => Class::Wait,
        "s_endpgm" | "s_code_end" | "s_sendmsg" => Class::Idle,
        _ if HINTS.contains(&mnemonic) => Class::Idle,
        _ if memory::is_access(mnemonic) => Class::Memory,
        _ => Class::Work,
    }
}

/// Why an instruction has no meaning.
enum Refusal {
    /// Nothing is known of this mnemonic.
    Opcode(String),
    Other(Stop),
}

impl From<Stop> for Refusal {
    fn from(stop: Stop) -> Refusal {
        Refusal::Other(stop)
    }
}

type Decoding = std::result::Result<Decoded, Refusal>;

/// Whether the line's opcode has a model, whatever is wrong with its operands.
pub fn is_modelled(line: &str, target: &Target) -> bool {
    let code = line.split(';').next().unwrap_or_default();
    !matches!(try_decode(&Instruction::parse(code), target), Err(Refusal::Opcode(_)))
}

pub fn decode(instruction: &Instruction, target: &Target) -> Result<Decoded> {
    try_decode(instruction, target).map_err(|refusal| match refusal {
        Refusal::Opcode(name) => Stop::Unsupported(format!("opcode {name}")),
        Refusal::Other(stop) => stop,
    })
}

fn try_decode(instruction: &Instruction, target: &Target) -> Decoding {
    if let Some(second) = &instruction.dual {
        let half = |half: &Instruction| {
            alu::decode(half, target).ok_or_else(|| Refusal::Opcode(half.mnemonic.clone()))
        };
        let (x, y) = (half(instruction)??, half(second)??);
        let (reads, writes) =
            (x.reads().chain(y.reads()).collect(), x.writes().chain(y.writes()).collect());
        return Ok(Decoded { opcode: Opcode::Dual(x, Box::new(y)), reads, writes });
    }
    if let Some(op) = alu::decode(instruction, target).transpose()? {
        return Ok(Decoded {
            reads: op.reads().collect(),
            writes: op.writes().collect(),
            opcode: Opcode::Alu(op),
        });
    }
    if let Some(op) = memory::decode(instruction, target).transpose()? {
        let limit = (op.family == Family::Local && target.limits_lds_by_m0()
            || op.loads_into_lds())
        .then_some(Register::scalar(special::M0, 1));
        // Where halves are registers of their own, a narrow store does not wait for the upper one.
        let lower = (target.has_true16() && op.size <= 2).then_some(false);
        let data =
            op.data.iter().map(|&data| Register { half: op.half.or(data.half).or(lower), ..data });
        let reads = op.address_registers().chain(data).chain(limit).collect();
        let half = op.half.filter(|_| !target.has(crate::Feature::SramEcc));
        let writes = op.result.map(|result| Register { half, ..result }).into_iter().collect();
        return Ok(Decoded { opcode: Opcode::Memory(op), reads, writes });
    }
    decode_other(instruction, target)
}

fn decode_other(instruction: &Instruction, target: &Target) -> Decoding {
    let name = base_name(&instruction.mnemonic);
    let operands = &instruction.operands[..];
    let bare = |opcode| Ok(Decoded { opcode, reads: Registers::new(), writes: Registers::new() });
    if let Some(wait) = wait::decode(instruction, target) {
        return bare(Opcode::Wait(wait?));
    }
    match (name, operands) {
        ("s_code_end", _) => return bare(Opcode::Boundary(true)),
        ("s_sleep", [Operand { value: Value::Integer(128..), .. }]) => {
            unsupported("s_sleep with more than a duration")?
        }
        _ if HINTS.contains(&name) => return bare(Opcode::Hint),
        _ if SYNCHRONIZING.contains(&name) => return bare(Opcode::Synchronize),
        _ if APPROXIMATE.iter().any(|prefix| name.starts_with(prefix)) => {
            return Err(Stop::Unknown(format!("{name} is approximate")).into());
        }
        ("s_nop", [Operand { value: Value::Integer(count), .. }]) => {
            return bare(Opcode::Nop((count & ((1 << target.nop_bits()) - 1)) as u32 + 1));
        }
        ("s_sendmsg", [message]) if message.word() == Some("sendmsg(MSG_DEALLOC_VGPRS)") => {
            return bare(Opcode::ReleaseVectors);
        }
        ("s_endpgm", _) => return bare(Opcode::End),
        _ => {}
    }
    let lanes = (target.wave_size() / 32) as u16;
    let (exec, scc, m0) = (
        Register::scalar(special::EXEC, lanes),
        Register::scalar(special::SCC, 1),
        Register::scalar(special::M0, 1),
    );
    let shape = |index: usize| {
        operands
            .get(index)
            .and_then(Operand::register)
            .filter(|register| register.half.is_none())
            .map(|register| (register.file, register.count))
    };
    let is = |index: usize, file: File, count: u16| shape(index) == Some((file, count));
    let word = |index: usize| operands.get(index).and_then(Operand::word).unwrap_or("");
    let branch = |test, when| Opcode::Branch { test, when, label: word(0).into() };
    let saved = name
        .split_once("_saveexec")
        .and_then(|(op, size)| alu::find(&format!("{op}{size}"), target));
    let (scalar, vector) = (File::Scalar, File::Vector);
    // Each gives the opcode, how many leading operands it writes, and its implicit reads and writes.
    let (opcode, written, reads, writes): (_, usize, &[Register], &[Register]) =
        match (name, operands.len(), saved) {
            (_, 2, Some(row))
                if is(0, scalar, lanes)
                    && row.sources.iter().all(|ty| ty.width() == target.wave_size()) =>
            {
                (Opcode::SaveExec(row), 1, &[exec], &[exec, scc])
            }
            ("s_branch", 1, _) => (branch(Test::Always, true), 0, &[], &[]),
            ("s_cbranch_scc0" | "s_cbranch_scc1", 1, _) => {
                (branch(Test::Scc, name.ends_with('1')), 0, &[scc], &[])
            }
            ("s_cbranch_vccz" | "s_cbranch_vccnz", 1, _) => (
                branch(Test::Vcc, name.ends_with("nz")),
                0,
                &[Register::scalar(special::VCC, lanes)],
                &[],
            ),
            ("s_cbranch_execz" | "s_cbranch_execnz", 1, _) => {
                (branch(Test::Exec, name.ends_with("nz")), 0, &[exec], &[])
            }
            ("v_readfirstlane_b32", 2, _) if is(0, scalar, 1) && is(1, vector, 1) => {
                (Opcode::ReadFirstLane, 1, &[], &[])
            }
            ("v_readlane_b32", 3, _) if is(0, scalar, 1) && is(1, vector, 1) => {
                (Opcode::ReadLane, 1, &[], &[])
            }
            ("v_writelane_b32", 3, _) if is(0, vector, 1) && !is(1, vector, 1) => {
                (Opcode::WriteLane, 1, &[], &[])
            }
            ("v_swap_b32", 2, _) if is(0, vector, 1) && is(1, vector, 1) => {
                (Opcode::Swap, 2, &[], &[])
            }
            ("v_mbcnt_lo_u32_b32" | "v_mbcnt_hi_u32_b32", 3, _) if is(0, vector, 1) => {
                (Opcode::CountLowerLanes(name.contains("_hi_")), 1, &[], &[])
            }
            ("s_getpc_b64", 1, _) if is(0, scalar, 2) => (Opcode::GetPc, 1, &[], &[]),
            ("s_setpc_b64", 1, _) if is(0, scalar, 2) => (Opcode::Jump, 0, &[], &[]),
            ("s_swappc_b64", 2, _) if is(0, scalar, 2) && is(1, scalar, 2) => {
                (Opcode::Jump, 1, &[], &[])
            }
            ("s_setreg_b32", 2, _)
                if is(1, scalar, 1)
                    && matches!(
                        word(0),
                        "hwreg(HW_REG_FLAT_SCR_LO)" | "hwreg(HW_REG_FLAT_SCR_HI)"
                    ) =>
            {
                (
                    Opcode::SetScratchBase(
                        special::FLAT_SCRATCH + u16::from(word(0).contains("_HI")),
                    ),
                    0,
                    &[],
                    &[],
                )
            }
            ("s_getreg_b32", 2, _)
                if is(0, scalar, 1)
                    && matches!(
                        word(1),
                        "hwreg(HW_REG_SH_MEM_BASES, 0, 16)" | "hwreg(HW_REG_SH_MEM_BASES, 16, 16)"
                    ) =>
            {
                (Opcode::GetAperture(word(1).contains(", 0,")), 1, &[], &[])
            }
            ("v_movrels_b32" | "v_movreld_b32", 2, _)
                if is(0, vector, 1) && (name.contains("reld") || is(1, vector, 1)) =>
            {
                (Opcode::MoveRelative(name.contains("reld")), 1, &[m0], &[])
            }
            ("s_movrels_b32" | "s_movreld_b32", 2, _)
                if is(0, scalar, 1) && (name.contains("reld") || is(1, scalar, 1)) =>
            {
                (Opcode::MoveRelative(name.contains("reld")), 1, &[m0], &[])
            }
            ("s_set_gpr_idx_on", 2, _) if matches!(word(1), "gpr_idx(SRC0)" | "gpr_idx(DST)") => {
                (Opcode::IndexMode(Some(word(1).contains("DST"))), 0, &[], &[m0])
            }
            ("s_set_gpr_idx_off", 0, _) => (Opcode::IndexMode(None), 0, &[], &[]),
            (_, 3, _) if is(0, vector, 1) && name.starts_with("v_interp_") => {
                let step =
                    match (name, ["p10", "p20", "p0"].iter().position(|&known| known == word(1))) {
                        ("v_interp_p1_f32", _) if is(1, vector, 1) => Some(Interpolation::First),
                        ("v_interp_p2_f32", _) if is(1, vector, 1) => Some(Interpolation::Second),
                        ("v_interp_mov_f32", which) => {
                            which.map(|which| Interpolation::Move(which as u64))
                        }
                        _ => None,
                    };
                let attribute = word(2).strip_prefix("attr").and_then(|rest| rest.split_once('.'));
                let place = attribute.and_then(|(number, channel)| {
                    Some((number.parse::<u8>().ok()?, "xyzw".find(channel)?))
                });
                let (Some(step), Some((attribute, channel))) = (step, place) else {
                    return Err(Refusal::Opcode(name.into()));
                };
                (Opcode::Interpolate(step, attribute.into(), channel as u64), 1, &[m0], &[])
            }
            ("exp" | "export", 5, _) => {
                (Opcode::Export(ExportKind::of(&operands[0].to_string())), 0, &[], &[])
            }
            _ => return Err(Refusal::Opcode(instruction.mnemonic.clone())),
        };
    instruction.only_modifiers(|modifier| {
        matches!(opcode, Opcode::Export(_)) && matches!(modifier, "done" | "vm" | "compr")
    })?;
    if !operands.iter().all(Operand::is_plain) {
        unsupported(format!("an operand modifier on {name}"))?;
    }
    let listed = |operands: &[Operand], implicit: &[Register]| {
        operands.iter().filter_map(Operand::register).chain(implicit.iter().copied()).collect()
    };
    let read = if matches!(
        opcode,
        Opcode::Swap | Opcode::WriteLane | Opcode::Interpolate(Interpolation::Second, ..)
    ) {
        0
    } else {
        written
    };
    Ok(Decoded {
        opcode,
        reads: listed(&operands[read..], reads),
        writes: listed(&operands[..written], writes),
    })
}
