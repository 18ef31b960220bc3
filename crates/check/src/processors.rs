//! LLVM's other names for processors.

const ALIASES: &[(&str, &[&str])] = &[
    ("gfx600", &["tahiti"]),
    ("gfx601", &["pitcairn", "verde"]),
    ("gfx602", &["hainan", "oland"]),
    ("gfx700", &["kaveri"]),
    ("gfx701", &["hawaii"]),
    ("gfx703", &["kabini", "mullins"]),
    ("gfx704", &["bonaire"]),
    ("gfx801", &["carrizo"]),
    ("gfx802", &["iceland", "tonga"]),
    ("gfx803", &["fiji", "polaris10", "polaris11"]),
    ("gfx805", &["tongapro"]),
    ("gfx810", &["stoney"]),
];

/// `gfx600` for `tahiti`; any other name as it is.
pub fn gfx_name(cpu: &str) -> &str {
    ALIASES.iter().find(|(_, aliases)| aliases.contains(&cpu)).map_or(cpu, |(name, _)| name)
}

pub fn is_r600(cpu: &str) -> bool {
    ldsmith_r600::Target::new(cpu).is_some()
}
