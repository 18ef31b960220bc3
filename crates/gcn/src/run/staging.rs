//! Loads into LDS, which a vector counter covers and later LDS accesses do not wait for.

use super::{Machine, Request, Rule};
use crate::memory::MemoryOp;
use crate::opcode::{Decoded, Opcode};
use crate::syntax::{Register, special};
use ldsmith_term::memory::Address;
use ldsmith_term::space::Space;
use ldsmith_term::{Term, Wide};

/// The bytes that the whole wave's load writes.
pub(super) struct Staged<'t> {
    start: Term<'t>,
    size: u64,
    line: usize,
}

/// The scoreboard follows each such load as the write of a register past the last real one.
fn stand_in(number: usize) -> Register {
    Register::scalar((special::SCALAR_COUNT + number).min(u16::MAX as usize - 1) as u16, 1)
}

impl<'t> Machine<'_, 't> {
    pub(super) fn store_in_lds(&mut self, op: &MemoryOp, guard: Term<'t>, loaded: &Wide<'t>) {
        let base = self.scalar(special::M0);
        let what = "the manuals differ on how many bits of M0 a load into LDS uses";
        self.require(guard, base.ult(base.like(self.target.local_size())), Rule::Disputed, || {
            what.into()
        });
        let start = base.plus(op.offsets[0] as u64);
        // Less than a dword is extended, and three dwords take the room of four.
        let (size, stride) = (op.size.max(4), op.size.max(4).next_power_of_two());
        let loaded = loaded.extend(op.signed, 8 * size);
        let request = Request {
            lane: 0,
            guard,
            space: Space::Local,
            address: start.plus_multiple(stride.into(), self.entry.lane_numbers[0].zext(32)),
            flat: None,
            size,
            align: (4, 4),
            scalar: false,
            active: guard,
            atomic: false,
            range_checked: false,
            coherent: true,
            line: self.line,
        };
        self.stores += 1;
        self.store(&request, &Vec::from_iter((0..size).map(|byte| loaded.bits(8 * byte, 8))));
        let size = u64::from(stride * self.target.wave_size());
        self.staged.push(Staged { start, size, line: self.line });
    }

    /// The instruction as the scoreboard is to see it, if it is the last load into LDS.
    pub(super) fn as_staged(&self, decoded: &Decoded) -> Option<Decoded> {
        matches!(&decoded.opcode, Opcode::Memory(op) if op.loads_into_lds()).then(|| Decoded {
            writes: [stand_in(self.staged.len() - 1)].into_iter().collect(),
            ..decoded.clone()
        })
    }

    /// No load may be on its way to these bytes of LDS, or with `None` to any.
    pub(super) fn check_staged(&mut self, guard: Term<'t>, bytes: Option<(Term<'t>, u32)>) {
        for number in 0..self.staged.len() {
            let reads = Decoded {
                opcode: Opcode::Hint,
                reads: [stand_in(number)].into_iter().collect(),
                writes: <_>::default(),
            };
            let Some(missing) =
                self.state.timing.scoreboard.missing(&reads, false, self.target).pop()
            else {
                continue;
            };
            let Staged { start, size, line } = self.staged[number];
            let meets = bytes.map_or(guard.like(1), |(address, own)| {
                Address::of(address).overlaps(own.into(), Address::of(start), size)
            });
            let counter = missing.counter.describe(self.target).0;
            self.require(guard, !meets, Rule::Wait, || {
                format!("the load into LDS on line {} may still be on its way: {counter}({}) is missing", line + 1, missing.count)
            });
        }
    }
}
