//! Where we depart from the pseudocode on purpose. Each reason covers only the operands it is about.

use crate::pseudocode::Format;
use ldsmith_gcn::Target;
use ldsmith_gcn::alu::Row;

/// One instruction's differing results.
pub struct Difference<'a> {
    pub row: &'a Row,
    pub name: &'a str,
    pub target: &'a Target,
    pub sources: &'a [u64],
    pub ours: u64,
    pub theirs: u64,
    pub met_denormal: bool,
}

type Applies = fn(&Difference<'_>) -> bool;

const REASONS: [(&str, Applies); 8] = [
    (
        "the pseudocode takes the exponent field of a zero or a denormal; the manual's text has C's frexp",
        |it| {
            let source = Format::of(it.row.sources[0].width()).number(it.sources[0].into());
            let exponent =
                if source.real() == 0.0 { 0.0 } else { source.real().abs().log2().floor() + 1.0 };
            let is_exact =
                (it.ours as i16).abs_diff(exponent as i16) <= u16::from(source.width == 64);
            it.name.starts_with("v_frexp_exp") && source.exponent() == 0 && is_exact
        },
    ),
    (
        "the pseudocode leaves a NaN signalling, and we make it quiet; the LangRef allows both",
        |it| {
            let format = Format::of(it.row.result.width());
            it.name.starts_with("v_frexp_mant")
                && u128::from(it.ours) == u128::from(it.theirs) | format.quiet_bit()
                && format.number(it.theirs.into()).is_nan()
        },
    ),
    ("the pseudocode's fraction may round up to 1; the manual's text keeps it below", |it| {
        let is_one = Format::of(it.row.result.width()).number(it.theirs.into()).real() == 1.0;
        it.name.starts_with("v_fract") && is_one && it.ours == it.theirs - 1
    }),
    (
        "the pseudocode's power of two overflows or vanishes; the manual's text has C's ldexp",
        |it| {
            let (x, power) = (
                f32::from_bits(it.sources[0] as u32),
                it.sources.get(1).map_or(0, |&it| it as i32),
            );
            let exact = (f64::from(x) * 2f64.powi(power.clamp(-400, 400))) as f32;
            it.name == "v_ldexp_f32"
                && !(-126..=127).contains(&power)
                && it.ours as u32 == exact.to_bits()
        },
    ),
    ("the pseudocode rounds x + 0.5 first and loses -0; we give IEEE 754's result", rounds_to_even),
    ("the manual's text takes a count above 4 as 0; its pseudocode does not", |it| {
        let unshifted = it.sources[0].wrapping_add(it.sources[2]);
        it.name == "v_lshl_add_u64" && it.sources[1] & 7 > 4 && it.ours == unshifted
    }),
    ("Vega's manual has v_mad flush denormals; the pseudocode has no flushing", |it| {
        it.met_denormal && (it.name.starts_with("v_mad") || it.name.starts_with("v_mac"))
    }),
    ("of two NaNs gfx11 returns the first; we return the second, as before gfx11", picks_other_nan),
];

impl Difference<'_> {
    pub fn reason(&self) -> Option<&'static str> {
        REASONS.iter().find(|(_, applies)| applies(self)).map(|(reason, _)| *reason)
    }
}

fn rounds_to_even(it: &Difference<'_>) -> bool {
    let format = Format::of(it.row.result.width());
    let [source, ours] = [it.sources[0], it.ours].map(|bits| format.number(bits.into()));
    it.name.contains("_rndne_")
        && format.round(source.real().round_ties_even(), false).bits == ours.bits
}

fn picks_other_nan(it: &Difference<'_>) -> bool {
    let width = it.row.result.width();
    let excused = |low: u32| {
        let element = |bits: u64| Format::of(width).number((bits >> low).into());
        let nans =
            it.sources[..it.row.sources.len()].iter().filter(|&&bits| element(bits).is_nan());
        let (ours, theirs) = (element(it.ours), element(it.theirs));
        ours.bits == theirs.bits || ours.is_nan() && theirs.is_nan() && nans.count() >= 2
    };
    let selects = ["min", "max", "med3"].iter().any(|part| it.name.contains(part));
    it.target.extremes_pick_first_nan()
        && selects
        && it.row.result.is_float()
        && (0..64).step_by(width as usize).all(excused)
}
