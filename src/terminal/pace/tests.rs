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

/// Offers a minute of frames. Returns the worst lag after the first ten seconds, the frames and
/// bytes sent, and whether the link ends up counting as slow.
fn play(mut link: SimulatedLink, frame: usize) -> (Duration, u32, usize, bool) {
    let start = Instant::now();
    let mut pace = Pace::default();
    let (mut read_by, mut writer_free) = (start, start);
    let (mut answers, mut worst, mut sent, mut bytes) = (VecDeque::new(), Duration::ZERO, 0, 0);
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
        let frame = frame.min(pace.most_bytes().unwrap_or(frame));
        read_by = read_by.max(now) + time_for(frame, link.bytes_a_second);
        if pace.sending(now, frame) && link.answers > 0 {
            link.answers -= 1;
            answers.push_back(read_by + link.round_trip);
        }
        let down_to = |left| start + (read_by - start).saturating_sub(time_for(left, link.bytes_a_second));
        writer_free = if down_to(link.buffer) > now { down_to(link.wakes_at) } else { now };
        pace.written(now, writer_free, frame);
        (sent, bytes) = (sent + 1, bytes + frame);
        if tick > 600 {
            worst = worst.max(read_by - now);
        }
    }
    (worst, sent, bytes, pace.is_slow(start + Duration::from_secs(60)))
}

#[test]
fn a_quick_terminal_gets_every_frame_however_far_away_or_silent() {
    let far = SimulatedLink { round_trip: Duration::from_millis(200), ..FAST };
    for link in [0, 1, 2].map(|answers| SimulatedLink { answers, ..FAST }).into_iter().chain([FAST, far]) {
        let (_, sent, bytes, slow) = play(link, 5000);
        assert_eq!((sent, bytes, slow), (3600, 3600 * 5000, false));
    }
}

#[test]
fn a_terminal_that_keeps_up_is_asked_after_every_fourth_small_frame_and_every_large_one() {
    for (bytes, questions) in [(500, 15), (RESTS_FOR_BYTES, 60)] {
        let (start, mut pace) = (Instant::now(), Pace::default());
        (0..pace.opening(start)).for_each(|_| pace.answered(start));
        let is_asked = |tick: &u64| {
            let now = start + Duration::from_secs(*tick) / 60;
            let is_asked = pace.sending(now, bytes);
            pace.answered(now);
            is_asked
        };
        assert_eq!((1..=60).filter(is_asked).count(), questions);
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
        for frame in [500, 1500, 5000, 25_000] {
            let link = SimulatedLink { bytes_a_second: 20_000.0, answers, buffer, wakes_at, ..FAST };
            let (lag, _, bytes, slow) = play(link, frame);
            // At 30 KB a second the link nearly keeps up.
            assert!(slow || frame == 500, "{frame} bytes a frame, {answers} answers");
            assert!(
                lag < Duration::from_millis(if answers > 0 { 170 } else { 400 }),
                "{lag:?} with {frame} bytes a frame, {answers} answers"
            );
            assert!(bytes > 60 * 12_000, "only {bytes} bytes in frames of {frame}");
        }
    }
}

#[test]
fn frames_are_whole_again_as_soon_as_a_link_recovers() {
    let (start, mut pace) = (Instant::now(), Pace::default());
    (0..pace.opening(start)).for_each(|_| pace.answered(start));
    let limits = [(1, 200), (2, 200), (3, 1)].map(|(second, took)| {
        let now = start + Duration::from_secs(second);
        pace.sending(now, 4000);
        pace.answered(now + Duration::from_millis(took));
        pace.most_bytes()
    });
    assert_eq!(limits, [None, Some(1400), None]);
}

#[test]
fn frames_are_whole_again_when_a_terminal_that_was_slow_stops_answering() {
    let (start, mut pace) = (Instant::now(), Pace::default());
    (0..pace.opening(start)).for_each(|_| pace.answered(start));
    let limits = [1, 2, 3, 9].map(|second| {
        let now = start + Duration::from_secs(second);
        pace.sending(now, 4000);
        if second < 3 {
            pace.answered(now + Duration::from_millis(200));
        }
        pace.most_bytes()
    });
    assert_eq!(limits, [None, Some(1400), Some(1400), None]);
}

#[test]
fn two_answers_that_arrive_together_do_not_make_a_slow_link_quick() {
    let (start, mut pace) = (Instant::now(), Pace::default());
    (0..pace.opening(start)).for_each(|_| pace.answered(start));
    for second in 1..=3 {
        let now = start + Duration::from_secs(second);
        (0..2).for_each(|_| assert!(pace.sending(now, 2000)));
        (0..2).for_each(|_| pace.answered(now + Duration::from_millis(200)));
    }
    assert_eq!(pace.most_bytes(), Some(700));
}

#[test]
fn a_terminal_that_is_slow_to_draw_whatever_it_is_sent_soon_gets_whole_frames() {
    for drawing in [100, 150, 250].map(Duration::from_millis) {
        let (mut now, mut pace) = (Instant::now(), Pace::default());
        (0..pace.opening(now)).for_each(|_| pace.answered(now));
        let is_cut = |_: &u32| {
            let bytes = pace.most_bytes().unwrap_or(usize::MAX).min(5000);
            assert!(pace.sending(now, bytes));
            now += drawing;
            pace.answered(now);
            bytes < 5000
        };
        let last_cut = (0..300).filter(is_cut).max();
        assert!(last_cut < Some(20), "{last_cut:?} at {drawing:?} a frame");
    }
}
