//! The variables that both sides start from: arguments, ids, globals and the dispatch's memory.

use crate::convention::{Arguments, pass_arguments};
use crate::{Problem, Result, unsupported};
use ldsmith_gcn::System;
use ldsmith_ir::layout::address_space::{CONSTANT, FLAT, GLOBAL, LOCAL, PRIVATE};
use ldsmith_ir::model::{Convention, Function, Global, Parameter, TypeInfo};
use ldsmith_ir::record::CompilerRecord;
use ldsmith_ir::{Inputs, constant_bytes};
use ldsmith_term::space::{ADDRESS_BITS, Apertures, InitialMemory, Region, Space};
use ldsmith_term::{Cx, Term, Wide};
use std::time::Instant;

/// The most bytes of a constant global's initializer that are modelled.
pub const MOST_TABLE_BYTES: u64 = 4096;

/// The most bytes of kernel arguments.
const MOST_KERNARG_BYTES: u64 = 1 << 16;

/// Something that a pointer in a counterexample can be told by.
pub struct Landmark<'t> {
    pub name: String,
    pub space: Option<Space>,
    pub address: Term<'t>,
}

/// A work-item's ids, in both lanes, and its work-group.
pub struct Ids<'t> {
    pub items: [[Term<'t>; 3]; 2],
    pub lane_numbers: [Term<'t>; 2],
    pub groups: [Term<'t>; 3],
    pub sizes: [Term<'t>; 3],
    /// The most work-items in a group.
    pub most: u64,
}

pub struct Launch<'t> {
    pub cx: Cx<'t>,
    pub inputs: Inputs<'t>,
    pub ids: Ids<'t>,
    pub arguments: Arguments<'t>,
    /// What a callable function's frame starts at, as a lane's private address.
    pub stack_pointer: Term<'t>,
    /// The end of the explicit kernel arguments.
    pub kernarg_end: u64,
    pub assumptions: Vec<Term<'t>>,
    pub landmarks: Vec<Landmark<'t>>,
    /// The value that a variable has in the plainest input, where that is not zero.
    pub plain_values: Vec<(Term<'t>, u64)>,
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
fn below<'t>(cx: Cx<'t>, name: &str, limit: u64) -> Term<'t> {
    if limit <= 1 { cx.zero(32) } else { cx.variable(name, (limit - 1).ilog2() + 1).zext(32) }
}

impl<'t> Ids<'t> {
    /// With `short`, a group's Y and Z have 16 bits.
    pub fn new(cx: Cx<'t>, function: &Function, wave: u64, short: bool) -> Self {
        let stated = function
            .attributes
            .get("amdgpu-flat-work-group-size")
            .and_then(|range| range.split_once(',')?.1.trim().parse().ok());
        let most = stated.filter(|most| (1..=1024).contains(most)).unwrap_or(1024);
        let required = function
            .required_group_size
            .map(|sizes| sizes.map(|size| u64::from(size).clamp(1, 1024)));
        let limits = required.unwrap_or([most; 3]);
        let named = |stem: &str, axis: usize| format!("{stem}.{}", ["x", "y", "z"][axis]);
        let own = [0, 1, 2].map(|axis| below(cx, &named("workitem.id", axis), limits[axis]));
        let mut other = [0, 1, 2]
            .map(|axis| below(cx, &named("the other lane's workitem.id", axis), limits[axis]));
        let mut lane_numbers =
            ["lane", "the other lane"].map(|name| cx.variable(name, wave.ilog2()));
        // Waves are filled with consecutive ids, so here none spans two rows.
        if required.is_some_and(|[x, y, z]| x > 1 && (x % wave == 0 || y * z == 1)) {
            lane_numbers = [own[0], other[0]].map(|id| id.trunc(wave.ilog2()));
            other = [own[0].insert(0, lane_numbers[1]), own[1], own[2]];
        }
        Ids {
            items: [own, other],
            lane_numbers,
            groups: [0, 1, 2].map(|axis| {
                cx.variable(&named("workgroup.id", axis), if short && axis > 0 { 16 } else { 32 })
                    .zext(32)
            }),
            sizes: [0, 1, 2].map(|axis| {
                required.map_or_else(
                    || below(cx, &named("workgroup.size", axis), most + 1),
                    |sizes| cx.constant(sizes[axis], 32),
                )
            }),
            most: required.map_or(most, |sizes| sizes.iter().product()),
        }
    }

    /// What the group's size says about one lane's ids.
    pub fn bounds(&self, lane: usize) -> impl Iterator<Item = Term<'t>> {
        self.items[lane].into_iter().zip(self.sizes).map(|(id, size)| id.ult(size))
    }
}

impl<'t> Launch<'t> {
    pub fn new(
        cx: Cx<'t>,
        problem: Problem<'_>,
        trust_types: bool,
        loop_bound: u32,
        deadline: Instant,
    ) -> Result<Self> {
        let (function, target) = (problem.function, problem.target);
        let aperture = |name| {
            if !target.has_aperture_registers() {
                cx.variable(name, 32)
            } else {
                cx.zero(16).join(cx.variable(name, 16))
            }
        };
        let apertures = Apertures {
            local: aperture("the LDS aperture"),
            private: aperture("the private aperture"),
        };
        let high = function
            .attributes
            .get("amdgpu-32bit-address-high-bits")
            .and_then(|text| ldsmith_gcn::syntax::parse_integer(text));
        let stack_bits = target.private_size().ilog2() + 1 - 4;
        let mut launch = Launch {
            cx,
            inputs: Inputs {
                arguments: Vec::new(),
                globals: Vec::new(),
                intrinsics: Default::default(),
                memory: InitialMemory::default(),
                apertures,
                local_size: target.local_size(),
                private_size: target.private_size(),
                high_address: cx.constant(high.unwrap_or(0) as u64, 32),
                trust_types,
                loop_bound,
                loose_median: cx.variable("v_med3 takes the zeros as equal", 1),
                generation: target.generation,
                has_graphics: target.has_graphics(),
                strict_range: cx.variable("the range check counts the scalar offset", 1),
                deadline,
            },
            ids: Ids::new(cx, function, target.wave_size().into(), target.has_group_ids_in_ttmp()),
            arguments: Arguments::default(),
            stack_pointer: cx.zero(32),
            kernarg_end: 0,
            assumptions: apertures.assumptions().into(),
            landmarks: Vec::new(),
            plain_values: Vec::new(),
        };
        if matches!(function.convention, Convention::Callable | Convention::Graphics) {
            let pointer = cx.variable("the stack pointer, in units of 16 bytes", stack_bits);
            launch.plain_values.push((pointer, 0x1000));
            launch.stack_pointer = cx.zero(4).join(pointer).zext(32);
        }
        let plain = [(apertures.local, 1), (apertures.private, 2)].map(|(aperture, value)| {
            (aperture, if !target.has_aperture_registers() { value << 16 } else { value })
        });
        launch.prefer(plain);
        launch.bound_ids();

        launch.dispatch(problem)?;
        if function.convention != Convention::Kernel {
            pass_arguments(&mut launch, problem)?;
        }
        for global in &problem.module.globals {
            let address = launch.global(problem, global);
            launch.inputs.globals.push(address);
        }
        crate::linked::place_local_globals(&mut launch, problem);
        Ok(launch)
    }

    /// Gives the variable in each term its value in the plainest input.
    fn prefer(&mut self, values: impl IntoIterator<Item = (Term<'t>, u64)>) {
        let variable =
            |term: Term<'t>| term.parts().iter().copied().find(|part| part.name().is_some());
        self.plain_values
            .extend(values.into_iter().filter_map(|(term, value)| Some((variable(term)?, value))));
    }

    /// Assumes that the ids lie within the group, and the group within its limit.
    pub fn bound_ids(&mut self) {
        let Ids { sizes: [x, y, z], most, lane_numbers, .. } = self.ids;
        self.prefer([(x, most), (y, 1), (z, 1), (lane_numbers[1], 1)]);
        self.assumptions.extend(self.ids.bounds(0));
        self.assumptions.extend(
            [x, y, z, (x.zext(34) * (y * z).zext(34))].map(|size| size.ule(size.like(most))),
        );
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
        let zeros = align.max(1).ilog2().min(bits - 1);
        let variable = self.cx.variable(name, bits - zeros);
        let address = variable.zext(width).shift_left(zeros);
        let earlier = self
            .landmarks
            .iter()
            .filter(|landmark| landmark.space == space && landmark.address.value().is_none())
            .count() as u64;
        let plain =
            if space == Some(Space::Global) { (earlier + 1) << 20 } else { (earlier % 8) << 12 };
        self.plain_values.push((variable, plain >> zeros));
        self.landmarks.push(Landmark { name: name.into(), space, address });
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

    /// The scalars of an argument.
    pub fn argument(
        &mut self,
        problem: Problem<'_>,
        parameter: &Parameter,
        suffix: &str,
    ) -> Result<Vec<Wide<'t>>> {
        self.scalars(parameter, suffix, problem.function.convention == Convention::Kernel)
    }

    pub fn scalars(
        &mut self,
        parameter: &Parameter,
        suffix: &str,
        kernel: bool,
    ) -> Result<Vec<Wide<'t>>> {
        let scalars = parameter.ty.scalars()?;
        if scalars.iter().any(|ty| ty.address_space().is_some() && ty.scalar_bits() > 128) {
            return unsupported("a buffer pointer as an argument");
        }
        let mut values = Vec::new();
        for (index, ty) in scalars.iter().enumerate() {
            let element = if scalars.len() > 1 { format!("[{index}]") } else { String::new() };
            values.push(self.scalar(
                kernel,
                &format!("%{}{element}{suffix}", parameter.name),
                ty,
                parameter.attributes.align.unwrap_or(1),
            ));
        }
        Ok(values)
    }

    fn scalar(&mut self, kernel: bool, name: &str, ty: &TypeInfo, align: u64) -> Wide<'t> {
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
                let value = self.cx.variable(name, width);
                self.landmarks.push(Landmark { name: name.into(), space: None, address: value });
                return value.into();
            }
            _ => {
                return Wide::concat((0..width).step_by(32).map(|low| {
                    self.cx.variable(&format!("{name}, from bit {low}"), (width - low).min(32))
                }));
            }
        };
        self.pointer(name, space, bits.min(width), align, width).into()
    }

    /// Lays the explicit arguments out in `bytes`, from `start` on, and returns their size.
    pub fn kernel_arguments(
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
            if referenced.is_some() {
                self.inputs.arguments.push(vec![
                    kernarg.plus(start + offset).trunc(parameter.ty.scalar_bits()).into(),
                ]);
                continue;
            }
            let scalars = self.scalars(parameter, "", true)?;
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
        self.kernarg_end = start + end;
        Ok(end)
    }

    /// The kernel arguments, the implicit arguments, the dispatch packet and the queue.
    fn dispatch(&mut self, problem: Problem<'_>) -> Result<()> {
        let (cx, function, system) = (self.cx, problem.function, problem.target.system);
        let (sizes, apertures) = (self.ids.sizes, self.inputs.apertures);
        let kernel = function.convention == Convention::Kernel;
        let kernarg = self.region("the kernel arguments", 16, Vec::new(), 0);
        let mut bytes = Vec::new();
        let start = if system == System::None && kernel { 36 } else { 0 };
        for (offset, size) in (24..start).step_by(4).zip(sizes) {
            put(&mut bytes, offset, size);
        }
        let parameters = if kernel { &function.parameters[..] } else { &[] };
        let end = self.kernel_arguments(parameters, kernarg, start, &mut bytes)?;

        let implicit = start + end.next_multiple_of(if system == System::Hsa { 8 } else { 4 });
        let mut queue = Vec::new();
        put(&mut queue, 0x40, apertures.local.join(apertures.private));
        let queue = self.region("the queue", 64, queue, 256);
        if problem.listing.code_object_version.is_none_or(|version| version >= 5) {
            put(&mut bytes, implicit + 192, apertures.private.join(apertures.local));
            put(&mut bytes, implicit + 200, queue);
            for (offset, size) in
                [12, 14, 16].into_iter().zip(sizes).filter(|_| system == System::Hsa)
            {
                // The last group of a grid may be smaller, unless the kernel rules that out.
                if function
                    .attributes
                    .get("uniform-work-group-size")
                    .is_some_and(|uniform| uniform == "true")
                {
                    put(&mut bytes, implicit + offset, size.trunc(16));
                }
            }
        }
        // Without implicit arguments the segment ends with the explicit ones, on a dword.
        let bare = kernel && function.attributes.contains_key("amdgpu-no-implicitarg-ptr");
        self.inputs.memory.regions[0].readable =
            (if bare { start + end } else { implicit + 256 }).next_multiple_of(16);
        self.inputs.memory.regions[0].bytes = bytes;

        let mut packet = Vec::new();
        put(&mut packet, 4, cx.concat(&sizes.map(|size| size.trunc(16))).zext(64));
        let packet = self.region("the dispatch packet", 64, packet, 64);
        let [[x, y, z], _] = self.ids.items;
        let readers = [
            ("amdgcn.workitem.id.x", "workitem-id-x", x),
            ("amdgcn.workitem.id.y", "workitem-id-y", y),
            ("amdgcn.workitem.id.z", "workitem-id-z", z),
            ("amdgcn.workgroup.id.x", "workgroup-id-x", self.ids.groups[0]),
            ("amdgcn.workgroup.id.y", "workgroup-id-y", self.ids.groups[1]),
            ("amdgcn.workgroup.id.z", "workgroup-id-z", self.ids.groups[2]),
            ("amdgcn.dispatch.ptr", "dispatch-ptr", packet),
            ("amdgcn.queue.ptr", "queue-ptr", queue),
            ("amdgcn.dispatch.id", "dispatch-id", cx.variable("the dispatch id", 64)),
            ("amdgcn.implicitarg.ptr", "implicitarg-ptr", kernarg.plus(implicit)),
            ("amdgcn.kernarg.segment.ptr", "", if kernel { kernarg } else { cx.zero(64) }),
            ("amdgcn.wavefrontsize", "", cx.constant(problem.target.wave_size().into(), 32)),
        ];
        self.inputs.intrinsics.insert(ldsmith_ir::LANE, self.ids.lane_numbers[0]);
        let is_compute = matches!(function.convention, Convention::Kernel | Convention::Callable);
        for (name, attribute, value) in readers.into_iter().filter(|_| is_compute) {
            // A kernel always gets its X ids, whatever its attributes say.
            if kernel && attribute.ends_with("-x")
                || !function.attributes.contains_key(&format!("amdgpu-no-{attribute}"))
            {
                self.inputs.intrinsics.insert(name, value);
            }
        }
        Ok(())
    }

    pub fn local_global(&mut self, record: &CompilerRecord, global: &Global) -> Option<Term<'t>> {
        let (_, address) = record.lds_addresses.iter().find(|(known, _)| *known == global.name)?;
        let (name, address) =
            (format!("@{}", global.name), self.cx.constant((*address).into(), 32));
        self.landmarks.push(Landmark { name, space: Some(Space::Local), address });
        Some(address)
    }

    fn global(&mut self, problem: Problem<'_>, global: &Global) -> Option<Term<'t>> {
        let name = format!("@{}", global.name);
        let size = global.value_type.alloc_size;
        match (global.address_space, &global.initializer) {
            (LOCAL, _) => self.local_global(problem.record, global),
            (FLAT | GLOBAL | CONSTANT, Some(initializer))
                if global.constant && size <= MOST_TABLE_BYTES =>
            {
                Some(self.region(
                    &name,
                    global.align,
                    constant_bytes(self.cx, initializer)?,
                    size.next_multiple_of(global.align.max(1)),
                ))
            }
            (FLAT | GLOBAL | CONSTANT, Some(_)) if global.constant => None,
            (FLAT | GLOBAL | CONSTANT, _) => {
                Some(self.pointer(&name, Some(Space::Global), ADDRESS_BITS, global.align, 64))
            }
            _ => None,
        }
    }
}
