//! What an amdgcn function is started with: arguments, globals and the dispatch's memory.

use super::Problem;
use super::convention::{Arguments, pass_arguments};
use crate::Result;
use crate::backend::{Attempt, Plan, Reach};
use crate::launch::{Ids, Launch, put};
use ldsmith_gcn::System;
use ldsmith_ir::layout::address_space::{CONSTANT, FLAT, GLOBAL, LOCAL};
use ldsmith_ir::model::{Convention, Global};
use ldsmith_ir::{Inputs, MOST_TABLE_BYTES, constant_bytes};
use ldsmith_term::Term;
use ldsmith_term::memory::Address;
use ldsmith_term::space::{ADDRESS_BITS, Apertures, InitialMemory, Space};

/// The regions that every launch has, by their place.
pub const KERNARG: usize = 0;
pub const QUEUE: usize = 1;
pub const PACKET: usize = 2;

/// Where a function finds its arguments.
pub struct Abi<'t> {
    pub arguments: Arguments<'t>,
    /// What a callable function's frame starts at, as a lane's private address.
    pub stack_pointer: Term<'t>,
    /// The offset of the implicit kernel arguments.
    pub implicit: u64,
}

pub fn launch<'t>(
    problem: Problem<'_>,
    Attempt { cx, plan: Plan { trust_types, deadline, reach, .. }, .. }: Attempt<'_, 't>,
    loop_bound: u32,
) -> Result<(Launch<'t>, Abi<'t>)> {
    let (function, target) = (problem.function, problem.target);
    let aperture = |name| match target.has_aperture_registers() {
        true => cx.zero(16).join(cx.variable(name, 16)),
        false => cx.variable(name, 32),
    };
    let apertures = Apertures {
        local: aperture("the LDS aperture"),
        private: aperture("the private aperture"),
    };
    let high = function
        .attributes
        .get("amdgpu-32bit-address-high-bits")
        .and_then(|text| ldsmith_gcn::syntax::parse_integer(text));
    let inputs = Inputs {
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
    };
    let ids = Ids::new(cx, function, target.wave_size().into(), target.has_group_ids_in_ttmp());
    let mut launch = match reach {
        Reach::Pinned(pins) => pins.launch(inputs, ids, (problem.module, function)),
        Reach::Glance | Reach::Whole => Launch::new(inputs, ids),
    };
    launch.assumptions.splice(..0, apertures.assumptions());
    let unit = if target.has_aperture_registers() { 1 } else { 1 << 16 };
    launch.prefer([(apertures.local, unit), (apertures.private, 2 * unit)]);
    let mut stack_pointer = cx.zero(32);
    if matches!(function.convention, Convention::Callable | Convention::Graphics) {
        let bits = target.private_size().ilog2() + 1 - 4;
        let pointer = cx.variable("the stack pointer, in units of 16 bytes", bits);
        launch.plain_values.push((pointer, 0x1000));
        stack_pointer = cx.zero(4).join(pointer).zext(32);
    }
    let implicit = dispatch(&mut launch, problem)?;
    let arguments = match function.convention {
        Convention::Kernel => Arguments::default(),
        _ => pass_arguments(&mut launch, stack_pointer, problem)?,
    };
    for each in &problem.module.globals {
        let address = global(&mut launch, problem, each);
        launch.inputs.globals.push(address);
    }
    place_linked_lds(&mut launch, problem);
    Ok((launch, Abi { arguments, stack_pointer, implicit }))
}

/// Whether the implicit arguments have the layout of code object version 5.
pub fn has_implicit_table(problem: Problem<'_>) -> bool {
    let noted = problem.listing.binary(problem.target).ok().and_then(|it| it.metadata.version);
    let stated = problem.listing.code_object_version.map(|version| version as u64);
    noted.or(stated).is_none_or(|version| version >= 5)
}

/// The kernel arguments, the implicit arguments, the dispatch packet and the queue. Gives the
/// offset of the implicit arguments.
fn dispatch(launch: &mut Launch<'_>, problem: Problem<'_>) -> Result<u64> {
    let (cx, function, system) = (launch.cx, problem.function, problem.target.system);
    let (sizes, apertures) = (launch.ids.sizes, launch.inputs.apertures);
    let kernel = function.convention == Convention::Kernel;
    let kernarg = launch.region("the kernel arguments", 16, Vec::new(), 0);
    let mut bytes = Vec::new();
    let start = if system == System::None && kernel { 36 } else { 0 };
    for (offset, size) in (24..start).step_by(4).zip(sizes) {
        put(&mut bytes, offset, size);
    }
    let parameters = if kernel { &function.parameters[..] } else { &[] };
    let end = launch.lay_out_arguments(parameters, kernarg, start, &mut bytes)?;

    let implicit = start + end.next_multiple_of(if system == System::Hsa { 8 } else { 4 });
    let mut queue = Vec::new();
    put(&mut queue, 0x40, apertures.local.join(apertures.private));
    let queue = launch.region("the queue", 64, queue, 256);
    if has_implicit_table(problem) {
        put(&mut bytes, implicit + 192, apertures.private.join(apertures.local));
        put(&mut bytes, implicit + 200, queue);
        for (offset, size) in [12, 14, 16].into_iter().zip(sizes).filter(|_| system == System::Hsa)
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
    launch.inputs.memory.regions[KERNARG].readable =
        (if bare { start + end } else { implicit + 256 }).next_multiple_of(16);
    launch.inputs.memory.regions[KERNARG].bytes = bytes;

    let mut packet = Vec::new();
    put(&mut packet, 4, cx.concat(&sizes.map(|size| size.trunc(16))).zext(64));
    let packet = launch.region("the dispatch packet", 64, packet, 64);
    let [[x, y, z], _] = launch.ids.items;
    let readers = [
        ("amdgcn.workitem.id.x", "workitem-id-x", x),
        ("amdgcn.workitem.id.y", "workitem-id-y", y),
        ("amdgcn.workitem.id.z", "workitem-id-z", z),
        ("amdgcn.workgroup.id.x", "workgroup-id-x", launch.ids.groups[0]),
        ("amdgcn.workgroup.id.y", "workgroup-id-y", launch.ids.groups[1]),
        ("amdgcn.workgroup.id.z", "workgroup-id-z", launch.ids.groups[2]),
        ("amdgcn.dispatch.ptr", "dispatch-ptr", packet),
        ("amdgcn.queue.ptr", "queue-ptr", queue),
        ("amdgcn.dispatch.id", "dispatch-id", cx.variable("the dispatch id", 64)),
        ("amdgcn.implicitarg.ptr", "implicitarg-ptr", kernarg.plus(implicit)),
        ("amdgcn.kernarg.segment.ptr", "", if kernel { kernarg } else { cx.zero(64) }),
        ("amdgcn.wavefrontsize", "", cx.constant(problem.target.wave_size().into(), 32)),
    ];
    launch.inputs.intrinsics.insert(ldsmith_ir::LANE, launch.ids.lane_numbers[0]);
    if kernel && problem.listing.binary(problem.target).is_ok_and(|it| it.is_optimized) {
        launch.inputs.intrinsics.insert(ldsmith_ir::HOST_POINTERS, cx.bit(true));
    }
    let is_compute = matches!(function.convention, Convention::Kernel | Convention::Callable);
    for (name, attribute, value) in readers.into_iter().filter(|_| is_compute) {
        // A kernel always gets its X ids, whatever its attributes say.
        if kernel && attribute.ends_with("-x")
            || !function.attributes.contains_key(&format!("amdgpu-no-{attribute}"))
        {
            launch.inputs.intrinsics.insert(name, value);
        }
    }
    Ok(implicit)
}

fn global<'t>(launch: &mut Launch<'t>, problem: Problem<'_>, global: &Global) -> Option<Term<'t>> {
    let name = format!("@{}", global.name);
    let size = global.value_type.alloc_size;
    match (global.address_space, &global.initializer) {
        (LOCAL, _) => launch.local_global(problem.record, global),
        (FLAT | GLOBAL | CONSTANT, Some(initializer))
            if global.constant && size <= MOST_TABLE_BYTES =>
        {
            Some(launch.region(
                &name,
                global.align,
                constant_bytes(launch.cx, initializer)?,
                size.next_multiple_of(global.align.max(1)),
            ))
        }
        (FLAT | GLOBAL | CONSTANT, Some(_)) if global.constant => None,
        (FLAT | GLOBAL | CONSTANT, _) => {
            Some(launch.pointer(&name, Some(Space::Global), ADDRESS_BITS, global.align, 64))
        }
        _ => None,
    }
}

/// Gives each LDS global that the driver's linker places, as it does for Mesa's shaders, any
/// address at which it is aligned and alone.
fn place_linked_lds(launch: &mut Launch<'_>, problem: Problem<'_>) {
    let Problem { module, function, listing, target, .. } = problem;
    let image = listing.binary(target).map(|binary| &binary.image);
    let (Ok(image), false) = (image, function.convention == Convention::Kernel) else { return };
    let Some(own) = image.symbol(&function.symbol) else { return };
    let places = image.references.range(own.address..own.address.saturating_add(own.size));
    let linked: Vec<_> = places.filter_map(|(&place, _)| image.relocated_against(place)).collect();
    let mut placed = Vec::new();
    for (index, global) in module.globals.iter().enumerate() {
        if global.address_space != LOCAL || linked.iter().all(|symbol| symbol.name != global.name) {
            continue;
        }
        let (name, bits) = (format!("@{}", global.name), (target.local_size() - 1).ilog2() + 1);
        let address = launch.pointer(&name, Some(Space::Local), bits, global.align, 32);
        let (start, size) = (Address::of(address), global.value_type.alloc_size);
        launch.inputs.globals[index] = Some(address);
        if size > 0 {
            let origin = Address::of(address.like(0));
            launch.assumptions.push(start.within(size, origin, target.local_size()));
            let apart = |&(other, extent)| !start.overlaps(size, other, extent);
            launch.assumptions.extend(placed.iter().map(apart));
            placed.push((start, size));
        }
    }
}
