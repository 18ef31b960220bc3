//! Which basic blocks of the linked LLVM's AMDGPU back end have run, with no instrumented build.
//!
//! Each worker puts a breakpoint on every block that no worker has reached, and takes it out when it
//! is hit. So a block costs one signal for each process at most. All of them share one table.

#[cfg(target_arch = "x86_64")]
mod x86;
#[cfg(target_arch = "x86_64")]
pub(crate) use x86::{arm, catch_breakpoints, drop_spent_breakpoints};

use rustc_hash::{FxBuildHasher, FxHashMap};
use std::fs::File;
use std::hash::BuildHasher;
use std::io;
use std::os::fd::AsRawFd;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

/// Tells a worker where the table is.
pub(crate) const VARIABLE: &str = "LDSMITH_LLVM_COVERAGE";

#[repr(C)]
struct Block {
    /// From the start of the back end. The table is in this order.
    offset: u32,
    first_byte: u32,
    /// The [`tag`] of the function that was being compiled when it first ran, or 0.
    reached_by: AtomicU32,
}

type OffsetsByTag = FxHashMap<u32, Vec<u32>>;

struct Coverage {
    file: File,
    blocks: &'static [Block],
    /// The blocks that were not reached when last looked at, and the others that nobody has asked for, by tag.
    state: Mutex<(Vec<u32>, OffsetsByTag)>,
}

static COVERAGE: OnceLock<Coverage> = OnceLock::new();

fn tag(function: &[u8]) -> u32 {
    FxBuildHasher.hash_one(function) as u32 | 1
}

fn map(file: &File) -> io::Result<&'static [Block]> {
    let (size, access) = (file.metadata()?.len() as usize, libc::PROT_READ | libc::PROT_WRITE);
    // SAFETY: the mapping is never undone, any bytes are a `Block`, and only its atomic field changes.
    unsafe {
        match libc::mmap(std::ptr::null_mut(), size, access, libc::MAP_SHARED, file.as_raw_fd(), 0)
        {
            libc::MAP_FAILED => Err(io::Error::last_os_error()),
            start => Ok(std::slice::from_raw_parts(start.cast(), size / size_of::<Block>())),
        }
    }
}

/// Workers that start from now on are measured, so it comes before any other use of LLVM.
#[cfg(target_arch = "x86_64")]
pub fn start() -> io::Result<()> {
    use std::io::Write;
    let mut file = crate::process::scratch_file()?;
    let rows = x86::blocks()?.into_iter().flat_map(|(offset, byte)| [offset, byte.into(), 0]);
    file.write_all(&Vec::from_iter(rows.flat_map(u32::to_ne_bytes)))?;
    let blocks = map(&file)?;
    let state = Mutex::new(((0..blocks.len() as u32).collect(), FxHashMap::default()));
    COVERAGE.get_or_init(|| Coverage { file, blocks, state });
    Ok(())
}

#[cfg(not(target_arch = "x86_64"))]
pub fn start() -> io::Result<()> {
    Err(io::Error::other("it needs an x86-64 host"))
}

/// What [`VARIABLE`] is for a worker.
pub(crate) fn table_path() -> Option<String> {
    Some(format!("/proc/{}/fd/{}", std::process::id(), COVERAGE.get()?.file.as_raw_fd()))
}

/// How many blocks have run, and how many there are. `None` unless they are measured.
pub fn reached() -> Option<(usize, usize)> {
    let blocks = COVERAGE.get()?.blocks;
    Some((blocks.iter().filter(|it| it.reached_by.load(Relaxed) != 0).count(), blocks.len()))
}

/// Sorts the blocks that have newly run by their functions, for [`take_first_reached`].
pub fn collect() {
    let Some(Coverage { blocks, state, .. }) = COVERAGE.get() else { return };
    let (open, by_tag) = &mut *state.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    open.retain(|&number| {
        let Block { offset, reached_by, .. } = &blocks[number as usize];
        let tag = reached_by.load(Relaxed);
        if tag != 0 {
            by_tag.entry(tag).or_default().push(*offset);
        }
        tag == 0
    });
}

/// The offsets of the blocks that a function of this name was first to reach. Each is given once.
pub fn take_first_reached(function: &str) -> Vec<u32> {
    let state = COVERAGE.get().and_then(|it| it.state.lock().ok());
    state.and_then(|mut it| it.1.remove(&tag(function.as_bytes()))).unwrap_or_default()
}
