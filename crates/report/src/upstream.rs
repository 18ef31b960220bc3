//! A finding as LLVM's maintainers want it: an issue's text, and a test for `llvm/test/CodeGen/AMDGPU`.

use crate::markdown::Document;
use crate::{Example, listing};
use ldsmith_check::{Configuration, Verdict};

/// What the name of a blamed pass starts with, if it is one of the middle end.
pub const OPT_PASS: &str = "opt: ";

/// In FileCheck's syntax: the end of a line, and with it comments and directives.
const NEXT_LINE: &str = "{{[[:space:]]+}}";
const PAST_COMMENTS: &str = "{{([[:space:]]+[;.].*)*[[:space:]]+}}";

/// The programs that compile `input`, with their flags as LLVM's tests spell them.
fn pipeline(example: &Example, input: &str, escape: fn(String) -> String) -> String {
    let spell = |configuration: Configuration| {
        let flags =
            format!(" {}", Configuration { llc: None, ..configuration }).replace(" --", " -");
        escape(flags.trim_start().replace(char::is_control, " "))
    };
    match example.configuration.without_opt() {
        Some(plain) => {
            let target = Configuration { global_isel: false, flags: Vec::new(), ..plain.clone() };
            format!("opt {} {input} | llc {}", spell(target), spell(plain))
        }
        None => format!("llc {} {input}", spell(example.configuration.clone())),
    }
}

pub fn issue(example: &Example) -> String {
    let mut page = Document::default();
    let is_crash = example.outcome.verdict == Verdict::Crash;
    page.heading(1, &format!("AMDGPU {}: {}", example.symptom(), example.cause));
    page.paragraph(&format!("With {}: {}.", example.compiler, example.reason()));
    page.code("sh", &format!("{} -o -", pipeline(example, "reduced.ll", |flags| flags)));
    if example.configuration.without_opt().is_some() {
        let is_opt = example.pass.as_ref().is_some_and(|pass| pass.starts_with(OPT_PASS));
        page.paragraph(if is_opt {
            "opt is at fault: the code does what the optimized IR says."
        } else {
            "The back end is at fault, on IR that only opt gives it."
        });
    }
    page.evidence(example);
    if !example.trials.is_empty() {
        page.paragraph(&format!("With one thing changed: {}.", example.extent()));
    }
    page.paragraph(if is_crash {
        "Found and reduced by ldsmith."
    } else {
        "Found and reduced by ldsmith, which checks machine code against the IR with a model of \
         the hardware. The input was replayed in that model, not on a GPU."
    });
    page.0
}

/// A pattern for the function's instructions, from the first to the last.
fn whole_code(assembly: &str) -> String {
    let lines: Vec<_> = assembly.lines().collect();
    let is_label = |text: &str| text.starts_with('.');
    let code = listing::code_lines(assembly)
        .skip_while(|(_, text)| text.ends_with(':'))
        .filter(|(_, text)| !is_label(text));
    let (mut pattern, mut previous) = (String::new(), None::<usize>);
    for (number, text) in code {
        pattern += match previous.replace(number) {
            None => "",
            Some(last) if last + 1 == number && !lines[last].contains(';') => NEXT_LINE,
            Some(_) => PAST_COMMENTS,
        };
        pattern += &text.replace("{{", "{{[{][{]}}").replace("[[", r"{{\[\[}}");
    }
    pattern
}

/// Fails for as long as the compiler crashes, or gives the very code that was refuted. The right
/// code is not known, so nothing more can be asked.
pub fn lit_test(example: &Example) -> String {
    let command = pipeline(example, "< %s", |flags| flags.replace('%', "%%"));
    let is_comment = |line: &&str| line.trim_start().starts_with(';');
    let ir: Vec<_> = example.ir.trim().lines().filter(|line| !is_comment(line)).collect();
    let code = whole_code(&example.assembly);
    let (what, check) = if example.outcome.verdict == Verdict::Crash || code.is_empty() {
        let functions = ir.iter().filter(|line| line.starts_with("define ")).count();
        ("must compile", format!("CHECK: .Lfunc_end{}:", functions.saturating_sub(1)))
    } else {
        ("must not get the wrong code below", format!("CHECK-NOT: {code}"))
    };
    // After END., lit takes no name in the IR for a command.
    format!(
        "; RUN: {command} | FileCheck %s\n; END.\n\n\
         ; This {what}. Once that is so, let update_llc_test_checks.py write the checks.\n\
         ; {check}\n\n{}\n",
        ir.join("\n").trim()
    )
}
