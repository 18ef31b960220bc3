//! Operations that move values between the lanes of a wave.
//!
//! A proof gives them no meaning. If the same lanes take part on both sides, and an arbitrary one of them
//! sends the same operands, then all do, and both sides get the same results.

use ldsmith_term::{Cx, Function, Role, Term};

/// What other lanes hold is no free input, so no refutation may rest on it.
pub const FOREIGN: Function =
    Function { name: "what other lanes hold", number: 0, is_particular: true };

/// Why a refutation that follows two lanes does not stand.
pub const THIRD_LANE: &str = "what a third lane computes";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Operation {
    /// Sends nothing. Gives the mask of the lanes that take part, to those that do not too.
    Ballot,
    /// Sends an integer, and gives all lanes' combined.
    Reduce(Fold),
    /// `ds_swizzle` with this pattern: sends a word.
    Swizzle(u64),
    /// `v_writelane`, which both sides compute exactly.
    IntoLane,
    /// Sends a word. Gives whether the first active lane is another one, and that lane's word.
    FirstLane,
    /// Sends a word and a lane's number.
    Lane,
    /// Sends a word. Gives whether this lane has a source that is active, and that lane's word.
    Dpp(Dpp),
    /// `v_permlane16`: sends the old value, a word and two selectors.
    InRows { across: bool, fetches_inactive: bool, bound: bool },
    /// `v_permlane64`: sends a word.
    Halves,
    /// `ds_bpermute`: sends a lane's number and a word.
    Pull,
    /// `ds_permute`, likewise.
    Push,
    /// MFMA or WMMA, by [`matrix_name`]: sends the words of three matrices, and any settings.
    Matrix(String),
}

/// A way to combine integers in which their order does not matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    Add,
    And,
    Or,
    Xor,
    Extreme { greatest: bool, signed: bool },
}

impl Fold {
    pub const ALL: [Fold; 8] = [
        Fold::Add,
        Fold::And,
        Fold::Or,
        Fold::Xor,
        Fold::Extreme { greatest: false, signed: false },
        Fold::Extreme { greatest: false, signed: true },
        Fold::Extreme { greatest: true, signed: false },
        Fold::Extreme { greatest: true, signed: true },
    ];

    pub fn of<'t>(self, a: Term<'t>, b: Term<'t>) -> Term<'t> {
        match self {
            Fold::Add => a + b,
            Fold::And => a & b,
            Fold::Or => a | b,
            Fold::Xor => a ^ b,
            Fold::Extreme { greatest: true, signed } => a.max(signed, b),
            Fold::Extreme { greatest: false, signed } => a.min(signed, b),
        }
    }

    /// What no integers combine to.
    pub fn neutral(self, like: Term<'_>) -> Term<'_> {
        match self {
            Fold::Add | Fold::Or | Fold::Xor => like.like(0),
            Fold::And => like.like(u64::MAX),
            Fold::Extreme { greatest, signed } => {
                let least = like.like(u64::from(signed) << (like.width() - 1));
                if greatest { least } else { !least }
            }
        }
    }

    /// What so many copies of one integer combine to.
    pub fn repeated<'t>(self, value: Term<'t>, count: Term<'t>) -> Term<'t> {
        match self {
            Fold::Add => value * count.zext(value.width()),
            Fold::Xor => value * count.bit(0).zext(value.width()),
            _ => count.is(0).ite(self.neutral(value), value),
        }
    }
}

/// DPP8's selectors are told from the other controls by this bit.
pub const EIGHT_LANES: u64 = 1 << 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dpp {
    pub control: u64,
    pub rows: u64,
    pub banks: u64,
}

/// One use of an operation by machine code.
#[derive(Clone)]
pub struct Offer<'t> {
    pub operation: Operation,
    /// That the judged lane takes part.
    pub guard: Term<'t>,
    pub operands: Vec<Term<'t>>,
    pub line: usize,
}

impl Offer<'_> {
    /// For a matrix instruction, those of the largest.
    pub fn result_widths(&self) -> &'static [u32] {
        match self.operation {
            Operation::FirstLane | Operation::Dpp(_) => &[1, 32],
            Operation::Matrix(_) => &[32; 32],
            _ => &[32],
        }
    }
}

impl Operation {
    /// Whether the compiler also uses it for ends of its own, so that the IR need not have it.
    pub fn serves_compiler(&self) -> bool {
        matches!(self, Operation::FirstLane | Operation::Ballot | Operation::Reduce(_))
    }

    /// Whether a result may come from a lane that takes no part, so that two uses may differ.
    pub fn reads_inactive_lanes(&self) -> bool {
        match self {
            Operation::InRows { fetches_inactive, .. } => *fetches_inactive,
            other => matches!(other, Operation::Lane | Operation::Halves | Operation::Matrix(_)),
        }
    }
}

impl Dpp {
    /// Whether a lane writes its result. With `bound`, one without a source takes zero for it.
    pub fn writes<'t>(self, lane: Term<'t>, has_source: Term<'t>, bound: bool) -> Term<'t> {
        let (cx, lane) = (lane.cx(), lane.zext(6));
        let is_among = |mask: u64, low| match mask & 15 {
            15 => cx.bit(true),
            _ => cx
                .any((0..4).filter(|at| mask >> at & 1 == 1).map(|at| lane.extract(low, 2).is(at))),
        };
        is_among(self.rows, 4) & is_among(self.banks, 2) & (has_source | cx.bit(bound))
    }
}

/// A new value that the judged lane, or the other one, gets from some lane.
pub fn foreign(cx: Cx<'_>, role: Role, width: u32) -> Term<'_> {
    cx.apply(FOREIGN, &[cx.variable_as(role, FOREIGN.name, 32)], width)
}

/// The mask with a lane's bit as given, and the others from `rest`.
pub fn with_lane<'t>(rest: Term<'t>, lane: Term<'t>, bit: Term<'t>) -> Term<'t> {
    let place = rest.like(1).shl_by(lane);
    bit.ite(rest | place, rest & !place)
}

/// One number for all the patterns of `ds_swizzle` whose masks name the same lanes.
pub fn plain_swizzle(pattern: u64) -> u64 {
    let [and, or, xor] = [0, 5, 10].map(|low| pattern >> low & 31);
    let kept = and & !or;
    match pattern & 0xffff {
        ..0x8000 => kept | ((or ^ xor) & !kept) << 5 | (xor & kept) << 10,
        other => other,
    }
}

/// The lane that a permute through LDS names by a byte address.
pub fn addressed_lane(address: Term<'_>) -> Term<'_> {
    address.extract(2, 6)
}

/// What the names of a matrix intrinsic and of its instruction share on every processor. The count
/// of blocks follows from the shape, and `1k` from the operands' sizes.
pub fn matrix_name(name: &str) -> String {
    let is_implied = |part: &str| {
        part == "1k" || part.strip_suffix('b').is_some_and(|count| count.parse::<u8>().is_ok())
    };
    name.split(['.', '_']).filter(|part| !is_implied(part)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use ldsmith_term::{Arena, Terms};

    #[test]
    fn matrix_names_agree_between_the_ir_and_each_generation() {
        assert_eq!(matrix_name("mfma.f32.32x32x8f16"), matrix_name("mfma_f32_32x32x8_f16"));
        assert_eq!(matrix_name("mfma.f32.4x4x4bf16.1k"), matrix_name("mfma_f32_4x4x4_16b_bf16"));
        assert_ne!(matrix_name("mfma.f32.32x32x8f16"), matrix_name("mfma_f32_32x32x8_bf16"));
    }

    #[test]
    fn a_lane_writes_if_its_row_and_its_bank_are_on() {
        let arena = Arena::new();
        let cx = Terms::new(&arena);
        let dpp = Dpp { control: 0, rows: 0b1010, banks: 0b0001 };
        let writing = |has_source, bound| {
            let writes =
                |&lane: &u64| dpp.writes(cx.constant(lane, 6), cx.bit(has_source), bound).is_ones();
            Vec::from_iter((0..64).filter(writes))
        };
        assert_eq!(writing(true, false), [16, 17, 18, 19, 48, 49, 50, 51]);
        assert_eq!(writing(false, true), writing(true, false));
        assert!(writing(false, false).is_empty());
    }
}
