//! The rows' rewrites that no template can state.

use super::Found;

/// Both spellings put the mode for results before that for operands.
pub(super) fn denormal_modes(found: &Found<'_>) -> Option<String> {
    let word = |mode: &str| match mode.trim() {
        "preservesign" => Some("preserve-sign"),
        "positivezero" => Some("positive-zero"),
        "ieee" => Some("ieee"),
        "dynamic" => Some("dynamic"),
        _ => None,
    };
    let attribute = |entry: &str| {
        let (suffix, modes) = match entry.split_once(':') {
            Some((ty, modes)) => ((ty.trim() == "float").then_some("-f32")?, modes),
            None => ("", entry),
        };
        let (results, operands) = modes.split_once('|').unwrap_or((modes, modes));
        Some(format!(r#""denormal-fp-math{suffix}"="{},{}" "#, word(results)?, word(operands)?))
    };
    found.group(1).split(',').map(attribute).collect()
}

pub(super) fn with_true(found: &Found<'_>) -> Option<String> {
    let name = found.group(0).trim_end();
    (!name.ends_with('=')).then(|| format!(r#"{name}="true" "#))
}

/// The four arguments of `make.buffer.rsrc`, or their types.
fn resource_arguments(list: &str) -> Option<[&str; 4]> {
    let mut depth = 0i32;
    let is_separator = |character| {
        depth += i32::from("([{<".contains(character)) - i32::from(")]}>".contains(character));
        character == ',' && depth == 0
    };
    Vec::from_iter(list.split(is_separator).map(str::trim)).try_into().ok()
}

/// Whether the size has LLVM 22's type, and the name lacks it.
fn is_as_before(found: &Found<'_>, size: &str) -> bool {
    size.split(' ').next() == Some("i64") && !found.group(0).contains(".i64(")
}

/// LLVM declares an intrinsic that lacks a declaration.
pub(super) fn resource_declaration(found: &Found<'_>) -> Option<String> {
    let [_, _, size, _] = resource_arguments(found.group(1))?;
    (!is_as_before(found, size)).then(String::new)
}

/// The size is extended by an instruction of its own, on the same line.
pub(super) fn resource_call(found: &Found<'_>) -> Option<String> {
    let [base, stride, size, flags] = resource_arguments(found.group(2))?;
    let (ty, value) = (size.split(' ').next()?, size.rsplit(' ').next()?);
    let width: u32 = ty.strip_prefix('i')?.parse().ok()?;
    let name = format!("%ldsmith.size.{}", found.earlier_tokens.len());
    let (before, wide) = match width {
        _ if is_as_before(found, size) => return None,
        64 => (String::new(), value),
        32 if value.parse::<u32>().is_ok() => (String::new(), value),
        ..64 => (format!("{name} = zext {ty} {value} to i64 "), &*name),
        _ => (format!("{name} = trunc {ty} {value} to i64 "), &*name),
    };
    Some(format!("{before}{}({base}, {stride}, i64 {wide}, {flags})", found.group(1)))
}
