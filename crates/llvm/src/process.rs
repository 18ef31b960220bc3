//! Child processes that cannot outlive us, and how they end.

use crate::allowance::Allowance;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::fd::FromRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use wait_timeout::ChildExt;

/// How long a process gets to end once it is told to.
pub const TIME_TO_END: Duration = Duration::from_secs(1);

/// Names in a backtrace can take seconds to look up, so this is set unless a command removes it.
pub(crate) const NO_SYMBOLS: &str = "LLVM_DISABLE_SYMBOLIZATION";

/// What a run of LLVM gave.
pub type Run<T> = Result<T, Stop>;

/// A run that gave no result.
#[derive(Debug)]
pub struct Stop {
    pub ending: Ending,
    /// What it wrote to standard error.
    pub log: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Error,
    Signal(i32),
    TimedOut(Duration),
}

impl From<ExitStatus> for Ending {
    fn from(status: ExitStatus) -> Ending {
        status.signal().map_or(Ending::Error, Ending::Signal)
    }
}

/// Starts a child that is killed when the calling thread ends. It has a process group of its own, so
/// that Ctrl-C does not look like a crash of the compiler.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    if command.get_envs().all(|(name, _)| name != NO_SYMBOLS) {
        command.env(NO_SYMBOLS, "1");
    }
    command.process_group(0);
    let parent = std::process::id();
    // SAFETY: the closure only makes system calls, which is allowed between fork and exec.
    unsafe {
        command.pre_exec(move || {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
            match libc::getppid() as u32 == parent {
                true => Ok(()),
                false => Err(io::ErrorKind::Interrupted.into()),
            }
        });
    }
    command.spawn()
}

/// The child must not have been waited for, so that the group is still its own.
pub(crate) fn signal_group(child: &Child, signal: i32) {
    // SAFETY: it touches no memory.
    unsafe { libc::kill(-(child.id() as i32), signal) };
}

/// Ends a child that ran out of time. On SIGABRT, LLVM logs the pass and function it was in.
pub fn interrupt(child: &mut Child) -> io::Result<()> {
    signal_group(child, libc::SIGABRT);
    if child.wait_timeout(TIME_TO_END)?.is_none() {
        signal_group(child, libc::SIGKILL);
        child.wait()?;
    }
    Ok(())
}

/// A file in memory. On a full disk, a compiler's failure to write would look like its crash.
pub fn scratch_file() -> io::Result<File> {
    // SAFETY: the name is a C string, and a new descriptor has no other owner.
    unsafe {
        match libc::memfd_create(c"ldsmith".as_ptr(), libc::MFD_CLOEXEC) {
            -1 => Err(io::Error::last_os_error()),
            descriptor => Ok(File::from_raw_fd(descriptor)),
        }
    }
}

/// Runs a program on `input`, for its standard output and its log. `timeout` is in CPU time.
pub fn run(
    command: &mut Command,
    input: &[u8],
    timeout: Duration,
) -> io::Result<Run<(Vec<u8>, String)>> {
    let [mut stdin, mut stdout, mut stderr] = [scratch_file()?, scratch_file()?, scratch_file()?];
    stdin.write_all(input)?;
    stdin.rewind()?;
    let mut child =
        spawn(command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?))?;
    let mut allowance = Allowance::new(child.id(), timeout);
    let status = loop {
        let status = child.wait_timeout(allowance.pause())?;
        if status.is_some() || allowance.is_spent() {
            break status;
        }
    };
    let ending = match status {
        Some(status) if status.success() => {
            let mut output = Vec::new();
            stdout.rewind()?;
            stdout.read_to_end(&mut output)?;
            return Ok(Ok((output, take_log(&mut stderr)?)));
        }
        Some(status) => status.into(),
        None => {
            interrupt(&mut child)?;
            Ending::TimedOut(timeout)
        }
    };
    Ok(Err(Stop { ending, log: take_log(&mut stderr)? }))
}

/// Reads the end of a log, and empties it. Flags such as `-print-after-all` make logs huge.
pub fn take_log(file: &mut File) -> io::Result<String> {
    const KEPT_BYTES: u64 = 4 << 20;
    let length = file.stream_position()?;
    let mut log = Vec::new();
    if length > 0 {
        file.seek(io::SeekFrom::Start(length.saturating_sub(KEPT_BYTES)))?;
        file.read_to_end(&mut log)?;
        file.set_len(0)?;
        file.rewind()?;
    }
    Ok(String::from_utf8_lossy(&log).into_owned())
}
