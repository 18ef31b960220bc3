//! Copies a verified LLVM module into plain data.
//!
//! Safety, for this module and those below it: a [`Lifter`] borrows the module, every reference that
//! it handles comes from that module, and each accessor is called only on the kind of value that
//! LLVM's headers allow, which the code checks or the verifier has.

mod attributes;
mod constants;
mod instructions;
mod metadata;
mod synchronization;
mod types;

use crate::ffi::{list, name_of};
use inkwell::context::Context;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::*;
use inkwell::llvm_sys::target::{LLVMGetModuleDataLayout, LLVMTargetDataRef};
use inkwell::llvm_sys::{LLVMAttributeFunctionIndex, LLVMAttributeReturnIndex, LLVMLinkage};
use inkwell::llvm_sys::{LLVMFastMathAllowReassoc, LLVMFastMathApproxFunc};
use ldsmith_ir::model::*;
use rustc_hash::FxHashMap;

pub fn lift(context: &Context, module: &inkwell::module::Module) -> Module {
    let mut lifter = Lifter::new(context, module);
    let (globals, functions) = members(module.as_mut_ptr());
    Module {
        globals: globals.into_iter().map(|global| lifter.global(global)).collect(),
        functions: functions.into_iter().map(|function| lifter.function(function)).collect(),
    }
}

fn members(module: LLVMModuleRef) -> (Vec<LLVMValueRef>, Vec<LLVMValueRef>) {
    unsafe {
        (
            list(LLVMGetFirstGlobal(module), |global| LLVMGetNextGlobal(global)).collect(),
            list(LLVMGetFirstFunction(module), |function| LLVMGetNextFunction(function)).collect(),
        )
    }
}

pub struct Lifter<'a> {
    context: &'a Context,
    layout: LLVMTargetDataRef,
    /// Has no position, so it only folds constants.
    folder: inkwell::builder::Builder<'a>,
    kinds: metadata::Kinds,
    /// The index of each global variable and function.
    members: FxHashMap<LLVMValueRef, usize>,
    /// The index of each argument, block and instruction of the current function.
    locals: FxHashMap<LLVMValueRef, usize>,
    types: FxHashMap<LLVMTypeRef, Type>,
    attribute_texts: FxHashMap<LLVMAttributeRef, std::rc::Rc<str>>,
    node_numbers: FxHashMap<LLVMValueRef, u32>,
    /// How many more constant elements may be spelled out.
    element_budget: usize,
    /// How deep in a type or constant the lifter is.
    depth: usize,
}

impl<'a> Lifter<'a> {
    pub fn new(context: &'a Context, module: &'a inkwell::module::Module) -> Lifter<'a> {
        let (globals, functions) = members(module.as_mut_ptr());
        let indexed = globals.into_iter().zip(0..).chain(functions.into_iter().zip(0..));
        Lifter {
            context,
            layout: unsafe { LLVMGetModuleDataLayout(module.as_mut_ptr()) },
            folder: context.create_builder(),
            kinds: metadata::Kinds::new(context),
            members: indexed.collect(),
            locals: FxHashMap::default(),
            types: FxHashMap::default(),
            attribute_texts: FxHashMap::default(),
            node_numbers: FxHashMap::default(),
            element_budget: constants::MOST_ELEMENTS_IN_MODULE,
            depth: 0,
        }
    }

    /// Runs `inner` one level deeper, or gives up where the stack would be at risk.
    fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        const DEEPEST: usize = 200;
        self.depth += 1;
        let result = if self.depth <= DEEPEST { inner(self) } else { None };
        self.depth -= 1;
        result
    }

    fn global(&mut self, global: LLVMValueRef) -> Global {
        unsafe {
            let value_type = self.ty(LLVMGlobalGetValueType(global));
            let initializer = LLVMGetInitializer(global);
            let is_final = !initializer.is_null()
                && !is_replaceable(global)
                && LLVMIsExternallyInitialized(global) == 0;
            Global {
                name: name_of(global),
                address_space: LLVMGetPointerAddressSpace(LLVMTypeOf(global)),
                align: match LLVMGetAlignment(global) {
                    0 => value_type.align,
                    stated => stated.into(),
                },
                value_type,
                constant: LLVMIsGlobalConstant(global) != 0,
                initializer: is_final.then(|| self.value(initializer)),
            }
        }
    }

    fn function(&mut self, function: LLVMValueRef) -> Function {
        unsafe {
            self.locals.clear();
            // Values without a name are numbered in order.
            let mut next_number = 0;
            let mut label = |value| match name_of(value) {
                name if name.is_empty() => {
                    next_number += 1;
                    (next_number - 1).to_string()
                }
                name => name,
            };
            let mut parameters = Vec::new();
            for index in 0..LLVMCountParams(function) {
                let parameter = LLVMGetParam(function, index);
                self.locals.insert(parameter, index as usize);
                parameters.push(Parameter {
                    name: label(parameter),
                    ty: self.ty(LLVMTypeOf(parameter)),
                    attributes: self.declared_promises(function, index + 1),
                });
            }
            let (mut blocks, mut instructions) = (Vec::new(), Vec::new());
            for block in list(LLVMGetFirstBasicBlock(function), |b| LLVMGetNextBasicBlock(b)) {
                self.locals.insert(LLVMBasicBlockAsValue(block), blocks.len());
                let (name, start) = (label(LLVMBasicBlockAsValue(block)), instructions.len());
                for each in list(LLVMGetFirstInstruction(block), |i| LLVMGetNextInstruction(i)) {
                    if self.ty(LLVMTypeOf(each)).kind != TypeKind::Void {
                        label(each);
                    }
                    if LLVMIsADbgInfoIntrinsic(each).is_null() {
                        self.locals.insert(each, instructions.len());
                        instructions.push(each);
                    }
                }
                blocks.push(Block { name, instructions: start..instructions.len() });
            }
            let name = name_of(function);
            Function {
                symbol: match name.strip_prefix('\u{1}') {
                    Some(verbatim) => verbatim.into(),
                    None if LLVMGetLinkage(function) == LLVMLinkage::LLVMPrivateLinkage => {
                        format!(".L{name}")
                    }
                    None => name.clone(),
                },
                name,
                convention: convention(LLVMGetFunctionCallConv(function)),
                parameters,
                return_type: self.ty(LLVMGetReturnType(LLVMGlobalGetValueType(function))),
                return_attributes: self.declared_promises(function, LLVMAttributeReturnIndex),
                attributes: self.named_attributes(function, LLVMAttributeFunctionIndex),
                required_group_size: self.required_group_size(function),
                blocks,
                synchronization: (0..)
                    .zip(&instructions)
                    .filter_map(|(index, &each)| Some((index, self.synchronization(each)?.ok()?)))
                    .collect(),
                nontemporal: metadata::marked(&instructions, self.kinds.nontemporal),
                ignoring_denormals: metadata::marked(&instructions, self.kinds.ignores_denormals),
                approximated: instructions::flagged(&instructions, LLVMFastMathApproxFunc),
                reassociated: instructions::flagged(&instructions, LLVMFastMathAllowReassoc),
                loosened: metadata::loosened(&instructions, self.kinds.fpmath),
                instructions: instructions.into_iter().map(|each| self.instruction(each)).collect(),
            }
        }
    }
}

/// Whether the linker may pick another definition, with other contents.
fn is_replaceable(global: LLVMValueRef) -> bool {
    use LLVMLinkage::*;
    matches!(
        unsafe { LLVMGetLinkage(global) },
        LLVMWeakAnyLinkage
            | LLVMLinkOnceAnyLinkage
            | LLVMCommonLinkage
            | LLVMExternalWeakLinkage
            | LLVMAppendingLinkage
    )
}

/// By the numbers of `llvm/IR/CallingConv.h`.
fn convention(number: u32) -> Convention {
    match number {
        76 | 91 => Convention::Kernel,
        0 | 8 | 9 => Convention::Callable,
        100 => Convention::Graphics,
        89 => Convention::PixelShader,
        90 => Convention::ComputeShader,
        87 | 88 | 93 | 95 | 96 => Convention::GeometryStage,
        other => Convention::Other(other),
    }
}
