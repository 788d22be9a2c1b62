//! Waiting for conditions, and for the event log of a running game.

use std::time::{Duration, Instant};

use serde_json::Value;

use super::{Home, named};

/// Long enough for the busiest machine. Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(45);
const REPEAT_PERIOD: Duration = Duration::from_millis(40);

/// Waits until `attempt` succeeds. Its last error says what was seen instead.
#[track_caller]
pub fn wait_until<T>(attempt: impl FnMut() -> Result<T, String>) -> T {
    wait_out(Duration::ZERO, attempt)
}

/// Like [`wait_until`], for something that takes up to `longest` on any machine.
#[track_caller]
pub fn wait_out<T>(longest: Duration, mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let deadline = Instant::now() + longest + PATIENCE;
    loop {
        match attempt() {
            Ok(found) => return found,
            Err(seen) if Instant::now() > deadline => panic!("gave up waiting: {seen}"),
            Err(_) => std::thread::sleep(Duration::from_millis(5)),
        }
    }
}

/// Repeats a press that may be ignored at first until `attempt` succeeds. It keeps to a held key's pace,
/// which is under the limits for phones and guests, and leaves a slow game no backlog.
#[track_caller]
pub fn repeat_until<T>(mut press: impl FnMut(), mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let mut due = Instant::now();
    wait_until(|| {
        attempt().inspect_err(|_| {
            if Instant::now() >= due {
                press();
                due = Instant::now() + REPEAT_PERIOD;
            }
        })
    })
}

impl Home {
    /// The whole lines of an event log so far.
    pub fn log(&self, name: &str) -> Vec<Value> {
        let text = std::fs::read_to_string(self.path(name)).unwrap_or_default();
        let lines = text.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        lines.map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Waits until an event log satisfies `condition`, and returns it.
    #[track_caller]
    pub fn wait_for_log(&self, name: &str, condition: impl Fn(&[Value]) -> bool) -> Vec<Value> {
        wait_until(|| {
            let log = self.log(name);
            if condition(&log) {
                return Ok(log);
            }
            let last: Vec<_> = log[log.len().saturating_sub(60)..].iter().map(Value::to_string).collect();
            Err(format!("the log ends:\n{}", last.join("\n")))
        })
    }

    /// Waits until the file `log` has this many events of a kind.
    #[track_caller]
    pub fn wait_for_count(&self, kind: &str, count: usize) -> Vec<Value> {
        self.wait_for_log("log", |log| named(log, kind).len() >= count)
    }

    /// Waits for the first event of a kind.
    #[track_caller]
    pub fn wait_for_event(&self, name: &str, kind: &str) -> Value {
        let log = self.wait_for_log(name, |log| log.iter().any(|event| event["event"] == kind));
        log.into_iter().find(|event| event["event"] == kind).unwrap()
    }
}
