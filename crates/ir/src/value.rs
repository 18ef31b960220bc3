//! Symbolic IR values.

use crate::alias::{Object, Origins};
use crate::constant::why_unplaced;
use crate::execute::Executor;
use crate::layout::MOST_SCALARS;
use crate::model::{Value, ValueAttributes, ValueKind};
use crate::{Result, unsupported};
use ldsmith_term::{BitOp, Term, Wide};
use std::rc::Rc;

/// An integer, float or pointer.
#[derive(Clone, Debug)]
pub struct Scalar<'t> {
    pub bits: Wide<'t>,
    /// The bits that are undef.
    pub undef: Wide<'t>,
    pub poison: Term<'t>,
    pub(crate) origins: Origins,
    /// An address that `inbounds` puts in the same object as this pointer.
    pub(crate) anchor: Option<Term<'t>>,
    /// The factors, if this is a float product that may fuse with an addition.
    pub(crate) factors: Option<(Term<'t>, Term<'t>)>,
}

/// A value of any type, as its scalars.
pub(crate) type Scalars<'t> = Rc<[Scalar<'t>]>;

impl<'t> Scalar<'t> {
    pub(crate) fn new(bits: impl Into<Wide<'t>>) -> Self {
        let bits = bits.into();
        Scalar {
            undef: bits.like(0),
            poison: bits.cx().bit(false),
            bits,
            origins: Origins::NONE,
            anchor: None,
            factors: None,
        }
    }

    pub(crate) fn poisoned_if(mut self, condition: Term<'t>) -> Self {
        self.poison = self.poison | condition;
        self
    }

    /// Applies an operation that only moves or copies bits and brings in zeros.
    pub(crate) fn rearranged(&self, op: impl Fn(&Wide<'t>) -> Wide<'t>) -> Self {
        Scalar {
            bits: op(&self.bits),
            undef: op(&self.undef),
            anchor: None,
            factors: None,
            ..self.clone()
        }
    }

    /// The bits that may be anything.
    pub fn free(&self) -> Wide<'t> {
        self.undef.bitwise(BitOp::Or, &Wide::repeat(self.poison, self.bits.width()))
    }

    pub(crate) fn is_defined(&self) -> Term<'t> {
        !self.poison & self.undef.is(0)
    }
}

impl<'t> Executor<'_, '_, 't> {
    pub(crate) fn value(&mut self, value: &Value) -> Result<Scalars<'t>> {
        let cx = self.cx;
        let filled = |make: &dyn Fn(Scalar<'t>) -> Scalar<'t>| -> Result<Scalars<'t>> {
            let zero = |bits| Scalar::new(Wide::constant(cx, &[], bits));
            Ok(value.ty.scalars()?.into_iter().map(|ty| make(zero(ty.scalar_bits()))).collect())
        };
        match &value.kind {
            ValueKind::Argument(index) => {
                self.behaviour.used_arguments.extend(self.calls.is_empty().then_some(*index));
                Ok(self.frame.arguments[*index].clone())
            }
            ValueKind::Instruction(index) => match &self.frame.results[*index] {
                Some(result) if self.guard.is_ones() => Ok(result.clone()),
                Some(result) => Ok(result.iter().map(|scalar| self.under_guard(scalar)).collect()),
                None => unsupported("a value from a block that never runs"),
            },
            ValueKind::Global(index) => {
                self.behaviour.used_globals.insert(*index);
                let Some(address) = self.inputs.globals[*index] else {
                    return unsupported(why_unplaced(&self.module.globals[*index]));
                };
                Ok([Scalar {
                    origins: self.objects.only(Object::Global(*index)),
                    ..Scalar::new(address)
                }]
                .into())
            }
            ValueKind::Bits(words) => {
                value.ty.fields()?;
                Ok([Scalar::new(Wide::constant(cx, words, value.ty.scalar_bits()))].into())
            }
            ValueKind::Zero => filled(&|zero| zero),
            ValueKind::Undef => {
                filled(&|zero| Scalar { undef: zero.bits.map(|limb| !limb), ..zero })
            }
            ValueKind::Poison => filled(&|zero| zero.poisoned_if(cx.bit(true))),
            ValueKind::Elements(elements) if value.ty.scalar_count() <= MOST_SCALARS => {
                let mut scalars = Vec::new();
                for element in elements {
                    scalars.extend_from_slice(&self.value(element)?);
                }
                Ok(scalars.into())
            }
            ValueKind::Elements(_) => filled(&|zero| zero),
            ValueKind::Expression(operation) => self.operation(&value.ty, operation),
            ValueKind::Other(text) => unsupported(format!("operand {text}")),
        }
    }

    fn under_guard(&self, scalar: &Scalar<'t>) -> Scalar<'t> {
        let simpler = scalar.rearranged(|bits| bits.map(|limb| limb.given(self.guard)));
        Scalar {
            poison: scalar.poison.given(self.guard),
            anchor: scalar.anchor,
            factors: scalar.factors.map(|(x, y)| (x.given(self.guard), y.given(self.guard))),
            ..simpler
        }
    }

    pub(crate) fn scalar(&mut self, value: &Value) -> Result<Scalar<'t>> {
        Ok(self.value(value)?[0].clone())
    }

    /// The bits, taking the undef ones as they are. That is one of the allowed choices, so a
    /// proof stands, but a refutation needs an input on which no such choice is made.
    pub(crate) fn settle(&mut self, scalar: &Scalar<'t>) -> Wide<'t> {
        self.note_inexact(!scalar.undef.is(0), "the value of undef bits");
        scalar.bits.clone()
    }

    pub(crate) fn settle_narrow(
        &mut self,
        scalar: &Scalar<'t>,
        operation: &str,
    ) -> Result<Term<'t>> {
        self.settle(scalar)
            .narrow()
            .map_or_else(|| unsupported(format!("{operation} of more than 64 bits")), Ok)
    }

    pub(crate) fn select(
        &mut self,
        condition: Term<'t>,
        yes: &Scalar<'t>,
        no: &Scalar<'t>,
    ) -> Scalar<'t> {
        match condition.value() {
            Some(1) => yes.clone(),
            Some(_) => no.clone(),
            None => Scalar {
                bits: Wide::select(condition, &yes.bits, &no.bits),
                undef: Wide::select(condition, &yes.undef, &no.undef),
                poison: condition.ite(yes.poison, no.poison),
                origins: yes.origins | no.origins,
                anchor: None,
                factors: yes
                    .factors
                    .zip(no.factors)
                    .filter(|(a, b)| a.0.width() == b.0.width())
                    .map(|(a, b)| (condition.ite(a.0, b.0), condition.ite(a.1, b.1))),
            },
        }
    }

    pub(crate) fn select_all(
        &mut self,
        condition: Term<'t>,
        yes: &[Scalar<'t>],
        no: &[Scalar<'t>],
    ) -> Scalars<'t> {
        yes.iter().zip(no).map(|(yes, no)| self.select(condition, yes, no)).collect()
    }

    /// Applies what attributes or metadata promise about a value.
    pub(crate) fn promised(
        &mut self,
        scalars: &[Scalar<'t>],
        promises: &ValueAttributes,
    ) -> Scalars<'t> {
        scalars.iter().map(|scalar| self.promised_scalar(scalar.clone(), promises)).collect()
    }

    fn promised_scalar(&mut self, scalar: Scalar<'t>, promises: &ValueAttributes) -> Scalar<'t> {
        let (cx, bits) = (self.cx, scalar.bits.clone());
        let mut kept = cx.bit(true);
        if !promises.ranges.is_empty() && bits.width() <= 128 {
            let number = |value: u128| {
                Wide::constant(cx, &[value as u64, (value >> 64) as u64], bits.width())
            };
            kept = cx.any(promises.ranges.iter().map(|&(low, high)| {
                bits.sum(true, &number(low)).less(false, &number(high.wrapping_sub(low)))
            }));
        }
        if promises.non_null {
            kept = kept & !bits.is(0);
        }
        if let (Some(align @ 2..), Some(address)) = (promises.align, bits.narrow()) {
            kept = kept & address.trunc(align.ilog2().min(address.width())).is(0);
        }
        if let (classes @ 1.., Some(float)) = (promises.excluded_float_classes, bits.narrow()) {
            kept = kept & !float.in_classes(cx.constant(classes.into(), 10));
        }
        let mut scalar = scalar.poisoned_if(!kept);
        if promises.no_undef {
            self.assume(scalar.is_defined());
            (scalar.poison, scalar.undef) = (cx.bit(false), bits.like(0));
        }
        scalar
    }
}
