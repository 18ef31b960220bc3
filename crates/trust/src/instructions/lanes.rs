//! Where each lane's value comes from in a permute, against the pseudocode.

use super::{Comparison, Ended};
use crate::pseudocode::Interpreter;
use crate::wave::gcn::Concrete;
use ldsmith_machine::routes::received;
use ldsmith_machine::wave::Operation;
use ldsmith_term::{Arena, Terms};

/// The VGPRs of the address, the data and the result.
const ADDRESS: usize = 0;
const DATA: usize = 1;
const RESULT: usize = 2;
const WAVE: usize = 64;

pub fn operation(name: &str) -> Option<Operation> {
    let in_rows = |across| Operation::InRows { across, fetches_inactive: false, bound: false };
    Some(match name {
        "ds_bpermute_b32" => Operation::Pull,
        "ds_permute_b32" => Operation::Push,
        "v_permlane16_b32" => in_rows(false),
        "v_permlanex16_b32" => in_rows(true),
        "v_permlane64_b32" => Operation::Halves,
        "v_readlane_b32" => Operation::Lane,
        _ => return None,
    })
}

impl Comparison<'_> {
    pub(super) fn permute(&mut self, name: &str, operation: &Operation) -> Result<(), Ended> {
        for _ in 0..self.cases.div_ceil(20) {
            let registers =
                Vec::from_iter((0..WAVE).map(|_| [(); 3].map(|()| self.rng.u64(..1 << 31))));
            let selectors = [(); 2].map(|()| u64::from(self.rng.u32(..)));
            // The pseudocode of RDNA has every lane read the low half, which holds for a wave of 32.
            let is_low = name.starts_with("ds_") && self.target.permutes_within_halves();
            let exec = (self.rng.u64(..) | self.rng.u64(..)) >> if is_low { 32 } else { 0 };
            let mut interpreter = Interpreter::new(self.manual, &|_| 0);
            interpreter
                .set_vectors(registers.iter().map(|own| own.map(|it| it as u32).into()).collect());
            let numbers = [
                ("ADDR", ADDRESS),
                ("DATA0", DATA),
                ("SRC0", DATA),
                ("VDST", RESULT),
                ("OFFSET", 0),
                ("WAVE32", 0),
                ("WAVE64", 1),
            ];
            numbers.into_iter().for_each(|(name, number)| interpreter.set(name, number as u32, 32));
            interpreter.set("EXEC", exec, 64);
            ["S1", "S2"]
                .into_iter()
                .zip(selectors)
                .for_each(|(name, it)| interpreter.set(name, it, 32));
            interpreter.run(name)?;

            let operands = registers.iter().map(|own| match operation {
                Operation::Pull | Operation::Push => vec![own[ADDRESS] / 4 % 64, own[DATA]],
                Operation::InRows { .. } => {
                    vec![own[RESULT], own[DATA], selectors[0], selectors[1]]
                }
                _ => vec![own[DATA], selectors[0] % 64],
            });
            let permutes_halves = self.target.permutes_within_halves();
            let mut senders = Concrete { exec, operands: operands.collect(), permutes_halves };
            for lane in (0..WAVE).filter(|lane| exec >> lane & 1 == 1) {
                let Some(ours) = received(operation, &mut senders, lane, 0) else { continue };
                let theirs = if *operation == Operation::Lane {
                    interpreter.get("D0")
                } else {
                    interpreter.vector(lane, RESULT)
                };
                if ours != [theirs as u64] {
                    return Err(Ended::Fault(format!(
                        "lane {lane} gets {ours:x?}, not {theirs:x}, with EXEC {exec:x}"
                    )));
                }
                self.findings.count("lanes whose source is compared");
            }
        }
        Ok(())
    }

    pub(super) fn count_lower_lanes(&mut self, name: &str) -> Result<(), Ended> {
        let arena = Arena::new();
        let cx = Terms::new(&arena);
        for lane in 0..WAVE as u64 {
            let (word, mut interpreter) = (
                if lane % 3 == 0 { u32::MAX } else { self.rng.u32(..) },
                Interpreter::new(self.manual, &|_| 0),
            );
            [("S0", word), ("S1", 0), ("laneId", lane as u32)]
                .into_iter()
                .for_each(|(name, it)| interpreter.set(name, it, 32));
            interpreter.run(name)?;
            let ours = cx
                .constant(word.into(), 32)
                .count_below(cx.constant(lane, 6), name.contains("_hi_"));
            if ours.value() != Some(interpreter.get("D0") as u64) {
                return Err(Ended::Fault(format!("lane {lane} counts {ours:?} in {word:x}")));
            }
        }
        Ok(())
    }
}
