//! The memory that only the machine code uses: its frame, and LDS in place of allocas.

use crate::goal::Goals;
use crate::launch::Launch;
use crate::oracle::Oracle;
use crate::slots::Slots;
use crate::source::{confirm, loop_reason};
use crate::{Proof, Result};
use ldsmith_ir::layout::address_space::LOCAL;
use ldsmith_ir::model::Module;
use ldsmith_ir::record::{CompilerRecord, UNPLACED};
use ldsmith_ir::{Behaviour, Readable};
use ldsmith_term::Cx;
use ldsmith_term::memory::Address;
use ldsmith_term::space::{InitialMemory, Space};

/// Private memory or LDS that only the machine code uses.
#[derive(Clone, Copy)]
pub struct Reserved<'t> {
    pub start: Address<'t>,
    pub size: u64,
}

/// The LDS that a function is given.
#[derive(Clone, Copy)]
pub struct Lds {
    pub asked: u64,
    /// The unit in which the hardware hands it out.
    pub granule: u64,
}

/// What memory a back end gives its code.
#[derive(Clone)]
pub struct Layout<'t> {
    /// With the constant tables as the code has them.
    pub initial: InitialMemory<'t>,
    pub frame: Reserved<'t>,
    /// Whether the code reaches its frame as memory. R600's is registers.
    pub is_frame_in_memory: bool,
    /// Stack arguments, which the function may use as it does its frame.
    pub argument_slots: Vec<Reserved<'t>>,
    /// `None` if nothing says.
    pub lds: Option<Lds>,
    /// What may be read besides all that the IR may.
    pub readable: Vec<Readable<'t>>,
    /// Why an access that is aligned less than some source asks cannot be judged.
    pub misalignment_doubt: &'static str,
}

/// Checks the compiler's layout of the LDS globals, and returns its end.
fn check_globals<'t>(
    cx: Cx<'t>,
    module: &Module,
    record: &CompilerRecord,
    allocated: u64,
    goals: &mut Goals<'t>,
) -> u64 {
    let mut extents = Vec::new();
    for (name, address) in record.lds_addresses.iter().filter(|it| it.1 != UNPLACED) {
        let mut globals = module.globals.iter();
        let global = globals.find(|global| global.name == *name && global.address_space == LOCAL);
        extents.extend(
            global.map(|global| (u64::from(*address), global.value_type.alloc_size, global)),
        );
    }
    extents.sort_by_key(|&(start, size, _)| (start, size));
    let mut end = 0;
    for (start, size, global) in extents {
        let is_outside = size > 0 && start.saturating_add(size) > allocated;
        if start % global.align.max(1) != 0 || start < end || is_outside {
            let what = "is misaligned, overlaps another global or lies outside the allocated LDS";
            goals.breaks_abi(cx, format!("@{} {what}", global.name));
        }
        end = end.max(start.saturating_add(size));
    }
    end
}

impl<'t> Layout<'t> {
    /// The LDS beyond the globals, if the compiler may have put allocas there.
    pub fn spare_lds(
        &self,
        module: &Module,
        record: &CompilerRecord,
        behaviour: &Behaviour<'t>,
        goals: &mut Goals<'t>,
    ) -> Option<Reserved<'t>> {
        let cx = self.frame.start.base.cx();
        let allocated = self.lds.map_or(u64::MAX, |lds| lds.asked.next_multiple_of(lds.granule));
        let end = check_globals(cx, module, record, allocated, goals);
        let has_allocas = behaviour.accesses.iter().any(|access| access.space == Space::Frame);
        // A few bytes beyond the globals are only padding.
        let has_room =
            |lds: &Lds| lds.asked > end.next_multiple_of(lds.granule.max(16)).min(end + 15);
        let lds = self.lds.filter(|lds| has_allocas && has_room(lds))?;
        Some(Reserved { start: Address::of(cx.constant(end, 32)), size: lds.asked - end })
    }

    /// Sets the compiler's own private memory and LDS apart, and shows that a defined run is left.
    pub fn reserve(
        &self,
        spare_lds: Option<Reserved<'t>>,
        launch: &mut Launch<'t>,
        oracle: &mut Oracle<'t>,
        behaviour: &Behaviour<'t>,
        complete: bool,
    ) -> Result<Option<Slots<'t>>> {
        // What the compiler reserves for itself is no part of any object that the function is given.
        let private = [&[self.frame][..], &self.argument_slots].concat();
        for access in behaviour.accesses.iter().filter(|access| !access.is_bounded()) {
            let reserved = match access.space {
                Space::Private => &private[..],
                Space::Local => spare_lds.as_slice(),
                Space::Global | Space::Frame => &[],
            };
            let apart = |own: &Reserved<'t>| {
                !access.guard | !access.address.overlaps(access.size, own.start, own.size)
            };
            launch.assumptions.extend(reserved.iter().filter(|own| own.size > 0).map(apart));
        }
        let slots = spare_lds.map(|region| Slots::new(region, &launch.ids));
        launch.assumptions.extend(slots.into_iter().flat_map(Slots::assumptions));
        let reason = match complete {
            true => "no input is defined beside the memory that the compiler reserves".into(),
            false => loop_reason(),
        };
        confirm(launch, oracle, Proof::Unknown { reason })?;
        Ok(slots)
    }
}
