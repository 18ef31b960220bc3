//! Turns a sequence into a graph of needs, and has each value explored as it appears.

use super::Effort;
use super::address::Pair;
use super::demand::demands;
use super::explore::{ALL_BITS, ClassId, Explorer, Goal};
use super::graph::{Action, Graph, NeedId, Timing, Way};
use super::selects::Mask;
use super::slices::Slicer;
use crate::code::access::Access;
use crate::code::frame::Frame;
use crate::code::sequence::{Placed, Sequence, Value, registers, with_values};
use crate::code::step::Step;
use ldsmith_gcn::alu::Trait;
use ldsmith_gcn::memory::Family;
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::syntax::{self, File, Instruction, Register};
use rustc_hash::FxHashMap;

/// What stands for a value in the graph.
#[derive(Clone, Copy, Default)]
struct Held {
    need: NeedId,
    class: Option<ClassId>,
    is_computed: bool,
}

struct Lifting<'a, 't> {
    explorer: Explorer<'a, 't>,
    frame: &'a Frame,
    slicer: Slicer<'a>,
    effort: Effort,
    held: Vec<Held>,
    /// By value, the bits that any step needs.
    cares: Vec<u32>,
    narrowed: FxHashMap<(Value, u32), NeedId>,
    /// The value that each SGPR last got.
    scalars: FxHashMap<u16, Value>,
}

pub fn lift<'a>(
    sequence: &'a Sequence,
    frame: &'a Frame,
    explorer: Explorer<'a, '_>,
    effort: Effort,
) -> Graph {
    let steps = sequence.steps.iter();
    let demands: Vec<_> = steps.map(|placed| demands(explorer.facts.cx, &placed.step)).collect();
    let mut cares = vec![0; sequence.value_count];
    for (placed, demands) in sequence.steps.iter().zip(&demands) {
        placed.reads.iter().zip(demands).for_each(|(&value, bits)| cares[value] |= bits);
    }
    let (held, slicer) = (vec![Held::default(); sequence.value_count], Slicer::new(sequence));
    let (narrowed, scalars) = Default::default();
    let mut lifting = Lifting { explorer, frame, slicer, effort, held, cares, narrowed, scalars };
    let (readers, writers) = (sequence.readers(), sequence.writers());
    for &(value, register) in &sequence.entry {
        let is_read = readers[value].iter().any(|&reader| reader + 1 < sequence.steps.len());
        let explorer = &mut lifting.explorer;
        explorer.facts.terms[value].map(|term| explorer.admit(term, is_read));
        let way = Way { action: Action::Entry(register), inputs: Vec::new() };
        lifting.define(value, register, way, None);
    }
    for (index, placed) in sequence.steps.iter().enumerate() {
        lifting.add(index, placed, &demands[index]);
        let carrying = |placed: &Placed| {
            Some(&sequence.steps[writers[*placed.reads.get(flag_place(placed)?)?]?])
        };
        match placed.writes[..] {
            _ if !placed.step.computes() => None,
            [low, high, ..] if placed.step.writes[0].register.count == 2 => {
                lifting.widen([low, high], &[placed])
            }
            [high, ..] => carrying(placed)
                .and_then(|low| lifting.widen([low.writes[0], high], &[low, placed])),
            [] => None,
        };
    }
    lifting.explorer.graph
}

/// Which of the values that it reads is the carry, if it is the upper half of a vector sum.
fn flag_place(Placed { step, .. }: &Placed) -> Option<usize> {
    let Opcode::Alu(op) = &step.opcode else { return None };
    let carry = op
        .flag_source
        .as_ref()?
        .register()
        .filter(|_| op.row.vector && op.row.is(Trait::WritesFlag))?;
    registers(&step.reads).position(|word| word.overlaps(carry))
}

fn constants(instruction: &Instruction) -> Vec<u32> {
    let constant = |value: &syntax::Value| {
        if let syntax::Value::Integer(n) = *value { Some(n as u32) } else { None }
    };
    instruction.operands.iter().filter_map(|operand| constant(&operand.value)).collect()
}

impl Lifting<'_, '_> {
    /// `origin` are the classes and constants that the value is computed from, if it is.
    fn define(
        &mut self,
        value: Value,
        register: Register,
        way: Way,
        origin: Option<(&[ClassId], &[u32])>,
    ) {
        let (parents, hints) = origin.unwrap_or_default();
        let term = self.explorer.facts.terms[value];
        let class = term.map(|term| self.explorer.explore(term, register.file, parents, hints));
        let mut ways = vec![way];
        ways.extend(
            class.map_or(Vec::new(), |id| self.longer_ways(value, id, register.file, ALL_BITS)),
        );
        let need = self.explorer.define(class, register, ways);
        self.held[value] = Held { need, class, is_computed: origin.is_some() };
        self.explorer.addresses.classes.extend(class.map(|class| (need, class)));
        if register.file == File::Scalar {
            self.scalars.insert(register.first, value);
            self.note_pair(register.first & !1);
        }
    }

    fn note_pair(&mut self, first: u16) -> Option<()> {
        let (low, high) = (*self.scalars.get(&first)?, *self.scalars.get(&(first + 1))?);
        let terms = &self.explorer.facts.terms;
        let (term, words) =
            (terms[low]?.join(terms[high]?), [low, high].map(|v| self.held[v].need));
        self.explorer.addresses.scalar.push(Pair { term, words });
        Some(())
    }

    /// Lets later steps take two words from one 64-bit instruction. `steps` compute them now.
    fn widen(&mut self, words: [Value; 2], steps: &[&Placed]) -> Option<()> {
        let is_vector = |it: &&Placed| it.step.writes[0].register.file == File::Vector;
        (steps.iter().all(is_vector) && self.explorer.facts.has_time()).then_some(())?;
        // A sum with a carry reads its operands' words one in each step.
        if let [low, high] = steps {
            let vectors = |it: &Placed| {
                Vec::from_iter(
                    (0..4)
                        .filter(|&at| {
                            it.instruction()
                                .operands
                                .get(at)
                                .and_then(|it| it.register())
                                .is_some_and(|it| it.file == File::Vector)
                        })
                        .filter_map(|at| Some(it.operand(at)?[0])),
                )
            };
            for (one, other) in vectors(low)
                .into_iter()
                .flat_map(|one| vectors(high).into_iter().map(move |other| (one, other)))
            {
                self.note_wide([one, other]);
            }
        }
        for placed in steps {
            for (_, values) in with_values(&placed.step.reads, &placed.reads)
                .filter(|it| it.0.register.file == File::Vector)
            {
                values.try_into().ok().and_then(|pair| self.note_wide(pair));
            }
        }
        let [low, high] = words.map(|value| self.explorer.facts.terms[value]);
        let read = steps.iter().flat_map(|placed| &placed.reads);
        let parents = Vec::from_iter(read.filter_map(|&value| self.held[value].class));
        let ways = self.explorer.wide_ways(low?.join(high?), &parents)?;
        if !ways.is_empty() {
            let run = self.explorer.graph.add(Timing::Floating, ways);
            for (position, value) in words.into_iter().enumerate() {
                let held = &mut self.held[value];
                let part = Way { action: Action::Result(position), inputs: vec![run] };
                held.need =
                    self.explorer.graph.add(Timing::Floating, vec![Way::same(held.need), part]);
                self.explorer.addresses.classes.extend(held.class.map(|class| (held.need, class)));
            }
        }
        self.note_wide(words)
    }

    fn note_wide(&mut self, values: [Value; 2]) -> Option<()> {
        let [low, high] = values.map(|value| self.explorer.facts.terms[value]);
        let (term, known) = (low?.join(high?), &mut self.explorer.addresses.wide);
        let words = values.map(|value| self.held[value].need);
        known.iter().all(|pair| pair.term != term).then(|| known.push(Pair { term, words }))
    }

    /// What the slower searches find for a value, if these are just the bits that are needed of it.
    fn longer_ways(&mut self, value: Value, class: ClassId, file: File, care: u32) -> Vec<Way> {
        if self.effort == Effort::Quick || self.cares[value] != care {
            return Vec::new();
        }
        let goal = Goal { term: self.explorer.classes[class].term, care, file };
        let class_of = |value: Value| self.held[value].class;
        let slices = self.slicer.slices(value, &class_of, &self.explorer);
        self.explorer.replacements(goal, class, slices, self.effort)
    }

    /// What an instruction that needs only some bits of a value may take in its place.
    fn narrow(&mut self, value: Value, file: File, care: u32) -> NeedId {
        let held = self.held[value];
        let Some(class) = held.class.filter(|_| care != ALL_BITS && held.is_computed) else {
            return held.need;
        };
        if let Some(&known) = self.narrowed.get(&(value, care)) {
            return known;
        }
        let mut ways = vec![Way::same(held.need)];
        ways.extend(self.explorer.narrow(class, file, care));
        ways.extend(self.longer_ways(value, class, file, care));
        let need = self.explorer.graph.add(Timing::Late, ways);
        self.explorer.addresses.classes.insert(need, class);
        *self.narrowed.entry((value, care)).or_insert(need)
    }

    fn timing(&self, step: &Step, access: Option<&Access>) -> Timing {
        // A volatile load shows by its cache bits, except in LDS.
        let can_go = |access: &Access| {
            !access.is_store
                && access.base.is_plain()
                && (access.base.family != Family::Local || !self.frame.hides_order)
        };
        match step.opcode {
            _ if step.computes() => Timing::Floating,
            _ if step.sets_up_scratch() => Timing::Always,
            _ if access.is_some_and(can_go) => Timing::Anchored,
            Opcode::Alu(_) | Opcode::ReadLane | Opcode::GetPc | Opcode::GetAperture(_) => {
                Timing::Anchored
            }
            _ => Timing::Always,
        }
    }

    fn note_mask(&mut self, index: usize, step: &Step, inputs: &[NeedId]) -> Option<()> {
        let Opcode::Alu(op) = &step.opcode else { return None };
        let (condition, register) =
            (self.explorer.facts.conditions[index]?, op.flag_source.as_ref()?.register()?);
        let (_, words) =
            with_values(&step.reads, inputs).find(|each| each.0.register == register)?;
        self.explorer.masks.retain(|mask| mask.condition != condition);
        self.explorer.masks.push(Mask { condition, register, words: words.into() });
        Some(())
    }

    fn add(&mut self, index: usize, Placed { step, reads, writes, .. }: &Placed, demands: &[u32]) {
        let read = reads.iter().zip(registers(&step.reads)).zip(demands);
        let inputs: Vec<_> =
            read.map(|((&value, word), &care)| self.narrow(value, word.file, care)).collect();
        self.note_mask(index, step, &inputs);
        let access = Access::of(step, &inputs);
        let timing = self.timing(step, access.as_ref());
        let mut ways = vec![Way::run(step.clone(), inputs.clone())];
        if timing == Timing::Floating {
            ways.extend(self.explorer.other_operands(step, &inputs));
            ways.extend(self.explorer.other_compares(step, &inputs).unwrap_or_default());
        }
        ways.extend(access.iter().flat_map(|access| self.explorer.other_accesses(access)));
        let run = self.explorer.graph.add(timing, ways);
        let loaded = writes.iter().map(|&value| self.explorer.facts.terms[value]).collect();
        if let (Some(access), Some::<Vec<_>>(loaded), Timing::Anchored) = (access, loaded, timing) {
            self.explorer.offer_narrower_loads(&access, &loaded);
            self.explorer.offer_scalar_load(&access, &loaded);
        }
        let parents: Vec<_> = reads.iter().filter_map(|&value| self.held[value].class).collect();
        let hints = constants(&step.instruction);
        let origin = (timing == Timing::Floating).then_some((&parents[..], &hints[..]));
        for (position, (&value, word)) in writes.iter().zip(registers(&step.writes)).enumerate() {
            let way = Way { action: Action::Result(position), inputs: vec![run] };
            self.define(value, word, way, origin);
        }
    }
}
