//! Types as lists of scalars.

use crate::Unsupported;
use crate::model::{Type, TypeInfo, TypeKind};

/// The most scalars in one value.
pub const MOST_SCALARS: u64 = 4096;

/// The most bits in one integer.
pub const MOST_INTEGER_BITS: u32 = 4096;

/// The IR's address spaces.
pub mod address_space {
    pub const FLAT: u32 = 0;
    pub const GLOBAL: u32 = 1;
    pub const LOCAL: u32 = 3;
    pub const CONSTANT: u32 = 4;
    pub const PRIVATE: u32 = 5;
    pub const CONSTANT_32: u32 = 6;
    pub const BUFFER_POINTER: u32 = 7;
    pub const BUFFER_RESOURCE: u32 = 8;
}

/// A scalar or a vector: what is stored as one run of bits, padded to whole bytes.
pub struct Field<'a> {
    pub offset: u64,
    pub ty: &'a TypeInfo,
}

impl TypeInfo {
    /// A vector's element type, or the type itself.
    pub fn element(&self) -> &TypeInfo {
        match &self.kind {
            TypeKind::Vector { element, .. } => element,
            _ => self,
        }
    }

    /// The width of a scalar, or of a vector's elements.
    pub fn scalar_bits(&self) -> u32 {
        match self.element().kind {
            TypeKind::Integer(bits) | TypeKind::Pointer { bits, .. } => bits,
            _ => 8 * self.element().store_size as u32,
        }
    }

    pub fn address_space(&self) -> Option<u32> {
        match self.element().kind {
            TypeKind::Pointer { address_space, .. } => Some(address_space),
            _ => None,
        }
    }

    /// How many scalars a value of this type has.
    pub fn scalar_count(&self) -> u64 {
        match &self.kind {
            TypeKind::Void => 0,
            TypeKind::Vector { length, .. } => (*length).into(),
            TypeKind::Array { length, element } => length.saturating_mul(element.scalar_count()),
            TypeKind::Struct(fields) => {
                fields.iter().fold(0, |count, (_, ty)| count.saturating_add(ty.scalar_count()))
            }
            _ => 1,
        }
    }

    /// The scalars and vectors in the type, in order. Fails on what is not modelled.
    pub fn fields(&self) -> Result<Vec<Field<'_>>, Unsupported> {
        if self.scalar_count() > MOST_SCALARS {
            return Err(Unsupported(format!("a value of more than {MOST_SCALARS} scalars")));
        }
        let mut fields = Vec::new();
        self.collect_fields(0, &mut fields)?;
        Ok(fields)
    }

    fn collect_fields<'a>(
        &'a self,
        offset: u64,
        fields: &mut Vec<Field<'a>>,
    ) -> Result<(), Unsupported> {
        match (&self.kind, &self.element().kind) {
            (_, TypeKind::Other(name)) => return Err(Unsupported(format!("type {name}"))),
            (_, TypeKind::Integer(bits)) if *bits > MOST_INTEGER_BITS => {
                return Err(Unsupported(format!(
                    "an integer of more than {MOST_INTEGER_BITS} bits"
                )));
            }
            _ if self.scalar_count() == 0 => {}
            (TypeKind::Array { length, element }, _) => {
                for index in 0..*length {
                    element.collect_fields(offset + index * element.alloc_size, fields)?;
                }
            }
            (TypeKind::Struct(members), _) => {
                for (start, member) in members {
                    member.collect_fields(offset + start, fields)?;
                }
            }
            _ => fields.push(Field { offset, ty: self }),
        }
        Ok(())
    }

    /// The type of each scalar, in order.
    pub fn scalars(&self) -> Result<Vec<&TypeInfo>, Unsupported> {
        let fields = self.fields()?.into_iter();
        Ok(fields
            .flat_map(|Field { ty, .. }| {
                std::iter::repeat_n(ty.element(), ty.scalar_count() as usize)
            })
            .collect())
    }
}

/// The scalars that `extractvalue` with these indices selects.
pub(crate) fn member_range(mut ty: &Type, indices: &[u32]) -> std::ops::Range<usize> {
    let mut start = 0;
    for &index in indices {
        match &ty.kind {
            TypeKind::Array { element, .. } => {
                start += u64::from(index) * element.scalar_count();
                ty = element;
            }
            TypeKind::Struct(members) => {
                start +=
                    members[..index as usize].iter().map(|(_, ty)| ty.scalar_count()).sum::<u64>();
                ty = &members[index as usize].1;
            }
            _ => {}
        }
    }
    start as usize..(start + ty.scalar_count()) as usize
}
