//! Puts in the waits and wait states that a changed function needs.

use ldsmith_gcn::Target;
use ldsmith_gcn::memory::Family;
use ldsmith_gcn::opcode::{Decoded, Opcode, decode};
use ldsmith_gcn::syntax::Instruction;
use ldsmith_gcn::timing::{Breach, Issued, Timing};
use ldsmith_gcn::wait::Wait;

/// How many hazards and errata one instruction can meet.
const MOST_CURES: usize = 8;

struct Settling<'a> {
    target: &'a Target,
    timing: Timing,
    done: Vec<Instruction>,
}

/// The compiler's own waits stay, since some order memory for other waves, which no register shows.
pub fn settle(instructions: Vec<Instruction>, target: &Target) -> Option<Vec<Instruction>> {
    let decoded = instructions.iter().map(|instruction| decode(instruction, target).ok());
    let decoded: Vec<_> = decoded.collect::<Option<_>>()?;
    let returns = decoded.iter().any(|it| matches!(it.opcode, Opcode::Jump));
    let timing = if returns { Timing::of_callee(target) } else { Timing::default() };
    let mut settling = Settling { target, timing, done: Vec::new() };
    // The compiler's wait for the caller's loads is among the instructions.
    settling.timing.scoreboard = <_>::default();
    for (index, instruction) in instructions.into_iter().enumerate() {
        let this = &decoded[index];
        if decoded.get(index + 1).is_some_and(|next| waits_longer(next, this)) {
            continue;
        }
        let reaches_local = settling.reaches_local(this);
        let mut missing = settling.timing.scoreboard.missing(this, reaches_local, target);
        missing.sort_by_key(|wait| (wait.counter.describe(target).0, wait.count));
        missing.dedup_by_key(|wait| wait.counter.describe(target).0);
        for wait in missing {
            settling.push(wait.counter.instruction(wait.count, target))?;
        }
        let issued = Issued { instruction: &instruction, decoded: this };
        for _ in 0..MOST_CURES {
            let cure = |breach| match breach {
                Breach::Erratum(erratum) => Some(erratum.cure),
                Breach::Hazard(hazard, _) => Some(format!("s_nop {}", hazard.states.min(8) - 1)),
                _ => None,
            };
            let breaches = settling.timing.hazards(issued, target);
            let Some(cure) = breaches.into_iter().rev().find_map(cure) else { break };
            settling.push(Instruction::parse(&cure))?;
        }
        settling.push(instruction)?;
    }
    Some(settling.done)
}

/// Whether both are waits, and the first makes the second needless.
fn waits_longer(first: &Decoded, second: &Decoded) -> bool {
    let (Opcode::Wait(Wait(first)), Opcode::Wait(Wait(second))) = (&first.opcode, &second.opcode)
    else {
        return false;
    };
    // A wait that names none of the modelled counters is there for another.
    second.iter().any(Option::is_some)
        && first.iter().zip(second).all(|(a, b)| a.unwrap_or(u32::MAX) <= b.unwrap_or(u32::MAX))
}

impl Settling<'_> {
    /// Before gfx9, flat instructions are how global memory is reached.
    fn reaches_local(&self, decoded: &Decoded) -> bool {
        matches!(&decoded.opcode, Opcode::Memory(op) if op.family == Family::Flat)
            && self.target.has_segment_instructions()
    }

    fn push(&mut self, instruction: Instruction) -> Option<()> {
        let (decoded, line) = (decode(&instruction, self.target).ok()?, self.done.len());
        let issued = Issued { instruction: &instruction, decoded: &decoded };
        self.timing.issue(issued, line, self.reaches_local(&decoded), self.target);
        self.done.push(instruction);
        Some(())
    }
}
