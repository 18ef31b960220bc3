//! The kinds of kernel. Each has a file, and a row in `FAMILIES`.

mod access;
mod aggregates;
mod branch;
mod buffer;
pub(crate) mod bytes;
mod calls;
mod clamp;
mod dot4;
mod frames;
mod graphs;
mod halves;
mod i1;
mod indices;
mod kcache;
mod lanes;
mod lds;
mod loops;
mod private;
mod r600_dot4;
mod real;
mod spills;
mod staging;
mod sync;

use crate::R600;
use crate::builder::Builder;
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy)]
pub struct Family {
    name: &'static str,
    fill: fn(&mut Builder),
    weight: u32,
    oldest_llvm: u32,
}

/// A slow family weighs less, and so does one that has few shapes.
const fn family(name: &'static str, weight: u32, fill: fn(&mut Builder)) -> Family {
    Family { name, fill, weight, oldest_llvm: 15 }
}

const FAMILIES: [Family; 29] = [
    family("i1", 4, i1::fill),
    family("lds", 4, lds::fill),
    family("dot4", 4, dot4::fill),
    family("clamp", 4, clamp::fill),
    family("bytes", 4, bytes::fill),
    family("access", 4, access::fill),
    family("halves", 4, halves::fill),
    family("private", 4, private::fill),
    family("buffer", 4, buffer::fill),
    family("branch", 4, branch::fill),
    family("sync", 2, sync::fill),
    family("staging", 1, staging::fill),
    family("loops", 1, loops::fill),
    family("lanes", 2, lanes::fill),
    family("calls", 1, calls::fill),
    family("spills", 1, spills::fill),
    family("graph", 12, graphs::integers),
    family("logic", 4, graphs::logic),
    family("carries", 6, graphs::carries),
    family("floats", 4, graphs::floats),
    family("flow", 12, graphs::flow),
    family("chains", 4, graphs::chains),
    family("indices", 4, indices::fill),
    family("frames", 2, frames::fill),
    Family { oldest_llvm: 21, ..family("aggregates", 2, aggregates::fill) },
    Family { oldest_llvm: 22, ..family("real", 3, real::fill) },
    family("small", 1, crate::enumeration::fill),
    family("kcache", 4, kcache::fill),
    family("r600-dot4", 4, r600_dot4::fill),
];

impl Family {
    /// Those of both architectures.
    pub const EVERY: &[Family] = &FAMILIES;
    /// Those for amdgcn.
    pub const ALL: &[Family] = FAMILIES.split_at(27).0;
    /// The shaders, which are only for R600.
    const SHADERS: &[Family] = FAMILIES.split_at(27).1;

    pub fn for_r600(processor: R600) -> Vec<Family> {
        let kernels = if processor.kernels { &FAMILIES[..2] } else { &[] };
        [kernels, Family::SHADERS].concat()
    }

    pub fn name(self) -> &'static str {
        self.name
    }

    /// Its share of the cases, against the others that a campaign has.
    #[doc(hidden)]
    pub fn weight(self) -> u32 {
        self.weight
    }

    /// The first major version that can compile its kernels.
    #[doc(hidden)]
    pub fn oldest_llvm(self) -> u32 {
        self.oldest_llvm
    }

    pub(crate) fn fill(self, builder: &mut Builder) {
        (self.fill)(builder)
    }
}

impl PartialEq for Family {
    fn eq(&self, other: &Family) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl FromStr for Family {
    type Err = String;

    fn from_str(name: &str) -> Result<Family, String> {
        let known = FAMILIES.into_iter().find(|family| family.name == name);
        known.ok_or_else(|| format!("the families are {}", FAMILIES.map(Family::name).join(", ")))
    }
}
