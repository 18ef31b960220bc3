//! Two operations in one instruction: VOPD pairs, and 64-bit moves. The search sees code without
//! VOPD, because a pair ties its registers down.

use super::frame::Frame;
use super::sequence::{Placed, Sequence, Value};
use super::step::{Step, is_general, is_inline};
use ldsmith_gcn::opcode::{Opcode, base_name, decode};
use ldsmith_gcn::syntax::{self, File, Instruction, Operand, Register, special};
use ldsmith_gcn::{Code, Feature, Statement, Target};
use std::time::Instant;

/// How many steps apart two halves may have been.
const REACH: usize = 24;

const EITHER_HALF: [&str; 11] = [
    "mov_b32",
    "cndmask_b32",
    "add_f32",
    "sub_f32",
    "subrev_f32",
    "mul_f32",
    "fmac_f32",
    "max_f32",
    "min_f32",
    "max_num_f32",
    "min_num_f32",
];
const SECOND_HALF: [&str; 3] = ["add_nc_u32", "lshlrev_b32", "and_b32"];

/// Whether the statement only describes the old order of instructions.
fn is_stale(statement: &Statement, next: Option<&Statement>) -> bool {
    match statement.decoded.opcode {
        // The hardware needs this one whatever comes before.
        Opcode::Nop(_) => {
            !next.is_some_and(|next| matches!(next.decoded.opcode, Opcode::ReleaseVectors))
        }
        _ => matches!(statement.instruction.mnemonic.as_str(), "s_clause" | "s_delay_alu"),
    }
}

/// A VOPD instruction's halves, in an order in which neither overwrites a source of the next.
fn halves(pair: &Instruction, target: &Target) -> Option<[Instruction; 2]> {
    let alone = |half: &Instruction| {
        let name = half.mnemonic.replacen("dual_", "", 1);
        let mut operands = half.operands.clone();
        let mask = syntax::Value::Register(Register::scalar(special::VCC, 1));
        operands.extend(name.contains("cndmask").then(|| mask.into()));
        let suffix = if name.contains("k_f32") { "" } else { "_e32" };
        Instruction { mnemonic: name + suffix, operands, modifiers: Vec::new(), dual: None }
    };
    let [x, y] = [pair, pair.dual.as_ref()?].map(alone);
    [[x.clone(), y.clone()], [y, x]].into_iter().find(|order| {
        let [Ok(first), Ok(second)] = order.each_ref().map(|half| decode(half, target)) else {
            return false;
        };
        !first.writes.iter().any(|&written| second.reads.iter().any(|read| read.overlaps(written)))
    })
}

/// The code with its VOPD pairs taken apart, and without the hints that describe its order.
pub fn unpack(code: &Code, target: &Target) -> Vec<Instruction> {
    let statements = code.statements.iter().enumerate();
    let kept = statements.filter(|&(index, each)| !is_stale(each, code.statements.get(index + 1)));
    kept.flat_map(|(_, Statement { instruction, .. })| {
        halves(instruction, target).map_or_else(|| vec![instruction.clone()], Vec::from)
    })
    .collect()
}

/// Two steps that can stand for two others, and the registers that they must keep apart.
struct Joined {
    steps: Vec<Placed>,
    apart: Vec<(Value, Value, u16)>,
}

fn as_half(placed: &Placed, names: &[&[&str]], target: &Target) -> Option<Placed> {
    let Instruction { mnemonic, operands, .. } = &placed.step.instruction;
    let name = mnemonic.strip_prefix("v_")?.strip_suffix("_e32")?;
    let is_relocated = operands.iter().any(|operand| operand.word().is_some());
    (names.iter().any(|names| names.contains(&name)) && !is_relocated).then_some(())?;
    let operands = operands.iter().take(3).cloned().collect();
    let mnemonic = format!("v_dual_{name}");
    let half =
        Step::new(Instruction { mnemonic, operands, modifiers: Vec::new(), dual: None }, target)?;
    let half = Step { writes: placed.step.writes.clone(), ..half };
    Some(Placed::new(half, placed.reads.clone(), placed.writes.clone()))
}

fn dual(x: &Placed, y: &Placed, target: &Target) -> Option<Joined> {
    (target.has_dual_issue() && target.has(Feature::Wave32)).then_some(())?;
    let x = as_half(x, &[&EITHER_HALF], target)?;
    let y = Placed { is_second_half: true, ..as_half(y, &[&EITHER_HALF, &SECOND_HALF], target)? };
    let literal = |half: &Placed| match half.step.instruction.operands[1].value {
        syntax::Value::Integer(bits) if !is_inline(bits as u32) => Some(bits),
        _ => None,
    };
    let literals = [literal(&x), literal(&y)];
    let slots = x.step.reads.iter().chain(&y.step.reads);
    let scalars = slots.filter(|slot| slot.register.file == File::Scalar).count();
    let is_encodable = !matches!(literals, [Some(one), Some(other)] if one != other)
        && scalars + usize::from(literals != [None; 2]) <= 2;
    is_encodable.then_some(())?;
    let mut apart = vec![(x.writes[0], y.writes[0], 2)];
    for index in [1, 2] {
        let vector = |half: &Placed| {
            let register = half.step.instruction.operands.get(index)?.register()?;
            half.operand(index).filter(|_| register.file == File::Vector).map(|values| values[0])
        };
        apart.extend(vector(&x).zip(vector(&y)).map(|(one, other)| (one, other, 4)));
    }
    Some(Joined { steps: vec![x, y], apart })
}

/// The file that a plain move writes, and its source.
fn moved(placed: &Placed) -> Option<(File, &Operand)> {
    let Instruction { mnemonic, operands, modifiers, .. } = &placed.step.instruction;
    let is_move = matches!(base_name(mnemonic), "v_mov_b32" | "s_mov_b32") && modifiers.is_empty();
    let is_ordinary = operands.iter().filter_map(Operand::register).all(is_general);
    (is_move && is_ordinary).then(|| Some((operands[0].register()?.file, &operands[1])))?
}

fn wide_move(low: &Placed, high: &Placed, target: &Target) -> Option<Joined> {
    let ((file, first), (other, second)) = (moved(low)?, moved(high)?);
    let source = match (&first.value, &second.value) {
        _ if file != other => return None,
        (syntax::Value::Register(one), syntax::Value::Register(next)) if one.file == next.file => {
            Register { first: 2, count: 2, ..*one }.to_string()
        }
        (&syntax::Value::Integer(low @ -16..=64), &syntax::Value::Integer(high))
            if high == low >> 32 =>
        {
            low.to_string()
        }
        _ => return None,
    };
    let text = match (file, target.has_permute_and_reversed_shifts()) {
        (File::Scalar, _) => format!("s_mov_b64 s[0:1], {source}"),
        _ if target.has(Feature::Cdna3) => format!("v_mov_b64_e32 v[0:1], {source}"),
        (_, false) => format!("v_lshl_b64 v[0:1], {source}, 0"),
        _ => format!("v_lshlrev_b64 v[0:1], 0, {source}"),
    };
    let step = Step::unplaced(Instruction::parse(&text), target)?;
    let [reads, writes] = [[&low.reads, &high.reads], [&low.writes, &high.writes]]
        .map(|[low, high]| [&low[..], high].concat());
    Some(Joined { steps: vec![Placed::new(step, reads, writes)], apart: Vec::new() })
}

type Join = fn(&Placed, &Placed, &Target) -> Option<Joined>;

/// The sequence with the step at `early` joined to a later one.
fn joined(sequence: &Sequence, early: usize, join: Join, frame: &Frame) -> Option<Sequence> {
    let steps = &sequence.steps;
    let feeds = |writer: &Placed, reader: &Placed| {
        reader.reads.iter().any(|value| writer.writes.contains(value))
    };
    // A hint that stays guards a hazard at its place.
    let later = (early + 1..steps.len().min(early + REACH))
        .take_while(|&late| !matches!(steps[late].step.opcode, Opcode::Hint));
    for late in later.filter(|&late| !feeds(&steps[early], &steps[late])) {
        let (first, second, between) = (&steps[early], &steps[late], &steps[early + 1..late]);
        let can_sink = !between.iter().any(|other| feeds(first, other));
        let can_rise = !between.iter().any(|other| feeds(other, second));
        let places = [can_sink.then_some(late - 1), can_rise.then_some(early)];
        for (one, other) in [(first, second), (second, first)] {
            let Some(Joined { steps, apart }) = join(one, other, &frame.target) else { continue };
            for &place in places.iter().flatten() {
                let mut trial = sequence.clone();
                trial.steps.remove(late);
                trial.steps.remove(early);
                trial.steps.splice(place..place, steps.iter().cloned());
                trial.apart.extend(&apart);
                if frame.fits(&trial) {
                    return Some(trial);
                }
            }
        }
    }
    None
}

/// Joins as many steps as the registers and the time allow.
pub fn pack(mut sequence: Sequence, frame: &Frame, deadline: Instant) -> Sequence {
    for join in [dual as Join, wide_move] {
        let mut early = 0;
        while early < sequence.steps.len() && Instant::now() < deadline {
            match joined(&sequence, early, join, frame) {
                Some(packed) => sequence = packed,
                None => early += 1,
            }
        }
    }
    sequence
}
