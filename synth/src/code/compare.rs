//! A compare that serves only to turn lanes off, or to branch, can do that itself.

use super::body::{Body, Edit, Run};
use super::liveness::Liveness;
use super::sequence::{registers, touches};
use super::step::{Step, words};
use ldsmith_gcn::Target;
use ldsmith_gcn::alu::Trait;
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::syntax::{Instruction, Register, Value, special};

const EXEC: Register = Register::scalar(special::EXEC, 2);

/// One compare in place of a compare and the last instruction of the run that takes its mask and EXEC.
pub fn fused(body: &Body, run: &Run, liveness: &Liveness<'_>, target: &Target) -> Option<Edit> {
    let is_masking = |&index: &usize| {
        let step = &body.steps[index];
        let is_and = ["s_and_b", "s_and_saveexec"]
            .iter()
            .any(|it| step.instruction.mnemonic.starts_with(it));
        is_and && touches(&step.reads, EXEC)
    };
    let last = run.range.clone().rfind(is_masking)?;
    let masking = &body.steps[last];
    let mut sources = masking.instruction.operands[1..].iter().filter_map(|it| it.register());
    let mask = sources.find(|it| !it.overlaps(EXEC))?;
    let place = (run.range.start..last).rfind(|&index| touches(&body.steps[index].writes, mask))?;
    let (compare, between) = (&body.steps[place], &body.steps[place + 1..last]);
    let is_apart = |step: &Step| {
        !touches(&step.reads, mask)
            && !registers(&compare.reads).any(|it| touches(&step.writes, it))
    };
    (matches!(&compare.opcode, Opcode::Alu(op) if op.row.is(Trait::Compare) && op.row.vector)
        && between.iter().all(is_apart))
    .then_some(())?;

    // A compare's bit is clear in each lane that is off.
    let (mut fused, mut result) = (compare.instruction.clone(), EXEC);
    if touches(&masking.writes, EXEC) {
        into_exec(&mut fused, target);
    } else {
        result = masking.instruction.operands[0].register()?;
        if result != mask {
            fused.mnemonic = fused.mnemonic.replace("_e32", "_e64");
        }
        fused.operands[0] = Value::Register(result).into();
    }
    let live = liveness.after(last);
    let mut lost = registers(&masking.writes).chain(words(mask));
    lost.all(|it| it.overlaps(result) || !live.contains(&it)).then_some(())?;
    let fused = Step::new(fused, target)
        .filter(|it| touches(&it.writes, EXEC) || it.is_encodable(target))?;
    let code = between.iter().chain([&fused]).map(|step| step.instruction.clone());
    Some(Edit { range: place..last + 1, code: code.collect() })
}

fn into_exec(compare: &mut Instruction, target: &Target) {
    compare.mnemonic = compare.mnemonic.replacen("v_cmp_", "v_cmpx_", 1);
    if target.cmpx_writes_only_exec() {
        compare.operands.remove(0);
    }
}
