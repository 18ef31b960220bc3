//! One row for each erratum. LLVM's hazard recognizer and wait inserter guard against each.

use crate::Target;
use crate::memory::{Action, Family};
use crate::opcode::Opcode;
use crate::syntax::{File, Register};
use crate::timing::Issued;
use crate::timing::issued::{EXEC, Field, meets, when};
use crate::wait::{Counter, Wait, waits_for_all};
use ldsmith_target::Counters;

/// What has been issued since an instruction.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Age {
    vector: u32,
    transcendental: u32,
    wait_states: u32,
}

impl Age {
    /// Counts an instruction. A count whose limit is [`ANY`] stays at zero, so that loops settle.
    pub fn grows_within(&mut self, oldest: Age, issued: Issued<'_>) -> bool {
        let grow = |count: &mut u32, by: u32, limit: u32| {
            *count += if limit == ANY { 0 } else { by };
            *count <= limit
        };
        grow(&mut self.vector, issued.is_vector_alu().into(), oldest.vector)
            && grow(
                &mut self.transcendental,
                issued.is_transcendental().into(),
                oldest.transcendental,
            )
            && grow(&mut self.wait_states, issued.wait_states(), oldest.wait_states)
    }
}

const ANY: u32 = u32::MAX;

/// After `first`, no instruction may touch its registers as `second` says, until one `ends` that.
pub struct Rule {
    pub what: &'static str,
    pub applies: fn(&Target) -> bool,
    pub first: fn(Issued<'_>) -> Vec<Register>,
    /// What has to come between the two for the rule to hold.
    pub between: Option<fn(Issued<'_>) -> bool>,
    pub second: fn(Issued<'_>) -> Vec<Register>,
    pub ends: fn(Issued<'_>, &Target) -> bool,
    /// It also ends once one of these counts is passed.
    pub oldest: Option<Age>,
    pub cure: fn() -> String,
}

/// For a rule that concerns no register.
fn always_if(condition: bool) -> Vec<Register> {
    when(condition, [EXEC])
}

fn scalars_read(issued: Issued<'_>, condition: bool) -> Vec<Register> {
    when(condition, issued.decoded.reads.iter().copied().filter(|it| it.file == File::Scalar))
}

fn touched(issued: Issued<'_>) -> Vec<Register> {
    [&issued.decoded.reads[..], &issued.decoded.writes].concat()
}

fn empties(issued: Issued<'_>, wait: &str, target: &Target) -> bool {
    issued.is(wait) && issued.number() == Some(0) || waits_for_all(issued.instruction, target)
}

fn drains(issued: Issued<'_>, counter: Counter) -> bool {
    matches!(issued.decoded.opcode, Opcode::Wait(Wait(counts)) if counts[counter as usize] == Some(0))
}

/// A load into LDS counts as one, as in LLVM 22.
fn is_lds(issued: Issued<'_>) -> bool {
    matches!(&issued.decoded.opcode, Opcode::Memory(op) if op.family == Family::Local || op.loads_into_lds())
}

/// Vector memory, but for flat accesses.
fn is_segment_access(issued: Issued<'_>) -> bool {
    issued.is_vector_memory() && issued.family() != Some(Family::Flat) && !is_lds(issued)
}

/// The commands to the caches pass the way of vector memory too.
fn orders_lds(issued: Issued<'_>, _: &Target) -> bool {
    is_lds(issued)
        || is_segment_access(issued)
        || issued.starts("buffer_")
        || drains(issued, Counter::Store)
        || issued.is_jump()
}

fn is_wave_matrix(issued: Issued<'_>) -> bool {
    issued.starts("v_wmma") || issued.starts("v_swmmac")
}

fn is_float_atomic(issued: Issued<'_>) -> bool {
    issued.is_vector_memory()
        && ["_atomic_fm", "_atomic_fcmp"].iter().any(|it| issued.name().contains(it))
}

fn is_export(issued: Issued<'_>) -> bool {
    matches!(issued.decoded.opcode, Opcode::Export(_))
}

/// The rows that are open at the start of a callable function.
pub const CALLERS: std::ops::Range<usize> = 0..2;

pub const RULES: &[Rule] = &[
    Rule {
        what: "a VGPR may still belong to an image sample of the caller's",
        applies: |target| target.counters() == Counters::Seven,
        first: |_| Vec::new(),
        between: None,
        second: touched,
        ends: |issued, target| empties(issued, "s_wait_samplecnt", target),
        oldest: None,
        cure: || "s_wait_samplecnt 0".into(),
    },
    Rule {
        what: "a VGPR may still belong to a ray query of the caller's",
        applies: |target| target.counters() == Counters::Seven,
        first: |_| Vec::new(),
        between: None,
        second: touched,
        ends: |issued, target| empties(issued, "s_wait_bvhcnt", target),
        oldest: None,
        cure: || "s_wait_bvhcnt 0".into(),
    },
    Rule {
        what: "the scalar unit overwrites an SGPR that a vector memory instruction has yet to read",
        applies: Target::has_scalar_overwrite_bugs,
        first: |first| {
            [scalars_read(first, first.is_lane_memory()), when(first.is_lane_memory(), [EXEC])]
                .concat()
        },
        between: None,
        // Only the destination counts, not the EXEC that `s_and_saveexec` and its kin also write.
        second: |second| {
            when(
                second.is_scalar_alu() || second.is_scalar_memory(),
                second.decoded.writes.first().copied(),
            )
        },
        ends: |issued, _| {
            let is_full_wait = [Counter::Load, Counter::Local, Counter::Export]
                .iter()
                .all(|&it| drains(issued, it));
            issued.is_vector_alu()
                || issued.is("v_nop")
                || is_full_wait
                || issued.drains(Field::MEMORY_SOURCES)
        },
        oldest: None,
        cure: || Field::MEMORY_SOURCES.wait(),
    },
    Rule {
        what: "the vector ALU overwrites an SGPR that a scalar load has yet to read",
        applies: Target::has_scalar_overwrite_bugs,
        first: |first| scalars_read(first, first.is_scalar_memory()),
        between: None,
        second: |second| second.alu_writes(File::Scalar),
        ends: |issued, _| issued.is_scalar_alu() || drains(issued, Counter::Scalar),
        oldest: None,
        cure: || "s_waitcnt lgkmcnt(0)".into(),
    },
    Rule {
        what: "the vector ALU overwrites an EXEC that the scalar unit has yet to read",
        applies: Target::has_scalar_overwrite_bugs,
        first: |first| when(first.is_scalar_alu() && meets(&first.decoded.reads, &[EXEC]), [EXEC]),
        between: None,
        second: |second| second.alu_writes(File::Scalar),
        ends: |issued, _| {
            !issued.alu_writes(File::Scalar).is_empty() || issued.drains(Field::SALU_SGPR)
        },
        oldest: None,
        cure: || Field::SALU_SGPR.wait(),
    },
    Rule {
        what: "a vector memory access can pass an LDS access, since a branch lies between them",
        applies: Target::has_lds_branch_bug,
        first: |first| always_if(is_lds(first)),
        between: Some(|issued| issued.is_branch()),
        second: |second| always_if(is_segment_access(second)),
        ends: orders_lds,
        oldest: None,
        cure: || "s_waitcnt_vscnt null, 0".into(),
    },
    Rule {
        what: "an LDS access can pass a vector memory access, since a branch lies between them",
        applies: Target::has_lds_branch_bug,
        first: |first| always_if(is_segment_access(first)),
        between: Some(|issued| issued.is_branch()),
        second: |second| always_if(is_lds(second)),
        ends: orders_lds,
        oldest: None,
        cure: || "s_waitcnt_vscnt null, 0".into(),
    },
    Rule {
        what: "the denormal mode changes just after a float atomic",
        applies: Target::has_denormal_mode_bug,
        first: |first| always_if(is_float_atomic(first)),
        between: None,
        second: |second| always_if(second.is("s_denorm_mode")),
        ends: |issued, _| issued.is_vector_alu() || issued.starts("s_waitcnt"),
        oldest: Some(Age { vector: ANY, transcendental: ANY, wait_states: 2 }),
        cure: || "s_nop 2".into(),
    },
    Rule {
        what: "v_permlane follows v_cmpx with no vector instruction between them",
        applies: Target::has_permlane_exec_bug,
        first: |first| always_if(first.starts("v_cmpx")),
        between: None,
        second: |second| always_if(second.starts("v_permlane")),
        ends: |issued, _| issued.is_vector_alu(),
        oldest: None,
        cure: || "v_mov_b32 v0, v0".into(),
    },
    Rule {
        what: "the vector ALU reads the result of a transcendental instruction too early",
        applies: Target::has_transcendental_use_bug,
        first: |first| if first.is_transcendental() { first.named_result() } else { Vec::new() },
        between: None,
        second: |second| second.alu_sources(),
        ends: |issued, _| issued.drains_vector_alu(),
        oldest: Some(Age { vector: 5, transcendental: 1, wait_states: ANY }),
        cure: || Field::VALU_VGPR.wait(),
    },
    Rule {
        what: "a WMMA multiplies the result of the one before",
        applies: Target::has_wave_matrices,
        first: |first| when(is_wave_matrix(first), first.operand(0)),
        between: None,
        // The third source of a sparse one is its index.
        second: |second| {
            when(
                is_wave_matrix(second),
                second.sources().take(if second.starts("v_swmmac") { 3 } else { 2 }),
            )
        },
        ends: |issued, _| issued.is_vector_alu() || issued.is("v_nop"),
        oldest: None,
        cure: || "v_nop".into(),
    },
    Rule {
        what: "the VGPRs are released while a scratch store is pending",
        applies: Target::can_release_vgprs,
        first: |first| {
            always_if(
                matches!(&first.decoded.opcode, Opcode::Memory(op) if (op.family, op.action) == (Family::Scratch, Action::Store)),
            )
        },
        between: None,
        second: |second| always_if(matches!(second.decoded.opcode, Opcode::ReleaseVectors)),
        ends: |issued, _| drains(issued, Counter::Store),
        oldest: None,
        cure: || "s_wait_idle".into(),
    },
    Rule {
        what: "the wave keeps its priority after its exports",
        applies: Target::has_export_priority_bug,
        first: |first| always_if(is_export(first)),
        between: None,
        second: |second| {
            always_if(!(is_export(second) || second.is("s_setprio") && second.number() == Some(0)))
        },
        ends: |_, _| true,
        oldest: None,
        cure: || "s_setprio 0".into(),
    },
];
