//! The report as Markdown: whole, and cut down to a CI job's summary.

use crate::chart::Curve;
use crate::tables::{self, Cell, Table};
use crate::{Difference, Example, Group, Meaning, Results, UPSTREAM, listing, words};
use similar::TextDiff;

/// GitHub refuses a summary of over 1 MiB.
const MOST_SUMMARY_ROWS: usize = 30;
const LONGEST_CELL: usize = 4000;

/// Blocks of Markdown, made of text that stays text.
#[derive(Default)]
pub struct Document(pub String);

/// On one line, with whatever could be read as markup escaped.
fn escaped(text: &str) -> String {
    let mut line = String::new();
    for letter in text.chars() {
        match letter {
            '<' => line += "&lt;",
            '&' => line += "&amp;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' | '>' => {
                line.extend(['\\', letter])
            }
            _ if letter.is_control() => line.push(' '),
            _ => line.push(letter),
        }
    }
    line
}

impl Document {
    fn block(&mut self, markup: &str) {
        self.0.extend([if self.0.is_empty() { "" } else { "\n" }, markup.trim_end(), "\n"]);
    }

    pub fn heading(&mut self, depth: usize, text: &str) {
        self.block(&format!("{} {}", "#".repeat(depth), escaped(text)));
    }

    pub fn paragraph(&mut self, text: &str) {
        self.block(&escaped(text));
    }

    pub fn code(&mut self, language: &str, text: &str) {
        let longest = text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
        let fence = "`".repeat(longest.max(2) + 1);
        self.block(&format!("{fence}{language}\n{}\n{fence}", text.trim_matches('\n')));
    }

    fn table(&mut self, Table { head, rows, left_out, .. }: &Table) {
        let Some(width) = rows.iter().map(Vec::len).max() else { return };
        let line = |mut cells: Vec<String>| {
            cells.resize(width, String::new());
            format!("| {} |\n", cells.join(" | "))
        };
        // An address is left as text, which renderers link by themselves.
        let text =
            |Cell { text, .. }: &Cell| escaped(&text[..text.floor_char_boundary(LONGEST_CELL)]);
        let mut markup = line(head.clone()) + &line(vec!["---".into(); width]);
        markup.extend(rows.iter().map(|row| line(row.iter().map(text).collect())));
        self.block(&markup);
        if *left_out > 0 {
            self.paragraph(&format!("And {left_out} more."));
        }
    }

    /// The IR, the assembly, the counterexample and the pass.
    pub fn evidence(&mut self, example: &Example) {
        self.code("llvm", &example.ir);
        let line = |listing::Line { text, marked }| {
            format!("{text}{}\n", if marked { "    ; <-- the fault shows here" } else { "" })
        };
        let lines = listing::marking(&example.assembly, example.wrong_line);
        if !lines.is_empty() {
            self.code("asm", &lines.into_iter().map(line).collect::<String>());
        }
        if let Some(counterexample) = &example.outcome.counterexample {
            self.code("text", &counterexample.to_string());
        }
        if let Some(pass) = &example.pass {
            self.paragraph(&format!("The code is wrong from the pass '{pass}' on."));
        }
    }

    fn finding(&mut self, results: &Results, finding: &Group) {
        let Group { id, cases, example, .. } = finding;
        let standing = results.standing(finding).map(|one| format!("{} ", one.name()));
        self.heading(3, &format!("{id}: {}{}", standing.unwrap_or_default(), example.symptom()));
        let Example { cause, compiler, .. } = example;
        let cases = words::count(cases, "case");
        self.paragraph(&format!("Cause: {cause}. {cases}. {compiler}: {}.", example.reason()));
        if let Some(address) = results.upstream(finding) {
            self.paragraph(&format!("Accepted: {address}"));
        }
        self.code("sh", &finding.command());
        self.evidence(example);
        self.table(&tables::grid(example));
        self.block(&format!("[Issue text]({UPSTREAM}/{id}.md), [lit test]({UPSTREAM}/{id}.ll)"));
    }

    fn difference(&mut self, title: &str, Difference { change, ir, .. }: &Difference) {
        self.heading(3, title);
        self.paragraph(&format!("With {}: {change}", change.after.configuration));
        self.code("diff", &change.diff());
        self.code("llvm", ir);
    }

    fn first_screen(&mut self, results: &Results, most_rows: usize) {
        self.heading(1, &format!("ldsmith: {}", results.headline()));
        for shortfall in results.shortfalls() {
            self.block(&format!("> **{}**", escaped(&shortfall)));
        }
        self.paragraph(&words::extent(results));
        self.paragraph(&format!("{}; {} shortened.", results.verdicts, results.shortened));
        self.table(&tables::leading(results));
        let Some(comparison) = &results.comparison else { return };
        for (heading, note, findings) in comparison.sections() {
            self.heading(2, heading);
            self.paragraph(note);
            self.table(&tables::earlier(findings).first(most_rows));
        }
        if comparison.samples > 0 {
            self.heading(2, "Regressions since the baseline");
            self.paragraph(&comparison.about_samples());
            self.table(&tables::regressions(&comparison.regressions).first(most_rows));
        }
    }

    fn shorter_code(&mut self, results: &Results) {
        self.heading(2, "Shorter code");
        self.paragraph(words::SHORTER);
        self.paragraph(words::SAVINGS);
        self.table(&tables::savings(results));
        self.paragraph(words::RULES);
        for (group, rank) in results.shortenings.iter().zip(1..) {
            let best = &group.best;
            self.heading(3, &format!("{rank}. {}", best.shape()));
            self.paragraph(&format!("It {}. At best {}", words::saved(group), words::sizes(best)));
            let [before, after] =
                [&best.before, &best.after].map(|code| code.listing.clone() + "\n");
            self.code("diff", &TextDiff::from_lines(&before, &after).unified_diff().to_string());
            self.paragraph(&format!("Compiled with {}:", best.configuration));
            self.code("llvm", &best.ir);
        }
    }

    fn coverage(&mut self, results: &Results) {
        self.heading(2, "Coverage");
        self.paragraph(words::HEAT_MAP);
        self.table(&tables::heat_map(results));
        for curve in Curve::all(results) {
            let point = |part: f64| format!("{} after {:.1} s", curve.at(part), part * curve.end);
            let points = [0.1, 0.25, 0.5, 0.75, 1.0].map(point).join(", ");
            self.paragraph(&format!("{}: {points}.", curve.title));
        }
        self.table(&tables::opcodes(results));
        tables::breakdowns(results).iter().for_each(|table| self.table(table));
    }
}

pub fn summary(results: &Results) -> String {
    let mut page = Document::default();
    page.first_screen(results, MOST_SUMMARY_ROWS);
    page.0
}

pub fn report(results: &Results) -> String {
    let mut page = Document::default();
    page.first_screen(results, usize::MAX);
    for difference in results.comparison.iter().flat_map(|comparison| &comparison.regressions) {
        page.difference(&difference.function, difference);
    }
    page.heading(2, "Findings");
    page.paragraph(words::FINDINGS);
    results.findings.iter().for_each(|finding| page.finding(results, finding));
    page.shorter_code(results);
    for (meaning, heading, note) in Meaning::SECTIONS {
        let Some(cases) = results.differing.get(meaning.name()) else { continue };
        page.heading(2, heading);
        page.paragraph(&format!("{}. {note}", words::count(cases, "case")));
        for group in results.differences.iter().filter(|group| group.smallest.meaning == meaning) {
            let title =
                format!("{}, {}", group.smallest.shape(), words::count(group.cases, "case"));
            page.difference(&title, &group.smallest);
        }
    }
    page.coverage(results);
    page.heading(2, "Neither proved nor refuted");
    page.table(&tables::undecided(results));
    page.0
}
