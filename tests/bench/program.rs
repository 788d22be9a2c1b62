//! A program in a pseudo-terminal, with the time at which each of its bytes was read.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal};
use tempfile::TempDir;

/// This build, unless `TERMKREEP` names another to compare it with.
pub static GAME: LazyLock<String> = LazyLock::new(|| {
    std::env::var("TERMKREEP").unwrap_or_else(|_| env!("CARGO_BIN_EXE_termkreep").to_owned())
});
const PATIENCE: Duration = Duration::from_secs(20);
/// No program here writes this byte, so it can mark a place in the output.
const MARK: u8 = 0;
const ANSWERS: [(&[u8], &[u8]); 3] =
    [(b"\x1b[?u", b"\x1b[?31u"), (b"\x1b[c", b"\x1b[?62;22c"), (b"\x1b[6n", b"\x1b[1;1R")];

#[derive(Clone, Copy)]
pub struct Terminal {
    pub size: (u16, u16),
    pub bytes_a_second: Option<u32>,
    pub answers: bool,
}

impl Terminal {
    pub const QUICK: Self = Self { size: (80, 24), bytes_a_second: None, answers: true };
}

pub struct Program {
    pub started: Instant,
    pub bytes: usize,
    /// Synchronized updates.
    pub frames: usize,
    child: Box<dyn Child + Send + Sync>,
    _master: Box<dyn MasterPty + Send>,
    slave: File,
    keyboard: Arc<Mutex<Box<dyn Write + Send>>>,
    chunks: Receiver<(Instant, Vec<u8>)>,
    parser: vt100::Parser,
    tail: Vec<u8>,
    home: TempDir,
}

impl Program {
    pub fn start(program: &Path, arguments: &[&str], terminal: Terminal) -> Self {
        let home = TempDir::new().unwrap();
        let mut command = CommandBuilder::new(std::path::absolute(program).unwrap());
        command.args(arguments);
        command.cwd(home.path());
        command.env_clear();
        command.env("HOME", home.path());
        command.env("TMPDIR", home.path());
        for (name, value) in [("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("LANG", "C.UTF-8")] {
            command.env(name, value);
        }
        let (cols, rows) = terminal.size;
        let pair =
            portable_pty::native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let flags = OFlags::WRONLY | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave = rustix::fs::open(pair.master.tty_name().unwrap(), flags, Mode::empty()).unwrap().into();
        let keyboard = Arc::new(Mutex::new(pair.master.take_writer().unwrap()));
        let (source, answers) = (pair.master.try_clone_reader().unwrap(), Arc::clone(&keyboard));
        let (send, chunks) = mpsc::channel();
        std::thread::spawn(move || read(source, terminal, &answers, &send));
        let parser = vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0);
        let (started, child) = (Instant::now(), pair.slave.spawn_command(command).unwrap());
        Self {
            started,
            bytes: 0,
            frames: 0,
            child,
            _master: pair.master,
            slave,
            keyboard,
            chunks,
            parser,
            tail: Vec::new(),
            home,
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Returns the moment just before the bytes were written.
    pub fn send(&self, bytes: &str) -> Instant {
        let mut keyboard = self.keyboard.lock().unwrap();
        let now = Instant::now();
        keyboard.write_all(bytes.as_bytes()).unwrap();
        now
    }

    pub fn run_for(&mut self, time: Duration) {
        let end = Instant::now() + time;
        while let Ok((_, chunk)) = self.chunks.recv_timeout(end.saturating_duration_since(Instant::now())) {
            self.take(&chunk);
        }
    }

    /// Returns when the bytes that made `condition` true were read.
    pub fn run_until(&mut self, condition: impl Fn(&Self) -> bool) -> Instant {
        let end = Instant::now() + PATIENCE;
        loop {
            let chunk = self.chunks.recv_timeout(end.saturating_duration_since(Instant::now()));
            let Ok((at, chunk)) = chunk else { panic!("gave up waiting on\n{}", self.screen().contents()) };
            self.take(&chunk);
            if condition(self) {
                return at;
            }
        }
    }

    /// How long the terminal takes to read all that the program has written or is writing now.
    pub fn backlog(&mut self) -> Duration {
        let start = Instant::now();
        self.slave.write_all(&[MARK]).unwrap();
        self.run_until(|program| program.tail.contains(&MARK)) - start
    }

    pub fn processor_time(&self) -> Duration {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.id())).unwrap();
        let fields = stat.rsplit(") ").next().unwrap().split(' ');
        let user_and_system: u64 = fields.skip(11).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum();
        Duration::from_secs(user_and_system) / rustix::param::clock_ticks_per_second() as u32
    }

    /// The whole lines so far of the file `log`.
    pub fn log(&self) -> Vec<serde_json::Value> {
        let text = std::fs::read_to_string(self.path("log")).unwrap_or_default();
        text.lines().map_while(|line| serde_json::from_str(line).ok()).collect()
    }

    pub fn signal(&self, signal: Signal) {
        let _ = rustix::process::kill_process(Pid::from_raw(self.id() as i32).unwrap(), signal);
    }

    pub fn id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    fn take(&mut self, chunk: &[u8]) {
        const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
        self.parser.process(chunk);
        self.bytes += chunk.len();
        self.tail.retain(|&byte| byte != MARK);
        self.frames += count_new(&mut self.tail, chunk, END_OF_FRAME);
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.signal(Signal::KILL);
        let _ = self.child.wait();
    }
}

/// Counts the patterns that end in `chunk`. `tail` carries the bytes before it, and ends with it.
fn count_new(tail: &mut Vec<u8>, chunk: &[u8], pattern: &[u8]) -> usize {
    tail.drain(..tail.len().saturating_sub(pattern.len() - 1));
    tail.extend(chunk);
    tail.windows(pattern.len()).filter(|bytes| *bytes == pattern).count()
}

fn read(
    mut source: Box<dyn Read + Send>,
    terminal: Terminal,
    keyboard: &Mutex<Box<dyn Write + Send>>,
    chunks: &mpsc::Sender<(Instant, Vec<u8>)>,
) {
    let mut bytes = vec![0; terminal.bytes_a_second.map_or(1 << 16, |rate| rate as usize / 100)];
    let mut tails = ANSWERS.map(|_| Vec::new());
    while let Ok(length @ 1..) = source.read(&mut bytes) {
        if let Some(rate) = terminal.bytes_a_second {
            std::thread::sleep(Duration::from_secs(length as u64) / rate);
        }
        let (at, chunk) = (Instant::now(), &bytes[..length]);
        for ((question, answer), tail) in ANSWERS.iter().zip(&mut tails).filter(|_| terminal.answers) {
            let _ = keyboard.lock().unwrap().write_all(&answer.repeat(count_new(tail, chunk, question)));
        }
        if chunks.send((at, chunk.to_vec())).is_err() {
            return;
        }
    }
}

pub fn on_path(name: &str) -> Option<PathBuf> {
    std::env::split_paths(&std::env::var_os("PATH")?)
        .map(|folder| folder.join(name))
        .find(|file| file.is_file())
}

/// A line of `/proc/ID/status`, such as `VmRSS`, in megabytes.
pub fn megabytes(id: u32, field: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with(field))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? * 1024.0 / 1e6)
}
