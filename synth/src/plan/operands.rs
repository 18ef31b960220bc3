//! The same instruction on another operand: a source modifier, the other half of a register or a
//! constant does the work of the instruction that made the operand.

use super::explore::{ClassId, Explorer};
use super::graph::{NeedId, Way};
use crate::code::sequence::with_values;
use crate::code::step::{Step, is_inline};
use ldsmith_gcn::alu::{AluOp, Trait};
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::syntax::{File, Operand, Register, Value};
use ldsmith_term::Term;

/// `|x|` comes first, and then the negation.
#[derive(Clone, Copy)]
struct Signs {
    absolute: bool,
    negate: bool,
}

impl Signs {
    const ALL: [Signs; 4] = [
        Signs { absolute: false, negate: false },
        Signs { absolute: false, negate: true },
        Signs { absolute: true, negate: false },
        Signs { absolute: true, negate: true },
    ];

    fn apply(self, float: Term<'_>) -> Term<'_> {
        let sign = |is_set: bool| float.like(u64::from(is_set) << (float.width() - 1));
        float & !sign(self.absolute) ^ sign(self.negate)
    }
}

fn part(word: Term<'_>, half: Option<bool>, width: u32) -> Term<'_> {
    word.extract(if half == Some(true) { 16 } else { 0 }, width)
}

impl Explorer<'_, '_> {
    /// `inputs` are the needs of the words that the step reads.
    pub fn other_operands(&mut self, step: &Step, inputs: &[NeedId]) -> Vec<Way> {
        let Opcode::Alu(op) = &step.opcode else { return Vec::new() };
        let is_output =
            |modifier: &String| ["clamp", "mul:", "div:"].iter().any(|it| modifier.starts_with(it));
        if !op.row.vector
            || op.row.is(Trait::Packed)
            || op.row.is(Trait::Mixed)
            || !step.instruction.modifiers.iter().all(is_output)
        {
            return Vec::new();
        }
        let (mut ways, mut place) = (Vec::new(), 0);
        for (slot, needs) in with_values(&step.reads, inputs) {
            if let (Some(index), [need]) = (slot.operand, needs)
                && let Some(&class) = self.addresses.classes.get(need)
            {
                for (operand, holder) in
                    self.replacements_of(op, &step.instruction.operands[index], class)
                {
                    let mut inputs = inputs.to_vec();
                    inputs.splice(place..=place, holder);
                    ways.extend(
                        self.with_operand(step, index, operand).map(|step| Way::run(step, inputs)),
                    );
                }
            }
            place += needs.len();
        }
        ways
    }

    /// Each operand that reads the same as `own`, with the need for its register.
    fn replacements_of(
        &mut self,
        op: &AluOp,
        own: &Operand,
        class: ClassId,
    ) -> Vec<(Operand, Option<NeedId>)> {
        let source = op.sources.iter().position(|source| source == own);
        let (Some(source), Some(register)) = (source, own.register()) else { return Vec::new() };
        let (ty, term) = (op.row.sources[source], self.classes[class].term);
        if let Some(bits) = term.value() {
            // A 16-bit operand reads constants in ways of its own.
            let is_free = ty.width() == 32 && !own.negate && !own.absolute;
            let bits = if is_inline(bits as u32) { (bits as i32).into() } else { bits as i64 };
            return Vec::from_iter(is_free.then(|| (Value::Integer(bits).into(), None)));
        }
        let takes_signs = ty.is_float() || op.row.name() == "v_cndmask_b32";
        let signs = &Signs::ALL[..if takes_signs { Signs::ALL.len() } else { 1 }];
        let halves = if register.half.is_some() { &[Some(false), Some(true)][..] } else { &[None] };
        let (wanted, mut found) = (part(term, register.half, ty.width()), Vec::new());
        for parent in self.classes[class].parents.clone() {
            let ways =
                halves.iter().flat_map(|&half| signs.iter().map(move |&signs| (half, signs)));
            let word = self.classes[parent].term;
            let mut fitting =
                ways.filter(|&(half, signs)| signs.apply(part(word, half, ty.width())) == wanted);
            let Some((half, signs)) = fitting.next() else { continue };
            let file = if half.is_some() { File::Vector } else { register.file };
            let operand = Operand {
                value: Value::Register(Register { half, ..register }),
                absolute: own.absolute || signs.absolute,
                negate: own.negate ^ (signs.negate && !own.absolute),
                ..own.clone()
            };
            found.extend(self.holder(parent, file).map(|need| (operand, Some(need))));
        }
        found
    }

    /// `None` if no encoding takes that.
    fn with_operand(&self, step: &Step, index: usize, operand: Operand) -> Option<Step> {
        let (mut instruction, target) = (step.instruction.clone(), &self.catalog.target);
        instruction.operands[index] = operand;
        let mut changed = Step::new(instruction.clone(), target)?;
        if !changed.is_encodable(target) {
            instruction.mnemonic = format!("{}_e64", instruction.mnemonic.strip_suffix("_e32")?);
            changed = Step::new(instruction, target).filter(|it| it.is_encodable(target))?;
        }
        Some(changed)
    }
}
