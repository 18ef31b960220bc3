//! Finds the instructions in an image.

use super::{Binary, Encoded, Flaw, Origin, Tools};
use crate::metadata::Metadata;
use crate::{Feature, Listing, Stop, descriptor};
use ldsmith_llvm::{Machine, disassemble};
use ldsmith_machine::image::{Image, Symbol, SymbolKind};
use std::io;

/// `s_nop 0` and `s_code_end`, which fill the gaps between functions.
pub(super) const PADDING: [u32; 2] = [0xbf80_0000, 0xbf9f_0000];

/// Bytes that are decoded in one go.
pub(super) struct Stretch<'a> {
    pub address: u64,
    pub bytes: &'a [u8],
    /// The function that starts with them.
    pub symbol: Option<&'a Symbol>,
}

/// Two words of the padding stay: the first may be the last instruction's literal.
fn without_padding(bytes: &[u8]) -> &[u8] {
    let words = bytes.as_chunks().0;
    let padding =
        words.iter().rev().take_while(|&&word| PADDING.contains(&u32::from_le_bytes(word)));
    &bytes[..4 * (words.len() - padding.count().saturating_sub(2))]
}

impl Tools<'_> {
    /// The machine whose syntax shows all that the hardware reads.
    pub(super) fn for_instructions(self) -> Machine {
        let wave =
            if self.target.has(Feature::Wave32) { "+wavefrontsize32" } else { "+wavefrontsize64" };
        let halves = if self.target.has_true16() { ",+real-true16" } else { "" };
        Machine {
            triple: "amdgcn--".into(),
            cpu: self.target.processor.into(),
            features: [wave, halves].concat(),
            ..self.machine.clone()
        }
    }
}

impl Binary {
    /// Where a function's first instruction lies.
    pub fn code_start(&self, symbol: &Symbol) -> u64 {
        match symbol.kind {
            SymbolKind::HeadedKernel => descriptor::entry_after_header(&self.image, symbol.address),
            _ => symbol.address,
        }
    }

    /// The executable sections, cut wherever a function starts.
    fn stretches<'a>(&'a self, listing: Option<&Listing>) -> Vec<Stretch<'a>> {
        let mut stretches = Vec::new();
        for section in self.image.sections.iter().filter(|section| section.is_executable) {
            let end = section.address + section.bytes.len() as u64;
            let is_listed =
                |it: &Symbol| listing.is_some_and(|all| all.lines_of(&it.name).is_some());
            let starts_here = |it: &&Symbol| {
                (it.is_code() || it.kind == SymbolKind::Other && is_listed(it))
                    && (section.address..end).contains(&it.address)
            };
            let mut symbols: Vec<_> = self.image.symbols.iter().filter(starts_here).collect();
            // Of two names for one place, the one that has the instructions stays.
            symbols.sort_by_key(|it| (it.address, std::cmp::Reverse(it.size)));
            symbols.dedup_by_key(|symbol| symbol.address);
            let starts = symbols.iter().map(|&symbol| (self.code_start(symbol), Some(symbol)));
            let ends = symbols.iter().map(|symbol| symbol.address).chain([end]);
            for ((address, symbol), end) in
                [(section.address, None)].into_iter().chain(starts).zip(ends)
            {
                let first = symbol.map_or(section.address, |symbol| symbol.address);
                if (first..end).contains(&address) {
                    let within =
                        (address - section.address) as usize..(end - section.address) as usize;
                    stretches.push(Stretch {
                        address,
                        bytes: without_padding(&section.bytes[within]),
                        symbol,
                    });
                }
            }
        }
        stretches
    }

    /// `listing` is the text that the image was assembled from.
    pub(super) fn read(
        image: Image,
        listing: Option<&Listing>,
        tools: Tools<'_>,
    ) -> io::Result<Binary> {
        let (own, traces) = (
            tools.compiler.major_version(),
            listing.map_or(&image.remarks[..], |it| it.text().as_bytes()),
        );
        let compiler_version = if tools.origin == super::Origin::User {
            super::producer::version_of(traces, own)
        } else {
            own
        };
        let mut binary = Binary {
            metadata: Metadata::read(&image),
            image,
            compiler_version,
            is_optimized: tools.machine.optimizes(),
            ..Binary::default()
        };
        let stretches = binary.stretches(listing);
        let (decoded, flaw) = match listing {
            _ if tools.target.can_be_disassembled() => {
                let runs: Vec<_> = stretches.iter().map(|stretch| stretch.bytes).collect();
                let machine = tools.for_instructions();
                (disassemble(tools.compiler, &runs, &machine, tools.timeout)?, Flaw::Undecodable)
            }
            Some(listing) => {
                let read = |stretch| Some(super::text_guided::read(stretch, listing));
                (stretches.iter().map(read).collect(), Flaw::NotInText)
            }
            None => {
                let what = format!(
                    "an object for {}, which LLVM cannot disassemble",
                    tools.target.processor
                );
                return Ok(Binary::failed(Stop::Unsupported(what)));
            }
        };
        let (mut instructions, mut texts) = (Vec::new(), String::new());
        for (stretch, disassembly) in stretches.iter().zip(decoded) {
            let mut address = stretch.address;
            let unread = disassembly.is_none().then_some((4, ""));
            for (size, text) in disassembly.iter().flat_map(|all| all.instructions()).chain(unread)
            {
                let (range, flaw) =
                    (texts.len()..texts.len() + text.len(), text.is_empty().then_some(flaw));
                instructions.push(Encoded { address, size, line: 0, text: range, flaw });
                texts += text;
                address += u64::from(size);
            }
        }
        (binary.instructions, binary.texts) = (instructions, texts);
        if tools.origin == Origin::User {
            binary.verify(tools)?;
        }
        Ok(binary)
    }
}
