//! Reads a function's bytes. A field that is not modelled must have the value that LLVM gives it.

use crate::program::*;
use crate::table::Row;
use crate::{Result, Target, malformed, unsupported};
use std::collections::BTreeMap;

/// The most words that a function's clauses may add up to, since they can overlap.
const MOST_WORDS: usize = 1 << 20;

/// Eight bytes, which remember the bits that were looked at.
struct Word {
    bits: u64,
    seen: u64,
}

impl Word {
    fn take(&mut self, low: u32, width: u32) -> u32 {
        let mask = ldsmith_term::mask(width);
        self.seen |= mask << low;
        (self.bits >> low & mask) as u32
    }

    fn flag(&mut self, bit: u32) -> bool {
        self.take(bit, 1) == 1
    }

    fn small(&mut self, low: u32, width: u32) -> u8 {
        self.take(low, width) as u8
    }

    fn expect(&mut self, low: u32, width: u32, value: u32, field: &str) -> Result<()> {
        match self.take(low, width) {
            found if found == value => Ok(()),
            found => unsupported(format!("{field} {found}")),
        }
    }

    fn selects(&mut self, low: u32) -> Result<[Select; 4]> {
        let mut selects = [Select::Masked; 4];
        for (index, select) in (0..).zip(&mut selects) {
            let code = self.take(low + 3 * index, 3);
            let known = SELECTS.iter().find(|known| known.0 == code);
            *select = known.map_or_else(|| unsupported("the swizzle 6"), |known| Ok(known.2))?;
        }
        Ok(selects)
    }

    fn finish<T>(self, what: &str, decoded: T) -> Result<T> {
        match self.bits & !self.seen {
            0 => Ok(decoded),
            rest => unsupported(format!("the bits {rest:#x} in {what}")),
        }
    }
}

pub(crate) struct Decoder<'a> {
    pub bytes: &'a [u8],
    pub target: Target,
    /// The literal at each byte offset that has a relocation.
    pub addresses: BTreeMap<usize, Literal>,
}

/// The program that these bytes hold, without its resources.
pub fn decode(bytes: &[u8], target: Target) -> Result<Program> {
    Decoder { bytes, target, addresses: BTreeMap::new() }.program()
}

impl Decoder<'_> {
    pub(crate) fn program(&self) -> Result<Program> {
        let program = |controls, unfinished| Program { controls, unfinished, ..Program::default() };
        match self.controls(false) {
            Ok(controls) => Ok(program(controls, false)),
            Err(fault) => {
                self.controls(true).map(|controls| program(controls, true)).or(Err(fault))
            }
        }
    }

    fn word(&self, index: usize) -> Result<Word> {
        match self.bytes.get(8 * index..).and_then(<[u8]>::first_chunk) {
            Some(bytes) => Ok(Word { bits: u64::from_le_bytes(*bytes), seen: 0 }),
            None => malformed(None, "the code runs past its end"),
        }
    }

    /// With `inline`, each clause is taken to follow its instruction, whatever its address says.
    fn controls(&self, inline: bool) -> Result<Vec<Control>> {
        let (mut controls, mut next, mut first_clause) = (Vec::<Control>::new(), 0, usize::MAX);
        let mut total = 0;
        while controls.last().is_none_or(|last| last.action != Action::End) {
            if inline && next * 8 == self.bytes.len() {
                controls.push(Control { line: 0, action: Action::End, ends: true });
                return Ok(controls);
            }
            if next >= first_clause || next * 8 == self.bytes.len() {
                return match controls.last().is_some_and(|last| last.ends) {
                    true => Ok(controls),
                    false => malformed(None, "the program has no end"),
                };
            }
            let word = self.word(next)?;
            next += 1;
            controls.push(self.control(word, &mut |address, words| {
                total += words;
                if total > MOST_WORDS {
                    return unsupported(format!("more than {MOST_WORDS} words of clauses"));
                }
                if inline {
                    next += words;
                    return Ok(next - words);
                }
                first_clause = first_clause.min(address);
                if address < next {
                    malformed(None, "a clause lies among the control flow")
                } else {
                    Ok(address)
                }
            })?);
        }
        if inline { malformed(None, "a clause is not at its address") } else { Ok(controls) }
    }

    /// `locate` gives the start of a clause from its address and length.
    fn control(
        &self,
        mut word: Word,
        locate: &mut dyn FnMut(usize, usize) -> Result<usize>,
    ) -> Result<Control> {
        if word.bits == 0 {
            return Ok(Control { line: 0, action: Action::Nothing, ends: false });
        }
        word.expect(63, 1, 1, "the barrier bit")?;
        if word.bits >> 61 & 1 == 1 {
            let action = Action::Alu(self.clause(&mut word, locate)?);
            return word.finish("an ALU clause's head", Control { line: 0, action, ends: false });
        }
        let (later, cayman) = (self.target.has_compute(), self.target.has_cayman_encoding());
        let opcode = if later { word.take(54, 8) } else { word.take(55, 7) };
        let ends = word.flag(53) && !cayman;
        let [export, stream] = if later { [0x53, 0x40] } else { [0x27, 0x20] };
        let action = match opcode {
            0 if ends => Action::End,
            0 => Action::Nothing,
            32 if cayman => Action::End,
            19 => Action::CallFetchShader,
            1 | 2 if opcode == 1 || !cayman => {
                let count = 1 + if later {
                    word.take(42, 6)
                } else {
                    word.take(42, 3) | word.take(51, 1) << 3
                } as usize;
                let start = locate(word.take(0, 24) as usize, 2 * count)?;
                if count > self.target.most_fetches() {
                    return malformed(None, "a fetch clause is too long");
                }
                let fetches = (0..count).map(|index| self.fetch(start + 2 * index));
                Action::Fetch {
                    vertex_cache: opcode == 2,
                    fetches: fetches.collect::<Result<_>>()?,
                }
            }
            0x56 | 0x57 if later => self.store(&mut word)?,
            _ if opcode == export || opcode == export + 1 => {
                word.expect(30, 2, 3, "an export's element size")?;
                let target = Some((word.take(13, 2), word.take(0, 13)));
                Action::Export {
                    register: word.small(15, 7),
                    swizzle: word.selects(32)?,
                    target,
                    done: opcode != export,
                }
            }
            _ if (stream..stream + 4).contains(&opcode) => {
                word.expect(32, 12, 4095, "a stream's array size")?;
                let target = Some((opcode - stream, word.take(0, 13), word.take(44, 4)));
                Action::Stream { register: word.small(15, 7), target }
            }
            _ => match FLOWS.iter().find(|flow| flow.2 == opcode) {
                Some(&(kind, ..)) => Action::Flow {
                    kind,
                    target: word.take(0, 24) as usize,
                    pops: word.take(32, 3) as usize,
                },
                None => return unsupported(format!("the control-flow opcode {opcode:#x}")),
            },
        };
        let ends = ends || action == Action::End;
        word.finish("a control-flow instruction", Control { line: 0, action, ends })
    }

    fn store(&self, word: &mut Word) -> Result<Action> {
        let plain = if self.target.has_t_slot() { 2 } else { 0x14 };
        let (data, index) = (word.small(15, 7), word.small(23, 7));
        word.expect(13, 2, 1, "a RAT access of type")?;
        match (word.take(4, 6), word.take(44, 4)) {
            (0x11, 0xf) => Ok(Action::MaskedStore { data, index }),
            (opcode, mask) if opcode == plain => {
                Ok(Action::Store { data, index, mask: Some(mask as u8) })
            }
            (1, 0xf) => Ok(Action::TypedStore { image: word.small(0, 4), data, index }),
            (1, _) => unsupported("a typed store with a mask"),
            _ => unsupported("an atomic in global memory on R600"),
        }
    }

    fn fetch(&self, index: usize) -> Result<Fetch> {
        let (mut first, mut second) = (self.word(index)?, self.word(index + 1)?);
        let (resource, source) = (first.small(8, 8), first.small(16, 7));
        let (destination, swizzle) = (first.small(32, 7), first.selects(41)?);
        let kind = match first.take(0, 5) {
            0 => {
                first.expect(5, 2, 2, "the fetch type")?;
                let (channel, offset) = (first.small(24, 2), second.take(0, 16) as u16);
                let format = (first.take(54, 6), first.take(60, 4));
                let size = [1, 5, 0xd, 0x1d, 0x22].iter().position(|&known| (known, 1) == format);
                // These only steer the cache. LLVM gives the count to Cayman too, for a row.
                if self.target.has_t_slot() {
                    first.take(26, 6);
                    second.flag(19);
                } else if size.is_none() && first.flag(30) {
                    return unsupported(
                        "a fetch that has Cayman's LDS_REQ bit, as LLVM's indexed constant loads do",
                    );
                }
                match size {
                    Some(size) => {
                        FetchKind::Bytes { buffer: resource, channel, offset, size: 1 << size }
                    }
                    None if format == (0x23, 0xe) => {
                        FetchKind::Row { bank: Some(resource), channel, offset }
                    }
                    None => return unsupported(format!("the fetch format {:#x}", format.0)),
                }
            }
            opcode @ (0x10 | 0x18) => {
                let sampler = Sampler {
                    compares: opcode == 0x18,
                    resource,
                    sampler: second.small(15, 5),
                    normalized: first.small(60, 4),
                    offsets: second.take(0, 15) as u16,
                };
                FetchKind::Texture { sampler, coordinates: second.selects(20)?, complete: true }
            }
            opcode => return unsupported(format!("the fetch opcode {opcode:#x}")),
        };
        first.finish("a fetch", ())?;
        second
            .finish("a fetch's second half", Fetch { line: 0, destination, swizzle, source, kind })
    }

    fn clause(
        &self,
        head: &mut Word,
        locate: &mut dyn FnMut(usize, usize) -> Result<usize>,
    ) -> Result<Clause> {
        let opcode = head.take(58, 4);
        let Some(&(stacking, ..)) = STACKINGS.iter().find(|known| known.2 == opcode) else {
            return unsupported(format!("the ALU clause opcode {opcode}"));
        };
        let mut windows = [None; 2];
        for (index, window) in (0..).zip(&mut windows) {
            let (bank, first) = (head.small(22 + 4 * index, 4), 16 * head.take(34 + 8 * index, 8));
            *window = match head.take(30 + 2 * index, 2) {
                0 => None,
                3 => return unsupported("a constant window that the loop index moves"),
                lines => Some(Window { bank, first, rows: 16 * lines }),
            };
        }
        let count = head.take(50, 7) as usize + 1;
        let mut next = locate(head.take(0, 22) as usize, count)?;
        let (end, mut groups, mut group) = (next + count, Vec::new(), Group::default());
        while next < end {
            let mut word = self.word(next)?;
            next += 1;
            let is_last = word.flag(31);
            group.instructions.push(self.instruction(word)?);
            if is_last {
                for index in 0..group.literals_needed() {
                    let bits = self.word(next + index / 2)?.take(32 * (index as u32 % 2), 32);
                    let address = self.addresses.get(&(8 * next + 4 * index)).cloned();
                    group.literals.push(address.unwrap_or(Literal::Bits(bits)));
                }
                next += group.literals.len() / 2;
                groups.push(std::mem::take(&mut group));
            }
        }
        if next > end || !group.instructions.is_empty() {
            return malformed(None, "an ALU clause ends inside a group");
        }
        Ok(Clause { stacking, windows, groups })
    }

    fn instruction(&self, mut word: Word) -> Result<Instruction> {
        let three = word.bits >> 47 & 7 != 0;
        let is_oldest = self.target.has_first_alu_encoding();
        let mut opcode = match three {
            true => word.take(45, 5),
            false if is_oldest => word.take(40, 10),
            false => word.take(39, 11),
        };
        let local = three && opcode == 0x11 && self.target.has_compute();
        if local {
            opcode = word.take(53, 6);
        }
        let Some(row) = Row::decode(self.target, opcode, three, local) else {
            return unsupported(format!("the ALU opcode {opcode:#x} on {}", self.target.name));
        };
        let mut sources = Vec::new();
        for (index, low) in (0..).zip([0, 13, 32]).take(row.sources) {
            let place = place(word.take(low, 9), word.flag(low + 9), word.small(low + 10, 2))?;
            sources.push(Source {
                place,
                negate: !local && word.flag(low + 12),
                absolute: !three && word.flag(32 + index),
            });
        }
        let mut instruction = Instruction::new(row, sources);
        instruction.bank_swizzle = word.small(50, 3);
        instruction.predicate = match word.take(29, 2) {
            0 => None,
            1 => return malformed(None, "an instruction has the reserved predicate"),
            select => Some(select == 3),
        };
        if !local {
            instruction.destination = Register {
                number: word.small(53, 7),
                relative: word.flag(60),
                channel: word.small(61, 2),
            };
            instruction.clamp = word.flag(63);
            instruction.writes = three || word.flag(36);
        }
        if !three {
            (instruction.updates_mask, instruction.updates_predicate) =
                (word.flag(34), word.flag(35));
            instruction.scale = word.small(37 + u32::from(is_oldest), 2);
        }
        word.finish(row.name, instruction)
    }
}

fn place(selector: u32, relative: bool, channel: u8) -> Result<Place> {
    Ok(match selector {
        0..128 => Place::Register(Register { number: selector as u8, channel, relative }),
        _ if relative => return unsupported("a relative source that is no register"),
        128..192 => {
            Place::Constant { window: (selector >= 160).into(), row: selector as u8 % 32, channel }
        }
        219 | 221 => Place::Queue { pops: selector == 221 },
        253 => Place::Literal(channel),
        254 => Place::Previous(channel),
        255 => Place::Previous(4),
        _ => match INLINE.iter().find(|inline| inline.0 == selector) {
            Some(inline) => Place::Inline(inline.1),
            None => return unsupported(format!("the source selector {selector}")),
        },
    })
}
