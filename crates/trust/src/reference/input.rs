//! Concrete inputs, and drawing those on which a kernel is defined.

use super::{Reference, Role};
use crate::numbers::{self, pick};
use fastrand::Rng;
use ldsmith_ir::AccessKind;
use ldsmith_ir::layout::address_space::LOCAL;
use ldsmith_ir::model::{Operation, TypeInfo, TypeKind};
use ldsmith_term::space::Space;
use ldsmith_term::{Tape, Term};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

const ATTEMPTS: u32 = 24;

/// A byte of memory.
pub type Place = (Space, u64);

/// The bytes that one work-item leaves changed.
pub type Writes = BTreeMap<Place, u8>;

#[derive(Clone, Debug)]
pub struct Input {
    /// Each argument's bytes, eight at a time.
    pub arguments: Vec<Vec<u64>>,
    /// Whether two pointers were made to reach the same bytes.
    pub overlaps: bool,
    seed: u64,
    filling: Filling,
    memory: FxHashMap<Place, u8>,
}

/// What memory holds where nothing else is said.
#[derive(Clone, Copy, Debug)]
enum Filling {
    Noise,
    /// Of a middling size, in each format.
    Floats,
    /// To load any other byte as an `i1` is undefined.
    Booleans,
}

impl Input {
    /// Pointers that lie far apart, sizes that are small multiples of 16, and floats near 1.
    pub fn tame(rng: &mut Rng, function: &ldsmith_ir::model::Function) -> Input {
        let argument = |(index, parameter): (u64, &ldsmith_ir::model::Parameter)| {
            let value = match parameter.ty.kind {
                TypeKind::Pointer { .. } => (index + 1) << 40,
                TypeKind::Float => (0.25 + rng.f32()).to_bits().into(),
                TypeKind::Double => (0.25 + rng.f64()).to_bits(),
                _ => 16 * pick(rng, &[2, 3, 5, 6, 21, 70]),
            };
            let mut limbs = vec![value; parameter.ty.store_size.div_ceil(8) as usize];
            // LLVM and the prover take padding bits to be zero.
            let bits = parameter.ty.scalar_count() * u64::from(parameter.ty.scalar_bits());
            if let Some(last) = limbs.last_mut().filter(|_| !bits.is_multiple_of(8)) {
                *last &= ldsmith_term::mask((bits % 64) as u32);
            }
            limbs
        };
        let arguments = (0..).zip(&function.parameters).map(argument).collect();
        let mut instructions = function.instructions.iter();
        let loads_booleans = instructions
            .any(|it| matches!(it.operation, Operation::Load { .. }) && it.ty.scalar_bits() == 1);
        Input {
            arguments,
            overlaps: false,
            seed: rng.u64(..),
            filling: if loads_booleans { Filling::Booleans } else { Filling::Floats },
            memory: FxHashMap::default(),
        }
    }

    /// What memory holds at the start.
    pub fn byte(&self, place: Place) -> u8 {
        let noise = || Rng::with_seed(self.seed ^ place.1 ^ (place.0 as u64) << 60).u8(..);
        let byte = self.memory.get(&place).copied().unwrap_or_else(noise);
        match self.filling {
            Filling::Floats if place.1 % 2 == 1 => byte & 0x81 | 0x3e,
            Filling::Booleans => byte & 1,
            _ => byte,
        }
    }

    pub fn argument_bytes(&self, index: usize) -> impl Iterator<Item = u8> {
        self.arguments[index].iter().flat_map(|limb| limb.to_le_bytes())
    }
}

/// A value whose elements favour the corners, with zeros as padding.
fn value_of(rng: &mut Rng, ty: &TypeInfo) -> Vec<u64> {
    let (width, is_float) = match ty.element().kind {
        TypeKind::Half | TypeKind::Float | TypeKind::Double => (ty.scalar_bits(), true),
        _ => (ty.scalar_bits().min(64), false),
    };
    let (bits, plain) = (ty.scalar_count() * u64::from(ty.scalar_bits()), rng.u32(..4) == 0);
    let limb = |low: u64| {
        let word = if plain { rng.u64(..) } else { numbers::elements(rng, width, is_float) };
        word & ldsmith_term::mask((bits - low).min(64) as u32)
    };
    (0..bits).step_by(64).map(limb).collect()
}

impl<'t> Reference<'_, 't> {
    /// The arguments that a term depends on.
    fn arguments_in(&self, terms: impl IntoIterator<Item = Term<'t>>) -> Vec<usize> {
        let argument = |node| match self.roles.get(node)? {
            Role::Argument(index, _) => Some(*index),
            Role::Id(_) => None,
        };
        Tape::new(terms).nodes().iter().filter_map(argument).collect()
    }

    /// An input on which the kernel is defined for each of these work-items.
    pub fn draw(&self, rng: &mut Rng, items: &[[u32; 3]]) -> Option<Input> {
        let indices =
            self.arguments_in(self.usual.accesses.iter().map(|access| access.address.base));
        let overlapping = rng.bool();
        (0..ATTEMPTS).find_map(|attempt| {
            let mut input = self.arguments(rng, &indices, attempt);
            if overlapping && attempt < ATTEMPTS / 2 {
                self.overlap(rng, &mut input, items[0]);
            }
            let defined = |&ids: &[u32; 3]| {
                self.fill_loads(rng, &mut input, ids);
                self.is_defined(&input, ids)
            };
            let filled = items.iter().all(defined);
            // Filling a later work-item's loads may have changed an earlier one's.
            (filled && items.iter().all(|&ids| self.is_defined(&input, ids))).then_some(input)
        })
    }

    /// Later attempts are tamer.
    fn arguments(&self, rng: &mut Rng, indices: &[usize], attempt: u32) -> Input {
        let mut arguments = Vec::new();
        for (index, parameter) in self.function.parameters.iter().enumerate() {
            let (align, tame) =
                (if attempt < 3 { pick(rng, &[1, 4, 16]) } else { 512 }, attempt > 5);
            let align = parameter.attributes.align.unwrap_or(1).max(align);
            arguments.push(match parameter.ty.address_space() {
                Some(LOCAL) => {
                    vec![rng.u64(..self.inputs.local_size) >> rng.u32(..6) & !(align - 1)]
                }
                Some(_) if parameter.ty.scalar_bits() == 32 => {
                    vec![rng.u64(1 << 24..7 << 29) & !(align - 1)]
                }
                // Just below a multiple of 4 GiB, offsets carry into the high word.
                Some(_) => {
                    let below = pick(rng, &[64, 4096, 1 << 32]);
                    vec![((rng.u64(1 << 10..1 << 14) << 32) - rng.u64(..below)) & !(align - 1)]
                }
                None if indices.contains(&index) && (tame || rng.bool()) => {
                    let mut limbs = value_of(rng, &parameter.ty);
                    let small = pick(rng, &[0, 1, 2, 3, 7, 40, -1, -2, -300]) as u64;
                    limbs[0] = small & ldsmith_term::mask(parameter.ty.scalar_bits());
                    limbs
                }
                None => value_of(rng, &parameter.ty),
            });
        }
        Input {
            arguments,
            overlaps: false,
            seed: rng.u64(..),
            filling: Filling::Noise,
            memory: FxHashMap::default(),
        }
    }

    /// Moves a pointer so that one of its accesses meets a store through another.
    fn overlap(&self, rng: &mut Rng, input: &mut Input, ids: [u32; 3]) {
        let (made, all) = (self.accesses(&self.run(input, ids)), &self.usual.accesses);
        let pointer = |access: usize| {
            let mut arguments = self.arguments_in([all[access].address.base]).into_iter();
            arguments.find(|&index| self.function.parameters[index].ty.address_space().is_some())
        };
        let Some((store, target)) = rng.choice(Vec::from_iter(
            made.iter().filter(|made| all[made.0].kind != AccessKind::Load),
        )) else {
            return;
        };
        let can_meet = |other: usize| {
            all[other].space == all[*store].space && all[other].separation(&all[*store]).is_none()
        };
        let movable = made.iter().filter(|made| can_meet(made.0)).filter_map(|(other, bytes)| {
            Some((
                pointer(*other).filter(|&own| Some(own) != pointer(*store))?,
                *other,
                bytes.start,
            ))
        });
        let Some((argument, other, start)) = rng.choice(Vec::from_iter(movable)) else { return };
        let to = rng.u64(..all[*store].size).wrapping_add(target.start) & !(all[other].align - 1);
        let moved = input.arguments[argument][0].wrapping_add(to.wrapping_sub(start));
        let limit = if all[other].space == Space::Local {
            self.inputs.local_size
        } else {
            1 << all[other].address.base.width().min(47)
        };
        if moved < limit {
            (input.arguments[argument][0], input.overlaps) = (moved, true);
        }
    }

    /// Gives each load a value of its type, unless its bytes already have one.
    fn fill_loads(&self, rng: &mut Rng, input: &mut Input, ids: [u32; 3]) {
        let mut earlier: Vec<Vec<u64>> = Vec::new();
        for (index, bytes) in self.accesses(&self.run(input, ids)) {
            let access = &self.usual.accesses[index];
            // Steps count instructions up to the first branch.
            let ty =
                self.function.instructions.get(access.step.wrapping_sub(1)).map(|load| &load.ty);
            let Some(ty) = ty.filter(|ty| ty.store_size == access.size && ty.scalar_count() > 0)
            else {
                continue;
            };
            let mut value = value_of(rng, ty);
            let whole_bytes = (ty.scalar_count() * u64::from(ty.scalar_bits())).is_multiple_of(8);
            if let Some(same) = earlier.last().filter(|_| whole_bytes && rng.u32(..8) == 0) {
                value.iter_mut().zip(same).for_each(|(limb, same)| *limb = *same);
            }
            for (address, byte) in bytes.zip(value.iter().flat_map(|limb| limb.to_le_bytes())) {
                input.memory.entry((access.space, address)).or_insert(byte);
            }
            earlier.push(value);
        }
    }
}
