//! The module's globals as the image has them: their places, their bytes and their addresses.

use super::Problem;
use crate::goal::Goals;
use crate::launch::{Launch, put};
use crate::{Result, unsupported};
use ldsmith_gcn::run::{Guess, Program, Symbol};
use ldsmith_ir::layout::address_space::LOCAL;
use ldsmith_ir::model::{Global, Module};
use ldsmith_ir::{Behaviour, Piece, constant_pieces};
use ldsmith_machine::image::{self, Image, Part, Reference, SymbolKind};
use ldsmith_term::Cx;
use ldsmith_term::space::InitialMemory;

/// A global that the function uses.
#[derive(Clone, Copy)]
struct Placed<'a> {
    global: &'a Global,
    address: u64,
}

impl Placed<'_> {
    fn size(self) -> u64 {
        self.global.value_type.alloc_size
    }
}

pub struct Data<'a> {
    module: &'a Module,
    image: &'a Image,
    used: Vec<Placed<'a>>,
}

fn is_named(global: &Global, symbol: &str) -> bool {
    global.name == symbol || symbol.strip_prefix(".L") == Some(&global.name)
}

impl<'a> Data<'a> {
    pub fn new(module: &'a Module, image: &'a Image, behaviour: &Behaviour<'_>) -> Self {
        let mut data = Data { module, image, used: Vec::new() };
        let globals = behaviour.used_globals.iter().map(|&index| &module.globals[index]);
        for global in globals.filter(|global| global.address_space != LOCAL) {
            let address =
                data.symbol_of(global).map(|it| it.address).or_else(|| data.search(global));
            data.used.extend(address.map(|address| Placed { global, address }));
        }
        data
    }

    fn symbol_of(&self, global: &Global) -> Option<&'a image::Symbol> {
        self.image.symbol(&global.name).or_else(|| self.image.symbol(&format!(".L{}", global.name)))
    }

    /// An object has no symbol for a private constant. Any place that holds its bytes will do.
    fn search(&self, global: &Global) -> Option<u64> {
        let pieces = constant_pieces(global.initializer.as_ref().filter(|_| global.constant)?)?;
        let sections = self.image.sections.iter().filter(|it| !it.is_writable && !it.is_executable);
        let places = sections.flat_map(|it| it.address..it.address + it.bytes.len() as u64);
        let is_free = |&address: &u64| {
            self.image.alignment(address) >= global.align
                && self.image.symbols_at(address).all(|symbol| symbol.size == 0)
                && self.used.iter().all(|other| other.address != address)
        };
        places.filter(is_free).find(|&address| self.first_difference(address, &pieces).is_none())
    }

    /// The offset of the first piece that the image does not have at this address.
    fn first_difference(&self, address: u64, pieces: &[(u64, Piece)]) -> Option<u64> {
        let has = |(offset, piece): &(u64, Piece)| {
            let at = address.saturating_add(*offset);
            let plain = |size| {
                self.image.bytes(at, size).filter(|_| !self.image.has_reference_in(at, size))
            };
            match *piece {
                Piece::Bytes(ref bytes) => {
                    plain(bytes.len() as u64).is_some_and(|it| it.eq(bytes.iter().copied()))
                }
                Piece::Zeros(size) => {
                    size == 0 || plain(size).is_some() && self.image.is_zero(at, size)
                }
                Piece::Address(index, addend) => {
                    let start = self.symbol_of(&self.module.globals[index]).map(|it| it.address);
                    let wanted = start.map(|start| Reference {
                        part: Part::Whole,
                        target: start.wrapping_add(addend),
                    });
                    wanted.is_some() && self.image.references.get(&at) == wanted.as_ref()
                }
            }
        };
        pieces.iter().find(|piece| !has(piece)).map(|(offset, _)| *offset)
    }

    /// Which of the function's globals an address was computed from.
    pub fn guess(&self, address: u64) -> Option<Guess> {
        let distance = |it: &&Placed<'_>| {
            let last = it.address.saturating_add(it.size().saturating_sub(1));
            it.address.saturating_sub(address).max(address.saturating_sub(last))
        };
        let own = self
            .image
            .symbols_at(address)
            .find(|it| it.is_code() || it.kind == SymbolKind::External);
        if let Some(symbol) = own {
            return Some(Guess { symbol: symbol.name.clone(), offset: 0, is_sure: true });
        }
        let nearest = self.used.iter().min_by_key(distance)?;
        let offset = address.wrapping_sub(nearest.address);
        Some(Guess {
            symbol: nearest.global.name.clone(),
            offset,
            is_sure: offset == 0 || self.used.len() == 1,
        })
    }

    /// Each global that is defined here lies where the IR may take it to, and starts as it says.
    pub fn check<'t>(&self, cx: Cx<'t>, goals: &mut Goals<'t>) {
        let is_external = |it: &&Placed<'_>| {
            self.symbol_of(it.global).is_some_and(|it| it.kind == SymbolKind::External)
        };
        for placed in self.used.iter().filter(|it| !is_external(it) && it.size() > 0) {
            let (Placed { global, address }, size) = (*placed, placed.size());
            let end = address.saturating_add(size);
            let is_other = |symbol: &&image::Symbol| {
                symbol.size > 0
                    && symbol.kind != SymbolKind::Number
                    && (symbol.address, symbol.size) != (address, size)
            };
            let overlaps =
                |start: u64, length: u64| start < end && address < start.saturating_add(length);
            let mut neighbours =
                self.used.iter().filter(|other| !std::ptr::eq(other.global, global));
            let is_shared = neighbours
                .any(|other| other.size() > 0 && overlaps(other.address, other.size()))
                || self
                    .image
                    .symbols
                    .iter()
                    .filter(is_other)
                    .any(|it| it.address != address && overlaps(it.address, it.size));
            let section = self
                .image
                .section_at(address)
                .filter(|_| self.image.bytes(address, size).is_some());
            let fault = match section {
                None => "does not fit its section".into(),
                Some(_) if self.image.alignment(address) < global.align => {
                    format!("is not on a multiple of {} bytes", global.align)
                }
                Some(section) if !global.constant && !section.is_writable => {
                    "cannot be written".into()
                }
                Some(_) if !global.constant && is_shared => "overlaps another symbol".into(),
                // A constant's bytes are judged where they are read.
                Some(_) => match global
                    .initializer
                    .as_ref()
                    .filter(|_| !global.constant)
                    .map(constant_pieces)
                {
                    None => continue,
                    Some(None) => {
                        goals.doubts(
                            cx.bit(true),
                            format!("the initializer of @{} is not modelled", global.name),
                        );
                        continue;
                    }
                    Some(Some(pieces)) => match self.first_difference(address, &pieces) {
                        Some(offset) => {
                            format!("does not start with its initializer, at byte {offset}")
                        }
                        None => continue,
                    },
                },
            };
            goals.breaks_abi(cx, format!("@{} {fault}", global.name));
        }
    }

    /// Gives the code's symbols their addresses. The memory has the image's constant tables.
    pub fn link<'t>(
        &self,
        problem: Problem<'_>,
        program: &Program,
        launch: &mut Launch<'t>,
    ) -> Result<(Vec<Symbol<'t>>, InitialMemory<'t>)> {
        let (cx, mut symbols) = (launch.cx, Vec::new());
        for name in &program.symbols {
            let is_function = || {
                program.function(name).is_some()
                    || problem.module.functions.iter().any(|it| it.symbol == *name)
            };
            let address = match self.module.globals.iter().position(|global| is_named(global, name))
            {
                Some(index) => launch.inputs.globals[index],
                None => is_function().then(|| cx.variable(&format!("the address of {name}"), 64)),
            };
            let Some(address) = address else { return unsupported(format!("the symbol {name}")) };
            let mut bytes = Vec::new();
            put(&mut bytes, 0, address.zext(64));
            let slot = launch.region(&format!("the table entry of {name}"), 8, bytes, 8);
            symbols.push(Symbol { name: name.clone(), address, slot });
        }
        let mut memory = launch.inputs.memory.clone();
        for Symbol { name, address, .. } in &symbols {
            let Some(region) = memory.regions.iter_mut().find(|region| region.base == *address)
            else {
                continue;
            };
            let placed = self.used.iter().find(|it| is_named(it.global, name)).map(|it| it.address);
            let (start, size) = (
                placed.or(self.image.symbol(name).map(|it| it.address)),
                region.bytes.len() as u64,
            );
            let is_loaded = |&start: &u64| size == 0 || self.image.section_at(start).is_some();
            let Some(start) =
                start.filter(is_loaded).filter(|&it| !self.image.has_reference_in(it, size))
            else {
                return unsupported(format!("the data of {name} in the assembly"));
            };
            // Bytes that the IR leaves undef are arbitrary, and the same on both sides.
            for (address, byte) in
                (start..).zip(&mut region.bytes).filter(|(_, byte)| byte.is_some())
            {
                *byte = self.image.number(address, 1).map(|value| cx.constant(value, 8));
            }
        }
        Ok((symbols, memory))
    }
}
