//! Writes a function's new code into its module's assembly.

use super::body::Body;
use super::descriptor::{metadata_entry, register_edits};
use super::step::is_general;
use ldsmith_gcn::syntax::{File, Instruction};
use ldsmith_gcn::timing::outline;
use ldsmith_gcn::{Listing, Target};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::ops::Range;

/// The text that takes the place of each changed line, with its line ends.
pub type Edits = BTreeMap<usize, String>;

pub fn apply(listing: &Listing, edits: &Edits) -> String {
    let lines = listing.text().split_inclusive('\n').enumerate();
    lines.map(|(number, line)| edits.get(&number).map_or(line, String::as_str)).collect()
}

/// How many SGPRs and VGPRs the code needs.
pub fn register_counts<'a>(
    body: impl IntoIterator<Item = &'a Instruction>,
    target: &Target,
) -> [u16; 2] {
    let decoded = body.into_iter().map(|instruction| outline(instruction, target));
    let used = decoded.flat_map(|decoded| decoded.reads.into_iter().chain(decoded.writes));
    used.filter(|&register| is_general(register)).fold([0; 2], |mut counts, register| {
        let count = &mut counts[usize::from(register.file == File::Vector)];
        *count = register.numbers().end.max(*count);
        counts
    })
}

/// The edits that give these runs of a function their new code, and a kernel the registers for it.
pub fn function_edits(
    listing: &Listing,
    symbol: &str,
    is_kernel: bool,
    target: &Target,
    body: &Body,
    runs: &[Option<Vec<Instruction>>],
) -> Edits {
    // What is unchanged keeps the compiler's spelling, so that a comparison shows only the changes.
    let spellings: FxHashMap<_, _> = listing
        .instructions(symbol)
        .map(|(_, text)| (Instruction::parse(text).to_string(), text))
        .collect();
    let line = |text: String| format!("\t{}\n", spellings.get(&text).copied().unwrap_or(&text));
    let mut edits = Edits::new();
    for (run, code) in body.runs.iter().zip(runs).filter_map(|(run, it)| Some((run, it.as_ref()?)))
    {
        // Spread over the old lines, they stay near their `.loc`.
        let cut = |place: usize| code.len() * place / run.range.len();
        for (place, old) in body.statements[run.range.clone()].iter().enumerate() {
            let own = code[cut(place)..cut(place + 1)].iter();
            edits.insert(old.line, own.map(|it| line(it.to_string())).collect());
        }
    }
    if is_kernel {
        // A kernel whose descriptor cannot be edited was given no more registers.
        let counts = register_counts(runs.iter().flatten().flatten(), target);
        edits.extend(register_edits(listing, symbol, target, counts).unwrap_or_default());
    }
    edits
}

/// All lines that belong to a function: its registers for the driver, its code with the descriptor
/// and the summary, and its metadata.
fn extents(listing: &Listing, lines: &[&str], symbol: &str) -> Option<[Range<usize>; 3]> {
    let code = listing.lines_of(symbol)?;
    let before = (0..code.start).rev().take_while(|&line| !lines[line].contains("-- End function"));
    let config = before.into_iter().find(|&line| lines[line].contains(".AMDGPU.config"));
    let config = config.map_or(0..0, |line| {
        let words = lines[line + 1..].iter().take_while(|text| text.trim().starts_with(".long"));
        line + 1..line + 1 + words.count()
    });
    let end = (code.end..lines.len()).find(|&line| lines[line].contains("-- End function"));
    let is_summary = |text: &&&str| {
        let text = text.trim();
        text.starts_with(".set ") || text.starts_with(';') || text.contains(".AMDGPU.csdata")
    };
    let end = end
        .map_or(code.end, |end| end + 1 + lines[end + 1..].iter().take_while(is_summary).count());
    Some([config, code.start..end, metadata_entry(lines, symbol, end).unwrap_or(0..0)])
}

/// The edits that give `listing` the function as `other` has it.
pub fn transplant(listing: &Listing, other: &Listing, symbol: &str) -> Option<Edits> {
    let [ours, theirs] = [listing, other].map(|each| Vec::from_iter(each.text().lines()));
    let (places, sources) = (extents(listing, &ours, symbol)?, extents(other, &theirs, symbol)?);
    // Local labels hold the function's place in its module.
    let number = |lines: &[&str]| {
        let label = lines.iter().find_map(|line| line.strip_prefix(".Lfunc_end"));
        label.unwrap_or_default().trim_end_matches(':').to_owned()
    };
    let (new, old) = (number(&ours[places[1].clone()]), number(&theirs[sources[1].clone()]));
    let mut edits = Edits::new();
    for (place, source) in places.into_iter().zip(sources) {
        (place.is_empty() == source.is_empty()).then_some(())?;
        let text: String = theirs[source].iter().flat_map(|line| [line, "\n"]).collect();
        let text = text
            .replace(&format!(".Lfunc_end{old}"), &format!(".Lfunc_end{new}"))
            .replace(&format!(".LBB{old}_"), &format!(".LBB{new}_"));
        edits.extend(place.clone().map(|line| (line, String::new())));
        edits.extend((!place.is_empty()).then_some((place.start, text)));
    }
    Some(edits)
}
