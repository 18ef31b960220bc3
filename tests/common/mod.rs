//! Runs `ldsmith` as a user does, in a folder of its own.

use serde_json::Value;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use tempfile::TempDir;

pub struct Sandbox(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Default for Sandbox {
    fn default() -> Sandbox {
        Sandbox::new()
    }
}

impl Sandbox {
    pub fn new() -> Sandbox {
        Sandbox(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// Writes `./llc`, a faulty compiler: a shell script that has the input in `$ir`.
    pub fn write_llc(&self, script: &str) {
        let start = "#!/bin/sh\n[ \"$1\" = --version ] && exec llc-22 --version\nir=$(cat)";
        self.write_program("llc", &format!("{start}\n{script}\n"));
    }

    pub fn write_program(&self, name: &str, text: &str) {
        self.write("program.txt", text);
        // Another test's child could inherit a file that we hold open, and make it too busy to run.
        self.tool(&format!("cp program.txt {name}"));
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ldsmith"));
        command.env("XDG_CACHE_HOME", self.path(".cache"));
        command.current_dir(&self.0).args(shlex::split(line).unwrap());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        self.command(line).output().unwrap().into()
    }

    /// Runs another program, which must succeed.
    pub fn tool(&self, line: &str) {
        let words = shlex::split(line).unwrap();
        let mut command = Command::new(&words[0]);
        let ran = Ran::from(command.args(&words[1..]).current_dir(&self.0).output().unwrap());
        assert_eq!(ran.status, 0, "{line}: {}", ran.stderr);
    }

    /// Runs a lit test's `RUN:` line with this `llc`.
    pub fn passes_lit(&self, test: &str, llc: &str) -> bool {
        let text = self.read(test);
        let line = text.lines().find_map(|line| line.strip_prefix("; RUN: llc ")).unwrap();
        let script =
            format!("{llc} {}", line.replace("FileCheck", "FileCheck-22").replace("%s", "\"$0\""));
        let mut shell = Command::new("sh");
        let ran =
            Ran::from(shell.args(["-c", &script, test]).current_dir(&self.0).output().unwrap());
        let is_refusal = ran.stderr.contains("error: CHECK") || ran.stderr.contains("is empty");
        assert!(ran.status == 0 || is_refusal, "{ran:?}");
        ran.status == 0
    }

    /// Runs the command in a reproducer's header, for its line of JSON.
    pub fn repeat(&self, reproducer: &str) -> Value {
        let text = self.read(reproducer);
        let line = text.lines().find_map(|line| line.strip_prefix("; ldsmith ")).unwrap();
        self.run(&format!("{line} --json")).json()
    }
}

/// What `llc` prints for the file.
pub fn assembly(llc: &str, file: &Path, flags: &str) -> String {
    let mut command = Command::new(llc);
    let ran =
        Ran::from(command.args(flags.split_whitespace()).arg(file).arg("-o=-").output().unwrap());
    assert_eq!(ran.status, 0, "{}", ran.stderr);
    ran.stdout
}

/// An edit that does not apply is an error, or the test would judge the original.
pub fn replace_first(code: &str, from: &str, to: &str) -> Result<String, String> {
    if code.contains(from) {
        Ok(code.replacen(from, to, 1))
    } else {
        Err(format!("no `{from}` in the code"))
    }
}

impl From<Output> for Ran {
    fn from(Output { status, stdout, stderr }: Output) -> Ran {
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: status.code().unwrap(), stdout, stderr }
    }
}

impl Ran {
    /// The last line of standard output.
    pub fn json(&self) -> Value {
        let line = self.stdout.lines().last().unwrap_or_else(|| panic!("no output: {self:?}"));
        serde_json::from_str(line).unwrap()
    }
}
