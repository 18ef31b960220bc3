//! Terms as SMT-LIB text, which Z3 reads and `--emit-smt` saves.

use crate::float::{FloatOp, Rounding, fraction_bits, infinity, preferred_nan};
use crate::node::{BitOp, Op, Term, mask};
use crate::sharing::{Order, rows};

/// A formula, and the nodes that it declares as constants.
pub(crate) struct Script<'t> {
    pub text: String,
    pub declared: Vec<Term<'t>>,
    pub has_floats: bool,
}

pub(crate) fn name(term: Term<'_>) -> String {
    match term.value() {
        Some(value) => number(value, term.width()),
        None => format!("t{}", term.id()),
    }
}

fn number(value: u64, width: u32) -> String {
    format!("(_ bv{} {width})", value & mask(width))
}

fn widened(term: Term<'_>, width: u32) -> String {
    match width - term.width() {
        0 => name(term),
        extra => format!("((_ zero_extend {extra}) {})", name(term)),
    }
}

fn slice(text: &str, low: u32, width: u32) -> String {
    format!("((_ extract {} {low}) {text})", low + width - 1)
}

/// Applies a binary function from the left.
fn chain(function: &str, operands: impl IntoIterator<Item = String>) -> String {
    operands
        .into_iter()
        .reduce(|all, next| format!("({function} {all} {next})"))
        .unwrap_or_default()
}

/// The script that asserts all the conditions. A node that is `free` may have any value.
pub(crate) fn script<'t>(conditions: &[Term<'t>], free: impl Fn(Term<'t>) -> bool) -> Script<'t> {
    let Order { nodes, shares } = Order::of(conditions, &free);
    let mut script = Script { text: String::new(), declared: Vec::new(), has_floats: false };
    let (mut bindings, mut closing) = (String::new(), String::new());
    let mut claims: String =
        conditions.iter().map(|&condition| format!(" (= #b1 {})", name(condition))).collect();
    for term in nodes {
        let rounds = matches!(term.op(), Op::Float(op) if op != FloatOp::Quiet);
        if free(term) || rounds {
            script.text += &format!("(declare-const {} (_ BitVec {}))\n", name(term), term.width());
            script.declared.push(term);
            match term.op() {
                Op::Float(op) if !free(term) => {
                    script.has_floats = true;
                    claims += &format!("\n {}", float_definition(term, op));
                }
                // Terms are built knowing that no rounding gives a signalling NaN.
                Op::Float(op) if !matches!(op, FloatOp::ToInteger { .. }) => {
                    claims += &format!(
                        "\n (=> {} (= #b1 {}))",
                        is_nan(term),
                        slice(&name(term), fraction_bits(term.width()) - 1, 1)
                    );
                }
                _ => {}
            }
        } else {
            bindings += &format!(
                "(let (({} {}))\n",
                name(term),
                shares.get(&term).map_or_else(
                    || expression(term),
                    |parts| slice(
                        &chain("bvadd", parts.iter().copied().map(name)),
                        0,
                        term.width()
                    )
                )
            );
            closing.push(')');
        }
    }
    script.text += &format!("(assert\n{bindings}(and true true{claims}){closing})\n");
    script
}

fn expression(term: Term<'_>) -> String {
    let (args, width) = (term.args(), term.width());
    let names = || args.iter().map(|&arg| name(arg));
    let shift = |function: &str| chain(function, [name(args[0]), widened(args[1], width)]);
    let test = |function: &str| format!("(ite {} #b1 #b0)", chain(function, names()));
    match term.op() {
        Op::Const(_) | Op::Var(_) | Op::Load { .. } | Op::Apply(_) => name(term),
        Op::Extract(low) => slice(&name(args[0]), low, width),
        Op::Concat => chain("concat", names().rev()),
        Op::Repeat => format!("((_ repeat {width}) {})", name(args[0])),
        Op::Not => format!("(bvnot {})", name(args[0])),
        Op::Bitwise(BitOp::And) => chain("bvand", names()),
        Op::Bitwise(BitOp::Or) => chain("bvor", names()),
        Op::Bitwise(BitOp::Xor) => chain("bvxor", names()),
        Op::Logic(table) => truth_table(table, args),
        Op::Ite => format!("(ite (= #b1 {}) {} {})", name(args[0]), name(args[1]), name(args[2])),
        Op::Sum { constant, coefficients } => sum(width, constant, coefficients, args),
        Op::Mul => chain("bvmul", names()),
        Op::UDiv => chain("bvudiv", names()),
        Op::Shl => shift("bvshl"),
        Op::LShr => shift("bvlshr"),
        Op::AShr => shift("bvashr"),
        Op::Eq => test("="),
        Op::Ult => test("bvult"),
        Op::Slt => test("bvslt"),
        Op::Float(_) => {
            format!("(ite {} {} {})", is_nan(args[0]), quieted(args[0], width), name(args[0]))
        }
    }
}

fn truth_table(table: u64, inputs: &[Term<'_>]) -> String {
    let Some((&last, rest)) = inputs.split_last() else { return format!("#b{}", table & 1) };
    let half = 1 << rest.len();
    let (clear, set) = (table & mask(half), table >> half & mask(half));
    if clear == set {
        return truth_table(clear, rest);
    }
    format!("(ite (= #b1 {}) {} {})", name(last), truth_table(set, rest), truth_table(clear, rest))
}

fn sum(width: u32, constant: u64, coefficients: &[u64], atoms: &[Term<'_>]) -> String {
    let addends = coefficients.iter().copied().zip(atoms.iter().map(|atom| atom.width()));
    rows(width, addends).into_iter().fold(number(constant, width), |total, mut row| {
        row.fields.sort_unstable_by_key(|field| field.0);
        let (mut parts, mut end) = (Vec::new(), 0);
        for (position, times, atom) in row.fields {
            let atom = atoms[atom];
            parts.extend((position > end).then(|| number(0, position - end)));
            parts.push(format!("((_ repeat {times}) {})", name(atom)));
            end = position + atom.width() * times;
        }
        parts.extend((width > end).then(|| number(0, width - end)));
        let value = slice(&chain("concat", parts.into_iter().rev()), 0, width);
        let function = if row.factor < 0 { "bvsub" } else { "bvadd" };
        match row.factor.unsigned_abs() {
            1 => format!("({function} {total} {value})"),
            factor => format!("({function} {total} (bvmul {} {value}))", number(factor, width)),
        }
    })
}

fn is_nan(term: Term<'_>) -> String {
    let width = term.width();
    format!("(bvugt {} {})", slice(&name(term), 0, width - 1), number(infinity(width), width - 1))
}

/// A NaN made quiet, in the format of `width`.
fn quieted(term: Term<'_>, width: u32) -> String {
    let (from, to) = (fraction_bits(term.width()), fraction_bits(width));
    let padded = format!("(concat {} {})", slice(&name(term), 0, from), number(0, to));
    let fields = [
        slice(&name(term), term.width() - 1, 1),
        number(0, width - 1 - to),
        slice(&padded, from, to),
    ];
    format!("(bvor {} {})", chain("concat", fields), number(preferred_nan(width), width))
}

fn to_float(width: u32, function: &str) -> String {
    let fraction = fraction_bits(width);
    format!("(_ {function} {} {})", width - 1 - fraction, fraction + 1)
}

fn float_definition(term: Term<'_>, op: FloatOp) -> String {
    let (args, width) = (term.args(), term.width());
    let float = |term: Term<'_>| format!("({} {})", to_float(term.width(), "to_fp"), name(term));
    let call = |function: &str, rounding: Rounding| {
        let mode = match rounding {
            Rounding::NearestEven => "RNE",
            Rounding::NearestAway => "RNA",
            Rounding::TowardZero => "RTZ",
            Rounding::Down => "RTN",
            Rounding::Up => "RTP",
        };
        format!(
            "({function} {mode} {})",
            args.iter().map(|&arg| float(arg)).collect::<Vec<_>>().join(" ")
        )
    };
    let result = match op {
        FloatOp::Add => call("fp.add", Rounding::NearestEven),
        FloatOp::Mul => call("fp.mul", Rounding::NearestEven),
        FloatOp::Div => call("fp.div", Rounding::NearestEven),
        FloatOp::Fma => {
            let [a, b, c] = [0, 1, 2].map(|index| float(args[index]));
            format!("(fp.fma RNE (ite (= #b1 {}) (fp.neg {a}) {a}) {b} {c})", name(args[3]))
        }
        FloatOp::Quiet => float(args[0]),
        FloatOp::Round(rounding) => call("fp.roundToIntegral", rounding),
        FloatOp::Convert(rounding) => call(&to_float(width, "to_fp"), rounding),
        FloatOp::FromInteger { signed } => {
            let function = to_float(width, if signed { "to_fp" } else { "to_fp_unsigned" });
            return format!("(= {} ({function} RNE {}))", float(term), name(args[0]));
        }
        FloatOp::ToInteger { signed } => {
            let (value, bits) = (float(args[0]), width - u32::from(signed));
            let limit = format!(
                "({} RNE (_ bv{} 65))",
                to_float(args[0].width(), "to_fp_unsigned"),
                1u128 << bits
            );
            let (function, least) =
                if signed { ("fp.to_sbv", !mask(bits)) } else { ("fp.to_ubv", 0) };
            let too_low = if signed {
                format!("(fp.leq {value} (fp.neg {limit}))")
            } else {
                format!("(fp.isNegative {value})")
            };
            return format!(
                "(= {} (ite (fp.isNaN {value}) {} (ite (fp.geq {value} {limit}) {} (ite {too_low} {} ((_ {function} {width}) RTZ {value})))))",
                name(term),
                number(0, width),
                number(mask(bits), width),
                number(least, width)
            );
        }
    };
    let sign = number(mask(width - u32::from(args.len() > 1)), width);
    let nan = args.iter().take(3).fold(number(preferred_nan(width), width), |best, &arg| {
        let candidate = format!("(bvand {sign} {})", quieted(arg, width));
        format!(
            "(let ((best {best})) (ite (and {} (bvugt {candidate} best)) {candidate} best))",
            is_nan(arg)
        )
    });
    format!("(ite (fp.isNaN {result}) (= {} {nan}) (= {} {result}))", name(term), float(term))
}
