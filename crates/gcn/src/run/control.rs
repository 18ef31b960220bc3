//! Follows branches, calls and returns, and tells where a run does not end.

use super::routine::Routine;
use super::state::State;
use super::{Exit, Machine, Rule};
use crate::descriptor::Input;
use crate::listing::Statement;
use crate::opcode::{Opcode, Test};
use crate::syntax::{Register, special};
use crate::{Result, Stop, unsupported};
use ldsmith_term::Term;
use ldsmith_term::flow::{Arrivals, Nesting, Worklist};
use rustc_hash::FxHashMap;
use std::rc::Rc;

const MOST_NESTED_CALLS: usize = 16;

/// A statement or a block, and the runs that start there.
pub(super) type Start<'t> = (usize, Term<'t>, State<'t>);

/// A function that is being run.
#[derive(Clone)]
struct Graph<'a, 't> {
    routine: &'a Routine,
    blocks: &'a Blocks,
    nesting: Rc<Nesting>,
    exit: Exit<'t>,
}

/// A loop of that function.
#[derive(Clone, Copy)]
pub(super) struct Loop<'g, 't> {
    graph: &'g Graph<'g, 't>,
    head: usize,
}

impl<'g> Loop<'g, '_> {
    pub fn statements(self) -> impl Iterator<Item = &'g Statement> {
        let Graph { routine, blocks, nesting, .. } = self.graph;
        nesting.members(self.head).iter().flat_map(|&block| blocks.statements(block, routine))
    }
}

impl Graph<'_, '_> {
    /// Where a loop goes on after its first test, unless that is at its end. LLVM may have merged
    /// the code before a loop with the end of its body, so that the IR's head is there.
    fn after_first_test(&self, head: usize) -> Option<usize> {
        let is_inside = |block: &usize| self.nesting.is_inside(head, *block);
        let mut successors =
            self.nesting.members(head).iter().map(|&it| &self.blocks.successors[it]);
        let tested = successors.find(|all| !all.iter().all(is_inside))?;
        tested.iter().copied().find(is_inside).filter(|&it| it != head)
    }
}

/// Where runs have gone.
#[derive(Default)]
pub(super) struct Walk<'t> {
    returns: Arrivals<'t, State<'t>>,
    /// Back to the head of the loop that they started at.
    pub again: Arrivals<'t, State<'t>>,
    /// Out of that loop, by block.
    pub left: Vec<Start<'t>>,
    /// Whether some have ended, or are known not to.
    some_ended: bool,
}

/// A function's basic blocks. The last is empty, and stands for running off the end.
struct Blocks {
    /// The first statement of each.
    starts: Vec<usize>,
    /// The blocks that can follow each. Of a branch's two, the one that is taken comes first.
    successors: Vec<Vec<usize>>,
}

impl Blocks {
    fn of(routine: &Routine) -> Result<Blocks> {
        let code = &routine.code;
        let destination = |statement: &Statement| {
            let label = match &statement.decoded.opcode {
                Opcode::Branch { label, .. } => Some(label),
                Opcode::Jump => routine.long_branches.get(&statement.line),
                _ => None,
            };
            let find = |label: &String| {
                code.labels
                    .get(label)
                    .copied()
                    .map_or_else(|| unsupported(format!("a branch to {label}")), Ok)
            };
            label.map(find).transpose()
        };
        let mut starts = [&[0, code.statements.len()], &routine.entries[..]].concat();
        for (index, statement) in code.statements.iter().enumerate() {
            use Opcode::*;
            if matches!(statement.decoded.opcode, Branch { .. } | Jump | End | Boundary(_)) {
                starts.extend(destination(statement)?.into_iter().chain([index + 1]));
            }
        }
        starts.sort_unstable();
        starts.dedup();
        let mut blocks = Blocks { starts, successors: Vec::new() };
        for block in 0..blocks.starts.len() - 1 {
            let last = &code.statements[blocks.starts[block + 1] - 1];
            let goes_on = match &last.decoded.opcode {
                Opcode::Branch { test, .. } => *test != Test::Always,
                Opcode::Jump => !last.decoded.writes.is_empty(),
                opcode => !matches!(opcode, Opcode::End | Opcode::Boundary(_)),
            };
            let taken = destination(last)?.map(|statement| blocks.at(statement));
            blocks.successors.push(taken.into_iter().chain(goes_on.then_some(block + 1)).collect());
        }
        blocks.successors.push(Vec::new());
        Ok(blocks)
    }

    fn at(&self, statement: usize) -> usize {
        self.starts.partition_point(|&start| start < statement)
    }

    fn statements<'a>(&self, block: usize, routine: &'a Routine) -> &'a [Statement] {
        let start = self.starts[block];
        &routine.code.statements[start..*self.starts.get(block + 1).unwrap_or(&start)]
    }
}

/// How a block is left.
enum Leaving<'t> {
    Returns,
    Ends,
    /// To the first successor if this holds, else to the second.
    GoesOn(Term<'t>),
}

/// The last time that a loop's head was entered.
struct Visit<'t> {
    guard: Term<'t>,
    state: State<'t>,
    stores: usize,
}

impl<'a, 't> Machine<'a, 't> {
    /// Where the hardware may start the function. Firmware that preloads arguments takes the second
    /// entry; other firmware takes the first, and leaves those registers as they happen to be.
    pub(super) fn entries(&mut self) -> Vec<Start<'t>> {
        let state = std::mem::take(&mut self.state);
        let &[plain, preloading] = &self.routine.entries[..] else {
            return vec![(self.routine.entries[0], self.path, state)];
        };
        let (mut without, mut number) = (state.clone(), 0);
        for input in self.entry.descriptor.user_inputs.iter().flatten() {
            if let Input::Preloaded(_) = input {
                without.set_scalar(number, self.cx.variable(&format!("initial s{number}"), 32));
            }
            number += input.dwords();
        }
        let is_old = self.cx.variable("the firmware does not preload arguments", 1);
        vec![(plain, is_old, without), (preloading, !is_old, state)]
    }

    /// Runs the current function until each run has returned or ended. Says whether any returns; if
    /// so, the machine's state and path are those after the return.
    pub(super) fn run_blocks(&mut self, starts: Vec<Start<'t>>, exit: Exit<'t>) -> Result<bool> {
        let (routine, entered, earlier) = (self.routine, self.path, self.repeats.len());
        let mut blocks = Blocks::of(routine)?;
        let starts = Vec::from_iter(starts.into_iter().map(|it| (blocks.at(it.0), it.1, it.2)));
        let root = blocks.successors.len();
        blocks.successors.push(starts.iter().map(|start| start.0).collect());
        let nesting = Rc::new(Nesting::of(root, &blocks.successors));
        let graph = Graph { routine, blocks: &blocks, nesting, exit };
        let Walk { returns, some_ended, .. } = self.walk(&graph, None, starts)?;
        let any_returns = !returns.is_empty();
        self.path = match some_ended || !any_returns {
            true => self.cx.any(returns.iter().map(|(path, _)| *path)),
            false => self.going_on(entered, earlier),
        };
        if any_returns {
            self.state = self.merge(returns);
        }
        Ok(any_returns)
    }

    /// Runs one round of a loop, from the machine's state and path.
    pub(super) fn round(&mut self, Loop { graph, head }: Loop<'_, 't>) -> Result<Walk<'t>> {
        let start = (head, self.path, std::mem::take(&mut self.state));
        let walk = self.walk(graph, Some(head), vec![start])?;
        match walk.some_ended {
            true => Err(Stop::Unknown("a wave may end or hang inside a loop".into())),
            false => Ok(walk),
        }
    }

    /// Those of the runs that no arbitrary round but the first `earlier` has ended.
    pub(super) fn going_on(&self, runs: Term<'t>, earlier: usize) -> Term<'t> {
        runs & !self.cx.any(self.repeats[earlier..].iter().copied())
    }

    /// Runs blocks from the machine's path on: all, or those of the loop with this head.
    fn walk(
        &mut self,
        graph: &Graph<'_, 't>,
        head: Option<usize>,
        starts: Vec<Start<'t>>,
    ) -> Result<Walk<'t>> {
        let (entered, earlier, mut walk) = (self.path, self.repeats.len(), Walk::default());
        // LLVM may peel a round off a loop, or test at its other end.
        let mut worklist = Worklist::over(graph.nesting.clone(), self.entry.loop_bound + 2);
        for (block, guard, state) in starts {
            let _ = worklist.send(None, block, guard, state);
        }
        let mut put_off = None;
        let mut visits = FxHashMap::<usize, Option<Visit<'t>>>::default();
        while let Some((block, path, arrivals)) = worklist.pop(
            (!walk.some_ended && walk.returns.len() + walk.again.len() + walk.left.len() == 0)
                .then(|| self.going_on(entered, earlier)),
        ) {
            self.path = path;
            self.join(arrivals);
            let mut past = None;
            if let Some((first, _)) = put_off.take_if(|&mut (_, later)| later == block) {
                let nesting =
                    Rc::new(graph.nesting.rotated(first, block, &graph.blocks.successors));
                past = self
                    .all_rounds(Loop { graph: &Graph { nesting, ..*graph }, head: block }, false)?;
            } else if graph.nesting.is_head(block)
                && head != Some(block)
                && !visits.contains_key(&block)
            {
                let later = graph.after_first_test(block);
                past = self.all_rounds(Loop { graph, head: block }, later.is_some())?;
                put_off = later.filter(|_| past.is_none()).map(|later| (block, later)).or(put_off);
            }
            if let Some(visit) = visits.get_mut(&block) {
                *visit =
                    Some(Visit { guard: path, state: self.state.clone(), stores: self.stores });
            }
            let onward = past.map_or_else(|| self.block(graph, block, &mut walk), Ok)?;
            for (next, guard, state) in onward.into_iter().filter(|it| !it.1.is_zero()) {
                if head == Some(next) {
                    walk.again.push((guard, state));
                } else if head.is_some_and(|head| !graph.nesting.is_inside(head, next)) {
                    walk.left.push((next, guard, state));
                } else if worklist.is_back_edge(block, next)
                    && (visits.entry(next).or_default().as_ref())
                        .is_some_and(|last| self.is_unchanged(last, guard, &state))
                {
                    walk.some_ended = true;
                    self.require(guard, self.cx.bit(false), Rule::Termination, || {
                        "the wave never ends: a loop comes round with nothing changed".into()
                    });
                } else if worklist.is_back_edge(block, next)
                    && self.environment.always(guard, self.cx.bit(false))
                {
                    // No defined run goes round again.
                } else if !worklist.send(Some(block), next, guard, state) {
                    let last = graph.blocks.statements(block, graph.routine).last();
                    self.cut_off(
                        guard,
                        last,
                        graph.blocks.successors[block].first() == Some(&next),
                    );
                }
            }
        }
        Ok(walk)
    }

    /// Runs a block, and gives the runs that go on to others.
    fn block(
        &mut self,
        graph: &Graph<'_, 't>,
        block: usize,
        walk: &mut Walk<'t>,
    ) -> Result<Vec<Start<'t>>> {
        let (statements, path) = (graph.blocks.statements(block, graph.routine), self.path);
        let earlier = self.repeats.len();
        statements.iter().try_for_each(|statement| self.step(statement))?;
        let leaving = self.leave(statements.last(), graph.exit)?;
        // Runs may have ended in a callee.
        walk.some_ended |= self.path != self.going_on(path, earlier);
        let mut onward = Vec::new();
        match (leaving, &graph.blocks.successors[block][..]) {
            (Leaving::Ends, _) => walk.some_ended = true,
            (Leaving::Returns, _) => {
                walk.returns.push((self.path, std::mem::take(&mut self.state)))
            }
            (Leaving::GoesOn(_), []) => {}
            (Leaving::GoesOn(taken), [first, rest @ ..]) => {
                let otherwise =
                    rest.first().map(|&it| (it, self.path & !taken, self.state.clone()));
                onward.push((*first, self.path & taken, self.state.clone()));
                onward.extend(otherwise);
            }
        }
        Ok(onward)
    }

    /// Whether the same runs come to a loop's head as last time, with nothing changed.
    fn is_unchanged(&self, last: &Visit<'t>, guard: Term<'t>, state: &State<'t>) -> bool {
        last.guard == guard && last.stores == self.stores && last.state.has_registers_of(state)
    }

    /// Notes runs that pass the loop bound, on the edge that `last` takes or does not take.
    fn cut_off(&mut self, guard: Term<'t>, last: Option<&Statement>, is_taken: bool) {
        let needs_a_lane = matches!(
            last.map(|last| &last.decoded.opcode),
            Some(&Opcode::Branch { test: Test::Exec, when, .. }) if when == is_taken
        );
        // Then the wave stays only if some lane does: one like lane 0, or one that started inactive.
        let [own, other] = self.active();
        let started = self.outcome.second_active.unwrap_or(self.cx.bit(true));
        let witness = if needs_a_lane { own | other & !started } else { self.cx.bit(true) };
        if self.outcome.unfinished.is_empty() {
            self.outcome.obligations_before_cut = Some(self.outcome.obligations.len());
            self.environment.note_cut();
        }
        self.outcome.unfinished.push([guard, guard & witness]);
    }

    fn leave(&mut self, last: Option<&Statement>, exit: Exit<'t>) -> Result<Leaving<'t>> {
        let always = self.cx.bit(true);
        let Some(last) = last else { return Ok(self.run_off(exit == Exit::FallThrough, "")) };
        Ok(match last.decoded.opcode {
            Opcode::Boundary(false) => self.run_off(exit == Exit::FallThrough, ""),
            Opcode::Boundary(true) => self.run_off(false, ", into s_code_end"),
            Opcode::End => {
                if exit != Exit::End {
                    self.forbid(Rule::Abi, "the wave ends where the function should return".into());
                }
                Leaving::Ends
            }
            Opcode::Jump => self.jump(last, exit)?,
            Opcode::Branch { test, when, .. } => {
                Leaving::GoesOn(self.test(test) ^ self.cx.bit(!when))
            }
            _ => Leaving::GoesOn(always),
        })
    }

    fn run_off(&mut self, is_return: bool, whither: &str) -> Leaving<'t> {
        if is_return {
            return Leaving::Returns;
        }
        self.forbid(Rule::Abi, format!("the code runs past its end{whither}"));
        // No run that is proved comes here, so later guards need not leave these out.
        Leaving::GoesOn(self.cx.bit(false))
    }

    /// A long branch, a call, a tail call or a return.
    fn jump(&mut self, jump: &Statement, exit: Exit<'t>) -> Result<Leaving<'t>> {
        let (address, link) =
            (self.scalar_value(jump.decoded.reads[0]), jump.decoded.writes.first());
        let goes_on = Leaving::GoesOn(self.cx.bit(true));
        if let Some(label) = self.routine.long_branches.get(&jump.line) {
            let is_there = self.label_address(label) == address;
            return if is_there { Ok(goes_on) } else { unsupported("an indirect call or jump") };
        }
        let symbol = self.entry.symbols.iter().find(|symbol| symbol.address == address);
        let callee = match (symbol, link, exit) {
            (Some(symbol), _, _) => self.program.routine(&symbol.name).ok_or_else(|| {
                Stop::Unsupported(format!("a call to the external function {}", symbol.name))
            })?,
            (None, None, Exit::Return(expected)) if !self.is_in_code(address) => {
                self.require_of_wave(address.equals(expected), Rule::Abi, || {
                    "the function returns to the wrong address".into()
                });
                return Ok(Leaving::Returns);
            }
            _ => return unsupported("an indirect call or jump"),
        };
        if self.depth == MOST_NESTED_CALLS {
            return unsupported(format!(
                "recursion, or calls that nest more than {MOST_NESTED_CALLS} deep"
            ));
        }
        let back = link.map(|&link| {
            let back = self.cx.variable("return address", 64);
            self.write_scalar(link, back);
            Exit::Return(back)
        });
        let caller = std::mem::replace(&mut self.routine, callee);
        let starts = vec![(callee.entries[0], self.path, std::mem::take(&mut self.state))];
        self.depth += 1;
        let returns = self.run_blocks(starts, back.unwrap_or(exit))?;
        (self.depth, self.routine) = (self.depth - 1, caller);

        Ok(match (returns, link) {
            (false, _) => Leaving::Ends,
            (true, None) => Leaving::Returns,
            (true, Some(_)) => goes_on,
        })
    }

    fn test(&mut self, test: Test) -> Term<'t> {
        let dwords = self.exec_register().count;
        match test {
            Test::Always => self.cx.bit(true),
            Test::Scc => self.scalar(special::SCC),
            Test::Vcc | Test::Exec => {
                let first = if test == Test::Vcc { special::VCC } else { special::EXEC };
                let mask = self.scalar_value(Register::scalar(first, dwords));
                !self.is_empty(mask)
            }
        }
    }
}
