//! The date of a daily run.

use std::fmt;
use std::str::FromStr;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

impl Day {
    /// In UTC, so that it changes at one moment for everybody.
    pub fn today() -> Self {
        Self(TimeZone::UTC.to_datetime(Timestamp::now()).date())
    }

    /// The date's digits, as in 20270131.
    pub fn seed(self) -> u64 {
        let part = |part: i16| u64::from(part.unsigned_abs());
        part(self.0.year()) * 10_000 + part(self.0.month().into()) * 100 + part(self.0.day().into())
    }

    pub fn before(self) -> Option<Self> {
        self.0.yesterday().ok().map(Self)
    }
}

impl FromStr for Day {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let has_the_form = text.len() == 10
            && text
                .bytes()
                .zip(*b"0000-00-00")
                .all(|(byte, form)| byte == form || form == b'0' && byte.is_ascii_digit());
        match text.parse() {
            _ if !has_the_form => Err("write the date as year-month-day, such as 2027-01-31"),
            Ok(date) => Ok(Self(date)),
            Err(_) => {
                Err("the calendar has no such day; write the date as year-month-day, such as 2027-01-31")
            }
        }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
