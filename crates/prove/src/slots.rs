//! The LDS that LLVM takes for allocas, with one slot for each work-item.

use crate::Kind;
use crate::goal::Goal;
use crate::launch::Ids;
use crate::memory::{Made, Reserved};
use ldsmith_term::memory::Address;
use ldsmith_term::space::Space;
use ldsmith_term::{Op, Role, Substitution, Tape, Term};
use rustc_hash::FxHashSet;

#[derive(Clone, Copy)]
pub struct Slots<'t> {
    pub region: Reserved<'t>,
    ids: [Term<'t>; 3],
    sizes: [Term<'t>; 3],
    /// The work-item's number in its group, with Z counting fastest.
    number: Term<'t>,
    /// A variable that equals the number, so that Z3 need not multiply.
    name: Term<'t>,
    most: u64,
}

fn variable(id: Term<'_>) -> Term<'_> {
    id.parts()[0]
}

impl<'t> Slots<'t> {
    pub fn new(region: Reserved<'t>, ids: &Ids<'t>) -> Self {
        let ([x, y, z], [_, height, depth]) = (ids.items[0], ids.sizes);
        let name = x.cx().variable("the work-item's number in its group", 11).zext(32);
        Slots {
            region,
            ids: ids.items[0],
            sizes: ids.sizes,
            number: (height * depth) * x + y * depth + z,
            name,
            most: ids.most,
        }
    }

    /// The second follows from the ids being below the sizes, whose product is bounded.
    pub fn assumptions(self) -> [Term<'t>; 2] {
        [self.name.equals(self.number), self.name.ult(self.name.like(self.most))]
    }

    /// The same address, in terms of the variable where the number shows in it.
    pub fn simplify(self, address: Term<'t>) -> Term<'t> {
        let whole = [self.number, self.number.trunc(24)]
            .into_iter()
            .filter(|number| matches!(number.op(), Op::Sum { .. }));
        let address =
            Substitution::new(whole.map(|number| (number, self.name.trunc(number.width()))))
                .apply(address);
        // Any stride gives an equal address. The right one is an id's factor where all sizes are 1,
        // unless that id also indexes the alloca, and it cancels the products.
        let sizes = self.sizes.map(variable).into_iter().filter(|size| size.value().is_none());
        let with_stride = |id: Term<'t>| {
            let at = |value| {
                let ones = sizes.clone().map(|size| (size, size.like(1)));
                Substitution::new(ones.chain([(id, id.like(value))])).apply(address)
            };
            let stride = (at(1) - at(0)).value().filter(|&stride| stride != 0)?;
            Some(address.plus_all([(stride.wrapping_neg(), self.number), (stride, self.name)]))
        };
        let ids = self.ids.map(variable).into_iter().rev().filter(|id| id.value().is_none());
        let products = |address: &Term<'t>| {
            Tape::new([*address]).nodes().iter().filter(|node| node.op() == Op::Mul).count()
        };
        ids.filter_map(with_stride).min_by_key(products).unwrap_or(address)
    }

    /// No work-item stores to another's slot.
    pub fn goals(self, made: &[Made<'t>], assumptions: &[Term<'t>]) -> Vec<Goal<'t>> {
        let in_slots =
            || made.iter().filter(|made| made.is_reserved && made.request.space == Space::Local);
        let cx = self.name.cx();
        let own = self
            .ids
            .into_iter()
            .chain([self.name])
            .map(variable)
            .filter(|own| own.value().is_none());
        let mut swap = Substitution::new(own.map(|own| {
            (
                own,
                cx.variable_as(
                    Role::Peer,
                    &format!("another work-item's {}", own.name().unwrap_or_default()),
                    own.width(),
                ),
            )
        }));
        // Different ids have different numbers.
        let differ = cx.any(self.ids.map(|id| id.differs(swap.apply(id))))
            & self.name.differs(swap.apply(self.name));
        // What holds of this work-item holds of the other, unless it also speaks of its wave.
        let is_about_wave = |node: &Term<'t>| node.role() == Some(Role::Peer);
        let alone = assumptions
            .iter()
            .filter(|&&assumption| !Tape::new([assumption]).nodes().iter().any(is_about_wave));
        let other_defined = cx.all(alone.map(|&assumption| swap.apply(assumption)));
        let (mut seen, mut goals) = (FxHashSet::default(), Vec::new());
        for store in in_slots().filter(|made| made.is_store) {
            for access in in_slots() {
                let theirs = Address::of(swap.apply(access.request.address));
                let overlap = store.addresses[0].overlaps(
                    store.request.size.into(),
                    theirs,
                    access.request.size.into(),
                );
                let clash = store.request.guard & swap.apply(access.request.guard) & overlap;
                if seen.insert(clash) {
                    goals.push(Goal::new(
                        differ & other_defined & clash,
                        Kind::StrayAccess,
                        "it writes LDS that holds another work-item's alloca",
                        store.request.line,
                    ));
                }
            }
        }
        goals
    }
}
