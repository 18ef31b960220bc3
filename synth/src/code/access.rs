//! A load or store, taken apart so that it can be spelt again with another size or address.

use super::sequence::{Value, registers, with_values};
use super::step::Step;
use ldsmith_gcn::memory::{Action, Family};
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::syntax::{self, File, Instruction, Operand, Register, special};
use ldsmith_gcn::{Feature, Target};

const ADDRESS_MODES: [&str; 3] = ["offen", "idxen", "addr64"];

/// All that forms an address, but for the immediate offset.
#[derive(Clone, PartialEq)]
pub struct Base {
    pub family: Family,
    pub vector: Vec<Value>,
    pub scalar: Vec<Value>,
    /// A further scalar offset, in a register or as text.
    further: Option<Result<Value, String>>,
    modes: Vec<String>,
    cache_bits: Vec<String>,
    /// M0, before gfx9.
    limit: Option<Value>,
}

#[derive(Clone)]
pub struct Access {
    pub base: Base,
    pub is_store: bool,
    /// The bytes at each offset.
    pub size: u32,
    pub signed: bool,
    /// A d16 form uses this half of its register; `true` for the high one.
    pub half: Option<bool>,
    pub offsets: Vec<i64>,
    /// The stored words, or the word of which a d16 load keeps a half.
    pub data: Vec<Value>,
}

impl Base {
    pub fn is_scalar(&self) -> bool {
        matches!(self.family, Family::Scalar | Family::ScalarBuffer)
    }

    pub fn file(&self) -> File {
        if self.is_scalar() { File::Scalar } else { File::Vector }
    }

    /// Whether it has no cache bits, by which a volatile access outside LDS shows.
    pub fn is_plain(&self) -> bool {
        self.cache_bits.is_empty()
    }

    /// The words whose sum has the low bits of the address, if it is such a sum.
    pub fn addends(&self) -> Option<Vec<Value>> {
        let is_sum = self.further.is_none()
            || self.modes == ["addr64"] && self.further == Some(Err("0".into()));
        is_sum
            .then(|| self.vector.first().into_iter().chain(self.scalar.first()).copied().collect())
    }

    /// Whether it may be how private memory is reached.
    pub fn may_be_private(&self) -> bool {
        self.family == Family::Scratch
            || self.family == Family::Buffer && self.modes.iter().all(|mode| mode == "offen")
    }
}

impl Access {
    /// `None` for an atomic, and for any other instruction.
    pub fn of(step: &Step, reads: &[Value]) -> Option<Access> {
        let Opcode::Memory(op) = &step.opcode else { return None };
        let modifiers =
            step.instruction.modifiers.iter().filter(|each| !each.starts_with("offset"));
        let (modes, cache_bits) =
            modifiers.cloned().partition(|each| ADDRESS_MODES.contains(&each.as_str()));
        (!matches!(op.action, Action::Atomic(_)) && !step.crosses_lanes && !op.loads_into_lds())
            .then_some(())?;
        let values = |register: Option<Register>| {
            let mut slots = with_values(&step.reads, reads);
            let slot = slots.find(|(slot, _)| Some(slot.register) == register);
            slot.map_or(Vec::new(), |(_, values)| values.to_vec())
        };
        let further = op.scalar_offset.as_ref().map(|offset| match offset {
            &syntax::Value::Register(register) => {
                values(Some(register)).pop().ok_or_else(|| register.to_string())
            }
            other => Err(Operand::from(other.clone()).to_string()),
        });
        let limit = values(Some(Register::scalar(special::M0, 1))).pop();
        let base = Base {
            family: op.family,
            vector: values(op.vector_address),
            scalar: values(op.scalar_address),
            further,
            modes,
            cache_bits,
            limit: limit.filter(|_| op.family == Family::Local),
        };
        let stored = op.data.iter().flat_map(|&data| values(Some(data)));
        let is_high = op.data.iter().any(|data| data.half == Some(true));
        Some(Access {
            base,
            is_store: op.action == Action::Store,
            size: op.size,
            signed: op.signed,
            half: op.half.or(is_high.then_some(true)),
            offsets: op.offsets.clone(),
            data: stored.chain(reads.last().copied().filter(|_| step.tied)).collect(),
        })
    }

    /// A global load as the scalar unit would make it, if its VGPR adds this constant.
    pub fn on_scalar_unit(&self, addend: u32) -> Option<Access> {
        let is_whole = !self.is_store && self.size >= 4 && !self.base.scalar.is_empty();
        let base = Base { family: Family::Scalar, vector: Vec::new(), ..self.base.clone() };
        let offsets = vec![self.offsets[0] + i64::from(addend)];
        (is_whole && self.base.family == Family::Global && offsets[0] >= 0 && offsets[0] % 4 == 0)
            .then(|| Access { base, offsets, ..self.clone() })
    }

    /// How many registers it loads or stores.
    pub fn words(&self) -> usize {
        self.size.div_ceil(4) as usize * self.offsets.len()
    }

    fn exists_on(&self, target: &Target) -> bool {
        let family = self.base.family;
        let is_sized = match self.size {
            _ if self.offsets.len() == 2 => family == Family::Local && matches!(self.size, 4 | 8),
            1 | 2 | 12 if self.base.is_scalar() => target.has_narrow_scalar_loads(),
            32 | 64 => self.base.is_scalar(),
            12 => target.has_wide_accesses(),
            16 => target.has_wide_accesses() || family != Family::Local,
            size => matches!(size, 1 | 2 | 4 | 8),
        };
        // On gfx10.1 a flat access ignores its offset.
        let is_placed =
            family != Family::Flat || self.offsets == [0] || !target.has(Feature::OffsetBugs);
        is_sized
            && is_placed
            && self
                .half
                .is_none_or(|high| high && self.is_store && target.has_segment_instructions())
    }

    fn mnemonic(&self, is_stride64: bool, target: &Target) -> String {
        let (family, is_new) = (self.base.family, target.names_accesses_by_bits());
        let prefix = match family {
            Family::Scalar => "s",
            Family::ScalarBuffer => "s_buffer",
            Family::Local => "ds",
            Family::Global => "global",
            Family::Flat => "flat",
            Family::Scratch => "scratch",
            Family::Buffer => "buffer",
        };
        let verbs = [["load", "store"], ["read", "write"]];
        let verb =
            verbs[usize::from(family == Family::Local && !is_new)][usize::from(self.is_store)];
        let pairing = match (self.offsets.len(), is_new, is_stride64) {
            (1, ..) => "",
            (_, false, false) => "2",
            (_, false, true) => "2st64",
            (_, true, false) => "_2addr",
            (_, true, true) => "_2addr_stride64",
        };
        let extends = self.size < 4 && !self.is_store;
        let sign = |unsigned, signed| if self.signed { signed } else { unsigned };
        let size = match self.size {
            size if is_new || family == Family::Local => {
                format!("{}{}", if extends { sign("u", "i") } else { "b" }, 8 * size)
            }
            1 => format!("{}byte", if extends { sign("u", "s") } else { "" }),
            2 => format!("{}short", if extends { sign("u", "s") } else { "" }),
            4 => "dword".into(),
            size => format!("dwordx{}", size / 4),
        };
        match self.half {
            None => format!("{prefix}_{verb}{pairing}_{size}"),
            Some(_) if is_new && family != Family::Local => {
                format!("{prefix}_{verb}_d16_hi_{size}")
            }
            Some(_) => format!("{prefix}_{verb}_{size}_d16_hi"),
        }
    }

    /// The instruction and the values that it reads. `None` if the processor has no such form.
    pub fn step(&self, target: &Target) -> Option<(Step, Vec<Value>)> {
        self.exists_on(target).then_some(())?;
        let Base { family, vector, scalar, further, modes, cache_bits, limit } = &self.base;
        // Each operand gets registers of its own, by which its values are found again.
        let mut held = Vec::from_iter(limit.map(|limit| (Register::scalar(special::M0, 1), limit)));
        let mut operand = |file, values: &[Value]| {
            let first = 4 * held.len() as u16;
            let word = |first| Register { file, first, count: 1, half: None };
            held.extend((first..).map(word).zip(values.iter().copied()));
            let count = values.len() as u16;
            if count == 0 { "off".into() } else { Register { count, ..word(first) }.to_string() }
        };
        let (vector, scalar) = (operand(File::Vector, vector), operand(File::Scalar, scalar));
        let further = further.clone().map(|further| {
            further.map_or_else(|text| text, |value| operand(File::Scalar, &[value]))
        });
        let data = if self.is_store {
            let parts = self.data.chunks(self.words() / self.offsets.len());
            Vec::from_iter(parts.map(|part| operand(File::Vector, part))).join(", ")
        } else {
            let (file, count) = (self.base.file(), self.words() as u16);
            Register { file, first: 64, count, half: None }.to_string()
        };
        let (mut modifiers, mut is_stride64) = (modes.clone(), false);
        let mut offset = self.offsets[0];
        if let [first, second] = self.offsets[..] {
            let fits =
                |unit: &i64| [first, second].iter().all(|at| at % unit == 0 && at / unit < 256);
            let unit =
                [1, 64].map(|stride| stride * i64::from(self.size)).into_iter().find(fits)?;
            is_stride64 = unit > self.size.into();
            let steps = [first / unit, second / unit].into_iter().enumerate();
            modifiers
                .extend(steps.filter(|step| step.1 != 0).map(|(n, at)| format!("offset{n}:{at}")));
            offset = 0;
        }
        let operands = match (family, self.is_store, further) {
            (Family::Scalar | Family::ScalarBuffer, _, None) => {
                let unit = target.scalar_offsets().1;
                (offset % unit == 0).then_some(())?;
                format!("{data}, {scalar}, {}", std::mem::take(&mut offset) / unit)
            }
            (Family::Scalar | Family::ScalarBuffer, _, Some(further)) => {
                (offset == 0 || target.has_signed_scalar_offsets()).then_some(())?;
                format!("{data}, {scalar}, {further}")
            }
            (Family::Buffer, _, further) => format!("{data}, {vector}, {scalar}, {}", further?),
            (Family::Local | Family::Flat, false, _) => format!("{data}, {vector}"),
            (Family::Local | Family::Flat, true, _) => format!("{vector}, {data}"),
            (_, false, _) => format!("{data}, {vector}, {scalar}"),
            (_, true, _) => format!("{vector}, {data}, {scalar}"),
        };
        modifiers.extend((offset != 0).then(|| format!("offset:{offset}")));
        modifiers.extend_from_slice(cache_bits);
        let text =
            format!("{} {operands} {}", self.mnemonic(is_stride64, target), modifiers.join(" "));
        let mut step = Step::unplaced(Instruction::parse(&text), target)?;
        matches!(&step.opcode, Opcode::Memory(op) if op.encodable).then_some(())?;
        // A load that is replayed after a page fault needs its address again.
        step.early &= target.has(Feature::Xnack);
        let value = |word| held.iter().find(|(register, _)| *register == word).map(|held| held.1);
        let reads = registers(&step.reads).map(value).collect::<Option<_>>()?;
        Some((step, reads))
    }
}
