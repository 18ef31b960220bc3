//! One element of a product by MFMA or WMMA, where no rounding can occur.
//!
//! The manuals do not say in which order the products are added, so only refutations use this.

use crate::routes::Senders;

/// Products and addends are multiples of this, and their sizes add up to less than 2^24 times it.
const GRAIN: f64 = 1.0 / 16.0;

/// The rows, which are as many as the columns, the depth, and the factors' format.
fn shape(name: &str) -> Option<(usize, usize, &str)> {
    let (rows, rest) = name.get(4..)?.strip_prefix("f32")?.split_once('x')?;
    let rest = rest.strip_prefix(rows)?.strip_prefix('x')?;
    let (depth, format) = rest.split_at(rest.find(|it: char| !it.is_ascii_digit())?);
    Some((rows.parse().ok()?, depth.parse().ok()?, format))
}

fn number(bits: u64, format: &str) -> Option<f64> {
    let (field, fraction) = ((bits >> 10 & 31) as i32, (bits & 1023) as f64);
    match format {
        "f32" => Some(f32::from_bits(bits as u32).into()),
        "bf16" => Some(f32::from_bits((bits as u32) << 16).into()),
        "f16" if bits & 0x7fff == 0 => Some(0.0),
        "f16" if (1..31).contains(&field) => Some(
            (1024.0 + fraction)
                * 2f64.powi(field - 25)
                * if bits >> 15 & 1 == 1 { -1.0 } else { 1.0 },
        ),
        _ => None,
    }
}

/// A lane's word of the result, for one block of `float` sums.
pub fn element(name: &str, senders: &mut dyn Senders, lane: usize, word: usize) -> Option<u64> {
    let ((rows, depth, format), size) = (shape(name)?, senders.wave_size());
    let (is_wmma, bits) = (name.starts_with("wmma"), if format == "f32" { 32 } else { 16 });
    let (groups, sums) = (size / rows, rows * rows / size);
    // gfx11's WMMA has each factor whole in every group of lanes, and MFMA spreads it over them.
    let own_depth = if is_wmma { depth } else { depth / groups };
    let (words, settings) = (own_depth * bits / 32, if is_wmma { 0 } else { 3 });
    let first_setting = 2 * words + sums;
    let is_plain = senders.widths().len() == first_setting + settings
        && (0..settings).all(|at| senders.exactly(lane, first_setting + at) == Some(0));
    (is_plain && words > 0 && rows >= 16).then_some(())?;
    let (column, group) = (lane % rows, lane / rows);
    let row =
        if is_wmma { word * groups + group } else { word % 4 + 4 * (group + word / 4 * groups) };
    let mut factor = |first: usize, line: usize, at: usize| {
        let place = at % own_depth * bits;
        let mut held = |group: usize| {
            Some(senders.exactly(line + rows * group, first + place / 32)? >> (place % 32))
        };
        let value = held(at / own_depth)?;
        (!is_wmma || (1..groups).all(|group| held(group) == Some(value)))
            .then(|| number(value, format))?
    };
    let products = (0..depth).map(|at| Some(factor(0, row, at)? * factor(words, column, at)?));
    let mut addends = products.collect::<Option<Vec<_>>>()?;
    addends.push(number(senders.exactly(lane, 2 * words + word)?, "f32")?);
    let is_exact = addends.iter().all(|it| it % GRAIN == 0.0)
        && addends.iter().map(|it| it.abs()).sum::<f64>() < GRAIN * f64::from(1 << 24);
    let sum: f64 = addends.iter().sum();
    // The sign of a zero depends on the order.
    (is_exact && sum != 0.0).then(|| (sum as f32).to_bits().into())
}
