//! A steady rate with room for a burst, which limits what one guest can cost the others.

use std::time::Instant;

pub struct Allowance {
    a_second: f64,
    most: f64,
    /// Below zero, it is a debt.
    left: f64,
    counted: Instant,
}

impl Allowance {
    /// It starts full, with `most`.
    pub fn new(a_second: u32, most: u32) -> Self {
        Self { a_second: a_second.into(), most: most.into(), left: most.into(), counted: Instant::now() }
    }

    pub fn is_spent(&mut self, now: Instant) -> bool {
        let earned = now.saturating_duration_since(self.counted).as_secs_f64() * self.a_second;
        (self.left, self.counted) = (self.most.min(self.left + earned), self.counted.max(now));
        self.left <= 0.0
    }

    pub fn spend(&mut self, amount: usize) {
        self.left -= amount as f64;
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_debt_is_paid_off_at_the_rate_and_rest_saves_up_one_burst() {
        let mut allowance = Allowance::new(100, 10);
        let start = allowance.counted;
        let after = |milliseconds| start + Duration::from_millis(milliseconds);
        allowance.spend(30);
        assert!(allowance.is_spent(after(190)) && !allowance.is_spent(after(210)));
        assert!(!allowance.is_spent(after(60_000)));
        allowance.spend(10);
        assert!(allowance.is_spent(after(60_000)));
    }
}
