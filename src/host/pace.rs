//! When the terminal is ready for another frame.
//!
//! A write returns as soon as a buffer has taken it, and a pty or an ssh link can hold seconds of
//! frames. So each frame ends with a question, and its answer says that the frame has been read.
//! For a terminal that never answers, writes that block give its speed instead.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// Primary device attributes: the one question that every terminal answers.
pub const QUESTION: &[u8] = b"\x1b[c";

/// Questions asked before the first frame. Their answers time the link alone, and frames wait for
/// answers only from a terminal that gave all of these.
const OPENING_QUESTIONS: usize = 3;
/// An answer this much later than the quickest means that frames are queueing.
const LATE: Duration = Duration::from_millis(30);
/// An answer is given up on after this, and the time that the slowest link needs for the frames.
const PATIENCE: Duration = Duration::from_millis(300);
const SLOWEST_BYTES_A_SECOND: f64 = 8_000.0;

/// A write that takes this long found the buffer full.
const BLOCKED: Duration = Duration::from_millis(15);
/// Blocked writes further apart than this are accidents.
const BLOCKED_GAP: Duration = Duration::from_millis(800);
const BLOCKS_TO_MEASURE: u32 = 4;
/// About what a pty holds.
const BUFFER_BYTES: usize = 16_000;
/// The share of a measured speed that is used, so that the buffer stays empty.
const HEADROOM: f64 = 0.8;
/// A measured speed is dropped after this, in case the terminal has recovered.
const SPEED_LASTS: Duration = Duration::from_secs(120);

#[derive(Default)]
pub struct Pace {
    /// When each unanswered question was sent, and the bytes before it.
    unanswered: VecDeque<(Instant, usize)>,
    /// Bytes sent since the last question.
    unasked: usize,
    answers: usize,
    quickest: Option<Duration>,
    queueing: bool,
    blocked: Option<BlockedRun>,
    speed: Option<Speed>,
}

/// Writes since the buffer was first found full.
struct BlockedRun {
    first: Instant,
    last: Instant,
    blocks: u32,
    bytes: usize,
}

struct Speed {
    bytes_a_second: f64,
    measured: Instant,
    drained: Instant,
}

impl Pace {
    /// Until when the next frame must wait, unless an answer comes first.
    pub fn wait(&self, now: Instant) -> Option<Instant> {
        if !self.is_answering(now) {
            return self.speed.as_ref().map(|speed| speed.drained).filter(|&drained| drained > now);
        }
        let &(oldest, _) = self.unanswered.front()?;
        let late = now > oldest + self.quickest.unwrap_or_default() + LATE;
        if late || self.queueing { self.give_up_time() } else { None }
    }

    /// Starts afresh, and returns how many questions to ask.
    pub fn opening(&mut self, now: Instant) -> usize {
        *self = Self { unanswered: [(now, 0); OPENING_QUESTIONS].into(), ..Self::default() };
        OPENING_QUESTIONS
    }

    /// Notes a frame about to be written, and returns whether to end it with the question.
    pub fn sending(&mut self, now: Instant, bytes: usize) -> bool {
        let ask = self.is_answering(now);
        self.unasked = self.unasked.min(BUFFER_BYTES * 4) + bytes;
        if ask {
            self.unanswered.push_back((now, std::mem::take(&mut self.unasked)));
        }
        ask
    }

    pub fn answered(&mut self, now: Instant) {
        let Some((asked, _)) = self.unanswered.pop_front() else { return };
        let took = now.saturating_duration_since(asked);
        let quickest = self.quickest.map_or(took, |quickest| quickest.min(took));
        self.quickest = Some(quickest);
        self.queueing = took > quickest + LATE;
        self.answers = self.answers.saturating_add(1);
    }

    /// How long to wait for the answers still owed. `None` when there are none.
    pub fn owed(&self) -> Option<Duration> {
        // The first answers may still be on their way, but the terminal may also be one that gives none.
        let trusted = self.quickest.filter(|_| self.answers >= OPENING_QUESTIONS);
        let patience = trusted.map_or(PATIENCE / 3, |quickest| quickest + PATIENCE * 2);
        (!self.unanswered.is_empty()).then_some(patience)
    }

    pub fn written(&mut self, began: Instant, now: Instant, bytes: usize) {
        self.speed.take_if(|speed| now > speed.measured + SPEED_LASTS);
        if let Some(speed) = &mut self.speed {
            speed.drained = speed.drained.max(began) + time_for(bytes, speed.bytes_a_second * HEADROOM);
        }
        self.blocked.take_if(|run| began > run.last + BLOCKED_GAP);
        if let Some(run) = &mut self.blocked {
            run.bytes += bytes;
        }
        if now < began + BLOCKED {
            return;
        }
        let run = self.blocked.get_or_insert(BlockedRun { first: now, last: now, blocks: 0, bytes: 0 });
        (run.last, run.blocks) = (now, run.blocks + 1);
        if run.blocks >= BLOCKS_TO_MEASURE && run.bytes >= BUFFER_BYTES {
            // The buffer was full at both ends of the run, so what went in is what came out.
            let bytes_a_second =
                (run.bytes as f64 / (now - run.first).as_secs_f64()).max(SLOWEST_BYTES_A_SECOND);
            let drained = now + time_for(BUFFER_BYTES, bytes_a_second);
            self.speed = Some(Speed { bytes_a_second, measured: now, drained });
            self.blocked = None;
        }
    }

    fn is_answering(&self, now: Instant) -> bool {
        self.answers >= OPENING_QUESTIONS && self.give_up_time().is_none_or(|limit| now < limit)
    }

    fn give_up_time(&self) -> Option<Instant> {
        let &(oldest, _) = self.unanswered.front()?;
        let bytes = self.unanswered.iter().map(|&(_, bytes)| bytes).sum();
        Some(oldest + self.quickest.unwrap_or_default() + PATIENCE + time_for(bytes, SLOWEST_BYTES_A_SECOND))
    }
}

fn time_for(bytes: usize, bytes_a_second: f64) -> Duration {
    Duration::from_secs_f64(bytes as f64 / bytes_a_second)
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Link {
        bytes_a_second: f64,
        round_trip: Duration,
        buffer: usize,
        answers: usize,
    }

    const FAST: Link =
        Link { bytes_a_second: 1e7, round_trip: Duration::ZERO, buffer: 18_000, answers: usize::MAX };

    /// Offers a minute of frames. Returns the worst lag after the first ten seconds, and the frames sent.
    fn play(mut link: Link, frame: usize) -> (Duration, u32) {
        let start = Instant::now();
        let mut pace = Pace::default();
        let (mut read_by, mut writer_free) = (start, start);
        let (mut answers, mut worst, mut sent) = (VecDeque::new(), Duration::ZERO, 0);
        for _ in 0..pace.opening(start).min(link.answers) {
            link.answers -= 1;
            answers.push_back(start + link.round_trip);
        }
        for tick in 0..3600 {
            let now = start + Duration::from_secs(tick) / 60;
            while let Some(&at) = answers.front().filter(|&&at| at <= now) {
                answers.pop_front();
                pace.answered(at);
            }
            if now < writer_free || pace.wait(now).is_some() {
                continue;
            }
            read_by = read_by.max(now) + time_for(frame, link.bytes_a_second);
            if pace.sending(now, frame) && link.answers > 0 {
                link.answers -= 1;
                answers.push_back(read_by + link.round_trip);
            }
            let room = start + (read_by - start).saturating_sub(time_for(link.buffer, link.bytes_a_second));
            writer_free = now.max(room);
            pace.written(now, writer_free, frame);
            sent += 1;
            if tick > 600 {
                worst = worst.max(read_by - now);
            }
        }
        (worst, sent)
    }

    #[test]
    fn a_quick_terminal_gets_every_frame_however_far_away_or_silent() {
        assert_eq!(play(FAST, 5000).1, 3600);
        assert_eq!(play(Link { round_trip: Duration::from_millis(200), ..FAST }, 5000).1, 3600);
        for answers in [0, 1, 2] {
            assert_eq!(play(Link { answers, ..FAST }, 5000).1, 3600);
        }
    }

    #[test]
    fn a_terminal_that_stops_answering_costs_one_short_wait() {
        assert!(play(Link { answers: 100, ..FAST }, 500).1 > 3600 - 40);
    }

    #[test]
    fn a_slow_terminal_lags_little_and_is_kept_busy() {
        for (answers, buffer) in [(usize::MAX, 18_000), (usize::MAX, 100_000), (0, 18_000)] {
            for frame in [500, 1500, 5000] {
                let (lag, sent) = play(Link { bytes_a_second: 20_000.0, answers, buffer, ..FAST }, frame);
                assert!(
                    lag < Duration::from_millis(400),
                    "{lag:?} with {frame} bytes a frame, {answers} answers"
                );
                assert!(sent as usize * frame > 60 * 12_000, "only {sent} frames of {frame} bytes");
            }
        }
    }
}
