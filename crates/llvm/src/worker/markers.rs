//! Reads where LLVM's LDS lowering sent each marker.

use crate::lds::{MARKER, Marker, Place};
use crate::{ffi, lift};
use inkwell::context::Context;
use inkwell::llvm_sys::LLVMOpcode;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMValueRef;
use inkwell::llvm_sys::target::{LLVMABISizeOfType, LLVMGetModuleDataLayout};
use inkwell::module::Module;
use inkwell::values::{AsValueRef, FunctionValue};

const MODULE_STRUCT: &str = "llvm.amdgcn.module.lds";

pub fn find(context: &Context, module: &Module) -> Vec<Marker> {
    let mut lifter = lift::Lifter::new(context, module);
    let (mut markers, kind) = (Vec::new(), context.get_kind_id(MARKER));
    for kernel in module.get_functions() {
        let blocks = kernel.get_basic_block_iter();
        let instructions = blocks.flat_map(|block| block.get_instructions());
        for instruction in instructions.filter(|it| it.get_metadata(kind).is_some()) {
            let store = instruction.as_value_ref();
            // SAFETY: the module is alive, and a marker stores a constant integer.
            unsafe {
                if LLVMGetInstructionOpcode(store) == LLVMOpcode::LLVMStore
                    && let Some((base, offset)) = lifter.constant_offset(LLVMGetOperand(store, 1))
                    && let Some(place) = place_of(&mut lifter, module, kernel, base, offset)
                {
                    let number = LLVMConstIntGetZExtValue(LLVMGetOperand(store, 0)) as usize;
                    markers.push(Marker { number, place });
                }
            }
        }
    }
    markers
}

/// # Safety
/// `base` is a global variable of `module`.
unsafe fn place_of(
    lifter: &mut lift::Lifter,
    module: &Module,
    kernel: FunctionValue,
    base: LLVMValueRef,
    offset: u64,
) -> Option<Place> {
    // SAFETY: the caller's promise.
    unsafe {
        let layout = LLVMGetModuleDataLayout(module.as_mut_ptr());
        let size_of = |global| LLVMABISizeOfType(layout, LLVMGlobalGetValueType(global));
        let name = ffi::name_of(base);
        if let Some(address) = lifter.absolute_address(base) {
            return Some(Place::Stated(address + offset));
        }
        if LLVMIsDeclaration(base) != 0 && size_of(base) == 0 {
            return Some(Place::Dynamic);
        }
        // Before LLVM 17 no address is stated: the module's struct comes first, then the kernel's.
        if name == MODULE_STRUCT {
            return Some(Place::Stated(offset));
        }
        name.strip_prefix("llvm.amdgcn.kernel.")?;
        let elided = kernel.get_string_attribute(
            inkwell::attributes::AttributeLoc::Function,
            "amdgpu-elide-module-lds",
        );
        let shared = module.get_global(MODULE_STRUCT).filter(|_| elided.is_none());
        let start = shared.map_or(0, |shared| size_of(shared.as_value_ref()));
        let start = start.next_multiple_of(u64::from(LLVMGetAlignment(base)).max(1));
        Some(Place::Implied { address: start + offset, end: start + size_of(base) })
    }
}
