//! Which work-items a wave has, and what its memory holds at the start.

use super::{Halt, Ran};
use crate::numbers::pick;
use crate::reference::{Input, Place, Reference};
use fastrand::Rng;
use ldsmith_ir::model::{Convention, Function};
use ldsmith_term::mask;
use ldsmith_term::space::Space;
use rustc_hash::FxHashSet;

pub const PAGE: u64 = 4096;
/// Where the dispatch packet lies behind the start of the kernel arguments.
pub const PACKET: u64 = 2048;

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
    pub group: [u32; 3],
    pub exec: u64,
    /// Loads land as late as the waits allow, and not at once.
    pub late: bool,
    /// Scalar loads do not see the wave's stores.
    pub stale: bool,
    pub ecc: bool,
    pub seed: u64,
    dispatch: Dispatch,
    kernarg: Vec<u8>,
    /// The pages of global memory that exist, unless all do.
    pub pages: Option<FxHashSet<u64>>,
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
            group: [0; 3],
            pages: Some(pages),
        })
    }

    /// The waves of one work-group of a real kernel, on tame numbers. Where lanes cannot tell each other
    /// anything, a few of one wave stand for all.
    pub fn of_group(
        rng: &mut Rng,
        function: &Function,
        dispatch: Dispatch,
        lanes_meet: bool,
    ) -> Vec<Launch> {
        let stated = function.attributes.get("amdgpu-flat-work-group-size");
        let most =
            stated.and_then(|range| range.split_once(',')?.1.parse().ok()).unwrap_or(256).min(256);
        let is_flat = function.attributes.contains_key("amdgpu-no-workitem-id-y") || most < 16;
        let [x, y, z] = function.required_group_size.unwrap_or(if is_flat {
            [most, 1, 1]
        } else {
            [most.min(128) / 8, 8, 1]
        });
        let (group, seed, wave) =
            ([rng.u32(..2), rng.u32(..2), 0], rng.u64(..), dispatch.wave_size);
        let input = Input::tame(rng, function);

        let mut kernarg = Vec::new();
        for (index, parameter) in function.parameters.iter().enumerate() {
            kernarg.resize(kernarg.len().next_multiple_of(parameter.ty.align as usize), 0);
            kernarg.extend(input.argument_bytes(index).take(parameter.ty.store_size as usize));
        }
        let (counts, sizes) =
            ([2u32, 2, 1], [x, y, z].map(|it| (it as u16).to_le_bytes()).concat());
        kernarg.resize(kernarg.len().next_multiple_of(8), 0);
        kernarg.extend([counts.map(u32::to_le_bytes).concat(), sizes.clone()].concat());
        kernarg.resize(PACKET as usize + 4, 0);
        kernarg
            .extend([sizes, vec![0; 2], [2 * x, 2 * y, z].map(u32::to_le_bytes).concat()].concat());

        let some = if lanes_meet { u64::MAX } else { rng.u64(..) & rng.u64(..) & rng.u64(..) | 1 };
        let launch = |first: u32| Launch {
            input: input.clone(),
            ids: Vec::from_iter(
                (first..first + wave).map(|item| [item % x, item / x % y, item / x / y]),
            ),
            group,
            exec: mask((x * y * z - first).min(wave)) & some,
            late: true,
            stale: false,
            ecc: false,
            seed,
            dispatch,
            kernarg: kernarg.clone(),
            pages: None,
        };
        (0..if lanes_meet { x * y * z } else { 1 }).step_by(wave as usize).map(launch).collect()
    }

    /// What memory holds at the start.
    pub fn byte(&self, place: Place) -> Ran<u8> {
        let argument = self.kernarg.get(place.1.wrapping_sub(self.dispatch.kernarg) as usize);
        let exists = place.0 == Space::Local
            || self.pages.as_ref().is_none_or(|pages| pages.contains(&(place.1 / PAGE)));
        let byte = exists.then(|| argument.copied().unwrap_or_else(|| self.input.byte(place)));
        byte.ok_or(Halt::Fault("it loads from a page that is not there"))
    }
}
