//! Dependencies that the hardware does not check, from the manuals' tables of wait states.

use crate::memory::Family;
use crate::opcode::{Decoded, Opcode};
use crate::syntax::{File, Register, Value, special};
use crate::{Feature, Target};

/// Who says that a rule holds.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Source {
    Manual,
    /// LLVM keeps it, and the manual allows the code.
    LlvmAgainstManual,
}

/// After `first`, an instruction must keep this many wait states away if `second` holds of it.
struct Rule {
    what: &'static str,
    source: Source,
    states: fn(&Target) -> u32,
    /// The registers that the first instruction leaves unsettled.
    first: fn(&Decoded) -> Vec<Register>,
    /// The registers that the second one depends on, given the first one's opcode.
    second: fn(&Decoded, &'static str) -> Vec<Register>,
}

pub(crate) fn when(
    condition: bool,
    registers: impl IntoIterator<Item = Register>,
) -> Vec<Register> {
    if condition {
        registers.into_iter().map(|register| Register { half: None, ..register }).collect()
    } else {
        Vec::new()
    }
}

pub(crate) fn alu_writes(decoded: &Decoded, file: File) -> Vec<Register> {
    when(
        decoded.is_vector_alu(),
        decoded.writes.iter().copied().filter(|register| register.file == file),
    )
}

pub(crate) fn reads_if(decoded: &Decoded, condition: bool) -> Vec<Register> {
    when(condition, decoded.reads.iter().copied())
}

pub(crate) fn family(decoded: &Decoded) -> Option<Family> {
    if let Opcode::Memory(op) = &decoded.opcode { Some(op.family) } else { None }
}

pub(crate) fn is_vector_memory(decoded: &Decoded) -> bool {
    matches!(
        family(decoded),
        Some(Family::Global | Family::Flat | Family::Scratch | Family::Buffer)
    )
}

pub(crate) fn is_scalar_memory(decoded: &Decoded) -> bool {
    matches!(&decoded.opcode, Opcode::Memory(op) if op.is_scalar())
}

fn row_name(decoded: &Decoded) -> &'static str {
    if let Opcode::Alu(op) = &decoded.opcode { op.row.name() } else { "" }
}

pub(crate) fn is_transcendental(decoded: &Decoded) -> bool {
    matches!(&decoded.opcode, Opcode::Alu(op) if op.row.is_approximate() && op.sources.len() == 1)
}

/// The data of a vector store of more than two dwords, with an SGPR as its offset or without.
fn wide_data(decoded: &Decoded, with_offset: bool) -> Vec<Register> {
    match &decoded.opcode {
        Opcode::Memory(op)
            if is_vector_memory(decoded)
                && matches!(op.scalar_offset, Some(Value::Register(_))) == with_offset =>
        {
            op.data.iter().copied().filter(|data| data.count > 2).collect()
        }
        _ => Vec::new(),
    }
}

pub(crate) fn meets(some: &[Register], others: &[Register]) -> bool {
    some.iter().any(|one| others.iter().any(|other| one.overlaps(*other)))
}

fn has_accumulator(registers: &[Register]) -> bool {
    registers.iter().any(|it| it.file == File::Vector && it.first >= special::ACCUMULATORS)
}

const RULES: &[Rule] = &[
    Rule {
        what: "a vector memory instruction reads an SGPR that the vector ALU wrote",
        source: Source::Manual,
        states: Target::sgpr_to_vector_memory_states,
        first: |first| alu_writes(first, File::Scalar),
        second: |second, _| reads_if(second, is_vector_memory(second)),
    },
    Rule {
        what: "a scalar load reads an SGPR that the vector ALU wrote",
        source: Source::Manual,
        states: Target::sgpr_to_scalar_load_states,
        first: |first| alu_writes(first, File::Scalar),
        second: |second, _| reads_if(second, is_scalar_memory(second)),
    },
    Rule {
        what: "v_div_fmas reads a VCC that the vector ALU wrote",
        source: Source::Manual,
        states: Target::vcc_to_div_fmas_states,
        first: |first| alu_writes(first, File::Scalar),
        second: |second, _| {
            when(row_name(second).starts_with("v_div_fmas"), [Register::scalar(special::VCC, 2)])
        },
    },
    Rule {
        what: "the vector ALU overwrites the data of a wide store",
        source: Source::Manual,
        states: Target::wide_store_to_write_states,
        first: |first| wide_data(first, false),
        second: |second, _| alu_writes(second, File::Vector),
    },
    Rule {
        what: "the vector ALU overwrites the data of a wide store that has a scalar offset",
        source: Source::LlvmAgainstManual,
        states: Target::offset_store_to_write_states,
        first: |first| wide_data(first, true),
        second: |second, _| alu_writes(second, File::Vector),
    },
    Rule {
        what: "the vector ALU reads as a mask or a carry an SGPR that it wrote",
        source: Source::LlvmAgainstManual,
        states: Target::sgpr_to_vector_alu_states,
        first: |first| alu_writes(first, File::Scalar),
        second: |second, _| reads_if(second, second.is_vector_alu()),
    },
    Rule {
        what: "a VGPR that the vector ALU just wrote is moved to an AGPR",
        source: Source::Manual,
        states: Target::accumulator_move_states,
        first: |first| alu_writes(first, File::Vector),
        second: |second, _| reads_if(second, has_accumulator(&second.writes)),
    },
    Rule {
        what: "an AGPR is read just after a move to it",
        source: Source::Manual,
        states: Target::accumulator_read_states,
        first: |first| when(has_accumulator(&first.writes), alu_writes(first, File::Vector)),
        second: |second, _| reads_if(second, has_accumulator(&second.reads)),
    },
    Rule {
        what: "a memory instruction reads a VGPR just after a move from an AGPR",
        source: Source::Manual,
        states: Target::accumulator_move_states,
        first: |first| when(has_accumulator(&first.reads), alu_writes(first, File::Vector)),
        second: |second, _| reads_if(second, family(second).is_some()),
    },
    Rule {
        what: "a relative move, an interpolation or a load into LDS reads M0 just after the scalar ALU wrote it",
        source: Source::Manual,
        states: Target::m0_to_use_states,
        first: |first| {
            when(
                !first.is_vector_alu(),
                first
                    .writes
                    .iter()
                    .copied()
                    .filter(|written| *written == Register::scalar(special::M0, 1)),
            )
        },
        second: |second, _| {
            reads_if(
                second,
                matches!(second.opcode, Opcode::MoveRelative(_) | Opcode::Interpolate(..))
                    && !second.is_vector_alu()
                    || matches!(&second.opcode, Opcode::Memory(op) if op.loads_into_lds()),
            )
        },
    },
    Rule {
        what: "the vector ALU reads as a constant an SGPR that it wrote",
        source: Source::Manual,
        states: Target::sgpr_to_vector_alu_states,
        first: |first| alu_writes(first, File::Scalar),
        second: |second, _| match &second.opcode {
            Opcode::Alu(op) => {
                when(op.row.vector, op.sources.iter().filter_map(|source| source.register()))
            }
            _ => reads_if(second, second.is_vector_alu()),
        },
    },
    Rule {
        what: "a lane is read from a VGPR that the vector ALU just wrote",
        source: Source::Manual,
        states: Target::unforwarded_result_states,
        first: |first| alu_writes(first, File::Vector),
        second: |second, _| {
            reads_if(second, matches!(second.opcode, Opcode::ReadLane | Opcode::ReadFirstLane))
        },
    },
    Rule {
        what: "the vector ALU reads a result that SDWA or op_sel moved",
        source: Source::Manual,
        states: Target::unforwarded_result_states,
        first: |first| {
            when(
                matches!(&first.opcode, Opcode::Alu(op) if op.moves_result()),
                alu_writes(first, File::Vector),
            )
        },
        second: |second, _| reads_if(second, second.is_vector_alu()),
    },
    Rule {
        what: "the vector ALU reads the result of a transcendental instruction",
        source: Source::Manual,
        states: Target::unforwarded_result_states,
        first: |first| when(is_transcendental(first), alu_writes(first, File::Vector)),
        second: |second, _| reads_if(second, second.is_vector_alu() && !is_transcendental(second)),
    },
    Rule {
        what: "the result of a dot product is used",
        source: Source::Manual,
        states: Target::dot_to_use_states,
        first: |first| when(row_name(first).starts_with("v_dot"), alu_writes(first, File::Vector)),
        second: |second, first| match &second.opcode {
            Opcode::Alu(op) if op.row.name() == first => {
                op.sources[..2].iter().filter_map(|source| source.register()).collect()
            }
            _ => [reads_if(second, true), alu_writes(second, File::Vector)].concat(),
        },
    },
];

#[derive(Clone, Debug, PartialEq)]
struct Unsettled {
    rule: usize,
    registers: Vec<Register>,
    opcode: &'static str,
    /// The wait states still to pass.
    left: u32,
    line: usize,
}

/// An instruction that comes too early.
#[derive(Clone, Debug, PartialEq)]
pub struct Hazard {
    pub what: &'static str,
    /// How many more wait states it needs.
    pub states: u32,
    /// The line of the instruction that it depends on.
    pub line: usize,
}

/// Consecutive loads of one kind, which are replayed together after a page fault.
#[derive(Clone, Debug, Default)]
struct Clause {
    scalar: bool,
    reads: Vec<Register>,
    writes: Vec<Register>,
    line: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Hazards {
    unsettled: Vec<Unsettled>,
    clause: Option<Clause>,
}

impl Hazards {
    /// The hazard that delays the instruction most.
    pub fn check(&self, decoded: &Decoded) -> Option<Hazard> {
        self.all(decoded).into_iter().map(|(hazard, _)| hazard).max_by_key(|hazard| hazard.states)
    }

    /// The same, but first among those on which the sources agree, and whether it is one.
    pub(crate) fn surest(&self, decoded: &Decoded) -> Option<(Hazard, bool)> {
        let all = self
            .all(decoded)
            .into_iter()
            .map(|(hazard, source)| (hazard, source == Source::Manual));
        all.max_by_key(|(hazard, is_agreed)| (*is_agreed, hazard.states))
    }

    fn all(&self, decoded: &Decoded) -> Vec<(Hazard, Source)> {
        let waiting = self.unsettled.iter().filter(|first| {
            meets(&first.registers, &(RULES[first.rule].second)(decoded, first.opcode))
        });
        let mut all = Vec::from_iter(waiting.map(|first| {
            let Rule { what, source, .. } = RULES[first.rule];
            (Hazard { what, states: first.left, line: first.line }, source)
        }));
        let continues = |clause: &&Clause| {
            !clause.writes.is_empty()
                && if clause.scalar { is_scalar_memory(decoded) } else { is_vector_memory(decoded) }
        };
        if let Some(clause) = self.clause.as_ref().filter(continues) {
            let hazard = |what| Hazard { what, states: 1, line: clause.line };
            if meets(
                &[&clause.writes[..], &decoded.writes].concat(),
                &[&clause.reads[..], &decoded.reads].concat(),
            ) {
                all.push((
                    hazard("a clause that XNACK may replay overwrites its own operands"),
                    Source::Manual,
                ));
            }
            if matches!(&decoded.opcode, Opcode::Memory(op) if !op.data.is_empty()) {
                all.push((
                    hazard("XNACK may replay a load after the store that follows it"),
                    Source::LlvmAgainstManual,
                ));
            }
        }
        all
    }

    pub fn issue(&mut self, decoded: &Decoded, line: usize, target: &Target) {
        let passed = if let Opcode::Nop(states) = decoded.opcode { states } else { 1 };
        self.unsettled.retain_mut(|first| {
            first.left = first.left.saturating_sub(passed);
            first.left > 0
        });
        for (index, rule) in RULES.iter().enumerate() {
            let left = (rule.states)(target);
            let registers = if left > 0 { (rule.first)(decoded) } else { Vec::new() };
            if !registers.is_empty() {
                self.unsettled.push(Unsettled {
                    rule: index,
                    registers,
                    opcode: row_name(decoded),
                    left,
                    line,
                });
            }
        }
        let scalar = is_scalar_memory(decoded);
        let earlier = self.clause.take().filter(|clause| clause.scalar == scalar);
        if target.has(Feature::Xnack)
            && target.replays_soft_clauses()
            && (scalar || is_vector_memory(decoded))
        {
            let clause =
                self.clause.insert(earlier.unwrap_or(Clause { scalar, line, ..Clause::default() }));
            // The clause starts at its first load.
            if clause.writes.is_empty() {
                *clause = Clause { scalar, line, ..Clause::default() };
            }
            clause.reads.extend(&decoded.reads);
            clause.writes.extend(&decoded.writes);
        }
    }

    /// Takes in what may be unsettled on another path.
    pub fn merge(&mut self, other: &Hazards) {
        let new: Vec<_> = other
            .unsettled
            .iter()
            .filter(|theirs| !self.unsettled.contains(theirs))
            .cloned()
            .collect();
        self.unsettled.extend(new);
        self.clause = self.clause.take().or_else(|| other.clause.clone());
    }
}
