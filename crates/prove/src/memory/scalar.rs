//! A scalar load reads memory whenever it gets to it, so no store to its bytes may start before a wait.

use super::{MachineMemory, Made};
use crate::Kind;
use crate::goal::Goal;
use ldsmith_ir::{Access, AccessKind, Separation};
use ldsmith_machine::Request;
use ldsmith_machine::traffic::{Sent, Step};
use ldsmith_term::memory::Address;
use ldsmith_term::space::Space;
use ldsmith_term::{Cx, Term};

struct Pending<'t> {
    /// The condition that it has started and has not been waited for.
    guard: Term<'t>,
    counter: usize,
    /// The bytes that the IR reads and that are not constant, with the accesses that are sure to.
    bytes: Vec<(Address<'t>, Vec<usize>)>,
}

#[derive(Default)]
pub(super) struct ScalarLoads<'t> {
    pending: Vec<Pending<'t>>,
    /// That of the last access.
    counter: usize,
}

impl<'t> ScalarLoads<'t> {
    pub fn are_pending(&self, cx: Cx<'t>) -> Term<'t> {
        cx.any(self.pending.iter().map(|load| load.guard))
    }

    pub fn note_step(&mut self, Step { path, sent, .. }: Step<'t>) {
        match sent {
            Sent::Access { global: Some(queue), .. } => self.counter = queue.counter,
            Sent::Wait(counts) => self.pending.retain_mut(|load| {
                if counts[load.counter] == Some(0) {
                    load.guard =
                        if load.guard.entails(path) { path.like(0) } else { load.guard & !path };
                }
                !load.guard.is_zero()
            }),
            _ => {}
        }
    }
}

impl<'t> MachineMemory<'_, 't> {
    pub(super) fn note_scalar_load(&mut self, load: &Made<'t>) {
        if self.layout.initial.region_of(Space::Global, load.addresses[0]).is_some() {
            return;
        }
        let (guard, mut bytes) = (load.request.guard & load.request.active, Vec::new());
        for &address in &load.addresses {
            if self.reads_first_value(address) {
                bytes.push((address, self.sure_of(guard, Space::Global, address)));
            }
        }
        let counter = self.scalar_loads.counter;
        self.scalar_loads.pending.extend((!bytes.is_empty()).then_some(Pending {
            guard,
            counter,
            bytes,
        }));
    }

    /// Whether the IR may read a byte that can change, before it has surely written it. The other
    /// bytes of a widened load may be anything.
    fn reads_first_value(&self, address: Address<'t>) -> bool {
        let touching = Vec::from_iter(self.touching(Space::Global, address));
        touching.iter().any(|&(index, access)| {
            let hides = |&(earlier, store): &(usize, &Access<'t>)| {
                earlier < index
                    && store.kind == AccessKind::Store
                    && access.guard.entails(store.guard)
            };
            access.kind != AccessKind::Store && !access.is_constant() && !touching.iter().any(hides)
        })
    }

    /// `writers` are the IR's accesses that are sure to touch the byte at `address`.
    pub(super) fn check_overtaking(
        &mut self,
        request: &Request<'t>,
        address: Address<'t>,
        writers: &[usize],
    ) {
        let accesses = &self.behaviour.accesses;
        let is_apart = |reader: &usize| {
            let why = |&writer: &usize| accesses[*reader].separation(&accesses[writer]);
            writers.iter().filter_map(why).any(|why| why != Separation::Types || self.trust_types)
        };
        for load in self.scalar_loads.pending.iter().filter(|_| request.space == Space::Global) {
            let open = load.bytes.iter().filter(|(_, readers)| !readers.iter().any(is_apart));
            let meets = self.cx.any(open.map(|(own, _)| own.above(address).is(0)));
            let violated = load.guard & request.guard & meets;
            // LLVM waits only where both go through one pointer.
            let (kind, what) = match meets.is_ones() {
                true => (
                    Some(Kind::MissingWait),
                    "a store overwrites what a scalar load has yet to read",
                ),
                false => (
                    None,
                    "a store may overwrite what a scalar load has yet to read, if two pointers are equal",
                ),
            };
            self.goals.after_values.extend(
                (!violated.is_zero()).then(|| Goal::new(violated, kind, what, request.line)),
            );
        }
    }

    /// Whether a load cannot fault, even where the IR does not make it.
    pub fn is_always_readable(&mut self, request: &Request<'t>) -> bool {
        let start = Address::of(request.address);
        self.layout.initial.region_of(request.space, start).is_some()
            || request.range_checked
            || self.is_readable(request.guard, request.space, start)
    }
}
