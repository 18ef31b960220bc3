//! Long-lived processes that run the linked LLVM.
//!
//! A worker is this same executable, started again with [`VARIABLE`] set. It reads requests from a
//! socket and, like `llc`, explains failures on standard error. LLVM runs in a fork of it, so that
//! a crash or new flags do not cost the loading of the library again.

mod fork;
mod machines;
mod markers;
mod serve;

use crate::allowance::Allowance;
use crate::compiler::{BISECT_FLAG, Machine, flag_name};
use crate::coverage;
use crate::process::{self, Ending, Run, Stop};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{LazyLock, Mutex, mpsc};
use std::time::Duration;

/// Empty for a worker. With LLVM flags, one to a line, the process only reads those and exits.
const VARIABLE: &str = "LDSMITH_LLVM_WORKER";
/// Ends the flags, and says nothing else to LLVM. A request with it gets a process that has compiled nothing.
pub const COLD_FLAG: &str = "--";
/// A fork is replaced after this many, so that what LLVM leaks does not add up.
const MOST_REQUESTS: usize = 4096;

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Answers with the text.
    Disassemble { bitcode: Vec<u8> },
    /// Answers with no bytes.
    Verify { text: Vec<u8>, is_r600: bool },
    /// Always fails, with LLVM's warnings about the machine as the log.
    Complain { machine: Machine },
    /// Answers with the assembly.
    Compile { text: Vec<u8>, machine: Machine },
    /// The same, and a crash logs its backtrace.
    Trace { text: Vec<u8>, machine: Machine },
    /// Answers with the object file, for a target that has no assembler.
    CompileToObject { text: Vec<u8>, machine: Machine },
    /// Answers with the text after these passes.
    Optimize { text: Vec<u8>, machine: Machine, passes: String },
    /// Answers with bitcode that states the machine, under this spelling of its triple.
    Encode { text: Vec<u8>, machine: Machine, triple: String },
    /// Answers with the object file.
    Assemble { assembly: String, machine: Machine },
    /// Answers with the instructions in each run of bytes.
    Decode { runs: Vec<Vec<u8>>, cpu: String, features: String },
    /// Answers with the place of each LDS marker, after lowering the module for `lower`, if given.
    FindMarkers { text: Vec<u8>, lower: Option<Machine> },
    /// Ends the fork.
    Leave,
}

#[derive(Serialize, Deserialize)]
enum Reply<T> {
    Done(T),
    Failed,
    /// The fork is gone, with this status from `waitpid`.
    Ended(i32),
}

/// Carries out one request in an LLVM that has read `flags`.
pub fn run<T: DeserializeOwned>(
    flags: &[String],
    request: &Request,
    timeout: Duration,
) -> io::Result<Run<T>> {
    Ok(run_with_log(flags, request, timeout)?.map(|(answer, _)| answer))
}

/// Also gives what LLVM wrote to standard error.
pub fn run_with_log<T: DeserializeOwned>(
    flags: &[String],
    request: &Request,
    timeout: Duration,
) -> io::Result<Run<(T, String)>> {
    /// The least recently used comes first.
    static IDLE: Mutex<Vec<Worker>> = Mutex::new(Vec::new());
    static MOST_IDLE: LazyLock<usize> =
        LazyLock::new(|| 3 * std::thread::available_parallelism().map_or(1, usize::from));
    let idle = || IDLE.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    let waiting = {
        let mut idle = idle();
        let fits = |worker: &Worker| worker.is_warm == machines::are_read_afresh(flags);
        let having = |wanted| idle.iter().rposition(|it| it.flags.as_deref() == wanted && fits(it));
        let oldest = (idle.len() >= *MOST_IDLE).then_some(0);
        let found = having(Some(flags)).or_else(|| having(None)).or(oldest);
        found.map(|index| idle.remove(index)).filter(fits)
    };
    let waiting = waiting.and_then(|mut worker| worker.prepare(flags).is_ok().then_some(worker));
    let mut worker = waiting.map_or_else(|| Worker::start(machines::are_read_afresh(flags)), Ok)?;
    let answer = worker.ask(flags, request, timeout)?;
    // LLVM counts passes against the limit for as long as the process lives.
    let counts_passes = flags.iter().any(|flag| flag_name(flag) == BISECT_FLAG);
    let is_spent = counts_passes
        || flags.last().is_some_and(|flag| flag == COLD_FLAG)
        || worker.requests >= MOST_REQUESTS;
    if worker.is_sound && (!is_spent || worker.leave().is_ok()) {
        idle().push(worker);
    }
    Ok(answer)
}

/// A process that has LLVM read the flags and exits, or with none a worker.
pub fn command(flags: &[String]) -> Command {
    let mut command = Command::new("/proc/self/exe");
    command.arg0("ldsmith-worker").env(VARIABLE, flags.join("\n"));
    command
}

struct Worker {
    /// Those of its fork, if it has one.
    flags: Option<Vec<String>>,
    child: Child,
    socket: UnixStream,
    log: File,
    requests: usize,
    /// Whether it is for the flags with which the process that forks may compile itself.
    is_warm: bool,
    /// Whether no message is under way.
    is_sound: bool,
}

impl Worker {
    fn start(is_warm: bool) -> io::Result<Worker> {
        let (socket, theirs) = UnixStream::pair()?;
        let log = process::scratch_file()?;
        let mut command = command(&[]);
        command.envs(coverage::table_path().map(|path| (coverage::VARIABLE, path)));
        command.stdin(OwnedFd::from(theirs)).stdout(Stdio::null()).stderr(log.try_clone()?);
        let child = spawn_for_good(command)?;
        Ok(Worker { flags: None, child, socket, log, requests: 0, is_warm, is_sound: true })
    }

    /// Fails if it was killed while it waited, which would make the next function look like a crash.
    fn prepare(&mut self, flags: &[String]) -> io::Result<()> {
        self.socket.set_nonblocking(true)?;
        let is_quiet = self.socket.read(&mut [0]).is_err_and(|e| e.kind() == ErrorKind::WouldBlock);
        self.socket.set_nonblocking(false)?;
        match is_quiet && self.child.try_wait()?.is_none() {
            false => Err(ErrorKind::BrokenPipe.into()),
            true if self.flags.as_deref() == Some(flags) => Ok(()),
            true => self.leave(),
        }
    }

    fn leave(&mut self) -> io::Result<()> {
        if let Some(flags) = self.flags.take() {
            self.socket.set_read_timeout(Some(process::TIME_TO_END))?;
            send(&self.socket, &(flags, Request::Leave))?;
            receive::<Reply<()>>(&self.socket)?;
        }
        self.requests = 0;
        Ok(())
    }

    /// Ends a fork that ran out of time, which then logs where it was. Says whether the worker can go on.
    fn interrupt_fork<T: DeserializeOwned>(&mut self) -> io::Result<bool> {
        process::signal_group(&self.child, libc::SIGABRT);
        (self.flags, self.requests) = (None, 0);
        self.socket.set_read_timeout(Some(process::TIME_TO_END))?;
        Ok(matches!(receive::<Reply<T>>(&self.socket)?, Reply::Ended(_)))
    }

    fn await_reply(&self, timeout: Duration) -> io::Result<()> {
        let mut allowance = Allowance::new(self.child.id(), timeout);
        let mut socket =
            libc::pollfd { fd: self.socket.as_raw_fd(), events: libc::POLLIN, revents: 0 };
        // SAFETY: it is given one valid entry.
        while unsafe { libc::poll(&mut socket, 1, allowance.pause().as_millis() as i32) } < 1 {
            if allowance.is_spent() {
                return Err(ErrorKind::WouldBlock.into());
            }
        }
        Ok(())
    }

    fn ask<T: DeserializeOwned>(
        &mut self,
        flags: &[String],
        request: &Request,
        timeout: Duration,
    ) -> io::Result<Run<(T, String)>> {
        (self.flags, self.requests) = (Some(flags.into()), self.requests + 1);
        self.socket.set_read_timeout(None)?;
        let reply = send(&self.socket, &(flags, request))
            .and_then(|()| self.await_reply(timeout))
            .and_then(|()| receive(&self.socket));
        self.is_sound = reply.is_ok();
        let ending = match reply {
            Ok(Reply::Done(answer)) => return Ok(Ok((answer, process::take_log(&mut self.log)?))),
            Ok(Reply::Failed) => Ending::Error,
            Ok(Reply::Ended(status)) => {
                (self.flags, self.requests) = (None, 0);
                ExitStatus::from_raw(status).into()
            }
            Err(error) => match error.kind() {
                ErrorKind::WouldBlock => {
                    self.is_sound = self.interrupt_fork::<T>().unwrap_or(false);
                    Ending::TimedOut(timeout)
                }
                ErrorKind::UnexpectedEof | ErrorKind::BrokenPipe | ErrorKind::ConnectionReset => {
                    self.child.wait()?.into()
                }
                _ => return Err(error),
            },
        };
        Ok(Err(Stop { ending, log: process::take_log(&mut self.log)? }))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // These fail only if it is gone already. Its fork dies with it.
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// A child dies with the thread that started it, so workers are started by one that never ends.
fn spawn_for_good(command: Command) -> io::Result<Child> {
    type Order = (Command, mpsc::Sender<io::Result<Child>>);
    static ORDERS: LazyLock<mpsc::Sender<Order>> = LazyLock::new(|| {
        let (orders, queue) = mpsc::channel::<Order>();
        std::thread::spawn(move || {
            for (mut command, reply) in queue {
                reply.send(process::spawn(&mut command)).ok();
            }
        });
        orders
    });
    let (reply, answer) = mpsc::channel();
    ORDERS.send((command, reply)).map_err(io::Error::other)?;
    answer.recv().map_err(io::Error::other)?
}

fn send(mut socket: &UnixStream, message: &impl Serialize) -> io::Result<()> {
    let mut frame = postcard::to_extend(message, vec![0; 8]).map_err(io::Error::other)?;
    let length = frame.len() as u64 - 8;
    frame[..8].copy_from_slice(&length.to_le_bytes());
    socket.write_all(&frame)
}

fn receive<T: DeserializeOwned>(mut socket: &UnixStream) -> io::Result<T> {
    let mut length = [0; 8];
    socket.read_exact(&mut length)?;
    let mut message = vec![0; u64::from_le_bytes(length) as usize];
    socket.read_exact(&mut message)?;
    postcard::from_bytes(&message).map_err(io::Error::other)
}
