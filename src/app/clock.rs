//! Sixty ticks a second, on deadlines counted from the start so that lateness never adds up.

use std::time::{Duration, Instant};

use crate::scene::TICKS_PER_SECOND;

/// Catching up on more than this would play the game before anyone could see it.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(500);

pub struct Clock {
    start: Instant,
    ticks: u64,
}

impl Clock {
    /// A clock whose first tick is due one tick after `now`.
    pub fn starting(now: Instant) -> Self {
        Self { start: now, ticks: 0 }
    }

    /// When the next tick is due.
    pub fn deadline(&self) -> Instant {
        self.start + Duration::from_secs(self.ticks + 1) / TICKS_PER_SECOND
    }

    /// Whether the process has stood still for long. If so the missed ticks are forgotten, and play
    /// should pause.
    pub fn skip_stall(&mut self, now: Instant) -> bool {
        let stalled = now.saturating_duration_since(self.deadline()) > LONGEST_CATCH_UP;
        if stalled {
            *self = Self::starting(now);
        }
        stalled
    }

    /// How many more ticks are due by `moment`: usually none or one.
    pub fn due(&mut self, moment: Instant) -> u32 {
        let mut due = 0;
        while self.deadline() <= moment {
            self.ticks += 1;
            due += 1;
        }
        due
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
            let now = start + Duration::from_millis(waking * 45);
            assert!(!clock.skip_stall(now));
            ticks += clock.due(now);
        }
        assert_eq!(ticks, 216_000);
    }

    #[test]
    fn a_stall_is_reported_once_and_never_caught_up() {
        let mut clock = Clock::starting(Instant::now());
        let late = clock.deadline() + LONGEST_CATCH_UP;
        assert!(!clock.skip_stall(late));
        assert_eq!(clock.due(late), 31);

        let pressed_meanwhile = clock.deadline() + LONGEST_CATCH_UP / 2;
        let woken = clock.deadline() + LONGEST_CATCH_UP + Duration::from_millis(1);
        assert!(clock.skip_stall(woken));
        assert!(!clock.skip_stall(woken));
        assert_eq!(clock.due(pressed_meanwhile), 0);
        assert_eq!(clock.due(woken), 0);
        assert_eq!(clock.due(clock.deadline()), 1);
    }
}
