//! A function's instructions in outline, and where its branches go.

use super::outline::outline;
use super::{Issued, is_bad_distance};
use crate::Target;
use crate::binary::{Binary, Encoded};
use crate::listing::Statement;
use crate::opcode::{Opcode, Test};
use crate::syntax::{Instruction, Register, Value, literal_in};
use rustc_hash::FxHashMap;

const RETURN_ADDRESS: Register = Register::scalar(30, 2);
/// How far before its jump a long branch takes the program counter.
const LONG_BRANCH: usize = 8;

pub struct Function<'a> {
    pub encoded: &'a [Encoded],
    /// One for each. Bytes that are no instruction are a [`Opcode::Boundary`].
    pub statements: Vec<Statement>,
    /// By the index of a branch that stays in the function.
    pub(super) destinations: FxHashMap<usize, usize>,
    pub(super) faulty_branches: Vec<usize>,
}

impl<'a> Function<'a> {
    /// `encoded` is one of [`Binary::functions`].
    pub fn read(binary: &Binary, encoded: &'a [Encoded], target: &Target) -> Function<'a> {
        let mut function = Function {
            encoded,
            statements: Vec::with_capacity(encoded.len()),
            destinations: FxHashMap::default(),
            faulty_branches: Vec::new(),
        };
        for (index, each) in encoded.iter().enumerate() {
            let text = binary.raw_text(each);
            let instruction = Instruction::parse(text);
            let distance = instruction.branch_distance();
            let mut decoded = outline(&instruction, target);
            if text.is_empty() {
                decoded.opcode = Opcode::Boundary(false);
            }
            function.statements.push(Statement { line: each.line, instruction, decoded });
            let near = distance.map(|words| each.end().wrapping_add_signed(4 * i64::from(words)));
            let address = near.or_else(|| function.long_branch(index));
            let place =
                address.and_then(|it| encoded.binary_search_by_key(&it, |each| each.address).ok());
            function.destinations.extend(place.map(|place| (index, place)));
            function
                .faulty_branches
                .extend(distance.filter(|&it| is_bad_distance(it, target)).map(|_| index));
        }
        function
    }

    /// Where the jump at `index` goes, if that is the program counter plus a constant.
    fn long_branch(&self, index: usize) -> Option<u64> {
        let jump = Some(Issued::from(&self.statements[index])).filter(|it| it.is("s_setpc_b64"))?;
        let (pair, recent) = (jump.operand(0)?, index.saturating_sub(LONG_BRANCH)..index);
        let last_into = |prefix: &str| {
            recent.clone().rev().find(|&earlier| {
                let earlier = Issued::from(&self.statements[earlier]);
                earlier.starts(prefix)
                    && earlier.operand(0).is_some_and(|it| it.first == pair.first)
            })
        };
        let addition = last_into("s_add_u32").or_else(|| last_into("s_add_co_u32"))?;
        let distance = match &self.statements[addition].instruction.operands.last()?.value {
            Value::Integer(distance) => *distance,
            Value::Word(word) => literal_in(word)?,
            _ => return None,
        };
        let start = self.encoded[last_into("s_getpc_b64")?].end();
        // A literal that the loader has yet to fill in is zero.
        (distance != 0).then(|| start.wrapping_add_signed((distance as i32).into()))
    }

    /// The first bytes that the code can come to and that are no instruction.
    pub fn first_unread(&self) -> Option<&Encoded> {
        let reached = [0]
            .into_iter()
            .chain((0..self.statements.len()).flat_map(|index| self.successors(index)));
        let is_unread = |&index: &usize| self.statements[index].instruction.mnemonic.is_empty();
        reached.filter(is_unread).min().map(|index| &self.encoded[index])
    }

    /// Whether it returns as the calling convention says.
    pub(super) fn is_callable(&self) -> bool {
        let returns =
            |it: Issued<'_>| it.is("s_setpc_b64") && it.operand(0) == Some(RETURN_ADDRESS);
        self.statements.iter().map(Issued::from).any(returns)
    }

    pub(super) fn is_call(&self, index: usize) -> bool {
        matches!(Issued::from(&self.statements[index]).name(), "s_swappc_b64" | "s_call_b64")
    }

    pub(super) fn successors(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let goes_on = match &self.statements[index].decoded.opcode {
            Opcode::Branch { test, .. } => *test != Test::Always,
            Opcode::Jump => self.is_call(index),
            opcode => !matches!(opcode, Opcode::End | Opcode::Boundary(_)),
        };
        let next = Some(index + 1).filter(|&next| goes_on && next < self.statements.len());
        next.into_iter().chain(self.destinations.get(&index).copied())
    }
}
