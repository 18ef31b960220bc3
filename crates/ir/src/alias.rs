//! Which objects a pointer is based on, and which accesses the IR promises to be apart.

use crate::access::{Access, AccessKind};
use crate::model::{Aliasing, TypeTag};
use ldsmith_term::Term;
use std::ops::BitOr;

/// What a pointer can be based on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Object {
    Global(usize),
    /// A stack object, by its address and size.
    Alloca {
        start: u64,
        size: u64,
    },
    /// A `noalias` argument.
    Restricted {
        index: usize,
        global: bool,
        local: bool,
    },
    /// Any other argument, or a pointer that the function did not make.
    Foreign,
    /// The same, known to be in global memory.
    ForeignGlobal,
    /// An argument that is known to be in LDS.
    ForeignLocal,
}

/// A set of objects, as bits into [`Objects`]. Integers have none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Origins(u128);

impl Origins {
    pub const NONE: Origins = Origins(0);
    pub const FOREIGN: Origins = Origins(1);
    pub const FOREIGN_GLOBAL: Origins = Origins(2);
    /// Stands for the objects that did not get a bit.
    pub const ANY: Origins = Origins(u128::MAX);

    fn meets(self, other: Origins) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Origins {
    type Output = Origins;

    fn bitor(self, other: Origins) -> Origins {
        Origins(self.0 | other.0)
    }
}

#[derive(Clone)]
pub(crate) struct Objects {
    objects: Vec<Object>,
    /// Those whose address the function has stored or turned into an integer.
    pub escaped: Origins,
}

impl Default for Objects {
    fn default() -> Self {
        Objects { objects: vec![Object::Foreign, Object::ForeignGlobal], escaped: Origins::NONE }
    }
}

impl Objects {
    pub fn only(&mut self, object: Object) -> Origins {
        let index = self.objects.iter().position(|&known| known == object).unwrap_or_else(|| {
            self.objects.push(object);
            self.objects.len() - 1
        });
        1u128.checked_shl(index as u32).map_or(Origins::ANY, Origins)
    }

    pub fn members(&self, origins: Origins) -> impl Iterator<Item = Object> + Clone + '_ {
        let has =
            move |index: u32| origins == Origins::ANY || origins.0.unbounded_shr(index) & 1 == 1;
        (0..).zip(&self.objects).filter(move |(index, _)| has(*index)).map(|(_, &object)| object)
    }

    pub fn has_alloca(&self, origins: Origins) -> bool {
        self.members(origins).any(|object| matches!(object, Object::Alloca { .. }))
    }

    /// The origins of a pointer made from bytes or from an integer.
    pub fn unknown(&self) -> Origins {
        Origins::FOREIGN | self.escaped
    }
}

/// Why two accesses cannot overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separation {
    /// They lie in different objects.
    Objects,
    /// Constant memory, `noalias` or alias scopes say so.
    Promise,
    /// Only `!tbaa` says so.
    Types,
}

/// What an access knows about its pointer.
#[derive(Clone, Debug)]
pub(crate) struct Provenance<'t> {
    pub origins: Origins,
    /// The start and size of the one global or alloca that it lies in, if that is known.
    pub extent: Option<(Term<'t>, u64)>,
    pub anchor: Option<Term<'t>>,
    /// It is based on nothing but `noalias` arguments.
    pub restricted: bool,
    /// The bytes are never written.
    pub constant: bool,
    /// It is based only on `noalias` arguments that are `readonly`.
    pub read_only: bool,
    /// It is one naturally aligned integer, float or pointer.
    pub is_indivisible: bool,
    pub nontemporal: bool,
    /// The cache bits that a buffer intrinsic asks for.
    pub policy: u32,
    pub aliasing: Aliasing,
    /// Scopes speak only of accesses in the same round of a loop, or the same call.
    pub scope_round: u32,
}

impl Access<'_> {
    /// Why the two do not overlap in any defined run that makes both, if one of them writes.
    pub fn separation(&self, other: &Access<'_>) -> Option<Separation> {
        let (a, b) = (&self.provenance, &other.provenance);
        if self.kind == AccessKind::Load && other.kind == AccessKind::Load
            || self.space != other.space
        {
            return None;
        }
        let unrelated = !a.origins.meets(b.origins);
        let scoped = a.scope_round == b.scope_round
            && (excludes(&a.aliasing, &b.aliasing) || excludes(&b.aliasing, &a.aliasing));
        let too_large = |access: &Access<'_>, object: Option<(Term<'_>, u64)>| {
            object.is_some_and(|(_, size)| access.size > size)
        };
        if unrelated && a.extent.is_some() && b.extent.is_some()
            || too_large(self, b.extent)
            || too_large(other, a.extent)
        {
            Some(Separation::Objects)
        } else if a.constant || b.constant || scoped || unrelated && (a.restricted || b.restricted)
        {
            Some(Separation::Promise)
        } else {
            let tags = a.aliasing.type_tag.as_ref().zip(b.aliasing.type_tag.as_ref());
            tags.is_some_and(|(a, b)| types_differ(a, b)).then_some(Separation::Types)
        }
    }
}

/// Whether, in some domain, `a` excludes all of the scopes that `b` is in.
fn excludes(a: &Aliasing, b: &Aliasing) -> bool {
    b.scopes.iter().any(|(domain, _)| {
        b.scopes
            .iter()
            .filter(|(other, _)| other == domain)
            .all(|scope| a.excluded_scopes.contains(scope))
    })
}

/// Tags under one root alias only if one's base and offset lie on the other's path.
fn types_differ(a: &TypeTag, b: &TypeTag) -> bool {
    let reaches = |from: &TypeTag, to: &TypeTag| {
        to.path.first().is_none_or(|&(base, offset)| {
            from.path.iter().any(|&(ty, at)| {
                ty == base && (at == offset || ty == from.access || base == to.access)
            })
        })
    };
    let root = |tag: &TypeTag| tag.path.last().map(|&(ty, _)| ty);
    root(a) == root(b) && !reaches(a, b) && !reaches(b, a)
}
