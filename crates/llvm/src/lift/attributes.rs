//! Attributes of functions, parameters and calls.

use super::Lifter;
use crate::ffi::{copy_string, take_message};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::{LLVMAttributeRef, LLVMValueRef};
use inkwell::values::AsValueRef;
use ldsmith_ir::model::ValueAttributes;
use std::collections::BTreeMap;
use std::rc::Rc;

impl Lifter<'_> {
    pub(super) fn named_attributes(
        &mut self,
        function: LLVMValueRef,
        index: u32,
    ) -> BTreeMap<String, String> {
        let pair = |attribute| unsafe {
            if LLVMIsStringAttribute(attribute) == 0 {
                return (name(&self.attribute_text(attribute)).into(), String::new());
            }
            let (mut key_length, mut value_length) = (0, 0);
            let key = LLVMGetStringAttributeKind(attribute, &mut key_length);
            let value = LLVMGetStringAttributeValue(attribute, &mut value_length);
            (copy_string(key, key_length as usize), copy_string(value, value_length as usize))
        };
        declared(function, index).into_iter().map(pair).collect()
    }

    /// `index` is 0 for the return value, and counts parameters from 1.
    pub(super) fn declared_promises(
        &mut self,
        function: LLVMValueRef,
        index: u32,
    ) -> ValueAttributes {
        self.promises(declared(function, index))
    }

    pub(super) fn call_promises(&mut self, call: LLVMValueRef, index: u32) -> ValueAttributes {
        self.promises(unsafe {
            filled(LLVMGetCallSiteAttributeCount(call, index), |buffer| {
                LLVMGetCallSiteAttributes(call, index, buffer)
            })
        })
    }

    fn promises(&mut self, attributes: Vec<LLVMAttributeRef>) -> ValueAttributes {
        let mut promises = ValueAttributes::default();
        for attribute in attributes {
            let text = self.attribute_text(attribute);
            let number = || unsafe { LLVMGetEnumAttributeValue(attribute) };
            let ty = || unsafe { LLVMGetTypeAttributeValue(attribute) };
            match name(&text) {
                "inreg" => promises.in_register = true,
                "zeroext" => promises.zero_extend = true,
                "signext" => promises.sign_extend = true,
                "noalias" => promises.no_alias = true,
                "noundef" => promises.no_undef = true,
                "nonnull" => promises.non_null = true,
                "readonly" | "readnone" => promises.read_only = true,
                "align" => promises.align = Some(number()),
                "dereferenceable" => promises.dereferenceable = Some(number()),
                "byref" => promises.by_reference = Some(self.ty(ty())),
                "byval" => promises.by_value = Some(self.ty(ty())),
                "nofpclass" => promises.excluded_float_classes = number() as u32,
                "range" => promises.ranges.extend(range(&text)),
                _ => {}
            }
        }
        promises
    }

    /// An attribute as the IR spells it. The C interface gives neither its name nor a range's bounds,
    /// so it is put on a declaration of its own, which is printed.
    fn attribute_text(&mut self, attribute: LLVMAttributeRef) -> Rc<str> {
        let context = self.context;
        let print = || {
            let module = context.create_module("");
            let ty = context.void_type().fn_type(&[context.bool_type().into()], false);
            let function = module.add_function("f", ty, None).as_value_ref();
            let text = unsafe {
                LLVMAddAttributeAtIndex(function, 1, attribute);
                take_message(LLVMPrintValueToString(function))
            };
            let inner = text.split_once("(i1 ").and_then(|(_, rest)| rest.rsplit_once(')'));
            inner.map_or("", |(attribute, _)| attribute).into()
        };
        self.attribute_texts.entry(attribute).or_insert_with(print).clone()
    }
}

fn declared(function: LLVMValueRef, index: u32) -> Vec<LLVMAttributeRef> {
    unsafe {
        filled(LLVMGetAttributeCountAtIndex(function, index), |buffer| {
            LLVMGetAttributesAtIndex(function, index, buffer)
        })
    }
}

/// The `count` references that `fill` writes.
pub(super) fn filled<T>(count: u32, fill: impl FnOnce(*mut *mut T)) -> Vec<*mut T> {
    let mut buffer = vec![std::ptr::null_mut(); count as usize];
    if count > 0 {
        fill(buffer.as_mut_ptr());
    }
    buffer
}

fn name(text: &str) -> &str {
    text.split(['(', ' ', '=']).next().unwrap_or_default()
}

/// Reads `range(i8 -4, 4)`. A range wider than 128 bits is dropped, which only promises less.
fn range(text: &str) -> Option<(u128, u128)> {
    let (width, bounds) = text.strip_prefix("range(i")?.strip_suffix(')')?.split_once(' ')?;
    let mask = u128::MAX.checked_shr(128u32.checked_sub(width.parse().ok()?)?)?;
    let bound = |text: &str| Some(text.parse::<i128>().ok()? as u128 & mask);
    let (low, high) = bounds.split_once(", ")?;
    Some((bound(low)?, bound(high)?))
}
