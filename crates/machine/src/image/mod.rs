//! A module's code and data as they would lie in memory, from an ELF object or code object.
//!
//! An object that is not linked yet is linked here, so that both kinds look alike: each byte has
//! an address, and only what a loader would fill in is left as a [`Reference`].

pub mod bundle;
mod load;
mod relocate;

use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// Why bytes are no image.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Unreadable(pub String);

impl From<object::Error> for Unreadable {
    fn from(error: object::Error) -> Unreadable {
        Unreadable(format!("it is no valid ELF file: {error}"))
    }
}

pub fn is_elf(bytes: &[u8]) -> bool {
    bytes.starts_with(&object::elf::ELFMAG)
}

/// What an ELF header says of the machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    pub is_64_bit: bool,
    pub os_abi: u8,
    pub abi_version: u8,
    pub flags: u32,
}

/// Bytes that are loaded.
#[derive(Clone, Debug)]
pub struct Section {
    pub address: u64,
    pub size: u64,
    /// Zeros follow these, up to the size.
    pub bytes: Vec<u8>,
    /// Wherever it is loaded, addresses keep their remainder by this.
    pub align: u64,
    pub is_executable: bool,
    pub is_writable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolKind {
    Function,
    /// A kernel whose code follows a header.
    HeadedKernel,
    /// Data, or a plain label.
    Other,
    /// Its address is only a number.
    Number,
    /// Another module or the driver provides it. Its address lies in no section.
    External,
}

#[derive(Clone, Debug)]
pub struct Symbol {
    pub name: String,
    pub kind: SymbolKind,
    pub address: u64,
    pub size: u64,
}

impl Symbol {
    pub fn is_code(&self) -> bool {
        matches!(self.kind, SymbolKind::Function | SymbolKind::HeadedKernel)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Low,
    High,
    Whole,
    /// A relocation of this type, which is not modelled.
    Unknown(u32),
}

/// Bytes that get part of an absolute address when the image is loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reference {
    pub part: Part,
    /// In the image.
    pub target: u64,
}

impl Reference {
    pub fn size(self) -> u64 {
        if matches!(self.part, Part::Low | Part::High) { 4 } else { 8 }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Image {
    pub identity: Identity,
    /// The comments and notes, in which a compiler leaves its marks.
    pub remarks: Vec<u8>,
    /// By address.
    pub sections: Vec<Section>,
    /// By address.
    pub symbols: Vec<Symbol>,
    by_name: FxHashMap<String, usize>,
    /// By the address of the bytes to fill.
    pub references: BTreeMap<u64, Reference>,
    /// The named symbol that each relocation was against, by the relocation's address.
    relocated: FxHashMap<u64, usize>,
    /// Each note's type and contents.
    pub notes: Vec<(u32, Vec<u8>)>,
    /// The words of `.AMDGPU.config`: hardware registers and their values, for the driver.
    pub config: Vec<u32>,
}

impl Image {
    pub fn symbol(&self, name: &str) -> Option<&Symbol> {
        self.by_name.get(name).map(|&index| &self.symbols[index])
    }

    pub fn set_kind(&mut self, name: &str, kind: SymbolKind) {
        self.by_name.get(name).into_iter().for_each(|&index| self.symbols[index].kind = kind);
    }

    pub fn rename(&mut self, from: &str, to: &str) {
        if let Some(index) = self.by_name.remove(from) {
            self.symbols[index].name = to.into();
            self.by_name.insert(to.into(), index);
        }
    }

    /// The symbols whose address this is.
    pub fn symbols_at(&self, address: u64) -> impl Iterator<Item = &Symbol> {
        let first = self.symbols.partition_point(|symbol| symbol.address < address);
        let here = self.symbols[first..].iter().take_while(move |it| it.address == address);
        here.filter(|symbol| symbol.kind != SymbolKind::Number)
    }

    /// The symbol that the relocation at this address named, if there was one and it did.
    pub fn relocated_against(&self, address: u64) -> Option<&Symbol> {
        self.relocated.get(&address).map(|&index| &self.symbols[index])
    }

    fn section_index(&self, address: u64) -> Option<usize> {
        let index = self.sections.partition_point(|it| it.address <= address).checked_sub(1)?;
        (address - self.sections[index].address < self.sections[index].size).then_some(index)
    }

    pub fn section_at(&self, address: u64) -> Option<&Section> {
        self.section_index(address).map(|index| &self.sections[index])
    }

    /// `None` unless one section has them all.
    pub fn bytes(&self, address: u64, size: u64) -> Option<impl Iterator<Item = u8> + Clone> {
        let section = self.section_at(address)?;
        let start = address - section.address;
        let stated = section.bytes.get(start as usize..).unwrap_or_default().iter().copied();
        (size <= section.size - start)
            .then(|| stated.chain(std::iter::repeat(0)).take(size as usize))
    }

    /// Whether none of these bytes is stated to be anything but zero.
    pub fn is_zero(&self, address: u64, size: u64) -> bool {
        let stated =
            self.section_at(address).and_then(|it| it.bytes.get((address - it.address) as usize..));
        stated.unwrap_or_default().iter().take(size as usize).all(|&byte| byte == 0)
    }

    /// The little-endian number in `size` bytes, up to 8.
    pub fn number(&self, address: u64, size: u64) -> Option<u64> {
        let bytes = self.bytes(address, size)?.zip((0..).step_by(8));
        Some(bytes.fold(0, |number, (byte, shift)| number | u64::from(byte) << shift))
    }

    /// The greatest power of two of which this address is a multiple wherever the image is loaded.
    pub fn alignment(&self, address: u64) -> u64 {
        let align = self.section_at(address).map_or(1, |section| section.align);
        1 << (address | align).trailing_zeros()
    }

    /// Whether the loader changes any of these bytes.
    pub fn has_reference_in(&self, address: u64, size: u64) -> bool {
        let mut near =
            self.references.range(address.saturating_sub(7)..address.saturating_add(size));
        near.any(|(&start, reference)| start.saturating_add(reference.size()) > address)
    }
}
