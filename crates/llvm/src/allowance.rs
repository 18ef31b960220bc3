//! Measures a compiler's time so that a busy machine does not make it look hung.

use std::time::{Duration, Instant};

/// How often within its limit a run is looked at.
const LOOKS: u32 = 8;
/// A run that only sleeps may be waiting for a disk or a lock, so it gets this many times as long.
const SLEEP_FACTOR: u32 = 2;
/// After this many times its limit on the clock, a run ends however little of the CPU it got.
const CLOCK_FACTOR: u32 = 200;
/// The unit of the times in `/proc`.
const TICK: Duration = Duration::from_millis(10);

/// The time that a group of processes may still take.
pub struct Allowance {
    group: u32,
    limit: Duration,
    started: Instant,
    /// The group's CPU time when it was last looked at.
    seen: Option<Duration>,
    spent: Duration,
}

/// A process, as far as it concerns its group's time.
struct Member {
    /// With that of the children that have ended.
    cpu_time: Duration,
    /// It is neither ready to run, nor stopped, nor reading a disk.
    is_asleep: bool,
}

fn members(group: u32) -> impl Iterator<Item = Member> {
    let processes = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    processes.filter_map(move |process| {
        let stat = std::fs::read_to_string(process.path().join("stat")).ok()?;
        let fields = Vec::from_iter(stat.rsplit_once(") ")?.1.split(' '));
        (fields.get(2)?.parse() == Ok(group)).then_some(())?;
        let ticks = fields.get(11..15)?.iter().filter_map(|field| field.parse::<u32>().ok());
        Some(Member { cpu_time: TICK * ticks.sum(), is_asleep: matches!(fields[0], "S" | "Z") })
    })
}

impl Allowance {
    pub fn new(group: u32, limit: Duration) -> Allowance {
        Allowance { group, limit, started: Instant::now(), seen: None, spent: Duration::ZERO }
    }

    /// How long to wait before each call of [`Allowance::is_spent`].
    pub fn pause(&self) -> Duration {
        (self.limit / LOOKS).clamp(TICK, Duration::from_secs(1))
    }

    pub fn is_spent(&mut self) -> bool {
        let members = Vec::from_iter(members(self.group));
        let cpu_time: Duration = members.iter().map(|member| member.cpu_time).sum();
        // A worker has served other requests before, so counting begins at the first look.
        let worked = cpu_time.saturating_sub(self.seen.replace(cpu_time).unwrap_or(cpu_time));
        let is_asleep = worked.is_zero() && members.iter().all(|member| member.is_asleep);
        self.spent += if is_asleep { self.pause() / SLEEP_FACTOR } else { worked };
        self.spent >= self.limit || self.started.elapsed() / CLOCK_FACTOR > self.limit
    }
}
