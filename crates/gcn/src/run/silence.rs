//! Stands in for the environment during rounds in which the judged lane is not followed.

use super::{Machine, Request};
use ldsmith_machine::wave::Offer;
use ldsmith_term::Term;
use ldsmith_term::space::Space;

/// What such a round has done. All that it loads or gets from other lanes is arbitrary.
pub(super) struct Silence<'t> {
    /// That the judged lane has touched memory or sent another lane something.
    pub has_acted: Term<'t>,
    /// That the first active lane's value has differed from the judged lane's.
    pub has_waited: Term<'t>,
    pub has_stored_privately: bool,
}

impl<'t> Silence<'t> {
    pub fn new(never: Term<'t>) -> Self {
        Silence { has_acted: never, has_waited: never, has_stored_privately: false }
    }

    pub fn first_lane(&mut self, is_active: Term<'t>, own: Term<'t>) -> Term<'t> {
        let value = own.cx().variable("the first lane's value in another round", 32);
        self.has_waited = self.has_waited | is_active & value.differs(own);
        value
    }

    pub fn exchange(&mut self, offer: &Offer<'t>) -> Vec<Term<'t>> {
        self.has_acted = self.has_acted | offer.guard;
        let widths = offer.result_widths();
        let any =
            |&width| offer.guard.cx().variable("another lane's value in another round", width);
        widths.iter().map(any).collect()
    }

    fn note(&mut self, request: &Request<'t>) {
        // A scalar load is the wave's, and serves the lanes that the round is for.
        if request.lane == 0 && !request.scalar {
            self.has_acted = self.has_acted | request.guard;
        }
    }
}

impl<'t> Machine<'_, 't> {
    pub(super) fn load(&mut self, request: &Request<'t>) -> Vec<Term<'t>> {
        let Some(silence) = &mut self.silence else { return self.environment.load(request) };
        silence.note(request);
        let word = || self.cx.variable("a word that another round loads", 32);
        let bytes = std::iter::repeat_with(word)
            .flat_map(|it| [0, 8, 16, 24].map(|low| it.extract(low, 8)));
        bytes.take(request.size as usize).collect()
    }

    pub(super) fn store(&mut self, request: &Request<'t>, bytes: &[Term<'t>]) {
        let Some(silence) = &mut self.silence else {
            return self.environment.store(request, bytes);
        };
        silence.note(request);
        silence.has_stored_privately |= request.space == Space::Private && request.flat.is_none();
    }
}
