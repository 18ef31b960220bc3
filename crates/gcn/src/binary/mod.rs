//! What the assembler made of a module: its image, its instructions and its metadata.

mod assemble;
mod decode;
mod identity;
mod lines;
mod producer;
mod text_guided;
mod verify;

pub use identity::TargetId;

use crate::metadata::Metadata;
use crate::{Listing, Result, Stop, Target, unsupported};
use ldsmith_llvm::{AssemblyError, Compiler, Machine};
use ldsmith_machine::image::{Image, Symbol};
use rustc_hash::FxHashMap;
use std::ops::Range;
use std::time::Duration;

/// For a listing that comes without a compiler.
const TIMEOUT: Duration = Duration::from_secs(60);

/// Who wrote the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A function that does not assemble spoils no other, as if each had been compiled alone.
    Compiler,
    /// The file stands or falls whole, and every bit of its instructions has to be accounted for.
    User,
}

/// What turns text into bytes, and bytes into instructions.
#[derive(Clone, Copy)]
pub struct Tools<'a> {
    pub compiler: &'a Compiler,
    pub machine: &'a Machine,
    pub target: &'a Target,
    pub origin: Origin,
    pub timeout: Duration,
}

/// Why bytes among the code have no meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flaw {
    Undecodable,
    /// Its text assembles to other bytes.
    HiddenBits,
    /// Where LLVM cannot disassemble, the text has no instruction that gives these bytes.
    NotInText,
}

/// One instruction in the image.
#[derive(Clone, Debug)]
pub struct Encoded {
    pub address: u64,
    pub size: u8,
    /// Its line in the listing. One that has none there gets a number of its own past the end.
    pub line: usize,
    text: Range<usize>,
    flaw: Option<Flaw>,
}

impl Encoded {
    pub fn end(&self) -> u64 {
        self.address + u64::from(self.size)
    }
}

#[derive(Default)]
pub struct Binary {
    pub image: Image,
    pub metadata: Metadata,
    /// The major version of the compiler whose calling convention the code keeps.
    pub compiler_version: u32,
    /// Whether the middle end ran first.
    pub is_optimized: bool,
    /// By address.
    instructions: Vec<Encoded>,
    texts: String,
    /// The first line that the assembler refused in each function, counted in the whole file.
    refusals: FxHashMap<String, AssemblyError>,
    /// Why there is no image at all.
    failure: Option<Stop>,
    /// The first line number that the listing does not have.
    first_spare_line: usize,
}

impl Listing {
    /// What `tools` make of the text. The first call decides.
    #[doc(hidden)]
    pub fn assemble(&self, tools: Tools<'_>) -> std::io::Result<&Binary> {
        if let Some(binary) = self.binary.get() {
            return Ok(binary);
        }
        let binary = Binary::assemble(self, tools)?;
        Ok(self.binary.get_or_init(|| binary))
    }

    /// What the text was assembled to. If it has not been, the linked LLVM does that now.
    #[doc(hidden)]
    pub fn binary(&self, target: &Target) -> Result<&Binary> {
        if let Some(binary) = self.binary.get() {
            return Ok(binary);
        }
        let (compiler, machine) = (&Compiler::linked(), &identity::machine_for(self, target));
        let tools = Tools { compiler, machine, target, origin: Origin::User, timeout: TIMEOUT };
        self.assemble(tools)
            .map_err(|error| Stop::Unknown(format!("the assembler failed: {error}")))
    }

    /// The disassembly of an image, with that image as its binary.
    #[doc(hidden)]
    pub fn of_image(image: Image, tools: Tools<'_>) -> std::io::Result<Listing> {
        let mut binary = Binary::read(image, None, tools)?;
        let listing = Listing::parse(&binary.print());
        binary.find_lines(&listing);
        listing.binary.get_or_init(|| binary);
        Ok(listing)
    }

    /// The line to show for an instruction's `line`, and its text.
    #[doc(hidden)]
    pub fn show(&self, line: usize) -> (usize, String) {
        let unlisted = self.binary.get().and_then(|binary| binary.unlisted(line, self));
        unlisted.unwrap_or_else(|| (line, self.line(line).into()))
    }
}

impl Binary {
    /// An image's instructions, with no listing. Each one's line is its place among them.
    pub fn of_image(image: Image, tools: Tools<'_>) -> std::io::Result<Binary> {
        let mut binary = Binary::read(image, None, tools)?;
        binary.find_lines(&Listing::parse(""));
        Ok(binary)
    }

    /// Whether an instruction's line is one of the listing's.
    pub fn is_listed(&self, encoded: &Encoded) -> bool {
        encoded.line < self.first_spare_line
    }

    fn failed(stop: Stop) -> Binary {
        Binary { failure: Some(stop), ..Binary::default() }
    }

    /// The first line of a function that the assembler refused.
    pub fn refusal(&self, symbol: &str) -> Option<&AssemblyError> {
        self.refusals.get(symbol)
    }

    /// Whether the assembler gave no image at all.
    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// Whether there is an image, and it has no such symbol.
    pub fn lacks(&self, symbol: &str) -> bool {
        let is_defined = |it: &Symbol| self.image.section_at(it.address).is_some() || it.is_code();
        self.failure.is_none() && !self.image.symbol(symbol).is_some_and(is_defined)
    }

    pub fn function(&self, name: &str) -> Result<&Symbol> {
        self.failure.clone().map_or(Ok(()), Err)?;
        if let Some(error) = self.refusal(name) {
            return unsupported(format!("{name}, which does not assemble: {error}"));
        }
        let found = self.image.symbol(name).filter(|_| !self.lacks(name));
        found.map_or_else(|| unsupported(format!("the assembly has no function {name}")), Ok)
    }

    /// The bytes of a function's instructions.
    pub fn size_of(&self, name: &str) -> u64 {
        let size =
            |it: &Symbol| (it.address.saturating_add(it.size)).saturating_sub(self.code_start(it));
        self.image.symbol(name).map_or(0, size)
    }

    fn index_at(&self, address: u64) -> std::result::Result<usize, usize> {
        self.instructions.binary_search_by_key(&address, |encoded| encoded.address)
    }

    /// The instruction that starts at an address.
    pub fn instruction_at(&self, address: u64) -> Option<&Encoded> {
        Some(&self.instructions[self.index_at(address).ok()?])
    }

    pub fn is_inside_instruction(&self, address: u64) -> bool {
        let before = self.index_at(address).err().and_then(|next| next.checked_sub(1));
        before
            .map(|index| &self.instructions[index])
            .is_some_and(|it| address < it.address + u64::from(it.size))
    }

    /// Why there is no image, if there is none.
    pub fn failure(&self) -> Option<&Stop> {
        self.failure.as_ref()
    }

    /// All instructions, cut wherever a function starts or they do not follow each other.
    pub fn functions(&self) -> impl Iterator<Item = &[Encoded]> {
        self.cut(&self.instructions)
    }

    /// The first of [`Binary::functions`], were the code to start at this address.
    pub fn function_from(&self, address: u64) -> Option<&[Encoded]> {
        self.cut(&self.instructions[self.index_at(address).ok()?..]).next()
    }

    fn cut<'a>(&'a self, all: &'a [Encoded]) -> impl Iterator<Item = &'a [Encoded]> {
        let starts = |it: &Encoded| self.image.symbols_at(it.address).any(Symbol::is_code);
        all.chunk_by(move |last, next| last.end() == next.address && !starts(next))
    }

    /// Empty if the bytes are no instruction. No proof may rest on it.
    pub fn raw_text(&self, encoded: &Encoded) -> &str {
        &self.texts[encoded.text.clone()]
    }

    pub fn text(&self, encoded: &Encoded) -> Result<&str> {
        let (text, place) = (self.raw_text(encoded), || self.place(encoded.address));
        match encoded.flaw {
            None => Ok(text),
            Some(Flaw::Undecodable) => {
                unsupported(format!("the bytes at {}, which LLVM cannot disassemble", place()))
            }
            Some(Flaw::HiddenBits) => unsupported(format!(
                "`{text}` at {}, which does not assemble to the same bytes again",
                place()
            )),
            Some(Flaw::NotInText) => unsupported(format!(
                "the bytes at {}: LLVM cannot disassemble this processor, and no plain line of the text gives them",
                place()
            )),
        }
    }

    /// The last function that starts at or before an address.
    pub fn function_around(&self, address: u64) -> Option<&Symbol> {
        let before = self.image.symbols.partition_point(|symbol| symbol.address <= address);
        self.image.symbols[..before].iter().rev().find(|symbol| symbol.is_code())
    }

    /// Such as `saxpy+0x1c`.
    pub fn place(&self, address: u64) -> String {
        match self.function_around(address) {
            Some(symbol) => format!("{}+{:#x}", symbol.name, address - symbol.address),
            None => format!("{address:#x}"),
        }
    }
}
