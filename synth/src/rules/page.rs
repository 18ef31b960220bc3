//! The rules as a Markdown page, and a lit test for each.

use super::advice::{Advice, advise};
use super::{Example, Profile, Rule, Validity};
use crate::survey::Measures;
use ldsmith_check::Configuration;

const LONGEST_NAME: usize = 48;

const INTRODUCTION: &str = "\
Each rule is code that LLVM emits, with shorter code that does the same. They are ranked by the instructions that they save
over all functions that were searched. Every instance was proved as part of its function. Where a rule says \"proved alone\",
its two sides also agree for all inputs and named constants that meet its conditions; they must also fit the encoding.
Nothing was run on a GPU: cycles are `llvm-mca`'s estimate. The place in LLVM is a suggestion from the rule's shape.

A rule's `.ll` file is its smallest kernel, as a lit test. It checks today's code, and gives the shorter code under `FIXME`.
";

fn advice(rule: &Rule) -> Advice {
    advise(&rule.form, rule.validity != Validity::Alone(Vec::new()))
}

fn file_name(rank: usize, rule: &Rule) -> String {
    let title = rule.form.title();
    let (before, after) = title.split_once('→').unwrap_or_default();
    let after = after.split(", with").next().unwrap_or_default();
    let telling = if after.contains("nothing") { &format!("needless {before}") } else { after };
    let words = telling.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let words = words.filter(|word| word.starts_with(char::is_alphabetic));
    let name: String = Vec::from_iter(words).join("-").chars().take(LONGEST_NAME).collect();
    format!("{rank:02}-{name}.ll")
}

fn prefixed(prefix: &str, lines: &[String]) -> String {
    lines.iter().map(|line| format!("{prefix}{line}\n")).collect()
}

fn run_line(configuration: &Configuration) -> String {
    let machine = configuration.machine();
    let mut flags = vec![format!("-mtriple={}", machine.triple), format!("-mcpu={}", machine.cpu)];
    flags.extend((!machine.features.is_empty()).then(|| format!("-mattr={}", machine.features)));
    flags.extend((machine.level != 2).then(|| format!("-O{}", machine.level)));
    flags.extend(machine.flags);
    // Only what neither lit nor a shell gives a meaning stays.
    flags.retain(|flag| flag.chars().all(|c| c.is_ascii_alphanumeric() || "-=+,._".contains(c)));
    format!("; RUN: llc {} < %s | FileCheck %s\n", flags.join(" "))
}

fn lit_test(rule: &Rule) -> String {
    let Example { ir, configuration, listings: [old, new], .. } = &rule.example;
    let is_noise = |line: &&str| {
        line.starts_with("; ModuleID")
            || line.starts_with("source_filename")
            || line.starts_with("target ")
    };
    let module = Vec::from_iter(ir.lines().filter(|line| !is_noise(line))).join("\n");
    format!(
        "{}\n; FIXME: {}\n; This does the same in {} instructions, not {}:\n{}\n{}\n{}\n",
        run_line(configuration),
        advice(rule).title,
        new.size.instructions,
        old.size.instructions,
        prefixed(";   ", &new.lines),
        prefixed("; CHECK: ", &old.lines),
        module.trim(),
    )
}

/// What the example's shorter code gains and costs.
fn effect([old, new]: [Measures; 2]) -> String {
    let measures = |it: Measures| {
        [Some(it.size.instructions), it.cycles, it.vgprs.map(u64::from), it.sgprs.map(u64::from)]
    };
    let pairs = ["instructions", "cycles", "VGPRs", "SGPRs"]
        .into_iter()
        .zip(measures(old))
        .zip(measures(new));
    Vec::from_iter(
        pairs.filter_map(|((name, old), new)| Some(format!("{} → {} {name}", old?, new?))),
    )
    .join(", ")
}

/// With its opcodes, where another rule has the same words.
fn title_among(rule: &Rule, all: &[(&Rule, &Profile)]) -> String {
    let title = advice(rule).title;
    let is_shared = all.iter().filter(|(other, _)| advice(other).title == title).count() > 1;
    if is_shared { format!("{title} (`{}`)", rule.form.title()) } else { title }
}

fn section(rank: usize, title: &str, rule: &Rule, profile: &Profile) -> String {
    let ([before, after], name) = (rule.form.listings(), file_name(rank, rule));
    let validity = match &rule.validity {
        Validity::Alone(conditions) if conditions.is_empty() => {
            "Proved alone, for all inputs.".into()
        }
        Validity::Alone(conditions) => {
            format!("Proved alone, if `{}`.", conditions.join("` and `"))
        }
        Validity::InFunctions => "Proved in each function where it was found.".to_string(),
    };
    let after = if after.is_empty() {
        "is not needed.\n".into()
    } else {
        format!("becomes\n\n{}", prefixed("    ", &after))
    };
    let Advice { place, reason, .. } = advice(rule);
    let (before, processors) = (prefixed("    ", &before), rule.processors.join(", "));
    let mut text = format!(
        "\n## {rank}. {title}\n\n{before}\n{after}\n- {validity}\n- Found on {processors}.\n"
    );
    text += &format!("- It would go into {place}: {reason}.\n");
    text += &format!("- Example for {}: [{name}]({name})", rule.example.configuration.cpu);
    text.extend(profile.measures.map(|measures| {
        let opt = if profile.survives_opt {
            ""
        } else {
            " No example was found that stores its result and survives `opt`."
        };
        format!(", with all its changes {}.{opt}", effect(measures))
    }));
    text + "\n"
}

/// Each file's name and text. `scope` says in a sentence what was searched.
pub fn pages(rules: &[(&Rule, &Profile)], scope: &str) -> Vec<(String, String)> {
    let mut page = format!("# Rules that LLVM misses\n\n{scope}\n\n{INTRODUCTION}\n");
    let later = rules.iter().find_map(|(_, profile)| profile.later.as_ref());
    page += "| | Rule | Saved | Instances | Kernels | Place |";
    page.extend(later.map(|(version, _)| format!(" Missed by LLVM {version} |")));
    page += &format!("\n|{}\n", "---|".repeat(6 + usize::from(later.is_some())));
    let ranked = || (1..).zip(rules);
    for (rank, (rule, Profile { functions, later, .. })) in ranked() {
        let (Rule { saved, instances, .. }, Advice { place, .. }) = (rule, advice(rule));
        let title = title_among(rule, rules);
        page += &format!("| {rank} | {title} | {saved:.0} | {instances} | {functions} | {place} |");
        page.extend(
            later
                .as_ref()
                .map(|(_, misses)| if *misses { " Yes |" } else { " Not in the example |" }),
        );
        page += "\n";
    }
    page.extend(
        ranked()
            .map(|(rank, (rule, profile))| section(rank, &title_among(rule, rules), rule, profile)),
    );
    let tests = ranked().map(|(rank, (rule, _))| (file_name(rank, rule), lit_test(rule)));
    [("README.md".into(), page)].into_iter().chain(tests).collect()
}
