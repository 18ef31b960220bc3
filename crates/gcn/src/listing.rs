//! A module's assembly, as people and the superoptimizer read it. No proof for amdgcn rests on this
//! reading: the assembler's bytes decide.

use crate::binary::Binary;
use crate::opcode::{Decoded, decode};
use crate::syntax::{Instruction, parse_integer};
use crate::{Result, Target, unsupported};
use rustc_hash::FxHashMap;
use std::ops::Range;
use std::sync::OnceLock;

/// The most lines in one function.
pub const MOST_INSTRUCTIONS: usize = 100_000;

/// A module's assembly, split into functions.
pub struct Listing {
    text: String,
    /// Each line's bytes, without its comment and the space around it.
    lines: Vec<Range<usize>>,
    symbols: FxHashMap<String, Range<usize>>,
    /// The lines of each `.amdhsa_kernel` block, by kernel.
    descriptors: FxHashMap<String, Range<usize>>,
    /// The private functions and data, which get no symbol: each name, and how the text spells it.
    pub(crate) private_names: Vec<(String, String)>,
    /// The kernels whose code follows a header.
    pub(crate) headed: Vec<String>,
    pub(crate) binary: OnceLock<Binary>,
    /// A directive that makes the assembler read the text otherwise than line by line.
    preprocessing: Option<String>,
    pub code_object_version: Option<i64>,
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

impl Statement {
    #[doc(hidden)]
    pub fn new(line: usize, instruction: Instruction, target: &Target) -> Result<Statement> {
        Ok(Statement { line, decoded: decode(&instruction, target)?, instruction })
    }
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

/// A symbol as the assembler and [`split_name`] read it, whatever is in it.
pub(crate) fn quoted(name: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"_.$".contains(&byte);
    let spell =
        |byte| if is_plain(byte) { char::from(byte).into() } else { format!("\\{byte:03o}") };
    format!("\"{}\"", name.bytes().map(spell).collect::<String>())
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

/// Each line's number with what is left of it, for the lines that hold an instruction or a label.
/// The lines have no comments and no space around them.
pub fn code_lines<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
) -> impl Iterator<Item = (usize, &'a str)> {
    let mut in_header = false;
    lines.filter(move |&(_, line)| {
        in_header = in_header && line != ".end_amd_kernel_code_t" || line == ".amd_kernel_code_t";
        !in_header
            && !line.is_empty()
            && (!line.starts_with(['.', '#']) || split_label(line).is_some())
    })
}

/// Whether one of the [`code_lines`] is more than a label.
pub fn is_instruction(line: &str) -> bool {
    split_label(line).is_none_or(|(_, rest)| rest.starts_with(char::is_alphabetic))
}

/// The directives that may stand among instructions which are read as text. They emit nothing.
fn is_inert(directive: &str) -> bool {
    [".loc", ".file", ".type", ".globl", ".set", ".p2align"].contains(&directive)
        || [".cfi_", ".amd", ".end_amd"].iter().any(|prefix| directive.starts_with(prefix))
}

impl Listing {
    /// Never fails: a line that cannot be read makes its function unsupported.
    pub fn parse(text: &str) -> Listing {
        let mut listing = Listing {
            text: text.into(),
            lines: Vec::new(),
            symbols: FxHashMap::default(),
            descriptors: FxHashMap::default(),
            private_names: Vec::new(),
            headed: Vec::new(),
            binary: OnceLock::new(),
            preprocessing: None,
            code_object_version: None,
        };
        let (mut open, mut block, mut in_metadata): (Option<String>, _, _) = (None, None, false);
        let mut announced = rustc_hash::FxHashSet::default();
        for (number, whole) in text.lines().enumerate() {
            let line = if in_metadata && !whole.contains("_metadata") {
                whole
            } else {
                without_comment(whole)
            };
            let line = line.trim().trim_start_matches('\u{feff}');
            let start = line.as_ptr() as usize - text.as_ptr() as usize;
            listing.lines.push(start..start + line.len());
            let (directive, arguments) = split_directive(line);
            if directive.ends_with("_metadata") && directive.starts_with('.') {
                in_metadata = !directive.starts_with(".end");
            }
            if in_metadata || directive.starts_with(".amdhsa_") && block.is_some() {
                continue;
            }
            let mut ends = false;
            match (directive, split_name(arguments).filter(|_| directive.starts_with('.'))) {
                (".type" | ".globl", Some((name, rest))) => {
                    let spelling = &arguments[..arguments.len() - rest.len()];
                    let is_private = name.starts_with(".L") && !name.ends_with("$local");
                    listing
                        .private_names
                        .extend(is_private.then(|| (name.clone(), spelling.into())));
                    announced.insert(name);
                }
                // LLVM leaves this name unquoted, whatever is in it.
                (".amdhsa_kernel", Some((name, _))) if arguments.starts_with('"') => {
                    block = Some((name, number))
                }
                (".amdhsa_kernel", _) => block = Some((arguments.into(), number)),
                (".end_amdhsa_kernel", _) => listing
                    .descriptors
                    .extend(block.take().map(|(name, at)| (name, at..number + 1))),
                (".amd_kernel_code_t", _) => listing.headed.extend(open.clone()),
                (".amdhsa_code_object_version", _) => {
                    listing.code_object_version = parse_integer(arguments)
                }
                (".macro" | ".rept" | ".rep" | ".irp" | ".irpc" | ".include" | ".end", _) => {
                    listing.preprocessing = Some(directive.into())
                }
                _ if directive.starts_with(".if") || !line.contains('"') && line.contains("/*") => {
                    listing.preprocessing = Some(directive.into())
                }
                (".section" | ".text" | ".data" | ".size", _) => ends = true,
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
                listing.symbols.insert(name.clone(), number..number);
                open = Some(name);
            }
            if let Some(lines) = open.as_ref().and_then(|name| listing.symbols.get_mut(name)) {
                lines.end = number + 1;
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
        self.symbols.get(symbol).cloned()
    }

    pub(crate) fn line_count(&self) -> usize {
        self.lines.len()
    }

    /// The symbol whose code or descriptor a line is in. With a descriptor come all its lines.
    pub(crate) fn owner_of(&self, line: usize) -> Option<(&str, Range<usize>)> {
        let has = |(_, lines): &(&String, &Range<usize>)| lines.contains(&line);
        let block = self.descriptors.iter().find(has).map(|(name, all)| (&**name, all.clone()));
        block.or_else(|| self.symbols.iter().find(has).map(|(name, _)| (&**name, line..line + 1)))
    }

    /// A function's instructions and labels after its own, each with its line.
    #[doc(hidden)]
    pub fn code_lines<'a>(
        &'a self,
        symbol: &str,
    ) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
        let lines = self.lines_of(symbol).unwrap_or(0..0).skip(1);
        code_lines(lines.map(|number| (number, self.line(number))))
    }

    /// A function's instructions, without their labels.
    #[doc(hidden)]
    pub fn instructions<'a>(
        &'a self,
        symbol: &str,
    ) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
        let lines = self.code_lines(symbol).filter(|(_, line)| is_instruction(line));
        lines.map(|(number, line)| (number, split_label(line).map_or(line, |(_, rest)| rest)))
    }

    /// Reads and decodes a function as its text has it.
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
        let texts = lines.clone().map(|line| self.line(line));
        let mut code = Code::default();
        for (line, mut text) in code_lines(lines.zip(texts.clone())) {
            while let Some((label, rest)) = split_label(text) {
                code.labels.insert(label, code.statements.len());
                text = rest;
            }
            if !text.is_empty() {
                code.statements.push(Statement::new(line, Instruction::parse(text), target)?);
            }
        }
        let directives = texts.filter(|text| text.starts_with('.') && split_label(text).is_none());
        let mut names = directives.map(|text| split_directive(text).0);
        match names.find(|name| !is_inert(name)) {
            Some(directive) => unsupported(format!("directive {directive} among instructions")),
            None => Ok(code),
        }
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

    /// A figure from the comments in which LLVM sums a function up, such as `ScratchSize`.
    pub(crate) fn summary(&self, symbol: &str, name: &str) -> Option<u64> {
        let start = self.lines.get(self.lines_of(symbol)?.end)?.start;
        let comments =
            self.text[start..].lines().take_while(|line| !line.contains("-- Begin function"));
        comments.take(200).find_map(|line| {
            line.strip_prefix("; ")?
                .strip_prefix(name)?
                .strip_prefix(':')?
                .split_whitespace()
                .next()?
                .parse()
                .ok()
        })
    }
}
