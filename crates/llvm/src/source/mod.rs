//! A module that was read and verified.

mod format;
mod hints;
mod nesting;

pub use format::Format;

use crate::failure::{Failure, complaint_in};
use crate::outline::{ItemKind, Outline, unescape};
use crate::process::Ending;
use crate::worker::{self, Request};
use crate::{features, ffi, lift, spellings};
use inkwell::context::Context;
use ldsmith_ir::model::{Function, Module};
use regex::Regex;
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;

/// The largest file, or text of a bitcode file, that is read.
pub const MAX_FILE_BYTES: usize = 256 << 20;
/// The longest vector type that is read. LLVM spells out a splat as it parses.
pub const MAX_VECTOR_LENGTH: u64 = 1 << 16;
const READ_TIMEOUT: Duration = Duration::from_secs(60);

/// IR as the user gave it, and as plain data.
pub struct Source {
    module: Module,
    triple: Option<String>,
    /// The processor that the triple names.
    processor: Option<String>,
    /// What the module's flags stand for.
    features: Vec<String>,
    /// In the linked LLVM's spelling.
    text: Vec<u8>,
    /// The text before that, if it has newer spellings.
    newer: Option<(Vec<u8>, Outline)>,
    /// What an external `llc` gets, if the file was bitcode.
    bitcode: Option<Vec<u8>>,
    outline: Outline,
    /// The outline's item for each function with a body.
    items: FxHashMap<usize, usize>,
    /// The number behind the name that each unnamed function was given.
    numbers: FxHashMap<String, String>,
    r600_module: OnceLock<Result<Module, String>>,
    warnings: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("{line}:{column}: {message}")]
    Syntax { line: usize, column: usize, message: String },
    #[error("{0}")]
    Invalid(String),
    #[error("larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("cannot run LLVM: {0}")]
    Worker(#[from] std::io::Error),
}

impl Source {
    /// Reads text or bitcode, for the amdgcn data layout whichever the module states, as `llc` does.
    pub fn read(bytes: &[u8]) -> Result<Source, ReadError> {
        let _timed = crate::timing::phase("read IR");
        if bytes.len() > MAX_FILE_BYTES {
            return Err(ReadError::TooLarge);
        }
        let is_bitcode = bytes.starts_with(b"BC\xc0\xde") || bytes.starts_with(b"\xde\xc0\x17\x0b");
        let mut text = match is_bitcode {
            true => ask_worker(&Request::Disassemble { bitcode: bytes.to_vec() })
                .map_err(hints::for_bitcode)?,
            false => bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).to_vec(),
        };
        if text.len() > MAX_FILE_BYTES {
            return Err(ReadError::TooLarge);
        }
        let newer =
            spellings::respell_ir(&text).map(|respelled| std::mem::replace(&mut text, respelled));
        let mut outline = Outline::new(&text);
        let (length, offset) = outline.longest_vector;
        if length > MAX_VECTOR_LENGTH {
            let message = format!("vector longer than the limit of {MAX_VECTOR_LENGTH} elements");
            return Err(error_at(&text, offset, message));
        }
        nesting::check(&text, &outline)?;
        erase_data_layout(&mut text, &outline);
        let warnings = respell_intrinsics(&mut text, &outline);
        ask_worker(&Request::Verify { text: text.clone(), is_r600: false })
            .map_err(|error| hints::for_text(error, &text, newer.is_some()))?;

        let mut bitcode =
            (is_bitcode && warnings.is_empty() && newer.is_none()).then(|| bytes.to_vec());
        let numbers = name_the_unnamed(&mut text, &outline);
        if !numbers.is_empty() || !warnings.is_empty() {
            (outline, bitcode) = (Outline::new(&text), None);
        }
        let Lifted { module, triple, features } =
            lift_text(&text, &numbers, false).map_err(ReadError::Invalid)?;
        // LLVM keeps definitions in the order of the text.
        let functions = 0..module.functions.len();
        let items = outline.definitions();
        let items =
            functions.filter(|&f| !module.functions[f].blocks.is_empty()).zip(items).collect();
        let triple = Some(triple).filter(|triple| !triple.is_empty());
        let r600_module = OnceLock::new();
        let processor = newer.as_deref().and_then(processor_named_in);
        let newer = newer.map(|mut text| {
            let outline = Outline::new(&text);
            erase_data_layout(&mut text, &outline);
            name_the_unnamed(&mut text, &outline);
            let outline = Outline::new(&text);
            (text, outline)
        });
        Ok(Source {
            module,
            triple,
            processor,
            features,
            text,
            newer,
            bitcode,
            outline,
            items,
            numbers,
            r600_module,
            warnings,
        })
    }

    /// The module with R600's data layout. Its functions have the same indices.
    pub fn r600_module(&self) -> Result<&Module, &str> {
        let read = || {
            let request = Request::Verify { text: self.text.clone(), is_r600: true };
            ask_worker(&request).map_err(|error| error.to_string())?;
            let Lifted { module, .. } = lift_text(&self.text, &self.numbers, true)?;
            let is_alike = module.functions.len() == self.module.functions.len();
            is_alike.then_some(module).ok_or("IR whose functions depend on the data layout".into())
        };
        self.r600_module.get_or_init(read).as_ref().map_err(String::as_str)
    }

    /// What was changed so that LLVM would read the file.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    pub fn module(&self) -> &Module {
        &self.module
    }

    /// The processor that a triple such as `amdgpu9.42-amd-amdhsa` names.
    #[doc(hidden)]
    pub fn processor(&self) -> Option<&str> {
        self.processor.as_deref()
    }

    /// The target features that newer IR states as module flags and attributes of their own.
    #[doc(hidden)]
    pub fn stated_features(&self, function: &Function) -> Vec<String> {
        self.features.iter().cloned().chain(features::of_function(function)).collect()
    }

    /// The module's `target triple`, as LLVM 22 spells it.
    pub fn triple(&self) -> Option<&str> {
        self.triple.as_deref()
    }

    /// The IR as text, comments included, in LLVM 22's spelling and without its data layout.
    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.text)
    }

    /// The functions that have a body, as indices into the module's.
    pub fn definitions(&self) -> Vec<usize> {
        (0..self.module.functions.len()).filter(|index| self.items.contains_key(index)).collect()
    }

    /// The text of a module with only these functions and what they refer to.
    pub fn extract(&self, functions: &[usize]) -> Vec<u8> {
        if self.is_whole(functions) {
            return self.text.clone();
        }
        self.extract_with(functions, |_| None)
    }

    /// These functions as the user gave them, if that is not the text that [`Source::extract`] gives,
    /// and an `llc` can read it.
    pub(crate) fn as_written(
        &self,
        functions: &[usize],
        is_for_newer: bool,
    ) -> Option<Cow<'_, [u8]>> {
        let Some((text, outline)) = self.newer.as_ref().filter(|_| is_for_newer) else {
            return self.bitcode().filter(|_| self.is_whole(functions)).map(Cow::from);
        };
        let items = Vec::from_iter(outline.definitions());
        let places: FxHashMap<_, _> = self.definitions().into_iter().zip(items).collect();
        let roots: Option<Vec<_>> = functions.iter().map(|it| places.get(it).copied()).collect();
        Some(outline.extract(text, &roots?, |_, _| {}).into())
    }

    /// Like [`Source::extract`], with a variable of this name that holds the address of each definition.
    pub(crate) fn extract_keeping(&self, functions: &[usize], name: &str) -> Vec<u8> {
        let mut text = self.extract(functions);
        let outline = Outline::new(&text);
        let spaces: FxHashMap<_, _> =
            self.module.globals.iter().map(|it| (it.name.as_bytes(), it.address_space)).collect();
        let (mut types, mut addresses) = (Vec::new(), Vec::new());
        for item in outline.items.iter().filter(|it| it.kind != ItemKind::Declaration) {
            let Some(token) = item.name.clone().map(|span| &text[span]) else { continue };
            let space =
                spaces.get(&*unescape(token)).or((item.kind == ItemKind::Definition).then_some(&0));
            // LLVM's own variables may have no users.
            if let Some(space) = space.filter(|_| !token.starts_with(b"@llvm.")) {
                types.push(format!("ptr addrspace({space})"));
                addresses.push([types[types.len() - 1].as_bytes(), b" ", token].concat());
            }
        }
        text.extend(
            format!("\n{name} = addrspace(1) global {{ {} }} {{ ", types.join(", ")).bytes(),
        );
        text.extend(addresses.join(&b','));
        text.extend(b" }\n");
        text
    }

    fn is_whole(&self, functions: &[usize]) -> bool {
        functions.len() == self.items.len()
    }

    /// The original bitcode, if that is what was read.
    pub(crate) fn bitcode(&self) -> Option<&[u8]> {
        self.bitcode.as_deref()
    }

    /// Like [`Source::extract`], with further blocks at the end of some functions.
    pub(crate) fn extract_with<'a>(
        &self,
        functions: &[usize],
        blocks: impl Fn(usize) -> Option<&'a [u8]>,
    ) -> Vec<u8> {
        let roots: Vec<usize> = functions.iter().map(|function| self.items[function]).collect();
        let by_item: FxHashMap<_, _> = roots.iter().zip(functions).collect();
        self.outline.extract(&self.text, &roots, |item, out| {
            out.extend(by_item.get(&item).and_then(|&&f| blocks(f)).unwrap_or_default());
        })
    }

    /// The name and spelling of each variable that a function or its callees refer to.
    pub(crate) fn globals_of(&self, function: usize) -> impl Iterator<Item = (String, &[u8])> {
        let root = [self.items[&function]].into_iter();
        let reached =
            self.outline.reachable(&self.text, root, |item| item.kind != ItemKind::Global);
        reached.into_iter().filter_map(|item| {
            let item = &self.outline.items[item];
            let token = &self.text[item.name.clone().filter(|_| item.kind == ItemKind::Global)?];
            Some((String::from_utf8_lossy(&unescape(token)).into_owned(), token))
        })
    }
}

fn error_at(text: &[u8], offset: usize, message: String) -> ReadError {
    let before = text[..offset].split(|&byte| byte == b'\n');
    let column = before.clone().next_back().map_or(0, <[u8]>::len) + 1;
    ReadError::Syntax { line: before.count(), column, message }
}

struct Lifted {
    module: Module,
    triple: String,
    features: Vec<String>,
}

fn processor_named_in(text: &[u8]) -> Option<String> {
    static TRIPLE: LazyLock<regex::bytes::Regex> = LazyLock::new(|| {
        regex::bytes::Regex::new(r#"(?m-u)^[ \t]*target\s+triple\s*=\s*"([^"]*)""#).unwrap()
    });
    ldsmith_target::split_triple(&String::from_utf8_lossy(&TRIPLE.captures(text)?[1])).1
}

/// Reads text that a worker has accepted.
fn lift_text(
    text: &[u8],
    numbers: &FxHashMap<String, String>,
    is_r600: bool,
) -> Result<Lifted, String> {
    let context = Context::create();
    let parsed = ffi::parse_for_target(&context, text, is_r600)?;
    let triple = parsed.get_triple().as_str().to_string_lossy().into_owned();
    let mut module = lift::lift(&context, &parsed);
    for function in &mut module.functions {
        if let Some(number) = numbers.get(&function.name) {
            function.name = number.clone();
        }
    }
    Ok(Lifted { module, triple, features: features::of_module(&parsed) })
}

/// Gives R600's intrinsics the names that they have today, keeping every position.
/// Returns a warning for each.
fn respell_intrinsics(text: &mut [u8], outline: &Outline) -> Vec<String> {
    const RENAMED: [&str; 2] = ["@llvm.R600.store.swizzle", "@llvm.R600.store.stream.output"];
    let names = || outline.items.iter().filter_map(|item| item.name.as_ref());
    let mut warnings = Vec::new();
    for old in RENAMED {
        let new = old.to_lowercase();
        let is_declared = |name: &str| names().any(|span| text[span.clone()] == *name.as_bytes());
        if !is_declared(old)
            && !outline
                .items
                .iter()
                .flat_map(|item| &item.mentions)
                .any(|span| text[span.clone()] == *old.as_bytes())
        {
            continue;
        }
        let has_both = is_declared(&new);
        for item in &outline.items {
            let is_old = |span: &&std::ops::Range<usize>| text[(*span).clone()] == *old.as_bytes();
            let spans: Vec<_> = item.name.iter().chain(&item.mentions).filter(is_old).collect();
            // A second declaration of the new name would be an error; the old one does no harm.
            for span in
                spans.into_iter().filter(|&span| !has_both || item.name.as_ref() != Some(span))
            {
                text[span.clone()].copy_from_slice(new.as_bytes());
            }
        }
        warnings.push(format!("{} is read as {}, its name in today's LLVM", &old[1..], &new[1..]));
    }
    warnings
}

fn ask_worker(request: &Request) -> Result<Vec<u8>, ReadError> {
    static POSITION: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?m)^<stdin>:(\d+):(\d+): error: (.*)").unwrap());
    worker::run(&[], request, READ_TIMEOUT)?.map_err(|stop| match POSITION.captures(&stop.log) {
        Some(found) => ReadError::Syntax {
            // The first line is the data layout.
            line: found[1].parse::<usize>().unwrap_or(0).saturating_sub(1),
            column: found[2].parse().unwrap_or(0),
            message: found[3].trim().into(),
        },
        None if matches!(stop.ending, Ending::TimedOut(_)) => ReadError::Invalid(format!(
            "LLVM does not read it within the limit of {READ_TIMEOUT:?}"
        )),
        // With debug information LLVM verifies as it parses, and aborts.
        None if stop.log.contains("Broken module") => {
            ReadError::Invalid(format!("invalid IR: {}", complaint_in(&stop.log)))
        }
        None => ReadError::Invalid(format!("invalid IR: {}", Failure::from(&stop).message)),
    })
}

/// Blanks the module's own layout, keeping every position.
fn erase_data_layout(text: &mut [u8], outline: &Outline) {
    static STATEMENT: LazyLock<regex::bytes::Regex> = LazyLock::new(|| {
        regex::bytes::Regex::new(r#"(?-u)^target\s+datalayout\s*=\s*"[^"]*""#).unwrap()
    });
    for item in outline.items.iter().filter(|item| item.kind == ItemKind::DataLayout) {
        let item = &mut text[item.span.clone()];
        let length = STATEMENT.find(item).map_or(0, |statement| statement.len());
        item[..length].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
}

/// Gives `@0` and its like the labels that `llc` would, so that they keep them when the module is
/// split. Returns the number behind each new name.
fn name_the_unnamed(text: &mut Vec<u8>, outline: &Outline) -> FxHashMap<String, String> {
    let is_number = |span: &std::ops::Range<usize>| text[span.start + 1].is_ascii_digit();
    let mut unnamed: Vec<_> = (outline.items.iter())
        .filter_map(|item| Some((item.kind, item.name.clone().filter(is_number)?)))
        .collect();
    if unnamed.is_empty() {
        return FxHashMap::default();
    }
    unnamed.sort_by_key(|(kind, _)| *kind != ItemKind::Definition);
    let names: FxHashMap<&[u8], String> = (unnamed.into_iter().zip(1..))
        .map(|((_, span), rank)| (&text[span.start + 1..span.end], format!("__unnamed_{rank}")))
        .collect();
    let (mut renamed, mut copied) = (Vec::new(), 0);
    for span in outline.items.iter().flat_map(|item| item.name.iter().chain(&item.mentions)) {
        if let Some(name) = names.get(&text[span.start + 1..span.end]) {
            renamed.extend(&text[copied..=span.start]);
            renamed.extend(name.bytes());
            copied = span.end;
        }
    }
    renamed.extend(&text[copied..]);
    let numbers = names.into_iter();
    let numbers = numbers.map(|(n, name)| (name, String::from_utf8_lossy(n).into())).collect();
    *text = renamed;
    numbers
}
