//! Operands.

use super::Lifter;
use crate::ffi::{name_of, take_message};
use inkwell::llvm_sys::LLVMOpcode;
use inkwell::llvm_sys::LLVMValueKind::*;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMValueRef;
use inkwell::llvm_sys::target::LLVMSizeOfTypeInBits;
use ldsmith_ir::model::{PointerStep, TypeKind, Value, ValueKind};

/// Short text can stand for huge constants, so what is spelled out is bounded.
pub const MOST_ELEMENTS_IN_MODULE: usize = 1 << 23;
const MOST_ELEMENTS_IN_CONSTANT: usize = 1 << 18;
const WIDEST_CONSTANT: u64 = 1 << 16;

impl Lifter<'_> {
    pub(super) fn value(&mut self, value: LLVMValueRef) -> Value {
        let ty = self.ty(unsafe { LLVMTypeOf(value) });
        let kind = self.nested(|lifter| lifter.value_kind(value, &ty.kind));
        Value { ty, kind: kind.unwrap_or_else(|| ValueKind::Other("an oversized constant".into())) }
    }

    pub(super) fn operand(&mut self, user: LLVMValueRef, index: u32) -> Value {
        self.value(unsafe { LLVMGetOperand(user, index) })
    }

    fn value_kind(&mut self, value: LLVMValueRef, ty: &TypeKind) -> Option<ValueKind> {
        unsafe {
            Some(match LLVMGetValueKind(value) {
                LLVMArgumentValueKind => ValueKind::Argument(*self.locals.get(&value)?),
                LLVMInstructionValueKind => ValueKind::Instruction(*self.locals.get(&value)?),
                LLVMGlobalVariableValueKind => ValueKind::Global(*self.members.get(&value)?),
                LLVMUndefValueValueKind => ValueKind::Undef,
                LLVMPoisonValueKind => ValueKind::Poison,
                LLVMConstantAggregateZeroValueKind | LLVMConstantPointerNullValueKind => {
                    ValueKind::Zero
                }
                LLVMConstantExprValueKind => {
                    ValueKind::Expression(self.operation(value, LLVMGetConstOpcode(value)).into())
                }
                LLVMConstantIntValueKind
                | LLVMConstantFPValueKind
                | LLVMConstantArrayValueKind
                | LLVMConstantStructValueKind
                | LLVMConstantVectorValueKind
                | LLVMConstantDataArrayValueKind
                | LLVMConstantDataVectorValueKind => match ty {
                    TypeKind::Vector { length, .. } => self.elements(value, *length as usize)?,
                    TypeKind::Array { length, .. } => self.elements(value, *length as usize)?,
                    TypeKind::Struct(fields) => self.elements(value, fields.len())?,
                    TypeKind::Other(name) => ValueKind::Other(format!("a constant of {name}")),
                    _ => ValueKind::Bits(self.bits(value)?),
                },
                // Printing these would print their bodies.
                LLVMFunctionValueKind | LLVMGlobalAliasValueKind | LLVMGlobalIFuncValueKind => {
                    ValueKind::Other(format!("@{}", name_of(value)))
                }
                LLVMMetadataAsValueValueKind => ValueKind::Other(self.metadata_text(value)),
                _ => ValueKind::Other(take_message(LLVMPrintValueToString(value))),
            })
        }
    }

    /// Takes `count` elements from the budget.
    pub(super) fn spend(&mut self, count: usize) -> Option<()> {
        let left = self.element_budget.checked_sub(count);
        self.element_budget = left.filter(|_| count <= MOST_ELEMENTS_IN_CONSTANT)?;
        Some(())
    }

    fn elements(&mut self, value: LLVMValueRef, count: usize) -> Option<ValueKind> {
        self.spend(count)?;
        let element = |index| self.value(unsafe { LLVMGetAggregateElement(value, index) });
        Some(ValueKind::Elements((0..count as u32).map(element).collect()))
    }

    /// The words of a scalar integer or float. The C interface hands out only 64 bits at a time.
    pub(super) fn bits(&mut self, value: LLVMValueRef) -> Option<Vec<u64>> {
        unsafe {
            let width = LLVMSizeOfTypeInBits(self.layout, LLVMTypeOf(value));
            let ty = LLVMIntTypeInContext(self.context.raw(), width as u32);
            let integer = LLVMConstBitCast(value, ty);
            if width <= 64 {
                return Some(vec![LLVMConstIntGetZExtValue(integer)]);
            }
            (width <= WIDEST_CONSTANT).then_some(())?;
            self.spend(width as usize / 64)?;
            let word_type = LLVMInt64TypeInContext(self.context.raw());
            let word = |shift| {
                let shift = LLVMConstInt(ty, shift, 0);
                let shifted = LLVMBuildLShr(self.folder.as_mut_ptr(), integer, shift, c"".as_ptr());
                LLVMConstIntGetZExtValue(LLVMConstTrunc(shifted, word_type))
            };
            Some((0..width).step_by(64).map(word).collect())
        }
    }

    /// The global variable that a constant pointer points into, and how far.
    pub fn constant_offset(&mut self, pointer: LLVMValueRef) -> Option<(LLVMValueRef, u64)> {
        let (base, steps) = self.split_constant_pointer(pointer)?;
        let offsets = steps.iter().map(|step| match step {
            PointerStep::Field(offset) => Some(*offset),
            PointerStep::Index { index: Value { kind: ValueKind::Bits(words), .. }, stride } => {
                words[0].checked_mul(*stride)
            }
            PointerStep::Index { .. } => None,
        });
        Some((base, offsets.sum::<Option<u64>>()?))
    }

    fn split_constant_pointer(
        &mut self,
        pointer: LLVMValueRef,
    ) -> Option<(LLVMValueRef, Vec<PointerStep>)> {
        unsafe {
            match LLVMGetValueKind(pointer) {
                LLVMGlobalVariableValueKind => Some((pointer, Vec::new())),
                LLVMConstantExprValueKind
                    if LLVMGetConstOpcode(pointer) == LLVMOpcode::LLVMGetElementPtr =>
                {
                    let (base, mut steps) =
                        self.split_constant_pointer(LLVMGetOperand(pointer, 0))?;
                    steps.extend(self.pointer_steps(pointer)?);
                    Some((base, steps))
                }
                _ => None,
            }
        }
    }
}
