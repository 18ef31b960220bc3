//! Objects, addresses and accesses, built so that each access is aligned and within its object.

use crate::builder::Builder;
use crate::capabilities::Capabilities;
use crate::choices::Choices;
use crate::types::{I32, I64, Type, Value};
use std::fmt;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Global = 1,
    Lds = 3,
    Constant = 4,
}

impl fmt::Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ptr addrspace({})", *self as u32)
    }
}

/// Where a kernel's loads and stores tend to go, and what is left of its LDS.
pub struct Memory {
    /// Weights for global, constant and LDS memory.
    pub spaces: [u32; 3],
    /// Whether most addresses differ from lane to lane.
    pub per_lane: bool,
    free_lds: i64,
    /// Nothing will be loaded from the next object.
    only_stores: bool,
    last_store: Option<Space>,
}

impl Memory {
    pub fn new(target: Capabilities, choose: &mut Choices) -> Memory {
        let free_lds = target.lds_bytes.into();
        Memory {
            spaces: [6, 1, 1],
            per_lane: !choose.one_in(3),
            free_lds,
            only_stores: false,
            last_store: None,
        }
    }
}

/// A pointer from which accesses lie at constant offsets.
#[derive(Clone)]
pub struct Anchor {
    space: Space,
    pointer: String,
    align: u32,
    /// The pointer itself lies within its object.
    in_bounds: bool,
}

/// The variable part of an address.
struct Index {
    value: Value,
    /// The least and greatest value; `None` if the caller must pass one that suits the object.
    bounds: Option<(i64, i64)>,
}

impl Builder<'_> {
    /// A new object and a pointer into it, from which the offsets in `window` can be accessed.
    /// The pointer moves in steps of `stride`, a power of two. In LDS the window must fit.
    pub fn anchor(&mut self, space: Space, stride: u32, window: Range<i64>) -> Anchor {
        let step = i64::from(stride);
        let mut index = self.index();
        let reach = |index: &Option<Index>| match index {
            None => Some(window.clone()),
            Some(Index { bounds, .. }) => {
                bounds.map(|(least, most)| least * step + window.start..most * step + window.end)
            }
        };
        let lds = 0..=i64::from(self.target.lds_bytes);
        let fits = |bytes: Range<i64>| lds.contains(&bytes.start) && lds.contains(&bytes.end);
        if space == Space::Lds && !reach(&index).is_none_or(fits) {
            index = Some(Index { value: self.argument(I32), bounds: None });
        }
        let reach = reach(&index);
        let size = reach.as_ref().map_or(window.end - window.start + 2 * step, |bytes| bytes.end);
        let align = self.choose.weighted(&[(8, stride), (2, 16), (2, 4), (1, 2), (1, 1)]);
        let align =
            if self.memory.only_stores { align } else { align.max(self.load_alignment(stride)) };
        let object = self.object(space, size, align);

        let ascends = index.as_ref().is_none_or(|index| index.bounds.is_some_and(|b| b.0 >= 0));
        let in_bounds = ascends && window.start >= 0 && !self.choose.one_in(3);
        let Some(Index { mut value, .. }) = index else {
            return Anchor { space, pointer: object, align, in_bounds };
        };
        if space != Space::Lds && self.choose.one_in(3) {
            let signed = !ascends || self.choose.one_in(2);
            value = self.resize(&value, I64, signed);
        }
        let pointer = self.advance(space, &object, in_bounds, format!("[{stride} x i8]"), &value);
        Anchor { space, pointer, align: align.min(stride), in_bounds }
    }

    /// The same object as `anchor`'s, one `stride` further on for some inputs.
    pub fn nudge(&mut self, anchor: &Anchor, stride: u32) -> Anchor {
        let source = if self.choose.one_in(2) { self.lane() } else { self.argument(I32) };
        let bit = self.with_constant("and", &source, 1);
        let step = format!("[{stride} x i8]");
        let pointer = self.advance(anchor.space, &anchor.pointer, anchor.in_bounds, step, &bit);
        Anchor { pointer, align: anchor.align.min(stride), ..*anchor }
    }

    fn index(&mut self) -> Option<Index> {
        let last = i64::from(self.group_size) - 1;
        let mask = self.choose.among(&[63, 1, 15, 255]);
        let (value, bounds) = if self.memory.per_lane != self.choose.one_in(8) {
            let lane = self.lane();
            match self.choose.below(12) {
                0..8 => (lane, Some((0, last))),
                8 => (self.with_constant("and", &lane, mask), Some((0, mask))),
                9 => (self.with_constant("mul", &lane, 3), Some((0, 3 * last))),
                10 => {
                    let top = self.choose.among(&[last, 0]);
                    (self.binary("sub", &Value::int(I32, top), &lane), Some((top - last, top)))
                }
                _ => {
                    let start = self.argument(I32);
                    (self.binary("add", &lane, &start), None)
                }
            }
        } else {
            match self.choose.below(8) {
                0..6 => return None,
                6 => {
                    let any = self.argument(I32);
                    (self.with_constant("and", &any, mask), Some((0, mask)))
                }
                _ => (self.argument(I32), None),
            }
        };
        Some(Index { value, bounds })
    }

    /// An LDS global of `size` bytes, or a pointer argument.
    fn object(&mut self, space: Space, size: i64, align: u32) -> String {
        // With the gap that aligning it may leave: LLVM raises alignments to 16.
        let taken = size + i64::from(align.max(16));
        if space == Space::Lds && taken <= self.memory.free_lds && self.choose.one_in(2) {
            self.memory.free_lds -= taken;
            let name = format!("@{}.lds{}", self.name, self.globals.len());
            let definition = format!("internal addrspace(3) global [{size} x i8] undef");
            self.globals.push(format!("{name} = {definition}, align {align}"));
            return name;
        }
        let no_alias = if self.choose.one_in(4) { " noalias" } else { "" };
        let aligned = if self.choose.one_in(6) { format!(" align {align}") } else { String::new() };
        self.parameter("ptr", format_args!("{space}{no_alias}{aligned}"))
    }

    fn advance(
        &mut self,
        space: Space,
        pointer: &str,
        in_bounds: bool,
        step: String,
        index: &Value,
    ) -> String {
        let flag = if in_bounds { " inbounds" } else { "" };
        self.register("p", format_args!("getelementptr{flag} {step}, {space} {pointer}, {index}"))
    }

    /// The address operand and alignment of an access.
    fn place(&mut self, anchor: &Anchor, offset: i64) -> String {
        let Anchor { space, mut pointer, mut align, in_bounds } = anchor.clone();
        if offset != 0 {
            let bytes = Value::int(if space == Space::Lds { I32 } else { I64 }, offset);
            pointer = self.advance(space, &pointer, in_bounds, "i8".into(), &bytes);
            align = align.min(1 << offset.trailing_zeros().min(16));
        }
        format!("{space} {pointer}, align {align}")
    }

    fn volatility(&mut self, anchor: &Anchor) -> &'static str {
        if anchor.space != Space::Constant && self.choose.one_in(32) { " volatile" } else { "" }
    }

    /// A type with spare bits, such as `<3 x i1>`, needs an object that holds no other type.
    pub fn load(&mut self, ty: Type, anchor: &Anchor, offset: i64) -> Value {
        let (volatile, place) = (self.volatility(anchor), self.place(anchor, offset));
        self.compute(ty, format_args!("load{volatile} {ty}, {place}"))
    }

    pub fn store(&mut self, value: &Value, anchor: &Anchor, offset: i64) {
        let (volatile, place) = (self.volatility(anchor), self.place(anchor, offset));
        self.effect(format_args!("store{volatile} {value}, {place}"));
        self.memory.last_store = Some(anchor.space);
    }

    /// On R600 LLVM does not split a misaligned load, and no source says what the hardware does.
    pub fn load_alignment(&self, bytes: u32) -> u32 {
        if self.r600.is_some() { bytes.next_power_of_two().min(4) } else { 1 }
    }

    /// LLVM leaves an R600 kernel unfinished if it ends in an ALU clause, as one that stores last to
    /// LDS does. A few are left so, and the rest get code that can run.
    pub fn end_with_global_store(&mut self) {
        if self.r600.is_some()
            && self.memory.last_store == Some(Space::Lds)
            && !self.choose.one_in(32)
        {
            let done = self.parameter("done", Space::Global);
            self.call_for_effect("r600.group.barrier", &[]);
            self.effect(format_args!("store i32 1, {} {done}, align 4", Space::Global));
        }
    }

    /// One of the kernel's usual address spaces.
    pub fn space(&mut self, writable: bool) -> Space {
        let [global, constant, lds] = self.memory.spaces;
        let constant = if writable { 0 } else { constant };
        self.choose.weighted(&[
            (global, Space::Global),
            (constant, Space::Constant),
            (lds, Space::Lds),
        ])
    }

    /// Room for one `ty` in a new object, as an anchor and an offset from it.
    pub fn slot(&mut self, ty: Type, writable: bool) -> (Anchor, i64) {
        let space = self.space(writable);
        let stride = ty.bytes().next_power_of_two();
        let step = i64::from(stride);
        let offset = match self.choose.below(8) {
            0..5 => 0,
            5 => step * i64::from(self.choose.within(1..=4)),
            6 => self.choose.within(1..=7).into(),
            _ => {
                // The ends of the offset fields of scalar, buffer, flat and global instructions.
                let ends = [4096, 2048, 1024, -2048, -4096, 1 << 20, -(1 << 20), 1 << 23];
                let end = self.choose.among(if space == Space::Lds { &ends[..3] } else { &ends });
                end - step * i64::from(self.choose.below(2))
            }
        };
        let unit = if self.memory.only_stores { 1 } else { self.load_alignment(stride).into() };
        let offset = offset - offset.rem_euclid(unit);
        (self.anchor(space, stride, offset..offset + step), offset)
    }

    pub fn load_fresh(&mut self, ty: Type) -> Value {
        let (anchor, offset) = self.slot(ty, false);
        self.load(ty, &anchor, offset)
    }

    pub fn store_fresh(&mut self, value: &Value) {
        self.memory.only_stores = true;
        let (anchor, offset) = self.slot(value.ty, true);
        self.memory.only_stores = false;
        self.store(value, &anchor, offset);
    }
}
