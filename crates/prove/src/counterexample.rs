//! Makes a failing input small, replays it, and puts it as a person needs it.

use crate::backend::Sides;
use crate::goal::{Goal, Subject};
use crate::launch::Launch;
use crate::memory::Made;
use crate::walk::{Executed, Origin, walk};
use crate::{Bytes, Counterexample, Difference, Input};
use ldsmith_ir::Behaviour;
use ldsmith_machine::event::Renewal;
use ldsmith_term::space::{InitialMemory, PARAMETERS, Space};
use ldsmith_term::{Leaf, Model, Role, Tape, Term, Values};
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

const SHRINKING_TIME: Duration = Duration::from_millis(500);

/// An input as near to `plain` as it gets while all the conditions hold.
pub fn shrink(model: &Model, plain: &Model, conditions: &[Term<'_>]) -> Model {
    let (tape, deadline) = (Tape::new(conditions.iter().copied()), Instant::now() + SHRINKING_TIME);
    let inputs: Vec<_> =
        tape.nodes().iter().copied().filter(|&node| Leaf::of(node, || 0).is_some()).collect();
    // Values are kept by node, so that memory moves with a pointer that changes.
    let start = tape.run(model);
    let mut values: BTreeMap<u32, u64> =
        inputs.iter().map(|&input| (input.id(), start.get(input))).collect();
    let realize = |values: &BTreeMap<u32, u64>| {
        let mut model = Model::new();
        let run =
            tape.run_with(|node, leaf| Some(*model.entry(leaf?).or_insert(values[&node.id()])));
        conditions.iter().all(|&condition| run.holds(condition)).then_some(model)
    };
    let goal = |input: Term<'_>| {
        input
            .name()
            .and(Leaf::of(input, || 0))
            .and_then(|leaf| plain.get(&leaf))
            .copied()
            .unwrap_or(0)
    };
    let attempt = |values: &mut BTreeMap<u32, u64>, changes: Vec<(u32, u64)>| {
        if changes.iter().any(|(id, value)| values[id] != *value) && Instant::now() < deadline {
            let old: Vec<_> = changes
                .iter()
                .map(|&(id, value)| (id, values.insert(id, value).unwrap_or(0)))
                .collect();
            if realize(values).is_none() {
                values.extend(old);
            }
        }
    };
    for _ in 0..2 {
        for size in (0..=inputs.len().next_power_of_two().ilog2()).rev().map(|power| 1 << power) {
            inputs.chunks(size).for_each(|chunk| {
                attempt(&mut values, chunk.iter().map(|&input| (input.id(), goal(input))).collect())
            });
        }
        for &input in &inputs {
            for bit in (0..input.width()).rev() {
                let nearer = values[&input.id()] & !(1 << bit) | goal(input) & 1 << bit;
                attempt(&mut values, vec![(input.id(), nearer)]);
            }
        }
    }
    let mut small = plain
        .iter()
        .filter(|(leaf, _)| matches!(leaf, Leaf::Var(_)))
        .map(|(&leaf, &value)| (leaf, value))
        .collect::<Model>();
    small.extend(realize(&values).unwrap_or_else(|| model.clone()));
    small
}

/// Both sides of a proof, for replaying.
pub struct Replay<'a, 't> {
    pub launch: &'a Launch<'t>,
    pub behaviour: &'a Behaviour<'t>,
    pub made: &'a [Made<'t>],
    pub executed: &'a [Executed<'t>],
    pub sides: Sides<'a>,
}

fn hex_bytes(bytes: impl IntoIterator<Item = String>) -> String {
    bytes.into_iter().collect::<Vec<_>>().join(" ")
}

fn shown(bits: u64, free: u64) -> String {
    if free as u8 == 0xff { "??".into() } else { format!("{:02x}", bits as u8) }
}

impl<'t> Replay<'_, 't> {
    fn location(&self, values: &Values<'_, 't>, space: Space, address: u64) -> String {
        let distances = self
            .launch
            .landmarks
            .iter()
            .filter(|landmark| landmark.space == Some(space))
            .filter_map(|landmark| {
                Some((address.checked_sub(values.get(landmark.address))?, &landmark.name))
            });
        match distances.min().filter(|(distance, _)| *distance < 1 << 20) {
            Some((distance, name)) => {
                format!("{} {address:#x} ({name} + {distance})", space.name())
            }
            None => format!("{} {address:#x}", space.name()),
        }
    }

    fn initial_memory(&self, values: &Values<'_, 't>, model: &Model) -> Vec<Bytes> {
        let mut words = BTreeMap::<(u32, u64), [u8; 4]>::new();
        for (&leaf, &value) in model.iter().filter(|(_, value)| **value != 0) {
            if let Leaf::Byte { memory, address } = leaf {
                words.entry((memory, address & !3)).or_default()[address as usize % 4] =
                    value as u8;
            }
        }
        let row = |((memory, address), bytes): ((u32, u64), [u8; 4])| {
            let region = memory
                .checked_sub(InitialMemory::FIRST_REGION)
                .and_then(|index| self.launch.inputs.memory.regions.get(index as usize));
            let location = match (Space::ALL.get(memory as usize), region) {
                (Some(&space), _) => self.location(values, space, address),
                (_, Some(region)) => format!("{} + {address}", region.name),

                _ if let Some(space) = Renewal::space_of(memory) => {
                    format!("{}, as another lane writes it", self.location(values, space, address))
                }
                _ if memory == PARAMETERS => format!("interpolation parameters {address:#x}"),
                _ => format!("the other lane's private {address:#x}"),
            };
            Bytes { location, bytes: hex_bytes(bytes.map(|byte| shown(byte.into(), 0))) }
        };
        let results = model.iter().filter_map(|(leaf, &value)| match *leaf {
            Leaf::Result { function, operands, .. } if value != 0 && !function.is_particular => {
                let location = format!("the result taken for {}, {operands:#x}", function.name);
                let bytes = (value as u32).to_le_bytes().map(|byte| shown(byte.into(), 0));
                Some(Bytes { location, bytes: hex_bytes(bytes) })
            }
            _ => None,
        });
        words.into_iter().map(row).chain(results).collect()
    }

    /// Performs both sides' stores in order, and shows the bytes from `start`, with the access that
    /// stored the first wrong one, and which of its bytes that is.
    fn stored(
        &self,
        values: &Values<'_, 't>,
        space: Space,
        start: u64,
        size: u64,
    ) -> (Difference, Option<(usize, u64)>) {
        let (mut expected, mut found) = (BTreeMap::new(), BTreeMap::new());
        for access in self
            .behaviour
            .accesses
            .iter()
            .filter(|access| access.space == space && values.holds(access.guard))
        {
            let first = values.get(access.address.term());
            expected.extend((0..).zip(&access.bytes).map(|(index, byte)| {
                (first.wrapping_add(index), (values.get(byte.bits), values.get(byte.free())))
            }));
        }
        for (place, store) in self.made.iter().enumerate().filter(|(_, made)| {
            made.is_store
                && !made.is_reserved
                && made.request.space == space
                && values.holds(made.request.guard)
        }) {
            let first = values.get(store.request.address);
            found.extend((0..).zip(&store.bytes).map(|(index, &byte)| {
                (first.wrapping_add(index), (values.get(byte), (place, index)))
            }));
        }
        let addresses = || (0..size).map(|index| start.wrapping_add(index));
        let is_wrong = |address: &u64| {
            expected.get(address).is_none_or(|(bits, free)| {
                found.get(address).is_none_or(|(byte, _)| (bits ^ byte) & !free != 0)
            })
        };
        let culprit = addresses().filter(is_wrong).find_map(|address| Some(found.get(&address)?.1));
        let difference = Difference {
            location: self.location(values, space, start),
            expected: hex_bytes(addresses().map(|address| {
                expected.get(&address).map_or("--".into(), |&(bits, free)| shown(bits, free))
            })),
            found: hex_bytes(addresses().map(|address| {
                found.get(&address).map_or("--".into(), |&(bits, _)| shown(bits, 0))
            })),
        };
        (difference, culprit)
    }

    /// All that is evaluated to show a goal's violation.
    pub fn terms(&self, goal: &Goal<'t>) -> Vec<Term<'t>> {
        let mut roots = vec![goal.violated];
        roots.extend(self.launch.landmarks.iter().map(|landmark| landmark.address));
        for access in &self.behaviour.accesses {
            roots.extend(
                access
                    .bytes
                    .iter()
                    .flat_map(|byte| [byte.bits, byte.free()])
                    .chain([access.guard, access.address.term()]),
            );
        }
        for made in self.made {
            roots.extend(
                made.bytes.iter().copied().chain([made.request.guard, made.request.address]),
            );
        }
        roots.extend(self.executed.iter().flat_map(Executed::terms));
        match goal.subject {
            Subject::Rule | Subject::Shared => {}
            Subject::Memory { address, .. } => roots.push(address.term()),
            Subject::Register { expected, free, found, .. } => {
                roots.extend([expected, free, found])
            }
        }
        roots
    }

    pub fn show(&self, goal: &Goal<'t>, model: &Model) -> Counterexample {
        let tape = Tape::new(self.terms(goal));
        let values = tape.run(model);

        let needed = Tape::new([goal.violated]);
        let own = self.launch.landmarks.iter().filter(|it| it.argument_of == Some(Role::Own));
        let arguments = own.clone().map(|it| (it.name.as_str(), values.get(it.address)));
        let is_shown = |name: &str| own.clone().any(|landmark| landmark.name == name);
        let others = needed.nodes().iter().filter_map(|&node| {
            Some((node.name().filter(|name| !is_shown(name))?, values.get(node)))
        });
        let inputs = arguments
            .chain(others)
            .filter(|(_, value)| *value != 0)
            .map(|(name, value)| Input { name: name.into(), value: format!("{value:#x}") });

        let mut origin = goal.line.map_or(Origin::Nowhere, Origin::Line);
        let (differences, line) = match &goal.subject {
            Subject::Rule | Subject::Shared => (Vec::new(), goal.line),
            &Subject::Memory { space, address, size } => {
                let (difference, culprit) =
                    self.stored(&values, space, values.get(address.term()), size);
                if let (None, Some((access, byte))) = (goal.line, culprit) {
                    origin = Origin::Stored { access, byte };
                }
                let line = culprit.map(|(access, _)| self.made[access].request.line);
                (vec![difference], goal.line.or(line))
            }
            Subject::Register { name, expected, free, found } => {
                origin = Origin::Returned(name);
                let bytes = |bits: u64, free: u64| {
                    hex_bytes([0, 8, 16, 24].map(|low| shown(bits >> low, free >> low)))
                };
                (
                    vec![Difference {
                        location: name.clone(),
                        expected: bytes(values.get(*expected), values.get(*free)),
                        found: bytes(values.get(*found), 0),
                    }],
                    goal.line,
                )
            }
        };
        if let Some(walked) = self.sides.walked {
            walked.replace(walk(self.executed, self.made, &values, origin));
        }
        Counterexample {
            inputs: inputs.collect(),
            memory: self.initial_memory(&values, model),
            differences,
            instruction: line.map(|line| self.sides.lines.culprit(line)),
        }
    }
}
