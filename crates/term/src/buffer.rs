//! What a buffer descriptor makes of an index and offsets. Instructions and intrinsics share it.

use crate::node::Function;
use crate::{Term, Wide};
use ldsmith_target::Architecture;

/// The four words of a descriptor.
#[derive(Clone, Copy)]
pub struct Buffer<'t>(pub [Term<'t>; 4]);

/// Where in a buffer an access goes.
#[derive(Clone, Copy)]
pub struct Position<'t> {
    pub index: Option<Term<'t>>,
    /// The immediate plus the lane's offset.
    pub offset: Term<'t>,
    pub scalar_offset: Term<'t>,
}

/// Why a range check is in doubt.
pub const RANGE_DISPUTE: &str = "how a buffer's range check counts the scalar offset and the access's size, on which the sources disagree";

fn has(generation: u8, property: fn(Architecture) -> bool) -> bool {
    Architecture::oldest_of(generation).is_some_and(property)
}

impl<'t> Buffer<'t> {
    pub fn base(self) -> Term<'t> {
        self.0[0].join(self.0[1].trunc(16)).zext(64)
    }

    fn stride(self) -> Term<'t> {
        self.0[1].extract(16, 14).zext(32)
    }

    /// The condition that addresses are neither swizzled nor offset by the lane's number.
    pub fn is_linear(self) -> Term<'t> {
        self.0[1].extract(30, 2).is(0) & !self.0[3].bit(23)
    }

    /// The condition that the range check counts plain bytes.
    pub fn is_raw(self, generation: u8) -> Term<'t> {
        let by_bytes = if has(generation, Architecture::selects_range_check) {
            self.0[3].extract(28, 2).is(3)
        } else {
            self.0[3].cx().bit(true)
        };
        self.is_linear() & self.stride().is(0) & by_bytes
    }

    /// The same descriptor, given that it [is raw](Buffer::is_raw), with those bits in sight.
    pub fn as_raw(self, generation: u8) -> Self {
        let [low, high, records, flags] = self.0;
        let flags = if has(generation, Architecture::selects_range_check) {
            flags.insert(28, low.cx().ones(2))
        } else {
            flags
        };
        Buffer([low, high.trunc(16).zext(32), records, flags])
    }

    /// How far a position lies from the base of a linear buffer.
    pub fn distance(self, position: Position<'t>) -> Term<'t> {
        let row = position.index.map(|index| (1, index.zext(64) * self.stride().zext(64)));
        position.offset.zext(64).plus_all([(1, position.scalar_offset)].into_iter().chain(row))
    }

    /// The condition that it has a buffer's type and a data format. Otherwise it may be unbound.
    #[doc(hidden)]
    pub fn is_bound(self, generation: u8) -> Term<'t> {
        let (low, bits) =
            Architecture::oldest_of(generation).map_or((15, 4), |it| it.buffer_format_field());
        !self.0[3].extract(low, bits).is(0) & self.0[3].extract(30, 2).is(0)
    }

    /// Whether `size` bytes, at most a dword, pass the range check: first in its most lenient
    /// reading, then in its strictest. The two are the same where the sources agree.
    pub fn contains(self, position: Position<'t>, size: u32, generation: u8) -> [Term<'t>; 2] {
        let records = self.0[2];

        let index = position.index.unwrap_or(records.like(0));
        let readings = [(has(generation, Architecture::checks_scalar_offset), 1), (true, size)];
        let [lenient, strict] = readings.map(|(counts_scalar, counted)| {
            let raw = position
                .offset
                .zext(34)
                .plus(counted.into())
                .plus_multiple(counts_scalar.into(), position.scalar_offset)
                .ule(records.zext(34));
            let end = position.offset.zext(34).plus(counted.into());
            let (row, column) = (index.ult(records), end.ule(self.stride().zext(34)));
            match (has(generation, Architecture::selects_range_check), position.index) {
                (true, _) => self.0[3].bit(29).ite(
                    self.0[3].bit(28).ite(raw, !records.is(0)),
                    row & (self.0[3].bit(28) | column),
                ),
                (_, Some(_)) => self.stride().is(0).ite(raw, row),
                (_, None) => raw,
            }
        });
        let may_fail = records.cx().bit(has(generation, Architecture::has_scalar_offset_range_bug));
        [lenient | may_fail & !position.scalar_offset.is(0), strict]
    }

    /// Whether a scalar load of at most a dword lies in range as a whole. The manuals check only
    /// its first byte.
    pub fn contains_scalar(self, offset: Term<'t>, size: u32) -> Term<'t> {
        let stride = self.stride().zext(64);
        offset
            .zext(64)
            .plus(size.into())
            .ule(self.0[2].zext(64) * stride.is(0).ite(stride.like(1), stride))
    }
}

/// Some bytes of an access whose layout the descriptor decides.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Piece<'t> {
    pub start: u32,
    pub size: u32,
    pub address: Term<'t>,
    /// That it is touched.
    pub condition: Term<'t>,
}

/// Formats and swizzling are functions of which nothing is known, the same for the IR and the code.
/// So a proof holds whatever the hardware does, and no refutation rests on them.
#[doc(hidden)]
impl<'t> Buffer<'t> {
    /// The starts and sizes into which the elements of all formats divide.
    const FORMAT_PIECES: [(u32, u32); 6] = [(0, 1), (1, 1), (2, 2), (4, 4), (8, 4), (12, 4)];

    fn unknown(self, number: u8, operands: &[Term<'t>], width: u32) -> Term<'t> {
        let function =
            Function { name: "a buffer's format or swizzle", number, is_particular: true };
        let layout = self.0[1].extract(16, 16).join(self.0[3]);
        layout.cx().apply(function, &[&[layout], operands].concat(), width)
    }

    /// `shape` tells apart the instructions and their pieces.
    fn piece(self, position: Position<'t>, shape: u32, (start, size): (u32, u32)) -> Piece<'t> {
        let Position { index, offset, scalar_offset } = position;
        let indexed = offset.cx().bit(index.is_some());
        let place = offset.join(index.unwrap_or(offset.like(0)));
        let which = indexed.join(offset.cx().constant((shape << 8 | start).into(), 24));
        let distance = self.unknown(0, &[place, which], 48).zext(64);
        let condition = self.unknown(1, &[place, which, self.0[2].join(scalar_offset)], 1);
        Piece {
            start,
            size,
            address: self.base().plus_all([(1, distance), (1, scalar_offset)]),
            condition,
        }
    }

    /// The pieces of a plain access of `size` bytes to a swizzled buffer.
    pub fn swizzled(self, position: Position<'t>, size: u32) -> Vec<Piece<'t>> {
        (0..size).step_by(4).map(|start| self.piece(position, size, (start, size.min(4)))).collect()
    }

    /// The pieces of an access to an element with this many channels.
    pub fn formatted(self, position: Position<'t>, channels: u32) -> Vec<Piece<'t>> {
        Self::FORMAT_PIECES.map(|piece| self.piece(position, 32 + channels, piece)).into()
    }

    /// The channels that an element's 16 bytes give. Those that are not touched are zero.
    pub fn unpacked(self, pieces: &[Piece<'t>], bytes: &Wide<'t>, channels: u32) -> Wide<'t> {
        let cx = self.0[0].cx();
        let touched = cx.concat(&Vec::from_iter(pieces.iter().map(|piece| piece.condition)));
        let channel = |number| {
            self.unknown(
                2,
                &[
                    bytes.bits(0, 64),
                    bytes.bits(64, 64),
                    touched.join(cx.constant(u64::from(4 * channels + number), 8)),
                ],
                32,
            )
        };
        Wide::concat((0..channels).map(channel))
    }

    /// The 16 bytes of the element that these channels make.
    pub fn packed(self, channels: &Wide<'t>) -> Wide<'t> {
        let (all, count) = (channels.extend(false, 128), u64::from(channels.width()));
        let word = |number| {
            self.unknown(
                3,
                &[all.bits(0, 64), all.bits(64, 64), self.0[0].like(count + number)],
                32,
            )
        };
        Wide::concat((0..4).map(word))
    }
}
