//! A finding as the text of an issue for LLVM's maintainers.

use crate::markdown::Document;
use crate::{Entry, Example};
use ldsmith_check::{Configuration, Verdict};
use ldsmith_findings::OPT_PASS;

/// The programs that compile `input`, with their flags as LLVM's tests spell them.
pub fn pipeline(example: &Example, input: &str, escape: fn(String) -> String) -> String {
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

pub fn issue(entry: &Entry) -> String {
    let (mut page, example) = (Document::default(), entry.example);
    page.heading_with_code(1, &format!("AMDGPU: {}", entry.title.trim_end_matches('.')));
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
    page.evidence(entry);
    if !example.trials.is_empty() {
        page.paragraph(&format!("With one thing changed: {}.", example.extent()));
    }
    page.paragraph(&entry.about_impact());
    page.paragraph(if example.outcome.verdict == Verdict::Crash {
        "Found and reduced by ldsmith."
    } else {
        "Found and reduced by ldsmith, which checks machine code against the IR with a model of \
         the hardware. The input was replayed in that model, not on a GPU."
    });
    page.0
}
