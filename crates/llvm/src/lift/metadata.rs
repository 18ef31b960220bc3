//! Metadata that promises something.

use super::Lifter;
use super::attributes::filled;
use crate::ffi::copy_string;
use inkwell::context::Context;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMValueRef;
use ldsmith_ir::model::{Aliasing, TypeTag, ValueAttributes};

/// The context's numbers for the kinds of metadata that are read.
#[derive(Clone, Copy)]
pub struct Kinds {
    pub invariant_load: u32,
    pub fpmath: u32,
    pub mmra: u32,
    pub nontemporal: u32,
    pub ignores_denormals: u32,
    range: u32,
    noundef: u32,
    nonnull: u32,
    align: u32,
    dereferenceable: u32,
    nofpclass: u32,
    alias_scope: u32,
    noalias: u32,
    tbaa: u32,
    group_size: u32,
    absolute_symbol: u32,
}

impl Kinds {
    pub fn new(context: &Context) -> Kinds {
        let kind = |name| context.get_kind_id(name);
        Kinds {
            invariant_load: kind("invariant.load"),
            fpmath: kind("fpmath"),
            mmra: kind("mmra"),
            nontemporal: kind("nontemporal"),
            ignores_denormals: kind("amdgpu.ignore.denormal.mode"),
            range: kind("range"),
            noundef: kind("noundef"),
            nonnull: kind("nonnull"),
            align: kind("align"),
            dereferenceable: kind("dereferenceable"),
            nofpclass: kind("nofpclass"),
            alias_scope: kind("alias.scope"),
            noalias: kind("noalias"),
            tbaa: kind("tbaa"),
            group_size: kind("reqd_work_group_size"),
            absolute_symbol: kind("absolute_symbol"),
        }
    }
}

/// The operands of an instruction's metadata of one kind.
pub fn attached(instruction: LLVMValueRef, kind: u32) -> Option<Vec<LLVMValueRef>> {
    operands(unsafe { LLVMGetMetadata(instruction, kind) })
}

/// The indices of the instructions that have metadata of one kind.
pub fn marked(instructions: &[LLVMValueRef], kind: u32) -> Vec<usize> {
    (0..instructions.len()).filter(|&index| attached(instructions[index], kind).is_some()).collect()
}

/// The indices of the instructions whose `!fpmath` allows what OpenCL does for a division.
pub fn loosened(instructions: &[LLVMValueRef], fpmath: u32) -> Vec<usize> {
    let allows = |error: &LLVMValueRef| unsafe {
        !LLVMIsAConstantFP(*error).is_null() && LLVMConstRealGetDouble(*error, &mut 0) >= 2.5
    };
    let is_loose = |&index: &usize| {
        attached(instructions[index], fpmath).is_some_and(|it| it.iter().any(allows))
    };
    (0..instructions.len()).filter(is_loose).collect()
}

/// The operands of `node`, if it is one. Each may be null.
pub fn operands(node: LLVMValueRef) -> Option<Vec<LLVMValueRef>> {
    unsafe {
        (!LLVMIsAMDNode(node).is_null()).then(|| {
            filled(LLVMGetMDNodeNumOperands(node), |buffer| LLVMGetMDNodeOperands(node, buffer))
        })
    }
}

pub fn string(value: LLVMValueRef) -> Option<String> {
    let mut length = 0;
    unsafe {
        (!LLVMIsAMDString(value).is_null())
            .then(|| copy_string(LLVMGetMDString(value, &mut length), length as usize))
    }
}

impl Lifter<'_> {
    fn integer(&mut self, value: LLVMValueRef) -> Option<u128> {
        if unsafe { LLVMIsAConstantInt(value) }.is_null() {
            return None;
        }
        match self.bits(value)?[..] {
            [low] => Some(low.into()),
            [low, high] => Some(u128::from(high) << 64 | u128::from(low)),
            _ => None,
        }
    }

    fn integers(&mut self, operands: Option<Vec<LLVMValueRef>>) -> Option<Vec<u128>> {
        operands?.into_iter().map(|operand| self.integer(operand)).collect()
    }

    fn on_global(&mut self, global: LLVMValueRef, kind: u32) -> Option<Vec<u128>> {
        let node = unsafe {
            let mut count = 0;
            let entries = LLVMGlobalCopyAllMetadata(global, &mut count);
            let node = (0..count as u32)
                .find(|&index| LLVMValueMetadataEntriesGetKind(entries, index) == kind)
                .map(|index| LLVMValueMetadataEntriesGetMetadata(entries, index));
            LLVMDisposeValueMetadataEntries(entries);
            LLVMMetadataAsValue(self.context.raw(), node?)
        };
        self.integers(operands(node))
    }

    pub(super) fn required_group_size(&mut self, function: LLVMValueRef) -> Option<[u32; 3]> {
        let sizes: [u128; 3] = self.on_global(function, self.kinds.group_size)?.try_into().ok()?;
        Some(sizes.map(|size| size as u32))
    }

    /// The one address that `!absolute_symbol` allows a global.
    pub fn absolute_address(&mut self, global: LLVMValueRef) -> Option<u64> {
        match self.on_global(global, self.kinds.absolute_symbol)?[..] {
            [low, high] if high.checked_sub(low) == Some(1) => low.try_into().ok(),
            _ => None,
        }
    }

    /// Adds what an instruction's metadata promises of its result.
    pub(super) fn add_promises(&mut self, instruction: LLVMValueRef, to: &mut ValueAttributes) {
        if unsafe { LLVMHasMetadata(instruction) } == 0 {
            return;
        }
        let kinds = self.kinds;
        to.no_undef |= attached(instruction, kinds.noundef).is_some();
        to.non_null |= attached(instruction, kinds.nonnull).is_some();
        let mut number = |kind| Some(*self.integers(attached(instruction, kind))?.first()? as u64);
        to.align = to.align.max(number(kinds.align));
        to.dereferenceable = to.dereferenceable.max(number(kinds.dereferenceable));
        to.excluded_float_classes |= number(kinds.nofpclass).unwrap_or(0) as u32;
        if let Some(bounds) = self.integers(attached(instruction, kinds.range)) {
            to.ranges = bounds.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
        }
    }

    pub(super) fn aliasing(&mut self, instruction: LLVMValueRef) -> Aliasing {
        Aliasing {
            scopes: self.scopes(instruction, self.kinds.alias_scope),
            excluded_scopes: self.scopes(instruction, self.kinds.noalias),
            type_tag: attached(instruction, self.kinds.tbaa).and_then(|tag| self.type_tag(&tag)),
        }
    }

    fn number(&mut self, node: LLVMValueRef) -> u32 {
        let next = self.node_numbers.len() as u32;
        *self.node_numbers.entry(node).or_insert(next)
    }

    fn scopes(&mut self, instruction: LLVMValueRef, kind: u32) -> Vec<(u32, u32)> {
        let scopes = attached(instruction, kind).unwrap_or_default().into_iter();
        let numbered = |scope| Some((self.number(*operands(scope)?.get(1)?), self.number(scope)));
        scopes.filter_map(numbered).collect()
    }

    /// Follows a tag as LLVM's type-based alias analysis does.
    fn type_tag(&mut self, tag: &[LLVMValueRef]) -> Option<TypeTag> {
        const LONGEST_PATH: usize = 256;
        let &[base, access, offset, ..] = tag else { return None };
        // In the sized format a type is (parent, size, name), then (type, offset, size) for each
        // field. In the plain one it is (name), then (type, offset) for each field or its parent.
        let is_sized = operands(access)
            .is_some_and(|access| access.len() >= 3 && operands(access[0]).is_some());
        let (first_field, field_length, flag) = if is_sized { (3, 3, 4) } else { (1, 2, 3) };
        let constant = tag.get(flag).and_then(|&flag| self.integer(flag)).is_some_and(|f| f != 0);
        let mut path = Vec::new();
        let mut next = Some((base, self.integer(offset)? as u64));
        while let Some((node, offset)) = next.take() {
            let parts = operands(node).filter(|_| path.len() < LONGEST_PATH)?;
            path.push((self.number(node), offset));
            for field in parts.get(first_field..).unwrap_or_default().chunks(field_length) {
                let start = field.get(1).and_then(|&at| self.integer(at)).unwrap_or(0) as u64;
                if start <= offset && operands(field[0]).is_some() {
                    next = Some((field[0], offset - start));
                }
            }
            if is_sized && parts.len() == 3 {
                next = Some((parts[0], offset));
            }
        }
        Some(TypeTag { path, access: self.number(access), constant })
    }

    /// A metadata argument. Printing a node walks the whole module, so only strings are spelled out.
    pub(super) fn metadata_text(&mut self, value: LLVMValueRef) -> String {
        let quoted = |value| string(value).map(|text| format!("!\"{text}\""));
        let strings = || operands(value)?.into_iter().map(quoted).collect::<Option<Vec<_>>>();
        (quoted(value).or_else(|| Some(format!("!{{{}}}", strings()?.join(", ")))))
            .unwrap_or_else(|| format!("!{}", self.number(value)))
    }
}
