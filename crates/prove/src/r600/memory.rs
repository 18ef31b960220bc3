//! Puts R600's accesses, which name dwords, in the terms of the IR's, which name bytes.

use crate::memory::MachineMemory;
use ldsmith_ir::{Access, AccessKind, Behaviour};
use ldsmith_machine::Request;
use ldsmith_machine::event::Barrier;
use ldsmith_machine::traffic::{Caches, Hierarchy, Sent, Step};
use ldsmith_term::Term;
use ldsmith_term::memory::Address;
use ldsmith_term::space::Space;
use rustc_hash::FxHashMap;

pub struct Memory<'a, 't> {
    pub shared: MachineMemory<'a, 't>,
    /// The ways in which a program may spell an address that the IR stores to, each with that
    /// address and the condition under which the two are equal.
    spellings: FxHashMap<(Space, Term<'t>), Vec<(Term<'t>, Term<'t>)>>,
    /// Whether the IR writes only parts of some registers.
    has_narrow_private_store: bool,
    has_volatile_constant: bool,
}

impl<'a, 't> Memory<'a, 't> {
    pub fn new(mut shared: MachineMemory<'a, 't>, behaviour: &Behaviour<'t>) -> Self {
        if !behaviour.barriers.is_empty() {
            shared.follow_order(Hierarchy::IMMEDIATE);
        }
        let mut spellings = FxHashMap::<_, Vec<_>>::default();
        let is_spelled = |access: &&Access<'t>| {
            access.space == Space::Private
                || access.space == Space::Global && access.kind != AccessKind::Load
        };
        for access in behaviour.accesses.iter().filter(is_spelled) {
            let (cx, step) = (access.guard.cx(), access.align.min(4));
            for offset in (0..access.size).step_by(step as usize) {
                let address = access.address.plus(offset).term();
                let dword = address.extract(2, 30);
                let mut spell = |spelling, when| {
                    spellings.entry((access.space, spelling)).or_default().push((address, when))
                };
                spell(address.trunc(2).join(dword), cx.bit(true));
                if step == 4 {
                    spell(cx.zero(2).join(dword), access.guard);
                    spell(
                        cx.zero(2).join(access.address.term().extract(2, 30).plus(offset / 4)),
                        access.guard,
                    );
                }
            }
            // The last bytes of a store may be written by themselves, however it is aligned.
            for offset in access.size / step * step..access.size {
                let address = access.address.plus(offset).term();
                spellings
                    .entry((access.space, address.trunc(2).join(address.extract(2, 30))))
                    .or_default()
                    .push((address, cx.bit(true)));
            }
        }
        let is_narrow = |access: &Access<'t>| {
            access.space == Space::Private
                && access.kind != AccessKind::Load
                && (access.align < 4 || !access.size.is_multiple_of(4))
        };
        Memory {
            shared,
            spellings,
            has_narrow_private_store: behaviour.accesses.iter().any(is_narrow),
            has_volatile_constant: behaviour
                .accesses
                .iter()
                .any(|access| access.volatile && access.is_constant()),
        }
    }

    /// Also logs it as a step of its own.
    fn respelled(&mut self, request: &Request<'t>) -> Request<'t> {
        let sent = Sent::Access {
            global: None,
            local: None,
            passes: Caches::ALL,
            is_compare_swap: false,
            policy: 0,
        };
        self.shared.note_step(Step { path: request.guard, line: request.line, sent });
        let mut candidates =
            self.spellings.get(&(request.space, request.address)).into_iter().flatten();
        let equal = candidates.find(|&&(_, when)| self.shared.oracle.always(request.guard, when));
        Request {
            address: equal.map_or(request.address, |&(address, _)| address),
            ..request.clone()
        }
    }
}

impl<'t> ldsmith_r600::run::Memory<'t> for Memory<'_, 't> {
    fn load(&mut self, request: &Request<'t>) -> Vec<Term<'t>> {
        let (start, initial) = (Address::of(request.address), &self.shared.layout.initial);
        if request.range_checked
            && !self.has_volatile_constant
            && initial.region_of(request.space, start).is_some()
        {
            return (0..request.size.into())
                .map(|byte| initial.byte(request.space, start.plus(byte)))
                .collect();
        }
        let request = self.respelled(request);
        self.shared.load(&request)
    }

    fn store(&mut self, request: &Request<'t>, bytes: &[Term<'t>]) {
        let request = self.respelled(request);
        if request.space != Space::Private || !self.has_narrow_private_store {
            return self.shared.store(&request, bytes);
        }
        // No other lane sees a register, so to write back what a byte holds is not to write it.
        let old = self.shared.load(&Request { range_checked: true, ..request.clone() });
        for (offset, (&old, &new)) in (0..).zip(old.iter().zip(bytes)) {
            let (guard, address) = (request.guard & old.differs(new), request.address.plus(offset));
            self.shared.store(&Request { guard, address, size: 1, ..request.clone() }, &[new]);
        }
    }

    fn note_barrier(&mut self, path: Term<'t>) {
        let line = self.shared.made.last().map_or(0, |last| last.request.line);
        self.shared.note_step(Step { path, line, sent: Sent::Barrier(Barrier::Whole) });
    }

    fn always(&mut self, guard: Term<'t>, condition: Term<'t>) -> bool {
        self.shared.oracle.always(guard, condition)
    }
}
