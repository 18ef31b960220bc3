//! The top-level structure of IR text.
//!
//! Batches are split as text, because an older `llc` cannot read what LLVM 22 would print.

use rustc_hash::FxHashMap;
use std::ops::Range;

/// A module's text, cut into its top-level entities.
pub struct Outline {
    pub items: Vec<Item>,
    by_name: FxHashMap<Vec<u8>, usize>,
    /// The longest vector type, and where it is written.
    pub longest_vector: (u64, usize),
}

pub struct Item {
    pub kind: ItemKind,
    /// Up to the start of the next item.
    pub span: Range<usize>,
    /// Each `@name` in the item. A function's or global's own is `name`.
    pub mentions: Vec<Range<usize>>,
    pub name: Option<Range<usize>>,
    /// A definition's body, between its braces.
    pub body: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ItemKind {
    Definition,
    Declaration,
    /// A variable or alias.
    Global,
    DataLayout,
    /// Types, attributes, metadata and the like.
    Other,
}

impl Outline {
    /// Accepts any bytes; the result only means something for valid IR.
    pub fn new(text: &[u8]) -> Outline {
        let new_item = |kind, start| Item {
            kind,
            span: start..text.len(),
            mentions: Vec::new(),
            name: None,
            body: 0..0,
        };
        let mut items = Vec::new();
        let mut item = new_item(ItemKind::Other, 0);
        let mut longest_vector = (0, 0);
        let mut depth = 0usize;
        let mut previous: &[u8] = b"";
        let mut tokens = Tokens::of(text);
        while let Some(span) = tokens.next() {
            let token = &text[span.clone()];
            if depth == 0
                && let Some(kind) = starts_item(token, tokens.peek())
            {
                item.span.end = span.start;
                items.push(std::mem::replace(&mut item, new_item(kind, span.start)));
            }
            match token[0] {
                b'@' if item.name.is_none() && item.has_name() => item.name = Some(span),
                b'@' => item.mentions.push(span),
                b'{' | b'(' | b'[' => {
                    if depth == 0 && token == b"{" {
                        item.body.start = span.end;
                    }
                    depth += 1;
                }
                b'}' | b')' | b']' => {
                    depth = depth.saturating_sub(1);
                    if depth == 0 && token == b"}" {
                        item.body.end = span.start;
                    }
                }
                b'0'..=b'9' if previous == b"<" => {
                    let length = String::from_utf8_lossy(token).parse().unwrap_or(0);
                    longest_vector = longest_vector.max((length, span.start));
                }
                _ => {}
            }
            previous = token;
        }
        items.push(item);
        let names = items.iter().enumerate();
        let by_name = names
            .filter_map(|(index, item)| Some((unescape(&text[item.name.clone()?]), index)))
            .collect();
        Outline { items, by_name, longest_vector }
    }

    /// The items that define functions, in order.
    pub fn definitions(&self) -> impl Iterator<Item = usize> {
        (0..self.items.len()).filter(|&item| self.items[item].kind == ItemKind::Definition)
    }

    /// The roots and the items that they mention, directly or not, in order. Only the mentions of
    /// items that `follow` accepts count.
    pub fn reachable(
        &self,
        text: &[u8],
        roots: impl Iterator<Item = usize>,
        follow: fn(&Item) -> bool,
    ) -> Vec<usize> {
        let mut seen = rustc_hash::FxHashSet::default();
        let mut pending: Vec<usize> = roots.collect();
        while let Some(index) = pending.pop() {
            if seen.insert(index) && follow(&self.items[index]) {
                pending.extend(self.mentioned_by(text, index));
            }
        }
        let mut found: Vec<usize> = seen.into_iter().collect();
        found.sort_unstable();
        found
    }

    fn mentioned_by(&self, text: &[u8], index: usize) -> impl Iterator<Item = usize> {
        let mentions = self.items[index].mentions.iter();
        mentions.filter_map(|span| self.by_name.get(&unescape(&text[span.clone()])).copied())
    }

    /// The module with only the items `roots` and what they need. `append` may add blocks to the
    /// end of a definition.
    pub fn extract(
        &self,
        text: &[u8],
        roots: &[usize],
        mut append: impl FnMut(usize, &mut Vec<u8>),
    ) -> Vec<u8> {
        #[derive(Clone, Copy, PartialEq)]
        enum Keep {
            Nothing,
            Signature,
            All,
        }
        let mut keep = vec![Keep::Nothing; self.items.len()];
        let unnamed = (0..self.items.len()).filter(|&index| !self.items[index].has_name());
        // Metadata may name any function, which then has to exist, but needs no code.
        for index in self.reachable(text, unnamed, |_| true) {
            let is_definition = self.items[index].kind == ItemKind::Definition;
            keep[index] = if is_definition { Keep::Signature } else { Keep::All };
        }
        for index in self.reachable(text, roots.iter().copied(), |_| true) {
            keep[index] = Keep::All;
        }
        let mut out = Vec::new();
        for (index, item) in self.items.iter().enumerate() {
            let has_body = item.kind == ItemKind::Definition && item.body.start <= item.body.end;
            match keep[index] {
                Keep::Nothing => {}
                _ if !has_body => out.extend(&text[item.span.clone()]),
                Keep::Signature => {
                    out.extend(&text[item.span.start..item.body.start]);
                    out.extend(b"\n  unreachable\n}\n");
                }
                Keep::All => {
                    out.extend(&text[item.span.start..item.body.end]);
                    append(index, &mut out);
                    out.extend(&text[item.body.end..item.span.end]);
                }
            }
        }
        out
    }
}

impl Item {
    fn has_name(&self) -> bool {
        matches!(self.kind, ItemKind::Definition | ItemKind::Declaration | ItemKind::Global)
    }
}

fn starts_item(token: &[u8], next: &[u8]) -> Option<ItemKind> {
    Some(match (token, next) {
        (b"define", _) => ItemKind::Definition,
        (b"declare", _) => ItemKind::Declaration,
        (b"target", b"datalayout") => ItemKind::DataLayout,
        ([b'@', ..], b"=") => ItemKind::Global,
        ([b'%' | b'!' | b'$' | b'^', ..], b"=")
        | (b"target", b"triple")
        | (b"attributes" | b"module" | b"source_filename", _) => ItemKind::Other,
        _ => return None,
    })
}

/// The name that a token such as `@f` or `@"a\20b"` stands for.
pub fn unescape(token: &[u8]) -> Vec<u8> {
    let [_, b'"', quoted @ .., b'"'] = token else { return token[1..].to_vec() };
    let mut name = Vec::new();
    let mut rest = quoted;
    while let [first, tail @ ..] = rest {
        let digit = |at: usize| char::from(*tail.get(at)?).to_digit(16);
        let (byte, length) = match (first, digit(0), digit(1)) {
            (b'\\', Some(high), Some(low)) => ((high * 16 + low) as u8, 3),
            (b'\\', ..) if tail.starts_with(b"\\") => (b'\\', 2),
            _ => (*first, 1),
        };
        name.push(byte);
        rest = &rest[length..];
    }
    name
}

/// Words, names with their sigil, strings and single characters; no comments.
#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a [u8],
    at: usize,
}

impl<'a> Tokens<'a> {
    pub fn of(text: &'a [u8]) -> Tokens<'a> {
        Tokens { text, at: 0 }
    }

    fn peek(&self) -> &'a [u8] {
        self.clone().next().map_or(b"", |span| &self.text[span])
    }

    fn skip_while(&mut self, wanted: impl Fn(u8) -> bool) {
        self.at += self.text[self.at..].iter().take_while(|&&byte| wanted(byte)).count();
    }
}

impl Iterator for Tokens<'_> {
    type Item = Range<usize>;

    fn next(&mut self) -> Option<Range<usize>> {
        let in_word = |byte: u8| byte.is_ascii_alphanumeric() || b"-$._\\".contains(&byte);
        loop {
            self.skip_while(|byte| byte.is_ascii_whitespace());
            let start = self.at;
            match &self.text[start..] {
                [] => return None,
                [b';', ..] => self.skip_while(|byte| byte != b'\n' && byte != b'\r'),
                [b'/', b'*', rest @ ..] => {
                    let end = rest.windows(2).position(|pair| pair == b"*/");
                    self.at += 2 + end.map_or(rest.len(), |end| end + 2);
                }
                rest @ ([b'"', ..] | [b'@' | b'%' | b'!' | b'$', b'"', ..]) => {
                    self.at += if rest[0] == b'"' { 1 } else { 2 };
                    self.skip_while(|byte| byte != b'"');
                    self.at = self.text.len().min(self.at + 1);
                    return Some(start..self.at);
                }
                &[first, ..] => {
                    self.at += 1;
                    if in_word(first) || b"@%!#^".contains(&first) {
                        self.skip_while(in_word);
                    }
                    return Some(start..self.at);
                }
            }
        }
    }
}
