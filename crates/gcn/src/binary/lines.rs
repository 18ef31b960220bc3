//! Tells which line of the listing each instruction came from. Only messages depend on that.

use super::Binary;
use crate::Listing;
use crate::listing::quoted;
use crate::opcode::base_name;
use std::fmt::Write;

fn mnemonic(text: &str) -> &str {
    base_name(text.split([' ', '\t']).next().unwrap_or_default())
}

fn is_padding(text: &str) -> bool {
    text == "s_nop 0" || text == "s_code_end"
}

impl Binary {
    pub(super) fn find_lines(&mut self, listing: &Listing) {
        self.first_spare_line = listing.line_count();
        for (encoded, spare) in self.instructions.iter_mut().zip(self.first_spare_line..) {
            encoded.line = spare;
        }
        let starts = self.image.symbols.iter().filter_map(|symbol| {
            Some((self.index_at(self.code_start(symbol)).ok()?, listing.instructions(&symbol.name)))
        });
        let pairs: Vec<_> = starts.flat_map(|(first, lines)| self.pair_up(first, lines)).collect();
        pairs.into_iter().for_each(|(index, line)| self.instructions[index].line = line);
    }

    /// Instructions from `first` on, each with its line. Where a directive has made the two differ,
    /// the pairs end.
    fn pair_up<'a>(
        &self,
        first: usize,
        lines: impl Iterator<Item = (usize, &'a str)>,
    ) -> Vec<(usize, usize)> {
        let mut rest = (first..).zip(self.instructions[first..].iter().map(|it| self.raw_text(it)));
        let pair = |(line, written): (usize, &str)| {
            let written = mnemonic(written);
            let (index, text) =
                rest.find(|(_, text)| !is_padding(text) || mnemonic(text) == written)?;
            // An instruction may have several names, but all belong to one unit.
            let unit = |name: &str| name.bytes().next().map(|letter| letter.to_ascii_lowercase());
            (unit(text) == unit(written)).then_some((index, line))
        };
        lines.map_while(pair).collect()
    }

    /// For a spare line: the line of its function's label, and its instruction.
    pub(super) fn unlisted(&self, line: usize, listing: &Listing) -> Option<(usize, String)> {
        let encoded = self.instructions.get(line.checked_sub(self.first_spare_line)?)?;
        let lines = self.function_around(encoded.address).and_then(|it| listing.lines_of(&it.name));
        let text = format!("{} (at {})", self.raw_text(encoded), self.place(encoded.address));
        Some((lines.map_or(0, |lines| lines.start), text))
    }

    /// The functions as text, each instruction with its address.
    pub(super) fn print(&self) -> String {
        let mut text = String::new();
        let functions = self.image.symbols.iter().filter(|symbol| symbol.is_code());
        let mut labels = functions.map(|it| (self.code_start(it), &it.name)).peekable();
        for encoded in &self.instructions {
            while let Some((_, name)) = labels.next_if(|(start, _)| *start <= encoded.address) {
                writeln!(text, "\t.type {0},@function\n{0}:", quoted(name)).ok();
            }
            writeln!(text, "\t{} ; {:#x}", self.raw_text(encoded), encoded.address).ok();
        }
        text
    }
}
