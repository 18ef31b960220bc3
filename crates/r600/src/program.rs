//! One function's code, as both readers give it. Lines count from 0 in the module's text.

use crate::table::Row;
pub use ldsmith_ir::r600::Sampler;

pub const REGISTERS: usize = 128;
/// Instructions and pairs of literals.
pub const MOST_CLAUSE_WORDS: usize = 128;
/// Control-flow instructions.
pub const MOST_CONTROLS: usize = 1 << 14;
pub const CHANNELS: [char; 4] = ['X', 'Y', 'Z', 'W'];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Program {
    pub controls: Vec<Control>,
    pub resources: Resources,
    /// The bytes at each symbol that a literal names, where they are known.
    pub tables: Vec<(String, Vec<u8>)>,
    /// Its clauses stand among the control-flow instructions and it has no end, so it cannot run.
    /// LLVM leaves a program so when it ends in an ALU clause.
    pub unfinished: bool,
}

/// What the `.AMDGPU.config` section asks the driver for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Resources {
    pub registers: u32,
    pub stack_entries: u32,
    pub local_bytes: u64,
}

/// A control-flow instruction, with the clause that it starts.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub line: usize,
    pub action: Action,
    /// The end-of-program bit.
    pub ends: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Alu(Clause),
    Fetch {
        vertex_cache: bool,
        fetches: Vec<Fetch>,
    },
    /// The channels in `mask` go to consecutive dwords of global memory. Cayman's text does not
    /// tell two from four.
    Store {
        data: u8,
        index: u8,
        mask: Option<u8>,
    },
    /// `MSKOR`: clears the bits in W, and sets those in X.
    MaskedStore {
        data: u8,
        index: u8,
    },
    /// Writes a texel of an image, whose format the driver sets.
    TypedStore {
        image: u8,
        data: u8,
        index: u8,
    },
    /// The text shows no `target`, which is its type and base, and does not show `done`.
    Export {
        register: u8,
        swizzle: [Select; 4],
        target: Option<(u32, u32)>,
        done: bool,
    },
    /// The text shows no `target`, which is its buffer, base and mask.
    Stream {
        register: u8,
        target: Option<(u32, u32, u32)>,
    },
    Flow {
        kind: Flow,
        target: usize,
        pops: usize,
    },
    CallFetchShader,
    Nothing,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Jump,
    Push,
    Else,
    Pop,
    LoopStart,
    LoopEnd,
    Break,
    Continue,
}

/// With their names and opcodes.
pub(crate) const FLOWS: [(Flow, &str, u32); 8] = [
    (Flow::Jump, "JUMP", 10),
    (Flow::Push, "PUSH", 11),
    (Flow::Else, "ELSE", 13),
    (Flow::Pop, "POP", 14),
    (Flow::LoopStart, "LOOP_START_DX10", 6),
    (Flow::LoopEnd, "END_LOOP", 5),
    (Flow::Break, "LOOP_BREAK", 9),
    (Flow::Continue, "CONTINUE", 8),
];

/// What a swizzle picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Select {
    Channel(u8),
    Zero,
    One,
    Masked,
}

/// By their encoding.
pub(crate) const SELECTS: [(u32, char, Select); 7] = [
    (0, 'X', Select::Channel(0)),
    (1, 'Y', Select::Channel(1)),
    (2, 'Z', Select::Channel(2)),
    (3, 'W', Select::Channel(3)),
    (4, '0', Select::Zero),
    (5, '1', Select::One),
    (7, '_', Select::Masked),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Fetch {
    pub line: usize,
    pub destination: u8,
    pub swizzle: [Select; 4],
    pub source: u8,
    pub kind: FetchKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FetchKind {
    /// `size` bytes at the address in the source's `channel`, plus `offset`.
    Bytes { buffer: u8, channel: u8, offset: u16, size: u8 },
    /// The row of a constant buffer whose number is in the `channel`. The text shows no `bank`.
    Row { bank: Option<u8>, channel: u8, offset: u16 },
    /// The text shows no offsets in `sampler`, so `complete` is false there.
    Texture { sampler: Sampler, coordinates: [Select; 4], complete: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Clause {
    pub stacking: Stacking,
    pub windows: [Option<Window>; 2],
    pub groups: Vec<Group>,
}

/// What an ALU clause does to the stack of active lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stacking {
    None,
    PushBefore,
    PopAfter,
}

pub(crate) const STACKINGS: [(Stacking, &str, u32); 3] = [
    (Stacking::None, "ALU", 8),
    (Stacking::PushBefore, "ALU_PUSH_BEFORE", 9),
    (Stacking::PopAfter, "ALU_POP_AFTER", 10),
];

/// The rows of a constant buffer that a clause locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub bank: u8,
    pub first: u32,
    pub rows: u32,
}

/// Instructions that all read before any of them writes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Group {
    pub instructions: Vec<Instruction>,
    /// None, two or four.
    pub literals: Vec<Literal>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Literal {
    Bits(u32),
    /// A symbol's address, plus a constant.
    Address(String, u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Instruction {
    pub line: usize,
    pub row: &'static Row,
    pub sources: Vec<Source>,
    pub destination: Register,
    pub writes: bool,
    pub clamp: bool,
    /// 1 doubles the result, 2 quadruples it and 3 halves it.
    pub scale: u8,
    /// It runs only where the predicate has this value.
    pub predicate: Option<bool>,
    pub updates_mask: bool,
    pub updates_predicate: bool,
    /// In which cycle each source is read.
    pub bank_swizzle: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Register {
    pub number: u8,
    pub channel: u8,
    /// The address register is added to the number.
    pub relative: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Source {
    pub place: Place,
    pub negate: bool,
    pub absolute: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Register(Register),
    /// `row` counts from the start of the window.
    Constant {
        window: u8,
        row: u8,
        channel: u8,
    },
    Inline(u32),
    Literal(u8),
    /// PV.X to PV.W, then PS.
    Previous(u8),
    /// The front of the LDS queue.
    Queue {
        pops: bool,
    },
}

/// The constants that need no literal: their selector, their bits and their text.
pub const INLINE: [(u32, u32, &str); 4] =
    [(248, 0, "0.0"), (249, 0x3f80_0000, "1.0"), (250, 1, "1"), (252, 0x3f00_0000, "0.5")];

pub(crate) const BANK_SWIZZLES: [&str; 6] = [
    "",
    "BS:VEC_021/SCL_122",
    "BS:VEC_120/SCL_212",
    "BS:VEC_102/SCL_221",
    "BS:VEC_201",
    "BS:VEC_210",
];

pub(crate) const SCALES: [&str; 4] = ["", " * 2.0", " * 4.0", " / 2.0"];

impl Resources {
    /// From pairs of a hardware register and its value, of which the first counts the registers.
    pub(crate) fn from_config(words: &[u32]) -> Option<Resources> {
        const LOCAL_DWORDS: u32 = 0x288e8;
        let counts = *words.get(1)?;
        let local = words.chunks_exact(2).find(|pair| pair[0] == LOCAL_DWORDS);
        Some(Resources {
            registers: (counts & 0xff).min(REGISTERS as u32),
            stack_entries: counts >> 8 & 0xff,
            local_bytes: local.map_or(0, |pair| 4 * u64::from(pair[1])),
        })
    }
}

impl From<Place> for Source {
    fn from(place: Place) -> Source {
        Source { place, negate: false, absolute: false }
    }
}

impl Instruction {
    /// Without modifiers, and with T0.X as a destination that is not written.
    pub fn new(row: &'static Row, sources: Vec<Source>) -> Instruction {
        Instruction {
            line: 0,
            row,
            sources,
            destination: Register::default(),
            writes: false,
            clamp: false,
            scale: 0,
            predicate: None,
            updates_mask: false,
            updates_predicate: false,
            bank_swizzle: 0,
        }
    }
}

impl Group {
    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.instructions.iter().flat_map(|each| &each.sources).map(|source| source.place)
    }

    /// Whether it reads or writes a register through the address register.
    pub fn is_indexed(&self) -> bool {
        self.places().any(|place| matches!(place, Place::Register(read) if read.relative))
            || self.instructions.iter().any(|each| each.writes && each.destination.relative)
    }

    /// How many literals the hardware takes to follow these instructions.
    pub fn literals_needed(&self) -> usize {
        let needed =
            |place| if let Place::Literal(channel) = place { channel / 2 * 2 + 2 } else { 0 };
        self.places().map(needed).max().unwrap_or(0).into()
    }

    /// In units of eight bytes.
    pub fn words(&self) -> usize {
        self.instructions.len() + self.literals.len() / 2
    }
}

impl Clause {
    pub fn words(&self) -> usize {
        self.groups.iter().map(Group::words).sum()
    }
}

impl Program {
    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        self.controls.iter().flat_map(|control| match &control.action {
            Action::Alu(clause) => &clause.groups[..],
            _ => &[],
        })
    }

    pub fn alu_instructions(&self) -> usize {
        self.groups().map(|group| group.instructions.len()).sum()
    }

    /// Its size once it is laid out.
    pub fn bytes(&self) -> u64 {
        let clauses = self.controls.iter().map(|control| match &control.action {
            Action::Alu(clause) => clause.words(),
            Action::Fetch { fetches, .. } => 2 * fetches.len(),
            _ => 0,
        });
        8 * (self.controls.len().next_multiple_of(2) + clauses.sum::<usize>()) as u64
    }

    /// The symbols whose addresses it uses.
    pub fn symbols(&self) -> impl Iterator<Item = &str> {
        self.groups().flat_map(|group| &group.literals).filter_map(|literal| match literal {
            Literal::Address(name, _) => Some(name.as_str()),
            Literal::Bits(_) => None,
        })
    }
}
