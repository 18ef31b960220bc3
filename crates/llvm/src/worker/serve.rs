//! Carries out requests, in a worker's fork.

use super::machines::Machines;
use super::{Reply, Request, markers, receive, send};
use crate::compiler::Machine;
use crate::disassemble::Decoder;
use crate::ffi;
use inkwell::attributes::AttributeLoc;
use inkwell::context::Context;
use inkwell::llvm_sys::LLVMDiagnosticSeverity;
use inkwell::llvm_sys::core::{
    LLVMContextSetDiagnosticHandler, LLVMGetDiagInfoDescription, LLVMGetDiagInfoSeverity,
};
use inkwell::llvm_sys::prelude::LLVMDiagnosticInfoRef;
use inkwell::llvm_sys::support::LLVMParseCommandLineOptions;
use inkwell::module::{Linkage, Module};
use inkwell::passes::PassBuilderOptions;
use inkwell::targets::{FileType, TargetMachine, TargetTriple};
use inkwell::values::{BasicValue, FunctionValue};
use rustc_hash::FxHashMap;
use serde::Serialize;
use std::collections::hash_map::Entry;
use std::ffi::{CString, c_void};
use std::io;
use std::os::unix::net::UnixStream;
use std::sync::atomic::{AtomicBool, Ordering};

/// The passes of `llc` that decide where LDS variables lie.
const LDS_PASSES: &str = "amdgpu-always-inline,always-inline,amdgpu-lower-module-lds";

static ERROR_REPORTED: AtomicBool = AtomicBool::new(false);
static WANTS_REMARKS: AtomicBool = AtomicBool::new(false);

/// Has LLVM read the flags. It exits on one that it cannot take.
pub fn read_flags<'a>(flags: impl Iterator<Item = &'a str>) {
    let words = ["ldsmith"].into_iter().chain(flags);
    let words: Vec<CString> = words.filter_map(|word| CString::new(word).ok()).collect();
    let asks = |word: &CString| word.as_bytes().starts_with(b"-pass-remarks=");
    WANTS_REMARKS.store(words.iter().any(asks), Ordering::Relaxed);
    let pointers: Vec<_> = words.leak().iter().map(|word| word.as_ptr()).collect();
    // SAFETY: the strings are never freed.
    unsafe { LLVMParseCommandLineOptions(pointers.len() as i32, pointers.as_ptr(), c"".as_ptr()) };
}

/// Answers this request and the next ones, up to [`Request::Leave`].
pub fn serve(socket: UnixStream, mut request: Request, machines: Machines) -> io::Result<()> {
    inkwell::support::enable_llvm_pretty_stack_trace();
    #[cfg(target_arch = "x86_64")]
    crate::coverage::catch_breakpoints();
    let mut server = Server { socket, machines, decoders: <_>::default() };
    loop {
        server.serve_one(request)?;
        (_, request) = receive::<(Vec<String>, _)>(&server.socket)?;
    }
}

extern "C" fn log_error(diagnostic: LLVMDiagnosticInfoRef, _: *mut c_void) {
    // SAFETY: LLVM passes a live diagnostic.
    unsafe {
        if LLVMGetDiagInfoSeverity(diagnostic) == LLVMDiagnosticSeverity::LLVMDSError {
            eprintln!("error: {}", ffi::take_message(LLVMGetDiagInfoDescription(diagnostic)));
            ERROR_REPORTED.store(true, Ordering::Relaxed);
        } else if LLVMGetDiagInfoSeverity(diagnostic) == LLVMDiagnosticSeverity::LLVMDSRemark
            && WANTS_REMARKS.load(Ordering::Relaxed)
        {
            eprintln!("remark: {}", ffi::take_message(LLVMGetDiagInfoDescription(diagnostic)));
        }
    }
}

struct Server {
    socket: UnixStream,
    machines: Machines,
    decoders: FxHashMap<(String, String), Decoder>,
}

impl Server {
    fn serve_one(&mut self, request: Request) -> io::Result<()> {
        let context = Context::create();
        // SAFETY: the handler needs no state.
        unsafe {
            LLVMContextSetDiagnosticHandler(context.raw(), Some(log_error), std::ptr::null_mut());
        }
        match request {
            Request::Leave => Err(io::ErrorKind::Interrupted.into()),
            Request::Disassemble { bitcode } => self.answer(|_| {
                Ok(ffi::parse(&context, &bitcode)?.print_to_string().to_bytes().to_vec())
            }),
            Request::Verify { text, is_r600 } => self.answer(|_| {
                verify(&ffi::parse_for_target(&context, &text, is_r600)?).map(|()| Vec::<u8>::new())
            }),
            Request::Complain { machine: Machine { triple, cpu, features, level, .. } } => self
                .answer(|_| {
                    ffi::target_machine(&triple, &cpu, &features, level)?;
                    Err::<(), _>(String::new())
                }),
            Request::Compile { text, machine } => self.answer(|server| {
                let target = server.machines.get(&machine)?;
                let module = load(&context, &text, &machine, target)?;
                verify(&module)?;
                let assembly = emit(&module, target, FileType::Assembly)?;
                // llc verifies again after its IR passes, and aborts; the C interface leaves that out.
                if let Err(broken) = verify(&module) {
                    eprintln!(
                        "LLVM ERROR: Broken function found: {}",
                        broken.trim_start_matches("error: ")
                    );
                    for function in module.get_functions().filter(is_broken) {
                        eprintln!("In function: {}", function.get_name().to_string_lossy());
                    }
                    std::process::abort();
                }
                Ok(assembly)
            }),
            Request::Trace { text, machine } => {
                ffi::log_backtrace_of_crash();
                self.serve_one(Request::Compile { text, machine })
            }
            Request::CompileToObject { text, machine } => self.answer(|server| {
                let target = server.machines.get(&machine)?;
                emit(&load(&context, &text, &machine, target)?, target, FileType::Object)
            }),
            Request::Optimize { text, machine, passes } => self.answer(|server| {
                let target = server.machines.get(&machine)?;
                let module = load(&context, &text, &machine, target)?;
                let options = PassBuilderOptions::create();
                options.set_loop_slp_vectorization(machine.level > 1);
                module.run_passes(&passes, target, options).map_err(|error| error.to_string())?;
                Ok(module.print_to_string().to_bytes().to_vec())
            }),
            Request::Encode { text, machine, triple } => self.answer(|_| {
                let module = ffi::parse_for_target(&context, &text, machine.is_r600())?;
                mark_functions(&context, &module, &machine);
                crate::features::mark(&module);
                module.set_triple(&TargetTriple::create(&triple));
                keep_unused(&module);
                Ok(module.write_bitcode_to_memory().as_slice().to_vec())
            }),
            Request::Assemble { assembly, machine } => self.answer(|server| {
                let target = server.machines.get(&machine)?;
                let module = load(&context, b"", &machine, target)?;
                module.set_inline_assembly(&assembly);
                emit(&module, target, FileType::Object)
            }),
            Request::Decode { runs, cpu, features } => self.answer(|server| {
                let decoder = match server.decoders.entry((cpu, features)) {
                    Entry::Occupied(entry) => entry.into_mut(),
                    Entry::Vacant(entry) => {
                        let made = Decoder::new(&entry.key().0, &entry.key().1)?;
                        entry.insert(made)
                    }
                };
                Ok(runs.iter().map(|bytes| decoder.decode(bytes)).collect::<Vec<_>>())
            }),
            Request::FindMarkers { text, lower: None } => {
                self.answer(|_| Ok(markers::find(&context, &ffi::parse(&context, &text)?)))
            }
            Request::FindMarkers { text, lower: Some(machine) } => self.answer(|server| {
                let target = server.machines.get(&machine)?;
                let module = load(&context, &text, &machine, target)?;
                // R600 runs the same passes, but only amdgcn offers them by name.
                let target = match machine.is_r600() {
                    true => &ffi::target_machine("amdgcn--", "", "", machine.level)?,
                    false => target,
                };
                (module.run_passes(LDS_PASSES, target, PassBuilderOptions::create()))
                    .map_err(|error| error.to_string())?;
                Ok(markers::find(&context, &module))
            }),
        }
    }

    fn answer<T: Serialize>(
        &mut self,
        work: impl FnOnce(&mut Server) -> Result<T, String>,
    ) -> io::Result<()> {
        let result = work(self).inspect_err(|message| eprintln!("{message}")).ok();
        let clean = !ERROR_REPORTED.swap(false, Ordering::Relaxed);
        send(&self.socket, &result.filter(|_| clean).map_or(Reply::Failed, Reply::Done))
    }
}

/// Parses a module and marks it with the target, as `llc` does.
fn load<'c>(
    context: &'c Context,
    text: &[u8],
    machine: &Machine,
    target: &TargetMachine,
) -> Result<Module<'c>, String> {
    let module = ffi::parse_for_target(context, text, machine.is_r600())?;
    module.set_triple(&target.get_triple());
    mark_functions(context, &module, machine);
    Ok(module)
}

/// A linker would not compile a function that nothing refers to and that no other module needs.
fn keep_unused(module: &Module) {
    for function in module.get_functions().filter(|it| it.count_basic_blocks() > 0) {
        if function.as_global_value().as_pointer_value().get_first_use().is_none() {
            function.set_linkage(Linkage::External);
        }
    }
}

fn mark_functions(context: &Context, module: &Module, machine: &Machine) {
    for function in module.get_functions() {
        let get = |key| function.get_string_attribute(AttributeLoc::Function, key);
        let set = |key, value: &str| {
            let attribute = context.create_string_attribute(key, value);
            function.add_attribute(AttributeLoc::Function, attribute);
        };
        if get("target-cpu").is_none() && !machine.cpu.is_empty() {
            set("target-cpu", &machine.cpu);
        }
        if !machine.features.is_empty() {
            let own = get("target-features");
            let own = own.as_ref().map(|own| own.get_string_value().to_string_lossy());
            set("target-features", &machine.features_after(&own.unwrap_or_default()));
        }
    }
}

fn is_broken(function: &FunctionValue) -> bool {
    function.count_basic_blocks() > 0 && !function.verify(false)
}

fn verify(module: &Module) -> Result<(), String> {
    module.verify().map_err(|message| {
        // The verifier prints the rule, then the values that break it.
        let message = message.to_string_lossy();
        format!("error: {}", message.lines().take(2).collect::<Vec<_>>().join(": "))
    })
}

fn emit(module: &Module, target: &TargetMachine, kind: FileType) -> Result<Vec<u8>, String> {
    let buffer = target.write_to_memory_buffer(module, kind).map_err(|error| error.to_string())?;
    Ok(buffer.as_slice().to_vec())
}
