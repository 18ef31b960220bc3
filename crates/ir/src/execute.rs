//! Runs a function: its instructions, calls and assumptions.

use crate::access::{Access, Byte};
use crate::alias::{Object, Objects, Origins};
use crate::choice::{Choices, Site};
use crate::floating::FloatModes;
use crate::graphics::Export;
use crate::layout::address_space::{CONSTANT, FLAT, GLOBAL, LOCAL};
use crate::model::{Call, Convention, Function, Module, Operation, Type, Value};
use crate::round::Loop;
use crate::value::{Scalar, Scalars};
use crate::wave::Exchange;

use crate::{Result, Stop, unsupported};
use ldsmith_machine::event::{
    Action, Barrier, Event, Renewal, SHARED, Synchronization, barrier_waits,
};
use ldsmith_target::Architecture;
use ldsmith_term::flow::MOST_STEPS;
use ldsmith_term::memory::{Address, Memory};
use ldsmith_term::space::{Apertures, InitialMemory, Space};
use ldsmith_term::{Cx, Term, Wide};
use rustc_hash::{FxHashMap, FxHashSet};
use std::time::Instant;

const MOST_NESTED_CALLS: usize = 16;

/// The name under which [`Inputs::intrinsics`] holds the lane's number in its wave.
pub const LANE: &str = "the lane";

/// If [`Inputs::intrinsics`] has this name, a flat pointer that lay in global memory when the kernel
/// started points to global memory. LLVM's middle end relies on that.
pub const HOST_POINTERS: &str = "the host's pointers";

/// All that a function's run depends on.
pub struct Inputs<'t> {
    /// The scalars of each argument.
    pub arguments: Vec<Vec<Wide<'t>>>,
    /// The address of each global, where it has one.
    pub globals: Vec<Option<Term<'t>>>,
    /// The results of the intrinsics that only read the launch state, by name.
    pub intrinsics: FxHashMap<&'static str, Term<'t>>,
    pub memory: InitialMemory<'t>,
    pub apertures: Apertures<'t>,
    /// The bytes of LDS that the hardware has.
    pub local_size: u64,
    /// The bytes of private memory that a lane can address.
    pub private_size: u64,
    /// The high word of 32-bit constant pointers.
    pub high_address: Term<'t>,
    /// Whether `!tbaa` separates accesses.
    pub trust_types: bool,
    /// The processor's generation, which sets how buffers check their range.
    pub generation: u8,
    /// Whether it can export and interpolate.
    pub has_graphics: bool,
    /// Which reading of a buffer's range check holds; a proof must cover both.
    pub strict_range: Term<'t>,
    /// Likewise, whether `v_med3` takes -0 and +0 as equal.
    pub loose_median: Term<'t>,
    pub loop_bound: u32,
    pub deadline: Instant,
}

impl Inputs<'_> {
    pub(crate) fn architecture(&self) -> Result<Architecture> {
        Architecture::oldest_of(self.generation)
            .map_or_else(|| unsupported("an amdgcn intrinsic on R600"), Ok)
    }
}

/// Bytes that may be loaded although the function need not touch them.
#[derive(Clone, Copy)]
pub struct Readable<'t> {
    pub guard: Term<'t>,
    pub space: Space,
    pub address: Address<'t>,
    pub size: u64,
}

/// One behaviour of a function, for all inputs at once.
#[derive(Clone, Default)]
pub struct Behaviour<'t> {
    /// The run is defined when all of these hold and separated accesses do not overlap.
    pub assumptions: Vec<Term<'t>>,
    /// Why no run is defined, if that showed at once.
    pub undefined: Option<&'static str>,
    /// In program order.
    pub accesses: Vec<Access<'t>>,
    pub readable: Vec<Readable<'t>>,
    /// Bytes of initial memory, each with a simpler term that it equals in defined runs.
    pub known_bytes: FxHashMap<Term<'t>, Term<'t>>,
    /// The globals whose address an instruction has taken.
    #[doc(hidden)]
    pub used_globals: std::collections::BTreeSet<usize>,
    /// The arguments that an instruction has read.
    pub used_arguments: FxHashSet<usize>,
    #[doc(hidden)]
    pub events: Vec<Event<'t>>,
    /// The most bytes that the allocas outside entry blocks take, with their alignment.
    #[doc(hidden)]
    pub dynamic_stack: u64,
    /// Whether an intrinsic says that its buffer is swizzled.
    #[doc(hidden)]
    pub swizzles: bool,
    #[doc(hidden)]
    pub exchanges: Vec<Exchange<'t>>,
    /// Those that are run for an arbitrary round, in the order in which they begin.
    #[doc(hidden)]
    pub loops: Vec<Loop<'t>>,
    /// The values of the phis at which several paths meet.
    #[doc(hidden)]
    pub joins: Vec<Term<'t>>,
    /// The functions for which LLVM's expansion stands.
    #[doc(hidden)]
    pub expansions: std::collections::BTreeSet<&'static str>,

    /// The condition of each work-group barrier that it waits at.
    pub barriers: Vec<Term<'t>>,
    pub exports: Vec<Export<'t>>,
    /// The uses of R600's operations whose exact results no source gives.
    pub loose: Vec<crate::r600::Use<'t>>,
    pub returned: Vec<Scalar<'t>>,
    /// Conditions under which the IR allows more than [`Choices`] can pick, each with its cause.
    pub inexact: Vec<(Term<'t>, &'static str)>,
    /// Conditions under which a loop runs past the bound, and the rest is not recorded.
    pub unfinished: Vec<Term<'t>>,
}

impl<'t> Behaviour<'t> {
    /// That it is undefined, or accesses other bytes than another behaviour of the same function.
    #[doc(hidden)]
    pub fn strays_from(&self, other: &Behaviour<'t>, cx: Cx<'t>) -> Term<'t> {
        let pairs = self.accesses.iter().zip(&other.accesses);
        let moved =
            pairs.map(|(a, b)| (a.guard ^ b.guard) | a.guard & !a.address.above(b.address).is(0));
        cx.bit(self.accesses.len() != other.accesses.len())
            | cx.any(moved)
            | !cx.all(self.assumptions.iter().copied())
    }
}

/// One activation of a function.
#[derive(Clone)]
pub(crate) struct Frame<'m, 't> {
    pub function: &'m Function,
    number: usize,
    pub arguments: Vec<Scalars<'t>>,
    pub results: Vec<Option<Scalars<'t>>>,
    pub modes: FloatModes,
}

#[derive(Clone)]
pub(crate) struct Executor<'m, 'c, 't> {
    pub cx: Cx<'t>,
    pub module: &'m Module,
    pub inputs: &'m Inputs<'t>,
    pub choices: Choices<'c, 't>,
    pub frame: Frame<'m, 't>,
    /// The condition under which the current instruction runs.
    pub guard: Term<'t>,
    /// The function that is judged.
    pub outermost: &'m Function,
    pub in_kernel: bool,
    pub objects: Objects,
    pub memories: [Memory<'t, Byte<'t>>; 4],
    pub others: Others,
    pub loops: Loops,
    /// The innermost loop that is being run for an arbitrary round.
    pub within: Option<usize>,
    /// What the intrinsic that is running asks for, if it is atomic.
    pub implied: Option<Synchronization>,
    /// The `noalias` arguments through which nothing is written.
    pub read_only: Vec<Object>,
    pub stack_top: u64,
    pub scope_round: u32,
    /// The first 32-bit constant address that was accessed from each base.
    pub short_addresses: Vec<Address<'t>>,
    /// The rounding of each product that may fuse with an addition.
    pub products: FxHashSet<Term<'t>>,
    /// Values that are the same in all lanes that got them, each with the loop around it.
    pub broadcasts: Vec<(Option<usize>, Term<'t>)>,
    pub behaviour: Behaviour<'t>,
    assumed: FxHashSet<Term<'t>>,
    pub instruction: usize,
    choice_counts: FxHashMap<(usize, usize), u32>,
    pub steps: usize,
    /// The functions that have been called and have not returned.
    pub calls: Vec<usize>,
}

/// Runs `function`, making the choices that `choices` says and recording them there.
pub fn run<'t>(
    module: &Module,
    function: &Function,
    inputs: &Inputs<'t>,
    choices: &mut Choices<'_, 't>,
) -> Result<Behaviour<'t>> {
    run_among((Others::Idle, Loops::Unrolled), module, function, inputs, choices)
}

/// What other lanes and waves do to shared memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Others {
    Idle,
    /// They write anything to it, at each barrier and before each atomic access.
    Writing,
    /// Each volatile load of shared memory gives a value of its own.
    ChangingVolatile,
}

/// How a run gets through loops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loops {
    /// Round by round, up to [`Inputs::loop_bound`].
    Unrolled,
    /// By one [arbitrary round](Loop) of each.
    Generalized,
}

pub fn run_among<'t>(
    (others, loops): (Others, Loops),
    module: &Module,
    function: &Function,
    inputs: &Inputs<'t>,
    choices: &mut Choices<'_, 't>,
) -> Result<Behaviour<'t>> {
    let mut executor = Executor::new(module, function, inputs, std::mem::take(choices));
    (executor.others, executor.loops) = (others, loops);
    let arguments = executor.incoming_arguments()?;
    executor.behaviour.returned = executor.run(arguments)?.to_vec();
    Ok(executor.finish(choices))
}

impl<'m> Frame<'m, '_> {
    fn new(function: &'m Function, number: usize) -> Self {
        let results = vec![None; function.instructions.len()];
        Frame { function, number, arguments: Vec::new(), results, modes: FloatModes::of(function) }
    }
}

impl<'m, 'c, 't> Executor<'m, 'c, 't> {
    pub fn new(
        module: &'m Module,
        function: &'m Function,
        inputs: &'m Inputs<'t>,
        choices: Choices<'c, 't>,
    ) -> Self {
        let cx = inputs.high_address.cx();
        Executor {
            cx,
            module,
            inputs,
            choices,
            frame: Frame::new(function, usize::MAX),
            guard: cx.bit(true),
            outermost: function,
            in_kernel: function.convention == Convention::Kernel,
            objects: Objects::default(),
            memories: Default::default(),
            others: Others::Idle,
            loops: Loops::Unrolled,
            within: None,
            implied: None,
            read_only: Vec::new(),
            stack_top: 16,
            scope_round: 0,
            short_addresses: Vec::new(),
            products: FxHashSet::default(),
            broadcasts: Vec::new(),
            behaviour: Behaviour::default(),
            assumed: FxHashSet::default(),
            instruction: 0,
            choice_counts: FxHashMap::default(),
            steps: 0,
            calls: Vec::new(),
        }
    }

    /// Gives the choices back, with the behaviour.
    pub fn finish(mut self, choices: &mut Choices<'c, 't>) -> Behaviour<'t> {
        self.assume_whole_objects();
        self.doubt_divided_pointers();
        self.behaviour.barriers = barrier_waits(&self.behaviour.events);
        *choices = self.choices;
        self.behaviour
    }

    pub fn incoming_arguments(&mut self) -> Result<Vec<Scalars<'t>>> {
        let mut arguments = Vec::new();
        for (index, (parameter, values)) in
            self.frame.function.parameters.iter().zip(&self.inputs.arguments).enumerate()
        {
            let attributes = &parameter.attributes;
            let first = parameter.ty.scalars()?.first().and_then(|ty| ty.address_space());
            let in_kernel = self.in_kernel;
            let global = |space| matches!(space, GLOBAL | CONSTANT) || space == FLAT && in_kernel;
            let restricted = Object::Restricted {
                index,
                global: first.is_some_and(global),
                local: first == Some(LOCAL),
            };
            self.read_only.extend(attributes.read_only.then_some(restricted));
            let restricted = attributes.no_alias.then(|| self.objects.only(restricted));
            let local = self.objects.only(Object::ForeignLocal);
            let pointer = |space| {
                restricted.unwrap_or(if global(space) {
                    Origins::FOREIGN_GLOBAL
                } else if space == LOCAL {
                    local
                } else {
                    Origins::FOREIGN
                })
            };
            let scalars = values.iter().zip(parameter.ty.scalars()?).map(|(bits, ty)| Scalar {
                origins: ty.address_space().map_or(Origins::NONE, pointer),
                ..Scalar::new(bits.clone())
            });
            let scalars: Scalars<'t> = scalars.collect();
            let pointee = attributes.by_value.as_ref().or(attributes.by_reference.as_ref());
            if let Some(size) = attributes.dereferenceable.or(pointee.map(|ty| ty.alloc_size)) {
                self.note_dereferenceable(&scalars[0], &parameter.ty, size);
            }
            arguments.push(scalars);
        }
        Ok(arguments)
    }

    /// The run is undefined if the condition fails here.
    pub fn assume(&mut self, condition: Term<'t>) {
        self.assume_because(condition, "its behaviour is always undefined");
    }

    pub fn assume_because(&mut self, condition: Term<'t>, cause: &'static str) {
        // Past the loop bound nothing is known, so nothing may be assumed.
        let assumption =
            !self.guard | condition | self.cx.any(self.behaviour.unfinished.iter().copied());
        if assumption.is_zero() {
            self.behaviour.undefined.get_or_insert(cause);
        }
        if !assumption.is_ones() && self.assumed.insert(assumption) {
            self.behaviour.assumptions.push(assumption);
        }
    }

    pub fn note_inexact(&mut self, condition: Term<'t>, cause: &'static str) {
        if !condition.is_zero() {
            self.behaviour.inexact.push((self.guard & condition, cause));
        }
    }

    /// What the current instruction asks for, if it is a fence or atomic.
    fn synchronization(&self) -> Option<Synchronization> {
        self.implied.or_else(|| self.frame.function.synchronization.get(&self.instruction).copied())
    }

    pub fn ignores_denormals(&self) -> bool {
        self.frame.function.ignoring_denormals.binary_search(&self.instruction).is_ok()
    }

    /// Whether the current instruction has `afn`.
    pub fn may_approximate(&self) -> bool {
        self.frame.function.approximated.binary_search(&self.instruction).is_ok()
    }

    /// Whether its `!fpmath` allows 2.5 units in the last place.
    pub fn is_loosened(&self) -> bool {
        self.frame.function.loosened.binary_search(&self.instruction).is_ok()
    }

    pub fn is_nontemporal(&self) -> bool {
        self.frame.function.nontemporal.binary_search(&self.instruction).is_ok()
    }

    pub fn log(&mut self, action: Action) {
        self.behaviour.events.push(Event { guard: self.guard, action });
    }

    pub fn meet(&mut self, barrier: Barrier) {
        for &half in barrier.halves() {
            self.renew(self.guard, Renewal::at(self.behaviour.events.len(), half == Barrier::Wait));
        }
        self.log(Action::Barrier(barrier));
    }

    /// Lets others write before these accesses, which are logged next, if they are atomic.
    pub fn renew_before(&mut self, accesses: &[Access<'t>]) {
        for (event, access) in (self.behaviour.events.len()..).zip(accesses) {
            if access.communicates(self.synchronization()) {
                self.renew(access.guard, Renewal::at(event, false));
            }
        }
    }

    fn renew(&mut self, guard: Term<'t>, renewal: Renewal) {
        for space in SHARED.into_iter().filter(|_| self.others == Others::Writing) {
            self.memories[space as usize].renew(guard, renewal.0);
        }
    }

    pub fn log_access(&mut self, access: Access<'t>) {
        let (index, atomic) = (self.behaviour.accesses.len(), self.synchronization());
        let action = Action::Access { index, atomic };
        self.behaviour.events.push(Event { guard: access.guard, action });
        self.behaviour.accesses.push(access);
    }

    /// Whether the current instruction lies in its function's first block.
    pub fn is_in_entry_block(&self) -> bool {
        self.frame.function.blocks[0].instructions.contains(&self.instruction)
    }

    pub fn site(&mut self) -> Site {
        let count = self.choice_counts.entry((self.frame.number, self.instruction)).or_default();
        *count += 1;
        (self.frame.number, self.instruction, *count)
    }

    pub fn step(&mut self, index: usize) -> Result<()> {
        self.steps += 1;
        if self.steps > MOST_STEPS {
            return unsupported(format!("more than {MOST_STEPS} executed instructions"));
        }
        if self.steps.is_multiple_of(64) && Instant::now() > self.inputs.deadline {
            return Err(Stop::OutOfTime);
        }
        self.instruction = index;
        let instruction = &self.frame.function.instructions[index];
        let value = self.operation(&instruction.ty, &instruction.operation)?;
        self.define(index, value);
        Ok(())
    }

    pub fn operation(&mut self, ty: &Type, operation: &Operation) -> Result<Scalars<'t>> {
        ty.fields()?;
        match operation {
            Operation::Binary { op, flags, left, right } => self
                .each([left, right], |this, [a, b]| this.binary(*op, *flags, ty.element(), a, b)),
            Operation::Negate { flags, value } => {
                self.each([value], |this, [a]| Ok(this.negate(*flags, ty.element(), a)))
            }
            Operation::Cast { op, flags, value } => self.cast(*op, *flags, value, ty),
            Operation::IntCompare { predicate, flags, left, right } => {
                self.each([left, right], |this, [a, b]| Ok(this.compare(*predicate, *flags, a, b)))
            }
            Operation::FloatCompare { predicate, flags, left, right } => self
                .each([left, right], |this, [a, b]| {
                    this.float_compare(*predicate, *flags, left.ty.element(), a, b)
                }),
            Operation::Select { flags, condition, if_true, if_false } => {
                self.each([condition, if_true, if_false], |this, [condition, yes, no]| {
                    let chosen = this.settle(condition).sign();
                    let result = this.select(chosen, yes, no).poisoned_if(condition.poison);
                    Ok(this.with_float_flags(result, *flags, ty.element(), &[]))
                })
            }
            Operation::Freeze(value) => self.each([value], |this, [a]| {
                this.note_inexact(!a.is_defined(), "the value that `freeze` picks");
                Ok(Scalar { origins: a.origins, ..Scalar::new(a.bits.clone()) })
            }),
            Operation::ExtractElement { vector, index } => self.extract_element(vector, index),
            Operation::InsertElement { vector, element, index } => {
                self.insert_element(vector, element, index)
            }
            Operation::Shuffle { left, right, mask } => self.shuffle(left, right, mask),
            Operation::ExtractValue { aggregate, indices } => {
                self.extract_value(aggregate, indices)
            }
            Operation::InsertValue { aggregate, element, indices } => {
                self.insert_value(aggregate, element, indices)
            }
            Operation::ElementPointer { flags, base, steps } => {
                self.element_pointer(ty, *flags, base, steps)
            }
            Operation::Alloca { allocated, count, align } => {
                self.alloca(ty, allocated, count, *align)
            }
            Operation::Load { pointer, access, promises } => {
                self.load(ty, pointer, access, promises)
            }
            Operation::Store { pointer, value, access } => self.store(pointer, value, access),
            Operation::ReadModifyWrite { op, pointer, value, access } => {
                self.read_modify_write(op, pointer, value, access)
            }
            Operation::CompareExchange { pointer, expected, new, access, .. } => {
                self.compare_exchange(pointer, expected, new, access)
            }
            Operation::Fence => {
                self.synchronization().into_iter().for_each(|asked| self.log(Action::Fence(asked)));
                Ok(Scalars::default())
            }
            Operation::Call(call) => self.call(ty, call),
            Operation::Other(name) => unsupported(name.as_str()),
            _ => unsupported("a terminator or phi inside a block"),
        }
    }

    /// Applies `op` element by element; a scalar operand serves every element.
    pub fn each<const N: usize>(
        &mut self,
        operands: [&Value; N],
        mut op: impl FnMut(&mut Self, [&Scalar<'t>; N]) -> Result<Scalar<'t>>,
    ) -> Result<Scalars<'t>> {
        let values =
            operands.into_iter().map(|operand| self.value(operand)).collect::<Result<Vec<_>>>()?;
        let length =
            values[N - 1].len().max(if values[N - 1].is_empty() { 0 } else { values[0].len() });
        (0..length)
            .map(|index| {
                op(
                    self,
                    std::array::from_fn(|operand| &values[operand][index % values[operand].len()]),
                )
            })
            .collect()
    }

    fn call(&mut self, ty: &Type, call: &Call) -> Result<Scalars<'t>> {
        let callee = &self.module.functions[call.callee];
        let result = match callee.name.strip_prefix("llvm.") {
            Some(name) => self.intrinsic(name, ty, call)?,
            None if callee.blocks.is_empty() => {
                let hint = "if it is in the device library, link that in first, with llvm-link or by leaving out clang's -nogpulib";
                return unsupported(format!(
                    "a call to the external function @{}; {hint}",
                    callee.name
                ));
            }
            None if self.calls.contains(&call.callee) => return unsupported("recursion"),
            None if self.calls.len() == MOST_NESTED_CALLS => {
                return unsupported(format!("calls that nest more than {MOST_NESTED_CALLS} deep"));
            }
            None => self.enter(call, callee)?,
        };
        Ok(self.promised(&result, &call.promises))
    }

    pub(crate) fn enter(&mut self, call: &Call, callee: &'m Function) -> Result<Scalars<'t>> {
        let matches = |((value, _), parameter): (&(Value, _), &crate::model::Parameter)| {
            value.ty == parameter.ty
        };
        if call.arguments.len() != callee.parameters.len()
            || !call.arguments.iter().zip(&callee.parameters).all(matches)
        {
            return unsupported("a call whose arguments do not match the function");
        }
        let mut arguments = Vec::new();
        for ((value, promises), parameter) in call.arguments.iter().zip(&callee.parameters) {
            let argument = match &parameter.attributes.by_value {
                Some(ty) => self.copy_argument(value, ty, parameter.attributes.align)?,
                None => self.value(value)?,
            };
            arguments.push(self.promised(&argument, promises));
        }
        let caller = std::mem::replace(&mut self.frame, Frame::new(callee, call.callee));
        self.calls.push(call.callee);
        self.scope_round += 1;
        let result = self.run(arguments);
        self.calls.pop();
        self.frame = caller;
        result
    }
}
