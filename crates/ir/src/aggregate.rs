//! Elements of vectors and aggregates, and regrouping bits.

use crate::Result;
use crate::alias::Origins;
use crate::execute::Executor;
use crate::layout::member_range;
use crate::model::Value;
use crate::value::{Scalar, Scalars};
use ldsmith_term::{Term, Wide};

/// The scalars of a vector, packed bit to bit.
pub(crate) struct Packed<'t> {
    pub bits: Wide<'t>,
    pub undef: Wide<'t>,
    /// Each bit of a poison scalar is set.
    pub poison: Wide<'t>,
}

impl<'t> Packed<'t> {
    pub fn of(scalars: &[Scalar<'t>]) -> Self {
        let poison: Vec<_> =
            scalars.iter().map(|scalar| Wide::repeat(scalar.poison, scalar.bits.width())).collect();
        Packed {
            bits: Wide::concat(scalars.iter().flat_map(|scalar| scalar.bits.limbs())),
            undef: Wide::concat(scalars.iter().flat_map(|scalar| scalar.undef.limbs())),
            poison: Wide::concat(poison.iter().flat_map(Wide::limbs)),
        }
    }

    /// Element `index`, if the elements have `width` bits.
    pub fn scalar(&self, index: u32, width: u32, origins: Origins) -> Scalar<'t> {
        let slice = |plane: &Wide<'t>| plane.extract(index * width, width);
        Scalar {
            bits: slice(&self.bits),
            undef: slice(&self.undef),
            poison: !slice(&self.poison).is(0),
            origins,
            anchor: None,
            factors: None,
        }
    }
}

impl<'t> Executor<'_, '_, 't> {
    /// For each position, the condition that the index selects it; and that the result is poison.
    fn positions(&mut self, index: &Value, length: usize) -> Result<(Vec<Term<'t>>, Term<'t>)> {
        let index = self.scalar(index)?;
        let number = self.settle(&index).extend(false, index.bits.width().max(32));
        // An index past the end gives poison, so its high bits need not be looked at.
        let low = number.bits(0, length.next_power_of_two().ilog2().max(1));
        let outside = !number.less(false, &number.like(length as u64));
        Ok(((0..length as u64).map(|position| low.is(position)).collect(), index.poison | outside))
    }

    pub(crate) fn extract_element(&mut self, vector: &Value, index: &Value) -> Result<Scalars<'t>> {
        let elements = self.value(vector)?;
        let (chosen, poison) = self.positions(index, elements.len())?;
        let mut result = elements[0].clone();
        for (element, &condition) in elements.iter().zip(&chosen).skip(1) {
            result = self.select(condition, element, &result);
        }
        Ok([result.poisoned_if(poison)].into())
    }

    pub(crate) fn insert_element(
        &mut self,
        vector: &Value,
        element: &Value,
        index: &Value,
    ) -> Result<Scalars<'t>> {
        let (elements, new) = (self.value(vector)?, self.scalar(element)?);
        let (chosen, poison) = self.positions(index, elements.len())?;
        Ok(elements
            .iter()
            .zip(chosen)
            .map(|(old, here)| self.select(here, &new, old).poisoned_if(poison))
            .collect())
    }

    pub(crate) fn shuffle(
        &mut self,
        left: &Value,
        right: &Value,
        mask: &[Option<u32>],
    ) -> Result<Scalars<'t>> {
        let both = [self.value(left)?, self.value(right)?].concat();
        let poison = Scalar::new(both[0].bits.like(0)).poisoned_if(self.cx.bit(true));
        Ok(mask
            .iter()
            .map(|index| index.map_or(&poison, |index| &both[index as usize]).clone())
            .collect())
    }

    pub(crate) fn extract_value(
        &mut self,
        aggregate: &Value,
        indices: &[u32],
    ) -> Result<Scalars<'t>> {
        Ok(self.value(aggregate)?[member_range(&aggregate.ty, indices)].into())
    }

    pub(crate) fn insert_value(
        &mut self,
        aggregate: &Value,
        element: &Value,
        indices: &[u32],
    ) -> Result<Scalars<'t>> {
        let mut scalars = self.value(aggregate)?.to_vec();
        scalars[member_range(&aggregate.ty, indices)].clone_from_slice(&self.value(element)?);
        Ok(scalars.into())
    }
}
