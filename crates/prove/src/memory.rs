//! The memory that the machine code runs against. Each byte that it touches is matched with the
//! IR's access to the same byte, whose promises then apply; one without a match must be excused.

use crate::Kind;
use crate::goal::{Goal, Subject};
use crate::oracle::Oracle;
use crate::slots::Slots;
use ldsmith_gcn::run::{Environment, Request};
use ldsmith_gcn::syntax::Register;
use ldsmith_ir::{Access, AccessKind, Behaviour, Readable, Separation};
use ldsmith_term::memory::{Address, Cell, Memory};
use ldsmith_term::space::{Apertures, InitialMemory, OTHER_LANE, Space};
use ldsmith_term::{Cx, Op, Tape, Term, mask};
use rustc_hash::FxHashMap;

/// Private memory or LDS that only the machine code uses.
#[derive(Clone, Copy)]
pub struct Reserved<'t> {
    pub start: Address<'t>,
    pub size: u64,
}

/// An access of lane 0.
pub struct Made<'t> {
    pub request: Request<'t>,
    pub is_store: bool,
    /// It goes to the frame, or to the LDS that stands in for allocas.
    pub is_reserved: bool,
    /// Each byte's address, in the IR's terms where it has a match.
    pub addresses: Vec<Address<'t>>,
    /// Whether every byte has a match.
    pub matched: bool,
    pub bytes: Vec<Term<'t>>,
}

#[derive(Clone, Copy)]
struct Stored<'t> {
    bits: Term<'t>,
    /// Whether it comes from a store, which the scalar cache need not have seen.
    written: Term<'t>,
}

impl<'t> Cell<'t> for Stored<'t> {
    fn select(condition: Term<'t>, yes: Self, no: Self) -> Self {
        Stored {
            bits: condition.ite(yes.bits, no.bits),
            written: condition.ite(yes.written, no.written),
        }
    }
}

/// A value that an instruction left in a register of lane 0.
pub struct Observation<'t> {
    /// The instruction's line in the listing, from 0.
    pub line: usize,
    pub register: Register,
    pub value: Term<'t>,
}

pub struct MachineMemory<'a, 't> {
    cx: Cx<'t>,
    behaviour: &'a Behaviour<'t>,
    pub initial: InitialMemory<'t>,
    oracle: &'a mut Oracle<'t>,
    apertures: Apertures<'t>,
    trust_types: bool,
    has_caller: bool,
    is_r600: bool,
    frame: Reserved<'t>,
    slots: Option<Slots<'t>>,
    /// The IR's accesses outside its allocas, by space and base.
    by_base: FxHashMap<(Space, Term<'t>), Vec<usize>>,
    bases: Vec<(Space, Term<'t>)>,
    readable: Vec<Readable<'t>>,
    equivalents: FxHashMap<(Space, Term<'t>, Term<'t>), Vec<Address<'t>>>,
    /// By space; then the LDS slots, and lane 1's private memory.
    memories: [Memory<'t, Stored<'t>>; 6],
    /// For each stored byte, the IR's accesses that are sure to touch it.
    writers: Vec<Vec<usize>>,
    pub made: Vec<Made<'t>>,
    /// Stray stores and broken rules; then stray loads, which matter less.
    pub goals: [Vec<Goal<'t>>; 2],
    pub observations: Vec<Observation<'t>>,
}

const SLOTS: usize = 4;

fn contains(start: Address<'_>, size: u64, address: Address<'_>) -> bool {
    start.base.id() == address.base.id()
        && address.offset.wrapping_sub(start.offset) & mask(start.base.width()) < size
}

impl<'a, 't> MachineMemory<'a, 't> {
    pub fn new(
        behaviour: &'a Behaviour<'t>,
        inputs: &ldsmith_ir::Inputs<'t>,
        initial: InitialMemory<'t>,
        oracle: &'a mut Oracle<'t>,
        frame: Reserved<'t>,
        slots: Option<Slots<'t>>,
        mut readable: Vec<Readable<'t>>,
    ) -> Self {
        let cx = frame.start.base.cx();
        let (mut by_base, mut bases) = (FxHashMap::<_, Vec<usize>>::default(), Vec::new());
        for (index, access) in
            behaviour.accesses.iter().enumerate().filter(|(_, access)| access.space != Space::Frame)
        {
            let known = by_base.entry((access.space, access.address.base)).or_default();
            bases.extend(known.is_empty().then_some((access.space, access.address.base)));
            known.push(index);
            readable.push(Readable {
                guard: access.guard,
                space: access.space,
                address: access.address,
                size: access.size.next_multiple_of(access.align),
            });
        }
        readable.extend(&behaviour.readable);
        readable.extend(initial.regions.iter().map(|region| Readable {
            guard: cx.bit(true),
            space: Space::Global,
            address: Address::of(region.base),
            size: region.readable,
        }));
        MachineMemory {
            cx,
            behaviour,
            initial,
            oracle,
            apertures: inputs.apertures,
            trust_types: inputs.trust_types,
            // A function's frame is at a fixed place only if nothing calls it.
            has_caller: frame.start.base.value().is_none(),
            is_r600: inputs.is_r600(),
            frame,
            slots,
            by_base,
            bases,
            readable,
            equivalents: FxHashMap::default(),
            memories: Default::default(),
            writers: Vec::new(),
            made: Vec::new(),
            goals: Default::default(),
            observations: Vec::new(),
        }
    }

    fn touching(
        &self,
        space: Space,
        address: Address<'t>,
    ) -> impl Iterator<Item = (usize, &'a Access<'t>)> + use<'_, 'a, 't> {
        let accesses = &self.behaviour.accesses;
        let candidates = self.by_base.get(&(space, address.base)).into_iter().flatten();
        candidates
            .map(move |&index| (index, &accesses[index]))
            .filter(move |(_, access)| contains(access.address, access.size, address))
    }

    /// The IR's accesses that touch the byte whenever the guard holds.
    fn sure_of(&mut self, guard: Term<'t>, space: Space, address: Address<'t>) -> Vec<usize> {
        let candidates: Vec<_> =
            self.touching(space, address).map(|(index, access)| (index, access.guard)).collect();
        candidates
            .into_iter()
            .filter(|&(_, condition)| self.oracle.always(guard, condition))
            .map(|(index, _)| index)
            .collect()
    }

    fn is_readable(&mut self, guard: Term<'t>, space: Space, address: Address<'t>) -> bool {
        let mut ranges = self
            .readable
            .iter()
            .filter(|range| range.space == space && contains(range.address, range.size, address));
        ranges.clone().any(|range| guard.entails(range.guard))
            || ranges.any(|range| self.oracle.always(guard, range.guard))
    }

    /// The IR's bases that `base` is a constant away from under the guard. Samples suggest them.
    fn equivalents(&mut self, guard: Term<'t>, space: Space, base: Term<'t>) -> Vec<Address<'t>> {
        if let Some(known) = self.equivalents.get(&(space, base, guard)) {
            return known.clone();
        }
        let others: Vec<_> = self
            .bases
            .iter()
            .filter(|&&(known, other)| known == space && other != base)
            .map(|&(_, other)| other)
            .collect();
        let simpler = Address::of(self.oracle.under(guard, base));
        let mut found: Vec<_> = others
            .iter()
            .filter_map(|&other| {
                let theirs = Address::of(self.oracle.under(guard, other));
                (theirs.base == simpler.base).then(|| {
                    Address { base: other, offset: 0 }
                        .plus(simpler.offset.wrapping_sub(theirs.offset))
                })
            })
            .collect();
        if found.is_empty() && !others.is_empty() && !self.oracle.never(guard) {
            let tape = Tape::new(others.iter().copied().chain([base, guard]));
            let runs: Vec<_> = self
                .oracle
                .samples()
                .iter()
                .map(|sample| sample.run(&tape))
                .filter(|values| values.holds(guard))
                .collect();
            for &other in &others {
                let mut distances = runs.iter().map(|values| {
                    values.get(base).wrapping_sub(values.get(other)) & mask(base.width())
                });
                let Some(offset) =
                    distances.next().filter(|first| distances.all(|distance| distance == *first))
                else {
                    continue;
                };
                if self.oracle.always(guard, base.equals(other.plus(offset))) {
                    found.push(Address { base: other, offset });
                }
            }
        }
        self.equivalents.entry((space, base, guard)).or_insert(found).clone()
    }

    /// The byte's address in the terms of an IR access to it, if there is one.
    fn resolve(
        &mut self,
        guard: Term<'t>,
        space: Space,
        address: Address<'t>,
        is_store: bool,
    ) -> Option<Address<'t>> {
        let is_match = |this: &Self, address| {
            this.touching(space, address).any(|(_, access)| {
                (!is_store || access.kind != AccessKind::Load) && !guard.entails(!access.guard)
            })
        };
        if is_match(self, address) || !is_store && self.is_readable(guard, space, address) {
            return Some(address);
        }
        let mut equal = self
            .equivalents(guard, space, address.base)
            .into_iter()
            .map(|base| base.plus(address.offset));
        equal
            .clone()
            .find(|&address| is_match(self, address))
            .or_else(|| equal.find(|&address| !is_store && self.is_readable(guard, space, address)))
    }

    /// LLVM makes one access through a selected address of two that exclude each other.
    fn split(&mut self, request: &Request<'t>) -> Option<(Term<'t>, [Request<'t>; 2])> {
        let base = Address::of(request.address).base;
        let mut addends = base.parts().iter().flat_map(|part| {
            if let Op::Sum { .. } = part.op() { part.args() } else { std::slice::from_ref(part) }
        });
        if self.by_base.contains_key(&(request.space, base)) {
            return None;
        }
        let region = self.initial.selector(request.space, Address::of(base));
        let condition =
            region.or_else(|| Some(addends.find(|addend| addend.op() == Op::Ite)?.args()[0]))?;
        let cases = [condition, !condition].map(|case| Request {
            guard: request.guard & case,
            address: self.oracle.under(case, request.address),
            ..request.clone()
        });
        let is_known = |case: &Request<'t>| {
            self.by_base.contains_key(&(case.space, Address::of(case.address).base))
        };
        ((region.is_some() || cases.iter().any(is_known))
            && cases.iter().all(|case| case.address != request.address))
        .then_some((condition, cases))
    }

    /// Finds out where an access of lane 0 goes, and states what it must keep to.
    fn locate(&mut self, request: &Request<'t>, is_store: bool) -> Made<'t> {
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
            // R600's own frame is registers, which are not accessed as memory.
            Some(self.frame).filter(|_| !self.is_r600)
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
            None if request.range_checked => {}
            None => self.check_load(request, guard, &addresses),
        }
        Made {
            request: request.clone(),
            is_store,
            is_reserved: reserved.is_some(),
            addresses,
            matched: resolved.iter().all(Option::is_some),
            bytes: Vec::new(),
        }
    }

    /// A scalar buffer load cannot fault, so of the dwords that widen it only the value can be wrong.
    fn is_surplus(request: &Request<'t>, matched: bool) -> bool {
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
            self.goals[0].push(Goal::new(
                misaligned(needed),
                Kind::Addressing,
                format!("the address is not a multiple of {needed}"),
                request.line,
            ));
            if advised > needed {
                let what = match self.is_r600 {
                    true => "no source says what a misaligned access does on R600",
                    false => {
                        "the sources disagree on whether a misaligned read2 or write2 works on gfx9"
                    }
                };
                self.goals[1].push(Goal::new(misaligned(advised), None, what, request.line));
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
        self.goals[usize::from(!is_store)].push(Goal::new(
            harmful & outside & !excused,
            Kind::StrayAccess,
            what,
            request.line,
        ));
        self.goals[1].push(Goal::new(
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
        self.goals[0].extend(goal);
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
        self.goals[1].push(Goal::new(
            guard & !excused,
            Kind::StrayAccess,
            "it reads bytes that need not be readable",
            request.line,
        ));
    }

    fn memory_of(made: &Made<'t>) -> usize {
        match (made.is_reserved, made.request.space) {
            (true, Space::Local) => SLOTS,
            (true, _) => Space::Frame as usize,
            (false, space) => space as usize,
        }
    }

    fn first_byte(&self, space: Space, address: Address<'t>) -> Term<'t> {
        let byte = self.initial.byte(space, address);
        self.behaviour.known_bytes.get(&byte).copied().unwrap_or(byte)
    }

    /// What a load gives when nothing is known of how it relates to the IR's.
    fn unmatched_bytes(&self, request: &Request<'t>) -> Vec<Term<'t>> {
        let start = Address::of(request.address);
        let untouched =
            !self.made.iter().any(|made| made.is_store && made.request.space == request.space)
                || self.initial.region_of(request.space, start).is_some();
        let byte = |index| {
            if untouched {
                self.first_byte(request.space, start.plus(index))
            } else {
                self.cx.variable("a byte that another lane sees", 8)
            }
        };
        (0..request.size.into()).map(byte).collect()
    }
}

impl<'t> Environment<'t> for MachineMemory<'_, 't> {
    fn load(&mut self, request: &Request<'t>) -> Vec<Term<'t>> {
        if request.lane == 1 && request.space == Space::Private {
            let start = Address::of(request.address);
            let first = |address: Address<'t>| Stored {
                bits: self.cx.load(OTHER_LANE, address.base, address.offset),
                written: self.cx.bit(false),
            };
            let byte = |address| {
                self.memories[OTHER_LANE as usize]
                    .read(request.guard, address, || first(address), |_, _| false)
                    .bits
            };
            return (0..request.size.into()).map(|index| byte(start.plus(index))).collect();
        }
        if request.lane == 1 {
            return self.unmatched_bytes(request);
        }
        if let Some((condition, [yes, no])) = self.split(request) {
            let (yes, no) = (self.load(&yes), self.load(&no));
            return yes.into_iter().zip(no).map(|(yes, no)| condition.ite(yes, no)).collect();
        }
        let mut made = self.locate(request, false);
        let (guard, space, accesses) =
            (request.guard & request.active, request.space, &self.behaviour.accesses);
        let has_stores =
            self.made.iter().any(|earlier| earlier.is_store && earlier.request.space == space);
        // A caller's stores may lie behind the scalar cache too.
        let after_caller = request.scalar && self.has_caller;
        for &address in &made.addresses {
            let readers = if (has_stores || after_caller) && !made.is_reserved {
                self.sure_of(guard, space, address)
            } else {
                Vec::new()
            };
            let constant = readers.iter().any(|&reader| accesses[reader].is_constant())
                || self.initial.region_of(space, address).is_some();
            let first = || match made.is_reserved {
                true => self.cx.load(Space::Frame as u32, address.base, address.offset),
                false => self.first_byte(space, address),
            };
            let separate = |reader: usize, writer: usize| {
                accesses[reader]
                    .separation(&accesses[writer])
                    .is_some_and(|why| why != Separation::Types || self.trust_types)
            };
            let apart = |_, tag: usize| {
                readers
                    .iter()
                    .any(|&reader| self.writers[tag].iter().any(|&writer| separate(reader, writer)))
            };
            let unwritten =
                || Stored { bits: first(), written: self.cx.bit(after_caller && !constant) };
            let stored = if constant || !has_stores {
                unwritten()
            } else {
                self.memories[Self::memory_of(&made)].read(guard, address, unwritten, apart)
            };
            let stale = request.scalar && !stored.written.is_zero();
            made.bytes.push(if stale {
                stored.written.ite(self.cx.variable("a stale byte in the scalar cache", 8), first())
            } else {
                stored.bits
            });
        }
        // The IR says nothing of a scalar load that runs while this lane is inactive.
        let mut bytes = made.bytes.clone();
        if request.scalar && !request.guard.entails(request.active) {
            bytes = bytes
                .into_iter()
                .zip(self.unmatched_bytes(request))
                .map(|(matched, other)| request.active.ite(matched, other))
                .collect();
        }
        if Self::is_surplus(request, made.matched) {
            let aligned = made.addresses[0].aligned(request.align.0.ilog2());
            for byte in &mut bytes {
                *byte = aligned.ite(*byte, self.cx.variable("a byte from a misaligned address", 8));
            }
        }
        self.made.push(made);
        bytes
    }

    fn store(&mut self, request: &Request<'t>, bytes: &[Term<'t>]) {
        let stored = |bits| Stored { bits, written: request.guard.like(1) };
        if request.lane == 1 {
            let start = Address::of(request.address);
            for (index, &byte) in (0..).zip(bytes).filter(|_| request.space == Space::Private) {
                self.memories[OTHER_LANE as usize].write(
                    request.guard,
                    start.plus(index),
                    stored(byte),
                    0,
                );
            }
            return;
        }
        if request.guard.is_zero() {
            return;
        }
        if let Some((_, cases)) = self.split(request) {
            return cases.iter().for_each(|case| self.store(case, bytes));
        }
        let made = Made { bytes: bytes.into(), ..self.locate(request, true) };
        for (&address, &byte) in made.addresses.iter().zip(bytes) {
            let writers = if made.is_reserved {
                Vec::new()
            } else {
                self.sure_of(request.guard, request.space, address)
            };
            self.memories[Self::memory_of(&made)].write(
                request.guard,
                address,
                stored(byte),
                self.writers.len(),
            );
            self.writers.push(writers);
        }
        self.made.push(made);
    }

    fn route(&mut self, guard: Term<'t>, address: Term<'t>) -> [Term<'t>; 2] {
        let conditions = self.apertures.classify(address);
        let start = Address::of(address);
        let only =
            |space: Space| [Space::Local, Space::Private].map(|known| self.cx.bit(known == space));
        if conditions.iter().all(|condition| condition.value().is_some()) {
            return conditions;
        }
        if self.initial.region_of(Space::Global, start).is_some() {
            let [local, private] = conditions;
            self.goals[1].push(Goal::new(
                guard & (local | private) & self.cx.bit(start.base.bound() >> 47 != 0),
                None,
                "an index may leave global memory",
                None,
            ));
            return only(Space::Global);
        }
        // Where the IR touches the same byte, it is in that access's space.
        let same = |access: &&Access<'t>| {
            contains(access.flat.unwrap_or(access.address), access.size, start)
        };
        let alike: Vec<_> = self.behaviour.accesses.iter().filter(same).collect();
        for targets in alike.chunk_by(|a, b| a.step == b.step) {
            let reaching = |spaces: &[Space]| {
                let there = targets.iter().filter(|access| spaces.contains(&access.space));
                self.cx.any(there.map(|access| access.guard))
            };
            if guard.entails(reaching(&Space::ALL)) {
                return [&[Space::Local][..], &[Space::Private, Space::Frame]].map(|spaces| {
                    let condition = reaching(spaces);
                    if guard.entails(condition) { guard.like(1) } else { condition.given(guard) }
                });
            }
        }
        conditions.map(|condition| match () {
            _ if self.oracle.always(guard, !condition) => condition.like(0),
            _ if self.oracle.always(guard, condition) => condition.like(1),
            _ => condition,
        })
    }

    fn always(&mut self, guard: Term<'t>, condition: Term<'t>) -> bool {
        self.oracle.always(guard, condition)
    }

    fn observe(&mut self, line: usize, register: Register, value: Term<'t>) {
        self.observations.push(Observation { line, register, value });
    }
}
