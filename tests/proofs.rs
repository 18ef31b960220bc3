//! The prover's file tests: each file in `tests/proofs` states its own verdicts.
//!
//! ```text
//! ;--- store
//! ; WITH: -mcpu=gfx900
//! ; WITH: -mcpu=gfx906 -mtriple=amdgcn--
//! ; IS: proved
//! ; IS: miscompile stray-access "does not write" AFTER `offset:12` to `offset:16`
//! define amdgpu_kernel void @store(...
//! ```
//!
//! `;---` starts a module of its own and names the function to judge. `WITH` gives flags as for
//! `llc`, after `llc-N` for an older compiler; the triple is amdhsa unless they name another. `IS`
//! holds for each `WITH` of the run above it, and gives the verdict, its kind, and text that the
//! answer contains. Without `AFTER` it judges the compiler's code; with it, that code after these
//! edits, separated by commas. Each changes the first match, and fails the test if there is none.
//! Code that is wrong in two ways states both, joined by `or`: either may be found first.
//!
//! | Edit | Effect |
//! |---|---|
//! | `` `a` to `b` `` | Replaces text. `\n` starts a new line. |
//! | `` drop `a` `` | Deletes the line. |
//! | `` move `a` above `b` ``, `` move `a` below `b` `` | Moves one line beside another. |
//! | `code` | Replaces all instructions by the module's `; CODE:` lines. |
//! | `spare` | Raises the descriptor's count of VGPRs, if there is one, to 8. |
//!
//! `PROOFS=text cargo test --test proofs` runs the modules whose `file/name` contains the text.
//! The expected verdicts are model-labelled: worked out from the assembly, not run on a GPU.

pub mod common;

use common::{Sandbox, assembly, replace_first};
use rayon::prelude::*;
use std::fs;

struct Case<'a> {
    /// `file/name`.
    title: String,
    function: &'a str,
    module: &'a str,
    flags: &'a str,
    /// Each `IS`, with its line.
    claims: Vec<(usize, &'a str)>,
}

fn parse<'a>(file: &str, text: &'a str) -> Vec<Case<'a>> {
    let mut all = Vec::new();
    let mut modules = text.split("\n;--- ");
    let mut first_line = modules.next().unwrap().split('\n').count() + 1;
    for section in modules {
        let (function, module) = section.split_once('\n').unwrap();
        let title = format!("{file}/{function}");
        let mut cases: Vec<Case> = Vec::new();
        let mut run = 0;
        for (line, text) in (first_line + 1..).zip(module.lines()) {
            if let Some(flags) = text.strip_prefix("; WITH: ") {
                if cases.last().is_some_and(|case| !case.claims.is_empty()) {
                    run = cases.len();
                }
                let title = title.clone();
                cases.push(Case { title, function, module, flags, claims: Vec::new() });
            } else if let Some(claim) = text.strip_prefix("; IS: ") {
                assert!(!cases.is_empty(), "{file}:{line}: IS before any WITH");
                cases[run..].iter_mut().for_each(|case| case.claims.push((line, claim)));
            }
        }
        assert!(cases.last().is_some_and(|case| !case.claims.is_empty()), "{title} claims nothing");
        first_line += section.split('\n').count();
        all.extend(cases);
    }
    all
}

fn line_of(lines: &[&str], text: &str) -> Result<usize, String> {
    lines.iter().position(|line| line.contains(text)).ok_or(format!("no line has `{text}`"))
}

impl Case<'_> {
    fn edit(&self, code: &str, edit: &[&str]) -> Result<String, String> {
        let mut lines: Vec<_> = code.lines().collect();
        match *edit {
            ["", from, "to", to] => {
                let [from, to] = [from, to].map(|text| text.replace("\\n", "\n\t"));
                return replace_first(code, &from, &to);
            }
            ["drop", text] => {
                lines.remove(line_of(&lines, text)?);
            }
            ["move", text, side @ ("above" | "below"), anchor] => {
                let moved = lines.remove(line_of(&lines, text)?);
                lines.insert(line_of(&lines, anchor)? + usize::from(side == "below"), moved);
            }
            ["code"] => {
                let start = line_of(&lines, &format!("{}:", self.function))? + 1;
                let end = start + line_of(&lines[start..], "s_endpgm")?;
                let written = self.module.lines().filter_map(|line| line.strip_prefix("; CODE:"));
                lines.splice(start..end, written);
            }
            ["spare"] => {
                if let Ok(line) = line_of(&lines, ".amdhsa_next_free_vgpr") {
                    lines[line] = ".amdhsa_next_free_vgpr 8";
                }
            }
            _ => return Err(format!("{edit:?} is no edit")),
        }
        Ok(lines.join("\n") + "\n")
    }

    fn edit_all(&self, code: &str, edits: &str) -> Result<String, String> {
        // Words and quoted texts alternate, and only a comma among the words ends an edit.
        let mut parsed = vec![Vec::new()];
        for (index, piece) in edits.strip_suffix('`').unwrap_or(edits).split('`').enumerate() {
            if index % 2 == 1 {
                parsed.last_mut().unwrap().push(piece);
                continue;
            }
            let mut words = piece.split(',').map(str::trim);
            parsed.last_mut().unwrap().extend(words.next().filter(|w| index == 0 || !w.is_empty()));
            parsed.extend(words.map(|word| vec![word]));
        }
        parsed.iter().try_fold(code.to_owned(), |code, edit| {
            let edited = self.edit(&code, edit)?;
            if edited == code && edit != &["spare"] {
                Err(format!("{edit:?} changes nothing"))
            } else {
                Ok(edited)
            }
        })
    }

    /// What is wrong with each claim that fails.
    fn failures(&self) -> Vec<String> {
        let folder = Sandbox::new();
        folder.write("case.ll", self.module);
        let (llc, flags) = match self.flags.split_once(' ') {
            Some((llc, flags)) if llc.starts_with("llc-") => (Some(llc), flags),
            _ => (None, self.flags),
        };
        let triple = if flags.contains("-mtriple") { "" } else { "-mtriple=amdgcn-amd-amdhsa" };
        let flags = format!("{flags} {triple}");
        let compiler = llc.map_or(String::new(), |llc| format!("--llc {llc}"));
        // No verdict here may hang on how busy the machine is.
        let command = format!("check case.ll --json --timeout 5m --jobs 1 {compiler} {flags}");
        let original = std::cell::LazyCell::new(|| {
            assembly(llc.unwrap_or("llc-22"), &folder.path("case.ll"), &flags)
        });
        let judge = |claim: &str| {
            let (expected, edits) = claim.split_once(" AFTER ").unzip();
            let mut command = format!("{command} --function {}", self.function);
            if let Some(edits) = edits {
                folder.write("case.s", &self.edit_all(&original, edits)?);
                command += " --asm case.s";
            }
            let ran = folder.run(&command);
            let mut parts = expected.unwrap_or(claim).split('"').map(str::trim);
            let (verdict, text) = (parts.next().unwrap(), parts.next());
            let row = if ran.stdout.is_empty() { return Err(ran.stderr) } else { ran.json() };
            let found: Vec<_> = ["verdict", "kind"].iter().flat_map(|k| row[k].as_str()).collect();
            let answer = format!("{} {}", row["reason"], row["counterexample"]);
            // A proof has a note only where one is expected.
            let explained = match text {
                Some(text) => answer.contains(text),
                None => row["reason"].is_null() == (verdict == "proved"),
            };
            let shown = row["counterexample"].is_object() == verdict.starts_with("miscompile");
            let right =
                verdict.split(" or ").any(|one| one == found.join(" ")) && explained && shown;
            if right { Ok(()) } else { Err(format!("{}: {answer}", found.join(" "))) }
        };
        let failure = |&(line, claim): &(usize, &str)| {
            let (title, flags, found) = (&self.title, self.flags, judge(claim).err()?);
            Some(format!("{title}, line {line}, with {flags}\n  is not {claim}\n  but {found}"))
        };
        self.claims.iter().filter_map(failure).collect()
    }
}

#[test]
fn each_file_gets_the_verdicts_that_it_states() {
    let entries = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/proofs")).unwrap();
    let files: Vec<_> = entries
        .map(Result::unwrap)
        .map(|file| (file.file_name(), fs::read_to_string(file.path()).unwrap()))
        .collect();
    let wanted = std::env::var("PROOFS").unwrap_or_default();
    let cases: Vec<_> = files
        .iter()
        .flat_map(|(name, text)| parse(&name.to_string_lossy(), text))
        .filter(|case| case.title.contains(&wanted))
        .collect();
    let claims: usize = cases.iter().map(|case| case.claims.len()).sum();
    assert!(claims > 0, "no case matches {wanted:?}");
    let failures: Vec<_> = cases.par_iter().with_max_len(1).flat_map_iter(Case::failures).collect();
    assert!(failures.is_empty(), "{} of {claims} fail:\n{}", failures.len(), failures.join("\n"));
    println!("{claims} verdicts are as stated");
}
