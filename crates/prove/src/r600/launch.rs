//! What the driver gives an R600 program: constant buffers, ids and a shader's inputs.

use super::Problem;
use crate::backend::{Attempt, Plan};
use crate::launch::{Ids, Launch, put};
use crate::{Result, unsupported};
use ldsmith_ir::layout::address_space::{CONSTANT, LOCAL};
use ldsmith_ir::model::{Convention, Function, Global, TypeKind};
use ldsmith_ir::r600::{BANK_BYTES, BANKS, GENERATION, flushes};
use ldsmith_ir::{Behaviour, Inputs, MOST_TABLE_BYTES, constant_bytes};
use ldsmith_r600::Program;
use ldsmith_r600::program::REGISTERS;
use ldsmith_r600::run::Entry;
use ldsmith_term::space::{Apertures, InitialMemory, Region, Space};
use ldsmith_term::{Role, Term};

/// A kernel's arguments follow these dwords in bank 0.
const IMPLICIT: [&str; 9] = [
    "r600.read.ngroups.x",
    "r600.read.ngroups.y",
    "r600.read.ngroups.z",
    "r600.read.global.size.x",
    "r600.read.global.size.y",
    "r600.read.global.size.z",
    "r600.read.local.size.x",
    "r600.read.local.size.y",
    "r600.read.local.size.z",
];

/// What T0 and then T1 hold, by both its names.
const IDS: [[&str; 2]; 6] = [
    ["r600.read.tidig.x", "amdgcn.workitem.id.x"],
    ["r600.read.tidig.y", "amdgcn.workitem.id.y"],
    ["r600.read.tidig.z", "amdgcn.workitem.id.z"],
    ["r600.read.tgid.x", "amdgcn.workgroup.id.x"],
    ["r600.read.tgid.y", "amdgcn.workgroup.id.y"],
    ["r600.read.tgid.z", "amdgcn.workgroup.id.z"],
];

/// LLVM compiles a plain function as a kernel.
fn is_kernel(function: &Function) -> bool {
    matches!(function.convention, Convention::Kernel | Convention::Callable)
}

/// Read-only memory with addresses of its own. They are given a place in global memory that no
/// code can see.
fn region<'t>(
    launch: &mut Launch<'t>,
    name: String,
    align: u64,
    bytes: Vec<Option<Term<'t>>>,
    readable: u64,
) -> Term<'t> {
    let zeros = align.clamp(1, 256).ilog2();
    let variable = launch.cx.variable(&format!("the place of {name}"), 31 - zeros);
    let base = variable.zext(32).shift_left(zeros);
    launch.inputs.memory.regions.push(Region { name, base, bytes, readable });
    base
}

pub fn launch<'t>(
    problem: &Problem<'_>,
    Attempt { cx, plan: Plan { trust_types, deadline, .. }, .. }: Attempt<'_, 't>,
    loop_bound: u32,
) -> Result<Launch<'t>> {
    let Problem { function, target, .. } = *problem;
    if function.return_type.kind != TypeKind::Void {
        return unsupported("a return value, which R600 has no place for");
    }
    let inputs = Inputs {
        arguments: Vec::new(),
        globals: Vec::new(),
        intrinsics: Default::default(),
        memory: InitialMemory::default(),
        apertures: Apertures { local: cx.ones(32), private: cx.ones(32) },
        local_size: target.local_size(),
        private_size: 4 * REGISTERS as u64,
        high_address: cx.zero(32),
        trust_types,
        loop_bound,
        loose_median: cx.bit(false),
        generation: GENERATION,
        has_graphics: true,
        strict_range: cx.bit(false),
        deadline,
    };
    let mut launch = Launch::new(inputs, Ids::new(cx, function, target.wave_size.into(), false));
    for bank in 0..BANKS {
        region(&mut launch, format!("constant buffer {bank}"), 16, Vec::new(), BANK_BYTES);
    }
    if is_kernel(function) {
        kernel_inputs(&mut launch, function)?;
    } else {
        for parameter in &function.parameters {
            let scalars = launch.scalars(parameter, Role::Own, false)?;
            if !parameter.attributes.in_register || scalars.len() != 4 || scalars[0].width() != 32 {
                return unsupported("a shader argument that is not an inreg vector of four dwords");
            }
            launch.inputs.arguments.push(scalars);
        }
    }
    for global in &problem.module.globals {
        let address = match global.address_space {
            LOCAL => launch.local_global(problem.record, global),
            CONSTANT => table(&mut launch, global),
            _ => None,
        };
        launch.inputs.globals.push(address);
    }
    Ok(launch)
}

fn kernel_inputs<'t>(launch: &mut Launch<'t>, function: &Function) -> Result<()> {
    let (cx, Ids { items: [items, _], groups, sizes, .. }) = (launch.cx, &launch.ids);
    for (names, &id) in IDS.iter().zip(items.iter().chain(groups)) {
        launch.inputs.intrinsics.extend(names.map(|name| (name, id)));
    }
    let mut bytes = Vec::new();
    for (index, name) in IMPLICIT.into_iter().enumerate() {
        let value = index
            .checked_sub(6)
            .map_or_else(|| cx.variable(&name["r600.read.".len()..], 32), |axis| sizes[axis]);
        put(&mut bytes, 4 * index as u64, value);
        launch.inputs.intrinsics.insert(name, value);
    }
    let start = bytes.len() as u64;
    let size = launch.lay_out_arguments(&function.parameters, cx.zero(32), start, &mut bytes)?;
    if function.parameters.iter().any(|parameter| parameter.attributes.by_reference.is_some()) {
        return unsupported("a byref argument on R600");
    }
    launch
        .inputs
        .intrinsics
        .insert("r600.implicitarg.ptr", cx.constant(start + size.next_multiple_of(4), 32));
    launch.inputs.memory.regions[0].bytes = bytes;
    Ok(())
}

fn table<'t>(launch: &mut Launch<'t>, global: &Global) -> Option<Term<'t>> {
    let size = global.value_type.alloc_size;
    let bytes = match &global.initializer {
        Some(_) if size > MOST_TABLE_BYTES => return None,
        Some(initializer) => constant_bytes(launch.cx, initializer)?,
        None => Vec::new(),
    };
    Some(region(
        launch,
        format!("@{}", global.name),
        global.align,
        bytes,
        size.next_multiple_of(global.align.max(1)),
    ))
}

/// With the memory that the program starts from, whose tables are its own.
pub fn entry<'t>(
    problem: &Problem<'_>,
    program: &Program,
    launch: &Launch<'t>,
    behaviour: &Behaviour<'t>,
) -> Result<(Entry<'t>, InitialMemory<'t>)> {
    let (inputs, mut memory) = (&launch.inputs, launch.inputs.memory.clone());
    let is_kernel = is_kernel(problem.function);
    let vectors: Vec<Vec<_>> = match is_kernel {
        true => vec![launch.ids.items[0].into(), launch.ids.groups.into()],
        false => inputs
            .arguments
            .iter()
            .map(|scalars| scalars.iter().map(|scalar| scalar.bits(0, 32)).collect())
            .collect(),
    };
    let numbered = (0..REGISTERS as u8).zip(vectors);
    let registers = numbered.flat_map(|(number, values)| {
        (0..).zip(values).map(move |(channel, value)| ((number, channel), value))
    });

    let mut symbols = Vec::new();
    for name in program.symbols() {
        let mut globals = problem.module.globals.iter().zip(&inputs.globals);
        let found = globals.find(|(global, _)| {
            global.address_space == CONSTANT
                && (global.name == name || name.strip_prefix(".L") == Some(&global.name))
        });
        let Some(region) = memory
            .regions
            .iter_mut()
            .find(|region| found.is_some_and(|found| *found.1 == Some(region.base)))
        else {
            continue;
        };
        let data = program.tables.iter().find(|table| table.0 == name).map(|table| &table.1);
        if data.is_none() && !region.bytes.is_empty() {
            return unsupported(format!("the data of {name}"));
        }
        // Bytes that the IR leaves undef are arbitrary, and the same on both sides.
        for (index, byte) in region.bytes.iter_mut().enumerate().filter(|(_, byte)| byte.is_some())
        {
            *byte = data
                .and_then(|data| data.get(index))
                .map(|&value| launch.cx.constant(value.into(), 8));
        }
        symbols.push((name.into(), region.base));
    }
    let entry = Entry {
        registers: registers.collect(),
        banks: memory.regions[..BANKS as usize].iter().map(|region| region.base).collect(),
        symbols,
        is_kernel,
        has_private: behaviour.accesses.iter().any(|access| access.space == Space::Private),
        flushes: flushes(problem.function),
        loop_bound: inputs.loop_bound,
        deadline: inputs.deadline,
    };
    Ok((entry, memory))
}
