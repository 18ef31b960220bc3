//! Our meanings of instructions against AMD's pseudocode.

mod alu;
mod differences;
mod division;
mod lanes;
mod memory;
mod snippet;

use crate::Findings;
use crate::pseudocode::Manual;
use fastrand::Rng;
use ldsmith_gcn::Target;
use ldsmith_gcn::alu::{find, rows};

/// The list of the table's rows that no manual has pseudocode for.
pub const UNCOMPARED: &str = "modelled, but in none of the three manuals";
const OPEN: &str = "some results are left open, so a proof holds for any";

/// Compares each opcode on about `cases` operands.
pub fn check(manuals: &[Manual], cases: u32, seed: u64) -> Findings {
    let (mut findings, mut rng) = (Findings::default(), Rng::with_seed(seed));
    let mut compared = vec![false; rows().len()];
    for manual in manuals {
        let target = Target::new("amdgcn-amd-amdhsa", manual.processor, "").expect("a processor");
        let mut comparison =
            Comparison { manual, target: &target, cases, rng: &mut rng, findings: &mut findings };
        for (row, compared) in rows().iter().zip(&mut compared) {
            for spelling in row.spellings.iter().filter(|spelling| spelling.exists_on(&target)) {
                if manual.routines.contains_key(&spelling.name) {
                    comparison.opcode("ALU", &spelling.name, |this| this.alu(row, &spelling.name));
                    *compared = true;
                }
            }
        }
        if let Err(Ended::Fault(what)) = comparison.division() {
            comparison.findings.faults.push(format!("division on {}: {what}", manual.processor));
        }
        for name in manual.routines.keys() {
            if let Some(operation) = lanes::operation(name) {
                comparison.opcode("cross-lane", name, |this| this.permute(name, &operation));
            } else if name.starts_with("v_mbcnt_") {
                comparison.opcode("cross-lane", name, |this| this.count_lower_lanes(name));
            } else if name.contains("_saveexec_") {
                comparison.opcode("EXEC", name, |this| this.save_exec(name));
            } else if ["ds_", "global_", "flat_"].iter().any(|family| name.starts_with(family)) {
                comparison.opcode("memory", name, |this| this.memory(name));
            } else if find(name, &target)
                .is_some_and(|row| !rows().iter().any(|own| std::ptr::eq(own, row)))
            {
                comparison.findings.list("approximate, so modelled as an unknown function", name);
            }
        }
    }
    for (row, compared) in rows().iter().zip(compared).filter(|(row, _)| !row.spellings.is_empty())
    {
        match compared {
            true => findings.count("rows of the ALU table compared"),
            false => findings.list(UNCOMPARED, row.name()),
        }
    }
    findings
}

struct Comparison<'a> {
    manual: &'a Manual,
    target: &'a Target,
    cases: u32,
    rng: &'a mut Rng,
    findings: &'a mut Findings,
}

/// Why an opcode's comparison ended early.
enum Ended {
    /// The prover answers `unsupported`.
    NotModelled,
    Fault(String),
}

impl From<String> for Ended {
    fn from(cause: String) -> Self {
        Ended::Fault(format!("the pseudocode cannot be run: {cause}"))
    }
}

impl Comparison<'_> {
    fn opcode(&mut self, unit: &str, name: &str, compare: impl Fn(&mut Self) -> Result<(), Ended>) {
        match compare(self) {
            Ok(()) => self.findings.count(format!("{unit} opcodes on {}", self.target.processor)),
            Err(Ended::NotModelled) => self.findings.list(format!("{unit}, not modelled"), name),
            Err(Ended::Fault(what)) => {
                self.findings.faults.push(format!("{name} on {}: {what}", self.target.processor))
            }
        }
    }
}
