//! Runs IR on the host, as a second opinion on what it means.

use crate::ffi;
use inkwell::OptimizationLevel;
use inkwell::context::Context;
use inkwell::execution_engine::ExecutionEngine;
use inkwell::passes::PassBuilderOptions;
use inkwell::targets::{InitializationConfig, Target};
use std::ffi::c_void;
use std::sync::LazyLock;

/// Gives the host's address for an address space and an address in it.
pub type Locate<'a> = &'a mut dyn FnMut(u32, u64) -> *mut u8;

type Callback = extern "C" fn(*mut c_void, u32, u64) -> *mut u8;

/// A module that was compiled for the host.
pub struct Jit<'c>(ExecutionEngine<'c>);

impl Jit<'_> {
    /// Compiles `text` after these passes and no others, for as long as `run` needs it.
    pub fn with<T>(text: &str, passes: &str, run: impl FnOnce(&Jit<'_>) -> T) -> Result<T, String> {
        static NATIVE: LazyLock<Result<(), String>> =
            LazyLock::new(|| Target::initialize_native(&InitializationConfig::default()));
        NATIVE.clone()?;
        let context = Context::create();
        let module = ffi::parse(&context, text.as_bytes())?;
        module.verify().map_err(|error| error.to_string())?;
        let machine = ffi::target_machine("amdgcn--", "", "", 0)?;
        module
            .run_passes(passes, &machine, PassBuilderOptions::create())
            .map_err(|error| error.to_string())?;
        let engine = module.create_jit_execution_engine(OptimizationLevel::None);
        Ok(run(&Jit(engine.map_err(|error| error.to_string())?)))
    }

    /// Calls `void @name(ptr %arguments, ptr %locate, ptr %context)`, which may in turn call
    /// `ptr %locate(ptr %context, i32 space, i64 address)`.
    ///
    /// # Safety
    /// The function has that type, is defined on this input, and touches only its own stack,
    /// `arguments` and what `locate` provides.
    pub unsafe fn call(
        &self,
        name: &str,
        arguments: &[u8],
        mut locate: Locate<'_>,
    ) -> Result<(), String> {
        extern "C" fn callback(context: *mut c_void, space: u32, address: u64) -> *mut u8 {
            // SAFETY: `context` is the `locate` of the call that is still running.
            unsafe { (*context.cast::<Locate<'_>>())(space, address) }
        }
        type Entry = unsafe extern "C" fn(*const u8, Callback, *mut c_void);
        // SAFETY: the caller's promise.
        unsafe {
            let function = self.0.get_function::<Entry>(name).map_err(|error| error.to_string())?;
            function.call(arguments.as_ptr(), callback, (&raw mut locate).cast());
        }
        Ok(())
    }
}
