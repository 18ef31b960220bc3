//! Where a function leaves its result, for code that rewrites the function.

use crate::Problem;
use crate::convention::result_registers;
use ldsmith_gcn::syntax::Register;

/// The registers that hold the return value. `None` if it is returned in a way that is not modelled.
pub fn returned_registers(problem: Problem<'_>) -> Option<Vec<Register>> {
    Some(result_registers(problem).ok()?.into_iter().map(|(register, _)| register).collect())
}
