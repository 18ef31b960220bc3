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

const R600: &str = "r600 r630 rs880 rv670 rv710 rv730 rv770 cedar cypress juniper redwood sumo \
                    barts caicos cayman turks";

/// `gfx600` for `tahiti`; any other name as it is.
pub fn gfx_name(cpu: &str) -> &str {
    ALIASES.iter().find(|(_, aliases)| aliases.contains(&cpu)).map_or(cpu, |(name, _)| name)
}

pub fn is_r600(cpu: &str) -> bool {
    R600.split(' ').any(|name| name == cpu)
}
