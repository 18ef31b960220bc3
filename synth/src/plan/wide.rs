//! A 64-bit value, mostly an address, by one instruction in place of an extension, a shift and a
//! sum with a carry.

use super::address::Pair;
use super::explore::{ALL_BITS, ClassId, Explorer};
use super::facts::Equality;
use super::graph::{NeedId, Way};
use crate::code::step::{Step, is_inline};
use crate::search::batch::Lanes;
use ldsmith_gcn::alu::find;
use ldsmith_gcn::syntax::{File, Instruction};
use ldsmith_gcn::{Feature, Target};
use ldsmith_term::Term;

const MOST_BASES: usize = 12;
/// What the count of `v_lshl_add_u64` may be.
const SHIFTS: std::ops::RangeInclusive<u32> = 0..=4;

#[derive(Clone, Copy)]
struct Base<'t> {
    pair: Pair<'t>,
    file: File,
}

impl Base<'_> {
    fn placeholder(&self) -> &'static str {
        if self.file == File::Scalar { "s[4:5]" } else { "v[4:5]" }
    }
}

/// The instruction that adds a 64-bit product, with these operands.
pub fn multiply_add(is_signed: bool, operands: &str, target: &Target) -> Option<Step> {
    let row = ["v_mad_", "v_mad_co_"].into_iter().find_map(|start| {
        find(&format!("{start}{}", if is_signed { "i64_i32" } else { "u64_u32" }), target)
    })?;
    let carry = if target.has_workgroup_processors() { "null" } else { "s[100:101]" };
    let text = format!("{} v[254:255], {carry}, {operands}", row.mnemonic(target)?);
    let step = Step::unplaced(Instruction::parse(&text), target)?;
    // On gfx11 the result's low word would spoil an operand that the high word still needs.
    Some(Step { early: target.has_dual_issue(), ..step })
}

/// The constant by which the factors give the products on all samples.
fn multiplier(factors: &Lanes, products: &Lanes) -> Option<i64> {
    let (&factor, &product) = factors.iter().zip(products).find(|(factor, _)| **factor != 0)?;
    let multiplier = (product as i64).checked_div(factor as i64)?;
    let fits = |(factor, product): (&u64, &u64)| factor.wrapping_mul(multiplier as u64) == *product;
    (multiplier != 0 && factors.iter().zip(products).all(fits)).then_some(multiplier)
}

impl<'t> Explorer<'_, 't> {
    /// `parents` are the classes that it is computed from.
    pub fn wide_ways(&mut self, goal: Term<'t>, parents: &[ClassId]) -> Option<Vec<Way>> {
        let inputs = self.facts.inputs(goal);
        let scalars = self.addresses.scalar.iter().map(|&pair| Base { pair, file: File::Scalar });
        let vectors = self.addresses.wide.iter().map(|&pair| Base { pair, file: File::Vector });
        let mut bases = Vec::from_iter(vectors.chain(scalars).rev());
        bases.retain(|base| {
            let own = self.facts.inputs(base.pair.term);
            base.pair.term != goal && !own.is_empty() && own.iter().all(|it| inputs.contains(it))
        });
        bases.truncate(MOST_BASES);
        let indices = self.pool(goal, parents);
        let terms = bases.iter().map(|base| base.pair.term);
        let terms = terms.chain(indices.iter().map(|&id| self.classes[id].term));
        let mut samples = self.facts.sample(&Vec::from_iter(terms.chain([goal])), &[])?;
        let (wanted, mut ways) = (samples.pop()?, Vec::new());
        let (of_bases, of_indices) = samples.split_at(bases.len());
        let with_none = bases.iter().copied().map(Some).zip(of_bases).chain([(None, &[0; _])]);
        for (base, own) in with_none {
            let rest: Lanes = std::array::from_fn(|lane| wanted[lane].wrapping_sub(own[lane]));
            for (&index, words) in indices.iter().zip(of_indices) {
                ways.extend([false, true].into_iter().find_map(|is_signed| {
                    let extend = |word| if is_signed { word as i32 as u64 } else { word };
                    self.scaled(
                        goal,
                        base,
                        index,
                        is_signed,
                        multiplier(&words.map(extend), &rest)?,
                    )
                }));
            }
            for (&other, pairs) in bases.iter().zip(of_bases) {
                let count = SHIFTS.into_iter().find(|count| pairs.map(|it| it << count) == rest);
                ways.extend(count.and_then(|count| self.shifted(goal, base?, other, count)));
            }
        }
        Some(ways)
    }

    fn confirms(&mut self, goal: Term<'t>, term: Term<'t>) -> bool {
        [0, 32].into_iter().all(|low| {
            let [wanted, got] = [goal, term].map(|it| it.extract(low, 32));
            matches!(self.facts.equal(wanted, got, ALL_BITS), Equality::Holds)
        })
    }

    fn scaled(
        &mut self,
        goal: Term<'t>,
        base: Option<Base<'t>>,
        index: ClassId,
        is_signed: bool,
        multiplier: i64,
    ) -> Option<Way> {
        let target = &self.catalog.target;
        let bits = i32::try_from(multiplier).ok()?;
        (is_inline(bits as u32) || target.has_vop3_literals()).then_some(())?;
        let addend = base.map_or("0", |base| base.placeholder());
        let step = multiply_add(is_signed, &format!("v0, {bits}, {addend}"), target)?;
        let factor = goal.cx().constant(bits as u64, 32).extend(is_signed, 64);
        let product = self.classes[index].term.extend(is_signed, 64) * factor;
        self.confirms(goal, base.map_or(product, |base| base.pair.term + product)).then_some(())?;
        let mut inputs: Vec<NeedId> = vec![self.holder(index, File::Vector)?];
        inputs.extend(base.iter().flat_map(|base| base.pair.words));
        Some(Way::run(step, inputs))
    }

    fn shifted(
        &mut self,
        goal: Term<'t>,
        base: Base<'t>,
        other: Base<'t>,
        count: u32,
    ) -> Option<Way> {
        let has_vector = base.file == File::Vector || other.file == File::Vector;
        (has_vector && self.catalog.target.has(Feature::Cdna3)).then_some(())?;
        let shifted = other.placeholder().replace("4:5", "2:3");
        let text = format!("v_lshl_add_u64 v[0:1], {shifted}, {count}, {}", base.placeholder());
        let step = Step::unplaced(Instruction::parse(&text), &self.catalog.target)?;
        self.confirms(goal, base.pair.term + other.pair.term.shift_left(count)).then_some(())?;
        Some(Way::run(Step { early: false, ..step }, [other.pair.words, base.pair.words].concat()))
    }
}
