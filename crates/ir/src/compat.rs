//! Released items that have been replaced.

use crate::model::{Function, Module};
use crate::{Behaviour, Choices, Inputs, Stop, Unsupported};

/// No memory has this number.
#[deprecated(note = "the results of loose operations are `Op::Apply` nodes")]
pub const RESULTS: u32 = 7;

#[deprecated(note = "use `run`, which tells a time-out from what is not modelled")]
pub fn execute<'t>(
    module: &Module,
    function: &Function,
    inputs: &Inputs<'t>,
    choices: &mut Choices<'_, 't>,
) -> Result<Behaviour<'t>, Unsupported> {
    crate::run(module, function, inputs, choices).map_err(|stop| match stop {
        Stop::Unsupported(unsupported) => unsupported,
        Stop::OutOfTime => Unsupported("IR that takes longer than the time-out to execute".into()),
    })
}
