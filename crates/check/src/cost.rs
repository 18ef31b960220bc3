//! A function's code as text, and what it takes of the machine. Both architectures print alike
//! enough for this, and an instruction need not be modelled to be counted.

use ldsmith_gcn::Listing;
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

const WAITS: [&str; 2] = ["s_wait", "s_nop"];
const UNCOUNTED: [&str; 9] = [
    "s_endpgm",
    "s_clause",
    "s_delay_alu",
    "s_code_end",
    "s_sendmsg",
    "s_inst_prefetch",
    "s_set_inst_prefetch",
    "PAD",
    "CF_END",
];
const MEMORY: [&str; 13] = [
    "s_load",
    "s_buffer_load",
    "ds_",
    "global_",
    "flat_",
    "scratch_",
    "buffer_",
    "tbuffer_",
    "image_",
    "VTX_",
    "MEM_RAT",
    "LDS_",
    "TEX_",
];

/// Whether an instruction with this mnemonic reads or writes memory.
pub fn accesses_memory(mnemonic: &str) -> bool {
    MEMORY.iter().any(|prefix| mnemonic.starts_with(prefix))
}

/// A function's instructions and labels.
pub fn code_lines<'a>(
    listing: &'a Listing,
    symbol: &str,
) -> impl Iterator<Item = &'a str> + use<'a> {
    let lines = listing.lines_of(symbol).unwrap_or(0..0).skip(1).map(|number| listing.line(number));
    let mut in_header = false;
    lines.filter(move |line| {
        in_header = in_header && *line != ".end_amd_kernel_code_t" || *line == ".amd_kernel_code_t";
        !in_header && !line.is_empty() && (!line.starts_with('.') || line.starts_with(".LBB"))
    })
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
            let is_any =
                |prefixes: &[&str]| prefixes.iter().any(|prefix| mnemonic.starts_with(prefix));
            cost.waits += u64::from(is_any(&WAITS));
            cost.instructions += u64::from(!is_any(&WAITS) && !is_any(&UNCOUNTED));
            cost.memory_operations += u64::from(accesses_memory(mnemonic));
        }
        for (_, [file, last]) in REGISTER.captures_iter(&text).map(|found| found.extract()) {
            let count =
                if file == "s" { &mut cost.scalar_registers } else { &mut cost.vector_registers };
            *count = (*count).max(last.parse::<u16>().map_or(0, |last| u64::from(last) + 1));
        }
        Printed { text: LABEL.replace_all(&text, ".LBB_").into_owned(), cost }
    }
}
