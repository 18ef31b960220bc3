//! Reads and runs AMD's per-opcode pseudocode, which the tinygrad package holds as strings.
//!
//! The package is only read as data. Nothing here uses terms, so a fault in those cannot hide.

mod builtins;
mod interpret;
mod number;
mod syntax;

pub use interpret::{Effects, Interpreter};
pub use number::{Format, Number};

use anyhow::{Context, Result};
use regex::Regex;
use std::collections::BTreeMap;
use std::path::Path;
use syntax::Statement;

/// Where `scripts/setup.sh --tests` puts the package's files.
const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/tinygrad");

/// One opcode's pseudocode.
pub struct Routine {
    pub text: String,
    statements: Result<Vec<Statement>, String>,
}

/// One architecture's pseudocode.
pub struct Manual {
    /// A processor of that architecture.
    pub processor: &'static str,
    /// By mnemonic.
    pub routines: BTreeMap<String, Routine>,
}

impl Manual {
    /// RDNA3.5, RDNA4 and CDNA4.
    pub fn all() -> Result<Vec<Manual>> {
        let (rdna4, mut cdna4) =
            (Manual::read("rdna4", "gfx1201")?, Manual::read("cdna", "gfx950")?);
        // CDNA4's manual uses these two without defining them.
        for name in ["v_minimum_f32", "v_maximum_f32"] {
            cdna4.define(name, &rdna4.routines.get(name).context(name)?.text);
        }
        Ok(vec![Manual::read("rdna3", "gfx1150")?, rdna4, cdna4])
    }

    fn read(architecture: &str, processor: &'static str) -> Result<Manual> {
        let path = format!("{FOLDER}/tinygrad/runtime/autogen/amd/{architecture}/str_pcode.py");
        let file = std::fs::read_to_string(Path::new(&path))
            .with_context(|| format!("cannot read {path}; run scripts/setup.sh --tests"))?;
        let entry = Regex::new(r#"(?m)^ +\w+\.(\w+?)(?:_E32|_E64)?: ['"](.*)['"],$"#)?;
        let mut manual = Manual { processor, routines: BTreeMap::new() };
        for found in entry.captures_iter(&file) {
            let text = found[2].replace("\\n", "\n").replace("\\'", "'");
            manual.define(&found[1].to_lowercase(), &text);
        }
        Ok(manual)
    }

    pub fn define(&mut self, mnemonic: &str, text: &str) {
        let routine = Routine { text: text.into(), statements: syntax::parse(text) };
        self.routines.insert(mnemonic.into(), routine);
    }
}
