//! What is asked of a function's machine code, whichever architecture it is for.

use crate::{Checked, Options, Outcome, Verdict, r600};
use ldsmith_gcn::Listing;
use ldsmith_ir::model::Function;
use ldsmith_llvm::Source;
use ldsmith_prove::{Proof, Walked};
use std::panic::{AssertUnwindSafe, catch_unwind};

pub(crate) trait MachineCode {
    /// The assembly that holds the function.
    fn listing(&self) -> &Listing;
    /// The private memory that it asks for.
    fn scratch_bytes(&self, function: &Function) -> u64;
    fn judge(&self, source: &Source, function: usize, options: &Options) -> Outcome;
}

/// One function's result, with its code for either architecture.
#[derive(Clone)]
pub struct Judged {
    pub checked: Checked,
    pub r600: Option<r600::Lowering>,
}

impl Judged {
    pub(crate) fn code(&self) -> Option<&dyn MachineCode> {
        let gcn = self.checked.lowering.as_ref().map(|code| code as &dyn MachineCode);
        gcn.or(self.r600.as_ref().map(|code| code as &dyn MachineCode))
    }

    /// The assembly that holds the function, if there is any.
    pub fn listing(&self) -> Option<&Listing> {
        self.code().map(MachineCode::listing)
    }

    /// The verdict on the same code against other IR, with the same variables and signature.
    #[doc(hidden)]
    pub fn judge_against(
        &self,
        source: &Source,
        function: usize,
        options: &Options,
    ) -> Option<Outcome> {
        Some(self.code()?.judge(source, function, options))
    }

    /// Refutes amdgcn's code again, for what each instruction does on the counterexample.
    #[doc(hidden)]
    pub fn walk(&self, source: &Source, options: &Options) -> Option<(Outcome, Vec<Walked>)> {
        let problem = self.checked.lowering.as_ref()?.problem(source, self.checked.function);
        let mut walked = Vec::new();
        let outcome = guarded(|| {
            let proof;
            (proof, walked) = ldsmith_prove::prove_and_walk(problem, &options.prover);
            proof
        });
        (outcome.kind == self.checked.outcome.kind).then_some((outcome, walked))
    }
}

pub(crate) fn prover_options(
    options: &Options,
    source: &Source,
    function: usize,
) -> ldsmith_prove::Options {
    let mut prover = options.prover.clone();
    if let Some(path) = &mut prover.emit_smt {
        let safe = |c: char| if c.is_ascii_alphanumeric() { c } else { '_' };
        let name: String =
            source.module().functions[function].name.chars().map(safe).take(100).collect();
        path.as_mut_os_string().push(format!(".{function}-{name}"));
    }
    prover
}

/// A panic in the prover costs only this function.
pub(crate) fn guarded(prove: impl FnOnce() -> Proof) -> Outcome {
    let _timed = crate::timing::phase("prove");
    let proof = catch_unwind(AssertUnwindSafe(prove));
    proof.map(Outcome::from).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let message = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
        Outcome::new(Verdict::Unknown, format!("internal error in the prover: {message}"))
    })
}
