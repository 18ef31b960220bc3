//! Other forms of an access: its address split otherwise between registers and the offset, its data
//! taken from a high half, only a part of it loaded, or on the scalar unit.

use super::explore::{ClassId, Explorer};
use super::facts::Equality;
use super::graph::{Action, NeedId, Timing, Way};
use crate::code::access::Access;
use crate::code::step::{Step, scalar_sum};
use ldsmith_gcn::memory::Family;
use ldsmith_gcn::syntax::{File, Instruction};
use ldsmith_term::Term;
use rustc_hash::FxHashMap;

const MOST_BASES: usize = 3;

/// A 64-bit value in two registers.
#[derive(Clone, Copy)]
pub struct Pair<'t> {
    pub term: Term<'t>,
    pub words: [NeedId; 2],
}

#[derive(Default)]
pub struct Addresses<'t> {
    /// Neighbouring SGPRs, which may hold a pointer.
    pub scalar: Vec<Pair<'t>>,
    /// The 64-bit vector addresses of earlier accesses.
    vector: Vec<Pair<'t>>,
    /// The 64-bit values that the vector unit has computed.
    pub wide: Vec<Pair<'t>>,
    /// The class of each need that an access reads.
    pub classes: FxHashMap<NeedId, ClassId>,
}

impl<'t> Explorer<'_, 't> {
    /// `access` names needs in place of values.
    pub fn other_accesses(&mut self, access: &Access) -> Vec<Way> {
        let mut others = match access.base.family {
            _ if !self.facts.has_time() => None,
            // There an offset is only safe with a base that is not negative.
            Family::Local if !self.catalog.target.checks_lds_base() => self.local_forms(access),
            Family::Global => self.global_forms(access),
            _ => None,
        }
        .unwrap_or_default();
        others.extend(self.high_half_store(access));
        let steps = others.iter().filter_map(|other| other.step(&self.catalog.target));
        steps.map(|(step, inputs)| Way::run(step, inputs)).collect()
    }

    /// The registers as one number. Without registers that is zero.
    fn number(&self, words: &[NeedId]) -> Option<Term<'t>> {
        let term = |word| Some(self.classes[*self.addresses.classes.get(word)?].term);
        let terms: Vec<_> = words.iter().map(term).collect::<Option<_>>()?;
        Some(if terms.is_empty() { self.facts.cx.zero(64) } else { self.facts.cx.concat(&terms) })
    }

    /// A need for a 32-bit part of the access's address.
    fn part(&mut self, term: Term<'t>, access: &Access) -> Option<NeedId> {
        let words = access.base.vector.iter();
        let parents: Vec<_> =
            words.filter_map(|word| self.addresses.classes.get(word)).copied().collect();
        let class = self.explore(term, File::Vector, &parents, &[]);
        self.holder(class, File::Vector)
    }

    fn moved(access: &Access, vector: &[NeedId], scalar: &[NeedId], by: i64) -> Access {
        let mut other = access.clone();
        (other.base.vector, other.base.scalar) = (vector.into(), scalar.into());
        other.offsets.iter_mut().for_each(|offset| *offset = offset.wrapping_add(by));
        other
    }

    /// The terms of the classes that lie a constant away from this one.
    fn neighbours(&self, term: Term<'t>) -> Vec<Term<'t>> {
        let base = term.split_offset().0;
        let terms = self.classes.iter().rev().map(|class| class.term);
        terms.filter(|other| other.split_offset().0 == base).take(2 * MOST_BASES).collect()
    }

    fn local_forms(&mut self, access: &Access) -> Option<Vec<Access>> {
        let own = self.number(&access.base.vector)?;
        let mut bases = self.neighbours(own);
        bases.extend([own.split_offset().0, own.plus(access.offsets[0] as u64)]);
        let mut forms = Vec::new();
        for (index, &base) in bases.iter().enumerate() {
            let Some(distance) = (own - base).value() else { continue };
            let mut form = Self::moved(access, &access.base.vector, &[], (distance as i32).into());
            let is_new = base != own && !bases[..index].contains(&base);
            if is_new && form.step(&self.catalog.target).is_some() {
                form.base.vector = Vec::from_iter(self.part(base, access));
                forms.extend((!form.base.vector.is_empty()).then_some(form));
            }
        }
        Some(forms)
    }

    fn global_forms(&mut self, access: &Access) -> Option<Vec<Access>> {
        let vector = self.number(&access.base.vector)?;
        let own = self.number(&access.base.scalar)? + vector.zext(64);
        let mut forms = Vec::new();
        for pair in &self.addresses.vector {
            let distance = (own - pair.term).value();
            forms.extend(distance.map(|by| Self::moved(access, &pair.words, &[], by as i64)));
        }
        if let [low, high] = access.base.vector[..] {
            self.addresses.vector.push(Pair { term: vector, words: [low, high] });
        }
        let (inputs, mut bases) = (self.facts.inputs(own), Vec::<Pair<'t>>::new());
        for pair in self.addresses.scalar.clone().into_iter().rev() {
            let its = self.facts.inputs(pair.term);
            let is_part = !its.is_empty() && its.iter().all(|input| inputs.contains(input));
            if is_part && bases.iter().all(|base| base.term != pair.term) {
                bases.push(pair);
            }
        }
        for base in bases.into_iter().take(2 * MOST_BASES) {
            forms.extend(self.forms_from(base, own - base.term, access).unwrap_or_default());
        }
        Some(forms)
    }

    /// The forms with this scalar base, from which the access's registers lie `rest` away.
    fn forms_from(
        &mut self,
        base: Pair<'t>,
        rest: Term<'t>,
        access: &Access,
    ) -> Option<Vec<Access>> {
        let samples = self.facts.sample(&[rest], &[])?.pop()?.map(|sample| sample as i64);
        let fields = self.catalog.target.flat_offsets(false);
        let constant = rest.split_offset().1 as i64;
        let low = rest.trunc(32);
        let near = self.neighbours(low).into_iter().filter_map(|other| (low - other).value());
        let mut distances = Vec::from_iter(near.map(|distance| i64::from(distance as i32)));
        distances.extend([constant, 0, -access.offsets[0], samples.into_iter().min()?]);
        let mut forms = Vec::new();
        for (index, &by) in distances.iter().enumerate() {
            let offset = rest.plus(by.wrapping_neg() as u64);
            let is_own = by == 0 && access.base.scalar == base.words;
            let is_near = fields.contains(&access.offsets[0].wrapping_add(by));
            if !is_own
                && forms.len() < MOST_BASES
                && !distances[..index].contains(&by)
                && samples.iter().all(|sample| sample.wrapping_sub(by) >> 32 == 0)
                && (is_near || access.base.scalar.is_empty())
                && let high = offset.extract(32, 32)
                && let Equality::Holds = self.facts.equal(high, high.like(0), u32::MAX)
                && let Some(need) = self.part(offset.trunc(32), access)
            {
                let moved = if is_near { Some(base) } else { self.further(base, by) };
                let by = if is_near { by } else { 0 };
                forms.extend(moved.map(|base| Self::moved(access, &[need], &base.words, by)));
            }
        }
        Some(forms)
    }

    /// A scalar base that lies further than any offset reaches.
    fn further(&mut self, base: Pair<'t>, by: i64) -> Option<Pair<'t>> {
        let target = &self.catalog.target;
        let names = scalar_sum(target);
        let [low, high] =
            [(names[0], by as i32), (names[1], (by >> 32) as i32)].map(|(name, addend)| {
                Step::unplaced(Instruction::parse(&format!("{name} s0, s1, {addend}")), target)
            });
        let low = self.graph.add(Timing::Late, vec![Way::run(low?, vec![base.words[0]])]);
        let carry = self
            .graph
            .add(Timing::Late, vec![Way { action: Action::Result(1), inputs: vec![low] }]);
        let high = self.graph.add(Timing::Late, vec![Way::run(high?, vec![base.words[1], carry])]);
        Some(
            *self
                .addresses
                .scalar
                .push_mut(Pair { term: base.term.plus(by as u64), words: [low, high] }),
        )
    }

    fn high_half_store(&mut self, access: &Access) -> Option<Access> {
        (access.is_store && access.size < 4 && access.half.is_none()).then_some(())?;
        let stored = self.number(&access.data)?.trunc(8 * access.size);
        let holds = |&id: &ClassId| self.classes[id].term.extract(16, stored.width()) == stored;
        let class = (0..self.classes.len()).find(holds)?;
        let data = vec![self.holder(class, File::Vector)?];
        Some(Access { half: Some(true), data, ..access.clone() })
    }

    /// Offers `words` from a scalar load, for where the code takes them into SGPRs. Whether the scalar cache
    /// may be stale is for the prover to say.
    pub fn offer_scalar_load(&mut self, access: &Access, words: &[Term<'t>]) -> Option<()> {
        let addend = self.number(&access.base.vector)?.value()?;
        let (step, inputs) = access.on_scalar_unit(addend as u32)?.step(&self.catalog.target)?;
        let run = self.graph.add(Timing::Anchored, vec![Way::run(step, inputs)]);
        for (position, &word) in words.iter().enumerate() {
            let part = Way { action: Action::Result(position), inputs: vec![run] };
            self.loadable.insert((word, File::Scalar), self.graph.add(Timing::Late, vec![part]));
        }
        Some(())
    }

    /// Offers each extending load of a part of `words`, which the access has just loaded, if the code
    /// computes its value.
    pub fn offer_narrower_loads(&mut self, access: &Access, words: &[Term<'t>]) {
        let span = access.size.min(4);
        let parts = [1, 2].into_iter().flat_map(|size| {
            let starts = (0..span).step_by(size as usize).filter(move |start| start + size <= span);
            starts.flat_map(move |start| [false, true].map(|signed| (start, size, signed)))
        });
        let firsts =
            access.offsets.iter().flat_map(|&at| (at..at + i64::from(access.size)).step_by(4));
        for (word, first) in words.iter().zip(firsts).filter(|_| access.half.is_none()) {
            for (start, size, signed) in parts.clone() {
                let term = word.extract(8 * start, 8 * size).extend(signed, 32);
                if term == *word || !self.facts.terms.contains(&Some(term)) {
                    continue;
                }
                let offsets = vec![first + i64::from(start)];
                let narrower = Access { size, signed, offsets, ..access.clone() };
                if let Some((step, inputs)) = narrower.step(&self.catalog.target) {
                    let need = self.graph.add(Timing::Anchored, vec![Way::run(step, inputs)]);
                    self.loadable.insert((term, access.base.file()), need);
                }
            }
        }
    }
}
