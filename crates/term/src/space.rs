//! The GPU's memories, as IR and machine code both see them.

use crate::memory::Address;
use crate::node::{Op, Term};
use crate::substitute::Substitution;

/// How many selections deep an address is taken apart. Each doubles the work.
const MOST_SELECTIONS: u32 = 6;
const TANGLED: &str = "a load through many selections among constant tables";
const OBSCURE: &str =
    "a load at an address that is made from that of constant data in an unusual way";

/// Global addresses have this many significant bits.
pub const ADDRESS_BITS: u32 = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Space {
    /// Global and constant memory.
    Global,
    /// LDS.
    Local,
    /// A lane's private memory outside the function's own frame.
    Private,
    /// The function's own stack. IR and machine code each have theirs.
    Frame,
}

impl Space {
    pub const ALL: [Space; 4] = [Space::Global, Space::Local, Space::Private, Space::Frame];

    pub fn name(self) -> &'static str {
        ["global", "LDS", "private", "stack"][self as usize]
    }
}

/// The high words of the flat addresses that stand for LDS and private memory.
#[derive(Clone, Copy)]
pub struct Apertures<'t> {
    pub local: Term<'t>,
    pub private: Term<'t>,
}

impl<'t> Apertures<'t> {
    /// What makes the apertures distinct from each other and from global memory.
    pub fn assumptions(self) -> [Term<'t>; 3] {
        let above_global = |high: Term<'t>| !high.shift_right(false, ADDRESS_BITS - 32).is(0);
        [above_global(self.local), above_global(self.private), self.local.differs(self.private)]
    }

    /// The conditions that a flat address is in LDS, and that it is in private memory.
    pub fn classify(self, address: Term<'t>) -> [Term<'t>; 2] {
        let high = address.extract(32, 32);
        let low_only = high.bound() >> (ADDRESS_BITS - 32) == 0;
        [(self.local, self.private), (self.private, self.local)].map(|(this, other)| {
            if low_only || high == other { high.cx().bit(false) } else { high.equals(this) }
        })
    }
}

/// P10, P20 or P0 of an attribute of the lane's primitive: some float, the same at every use.
pub fn interpolation_parameter(
    primitive: Term<'_>,
    attribute: u64,
    channel: u64,
    which: u64,
) -> Term<'_> {
    let (cx, start) = (primitive.cx(), 4 * (which + 4 * (channel + 4 * attribute)));
    cx.concat(
        &[0, 1, 2, 3].map(|byte| cx.load(PARAMETERS, cx.zero(32).join(primitive), start + byte)),
    )
}

/// The numbers of the memories that are neither spaces nor regions.
pub const OTHER_LANE: u32 = 5;
pub const PARAMETERS: u32 = 6;

/// Read-only global memory with known contents, such as the kernel arguments.
#[derive(Clone)]
pub struct Region<'t> {
    pub name: String,
    pub base: Term<'t>,
    /// Bytes that are `None`, or past the end, are arbitrary.
    pub bytes: Vec<Option<Term<'t>>>,
    /// How many bytes may be loaded.
    pub readable: u64,
}

/// What memory holds at the start.
#[derive(Clone, Default)]
pub struct InitialMemory<'t> {
    pub regions: Vec<Region<'t>>,
}

impl<'t> InitialMemory<'t> {
    /// The number of the first region's memory; those below are the spaces and spare ones.
    pub const FIRST_REGION: u32 = 8;

    /// The region that the address is computed from, with its number.
    pub fn region_of(&self, space: Space, address: Address<'t>) -> Option<(u32, &Region<'t>)> {
        let mut regions =
            (Self::FIRST_REGION..).zip(&self.regions).filter(|_| space == Space::Global);
        let direct = regions.clone().find(|(_, region)| region.base == address.base);
        let plain = address.base.parts().iter().all(|part| part.args().is_empty());
        direct
            .or_else(|| regions.find(|(_, region)| !plain && address.base.has_addend(region.base)))
    }

    /// The bases of the regions whose own addresses go into the address, in whatever way.
    #[doc(hidden)]
    pub fn bases_in(&self, space: Space, address: Term<'t>) -> impl Iterator<Item = Term<'t>> {
        let goes_in = move |base: &Term<'t>| {
            let mut variables = base.parts().iter().filter(|part| part.name().is_some()).peekable();
            let is_used = |&part: &Term<'t>| {
                address
                    .find(|node| (node == part).then_some(()), |node| !node.op().is_input())
                    .is_some()
            };
            variables.peek().is_some() && variables.all(is_used)
        };
        let regions = self.regions.iter().filter(move |_| space == Space::Global);
        regions.map(|region| region.base).filter(goes_in)
    }

    /// A condition that decides whether the address is computed from a region, or from which.
    pub fn selector(&self, space: Space, address: Address<'t>) -> Option<Term<'t>> {
        let computed = |node: Term<'t>| !node.op().is_input();
        let is_base = |node: Term<'t>| {
            let mut bases = self.regions.iter().map(|region| region.base);
            (node.name().is_some() && bases.any(|base| base.parts().contains(&node))).then_some(())
        };
        let selects = |node: Term<'t>| match (node.op(), node.args()) {
            (Op::Ite, [condition, arms @ ..]) => {
                arms.iter().find_map(|arm| arm.find(is_base, computed)).map(|()| *condition)
            }
            _ => None,
        };
        (space == Space::Global).then(|| address.base.find(is_base, computed))??;
        address.base.find(selects, computed)
    }

    pub fn byte(&self, space: Space, address: Address<'t>) -> Term<'t> {
        self.selected_byte(space, address, MOST_SELECTIONS)
    }

    fn selected_byte(&self, space: Space, address: Address<'t>, selections: u32) -> Term<'t> {
        let cx = address.base.cx();
        let Some((memory, region)) = self.region_of(space, address) else {
            let Some(condition) = self.selector(space, address) else {
                // It may well be in the region, whose contents no other memory shares.
                return match self.bases_in(space, address.base).next() {
                    Some(_) => crate::approximate::unstated(OBSCURE, &[address.term()], 8),
                    None => cx.load(space as u32, address.base, address.offset),
                };
            };
            if selections == 0 {
                return crate::approximate::unstated(TANGLED, &[address.term()], 8);
            }
            let [yes, no] = [true, false].map(|case| {
                let base = Substitution::new([(condition, cx.bit(case))]).apply(address.base);
                self.selected_byte(space, Address::of(base).plus(address.offset), selections - 1)
            });
            return condition.ite(yes, no);
        };
        let offset = address.above(Address { base: region.base, offset: 0 });
        let arbitrary = || cx.load(memory, offset, 0);
        match offset.value() {
            Some(index) => {
                region.bytes.get(index as usize).copied().flatten().unwrap_or_else(arbitrary)
            }
            None => {
                let known =
                    (0..).zip(&region.bytes).filter_map(|(index, byte)| Some((index, (*byte)?)));
                known.fold(arbitrary(), |rest, (index, byte)| offset.is(index).ite(byte, rest))
            }
        }
    }
}
