//! What an installed `ldsmith` does with no checkout around it.

pub mod common;

use common::{Ran, Sandbox};

#[test]
fn the_seed_corpus_is_built_in() {
    let ran = Sandbox::new()
        .run("fuzz --out out --cases 0 --no-optimize --seed-corpus --mcpu redwood --json");
    let summary = ran.json();
    assert!(
        summary["cases"].as_u64() > Some(3) && summary["cases"] == summary["verdicts"]["proved"],
        "{ran:?}"
    );
}

#[test]
fn each_command_has_examples_and_completions() {
    let sandbox = Sandbox::new();
    let completions = sandbox.run("completions bash").stdout;
    for command in [
        "check",
        "fuzz",
        "gen",
        "optimize",
        "rules",
        "reduce",
        "merge",
        "report",
        "doctor",
        "completions",
    ] {
        let help = sandbox.run(&format!("{command} --help")).stdout;
        let (_, examples) = help.split_once("Examples:").expect(command);
        assert!(examples.contains(&format!("ldsmith {command}")));
        assert!(completions.contains(&format!("ldsmith,{command})")), "{command}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for line in ["completions zsh", "fuzz --out out --cases 1 --no-optimize"] {
        let (sandbox, (reader, writer)) = (Sandbox::new(), std::io::pipe().unwrap());
        drop(reader);
        let ran = Ran::from(sandbox.command(line).stdout(writer).output().unwrap());
        assert_eq!(ran.stderr, "", "{line}");
    }
}
