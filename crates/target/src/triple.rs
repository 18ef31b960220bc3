//! Triples that name a processor, such as `amdgpu9.42-amd-amdhsa`, which LLVM has from version 23 on.

use crate::gfx_name;

/// The triple as LLVM 22 spells it, and the processor that it names. That need not be a modelled one.
pub fn split_triple(triple: &str) -> (String, Option<String>) {
    let (architecture, rest) = triple.split_at(triple.find('-').unwrap_or(triple.len()));
    let Some(version) = architecture.strip_prefix("amdgpu") else { return (triple.into(), None) };
    let processor = match version.split_once('.') {
        Some((major, minor)) if minor.len() > 1 => format!("gfx{major}{minor}"),
        Some((major, minor)) => format!("gfx{major}-{minor}-generic"),
        // Before gfx9 there are no generic processors, and LLVM takes these.
        None if matches!(version, "6" | "7") => format!("gfx{version}00"),
        None if version == "8" => "gfx801".into(),
        None => format!("gfx{version}-generic"),
    };
    (format!("amdgcn{rest}"), (!version.is_empty()).then_some(processor))
}

/// The inverse of [`split_triple`]. Any other triple, or one for an unknown kind of name, stays as it is.
pub fn triple_naming(triple: &str, processor: &str) -> String {
    let version = gfx_name(processor).strip_prefix("gfx").and_then(|number| {
        if let Some(family) = number.strip_suffix("-generic") {
            return Some(family.replace('-', "."));
        }
        let (major, minor) = number.split_at_checked(number.len().checked_sub(2)?)?;
        Some(format!("{major}.{minor}"))
    });
    match (triple.strip_prefix("amdgcn"), version) {
        (Some(rest), Some(version)) => format!("amdgpu{version}{rest}"),
        _ => triple.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Processor;

    #[test]
    fn each_processor_has_a_triple_of_its_own() {
        for Processor { name, .. } in Processor::all() {
            let named = triple_naming("amdgcn-amd-amdhsa", name);
            assert_eq!(split_triple(&named), ("amdgcn-amd-amdhsa".into(), Some(name.into())));
        }
        assert_eq!(triple_naming("amdgcn--", "fiji"), "amdgpu8.03--");
        assert_eq!(triple_naming("r600--", "cayman"), "r600--");
    }

    #[test]
    fn a_family_stands_for_one_processor() {
        for (triple, processor) in [
            ("amdgpu9.0a", Some("gfx90a")),
            ("amdgpu9.4", Some("gfx9-4-generic")),
            ("amdgpu7", Some("gfx700")),
            ("amdgpu13.10", Some("gfx1310")),
            ("amdgpu", None),
            ("amdgcn", None),
        ] {
            assert_eq!(split_triple(triple), ("amdgcn".into(), processor.map(String::from)));
        }
    }
}
