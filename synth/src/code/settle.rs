//! Puts in the waits, wait states and hints that changed code needs, on every path through it.

use super::body::{Body, Edit};
use super::frame::Frame;
use super::hints::{Delays, is_hint, with_clauses};
use ldsmith_gcn::Target;
use ldsmith_gcn::memory::Family;
use ldsmith_gcn::opcode::{Decoded, Opcode};
use ldsmith_gcn::syntax::Instruction;
use ldsmith_gcn::timing::{Breach, Issued, Timing, outline};
use ldsmith_gcn::wait::{Counter, Wait};
use std::collections::BTreeSet;

/// How many hazards and errata one instruction can meet.
const MOST_CURES: usize = 8;
/// An instruction's number is its place in its run, above its run's.
const RUN_BITS: u32 = 20;

struct Settling<'a> {
    target: &'a Target,
    timing: Timing,
    run: usize,
    done: Vec<Instruction>,
}

/// The new instructions of each run that changes.
pub fn settle(body: &Body, edits: &[&Edit], frame: &Frame) -> Vec<Option<Vec<Instruction>>> {
    let (target, mut changed) = (&frame.target, vec![None; body.runs.len()]);
    for run in edits.iter().map(|edit| body.run_of(edit.range.start)) {
        changed[run].get_or_insert_with(|| bare(body, run, edits, frame));
    }
    let mut states = vec![None; body.runs.len()];
    states[0] = Some(if frame.is_kernel { Timing::default() } else { among_calls(target) });
    let mut pending = BTreeSet::from([0]);
    while let Some(run) = pending.pop_first() {
        let code = changed[run].clone().unwrap_or_else(|| body.code_of(run, &[]));
        let timing = states[run].clone().unwrap_or_default();
        let mut settling = Settling { target, timing, run, done: Vec::new() };
        code.iter().for_each(|instruction| settling.add(instruction.clone()));
        if changed[run].is_some() {
            changed[run] = Some(settling.done);
        } else if settling.done.len() > code.len() {
            // Its hints no longer count right.
            changed[run] = Some(bare(body, run, &[], frame));
            pending.insert(run);
            continue;
        }
        for &next in &body.runs[run].successors {
            let before = states[next].clone();
            states[next].get_or_insert_with(|| settling.timing.clone()).merge(&settling.timing);
            pending.extend((states[next] != before).then_some(next));
        }
    }
    let mut delays = Delays::default();
    let finish = |(run, code): (usize, Option<Vec<Instruction>>)| match code {
        Some(code) => Some(finished(code, &mut delays, target)),
        None => {
            delays.insert(&body.code_of(run, &[]), target);
            None
        }
    };
    changed.into_iter().enumerate().map(finish).collect()
}

/// The edit's run as it would be if nothing came before it.
pub fn settle_alone(body: &Body, edit: &Edit, frame: &Frame) -> Vec<Instruction> {
    let (target, run) = (&frame.target, body.run_of(edit.range.start));
    let mut settling = Settling { target, timing: Timing::default(), run, done: Vec::new() };
    bare(body, run, &[edit], frame).into_iter().for_each(|it| settling.add(it));
    finished(settling.done, &mut Delays::default(), target)
}

/// A callee waits for all loads as it starts and before it returns.
fn among_calls(target: &Target) -> Timing {
    let mut timing = Timing::of_callee(target);
    timing.scoreboard = <_>::default();
    timing
}

/// A run without what is worked out anew. Waits stay if they may order memory for other waves, which
/// no register shows, and before a loop, into which they would sink.
fn bare(body: &Body, run: usize, edits: &[&Edit], frame: &Frame) -> Vec<Instruction> {
    let keeps_waits = !frame.waits_only_for_registers || body.runs[run].leads_to_loop;
    let mut code = body.code_of(run, edits);
    code.retain(|instruction| match outline(instruction, &frame.target).opcode {
        Opcode::Nop(_) => false,
        Opcode::Wait(Wait(counts)) => keeps_waits || counts == [None; 5],
        _ => !is_hint(instruction),
    });
    code
}

fn finished(mut code: Vec<Instruction>, delays: &mut Delays, target: &Target) -> Vec<Instruction> {
    // So that the waits that gfx12 can join are neighbours.
    let is_wait =
        |it: &Instruction| it.mnemonic.starts_with("s_wait_") && it.mnemonic.ends_with("cnt");
    for waits in code.chunk_by_mut(|one, other| is_wait(one) && is_wait(other)) {
        waits.sort_by_key(|it| !["loadcnt", "dscnt"].iter().any(|name| it.mnemonic.contains(name)));
    }
    code.dedup_by(|later, earlier| {
        joined(earlier, later, target).map(|it| *earlier = it).is_some()
    });
    if target.has_workgroup_processors() {
        code = with_clauses(code, target);
    }
    if target.has_dual_issue() { delays.insert(&code, target) } else { code }
}

/// One wait that does for two.
fn joined(one: &Instruction, other: &Instruction, target: &Target) -> Option<Instruction> {
    let counts = |wait| match outline(wait, target).opcode {
        // One that names none of the modelled counters is there for another.
        Opcode::Wait(Wait(counts)) if counts != [None; 5] => {
            Some(counts.map(|it| it.unwrap_or(u32::MAX)))
        }
        _ => None,
    };
    let (first, second) = (counts(one)?, counts(other)?);
    let least: [u32; 5] = std::array::from_fn(|counter| first[counter].min(second[counter]));
    match least {
        _ if least == first => Some(one.clone()),
        _ if least == second => Some(other.clone()),
        _ if one.mnemonic == "s_waitcnt" && other.mnemonic == "s_waitcnt" => {
            let named = [Counter::Load, Counter::Export, Counter::Local].into_iter();
            let named = named.filter(|&counter| least[counter as usize] < u32::MAX);
            let fields = named.flat_map(|it| it.instruction(least[it as usize], target).modifiers);
            Some(Instruction { modifiers: fields.collect(), ..Instruction::parse("s_waitcnt") })
        }
        [load, u32::MAX, local, u32::MAX, u32::MAX] if one.mnemonic.starts_with("s_wait_") => {
            paired("loadcnt", load, local)
        }
        [u32::MAX, store, local, u32::MAX, u32::MAX] if one.mnemonic.starts_with("s_wait_") => {
            paired("storecnt", store, local)
        }
        _ => None,
    }
}

/// gfx12's wait for a counter and for LDS.
fn paired(name: &str, count: u32, local: u32) -> Option<Instruction> {
    (count.max(local) < u32::MAX)
        .then(|| Instruction::parse(&format!("s_wait_{name}_dscnt {:#x}", count << 8 | local)))
}

impl Settling<'_> {
    /// Before gfx9, flat instructions are how global memory is reached.
    fn reaches_local(&self, decoded: &Decoded) -> bool {
        matches!(&decoded.opcode, Opcode::Memory(op) if op.family == Family::Flat)
            && self.target.has_segment_instructions()
    }

    fn add(&mut self, instruction: Instruction) {
        let (target, decoded) = (self.target, &outline(&instruction, self.target));
        let mut missing =
            self.timing.scoreboard.missing(decoded, self.reaches_local(decoded), target);
        missing.sort_by_key(|wait| (wait.counter.describe(target).0, wait.count));
        missing.dedup_by_key(|wait| wait.counter.describe(target).0);
        missing.iter().for_each(|wait| self.push(wait.counter.instruction(wait.count, target)));
        let nop = |more: u32| format!("s_nop {}", more.min(7));
        for _ in 0..MOST_CURES {
            let cure = |breach| match breach {
                Breach::Erratum(erratum) => Some(erratum.cure),
                Breach::Hazard(hazard, _) => Some(nop(hazard.states - 1)),
                _ => None,
            };
            let issued = Issued { instruction: &instruction, decoded };
            let needed = self.timing.hazards(issued, target).into_iter().rev().find_map(cure);
            let cautious = || self.timing.cautious_states(issued).checked_sub(1).map(nop);
            let Some(cure) = needed.or_else(cautious) else { break };
            self.push(Instruction::parse(&cure));
        }
        self.push(instruction);
    }

    fn push(&mut self, instruction: Instruction) {
        let decoded = outline(&instruction, self.target);
        let issued = Issued { instruction: &instruction, decoded: &decoded };
        let number = self.done.len() << RUN_BITS | self.run;
        self.timing.issue(issued, number, self.reaches_local(&decoded), self.target);
        if matches!(decoded.opcode, Opcode::Jump) {
            self.timing = among_calls(self.target);
        }
        self.done.push(instruction);
    }
}

#[cfg(test)]
mod tests {
    use super::super::body::tests::target;
    use super::*;

    #[test]
    fn gfx12_waits_for_lds_and_another_counter_at_once() {
        for (apart, together) in [
            (
                "s_wait_dscnt 2|s_wait_kmcnt 0|s_wait_loadcnt 1",
                "s_wait_loadcnt_dscnt 0x102|s_wait_kmcnt 0",
            ),
            ("s_wait_storecnt 0|s_wait_dscnt 3", "s_wait_storecnt_dscnt 0x3"),
            ("s_wait_loadcnt 0|s_wait_kmcnt 0", "s_wait_loadcnt 0|s_wait_kmcnt 0"),
        ] {
            let parse = |code: &str| Vec::from_iter(code.split('|').map(Instruction::parse));
            let code = finished(parse(apart), &mut Delays::default(), &target("gfx1201"));
            assert!(
                code.iter()
                    .map(ToString::to_string)
                    .eq(parse(together).iter().map(ToString::to_string)),
                "{code:?}"
            );
        }
    }
}
