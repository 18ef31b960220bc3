//! Which registers are still to be read, at each place of a function.

use super::body::{Body, is_call};
use super::sequence::registers;
use super::step::words;
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::syntax::{File, Register};
use rustc_hash::FxHashSet;

type Live = FxHashSet<Register>;

/// What the calling convention may pass to a callee.
const ARGUMENTS: [Register; 2] = [Register::scalar(0, 36), Register::vector(0, 32)];
const RETURN_ADDRESS: Register = Register::scalar(30, 2);

pub struct Liveness<'a> {
    body: &'a Body,
    results: &'a [Register],
    /// At the start of each run.
    entering: Vec<Live>,
}

impl<'a> Liveness<'a> {
    /// `results` are read after the function.
    pub fn of(body: &'a Body, results: &'a [Register]) -> Self {
        let entering = vec![Live::default(); body.runs.len()];
        let (mut liveness, mut is_growing) = (Liveness { body, results, entering }, true);
        while std::mem::take(&mut is_growing) {
            for &run in body.order.iter().rev() {
                let live = liveness.before(run, body.runs[run].range.start);
                is_growing |= live.len() > liveness.entering[run].len();
                liveness.entering[run] = live;
            }
        }
        liveness
    }

    /// In the order of their numbers.
    pub fn after(&self, statement: usize) -> Vec<Register> {
        let mut live = Vec::from_iter(self.before(self.body.run_of(statement), statement + 1));
        live.sort_unstable_by_key(|register| (register.file, register.first));
        live
    }

    pub fn is_read_from(&self, run: usize, register: Register) -> bool {
        words(register).any(|word| self.entering[run].contains(&word))
    }

    fn before(&self, run: usize, statement: usize) -> Live {
        let run = &self.body.runs[run];
        let mut live =
            Live::from_iter(run.successors.iter().flat_map(|&it| &self.entering[it]).copied());
        // A write leaves the lanes alone that are off.
        let kept = run.wakes_at.iter().flat_map(|&it| &self.entering[it]);
        live.extend(kept.filter(|register| register.file == File::Vector));
        let last = &self.body.statements[run.range.end - 1];
        if run.successors.is_empty() {
            live.extend(self.results.iter().copied().flat_map(words));
        }
        let is_tail_call = matches!(last.decoded.opcode, Opcode::Jump)
            && last.decoded.reads.first() != Some(&RETURN_ADDRESS);
        if is_call(last) || is_tail_call {
            live.extend(ARGUMENTS.into_iter().flat_map(words));
        }
        for step in self.body.steps[statement..run.range.end].iter().rev() {
            registers(&step.writes).for_each(|written| _ = live.remove(&written));
            live.extend(registers(&step.reads));
        }
        live
    }
}

#[cfg(test)]
mod tests {
    use super::super::body::tests::body;
    use super::*;

    #[test]
    fn a_write_in_some_lanes_leaves_the_others_their_value() {
        for skip in ["s_cbranch_execz .L1|", ""] {
            let code = format!(
                "v_mov_b32 v1, 0|v_mov_b32 v2, 0|s_and_saveexec_b64 s[0:1], vcc|{skip}v_mov_b32 v2, 1|\
                 v_mov_b32 v1, v2|.L1:|s_or_b64 exec, exec, s[0:1]|ds_write_b32 v0, v1|s_endpgm"
            );
            let live = Liveness::of(&body("gfx900", &code), &[]).after(1);
            let is_live = |number| live.contains(&Register::vector(number, 1));
            assert!(is_live(0) && is_live(1) && !is_live(2), "{code}");
        }
    }

    #[test]
    fn what_the_next_round_reads_is_live() {
        let body =
            body("gfx900", ".L1:|s_mov_b32 s1, s0|s_add_u32 s0, s1, 1|s_cbranch_scc0 .L1|s_endpgm");
        let live = Liveness::of(&body, &[]).after(1);
        assert!(live.contains(&Register::scalar(0, 1)) && !live.contains(&Register::scalar(1, 1)));
    }
}
