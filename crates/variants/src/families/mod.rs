//! The kinds of kernel. Each has a file, and a row in `FAMILIES`.

mod clamp;
mod dot4;
mod i1;
mod lds;

use crate::builder::Builder;
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy)]
pub struct Family {
    name: &'static str,
    fill: fn(&mut Builder),
}

const FAMILIES: [Family; 4] = [
    Family { name: "i1", fill: i1::fill },
    Family { name: "lds", fill: lds::fill },
    Family { name: "dot4", fill: dot4::fill },
    Family { name: "clamp", fill: clamp::fill },
];

impl Family {
    pub const ALL: &[Family] = &FAMILIES;

    pub fn name(self) -> &'static str {
        self.name
    }

    pub(crate) fn fill(self, builder: &mut Builder) {
        (self.fill)(builder)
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
