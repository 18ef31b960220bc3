//! Runs blocks: those of a function, or those of one round of a loop.

use crate::execute::{Executor, Loops};
use crate::model::{Function, Instruction, Module, Operation, Value, ValueKind};
use crate::value::Scalars;
use crate::{Result, unsupported};
use ldsmith_term::Term;
use ldsmith_term::flow::{Arrivals, Nesting, Worklist};
use std::rc::Rc;

/// Runs that come to the top of a block.
pub(crate) struct Arrival<'t> {
    pub block: usize,
    pub guard: Term<'t>,
    /// The scalars of each of the block's phis.
    pub phis: Vec<Scalars<'t>>,
}

/// Where the runs went that started at a block.
#[derive(Default)]
pub(crate) struct Walk<'t> {
    returned: Option<Scalars<'t>>,
    /// Back to that block.
    pub again: Arrivals<'t, Vec<Scalars<'t>>>,
    /// Out of the loop that it heads.
    pub left: Vec<Arrival<'t>>,
}

fn terminator(function: &Function, block: usize) -> &Operation {
    &function.instructions[function.blocks[block].instructions.end - 1].operation
}

fn nesting(function: &Function) -> Nesting {
    let edges = (0..function.blocks.len()).map(|block| successors(terminator(function, block)));
    Nesting::of(0, &Vec::from_iter(edges))
}

/// The function, and those that it may come to call.
pub(crate) fn reachable<'m>(
    module: &'m Module,
    function: &'m Function,
) -> impl Iterator<Item = &'m Function> {
    let (mut pending, mut seen) = (vec![function], rustc_hash::FxHashSet::default());
    std::iter::from_fn(move || {
        let function = pending.pop()?;
        pending.extend(function.instructions.iter().filter_map(|it| match &it.operation {
            Operation::Call(call) if seen.insert(call.callee) => {
                Some(&module.functions[call.callee])
            }
            _ => None,
        }));
        Some(function)
    })
}

/// Whether the function, or one that it may come to call, has a loop.
pub fn has_loops(module: &Module, function: &Function) -> bool {
    let is_long_copy = |it: &Instruction| {
        let Operation::Call(call) = &it.operation else { return false };
        let is_variable =
            |(size, _): &(Value, _)| !matches!(size.kind, ValueKind::Bits(_) | ValueKind::Zero);
        module.functions[call.callee].name.starts_with("llvm.mem")
            && call.arguments.get(2).is_some_and(is_variable)
    };
    reachable(module, function).any(|function| {
        function.blocks.len() > 1 && nesting(function).has_loops()
            || function.instructions.iter().any(is_long_copy)
    })
}

fn successors(operation: &Operation) -> Vec<usize> {
    match operation {
        Operation::Jump(target) => vec![*target],
        Operation::Branch { if_true, if_false, .. } => vec![*if_true, *if_false],
        Operation::Switch { cases, default, .. } => {
            cases.iter().map(|case| case.1).chain([*default]).collect()
        }
        _ => Vec::new(),
    }
}

impl<'t> Executor<'_, '_, 't> {
    fn bind(&mut self, arguments: &[Scalars<'t>]) {
        for (argument, parameter) in arguments.iter().zip(&self.frame.function.parameters) {
            let argument = self.promised(argument, &parameter.attributes);
            self.frame.arguments.push(argument);
        }
    }

    /// Runs the current frame, for what it returns.
    pub(crate) fn run(&mut self, arguments: Vec<Scalars<'t>>) -> Result<Scalars<'t>> {
        self.bind(&arguments);
        let start = Arrival { block: 0, guard: self.guard, phis: Vec::new() };
        let returned = self.walk(&Rc::new(nesting(self.frame.function)), start)?.returned;
        let poison = Value { ty: self.frame.function.return_type.clone(), kind: ValueKind::Poison };
        returned.map_or_else(|| self.value(&poison), Ok)
    }

    /// Runs the function from its entry, or one round from the head of a loop.
    pub(crate) fn walk(&mut self, nesting: &Rc<Nesting>, start: Arrival<'t>) -> Result<Walk<'t>> {
        let (head, earlier_loops) = (start.block, self.behaviour.loops.len());
        let mut worklist = Worklist::over(nesting.clone(), self.inputs.loop_bound);
        let _ = worklist.send(None, head, start.guard, start.phis);
        let (mut walk, mut everyone) = (Walk::default(), start.guard);
        while let Some((block, guard, arrivals)) = worklist.pop(
            (walk.returned.is_none() && walk.again.is_empty() && walk.left.is_empty())
                .then_some(everyone),
        ) {
            self.guard = guard;
            let arrival = Arrival { block, guard, phis: self.merged(&arrivals) };
            if arrivals.len() > 1 {
                let scalars = arrival.phis.iter().flat_map(|scalars| scalars.iter());
                self.behaviour.joins.extend(scalars.flat_map(|scalar| scalar.bits.limbs()));
            }
            let is_loop =
                self.loops == Loops::Generalized && block != head && nesting.is_head(block);
            let onward = match is_loop {
                true => self.arbitrary_round(nesting, arrival)?,
                false => self.block(arrival, &mut walk.returned)?,
            };
            for Arrival { block: next, guard, phis } in onward {
                self.scope_round += u32::from(worklist.is_back_edge(block, next));
                if guard.is_zero() {
                } else if next == head {
                    walk.again.push((guard, phis));
                } else if head != 0 && !nesting.is_inside(head, next) {
                    walk.left.push(Arrival { block: next, guard, phis });
                } else if !worklist.send(Some(block), next, guard, phis) {
                    self.behaviour.unfinished.push(guard);
                }
            }
            everyone = start.guard & !self.behaviour.repeats_from(earlier_loops, self.cx);
        }
        self.guard = everyone;
        Ok(walk)
    }

    /// The values of a block's phis, for runs that exclude each other.
    pub(crate) fn merged(&mut self, arrivals: &Arrivals<'t, Vec<Scalars<'t>>>) -> Vec<Scalars<'t>> {
        let phi = |phi: usize| {
            arrivals[1..].iter().fold(arrivals[0].1[phi].clone(), |rest, (guard, values)| {
                self.select_all(*guard, &values[phi], &rest)
            })
        };
        (0..arrivals[0].1.len()).map(phi).collect()
    }

    fn block(
        &mut self,
        Arrival { block, phis, .. }: Arrival<'t>,
        returned: &mut Option<Scalars<'t>>,
    ) -> Result<Vec<Arrival<'t>>> {
        let function = self.frame.function;
        let range = function.blocks[block].instructions.clone();
        let body = range.start + phis.len()..range.end - 1;
        range.zip(phis).for_each(|(index, value)| self.define(index, value));
        body.into_iter().try_for_each(|index| self.step(index))?;
        if let Operation::Return(value) = terminator(function, block) {
            let value = value.as_ref().map_or(Ok(Scalars::default()), |value| self.value(value))?;
            let value = self.promised(&value, &function.return_attributes);
            let earlier = returned.take();
            *returned = Some(
                earlier.map_or(value.clone(), |rest| self.select_all(self.guard, &value, &rest)),
            );
        }
        let (here, mut onward) = (self.guard, Vec::new());
        for (condition, target) in self.exits(terminator(function, block))? {
            self.guard = here & condition;
            let phis = self.phi_values(block, target)?;
            onward.push(Arrival { block: target, guard: self.guard, phis });
        }
        Ok(onward)
    }

    fn exits(&mut self, terminator: &Operation) -> Result<Vec<(Term<'t>, usize)>> {
        let mut decide = |value: &Value| {
            let scalar = self.scalar(value)?;
            self.assume_because(scalar.is_defined(), "it branches on undef or poison");
            Result::Ok(scalar.bits)
        };
        Ok(match terminator {
            Operation::Jump(target) => vec![(self.cx.bit(true), *target)],
            Operation::Branch { condition, if_true, if_false } => {
                let taken = decide(condition)?.sign();
                vec![(taken, *if_true), (!taken, *if_false)]
            }
            Operation::Switch { value, cases, default } => {
                let value = decide(value)?;
                let mut exits = Vec::new();
                for (case, target) in cases {
                    exits.push((value.equals(&self.scalar(case)?.bits), *target));
                }
                exits.push((!self.cx.any(exits.iter().map(|exit| exit.0)), *default));
                exits
            }
            Operation::Unreachable => {
                self.assume_because(self.cx.bit(false), "it always reaches `unreachable`");
                Vec::new()
            }
            Operation::Other(name) => return unsupported(name.as_str()),
            _ => Vec::new(),
        })
    }

    fn phi_values(&mut self, from: usize, to: usize) -> Result<Vec<Scalars<'t>>> {
        let function = self.frame.function;
        let incoming = function.instructions[function.blocks[to].instructions.clone()]
            .iter()
            .map_while(|instruction| {
                let Operation::Phi(incoming) = &instruction.operation else { return None };
                incoming.iter().find(|(_, block)| *block == from)
            });
        incoming.map(|(value, _)| self.value(value)).collect()
    }

    /// In a loop, runs that have left it keep the value of their last round.
    pub(crate) fn define(&mut self, index: usize, value: Scalars<'t>) {
        let earlier = self.frame.results[index].take();
        self.frame.results[index] = Some(
            earlier.map_or(value.clone(), |earlier| self.select_all(self.guard, &value, &earlier)),
        );
    }
}
