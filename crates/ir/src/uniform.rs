//! Which values are the same in all lanes that compute them.

use crate::access::AccessKind;
use crate::execute::{Executor, LANE};
use crate::wave::Word;
use ldsmith_machine::event::Action;
use ldsmith_machine::wave::Operation;
use ldsmith_term::space::Space;
use ldsmith_term::{Op, Tape};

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
        let broadcast = self.behaviour.exchanges.iter().filter(|it| {
            matches!(it.operation, Operation::Lane | Operation::Reduce(_))
                && it.results[0].op().is_input()
        });
        let shared = Tape::new(
            arguments
                .chain(launch.map(|(_, value)| *value))
                .chain(self.inputs.globals.iter().flatten().copied())
                .chain(broadcast.map(|it| it.results[0])),
        );
        let has_one_memory = self.in_kernel && self.has_only_plain_loads();
        let varies = |node: ldsmith_term::Term<'t>| match node.op() {
            Op::Load { .. } => !has_one_memory,
            // Each lane may make its own choice among a float operation's results.
            Op::Float(_) => true,
            op => op.is_input() && !shared.contains(node),
        };
        word.free.is_zero() && word.bits.find(|node| varies(node).then_some(()), |_| true).is_none()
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
