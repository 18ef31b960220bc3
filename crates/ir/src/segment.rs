//! Runs blocks: a whole function, or a segment of one between cut points.

use crate::alias::Origins;
use crate::execute::{Behaviour, Executor, Inputs};
use crate::layout::address_space::{FLAT, PRIVATE};
use crate::model::{Function, Module, Operation, Value, ValueKind};
use crate::value::{Scalar, Scalars};
use crate::{Choices, Result, unsupported};
use ldsmith_term::flow::Worklist;
use ldsmith_term::{Term, Wide};

/// Runs that come to the top of a block.
#[derive(Clone)]
pub struct Arrival<'t> {
    pub block: usize,
    pub guard: Term<'t>,
    /// The scalars of each of the block's phis.
    pub phis: Vec<Scalars<'t>>,
}

/// What happens from a block on, until the function returns or comes to a cut point.
pub struct Segment<'t> {
    /// Its initial memory is the memory at the segment's start.
    pub behaviour: Behaviour<'t>,
    /// By instruction: the values that stand for what was computed before, the start's phis among
    /// them. They are arbitrary, but not poison.
    pub live_in: Vec<(usize, Scalars<'t>)>,
    pub reached: Vec<Arrival<'t>>,
}

/// Runs from the top of the block `start`, and stops before each block in `cuts`.
pub fn run_segment<'t>(
    module: &Module,
    function: &Function,
    inputs: &Inputs<'t>,
    choices: &mut Choices<'_, 't>,
    start: usize,
    cuts: &[usize],
) -> Result<Segment<'t>> {
    let mut executor = Executor::new(module, function, inputs, std::mem::take(choices));
    executor.live_in = Some(Vec::new());
    let arguments = executor.incoming_arguments()?;
    executor.bind(&arguments);
    if start != 0 {
        // Any address may have been stored by now.
        executor.objects.escaped = Origins::ANY;
    }
    let is_phi =
        |&index: &usize| matches!(function.instructions[index].operation, Operation::Phi(_));
    let phis = function.blocks[start].instructions.clone().take_while(is_phi);
    let phis = phis.map(|index| executor.live_in(index)).collect::<Result<_>>()?;
    let start = Arrival { block: start, guard: executor.guard, phis };
    let (returned, reached) = executor.run_from(start, cuts)?;
    executor.behaviour.returned = returned.map_or_else(Vec::new, |scalars| scalars.to_vec());
    let live_in = executor.live_in.take().unwrap_or_default();
    Ok(Segment { behaviour: executor.finish(choices), live_in, reached })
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
    /// The value of an instruction that has not run.
    pub(crate) fn live_in(&mut self, index: usize) -> Result<Scalars<'t>> {
        let (cx, ty) = (self.cx, &self.frame.function.instructions[index].ty);
        let Some(known) = self.live_in.as_mut().filter(|_| self.calls.is_empty()) else {
            return unsupported("a value from a block that never runs");
        };
        let mut scalars = Vec::new();
        for ty in ty.scalars()? {
            if matches!(ty.address_space(), Some(FLAT | PRIVATE)) {
                return unsupported("a private or flat pointer from before a cut point");
            }
            let (width, name) = (ty.scalar_bits(), format!("the value of instruction {index}"));
            let limbs = (0..width).step_by(64).map(|low| cx.variable(&name, (width - low).min(64)));
            let origins = ty.address_space().map_or(Origins::NONE, |_| Origins::ANY);
            scalars.push(Scalar { origins, ..Scalar::new(Wide::concat(limbs)) });
        }
        let scalars = Scalars::from(scalars);
        known.push((index, scalars.clone()));
        self.frame.results[index] = Some(scalars.clone());
        Ok(scalars)
    }

    fn bind(&mut self, arguments: &[Scalars<'t>]) {
        for (argument, parameter) in arguments.iter().zip(&self.frame.function.parameters) {
            let argument = self.promised(argument, &parameter.attributes);
            self.frame.arguments.push(argument);
        }
    }

    /// Runs the current frame, for what it returns.
    pub(crate) fn run(&mut self, arguments: Vec<Scalars<'t>>) -> Result<Scalars<'t>> {
        self.bind(&arguments);
        let (returned, _) =
            self.run_from(Arrival { block: 0, guard: self.guard, phis: Vec::new() }, &[])?;
        let poison = Value { ty: self.frame.function.return_type.clone(), kind: ValueKind::Poison };
        returned.map_or_else(|| self.value(&poison), Ok)
    }

    /// Gives what the function returns, and the runs that come to a cut point instead.
    fn run_from(
        &mut self,
        start: Arrival<'t>,
        cuts: &[usize],
    ) -> Result<(Option<Scalars<'t>>, Vec<Arrival<'t>>)> {
        let function = self.frame.function;
        let last = |block: usize| {
            &function.instructions[function.blocks[block].instructions.end - 1].operation
        };
        let edges: Vec<_> =
            (0..function.blocks.len()).map(|block| successors(last(block))).collect();
        let mut worklist = Worklist::starting_at(start.block, &edges, self.inputs.loop_bound);
        let (entered, mut returned, mut reached) = (start.guard, None, Vec::new());
        let _ = worklist.send(None, start.block, entered, start.phis);
        while let Some((block, guard, arrivals)) =
            worklist.pop((returned.is_none() && reached.is_empty()).then_some(entered))
        {
            self.guard = guard;
            let range = function.blocks[block].instructions.clone();
            let phis = arrivals[0].1.len();
            for phi in 0..phis {
                let merged = arrivals[1..]
                    .iter()
                    .fold(arrivals[0].1[phi].clone(), |rest, (guard, values)| {
                        self.select_all(*guard, &values[phi], &rest)
                    });
                self.define(range.start + phi, merged);
            }
            for index in range.start + phis..range.end - 1 {
                self.step(index)?;
            }
            if let Operation::Return(value) = last(block) {
                let value =
                    value.as_ref().map_or(Ok(Scalars::default()), |value| self.value(value))?;
                let value = self.promised(&value, &function.return_attributes);
                returned = Some(returned.map_or(value.clone(), |rest: Scalars<'t>| {
                    self.select_all(self.guard, &value, &rest)
                }));
            }
            let here = self.guard;
            for (condition, target) in self.exits(last(block))? {
                self.guard = here & condition;
                self.scope_round += u32::from(worklist.is_back_edge(block, target));
                let phis = self.phi_values(block, target)?;
                if cuts.contains(&target) {
                    reached.push(Arrival { block: target, guard: self.guard, phis });
                } else if !worklist.send(Some(block), target, self.guard, phis) {
                    self.behaviour.unfinished.push(self.guard);
                }
            }
        }
        self.guard = entered;
        Ok((returned, reached))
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
