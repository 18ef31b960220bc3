//! A candidate as a real instruction: its text, its meaning, and the processor's operand rules.

use super::forms::{Field, Form};
use crate::code::step::is_inline;
use ldsmith_gcn::Target;
use ldsmith_gcn::alu::Trait;
use ldsmith_gcn::descriptor::Modes;
use ldsmith_gcn::opcode::{Opcode, decode};
use ldsmith_gcn::syntax::{File, Instruction, Operand, Register, Value};
use ldsmith_term::Term;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Source {
    /// One of the query's operands.
    Operand(usize),
    Constant(u32),
}

/// An instruction over values, before it is known which registers hold them.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub form: Form,
    pub sources: Vec<Source>,
    /// What is read of each source.
    pub fields: [Field; 3],
    pub result: Field,
}

/// How a source reaches the instruction: in a register of this file, or as an immediate.
pub type Carrier = Option<File>;

impl Source {
    pub fn is_literal(self) -> bool {
        matches!(self, Source::Constant(bits) if !is_inline(bits))
    }
}

impl Candidate {
    pub fn plain(form: Form, sources: impl IntoIterator<Item = Source>) -> Candidate {
        let sources = sources.into_iter().collect();
        Candidate { form, sources, fields: [Field::WHOLE; 3], result: Field::WHOLE }
    }

    /// The same instruction, with operand `n` now called `numbers[n]`.
    pub fn renumbered(&self, numbers: &[usize]) -> Candidate {
        let renumber = |&source: &Source| match source {
            Source::Operand(index) => Source::Operand(numbers[index]),
            constant => constant,
        };
        Candidate { sources: self.sources.iter().map(renumber).collect(), ..*self }
    }

    pub fn is_sdwa(&self) -> bool {
        !self.form.is_packed() && (self.fields != [Field::WHOLE; 3] || self.result != Field::WHOLE)
    }

    /// How many of its constants need a move of their own, and its words. `None` if it has no encoding.
    pub fn cost(&self, target: &Target) -> Option<(usize, usize)> {
        let carriers = self.carriers(target).pop()?;
        let is_moved = |&(source, carrier): &(&Source, &Carrier)| {
            matches!(source, Source::Constant(_)) && carrier.is_some()
        };
        Some((self.sources.iter().zip(&carriers).filter(is_moved).count(), self.words()))
    }

    pub fn literals(&self) -> usize {
        self.sources.iter().filter(|source| source.is_literal()).count()
    }

    /// The least size of its encoding.
    pub fn words(&self) -> usize {
        let is_short = self.form.is_short()
            && !self.is_sdwa()
            && !(self.form.row.vector && matches!(self.sources.get(1), Some(Source::Constant(_))));
        usize::from(!is_short) + self.literals()
    }

    /// The `op_sel` lists of a packed instruction, where they are not the default.
    fn half_selectors(&self) -> impl Iterator<Item = String> {
        let fields = &self.fields[..self.sources.len()];
        let low = Vec::from_iter(fields.iter().map(|field| field.start == 16));
        let high = Vec::from_iter(fields.iter().map(|field| (field.start == 16) == field.twice));
        let lists = [("op_sel", low, true), ("op_sel_hi", high, false)];
        lists.into_iter().filter(|(_, list, unusual)| list.contains(unusual)).map(
            |(name, list, _)| {
                let bits = Vec::from_iter(list.iter().map(|&bit| u8::from(bit).to_string()));
                format!("{name}:[{}]", bits.join(","))
            },
        )
    }

    fn is_short(&self, carriers: &[Carrier]) -> bool {
        self.form.is_short()
            && !self.is_sdwa()
            && carriers.get(1).is_none_or(|&second| second == Some(File::Vector))
    }

    /// The instruction, with placeholders for its registers.
    pub fn instruction(&self, carriers: &[Carrier]) -> Instruction {
        let Form { row, mnemonic, clamp, signs } = self.form;
        let register =
            |file, first| Value::Register(Register { file, first, count: 1, half: None });
        let mut operands = vec![Operand::from(register(self.form.file(), 0))];
        for (index, (&source, carrier)) in self.sources.iter().zip(carriers).enumerate() {
            let value = match (source, carrier) {
                (Source::Constant(bits), None) if is_inline(bits) => {
                    Value::Integer((bits as i32).into())
                }
                (Source::Constant(bits), None) => Value::Integer(bits.into()),
                _ => register(carrier.unwrap_or(File::Vector), 1 + index as u16),
            };
            operands.push(Operand { sign_extend: self.fields[index].signed, ..value.into() });
        }
        let signs = (signs != 0).then(|| format!("neg_lo:[{},{},0]", signs & 1, signs >> 1));
        let halves = self.half_selectors().filter(|_| self.form.is_packed());
        let mut modifiers =
            Vec::from_iter(halves.chain(signs).chain(clamp.then(|| "clamp".into())));
        let suffix = if self.is_sdwa() {
            let unused = if self.result.signed { "SEXT" } else { "PAD" };
            modifiers.push(format!("dst_sel:{}", self.result.name()));
            modifiers.push(format!("dst_unused:UNUSED_{unused}"));
            let fields = self.fields.iter().take(self.sources.len()).enumerate();
            modifiers
                .extend(fields.map(|(index, field)| format!("src{index}_sel:{}", field.name())));
            "_sdwa"
        } else if !row.vector || !row.is(Trait::Short) {
            ""
        } else if self.is_short(carriers) {
            "_e32"
        } else {
            "_e64"
        };
        Instruction { mnemonic: format!("{mnemonic}{suffix}"), operands, modifiers, dual: None }
    }

    /// What the table makes of the instruction. `old` is the destination's earlier content.
    pub fn evaluate<'t>(
        &self,
        operands: &[Term<'t>],
        old: Term<'t>,
        target: &Target,
    ) -> Option<Term<'t>> {
        let instruction = self.instruction(&[Some(self.form.file()); 3]);
        let Opcode::Alu(op) = decode(&instruction, target).ok()?.opcode else { return None };
        let value = |&source: &Source| match source {
            Source::Operand(index) => operands[index],
            Source::Constant(bits) => old.like(bits.into()),
        };
        let registers: Vec<_> = self.sources.iter().map(value).collect();
        // Modes only matter to floats.
        let result = op.evaluate(&registers, old.cx().bit(false), || old, Modes::default());
        result.dispute.is_none().then_some(result.value)
    }

    /// Every way to bring the sources to the instruction that the processor has an encoding for.
    pub fn carriers(&self, target: &Target) -> Vec<Vec<Carrier>> {
        let mut all = vec![Vec::new()];
        for source in &self.sources {
            let ways: &[Carrier] = match source {
                Source::Operand(_) => &[Some(File::Vector), Some(File::Scalar)],
                Source::Constant(_) => &[None, Some(File::Scalar), Some(File::Vector)],
            };
            let longer = |start: &Vec<_>| {
                ways.iter().map(|way| [start, &[*way][..]].concat()).collect::<Vec<_>>()
            };
            all = all.iter().flat_map(longer).collect();
        }
        all.retain(|carriers| self.is_encodable(carriers, target));
        // A constant goes through a register only where no immediate can hold it.
        let in_registers = |carriers: &Vec<Carrier>| carriers.iter().flatten().count();
        let fewest = all.iter().map(in_registers).min();
        all.retain(|carriers| Some(in_registers(carriers)) == fewest);
        all
    }

    fn is_encodable(&self, carriers: &[Carrier], target: &Target) -> bool {
        let row = self.form.row;
        // From gfx11 on its count is half of a register, so only an inline constant is sure to fit.
        let is_count = |source| matches!(source, Source::Constant(bits) if is_inline(bits));
        if target.has_true16()
            && row.name().starts_with("v_align")
            && !(is_count(self.sources[2]) && carriers[2].is_none())
        {
            return false;
        }
        let (mut literals, mut scalars) = (Vec::new(), Vec::new());
        for (index, (&source, &carrier)) in self.sources.iter().zip(carriers).enumerate() {
            match (source, carrier) {
                (_, Some(File::Vector)) if row.vector => {}
                (_, Some(File::Vector)) => return false,
                _ if self.is_sdwa() && !target.has_scalar_sdwa() => return false,
                (Source::Constant(bits), None) => {
                    // What an inline constant gives the high half of a packed operand varies.
                    let is_packed = self.form.is_packed();
                    if is_inline(bits) {
                        if is_packed && bits != 0 && self.fields[index] != Field::HALVES[0] {
                            return false;
                        }
                        continue;
                    } else if !is_packed && u64::from(bits) >> row.sources[index].width() != 0 {
                        return false;
                    }
                    literals.extend((!literals.contains(&bits)).then_some(bits));
                }
                _ => scalars.extend((!scalars.contains(&source)).then_some(source)),
            }
        }
        let takes_literal =
            !row.vector || self.is_short(carriers) || target.has_vop3_literals() && !self.is_sdwa();
        let constant_bus = target.constant_bus_width();
        literals.len() <= usize::from(takes_literal)
            && (!row.vector || literals.len() + scalars.len() <= constant_bus)
    }
}
