//! The addresses of scalar loads and of accesses through a buffer descriptor.

use super::memory::{Lane, Place};
use super::{Machine, Rule};
use crate::memory::{Action, MemoryOp, has_format};
use crate::{Feature, Result, unsupported};
use ldsmith_term::Term;
use ldsmith_term::buffer::{Buffer, Piece, Position, RANGE_DISPUTE};
use ldsmith_term::space::Space;

const PAGE_BITS: u32 = 12;

impl<'t> Machine<'_, 't> {
    pub(super) fn descriptor(&mut self, op: &MemoryOp) -> Buffer<'t> {
        let first = op.scalar_address.map_or(0, |register| register.first);
        Buffer([0, 1, 2, 3].map(|word| self.scalar(first + word)))
    }

    fn simplified(&mut self, lane: Lane<'_, 't>, buffer: Buffer<'t>) -> Buffer<'t> {
        let generation = self.target.generation;
        if lane.number == 0 && self.environment.always(self.path, buffer.is_raw(generation)) {
            buffer.as_raw(generation)
        } else {
            buffer
        }
    }

    fn scalar_offset(&mut self, op: &MemoryOp) -> Result<Term<'t>> {
        op.scalar_offset.as_ref().map_or(Ok(self.cx.zero(32)), |value| self.plain_scalar(value, 32))
    }

    /// One place for each dword, at the address and under the condition that `locate` gives for its
    /// start and size; one place for all if none has a condition.
    fn checked_places(
        lane: Lane<'_, 't>,
        mut locate: impl FnMut(u64, u32) -> (Term<'t>, Term<'t>),
    ) -> Vec<Place<'t>> {
        let size =
            if let Action::Atomic(_) = lane.op.action { lane.op.size } else { lane.op.size.min(4) };
        let piece = |start: u32| {
            let (address, condition) = locate(start.into(), size);
            Place { condition, start, size, ..lane.place(Space::Global, address) }
        };
        let pieces: Vec<_> = (0..lane.op.size).step_by(size as usize).map(piece).collect();
        let follows = |piece: &Place<'t>| {
            piece.condition.is_ones() && piece.address == pieces[0].address.plus(piece.start.into())
        };
        if pieces.iter().all(follows) {
            vec![lane.place(Space::Global, pieces[0].address)]
        } else {
            pieces
        }
    }

    pub(super) fn scalar_places(
        &mut self,
        lane: Lane<'_, 't>,
        base: Option<Term<'t>>,
    ) -> Result<Vec<Place<'t>>> {
        let (op, register) = (lane.op, self.scalar_offset(lane.op)?);
        let unit = op.size.min(4).ilog2();
        if unit > 0 {
            let parts_aligned =
                self.cx.bit(lane.offset().trailing_zeros() >= unit) & register.trunc(unit).is(0);
            let rule = if self.target.rounds_scalar_address_parts() {
                Rule::Addressing
            } else {
                Rule::Disputed
            };
            self.require_of(lane, parts_aligned, rule, "a scalar load may drop the low bits of each part of its address before adding them");
        }
        let distance = register.zext(64).plus(lane.offset());
        let Some(base) = base else {
            let buffer = self.descriptor(op);
            let buffer = self.simplified(lane, buffer);
            let what = "the manuals do not say whether the offsets of a scalar buffer load wrap at 32 bits";
            self.require_of(lane, distance.extract(32, 32).is(0), Rule::Disputed, what);
            return Ok(Self::checked_places(lane, |start, size| {
                let offset = distance.trunc(32).plus(start);
                let [lenient, strict] = [1, size].map(|size| buffer.contains_scalar(offset, size));
                if lane.number == 0 && lenient != strict {
                    self.outcome.disputes.push((self.path & (lenient ^ strict), RANGE_DISPUTE));
                }
                (
                    buffer.base().plus_multiple(1, offset),
                    self.entry.strict_range.ite(strict, lenient),
                )
            }));
        };
        let what = "the offsets of a scalar load add up to less than zero";
        self.require_of(lane, !distance.sign(), Rule::Addressing, what);
        let overwrites_address =
            op.result.is_some_and(|result| op.address_registers().any(|it| it.overlaps(result)));
        if self.target.has(Feature::Xnack) && overwrites_address && op.size > 4 {
            let end = (base + distance).trunc(PAGE_BITS).zext(32).plus(op.size.into());
            let what = "a scalar load overwrites its own address, so XNACK cannot replay it when its second page faults";
            self.require_of(lane, end.ule(end.like(1 << PAGE_BITS)), Rule::Hazard, what);
        }
        Ok(vec![lane.place(Space::Global, base + distance)])
    }

    /// Whether the descriptor is the one for the wave's private memory.
    fn is_scratch(&self, buffer: Buffer<'t>) -> bool {
        let expected = self.entry.scratch.buffer;
        // LLVM also builds the last two words itself: no bound, lanes interleaved by dwords.
        let built = buffer.0[2].is_ones()
            && buffer.0[3].value().is_some_and(|word| {
                let element = !self.target.checks_scratch_buffer() || word >> 19 & 3 == 1;
                word >> 23 & 1 == 1 && 8 << (word >> 21 & 3) == self.target.wave_size() && element
            });
        buffer.0[..2] == expected[..2] && (buffer.0[2..] == expected[2..] || built)
    }

    pub(super) fn buffer_places(&mut self, lane: Lane<'_, 't>) -> Result<Vec<Place<'t>>> {
        let (buffer, scalar_offset) = (self.descriptor(lane.op), self.scalar_offset(lane.op)?);
        let (indexed, addr64) = (lane.instruction.has("idxen"), lane.instruction.has("addr64"));
        let vector = lane
            .vector
            .filter(|_| lane.instruction.has("offen"))
            .map_or(self.cx.zero(32), |vector| vector.extract(vector.width() - 32, 32));
        let offset = vector.plus(lane.offset());
        let index = lane.vector.filter(|_| indexed).map(|vector| vector.trunc(32));
        let (position, size) = (Position { index, offset, scalar_offset }, lane.op.size);
        let opaque = |pieces: Vec<Piece<'t>>| {
            let place = |Piece { start, size, address, condition }| Place {
                condition,
                start,
                size,
                is_opaque: true,
                ..lane.place(Space::Global, address)
            };
            Ok(pieces.into_iter().map(place).collect())
        };
        if has_format(lane.instruction) {
            return if addr64 {
                unsupported("a format with addr64")
            } else {
                opaque(buffer.formatted(position, size / 4))
            };
        }
        if self.is_scratch(buffer) && !indexed && !addr64 {
            if lane.op.size > 4 && self.target.checks_scratch_buffer() {
                return unsupported("a scratch access of more than a dword before gfx9");
            }
            // The scalar offset is not swizzled: it counts bytes for the whole wave.
            let lanes = self.target.wave_size().ilog2();
            self.require_of(
                lane,
                scalar_offset.trunc(lanes + 2).is(0),
                Rule::Addressing,
                "the scalar offset reaches into another lane's private memory",
            );
            if self.target.checks_scratch_buffer() {
                self.require_of(
                    lane,
                    !vector.overflows(false, false, vector.like(lane.offset())),
                    Rule::Addressing,
                    "a negative scratch offset fails the range check",
                );
            }
            return Ok(vec![
                lane.place(Space::Private, offset + scalar_offset.shift_right(false, lanes)),
            ]);
        }
        // Addresses have 48 bits, so a sum with all of the first two words matches one of the IR's
        // only if the sum with the base field does.
        let pointer = buffer.0[0].join(buffer.0[1]);
        if addr64 || buffer.0[3].value().is_some() {
            // An empty buffer is as good as an unbound one.
            let is_empty = self.cx.bit(!addr64) & buffer.0[2].is(0);
            let bound = buffer.is_bound(self.target.generation) | is_empty;
            self.require_of(
                lane,
                bound,
                Rule::Disputed,
                "a buffer descriptor without a data format, or of another type, may count as unbound",
            );
        }
        if let (true, Some(vector)) = (addr64, lane.vector) {
            return Ok(vec![lane.place(
                Space::Global,
                pointer.plus_all([(1, vector), (1, offset), (1, scalar_offset)]),
            )]);
        }
        let is_plain = !matches!(lane.op.action, Action::Atomic(_));
        if self.environment.expects_swizzling()
            && is_plain
            && !self.environment.always(lane.guard, buffer.is_linear())
        {
            return opaque(buffer.swizzled(position, size));
        }
        // LLVM puts whole pointers there, trusting their top bits to be zero.
        let is_pointer = lane.number == 0
            && buffer.0[3].value().is_some()
            && self.environment.always(lane.guard, buffer.0[1].extract(16, 16).is(0));
        let base = if is_pointer { pointer } else { buffer.base() };
        if !(is_pointer && buffer.0[3].bit(23).is_zero()) {
            self.require_of(
                lane,
                buffer.is_linear(),
                Rule::Addressing,
                "the buffer descriptor may swizzle the address",
            );
        }
        let buffer = if is_pointer { buffer } else { self.simplified(lane, buffer) };
        Ok(Self::checked_places(lane, |start, size| {
            let position = Position { offset: offset.plus(start), ..position };
            let [lenient, strict] = buffer.contains(position, size, self.target.generation);
            if lane.number == 0 {
                let wraps = vector
                    .zext(34)
                    .plus_all([(1, scalar_offset)])
                    .plus(lane.offset() + start)
                    .extract(32, 2)
                    .differs(self.cx.zero(2));
                let doubts = [
                    (lenient ^ strict, RANGE_DISPUTE),
                    (
                        wraps,
                        "whether a buffer's offsets wrap at 32 bits, which the manuals do not say",
                    ),
                ];
                self.outcome.disputes.extend(
                    doubts
                        .into_iter()
                        .filter(|(doubt, _)| !doubt.is_zero())
                        .map(|(doubt, what)| (lane.guard & doubt, what)),
                );
            }
            (base + buffer.distance(position), self.entry.strict_range.ite(strict, lenient))
        }))
    }
}
