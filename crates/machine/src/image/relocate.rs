//! Applies an image's relocations as a linker would, and notes those that a loader has to.

use super::load::Placed;
use super::{Image, Part, Reference, Section, Unreadable};
use object::read::elf::{ElfSymbol, FileHeader};
use object::{Object, ObjectSection, ObjectSymbol, ObjectSymbolTable};
use object::{Relocation, RelocationFlags, RelocationTarget};

/// What a relocation computes.
#[derive(Clone, Copy)]
enum Formula {
    Absolute,
    /// The distance from the relocation to its symbol.
    Distance,
    /// The distance to the symbol's entry in the global offset table.
    DistanceToEntry,
}

/// By the numbers in LLVM's description of AMDGPU's ELF.
fn meaning(number: u32) -> (Formula, Part) {
    match number {
        1 | 6 => (Formula::Absolute, Part::Low),
        2 => (Formula::Absolute, Part::High),
        3 | 13 => (Formula::Absolute, Part::Whole),
        4 | 10 => (Formula::Distance, Part::Low),
        5 => (Formula::Distance, Part::Whole),
        11 => (Formula::Distance, Part::High),
        7 | 8 => (Formula::DistanceToEntry, Part::Low),
        9 => (Formula::DistanceToEntry, Part::High),
        other => (Formula::Absolute, Part::Unknown(other)),
    }
}

pub(super) struct Linker<'a, 'f, 'd, Elf: FileHeader> {
    placed: &'a Placed<'f, 'd, Elf>,
    image: &'a mut Image,
    /// Where the global offset table goes, and the address in each of its entries.
    table: u64,
    entries: Vec<u64>,
}

impl<'a, 'f, 'd, Elf: FileHeader> Linker<'a, 'f, 'd, Elf> {
    pub fn new(placed: &'a Placed<'f, 'd, Elf>, image: &'a mut Image) -> Self {
        let end = image.sections.last().map_or(0, |last| last.address + last.size);
        Linker { placed, image, table: (end + 8).next_multiple_of(8), entries: Vec::new() }
    }

    pub fn relocate(mut self) -> Result<(), Unreadable> {
        let file = self.placed.file;
        for section in file.sections().filter(|_| !self.placed.is_linked) {
            let Some(start) = self.placed.addresses[section.index().0] else { continue };
            for (offset, relocation) in section.relocations() {
                let symbol = match relocation.target() {
                    RelocationTarget::Symbol(index) => Some(file.symbol_by_index(index)?),
                    _ => None,
                };
                self.apply(start.wrapping_add(offset), &relocation, symbol)?;
            }
        }
        for (place, relocation) in file.dynamic_relocations().into_iter().flatten() {
            let symbol = match (relocation.target(), file.dynamic_symbol_table()) {
                (RelocationTarget::Symbol(index), Some(all)) => Some(all.symbol_by_index(index)?),
                _ => None,
            };
            self.apply(place, &relocation, symbol)?;
        }
        let Linker { image, table, entries, .. } = self;
        let places = (table..).step_by(8);
        let whole = |&target: &u64| Reference { part: Part::Whole, target };
        image.references.extend(places.zip(entries.iter().map(whole)));
        image.sections.push(Section {
            address: table,
            size: 8 * entries.len() as u64,
            bytes: Vec::new(),
            align: 8,
            is_executable: false,
            is_writable: false,
        });
        Ok(())
    }

    fn apply(
        &mut self,
        place: u64,
        relocation: &Relocation,
        symbol: Option<ElfSymbol<'d, '_, Elf>>,
    ) -> Result<(), Unreadable> {
        let RelocationFlags::Elf { r_type: number @ 1.. } = relocation.flags() else {
            return Ok(());
        };
        let outside = || Unreadable("a relocation lies or points outside what is loaded".into());
        let (formula, part) = meaning(number);
        let size = if part == Part::Whole { 8 } else { 4 };
        let written = self.image.number(place, size).ok_or_else(outside)?;
        let addend = match (relocation.has_implicit_addend(), part) {
            (false, _) => relocation.addend() as u64,
            (true, Part::Whole) => written,
            (true, _) => written as i32 as u64,
        };
        let address = symbol.as_ref().map_or(Some(0), |symbol| self.placed.address_of(symbol));
        let address = address.ok_or_else(outside)?;
        let named = symbol.and_then(|symbol| self.image.by_name.get(symbol.name().ok()?));
        self.image.relocated.extend(named.map(|&index| (place, index)));
        let target = match formula {
            Formula::Absolute => {
                let reference = Reference { part, target: address.wrapping_add(addend) };
                self.image.references.insert(place, reference);
                return Ok(());
            }
            Formula::Distance => address,
            Formula::DistanceToEntry => self.entry_of(address),
        };
        let distance = target.wrapping_add(addend).wrapping_sub(place);
        let value = if part == Part::High { distance >> 32 } else { distance };
        let index = self.image.section_index(place).ok_or_else(outside)?;
        let section = &mut self.image.sections[index];
        let bytes = section.bytes.get_mut((place - section.address) as usize..);
        let bytes = bytes.and_then(|rest| rest.get_mut(..size as usize)).ok_or_else(outside)?;
        bytes.copy_from_slice(&value.to_le_bytes()[..size as usize]);
        Ok(())
    }

    fn entry_of(&mut self, address: u64) -> u64 {
        let known = self.entries.iter().position(|&entry| entry == address);
        let index = known.unwrap_or(self.entries.len());
        self.entries.extend(known.is_none().then_some(address));
        self.table + 8 * index as u64
    }
}
