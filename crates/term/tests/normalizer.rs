//! Random expressions have the same value as terms, in plain integer arithmetic, and in Z3.

use fastrand::Rng;
use ldsmith_term::float::Rounding;
use ldsmith_term::{
    Answer, Arena, Cx, Leaf, Model, Op, Solver, Substitution, Tape, Term, Terms, Wide, mask,
    sign_extend,
};
use std::time::{Duration, Instant};

const SAMPLES: usize = 12;

/// A term, and its value on each sample as computed without terms.
#[derive(Clone, Copy)]
struct Checked<'t> {
    term: Term<'t>,
    values: [u64; SAMPLES],
}

fn corner(rng: &mut Rng, width: u32) -> u64 {
    let bit = 1u64 << rng.u32(..width);
    let choices = [
        0,
        1,
        u64::MAX,
        bit,
        bit - 1,
        !bit,
        bit.wrapping_neg(),
        1 << (width - 1),
        rng.u64(..8),
        rng.u64(..),
        rng.u64(..),
    ];
    choices[rng.usize(..choices.len())] & mask(width)
}

struct Builder<'t> {
    cx: Cx<'t>,
    rng: Rng,
    models: Vec<Model>,
    pool: Vec<Checked<'t>>,
    widths: &'static [u32],
}

impl<'t> Builder<'t> {
    fn new(cx: Cx<'t>, seed: u64, widths: &'static [u32]) -> Self {
        let mut builder = Builder {
            cx,
            rng: Rng::with_seed(seed),
            models: vec![Model::new(); SAMPLES],
            pool: Vec::new(),
            widths,
        };
        for number in 0..3 {
            let width = builder.width();
            let values = std::array::from_fn(|_| corner(&mut builder.rng, width));
            for (model, value) in builder.models.iter_mut().zip(values) {
                model.insert(Leaf::Var(number), value);
            }
            builder.pool.push(Checked { term: cx.variable("x", width), values });
        }
        builder
    }

    fn width(&mut self) -> u32 {
        self.widths[self.rng.usize(..self.widths.len())]
    }

    fn operand(&mut self, width: u32) -> Checked<'t> {
        if self.rng.u32(..6) == 0 {
            let value = corner(&mut self.rng, width);
            return Checked { term: self.cx.constant(value, width), values: [value; SAMPLES] };
        }
        let recent = if self.rng.bool() { self.pool.len().saturating_sub(4) } else { 0 };
        let Checked { term, values } = self.pool[self.rng.usize(recent..self.pool.len())];
        if term.width() > width {
            let low = if self.rng.bool() { 0 } else { self.rng.u32(..=term.width() - width) };
            return Checked {
                term: term.extract(low, width),
                values: values.map(|value| value >> low & mask(width)),
            };
        }
        let signed = self.rng.bool();
        let extend = |value| {
            if signed { sign_extend(value, term.width()) as u64 & mask(width) } else { value }
        };
        Checked { term: term.extend(signed, width), values: values.map(extend) }
    }

    fn step(&mut self) -> Checked<'t> {
        let width = self.width();
        let (left, right, third) = (self.operand(width), self.operand(width), self.operand(1));
        let (a, b, c) = (left.term, right.term, third.term);
        let (signed, flag, count) = (self.rng.bool(), self.rng.bool(), self.rng.u32(..width));
        let int = move |value: u64| {
            if signed { i128::from(sign_extend(value, width)) } else { i128::from(value) }
        };
        let (least, most) = if signed {
            (int(1 << (width - 1)), int(mask(width - 1)))
        } else {
            (0, int(mask(width)))
        };
        let combine = move |x, y| if flag { int(x) - int(y) } else { int(x) + int(y) };
        type Meaning = Box<dyn Fn(u64, u64, u64) -> u64>;
        let (term, meaning): (Term<'t>, Meaning) = match self.rng.u32(..31) {
            0..=2 => (a + b, Box::new(|x, y, _| x.wrapping_add(y))),
            3 | 4 => (a - b, Box::new(|x, y, _| x.wrapping_sub(y))),
            5 | 6 => (a * b, Box::new(|x, y, _| x.wrapping_mul(y))),
            7 => (a & b, Box::new(|x, y, _| x & y)),
            8 => (a | b, Box::new(|x, y, _| x | y)),
            9 => (a ^ b, Box::new(|x, y, _| x ^ y)),
            10 => (!a, Box::new(|x, _, _| !x)),
            11 | 12 => (c.ite(a, b), Box::new(|x, y, z| if z == 1 { x } else { y })),
            13 => (a.shift_left(count), Box::new(move |x, _, _| x << count)),
            14 => (a.shift_right(signed, count), Box::new(move |x, _, _| (int(x) >> count) as u64)),
            15 => (a.shl_by(b), Box::new(|x, y, _| x.unbounded_shl(y.min(64) as u32))),
            16 => (a.shr_by(signed, b), Box::new(move |x, y, _| (int(x) >> y.min(64)) as u64)),
            17 | 18 => (a.equals(b), Box::new(|x, y, _| (x == y).into())),
            19 | 20 => (a.less(signed, b), Box::new(move |x, y, _| (int(x) < int(y)).into())),
            21 if width <= 32 => (a.join(b), Box::new(move |x, y, _| x | y << width)),
            22 => (
                a.carry(b, c),
                Box::new(move |x, y, z| {
                    ((u128::from(x) + u128::from(y) + u128::from(z)) >> width) as u64
                }),
            ),
            23 => (
                a.overflows(signed, flag, b),
                Box::new(move |x, y, _| (!(least..=most).contains(&combine(x, y))).into()),
            ),
            24 => (
                a.saturating(signed, flag, b),
                Box::new(move |x, y, _| combine(x, y).clamp(least, most) as u64),
            ),
            25 => (
                b.is(0).ite(a, a.quotient(signed, b)),
                Box::new(move |x, y, _| int(x).checked_div(int(y)).map_or(x, |q| q as u64)),
            ),
            26 => (
                a.lowest_one(b),
                Box::new(|x, y, _| if x == 0 { y } else { x.trailing_zeros().into() }),
            ),
            27 => (a.count_ones(), Box::new(|x, _, _| x.count_ones().into())),
            29 if width == 64 => {
                let (_, carry) = a.trunc(32).chained_sum(flag, b.trunc(32), c.like(0));
                let (high, _) = a.extract(32, 32).chained_sum(flag, b.extract(32, 32), carry);
                (high, Box::new(move |x, y, _| (combine(x, y) >> 32) as u64))
            }
            28 => (c.ite(a.given(c), b), Box::new(|x, y, z| if z == 1 { x } else { y })),
            _ => {
                let (base, offset) = a.split_offset();
                (base.plus(offset), Box::new(|x, _, _| x))
            }
        };
        let values = std::array::from_fn(|i| {
            meaning(left.values[i], right.values[i], third.values[i]) & mask(term.width())
        });
        self.pool.push(Checked { term, values });
        Checked { term, values }
    }
}

fn seeds(quick: u64) -> u64 {
    std::env::var("LDSMITH_TEST_SCALE").map_or(1, |scale| scale.parse().expect("a number")) * quick
}

#[test]
fn normalized_terms_keep_their_values() {
    let palettes: [&[u32]; 4] =
        [&[1, 2, 3, 4], &[8, 16, 32], &[32, 64, 1], &[1, 5, 8, 24, 33, 63, 64]];
    for seed in 0..seeds(4000) {
        let arena = Arena::new();
        let terms = Terms::new(&arena);
        let mut builder = Builder::new(terms, seed, palettes[seed as usize % 4]);
        for step in 0..16 {
            let Checked { term, values } = builder.step();
            let tape = Tape::new([term]);
            for (model, expected) in builder.models.iter().zip(values) {
                assert_eq!(
                    tape.run(model).get(term),
                    expected,
                    "seed {seed}, step {step}: {term:?}"
                );
                assert!(expected <= term.bound(), "seed {seed}, step {step}: {term:?}");
            }
        }
    }
}

/// Asks the circuit and Z3 whether `expected`, and no other, is the term's value, with its variables fixed by `model`.
fn solver_agrees(term: Term<'_>, model: &Model, expected: u64) -> bool {
    let tape = Tape::new([term]);
    let values = tape.run(model);
    let variables = tape.nodes().iter().filter(|node| matches!(node.op(), Op::Var(_)));
    let conditions: Vec<_> = variables.map(|&variable| variable.is(values.get(variable))).collect();
    let mut solver = Solver::new(Instant::now() + Duration::from_secs(120));
    [false, true].into_iter().all(|z3_only| {
        solver.z3_only = z3_only;
        let ask = |condition| solver.solve(&[&conditions[..], &[condition]].concat(), model);
        matches!(ask(!term.is(expected)), Answer::Unsatisfiable)
            && matches!(ask(term.is(expected)), Answer::Satisfied(_))
    })
}

#[test]
fn the_solver_and_substitution_read_terms_as_the_evaluator_does() {
    for seed in 0..seeds(300) {
        let arena = Arena::new();
        let terms = Terms::new(&arena);
        let mut builder = Builder::new(terms, seed, &[1, 8, 16, 32, 64]);
        let Checked { term, values } = (0..10).map(|_| builder.step()).last().expect("ten steps");
        assert!(solver_agrees(term, &builder.models[0], values[0]), "seed {seed}: {term:?}");
        let inputs =
            builder.pool[..3].iter().map(|input| (input.term, input.term.like(input.values[0])));
        assert_eq!(Substitution::new(inputs).apply(term).value(), Some(values[0]), "seed {seed}");
    }
}

fn wide(float: Term<'_>) -> Term<'_> {
    float.convert(64, Rounding::NearestEven)
}

const FLOATS: [f32; 14] = [
    0.0,
    -0.0,
    1.0,
    -1.0,
    2.0,
    0.3,
    -2.5,
    65520.0,
    1e-40,
    3e38,
    3e9,
    f32::INFINITY,
    f32::NAN,
    f32::from_bits(0xff80_0123),
];

#[test]
fn floats_agree_with_the_host_and_the_solver() {
    let mut rng = Rng::with_seed(1);
    for round in 0..seeds(3000) {
        let arena = Arena::new();
        let cx = Terms::new(&arena);
        let [x, y, z] = [(); 3].map(|()| {
            if rng.u32(..4) == 0 {
                f32::from_bits(rng.u32(..))
            } else {
                FLOATS[rng.usize(..FLOATS.len())]
            }
        });
        let mut model = Model::new();
        let [a, b, c] = [x, y, z].map(|value| {
            if rng.u32(..4) == 0 {
                return cx.constant(value.to_bits().into(), 32);
            }
            model.insert(Leaf::Var(model.len() as u32), value.to_bits().into());
            cx.variable("x", 32)
        });
        let flushed = |x: f32| if x.is_subnormal() { 0f32.copysign(x) } else { x };
        let truth = |holds: bool| f32::from_bits(holds.into());
        let cases = [
            (a.fadd(b), x + y),
            (a.fadd(a), x + x),
            (a.quiet().fmul(b), x * y),
            (a.fdiv(b), x / y),
            (a.fma(b, c), x.mul_add(y, z)),
            (a.round(Rounding::Down), x.floor()),
            (
                a.convert(64, Rounding::NearestEven)
                    .fmul(b.convert(64, Rounding::NearestEven))
                    .convert(32, Rounding::NearestEven),
                x * y,
            ),
            (
                wide(a)
                    .float_extreme(true, wide(b))
                    .round(Rounding::Up)
                    .convert(32, Rounding::NearestEven),
                if y.is_nan() || !x.is_nan() && x.total_cmp(&y).is_gt() {
                    x.ceil()
                } else {
                    y.ceil()
                },
            ),
            (
                wide(a)
                    .float_compare(4, wide(b))
                    .ite(wide(c), wide(a).fneg())
                    .convert(32, Rounding::NearestEven),
                if x < y { z } else { -x },
            ),
            (wide(a).fadd(wide(b)).fneg().convert(32, Rounding::NearestEven), -(x + y)),
            (
                wide(a)
                    .fmul(wide(b))
                    .float_extreme(true, wide(c))
                    .convert(32, Rounding::NearestEven),
                if z.is_nan() || !(x * y).is_nan() && (x * y).total_cmp(&z).is_gt() {
                    x * y
                } else {
                    z
                },
            ),
            (a.fma(b, a.like(0)), x.mul_add(y, 0.0)),
            (
                a.flush().float_extreme(false, b).flush(),
                flushed(if y.is_nan() || !x.is_nan() && flushed(x).total_cmp(&y).is_lt() {
                    x
                } else {
                    y
                }),
            ),
            (a.float_to_integer(true, 32), f32::from_bits(x as i32 as u32)),
            (a.float_to_integer(false, 32), f32::from_bits(x as u32)),
            (a.integer_to_float(true, 32), x.to_bits() as i32 as f32),
            (a.float_compare(4, b).zext(32), truth(x < y)),
            (
                a.float_compare(11, b).zext(32),
                truth(x.partial_cmp(&y).is_none_or(|order| order.is_ge())),
            ),
            (a.flush().flush(), flushed(x)),
            (a.clamp_to_unit(), if x > 0.0 { x.min(1.0) } else { 0.0 }),
            (
                a.float_extreme(true, b),
                if y.is_nan() || !x.is_nan() && x.total_cmp(&y).is_gt() { x } else { y },
            ),
            (
                a.in_classes(cx.constant(0b00_1001_0100, 10)).zext(32),
                truth(x.is_subnormal() || x == f32::NEG_INFINITY),
            ),
        ];
        for (index, (term, expected)) in cases.into_iter().enumerate() {
            let found = Tape::new([term]).run(&model).get(term);
            let same = found == expected.to_bits().into()
                || expected.is_nan() && f32::from_bits(found as u32).is_nan();
            assert!(same, "case {index} on {x}, {y}, {z}: {found:#x}");
            if round % 200 == 0 {
                assert!(solver_agrees(term, &model, found), "case {index} on {x}, {y}, {z}");
            }
        }
    }
}

#[test]
fn wide_integers_agree_with_u128() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..seeds(300) {
        let arena = Arena::new();
        let cx = Terms::new(&arena);
        let words = [(); 4].map(|()| corner(&mut rng, 64));
        let model: Model = (0..).map(Leaf::Var).zip(words).collect();
        let [a, b] =
            [(); 2].map(|()| Wide::concat([cx.variable("low", 64), cx.variable("high", 64)]));
        let [x, y] = [0, 2].map(|low| u128::from(words[low]) | u128::from(words[low + 1]) << 64);
        let count = b.bits(0, 7);
        let cases = [
            (a.sum(false, &b), x.wrapping_add(y)),
            (a.sum(true, &b), x.wrapping_sub(y)),
            (a.product(&b), x.wrapping_mul(y)),
            (a.shl_by(count), x << (y & 127)),
            (a.shr_by(true, count), (x as i128 >> (y & 127)) as u128),
            (a.extract(13, 70).extend(false, 128), x >> 13 & ((1 << 70) - 1)),
            (a.less(true, &b).into(), ((x as i128) < y as i128).into()),
            (
                a.overflows(true, true, &b).into(),
                (x as i128).checked_sub(y as i128).is_none().into(),
            ),
            (a.product_overflows(false, &b).into(), x.checked_mul(y).is_none().into()),
        ];
        for (index, (wide, expected)) in cases.into_iter().enumerate() {
            let tape = Tape::new(wide.limbs());
            let values = tape.run(&model);
            let found = wide
                .limbs()
                .rev()
                .fold(0, |high: u128, limb| high << 64 | u128::from(values.get(limb)));
            assert_eq!(found, expected, "case {index} on {x:#x}, {y:#x}");
        }
    }
}

#[test]
fn a_carry_chain_meets_the_64_bit_sum() {
    let arena = Arena::new();
    let cx = Terms::new(&arena);
    let (pointer, index) =
        (cx.variable("p", 48).zext(64), cx.variable("i", 32).sext(64).shift_left(2));
    let (a, b) = (pointer.trunc(32), index.trunc(32));
    let high = (pointer.extract(32, 32) + index.extract(32, 32))
        .plus_multiple(1, a.carry(b, cx.bit(false)));
    assert_eq!((a + b).join(high).split_offset(), (pointer + index).split_offset());
}

#[test]
fn loads_from_equal_addresses_are_equal() {
    let arena = Arena::new();
    let cx = Terms::new(&arena);
    let (p, q) = (cx.variable("p", 32), cx.variable("q", 32));
    let differ = cx.load(0, p, 4).differs(cx.load(0, q, 0));
    let solver = Solver::new(Instant::now() + Duration::from_secs(120));
    assert!(matches!(solver.solve(&[differ], &Model::new()), Answer::Satisfied(_)));
    assert!(matches!(
        solver.solve(&[differ, p.plus(4).equals(q)], &Model::new()),
        Answer::Unsatisfiable
    ));
}

#[test]
fn quotients_by_constants_agree_with_the_host() {
    let mut rng = Rng::with_seed(1);
    for width in [3, 5, 8, 16, 32] {
        for round in 1..=255 {
            let arena = Arena::new();
            let cx = Terms::new(&arena);
            let divisor = if width <= 8 || round < 64 { round } else { corner(&mut rng, width) };
            let divisor = (divisor & mask(width)).max(1);
            let known = if round % 4 == 0 { rng.u32(1..=width) } else { width };
            let variable = cx.variable("x", known);
            let [unsigned, signed] = [false, true]
                .map(|signed| variable.zext(width).quotient(signed, cx.constant(divisor, width)));
            let tape = Tape::new([unsigned, signed]);
            // Errors show first beside the multiples of the divisor that are furthest from zero.
            let edges = [mask(width), mask(width - 1)].map(|most| most - most % divisor);
            let near = edges.into_iter().flat_map(|edge| [edge.wrapping_sub(1), edge]);
            for x in
                near.flat_map(|x| [x, x.wrapping_neg()]).chain(0..256).chain([1 << (width - 1)])
            {
                let x = x & mask(known);
                let values = tape.run_with(|_, leaf| leaf.map(|_| x));
                assert_eq!(values.get(unsigned), x / divisor, "{x} / {divisor}, i{width}");
                let expected = sign_extend(x, width) / sign_extend(divisor, width);
                assert_eq!(
                    values.get(signed),
                    expected as u64 & mask(width),
                    "{x} / {divisor}, i{width}"
                );
            }
        }
    }
}
