//! What the initializer of a global puts in memory.

use crate::layout::address_space::{CONSTANT, FLAT, GLOBAL, LOCAL};
use crate::model::{CastOp, Global, Operation, PointerStep, TypeKind, Value, ValueKind};
use ldsmith_term::{Cx, Term, sign_extend};

/// The most bytes of a constant global's initializer that are modelled.
pub const MOST_TABLE_BYTES: u64 = 4096;

/// A run of bytes in an initializer. Undef bytes are in none.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Bytes(Vec<u8>),
    Zeros(u64),
    /// Eight bytes: the address of a global, by its index, plus an offset.
    Address(usize, u64),
}

/// Each piece of a constant with its offset. `None` if it holds anything else.
pub fn constant_pieces(value: &Value) -> Option<Vec<(u64, Piece)>> {
    let mut pieces = Vec::new();
    collect(value, 0, &mut pieces).map(|()| pieces)
}

fn collect(value: &Value, start: u64, pieces: &mut Vec<(u64, Piece)>) -> Option<()> {
    let size = value.ty.store_size;
    let mut in_steps = |elements: &[Value], step: u64| {
        (0..).zip(elements).try_for_each(|(index, it)| collect(it, start + index * step, pieces))
    };
    let piece = match (&value.kind, &value.ty.kind) {
        (ValueKind::Undef | ValueKind::Poison, _) => return Some(()),
        (ValueKind::Zero, _) => Piece::Zeros(size),
        (ValueKind::Bits(words), _) => {
            let bytes = words.iter().flat_map(|word| word.to_le_bytes());
            Piece::Bytes(bytes.take(size as usize).collect())
        }
        (ValueKind::Elements(members), TypeKind::Struct(fields)) => {
            let mut placed = members.iter().zip(fields);
            return placed.try_for_each(|(it, (offset, _))| collect(it, start + offset, pieces));
        }
        (ValueKind::Elements(elements), TypeKind::Array { element, .. }) => {
            return in_steps(elements, element.alloc_size);
        }
        (ValueKind::Elements(elements), _) if value.ty.scalar_bits().is_multiple_of(8) => {
            return in_steps(elements, u64::from(value.ty.scalar_bits() / 8));
        }
        _ => address_in(value).map(|(global, offset)| Piece::Address(global, offset))?,
    };
    pieces.push((start, piece));
    Some(())
}

fn address_in(value: &Value) -> Option<(usize, u64)> {
    matches!(value.ty.kind, TypeKind::Pointer { address_space: FLAT | GLOBAL | CONSTANT, .. })
        .then_some(())?;
    let operation = match &value.kind {
        ValueKind::Global(index) => return Some((*index, 0)),
        ValueKind::Expression(operation) => operation,
        _ => return None,
    };
    match &**operation {
        Operation::Cast { op: CastOp::AddrSpaceCast | CastOp::BitCast, value, .. } => {
            address_in(value)
        }
        Operation::ElementPointer { base, steps, .. } => {
            steps.iter().try_fold(address_in(base)?, |(global, offset), step| {
                Some((global, offset.wrapping_add(distance(step)?)))
            })
        }
        _ => None,
    }
}

fn distance(step: &PointerStep) -> Option<u64> {
    let (index, stride) = match step {
        PointerStep::Field(offset) => return Some(*offset),
        PointerStep::Index { index, stride } => (index, *stride),
    };
    match &index.kind {
        ValueKind::Zero => Some(0),
        ValueKind::Bits(words) => {
            let count = sign_extend(words[0], index.ty.scalar_bits().min(64));
            Some(stride.wrapping_mul(count as u64))
        }
        _ => None,
    }
}

/// The bytes of a constant, `None` where it is undef, if it is made only of whole bytes of numbers.
pub fn constant_bytes<'t>(cx: Cx<'t>, value: &Value) -> Option<Vec<Option<Term<'t>>>> {
    let mut all = vec![None; value.ty.store_size as usize];
    for (offset, piece) in constant_pieces(value)? {
        let bytes = match piece {
            Piece::Bytes(bytes) => bytes,
            Piece::Zeros(size) => vec![0; size as usize],
            Piece::Address(..) => return None,
        };
        for (slot, byte) in all[offset as usize..].iter_mut().zip(bytes) {
            *slot = Some(cx.constant(byte.into(), 8));
        }
    }
    Some(all)
}

/// Names what keeps a global from having an address.
pub(crate) fn why_unplaced(global: &Global) -> String {
    let (name, is_table) = (&global.name, global.constant && global.initializer.is_some());
    match global.address_space {
        LOCAL => {
            format!("the address of global @{name}, which only a kernel's layout of LDS gives")
        }
        _ if is_table && global.value_type.alloc_size > MOST_TABLE_BYTES => {
            format!("the constant table @{name}, which has more than {MOST_TABLE_BYTES} bytes")
        }
        _ if is_table => {
            format!("the constant @{name}, which holds more than whole bytes of numbers")
        }
        space => format!("the address of global @{name}, in address space {space}"),
    }
}
