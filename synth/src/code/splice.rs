//! Writes a function's new code into its module's assembly.

use super::step::is_general;
use ldsmith_gcn::descriptor::Descriptor;
use ldsmith_gcn::opcode::decode;
use ldsmith_gcn::syntax::{File, Instruction, parse_integer};
use ldsmith_gcn::{Feature, Listing, Target};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// The text that takes the place of each changed line, with its line ends.
pub type Edits = BTreeMap<usize, String>;

/// COMPUTE_PGM_RSRC1, whose low six bits count the blocks of VGPRs.
const RESOURCE_REGISTER: i64 = 0xb848;

pub fn apply(listing: &Listing, edits: &Edits) -> String {
    let lines = listing.text().split_inclusive('\n').enumerate();
    lines.map(|(number, line)| edits.get(&number).map_or(line, String::as_str)).collect()
}

/// Each line of a function that holds an instruction, whether or not that is modelled.
pub fn instruction_lines<'a>(
    listing: &'a Listing,
    symbol: &str,
) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
    let lines = listing.lines_of(symbol).unwrap_or(0..0).map(|line| (line, listing.line(line)));
    lines.filter(|(_, text)| {
        text.starts_with(|c: char| c.is_ascii_lowercase())
            && !text.ends_with(':')
            && !text.contains(" = ")
    })
}

/// The edits that give a function this body, and a kernel the VGPRs for it.
pub fn function_edits(
    listing: &Listing,
    symbol: &str,
    is_kernel: bool,
    target: &Target,
    body: &[Instruction],
) -> Option<Edits> {
    let lines = instruction_lines(listing, symbol);
    let mut edits: Edits = lines.map(|(line, _)| (line, String::new())).collect();
    // What is unchanged keeps the compiler's spelling, so that a comparison shows only the changes.
    let spellings: FxHashMap<_, _> = instruction_lines(listing, symbol)
        .map(|(_, text)| (Instruction::parse(text).to_string(), text))
        .collect();
    let texts = body.iter().map(Instruction::to_string);
    let line = |text: String| format!("\t{}\n", spellings.get(&text).copied().unwrap_or(&text));
    *edits.values_mut().next()? = texts.map(line).collect();
    let decoded = body.iter().filter_map(|instruction| decode(instruction, target).ok());
    let written = decoded.flat_map(|decoded| decoded.writes);
    let vectors = written.filter(|&written| written.file == File::Vector && is_general(written));
    let needed = vectors.map(|register| register.numbers().end).max().unwrap_or(0);
    let given = Descriptor::read(listing, symbol, is_kernel, target).ok()?.vgprs;
    if given.is_some_and(|given| needed > given) {
        edits.extend(descriptor_edits(listing, symbol, target, needed)?);
    }
    Some(edits)
}

/// The edits that give a kernel `count` VGPRs. `None` if its descriptor is of another kind.
pub fn descriptor_edits(
    listing: &Listing,
    symbol: &str,
    target: &Target,
    count: u16,
) -> Option<Edits> {
    let code = listing.lines_of(symbol)?;
    let lines: Vec<_> = listing.text().lines().collect();
    let own_end = (code.end..lines.len()).find(|&line| lines[line].contains("-- Begin function"));
    let find = |within: std::ops::Range<usize>, start: &str| {
        within.into_iter().find(|&line| lines[line].trim_start().starts_with(start))
    };
    let after_code = |start: &str| find(code.end..own_end.unwrap_or(lines.len()), start);
    let with_last_word = |line: usize, number: i64| {
        let (start, _) = lines[line].trim_end().rsplit_once([' ', '\t'])?;
        Some((line, format!("{start} {number}\n")))
    };
    let last_word = |line: usize| listing.line(line).rsplit([' ', '\t']).next();
    let number_on = |line: usize| parse_integer(last_word(line)?);
    let mut edits = Edits::new();
    if let Some(line) = after_code(".amdhsa_next_free_vgpr") {
        number_on(line)?;
        edits.extend(with_last_word(line, count.into()));
        let split = after_code(".amdhsa_accum_offset");
        edits.extend(split.and_then(|line| with_last_word(line, count.next_multiple_of(4).into())));
        let name = format!("{symbol}.kd");
        let entry = (code.end..lines.len()).find(|&line| {
            listing.line(line).starts_with(".symbol:")
                && last_word(line).is_some_and(|word| word.trim_matches(['\'', '"']) == name)
        })?;
        edits.extend(with_last_word(find(entry..lines.len(), ".vgpr_count:")?, count.into()));
    } else {
        let has_header = find(code.clone(), ".amd_kernel_code_t").is_some();
        let is_key = |line: &usize| {
            listing.line(*line).starts_with(".long") && number_on(*line) == Some(RESOURCE_REGISTER)
        };
        let line = (0..code.start).rev().find(is_key).filter(|_| !has_header)? + 1;
        let unit = if target.has(Feature::Wave32) || target.has(Feature::Cdna2) { 8 } else { 4 };
        let blocks = i64::from(count.max(1).div_ceil(unit) - 1);
        edits.extend(with_last_word(line, number_on(line)? & !63 | blocks));
    }
    for start in [&format!(".set {symbol}.num_vgpr,"), "; NumVgprs:"] {
        let line =
            after_code(start).filter(|&line| start.starts_with(';') || number_on(line).is_some());
        edits.extend(line.and_then(|line| with_last_word(line, count.into())));
    }
    Some(edits)
}
