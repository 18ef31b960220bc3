//! Has the assembler make an image of a whole file.

use super::{Binary, Origin, Tools};
use crate::{Listing, Stop};
use ldsmith_llvm::AssemblyError;
use ldsmith_machine::image::{Image, SymbolKind};
use rustc_hash::{FxHashMap, FxHashSet};
use std::io;

const ALIAS: &str = "ldsmith.private.";
/// How often the text is assembled again without the lines that were refused.
const MOST_ROUNDS: usize = 4;

/// The text without some lines. A private name gets no symbol, so each is given an alias at the end.
fn text_for_assembler(listing: &Listing, dropped: &FxHashSet<usize>) -> String {
    let whole = listing.text().trim_start_matches('\u{feff}');
    let kept = |(number, line)| if dropped.contains(&number) { "\n" } else { line };
    let mut text = match dropped.is_empty() {
        true => whole.to_owned(),
        false => whole.split_inclusive('\n').enumerate().map(kept).collect(),
    };
    for (number, (_, name)) in listing.private_names.iter().enumerate() {
        text += &format!("\n.ifdef {name}\n.set {ALIAS}{number}, {name}\n.endif\n");
    }
    text
}

fn refused_file(error: &AssemblyError, listing: &Listing, tools: Tools<'_>) -> Stop {
    let line = error.line.map_or(String::new(), |line| format!(" at line {}", line + 1));
    let text = error.line.map(|line| format!(", in `{:.100}`", listing.line(line)));
    let error = format!("{error}{}", text.unwrap_or_default());
    match tools.compiler.has_matching_assembler() {
        true => Stop::Unknown(format!("the assembler refuses the file{line}: {error}")),
        false => Stop::Unsupported(format!(
            "version skew: no llvm-mc lies beside {}, and ours says{line}: {error}",
            tools.compiler.name()
        )),
    }
}

impl Binary {
    pub(super) fn assemble(listing: &Listing, tools: Tools<'_>) -> io::Result<Binary> {
        let (mut refusals, mut dropped) = (FxHashMap::default(), FxHashSet::default());
        let mut rounds = if tools.origin == Origin::Compiler { MOST_ROUNDS } else { 0 };
        let mut binary = loop {
            let text = text_for_assembler(listing, &dropped);
            let errors = match tools.compiler.assemble_file(text, tools.machine, tools.timeout)? {
                Ok(object) => break Binary::of_assembled(&object, listing, tools)?,
                Err(errors) => errors,
            };
            let before = dropped.len();
            for error in &errors {
                if let Some((owner, lines)) = error.line.and_then(|line| listing.owner_of(line)) {
                    refusals.entry(owner.to_owned()).or_insert_with(|| error.clone());
                    dropped.extend(lines);
                }
            }
            if rounds == 0 || dropped.len() == before {
                break Binary::failed(refused_file(&errors[0], listing, tools));
            }
            rounds -= 1;
        };
        binary.refusals = refusals;
        Ok(binary)
    }

    fn of_assembled(object: &[u8], listing: &Listing, tools: Tools<'_>) -> io::Result<Binary> {
        let mut image = match Image::load(object) {
            Ok(image) => image,
            Err(why) => {
                let what = format!("what the assembler made of the file: {why}");
                return Ok(Binary::failed(Stop::Unsupported(what)));
            }
        };
        for (number, (name, _)) in listing.private_names.iter().enumerate() {
            image.rename(&format!("{ALIAS}{number}"), name);
        }
        listing.headed.iter().for_each(|name| image.set_kind(name, SymbolKind::HeadedKernel));
        let mut binary = Binary::read(image, Some(listing), tools)?;
        binary.find_lines(listing);
        Ok(binary)
    }
}
