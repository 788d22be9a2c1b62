//! The measurements.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::program::{GAME, Program, Terminal, megabytes};

const STILL: [&str; 6] = ["play", "--level", "practice", "--seats", "arrows", "--calm"];
pub const SIZES: [(u16, u16); 2] = [(80, 24), (160, 46)];
pub const TAPS: usize = 100;
const SLOW: u32 = 20_000;

pub fn game(arguments: &[&str], terminal: Terminal) -> Program {
    Program::start(Path::new(&*GAME), arguments, terminal)
}

/// A four-bot match, at the first tick of its first round.
fn four_bots(seed: u32, terminal: Terminal) -> Program {
    let arguments = ["play", "--seats", "bot,bot,bot,bot", "--log", "log", "--seed", &seed.to_string()];
    let mut program = game(&arguments, terminal);
    wait_for_play(&mut program);
    program
}

fn wait_for_play(program: &mut Program) {
    program.run_until(|program| program.path("log").metadata().is_ok_and(|log| log.len() > 0));
}

fn ms(times: &mut [Duration], quantile: f64) -> f64 {
    times.sort();
    times[((times.len() - 1) as f64 * quantile).round() as usize].as_secs_f64() * 1e3
}

pub fn arrow(program: &Program, right: bool, down: bool) -> Instant {
    program.send(&format!("\x1b[1;1:{}{}", if down { 1 } else { 3 }, if right { 'C' } else { 'D' }))
}

/// From an arrow key to the first bytes that move the marine, or the peer's ghost piece.
pub fn latency(peer: Option<&Path>) {
    let ours = SIZES.map(|size| {
        let mut program = game(&STILL, Terminal { size, ..Terminal::QUICK });
        wait_for_stillness(&mut program);
        report_taps(&format!("termkreep {}x{}", size.0, size.1), taps(&mut program, TAPS, arrow, deck))
    });
    if let Some(theirs) = peer_latency(peer) {
        println!("  termkreep takes {:.3} of the peer's time", ours[0] / theirs);
    }
}

/// Returns the median.
pub fn peer_latency(peer: Option<&Path>) -> Option<f64> {
    let Some(peer) = peer else {
        println!("  no peer: `cargo install tetro-tui --version 3.6.2`, or pass --peer");
        return None;
    };
    let ghost = |screen: &vt100::Screen| {
        screen.rows(0, 80).filter_map(|row| Some(row.chars().position(|c| c == '░')?.to_string())).collect()
    };
    // A new game for every twenty taps, before the piece can land.
    let games = (0..TAPS / 20).flat_map(|_| {
        let mut program = Program::start(peer, &[], Terminal::QUICK);
        for screen in ["New Game", "Regular"] {
            program.run_until(|program| program.screen().contents().contains(screen));
            program.send("\x1b[13u\x1b[13;1:3u");
        }
        program.run_until(|program| program.screen().contents().contains('░'));
        taps(&mut program, 20, arrow, ghost)
    });
    Some(report_taps("tetro-tui 80x24", games.collect()))
}

/// Returns the median.
pub fn report_taps(name: &str, mut times: Vec<Duration>) -> f64 {
    let (median, slow) = (ms(&mut times, 0.5), ms(&mut times, 0.95));
    println!("  {name:18} median {median:.2} ms, 95th percentile {slow:.2} ms, {} taps", times.len());
    median
}

/// The screen without its status rows.
pub fn deck(screen: &vt100::Screen) -> String {
    let (rows, columns) = screen.size();
    screen.rows_formatted(0, columns.get()).take(usize::from(rows.get()) - 2).skip(2).collect()
}

/// Taps right and left in turn. `send` is told which, and whether it goes down, and returns when it sent.
pub fn taps(
    program: &mut Program,
    count: usize,
    send: impl Fn(&Program, bool, bool) -> Instant,
    watched: impl Fn(&vt100::Screen) -> String,
) -> Vec<Duration> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(program.id().into());
    let tap = |right| {
        // At rest again, and at no particular place in the tick.
        program.run_for(Duration::from_micros(random.random_range(400_000..450_000)));
        let before = watched(program.screen());
        let pressed = send(program, right, true);
        let shown = program.run_until(|program| watched(program.screen()) != before);
        program.run_for(Duration::from_millis(30));
        send(program, right, false);
        shown.saturating_duration_since(pressed)
    };
    [true, false].into_iter().cycle().take(count).map(tap).collect()
}

/// Waits until the opening hints have gone and nothing is written for a second, or 20 s at most.
pub fn wait_for_stillness(program: &mut Program) {
    program.run_until(|program| program.frames > 0);
    program.run_for(Duration::from_secs(10));
    for _ in 0..10 {
        let before = program.bytes;
        program.run_for(Duration::from_secs(1));
        if program.bytes == before {
            return;
        }
    }
}

/// The tick rate over a minute of a four-bot match, and how far behind the picture is.
pub fn ticks() {
    let slow = Terminal { bytes_a_second: Some(SLOW), ..Terminal::QUICK };
    for (name, terminal) in [
        ("quick, 80x24", Terminal::QUICK),
        ("20 KB/s, 80x24", slow),
        ("20 KB/s, 160x46", Terminal { size: SIZES[1], ..slow }),
        ("20 KB/s, 80x24, no answers", Terminal { answers: false, ..slow }),
    ] {
        let mut program = four_bots(1, terminal);
        let (start, frames, mut lags) = (Instant::now(), program.frames, Vec::new());
        let rate = tick_rate(&mut program, Duration::from_secs(60), |program| {
            lags.push((start.elapsed(), program.backlog()))
        });
        let lags_from = |time| lags.iter().filter(|lag| lag.0 >= time).map(|lag| lag.1).collect::<Vec<_>>();
        let (mut settled, mut lags) = (lags_from(Duration::from_secs(10)), lags_from(Duration::ZERO));
        println!(
            "  {name:27} {rate:.3} ticks a second, {:.0} frames a second, lag median {:.0} ms, 95th percentile {:.0} ms, worst {:.0} ms, worst after 10 s {:.0} ms",
            (program.frames - frames) as f64 / start.elapsed().as_secs_f64(),
            ms(&mut lags, 0.5),
            ms(&mut lags, 0.95),
            ms(&mut lags, 1.0),
            ms(&mut settled, 1.0),
        );
    }
}

/// The slope of the log's ticks against the clock, over `time`. `each_turn` runs twelve times a second.
pub fn tick_rate(program: &mut Program, time: Duration, mut each_turn: impl FnMut(&mut Program)) -> f64 {
    let (mut log, mut unread) = (File::open(program.path("log")).unwrap(), String::new());
    let (start, mut rounds) = (Instant::now(), Vec::<Vec<(f64, f64)>>::new());
    while start.elapsed() < time {
        program.run_for(Duration::from_millis(23));
        each_turn(program);
        // Only what arrives after this has a known time.
        for timed in [false, true] {
            program.run_for(Duration::from_millis(if timed { 60 } else { 0 }));
            log.read_to_string(&mut unread).unwrap();
            let whole: String = unread.drain(..unread.rfind('\n').map_or(0, |end| end + 1)).collect();
            for line in whole.lines() {
                let event: serde_json::Value = serde_json::from_str(line).unwrap();
                match event["event"].as_str().unwrap() {
                    "round_start" => rounds.push(Vec::new()),
                    "step" | "shot" if timed => {
                        let point = (start.elapsed().as_secs_f64(), event["tick"].as_f64().unwrap());
                        rounds.last_mut().unwrap().push(point);
                    }
                    _ => {}
                }
            }
        }
    }
    common_slope(&rounds)
}

/// The least-squares slope of several lines, since each round counts its ticks from 0.
fn common_slope(lines: &[Vec<(f64, f64)>]) -> f64 {
    let (mut covariance, mut variance) = (0.0, 0.0);
    for points in lines {
        let mean = points.iter().map(|(x, _)| x).sum::<f64>() / points.len() as f64;
        covariance += points.iter().map(|(x, y)| (x - mean) * y).sum::<f64>();
        variance += points.iter().map(|(x, _)| (x - mean).powi(2)).sum::<f64>();
    }
    covariance / variance
}

/// Processor time, output and memory over the first 20 s of three four-bot rounds.
pub fn load() {
    for size in SIZES {
        for seed in 1..=3 {
            let mut program = four_bots(seed, Terminal { size, ..Terminal::QUICK });
            report_load(&format!("seed {seed}"), &mut program, |program| {
                program.run_for(Duration::from_secs(20));
            });
        }
    }
}

/// The worst case: a marine who paces a large deck, so that the camera hardly rests.
pub fn scroll() {
    let arguments = ["play", "--level", "glacier", "--seats", "arrows", "--log", "log", "--seed", "1"];
    for size in SIZES {
        let mut program = game(&arguments, Terminal { size, ..Terminal::QUICK });
        wait_for_play(&mut program);
        report_load("scrolling", &mut program, |program| {
            for arrow in "ACDCD".chars() {
                program.send(&format!("\x1b[1;1:1{arrow}"));
                program.run_for(Duration::from_millis(if arrow == 'A' { 100 } else { 2500 }));
                program.send(&format!("\x1b[1;1:3{arrow}"));
            }
        });
    }
}

fn report_load(name: &str, program: &mut Program, play: impl FnOnce(&mut Program)) {
    let (start, time, bytes, frames) =
        (Instant::now(), program.processor_time(), program.bytes, program.frames);
    play(program);
    let (seconds, (rows, columns)) = (start.elapsed().as_secs_f64(), program.screen().size());
    println!(
        "  {columns}x{rows}, {name}: {:.2}% of a core, {:.1} KB a second, {:.0} frames a second, {:.1} MB at most",
        (program.processor_time() - time).as_secs_f64() / seconds * 100.0,
        (program.bytes - bytes) as f64 / seconds / 1e3,
        (program.frames - frames) as f64 / seconds,
        megabytes(program.id(), "VmHWM").unwrap(),
    );
}

/// What a still screen in calm mode costs.
pub fn still() {
    let mut program = game(&STILL, Terminal::QUICK);
    wait_for_stillness(&mut program);
    let (time, bytes) = (program.processor_time(), program.bytes);
    program.run_for(Duration::from_secs(10));
    let share = (program.processor_time() - time).as_secs_f64() * 10.0;
    println!("  {} bytes in 10 s, {share:.2}% of a core", program.bytes - bytes);
}

/// Resident memory through an hour of simulated play.
pub fn memory() {
    const TEN_MINUTES: u64 = 36_000;
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(&*GAME);
    command.args(["simulate", "--seed", "1", "--matches", "1000"]).env_clear().env("HOME", home.path());
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let (mut ticks, mut samples) = (0, Vec::new());
    for line in BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap) {
        if line.contains("\"round_end\"") {
            ticks += serde_json::from_str::<serde_json::Value>(&line).unwrap()["tick"].as_u64().unwrap();
        }
        if ticks / TEN_MINUTES > samples.len() as u64 {
            samples.push(format!("{:.1}", megabytes(child.id(), "VmRSS").unwrap()));
        }
        if samples.len() == 6 {
            break;
        }
    }
    child.kill().unwrap();
    child.wait().unwrap();
    println!("  {} MB, after each ten minutes of play", samples.join(", "));
}

/// From starting the process to the end of the title's first frame.
pub fn launch() {
    for (name, answers) in [("a terminal that answers", true), ("one that does not", false)] {
        let launch = |_| {
            let mut program = game(&[], Terminal { answers, ..Terminal::QUICK });
            program.run_until(|program| program.frames > 0) - program.started
        };
        let mut times: Vec<_> = (0..21).map(launch).collect();
        println!("  {name:24} median {:.1} ms, worst {:.1} ms", ms(&mut times, 0.5), ms(&mut times, 1.0));
    }
}
