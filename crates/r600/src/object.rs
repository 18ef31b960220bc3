//! Finds the functions in an object file.

use crate::decode::Decoder;
use crate::program::{Literal, Program, Resources};
use crate::{Fault, Result, Target, unsupported};
use object::{
    Object as _, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget, SymbolKind,
};
use std::collections::BTreeMap;

/// The second hardware register in each function's part of the configuration.
const SHADER_CONTROL: u32 = 0x2880c;
/// The most bytes of a table that are kept.
const MOST_TABLE_BYTES: usize = 1 << 16;

/// An ELF file as `llc -filetype=obj` writes it.
pub struct Object<'a> {
    file: object::File<'a>,
    /// By name: the index of each function's symbol, and its resources.
    functions: BTreeMap<&'a str, (object::SymbolIndex, Option<Resources>)>,
}

impl From<object::Error> for Fault {
    fn from(error: object::Error) -> Fault {
        Fault::Unsupported(format!("an object file that cannot be read: {error}"))
    }
}

impl<'a> Object<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Object<'a>> {
        let file = object::File::parse(bytes)?;
        let config =
            file.section_by_name(".AMDGPU.config").map(|section| section.data()).transpose()?;
        let words =
            config.unwrap_or_default().as_chunks().0.iter().map(|&word| u32::from_le_bytes(word));
        let words: Vec<u32> = words.collect();
        let starts =
            (0..words.len()).step_by(2).filter(|at| words.get(at + 2) == Some(&SHADER_CONTROL));
        let bounds: Vec<_> = starts.chain([words.len()]).collect();
        let mut symbols: Vec<_> = file
            .symbols()
            .filter(|symbol| symbol.kind() == SymbolKind::Text && symbol.is_definition())
            .collect();
        symbols
            .sort_by_key(|symbol| (symbol.section_index().map(|index| index.0), symbol.address()));
        // The section names no function, so only their order tells whose each part is.
        let shares_section =
            |pair: &[object::Symbol<'_, '_>]| pair[0].section_index() == pair[1].section_index();
        // Sections that each hold one function lie in the order in which they were written.
        let in_order = bounds.len() == symbols.len() + 1
            && (symbols.windows(2).all(shares_section) || !symbols.windows(2).any(shares_section));
        let mut functions = BTreeMap::new();
        for (number, symbol) in symbols.iter().enumerate() {
            let resources = in_order
                .then(|| Resources::from_config(&words[bounds[number]..bounds[number + 1]]));
            functions.insert(symbol.name()?, (symbol.index(), resources.flatten()));
        }
        Ok(Object { file, functions })
    }

    /// A table that has no symbol is named by its offset, as `.text+40`.
    pub fn program(&self, name: &str, target: Target) -> Result<Program> {
        let Some(&(index, resources)) = self.functions.get(name) else {
            return unsupported(format!("{name} has no symbol in the object"));
        };
        let symbol = self.file.symbol_by_index(index)?;
        let (Some(section), Some(resources)) = (symbol.section_index(), resources) else {
            return unsupported(format!("the object does not say which resources are {name}'s"));
        };
        let section = self.file.section_by_index(section)?;
        let Some(bytes) = section.data_range(symbol.address(), symbol.size())? else {
            return unsupported(format!("{name} lies outside its section"));
        };
        let (mut addresses, mut tables) = (BTreeMap::new(), Vec::new());
        for (offset, relocation) in section.relocations() {
            let Some(offset) =
                offset.checked_sub(symbol.address()).filter(|&offset| offset < symbol.size())
            else {
                continue;
            };
            let absolute = RelocationFlags::Elf { r_type: 6 };
            let addend = bytes[offset as usize..]
                .first_chunk()
                .filter(|_| relocation.flags() == absolute && offset % 4 == 0);
            let (RelocationTarget::Symbol(table), Some(&addend)) = (relocation.target(), addend)
            else {
                return unsupported("a relocation other than a 32-bit address");
            };
            let (table, addend) = (self.file.symbol_by_index(table)?, u32::from_le_bytes(addend));
            let (name, start, addend) = match table.kind() {
                SymbolKind::Section => (format!(".text+{addend}"), addend as usize, 0),
                _ => (table.name()?.into(), table.address() as usize, addend),
            };
            // A table is read through the buffer that holds the code.
            if table.section_index() == Some(section.index())
                && tables.iter().all(|(known, _)| *known != name)
            {
                let data = section.data()?.get(start..).unwrap_or_default();
                tables.push((name.clone(), data[..data.len().min(MOST_TABLE_BYTES)].to_vec()));
            }
            addresses.insert(offset as usize, Literal::Address(name, addend));
        }
        let relocations = addresses.len();
        let program = Decoder { bytes, target, addresses }.program()?;
        if program.symbols().count() != relocations {
            return unsupported("a relocation of something other than a literal");
        }
        Ok(Program { resources, tables, ..program })
    }
}
