//! Objects, addresses and accesses, built so that each access is aligned and within its object.

use crate::builder::Builder;
use crate::capabilities::Capabilities;
use crate::choices::Choices;
use crate::types::{I8, I32, I64, Type, Value};
use ldsmith_target::Architecture;
use std::fmt;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Flat = 0,
    Global = 1,
    Lds = 3,
    Constant = 4,
    Private = 5,
    Constant32 = 6,
    Buffer = 7,
}

impl Space {
    /// The type of an offset.
    pub fn index_type(self) -> Type {
        if matches!(self, Space::Lds | Space::Private | Space::Constant32 | Space::Buffer) {
            I32
        } else {
            I64
        }
    }
}

impl fmt::Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Space::Flat => f.write_str("ptr"),
            other => write!(f, "ptr addrspace({})", *other as u32),
        }
    }
}

/// Where a kernel's loads and stores tend to go, and what is left of its LDS.
pub struct Memory {
    /// Weights for global, constant, LDS, flat and 32-bit constant pointers.
    pub spaces: [u32; 5],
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
            spaces: [96, 24, 32, 24, 1],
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

impl Anchor {
    pub fn is_writable(&self) -> bool {
        !matches!(self.space, Space::Constant | Space::Constant32)
    }

    /// The pointer with its type.
    pub fn operand(&self) -> String {
        format!("{} {}", self.space, self.pointer)
    }

    /// Another pointer with the same promises.
    pub fn named(&self, space: Space, pointer: String) -> Anchor {
        Anchor { space, pointer, ..*self }
    }

    /// With the promise that the inputs leave it so aligned.
    pub fn aligned(self, align: u32) -> Anchor {
        Anchor { align, ..self }
    }
}

/// The variable part of an address.
struct Index {
    value: Value,
    /// The least and greatest value; `None` if the caller must pass one that suits the object.
    bounds: Option<(i64, i64)>,
}

/// The last two arguments of `memcpy` and its kin.
fn length_arguments(size: u32) -> [(String, String); 2] {
    [("i32".into(), size.to_string()), ("i1".into(), "false".into())]
}

impl Builder<'_> {
    /// A new object and a pointer into it, from which the offsets in `window` can be accessed.
    /// The pointer moves in steps of `stride`, a power of two. In LDS the window must fit.
    pub fn anchor(&mut self, space: Space, stride: u32, window: Range<i64>) -> Anchor {
        let step = i64::from(stride);
        // Shaders use 32-bit constant pointers for what is uniform.
        let per_lane = self.memory.per_lane != self.choose.one_in(8)
            && (space != Space::Constant32 || self.choose.one_in(8));
        let mut index = self.index(per_lane);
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
        if space.index_type() == I64 && self.choose.one_in(3) {
            let signed = !ascends || self.choose.one_in(2);
            value = self.resize(&value, I64, signed);
        }
        let pointer = self.advance(space, &object, in_bounds, format!("[{stride} x i8]"), &value);
        Anchor { space, pointer, align: align.min(stride), in_bounds }
    }

    /// A pointer argument to as many elements of this size as are asked for.
    pub fn unbounded(&mut self, space: Space, size: u32) -> Anchor {
        let no_alias = if self.choose.one_in(2) { " noalias" } else { "" };
        let pointer = self.parameter("ptr", format_args!("{space}{no_alias}"));
        Anchor { space, pointer, align: size, in_bounds: true }
    }

    /// The same, of which the function is promised that nothing else points into it.
    pub fn restricted(&mut self, space: Space, align: u32) -> Anchor {
        let pointer = self.parameter("ptr", format_args!("{space} noalias"));
        Anchor { space, pointer, align, in_bounds: true }
    }

    /// The start of a buffer whose descriptor is an argument.
    pub fn buffer_pointer(&mut self, align: u32) -> Anchor {
        let (descriptor, space) = (self.parameter("buffer", "ptr addrspace(8)"), Space::Buffer);
        let pointer = self
            .register("p", format_args!("addrspacecast ptr addrspace(8) {descriptor} to {space}"));
        Anchor { space, pointer, align, in_bounds: true }
    }

    /// The same object as `anchor`'s, one `stride` further on for some inputs.
    pub fn nudge(&mut self, anchor: &Anchor, stride: u32) -> Anchor {
        let source = self.any_index();
        let bit = self.with_constant("and", &source, 1);
        self.stepped(anchor, I8.times(stride), &bit, anchor.in_bounds)
    }

    /// The pointer `index` elements on. The size of `step` is a power of two.
    pub fn stepped(
        &mut self,
        anchor: &Anchor,
        step: Type,
        index: &Value,
        in_bounds: bool,
    ) -> Anchor {
        let pointer =
            self.advance(anchor.space, &anchor.pointer, in_bounds, step.to_string(), index);
        Anchor { pointer, align: anchor.align.min(step.bytes()), in_bounds, ..*anchor }
    }

    /// A new alloca. It belongs in the first block.
    pub fn alloca(&mut self, ty: &str, least_align: u32) -> Anchor {
        let align = least_align.max(self.choose.among(&[4, 16, 1]));
        let pointer =
            self.register("own", format_args!("alloca {ty}, align {align}, addrspace(5)"));
        Anchor { space: Space::Private, pointer, align, in_bounds: true }
    }

    fn index(&mut self, per_lane: bool) -> Option<Index> {
        let last = i64::from(self.group_size) - 1;
        let mask = self.choose.among(&[63, 1, 15, 255]);
        let (value, bounds) = if per_lane {
            let lane = self.lane();
            match self.choose.below(14) {
                0..8 => (lane, Some((0, last))),
                12 => (self.with_constant("or", &lane, mask + 1), Some((0, last | (mask + 1)))),
                13 => {
                    let distance = self.choose.among(&[1, -1, 255, 1024, -1024, i32::MAX.into()]);
                    let any = self.argument(I32);
                    let start = self.binary("xor", &any, &lane);
                    (self.with_constant("add", &start, distance), None)
                }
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
        if space == Space::Flat && self.choose.one_in(2) {
            return self.flat_pointer(size, align);
        }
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

    /// One that is loaded, and so may point anywhere, or one that is cast.
    fn flat_pointer(&mut self, size: i64, align: u32) -> String {
        // Before gfx9 a cast from LDS needs a queue, which only HSA has.
        let fits =
            (0..=4096).contains(&size) && self.target.has(Architecture::has_aperture_registers);
        let from = match self.choose.weighted(&[
            (1, None),
            (1, Some(Space::Global)),
            (fits.into(), Some(Space::Lds)),
        ]) {
            Some(from) => from,
            None => {
                let table = self.parameter("ptr", Space::Global);
                return self
                    .register("p", format_args!("load ptr, {} {table}, align 8", Space::Global));
            }
        };
        let object = if from == Space::Lds {
            self.parameter("ptr", from)
        } else {
            self.object(from, size, align)
        };
        self.register("p", format_args!("addrspacecast {from} {object} to ptr"))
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
    pub fn place(&mut self, anchor: &Anchor, offset: i64) -> String {
        let Anchor { space, pointer, align, .. } = self.moved(anchor, offset);
        format!("{space} {pointer}, align {align}")
    }

    fn moved(&mut self, anchor: &Anchor, offset: i64) -> Anchor {
        let Anchor { space, mut pointer, mut align, in_bounds } = anchor.clone();
        if offset != 0 {
            let bytes = Value::int(space.index_type(), offset);
            pointer = self.advance(space, &pointer, in_bounds, "i8".into(), &bytes);
            align = align.min(1 << offset.trailing_zeros().min(16));
        }
        Anchor { space, pointer, align, in_bounds }
    }

    fn volatility(&mut self, anchor: &Anchor) -> &'static str {
        // Only a volatile access keeps a small alloca in memory.
        let rarity = if anchor.space == Space::Private { 6 } else { 32 };
        if anchor.is_writable() && self.choose.one_in(rarity) { " volatile" } else { "" }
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

    /// These two are never volatile.
    pub fn load_plainly(&mut self, ty: Type, anchor: &Anchor, offset: i64) -> Value {
        let place = self.place(anchor, offset);
        self.compute(ty, format_args!("load {ty}, {place}"))
    }

    pub fn store_plainly(&mut self, value: &Value, anchor: &Anchor, offset: i64) {
        let place = self.place(anchor, offset);
        self.effect(format_args!("store {value}, {place}"));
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

    /// `memcpy` or `memmove`.
    pub fn transfer(&mut self, name: &str, to: (&Anchor, i64), from: (&Anchor, i64), size: u32) {
        let name = format!("{name}.p{}.p{}.i32", to.0.space as u32, from.0.space as u32);
        let pointers = [to, from].map(|(anchor, offset)| self.pointer_argument(anchor, offset));
        self.call_with(&name, pointers.into_iter().chain(length_arguments(size)));
    }

    pub fn fill(&mut self, anchor: &Anchor, offset: i64, size: u32) {
        let byte = self.operand(I8);
        let first = [self.pointer_argument(anchor, offset), (I8.to_string(), byte.text)];
        let name = format!("memset.p{}.i32", anchor.space as u32);
        self.call_with(&name, first.into_iter().chain(length_arguments(size)));
    }

    fn pointer_argument(&mut self, anchor: &Anchor, offset: i64) -> (String, String) {
        let Anchor { space, pointer, align, .. } = self.moved(anchor, offset);
        (space.to_string(), format!("align {align} {pointer}"))
    }

    /// One of the kernel's usual address spaces.
    pub fn space(&mut self, writable: bool) -> Space {
        let ([global, constant, lds, flat, short], target) = (self.memory.spaces, self.target);
        let when = |is_possible: bool, weight| if is_possible { weight } else { 0 };
        self.choose.weighted(&[
            (global, Space::Global),
            (when(!writable, constant), Space::Constant),
            (lds, Space::Lds),
            (when(target.has(Architecture::has_flat), flat), Space::Flat),
            (when(!writable && target.is_amdgcn(), short), Space::Constant32),
        ])
    }

    /// Room for one `ty` in a new object, as an anchor and an offset from it.
    pub fn slot(&mut self, ty: Type, writable: bool) -> (Anchor, i64) {
        let space = self.space(writable);
        let stride = ty.bytes().next_power_of_two();
        let offset = self.offset(space, stride);
        (self.anchor(space, stride, offset..offset + i64::from(stride)), offset)
    }

    /// A constant offset for an access of `size` bytes: none, a small one, or one at or just past
    /// the end of a field of the scalar, buffer, flat or global instructions.
    pub fn offset(&mut self, space: Space, size: u32) -> i64 {
        let step = i64::from(size);
        let offset = match self.choose.weighted(&[(9, 0), (2, 1), (2, 2), (3, 3)]) {
            0 => 0,
            1 => step * i64::from(self.choose.within(1..=4)),
            2 => self.choose.within(1..=7).into(),
            _ => {
                let ends = [12, 11, 10, 13, 20, 21, 23, 24, 31, 32];
                let usable = match space {
                    Space::Lds => 4,
                    Space::Constant32 => 8,
                    _ if self.r600.is_some() => 8,
                    _ => ends.len(),
                };
                let end = 1 << self.choose.among(&ends[..usable]);
                let end = if space != Space::Lds && self.choose.one_in(3) { -end } else { end };
                end - step * i64::from(self.choose.below(2))
            }
        };
        let unit = if self.memory.only_stores { 1 } else { self.load_alignment(size).into() };
        offset - offset.rem_euclid(unit)
    }

    pub fn load_fresh(&mut self, ty: Type) -> Value {
        if self.is_closed {
            return self.constant(ty);
        }
        let (anchor, offset) = self.slot(ty, false);
        self.load(ty, &anchor, offset)
    }

    pub fn store_fresh(&mut self, value: &Value) {
        if self.is_closed {
            return;
        }
        self.memory.only_stores = true;
        let (anchor, offset) = self.slot(value.ty, true);
        self.memory.only_stores = false;
        self.store(value, &anchor, offset);
    }
}
