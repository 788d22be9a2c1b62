//! Sixty ticks a second, on deadlines counted from the start so that lateness never adds up.

use std::time::{Duration, Instant};

const TICKS_A_SECOND: u32 = 60;
/// Catching up on more than this would play the game before anyone could see it.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(500);

pub struct Clock {
    start: Instant,
    ticks: u64,
}

/// What has come due since the clock was last asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// Usually none or one.
    Ticks(u32),
    /// The process stood still for long. The missed ticks are forgotten, and play should pause.
    Stall,
}

impl Clock {
    /// A clock whose first tick is due one tick after `now`.
    pub fn starting(now: Instant) -> Self {
        Self { start: now, ticks: 0 }
    }

    /// When the next tick is due.
    pub fn deadline(&self) -> Instant {
        self.start + Duration::from_secs(self.ticks + 1) / TICKS_A_SECOND
    }

    pub fn due(&mut self, now: Instant) -> Due {
        if now.saturating_duration_since(self.deadline()) > LONGEST_CATCH_UP {
            *self = Self::starting(now);
            return Due::Stall;
        }
        let mut due = 0;
        while self.deadline() <= now {
            self.ticks += 1;
            due += 1;
        }
        Due::Ticks(due)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_hour_of_late_wakings_is_exactly_an_hour_of_ticks() {
        let start = Instant::now();
        let mut clock = Clock::starting(start);
        let mut ticks = 0;
        for waking in 1..=3_600_000 / 45 {
            match clock.due(start + Duration::from_millis(waking * 45)) {
                Due::Ticks(due) => ticks += due,
                Due::Stall => panic!("45 ms is no stall"),
            }
        }
        assert_eq!(ticks, 216_000);
    }

    #[test]
    fn a_stall_is_reported_once_and_never_caught_up() {
        let mut clock = Clock::starting(Instant::now());
        assert_eq!(clock.due(clock.deadline() + LONGEST_CATCH_UP), Due::Ticks(31));
        let woken = clock.deadline() + LONGEST_CATCH_UP + Duration::from_millis(1);
        assert_eq!(clock.due(woken), Due::Stall);
        assert_eq!(clock.due(woken), Due::Ticks(0));
        assert_eq!(clock.due(clock.deadline()), Due::Ticks(1));
    }
}
