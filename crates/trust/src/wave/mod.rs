//! Runs machine code on every lane of a wave, with concrete values.
//!
//! The runners share the decoders, the ALU tables, R600's slots, dot product and export targets,
//! and the counters' sizes with the prover. Masks,
//! addresses, counters and the entry state are written again here. They check no rule. They do what
//! hardware may do when one is broken: a load lands late, an address is rounded, a store is dropped.

pub mod gcn;
mod launch;
pub mod r600;

pub use launch::{Dispatch, Launch, PACKET, PAGE};
use std::collections::BTreeSet;

use crate::reference::{Place, Writes};
use ldsmith_term::space::Space;

const MOST_STEPS: usize = 20_000;

/// Why a run has no result.
#[derive(Clone, Debug, PartialEq)]
pub enum Halt {
    /// The hardware would fault or hang.
    Fault(&'static str),
    /// The runner lacks the instruction or operand.
    Unsupported(String),
}

pub type Ran<T> = Result<T, Halt>;

/// What a wave does to global memory and LDS.
pub struct Run {
    /// Each lane's stores. A lane loads only its own.
    pub writes: Vec<Writes>,
    /// Whether another lane's store would have changed what one loads. Proofs leave races out.
    pub races: bool,
    /// All lanes' stores, the last one winning.
    shared: Writes,
    /// It is a work-group's run, in which lanes load what others have stored.
    is_shared: bool,
    /// The addresses of global memory that such a run has loaded, in pages.
    pub pages: BTreeSet<u64>,
}

impl Run {
    fn new(launch: &Launch) -> Run {
        Run { writes: vec![Writes::new(); launch.ids.len()], is_shared: false, ..Run::of_group() }
    }

    fn of_group() -> Run {
        Run {
            writes: Vec::new(),
            races: false,
            shared: Writes::new(),
            is_shared: true,
            pages: BTreeSet::new(),
        }
    }

    /// What all lanes leave in global memory.
    pub fn result(&self) -> Writes {
        self.shared
            .iter()
            .filter(|(place, _)| place.0 == Space::Global)
            .map(|(&place, &byte)| (place, byte))
            .collect()
    }

    fn store(&mut self, lane: usize, place: Place, byte: u8) {
        self.writes.get_mut(lane).map(|own| own.insert(place, byte));
        self.shared.insert(place, byte);
    }

    fn load(&mut self, launch: &Launch, lane: usize, place: Place) -> Ran<u8> {
        let first = launch.byte(place)?;
        if self.is_shared {
            self.pages.insert(place.1 / PAGE);
            return Ok(self.shared.get(&place).copied().unwrap_or(first));
        }
        let [own, shared] = [&self.writes[lane], &self.shared]
            .map(|writes| writes.get(&place).copied().unwrap_or(first));
        self.races |= own != shared;
        Ok(own)
    }
}

fn lanes_of(mask: u64) -> Vec<usize> {
    (0..64).filter(|lane| mask >> lane & 1 == 1).collect()
}

fn little_endian(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |high, &byte| high << 8 | u64::from(byte))
}
