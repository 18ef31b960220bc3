//! Reads the text that `llc` prints. A clause's address is taken as the name of its heading.

use crate::program::*;
use crate::table::{Meaning, Row};
use crate::{Result, Target, malformed, unsupported};
use regex::{Captures, Regex};
use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

/// A module's assembly.
pub struct Text<'a> {
    /// Without comments and the space around them.
    lines: Vec<&'a str>,
    functions: HashMap<&'a str, Extent>,
}

#[derive(Clone)]
struct Extent {
    body: Range<usize>,
    /// The first line of the `.AMDGPU.config` section before it.
    config: Option<usize>,
}

/// One function of a module's assembly.
pub fn parse(text: &str, symbol: &str, target: Target) -> Result<Program> {
    Text::new(text).program(symbol, target)
}

macro_rules! matched {
    ($pattern:expr, $text:expr) => {{
        static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(&format!("^(?:{})$", $pattern)).expect("the pattern is valid")
        });
        PATTERN.captures($text)
    }};
}

type Line<'a> = (usize, &'a str);

fn is_heading(text: &str) -> bool {
    text.contains(" clause starting at ")
}

impl<'a> Text<'a> {
    pub fn new(text: &'a str) -> Text<'a> {
        let code = |line: &'a str| {
            let quoted = line.rfind('"').unwrap_or(0);
            let end = if line.trim_start().starts_with('"') {
                line.find("\":").unwrap_or(quoted)
            } else {
                0
            };
            line[end..].find(';').map_or(line, |at| &line[..end + at]).trim()
        };
        let lines: Vec<_> = text.lines().map(code).collect();
        let (mut functions, mut config, mut open) = (HashMap::new(), None, None);
        for (number, line) in lines.iter().enumerate().chain([(lines.len(), &".size")]) {
            let ends =
                [".Lfunc_end", ".size", ".section"].iter().any(|start| line.starts_with(start));
            if let Some((name, start, config)) = open.take_if(|_| ends) {
                functions.entry(name).or_insert(Extent { body: start..number, config });
            }
            if line.starts_with(".section") && line.contains(".AMDGPU.config") {
                config = Some(number + 1);
            } else if let Some(label) = line.strip_suffix(':').filter(|_| open.is_none() && !ends) {
                open = Some((label.trim_matches('"'), number + 1, config.take()));
            }
        }
        Text { lines, functions }
    }

    /// The lines of a function's instructions.
    pub fn body(&self, symbol: &str) -> Option<Range<usize>> {
        Some(self.functions.get(symbol)?.body.clone())
    }

    /// The line that counts a function's registers and stack entries.
    pub fn resource_line(&self, symbol: &str) -> Option<usize> {
        Some(self.functions.get(symbol)?.config? + 1)
    }

    /// The program lacks its tables, and what the text does not show.
    pub fn program(&self, symbol: &str, target: Target) -> Result<Program> {
        let Some(Extent { body, config }) = self.functions.get(symbol).cloned() else {
            return unsupported(format!("the assembly has no function {symbol}"));
        };
        let words = config.map_or(&[][..], |start| &self.lines[start..]).iter();
        let words: Vec<u32> =
            words.map_while(|line| line.strip_prefix(".long")?.trim().parse().ok()).collect();
        let Some(resources) = Resources::from_config(&words) else {
            return unsupported(format!("{symbol} has no .AMDGPU.config section before it"));
        };
        let is_marker = |text: &str| {
            [".Lfunc_begin", ".Ltmp", ".loc", ".file", ".cfi_"]
                .iter()
                .any(|start| text.starts_with(start))
                || text.ends_with("$local:")
                || text.starts_with(".type")
        };
        let lines = body.map(|number| (number, self.lines[number]));
        let lines: Vec<_> =
            lines.filter(|(_, text)| !text.is_empty() && !is_marker(text)).collect();
        let mut parts = lines.chunk_by(|_, next| !is_heading(next.1));
        let (head, mut clauses) = (parts.next().unwrap_or_default(), HashMap::new());
        for part in parts {
            let found = matched!(r"(ALU|Fetch) clause starting at (\d+):", part[0].1);
            let found = found.map_or_else(|| unreadable(part[0]), Ok)?;
            if clauses
                .insert((&found[1] == "ALU", number::<usize>(&found[2], part[0])?), &part[1..])
                .is_some()
            {
                return malformed(part[0].0, "two clauses start at one address");
            }
        }
        let unfinished = head.last().is_some_and(|last| last.1 == "RETURN") && clauses.is_empty();
        let mut reader = Reader { target, rest: head, clauses, unfinished };
        let mut controls = Vec::<Control>::new();
        while let Some(&line) = reader.rest.split_off_first() {
            if controls.len() == MOST_CONTROLS {
                return unsupported(format!("more than {MOST_CONTROLS} control-flow instructions"));
            }
            controls.push(reader.control(line)?);
            if controls.last().is_some_and(|last| last.action == Action::End) {
                break;
            }
        }
        if !controls.last().is_some_and(|last| last.ends) {
            return malformed(head.last().map(|last| last.0), "the program has no end");
        }
        Ok(Program { controls, resources, tables: Vec::new(), unfinished })
    }
}

fn unreadable<T>((number, text): Line) -> Result<T> {
    unsupported(format!("line {}: {}", number + 1, text.chars().take(80).collect::<String>()))
}

fn number<T: std::str::FromStr>(digits: &str, line: Line) -> Result<T> {
    digits.parse().or_else(|_| malformed(line.0, format!("{digits} does not fit its field")))
}

fn below(digits: &str, limit: usize, line: Line) -> Result<u8> {
    match number::<usize>(digits, line)? {
        value if value < limit => Ok(value as u8),
        _ => malformed(line.0, format!("{digits} does not fit its field")),
    }
}

fn channel(letter: &str) -> u8 {
    CHANNELS
        .iter()
        .position(|known| letter.eq_ignore_ascii_case(known.encode_utf8(&mut [0; 4])))
        .unwrap_or(0) as u8
}

/// Those that are left out are masked.
fn selects(letters: &str) -> [Select; 4] {
    let mut selects =
        letters.chars().filter_map(|letter| SELECTS.iter().find(|known| known.1 == letter));
    [(); 4].map(|()| selects.next().map_or(Select::Masked, |known| known.2))
}

struct Reader<'a> {
    target: Target,
    rest: &'a [Line<'a>],
    /// By whether they are ALU clauses, and their address.
    clauses: HashMap<(bool, usize), &'a [Line<'a>]>,
    unfinished: bool,
}

impl<'a> Reader<'a> {
    /// The lines of the clause that a control-flow instruction starts.
    fn clause(
        &mut self,
        is_alu: bool,
        count: &str,
        address: &str,
        line: Line,
    ) -> Result<&'a [Line<'a>]> {
        let most = if is_alu { MOST_CLAUSE_WORDS } else { self.target.most_fetches() };
        let count = usize::from(below(count, most, line)?) + 1;
        let lines = if self.unfinished {
            let is_control = |text: &str| {
                let first = text.split(' ').next().unwrap_or_default();
                FLOWS.iter().any(|flow| flow.1 == first)
                    || first.starts_with("ALU")
                    || first.starts_with("MEM_RAT")
                    || ["TEX", "VTX", "EXPORT", "RETURN", "CF_END", "CALL_FS", "PAD"]
                        .contains(&first)
            };
            let length = self.rest.iter().take_while(|line| !is_control(line.1)).count();
            self.rest.split_off(..length)
        } else {
            self.clauses.get(&(is_alu, number(address, line)?)).copied()
        };
        match lines {
            Some(lines) if lines.len() == count => Ok(lines),
            Some(lines) => malformed(
                line.0,
                format!("it counts {count} lines, and its clause has {}", lines.len()),
            ),
            None => malformed(line.0, format!("no clause of its kind starts at {address}")),
        }
    }

    /// Cayman ignores a store's.
    fn has_end_bit(&self, bit: Option<regex::Match>) -> bool {
        bit.is_some_and(|bit| bit.as_str() == "1") && self.target.has_t_slot()
    }

    fn control(&mut self, line: Line) -> Result<Control> {
        let (text, mut ends) = (line.1, false);
        let register = |found: &Captures, group: usize| below(&found[group], REGISTERS, line);
        let action = if let Some(found) =
            matched!(r"(ALU\w*) (\d+), *@(\d+), *KC0\[(.*)\], *KC1\[(.*)\]", text)
        {
            let Some(&(stacking, ..)) = STACKINGS.iter().find(|known| known.1 == &found[1]) else {
                return unreadable(line);
            };
            let windows = [window(&found[4], line)?, window(&found[5], line)?];
            Action::Alu(Clause {
                stacking,
                windows,
                groups: groups(self.clause(true, &found[2], &found[3], line)?)?,
            })
        } else if let Some(found) = matched!(r"(TEX|VTX) (\d+) @(\d+)", text) {
            let fetches =
                self.clause(false, &found[2], &found[3], line)?.iter().map(|&line| fetch(line));
            Action::Fetch {
                vertex_cache: &found[1] == "VTX",
                fetches: fetches.collect::<Result<_>>()?,
            }
        } else if let Some(found) = matched!(
            r"MEM_RAT_CACHELESS STORE_(?:RAW|DWORD) T(\d+)(?:\.([XYZW]{1,4}))?, *T(\d+)\.X(?:, *([01]))?",
            text
        ) {
            if text.contains("STORE_RAW") != self.target.has_t_slot() {
                return unreadable(line);
            }
            ends = self.has_end_bit(found.get(4));
            let mask = found.get(2).map(|letters| {
                (0..4)
                    .filter(|&bit| letters.as_str().contains(CHANNELS[bit]))
                    .map(|bit| 1 << bit)
                    .sum()
            });
            let in_order = found.get(2).is_none_or(|letters| {
                letters
                    .as_str()
                    .bytes()
                    .map(|letter| letter.wrapping_sub(b'X') & 3)
                    .is_sorted_by(|a, b| a < b)
            });
            if !in_order {
                return malformed(line.0, "a store has a mask, and cannot swizzle");
            }
            Action::Store { data: register(&found, 1)?, index: register(&found, 3)?, mask }
        } else if let Some(found) = matched!(r"MEM_RAT MSKOR T(\d+)\.XW, *T(\d+)\.X", text) {
            Action::MaskedStore { data: register(&found, 1)?, index: register(&found, 2)? }
        } else if let Some(found) =
            matched!(r"MEM_RAT STORE_TYPED RAT\((\d+)\) T(\d+), *T(\d+)(?:, *([01]))?", text)
        {
            ends = self.has_end_bit(found.get(4));
            let image = below(&found[1], 16, line)?;
            Action::TypedStore { image, data: register(&found, 2)?, index: register(&found, 3)? }
        } else if let Some(found) = matched!(r"EXPORT T(\d+)\.([XYZW01_]{4})", text) {
            Action::Export {
                register: register(&found, 1)?,
                swizzle: selects(&found[2]),
                target: None,
                done: true,
            }
        } else if let Some(found) = matched!(r"EXPORT T(\d+)", text) {
            Action::Stream { register: register(&found, 1)?, target: None }
        } else if let Some(found) = matched!(r"(\w+) @(\d+)(?: POP:(\d+))?", text) {
            let Some(&(kind, ..)) = FLOWS.iter().find(|known| known.1 == &found[1]) else {
                return unreadable(line);
            };
            let pops = found.get(3).map_or(Ok(0), |pops| below(pops.as_str(), 8, line))?.into();
            Action::Flow { kind, target: number(&found[2], line)?, pops }
        } else {
            match text {
                "CALL_FS" => Action::CallFetchShader,
                "PAD" => Action::Nothing,
                "CF_END" => Action::End,
                "RETURN" if self.unfinished => Action::End,
                _ if text.starts_with("MEM_RAT ATOMIC_") => {
                    return unsupported("an atomic in global memory on R600");
                }
                _ => return unreadable(line),
            }
        };
        Ok(Control { line: line.0, ends: ends || action == Action::End, action })
    }
}

fn window(text: &str, line: Line) -> Result<Option<Window>> {
    let Some(found) = matched!(r"CB(\d+):(\d+)-(\d+)", text) else {
        return if text.is_empty() { Ok(None) } else { unreadable(line) };
    };
    let (first, end): (u32, u32) = (number(&found[2], line)?, number(&found[3], line)?);
    match end.checked_sub(first) {
        Some(rows @ (16 | 32)) if first % 16 == 0 && first < 4096 => {
            Ok(Some(Window { bank: below(&found[1], 16, line)?, first, rows }))
        }
        _ => malformed(
            line.0,
            "a constant window is one or two lines of 16 rows, of the first 256 lines",
        ),
    }
}

fn fetch(line: Line) -> Result<Fetch> {
    let register = |digits: &str| below(digits, REGISTERS, line);
    let (found, swizzle, kind);
    if let Some(read) = matched!(
        r"VTX_READ_(8|16|32|64|128) T(\d+)\.([XYZW01_]{1,4}), *T(\d+)\.([XYZW]), *(-?\d+), *#(\d+)",
        line.1
    ) {
        let (buffer, offset) = (number(&read[7], line)?, number(&read[6], line)?);
        kind = FetchKind::Bytes {
            buffer,
            channel: channel(&read[5]),
            offset,
            size: number::<u8>(&read[1], line)? / 8,
        };
        (swizzle, found) = (selects(&read[3]), read);
    } else if let Some(read) =
        matched!(r"VTX_READ_(eg) T(\d+)(), *T(\d+)\.([XYZW]), *(-?\d+)", line.1)
    {
        kind = FetchKind::Row {
            bank: None,
            channel: channel(&read[5]),
            offset: number(&read[6], line)?,
        };
        (swizzle, found) = (selects("XYZW"), read);
    } else if let Some(read) = matched!(
        r"TEX_SAMPLE(|_C) T(\d+)\.([XYZW01_]{4}), *T(\d+)\.([XYZW01_]{4}) RID:(\d+) SID:(\d+) CT:([UN]{4})",
        line.1
    ) {
        let sampler = Sampler {
            compares: !read[1].is_empty(),
            resource: number(&read[6], line)?,
            sampler: below(&read[7], 32, line)?,
            normalized: read[8]
                .bytes()
                .rev()
                .fold(0, |bits, letter| bits << 1 | u8::from(letter == b'N')),
            offsets: 0,
        };
        kind = FetchKind::Texture { sampler, coordinates: selects(&read[5]), complete: false };
        (swizzle, found) = (selects(&read[3]), read);
    } else {
        return unreadable(line);
    }
    Ok(Fetch {
        line: line.0,
        destination: register(&found[2])?,
        swizzle,
        source: register(&found[4])?,
        kind,
    })
}

fn is_literal(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_digit() || first == '-' || first == '@')
}

fn groups(mut lines: &[Line]) -> Result<Vec<Group>> {
    let (mut groups, mut group) = (Vec::new(), Group::default());
    while let Some(&line) = lines.split_off_first() {
        if is_literal(line.1) {
            return malformed(
                line.0,
                "no group reads these literals, so they would run as an instruction",
            );
        }
        let (instruction, is_last) = instruction(line)?;
        group.instructions.push(instruction);
        if !is_last && lines.is_empty() {
            return malformed(line.0, "an ALU clause ends inside a group");
        }
        while is_last && group.literals.len() < group.literals_needed() {
            let Some(&pair) = lines.split_off_first().filter(|next| is_literal(next.1)) else {
                return malformed(line.0, "its group reads a literal that does not follow it");
            };
            let Some((first, second)) = pair.1.split_once(',') else { return unreadable(pair) };
            group.literals.extend([literal(first.trim(), pair)?, literal(second.trim(), pair)?]);
        }
        groups.extend(is_last.then(|| std::mem::take(&mut group)));
    }
    Ok(groups)
}

fn literal(text: &str, line: Line) -> Result<Literal> {
    if let Some(found) = matched!(r#"@\(?(?:"(.*)"|([\w.$]+))\)?(?:\+(\d+))?"#, text) {
        let name = found.get(1).or(found.get(2)).map_or("", |name| name.as_str());
        return Ok(Literal::Address(
            name.into(),
            found.get(3).map_or(Ok(0), |addend| number(addend.as_str(), line))?,
        ));
    }
    // The float in parentheses only repeats the integer.
    let Some(found) = matched!(r"(-?\d+)(?:\([^()]*\))?", text) else { return unreadable(line) };
    match number::<i64>(&found[1], line)? {
        value @ -0x8000_0000..=0xffff_ffff => Ok(Literal::Bits(value as u32)),
        value => malformed(line.0, format!("{value} does not fit its field")),
    }
}

/// With whether it ends its group.
fn instruction(line: Line) -> Result<(Instruction, bool)> {
    let Some(found) =
        matched!(r"(MUL NON-IEEE|[A-Z][A-Z0-9_]*?)(_SAT)?(?:\s*(\*)\s*|\s+|$)(.*)", line.1)
    else {
        return unreadable(line);
    };
    // An exchange whose result is not used has the opcode of a write.
    let name = if &found[1] == "LDS_WRXCHG" { "LDS_WRITE" } else { &found[1] };
    let Some(row) = Row::named(name) else { return unsupported(format!("the instruction {name}")) };
    let mut instruction = Instruction {
        line: line.0,
        clamp: found.get(2).is_some(),
        ..Instruction::new(row, Vec::new())
    };
    let mut rest = &found[4];
    let mut strip =
        |suffix: &str| rest.trim_end().strip_suffix(suffix).map(|before| rest = before).is_some();
    instruction.bank_swizzle =
        (1..BANK_SWIZZLES.len()).find(|&index| strip(BANK_SWIZZLES[index])).unwrap_or(0) as u8;
    instruction.predicate = [false, true]
        .into_iter()
        .find(|&one| strip(if one { "Pred_sel_one" } else { "Pred_sel_zero" }));
    let mut operands = rest
        .trim_end()
        .trim_end_matches(',')
        .split(',')
        .map(str::trim)
        .filter(|_| !rest.trim().is_empty())
        .peekable();
    instruction.updates_mask = operands.next_if_eq(&"ExecMask").is_some();
    instruction.updates_predicate = operands.next_if_eq(&"Pred").is_some();
    if let Some(local) = row.local() {
        operands.next_if(|&first| first == "OQAP" && local.returns && row.sources < 3);
    } else if row.sources > 0 {
        let found = operands
            .next()
            .and_then(|first| matched!(r"(.*?)( \(MASKED\))?(\+)?( [*/] [24]\.0)?", first));
        let Some(found) = found else { return unreadable(line) };
        instruction.writes = found.get(2).is_none();
        let scale = found.get(4).map_or("", |scale| scale.as_str());
        instruction.scale =
            SCALES.iter().position(|known| *known == scale).map_or_else(|| unreadable(line), Ok)?
                as u8;
        if !matches!(&found[1], "AR.x" | "PredicateBit") {
            instruction.destination = register(&found[1], found.get(3).is_some(), line)?;
        }
    }
    instruction.sources = operands.map(|text| source(text, line)).collect::<Result<_>>()?;
    if instruction.sources.len() != row.sources {
        return unreadable(line);
    }
    Ok((instruction, found.get(3).is_some() || matches!(row.meaning, Meaning::Barrier)))
}

/// Only the `+` after it makes a register relative, whichever way it is spelled.
fn register(text: &str, relative: bool, line: Line) -> Result<Register> {
    let Some(found) = matched!(r"T(?:(\d+)|\((\d+) \+ AR\.x\))\.([XYZW])", text) else {
        return unreadable(line);
    };
    let digits = found.get(1).or(found.get(2)).map_or("", |digits| digits.as_str());
    Ok(Register { number: below(digits, REGISTERS, line)?, channel: channel(&found[3]), relative })
}

fn source(text: &str, line: Line) -> Result<Source> {
    let (negate, text) = text.strip_prefix('-').map_or((false, text), |rest| (true, rest));
    let (relative, text) = text.strip_suffix('+').map_or((false, text), |rest| (true, rest));
    let inner = text.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    let (absolute, text) = (inner.is_some(), inner.unwrap_or(text));
    let place = if text.starts_with('T') {
        Place::Register(register(text, relative, line)?)
    } else if relative {
        return unreadable(line);
    } else if let Some(inline) = INLINE.iter().find(|inline| inline.2 == text) {
        Place::Inline(inline.1)
    } else if let Some(found) = matched!(r"KC([01])\[(\d+)\]\.([XYZW])", text) {
        Place::Constant {
            window: number(&found[1], line)?,
            row: below(&found[2], 32, line)?,
            channel: channel(&found[3]),
        }
    } else {
        match text.split_once('.') {
            Some(("PV", letter @ ("X" | "Y" | "Z" | "W"))) => Place::Previous(channel(letter)),
            Some(("literal", letter @ ("x" | "y" | "z" | "w"))) => Place::Literal(channel(letter)),
            _ if text == "PS" => Place::Previous(4),
            _ if text == "OQA" || text == "OQAP" => Place::Queue { pops: text == "OQAP" },
            _ => return unreadable(line),
        }
    };
    Ok(Source { place, negate, absolute })
}
