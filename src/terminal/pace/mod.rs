//! When the terminal is ready for another frame.
//!
//! A write returns as soon as a buffer has taken it, and a pty or an ssh link can hold seconds of
//! frames. So a frame ends with a question, and its answer says that the frame has been read.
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
/// A terminal that keeps up is asked only this often, or after this many bytes. Each answer wakes a thread.
const RESTS_FOR: Duration = Duration::from_millis(60);
const RESTS_FOR_BYTES: usize = 3_000;
/// An answer is given up on after this, and the time that the slowest link needs for the frames.
const PATIENCE: Duration = Duration::from_millis(300);
const SLOWEST_BYTES_A_SECOND: f64 = 8_000.0;
/// This many more late answers than prompt ones are no hiccup, but a slow link.
const STRAIN_OF_A_SLOW_LINK: u32 = 10;
/// How long a link counts as slow after the last sign of it.
const SLOWNESS_LASTS: Duration = Duration::from_secs(60);

/// On a slow link, a frame holds what the link carries in this long, and the rest follows.
const LONGEST_FRAME: Duration = Duration::from_millis(70);
/// A smaller frame says little about a link's speed.
const TELLING_BYTES: usize = 600;
/// Frames are cut only after this many took long, with no quick one between.
const SLOW_FRAMES: u32 = 2;
/// After this many more cut frames were slower than any link than were not, it is the terminal's drawing
/// that is slow. That takes as long for a part of a picture as for all of it, so frames are left whole.
const FUTILE_CUTS: u32 = 3;
/// They are no longer cut once the terminal has not answered for this long.
const LONG_SILENCE: Duration = Duration::from_secs(5);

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
    last_answer: Option<Instant>,
    /// Bytes a second, by the answers, and how many slow frames that rests on.
    throughput: Option<(f64, u32)>,
    futile_cuts: u32,
    whole_until: Option<Instant>,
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
        let is_full = self.most_bytes().is_some_and(|most| self.bytes_unanswered() > most / 2);
        if late || self.queueing || is_full { self.give_up_time() } else { None }
    }

    /// How long the next frame may be, if the link is so slow that a whole picture would hold up
    /// everything after it.
    pub fn most_bytes(&self) -> Option<usize> {
        let by_answers = self.throughput.filter(|&(_, frames)| frames >= SLOW_FRAMES).map(|(rate, _)| rate);
        let by_writes = self.speed.as_ref().filter(|_| self.answers < OPENING_QUESTIONS);
        let bytes_a_second = by_answers.or(by_writes.map(|speed| speed.bytes_a_second))?;
        // A distant terminal needs larger frames to keep its link busy.
        let time = LONGEST_FRAME + self.quickest.unwrap_or_default();
        Some((bytes_a_second.max(SLOWEST_BYTES_A_SECOND) * time.as_secs_f64()) as usize)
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
        self.unasked = self.unasked.min(BUFFER_BYTES * 4) + bytes;
        let keeps_up = self.strain == 0 && self.throughput.is_none() && self.unanswered.is_empty();
        let has_just_answered = self.last_answer.is_some_and(|last| now < last + RESTS_FOR);
        !(keeps_up && has_just_answered && self.unasked < RESTS_FOR_BYTES) && self.asking(now)
    }

    /// Notes a question about to be asked, unless the terminal is not answering.
    pub fn asking(&mut self, now: Instant) -> bool {
        let ask = self.is_answering(now);
        if ask {
            self.unanswered.push_back((now, std::mem::take(&mut self.unasked)));
        } else if self.last_answer.is_some_and(|last| now > last + LONG_SILENCE) {
            // With no more answers, nothing could ever correct it.
            self.throughput = None;
        }
        ask
    }

    pub fn answered(&mut self, now: Instant) {
        let Some((asked, bytes)) = self.unanswered.pop_front() else { return };
        let took = now.saturating_duration_since(asked);
        let quickest = self.quickest.map_or(took, |quickest| quickest.min(took));
        self.quickest = Some(quickest);
        // The link turned to this frame when it had finished with the one before.
        let began = self.last_answer.replace(now).unwrap_or(asked).max(asked + quickest);
        self.queueing = took > quickest + LATE;
        if self.whole_until.is_none_or(|until| now > until) {
            self.time_frame(bytes, now.saturating_duration_since(began));
        }
        if self.futile_cuts == FUTILE_CUTS {
            (self.futile_cuts, self.throughput, self.whole_until) = (0, None, Some(now + SPEED_LASTS));
        }
        self.answers = self.answers.saturating_add(1);
        self.strain =
            self.strain.saturating_add_signed(if self.queueing { 1 } else { -1 }).min(STRAIN_OF_A_SLOW_LINK);
        if self.strain == STRAIN_OF_A_SLOW_LINK {
            self.found_slow = Some(now);
        }
    }

    /// A guess that was too low is put right by the very next large frame.
    fn time_frame(&mut self, bytes: usize, took: Duration) {
        if bytes < self.most_bytes().map_or(TELLING_BYTES, |most| TELLING_BYTES.min(most / 2)) {
            return;
        }
        let rate = bytes as f64 / took.as_secs_f64().max(1e-6);
        let was_futile = self.most_bytes().is_some() && rate < SLOWEST_BYTES_A_SECOND;
        self.futile_cuts = self.futile_cuts.saturating_add_signed(if was_futile { 1 } else { -1 });
        if took > LATE {
            let (before, frames) = self.throughput.unwrap_or((rate, 0));
            self.throughput = Some((rate.max(rate.midpoint(before)), frames.saturating_add(1)));
        } else if !self.queueing {
            // A late answer that comes on the heels of another says nothing of the link's speed.
            self.throughput.take_if(|(before, _)| rate > 3.0 * *before);
        }
    }

    fn bytes_unanswered(&self) -> usize {
        self.unanswered.iter().map(|&(_, bytes)| bytes).sum()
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
        let bytes = self.bytes_unanswered();
        Some(oldest + self.quickest.unwrap_or_default() + PATIENCE + time_for(bytes, SLOWEST_BYTES_A_SECOND))
    }
}

fn time_for(bytes: usize, bytes_a_second: f64) -> Duration {
    Duration::from_secs_f64(bytes as f64 / bytes_a_second)
}

#[cfg(test)]
mod tests;
