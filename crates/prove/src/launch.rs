//! The variables that both sides start from, as far as all back ends have them alike.

use crate::pins::Pins;
use crate::{Result, unsupported};
use ldsmith_ir::Inputs;
use ldsmith_ir::layout::address_space::{CONSTANT, FLAT, GLOBAL, LOCAL, PRIVATE};
use ldsmith_ir::model::{Convention, Function, Global, Parameter, TypeInfo, TypeKind};
use ldsmith_ir::record::{CompilerRecord, UNPLACED};
use ldsmith_term::space::{ADDRESS_BITS, Region, Space};
use ldsmith_term::{Cx, Role, Term, Wide};
use std::ops::Range;

/// The most bytes of kernel arguments.
const MOST_KERNARG_BYTES: u64 = 1 << 16;

/// Something that a pointer in a counterexample can be told by.
pub struct Landmark<'t> {
    pub name: String,
    pub space: Option<Space>,
    pub address: Term<'t>,
    /// Whose argument it is, if it is one.
    pub argument_of: Option<Role>,
}

/// A work-item's ids, in both lanes, and its work-group.
pub struct Ids<'t> {
    pub items: [[Term<'t>; 3]; 2],
    pub lane_numbers: [Term<'t>; 2],
    pub groups: [Term<'t>; 3],
    pub sizes: [Term<'t>; 3],
    /// The most work-items in a group.
    pub most: u64,
    pub wave_size: u64,
}

pub struct Launch<'t> {
    pub cx: Cx<'t>,
    pub inputs: Inputs<'t>,
    pub ids: Ids<'t>,
    /// The bytes of each explicit kernel argument.
    pub kernel_arguments: Vec<Range<u64>>,
    pub assumptions: Vec<Term<'t>>,
    pub landmarks: Vec<Landmark<'t>>,
    /// The value that a variable has in the plainest input, where that is not zero.
    pub plain_values: Vec<(Term<'t>, u64)>,
    pub pins: Option<Pins>,
}

fn little_endian(value: Term<'_>) -> impl Iterator<Item = Term<'_>> {
    (0..value.width()).step_by(8).map(move |low| value.extract(low, 8))
}

pub fn put<'t>(bytes: &mut Vec<Option<Term<'t>>>, offset: u64, value: Term<'t>) {
    let offset = offset as usize;
    bytes.resize(bytes.len().max(offset + value.width() as usize / 8), None);
    little_endian(value).zip(&mut bytes[offset..]).for_each(|(byte, slot)| *slot = Some(byte));
}

/// A variable below `limit`, or as near to that as its width can say; 0 if there is no choice.
fn below<'t>(cx: Cx<'t>, role: Role, name: &str, limit: u64) -> Term<'t> {
    if limit <= 1 {
        cx.zero(32)
    } else {
        cx.variable_as(role, name, (limit - 1).ilog2() + 1).zext(32)
    }
}

impl<'t> Ids<'t> {
    /// With `short`, a group's Y and Z have 16 bits.
    pub fn new(cx: Cx<'t>, function: &Function, wave: u64, short: bool) -> Self {
        let stated = function
            .attributes
            .get("amdgpu-flat-work-group-size")
            .and_then(|range| range.split_once(',')?.1.trim().parse().ok());
        // A graphics stage has no work-group beyond its wave unless its front end says so.
        let is_graphics =
            matches!(function.convention, Convention::PixelShader | Convention::GeometryStage);
        let usual = if is_graphics { wave } else { 1024 };
        let most = stated.filter(|most| (1..=1024).contains(most)).unwrap_or(usual);
        let required = function
            .required_group_size
            .map(|sizes| sizes.map(|size| u64::from(size).clamp(1, 1024)));
        let limits = required.unwrap_or([most; 3]);
        let named = |stem: &str, axis: usize| format!("{stem}.{}", ["x", "y", "z"][axis]);
        let own =
            [0, 1, 2].map(|axis| below(cx, Role::Own, &named("workitem.id", axis), limits[axis]));
        let mut other = [0, 1, 2].map(|axis| {
            below(cx, Role::Peer, &named("the other lane's workitem.id", axis), limits[axis])
        });
        let mut lane_numbers = [(Role::Own, "lane"), (Role::Peer, "the other lane")]
            .map(|(role, name)| cx.variable_as(role, name, wave.ilog2()));
        // Waves are filled with consecutive ids, so here none spans two rows.
        if required.is_some_and(|[x, y, z]| x > 1 && (x % wave == 0 || y * z == 1)) {
            lane_numbers = [own[0], other[0]].map(|id| id.trunc(wave.ilog2()));
            other = [own[0].insert(0, lane_numbers[1]), own[1], own[2]];
        }
        Ids {
            wave_size: wave,
            items: [own, other],
            lane_numbers,
            groups: [0, 1, 2].map(|axis| {
                cx.variable(&named("workgroup.id", axis), if short && axis > 0 { 16 } else { 32 })
                    .zext(32)
            }),
            sizes: [0, 1, 2].map(|axis| {
                required.map_or_else(
                    || below(cx, Role::Own, &named("workgroup.size", axis), most + 1),
                    |sizes| cx.constant(sizes[axis], 32),
                )
            }),
            most: required.map_or(most, |sizes| sizes.iter().product()),
        }
    }

    /// The lane that the judged work-item gets. Its own number is left open, which spares proofs
    /// these products.
    pub fn true_lane(&self) -> Term<'t> {
        let ([x, y, z], [width, height, _]) = (self.items[0], self.sizes);
        let [x, y, z, width, height] =
            [x, y, z, width, height].map(|it| it.trunc(self.wave_size.ilog2()));
        x + width * (y + height * z)
    }

    /// What the group's size says about one lane's ids.
    pub fn bounds(&self, lane: usize) -> impl Iterator<Item = Term<'t>> {
        self.items[lane].into_iter().zip(self.sizes).map(|(id, size)| id.ult(size))
    }
}

impl<'t> Launch<'t> {
    /// Assumes that the ids lie within the group, and the group within its limit.
    pub fn new(inputs: Inputs<'t>, ids: Ids<'t>) -> Self {
        let Ids { sizes: [x, y, z], most, lane_numbers, .. } = ids;
        let sizes = [x, y, z, x.zext(34) * (y * z).zext(34)];
        let assumptions =
            ids.bounds(0).chain(sizes.map(|size| size.ule(size.like(most)))).collect();
        let (kernel_arguments, landmarks, plain_values) = Default::default();
        let mut launch = Launch {
            cx: x.cx(),
            inputs,
            ids,
            kernel_arguments,
            assumptions,
            landmarks,
            plain_values,
            pins: None,
        };
        launch.prefer([(x, most), (y, 1), (z, 1), (lane_numbers[1], 1)]);
        launch
    }

    /// Where the explicit kernel arguments end.
    pub fn kernarg_end(&self) -> u64 {
        self.kernel_arguments.last().map_or(0, |last| last.end)
    }

    /// Gives the variable in each term its value in the plainest input.
    pub fn prefer(&mut self, values: impl IntoIterator<Item = (Term<'t>, u64)>) {
        let variable =
            |term: Term<'t>| term.parts().iter().copied().find(|part| part.name().is_some());
        self.plain_values
            .extend(values.into_iter().filter_map(|(term, value)| Some((variable(term)?, value))));
    }

    /// A pointer variable with its low and high zeros built in. In the plainest input no two such
    /// pointers are near each other.
    pub fn pointer(
        &mut self,
        name: &str,
        space: Option<Space>,
        bits: u32,
        align: u64,
        width: u32,
    ) -> Term<'t> {
        self.pointer_of(None, name, space, bits, align, width)
    }

    fn pointer_of(
        &mut self,
        argument_of: Option<Role>,
        name: &str,
        space: Option<Space>,
        bits: u32,
        align: u64,
        width: u32,
    ) -> Term<'t> {
        let zeros = align.max(1).ilog2().min(bits - 1);
        let variable = self.cx.variable_as(argument_of.unwrap_or(Role::Own), name, bits - zeros);
        let mut address = variable.zext(width).shift_left(zeros);
        let earlier = self
            .landmarks
            .iter()
            .filter(|landmark| landmark.space == space && landmark.address.value().is_none())
            .count() as u64;
        let plain =
            if space == Some(Space::Global) { (earlier + 1) << 20 } else { (earlier % 8) << 12 };
        self.plain_values.push((variable, plain >> zeros));
        if self.pins.is_some()
            && argument_of.is_some()
            && space == Some(Space::Global)
            && width == 64
        {
            // Room for whole tensors, and for a carry into the upper half.
            address =
                address.like((((self.landmarks.len() as u64 + 1) << 36) - 4096) >> zeros << zeros);
        }
        self.landmarks.push(Landmark { name: name.into(), space, address, argument_of });
        address
    }

    pub fn region(
        &mut self,
        name: &str,
        align: u64,
        bytes: Vec<Option<Term<'t>>>,
        readable: u64,
    ) -> Term<'t> {
        let base = self.pointer(name, Some(Space::Global), ADDRESS_BITS - 1, align, 64);
        self.inputs.memory.regions.push(Region { name: name.into(), base, bytes, readable });
        base
    }

    /// The scalars of an argument, as the judged lane or the other one has it.
    pub fn scalars(
        &mut self,
        parameter: &Parameter,
        role: Role,
        kernel: bool,
    ) -> Result<Vec<Wide<'t>>> {
        let scalars = parameter.ty.scalars()?;
        // LLVM splits a vector of them into one of descriptors and one of offsets.
        if scalars.len() > 1
            && scalars.iter().any(|ty| ty.address_space().is_some() && ty.scalar_bits() > 128)
        {
            return unsupported("a buffer pointer inside an argument");
        }
        let suffix = if role == Role::Peer { " in the other lane" } else { "" };
        let mut values = Vec::new();
        for (index, ty) in scalars.iter().enumerate() {
            let element = if scalars.len() > 1 { format!("[{index}]") } else { String::new() };
            values.push(self.scalar(
                role,
                kernel,
                &format!("%{}{element}{suffix}", parameter.name),
                ty,
                parameter.attributes.align.unwrap_or(1),
            ));
        }
        Ok(values)
    }

    fn scalar(
        &mut self,
        role: Role,
        kernel: bool,
        name: &str,
        ty: &TypeInfo,
        align: u64,
    ) -> Wide<'t> {
        let width = ty.scalar_bits();
        let (space, bits) = match ty.address_space() {
            Some(GLOBAL | CONSTANT) => (Some(Space::Global), ADDRESS_BITS),
            Some(FLAT) => (Some(Space::Global), if kernel { ADDRESS_BITS } else { 64 }),
            // Elsewhere an LDS pointer may be null, which is -1.
            Some(LOCAL) => (
                Some(Space::Local),
                if kernel { (self.inputs.local_size.max(2) - 1).ilog2() + 1 } else { 32 },
            ),
            Some(PRIVATE) => (Some(Space::Private), 32),
            _ if width <= 64 => {
                let value = match self.pins {
                    Some(pins) if width >= 32 && matches!(ty.kind, TypeKind::Integer(_)) => {
                        self.cx.constant(pins.size, width)
                    }
                    _ => self.cx.variable_as(role, name, width),
                };
                self.landmarks.push(Landmark {
                    name: name.into(),
                    space: None,
                    address: value,
                    argument_of: Some(role),
                });
                return value.into();
            }
            _ => {
                return Wide::concat((0..width).step_by(32).map(|low| {
                    self.cx.variable_as(
                        role,
                        &format!("{name}, from bit {low}"),
                        (width - low).min(32),
                    )
                }));
            }
        };
        self.pointer_of(Some(role), name, space, bits.min(width), align, width).into()
    }

    /// Lays the explicit arguments out in `bytes`, from `start` on, and returns their size.
    pub fn lay_out_arguments(
        &mut self,
        parameters: &[Parameter],
        kernarg: Term<'t>,
        start: u64,
        bytes: &mut Vec<Option<Term<'t>>>,
    ) -> Result<u64> {
        let mut end = 0u64;
        for parameter in parameters {
            let referenced = parameter.attributes.by_reference.as_ref();
            let ty = referenced.unwrap_or(&parameter.ty);
            let offset = end.next_multiple_of(
                referenced.and(parameter.attributes.align).unwrap_or(ty.align).max(1),
            );
            end = offset.saturating_add(ty.alloc_size);
            if end > MOST_KERNARG_BYTES {
                return unsupported(format!(
                    "more than {MOST_KERNARG_BYTES} bytes of kernel arguments"
                ));
            }
            self.kernel_arguments.push(start + offset..start + end);
            if referenced.is_some() {
                self.inputs.arguments.push(vec![
                    kernarg.plus(start + offset).trunc(parameter.ty.scalar_bits()).into(),
                ]);
                continue;
            }
            let scalars = self.scalars(parameter, Role::Own, true)?;
            let mut rest = &scalars[..];
            for field in ty.fields()? {
                let own = rest.split_off(..field.ty.scalar_count() as usize).unwrap_or_default();
                let padded = Wide::concat(own.iter().flat_map(Wide::limbs))
                    .extend(false, 8 * field.ty.store_size as u32);
                (0..).zip(padded.limbs()).for_each(|(index, limb)| {
                    put(bytes, start + offset + field.offset + 8 * index, limb)
                });
            }
            self.inputs.arguments.push(scalars);
        }

        Ok(end)
    }

    pub fn local_global(&mut self, record: &CompilerRecord, global: &Global) -> Option<Term<'t>> {
        let (_, address) = record.lds_addresses.iter().find(|(known, _)| *known == global.name)?;
        let name = format!("@{}", global.name);
        if *address == UNPLACED {
            let bits = self.inputs.local_size.max(2).ilog2();
            return Some(self.pointer(&name, Some(Space::Local), bits, global.align, 32));
        }
        let address = self.cx.constant((*address).into(), 32);
        self.landmarks.push(Landmark {
            name,
            space: Some(Space::Local),
            address,
            argument_of: None,
        });
        Some(address)
    }
}
