//! LDS globals that the driver's linker places, as it does for Mesa's shaders.

use crate::Problem;
use crate::launch::Launch;
use ldsmith_gcn::run::Program;
use ldsmith_ir::layout::address_space::LOCAL;
use ldsmith_ir::model::Convention;
use ldsmith_term::memory::Address;
use ldsmith_term::space::Space;

/// Gives each LDS global that has a relocation any address at which it is aligned and alone.
pub fn place_local_globals(launch: &mut Launch<'_>, problem: Problem<'_>) {
    let Problem { module, function, listing, target, .. } = problem;
    let symbols = std::cell::LazyCell::new(|| {
        let program = Program::load(listing, &function.symbol, target, |_| false);
        program.map(|program| program.symbols).unwrap_or_default()
    });
    let mut placed = Vec::new();
    for (index, global) in module.globals.iter().enumerate() {
        let is_local = global.address_space == LOCAL && function.convention != Convention::Kernel;
        if !is_local || !symbols.contains(&global.name) {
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
