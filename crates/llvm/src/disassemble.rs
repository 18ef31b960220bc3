//! Turns machine code back into text. The linked LLVM does this for every compiler's code.

use crate::compiler::{Compiler, Machine};
use crate::worker::{self, Request};
use inkwell::llvm_sys::disassembler::{
    LLVMCreateDisasmCPUFeatures, LLVMDisasmContextRef, LLVMDisasmInstruction,
};
use serde::{Deserialize, Serialize};
use std::ffi::{CStr, CString};
use std::io;
use std::time::Duration;

/// The instructions in a run of bytes, one after another.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Disassembly {
    /// A line for each. It is empty for a word that starts none.
    text: String,
    sizes: Vec<u8>,
}

impl Disassembly {
    pub fn push(&mut self, size: u8, text: &str) {
        self.sizes.push(size);
        self.text.extend([text, "\n"]);
    }

    /// Each instruction's size and text.
    pub fn instructions(&self) -> impl Iterator<Item = (u8, &str)> {
        self.sizes.iter().copied().zip(self.text.lines())
    }
}

/// Decodes each run of bytes; `None` for one on which LLVM crashes. `compiler` only chooses the
/// worker: that which has just compiled for `machine` is warm.
pub fn disassemble(
    compiler: &Compiler,
    runs: &[&[u8]],
    machine: &Machine,
    timeout: Duration,
) -> io::Result<Vec<Option<Disassembly>>> {
    let _timed = crate::timing::phase("disassemble");
    let flags = if compiler.is_external() { Vec::new() } else { machine.side_flags() };
    let request = Request::Decode {
        runs: runs.iter().map(|run| run.to_vec()).collect(),
        cpu: machine.cpu.clone(),
        features: machine.features.clone(),
    };
    match worker::run::<Vec<Disassembly>>(&flags, &request, timeout)? {
        Ok(all) => Ok(all.into_iter().map(Some).collect()),
        Err(_) if runs.len() <= 1 => Ok(vec![None; runs.len()]),
        Err(_) => {
            let halves = runs.chunks(runs.len().div_ceil(2));
            let decoded = halves.map(|half| disassemble(compiler, half, machine, timeout));
            Ok(decoded.collect::<io::Result<Vec<_>>>()?.concat())
        }
    }
}

unsafe extern "C" {
    /// The bindings leave this one out.
    fn LLVMInitializeAMDGPUDisassembler();
}

/// LLVM's disassembler for one processor. It lives as long as its worker.
pub(crate) struct Decoder(LLVMDisasmContextRef);

impl Decoder {
    pub fn new(cpu: &str, features: &str) -> Result<Decoder, String> {
        let [cpu, features] = [cpu, features].map(|text| CString::new(text).unwrap_or_default());
        // SAFETY: LLVM copies the strings, and calls back nothing.
        let context = unsafe {
            LLVMInitializeAMDGPUDisassembler();
            LLVMCreateDisasmCPUFeatures(
                c"amdgcn--".as_ptr(),
                cpu.as_ptr(),
                features.as_ptr(),
                std::ptr::null_mut(),
                0,
                None,
                None,
            )
        };
        if context.is_null() { Err("error: no disassembler".into()) } else { Ok(Decoder(context)) }
    }

    pub fn decode(&self, mut bytes: &[u8]) -> Disassembly {
        let (mut all, mut line) = (Disassembly::default(), [0u8; 512]);
        while bytes.len() >= 4 {
            // SAFETY: LLVM only reads the bytes, and ends the line with a NUL within its length.
            let size = unsafe {
                LLVMDisasmInstruction(
                    self.0,
                    bytes.as_ptr().cast_mut(),
                    bytes.len() as u64,
                    0,
                    line.as_mut_ptr().cast(),
                    line.len(),
                )
            };
            let text = CStr::from_bytes_until_nul(&line).ok().and_then(|it| it.to_str().ok());
            let text = text.map(str::trim).filter(|text| size > 0 && !text.contains('\n'));
            let size = size.clamp(4, bytes.len());
            all.push(size as u8, text.unwrap_or_default());
            bytes = &bytes[size..];
        }
        all
    }
}
