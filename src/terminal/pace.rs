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
/// This many more late answers than prompt ones are no hiccup, but a slow link.
const STRAIN_OF_A_SLOW_LINK: u32 = 10;
/// How long a link counts as slow after the last sign of it.
const SLOWNESS_LASTS: Duration = Duration::from_secs(60);

/// A write that takes this long found the buffer full.
const BLOCKED: Duration = Duration::from_millis(15);
/// Blocked writes further apart than this are accidents.
const BLOCKED_GAP: Duration = Duration::from_millis(800);
/// A pty holds a writer until much of its buffer is free, so long blocks come far apart: up to this
/// many times their length.
const GAP_PER_BLOCK: u32 = 12;
const BLOCKS_TO_MEASURE: u32 = 4;
/// A block of this length is less likely an accident, and counts twice.
const LONG_BLOCK: Duration = Duration::from_millis(200);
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
    strain: u32,
    found_slow: Option<Instant>,
    blocked: Option<BlockedRun>,
    speed: Option<Speed>,
}

/// Writes since the buffer was first found full.
struct BlockedRun {
    first: Instant,
    last: Instant,
    last_length: Duration,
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

    /// Whether the terminal has lately been unable to take every frame.
    pub fn is_slow(&self, now: Instant) -> bool {
        self.found_slow.is_some_and(|found| now < found + SLOWNESS_LASTS)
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
        self.strain =
            self.strain.saturating_add_signed(if self.queueing { 1 } else { -1 }).min(STRAIN_OF_A_SLOW_LINK);
        if self.strain == STRAIN_OF_A_SLOW_LINK {
            self.found_slow = Some(now);
        }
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
            self.found_slow = Some(now);
        }
        if let Some(run) = &mut self.blocked {
            run.bytes += bytes;
        }
        let length = now.saturating_duration_since(began);
        if length < BLOCKED {
            return;
        }
        self.blocked
            .take_if(|run| began > run.last + BLOCKED_GAP.max(run.last_length.min(length) * GAP_PER_BLOCK));
        let start = BlockedRun { first: now, last: now, last_length: length, blocks: 0, bytes: 0 };
        let run = self.blocked.get_or_insert(start);
        (run.last, run.last_length) = (now, length);
        run.blocks += if length < LONG_BLOCK { 1 } else { 2 };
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

    struct SimulatedLink {
        bytes_a_second: f64,
        round_trip: Duration,
        buffer: usize,
        /// What is left in the buffer when a blocked write returns.
        wakes_at: usize,
        answers: usize,
    }

    const FAST: SimulatedLink = SimulatedLink {
        bytes_a_second: 1e7,
        round_trip: Duration::ZERO,
        buffer: 18_000,
        wakes_at: 18_000,
        answers: usize::MAX,
    };

    /// Offers a minute of frames. Returns the worst lag after the first ten seconds, the frames sent,
    /// and whether the link ends up counting as slow.
    fn play(mut link: SimulatedLink, frame: usize) -> (Duration, u32, bool) {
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
            let down_to =
                |left| start + (read_by - start).saturating_sub(time_for(left, link.bytes_a_second));
            writer_free = if down_to(link.buffer) > now { down_to(link.wakes_at) } else { now };
            pace.written(now, writer_free, frame);
            sent += 1;
            if tick > 600 {
                worst = worst.max(read_by - now);
            }
        }
        (worst, sent, pace.is_slow(start + Duration::from_secs(60)))
    }

    #[test]
    fn a_quick_terminal_gets_every_frame_however_far_away_or_silent() {
        let far = SimulatedLink { round_trip: Duration::from_millis(200), ..FAST };
        for link in [0, 1, 2].map(|answers| SimulatedLink { answers, ..FAST }).into_iter().chain([FAST, far])
        {
            let (_, sent, slow) = play(link, 5000);
            assert_eq!((sent, slow), (3600, false));
        }
    }

    #[test]
    fn a_hiccup_does_not_make_a_link_slow() {
        let (start, mut pace) = (Instant::now(), Pace::default());
        (0..pace.opening(start)).for_each(|_| pace.answered(start));
        for second in 1..30 {
            let now = start + Duration::from_secs(second);
            assert!(pace.sending(now, 500));
            pace.answered(now + if second % 2 == 0 { LATE * 8 } else { Duration::ZERO });
            assert!(!pace.is_slow(now));
        }
    }

    #[test]
    fn a_terminal_that_stops_answering_costs_one_short_wait() {
        assert!(play(SimulatedLink { answers: 100, ..FAST }, 500).1 > 3600 - 40);
    }

    #[test]
    fn a_slow_terminal_lags_little_and_is_kept_busy() {
        for (answers, buffer, wakes_at) in [
            (usize::MAX, 18_000, 18_000),
            (usize::MAX, 100_000, 100_000),
            (0, 18_000, 18_000),
            (0, 18_000, 7_000),
        ] {
            for frame in [500, 1500, 5000] {
                let link = SimulatedLink { bytes_a_second: 20_000.0, answers, buffer, wakes_at, ..FAST };
                let (lag, sent, slow) = play(link, frame);
                // At 30 KB a second the link nearly keeps up.
                assert!(slow || frame == 500, "{frame} bytes a frame, {answers} answers");
                assert!(
                    lag < Duration::from_millis(400),
                    "{lag:?} with {frame} bytes a frame, {answers} answers"
                );
                assert!(sent as usize * frame > 60 * 12_000, "only {sent} frames of {frame} bytes");
            }
        }
    }
}
