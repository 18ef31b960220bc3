//! The back end's blocks and their breakpoints, on x86-64.

use super::{Block, VARIABLE, map, tag};
use iced_x86::{Decoder, DecoderOptions, FlowControl, Mnemonic};
use inkwell::llvm_sys::core::LLVMGetValueName2;
use inkwell::llvm_sys::prelude::LLVMValueRef;
use inkwell::llvm_sys::target::{LLVMInitializeAMDGPUAsmParser, LLVMInitializeAMDGPUAsmPrinter};
use std::ffi::c_void;
use std::fs::File;
use std::io;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;

const BREAKPOINT: u8 = 0xcc;
const PAGE: usize = 4096;
const LIKELY_SIZES: Range<usize> = 1 << 20..64 << 20;

/// In a worker that is measured.
static TABLE: OnceLock<&'static [Block]> = OnceLock::new();

/// `llvm::PassManagerPrettyStackEntry`, which says in a crash's message what a pass was running on.
#[repr(C)]
struct PassEntry {
    methods: *const usize,
    outer: *const PassEntry,
    pass: *const c_void,
    value: LLVMValueRef,
}

unsafe extern "C" {
    #[link_name = "_ZN4llvm20SavePrettyStackStateEv"]
    fn innermost_entry() -> *const PassEntry;
    /// The methods start at the third word.
    #[link_name = "_ZTVN4llvm27PassManagerPrettyStackEntryE"]
    static PASS_ENTRY_TABLE: [usize; 3];
}

/// The library has few symbols. Its linker keeps the code generator's objects together, and these
/// two lie near the start of them and just after their end.
fn back_end() -> Range<usize> {
    LLVMInitializeAMDGPUAsmPrinter as *const () as usize
        ..LLVMInitializeAMDGPUAsmParser as *const () as usize
}

/// Each block's offset and first byte, in order.
pub fn blocks() -> io::Result<Vec<(u32, u8)>> {
    if !LIKELY_SIZES.contains(&back_end().len()) {
        return Err(io::Error::other(
            "this libLLVM does not keep the AMDGPU back end in one piece",
        ));
    }
    // SAFETY: both ends are in the library's code, which this process never changes.
    let code =
        unsafe { std::slice::from_raw_parts(back_end().start as *const u8, back_end().len()) };
    let (mut starts, mut is_target) = (Vec::new(), vec![false; code.len()]);
    let mut follows_branch = true;
    for instruction in Decoder::with_ip(64, code, 0, DecoderOptions::NONE) {
        let is_padding = matches!(instruction.mnemonic(), Mnemonic::Nop | Mnemonic::Int3);
        if instruction.is_invalid()
            || instruction.mnemonic() == Mnemonic::Int3
            || is_padding && follows_branch
        {
            continue;
        }
        starts.push((instruction.ip() as usize, follows_branch));
        follows_branch = !matches!(
            instruction.flow_control(),
            FlowControl::Next | FlowControl::Call | FlowControl::IndirectCall
        );
        if let Some(target) = is_target.get_mut(instruction.near_branch_target() as usize) {
            *target = true;
        }
    }
    let firsts = starts.into_iter().filter(|&(offset, follows)| follows || is_target[offset]);
    Ok(firsts.map(|(offset, _)| (offset as u32, code[offset])).collect())
}

fn place(block: &Block) -> *mut u8 {
    (back_end().start + block.offset as usize) as *mut u8
}

/// In a worker that has just started, and is told of a table: sets the breakpoints.
pub fn arm() -> io::Result<()> {
    let Some(path) = std::env::var_os(VARIABLE) else { return Ok(()) };
    let blocks = map(&File::options().read(true).write(true).open(path)?)?;
    let (start, access) =
        (back_end().start / PAGE * PAGE, libc::PROT_READ | libc::PROT_WRITE | libc::PROT_EXEC);
    // SAFETY: the pages are this process's own copy, and the handler undoes each change before it is run past.
    unsafe {
        if libc::mprotect(start as *mut c_void, back_end().end - start, access) != 0 {
            return Err(io::Error::last_os_error());
        }
        TABLE.get_or_init(|| blocks);
        catch_breakpoints();
        let open = blocks.iter().filter(|block| block.reached_by.load(Relaxed) == 0);
        open.for_each(|block| place(block).write_volatile(BREAKPOINT));
    }
    Ok(())
}

/// Takes out those that other processes have hit, so that a fork need not hit them again.
pub fn drop_spent_breakpoints() {
    let blocks = TABLE.get().copied().unwrap_or_default();
    for block in blocks.iter().filter(|block| block.reached_by.load(Relaxed) != 0) {
        // SAFETY: `arm` has made the code writable. Reading first spares the copy of a page.
        unsafe {
            if place(block).read_volatile() == BREAKPOINT {
                place(block).write_volatile(block.first_byte as u8);
            }
        }
    }
}

/// To be called again once LLVM has set up its own handlers.
pub fn catch_breakpoints() {
    if TABLE.get().is_some() {
        // SAFETY: all zeros is a valid action, and the handler has the signature that the flag asks for.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            (action.sa_sigaction, action.sa_flags) =
                (on_breakpoint as *const () as usize, libc::SA_SIGINFO);
            libc::sigaction(libc::SIGTRAP, &action, std::ptr::null_mut());
        }
    }
}

/// # Safety
/// The back end's code must be running, so that no name is being changed.
unsafe fn current_function() -> &'static [u8] {
    // SAFETY: the table of methods shows what an entry is, and a pass's value outlives its entry.
    unsafe {
        let entry = innermost_entry();
        if entry.is_null()
            || (*entry).methods != &raw const PASS_ENTRY_TABLE[2]
            || (*entry).value.is_null()
        {
            return b"";
        }
        let mut length = 0;
        let name = LLVMGetValueName2((*entry).value, &mut length);
        if length == 0 { b"" } else { std::slice::from_raw_parts(name.cast(), length) }
    }
}

extern "C" fn on_breakpoint(signal: i32, _: *mut libc::siginfo_t, context: *mut libc::ucontext_t) {
    let blocks = TABLE.get().copied().unwrap_or_default();
    // SAFETY: the kernel passes the interrupted thread's registers, which are just past the breakpoint.
    unsafe {
        let counter = &mut (*context).uc_mcontext.gregs[libc::REG_RIP as usize];
        let offset = (*counter as usize).wrapping_sub(back_end().start + 1);
        let Ok(number) = blocks.binary_search_by_key(&offset, |block| block.offset as usize) else {
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
            return;
        };
        let block = &blocks[number];
        place(block).write_volatile(block.first_byte as u8);
        block.reached_by.compare_exchange(0, tag(current_function()), Relaxed, Relaxed).ok();
        *counter -= 1;
    }
}
