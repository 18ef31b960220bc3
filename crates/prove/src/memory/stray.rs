//! What an access of the machine code has to keep to: its alignment, and the bytes it may touch.

use super::{MachineMemory, Made, Reserved};
use crate::Kind;
use crate::goal::{Goal, Subject};
use ldsmith_ir::AccessKind;
use ldsmith_machine::Request;
use ldsmith_term::Term;
use ldsmith_term::memory::Address;
use ldsmith_term::space::Space;

impl<'t> MachineMemory<'_, 't> {
    /// Finds out where an access of lane 0 goes, and states what it must keep to.
    pub(super) fn locate(&mut self, request: &Request<'t>, is_store: bool) -> Made<'t> {
        let is_unmatched = request.space == Space::Local
            && !self.by_base.contains_key(&(request.space, Address::of(request.address).base));
        let address = self
            .slots
            .filter(|_| is_unmatched)
            .map_or(request.address, |slots| slots.simplify(request.address));
        let request = &Request { address, ..request.clone() };
        let (guard, space, size) =
            (request.guard & request.active, request.space, u64::from(request.size));
        let start = Address::of(request.address);
        let own = if space == Space::Private {
            let mut slots = self.layout.argument_slots.iter().copied();
            let slot = slots.find(|own| start.within(size, own.start, own.size).is_ones());
            slot.or(self.layout.is_frame_in_memory.then_some(self.layout.frame))
        } else {
            self.slots.filter(|_| space == Space::Local).map(|slots| slots.region)
        };
        let plainly_own = own.is_some_and(|own| start.within(size, own.start, own.size).is_ones());
        let resolved: Vec<_> = (0..size)
            .map(|byte| {
                if plainly_own {
                    None
                } else {
                    self.resolve(guard, space, start.plus(byte), is_store)
                }
            })
            .collect();
        let addresses: Vec<_> =
            (0..).zip(&resolved).map(|(byte, found)| found.unwrap_or(start.plus(byte))).collect();
        // LLVM may index an LDS global that the IR loads whole.
        let reserved = own.filter(|own| {
            let is_elsewhere = !start.overlaps(size, own.start, own.size.max(1));
            resolved.iter().all(Option::is_none)
                && (plainly_own
                    || space != Space::Local
                    || !self.oracle.always(guard, is_elsewhere))
        });
        if !Self::is_surplus(request, resolved.iter().all(Option::is_some)) {
            self.check_alignment(request, guard, addresses[0]);
        }
        match reserved {
            Some(_) if plainly_own => {}
            Some(own) => self.check_reserved(request, guard, own, is_store),
            None if is_store => self.check_store(request, guard, &addresses),
            // The IR's scalar buffer loads may be speculated, so it promises that none faults.
            None if request.range_checked && request.scalar => {}
            None if request.range_checked => self.check_buffer_load(request, guard, &addresses),
            None => self.check_load(request, guard, &addresses),
        }
        Made {
            is_fixed: false,
            step: 0,
            within: self.rounds.within(),

            request: request.clone(),
            is_store,
            is_reserved: reserved.is_some(),
            addresses,
            matched: resolved.iter().all(Option::is_some),
            bytes: Vec::new(),
        }
    }

    /// A scalar buffer load cannot fault, so of the dwords that widen it only the value can be wrong.
    pub(super) fn is_surplus(request: &Request<'t>, matched: bool) -> bool {
        request.scalar && request.range_checked && !matched
    }

    fn check_alignment(&mut self, request: &Request<'t>, guard: Term<'t>, start: Address<'t>) {
        let (needed, advised) = request.align;
        let mut alike = self
            .by_base
            .get(&(request.space, start.base))
            .into_iter()
            .flatten()
            .map(|&index| &self.behaviour.accesses[index]);
        let stated = alike.any(|access| {
            access.align >= advised.into()
                && start.offset.wrapping_sub(access.address.offset) % u64::from(advised) == 0
                && guard.entails(access.guard)
        });
        if advised > 1 && !stated {
            let misaligned = |align: u32| guard & !start.aligned(align.ilog2());
            self.goals.before_values.push(Goal::new(
                misaligned(needed),
                Kind::Addressing,
                format!("the address is not a multiple of {needed}"),
                request.line,
            ));
            if advised > needed {
                let what = self.layout.misalignment_doubt;
                self.goals.after_values.push(Goal::new(
                    misaligned(advised),
                    None,
                    what,
                    request.line,
                ));
            }
        }
    }

    /// The condition that the IR stores to the byte.
    fn is_stored(&self, space: Space, address: Address<'t>) -> Term<'t> {
        let stores = self
            .behaviour
            .accesses
            .iter()
            .filter(|access| access.space == space && access.kind != AccessKind::Load);
        self.cx.any(stores.map(|store| store.guard & address.within(1, store.address, store.size)))
    }

    fn touches_readable(&self, space: Space, address: Address<'t>, size: u64) -> Term<'t> {
        let ranges = self.readable.iter().filter(|range| range.space == space && range.size > 0);
        self.cx.any(
            ranges.map(|range| range.guard & address.overlaps(size, range.address, range.size)),
        )
    }

    fn check_reserved(
        &mut self,
        request: &Request<'t>,
        guard: Term<'t>,
        own: Reserved<'t>,
        is_store: bool,
    ) {
        let (space, start, size) =
            (request.space, Address::of(request.address), u64::from(request.size));
        let outside = guard & !start.within(size, own.start, own.size);
        // Out there it may still be one of the IR's accesses, which the match has missed.
        let excused = if is_store {
            self.cx.all((0..size).map(|byte| self.is_stored(space, start.plus(byte))))
        } else {
            self.touches_readable(space, start, size)
        };
        let what = format!(
            "it {} {} memory that the function does not own",
            if is_store { "writes" } else { "reads" },
            space.name()
        );
        // Reading LDS cannot fault, and what is read out there is taken to be anything.
        let harmful = self.cx.bit(is_store || space != Space::Local);
        let goals =
            if is_store { &mut self.goals.before_values } else { &mut self.goals.after_values };
        goals.push(Goal::new(harmful & outside & !excused, Kind::StrayAccess, what, request.line));
        self.goals.after_values.push(Goal::new(
            outside & excused,
            None,
            "an address could not be matched with the IR's",
            request.line,
        ));
    }

    fn check_store(&mut self, request: &Request<'t>, guard: Term<'t>, addresses: &[Address<'t>]) {
        let mut stray = Vec::new();
        for &address in addresses {
            let sure = self.sure_of(guard, request.space, address);
            if !sure.iter().any(|&index| self.behaviour.accesses[index].kind != AccessKind::Load) {
                stray.push(!self.is_stored(request.space, address));
            }
        }
        let subject = Subject::Memory {
            space: request.space,
            address: Address::of(request.address),
            size: request.size.into(),
        };
        let goal = |stray| Goal {
            subject,
            ..Goal::new(
                guard & self.cx.any(stray),
                Kind::StrayAccess,
                "it writes bytes that the IR does not write",
                request.line,
            )
        };
        let goal = (!stray.is_empty()).then(|| goal(stray));
        self.goals.before_values.extend(goal);
    }

    /// A descriptor may state a far larger range than its memory has, as Triton's do. It is taken at its
    /// word only next to what the IR reads, where LLVM widens loads.
    fn check_buffer_load(
        &mut self,
        request: &Request<'t>,
        guard: Term<'t>,
        addresses: &[Address<'t>],
    ) {
        const WIDENING: u64 = 12;
        if addresses.iter().any(|&address| self.is_readable(guard, request.space, address)) {
            return;
        }
        let (start, size) = (addresses[0].plus(WIDENING.wrapping_neg()), u64::from(request.size));
        let is_near = self.touches_readable(request.space, start, size + 2 * WIDENING);
        let what = "a buffer load reads bytes that the IR does not, and the descriptor's range may overstate its memory";
        self.goals.after_values.push(Goal::new(guard & !is_near, None, what, request.line));
    }

    /// A load may also take in the rest of an aligned block: a dword, one as large as the alignment
    /// that the IR states nearby, or its own.
    fn check_load(&mut self, request: &Request<'t>, guard: Term<'t>, addresses: &[Address<'t>]) {
        let space = request.space;
        let unexcused: Vec<_> = addresses
            .iter()
            .copied()
            .filter(|&address| !self.is_readable(guard, space, address))
            .collect();
        if unexcused.is_empty() {
            return;
        }
        let block = addresses[0].aligned(request.size.next_power_of_two().ilog2());
        if unexcused.len() < addresses.len() && self.oracle.always(guard, block) {
            return;
        }
        let alike = self.by_base.get(&(space, addresses[0].base)).into_iter().flatten();
        let stated = alike.map(|&index| self.behaviour.accesses[index].align).max();
        let unit = stated.unwrap_or(0).clamp(4, 16);
        let in_unit = |address: Address<'t>| {
            let start = address.term().insert(0, self.cx.zero(unit.ilog2()));
            self.touches_readable(space, Address::of(start), unit)
        };
        let excused = block & self.touches_readable(space, addresses[0], request.size.into())
            | self.cx.all(unexcused.into_iter().map(in_unit));
        self.goals.after_values.push(Goal::new(
            guard & !excused,
            Kind::StrayAccess,
            "it reads bytes that need not be readable",
            request.line,
        ));
    }
}
