//! Memory instructions: where each lane's bytes go.

use super::counters::Delivery;
use super::start::{SCRATCH, SCRATCH_BYTES, WAVE_OFFSET};
use super::{Halt, Ran, Wave};
use crate::reference::Place;
use crate::wave::{PAGE, little_endian};
use ldsmith_gcn::Feature;
use ldsmith_gcn::memory::{Action, Atomic, Family, MemoryOp};
use ldsmith_gcn::syntax::{File, Instruction, Register, special};
use ldsmith_gcn::wait::Counter;
use ldsmith_term::space::Space;
use ldsmith_term::{mask, sign_extend};

fn updated(atomic: Atomic, old: &[u8], data: &[u8]) -> Vec<u8> {
    let (size, width) = (old.len(), 8 * old.len() as u32);
    let (old, value) = (little_endian(old), little_endian(&data[..size]));
    let new = match atomic {
        Atomic::Add => old.wrapping_add(value),
        Atomic::FloatAdd if size == 4 => {
            (f32::from_bits(old as u32) + f32::from_bits(value as u32)).to_bits().into()
        }
        Atomic::FloatAdd => (f64::from_bits(old) + f64::from_bits(value)).to_bits(),
        Atomic::FloatExtreme { greatest } => {
            let number = |bits| {
                if size == 4 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits) }
            };
            let is_better = number(value).total_cmp(&number(old)).is_gt() == greatest;
            if number(old).is_nan() || is_better && !number(value).is_nan() { value } else { old }
        }
        Atomic::Subtract => old.wrapping_sub(value),
        Atomic::And => old & value,
        Atomic::Or => old | value,
        Atomic::Xor => old ^ value,
        Atomic::Extreme { greatest, signed } => {
            let less = if signed {
                sign_extend(old, width) < sign_extend(value, width)
            } else {
                old < value
            };
            if less == greatest { value } else { old }
        }
        Atomic::Step { up: true } if old >= value => 0,
        Atomic::Step { up: true } => old + 1,
        Atomic::Step { up: false } if old == 0 || old > value => value,
        Atomic::Step { up: false } => old - 1,
        Atomic::CompareSwap if old != little_endian(&data[size..]) => old,
        Atomic::Swap | Atomic::CompareSwap => value,
    };
    new.to_le_bytes()[..size].into()
}

impl Wave<'_, '_> {
    pub(super) fn access(&mut self, op: &MemoryOp, instruction: &Instruction) -> Ran<()> {
        let mut deliveries = Vec::new();
        for lane in if op.is_scalar() { vec![0] } else { self.active_lanes() } {
            let places = self.places(op, instruction, lane)?;
            let mut old = Vec::new();
            for place in places.iter().filter(|_| op.action != Action::Store) {
                old.push(place.map_or(Ok(0), |place| self.load(place, lane, op.is_scalar()))?);
            }
            let high = op.half.or(op.data.first().and_then(|data| data.half)) == Some(true);
            let numbers = op.data.iter().flat_map(|data| data.numbers());
            let words = numbers
                .map(|number| *self.word(File::Vector, number, lane) >> if high { 16 } else { 0 });
            let mut data: Vec<_> = words.flat_map(u32::to_le_bytes).collect();
            if let Action::Atomic(atomic) = op.action {
                data = updated(atomic, &old, &data);
            }
            for (place, byte) in places.into_iter().zip(data) {
                match place {
                    Some((Space::Private, address)) => drop(self.scratch.insert(address, byte)),
                    Some(place) => self.run.store(lane, place, byte),
                    None => {}
                }
            }
            let Some(Register { file, first, .. }) = op.result else { continue };
            for (register, bytes) in (first..).zip(old.chunks(4)) {
                let width = 8 * bytes.len() as u32;
                let value = if op.signed {
                    sign_extend(little_endian(bytes), width) as u32
                } else {
                    little_endian(bytes) as u32
                };
                let (value, kept) = match op.half {
                    None => (value, 0),
                    Some(false) => (value & 0xffff, 0xffff_0000),
                    Some(true) => (value << 16, 0xffff),
                };
                let clears = self.kernel.target.has(Feature::SramEcc) && self.launch.ecc;
                deliveries.push(Delivery {
                    file,
                    number: register,
                    lane,
                    value,
                    kept: if clears { 0 } else { kept },
                });
            }
        }
        let counter = match op.family {
            Family::Scalar | Family::ScalarBuffer => Counter::Scalar,
            Family::Local => Counter::Local,
            _ if op.result.is_some() => Counter::Load,
            _ => Counter::Store,
        };
        self.issue(counter, deliveries);
        // RDNA4's manual keeps a flat access in order in the LDS queue. Elsewhere it may leave at once.
        if op.family == Family::Flat && self.kernel.target.queues_flat_in_lds() {
            self.issue(Counter::Local, Vec::new());
        }
        Ok(())
    }

    fn load(&mut self, place: Place, lane: usize, scalar: bool) -> Ran<u8> {
        if place.0 == Space::Private {
            return Ok(*self.scratch.entry(place.1).or_insert_with(|| self.rng.u8(..)));
        }
        if !scalar {
            return self.run.load(self.launch, lane, place);
        }
        self.run.pages.insert(place.1 / PAGE);
        // A scalar load that no lane asked for is no part of a proof, so it may not fault.
        let first = self
            .launch
            .byte(place)
            .or_else(|fault| if self.exec() == 0 { Ok(0) } else { Err(fault) })?;
        Ok(self.run.shared.get(&place).copied().filter(|_| !self.launch.stale).unwrap_or(first))
    }

    /// The place of each byte of a lane's access; `None` if it is out of range.
    fn places(
        &mut self,
        op: &MemoryOp,
        instruction: &Instruction,
        lane: usize,
    ) -> Ran<Vec<Option<Place>>> {
        let (size, offset) = (u64::from(op.size), op.offsets[0] as u64);
        let vector = op.vector_address.map_or(0, |register| self.read(register, lane));
        let base =
            op.scalar_address.filter(|base| base.count <= 2).map_or(0, |base| self.read(base, 0));
        let further =
            op.scalar_offset.as_ref().map_or(Ok(0), |value| self.operand(value, 0))? & mask(32);
        let sum = base.wrapping_add(vector).wrapping_add(offset);
        let start = match op.family {
            Family::Local => {
                let starts =
                    op.offsets.iter().map(|&offset| self.local_start(op, vector, offset as u64));
                let bytes =
                    |start: Option<u64>| (0..size).map(move |at| Some((Space::Local, start? + at)));
                return Ok(starts.flat_map(bytes).collect());
            }
            Family::Scalar => [base, offset, further]
                .map(|part| part & !(size.min(4) - 1))
                .into_iter()
                .fold(0, u64::wrapping_add),
            Family::Global | Family::Flat => self.aligned(op, sum, Space::Global),
            Family::Scratch => {
                let own = self.aligned(op, sum & mask(32), Space::Private);
                let wave = match self.kernel.target.has(Feature::ArchitectedScratch) {
                    true => SCRATCH + WAVE_OFFSET,
                    false => self.read(Register::scalar(special::FLAT_SCRATCH, 2), 0),
                };
                let byte = |at: u64| {
                    wave.wrapping_add(at / 4 * 4 * self.size() as u64 + 4 * lane as u64 + at % 4)
                };
                return Ok((own..own + size).map(|at| Some(global(byte(at)))).collect());
            }
            Family::Buffer => {
                return Ok(self.buffer_places(op, instruction, lane, vector, further));
            }
            Family::ScalarBuffer => return Err(Halt::Unsupported(instruction.mnemonic.clone())),
        };
        Ok((0..size).map(|at| Some(global(start.wrapping_add(at)))).collect())
    }

    /// Outside unaligned mode, low address bits are dropped.
    fn aligned(&self, op: &MemoryOp, address: u64, space: Space) -> u64 {
        let (target, natural) = (self.kernel.target, u64::from(op.size).next_power_of_two());
        let unit = match op.action {
            Action::Atomic(_) => natural,
            _ if target.is_unaligned(space == Space::Global) => 1,
            _ if op.family == Family::Local => natural,
            _ => natural.min(4),
        };
        address & !(unit - 1)
    }

    fn local_start(&self, op: &MemoryOp, base: u64, offset: u64) -> Option<u64> {
        let (target, m0) = (self.kernel.target, self.scalars[usize::from(special::M0)].into());
        let limit = if target.limits_lds_by_m0() {
            target.local_size().min(m0)
        } else {
            target.local_size()
        };
        let start = self.aligned(op, base.wrapping_add(offset) & mask(32), Space::Local);
        let negative = target.checks_lds_base() && base >> 31 == 1;
        (!negative && start + u64::from(op.size) <= limit).then_some(start)
    }

    fn buffer_places(
        &mut self,
        op: &MemoryOp,
        instruction: &Instruction,
        lane: usize,
        vector: u64,
        further: u64,
    ) -> Vec<Option<Place>> {
        let first = op.scalar_address.map_or(0, |descriptor| descriptor.first);
        let [head, tail] = [first, first + 2].map(|first| self.read(Register::scalar(first, 2), 0));
        let (base, records, flags) = ((head & mask(48)) + further, tail & mask(32), tail >> 32);
        let (size, immediate) = (u64::from(op.size), op.offsets[0] as u64);
        if instruction.has("addr64") {
            // LLVM puts negative offsets in the base, so the sum has to wrap at the base's 48 bits.
            let start =
                self.aligned(op, base.wrapping_add(vector).wrapping_add(immediate), Space::Global)
                    & mask(48);
            return (0..size).map(|at| Some(global(start.wrapping_add(at)))).collect();
        }
        let (indexed, stride) = (instruction.has("idxen"), head >> 48 & mask(14));
        let offset =
            (if indexed { vector >> 32 } else { vector }).wrapping_add(immediate) & mask(32);
        let index = if indexed { vector & mask(32) } else { 0 } + (flags >> 23 & 1) * lane as u64;
        if head >> 63 == 0 {
            let start = self.aligned(op, base + index * stride + offset, Space::Global);
            let inside = |at: u64| stride != 0 || offset + at / 4 * 4 < records;
            return (0..size).map(|at| inside(at).then(|| global(start + at))).collect();
        }
        let lanes = 8 << (flags >> 21 & 3);
        let element =
            if self.kernel.target.checks_scratch_buffer() { 2 << (flags >> 19 & 3) } else { 4 };
        let byte = |at: u64| {
            let row = index / lanes * stride + at / element * element;
            Some(global(base + row * lanes + index % lanes * element + at % element))
        };
        let start = self.aligned(op, offset, Space::Private);
        (start..start + size).map(byte).collect()
    }
}

/// The wave's private memory is a part of global memory.
fn global(address: u64) -> Place {
    let private = address.wrapping_sub(SCRATCH + WAVE_OFFSET) < SCRATCH_BYTES;
    (if private { Space::Private } else { Space::Global }, address)
}
