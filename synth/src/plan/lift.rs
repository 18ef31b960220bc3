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
    for &(value, register) in &sequence.entry {
        let way = Way { action: Action::Entry(register), inputs: Vec::new() };
        lifting.define(value, register, way, None);
    }
    for (index, placed) in sequence.steps.iter().enumerate() {
        lifting.add(index, placed, &demands[index]);
    }
    lifting.explorer.graph
}

/// Whether the step only computes, so that it may move or go.
pub fn is_computation(step: &Step) -> bool {
    let mut operands = step.instruction.operands.iter();
    let is_relocated =
        operands.any(|operand| operand.word().is_some_and(|word| word.contains('@')));
    matches!(step.opcode, Opcode::Alu(_) | Opcode::Dual(..) | Opcode::ReadFirstLane)
        && !is_relocated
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
                && (access.base.family != Family::Local || self.frame.is_unordered)
        };
        match step.opcode {
            _ if is_computation(step) => Timing::Floating,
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
        let mut ways = vec![Way::run(step.clone(), inputs)];
        ways.extend(access.iter().flat_map(|access| self.explorer.other_accesses(access)));
        let run = self.explorer.graph.add(timing, ways);
        let loaded = writes.iter().map(|&value| self.explorer.facts.terms[value]).collect();
        if let (Some(access), Some::<Vec<_>>(loaded), Timing::Anchored) = (access, loaded, timing) {
            self.explorer.offer_narrower_loads(&access, &loaded);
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
