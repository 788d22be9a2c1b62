//! The real binary in a pseudo-terminal, with a terminal emulated on the other side.

use std::ffi::OsString;
use std::fs::File;
use std::io::{Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal};
use rustix::termios::{self, LocalModes, OptionalActions};

use super::emulator::{Emulator, Kind, Motion};
use super::{BINARY, Home, VirtualPads, named, repeat_until, wait_until};

/// The game never writes this byte, so the tests use it to mark a place in the output.
const MARK: u8 = 0;

/// A game about to start: 80x24, truecolour, UTF-8, and no display, unless told otherwise.
pub struct Launch {
    command: CommandBuilder,
    kind: Kind,
    size: (u16, u16),
}

pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Option<Box<dyn MasterPty + Send>>,
    /// The game's end, held open as a shell would.
    slave: File,
    original_settings: String,
    state: Arc<Mutex<State>>,
    reader: Option<JoinHandle<()>>,
    reading: Arc<Mutex<()>>,
}

struct State {
    parser: vt100::Parser<Emulator>,
    /// The last screen with no update half drawn.
    shown: vt100::Screen,
    output: Vec<u8>,
    marks: usize,
    keyboard: Option<Box<dyn Write + Send>>,
}

impl Launch {
    fn new(home: &Home, kind: Kind, arguments: &[&str]) -> Self {
        let mut command = CommandBuilder::new(BINARY);
        command.args(arguments);
        command.cwd(home.path(""));
        command.env_clear();
        command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
        home.variables().into_iter().for_each(|(name, value)| command.env(name, value));
        let launch = Self { command, kind, size: (80, 24) };
        launch.env("TERM", "xterm-256color").env("COLORTERM", "truecolor").env("LANG", "C.UTF-8")
    }

    pub fn size(self, columns: u16, rows: u16) -> Self {
        Self { size: (columns, rows), ..self }
    }

    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.command.env(name, value);
        self
    }

    pub fn pads(self, pads: &VirtualPads) -> Self {
        self.under(pads.wrapper())
    }

    /// Runs `wrapper`, with the game's command line as its last arguments.
    pub fn under(mut self, wrapper: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.command.get_argv_mut().splice(..0, wrapper.into_iter().map(Into::into));
        self
    }

    /// Runs another program in place of the game.
    pub fn instead(mut self, command: Vec<String>) -> Self {
        *self.command.get_argv_mut() = command.into_iter().map(Into::into).collect();
        self
    }

    pub fn start(self) -> Pty {
        let (cols, rows) = self.size;
        let pair =
            portable_pty::native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave =
            File::from(rustix::fs::open(pair.master.tty_name().unwrap(), flags, Mode::empty()).unwrap());
        let emulator = Emulator { kind: self.kind, ..Emulator::default() };
        let parser = vt100::Parser::new_with_callbacks(at_least_two(rows), at_least_two(cols), 0, emulator);
        let keyboard = Some(pair.master.take_writer().unwrap());
        let state = State { shown: parser.screen().clone(), parser, output: Vec::new(), marks: 0, keyboard };
        let state = Arc::new(Mutex::new(state));
        let (shared, source) = (Arc::clone(&state), pair.master.try_clone_reader().unwrap());
        let reading = Arc::<Mutex<()>>::default();
        Pty {
            reading: Arc::clone(&reading),
            original_settings: settings(&slave),
            child: pair.slave.spawn_command(self.command).unwrap(),
            reader: Some(std::thread::spawn(move || emulate(source, &shared, &reading))),
            master: Some(pair.master),
            slave,
            state,
        }
    }
}

fn at_least_two(cells: u16) -> std::num::NonZeroU16 {
    cells.max(2).try_into().unwrap()
}

fn settings(terminal: &File) -> String {
    format!("{:?}", termios::tcgetattr(terminal).unwrap())
}

fn emulate(mut source: Box<dyn Read + Send>, state: &Mutex<State>, reading: &Mutex<()>) {
    let mut bytes = vec![0; 1 << 16];
    while let Ok(length @ 1..) = source.read(&mut bytes) {
        drop(reading.lock());
        let state = &mut *state.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(keyboard) = &mut state.keyboard else { return };
        state.parser.process(&bytes[..length]);
        state.output.extend(bytes[..length].iter().filter(|&&byte| byte != MARK));
        state.marks += bytes[..length].iter().filter(|&&byte| byte == MARK).count();
        let _ = keyboard.write_all(&std::mem::take(&mut state.parser.callbacks_mut().answers));
        if !state.parser.callbacks().in_update {
            state.shown = state.parser.screen().clone();
        }
    }
}

impl Pty {
    /// In a terminal that reports releases.
    pub fn kitty(home: &Home, arguments: &[&str]) -> Launch {
        Launch::new(home, Kind::Kitty, arguments)
    }

    /// In a terminal that reports no releases, so a direction key steers.
    pub fn legacy(home: &Home, arguments: &[&str]) -> Launch {
        Launch::new(home, Kind::Legacy, arguments)
    }

    /// In a terminal that reports no releases and answers no questions.
    pub fn silent(home: &Home, arguments: &[&str]) -> Launch {
        Launch::new(home, Kind::Silent, arguments)
    }

    /// Presses and releases each key of a list such as `"down down enter"`. A key is a character, or
    /// `up`, `down`, `left`, `right`, `enter`, `esc`, `space`, `tab` or `backspace`, perhaps after `ctrl+`.
    /// They leave in one write, so that a busy machine puts no gap between them.
    /// Wait for something on the screen first: keys sent sooner arrive before the game's modes.
    pub fn tap(&self, keys: &str) {
        self.send_keys(keys, &[Motion::Press, Motion::Release]);
    }

    /// Taps `key` until the screen shows `text`, and returns all that it shows.
    #[track_caller]
    pub fn tap_until(&self, key: &str, text: &str) -> String {
        // A busy machine can pause the game.
        let press = || self.tap(if self.text().contains("▸ Resume") { "enter" } else { key });
        repeat_until(press, || {
            Some(self.text()).filter(|shown| shown.contains(text)).ok_or_else(|| self.text())
        })
    }

    /// Taps `key` until the file `log` has a shot, which shows that play has gone on.
    #[track_caller]
    pub fn tap_until_it_fires(&self, key: &str, home: &Home) {
        let has_fired = || !named(&home.log("log"), "shot").is_empty();
        repeat_until(|| self.tap(key), || has_fired().then_some(()).ok_or_else(|| self.text()));
    }

    /// Moves down a menu until the row with `label` is selected, and chooses it.
    #[track_caller]
    pub fn choose(&self, label: &str) {
        let selected = |text: &str| Some(text.split_once("▸ ")?.1.split("  ").next()?.to_owned());
        self.wait_for(label);
        let mut left = None;
        wait_until(|| {
            let shown = self.text();
            let now = selected(&shown);
            if now.as_ref().is_some_and(|now| now.starts_with(label)) {
                return Ok(());
            }
            // One press at a time, so that none is on its way when the row is reached.
            if now.is_some() && now != left {
                left = now;
                self.tap("down");
            }
            Err(shown)
        });
        self.tap("enter");
    }

    pub fn hold(&self, key: &str) {
        self.send_keys(key, &[Motion::Press]);
    }

    pub fn repeat(&self, key: &str) {
        self.send_keys(key, &[Motion::Repeat]);
    }

    pub fn release(&self, key: &str) {
        self.send_keys(key, &[Motion::Release]);
    }

    fn send_keys(&self, keys: &str, motions: &[Motion]) {
        let state = self.state();
        let (terminal, screen) = (state.parser.callbacks(), state.parser.screen());
        let encode = |key| motions.iter().map(move |&motion| terminal.encode(screen, key, motion));
        let bytes: String = keys.split_whitespace().flat_map(encode).collect();
        drop(state);
        self.send(bytes);
    }

    pub fn send(&self, bytes: impl AsRef<[u8]>) {
        self.state().keyboard.as_mut().unwrap().write_all(bytes.as_ref()).unwrap();
    }

    /// Sends bytes just as the game ends its keyboard mode, like releases that were already in flight.
    pub fn send_as_the_modes_end(&self, bytes: &str) {
        self.state().parser.callbacks_mut().in_flight = bytes.into();
    }

    /// Stops reading the game's output until the result is dropped.
    pub fn freeze(&self) -> MutexGuard<'_, ()> {
        self.reading.lock().unwrap()
    }

    /// How many times the game has cleared the screen.
    pub fn repaints(&self) -> usize {
        self.state().output.windows(4).filter(|bytes| bytes == b"\x1b[2J").count()
    }

    /// Waits until the game has the terminal and has drawn something.
    #[track_caller]
    pub fn wait_for_picture(&self) {
        self.wait_for_screen("a picture", |screen| {
            screen.alternate_screen() && !screen.contents().trim().is_empty()
        });
    }

    pub fn lose_focus(&self) {
        assert!(self.state().parser.callbacks().focus_reports, "the game did not ask about the focus");
        self.send("\x1b[O");
    }

    /// What is shown, never in the middle of a frame.
    pub fn screen(&self) -> vt100::Screen {
        self.state().shown.clone()
    }

    pub fn text(&self) -> String {
        self.state().shown.contents()
    }

    /// Every byte that the game has written.
    pub fn output(&self) -> Vec<u8> {
        self.state().output.clone()
    }

    /// Waits until the game has written `text`, on the screen or as a sequence.
    #[track_caller]
    pub fn wait_for_output(&self, text: &str) {
        let is_written = || String::from_utf8_lossy(&self.output()).contains(text);
        wait_until(|| {
            is_written().then_some(()).ok_or_else(|| format!("no {text:?} before\n{}", self.text()))
        });
    }

    /// Waits until the game has offered `text` to the clipboard.
    #[track_caller]
    pub fn wait_for_copy(&self, text: &str) {
        self.wait_for_output(&format!("\x1b]52;c;{}\x07", data_encoding::BASE64.encode(text.as_bytes())));
    }

    /// Every frame so far, in a terminal that has kept its size.
    pub fn frames(&self) -> impl Iterator<Item = vt100::Screen> + use<> {
        let (rows, columns) = self.screen().size();
        let mut terminal = vt100::Parser::new(rows, columns, 0);
        let output = String::from_utf8_lossy(&self.output()).into_owned();
        let frames: Vec<String> = output.split_inclusive("\x1b[?2026l").map(String::from).collect();
        frames.into_iter().map(move |frame| {
            terminal.process(frame.as_bytes());
            terminal.screen().clone()
        })
    }

    /// Waits until any frame since the start has shown `text`. Use it for what is up only for a moment.
    #[track_caller]
    pub fn wait_until_shown(&self, text: &str) {
        let was_shown = || self.frames().any(|frame| frame.contents().contains(text));
        wait_until(|| {
            was_shown().then_some(()).ok_or_else(|| format!("no {text:?} before\n{}", self.text()))
        });
    }

    /// Waits until the screen shows `text`, and returns all that it shows.
    #[track_caller]
    pub fn wait_for(&self, text: &str) -> String {
        self.wait_for_screen(text, |screen| screen.contents().contains(text)).contents()
    }

    #[track_caller]
    pub fn wait_for_screen(&self, what: &str, condition: impl Fn(&vt100::Screen) -> bool) -> vt100::Screen {
        wait_until(|| {
            let screen = self.screen();
            if condition(&screen) {
                Ok(screen)
            } else {
                Err(format!("no {what:?} in\n{}", screen.contents()))
            }
        })
    }

    /// Also wipes the screen, as a real terminal may, so only a full repaint brings the picture back.
    pub fn resize(&self, cols: u16, rows: u16) {
        let mut state = self.state();
        state.parser.set_size(at_least_two(1), at_least_two(1));
        state.parser.set_size(at_least_two(rows), at_least_two(cols));
        state.shown = state.parser.screen().clone();
        self.claim_size(cols, rows);
    }

    /// Tells the game a size that the screen need not have.
    pub fn claim_size(&self, cols: u16, rows: u16) {
        self.master.as_ref().unwrap().resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        rustix::process::kill_process(self.pid(), signal).unwrap();
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap()
    }

    /// Closes the terminal's window.
    pub fn hang_up(&mut self) {
        self.state().keyboard = None;
        let _ = self.slave.write_all(&[MARK]);
        self.reader.take().map(JoinHandle::join);
        self.master = None;
    }

    /// Waits for the game to end. `None` if a signal killed it.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> Option<u32> {
        let status = wait_until(|| {
            let status = self.child.try_wait().unwrap();
            status.ok_or_else(|| format!("still on\n{}", self.text()))
        });
        if self.master.is_some() {
            self.catch_up();
        }
        status.signal().is_none().then_some(status.exit_code())
    }

    /// Presses Ctrl+C, and checks that the game ends well and gives the terminal back.
    #[track_caller]
    pub fn quit(&mut self) {
        self.hold("ctrl+c");
        assert_eq!(self.wait_for_exit(), Some(0), "{}", self.text());
        self.assert_given_back();
    }

    /// Whether the terminal's line settings are those that the game found.
    pub fn is_cooked(&self) -> bool {
        settings(&self.slave) == self.original_settings
    }

    /// Checks that every mode is as it was, and that nothing waits to be typed at the prompt.
    #[track_caller]
    pub fn assert_given_back(&self) {
        self.catch_up();
        assert!(self.is_cooked(), "the line settings were not restored");
        let state = self.state();
        let (screen, modes) = (state.parser.screen(), state.parser.callbacks());
        assert!(
            !screen.alternate_screen() && !screen.hide_cursor(),
            "the screen or the cursor was not restored"
        );
        assert!(!modes.focus_reports && !modes.no_wrap && !modes.in_update, "a mode was left on");
        assert!(!screen.bracketed_paste(), "pastes are still marked");
        assert_eq!((screen.mouse_protocol_mode(), screen.mouse_protocol_encoding()), Default::default());
        assert!(modes.flags.iter().all(Vec::is_empty), "keyboard flags were left on");
        assert_eq!((screen.fgcolor(), screen.bgcolor(), screen.bold()), Default::default());
        assert!(!screen.contents().contains("^["), "a sequence was echoed:\n{}", screen.contents());
        // A line that is not finished counts as waiting only outside canonical mode.
        let cooked = termios::tcgetattr(&self.slave).unwrap();
        let mut uncooked = cooked.clone();
        uncooked.local_modes.remove(LocalModes::ICANON);
        termios::tcsetattr(&self.slave, OptionalActions::Now, &uncooked).unwrap();
        assert_eq!(rustix::io::ioctl_fionread(&self.slave), Ok(0), "input was left for the shell");
        termios::tcsetattr(&self.slave, OptionalActions::Now, &cooked).unwrap();
    }

    /// Waits until all that has been written is on the screen.
    fn catch_up(&self) {
        let marks = self.state().marks;
        (&self.slave).write_all(&[MARK]).unwrap();
        wait_until(|| (self.state().marks > marks).then_some(()).ok_or_else(|| "unread output".into()));
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = rustix::process::kill_process_group(self.pid(), Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
