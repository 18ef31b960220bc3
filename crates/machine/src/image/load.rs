//! Reads an ELF file's sections, symbols and notes.

use super::relocate::Linker;
use super::{Identity, Image, Section, Symbol, SymbolKind, Unreadable};
use object::elf::{self, FileHeader32, FileHeader64};
use object::read::elf::{
    ElfFile, ElfSection, ElfSymbol, FileHeader, ProgramHeader, SectionHeader, Sym,
};
use object::{Endianness, Object, ObjectSection, ObjectSymbol, SymbolSection};

/// AMDGPU's type for a kernel with a header.
const HEADED_KERNEL: u8 = 10;
/// A loader maps whole pages.
const PAGE: u64 = 4096;
/// Where the first section of an unlinked object goes. No section then has the address 0.
const START: u64 = PAGE;
/// Sections end below this, and external symbols lie above it.
const END: u64 = 1 << 40;
/// The distance between external symbols, which is more than an addend can bridge.
const EXTERNAL_STEP: u64 = 1 << 34;

fn unreadable<T>(why: &str) -> Result<T, Unreadable> {
    Err(Unreadable(why.into()))
}

impl Image {
    pub fn load(bytes: &[u8]) -> Result<Image, Unreadable> {
        match object::FileKind::parse(bytes)? {
            object::FileKind::Elf32 => load::<FileHeader32<Endianness>>(&ElfFile::parse(bytes)?),
            _ => load::<FileHeader64<Endianness>>(&ElfFile::parse(bytes)?),
        }
    }
}

/// A file whose sections have their addresses.
pub(super) struct Placed<'f, 'd, Elf: FileHeader> {
    pub file: &'f ElfFile<'d, Elf>,
    pub is_linked: bool,
    /// By section index; `None` for those that are not loaded.
    pub addresses: Vec<Option<u64>>,
    externals: Vec<&'d [u8]>,
}

fn load<Elf: FileHeader>(file: &ElfFile<'_, Elf>) -> Result<Image, Unreadable> {
    let (header, endian) = (file.elf_header(), file.endian());
    if header.e_machine(endian) != elf::EM_AMDGPU || !file.is_little_endian() {
        return unreadable("it is an ELF file for another machine than AMDGPU");
    }
    let identity = Identity {
        is_64_bit: file.is_64(),
        os_abi: header.e_ident().os_abi,
        abi_version: header.e_ident().abi_version,
        flags: header.e_flags(endian),
    };
    let mut image = Image { identity, ..Image::default() };
    let mut placed = Placed {
        file,
        is_linked: header.e_type(endian) != elf::ET_REL,
        addresses: vec![None; file.elf_section_table().len()],
        externals: Vec::new(),
    };
    for section in file.sections() {
        placed.add(&section, &mut image)?;
        if matches!(section.name(), Ok(".comment" | ".note")) {
            image.remarks.extend(section.data()?);
        }
    }
    image.sections.sort_by_key(|section| section.address);
    if image.sections.windows(2).any(|pair| pair[0].address + pair[0].size > pair[1].address) {
        return unreadable("its sections overlap");
    }
    placed.name(&mut image)?;
    Linker::new(&placed, &mut image).relocate()?;
    Ok(image)
}

impl<'d, Elf: FileHeader> Placed<'_, 'd, Elf> {
    fn add(
        &mut self,
        section: &ElfSection<'d, '_, Elf>,
        image: &mut Image,
    ) -> Result<(), Unreadable> {
        let (header, endian) = (section.elf_section_header(), self.file.endian());
        if let Some(mut notes) = header.notes(endian, self.file.data())? {
            while let Some(note) = notes.next()? {
                image.notes.push((note.n_type(endian), note.desc().into()));
            }
        } else if section.name_bytes()? == b".AMDGPU.config" {
            let words = section.data()?.as_chunks().0.iter();
            image.config.extend(words.map(|&word| u32::from_le_bytes(word)));
        }
        let flags: u64 = header.sh_flags(endian).into();
        let has = |flag: u32| flags & u64::from(flag) != 0;
        if !has(elf::SHF_ALLOC) {
            return Ok(());
        }
        let (size, stated) = (section.size(), section.align().max(1));
        let end = image.sections.last().map_or(START, |last| last.address + last.size);
        // The gap keeps the end of one section from being the start of the next.
        let next = (end + 8).checked_next_multiple_of(stated).unwrap_or(END);
        let address = if self.is_linked { section.address() } else { next };
        if !stated.is_power_of_two() || address.saturating_add(size) >= END {
            return unreadable("a section has an impossible size, address or alignment");
        }
        self.addresses[section.index().0] = Some(address);
        let (mut is_executable, mut is_writable) = (has(elf::SHF_EXECINSTR), has(elf::SHF_WRITE));
        if self.is_linked && size > 0 {
            let rights = self.segment_rights(section)?;
            (is_executable, is_writable) = (rights & elf::PF_X != 0, rights & elf::PF_W != 0);
        }
        let (bytes, align) =
            (section.data()?.into(), if self.is_linked { stated.max(PAGE) } else { stated });
        let loaded = Section { address, size, bytes, align, is_executable, is_writable };
        image.sections.extend((size > 0).then_some(loaded));
        Ok(())
    }

    /// A loader goes by segments, so a section's bytes count only if one maps them to its address.
    fn segment_rights(&self, section: &ElfSection<'d, '_, Elf>) -> Result<u32, Unreadable> {
        let endian = self.file.endian();
        let maps = |segment: &&Elf::ProgramHeader| {
            let (offset, length) = segment.file_range(endian);
            let within = section.address().wrapping_sub(segment.p_vaddr(endian).into());
            let end = within.saturating_add(section.size());
            let has_bytes = match section.file_range() {
                Some((own, _)) => own == offset.wrapping_add(within) && end <= length,
                None => within >= length,
            };
            segment.p_type(endian) == elf::PT_LOAD
                && end <= segment.p_memsz(endian).into()
                && has_bytes
        };
        let segment = self.file.elf_program_headers().iter().find(maps);
        segment.map_or_else(
            || unreadable("no segment loads one of its sections"),
            |it| Ok(it.p_flags(endian)),
        )
    }

    fn is_external(symbol: &ElfSymbol<'d, '_, Elf>) -> bool {
        !matches!(symbol.section(), SymbolSection::Section(_) | SymbolSection::Absolute)
    }

    /// `None` for a symbol in a section that is not loaded.
    pub fn address_of(&self, symbol: &ElfSymbol<'d, '_, Elf>) -> Option<u64> {
        match symbol.section() {
            SymbolSection::Absolute => Some(symbol.address()),
            SymbolSection::Section(index) => {
                let start = (*self.addresses.get(index.0)?)?;
                symbol.address().checked_add(if self.is_linked { 0 } else { start })
            }
            _ => {
                let number = self.externals.binary_search(&symbol.name_bytes().ok()?).ok()?;
                (number as u64 + 1).checked_mul(EXTERNAL_STEP)?.checked_add(END)
            }
        }
    }

    fn name(&mut self, image: &mut Image) -> Result<(), Unreadable> {
        // The loader reads only the dynamic symbols, so they come first and win.
        let file = self.file;
        let all = || file.dynamic_symbols().chain(file.symbols());
        let external = all().filter(Self::is_external).map(|symbol| symbol.name_bytes());
        self.externals = external.collect::<Result<_, _>>()?;
        self.externals.sort_unstable();
        self.externals.dedup();
        let mut seen = rustc_hash::FxHashSet::default();
        for symbol in all() {
            let (name, raw) = (symbol.name_bytes()?, symbol.elf_symbol().st_type());
            let is_named = !name.is_empty() && ![elf::STT_SECTION, elf::STT_FILE].contains(&raw);
            let Some(address) = self.address_of(&symbol).filter(|_| is_named && seen.insert(name))
            else {
                continue;
            };
            let kind = match raw {
                _ if Self::is_external(&symbol) => SymbolKind::External,
                _ if symbol.section() == SymbolSection::Absolute => SymbolKind::Number,
                elf::STT_FUNC => SymbolKind::Function,
                HEADED_KERNEL => SymbolKind::HeadedKernel,
                _ => SymbolKind::Other,
            };
            let name = String::from_utf8_lossy(name).into_owned();
            image.symbols.push(Symbol { name, kind, address, size: symbol.size() });
        }
        image.symbols.sort_by_key(|symbol| symbol.address);
        image.by_name = image.symbols.iter().map(|symbol| symbol.name.clone()).zip(0..).collect();
        Ok(())
    }
}
