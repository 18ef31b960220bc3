//! A pointer that a loop moves on by the same distance in every lane needs no vector sums: its
//! scalar base can move instead, while each lane keeps its 32-bit offset.

use super::carry::{Purpose, Walker};
use crate::code::body::{Body, Edit};
use crate::code::frame::Frame;
use crate::code::liveness::Liveness;
use crate::code::sequence::{registers, touches};
use crate::code::step::{Step, scalar_sum, words};
use ldsmith_gcn::memory::Family;
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::syntax::{File, Instruction, Register, Value, special};
use ldsmith_term::{Arena, Term, Terms};
use std::collections::BTreeMap;

const SCC: Register = Register::scalar(special::SCC, 1);

/// One loop, with the only run from which it is entered.
struct Loop<'a, 't> {
    body: &'a Body,
    frame: &'a Frame,
    walker: &'a Walker<'t>,
    liveness: &'a Liveness<'a>,
    entry: usize,
    runs: &'a [usize],
}

/// The two statements of one run that write a pair of VGPRs.
struct Sum<'t> {
    low: usize,
    high: usize,
    result: Term<'t>,
    /// What the first may have added, with the values: VGPRs, and pairs of SGPRs.
    sources: Vec<(Register, Term<'t>)>,
    before: Term<'t>,
}

/// The edits for one such pointer, if the function has any.
pub fn scalar_stride(body: &Body, frame: &Frame) -> Option<Vec<Edit>> {
    (!body.loops.is_empty()).then_some(())?;
    let (arena, liveness) = (Arena::new(), &Liveness::of(body, &frame.live_out));
    let walker = &Walker::new(Terms::new(&arena), body, &Vec::new(), Purpose::Searching);
    body.order.iter().find_map(|head| {
        let runs = body.loops.get(head)?;
        let outside = body.predecessors(*head).filter(|run| !runs.contains(run));
        let [entry] = Vec::from_iter(outside)[..] else { return None };
        let the_loop = Loop { body, frame, walker, liveness, entry, runs };
        let mut pointers = the_loop.statements().filter_map(|it| vector_pointer(&body.steps[it]));
        pointers.find_map(|pointer| the_loop.without(pointer))
    })
}

fn vector_pointer(step: &Step) -> Option<Register> {
    let Opcode::Memory(op) = &step.opcode else { return None };
    op.vector_address.filter(|it| op.family == Family::Global && it.count == 2)
}

/// The access with a scalar base and an offset in place of `pointer`.
fn rebased(step: &Step, pointer: Register, parts: [Register; 2]) -> Option<Instruction> {
    let mut uses = step.reads.iter().filter(|slot| slot.register.overlaps(pointer));
    let place = uses.next()?.operand?;
    (vector_pointer(step) == Some(pointer) && uses.next().is_none()).then_some(())?;
    let mut access = step.instruction.clone();
    let [base, offset] = parts.map(|it| Value::Register(it).into());
    *access.operands.iter_mut().find(|it| it.word() == Some("off"))? = base;
    access.operands[place] = offset;
    Some(access)
}

impl<'t> Loop<'_, 't> {
    fn statements(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        self.runs.iter().flat_map(|&run| self.body.runs[run].range.clone())
    }

    fn is_live_after(&self, statement: usize, register: Register) -> bool {
        self.liveness.after(statement).iter().any(|it| it.overlaps(register))
    }

    fn is_read_outside(&self, register: Register) -> bool {
        let within = self.runs.iter().chain([&self.entry]);
        let exits = within.flat_map(|&run| &self.body.runs[run].successors);
        let mut exits = exits.filter(|run| !self.runs.contains(run));
        exits.any(|&run| self.liveness.is_read_from(run, register))
    }

    /// The last of `among` to write each word of the pair.
    fn sum(&self, pair: Register, among: impl Iterator<Item = usize> + Clone) -> Option<Sum<'t>> {
        let Loop { body, walker, .. } = self;
        let last = |word| among.clone().filter(|&it| touches(&body.steps[it].writes, word)).max();
        let [Some(low), Some(high)] = Vec::from_iter(words(pair).map(last))[..] else {
            return None;
        };
        let is_alone = |at: usize| matches!(body.steps[at].opcode, Opcode::Alu(_));
        (low < high && body.run_of(low) == body.run_of(high) && is_alone(low) && is_alone(high))
            .then_some(())?;
        let mut state = walker.before(body, low);
        let sources = registers(&body.steps[low].reads).filter_map(|it| match it.file {
            File::Scalar => (it.first % 2 == 0).then_some(Register::scalar(it.first, 2)),
            _ => Some(it),
        });
        let sources = Vec::from_iter(sources.map(|it| (it, walker.value(&mut state, it))));
        let before = walker.value(&mut state, pair);
        body.steps[low..=high].iter().for_each(|step| walker.execute(&mut state, step));
        Some(Sum { low, high, result: walker.value(&mut state, pair), sources, before })
    }

    fn without(&self, pointer: Register) -> Option<Vec<Edit>> {
        let Loop { body, frame, .. } = self;
        let entry = body.runs[self.entry].range.clone();
        let (start, step) =
            (self.sum(pointer, entry.clone())?, self.sum(pointer, self.statements())?);
        let (base, offset) = start.base_and_offset()?;
        let sums = [start.low, start.high, step.low, step.high];
        let others =
            (start.low..entry.end).chain(self.statements()).filter(|it| !sums.contains(it));
        let is_written = |it| others.clone().any(|at| touches(&body.steps[at].writes, it));
        let is_read = |it| others.clone().any(|at| touches(&body.steps[at].reads, it));
        (!is_written(pointer) && !self.is_read_outside(pointer)).then_some(())?;

        let scalars = &frame.budget.scalars;
        let pairs = scalars.iter().filter(|&it| it % 2 == 0 && scalars.contains(&(it + 1)));
        let mut pairs = [base].into_iter().chain(pairs.map(|&it| Register::scalar(it, 2)));
        let moving = pairs.find(|&it| {
            !is_written(it)
                && !is_read(it)
                && !touches(&body.steps[step.low].reads, it)
                && !self.is_read_outside(it)
        })?;
        let kept = if is_written(offset) { words(pointer).next()? } else { offset };
        let copies = [("s_mov_b64", moving, base), ("v_mov_b32_e32", kept, offset)];
        let copies = copies.into_iter().filter(|(_, to, from)| to != from);
        let copies =
            copies.map(|(name, to, from)| Instruction::parse(&format!("{name} {to}, {from}")));

        let mut changes = BTreeMap::from(sums.map(|at| (at, Vec::new())));
        changes.insert(start.low, copies.collect());
        for at in others.clone().filter(|&at| touches(&body.steps[at].reads, pointer)) {
            changes.insert(at, vec![rebased(&body.steps[at], pointer, [moving, kept])?]);
        }
        // The scalar sum sets SCC, so it may have to come earlier, but not before an access.
        let earlier = (body.runs[body.run_of(step.low)].range.start..=step.low).rev();
        let mut places = earlier
            .take_while(|&at| at + 1 >= step.low || !touches(&body.steps[at + 1].reads, pointer));
        let place = places.find(|&at| !self.is_live_after(at, SCC))?;
        let code =
            changes.entry(place).or_insert_with(|| vec![body.steps[place].instruction.clone()]);
        let sum = scalar_sum(&frame.target).into_iter().zip(words(moving)).zip(step.distance()?);
        code.extend(sum.map(|((name, word), addend)| {
            Instruction::parse(&format!("{name} {word}, {word}, {addend}"))
        }));
        Some(changes.into_iter().map(|(at, code)| Edit { range: at..at + 1, code }).collect())
    }
}

impl<'t> Sum<'t> {
    fn base_and_offset(&self) -> Option<(Register, Register)> {
        let of = |file| self.sources.iter().filter(move |(it, _)| it.file == file);
        of(File::Scalar).find_map(|&(base, start)| {
            let fits = |(_, offset): &&(Register, Term<'t>)| start + offset.zext(64) == self.result;
            Some((base, of(File::Vector).find(fits)?.0))
        })
    }

    /// Its two words as scalar operands.
    fn distance(&self) -> Option<Vec<String>> {
        let distance = self.result - self.before;
        if let Some(constant) = distance.value() {
            return Some([0, 32].map(|low| ((constant >> low) as i32).to_string()).into());
        }
        let (pair, _) = self.sources.iter().find(|(_, term)| *term == distance)?;
        Some(words(*pair).map(|word| word.to_string()).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::code::allocate::Budget;
    use crate::code::body::tests::{body, target};

    const START: &str = "v_add_co_u32 v2, s8, s0, v0|v_add_co_ci_u32_e64 v3, null, s1, 0, s8";
    const LOAD: &str = "global_load_b32 v1, v[2:3], off";
    const STEP: &str = "v_add_co_u32 v2, s8, v2, s2|v_add_co_ci_u32_e64 v3, null, s3, v3, s8";
    const TEST: &str = "s_cmp_eq_u32 s4, s5";

    /// The instructions after the edits, divided by `|`.
    fn moved(start: &str, round: &str, end: &str) -> Option<String> {
        let code = format!("{start}|.L1:|{round}|s_cbranch_scc0 .L1|{end}s_endpgm");
        let (body, target) = (body("gfx1100", &code), target("gfx1100"));
        let frame = Frame {
            target,
            budget: Budget { scalars: (0..16).collect(), vectors: Vec::new(), even_tuples: false },
            is_kernel: true,
            is_whole: true,
            has_scratch: false,
            is_unordered: true,
            hides_order: false,
            waits_only_for_registers: true,
            live_out: Vec::new(),
        };
        let edits = scalar_stride(&body, &frame)?;
        let code = (0..2).flat_map(|run| body.code_of(run, &Vec::from_iter(&edits)));
        Some(Vec::from_iter(code.map(|it| it.to_string())).join("|"))
    }

    #[test]
    fn the_base_moves_where_scc_is_free() {
        let expected = format!(
            "global_load_b32 v1, v0, s[0:1]|s_add_u32 s0, s0, s2|s_addc_u32 s1, s1, s3|{TEST}|s_cbranch_scc0 .L1"
        );
        for round in [[LOAD, STEP, TEST], [LOAD, TEST, STEP]] {
            assert_eq!(moved(START, &round.join("|"), "").as_ref(), Some(&expected));
        }
        assert_eq!(moved(START, &[TEST, LOAD, STEP].join("|"), ""), None);
    }

    #[test]
    fn a_base_or_an_offset_with_another_use_is_copied() {
        let round = [LOAD, STEP, "v_mov_b32 v0, v1", TEST].join("|");
        let code = moved(START, &round, "global_store_b32 v0, v1, s[0:1]|").unwrap();
        let expected =
            "s_mov_b64 s[6:7], s[0:1]|v_mov_b32_e32 v2, v0|global_load_b32 v1, v2, s[6:7]|";
        assert!(code.starts_with(expected), "{code}");
    }

    #[test]
    fn other_pointers_stay() {
        let round = [LOAD, STEP, TEST].join("|");
        assert_eq!(moved(&START.replace("s1, 0", "s1, v5"), &round, ""), None, "a wide offset");
        assert_eq!(moved(START, &round.replace("s2", "v4"), ""), None, "a stride of its own");
        assert_eq!(moved(START, &round, &format!("{LOAD}|")), None, "read after the loop");
        let stored = format!("global_store_b64 v[2:3], v[2:3], off|{round}");
        assert_eq!(moved(START, &stored, ""), None, "stored");
    }
}
