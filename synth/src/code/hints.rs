//! `s_clause` and `s_delay_alu`, which describe the order of instructions and change no result.

use super::step::words;
use ldsmith_gcn::Target;
use ldsmith_gcn::memory::{Action, Family, MemoryOp};
use ldsmith_gcn::opcode::{Decoded, Opcode};
use ldsmith_gcn::syntax::{Instruction, Register};
use ldsmith_gcn::timing::{Issued, outline};
use rustc_hash::FxHashMap;

const LONGEST_CLAUSE: usize = 32;
/// The second half of an `s_delay_alu` is for an instruction this many after the first's, at most.
const FURTHEST: usize = 5;

pub fn is_hint(instruction: &Instruction) -> bool {
    matches!(&*instruction.mnemonic, "s_clause" | "s_delay_alu")
}

#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Transcendental,
    Vector,
    Scalar,
}

/// A result that is not there yet.
#[derive(Clone, Copy)]
struct Coming {
    unit: Unit,
    cycles: u32,
    /// How many instructions its unit has begun since, with its own.
    age: u32,
}

fn unit_of(issued: Issued<'_>) -> Option<Unit> {
    match () {
        _ if issued.is_transcendental() || issued.instruction.mnemonic.contains("wmma") => {
            Some(Unit::Transcendental)
        }
        _ if issued.decoded.is_vector_alu() => Some(Unit::Vector),
        _ => issued.is_scalar_alu().then_some(Unit::Scalar),
    }
}

/// The cycles until the result can be read, by LLVM's model of gfx11.
pub fn latency(issued: Issued<'_>) -> u32 {
    let name = &issued.instruction.mnemonic;
    let is_product = ["v_mul_lo_u32", "v_mul_hi_", "v_mad_u64", "v_mad_i64", "v_mad_co_"];
    match unit_of(issued) {
        Some(Unit::Transcendental) => 10,
        Some(Unit::Vector) if is_product.iter().any(|it| name.starts_with(it)) => 8,
        Some(Unit::Vector) if name.contains("64_e") || name.ends_with("_b64") => 6,
        Some(Unit::Vector) => 5,
        _ => 2,
    }
}

/// Follows a function's instructions in the order of its text.
#[derive(Default)]
pub struct Delays(FxHashMap<Register, Coming>);

impl Delays {
    /// Takes in an instruction, and names the latest of each unit's results that it waits for.
    fn issue(&mut self, issued: Issued<'_>) -> Vec<String> {
        let (Decoded { opcode, reads, writes }, unit) = (issued.decoded, unit_of(issued));
        if matches!(opcode, Opcode::Memory(op) if !op.is_scalar()) {
            // It waits for the vector ALU by itself.
            self.0.clear();
        }
        let read = reads.iter().copied().flat_map(words).filter(|_| unit.is_some());
        let awaited = Vec::from_iter(read.filter_map(|word| self.0.remove(&word)));
        let of = |unit| awaited.iter().filter(move |it| it.unit == unit);
        let names = [
            of(Unit::Transcendental).map(|it| it.age).min().map(|age| format!("TRANS32_DEP_{age}")),
            of(Unit::Vector).map(|it| it.age).min().map(|age| format!("VALU_DEP_{age}")),
            of(Unit::Scalar).next().map(|_| "SALU_CYCLE_1".into()),
        ];
        if let Some(unit) = unit {
            let coming = Coming { unit, cycles: latency(issued), age: 0 };
            self.0.extend(writes.iter().copied().flat_map(words).map(|word| (word, coming)));
        }
        self.0.retain(|_, it| {
            (it.age, it.cycles) = (it.age + u32::from(Some(it.unit) == unit), it.cycles - 1);
            it.cycles > 0 && it.age <= if it.unit == Unit::Vector { 4 } else { 3 }
        });
        names.into_iter().flatten().take(2).collect()
    }

    /// The next run with its `s_delay_alu`s.
    pub fn insert(&mut self, code: &[Instruction], target: &Target) -> Vec<Instruction> {
        let (mut done, mut half_full) = (Vec::<Instruction>::new(), None::<usize>);
        for instruction in code.iter().filter(|it| it.mnemonic != "s_delay_alu") {
            let names = self.issue(Issued { instruction, decoded: &outline(instruction, target) });
            let near = half_full.filter(|&place| done.len() - place - 1 <= FURTHEST);
            match (&names[..], near) {
                ([], _) => {}
                ([name], Some(place)) => {
                    let skip = match done.len() - place - 1 {
                        1 => "NEXT".into(),
                        distance => format!("SKIP_{}", distance - 1),
                    };
                    let both = format!("{} | instskip({skip}) | instid1({name})", done[place]);
                    (done[place], half_full) = (Instruction::parse(&both), None);
                }
                _ => {
                    half_full = (names.len() == 1).then_some(done.len());
                    let fields = (0..).zip(&names).map(|(at, name)| format!("instid{at}({name})"));
                    let fields = Vec::from_iter(fields).join(" | ");
                    done.push(Instruction::parse(&format!("s_delay_alu {fields}")));
                }
            }
            done.push(instruction.clone());
        }
        done
    }
}

fn clause_member<'a>(decoded: &'a Decoded, target: &Target) -> Option<&'a MemoryOp> {
    let Opcode::Memory(op) = &decoded.opcode else { return None };
    let may_join =
        op.action == Action::Load || op.action == Action::Store && target.has_dual_issue();
    (may_join && op.family != Family::Local && !op.offsets.is_empty()).then_some(op)
}

/// Joins neighbouring accesses of one kind that share a base.
pub fn with_clauses(code: Vec<Instruction>, target: &Target) -> Vec<Instruction> {
    let decoded = Vec::from_iter(code.iter().map(|instruction| outline(instruction, target)));
    let are_joined = |one: &Decoded, next: &Decoded| {
        clause_member(one, target).zip(clause_member(next, target)).is_some_and(|(one, next)| {
            let base = |op: &MemoryOp| op.scalar_address.or(op.vector_address);
            (one.family, one.action, base(one)) == (next.family, next.action, base(next))
        })
    };
    let (mut code, mut done) = (code.into_iter(), Vec::new());
    for clause in decoded.chunk_by(are_joined).flat_map(|all| all.chunks(LONGEST_CLAUSE)) {
        if clause.len() > 1 {
            done.push(Instruction::parse(&format!("s_clause {:#x}", clause.len() - 1)));
        }
        done.extend(code.by_ref().take(clause.len()));
    }
    done
}

#[cfg(test)]
mod tests {
    use super::super::body::tests::target;
    use super::*;

    #[test]
    fn hints_come_back_where_llvm_has_them() {
        let code = [
            "s_clause 1",
            "s_load_b32 s4, s[0:1], 36",
            "s_load_b64 s[2:3], s[0:1], 0",
            "s_waitcnt lgkmcnt(0)",
            "s_and_b32 s4, s4, 15",
            "s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)",
            "v_add_f32_e32 v1, s4, v0",
            "v_mov_b32_e32 v2, 0",
            "v_rcp_f32_e32 v1, v1",
            "s_delay_alu instid0(TRANS32_DEP_1) | instid1(VALU_DEP_1)",
            "v_add_f32_e32 v1, v2, v1",
            "global_store_b32 v0, v1, s[2:3]",
            "v_mov_b32_e32 v3, v1",
        ]
        .map(Instruction::parse);
        let bare = Vec::from_iter(code.iter().filter(|it| !is_hint(it)).cloned());
        let target = target("gfx1100");
        let hinted = Delays::default().insert(&with_clauses(bare, &target), &target);
        let text = |code: &[Instruction]| Vec::from_iter(code.iter().map(ToString::to_string));
        assert_eq!(text(&hinted), text(&code));
    }
}
