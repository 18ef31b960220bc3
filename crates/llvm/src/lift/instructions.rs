//! Instructions and constant expressions.

use super::Lifter;
use super::metadata::attached;
use inkwell::llvm_sys::LLVMOpcode::{self, *};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::{LLVMBasicBlockRef, LLVMValueRef};
use inkwell::llvm_sys::{self as sys, LLVMAtomicRMWBinOp, LLVMIntPredicate};
use ldsmith_ir::model::*;

impl Lifter<'_> {
    pub(super) fn instruction(&mut self, instruction: LLVMValueRef) -> Instruction {
        unsafe {
            Instruction {
                ty: self.ty(LLVMTypeOf(instruction)),
                operation: self.operation(instruction, LLVMGetInstructionOpcode(instruction)),
            }
        }
    }

    pub(super) fn operation(&mut self, user: LLVMValueRef, opcode: LLVMOpcode) -> Operation {
        if let Some(Err(what)) = self.synchronization(user) {
            return Operation::Other(what.into());
        }
        let flags = self.flags(user, opcode);
        if let Some(op) = binary_op(opcode) {
            let (left, right) = (self.operand(user, 0), self.operand(user, 1));
            return Operation::Binary { op, flags, left, right };
        }
        if let Some(op) = cast_op(opcode) {
            return Operation::Cast { op, flags, value: self.operand(user, 0) };
        }
        self.other_operation(user, opcode, flags).unwrap_or_else(|| {
            Operation::Other(format!("{opcode:?}").trim_start_matches("LLVM").to_lowercase())
        })
    }

    fn other_operation(
        &mut self,
        user: LLVMValueRef,
        opcode: LLVMOpcode,
        flags: Flags,
    ) -> Option<Operation> {
        unsafe {
            let indices = || {
                let count = LLVMGetNumIndices(user) as usize;
                std::slice::from_raw_parts(LLVMGetIndices(user), count).to_vec()
            };
            Some(match opcode {
                LLVMFNeg => Operation::Negate { flags, value: self.operand(user, 0) },
                LLVMICmp => Operation::IntCompare {
                    predicate: int_predicate(LLVMGetICmpPredicate(user)),
                    flags,
                    left: self.operand(user, 0),
                    right: self.operand(user, 1),
                },
                LLVMFCmp => Operation::FloatCompare {
                    predicate: LLVMGetFCmpPredicate(user) as u8,
                    flags,
                    left: self.operand(user, 0),
                    right: self.operand(user, 1),
                },
                LLVMSelect => Operation::Select {
                    flags,
                    condition: self.operand(user, 0),
                    if_true: self.operand(user, 1),
                    if_false: self.operand(user, 2),
                },
                LLVMFreeze => Operation::Freeze(self.operand(user, 0)),
                LLVMExtractElement => Operation::ExtractElement {
                    vector: self.operand(user, 0),
                    index: self.operand(user, 1),
                },
                LLVMInsertElement => Operation::InsertElement {
                    vector: self.operand(user, 0),
                    element: self.operand(user, 1),
                    index: self.operand(user, 2),
                },
                // The mask of a constant expression is out of the C interface's reach.
                LLVMShuffleVector if LLVMIsConstant(user) == 0 => {
                    let length = LLVMGetNumMaskElements(user);
                    self.spend(length as usize / 8)?;
                    Operation::Shuffle {
                        left: self.operand(user, 0),
                        right: self.operand(user, 1),
                        mask: (0..length)
                            .map(|i| LLVMGetMaskValue(user, i).try_into().ok())
                            .collect(),
                    }
                }
                LLVMExtractValue => {
                    Operation::ExtractValue { aggregate: self.operand(user, 0), indices: indices() }
                }
                LLVMInsertValue => Operation::InsertValue {
                    aggregate: self.operand(user, 0),
                    element: self.operand(user, 1),
                    indices: indices(),
                },
                LLVMGetElementPtr => Operation::ElementPointer {
                    flags,
                    base: self.operand(user, 0),
                    steps: self.pointer_steps(user)?,
                },
                LLVMAlloca => Operation::Alloca {
                    allocated: self.ty(LLVMGetAllocatedType(user)),
                    count: self.operand(user, 0),
                    align: alignment(user),
                },
                LLVMLoad => {
                    let mut promises = Box::default();
                    self.add_promises(user, &mut promises);
                    let (pointer, access) = (self.operand(user, 0), self.access(user));
                    Operation::Load { pointer, access, promises }
                }
                LLVMStore => Operation::Store {
                    value: self.operand(user, 0),
                    pointer: self.operand(user, 1),
                    access: self.access(user),
                },
                LLVMAtomicRMW => Operation::ReadModifyWrite {
                    op: atomic_name(LLVMGetAtomicRMWBinOp(user)),
                    pointer: self.operand(user, 0),
                    value: self.operand(user, 1),
                    access: self.access(user),
                },
                LLVMAtomicCmpXchg => Operation::CompareExchange {
                    pointer: self.operand(user, 0),
                    expected: self.operand(user, 1),
                    new: self.operand(user, 2),
                    weak: LLVMGetWeak(user) != 0,
                    access: self.access(user),
                },
                LLVMFence => Operation::Fence,
                LLVMCall => self.call(user, flags),
                LLVMVAArg => Operation::Other("va_arg".into()),
                _ => return self.control_flow(user, opcode),
            })
        }
    }

    fn control_flow(&mut self, user: LLVMValueRef, opcode: LLVMOpcode) -> Option<Operation> {
        unsafe {
            let successor = |lifter: &Self, index| lifter.block(LLVMGetSuccessor(user, index));
            Some(match opcode {
                LLVMPHI => {
                    let incoming = |index| {
                        let block = self.block(LLVMGetIncomingBlock(user, index));
                        (self.value(LLVMGetIncomingValue(user, index)), block)
                    };
                    Operation::Phi((0..LLVMCountIncoming(user)).map(incoming).collect())
                }
                LLVMBr if LLVMIsConditional(user) == 0 => Operation::Jump(successor(self, 0)),
                LLVMBr => Operation::Branch {
                    condition: self.value(LLVMGetCondition(user)),
                    if_true: successor(self, 0),
                    if_false: successor(self, 1),
                },
                LLVMSwitch => Operation::Switch {
                    value: self.operand(user, 0),
                    default: successor(self, 0),
                    cases: (1..LLVMGetNumSuccessors(user))
                        .map(|i| (self.value(LLVMGetSwitchCaseValue(user, i)), successor(self, i)))
                        .collect(),
                },
                LLVMRet => {
                    Operation::Return((LLVMGetNumOperands(user) > 0).then(|| self.operand(user, 0)))
                }
                LLVMUnreachable => Operation::Unreachable,
                _ => return None,
            })
        }
    }

    fn block(&self, block: LLVMBasicBlockRef) -> usize {
        self.locals[&unsafe { LLVMBasicBlockAsValue(block) }]
    }

    fn call(&mut self, call: LLVMValueRef, flags: Flags) -> Operation {
        unsafe {
            let callee = LLVMGetCalledValue(call);
            if !LLVMIsAInlineAsm(callee).is_null() {
                // Assembly that is only comments, and has no result, just keeps its operands alive.
                let mut length = 0;
                let start = LLVMGetInlineAsmAsmString(callee, &mut length);
                let text =
                    String::from_utf8_lossy(std::slice::from_raw_parts(start.cast(), length));
                let is_blank = text
                    .lines()
                    .map(str::trim)
                    .all(|line| line.is_empty() || line.starts_with(';'));
                let is_void = LLVMGetTypeKind(LLVMTypeOf(call))
                    == inkwell::llvm_sys::LLVMTypeKind::LLVMVoidTypeKind;
                return if is_blank && is_void {
                    Operation::Fence
                } else {
                    Operation::Other("inline assembly".into())
                };
            }
            if LLVMIsAFunction(callee).is_null() {
                return Operation::Other("indirect call".into());
            }
            if LLVMGetCalledFunctionType(call) != LLVMGlobalGetValueType(callee)
                || LLVMGetInstructionCallConv(call) != LLVMGetFunctionCallConv(callee)
            {
                return Operation::Other("call that does not match its callee".into());
            }
            let mut promises = self.call_promises(call, sys::LLVMAttributeReturnIndex);
            self.add_promises(call, &mut promises);
            Operation::Call(Box::new(Call {
                callee: self.members[&callee],
                arguments: (0..LLVMGetNumArgOperands(call))
                    .map(|index| (self.operand(call, index), self.call_promises(call, index + 1)))
                    .collect(),
                flags,
                promises,
                aliasing: self.aliasing(call),
            }))
        }
    }

    fn access(&mut self, instruction: LLVMValueRef) -> Access {
        Access {
            align: alignment(instruction),
            volatile: unsafe { LLVMGetVolatile(instruction) } != 0,
            atomic: unsafe { LLVMIsAtomic(instruction) } != 0,
            invariant: attached(instruction, self.kinds.invariant_load).is_some(),
            aliasing: self.aliasing(instruction),
        }
    }

    pub(super) fn pointer_steps(&mut self, gep: LLVMValueRef) -> Option<Vec<PointerStep>> {
        let mut ty = self.ty(unsafe { LLVMGetGEPSourceElementType(gep) });
        if ty.store_size == 0 && matches!(ty.kind, TypeKind::Other(_)) {
            return None;
        }
        let mut steps = Vec::new();
        for position in 1..unsafe { LLVMGetNumOperands(gep) } as u32 {
            let index = self.operand(gep, position);
            let (step, inner) = match &ty.kind {
                _ if position == 1 => (PointerStep::Index { index, stride: ty.alloc_size }, &ty),
                TypeKind::Array { element, .. } => {
                    (PointerStep::Index { index, stride: element.alloc_size }, element)
                }
                // Vectors are packed, whatever their elements' alignment.
                TypeKind::Vector { element, .. } => {
                    (PointerStep::Index { index, stride: element.store_size }, element)
                }
                TypeKind::Struct(fields) => {
                    let (offset, field) = fields.get(field_number(&index)?)?;
                    (PointerStep::Field(*offset), field)
                }
                _ => return None,
            };
            steps.push(step);
            ty = inner.clone();
        }
        Some(steps)
    }

    fn flags(&self, user: LLVMValueRef, opcode: LLVMOpcode) -> Flags {
        let mut flags = Flags::default();
        unsafe {
            match opcode {
                LLVMGetElementPtr => {
                    let bits = LLVMGEPGetNoWrapFlags(user);
                    flags.in_bounds = bits & sys::LLVMGEPFlagInBounds != 0;
                    flags.no_signed_wrap = bits & sys::LLVMGEPFlagNUSW != 0;
                    flags.no_unsigned_wrap = bits & sys::LLVMGEPFlagNUW != 0;
                }
                // The other accessors take only instructions. Without flags, less is assumed.
                _ if LLVMIsConstant(user) != 0 => {}
                LLVMAdd | LLVMSub | LLVMMul | LLVMShl | LLVMTrunc => {
                    flags.no_unsigned_wrap = LLVMGetNUW(user) != 0;
                    flags.no_signed_wrap = LLVMGetNSW(user) != 0;
                }
                LLVMUDiv | LLVMSDiv | LLVMLShr | LLVMAShr => flags.exact = LLVMGetExact(user) != 0,
                LLVMOr => flags.disjoint = LLVMGetIsDisjoint(user) != 0,
                LLVMZExt | LLVMUIToFP => flags.non_negative = LLVMGetNNeg(user) != 0,
                LLVMICmp => flags.same_sign = LLVMGetICmpSameSign(user) != 0,
                _ if LLVMCanValueUseFastMathFlags(user) != 0 => {
                    let has = |mask| LLVMGetFastMathFlags(user) & mask != 0;
                    flags.no_nans = has(sys::LLVMFastMathNoNaNs);
                    flags.no_infinities = has(sys::LLVMFastMathNoInfs);
                    flags.no_signed_zeros = has(sys::LLVMFastMathNoSignedZeros);
                    flags.contract = has(sys::LLVMFastMathAllowContract);
                    flags.approximate = has(sys::LLVMFastMathAllowReassoc)
                        || has(sys::LLVMFastMathAllowReciprocal)
                        || has(sys::LLVMFastMathApproxFunc)
                        || attached(user, self.kinds.fpmath).is_some();
                }
                _ => {}
            }
        }
        flags
    }
}

fn alignment(instruction: LLVMValueRef) -> u64 {
    match unsafe { LLVMGetAlignment(instruction) } {
        // The largest alignment does not fit the C interface's 32 bits.
        0 => 1 << 32,
        align => align.into(),
    }
}

/// A struct's index is a constant, or a splat of one.
fn field_number(index: &Value) -> Option<usize> {
    match &index.kind {
        ValueKind::Zero => Some(0),
        ValueKind::Bits(words) => Some(words[0] as usize),
        ValueKind::Elements(elements) => field_number(elements.first()?),
        _ => None,
    }
}

fn binary_op(opcode: LLVMOpcode) -> Option<BinaryOp> {
    Some(match opcode {
        LLVMAdd => BinaryOp::Add,
        LLVMSub => BinaryOp::Sub,
        LLVMMul => BinaryOp::Mul,
        LLVMUDiv => BinaryOp::UDiv,
        LLVMSDiv => BinaryOp::SDiv,
        LLVMURem => BinaryOp::URem,
        LLVMSRem => BinaryOp::SRem,
        LLVMShl => BinaryOp::Shl,
        LLVMLShr => BinaryOp::LShr,
        LLVMAShr => BinaryOp::AShr,
        LLVMAnd => BinaryOp::And,
        LLVMOr => BinaryOp::Or,
        LLVMXor => BinaryOp::Xor,
        LLVMFAdd => BinaryOp::FAdd,
        LLVMFSub => BinaryOp::FSub,
        LLVMFMul => BinaryOp::FMul,
        LLVMFDiv => BinaryOp::FDiv,
        LLVMFRem => BinaryOp::FRem,
        _ => return None,
    })
}

fn cast_op(opcode: LLVMOpcode) -> Option<CastOp> {
    Some(match opcode {
        LLVMTrunc => CastOp::Trunc,
        LLVMZExt => CastOp::ZExt,
        LLVMSExt => CastOp::SExt,
        LLVMFPTrunc => CastOp::FpTrunc,
        LLVMFPExt => CastOp::FpExt,
        LLVMFPToUI => CastOp::FpToUi,
        LLVMFPToSI => CastOp::FpToSi,
        LLVMUIToFP => CastOp::UiToFp,
        LLVMSIToFP => CastOp::SiToFp,
        LLVMPtrToInt => CastOp::PtrToInt,
        LLVMIntToPtr => CastOp::IntToPtr,
        LLVMBitCast => CastOp::BitCast,
        LLVMAddrSpaceCast => CastOp::AddrSpaceCast,
        _ => return None,
    })
}

fn int_predicate(predicate: LLVMIntPredicate) -> IntPredicate {
    use LLVMIntPredicate::*;
    match predicate {
        LLVMIntEQ => IntPredicate::Eq,
        LLVMIntNE => IntPredicate::Ne,
        LLVMIntUGT => IntPredicate::Ugt,
        LLVMIntUGE => IntPredicate::Uge,
        LLVMIntULT => IntPredicate::Ult,
        LLVMIntULE => IntPredicate::Ule,
        LLVMIntSGT => IntPredicate::Sgt,
        LLVMIntSGE => IntPredicate::Sge,
        LLVMIntSLT => IntPredicate::Slt,
        LLVMIntSLE => IntPredicate::Sle,
    }
}

fn atomic_name(op: LLVMAtomicRMWBinOp) -> String {
    use LLVMAtomicRMWBinOp::*;
    match op {
        LLVMAtomicRMWBinOpUIncWrap => "uinc_wrap".into(),
        LLVMAtomicRMWBinOpUDecWrap => "udec_wrap".into(),
        LLVMAtomicRMWBinOpUSubCond => "usub_cond".into(),
        LLVMAtomicRMWBinOpUSubSat => "usub_sat".into(),
        _ => format!("{op:?}").trim_start_matches("LLVMAtomicRMWBinOp").to_lowercase(),
    }
}

/// The indices of the instructions with a fast-math flag.
pub(super) fn flagged(instructions: &[LLVMValueRef], flag: sys::LLVMFastMathFlags) -> Vec<usize> {
    // SAFETY: they are instructions of a live module.
    let has_flag = |each| unsafe {
        LLVMCanValueUseFastMathFlags(each) != 0 && LLVMGetFastMathFlags(each) & flag != 0
    };
    (0..instructions.len()).filter(|&index| has_flag(instructions[index])).collect()
}
