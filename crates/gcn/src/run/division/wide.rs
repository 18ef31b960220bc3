//! The division of 64-bit integers: an estimate from floats, two Newton steps, and two corrections.
//!
//! Each word that the code is shown to compute as a step does is given a name, so that the question
//! for the next step is small. The tests show the bound on the inverse for sampled divisors only.

use super::{ESTIMATE, Machine, corrections, integer_of};
use ldsmith_term::approximate::{Approximation, unstated};
use ldsmith_term::float::Rounding;
use ldsmith_term::{Op, Substitution, Term};

const TWO_TO_32: u64 = 0x4f80_0000;
const TWO_TO_MINUS_32: u64 = 0x2f80_0000;
/// Just below 2^64, so that the estimate is never too high.
const SCALE: u64 = 0x5f7f_fffc;

pub(super) struct Division<'t> {
    divisor: Term<'t>,
    inverse: Term<'t>,
    /// What the inverse's words have been multiplied by: the words of a dividend.
    factors: Vec<Term<'t>>,
    steps: Vec<Step<'t>>,
}

/// A word that the code may compute next, and what stands for it then.
#[derive(Clone, Copy)]
struct Step<'t> {
    formula: Term<'t>,
    name: Term<'t>,
    is_result: bool,
    dividend: Term<'t>,
    divisor: Term<'t>,
}

fn words(value: Term<'_>) -> [Term<'_>; 2] {
    [value.trunc(32), value.extract(32, 32)]
}

/// The upper half of a product, with the two middle terms added in either order. A solver is slow to
/// see that the order does not matter.
fn high_products<'t>(a: Term<'t>, b: Term<'t>) -> [Term<'t>; 2] {
    [(a, b), (b, a)].map(|(a, b)| {
        let ([a0, a1], [b0, b1]) = (words(a).map(|it| it.zext(64)), words(b).map(|it| it.zext(64)));
        let (first, second) = (words(a0 * b0)[1].zext(64) + a0 * b1, a1 * b0);
        let ([low, high], [other_low, other_high]) = (words(first), words(second));
        let carry = high.carry(other_high, low.carry(other_low, a.cx().bit(false)));
        a1 * b1 + words(first + second)[1].join(carry).zext(64)
    })
}

impl<'t> Division<'t> {
    /// A result comes with its dividend.
    fn expect(&mut self, formula: Term<'t>, name: Term<'t>, dividend: Option<Term<'t>>) {
        let (divisor, is_result) = (self.divisor, dividend.is_some());
        let dividend = dividend.unwrap_or(divisor);
        let pairs = words(formula).into_iter().zip(words(name));
        self.steps.extend(pairs.map(|(formula, name)| Step {
            formula,
            name,
            is_result,
            dividend,
            divisor,
        }));
    }

    /// The formulas are equal.
    fn named(&mut self, formulas: &[Term<'t>]) -> Term<'t> {
        let [low, high] =
            words(formulas[0]).map(|word| unstated(ESTIMATE, &[word, self.divisor], 32));
        formulas.iter().for_each(|&formula| self.expect(formula, low.join(high), None));
        low.join(high)
    }

    fn new(divisor: Term<'t>, estimate: Term<'t>) -> Self {
        let mut this = Division {
            divisor,
            inverse: estimate,
            factors: vec![divisor.cx().zero(32)],
            steps: Vec::new(),
        };
        this.inverse = this.named(&[estimate]);
        for _ in 0..2 {
            let error = this.named(&[-divisor * this.inverse]);
            this.inverse =
                this.named(&high_products(this.inverse, error).map(|it| this.inverse + it));
        }
        this
    }

    /// Which factor is the low word does not show yet, so either may be.
    fn note_factor(&mut self, factor: Term<'t>) {
        if self.factors.contains(&factor) {
            return;
        }
        for other in self.factors.clone().into_iter().rev().take(2) {
            for dividend in [factor.join(other), other.join(factor)] {
                // A dividend of one word gives a part of the product for one of two, which must keep its form.
                let formulas = high_products(dividend, self.inverse);
                let estimate = if other.is_zero() { formulas[0] } else { self.named(&formulas) };
                let product = self.named(&[estimate * self.divisor]);
                for [formula, exact, _] in corrections([dividend, self.divisor], estimate, product)
                {
                    self.expect(formula, exact, Some(dividend));
                }
            }
        }
        self.factors.push(factor);
    }
}

impl<'t> Machine<'_, 't> {
    /// Lane 0's result of an ALU instruction, in terms of the step that it is.
    pub(super) fn divided_widely(
        &mut self,
        name: &str,
        sources: &[Term<'t>],
        guard: Term<'t>,
        value: Term<'t>,
    ) -> Term<'t> {
        match (name, sources) {
            ("rcp_f32" | "rcp_iflag_f32", _) => self.begin_wide_division(value),
            ("mul_hi_u32" | "mad_u64_u32", &[a, b, ..]) => {
                for division in &mut self.divisions.wide {
                    let inverse = words(division.inverse);
                    let factor = [(a, b), (b, a)].into_iter().find(|it| inverse.contains(&it.0));
                    factor.into_iter().for_each(|it| division.note_factor(it.1));
                }
            }
            _ => {}
        }
        if self.divisions.wide.is_empty() || value.width() < 32 || value.approximation().is_none() {
            return value;
        }
        let parts =
            (0..value.width()).step_by(32).map(|low| self.as_step(guard, value.extract(low, 32)));
        let parts = Vec::from_iter(parts);
        self.cx.concat(&parts)
    }

    fn as_step(&mut self, guard: Term<'t>, word: Term<'t>) -> Term<'t> {
        let steps = || {
            let recent = self.divisions.wide.iter().rev().take(super::RECENT);
            recent.flat_map(|it| it.steps.iter().copied())
        };
        if word.op().is_input() {
            return word;
        }
        // A formula is made of the names before it, so a word that has none of them is not that one.
        let own = names_in(word);
        let same = steps().find(|step| step.formula == word).or_else(|| {
            let mut likely =
                steps().filter(|step| names_in(step.formula).iter().all(|it| own.contains(it)));
            likely.find(|step| {
                // How the operands came about only makes the question larger.
                let operands = words(step.dividend).into_iter().chain(words(step.divisor));
                let any = |it: Term<'t>| (it, self.cx.variable("an operand of a division", 32));
                let mut general =
                    Substitution::new(operands.filter(|it| it.value().is_none()).map(any));
                let is_same = word.equals(step.formula);
                step.is_result && self.environment.always(guard.like(1), general.apply(is_same))
                    || self.environment.always(guard, is_same)
            })
        });
        match same {
            Some(step) if step.is_result => {
                self.outcome.expansions.insert("64-bit division");
                let is_defined = self.environment.always(guard, !step.divisor.is(0));
                if is_defined { step.name } else { step.divisor.is(0).ite(word, step.name) }
            }
            Some(step) => step.name,
            None => word,
        }
    }

    fn begin_wide_division(&mut self, reciprocal: Term<'t>) {
        let (modes, floats) = (self.entry.modes, self.divisions.recent_floats());
        let (result, operand) =
            (|float| modes.finish(float, false), |float| modes.flush_operand(float));
        let number = |bits| reciprocal.like(bits);
        for (&low, &high) in
            floats.iter().flat_map(|low| floats.iter().map(move |high| (low, high)))
        {
            let sums = self.multiply_adds(high, number(TWO_TO_32), low);
            let is_its = |&sum: &Term<'t>| {
                result(Approximation::Reciprocal.of(operand(sum), 32)) == reciprocal
            };
            let unsigned =
                |float| integer_of(float).filter(|it| it.sign().is_zero()).map(|it| it.trunc(32));
            let (Some(form), Some(low), Some(high)) =
                (sums.iter().position(is_its), unsigned(low), unsigned(high))
            else {
                continue;
            };
            let scaled = result(operand(reciprocal).fmul(number(SCALE)));
            let upper = result(operand(scaled).fmul(number(TWO_TO_MINUS_32)));
            let upper = result(operand(upper).round(Rounding::TowardZero));
            let lower = self.multiply_adds(upper, number(TWO_TO_32).fneg(), scaled)[form];
            let [lower, upper] = [lower, upper].map(|it| it.float_to_integer(false, 32));
            return self.divisions.wide.push(Division::new(low.join(high), lower.join(upper)));
        }
    }
}

/// The approximate results that a word is directly made of.
fn names_in(word: Term<'_>) -> Vec<Term<'_>> {
    let mut names = Vec::new();
    let note = |node| {
        names.extend(matches!(Term::op(node), Op::Apply(it) if it.is_particular).then_some(node));
        None::<()>
    };
    word.find(note, |node| !node.op().is_input());
    names
}

#[cfg(test)]
mod tests {
    use super::SCALE;

    /// How many sampled divisors get an inverse with which the quotient may be too high, or three too low.
    fn bad_inverses(steps: u32) -> usize {
        let mut rng = fastrand::Rng::with_seed(1);
        let near_powers = (0..64)
            .flat_map(|bit| (0..40).map(move |by| (1u64 << bit).wrapping_add(by).wrapping_sub(20)));
        let spread = Vec::from_iter((0..200_000).map(|_| rng.u64(..) >> rng.u32(..64)));
        let is_bad = |&divisor: &u64| {
            let float = ((divisor >> 32) as f32).mul_add(2f32.powi(32), divisor as u32 as f32);
            let nearest = 1.0 / float;
            let excess = f64::from(nearest) * f64::from(float) - 1.0;
            [nearest, if excess > 0.0 { nearest.next_down() } else { nearest.next_up() }]
                .into_iter()
                .any(|reciprocal| {
                    let mut inverse = (reciprocal * f32::from_bits(SCALE as u32)) as u64;
                    for _ in 0..steps {
                        let error = divisor.wrapping_neg().wrapping_mul(inverse);
                        inverse = inverse
                            .wrapping_add(((u128::from(inverse) * u128::from(error)) >> 64) as u64);
                    }
                    let product = u128::from(inverse) * u128::from(divisor);
                    product > 1 << 64 || (1 << 64) - product > 2 * u128::from(divisor)
                })
        };
        near_powers.chain(spread).filter(|&it| it != 0).filter(is_bad).count()
    }

    #[test]
    fn two_steps_bring_the_inverse_within_its_bound_and_one_does_not() {
        assert_eq!(bad_inverses(2), 0);
        assert_ne!(bad_inverses(1), 0);
    }
}
