//! Recognizes the files that people give in place of IR or of assembly.

use regex::bytes::Regex;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Utf16,
    Elf,
    Fenced,
    Mir,
    Disassembly,
    Ir,
    Assembly,
    Mlir,
    Python,
    HipOrOpenCl,
}

/// The first that matches decides.
const SIGNS: [(Format, &str); 10] = [
    (Format::Utf16, r"\A(\xff\xfe|\xfe\xff|\x00?([ -~\r\n\t]\x00){4})"),
    (Format::Elf, r"\A\x7fELF"),
    (Format::Fenced, r"^\s*```"),
    (Format::Mir, r"\A(\s|#.*)*--- *\||^body: *\||^# Machine code for"),
    (Format::Disassembly, r"^Disassembly of section|^[0-9a-f]{8,16} <.*>:\s*$"),
    (Format::Ir, r"\ABC\xc0\xde|^\s*(define|declare) .*@"),
    (Format::Assembly, r"^\s*(\.amdgcn_target|\.amdhsa_kernel|s_endpgm|s_setpc_b64)\b"),
    (Format::Mlir, r"^\s*(\w+\.func|module( attributes .*| @\S+)? \{|hal\.executable)"),
    (Format::Python, r"^\s*(@triton|import \w|from \w\S* import)"),
    (Format::HipOrOpenCl, r"^\s*#\s*include|__global__|\b(__)?kernel void"),
];

impl Format {
    pub fn of(bytes: &[u8]) -> Option<Format> {
        static PATTERNS: LazyLock<[(Format, Regex); SIGNS.len()]> = LazyLock::new(|| {
            SIGNS.map(|(format, sign)| (format, Regex::new(&format!("(?m-u){sign}")).unwrap()))
        });
        PATTERNS.iter().find(|(_, sign)| sign.is_match(bytes)).map(|(format, _)| *format)
    }

    /// What the file is, and what to do about it.
    pub fn advice(self) -> &'static str {
        match self {
            Format::Utf16 => "the file is in UTF-16: save it as UTF-8",
            Format::Elf => "the file is an object: give it with --asm beside its IR, or to scan",
            Format::Fenced => "the file has a Markdown code fence: remove the lines with ```",
            Format::Mir => "the file looks like MIR: give the IR that it was made from",
            Format::Disassembly => {
                "the file looks like a disassembly, which lacks the descriptor and the data: give the object itself"
            }
            Format::Ir => "the file looks like LLVM IR: compile it with llc",
            Format::Assembly => {
                "the file looks like assembly: give it with --asm beside its IR, or to scan"
            }
            Format::Mlir => "the file looks like MLIR: give the LLVM IR that it is lowered to",
            Format::Python => "the file looks like Python: give Triton's .llir file for the kernel",
            Format::HipOrOpenCl => {
                "the file looks like HIP or OpenCL source: compile it with clang -S -emit-llvm, and --offload-device-only for HIP"
            }
        }
    }
}
