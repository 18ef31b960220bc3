use super::blast::blast;
use super::gates::{Bit, Circuit};
use super::sat::{Outcome, Sat};
use super::simplify::Formula;
use crate::float::{FloatOp, Rounding, fraction_bits};
use crate::{Arena, Op, Tape, Term, Terms, mask};
use fastrand::Rng;
use std::time::{Duration, Instant};

fn rounds(quick: u64) -> u64 {
    std::env::var("LDSMITH_TEST_SCALE").map_or(1, |scale| scale.parse().unwrap()) * quick
}

/// Exponents near both ends and near 1, with sparse or dense digits.
fn corner_float(rng: &mut Rng, width: u32) -> u64 {
    let (fraction, near) = (fraction_bits(width), rng.choice([1, 3, 30, 160]).unwrap());
    let top = mask(width - 1 - fraction);
    let exponent = [
        rng.u64(..near),
        top.wrapping_sub(rng.u64(..near)),
        (top / 2 + near).wrapping_sub(rng.u64(..2 * near)),
    ];
    let sparse = rng.u64(..) & rng.u64(..) & rng.u64(..) & !mask(rng.u32(..=fraction));
    let digits = rng.choice([0, sparse, !sparse, rng.clone().u64(..), 1]).unwrap();
    (rng.u64(..2) << (width - 1))
        | (exponent[rng.usize(..3)] & top) << fraction
        | digits & mask(fraction)
}

#[test]
fn float_circuits_agree_with_the_evaluator() {
    let (arena, mut rng) = (Arena::new(), Rng::with_seed(1));
    let cx = Terms::new(&arena);
    let mut nodes = Vec::new();
    for width in [16, 32, 64] {
        let [a, b, c] = [(); 3].map(|()| cx.variable("x", width));
        let mut add = |op, width, args: &[_]| nodes.push(cx.node(Op::Float(op), width, args));
        add(FloatOp::Add, width, &[a, b]);
        add(FloatOp::Mul, width, &[a, b]);
        add(FloatOp::Fma, width, &[a, b, c, cx.variable("negate", 1)]);
        add(FloatOp::Quiet, width, &[a]);
        for other in [16, 32, 64] {
            for signed in [false, true] {
                add(FloatOp::FromInteger { signed }, other, &[a]);
            }
            add(FloatOp::FromInteger { signed: true }, other, &[cx.variable("short", width / 16)]);
            for rounding in
                [Rounding::NearestEven, Rounding::TowardZero].into_iter().filter(|_| other != width)
            {
                add(FloatOp::Convert(rounding), other, &[a]);
            }
        }
    }
    for node in nodes {
        let result = cx.variable("result", node.width());
        let condition = cx.node(Op::Eq, 1, &[node, result]);
        let (formula, declared) =
            blast(&[condition], &|term: Term<'_>| term.name().is_some()).unwrap();
        let tape = Tape::new([node]);
        for _ in 0..rounds(40) {
            let mut inputs = vec![0; formula.circuit.gates.len()];
            for lane in 0..64 {
                let draw = |term: Term<'_>, rng: &mut Rng| {
                    if term.width() < 16 { rng.u64(..) } else { corner_float(rng, term.width()) }
                };
                let values = tape.run_with(|term, leaf| leaf.map(|_| draw(term, &mut rng)));
                let bits = declared.iter().flat_map(|&term| {
                    let value = values.get(if term == result { node } else { term });
                    (0..term.width()).map(move |place| value >> place & 1)
                });
                formula
                    .watched
                    .iter()
                    .zip(bits)
                    .for_each(|(bit, value)| inputs[bit.gate()] |= value << lane);
            }
            let values = formula.circuit.simulate(|gate| inputs[gate]);
            assert_eq!(formula.roots[0].read(&values), u64::MAX, "{node:?}");
        }
    }
}

/// A formula of six inputs, and its truth table.
fn random_formula(rng: &mut Rng) -> (Formula, u64) {
    let mut circuit = Circuit::new();
    let watched: Vec<_> = (0..6).map(|_| circuit.input()).collect();
    let column = |input: usize| (0..64).fold(0, |all, row: u64| all | (row >> input & 1) << row);
    let mut pool: Vec<_> =
        watched.iter().enumerate().map(|(input, &bit)| (bit, column(input))).collect();
    pool.push((Bit::ZERO, 0));
    for _ in 0..40 {
        let [(a, x), (b, y), (c, z)] = [(); 3].map(|()| {
            let (bit, table) = pool[rng.usize(..pool.len())];
            if rng.bool() { (bit, table) } else { (!bit, !table) }
        });
        pool.push(match rng.u8(..4) {
            0 => (circuit.or(a, b), x | y),
            1 => (circuit.xor(a, b), x ^ y),
            2 => (circuit.select(a, b, c), x & y | !x & z),
            _ => (circuit.majority([a, b, c]), x & y | z & (x | y)),
        });
    }
    let roots: Vec<_> = (0..rng.usize(1..7))
        .map(|_| (pool[rng.usize(7..pool.len())], rng.bool()))
        .map(|((bit, table), is_kept)| if is_kept { (bit, table) } else { (!bit, !table) })
        .collect();
    let table = roots.iter().fold(u64::MAX, |all, root| all & root.1);
    (Formula { circuit, roots: roots.iter().map(|root| root.0).collect(), watched }, table)
}

#[test]
fn simplified_formulas_have_exactly_the_same_solutions() {
    let deadline = Instant::now() + Duration::from_secs(3600);
    let mut impossible = 0;
    for seed in 0..rounds(1000) {
        let (formula, table) = random_formula(&mut Rng::with_seed(seed));
        let formula =
            if seed % 2 == 0 { formula } else { formula.with_equal_gates_merged(deadline) };
        let Formula { circuit, roots, watched } = formula.with_forced_values();
        let mut sat = Sat::new(deadline);
        roots.iter().for_each(|&root| sat.require(&circuit, root));
        for row in 0..64 {
            let bits: Vec<_> =
                (0..6).map(|input| watched[input].flip_if(row >> input & 1 == 0)).collect();
            let expected = if table >> row & 1 == 1 { Outcome::Found } else { Outcome::Impossible };
            assert!(sat.solve(&circuit, &bits, 1000) == expected, "seed {seed}, row {row}");
        }
        impossible += u64::from(table == 0);
    }
    assert!(impossible > 50);
}
