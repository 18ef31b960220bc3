//! What an ALU instruction's encoding does around its row: constants, source modifiers, SDWA,
//! op_sel, packed halves, output modifiers, and where the result lands.

use super::{Row, Sources, Trait, Type, find};
use crate::descriptor::Modes;
use crate::opcode::base_name;
use crate::syntax::{File, Instruction, Operand, Register, Value, literal_in, special};
use crate::{Result, Stop, Target, unsupported};
use ldsmith_target::Architecture;
use ldsmith_term::float::{Rounding, bits_of, power_of_two};
use ldsmith_term::{Cx, Term, mask};
use smallvec::SmallVec;

/// The floats that an operand field can name without a literal.
const INLINE_FLOATS: [f64; 8] = [0.5, -0.5, 1.0, -1.0, 2.0, -2.0, 4.0, -4.0];

/// A run of bits in a register: its start and width.
type Field = (u32, u32);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Unused {
    Zero,
    SignExtend,
    Keep,
}

/// A decoded ALU instruction.
#[derive(Clone, Debug)]
pub struct AluOp {
    pub row: &'static Row,
    /// `None` for a comparison, or for `null`.
    pub destination: Option<Register>,
    /// An accumulator comes last.
    pub sources: SmallVec<[Operand; 3]>,
    /// SCC, or the mask register that selects or carries in.
    pub flag_source: Option<Operand>,
    /// SCC, or the mask registers that get the comparison or the carry.
    pub flag_destinations: SmallVec<[Register; 2]>,
    pub clamp: bool,
    architecture: Architecture,
    /// The exponent of the output modifier.
    scale: i32,
    /// What SDWA or op_sel reads of each source.
    source_fields: [Option<Field>; 3],
    /// Where SDWA or a 16-bit instruction puts its result, and what becomes of the other bits.
    result_field: Option<(Field, Unused)>,
    /// For packed and mixed instructions: `op_sel`, `op_sel_hi`, `neg_lo` and `neg_hi`.
    lists: [u8; 4],
    setting: u8,
}

/// What an instruction writes.
#[derive(Clone, Copy)]
pub struct Evaluation<'t> {
    /// The whole destination.
    pub value: Term<'t>,
    /// `None` if the row writes no flag, or leaves it undefined.
    pub flag: Option<Term<'t>>,
    /// A condition under which the sources disagree, the bits then in doubt, and the dispute.
    pub dispute: Option<(Term<'t>, u64, &'static str)>,
}

fn sdwa_field(instruction: &Instruction, name: &str) -> Result<Field> {
    Ok(match instruction.setting(name).unwrap_or("DWORD") {
        "DWORD" => (0, 32),
        "WORD_0" => (0, 16),
        "WORD_1" => (16, 16),
        "BYTE_0" => (0, 8),
        "BYTE_1" => (8, 8),
        "BYTE_2" => (16, 8),
        "BYTE_3" => (24, 8),
        other => return unsupported(format!("modifier {name}:{other}")),
    })
}

/// `None` if the mnemonic is not in the table.
pub(crate) fn decode(instruction: &Instruction, target: &Target) -> Option<Result<AluOp>> {
    let name = base_name(&instruction.mnemonic);
    let row = match name.strip_prefix("v_dual_") {
        Some(rest) => find(&format!("v_{rest}"), target)?,
        None => find(name, target)?,
    };
    Some(AluOp::new(row, instruction, target))
}

impl AluOp {
    fn new(row: &'static Row, instruction: &Instruction, target: &Target) -> Result<AluOp> {
        let mut op = AluOp {
            row,
            destination: None,
            sources: SmallVec::new(),
            flag_source: None,
            flag_destinations: SmallVec::new(),
            clamp: instruction.has("clamp"),
            architecture: target.architecture(),
            scale: 0,
            source_fields: [None; 3],
            result_field: None,
            lists: [0; 4],
            setting: 0,
        };
        op.read_operands(instruction, target).ok_or_else(|| {
            Stop::Unsupported(format!("the operands of {}", instruction.mnemonic))
        })?;
        op.read_modifiers(instruction)?;
        Ok(op)
    }

    /// How many registers hold an operand of this type.
    fn dwords(&self, ty: Type) -> u16 {
        (ty.width() * if self.row.is(Trait::Packed) { 2 } else { 1 }).div_ceil(32) as u16
    }

    fn read_operands(&mut self, instruction: &Instruction, target: &Target) -> Option<()> {
        let row = self.row;
        let mut operands = instruction.operands.iter();
        let lanes = (target.wave_size() / 32) as u16;
        let scc = Register::scalar(special::SCC, 1);
        // Gives `Some(None)` for `null`.
        let written = |operand: &Operand, file: File, count: u16| match operand.register() {
            Some(register) => (operand.is_plain()
                && (register.file, register.count) == (file, count))
                .then_some(Some(register)),
            None => (operand.word() == Some("null")).then_some(None),
        };
        if !row.is(Trait::Compare) {
            self.destination = written(
                operands.next()?,
                if row.vector { File::Vector } else { File::Scalar },
                self.dwords(row.result),
            )?;
        }
        if row.is(Trait::WritesFlag) && !row.vector {
            self.flag_destinations.push(scc);
        } else if row.is(Trait::WritesFlag)
            && !(row.is(Trait::WritesExec) && target.cmpx_writes_only_exec())
        {
            self.flag_destinations.extend(written(operands.next()?, File::Scalar, lanes)?);
        }
        self.flag_destinations
            .extend(row.is(Trait::WritesExec).then_some(Register::scalar(special::EXEC, lanes)));
        self.sources.extend(
            operands
                .by_ref()
                .take(row.sources.len() - usize::from(row.is(Trait::Accumulates)))
                .cloned(),
        );
        if row.is(Trait::Accumulates) {
            self.sources.push(Value::Register(self.destination?).into());
        }
        if row.is(Trait::ReadsFlag) {
            let implied = if row.vector { Register::scalar(special::VCC, lanes) } else { scc };
            let mask = operands
                .next()
                .filter(|_| row.vector)
                .cloned()
                .unwrap_or(Value::Register(implied).into());
            mask.register()
                .is_none_or(|mask| (mask.file, mask.count) == (File::Scalar, implied.count))
                .then_some(())?;
            self.flag_source = Some(mask);
        }
        let fits = |(operand, &ty): (&Operand, &Type)| {
            let signs = !(operand.negate || operand.absolute)
                || ty.is_float()
                || row.name().starts_with("v_cndmask");
            let sized = |register: Register| {
                register.count == self.dwords(ty)
                    && (row.vector || register.file == File::Scalar)
                    && (register.half.is_none()
                        || ty.width() == 16
                        || row.name().starts_with("v_align"))
            };
            signs && operand.register().is_none_or(sized)
        };
        (self.sources.len() == row.sources.len()
            && operands.next().is_none()
            && self.sources.iter().zip(&row.sources).all(fits))
        .then_some(())
    }

    fn read_modifiers(&mut self, instruction: &Instruction) -> Result<()> {
        let row = self.row;
        let sdwa = instruction.mnemonic.ends_with("_sdwa")
            || instruction
                .modifiers
                .iter()
                .any(|modifier| modifier.contains("_sel:") && !modifier.starts_with("op_"));
        let (listed, signs) =
            (row.is(Trait::Packed) || row.is(Trait::Mixed), row.name().contains("_iu"));
        let has_half = row.sources.iter().chain([&row.result]).any(|ty| ty.width() == 16);
        instruction.only_modifiers(|name| match name {
            _ if !row.vector => false,
            "clamp" => row.is(Trait::Saturates) || row.result.is_float(),
            "mul" | "div" => row.result.is_float() && !listed,
            "dst_sel" | "dst_unused" | "src0_sel" | "src1_sel" => true,
            "op_sel" => listed || has_half && !sdwa,
            "op_sel_hi" => listed,
            "neg_lo" | "neg_hi" => {
                row.is(Trait::Packed) && row.result.is_float() || signs && name == "neg_lo"
            }
            "bitop3" => row.name().starts_with("v_bitop3"),
            _ => false,
        })?;
        self.scale = match (instruction.number("mul")?, instruction.number("div")?) {
            (0 | 1, 0 | 1) => 0,
            (factor @ (2 | 4), 0) => factor as i32 / 2,
            (0, 2) => -1,
            _ => return unsupported(format!("the output modifier of {}", instruction.mnemonic)),
        };
        let list = |name: &str| instruction.bit_list(name).unwrap_or(0);
        let high =
            instruction.bit_list("op_sel_hi").unwrap_or(if row.is(Trait::Packed) { 7 } else { 0 });
        self.lists = [list("op_sel"), high, list("neg_lo"), list("neg_hi")];
        self.setting = if signs { list("neg_lo") } else { instruction.number("bitop3")? as u8 };
        let selected = |index: usize| !listed && self.lists[0] >> index & 1 == 1;
        for (index, source) in self.sources.iter().enumerate() {
            let upper = selected(index) && row.sources[index].width() == 16
                || source.register().is_some_and(|register| register.half == Some(true));
            self.source_fields[index] = match sdwa && index < 2 {
                true => Some(sdwa_field(instruction, ["src0_sel", "src1_sel"][index])?),
                false if source.sign_extend => {
                    return unsupported(format!("sext on {}", instruction.mnemonic));
                }
                false => upper.then_some((16, 16)),
            };
        }
        if sdwa && !row.is(Trait::Compare) {
            let unused = match instruction.setting("dst_unused").unwrap_or("UNUSED_PRESERVE") {
                "UNUSED_PAD" => Unused::Zero,
                "UNUSED_SEXT" => Unused::SignExtend,
                "UNUSED_PRESERVE" => Unused::Keep,
                other => return unsupported(format!("modifier dst_unused:{other}")),
            };
            self.result_field = Some((sdwa_field(instruction, "dst_sel")?, unused))
                .filter(|((_, width), _)| *width < 32);
        } else if row.result.width() == 16 && row.vector && !row.is(Trait::Packed) {
            let upper = row.is(Trait::HighHalf)
                || selected(row.sources.len())
                || self.destination.is_some_and(|register| register.half == Some(true));
            let keeps = upper
                || self.architecture.keeps_other_half()
                || self.architecture.keeps_other_half_by_opcode() && row.is(Trait::KeepsHalf);
            self.result_field = Some((
                (if upper { 16 } else { 0 }, 16),
                if keeps { Unused::Keep } else { Unused::Zero },
            ));
        }
        if sdwa && row.sources.iter().chain([&row.result]).any(|ty| ty.width() == 64) {
            return unsupported(format!("SDWA on {}", instruction.mnemonic));
        }
        Ok(())
    }

    /// Whether the encoding does nothing to the operands or the result.
    pub fn is_plain(&self) -> bool {
        self.result_field.is_none()
            && self.source_fields == [None; 3]
            && self.sources.iter().all(Operand::is_plain)
    }

    /// Whether part of the destination keeps its value.
    pub fn keeps_part(&self) -> bool {
        matches!(self.result_field, Some((_, Unused::Keep)))
    }

    /// Whether SDWA or op_sel puts the result anywhere but in a whole register or a low half.
    pub fn moves_result(&self) -> bool {
        self.result_field.is_some_and(|((start, _), _)| start > 0)
    }

    /// The half of the destination that a 16-bit result replaces, if it leaves the other alone.
    fn written_half(&self) -> Option<bool> {
        self.result_field
            .filter(|&((_, width), unused)| width == 16 && unused == Unused::Keep)
            .map(|((start, _), _)| start > 0)
    }

    pub fn reads(&self) -> impl Iterator<Item = Register> + '_ {
        let kept = self.destination.filter(|register| self.keeps_part() && register.half.is_none());
        self.sources.iter().chain(&self.flag_source).filter_map(Operand::register).chain(kept)
    }

    pub fn writes(&self) -> impl Iterator<Item = Register> + '_ {
        let destination = self
            .destination
            .map(|register| Register { half: register.half.and(self.written_half()), ..register });
        destination.into_iter().chain(self.flag_destinations.iter().copied())
    }

    /// How many bits of source `index` the caller supplies: whole registers.
    pub fn source_width(&self, index: usize) -> u32 {
        32 * u32::from(self.dwords(self.row.sources[index]))
    }

    /// The bits that a constant stands for as source `index`. `None` for any other operand.
    pub fn constant<'t>(&self, cx: Cx<'t>, index: usize) -> Option<Result<Term<'t>>> {
        let (ty, width) = (self.row.sources[index], self.source_width(index));
        let is_immediate = self.row.is(Trait::Immediate16)
            && index + 1 + usize::from(self.row.is(Trait::Accumulates)) == self.sources.len();
        let packed = self.row.is(Trait::Packed);
        let refuse =
            |text: String| Some(unsupported(format!("the constant {text} in {}", self.row.name())));
        let bits = match self.sources[index].value {
            Value::Integer(value) if is_immediate => {
                return Some(Ok(cx
                    .constant(value as u64, 16)
                    .extend(matches!(ty, Type::Signed(_)), 32)));
            }
            // Generations differ on which halves of a pair such a constant fills.
            ref inline @ (Value::Integer(-16..0 | 1..=64) | Value::Float(_))
                if self.row.is_approximate() && ty == Type::Bits(32) =>
            {
                return refuse(Operand::from(inline.clone()).to_string());
            }
            Value::Integer(value @ -16..=64) => value as u64 & mask(if packed { 32 } else { 64 }),
            // The assembler turns the bits of a 64-bit inline float into that constant.
            Value::Integer(value) if ty.width() == 64 => match (ty, u32::try_from(value)) {
                _ if INLINE_FLOATS.contains(&f64::from_bits(value as u64)) => value as u64,
                (Type::Float(_), Ok(high)) => u64::from(high) << 32,
                (Type::Float(_), _) if value as u32 == 0 => value as u64,
                (Type::Signed(_), _) if value >> 32 == 0 || i32::try_from(value).is_ok() => {
                    value as i32 as u64
                }
                (Type::Bits(_), _) if value >> 32 == 0 || i32::try_from(value).is_ok() => {
                    value as u32 as u64
                }
                _ => return refuse(format!("{value:#x}")),
            },
            Value::Integer(value) => value as u64 & mask(32),
            Value::Float(value) => {
                let format = match ty {
                    _ if self.row.is(Trait::Mixed) => {
                        if self.lists[1] >> index & 1 == 1 {
                            16
                        } else {
                            32
                        }
                    }
                    Type::Float(width) => width,
                    _ => ty.width().max(32),
                };
                // For 64 bits, the assembler makes a literal of any less exact spelling.
                let error = if format == 64 { 1e-16 } else { 5e-9 };
                let inverse_two_pi = (value - 0.5 / std::f64::consts::PI).abs() < error
                    && self.architecture.has_inline_inverse_two_pi();
                match format {
                    64 if inverse_two_pi => 0x3fc4_5f30_6dc9_c882,
                    _ if value == 0.0 && value.is_sign_positive()
                        || INLINE_FLOATS.contains(&value)
                        || inverse_two_pi
                        || format == 32 && ty.width() == 32 =>
                    {
                        bits_of(value, format)
                    }
                    _ => return refuse(format!("{value:?}")),
                }
            }
            Value::Word(ref word) if word == "null" => 0,
            Value::Word(ref word) => {
                let literal = literal_in(word)? as u64;
                if ty == Type::Float(64) { literal << 32 } else { literal }
            }
            Value::Register(_) => return None,
        };
        Some(Ok(cx.constant(bits, width)))
    }

    /// The result for one lane. `registers` holds each source whole, `flag` is the lane's bit of
    /// the flag source, and `old` gives the destination, should part of it be kept.
    pub fn evaluate<'t>(
        &self,
        registers: &[Term<'t>],
        flag: Term<'t>,
        old: impl FnOnce() -> Term<'t>,
        modes: Modes,
    ) -> Evaluation<'t> {
        if self.row.is(Trait::Packed) {
            let [low, high] = [0, 1].map(|side| {
                let width = self.row.result.width();
                // `v_pk_mov_b32` takes one half of the result from each source.
                let moved = self.row.name() == "v_pk_mov_b32";
                let operand = |index: usize| {
                    let (index, list) = if moved { (side, 0) } else { (index, side) };
                    let half = registers[index]
                        .extract(u32::from(self.lists[list] >> index & 1) * width, width);
                    if self.lists[2 + side] >> index & 1 == 1 { half.fneg() } else { half }
                };
                self.compute(operand, flag, modes).value
            });
            return Evaluation { value: low.join(high), flag: None, dispute: None };
        }
        let mut evaluation =
            self.compute(|index| self.operand(index, registers[index], modes), flag, modes);
        let value = evaluation.value;
        evaluation.value = match self.result_field {
            None if value.width() < 32 => value.zext(32),
            None => value,
            Some(((start, width), unused)) => {
                evaluation.dispute = evaluation
                    .dispute
                    .map(|(condition, bits, what)| (condition, bits << start, what));
                match unused {
                    Unused::Keep => {
                        let old = old();
                        if self.row.is(Trait::MayClearHalf) && (start, width) == (0, 16) {
                            let what = "whether v_mac_f16, v_madak_f16 and v_madmk_f16 keep the high half on gfx9";
                            evaluation.dispute =
                                Some((!old.extract(16, 16).is(0), 0xffff_0000, what));
                        }
                        old.insert(start, value.zext(width))
                    }
                    _ => {
                        value.zext(width).extend(unused == Unused::SignExtend, 32).shift_left(start)
                    }
                }
            }
        };
        evaluation
    }

    fn operand<'t>(&self, index: usize, register: Term<'t>, modes: Modes) -> Term<'t> {
        let (source, width) = (&self.sources[index], self.row.sources[index].width());
        let mut value = match self.source_fields[index] {
            _ if self.row.is(Trait::Mixed) && self.lists[1] >> index & 1 == 1 => modes
                .flush_operand(register.extract(u32::from(self.lists[0] >> index & 1) * 16, 16))
                .convert(32, Rounding::NearestEven),
            Some((start, size)) => register.extract(start, size).extend(source.sign_extend, width),
            None => register.trunc(width),
        };
        if source.absolute {
            value = value.fabs();
        }
        if source.negate { value.fneg() } else { value }
    }

    fn compute<'t>(
        &self,
        operand: impl Fn(usize) -> Term<'t>,
        flag: Term<'t>,
        modes: Modes,
    ) -> Evaluation<'t> {
        let row = self.row;
        let flushes = !(row.is(Trait::NeverFlushes)
            || row.is(Trait::FlushesFromGfx9) && !self.architecture.flushes_in_extremes()
            || row.name().contains("_class_"));
        let mut operands = [flag; 3];
        for (index, ty) in row.sources.iter().enumerate() {
            operands[index] = if flushes && ty.is_float() {
                modes.flush_operand(operand(index))
            } else {
                operand(index)
            };
        }
        let [a, b, c] = operands;
        let outcome =
            row.compute(Sources { a, b, c, flag, clamp: self.clamp, modes, setting: self.setting });
        let mut value = outcome.value;
        let mut dispute = outcome.dispute;
        if row.result.is_float() {
            // Before gfx12 the output modifier works only where results are flushed, outside IEEE mode.
            if self.scale != 0
                && (!self.architecture.has_ieee_and_clamp_modes()
                    || modes.flushes_results(value) && !modes.ieee)
            {
                let scaled =
                    value.fmul(value.like(power_of_two(self.scale, value.width()))).flush();
                value = scaled.with_sign(scaled.sign() & !scaled.is_float_zero());
            } else if flushes && modes.flushes_results(value) {
                value = value.flush();
            }
            if self.clamp {
                // Both zeros clamp to +0.
                dispute = dispute.filter(|(_, bits, _)| bits.count_ones() > 1);
                value = modes.clamp(value);
            }
        } else if self.clamp
            && self.architecture.may_ignore_dot_clamp()
            && row.name().starts_with("v_dot")
        {
            let wrapped = row
                .compute(Sources { a, b, c, flag, clamp: false, modes, setting: self.setting })
                .value;
            dispute = Some((
                value.differs(wrapped),
                mask(32),
                "whether dot products clamp on gfx12: LLVM relies on it, and the RDNA4 manual says not",
            ));
        }
        Evaluation { value, flag: outcome.flag, dispute }
    }
}
