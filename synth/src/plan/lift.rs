//! Turns straight-line code into dataflow form, and has each value explored as it appears.

use super::explore::{ALL_BITS, ClassId, Explorer};
use super::graph::{Action, Graph, NeedId, Timing, Way};
use crate::code::frame::Frame;
use crate::code::step::{Placement, Step, words};
use ldsmith_gcn::alu::{AluOp, Trait};
use ldsmith_gcn::descriptor::Modes;
use ldsmith_gcn::memory::{self, Family};
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::syntax::{Instruction, Register, Value};
use ldsmith_gcn::{Code, Statement};
use ldsmith_term::{Cx, Op, Tape, mask};
use rustc_hash::FxHashMap;

/// What a register holds.
#[derive(Clone, Copy)]
struct Held {
    need: NeedId,
    class: Option<ClassId>,
    is_computed: bool,
}

struct Lifting<'a, 't> {
    explorer: Explorer<'a, 't>,
    registers: FxHashMap<Register, Held>,
    narrowed: FxHashMap<(NeedId, u32), NeedId>,
}

pub fn lift(code: &Code, frame: &Frame, explorer: Explorer<'_, '_>) -> Graph {
    let mut lifting = Lifting { explorer, registers: <_>::default(), narrowed: <_>::default() };
    let mut ending = None;
    for (index, statement) in code.statements.iter().enumerate() {
        let step = Step::new(statement.instruction.clone(), &statement.decoded);
        match statement.decoded.opcode {
            Opcode::Jump | Opcode::End => ending = Some(step),
            _ if is_stale(statement, code.statements.get(index + 1)) => {}
            _ => lifting.add(index, statement, step),
        }
    }
    // Code that runs on into the driver's ends in an empty step, which only keeps its results alive.
    let mut ending = ending.unwrap_or_else(Step::empty);
    ending.also_read(frame.live_out.iter().copied());
    let reads = ending.reads.iter().flat_map(|slot| words(slot.register));
    let inputs = reads.map(|word| lifting.held(word).need).collect();
    let mut graph = lifting.explorer.graph;
    graph.add(Timing::Always, vec![Way { action: Action::Run(ending), inputs }]);
    graph
}

/// Whether the statement only describes the old order of instructions.
fn is_stale(statement: &Statement, next: Option<&Statement>) -> bool {
    match statement.decoded.opcode {
        // The hardware needs this one whatever comes before.
        Opcode::Nop(_) => {
            !next.is_some_and(|next| matches!(next.decoded.opcode, Opcode::ReleaseVectors))
        }
        _ => matches!(statement.instruction.mnemonic.as_str(), "s_clause" | "s_delay_alu"),
    }
}

fn timing(Statement { instruction, decoded, .. }: &Statement) -> Timing {
    let is_relocated = || {
        instruction
            .operands
            .iter()
            .any(|operand| operand.word().is_some_and(|word| word.contains('@')))
    };
    match &decoded.opcode {
        Opcode::Alu(_) if is_relocated() => Timing::Anchored,
        Opcode::Alu(_) | Opcode::Dual(..) | Opcode::ReadFirstLane => Timing::Floating,
        Opcode::ReadLane | Opcode::GetPc | Opcode::GetAperture(_) => Timing::Anchored,
        // A volatile load shows by its cache bits, except in LDS.
        Opcode::Memory(op)
            if op.action == memory::Action::Load
                && op.family != Family::Local
                && instruction.modifiers.iter().all(|modifier| modifier.starts_with("off")) =>
        {
            Timing::Anchored
        }
        _ => Timing::Always,
    }
}

/// The bits of each source that the instruction's results can depend on.
fn demanded_of_sources(cx: Cx<'_>, op: &AluOp) -> Option<Vec<u32>> {
    let source = |index: usize| {
        let unknown = || Ok(cx.variable("source", op.source_width(index)));
        op.constant(cx, index).unwrap_or_else(unknown).ok()
    };
    let sources: Vec<_> = (0..op.sources.len()).map(source).collect::<Option<_>>()?;
    let (flag, old) = (cx.variable("flag", 1), cx.variable("old", 32));
    let evaluation = op.evaluate(&sources, flag, || old, Modes::default());
    let results: Vec<_> = [evaluation.value].into_iter().chain(evaluation.flag).collect();
    let tape = Tape::new(results.iter().copied());
    let demanded = |source| {
        let users = tape.nodes().iter().filter(|node| node.args().contains(source));
        let bits = users.fold(0, |bits, user| match user.op() {
            Op::Extract(low) => bits | mask(user.width()) << low,
            _ => u64::MAX,
        });
        if results.contains(source) || source.width() > 32 { ALL_BITS } else { bits as u32 }
    };
    (!op.row.is(Trait::Accumulates)).then(|| sources.iter().map(demanded).collect())
}

/// The bits that the statement needs of a register.
fn demanded(cx: Cx<'_>, opcode: &Opcode) -> Vec<(Register, u32)> {
    match opcode {
        Opcode::Alu(op) => {
            let bits = demanded_of_sources(cx, op).unwrap_or_default();
            let sources = op.sources.iter().zip(bits);
            sources.filter_map(|(source, bits)| Some((source.register()?, bits))).collect()
        }
        Opcode::Memory(op) if op.action == memory::Action::Store && op.size < 4 => {
            let stored = |data: &Register| {
                let start = if op.half.or(data.half) == Some(true) { 16 } else { 0 };
                (*data, (mask(8 * op.size) as u32) << start)
            };
            let address = op.address_registers().map(|register| (register, ALL_BITS));
            op.data.iter().map(stored).chain(address).collect()
        }
        _ => Vec::new(),
    }
}

fn constants(instruction: &Instruction) -> Vec<u32> {
    let constant =
        |value: &Value| if let Value::Integer(n) = *value { Some(n as u32) } else { None };
    instruction.operands.iter().filter_map(|operand| constant(&operand.value)).collect()
}

impl Lifting<'_, '_> {
    fn held(&mut self, word: Register) -> Held {
        let Lifting { explorer, registers, .. } = self;
        *registers.entry(word).or_insert_with(|| {
            let way = Way { action: Action::Entry(word), inputs: Vec::new() };
            let (need, class) = explorer.define(None, word, way, &[], &[]);
            Held { need, class, is_computed: false }
        })
    }

    /// What an instruction that needs only some bits of a value may take in its place.
    fn narrow(&mut self, held: Held, word: Register, care: u32) -> NeedId {
        let Some(class) = held.class.filter(|_| care != ALL_BITS && held.is_computed) else {
            return held.need;
        };
        let Lifting { explorer, narrowed, .. } = self;
        let explore = || explorer.narrow(held.need, class, word.file, care);
        *narrowed.entry((held.need, care)).or_insert_with(explore)
    }

    fn add(&mut self, index: usize, statement: &Statement, step: Step) {
        let opcode = &statement.decoded.opcode;
        let demanded = demanded(self.explorer.facts.cx, opcode);
        let (mut inputs, mut parents) = (Vec::new(), Vec::new());
        for slot in &step.reads {
            let bits = demanded.iter().filter(|(register, _)| register.overlaps(slot.register));
            let is_free = slot.placement != Placement::Fixed && slot.operand.is_some();
            let care = bits.map(|&(_, bits)| bits).reduce(|a, b| a | b).filter(|_| is_free);
            for word in words(slot.register) {
                let held = self.held(word);
                inputs.push(self.narrow(held, word, care.unwrap_or(ALL_BITS)));
                parents.extend(held.class);
            }
        }
        let written: Vec<_> = step.writes.iter().flat_map(|slot| words(slot.register)).collect();
        let (timing, hints) = (timing(statement), constants(&step.instruction));
        let run = self.explorer.graph.add(timing, vec![Way { action: Action::Run(step), inputs }]);
        let is_computed = timing == Timing::Floating;
        let (parents, hints) = if is_computed { (parents, hints) } else { Default::default() };
        for (position, word) in written.into_iter().enumerate() {
            let way = Way { action: Action::Result(position), inputs: vec![run] };
            let (need, class) = self.explorer.define(Some(index), word, way, &parents, &hints);
            self.registers.insert(word, Held { need, class, is_computed });
        }
    }
}
