//! Refuses named types that are short to write and endless to walk.

use super::{ReadError, error_at};
use crate::outline::{Outline, Tokens};
use rustc_hash::FxHashMap;

const DEEPEST: usize = 1000;
/// With each named type spelled out. An array counts as one of its elements.
const MOST_PARTS: u64 = 1 << 20;

struct Definition<'a> {
    offset: usize,
    mentions: Vec<&'a [u8]>,
}

#[derive(Clone, Copy, Default)]
struct Extent {
    depth: usize,
    parts: u64,
}

struct Measure<'a> {
    definitions: &'a FxHashMap<&'a [u8], Definition<'a>>,
    known: FxHashMap<&'a [u8], Extent>,
}

impl<'a> Measure<'a> {
    /// `None` beyond a limit. `above` types are around it.
    fn extent(&mut self, name: &'a [u8], above: usize) -> Option<Extent> {
        if let Some(&known) = self.known.get(name) {
            return Some(known);
        }
        (above < DEEPEST).then_some(())?;
        // A type that holds itself is for LLVM to refuse.
        self.known.insert(name, Extent::default());
        let mut own = Extent { depth: 1, parts: 1 };
        for &inner in self.definitions.get(name).map_or(&[][..], |it| &it.mentions) {
            let inner = self.extent(inner, above + 1)?;
            own = Extent { depth: own.depth.max(inner.depth + 1), parts: own.parts + inner.parts };
        }
        self.known.insert(name, own);
        (own.depth <= DEEPEST && own.parts <= MOST_PARTS).then_some(own)
    }
}

pub fn check(text: &[u8], outline: &Outline) -> Result<(), ReadError> {
    let items = outline.items.iter().filter(|item| text[item.span.clone()].starts_with(b"%"));
    let definitions = FxHashMap::from_iter(items.map(|item| {
        let own = &text[item.span.clone()];
        let tokens = Vec::from_iter(Tokens::of(own).map(|span| &own[span]));
        // A typed pointer does not hold what it points to.
        let is_held =
            |pair: &&[&[u8]]| pair[0][0] == b'%' && !matches!(pair[1], b"*" | b"addrspace");
        let mentions = tokens[1..].windows(2).filter(is_held).map(|pair| pair[0]).collect();
        (tokens[0], Definition { offset: item.span.start, mentions })
    }));
    let mut in_order = Vec::from_iter(definitions.iter().map(|(name, it)| (it.offset, *name)));
    in_order.sort_unstable();
    let mut measure = Measure { definitions: &definitions, known: FxHashMap::default() };
    let Some((offset, _)) =
        in_order.into_iter().find(|(_, name)| measure.extent(name, 0).is_none())
    else {
        return Ok(());
    };
    let message =
        format!("type beyond the limit of {DEEPEST} nested named types, or {MOST_PARTS} in all");
    Err(error_at(text, offset, message))
}
