//! Executes ALU instructions, and the few that have no row.

use super::census::lane_count;
use super::program::Relocation;
use super::{Export, Machine, Pair};
use crate::alu::{AluOp, Evaluation, Sources, Trait};
use crate::opcode::{Interpolation, Opcode};
use crate::syntax::{File, Instruction, Operand, Register, Value, literal_in, special};
use crate::{Result, unsupported};
use ldsmith_term::space::interpolation_parameter;
use ldsmith_term::{Role, Term};
use smallvec::SmallVec;

type Operands<'t> = SmallVec<[Term<'t>; 3]>;

/// What DPP does to an instruction in each lane.
#[derive(Clone, Copy)]
pub(super) struct Moved<'t> {
    /// Stands for the first source.
    pub source: Pair<'t>,
    /// Whether the lane writes its result, if it is active.
    pub writes: Pair<'t>,
}

impl<'t> Machine<'_, 't> {
    /// A named value that an operand can stand for.
    fn word(&mut self, word: &str, width: u32) -> Result<Term<'t>> {
        let apertures = self.entry.apertures;
        let value = match word {
            "null" => Some(self.cx.zero(width)),
            "src_shared_base" if width == 64 => Some(self.cx.zero(32).join(apertures.local)),
            "src_private_base" if width == 64 => Some(self.cx.zero(32).join(apertures.private)),
            "SCRATCH_RSRC_DWORD0" | "SCRATCH_RSRC_DWORD1" if width == 32 => {
                self.entry.scratch.linked.map(|words| words[usize::from(word.ends_with('1'))])
            }
            _ if width == 32 && word.starts_with("lit(") => {
                literal_in(word).map(|it| self.cx.constant(it as u64, 32))
            }
            _ => Relocation::parse(word).filter(|_| width == 32).and_then(|relocation| {
                let symbol =
                    self.entry.symbols.iter().find(|symbol| symbol.name == relocation.symbol)?;
                let low = ["abs32@lo", "abs32@hi"]
                    .iter()
                    .position(|&kind| kind == relocation.kind)? as u32
                    * 32;
                Some(symbol.address.zext(64).plus(relocation.addend as u64).extract(low, 32))
            }),
        };
        value.map_or_else(|| unsupported(format!("operand {word}")), Ok)
    }

    /// A plain 32- or 64-bit scalar operand of an instruction that has no row.
    pub(super) fn plain_scalar(&mut self, value: &Value, width: u32) -> Result<Term<'t>> {
        match *value {
            Value::Register(register)
                if register.file == File::Scalar && 32 * u32::from(register.count) == width =>
            {
                Ok(self.scalar_value(register))
            }
            Value::Integer(integer) if width == 32 || (-16..=64).contains(&integer) => {
                Ok(self.cx.constant(integer as u64, width))
            }
            Value::Float(float) if width == 32 => {
                Ok(self.cx.constant((float as f32).to_bits().into(), 32))
            }
            Value::Word(ref word) => self.word(word, width),
            _ => unsupported(format!("operand {}", Operand::from(value.clone()))),
        }
    }

    fn source(&mut self, op: &AluOp, index: usize, guards: Pair<'t>) -> Result<Pair<'t>> {
        match (op.constant(self.cx, index), &op.sources[index].value) {
            (Some(constant), _) => Ok([constant?; 2]),
            (None, &Value::Register(register)) => Ok(self.value_under(register, guards)),
            (None, other) => Ok([self.plain_scalar(other, op.source_width(index))?; 2]),
        }
    }

    /// Leaves open the bits on which the sources disagree.
    fn undisputed(&mut self, evaluation: Evaluation<'t>, guard: Term<'t>) -> Term<'t> {
        let Some((condition, bits, what)) =
            evaluation.dispute.filter(|dispute| !dispute.0.is_zero())
        else {
            return evaluation.value;
        };
        self.outcome.disputes.push((guard & condition, what));
        let width = evaluation.value.width();
        let open = if bits.is_power_of_two() {
            self.entry.loose_median.repeat(width)
        } else {
            self.cx.variable("a disputed result", width)
        };
        let open = open & evaluation.value.like(bits);
        evaluation.value ^ condition.ite(open, open.like(0))
    }

    /// One instruction, or both halves of a VOPD pair, which read before either writes.
    pub(super) fn vector_alu(&mut self, ops: &[&AluOp]) -> Result<()> {
        self.vector_alu_from(ops, None)
    }

    pub(super) fn vector_alu_from(
        &mut self,
        ops: &[&AluOp],
        moved: Option<Moved<'t>>,
    ) -> Result<()> {
        let active = self.active();
        let active = moved.map_or(active, |it| [0, 1].map(|lane| active[lane] & it.writes[lane]));
        let guards = active.map(|bit| self.path & bit);
        let mut results = SmallVec::<[_; 2]>::new();
        for op in ops {
            let sources = (0..op.sources.len())
                .map(|index| match moved.filter(|_| index == 0) {
                    Some(moved) => Ok(moved.source),
                    None => self.source(op, index, guards),
                })
                .collect::<Result<SmallVec<[Pair<'t>; 3]>>>()?;
            let flag = match &op.flag_source {
                Some(mask) => {
                    let mask = self.plain_scalar(&mask.value, self.target.wave_size())?;
                    let bits = self.mask_bits(mask);
                    [0, 1].map(|lane| bits[lane].given(guards[lane]))
                }
                None => [self.cx.bit(false); 2],
            };
            let old = op
                .destination
                .filter(|_| op.keeps_part())
                .map_or(flag, |register| self.value_under(register, guards));
            let inputs = |lane: usize| {
                (
                    sources.iter().map(|source| source[lane]).collect::<Operands<'t>>(),
                    flag[lane],
                    old[lane],
                )
            };
            let mut evaluate = |lane: usize| {
                let (registers, flag, old) = inputs(lane);
                let evaluation = op.evaluate(&registers, flag, || old, self.entry.modes);
                (self.undisputed(evaluation, guards[lane]), evaluation.flag)
            };
            let own = evaluate(0);
            let other = (inputs(0) != inputs(1)).then(|| evaluate(1));
            let value = self.divided(op, &inputs(0).0, guards[0], own.0);
            let own = (self.recovered(guards[0], value), own.1.map(|it| self.divisions.exact(it)));
            results.push([own, other.unwrap_or(own)]);
        }
        for (op, [own, other]) in ops.iter().zip(results) {
            if let Some(destination) = op.destination {
                self.write_vector(destination, active, [own.0, other.0]);
            }
            if let (Some(own), Some(other), false) =
                (own.1, other.1, op.flag_destinations.is_empty())
            {
                let mask = self.ballot(active, [own, other], !op.row.is(Trait::Compare));
                op.flag_destinations.iter().for_each(|&register| self.write_scalar(register, mask));
            }
        }
        Ok(())
    }

    /// The mask of the active lanes whose flag is set.
    fn ballot(&mut self, active: Pair<'t>, flags: Pair<'t>, is_carry: bool) -> Term<'t> {
        let exec = self.scalar_value(self.exec_register());
        let bits = [0, 1].map(|lane| active[lane] & flags[lane]);
        // The second lane is any lane, so if it always agrees with the first, all do.
        let is_uniform = match self.entry.two_lanes {
            true if is_carry && self.lanes.carries_matter => {
                self.environment.always(self.path & active[1], !(flags[0] ^ flags[1]))
            }
            true => flags[0] == flags[1],
            false => flags[0] == flags[1] && flags[0].value().is_some(),
        };
        if is_uniform {
            let mask = flags[0].ite(exec, exec.like(0));
            self.note_bits(mask, bits);
            return mask;
        }
        let rest = self.cx.variable_as(Role::Peer, "the remaining lanes' flags", exec.width());
        self.mask_with(bits, exec & rest)
    }

    pub(super) fn scalar_alu(&mut self, op: &AluOp) -> Result<()> {
        if self.relative_address(op)? {
            return Ok(());
        }
        let always = [self.cx.bit(true); 2];
        let sources = (0..op.sources.len())
            .map(|index| Ok(self.source(op, index, always)?[0]))
            .collect::<Result<Operands<'t>>>()?;
        let scc = if op.row.is(Trait::ReadsFlag) {
            self.scalar(special::SCC)
        } else {
            self.cx.bit(false)
        };
        let Evaluation { mut value, mut flag, .. } =
            op.evaluate(&sources, scc, || scc, self.entry.modes);
        if op.row.name().starts_with("s_bcnt1") && self.is_own_mask(sources[0]) {
            value = lane_count(sources[0]).zext(32);
        }
        if op.row.is(Trait::Bitwise) {
            self.follow_lanes(op.row, &sources, scc, value);
        }
        if op.row.is(Trait::TestsResult) {
            flag = Some(!self.is_empty(value));
        } else if let ("s_cmp_eq" | "s_cmp_lg", [mask, zero]) =
            (op.row.name().get(..8).unwrap_or(""), &sources[..])
            && zero.is_zero()
            && !op.row.sources[0].is_float()
        {
            flag = Some(self.is_empty(*mask) ^ self.cx.bit(op.row.name().contains("lg")));
        }
        let value = self.divided(op, &sources, self.path, value);
        op.destination.into_iter().for_each(|destination| self.write_scalar(destination, value));
        for &scc in &op.flag_destinations {
            self.write_scalar(scc, flag.unwrap_or_else(|| self.cx.variable("an undefined SCC", 1)));
        }
        Ok(())
    }

    /// Notes the lanes' bits in the result of a bitwise row, where an operand is a mask.
    fn follow_lanes(
        &mut self,
        row: &crate::alu::Row,
        sources: &[Term<'t>],
        flag: Term<'t>,
        result: Term<'t>,
    ) {
        for place in 0..self.target.wave_size() / 32 {
            // A single word may be either half of a mask.
            let word = |value: Term<'t>| {
                if value.width() == 32 { value } else { value.extract(32 * place, 32) }
            };
            if sources.iter().any(|&source| self.is_noted(word(source), place)) {
                let bits: SmallVec<[Pair<'t>; 2]> =
                    sources.iter().map(|&source| self.word_bits(word(source), place)).collect();
                let in_lane = |lane: usize| {
                    let (a, b) = (bits[0][lane], bits[bits.len() - 1][lane]);
                    row.compute(Sources {
                        a,
                        b,
                        c: b,
                        flag,
                        clamp: false,
                        modes: self.entry.modes,
                        setting: 0,
                    })
                    .value
                };
                self.note_word(word(result), place, [in_lane(0), in_lane(1)]);
            }
        }
    }

    /// A move from or to the register that the low `index_bits` of M0 count on from the named one.
    pub(super) fn move_relative(
        &mut self,
        instruction: &Instruction,
        to_destination: bool,
        index_bits: u32,
    ) -> Result<()> {
        let (Some(destination), source) =
            (instruction.operands[0].register(), &instruction.operands[1].value)
        else {
            return unsupported("a relative move to null");
        };
        let index = self.scalar(special::M0).trunc(index_bits);
        let vector = destination.file == File::Vector;
        let active = if vector { self.active() } else { [self.cx.bit(true); 2] };
        let guards = active.map(|bit| self.path & bit);
        let allocated =
            if vector { self.entry.descriptor.vgprs.unwrap_or(256) } else { special::VCC };
        let candidates = |first: Register| {
            (0..)
                .zip(first.first..allocated)
                .take_while(|&(step, _)| step <= index.bound())
                .map(move |(step, number)| (index.is(step), Register { first: number, ..first }))
        };
        let value = match *source {
            Value::Register(first) if !to_destination && first.file == destination.file => {
                let outside = self.arbitrary_pair("a register past the allocation", 32);
                candidates(first).fold(
                    if vector { outside } else { [outside[0]; 2] },
                    |rest, (chosen, register)| {
                        self.check_indexed(chosen, register, false);
                        let value = self.value_under(register, guards);
                        [0, 1].map(|lane| chosen.ite(value[lane], rest[lane]))
                    },
                )
            }
            Value::Register(register) => self.value_under(register, guards),
            ref other => [self.plain_scalar(other, 32)?; 2],
        };
        let destinations = if to_destination {
            candidates(destination).collect()
        } else {
            vec![(self.cx.bit(true), destination)]
        };
        for (chosen, register) in destinations {
            self.check_indexed(chosen, register, true);
            let old = self.whole_value(register);
            let new = [0, 1].map(|lane| chosen.ite(value[lane], old[lane]));
            if vector {
                self.write_vector(register, active, new)
            } else {
                self.write_scalar(register, new[0])
            }
        }
        Ok(())
    }

    pub(super) fn special(&mut self, opcode: &Opcode, instruction: &Instruction) -> Result<()> {
        let operands = &instruction.operands;
        // Decoding has checked that the operands used as registers here are registers.
        let register = |index: usize| operands[index].register().unwrap_or(Register::scalar(0, 1));
        match *opcode {
            Opcode::ReadFirstLane => {
                let value = self.read_first_lane(register(1));
                self.write_scalar(register(0), value);
            }
            Opcode::ReadLane => self.visit_lane(instruction, true)?,
            Opcode::WriteLane => self.visit_lane(instruction, false)?,
            Opcode::Swap => {
                let active = self.active();
                let values = [0, 1].map(|index| {
                    self.value_under(register(index), active.map(|bit| self.path & bit))
                });
                self.write_vector(register(0), active, values[1]);
                self.write_vector(register(1), active, values[0]);
            }
            Opcode::CountLowerLanes(high) => self.count_lower_lanes(instruction, high)?,
            Opcode::Interpolate(step, attribute, channel) => {
                if self.entry.modes.denormals[0] != 3 {
                    return unsupported("interpolation with denormals flushed");
                }
                let (active, primitive) = (self.active(), self.scalar(special::M0));
                let parameter =
                    |which| interpolation_parameter(primitive, attribute, channel, which);
                let [sum, weight] = [0, 1].map(|index| {
                    operands[index].register().map(|register| {
                        self.value_under(register, active.map(|bit| self.path & bit))[0]
                    })
                });
                let own = match (step, sum, weight) {
                    (Interpolation::Move(which), ..) => parameter(which),
                    (Interpolation::Second, Some(sum), Some(weight)) => {
                        parameter(1).fma(weight, sum)
                    }
                    (_, _, weight) => parameter(0).fma(weight.unwrap_or(primitive), parameter(2)),
                };
                // The other lane may belong to another primitive.
                self.write_vector(
                    register(0),
                    active,
                    [own, self.cx.variable_as(Role::Peer, "another lane's interpolated value", 32)],
                );
            }
            Opcode::SaveExec(row) => {
                let (a, flag) = (
                    self.plain_scalar(&operands[1].value, self.target.wave_size())?,
                    self.cx.bit(false),
                );
                let b = self.scalar_value(self.exec_register());
                let exec = row
                    .compute(Sources {
                        a,
                        b,
                        c: b,
                        flag,
                        clamp: false,
                        modes: self.entry.modes,
                        setting: 0,
                    })
                    .value;
                self.follow_lanes(row, &[a, b], flag, exec);
                let any = !self.is_empty(exec);
                self.write_scalar(register(0), b);
                self.write_scalar(self.exec_register(), exec);
                self.write_scalar(Register::scalar(special::SCC, 1), any);
            }
            Opcode::GetPc => {
                let counter = self.program_counter();
                self.write_scalar(register(0), counter);
            }
            Opcode::SetScratchBase(number) => {
                let value = self.scalar_value(register(1));
                self.write_scalar(Register::scalar(number, 1), value);
            }
            Opcode::GetAperture(private) => {
                let aperture =
                    if private { self.entry.apertures.private } else { self.entry.apertures.local };
                self.write_scalar(register(0), aperture.shift_right(false, 16));
            }
            Opcode::MoveRelative(to_destination) => {
                self.move_relative(instruction, to_destination, 32)?
            }
            Opcode::IndexMode(mode) => {
                if mode.is_some() {
                    let index = self.plain_scalar(&operands[0].value, 32)?.trunc(8);
                    self.write_scalar(
                        Register::scalar(special::M0, 1),
                        index.join(self.cx.variable("the index mode", 24)),
                    );
                }
                self.state.index_mode = mode;
            }
            _ => {
                let guards = self.active().map(|bit| self.path & bit);
                let values = [1, 2, 3, 4].map(|index| {
                    operands[index].register().map(|register| self.value_under(register, guards)[0])
                });
                let flags = ["done", "vm", "compr"].map(|flag| instruction.has(flag));
                self.outcome.exports.push(Export {
                    guard: guards[0],
                    target: operands[0].to_string(),
                    values,
                    flags,
                    line: self.line,
                });
            }
        }
        Ok(())
    }
}
