//! Puts the high word of a 64-bit sum in the form that the IR's has. The value stays the same.

use ldsmith_term::Term;
use std::collections::HashMap;

/// By whether it subtracts and by its result: the operands of an earlier instruction.
type Earlier<'t> = HashMap<(bool, Term<'t>), [Term<'t>; 2]>;

#[derive(Default)]
pub(super) struct Sums<'t> {
    words: Earlier<'t>,
    carries: Earlier<'t>,
}

impl<'t> Sums<'t> {
    /// `result` is what the table gives for the instruction.
    pub(super) fn restate(
        &mut self,
        name: &str,
        operands: &[Term<'t>],
        result: Term<'t>,
    ) -> Term<'t> {
        let (subtract, &[a, b]) = (name.starts_with("SUB"), operands) else { return result };
        match name {
            "ADDC_UINT" | "SUBB_UINT" if result.value().is_none() => {
                self.carries.insert((subtract, result), [a, b]);
                result
            }
            "ADD_INT" | "SUB_INT" => {
                let orders = [[a, b], if subtract { [a, b] } else { [b, a] }];
                let high = orders.into_iter().find_map(|[word, carry]| {
                    let [low, other_low] = *self.carries.get(&(subtract, carry))?;
                    let [high, other_high] =
                        self.words.get(&(subtract, word)).copied().unwrap_or([word, word.like(0)]);
                    let (_, carry) = low.chained_sum(subtract, other_low, a.cx().bit(false));
                    Some(high.chained_sum(subtract, other_high, carry).0)
                });
                high.unwrap_or_else(|| {
                    self.words.insert((subtract, result), [a, b]);
                    result
                })
            }
            _ => result,
        }
    }
}
