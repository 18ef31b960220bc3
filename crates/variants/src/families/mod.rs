//! The kinds of kernel. Each has a file, and a row in `FAMILIES`.

mod access;
mod branch;
mod buffer;
pub(crate) mod bytes;
mod calls;
mod clamp;
mod dot4;
mod halves;
mod i1;
mod kcache;
mod lanes;
mod lds;
mod loops;
mod private;
mod r600_dot4;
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
}

const FAMILIES: [Family; 18] = [
    Family { name: "i1", fill: i1::fill },
    Family { name: "lds", fill: lds::fill },
    Family { name: "dot4", fill: dot4::fill },
    Family { name: "clamp", fill: clamp::fill },
    Family { name: "bytes", fill: bytes::fill },
    Family { name: "access", fill: access::fill },
    Family { name: "halves", fill: halves::fill },
    Family { name: "private", fill: private::fill },
    Family { name: "buffer", fill: buffer::fill },
    Family { name: "branch", fill: branch::fill },
    Family { name: "sync", fill: sync::fill },
    Family { name: "staging", fill: staging::fill },
    Family { name: "loops", fill: loops::fill },
    Family { name: "lanes", fill: lanes::fill },
    Family { name: "calls", fill: calls::fill },
    Family { name: "spills", fill: spills::fill },
    Family { name: "kcache", fill: kcache::fill },
    Family { name: "r600-dot4", fill: r600_dot4::fill },
];

impl Family {
    /// Those of both architectures.
    pub const EVERY: &[Family] = &FAMILIES;
    /// Those for amdgcn.
    pub const ALL: &[Family] = FAMILIES.split_at(16).0;
    /// The shaders, which are only for R600.
    const SHADERS: &[Family] = FAMILIES.split_at(16).1;

    pub fn for_r600(processor: R600) -> Vec<Family> {
        let kernels = if processor.kernels { &FAMILIES[..2] } else { &[] };
        [kernels, Family::SHADERS].concat()
    }

    pub fn name(self) -> &'static str {
        self.name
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
