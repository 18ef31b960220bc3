//! The intrinsics that move values between lanes, as [operations](ldsmith_machine::wave) that the
//! machine code must share.

use crate::aggregate::Packed;
use crate::alias::Origins;
use crate::ballot::polls_lanes;
use crate::blocks::reachable;
use crate::choice::Site;
use crate::execute::{Executor, LANE};
use crate::layout::address_space::{CONSTANT, GLOBAL, LOCAL};
use crate::model::{self, Call, Instruction, Module, Type};
use crate::value::{Scalar, Scalars};
use crate::{Result, unsupported};
use ldsmith_machine::wave::{
    Dpp, EIGHT_LANES, FOREIGN, Operation, addressed_lane, matrix_name, plain_swizzle,
};
use ldsmith_term::{BitOp, Cx, Function, Term, Wide};

/// A refutation may take the judged lane for the first active one, and then needs none of these.
const OF_FIRST_LANE: Function =
    Function { name: "the first lane", number: 0, is_particular: false };

/// A word that a lane sends, with the bits that may be anything.
#[derive(Clone, Copy, PartialEq)]
pub struct Word<'t> {
    pub bits: Term<'t>,
    pub free: Term<'t>,
}

/// One use of an operation. Values of several words make several.
#[derive(Clone)]
pub struct Exchange<'t> {
    /// The same in each of the function's behaviours.
    pub site: Site,
    /// The innermost loop around it that is run for an arbitrary round.
    pub within: Option<usize>,
    pub operation: Operation,
    pub guard: Term<'t>,
    pub operands: Vec<Word<'t>>,
    pub results: Vec<Term<'t>>,
}

impl<'t> Word<'t> {
    /// A scalar of up to 64 bits, whole.
    pub(crate) fn of(scalar: &Scalar<'t>) -> Self {
        let width = scalar.bits.width().min(64);
        Word { bits: scalar.bits.bits(0, width), free: scalar.free().bits(0, width) }
    }

    fn map(self, part: impl Fn(Term<'t>) -> Term<'t>) -> Self {
        Word { bits: part(self.bits), free: part(self.free) }
    }
}

fn words<'t>(scalars: &[Scalar<'t>]) -> Vec<Word<'t>> {
    let Packed { bits, undef, poison } = Packed::of(scalars);
    let free = undef.bitwise(BitOp::Or, &poison);
    let word = |low: u32| {
        let width = (bits.width() - low).min(32);
        Word { bits: bits.bits(low, width).zext(32), free: !(!free.bits(low, width)).zext(32) }
    };
    (0..bits.width()).step_by(32).map(word).collect()
}

/// The words as scalars of the same kinds as `model`.
fn scalars_like<'t>(model: &[Scalar<'t>], words: Vec<Term<'t>>) -> Vec<Scalar<'t>> {
    let (all, width) = (Wide::concat(words), model[0].bits.width());
    let origins = model.iter().fold(Origins::NONE, |all, each| all | each.origins);
    let scalar = |index| Scalar { origins, ..Scalar::new(all.extract(index * width, width)) };
    (0..model.len() as u32).map(scalar).collect()
}

pub(crate) fn crosses_lanes(name: &str) -> bool {
    let Some(name) = name.strip_prefix("amdgcn.") else { return false };
    name.starts_with("mfma.")
        || name.starts_with("wmma.")
        || matches!(
            name,
            "readfirstlane"
                | "readlane"
                | "writelane"
                | "mov.dpp8"
                | "ds.swizzle"
                | "update.dpp"
                | "mov.dpp"
                | "permlane16"
                | "permlanex16"
                | "permlane64"
                | "ds.bpermute"
                | "ds.permute"
        )
}

impl<'t> Executor<'_, '_, 't> {
    /// `name` is `full_name` without its types.
    pub(crate) fn wave_intrinsic(
        &mut self,
        (name, full_name): (&str, &str),
        ty: &Type,
        call: &Call,
    ) -> Result<Scalars<'t>> {
        let unknown = || unsupported(format!("intrinsic llvm.{full_name}"));
        let means_the_same = |space| matches!(space, GLOBAL | CONSTANT | LOCAL);
        let lane = self.inputs.intrinsics.get(LANE).copied();
        let Some(lane) = lane.filter(|_| ty.element().address_space().is_none_or(means_the_same))
        else {
            return unknown();
        };
        let mut values = Vec::new();
        for (value, promises) in &call.arguments {
            let value = self.value(value)?;
            values.push(self.promised(&value, promises));
        }
        let setting = |value: &Scalars<'t>| value[0].bits.narrow().and_then(Term::value);
        let settings = |from: usize| values[from..].iter().map(setting).collect::<Option<Vec<_>>>();
        let (received, model) = match (&name["amdgcn.".len()..], &values[..]) {
            ("readfirstlane", [value]) => return Ok(self.first_lane(value)),
            ("readlane", [value, number]) => {
                let number = words(number)[0].map(|bits| bits.trunc(lane.width()));
                (self.each_word(Operation::Lane, value, |_, word| vec![word, number]), value)
            }
            ("writelane", [value, number, old]) => {
                self.exchange(Operation::IntoLane, Vec::new(), |_| Vec::new());
                let (value, number) = (self.first_lane(value), self.first_lane(number).to_vec());
                let is_named = self.settle(&number[0]).bits(0, lane.width()).equals(lane);
                let written = self.select_all(is_named, &value, old);
                return Ok(written
                    .iter()
                    .map(|it| it.clone().poisoned_if(number[0].poison))
                    .collect());
            }
            ("ds.swizzle", [value, _]) if let Some(&[pattern]) = settings(1).as_deref() => (
                self.each_word(Operation::Swizzle(plain_swizzle(pattern)), value, |_, word| {
                    vec![word]
                }),
                value,
            ),
            ("mov.dpp8", [value, _]) if let Some(&[lanes]) = settings(1).as_deref() => {
                let control = EIGHT_LANES | lanes & (EIGHT_LANES - 1);
                return Ok(self.dpp(
                    Dpp { control, rows: 15, banks: 15 },
                    true,
                    lane,
                    value,
                    value,
                ));
            }
            ("update.dpp", [old, value, ..])
                if let Some(&[control, rows, banks, bound]) = settings(2).as_deref() =>
            {
                return Ok(self.dpp(Dpp { control, rows, banks }, bound == 1, lane, old, value));
            }
            ("mov.dpp", [value, ..])
                if let Some(&[control, rows, banks, bound]) = settings(1).as_deref() =>
            {
                let undef = |it: &Scalar<'t>| Scalar {
                    undef: it.bits.map(|limb| limb.like(u64::MAX)),
                    ..it.clone()
                };
                let old = Vec::from_iter(value.iter().map(undef));
                return Ok(self.dpp(Dpp { control, rows, banks }, bound == 1, lane, &old, value));
            }
            (kind @ ("permlane16" | "permlanex16"), [old, value, low, high, ..])
                if let Some(&[fetch, bound]) = settings(4).as_deref() =>
            {
                let (across, fetches_inactive) = (kind == "permlanex16", fetch == 1);
                let operation = Operation::InRows { across, fetches_inactive, bound: bound == 1 };
                let (old, low, high) = (words(old), words(low)[0], words(high)[0]);
                (self.each_word(operation, value, |at, word| vec![old[at], word, low, high]), value)
            }
            ("permlane64", [value]) => {
                (self.each_word(Operation::Halves, value, |_, word| vec![word]), value)
            }
            (kind @ ("ds.bpermute" | "ds.permute"), [address, value]) => {
                let operation =
                    if kind == "ds.permute" { Operation::Push } else { Operation::Pull };
                let number = words(address)[0].map(addressed_lane);
                (self.each_word(operation, value, |_, word| vec![number, word]), value)
            }
            (kind, [_, _, sum, settings @ ..])
                if settings.len() == if kind.starts_with("mfma.") { 3 } else { 0 }
                    && *ty == call.arguments[2].0.ty =>
            {
                let is_vector = |part: &&str| part.starts_with('v');
                let parts = full_name.split('.').skip(1).take_while(|part| !is_vector(part));
                let operation = Operation::Matrix(matrix_name(&Vec::from_iter(parts).join(".")));
                let operands = values.iter().flat_map(|value| words(value)).collect();
                let results = |site| {
                    (0..words(sum).len())
                        .map(|at| unknown_at(lane.cx(), FOREIGN, site, at, 32))
                        .collect()
                };
                (self.exchange(operation, operands, results), sum)
            }
            _ => return unknown(),
        };
        Ok(scalars_like(model, received).into())
    }

    /// Logs a use, and gives its results: those of an earlier use that is the same, else new ones.
    pub(crate) fn exchange(
        &mut self,
        operation: Operation,
        operands: Vec<Word<'t>>,
        new_results: impl FnOnce(Site) -> Vec<Term<'t>>,
    ) -> Vec<Term<'t>> {
        let (site, guard) = (self.site(), self.guard);
        let same = self.behaviour.exchanges.iter().find(|earlier| {
            (&earlier.operation, earlier.guard, earlier.within) == (&operation, guard, self.within)
                && earlier.operands == operands
        });
        let results = same.map_or_else(|| new_results(site), |same| same.results.clone());
        self.behaviour.exchanges.push(Exchange {
            site,
            within: self.within,
            operation,
            guard,
            operands,
            results: results.clone(),
        });
        results
    }

    fn each_word(
        &mut self,
        operation: Operation,
        value: &[Scalar<'t>],
        operands: impl Fn(usize, Word<'t>) -> Vec<Word<'t>>,
    ) -> Vec<Term<'t>> {
        let one = |(at, word): (usize, Word<'t>)| {
            let known =
                (operation == Operation::Lane && self.is_uniform(word)).then_some(word.bits);
            let new = |site| {
                vec![known.unwrap_or_else(|| unknown_at(word.bits.cx(), FOREIGN, site, 0, 32))]
            };
            let result = self.exchange(operation.clone(), operands(at, word), new)[0];
            if operation == Operation::Lane && known.is_none() {
                self.note_broadcast(result);
            }
            result
        };
        words(value).into_iter().enumerate().map(one).collect()
    }

    /// A result that depends only on which lanes take part, and so is the same for each word.
    fn shared_flag(&mut self, operation: &Operation, function: Function) -> Term<'t> {
        let site = self.site();
        let alike = self.behaviour.exchanges.iter().filter(|it| {
            (it.guard, it.within, &it.operation) == (self.guard, self.within, operation)
        });
        let known = alike.map(|it| it.results[0]).find(|flag| flag.value().is_none());
        known.unwrap_or_else(|| unknown_at(self.cx, function, site, 0, 1))
    }

    fn first_lane(&mut self, value: &[Scalar<'t>]) -> Scalars<'t> {
        let is_uniform = words(value).into_iter().all(|word| self.is_uniform(word));
        let is_other = self.shared_flag(&Operation::FirstLane, OF_FIRST_LANE);
        let one = |word: Word<'t>| {
            let new = |site| match (is_uniform, word.free.is_zero()) {
                (true, _) => vec![is_other.like(1), word.bits],
                (_, is_defined) => {
                    // The compiler knows the leading zeros that all lanes have.
                    let width = if is_defined { word.bits.bound().max(1).ilog2() + 1 } else { 32 };
                    vec![
                        is_other,
                        unknown_at(is_other.cx(), OF_FIRST_LANE, site, 1, width).zext(32),
                    ]
                }
            };
            self.exchange(Operation::FirstLane, vec![word], new)[1]
        };
        let other = scalars_like(value, words(value).into_iter().map(one).collect());
        if is_uniform {
            return value.into();
        }
        self.note_inexact(is_other, FOREIGN.name);
        let first = self.select_all(is_other, &other, value);
        words(&first).into_iter().for_each(|word| self.note_broadcast(word.bits));
        first
    }

    fn dpp(
        &mut self,
        dpp: Dpp,
        bound: bool,
        lane: Term<'t>,
        old: &[Scalar<'t>],
        value: &[Scalar<'t>],
    ) -> Scalars<'t> {
        let has_source = self.shared_flag(&Operation::Dpp(dpp), FOREIGN);
        let one = |word: Word<'t>| {
            let new = |site| vec![has_source, unknown_at(lane.cx(), FOREIGN, site, 1, 32)];
            let moved = self.exchange(Operation::Dpp(dpp), vec![word], new)[1];
            if bound { has_source.ite(moved, moved.like(0)) } else { moved }
        };
        let moved = scalars_like(value, words(value).into_iter().map(one).collect());
        self.select_all(dpp.writes(lane, has_source, bound), &moved, old)
    }
}

/// A value that is the same term in each behaviour.
pub(crate) fn unknown_at(
    cx: Cx<'_>,
    function: Function,
    site: Site,
    at: usize,
    width: u32,
) -> Term<'_> {
    let key = [site.0 as u64, site.1 as u64, site.2.into(), at as u64];
    cx.apply(function, &key.map(|part| cx.constant(part, 64)), width)
}

/// Whether what the function does may depend on the number of its lane.
pub fn reads_lane_number(module: &model::Module, function: &model::Function) -> bool {
    let parts = [".mbcnt.", ".load.lds", ".to.lds"];
    reachable(module, function).any(|it| parts.iter().any(|part| it.name.contains(part)))
}

/// Whether the function may take a value from another lane.
pub fn lanes_may_meet(module: &Module, function: &model::Function) -> bool {
    let is_atomic = |it: &Instruction| {
        matches!(
            it.operation,
            model::Operation::ReadModifyWrite { .. } | model::Operation::CompareExchange { .. }
        )
    };
    reachable(module, function).any(|function| {
        let name = function.name.strip_prefix("llvm.").unwrap_or_default();
        let mut stems = name.match_indices('.').map(|(end, _)| &name[..end]).chain([name]);
        stems.any(|stem| crosses_lanes(stem) || polls_lanes(stem))
            || function.instructions.iter().any(is_atomic)
    })
}
