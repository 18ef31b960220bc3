//! The rules as a Markdown page, and a lit test for each.

use super::{Example, Rule, Validity};
use ldsmith_check::Configuration;

const LONGEST_NAME: usize = 48;

const INTRODUCTION: &str = "\
Each rule is code that LLVM emits, with shorter code that does the same. They are ranked by the instructions that they save
over all functions that were searched. Every instance was proved as part of its function. Where a rule says \"proved alone\",
its two sides also agree for all inputs and named constants that meet its conditions; they must also fit the encoding.
Nothing was run on a GPU.

A rule's `.ll` file is its smallest kernel, as a lit test. It checks today's code, and gives the shorter code under `FIXME`.
";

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
        rule.form.title().replace('→', "->").replace('×', "x"),
        new.size.instructions,
        old.size.instructions,
        prefixed(";   ", &new.lines),
        prefixed("; CHECK: ", &old.lines),
        module.trim(),
    )
}

fn section(rank: usize, rule: &Rule) -> String {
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
    let Example { configuration, listings: [old, new], .. } = &rule.example;
    format!(
        "\n## {rank}. {}\n\n{}\n{after}\n{validity} Found on {}.\n\n[{name}]({name}) goes from {} instructions to {} on {}.\n",
        rule.form.title(),
        prefixed("    ", &before),
        rule.processors.join(", "),
        old.size.instructions,
        new.size.instructions,
        configuration.cpu,
    )
}

/// Each file's name and text. `scope` says in a sentence what was searched.
pub fn files(rules: &[Rule], scope: &str) -> Vec<(String, String)> {
    let mut page = format!("# Rules that LLVM misses\n\n{scope}\n\n{INTRODUCTION}\n");
    page += "| | Rule | Saved | Instances | In functions that are only counted |\n|---|---|---|---|---|\n";
    let ranked = || (1..).zip(rules);
    for (rank, rule) in ranked() {
        let Rule { saved, instances, unquoted, .. } = rule;
        page += &format!(
            "| {rank} | `{}` | {saved:.0} | {instances} | {unquoted} |\n",
            rule.form.title()
        );
    }
    page.extend(ranked().map(|(rank, rule)| section(rank, rule)));
    let tests = ranked().map(|(rank, rule)| (file_name(rank, rule), lit_test(rule)));
    [("README.md".into(), page)].into_iter().chain(tests).collect()
}
