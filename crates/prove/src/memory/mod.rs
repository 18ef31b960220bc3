//! The memory that the machine code runs against. Each byte that it touches is matched with the
//! IR's access to the same byte, whose promises then apply; one without a match must be excused.

mod layout;
mod matching;
mod others;
mod scalar;
mod stray;
mod volatile;

pub use layout::{Layout, Lds, Reserved};
pub use volatile::{has_mixed_loads, has_repeated_volatile};

use crate::goal::{Goal, Goals};
use crate::induction::Rounds;
use crate::launch::Launch;
use crate::oracle::Oracle;
use crate::ordering::Anchors;
use crate::slots::Slots;
use ldsmith_ir::{Access, Behaviour, Loop, Others, Readable, Separation};
use ldsmith_machine::Request;
use ldsmith_machine::event::Renewal;
use ldsmith_term::memory::{Address, Cell, Memory};
use ldsmith_term::space::{Apertures, OTHER_LANE, Space};
use ldsmith_term::{Cx, Role, Term, mask};
use rustc_hash::FxHashMap;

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
    /// It reads what nothing can write, such as a kernel's arguments.
    pub is_fixed: bool,
    /// Its instruction's place in [`Anchors::steps`], if those are kept.
    pub step: usize,
    /// The IR's number for the innermost loop around it that is run for an arbitrary round.
    pub within: Option<usize>,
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

pub struct MachineMemory<'a, 't> {
    cx: Cx<'t>,
    behaviour: &'a Behaviour<'t>,
    pub layout: Layout<'t>,
    pub oracle: &'a mut Oracle<'t>,
    apertures: Apertures<'t>,
    trust_types: bool,
    has_caller: bool,
    others: Others,
    is_one_wave: bool,
    anchors: Option<Anchors<'t>>,
    pub rounds: Rounds<'t>,
    pub only_refutes: bool,
    /// How many of the anchors' performances have been looked at, and whether any has renewed memory.
    performances: usize,
    is_renewed: bool,
    scalar_loads: scalar::ScalarLoads<'t>,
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
    /// Stray stores and broken rules come before the values; stray loads matter less.
    pub goals: Goals<'t>,
}

const SLOTS: usize = 4;

fn contains(start: Address<'_>, size: u64, address: Address<'_>) -> bool {
    start.base.id() == address.base.id()
        && address.offset.wrapping_sub(start.offset) & mask(start.base.width()) < size
}

impl<'a, 't> MachineMemory<'a, 't> {
    pub fn new(
        behaviour: &'a Behaviour<'t>,
        launch: &Launch<'t>,
        others: Others,
        mut layout: Layout<'t>,
        slots: Option<Slots<'t>>,
        oracle: &'a mut Oracle<'t>,
    ) -> Self {
        let (cx, mut readable) =
            (layout.frame.start.base.cx(), std::mem::take(&mut layout.readable));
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
        readable.extend(layout.initial.regions.iter().map(|region| Readable {
            guard: cx.bit(true),
            space: Space::Global,
            address: Address::of(region.base),
            size: region.readable,
        }));
        MachineMemory {
            cx,
            behaviour,
            oracle,
            apertures: launch.inputs.apertures,
            trust_types: launch.inputs.trust_types,
            others,
            is_one_wave: launch.ids.most <= launch.ids.wave_size,
            anchors: None,
            rounds: Rounds::default(),
            only_refutes: false,
            performances: 0,
            is_renewed: false,
            scalar_loads: Default::default(),
            // A function's frame is at a fixed place only if nothing calls it.
            has_caller: layout.frame.start.base.value().is_none(),
            layout,
            slots,
            by_base,
            bases,
            readable,
            equivalents: FxHashMap::default(),
            memories: Default::default(),
            writers: Vec::new(),
            made: Vec::new(),
            goals: Default::default(),
        }
    }

    fn memory_of(made: &Made<'t>) -> usize {
        match (made.is_reserved, made.request.space) {
            (true, Space::Local) => SLOTS,
            (true, _) => Space::Frame as usize,
            (false, space) => space as usize,
        }
    }

    fn first_byte(&self, space: Space, address: Address<'t>) -> Term<'t> {
        self.simplest(self.layout.initial.byte(space, address))
    }

    fn simplest(&self, byte: Term<'t>) -> Term<'t> {
        self.behaviour.known_bytes.get(&byte).copied().unwrap_or(byte)
    }

    /// What a load gives when nothing is known of how it relates to the IR's.
    fn unmatched_bytes(&self, request: &Request<'t>) -> Vec<Term<'t>> {
        let start = Address::of(request.address);
        let untouched = !self.is_renewed
            && !self.made.iter().any(|made| made.is_store && made.request.space == request.space)
            || self.layout.initial.region_of(request.space, start).is_some();
        let byte = |index| {
            if untouched {
                self.first_byte(request.space, start.plus(index))
            } else {
                self.cx.variable_as(Role::Peer, "a byte that another lane sees", 8)
            }
        };
        (0..request.size.into()).map(byte).collect()
    }

    pub fn load(&mut self, request: &Request<'t>) -> Vec<Term<'t>> {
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
        self.note_access(&mut made);
        let (guard, space, accesses) =
            (request.guard & request.active, request.space, &self.behaviour.accesses);
        let has_stores = self.is_renewed
            || self.made.iter().any(|earlier| earlier.is_store && earlier.request.space == space);
        // A caller's stores may lie behind the scalar cache too.
        let after_caller = request.scalar && self.has_caller;
        for &address in &made.addresses {
            let readers = if (has_stores || after_caller) && !made.is_reserved {
                self.sure_of(guard, space, address)
            } else {
                Vec::new()
            };
            let constant = readers.iter().any(|&reader| accesses[reader].is_constant())
                || self.layout.initial.region_of(space, address).is_some();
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
                let is_exposed = self.is_renewed && self.is_exposed(space, address, &readers);
                let renewed = |number| {
                    let earlier_rounds = self.behaviour.loop_of(Renewal(number));
                    let reaches_all = |reaches: fn(&Loop<'t>, &Access<'t>, bool) -> bool| {
                        earlier_rounds.map(|it| {
                            readers
                                .iter()
                                .all(|&reader| reaches(it, &accesses[reader], self.trust_types))
                        })
                    };
                    (is_exposed && reaches_all(Loop::may_change) != Some(false)).then(|| Stored {
                        bits: self.simplest(Renewal(number).byte(space, address)),
                        written: self.cx.bit(reaches_all(Loop::may_overwrite) == Some(true)),
                    })
                };
                self.memories[Self::memory_of(&made)]
                    .read_renewed(guard, address, unwritten, apart, renewed)
            };
            let stale = request.scalar && !stored.written.is_zero();
            made.bytes.push(if stale {
                stored.written.ite(self.cx.variable("a stale byte in the scalar cache", 8), first())
            } else {
                stored.bits
            });
        }
        self.change_if_volatile(&mut made);
        if request.scalar {
            self.note_scalar_load(&made);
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

    pub fn store(&mut self, request: &Request<'t>, bytes: &[Term<'t>]) {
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
        let mut made = Made { bytes: bytes.into(), ..self.locate(request, true) };
        self.note_access(&mut made);
        for (&address, &byte) in made.addresses.iter().zip(bytes) {
            let writers = if made.is_reserved {
                Vec::new()
            } else {
                self.sure_of(request.guard, request.space, address)
            };
            self.check_overtaking(request, address, &writers);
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

    /// The conditions that a flat address of lane 0 is in LDS and that it is in private memory.
    pub fn route(&mut self, guard: Term<'t>, address: Term<'t>) -> [Term<'t>; 2] {
        let conditions = self.apertures.classify(address);
        let start = Address::of(address);
        let only =
            |space: Space| [Space::Local, Space::Private].map(|known| self.cx.bit(known == space));
        if conditions.iter().all(|condition| condition.value().is_some()) {
            return conditions;
        }
        if self.layout.initial.region_of(Space::Global, start).is_some() {
            let [local, private] = conditions;
            let may_leave = self.cx.bit(start.base.bound() >> 47 != 0);
            self.goals
                .doubts(guard & (local | private) & may_leave, "an index may leave global memory");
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
        conditions.map(|condition| self.settle_route(guard, condition))
    }

    /// The condition that an address is in an aperture, as a constant where it is one in all defined runs.
    fn settle_route(&mut self, guard: Term<'t>, condition: Term<'t>) -> Term<'t> {
        if self.oracle.always(guard, !condition) {
            return condition.like(0);
        }
        match self.oracle.is_possible(guard & condition) {
            Some(false) => condition.like(0),
            _ if self.oracle.always(guard, condition) => condition.like(1),
            Some(true) => condition,
            // To take it as possible would ask for waits that no run may need.
            None => {
                let what = "a flat address may be in LDS or private memory";
                self.goals.before_values.push(Goal::new(guard & condition, None, what, None));
                condition.like(0)
            }
        }
    }
}
