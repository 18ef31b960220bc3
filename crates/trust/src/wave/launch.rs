//! Which work-items a wave has, and what its memory holds at the start.

use super::{Halt, Ran};
use crate::numbers::pick;
use crate::reference::{Input, Place, Reference};
use fastrand::Rng;
use ldsmith_ir::model::Convention;
use ldsmith_term::mask;
use ldsmith_term::space::Space;
use rustc_hash::FxHashSet;

const PAGE: u64 = 4096;

/// What a launch depends on besides the function.
#[derive(Clone, Copy, Debug)]
pub struct Dispatch {
    pub wave_size: u32,
    /// The address of a kernel's arguments.
    pub kernarg: u64,
    /// Whether nine dwords about the grid come before them.
    pub has_grid: bool,
}

/// One wave's input, and how the hardware behaves where it may choose.
#[derive(Debug)]
pub struct Launch {
    pub input: Input,
    /// Each lane's work-item ids.
    pub ids: Vec<[u32; 3]>,
    pub exec: u64,
    /// Loads land as late as the waits allow, and not at once.
    pub late: bool,
    /// Scalar loads do not see the wave's stores.
    pub stale: bool,
    pub ecc: bool,
    pub seed: u64,
    dispatch: Dispatch,
    kernarg: Vec<u8>,
    /// The pages of global memory that exist: those that the IR touches.
    pages: FxHashSet<u64>,
}

impl Launch {
    /// A launch on which the IR is defined in every active lane.
    pub fn draw(
        rng: &mut Rng,
        reference: &Reference<'_, '_>,
        dispatch: Dispatch,
    ) -> Option<Launch> {
        let stated = reference.function.attributes.get("amdgpu-flat-work-group-size");
        let most: u32 =
            stated.and_then(|range| range.split_once(',')?.1.parse().ok()).unwrap_or(1024);
        let [x, y, z] =
            pick(rng, &[[most, 1, 1], [most, 1, 1], [most / 16, 4, 4], [5, 3, most / 15]]);
        let size = dispatch.wave_size;
        let first = size * rng.u32(..(x * y * z).div_ceil(size));
        let ids = Vec::from_iter(
            (first..first + size).map(|item| [item % x, item / x % y, item / x / y]),
        );
        let present = mask((x * y * z - first).min(size));
        let [any, one] = [rng.u64(..), 1 << rng.u32(..present.count_ones())];
        let exec = present & (pick(rng, &[u64::MAX, any, any, any << 33, 0]) | one);
        let active = Vec::from_iter(
            (0..size).filter(|lane| exec >> lane & 1 == 1).map(|lane| ids[lane as usize]),
        );
        let input = reference.draw(rng, &active)?;

        let is_kernel = reference.function.convention == Convention::Kernel;
        let start = if dispatch.has_grid && is_kernel { 36 } else { 0 };
        let mut kernarg = vec![0; start];
        for (index, parameter) in
            reference.function.parameters.iter().enumerate().filter(|_| is_kernel)
        {
            let mut pad = |bytes: &mut Vec<u8>, end: usize| bytes.resize_with(end, || rng.u8(..));
            let offset =
                start + (kernarg.len() - start).next_multiple_of(parameter.ty.align as usize);
            pad(&mut kernarg, offset);
            kernarg.extend(input.argument_bytes(index).take(parameter.ty.store_size as usize));
            pad(&mut kernarg, offset + parameter.ty.alloc_size as usize);
        }
        let touched = active.iter().flat_map(|&ids| reference.touched(&input, ids));
        let pages =
            touched.map(|(_, address)| address / PAGE).chain([dispatch.kernarg / PAGE]).collect();
        let (late, stale, ecc) = (rng.u32(..4) != 0, rng.bool(), rng.bool());
        Some(Launch {
            input,
            ids,
            exec,
            late,
            stale,
            ecc,
            seed: rng.u64(..),
            dispatch,
            kernarg,
            pages,
        })
    }

    /// What memory holds at the start.
    pub fn byte(&self, place: Place) -> Ran<u8> {
        let argument = self.kernarg.get(place.1.wrapping_sub(self.dispatch.kernarg) as usize);
        let exists = place.0 == Space::Local || self.pages.contains(&(place.1 / PAGE));
        let byte = exists.then(|| argument.copied().unwrap_or_else(|| self.input.byte(place)));
        byte.ok_or(Halt::Fault("it loads from a page that is not there"))
    }
}
