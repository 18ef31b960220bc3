//! What code asks of memory. Shorter code that asks more is no better.

use ldsmith_gcn::memory::Family;
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::wait::Counter;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Burden {
    accesses: usize,
    /// For one lane.
    vector_bytes: usize,
    /// Waits for a load that was sent after the last such wait.
    round_trips: usize,
}

impl Burden {
    pub fn of<'a>(code: impl IntoIterator<Item = &'a Opcode>) -> Burden {
        let (mut burden, mut sent) = (Burden::default(), Vec::new());
        for opcode in code {
            match opcode {
                Opcode::Memory(op) => {
                    burden.accesses += 1;
                    burden.vector_bytes +=
                        if op.is_scalar() { 0 } else { op.size as usize * op.offsets.len() };
                    sent.extend(op.result.map(|_| match op.family {
                        Family::Scalar | Family::ScalarBuffer => Counter::Scalar,
                        Family::Local => Counter::Local,
                        _ => Counter::Load,
                    }));
                }
                Opcode::Wait(wait) => {
                    let count = sent.len();
                    sent.retain(|&counter| wait.0[counter as usize].is_none());
                    burden.round_trips += usize::from(sent.len() < count);
                }
                _ => {}
            }
        }
        burden
    }

    /// For code whose waits are still to be put in.
    pub fn moves_no_more_than(&self, other: &Burden) -> bool {
        self.accesses <= other.accesses && self.vector_bytes <= other.vector_bytes
    }

    pub fn is_within(&self, other: &Burden) -> bool {
        self.moves_no_more_than(other) && self.round_trips <= other.round_trips
    }
}

#[cfg(test)]
mod tests {
    use super::super::body::tests::body;
    use super::*;

    #[test]
    fn more_accesses_bytes_or_round_trips_are_each_too_much() {
        let of = |code: &str| Burden::of(body("gfx900", code).steps.iter().map(|it| &it.opcode));
        let (load, wait) = ("ds_read_u16 v1, v0", "s_waitcnt lgkmcnt(0)");
        let own = of(&format!("{load}|{load}|{wait}"));
        assert!(of(&format!("ds_read_b32 v1, v0|{wait}")).is_within(&own));
        for worse in [
            "ds_read_u8 v1, v0|ds_read_u8 v1, v0|ds_read_u8 v1, v0".into(),
            "ds_read_b64 v[1:2], v0".into(),
            format!("{load}|{wait}|{load}|{wait}"),
        ] {
            assert!(!of(&worse).is_within(&own), "{worse}");
        }
    }
}
