//! How much a fault matters to those who ship kernels.

use crate::{Evidence, Example, Ingredients, Need};
use ldsmith_check::Configuration;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Impact {
    High,
    Medium,
    Low,
}

/// What decides the impact. One that could not be tried is absent, and does not lower it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Facts {
    /// It fails from gfx90a on, with amdhsa and SelectionDAG.
    pub is_shipped: bool,
    /// It fails so above `-O0`.
    pub is_optimized: bool,
    pub survives_opt: Option<bool>,
    pub needs: Vec<Need>,
    /// The newest of the campaign's compilers has it.
    pub in_newest: Option<bool>,
}

impl Impact {
    pub fn name(self) -> &'static str {
        match self {
            Impact::High => "high",
            Impact::Medium => "medium",
            Impact::Low => "low",
        }
    }
}

fn is_shipped(configuration: &&Configuration) -> bool {
    ldsmith_target::is_current(&configuration.cpu)
        && !configuration.global_isel
        && configuration.triple.as_ref().is_none_or(|triple| triple.contains("amdhsa"))
}

impl Facts {
    pub fn of(example: &Example, evidence: Option<&Evidence>) -> Facts {
        let by_text = || {
            Vec::from_iter(Ingredients::of(&example.ir).has_odd_width().then_some(Need::OddWidth))
        };
        let shipped = Vec::from_iter(example.failing().filter(is_shipped));
        Facts {
            is_shipped: !shipped.is_empty(),
            is_optimized: shipped.iter().any(|configuration| configuration.level > 0),
            survives_opt: evidence.and_then(|it| it.survives_opt),
            needs: evidence.map_or_else(by_text, |it| it.needs.clone()),
            in_newest: evidence.and_then(|it| it.in_newest),
        }
    }

    pub fn impact(&self) -> Impact {
        let obstacles =
            [!self.is_optimized, self.survives_opt == Some(false), !self.needs.is_empty()];
        match obstacles.into_iter().filter(|&is_there| is_there).count() {
            _ if !self.is_shipped || self.in_newest == Some(false) => Impact::Low,
            0 => Impact::High,
            1 => Impact::Medium,
            _ => Impact::Low,
        }
    }

    /// Each fact as a clause about the fault.
    pub fn clauses(&self) -> Vec<String> {
        let shipped = match (self.is_shipped, self.is_optimized) {
            (false, _) => "it does not fail from gfx90a on with amdhsa and SelectionDAG",
            (true, false) => {
                "it fails from gfx90a on with amdhsa and SelectionDAG, but only at -O0"
            }
            (true, true) => "it fails from gfx90a on with amdhsa and SelectionDAG",
        };
        let opt = self.survives_opt.map(|it| if it { "it survives opt" } else { "opt hides it" });
        let gone = (self.in_newest == Some(false)).then_some("the newest compiler lacks it");
        let needs = self.needs.iter().map(|need| format!("it needs {}", need.phrase()));
        [Some(shipped), opt, gone].into_iter().flatten().map(String::from).chain(needs).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_obstacle_lowers_the_impact() {
        let impact = |change: fn(&mut Configuration, &mut Evidence)| {
            let (mut example, mut evidence) =
                (Example::of_wrong_value("", ""), Evidence::default());
            change(&mut example.configuration, &mut evidence);
            Facts::of(&example, Some(&evidence)).impact()
        };
        assert_eq!(impact(|_, it| it.survives_opt = Some(true)), Impact::High);
        assert_eq!(impact(|_, it| it.survives_opt = Some(false)), Impact::Medium);
        assert_eq!(impact(|_, it| it.needs.push(Need::Nan)), Impact::Medium);
        assert_eq!(impact(|own, it| (own.level, it.needs) = (0, vec![Need::Nan])), Impact::Low);
        assert_eq!(impact(|_, it| it.in_newest = Some(false)), Impact::Low);
        assert_eq!(impact(|own, _| own.cpu = "gfx908".into()), Impact::Low);
        assert_eq!(impact(|own, _| own.global_isel = true), Impact::Low);
        assert_eq!(impact(|own, _| own.triple = Some("amdgcn--".into())), Impact::Low);
    }
}
