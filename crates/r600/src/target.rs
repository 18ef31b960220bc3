//! The processors.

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

    /// Whether it has LDS and stores to global memory, and the encodings that came with them.
    pub fn has_compute(self) -> bool {
        self.generation >= Generation::Evergreen
    }

    pub fn has_t_slot(self) -> bool {
        self.generation != Generation::Cayman
    }

    pub fn local_size(self) -> u64 {
        if self.has_compute() { 32 << 10 } else { 0 }
    }

    pub fn most_fetches(self) -> usize {
        if self.generation == Generation::R600 { 8 } else { 16 }
    }
}
