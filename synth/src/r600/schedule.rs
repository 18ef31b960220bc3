//! Packs a graph into groups, and gives its values registers, within the hardware's limits.

use super::graph::{Graph, Node, Value};
use ldsmith_r600::Target;
use ldsmith_r600::limits::{Ports, T_SLOT, reads_too_many_constants};
use ldsmith_r600::program::{Group, INLINE, Instruction, Literal, Place, Register, Source};
use ldsmith_r600::table::{Meaning, Slots};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// How far past the first waiting node a group may reach. Further fills more slots, and needs more
/// registers.
const LOOKAHEADS: [usize; 3] = [8, 24, usize::MAX];
/// Drivers keep the last few registers for themselves.
const MOST_REGISTERS: u8 = 120;

/// Some ways to run the graph, each with the registers that it needs, at least `registers`.
pub fn schedules(
    graph: &Graph,
    target: Target,
    registers: u32,
) -> impl Iterator<Item = (Vec<Group>, u32)> {
    LOOKAHEADS
        .into_iter()
        .filter_map(move |lookahead| Scheduler::new(graph, target, registers as u8).run(lookahead))
}

struct Task {
    node: Node,
    /// The ordered node before it.
    after: Option<usize>,
    /// The register that must end up with its result.
    output: Option<Register>,
    /// The longest chain of tasks that wait for it.
    height: usize,
    /// Its group and the slot that PV or PS has its result in, and its register.
    placed: Option<(usize, u8, Register)>,
}

struct Scheduler {
    target: Target,
    /// Operands name tasks, which come before their users.
    tasks: Vec<Task>,
    /// Those that no temporary may take.
    reserved: Vec<Register>,
    /// The value in each register. At first that is its own.
    holders: FxHashMap<Register, Value>,
    readers: FxHashMap<Value, usize>,
    registers: u8,
    groups: Vec<Group>,
}

/// A group as it is being filled.
#[derive(Clone, Default)]
struct Open {
    slots: [Option<Instruction>; 5],
    literals: Vec<Literal>,
}

impl Open {
    /// With bank swizzles under which every source can be read, if there are any.
    fn finish(&self, target: Target) -> Option<Group> {
        fn swizzle(ports: Ports, rest: &mut [(usize, Instruction)]) -> bool {
            let Some(((slot, instruction), rest)) = rest.split_first_mut() else { return true };
            let reads_registers =
                instruction.sources.iter().any(|source| matches!(source.place, Place::Register(_)));
            let choices = if reads_registers || *slot == T_SLOT { 6 } else { 1 };
            let fits = |&choice: &usize| {
                ports
                    .with(instruction, *slot, choice, true)
                    .is_some_and(|ports| swizzle(ports, rest))
            };
            (0..choices).find(fits).map(|choice| instruction.bank_swizzle = choice as u8).is_some()
        }
        let mut placed: Vec<_> = self
            .slots
            .iter()
            .enumerate()
            .filter_map(|(slot, each)| Some((slot, each.clone()?)))
            .collect();
        (self.literals.len() <= 4 && swizzle(Ports::default(), &mut placed)).then_some(())?;
        let mut group = Group {
            instructions: placed.into_iter().map(|(_, each)| each).collect(),
            literals: self.literals.clone(),
        };
        group.literals.resize(group.literals_needed(), Literal::Bits(0));
        (!reads_too_many_constants(&group, target)).then_some(group)
    }
}

impl Scheduler {
    fn new(graph: &Graph, target: Target, registers: u8) -> Scheduler {
        let reserved = graph.outputs.keys().copied().collect();
        let (holders, readers, groups, tasks) = Default::default();
        let mut this = Scheduler { target, tasks, reserved, holders, readers, registers, groups };
        let (mut numbers, mut after) = (FxHashMap::default(), None);
        let renamed = |numbers: &FxHashMap<usize, usize>, value: &Value| match graph.resolved(value)
        {
            Value::Node(node) => Value::Node(numbers[node]),
            other => other.clone(),
        };
        for number in graph.needed() {
            let mut node = graph.nodes[number].clone();
            node.operands =
                node.operands.iter().map(|operand| renamed(&numbers, operand)).collect();
            let previous = if node.is_ordered { after.replace(this.tasks.len()) } else { None };
            numbers.insert(number, this.tasks.len());
            this.add(node, previous, None);
        }
        for (&register, value) in &graph.outputs {
            match renamed(&numbers, value) {
                Value::Node(task) if this.tasks[task].output.is_none() => {
                    this.tasks[task].output = Some(register)
                }
                value if value == Value::Place(Place::Register(register)) => {}
                value => this.add(Node::copy(value), None, Some(register)),
            }
        }
        for task in (0..this.tasks.len()).rev() {
            let Task { node, after, height, .. } = &this.tasks[task];
            let (before, height) = (
                Vec::from_iter(node.operands.iter().filter_map(Value::node).chain(*after)),
                height + 1,
            );
            before.into_iter().for_each(|earlier| {
                this.tasks[earlier].height = this.tasks[earlier].height.max(height)
            });
        }
        this
    }

    fn add(&mut self, node: Node, after: Option<usize>, output: Option<Register>) {
        node.operands
            .iter()
            .for_each(|operand| *self.readers.entry(operand.clone()).or_default() += 1);
        self.tasks.push(Task { node, after, output, height: 0, placed: None });
    }

    fn is_ready(&self, task: usize) -> bool {
        let Task { node, after, .. } = &self.tasks[task];
        let is_done = |earlier: usize| {
            self.tasks[earlier].placed.is_some_and(|(group, ..)| group < self.groups.len())
        };
        match node.form.updates_mask {
            true => (0..self.tasks.len()).all(|other| other == task || is_done(other)),
            false => node.operands.iter().filter_map(Value::node).chain(*after).all(is_done),
        }
    }

    /// Whether nothing but this task and those already placed reads what the register holds.
    fn is_free_for(&self, task: usize, register: Register) -> bool {
        let own = Value::Place(Place::Register(register));
        let held = self.holders.get(&register).unwrap_or(&own);
        let own_reads =
            self.tasks[task].node.operands.iter().filter(|&operand| operand == held).count();
        self.readers.get(held).is_none_or(|&readers| readers == own_reads)
    }

    fn place_of(&self, value: &Value, literals: &mut Vec<Literal>) -> Option<Place> {
        Some(match value {
            Value::Node(task) => match self.tasks[*task].placed? {
                (group, slot, _) if group + 1 == self.groups.len() => Place::Previous(slot),
                (.., register) => Place::Register(register),
            },
            Value::Place(place) => *place,
            Value::Literal(Literal::Bits(bits))
                if INLINE.iter().any(|inline| inline.1 == *bits) =>
            {
                Place::Inline(*bits)
            }
            Value::Literal(literal) => {
                literals.extend((!literals.contains(literal)).then(|| literal.clone()));
                Place::Literal(literals.iter().position(|known| known == literal)? as u8)
            }
        })
    }

    /// The group with the task in it, writing to `destination`, and the slot of its result.
    fn with(&self, open: &Open, task: usize, destination: Register) -> Option<(Open, usize)> {
        let (node, mut open, channel) =
            (&self.tasks[task].node, open.clone(), usize::from(destination.channel));
        let mut sources = Vec::new();
        for (source, operand) in node.form.sources.iter().zip(&node.operands) {
            sources.push(Source { place: self.place_of(operand, &mut open.literals)?, ..*source });
        }
        let slots = match node.form.row.slots(self.target) {
            _ if node.width(self.target) > 1 => 0..4,
            Slots::Scalar(_) => T_SLOT..T_SLOT + 1,
            Slots::Any if self.target.has_t_slot() && open.slots[channel].is_some() => {
                T_SLOT..T_SLOT + 1
            }
            _ => channel..channel + 1,
        };
        let (is_wide, is_dot) = (slots.len() > 1, matches!(node.form.row.meaning, Meaning::Dot));
        for slot in slots.clone() {
            let instruction = Instruction {
                sources: if is_dot { sources[2 * slot..][..2].into() } else { sources.clone() },
                destination: if is_wide {
                    Register { channel: slot as u8, ..destination }
                } else {
                    destination
                },
                writes: node.has_result() && (!is_wide || slot == channel),
                ..node.form.clone()
            };
            open.slots[slot].replace(instruction).is_none().then_some(())?;
        }
        open.finish(self.target)?;
        Some((open, if is_wide && !is_dot { channel } else { slots.start }))
    }

    /// Puts the task in the group if it fits.
    fn place(&mut self, open: &mut Open, task: usize) -> bool {
        let is_free = |register: &Register| {
            self.is_free_for(task, *register)
                && open
                    .slots
                    .iter()
                    .flatten()
                    .all(|other| !other.writes || other.destination != *register)
        };
        let temporary = |channel| {
            let all =
                (0..self.registers).map(|number| Register { number, channel, relative: false });
            all.filter(|register| !self.reserved.contains(register)).find(is_free)
        };
        let mut destinations: Vec<_> = match &self.tasks[task] {
            Task { node, .. } if !node.has_result() => vec![Register::default()],
            Task { output: Some(output), .. } => [*output].into_iter().filter(is_free).collect(),
            // Addresses for stores must be in X, so that slot is asked for last.
            _ => (0..4).rev().filter_map(temporary).collect(),
        };
        destinations.sort_by_key(|register| open.slots[usize::from(register.channel)].is_some());
        let fit = destinations
            .into_iter()
            .find_map(|destination| Some((self.with(open, task, destination)?, destination)));
        let Some(((fuller, slot), destination)) = fit else { return false };
        *open = fuller;
        for operand in &self.tasks[task].node.operands {
            self.readers.entry(operand.clone()).and_modify(|readers| *readers -= 1);
        }
        if self.tasks[task].node.has_result() {
            self.holders.insert(destination, Value::Node(task));
        }
        self.tasks[task].placed = Some((self.groups.len(), slot as u8, destination));
        true
    }

    fn run(mut self, lookahead: usize) -> Option<(Vec<Group>, u32)> {
        let planned = self.tasks.len();
        loop {
            let waiting: Vec<_> =
                (0..self.tasks.len()).filter(|&task| self.tasks[task].placed.is_none()).collect();
            if waiting.is_empty() {
                return Some((self.groups, self.registers.into()));
            }
            let mut open = Open::default();
            for reach in [lookahead, usize::MAX] {
                if open.slots.iter().all(Option::is_none) {
                    self.fill(&mut open, &waiting[..reach.min(waiting.len())]);
                }
            }
            if open.slots.iter().any(Option::is_some) {
                self.groups.push(open.finish(self.target)?);
                continue;
            }
            // Outputs that wait for each other's registers: one goes through a temporary.
            let is_blocked = |&task: &usize| {
                task < planned
                    && self.is_ready(task)
                    && self.tasks[task].output.is_some_and(|output| !self.is_free_for(task, output))
            };
            if let Some(task) = waiting.into_iter().find(is_blocked) {
                let output = self.tasks[task].output.take();
                self.add(Node::copy(Value::Node(task)), None, output);
            } else if self.registers < MOST_REGISTERS {
                self.registers += 1;
            } else {
                return None;
            }
        }
    }

    fn fill(&mut self, open: &mut Open, candidates: &[usize]) {
        let mut ready: Vec<_> =
            candidates.iter().copied().filter(|&task| self.is_ready(task)).collect();
        // As in LLVM's code, an LDS access, a barrier or a change of lanes has a group to itself.
        if let Some(&alone) = ready.iter().find(|&&task| !self.tasks[task].node.has_result()) {
            self.place(open, alone);
            return;
        }
        ready.sort_by_key(|&task| {
            (Reverse(self.tasks[task].height), self.tasks[task].output.is_none())
        });
        // A task may free the register that another has waited for.
        for _ in 0..2 {
            ready.retain(|&task| !self.place(open, task));
        }
    }
}
