//! What an [operation of the whole wave](crate::wave) gives one lane, for concrete operands.
//!
//! Only refutations use this. It answers `None` wherever the manuals leave room for doubt.

use crate::wave::{Dpp, EIGHT_LANES, Operation};
use ldsmith_term::{Arena, Terms};

/// One use of an operation by a wave.
pub trait Senders {
    fn wave_size(&self) -> usize;

    /// Whether permutes through LDS stay within 32 lanes, as from gfx10 on.
    fn permutes_halves(&self) -> bool;

    /// `None` here and below stands for a value that is not certain.
    fn takes_part(&mut self, lane: usize) -> Option<bool>;

    /// Each operand's width.
    fn widths(&self) -> Vec<u32>;

    /// All that an operand of a lane that takes part may be.
    fn operand(&mut self, lane: usize, operand: usize) -> Option<Vec<u64>>;

    fn exactly(&mut self, lane: usize, operand: usize) -> Option<u64> {
        self.takes_part(lane)?.then_some(())?;
        self.operand(lane, operand).filter(|all| all.len() == 1).map(|all| all[0])
    }

    fn mask(&mut self) -> Option<u64> {
        (0..self.wave_size())
            .try_fold(0, |mask, lane| Some(mask | u64::from(self.takes_part(lane)?) << lane))
    }
}

impl Dpp {
    /// The lane that this one reads. The inner `None` is a place outside the row or the wave.
    pub fn source(self, lane: usize, wave_size: usize) -> Option<Option<usize>> {
        let (control, row, place) = (self.control as usize, lane & !15, lane & 15);
        let count = control & 15;
        Some(match control {
            _ if self.control & EIGHT_LANES != 0 => {
                Some(lane & !7 | control >> (3 * (lane & 7)) & 7)
            }
            0..=0xff => Some(lane & !3 | control >> (2 * (lane & 3)) & 3),
            0x101..=0x10f => (place + count < 16).then_some(lane + count),
            0x111..=0x11f => place.checked_sub(count).map(|place| row | place),
            0x121..0x130 => Some(row | place.wrapping_sub(count) & 15),
            0x130 => Some(lane + 1).filter(|&it| it < wave_size),
            0x134 => Some((lane + 1) % wave_size),
            0x138 => lane.checked_sub(1),
            0x13c => Some((lane + wave_size - 1) % wave_size),
            0x140 => Some(lane ^ 15),
            0x141 => Some(lane ^ 7),
            0x142 => Some(row.checked_sub(1)?),
            0x143 => Some((lane >= 32).then_some(31)?),
            0x150..0x160 => Some(row | count),
            0x160..0x170 => Some(lane ^ count),
            _ => return None,
        })
    }
}

fn swizzled(pattern: usize, lane: usize) -> Option<usize> {
    match pattern {
        0..0x8000 => Some(lane & 32 | (lane & pattern & 31 | pattern >> 5 & 31) ^ pattern >> 10),
        0x8000..0x8100 => Some(lane & !3 | pattern >> (2 * (lane & 3)) & 3),
        _ => None,
    }
}

/// The lane that a permute through LDS names.
fn addressed(senders: &mut dyn Senders, lane: usize) -> Option<usize> {
    let named = senders.exactly(lane, 0)? as usize;
    Some(if senders.permutes_halves() { lane & 32 | named & 31 } else { named })
}

/// All that a lane's result with this number may be.
pub fn received(
    operation: &Operation,
    senders: &mut dyn Senders,
    lane: usize,
    result: usize,
) -> Option<Vec<u64>> {
    let (size, zero) = (senders.wave_size(), Some(vec![0]));
    // Whose operand it is, which, and what it is instead if that lane takes no part.
    let (source, operand, otherwise) = match *operation {
        Operation::Ballot => return Some(vec![senders.mask()?]),
        Operation::IntoLane => return None,
        Operation::Matrix(ref name) => {
            return crate::matrix::element(name, senders, lane, result).map(|it| vec![it]);
        }
        Operation::Reduce(fold) => {
            let (arena, mask) = (Arena::new(), senders.mask()?);
            let mut all = fold.neutral(Terms::new(&arena).zero(senders.widths()[0]));
            for other in (0..size).filter(|other| mask >> other & 1 == 1) {
                all = fold.of(all, all.like(senders.exactly(other, 0)?));
            }
            return Some(vec![all.value()?]);
        }
        Operation::FirstLane => {
            let first = senders.mask().filter(|&mask| mask != 0)?.trailing_zeros() as usize;
            if result == 0 {
                return Some(vec![(first != lane).into()]);
            }
            (first, 0, None)
        }
        Operation::Dpp(dpp) => {
            let source = dpp.source(lane, size)?;
            if result == 0 {
                return Some(vec![source.map_or(Some(false), |it| senders.takes_part(it))?.into()]);
            }
            (source?, 0, None)
        }
        Operation::Lane => (senders.exactly(lane, 1)? as usize, 0, None),
        Operation::Halves => (if size == 64 { lane ^ 32 } else { return None }, 0, None),
        Operation::Swizzle(pattern) => (swizzled(pattern as usize, lane)?, 0, zero),
        Operation::Pull => (addressed(senders, lane)?, 1, zero),
        Operation::Push => {
            let (mask, mut sources) = (senders.mask()?, Vec::new());
            for other in (0..size).filter(|other| mask >> other & 1 == 1) {
                sources.extend((addressed(senders, other)? == lane).then_some(other));
            }
            let Some(&last) = sources.last() else { return zero };
            (last, 1, None)
        }
        Operation::InRows { across, .. } => {
            let selectors = senders.exactly(lane, 2 + lane % 16 / 8)? as usize;
            let row = lane & !15 ^ if across { 16 } else { 0 };
            (row | selectors >> (4 * (lane % 8)) & 15, 1, None)
        }
    };
    if senders.takes_part(source)? { senders.operand(source, operand) } else { otherwise }
}
