//! A function's code as text, and what it takes of the machine. Both architectures print alike
//! enough for this, and an instruction need not be modelled to be counted.

use ldsmith_gcn::Listing;
use ldsmith_machine::Class;
use regex::Regex;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cost {
    /// Without waits, hints and the end of the program.
    pub instructions: u64,
    pub memory_operations: u64,
    /// With `s_nop`.
    pub waits: u64,
    pub vector_registers: u64,
    pub scalar_registers: u64,
    pub scratch_bytes: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Printed {
    /// The instructions and labels, one to a line, without comments.
    pub text: String,
    pub cost: Cost,
}

/// Whether an instruction with this mnemonic reads or writes memory.
pub fn accesses_memory(mnemonic: &str) -> bool {
    class_of(mnemonic) == Class::Memory
}

/// Whether an instruction with this mnemonic is counted: it is no wait, hint or end of the program.
#[doc(hidden)]
pub fn does_work(mnemonic: &str) -> bool {
    matches!(class_of(mnemonic), Class::Work | Class::Memory)
}

/// R600's mnemonics are in capitals.
fn class_of(mnemonic: &str) -> Class {
    match mnemonic.starts_with(char::is_uppercase) {
        true => ldsmith_r600::class_of(mnemonic),
        false => ldsmith_gcn::opcode::class_of(mnemonic),
    }
}

/// A function's instructions and labels.
pub fn code_lines<'a>(
    listing: &'a Listing,
    symbol: &str,
) -> impl Iterator<Item = &'a str> + use<'a> {
    let lines = listing.code_lines(symbol).map(|(_, line)| line);
    lines.filter(|line| !line.starts_with('.') || line.starts_with(".LBB"))
}

/// The first word of a line from [`code_lines`], unless that is a label or a row of literals.
pub fn mnemonic_of(line: &str) -> Option<&str> {
    let word = line.split([' ', '\t']).next()?;
    (word.starts_with(char::is_alphabetic) && !line.ends_with(':')).then_some(word)
}

impl Cost {
    /// Each measure with its name.
    pub fn measures(self) -> [(&'static str, u64); 6] {
        [
            ("instructions", self.instructions),
            ("memory operations", self.memory_operations),
            ("waits", self.waits),
            ("vector registers", self.vector_registers),
            ("scalar registers", self.scalar_registers),
            ("scratch bytes", self.scratch_bytes),
        ]
    }
}

impl Printed {
    pub(crate) fn of(listing: &Listing, symbol: &str, scratch_bytes: u64) -> Printed {
        static REGISTER: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"[ \t(|-]([vsT])(?:\[[0-9]+:)?([0-9]+)").unwrap());
        // Labels are numbered by the function's place in its module.
        static LABEL: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\.LBB[0-9]+_").unwrap());
        let (mut text, mut cost) = (String::new(), Cost { scratch_bytes, ..Cost::default() });
        for line in code_lines(listing, symbol) {
            text.extend([line, "\n"]);
            let Some(mnemonic) = mnemonic_of(line) else { continue };
            let class = class_of(mnemonic);
            cost.waits += u64::from(class == Class::Wait);
            cost.instructions += u64::from(does_work(mnemonic));
            cost.memory_operations += u64::from(class == Class::Memory);
        }
        for (_, [file, last]) in REGISTER.captures_iter(&text).map(|found| found.extract()) {
            let count =
                if file == "s" { &mut cost.scalar_registers } else { &mut cost.vector_registers };
            *count = (*count).max(last.parse::<u16>().map_or(0, |last| u64::from(last) + 1));
        }
        Printed { text: LABEL.replace_all(&text, ".LBB_").into_owned(), cost }
    }
}
