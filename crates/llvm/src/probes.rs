//! Asks a build of LLVM which processors, features and flags it knows.

use crate::compiler::{Compiler, Machine, flag_name};
use crate::external::{PROBE_TIMEOUT, Product};
use crate::middle_end::OPT_FLAG;
use crate::process::{self, Stop};
use crate::worker::{self, Request};
use rustc_hash::{FxHashMap, FxHashSet};
use std::io;
use std::process::Command;
use std::sync::Mutex;

/// The answers so far.
#[derive(Debug, Default)]
pub struct Answers {
    refusals: Mutex<FxHashMap<String, Option<String>>>,
    processors: Mutex<FxHashMap<String, bool>>,
}

fn plain_machine(triple: &str, cpu: &str, features: &str) -> Machine {
    let [triple, cpu, features] = [triple, cpu, features].map(String::from);
    Machine { triple, cpu, features, level: 0, flags: Vec::new() }
}

impl Compiler {
    /// Whether it has a processor that the linked LLVM has.
    pub fn has_processor(&self, cpu: &str) -> bool {
        let triple = if ldsmith_target::is_r600(cpu) { "r600--" } else { "amdgcn--" };
        let ask = || self.unknown_names(triple, cpu, "").is_ok_and(|names| names.is_empty());
        let mut known = self.answers().processors.lock().unwrap_or_else(|it| it.into_inner());
        !self.is_external() || *known.entry(cpu.into()).or_insert_with(ask)
    }

    /// Those of a processor's and its features' names that this build does not know.
    pub fn unknown_names(
        &self,
        triple: &str,
        cpu: &str,
        features: &str,
    ) -> io::Result<Vec<String>> {
        let log = self.complaints(plain_machine(triple, cpu, features))?;
        let names = log.lines().filter_map(|line| line.split_once("' is not a recognized "));
        let mut names: Vec<_> = names.map(|(name, _)| name.replace('\'', "")).collect();
        names.extend(log.contains("unknown subarch").then(|| cpu.into()));
        names.sort();
        names.dedup();
        Ok(names)
    }

    /// What it says when it compiles nothing for this machine.
    fn complaints(&self, machine: Machine) -> io::Result<String> {
        if !self.is_external() {
            let answer = worker::run::<()>(&[], &Request::Complain { machine }, PROBE_TIMEOUT)?;
            return Ok(answer.map_or_else(|stop| stop.log, |()| String::new()));
        }
        let nothing = b"@nothing = addrspace(1) global i8 0".to_vec();
        let (Ok((_, log)) | Err(Stop { log, .. })) =
            self.compile_text(nothing, &machine, Product::Text, PROBE_TIMEOUT)?;
        Ok(log)
    }

    /// Why this build does not take `flag`, if it does not.
    pub fn refuses_flag(&self, flag: &str) -> io::Result<Option<String>> {
        let mut known = self.answers().refusals.lock().unwrap_or_else(|it| it.into_inner());
        if !known.contains_key(flag) {
            known.insert(flag.into(), self.try_flag(flag)?);
        }
        Ok(known[flag].clone())
    }

    fn try_flag(&self, flag: &str) -> io::Result<Option<String>> {
        let unknown = || Ok(Some(format!("{} has no such flag", self.name())));
        let log = match self.external_program() {
            Some(llc)
                if flag == OPT_FLAG && !llc.is_linker && llc.matching_tool("opt").is_none() =>
            {
                return Ok(Some(format!("no opt lies beside {}", self.name())));
            }
            _ if flag == OPT_FLAG => return Ok(None),
            Some(_) => self.complaints(plain_machine("amdgcn--", "gfx900", "").with_flag(flag))?,
            // The library passes over flags that it does not know.
            None if !library_has_flag(flag_name(flag))? => return unknown(),
            None => log_of(&mut worker::command(&[flag.into()]))?,
        };
        if log.contains("Unknown command line argument") {
            return unknown();
        }
        let complaint = log.lines().find_map(|line| line.split_once(" option: "));
        Ok(complaint.map(|(_, why)| why.into()))
    }
}

/// What a program says on standard error when given no input.
fn log_of(command: &mut Command) -> io::Result<String> {
    let (Ok((_, log)) | Err(Stop { log, .. })) = process::run(command, b"", PROBE_TIMEOUT)?;
    Ok(log)
}

/// The library lists no flag that is "really hidden", but objects to a bad value for one.
fn library_has_flag(name: &str) -> io::Result<bool> {
    let probe = format!("-{name}=?");
    Ok(library_flags()?.contains(name)
        || log_of(&mut worker::command(&[probe]))?.contains(" option: "))
}

/// The names of the flags that the linked library lists.
fn library_flags() -> io::Result<FxHashSet<String>> {
    let mut command = worker::command(&["-help-list-hidden".into()]);
    let (help, _) = process::run(&mut command, b"", PROBE_TIMEOUT)?
        .map_err(|stop| io::Error::other(stop.log))?;
    let help = String::from_utf8_lossy(&help);
    let flags = help.lines().filter_map(|line| line.trim_start().strip_prefix('-'));
    let names = flags.filter_map(|flag| flag.trim_start_matches('-').split([' ', '=', '[']).next());
    Ok(names.map(String::from).collect())
}
