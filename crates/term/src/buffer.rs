//! What a buffer descriptor makes of an index and offsets. Instructions and intrinsics share it.

use crate::Term;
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
        let end = position.offset.zext(34).plus(size.into());
        let index = position.index.unwrap_or(records.like(0));
        let readings = [(has(generation, Architecture::checks_scalar_offset), 1), (true, size)];
        let [lenient, strict] = readings.map(|(counts_scalar, counted)| {
            let raw = position
                .offset
                .zext(34)
                .plus(counted.into())
                .plus_multiple(counts_scalar.into(), position.scalar_offset)
                .ule(records.zext(34));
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
