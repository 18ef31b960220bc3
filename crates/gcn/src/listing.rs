//! A module's assembly: where its functions, descriptors and data are.

use crate::opcode::{Decoded, decode};
use crate::syntax::{Instruction, parse_integer};
use crate::{Feature, Result, Target, unsupported};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// The most lines in one function.
pub const MOST_INSTRUCTIONS: usize = 100_000;

/// A module's assembly, split into functions.
pub struct Listing {
    text: String,
    /// Each line's bytes, without its comment and the space around it.
    lines: Vec<Range<usize>>,
    symbols: FxHashMap<String, Symbol>,
    /// The line of each `.set`, by symbol.
    assignments: FxHashMap<String, usize>,
    /// The line of each `.amdhsa_kernel`, by kernel.
    descriptors: FxHashMap<String, usize>,
    /// A directive that makes the assembler read the text otherwise than line by line.
    preprocessing: Option<String>,
    pub code_object_version: Option<i64>,
}

struct Symbol {
    lines: Range<usize>,
    /// The first line after the `.AMDGPU.config` section directive that precedes it.
    config: Option<usize>,
}

/// An instruction in its place.
#[derive(Clone, Debug)]
pub struct Statement {
    /// Its line in the listing, from 0.
    pub line: usize,
    pub instruction: Instruction,
    pub decoded: Decoded,
}

/// The instructions of one function.
#[derive(Clone, Debug, Default)]
pub struct Code {
    pub statements: Vec<Statement>,
    /// Each label with the index of the statement that follows it.
    pub labels: FxHashMap<String, usize>,
}

impl Code {
    /// How many instructions do work: waits, hints and `s_endpgm` are left out.
    pub fn instruction_count(&self) -> usize {
        self.statements.iter().filter(|statement| statement.decoded.counts()).count()
    }
}

/// The symbol at the start of the text, unquoted, and what follows it.
pub(crate) fn split_name(text: &str) -> Option<(String, &str)> {
    if text.starts_with('"') {
        let (bytes, rest) = split_string(text)?;
        return Some((String::from_utf8_lossy(&bytes).into_owned(), rest));
    }
    let end =
        text.find(|c: char| !c.is_ascii_alphanumeric() && !"_.$".contains(c)).unwrap_or(text.len());
    (end > 0).then(|| (text[..end].into(), &text[end..]))
}

/// The bytes of the quoted string at the start of the text, and what follows it.
fn split_string(text: &str) -> Option<(Vec<u8>, &str)> {
    let (source, mut bytes, mut index) = (text.strip_prefix('"')?.as_bytes(), Vec::new(), 0);
    loop {
        index += 1;
        bytes.push(match *source.get(index - 1)? {
            b'"' => return Some((bytes, &text[index + 1..])),
            b'\\' => {
                let digits = source[index..]
                    .iter()
                    .take(3)
                    .take_while(|digit| (b'0'..=b'7').contains(digit))
                    .count();
                let escape = source.get(index..index + digits.max(1))?;
                index += escape.len();
                match escape[0] {
                    b'0'..=b'7' => {
                        escape.iter().fold(0, |value: u8, digit| value << 3 | (digit - b'0'))
                    }
                    other => b"btnfr"
                        .iter()
                        .position(|&letter| letter == other)
                        .map_or(other, |known| b"\x08\t\n\x0c\r"[known]),
                }
            }
            byte => byte,
        });
    }
}

fn without_comment(line: &str) -> &str {
    let (mut quoted, mut escaped) = (false, false);
    for (index, byte) in line.bytes().enumerate() {
        match byte {
            b'"' if !escaped => quoted = !quoted,
            b';' if !quoted => return &line[..index],
            b'/' if !quoted && line[index..].starts_with("//") => return &line[..index],
            _ => {}
        }
        escaped = byte == b'\\' && !escaped;
    }
    line
}

/// The label at the start of a line, and what follows it.
fn split_label(line: &str) -> Option<(String, &str)> {
    let colon = line.find(':')?;
    let (name, rest) = split_name(line)
        .filter(|_| line.starts_with('"') || !line[..colon].contains([' ', '\t']))?;
    Some((name, rest.strip_prefix(':')?.trim_start()))
}

fn split_directive(line: &str) -> (&str, &str) {
    line.split_once([' ', '\t']).map_or((line, ""), |(name, rest)| (name, rest.trim()))
}

/// Directives that put bytes among the instructions.
const EMITTING: [&str; 17] = [
    ".byte", ".short", ".hword", ".word", ".long", ".int", ".quad", ".octa", ".2byte", ".4byte",
    ".8byte", ".inst", ".fill", ".zero", ".space", ".skip", ".org",
];

/// Directives that leave the instructions as they are.
fn is_harmless(directive: &str, arguments: &str) -> bool {
    let aligns = directive.contains("align");
    let emits = EMITTING.contains(&directive)
        || [
            ".asci",
            ".string",
            ".float",
            ".double",
            ".single",
            ".dc",
            ".ds",
            ".uleb",
            ".sleb",
            ".reloc",
            ".value",
            ".subsection",
            ".pushsection",
            ".popsection",
            ".previous",
        ]
        .iter()
        .any(|prefix| directive.starts_with(prefix));
    let fills = aligns && arguments.split(',').nth(1).is_some_and(|fill| !fill.trim().is_empty());
    !(emits || fills)
}

impl Listing {
    /// Never fails: a line that cannot be read makes its function unsupported.
    pub fn parse(text: &str) -> Listing {
        let mut listing = Listing {
            text: text.into(),
            lines: Vec::new(),
            symbols: FxHashMap::default(),
            assignments: FxHashMap::default(),
            descriptors: FxHashMap::default(),
            preprocessing: None,
            code_object_version: None,
        };
        let (mut open, mut config, mut in_metadata): (Option<String>, _, _) = (None, None, false);
        let mut announced = rustc_hash::FxHashSet::default();
        for (number, whole) in text.lines().enumerate() {
            let line = without_comment(whole).trim().trim_start_matches('\u{feff}');
            let start = line.as_ptr() as usize - text.as_ptr() as usize;
            listing.lines.push(start..start + line.len());
            let (directive, arguments) = split_directive(line);
            if directive.ends_with("_metadata") && directive.starts_with('.') {
                in_metadata = !directive.starts_with(".end");
            }
            if in_metadata {
                continue;
            }
            let named = || split_name(arguments).map(|(name, _)| (name, number));
            let mut ends = false;
            match directive {
                ".type" | ".globl" => announced.extend(named().map(|(name, _)| name)),
                ".set" => listing.assignments.extend(named()),
                ".amdhsa_kernel" => {
                    // LLVM leaves this name unquoted, whatever is in it.
                    listing.descriptors.extend(if arguments.starts_with('"') {
                        named()
                    } else {
                        Some((arguments.into(), number))
                    });
                }
                ".amdhsa_code_object_version" => {
                    listing.code_object_version = parse_integer(arguments)
                }
                ".macro" | ".rept" | ".irp" | ".irpc" | ".include" | ".incbin" | ".end" => {
                    listing.preprocessing = Some(directive.into())
                }
                _ if directive.starts_with(".if") || !line.contains('"') && line.contains("/*") => {
                    listing.preprocessing = Some(directive.into())
                }
                ".section" | ".text" | ".data" | ".size" => {
                    config = if arguments.starts_with(".AMDGPU.config") {
                        Some(number + 1)
                    } else {
                        config
                    };
                    ends = true;
                }
                _ => {}
            }
            let label = split_label(line).map(|(name, _)| name).filter(|name| {
                // Inside a function, a label starts another only if a directive has announced it.
                name.starts_with(".Lfunc_end")
                    || !name.ends_with("$local") && (open.is_none() || announced.contains(name))
            });
            if ends || label.is_some() {
                open = None;
            }
            if let Some(name) = label {
                listing
                    .symbols
                    .insert(name.clone(), Symbol { lines: number..number, config: config.take() });
                open = Some(name);
            }
            if let Some(symbol) = open.as_ref().and_then(|name| listing.symbols.get_mut(name)) {
                symbol.lines.end = number + 1;
            }
        }
        listing
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// A line without its comment, counted from 0.
    pub fn line(&self, number: usize) -> &str {
        self.lines.get(number).map_or("", |bytes| &self.text[bytes.clone()])
    }

    /// The lines of a function's code, from its label on, counted from 0.
    pub fn lines_of(&self, symbol: &str) -> Option<Range<usize>> {
        self.symbols.get(symbol).map(|symbol| symbol.lines.clone())
    }

    /// Reads and decodes a function.
    pub fn code(&self, symbol: &str, target: &Target) -> Result<Code> {
        if let Some(directive) = &self.preprocessing {
            return unsupported(format!("assembly that uses {directive}"));
        }
        let Some(lines) = self.lines_of(symbol) else {
            return unsupported(format!("the assembly has no function {symbol}"));
        };
        if lines.len() > MOST_INSTRUCTIONS {
            return unsupported(format!("more than {MOST_INSTRUCTIONS} lines of machine code"));
        }
        let (mut code, mut in_header) = (Code::default(), false);
        for line in lines {
            let mut text = self.line(line);
            while let Some((label, rest)) = split_label(text) {
                code.labels.insert(label, code.statements.len());
                text = rest;
            }
            match split_directive(text) {
                (".amd_kernel_code_t", _) => in_header = true,
                (".end_amd_kernel_code_t", _) => in_header = false,
                _ if in_header || text.is_empty() || text.starts_with('#') => {}
                (directive, arguments) if directive.starts_with('.') => {
                    if !is_harmless(directive, arguments) {
                        return unsupported(format!("directive {directive} among instructions"));
                    }
                }
                _ => {
                    let instruction = Instruction::parse(text);
                    code.statements.push(Statement {
                        line,
                        decoded: decode(&instruction, target)?,
                        instruction,
                    });
                }
            }
        }
        Ok(code)
    }

    /// The bytes that follow a data symbol, up to `most`. `None` if one is not a plain number.
    pub fn data(&self, symbol: &str, most: usize) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        for line in self.lines_of(symbol)?.skip(1).map(|line| self.line(line)) {
            let (directive, arguments) = split_directive(line);
            let mut numbers = arguments.split(',').map(|number| parse_integer(number.trim()));
            match directive {
                _ if bytes.len() >= most => break,
                ".byte" | ".short" | ".long" | ".quad" => {
                    let size = 1
                        << [".byte", ".short", ".long", ".quad"]
                            .iter()
                            .position(|&known| known == directive)?;
                    for number in numbers {
                        bytes.extend(&number?.to_le_bytes()[..size]);
                    }
                }
                ".zero" | ".space" => {
                    let count = usize::try_from(numbers.next()??).ok()?.min(most);
                    bytes.resize(bytes.len() + count, numbers.next().unwrap_or(Some(0))? as u8);
                }
                ".ascii" | ".asciz" => {
                    bytes.extend(split_string(arguments)?.0);
                    bytes.extend((directive == ".asciz").then_some(0));
                }
                _ if line.is_empty() || line.ends_with("$local:") || directive == ".type" => {}
                _ => return None,
            }
        }
        bytes.truncate(most);
        Some(bytes)
    }

    /// The value of an expression over the listing's `.set` symbols.
    pub(crate) fn evaluate(&self, text: &str, target: &Target) -> Option<i64> {
        self.evaluate_within(text, target, &std::cell::Cell::new(10_000), 0)
    }

    fn evaluate_within(
        &self,
        text: &str,
        target: &Target,
        fuel: &std::cell::Cell<u32>,
        depth: u32,
    ) -> Option<i64> {
        fuel.set(fuel.get().checked_sub(1).filter(|_| depth < 64)?);
        crate::expression::evaluate(text, target.has(Feature::Cdna2), &|name| {
            self.evaluate_within(self.assignment(name)?, target, fuel, depth + 1)
        })
    }

    /// The expression that `.set` gives a symbol.
    pub(crate) fn assignment(&self, symbol: &str) -> Option<&str> {
        let (_, arguments) = split_directive(self.line(*self.assignments.get(symbol)?));
        split_name(arguments)?.1.trim_start().strip_prefix(',')
    }

    /// The names and values in a kernel's `.amdhsa_kernel` block, without their prefix.
    pub(crate) fn hsa_directives(&self, symbol: &str) -> Option<Vec<(&str, &str)>> {
        let lines = (self.descriptors.get(symbol)? + 1..self.lines.len())
            .map(|line| split_directive(self.line(line)));
        Some(
            lines
                .filter(|(name, _)| !name.is_empty())
                .map_while(|(name, value)| Some((name.strip_prefix(".amdhsa_")?, value)))
                .collect(),
        )
    }

    /// The names and values in a kernel's `.amd_kernel_code_t` header.
    pub(crate) fn kernel_header(&self, symbol: &str) -> Option<Vec<(&str, &str)>> {
        let mut lines = self.lines_of(symbol)?.map(|line| self.line(line));
        lines.by_ref().take(8).find(|&line| line == ".amd_kernel_code_t")?;
        Some(
            lines
                .map_while(|line| line.split_once('='))
                .map(|(name, value)| (name.trim(), value))
                .collect(),
        )
    }

    /// The registers and values in a function's `.AMDGPU.config` section.
    pub(crate) fn config_words(&self, symbol: &str) -> Option<Vec<(&str, &str)>> {
        let lines = (self.symbols.get(symbol)?.config?..self.lines.len())
            .map(|line| split_directive(self.line(line)));
        let mut words = lines
            .filter(|(name, _)| !name.is_empty())
            .map_while(|(name, value)| (name == ".long").then_some(value));
        Some(std::iter::from_fn(|| words.next().zip(words.next())).collect())
    }

    /// A figure from the comments in which LLVM sums a function up, such as `ScratchSize`.
    pub(crate) fn summary(&self, symbol: &str, name: &str) -> Option<&str> {
        let start = self.lines.get(self.lines_of(symbol)?.end)?.start;
        let comments =
            self.text[start..].lines().take_while(|line| !line.contains("-- Begin function"));
        comments.take(200).find_map(|line| {
            line.strip_prefix("; ")?.strip_prefix(name)?.strip_prefix(':')?.split(" bytes").next()
        })
    }
}
