//! Small safe wrappers for what inkwell lacks.

use inkwell::context::Context;
use inkwell::llvm_sys::core::{
    LLVMCreateMemoryBufferWithMemoryRangeCopy, LLVMDisposeMemoryBuffer, LLVMDisposeMessage,
};
use inkwell::llvm_sys::ir_reader::LLVMParseIRInContext2;
use inkwell::module::Module;
use inkwell::targets::{
    CodeModel, InitializationConfig, RelocMode, Target, TargetMachine, TargetTriple,
};
use inkwell::{OptimizationLevel, llvm_sys};
use std::ffi::{CStr, c_char};
use std::sync::{LazyLock, Once};

/// The data layout of every amdgcn triple.
pub static DATA_LAYOUT: LazyLock<String> = LazyLock::new(|| layout_of("amdgcn--"));
/// The same for R600, where every pointer has 32 bits.
pub static R600_LAYOUT: LazyLock<String> = LazyLock::new(|| layout_of("r600--"));

fn layout_of(triple: &str) -> String {
    let machine = target_machine(triple, "", "", 0).expect("LLVM has the AMDGPU target");
    machine.get_target_data().get_data_layout().as_str().to_string_lossy().into_owned()
}

/// The triple with all its parts in place, as `llc` reads it: `amdgcn-amdhsa` names a system.
pub fn normalize_triple(triple: &str) -> String {
    let normal = TargetMachine::normalize_triple(&TargetTriple::create(triple));
    normal.as_str().to_string_lossy().into_owned()
}

pub fn target_machine(
    triple: &str,
    cpu: &str,
    features: &str,
    level: u8,
) -> Result<TargetMachine, String> {
    static REGISTER: Once = Once::new();
    REGISTER.call_once(|| {
        Target::initialize_amd_gpu(&InitializationConfig::default());
    });
    let level = match level {
        0 => OptimizationLevel::None,
        1 => OptimizationLevel::Less,
        2 => OptimizationLevel::Default,
        _ => OptimizationLevel::Aggressive,
    };
    let triple = TargetMachine::normalize_triple(&TargetTriple::create(triple));
    let machine = Target::from_triple(&triple)
        .map_err(|error| error.to_string())?
        .create_target_machine(
            &triple,
            cpu,
            features,
            level,
            RelocMode::Default,
            CodeModel::Default,
        )
        .ok_or("LLVM cannot generate code for this triple")?;
    machine.set_asm_verbosity(true);
    Ok(machine)
}

/// Parses text or bitcode. An error reads `<stdin>:LINE:COLUMN: error: MESSAGE`.
pub fn parse<'c>(context: &'c Context, bytes: &[u8]) -> Result<Module<'c>, String> {
    let (mut module, mut message) = (std::ptr::null_mut(), std::ptr::null_mut());
    // SAFETY: LLVM copies the bytes, and sets `module` on success and `message` on failure.
    unsafe {
        let buffer = LLVMCreateMemoryBufferWithMemoryRangeCopy(
            bytes.as_ptr().cast(),
            bytes.len(),
            c"<stdin>".as_ptr(),
        );
        let failed = LLVMParseIRInContext2(context.raw(), buffer, &mut module, &mut message);
        LLVMDisposeMemoryBuffer(buffer);
        if failed == 0 { Ok(Module::new(module)) } else { Err(take_message(message)) }
    }
}

/// Parses text as `llc` does: omitted alignments are fixed while parsing, so the data layout has to
/// come first. It takes one line, and the text must not state a layout of its own.
pub fn parse_for_target<'c>(
    context: &'c Context,
    text: &[u8],
    is_r600: bool,
) -> Result<Module<'c>, String> {
    let layout = if is_r600 { &R600_LAYOUT } else { &DATA_LAYOUT };
    parse(context, &[b"target datalayout = \"", layout.as_bytes(), b"\"\n", text].concat())
}

/// Makes a fatal signal print the stack, as it does in `llc`. The C interface has no call for that.
pub fn log_backtrace_of_crash() {
    unsafe extern "C" {
        /// `llvm::sys::PrintStackTraceOnErrorSignal(StringRef, bool)`.
        #[link_name = "_ZN4llvm3sys28PrintStackTraceOnErrorSignalENS_9StringRefEb"]
        fn print_stack_on_signal(program: *const c_char, length: usize, is_quiet: bool);
    }
    // SAFETY: a `StringRef` is passed as its pointer and its length, and the string is static.
    unsafe { print_stack_on_signal(c"".as_ptr(), 0, true) }
}

/// Copies and frees a string that LLVM allocated.
///
/// # Safety
/// `message` is such a string, and is not used again.
pub unsafe fn take_message(message: *mut c_char) -> String {
    // SAFETY: the caller's promise.
    unsafe {
        let text = CStr::from_ptr(message).to_string_lossy().into_owned();
        LLVMDisposeMessage(message);
        text
    }
}

/// Copies a string that LLVM keeps.
///
/// # Safety
/// `start` is null or points to `length` bytes.
pub unsafe fn copy_string(start: *const c_char, length: usize) -> String {
    if start.is_null() {
        return String::new();
    }
    // SAFETY: the caller's promise.
    String::from_utf8_lossy(unsafe { std::slice::from_raw_parts(start.cast(), length) }).into()
}

/// Walks one of LLVM's linked lists.
pub fn list<T>(first: *mut T, next: impl Fn(*mut T) -> *mut T) -> impl Iterator<Item = *mut T> {
    let present = |item: *mut T| (!item.is_null()).then_some(item);
    std::iter::successors(present(first), move |&item| present(next(item)))
}

/// The name of a value, empty if it has none.
///
/// # Safety
/// `value` is alive.
pub unsafe fn name_of(value: llvm_sys::prelude::LLVMValueRef) -> String {
    let mut length = 0;
    // SAFETY: the caller's promise.
    unsafe { copy_string(llvm_sys::core::LLVMGetValueName2(value, &mut length), length) }
}
