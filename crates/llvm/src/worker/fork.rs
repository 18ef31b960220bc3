//! A worker's own process, which keeps LLVM loaded, and forks it for the work.

use super::machines::{Machines, are_read_afresh};
use super::serve::{read_flags, serve};
use super::{Reply, Request, VARIABLE, receive, send};
use crate::ffi;
use std::io;
use std::os::fd::FromRawFd;
use std::os::unix::net::UnixStream;
use std::sync::LazyLock;

/// A compiler that loops may allocate without end.
const MEMORY_LIMIT: u64 = 4 << 30;
const KEPT_MEMORY: i32 = 32 << 20;

/// Runs before `main`, which in tests and fuzz targets is not ours.
#[used]
#[unsafe(link_section = ".init_array")]
static TAKE_OVER: extern "C" fn() = take_over_if_worker;

extern "C" fn take_over_if_worker() {
    let Ok(flags) = std::env::var(VARIABLE) else { return };
    // Registering the target also registers some of its flags.
    LazyLock::force(&ffi::DATA_LAYOUT);
    // SAFETY: nothing else in this process uses standard input.
    unsafe {
        if !flags.is_empty() {
            read_flags(flags.lines());
            libc::_exit(0)
        }
        let limit = libc::rlimit { rlim_cur: MEMORY_LIMIT, rlim_max: MEMORY_LIMIT };
        libc::setrlimit(libc::RLIMIT_DATA, &limit);
        // That is meant for a fork that hangs.
        libc::signal(libc::SIGABRT, libc::SIG_IGN);
        let socket = UnixStream::from_raw_fd(0);
        // Each function's tables would go back to the system, and be paged in again for the next.
        libc::mallopt(libc::M_TRIM_THRESHOLD, KEPT_MEMORY);
        libc::mallopt(libc::M_MMAP_THRESHOLD, KEPT_MEMORY);
        #[cfg(target_arch = "x86_64")]
        if let Err(error) = crate::coverage::arm() {
            eprintln!("error: cannot set breakpoints in libLLVM: {error}");
            libc::_exit(1)
        }
        let mut machines = Machines::default();
        while run_fork(&socket, &mut machines).is_ok() {}
        libc::_exit(0)
    }
}

/// Hands the next request to a new fork, which keeps the socket until it ends.
fn run_fork(socket: &UnixStream, machines: &mut Machines) -> io::Result<()> {
    let (flags, request): (Vec<String>, Request) = receive(socket)?;
    #[cfg(target_arch = "x86_64")]
    crate::coverage::drop_spent_breakpoints();
    if let Request::Compile { machine, .. } = &request
        && are_read_afresh(&flags)
    {
        machines.warm(machine);
    }
    let (own_socket, worker, mut status) = (socket.try_clone()?, std::process::id(), 0);
    // SAFETY: this process has one thread, so its fork may do anything.
    unsafe {
        let fork = libc::fork();
        if fork == 0 {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            libc::signal(libc::SIGABRT, libc::SIG_DFL);
            if libc::getppid() as u32 == worker {
                read_flags(flags.iter().map(String::as_str));
                serve(own_socket, request, std::mem::take(machines)).ok();
            }
            libc::_exit(0)
        }
        if fork < 0 || libc::waitpid(fork, &mut status, 0) < 0 {
            return Err(io::Error::last_os_error());
        }
    }
    send(socket, &Reply::<()>::Ended(status))
}
