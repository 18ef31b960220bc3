//! Counts that grow as a campaign runs.

use crate::Results;

/// The size of the plot in the page's units.
pub const WIDTH: f64 = 480.0;
pub const HEIGHT: f64 = 140.0;

pub struct Curve {
    pub title: &'static str,
    /// Each count after its second.
    pub steps: Vec<(f64, u64)>,
    pub end: f64,
}

impl Curve {
    /// Those that the campaign has times for.
    pub fn all(results: &Results) -> Vec<Curve> {
        let mut times: Vec<_> = results.findings.iter().filter_map(|one| one.seconds).collect();
        times.sort_by(f64::total_cmp);
        let both = [
            ("Findings", times.into_iter().zip(1..).collect()),
            ("Features of the backend", results.features_over_time.clone()),
        ];
        let lasts = both.iter().filter_map(|(_, steps)| steps.last());
        let end = lasts.map(|(seconds, _)| *seconds).fold(f64::MIN_POSITIVE, f64::max);
        let curves = both.into_iter().map(|(title, steps)| Curve { title, steps, end });
        curves.filter(|curve| !curve.steps.is_empty()).collect()
    }

    /// The count after this part of the time, from 0 to 1.
    pub fn at(&self, part: f64) -> u64 {
        let reached = self.steps.iter().take_while(|(seconds, _)| *seconds <= part * self.end);
        reached.last().map_or(0, |(_, count)| *count)
    }

    /// An SVG path, from the plot's lower left corner.
    pub fn path(&self) -> String {
        let top = self.at(1.0).max(1) as f64;
        let step = |&(seconds, count): &(f64, u64)| {
            format!("H{:.1}V{:.1}", WIDTH * seconds / self.end, HEIGHT * (1.0 - count as f64 / top))
        };
        format!("M0 {HEIGHT}{}H{WIDTH}", self.steps.iter().map(step).collect::<String>())
    }
}
