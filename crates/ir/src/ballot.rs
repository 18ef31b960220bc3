//! The intrinsics that ask which lanes hold something, or combine what all hold.

use crate::execute::{Executor, LANE};
use crate::model::{Call, Flags, IntPredicate, Type};
use crate::value::{Scalar, Scalars};
use crate::wave::{Word, unknown_at};
use crate::{Result, unsupported};
use ldsmith_machine::wave::{FOREIGN, Fold, Operation, with_lane};
use ldsmith_term::Term;

/// LLVM's number for the first predicate on integers.
const FIRST_PREDICATE: u64 = 32;

pub(crate) fn polls_lanes(name: &str) -> bool {
    matches!(name, "amdgcn.ballot" | "amdgcn.icmp" | "amdgcn.fcmp" | "amdgcn.inverse.ballot")
        || name.starts_with("amdgcn.wave.reduce.")
}

fn fold_named(name: &str) -> Option<Fold> {
    Some(match name {
        "add" => Fold::Add,
        "and" => Fold::And,
        "or" => Fold::Or,
        "xor" => Fold::Xor,
        "min" | "max" | "umin" | "umax" => {
            Fold::Extreme { greatest: name.ends_with("max"), signed: !name.starts_with('u') }
        }
        _ => return None,
    })
}

impl<'t> Executor<'_, '_, 't> {
    pub(crate) fn poll(&mut self, name: &str, ty: &Type, call: &Call) -> Result<Scalars<'t>> {
        use IntPredicate::*;
        let unknown = || unsupported(format!("intrinsic llvm.{name}"));
        let Some(&lane) = self.inputs.intrinsics.get(LANE).filter(|_| ty.scalar_bits() <= 64)
        else {
            return unknown();
        };
        let operands = call.arguments.iter().map(|(value, _)| self.scalar(value));
        let operands = operands.collect::<Result<Vec<_>>>()?;
        let predicate = operands.get(2).and_then(|it| it.bits.narrow()?.value());
        let condition = match (&name["amdgcn.".len()..], &operands[..], predicate) {
            ("ballot", [condition], _) => condition.clone(),
            ("icmp", [a, b, _], Some(number @ FIRST_PREDICATE..42)) => {
                let all = [Eq, Ne, Ugt, Uge, Ult, Ule, Sgt, Sge, Slt, Sle];
                self.compare(all[(number - FIRST_PREDICATE) as usize], Flags::default(), a, b)
            }
            ("fcmp", [a, b, _], Some(number @ 0..16)) => {
                self.float_compare(number as u8, Flags::default(), &call.arguments[0].0.ty, a, b)?
            }
            ("inverse.ballot", [mask], _) => {
                let bit = self.settle_narrow(mask, name)?.shr_by(false, lane).bit(0);
                let doubt = !self.is_uniform(Word::of(mask));
                self.note_inexact(self.cx.bit(doubt), "whether all lanes have the same mask");
                return Ok([Scalar::new(bit).poisoned_if(mask.poison)].into());
            }
            (kind, [value, _], _)
                if let Some(fold) = kind.strip_prefix("wave.reduce.").and_then(fold_named) =>
            {
                return Ok([self.reduce_wave(fold, value, lane)].into());
            }
            _ => return unknown(),
        };
        let holds = self.settle(&condition).sign();
        let mask = match self.is_uniform(Word::of(&Scalar::new(holds))) {
            _ if holds.is_zero() => self.cx.zero(64),
            true => self.ballot(self.cx.bit(true), lane) & holds.repeat(64),
            false => self.ballot(holds, lane),
        };
        Ok([Scalar::new(mask.trunc(ty.scalar_bits())).poisoned_if(condition.poison)].into())
    }

    /// The lanes that come here and in which the condition holds, as 64 bits.
    fn ballot(&mut self, condition: Term<'t>, lane: Term<'t>) -> Term<'t> {
        let (outer, own) = (self.guard, self.guard & condition);
        let others = |site| unknown_at(lane.cx(), FOREIGN, site, 0, 1 << lane.width());
        self.guard = own;
        let mask = self.exchange(Operation::Ballot, Vec::new(), |site| {
            vec![with_lane(others(site), lane, own)]
        });
        self.guard = outer;
        self.note_broadcast(mask[0]);
        mask[0].zext(64)
    }

    fn reduce_wave(&mut self, fold: Fold, value: &Scalar<'t>, lane: Term<'t>) -> Scalar<'t> {
        let word = Word::of(value);
        let known = self.is_uniform(word).then(|| match fold {
            Fold::Add | Fold::Xor => {
                fold.repeated(word.bits, self.ballot(self.cx.bit(true), lane).count_ones())
            }
            _ => word.bits,
        });
        let any = |site| unknown_at(lane.cx(), FOREIGN, site, 0, word.bits.width());
        let results = |site| vec![known.unwrap_or_else(|| any(site))];
        let total = self.exchange(Operation::Reduce(fold), vec![word], results)[0];
        self.note_broadcast(total);
        Scalar::new(total).poisoned_if(value.poison)
    }
}
