//! A compare that serves only to turn lanes off can do that itself.

use super::body::{Body, Edit, Run};
use super::liveness::Liveness;
use super::sequence::registers;
use super::step::{Slot, Step, words};
use ldsmith_gcn::Target;
use ldsmith_gcn::alu::Trait;
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::syntax::{Register, special};

/// `v_cmpx` in place of a compare and an `s_and_saveexec` whose saved mask nothing reads.
pub fn fused(body: &Body, run: &Run, liveness: &Liveness<'_>, target: &Target) -> Option<Edit> {
    let last = run.range.end - 1;
    let saving = &body.steps[last];
    saving.instruction.mnemonic.starts_with("s_and_saveexec").then_some(())?;
    let mask = saving.instruction.operands[1].register()?;
    let touches =
        |slots: &[Slot], register: Register| registers(slots).any(|it| it.overlaps(register));
    let place = run.straight.clone().rfind(|&index| touches(&body.steps[index].writes, mask))?;
    let (compare, between) = (&body.steps[place], &body.steps[place + 1..last]);
    let live = liveness.after(last);
    let mut results = registers(&saving.writes).chain(words(mask));
    let is_apart = |step: &Step| {
        !touches(&step.reads, mask)
            && !registers(&compare.reads).any(|it| touches(&step.writes, it))
    };
    let exec = Register::scalar(special::EXEC, 2);
    (matches!(&compare.opcode, Opcode::Alu(op) if op.row.is(Trait::Compare) && op.row.vector)
        && results.all(|it| it.overlaps(exec) || !live.contains(&it))
        && between.iter().all(is_apart))
    .then_some(())?;
    let mut fused = compare.instruction.clone();
    fused.mnemonic = fused.mnemonic.replacen("v_cmp_", "v_cmpx_", 1);
    if target.cmpx_writes_only_exec() {
        fused.operands.remove(0);
    }
    let code = between.iter().map(|step| step.instruction.clone());
    let code = code.chain([Step::new(fused, target)?.instruction]).collect();
    Some(Edit { range: place..last + 1, code })
}
