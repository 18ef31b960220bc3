//! Types, with their sizes.

use super::Lifter;
use crate::ffi::take_message;
use inkwell::llvm_sys::LLVMTypeKind::*;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMTypeRef;
use inkwell::llvm_sys::target::*;
use ldsmith_ir::model::{Type, TypeInfo, TypeKind};

impl Lifter<'_> {
    pub(super) fn ty(&mut self, ty: LLVMTypeRef) -> Type {
        if let Some(known) = self.types.get(&ty) {
            return known.clone();
        }
        let info = self.nested(|lifter| lifter.sized(ty)).unwrap_or_else(|| {
            let kind = match unsafe { LLVMGetTypeKind(ty) } {
                LLVMVoidTypeKind => TypeKind::Void,
                _ => other(ty),
            };
            TypeInfo { kind, store_size: 0, alloc_size: 0, align: 1 }
        });
        self.types.entry(ty).or_insert(info.into()).clone()
    }

    /// A type of fixed size. LLVM aborts when asked for the size of any other.
    fn sized(&mut self, ty: LLVMTypeRef) -> Option<TypeInfo> {
        unsafe {
            let kind = match LLVMGetTypeKind(ty) {
                LLVMIntegerTypeKind => TypeKind::Integer(LLVMGetIntTypeWidth(ty)),
                LLVMHalfTypeKind => TypeKind::Half,
                LLVMBFloatTypeKind => TypeKind::BFloat,
                LLVMFloatTypeKind => TypeKind::Float,
                LLVMDoubleTypeKind => TypeKind::Double,
                LLVMX86_FP80TypeKind | LLVMFP128TypeKind | LLVMPPC_FP128TypeKind => other(ty),
                LLVMPointerTypeKind => TypeKind::Pointer {
                    address_space: LLVMGetPointerAddressSpace(ty),
                    bits: LLVMSizeOfTypeInBits(self.layout, ty) as u32,
                },
                LLVMVectorTypeKind => TypeKind::Vector {
                    length: LLVMGetVectorSize(ty),
                    element: self.member(LLVMGetElementType(ty))?,
                },
                LLVMArrayTypeKind => TypeKind::Array {
                    length: LLVMGetArrayLength2(ty),
                    element: self.member(LLVMGetElementType(ty))?,
                },
                LLVMStructTypeKind if LLVMIsOpaqueStruct(ty) == 0 => {
                    let fields: Vec<Type> = (0..LLVMCountStructElementTypes(ty))
                        .map(|index| self.member(LLVMStructGetTypeAtIndex(ty, index)))
                        .collect::<Option<_>>()?;
                    let offsets = (0..fields.len() as u32)
                        .map(|index| LLVMOffsetOfElement(self.layout, ty, index));
                    TypeKind::Struct(offsets.zip(fields).collect())
                }
                _ => return None,
            };
            Some(TypeInfo {
                kind,
                store_size: LLVMStoreSizeOfType(self.layout, ty),
                alloc_size: LLVMABISizeOfType(self.layout, ty),
                align: LLVMABIAlignmentOfType(self.layout, ty).into(),
            })
        }
    }

    fn member(&mut self, ty: LLVMTypeRef) -> Option<Type> {
        Some(self.ty(ty)).filter(|ty| ty.store_size > 0 || !matches!(ty.kind, TypeKind::Other(_)))
    }
}

fn other(ty: LLVMTypeRef) -> TypeKind {
    TypeKind::Other(unsafe { take_message(LLVMPrintTypeToString(ty)) })
}
