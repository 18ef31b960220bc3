//! Where we depart from the pseudocode on purpose. Each reason covers only the operands it is about.

use crate::pseudocode::{Effects, Format};
use ldsmith_gcn::alu::Row;

/// Why our `result` may differ from the pseudocode's, given the sources and the run's effects.
pub fn explain(
    row: &Row,
    name: &str,
    sources: &[u64],
    result: u64,
    run: &Effects,
) -> Option<&'static str> {
    let (applies, reason) = if name.contains("_rndne_") {
        let format = Format::of(row.result.width());
        let rounded =
            format.round(format.number(sources[0].into()).real().round_ties_even(), false);
        (
            rounded.bits == format.number(result.into()).bits,
            "differs: the pseudocode rounds x + 0.5 first and loses -0; we give IEEE 754's result",
        )
    } else if name == "v_lshl_add_u64" {
        (
            sources[1] & 7 > 4 && result == sources[0].wrapping_add(sources[2]),
            "differs: the manual's text takes a count above 4 as 0; its pseudocode does not",
        )
    } else {
        (
            run.met_denormal && (name.starts_with("v_mad") || name.starts_with("v_mac")),
            "differs: Vega's manual has v_mad flush denormals; the pseudocode has no flushing",
        )
    };
    applies.then_some(reason)
}
