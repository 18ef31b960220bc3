//! A function's instructions, cut into runs that the same lanes execute from start to end.

use super::step::Step;
use ldsmith_gcn::opcode::{Opcode, Test};
use ldsmith_gcn::syntax::{Instruction, Register, special};
use ldsmith_gcn::timing::outline;
use ldsmith_gcn::{Listing, Statement, Target, is_instruction};
use rustc_hash::FxHashMap;
use std::ops::Range;

const EXEC: Register = Register::scalar(special::EXEC, 2);

/// Instructions that are entered only at the first. Only the last may branch, call or change EXEC.
pub struct Run {
    pub range: Range<usize>,
    /// The same without such a last one.
    pub straight: Range<usize>,
    pub successors: Vec<usize>,
    /// Where the lanes that it turns off go on, if no branch shows that.
    pub wakes_at: Option<usize>,
    /// How many loops it is in.
    pub depth: u32,
    pub leads_to_loop: bool,
}

pub struct Body {
    pub statements: Vec<Statement>,
    /// One for each statement.
    pub steps: Vec<Step>,
    pub runs: Vec<Run>,
    /// The runs, each after those that lead to it other than round a loop.
    pub order: Vec<usize>,
    /// The runs of each loop, by its first.
    pub loops: FxHashMap<usize, Vec<usize>>,
}

/// Other instructions for a range of statements within one run.
#[derive(Clone)]
pub struct Edit {
    pub range: Range<usize>,
    pub code: Vec<Instruction>,
}

fn changes_lanes(statement: &Statement) -> bool {
    statement.decoded.writes.iter().any(|written| written.overlaps(EXEC))
}

pub fn is_call(statement: &Statement) -> bool {
    matches!(statement.decoded.opcode, Opcode::Jump) && !statement.decoded.writes.is_empty()
}

fn is_control(statement: &Statement) -> bool {
    matches!(statement.decoded.opcode, Opcode::Branch { .. })
        || is_call(statement)
        || changes_lanes(statement)
}

fn is_exit(statement: &Statement) -> bool {
    matches!(statement.decoded.opcode, Opcode::End | Opcode::Jump) && !is_call(statement)
}

impl Body {
    /// An error names what keeps the function from being searched.
    pub fn read(listing: &Listing, symbol: &str, target: &Target) -> Result<Body, &'static str> {
        let (mut statements, mut labels) = (Vec::new(), FxHashMap::default());
        for (line, text) in listing.code_lines(symbol) {
            if is_instruction(text) {
                let instruction = Instruction::parse(text);
                statements.push(Statement {
                    line,
                    decoded: outline(&instruction, target),
                    instruction,
                });
            } else if text.starts_with(".Lpost_getpc") {
                return Err("it has a branch too long for an offset");
            } else {
                labels.insert(text.trim_end_matches(':'), statements.len());
            }
        }
        let is_indexed = |it: &Statement| {
            matches!(it.decoded.opcode, Opcode::MoveRelative(_) | Opcode::IndexMode(_))
        };
        if statements.iter().any(is_indexed) {
            return Err("it indexes registers");
        }
        let destination = |statement: &Statement| match &statement.decoded.opcode {
            Opcode::Branch { label, .. } => labels.get(&**label).copied(),
            _ => None,
        };
        let ends = (1..).zip(&statements).filter(|(_, it)| is_control(it) || is_exit(it));
        let mut cuts = Vec::from_iter(ends.map(|(end, _)| end));
        cuts.extend(statements.iter().filter_map(destination).chain([0, statements.len()]));
        cuts.sort_unstable();
        cuts.dedup();
        let run_at = |index| cuts[..cuts.len() - 1].binary_search(&index).ok();
        let run = |cut: &[usize]| {
            let last = &statements[cut[1] - 1];
            let goes_on = !is_exit(last)
                && !matches!(last.decoded.opcode, Opcode::Branch { test: Test::Always, .. });
            let next = [goes_on.then_some(cut[1]), destination(last)];
            Run {
                range: cut[0]..cut[1],
                straight: cut[0]..cut[1] - usize::from(is_control(last)),
                successors: next.into_iter().flatten().filter_map(run_at).collect(),
                wakes_at: waking(&statements, cut[1] - 1).and_then(run_at),
                depth: 0,
                leads_to_loop: false,
            }
        };
        let runs = Vec::from_iter(cuts.windows(2).map(run));
        if runs.is_empty() {
            return Err("it has no instructions");
        }
        let steps = statements.iter().map(|it| Step::of(it.instruction.clone(), target)).collect();
        let mut body = Body { statements, steps, runs, order: Vec::new(), loops: <_>::default() };
        body.find_loops();
        Ok(body)
    }

    /// Whether it is one run of instructions that all have a meaning for one lane.
    pub fn is_straight(&self) -> bool {
        matches!(&self.runs[..], [run] if run.straight == run.range)
            && self.steps.iter().all(|step| !step.crosses_lanes)
    }

    pub fn run_of(&self, statement: usize) -> usize {
        self.runs.partition_point(|run| run.range.end <= statement)
    }

    pub fn predecessors(&self, run: usize) -> impl Iterator<Item = usize> + '_ {
        (0..self.runs.len()).filter(move |&other| self.runs[other].successors.contains(&run))
    }

    /// Instructions, of which one in a loop counts as eight.
    pub fn weight(&self) -> u64 {
        let of = |run: &Run| {
            let count = self.steps[run.range.clone()].iter().filter(|step| step.counts()).count();
            (count as u64) << (3 * run.depth.min(8))
        };
        self.runs.iter().map(of).sum()
    }

    /// The straight parts in pieces of about equal length, those of the inmost loops first.
    pub fn slices(&self, longest: usize) -> Vec<Range<usize>> {
        let mut slices = Vec::new();
        for Range { start, end } in self.runs.iter().map(|run| run.straight.clone()) {
            let count = (end - start).div_ceil(longest);
            let cut = |number: usize| start + (end - start) * number / count;
            slices.extend((0..count).map(|number| cut(number)..cut(number + 1)));
        }
        slices.retain(|slice| self.steps[slice.clone()].iter().any(Step::counts));
        slices.sort_by_key(|slice| std::cmp::Reverse(self.runs[self.run_of(slice.start)].depth));
        slices
    }

    /// A run's instructions after the edits.
    pub fn code_of(&self, run: usize, edits: &[&Edit]) -> Vec<Instruction> {
        let Range { start: mut index, end } = self.runs[run].range;
        let mut code = Vec::new();
        while index < end {
            let edit = edits.iter().find(|edit| edit.range.start == index);
            match edit {
                Some(edit) => code.extend_from_slice(&edit.code),
                None => code.push(self.statements[index].instruction.clone()),
            }
            index = edit.map_or(index + 1, |edit| edit.range.end);
        }
        code
    }

    fn find_loops(&mut self) {
        let (mut seen, mut path) = (vec![false; self.runs.len()], vec![(0, 0)]);
        let mut back_edges = Vec::new();
        seen[0] = true;
        while let Some((run, taken)) = path.pop() {
            let Some(&next) = self.runs[run].successors.iter().rev().nth(taken) else {
                self.order.push(run);
                continue;
            };
            path.push((run, taken + 1));
            if !std::mem::replace(&mut seen[next], true) {
                path.push((next, 0));
            } else if path.iter().any(|&(open, _)| open == next) {
                back_edges.push((run, next));
            }
        }
        self.order.reverse();
        for (last, head) in back_edges {
            let known = self.loops.remove(&head).unwrap_or(vec![head]);
            self.loops.insert(head, self.leading_to(vec![last], known));
        }
        self.loops.values().flatten().for_each(|&run| self.runs[run].depth += 1);
        for run in self.leading_to(self.loops.keys().copied().collect(), Vec::new()) {
            self.runs[run].leads_to_loop = true;
        }
    }

    /// `found`, with the runs from which one of `pending` is reached without passing those.
    fn leading_to(&self, mut pending: Vec<usize>, mut found: Vec<usize>) -> Vec<usize> {
        while let Some(run) = pending.pop() {
            if !found.contains(&run) {
                found.push(run);
                pending.extend(self.predecessors(run));
            }
        }
        found
    }
}

/// The statement from which on the lanes run again that the one at `index` turns off.
fn waking(statements: &[Statement], index: usize) -> Option<usize> {
    let (own, later) = (&statements[index], &statements[index + 1..]);
    let is_tested =
        |next: &Statement| matches!(next.decoded.opcode, Opcode::Branch { test: Test::Exec, .. });
    let widens = ["s_or_b32", "s_or_b64"].contains(&&*own.instruction.mnemonic);
    let next = later.iter().find(|it| is_control(it));
    (changes_lanes(own) && !widens && !next.is_some_and(is_tested)).then_some(())?;
    let saved = own.decoded.writes.first().filter(|written| !written.overlaps(EXEC));
    let restores = |it: &Statement| {
        changes_lanes(it) && saved.is_some_and(|saved| it.decoded.reads.contains(saved))
    };
    let place = later.iter().position(restores).or_else(|| later.iter().position(changes_lanes))?;
    Some(index + place + 2)
}

#[cfg(test)]
pub mod tests {
    use super::*;

    pub fn target(cpu: &str) -> Target {
        Target::new("amdgcn-amd-amdhsa", cpu, "").unwrap()
    }

    /// Lines are divided by `|`.
    pub fn body(cpu: &str, code: &str) -> Body {
        let listing = Listing::parse(&format!("f:\n{}\n", code.replace('|', "\n")));
        Body::read(&listing, "f", &target(cpu)).unwrap()
    }

    #[test]
    fn loops_are_searched_first_and_weigh_more() {
        let body = body(
            "gfx900",
            "s_mov_b32 s0, 0|.L1:|s_add_u32 s0, s0, 1|s_cbranch_scc0 .L1|v_mov_b32 v0, s0|s_endpgm",
        );
        assert_eq!(body.slices(8), [1..2, 0..1, 3..5]);
        assert_eq!(body.weight(), 2 + 2 * 8);
        assert!(body.runs.iter().map(|run| run.leads_to_loop).eq([true, true, false]));
    }

    #[test]
    fn a_branch_backwards_is_not_always_a_loop() {
        let body = body("gfx900", "s_branch .L2|.L1:|s_endpgm|.L2:|s_branch .L1");
        assert!(body.loops.is_empty());
        assert_eq!(body.order, [0, 2, 1]);
    }
}
