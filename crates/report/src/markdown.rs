//! The report as Markdown: whole, and cut down to a CI job's summary.

use crate::tables::{self, Cell, Table, cell};
use crate::{Entry, Meaning, Report, Results, UPSTREAM, coverage, listing, words};

/// GitHub refuses a summary of over 1 MiB.
const MOST_SUMMARY_ROWS: usize = 30;
/// The others have their issue texts.
const MOST_FINDINGS_IN_FULL: usize = 5;
/// Of each list that is not the findings.
const MOST_ROWS: usize = 10;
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

/// The same for a sentence with code in it, where only a table's bar is markup.
fn with_code(text: &str) -> String {
    let span = |(text, is_code): (&str, bool)| match is_code {
        true if !text.is_empty() && !text.contains(|it: char| it.is_control() || it == '|') => {
            format!("`{text}`")
        }
        _ => escaped(text),
    };
    words::spans(text).map(span).collect()
}

impl Document {
    fn block(&mut self, markup: &str) {
        self.0.extend([if self.0.is_empty() { "" } else { "\n" }, markup.trim_end(), "\n"]);
    }

    pub fn heading(&mut self, depth: usize, text: &str) {
        self.block(&format!("{} {}", "#".repeat(depth), escaped(text)));
    }

    pub fn heading_with_code(&mut self, depth: usize, text: &str) {
        self.block(&format!("{} {}", "#".repeat(depth), with_code(text)));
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
        let text = |Cell { text, class, link, .. }: &Cell| {
            let text = &text[..text.floor_char_boundary(LONGEST_CELL)];
            match (*class, link) {
                ("title", Some(path)) => format!("[{}]({path})", with_code(text)),
                ("title", None) => with_code(text),
                ("folded", _) => escaped(text.split(':').next().unwrap_or(text)),
                _ => escaped(text),
            }
        };
        let mut markup = line(head.clone()) + &line(vec!["---".into(); width]);
        markup.extend(rows.iter().map(|row| line(row.iter().map(text).collect())));
        self.block(&markup);
        if *left_out > 0 {
            self.paragraph(&format!("And {left_out} more."));
        }
    }

    /// The IR, the code with its values, the counterexample, the proved code and the backtrace.
    pub fn evidence(&mut self, entry: &Entry) {
        self.code("llvm", &entry.example.ir);
        let rows = listing::rows(entry);
        let width = rows.iter().map(|row| row.text.len()).max().unwrap_or(0).min(48);
        let line = |row: &listing::Row| {
            let mark = if row.feeds || row.shows_fault { '*' } else { ' ' };
            let note = if row.shows_fault {
                format!("{} <-- the fault shows here", row.results)
            } else {
                row.results.into()
            };
            let line = format!("{:>3} {mark} {:<width$} ; {}", row.number?, row.text, note.trim());
            Some(line.trim_end_matches([' ', ';']).to_owned() + "\n")
        };
        if !rows.is_empty() {
            self.paragraph("The code, with its values on the input below. A star marks what the fault comes through.");
            self.code("text", &String::from_iter(rows.iter().filter_map(line)));
        }
        if let Some(counterexample) = &entry.example.outcome.counterexample {
            self.code("text", &counterexample.to_string());
        }
        let clues = entry.clues();
        if !clues.is_empty() {
            self.block(&with_code(&clues.join(" ")));
        }
        if let Some(label) = entry.right_label() {
            self.paragraph(&format!("From that code to the proved code with {label}:"));
            let side = |text: for<'a> fn(&listing::Row<'a>) -> &'a str| {
                String::from_iter(
                    rows.iter().map(text).filter(|it| !it.is_empty()).flat_map(|it| [it, "\n"]),
                )
            };
            let (wrong, right) = (side(|row| row.text), side(|row| row.right));
            self.code(
                "diff",
                &similar::TextDiff::from_lines(&wrong, &right).unified_diff().to_string(),
            );
        }
        if !entry.backtrace().is_empty() {
            self.code("text", &entry.backtrace());
        }
    }

    fn finding(&mut self, entry: &Entry) {
        let Entry { group, example, title, .. } = entry;
        self.heading_with_code(3, title);
        self.paragraph(&format!(
            "{}, {}. {}",
            group.id,
            words::count(group.cases, "case"),
            entry.about_impact()
        ));
        self.code("sh", &group.command_in_report());
        self.evidence(entry);
        self.table(&tables::grid(example));
    }

    /// A summary stands apart from the report's folder, so it has no links.
    fn findings<'a>(&mut self, entries: impl Iterator<Item = &'a Entry<'a>>, most: Option<usize>) {
        let row = |entry: &Entry| {
            let link = most.is_none().then(|| format!("{UPSTREAM}/{}.md", entry.group.id));
            let known = entry.upstream().map_or_else(|| entry.provenance(), String::from);
            vec![
                cell(entry.impact.name()),
                Cell { link, ..tables::classed("title", &entry.title) },
                cell(entry.place()),
                cell(format!("{}: {known}", entry.status())),
                cell(words::number(entry.group.cases)),
                cell(&entry.group.id),
            ]
        };
        let head = ["Impact", "Finding", "Where", "Status", "Cases", "Id"];
        self.table(&tables::table("", &head, entries.map(row)).first(most.unwrap_or(usize::MAX)));
    }

    fn opening(&mut self, results: &Results) {
        self.heading(1, &format!("ldsmith: {}", results.headline()));
        for shortfall in results.shortfalls() {
            self.block(&format!("> **{}**", escaped(&shortfall)));
        }
        self.paragraph(&words::extent(results));
        self.paragraph(&format!("Cases: {}; {} shortened.", results.verdicts, results.shortened));
    }

    fn comparison(&mut self, results: &Results, most_rows: usize) {
        let Some(comparison) = &results.comparison else { return };
        for (heading, note, findings) in comparison.sections() {
            self.heading(2, heading);
            self.paragraph(note);
            self.table(&tables::earlier(findings).first(most_rows));
        }
        if comparison.samples > 0 {
            self.heading(2, "Regressions since the baseline");
            self.paragraph(&comparison.about_samples());
            self.table(&tables::regressions(&comparison.regressions).first(MOST_SUMMARY_ROWS));
        }
    }

    fn shorter_code(&mut self, results: &Results) {
        self.heading(2, "Shorter code");
        self.paragraph(words::SHORTER);
        let rows = results
            .shortenings
            .iter()
            .map(|it| vec![cell(it.best.shape()), cell(words::saved(it))]);
        self.table(&tables::table("", &["Rule", "Effect"], rows).first(MOST_ROWS));
    }

    fn differences(&mut self, results: &Results) {
        for (meaning, heading, note) in Meaning::SECTIONS {
            let Some(cases) = results.differing.get(meaning.name()) else { continue };
            self.heading(2, heading);
            self.paragraph(&format!("{}. {note}", words::count(cases, "case")));
            let groups =
                results.differences.iter().filter(|group| group.smallest.meaning == meaning);
            let rows =
                groups.map(|it| vec![cell(it.smallest.shape()), cell(words::number(it.cases))]);
            self.table(&tables::table("", &["Difference", "Cases"], rows).first(MOST_ROWS));
        }
    }
}

pub fn summary(Report { results, entries, .. }: &Report) -> String {
    let mut page = Document::default();
    page.opening(results);
    let news = entries.iter().filter(|entry| entry.standing != Some(crate::Standing::Known));
    page.findings(news, Some(MOST_SUMMARY_ROWS));
    page.comparison(results, MOST_SUMMARY_ROWS);
    page.0
}

pub fn report(report @ Report { results, entries, .. }: &Report) -> String {
    let mut page = Document::default();
    page.opening(results);
    page.findings(entries.iter(), None);
    page.comparison(results, usize::MAX);
    if !entries.is_empty() {
        page.heading(2, "The first findings in full");
        page.paragraph("Commands are to be run in this folder. index.html and report.json have all that is left out here.");
        entries.iter().take(MOST_FINDINGS_IN_FULL).for_each(|entry| page.finding(entry));
    }
    page.shorter_code(results);
    page.differences(results);
    page.heading(2, "Coverage");
    page.paragraph(words::HEAT_MAP);
    page.table(&coverage::heat_map(report));
    page.table(&coverage::enumerated(&report.details.enumerated));
    page.table(&coverage::opcodes(results));
    page.heading(2, "Neither proved nor refuted");
    page.table(&tables::undecided(results).first(MOST_ROWS));
    page.0
}
