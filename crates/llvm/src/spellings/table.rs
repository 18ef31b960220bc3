//! One row for each spelling that is newer than the linked LLVM.

use super::{Found, floats, rewrites};
use Reading::*;

pub(super) struct Spelling {
    pub what: &'static str,
    /// The first version of LLVM that is known to write it.
    pub since: u32,
    /// In IR it counts only where it covers whole tokens.
    pub pattern: &'static str,
    pub reading: Reading,
}

#[derive(Clone, Copy)]
pub(super) enum Reading {
    /// A template, with `$1` for the pattern's first group.
    As(&'static str),
    /// `None` leaves the text for LLVM to judge.
    By(fn(&Found<'_>) -> Option<String>),
    /// LLVM 22 has nothing that means the same.
    Refused,
}

const fn row(since: u32, what: &'static str, pattern: &'static str, reading: Reading) -> Spelling {
    Spelling { what, since, pattern, reading }
}

#[rustfmt::skip]
pub(super) const IR: &[Spelling] = &[
    row(23, "a triple that names its processor", r#"(target\s+triple\s*=\s*")amdgpu[\w.]*([^"]*")"#, As("${1}amdgcn$2")),
    row(23, "a float literal", r"f0x\w+|[+-](inf|qnan|s?nan\(0x\w+\))|[+-]?(0x\w+\.\w*[pP][+-]?\d+|\d+\.\d*([eE][+-]?\d+)?)", By(floats::respell)),
    row(23, "denormal_fpenv", r"denormal_fpenv\s*\(([^)]*)\)", By(rewrites::denormal_modes)),
    row(23, "an attribute without its value", r#""uniform-work-group-size"\s*=?"#, By(rewrites::with_true)),
    // These only hold the optimizer back or on. A string stays, since a group may not be empty.
    row(23, "an attribute for the optimizer", r"noipa|nooutline|flatten|prefalign\(\d+\)", As("\"$0\"")),
    // Without these promises the IR only says less.
    row(24, "a promise about an object", r"nofreeobj|dead_on_return\(\d+\)", As("")),
    row(23, "fast-math flags on a conversion", r"([su]itofp)(\s+nneg)?(\s+(fast|nnan|ninf|nsz|arcp|contract|afn|reassoc)\b)+", As("$1$2")),
    row(23, "a memory location for the whole target", r"target_mem:\s*(\w+)", As("target_mem0: $1, target_mem1: $1")),
    row(24, "metadata for every target's atomics", r"!atomic\.ignore\.denormal\.mode", As("!amdgpu.ignore.denormal.mode")),
    row(24, "a field of debug information", r",\s*(dialect|irlayers):\s*[!\w]+", As("")),
    row(24, "addrspacecast nonnull", r"addrspacecast\s+nonnull\s+(ptr\b.*?)\s+to\s+(ptr(\s+addrspace\(\d+\))?)", As("call $2 @llvm.amdgcn.addrspacecast.nonnull($1)")),
    row(24, "make.buffer.rsrc with a size of any width", r"declare\b[^@;]*@llvm\.amdgcn\.make\.buffer\.rsrc[\w.]*\((.*)\).*", By(rewrites::resource_declaration)),
    row(24, "make.buffer.rsrc with a size of any width", r#"(%(?:[-\w$.]+|"[^"]*")\s*=\s*(?:\w+ )?call\b[^@\n]*@llvm\.amdgcn\.make\.buffer\.rsrc)[\w.]*\(([^;\n]*)\)"#, By(rewrites::resource_call)),
    row(23, "the byte type", r"b\d+", Refused),
    row(24, "an instruction on the byte type", r"bitinsert|bitextract", Refused),
    row(23, "an elementwise atomic", r"elementwise", Refused),
    row(24, "this node of debug information", r"!DI(Property|LayerLoc\w*)", Refused),
];

#[rustfmt::skip]
pub(super) const ASSEMBLY: &[Spelling] = &[
    row(23, "a target with an environment", r#"(\.(?:amdgcn_target|amd_amdgpu_isa)\s+")amdg[\w.]*-(\w*-\w*)-unknown-"#, As("${1}amdgcn-$2--")),
    row(23, "a target that names its processor", r#"(\.(?:amdgcn_target|amd_amdgpu_isa)\s+")amdgpu[\w.]*"#, As("${1}amdgcn")),
    // How much code is fetched ahead changes no result.
    row(23, "a size that the assembler works out", r"instprefsize\([^()\n]*\)", As("0")),
    row(23, "a preferred alignment", r"^[ \t]*\.prefalign\b.*", As("")),
    row(23, "unwinding information", r"^[ \t]*\.cfi_llvm_(register_pair|vector_\w+)\b.*", As("")),
    row(23, "information for the linker", r"^[ \t]*\.amdgpu_info\b(?s:.*?)\.end_amdgpu_info", As("")),
];

/// Where later versions keep what was a target feature.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    /// A module flag of 0 or 1, which a flag of `llc` overrides.
    Mode { module_flag: &'static str, llc_flag: &'static str },
    /// A module flag that is 1 if the feature is on.
    ModuleFlag(&'static str),
    /// A function attribute that is there if the feature is on.
    Attribute(&'static str),
}

/// Each feature, the first version that lacks it, and where it went.
#[rustfmt::skip]
pub const FEATURES: &[(&str, u32, Setting)] = &[
    ("xnack", 24, Setting::Mode { module_flag: "amdgpu.xnack", llc_flag: "amdgpu-xnack" }),
    ("sramecc", 24, Setting::Mode { module_flag: "amdgpu.sramecc", llc_flag: "amdgpu-sramecc" }),
    ("relaxed-buffer-oob-mode", 23, Setting::ModuleFlag("amdgpu.buffer.oob.mode")),
    ("tgsplit", 23, Setting::Attribute("amdgpu-tg-split")),
];
