//! One row for each erratum. LLVM's hazard recognizer and wait inserter guard against each.

use super::{Issued, MEMORY_SOURCES, SALU_SGPR, VALU_VGPR, wait_for};
use crate::Target;
use crate::hazard::{alu_writes, family, is_scalar_memory, is_transcendental, reads_if, when};
use crate::opcode::Opcode;
use crate::syntax::{File, Register, special};
use crate::wait::{Counter, Wait, waits_for_all};
use ldsmith_target::Counters;

/// After `first`, no instruction may touch its registers as `second` says, until one `ends` that.
pub struct Rule {
    pub what: &'static str,
    pub applies: fn(&Target) -> bool,
    pub first: fn(Issued<'_>) -> Vec<Register>,
    pub second: fn(Issued<'_>) -> Vec<Register>,
    pub ends: fn(Issued<'_>, &Target) -> bool,
    /// It also ends after more vector, or more transcendental, instructions than these.
    pub oldest: Option<(u32, u32)>,
    pub cure: fn() -> String,
}

const EXEC: Register = Register::scalar(special::EXEC, 2);

fn is_lane_memory(issued: Issued<'_>) -> bool {
    family(issued.decoded).is_some() && !is_scalar_memory(issued.decoded)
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

/// The rows that are open at the start of a callable function.
pub const CALLERS: std::ops::Range<usize> = 0..2;

pub const RULES: &[Rule] = &[
    Rule {
        what: "a VGPR may still belong to an image sample of the caller's",
        applies: |target| target.counters() == Counters::Seven,
        first: |_| Vec::new(),
        second: touched,
        ends: |issued, target| empties(issued, "s_wait_samplecnt", target),
        oldest: None,
        cure: || "s_wait_samplecnt 0".into(),
    },
    Rule {
        what: "a VGPR may still belong to a ray query of the caller's",
        applies: |target| target.counters() == Counters::Seven,
        first: |_| Vec::new(),
        second: touched,
        ends: |issued, target| empties(issued, "s_wait_bvhcnt", target),
        oldest: None,
        cure: || "s_wait_bvhcnt 0".into(),
    },
    Rule {
        what: "the scalar unit overwrites an SGPR that a vector memory instruction has yet to read",
        applies: Target::has_scalar_overwrite_bugs,
        first: |first| {
            [scalars_read(first, is_lane_memory(first)), when(is_lane_memory(first), [EXEC])]
                .concat()
        },
        // Only the destination counts, not the EXEC that `s_and_saveexec` and its kin also write.
        second: |second| {
            when(
                second.is_scalar_alu() || is_scalar_memory(second.decoded),
                second.decoded.writes.first().copied(),
            )
        },
        ends: |issued, _| {
            let is_full_wait = matches!(
                issued.decoded.opcode,
                Opcode::Wait(Wait([Some(0), _, Some(0), _, Some(0)]))
            );
            issued.decoded.is_vector_alu()
                || issued.is("v_nop")
                || is_full_wait
                || issued.drains(MEMORY_SOURCES)
        },
        oldest: None,
        cure: || wait_for(MEMORY_SOURCES),
    },
    Rule {
        what: "the vector ALU overwrites an SGPR that a scalar load has yet to read",
        applies: Target::has_scalar_overwrite_bugs,
        first: |first| scalars_read(first, is_scalar_memory(first.decoded)),
        second: |second| alu_writes(second.decoded, File::Scalar),
        ends: |issued, _| {
            issued.is_scalar_alu()
                || matches!(issued.decoded.opcode, Opcode::Wait(Wait(counts)) if counts[Counter::Scalar as usize] == Some(0))
        },
        oldest: None,
        cure: || "s_waitcnt lgkmcnt(0)".into(),
    },
    Rule {
        what: "the vector ALU overwrites an EXEC that the scalar unit has yet to read",
        applies: Target::has_scalar_overwrite_bugs,
        first: |first| {
            when(
                first.is_scalar_alu() && first.decoded.reads.iter().any(|it| it.overlaps(EXEC)),
                [EXEC],
            )
        },
        second: |second| alu_writes(second.decoded, File::Scalar),
        ends: |issued, _| {
            !alu_writes(issued.decoded, File::Scalar).is_empty() || issued.drains(SALU_SGPR)
        },
        oldest: None,
        cure: || wait_for(SALU_SGPR),
    },
    Rule {
        what: "the vector ALU reads the result of a transcendental instruction too early",
        applies: Target::has_transcendental_use_bug,
        first: |first| {
            when(is_transcendental(first.decoded), alu_writes(first.decoded, File::Vector))
        },
        second: |second| reads_if(second.decoded, second.decoded.is_vector_alu()),
        ends: |issued, _| {
            is_lane_memory(issued)
                || matches!(issued.decoded.opcode, Opcode::Export(_))
                || issued.drains(VALU_VGPR)
        },
        oldest: Some((5, 1)),
        cure: || wait_for(VALU_VGPR),
    },
];
