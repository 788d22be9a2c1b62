//! Guests, through OpenSSH's client on loopback.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use rand::distr::weighted::WeightedIndex;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rustix::process::Signal;
use serde_json::Value;
use tempfile::NamedTempFile;

use crate::measures::{
    TAPS, arrow, deck, game, peer_latency, report_taps, taps, tick_rate, wait_for_stillness,
};
use crate::program::{Program, Terminal, megabytes, on_path};

/// How many real taps were of each length in ticks, rounded up, from 1, as in the lane-change test.
const REAL_TAPS: [u32; 12] = [9, 32, 182, 429, 537, 656, 444, 159, 34, 31, 54, 53];
const LANE_CHANGES: usize = 300;
const SEVEN_GUESTS: &str = "arrows,guest,guest,guest,guest,guest,guest,guest";

struct Host {
    program: Program,
    ssh: PathBuf,
    port: u16,
    code: String,
}

impl Host {
    fn start(ssh: &Path, arguments: &[&str]) -> Self {
        let door = ["play", "--log", "log", "--ssh", "127.0.0.1:0", "--seed", "1"];
        let mut program = game(&[&door, arguments].concat(), Terminal::QUICK);
        program.run_until(|program| !program.log().is_empty());
        let door = &program.log()[0];
        let (port, code) = (door["port"].as_u64().unwrap() as u16, door["user"].as_str().unwrap().to_owned());
        Self { program, ssh: ssh.to_owned(), port, code }
    }

    fn guest_at(&self, port: u16, terminal: Terminal) -> Program {
        let (port, target) = (port.to_string(), format!("{}@127.0.0.1", self.code));
        let options = ["UserKnownHostsFile=/dev/null", "StrictHostKeyChecking=no", "SendEnv=COLORTERM LANG"];
        let options = options.iter().flat_map(|&option| ["-o", option]);
        let arguments: Vec<&str> = options.chain(["-F", "none", "-p", &port, &target]).collect();
        let mut guest = Program::start(&self.ssh, &arguments, terminal);
        guest.run_until(|guest| guest.frames > 0);
        guest
    }

    fn guests(&self, count: usize, terminal: Terminal) -> Vec<Program> {
        (0..count).map(|_| self.guest_at(self.port, terminal)).collect()
    }
}

pub fn measure(peer: Option<&Path>) {
    let Some(ssh) = on_path("ssh") else { return println!("  no ssh: install OpenSSH's client") };
    guest_latency(&ssh, peer);
    host_latency(&ssh);
    full_round(&ssh);
}

fn guest_latency(ssh: &Path, peer: Option<&Path>) {
    let host = Host::start(ssh, &["--level", "practice", "--seats", "guest", "--calm"]);
    let mut guest = host.guest_at(host.port, Terminal::QUICK);
    choose_calm(&mut guest);
    wait_for_stillness(&mut guest);
    let ours = report_taps("a guest", taps(&mut guest, TAPS, arrow, deck));
    if let Some(theirs) = peer_latency(peer) {
        println!("  a guest takes {:.3} of the peer's time", ours / theirs);
    }
}

/// A guest's look is their own: Pause, Your terminal, Calm mode, and back.
fn choose_calm(guest: &mut Program) {
    let (escape, down, enter) = (("27", 'u'), ("1", 'B'), ("13", 'u'));
    guest.run_for(Duration::from_secs(2));
    for (code, end) in [escape, down, down, enter, down, enter, escape, escape] {
        guest.send(&format!("\x1b[{code};1:1{end}\x1b[{code};1:3{end}"));
        guest.run_for(Duration::from_millis(300));
    }
}

/// The guests pace about out of the host's sight, so that only the host's marine changes its picture.
fn host_latency(ssh: &Path) {
    let level = field(|spawn, y| format!("{spawn:.<8}#.....{:.<6}", &".234.567.8."[y..=y]));
    let mut host =
        Host::start(ssh, &["--level", level.path().to_str().unwrap(), "--seats", SEVEN_GUESTS, "--calm"]);
    let own_lane = |screen: &vt100::Screen| screen.rows_formatted(0, 16).skip(9).take(6).collect();
    wait_for_stillness(&mut host.program);
    let alone = report_taps("the host alone", taps(&mut host.program, TAPS, arrow, own_lane));
    let guests = host.guests(7, Terminal::QUICK);
    guests[6].signal(Signal::STOP);
    let tap_while_guests_pace = |host: &Program, right: bool, down: bool| {
        for guest in guests.iter().take(6).filter(|_| !down) {
            arrow(guest, !right, false);
            arrow(guest, right, true);
        }
        arrow(host, right, down)
    };
    let crowded =
        report_taps("with the guests", taps(&mut host.program, TAPS, tap_while_guests_pace, own_lane));
    println!("  seven guests, one of them stalled, make it {:.2} times as long", crowded / alone);
}

/// A practice level of 11 rows. `row` is given the first spawn in the middle one, and the row's number.
fn field(row: impl Fn(&str, usize) -> String) -> NamedTempFile {
    let rows: String = (0..11).map(|y| row(if y == 5 { "1" } else { "" }, y) + "\n").collect();
    let level = NamedTempFile::with_suffix(".toml").unwrap();
    std::fs::write(&level, format!("map = '''\n{rows}'''\n")).unwrap();
    level
}

/// Every player runs and fires, so that each picture keeps changing.
fn full_round(ssh: &Path) {
    for (name, count, size) in
        [("seven guests at 80x24", 7, (80, 24)), ("sixteen at 500x150", 16, (500, 150))]
    {
        let mut host =
            Host::start(ssh, &["--level", "muster-hall", "--seats", SEVEN_GUESTS, "--mutators", "clones"]);
        let mut guests = host.guests(count, Terminal { size, ..Terminal::QUICK });
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let (start, time) = (Instant::now(), host.program.processor_time());
        let rate = tick_rate(&mut host.program, Duration::from_secs(30), |host| {
            let player = guests.get(random.random_range(..8_usize)).unwrap_or(host);
            let [up, down] = [0; 2].map(|_| random.random_range('A'..='D'));
            player.send(&format!("\x1b[1;1:3{up}\x1b[1;1:1{down}\x1b[46;1:1u\x1b[46;1:3u"));
        });
        let seconds = start.elapsed().as_secs_f64();
        let share = (host.program.processor_time() - time).as_secs_f64() / seconds * 100.0;
        let memory = megabytes(host.program.id(), "VmHWM").unwrap();
        guests[0].run_for(Duration::ZERO);
        println!(
            "  {name}: {share:.1}% of a core, {memory:.1} MB at most, {rate:.3} ticks a second, {:.0} frames a second at the host and {:.0} at a guest",
            host.program.frames as f64 / seconds,
            guests[0].frames as f64 / seconds,
        );
    }
}

/// A guest holds a direction and taps across it, through a relay that adds a round trip of 100±20 ms.
pub fn lanes() {
    let Some(ssh) = on_path("ssh") else { return println!("  no ssh: install OpenSSH's client") };
    let level = field(|spawn, _| format!("{spawn:.<60}"));
    let mut host = Host::start(&ssh, &["--level", level.path().to_str().unwrap(), "--seats", "guest"]);
    let mut guest = host.guest_at(relay_to(host.port), Terminal::QUICK);
    let (mut random, lengths) =
        (Xoshiro256PlusPlus::seed_from_u64(1), WeightedIndex::new(REAL_TAPS).unwrap());
    let key = |guest: &Program, arrow: char, motion: u8| guest.send(&format!("\x1b[1;1:{motion}{arrow}"));
    let (mut run, mut exact, mut lane_steps) = ('C', 0, 0);
    guest.run_for(Duration::from_secs(2));
    key(&guest, run, 1);
    guest.run_for(Duration::from_secs(1));
    let mut at = [0, 5];
    for _ in 0..LANE_CHANGES {
        if (run, at[0] > 48) == ('C', true) || (run, at[0] < 11) == ('D', true) {
            key(&guest, run, 3);
            run = if run == 'C' { 'D' } else { 'C' };
            key(&guest, run, 1);
            guest.run_for(Duration::from_millis(600));
        }
        let (across, ticks) =
            (if at[1] < 5 { 'B' } else { 'A' }, random.sample(&lengths) as f64 + random.random::<f64>());
        key(&guest, across, 1);
        thread::sleep(Duration::from_secs_f64(ticks / 60.0));
        key(&guest, across, 3);
        guest.run_for(Duration::from_millis(random.random_range(500..700)));
        host.program.run_for(Duration::ZERO);
        let steps: Vec<Value> =
            host.program.log().into_iter().filter(|event| event["event"] == "step").collect();
        at = [0, 1].map(|axis| steps.last().unwrap()["to"][axis].as_i64().unwrap());
        let so_far = steps.iter().filter(|step| step["from"][1] != step["to"][1]).count();
        exact += usize::from(so_far - std::mem::replace(&mut lane_steps, so_far) == 1);
    }
    println!("  {exact} of {LANE_CHANGES} taps moved exactly one lane");
}

/// Returns the relay's port. It serves one connection.
fn relay_to(port: u16) -> u16 {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let own = listener.local_addr().unwrap().port();
    thread::spawn(move || {
        let ends = [listener.accept().unwrap().0, TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap()];
        for (from, to) in [(0, 1), (1, 0)] {
            delay(ends[from].try_clone().unwrap(), ends[to].try_clone().unwrap(), from as u64);
        }
    });
    own
}

/// Passes each read on after 40 to 60 ms, in order.
fn delay(mut from: TcpStream, mut to: TcpStream, seed: u64) {
    let (send, waiting) = mpsc::channel::<(Instant, Vec<u8>)>();
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        let (mut random, mut bytes) = (Xoshiro256PlusPlus::seed_from_u64(seed), vec![0; 1 << 16]);
        while let Ok(length @ 1..) = from.read(&mut bytes) {
            let due = Instant::now() + Duration::from_micros(random.random_range(40_000..=60_000));
            let _ = send.send((due, bytes[..length].to_vec()));
        }
    });
    thread::spawn(move || {
        for (due, bytes) in waiting {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            let _ = to.write_all(&bytes);
        }
    });
}
