//! The flags with which `fuzz`, `merge` and `report` tell new findings from known ones.

use crate::terminal;
use ldsmith_campaign::{Baseline, Folder, Replayer};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(next_help_heading = "Comparing with what is known")]
pub struct BaselineArgs {
    /// An earlier campaign. Its findings are replayed, and only new ones give status 1
    #[arg(long, value_name = "DIR")]
    baseline: Option<PathBuf>,

    /// A TOML file of findings that are known too, with their upstream addresses
    #[arg(long, value_name = "FILE")]
    accepted: Option<PathBuf>,

    /// Let the proved share fall by this many percentage points
    #[arg(long, value_name = "POINTS", default_value = "0", value_parser = parse_points)]
    tolerated_drop: f64,
}

fn parse_points(text: &str) -> Result<f64, &'static str> {
    let points = text.parse().ok().filter(|points| (0.0..=100.0).contains(points));
    points.ok_or("expected a number from 0 to 100")
}

impl BaselineArgs {
    pub fn read(&self) -> anyhow::Result<Option<Baseline>> {
        if self.baseline.is_none() && self.accepted.is_none() {
            return Ok(None);
        }
        let mut baseline = Baseline::read(self.baseline.as_deref(), self.accepted.as_deref())?;
        baseline.tolerated_drop = self.tolerated_drop;
        Ok(Some(baseline))
    }
}

/// Replays under a progress bar.
pub fn replay(replayer: &Replayer, baseline: &Baseline, folder: &mut Folder) -> anyhow::Result<()> {
    let bar = terminal::progress_bar(1).with_message("replaying what is known");
    let replayed = replayer.run(baseline, folder, &|total| {
        bar.set_length(total as u64);
        bar.inc(1);
    });
    bar.finish_and_clear();
    replayed
}
