//! Two operations in one instruction: both halves of a product, VOPD pairs, and 64-bit moves. The search sees code without
//! VOPD, because a pair ties its registers down.

use super::frame::Frame;
use super::hints::is_hint;
use super::sequence::{Placed, Sequence, Value, registers};
use super::step::{Step, is_general, is_inline};
use crate::plan::multiply_add;
use ldsmith_gcn::opcode::{Opcode, base_name, decode};
use ldsmith_gcn::syntax::{self, File, Instruction, Operand, Register, special};
use ldsmith_gcn::{Feature, Statement, Target};
use std::time::Instant;

/// Each way to join two steps, with how many steps apart they may have been.
const JOINS: [(Join, usize); 3] = [(whole_product, 128), (dual, 24), (wide_move, 24)];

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
pub fn unpack(statements: &[Statement], target: &Target) -> Vec<Instruction> {
    let is_stale =
        |it: &Statement| matches!(it.decoded.opcode, Opcode::Nop(_)) || is_hint(&it.instruction);
    statements
        .iter()
        .filter(|it| !is_stale(it))
        .flat_map(|Statement { instruction, .. }| {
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
        // There a 64-bit shift takes longer than two moves.
        _ if target.has_workgroup_processors() => return None,
        (_, false) => format!("v_lshl_b64 v[0:1], {source}, 0"),
        _ => format!("v_lshlrev_b64 v[0:1], 0, {source}"),
    };
    let step = Step::unplaced(Instruction::parse(&text), target)?;
    let [reads, writes] = [[&low.reads, &high.reads], [&low.writes, &high.writes]]
        .map(|[low, high]| [&low[..], high].concat());
    Some(Joined { steps: vec![Placed::new(step, reads, writes)], apart: Vec::new() })
}

/// Each source, by its value or else by its text.
fn factors(placed: &Placed) -> Vec<Result<&[Value], String>> {
    let operands = placed.step.instruction.operands.iter().enumerate().skip(1);
    operands
        .map(|(index, operand)| placed.operand(index).ok_or_else(|| operand.to_string()))
        .collect()
}

fn whole_product(low: &Placed, high: &Placed, target: &Target) -> Option<Joined> {
    let name = |placed| base_name(&Placed::instruction(placed).mnemonic);
    (name(low) == "v_mul_lo_u32" && matches!(name(high), "v_mul_hi_u32" | "v_mul_hi_i32"))
        .then_some(())?;
    let (own, other) = (factors(low), factors(high));
    (own == other || own.iter().eq(other.iter().rev())).then_some(())?;
    let [_, a, b] = &low.instruction().operands[..] else { return None };
    let step = multiply_add(name(high).ends_with("i32"), &format!("{a}, {b}, 0"), target)?;
    let writes = [&low.writes[..], &high.writes].concat();
    Some(Joined { steps: vec![Placed::new(step, low.reads.clone(), writes)], apart: Vec::new() })
}

type Join = fn(&Placed, &Placed, &Target) -> Option<Joined>;

/// The sequence with the step at `early` joined to a later one.
fn joined(
    sequence: &Sequence,
    early: usize,
    (join, reach): (Join, usize),
    frame: &Frame,
) -> Option<Sequence> {
    let steps = &sequence.steps;
    let feeds = |writer: &Placed, reader: &Placed| {
        reader.reads.iter().any(|value| writer.writes.contains(value))
    };
    // A hint that stays guards a hazard at its place.
    let later = (early + 1..steps.len().min(early + reach))
        .take_while(|&late| !matches!(steps[late].step.opcode, Opcode::Hint));
    for late in later.filter(|&late| !feeds(&steps[early], &steps[late])) {
        let (first, second, between) = (&steps[early], &steps[late], &steps[early + 1..late]);
        let can_sink = !between.iter().any(|other| feeds(first, other));
        let can_rise = !between.iter().any(|other| feeds(other, second));
        let places = [can_sink.then_some(late - 1), can_rise.then_some(early)];
        for (one, other) in [(first, second), (second, first)] {
            let Some(Joined { mut steps, apart }) = join(one, other, &frame.target) else {
                continue;
            };
            // A carry that nothing reads needs values too.
            let carry = registers(&steps[0].step.writes).count() - steps[0].writes.len();
            steps[0].writes.extend(sequence.value_count..sequence.value_count + carry);
            for &place in places.iter().flatten() {
                let mut trial = sequence.clone();
                trial.value_count += carry;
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

/// The sequence, and then each with one more kind of steps joined, as the registers and the time allow.
pub fn pack(mut sequence: Sequence, frame: &Frame, deadline: Instant) -> Vec<Sequence> {
    let mut all = vec![sequence.clone()];
    for join in JOINS {
        let mut early = 0;
        while early < sequence.steps.len() && Instant::now() < deadline {
            match joined(&sequence, early, join, frame) {
                Some(packed) => sequence = packed,
                None => early += 1,
            }
        }
        all.push(sequence.clone());
    }
    all.dedup_by_key(|it| it.rank());
    all
}
