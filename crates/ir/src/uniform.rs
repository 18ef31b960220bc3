//! Which values are the same in all lanes that compute them.

use crate::access::AccessKind;
use crate::execute::{Executor, LANE};
use crate::wave::Word;
use ldsmith_machine::event::Action;
use ldsmith_term::space::Space;
use ldsmith_term::{Op, Tape, Term};
use rustc_hash::FxHashSet;

impl<'t> Executor<'_, '_, 't> {
    /// False in doubt.
    pub(crate) fn is_uniform(&self, word: Word<'t>) -> bool {
        let function = self.outermost;
        let arguments = function.parameters.iter().zip(&self.inputs.arguments);
        let arguments = arguments
            .filter(|(parameter, _)| self.in_kernel || parameter.attributes.in_register)
            .flat_map(|(_, scalars)| scalars.iter().flat_map(|scalar| scalar.limbs()));
        let launch = self.inputs.intrinsics.iter();
        let launch = launch.filter(|(name, _)| **name != LANE && !name.contains("workitem"));
        // Lanes leave a loop in different rounds.
        let is_here = |it: &&(Option<usize>, Term<'t>)| it.0.is_none() || it.0 == self.within;
        let broadcasts =
            FxHashSet::from_iter(self.broadcasts.iter().filter(is_here).map(|it| it.1));
        let shared = Tape::new(
            arguments
                .chain(launch.map(|(_, value)| *value))
                .chain(self.inputs.globals.iter().flatten().copied()),
        );
        let is_sent = |node| broadcasts.contains(&node);
        let has_one_memory = self.in_kernel && self.has_only_plain_loads();
        let varies = |node: Term<'t>| match node.op() {
            Op::Load { .. } => !has_one_memory,
            // Each lane may make its own choice among a float operation's results.
            Op::Float(_) => true,
            op => op.is_input() && !shared.contains(node),
        };
        word.free.is_zero()
            && word
                .bits
                .find(|node| (!is_sent(node) && varies(node)).then_some(()), |node| !is_sent(node))
                .is_none()
    }

    /// Notes a value that all lanes here have got from an operation of the whole wave.
    pub(crate) fn note_broadcast(&mut self, value: Term<'t>) {
        let words = (0..value.width() / 32).map(|word| value.extract(32 * word, 32));
        let all = words.chain([value]).flat_map(|word| word.parts().to_vec());
        self.broadcasts.extend(all.map(|it| (self.within, it)));
    }

    /// Whether all lanes have so far read one unchanging memory.
    fn has_only_plain_loads(&self) -> bool {
        self.behaviour.events.iter().all(|event| match event.action {
            Action::Access { index, atomic: None } => {
                let access = &self.behaviour.accesses[index];
                access.kind == AccessKind::Load && access.space == Space::Global && !access.volatile
            }
            _ => false,
        })
    }
}
