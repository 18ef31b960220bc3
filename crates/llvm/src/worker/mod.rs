//! Long-lived processes that run the linked LLVM.
//!
//! A worker is this same executable, started again with [`VARIABLE`] set. It reads requests from a
//! socket and, like `llc`, explains failures on standard error.

mod markers;
mod serve;

use crate::compiler::{BISECT_FLAG, Machine, flag_name};
use crate::process::{self, Ending, Run, Stop};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{LazyLock, Mutex, mpsc};
use std::time::Duration;

/// Holds a worker's LLVM flags, one to a line.
const VARIABLE: &str = "LDSMITH_LLVM_WORKER";
/// A worker is replaced after this many, so that what LLVM leaks does not add up.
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
    /// Answers with the object file, for a target that has no assembler.
    CompileToObject { text: Vec<u8>, machine: Machine },
    /// Answers with the object file.
    Assemble { assembly: String, machine: Machine },
    /// Answers with the place of each LDS marker, after lowering the module for `lower`, if given.
    FindMarkers { text: Vec<u8>, lower: Option<Machine> },
}

/// Carries out one request in a worker that was started with `flags`.
pub fn run<T: DeserializeOwned>(
    flags: &[String],
    request: &Request,
    timeout: Duration,
) -> io::Result<Run<T>> {
    /// The least recently used comes first.
    static IDLE: Mutex<Vec<Worker>> = Mutex::new(Vec::new());
    static MOST_IDLE: LazyLock<usize> =
        LazyLock::new(|| 3 * std::thread::available_parallelism().map_or(1, usize::from));
    let idle = || IDLE.lock().unwrap_or_else(|poisoned| poisoned.into_inner());

    let waiting = {
        let mut idle = idle();
        idle.iter().rposition(|worker| worker.flags == flags).map(|index| idle.remove(index))
    };
    // One that was killed while it waited would make the next function look like a crash.
    let waiting = waiting.and_then(|mut worker| worker.is_alive().then_some(worker));
    let mut worker = waiting.map_or_else(|| Worker::start(flags), Ok)?;
    let answer = worker.ask(request, timeout)?.map(|(answer, _)| answer);
    worker.requests += 1;
    // LLVM counts passes against the limit for as long as the process lives.
    let counts_passes = flags.iter().any(|flag| flag_name(flag) == BISECT_FLAG);
    if worker.is_alive() && worker.requests < MOST_REQUESTS && !counts_passes {
        let mut idle = idle();
        if idle.len() >= *MOST_IDLE {
            idle.remove(0);
        }
        idle.push(worker);
    }
    Ok(answer)
}

/// What a new worker writes to standard error while it carries out the request.
pub fn log_of(flags: &[String], request: &Request, timeout: Duration) -> io::Result<String> {
    let (Ok((_, log)) | Err(Stop { log, .. })) =
        Worker::start(flags)?.ask::<Vec<u8>>(request, timeout)?;
    Ok(log)
}

/// A worker that was not started yet. With no socket it reads its flags and exits.
pub fn command(flags: &[String]) -> Command {
    let mut command = Command::new("/proc/self/exe");
    command.arg0("ldsmith-worker").env(VARIABLE, flags.join("\n"));
    command
}

struct Worker {
    flags: Vec<String>,
    child: Child,
    socket: UnixStream,
    log: File,
    requests: usize,
}

impl Worker {
    fn start(flags: &[String]) -> io::Result<Worker> {
        let (socket, theirs) = UnixStream::pair()?;
        let log = tempfile::tempfile()?;
        let mut command = command(flags);
        command.stdin(OwnedFd::from(theirs)).stdout(Stdio::null()).stderr(log.try_clone()?);
        Ok(Worker {
            flags: flags.to_vec(),
            child: spawn_for_good(command)?,
            socket,
            log,
            requests: 0,
        })
    }

    fn is_alive(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }

    fn ask<T: DeserializeOwned>(
        &mut self,
        request: &Request,
        timeout: Duration,
    ) -> io::Result<Run<(T, String)>> {
        self.socket.set_read_timeout(Some(timeout.max(Duration::from_millis(1))))?;
        let answer = send(&self.socket, request).and_then(|()| receive(&self.socket));
        let ending = match answer {
            Ok(Some(answer)) => return Ok(Ok((answer, process::take_log(&mut self.log)?))),
            Ok(None) => Ending::Error,
            Err(error) => match error.kind() {
                ErrorKind::WouldBlock => {
                    process::interrupt(&mut self.child)?;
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
        // These fail only if it is gone already.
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
