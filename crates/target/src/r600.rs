//! The VLIW processors, R600 to Cayman.

/// An instruction set. Northern Islands processors other than Cayman have Evergreen's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Generation {
    R600,
    R700,
    Evergreen,
    Cayman,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    pub name: &'static str,
    pub generation: Generation,
    pub wave_size: u32,
}

const PROCESSORS: [(&str, Generation, u32); 16] = {
    use Generation::*;
    [
        ("r600", R600, 64),
        ("r630", R600, 32),
        ("rs880", R600, 16),
        ("rv670", R600, 64),
        ("rv710", R700, 32),
        ("rv730", R700, 32),
        ("rv770", R700, 64),
        ("cedar", Evergreen, 32),
        ("cypress", Evergreen, 64),
        ("juniper", Evergreen, 64),
        ("redwood", Evergreen, 64),
        ("sumo", Evergreen, 64),
        ("barts", Evergreen, 64),
        ("caicos", Evergreen, 64),
        ("turks", Evergreen, 64),
        ("cayman", Cayman, 64),
    ]
};

impl Target {
    pub fn all() -> impl Iterator<Item = Target> {
        PROCESSORS.into_iter().map(|(name, generation, wave_size)| Target {
            name,
            generation,
            wave_size,
        })
    }

    pub fn new(processor: &str) -> Option<Target> {
        Target::all().find(|target| target.name == processor)
    }

    pub fn local_size(self) -> u64 {
        if self.has_compute() { 32 << 10 } else { 0 }
    }

    /// Whether it has the instructions that `generation` brought.
    pub fn has_instructions_of(self, generation: Generation) -> bool {
        self.generation >= generation
    }
}

/// Gives [`Target`] a method for each row. The columns are R600, R700, Evergreen and Cayman.
macro_rules! properties {
    ($($(#[$doc:meta])* $name:ident: $ty:ty = $row:expr;)*) => {
        impl Target {$(
            $(#[$doc])*
            pub fn $name(self) -> $ty {
                const ROW: [$ty; Generation::Cayman as usize + 1] = $row;
                ROW[self.generation as usize]
            }
        )*}
    };
}

properties! {
    /// Whether it has LDS and stores to global memory, and the encodings that came with them.
    has_compute: bool = [false, false, true, true];
    has_t_slot: bool = [true, true, true, false];
    /// The most instructions in a fetch clause.
    most_fetches: usize = [8, 16, 16, 16];
    /// The ports through which a group reads constants, and the channels that each gives.
    constant_ports: (usize, u8) = [(4, 1), (2, 2), (2, 2), (2, 2)];
    /// Whether ALU words have the first generation's layout.
    has_first_alu_encoding: bool = [true, false, false, false];
    /// Whether fetches and control words have Cayman's layout.
    has_cayman_encoding: bool = [false, false, false, true];
    /// Whether Mesa keeps shifts to the T slot, as LLVM does not.
    may_shift_only_in_t_slot: bool = [true, false, false, false];
    /// Whether the sources say what LLVM's code for a constant at a variable index does.
    has_indexed_constants: bool = [false, true, true, false];
}
