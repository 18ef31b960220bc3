//! Finds the IR's access to a byte that the machine code touches.

use super::{MachineMemory, contains};
use ldsmith_ir::{Access, AccessKind};
use ldsmith_machine::Request;
use ldsmith_term::memory::Address;
use ldsmith_term::space::Space;
use ldsmith_term::{Op, Tape, Term, mask, sign_extend};

/// More than any instruction's offset.
const FAR: u64 = 1 << 24;

impl<'a, 't> MachineMemory<'a, 't> {
    pub(super) fn touching(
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
    pub(super) fn sure_of(
        &mut self,
        guard: Term<'t>,
        space: Space,
        address: Address<'t>,
    ) -> Vec<usize> {
        let candidates: Vec<_> =
            self.touching(space, address).map(|(index, access)| (index, access.guard)).collect();
        candidates
            .into_iter()
            .filter(|&(_, condition)| self.oracle.always(guard, condition))
            .map(|(index, _)| index)
            .collect()
    }

    /// Whether others can write a byte. `readers` are the accesses that are sure to touch it.
    pub(super) fn is_exposed(&self, space: Space, address: Address<'t>, readers: &[usize]) -> bool {
        let mut touching = self.touching(space, address).peekable();
        let may_be = touching.peek().is_none() || touching.any(|(_, access)| access.is_exposed());
        may_be && readers.iter().all(|&reader| self.behaviour.accesses[reader].is_exposed())
    }

    pub(super) fn is_readable(
        &mut self,
        guard: Term<'t>,
        space: Space,
        address: Address<'t>,
    ) -> bool {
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
        let accessed = self.bases.iter().filter(|it| it.0 == space).map(|it| it.1);
        let initial = &self.layout.initial;
        let is_placed = initial.region_of(space, Address::of(base)).is_some();
        let constant = initial.bases_in(space, base).filter(|_| !is_placed);
        let others = Vec::from_iter(accessed.chain(constant).filter(|&other| other != base));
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
        if found.is_empty()
            && !others.is_empty()
            && !self.rounds.is_untied(base)
            && !self.oracle.never(guard)
        {
            self.oracle.favour(guard);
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
                // Any two addresses are some distance apart in one sample.
                let is_likely =
                    runs.len() > 2 || sign_extend(offset, base.width()).unsigned_abs() < FAR;
                if is_likely && self.oracle.always(guard, base.equals(other.plus(offset))) {
                    found.push(Address { base: other, offset });
                }
            }
        }
        self.equivalents.entry((space, base, guard)).or_insert(found).clone()
    }

    /// The byte's address in the terms of an IR access to it, if there is one.
    pub(super) fn resolve(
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
    pub(super) fn split(&mut self, request: &Request<'t>) -> Option<(Term<'t>, [Request<'t>; 2])> {
        let base = Address::of(request.address).base;
        let mut addends = base.parts().iter().flat_map(|part| {
            if let Op::Sum { .. } = part.op() { part.args() } else { std::slice::from_ref(part) }
        });
        if self.by_base.contains_key(&(request.space, base)) {
            return None;
        }
        let region = self.layout.initial.selector(request.space, Address::of(base));
        let condition =
            region.or_else(|| Some(addends.find(|addend| addend.op() == Op::Ite)?.args()[0]))?;
        // The guard may settle what the condition seems to choose.
        let settled = Address::of(self.oracle.under(request.guard, request.address)).base;
        if region.is_none() && self.by_base.contains_key(&(request.space, settled)) {
            return None;
        }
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
}
