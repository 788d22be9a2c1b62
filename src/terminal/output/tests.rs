//! Frames that are sent by their caller, to a terminal with more or less room for them.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use ratatui::style::Style;

use super::*;

const SIZE: Size = Size::new(20, 2);
const PATIENCE: Duration = Duration::from_secs(20);

/// It takes `room` bytes of a write that must not wait, and all of one that may.
struct Pty {
    room: usize,
    written: Sender<Vec<u8>>,
}

impl Stream for Pty {
    fn send(&self, bytes: &[u8]) -> io::Result<()> {
        self.written.send(bytes.to_vec()).map_err(io::Error::other)
    }

    fn sends_at_once(&self) -> bool {
        true
    }

    fn send_what_fits(&self, bytes: &[u8]) -> usize {
        let fitting = &bytes[..bytes.len().min(self.room)];
        self.send(fitting).map_or(0, |()| fitting.len())
    }

    fn size(&self) -> Size {
        SIZE
    }
}

/// Its thread has not been started.
fn open(room: usize) -> (FrameWriter, Receiver<Vec<u8>>) {
    let (written, read) = mpsc::channel();
    let writer = FrameWriter::new(Arc::new(Pty { room, written }), Environment::read(|_| None, || None));
    writer.open().unwrap();
    assert!(so_far(&read).contains("\x1b[?1049h"));
    (writer, read)
}

fn show(writer: &FrameWriter, text: &str) {
    let mut frame = Layers::default().blank(SIZE);
    frame.text.set_string(0, 0, text, Style::new());
    // A busy machine must not decide the way that it goes.
    writer.lock().last_encoding = Duration::ZERO;
    writer.present(frame);
}

fn so_far(read: &Receiver<Vec<u8>>) -> String {
    String::from_utf8(read.try_iter().flatten().collect()).unwrap()
}

/// Runs the thread until `last` has been written, and returns all that was.
fn run_until(last: &str, writer: &FrameWriter, read: &Receiver<Vec<u8>>) -> String {
    thread::scope(|scope| {
        scope.spawn(|| writer.run().unwrap());
        let mut text = String::new();
        while !text.contains(last)
            && let Ok(bytes) = read.recv_timeout(PATIENCE)
        {
            text += str::from_utf8(&bytes).unwrap();
        }
        writer.finish();
        text
    })
}

fn whole_frames(texts: &[&str]) -> String {
    let (writer, read) = open(usize::MAX);
    texts.iter().for_each(|text| show(&writer, text));
    so_far(&read)
}

#[test]
fn a_frame_that_fits_goes_out_without_the_thread() {
    let sent = whole_frames(&["one", "two"]);
    assert!(sent.contains("one") && sent.ends_with("two\x1b[?2026l"), "{sent:?}");
}

#[test]
fn the_thread_finishes_a_frame_that_did_not_fit_and_then_sends_only_the_latest() {
    for room in [0, 1, 12, 30] {
        let (writer, read) = open(room);
        ["one", "two", "six"].into_iter().for_each(|text| show(&writer, text));
        let begun = so_far(&read);
        assert_eq!(begun.len(), room);
        assert_eq!(begun + &run_until("six", &writer, &read), whole_frames(&["one", "six"]));
    }
}

#[test]
fn a_frame_that_was_begun_is_finished_before_the_terminal_is_given_back() {
    let (writer, read) = open(12);
    show(&writer, "one");
    writer.close();
    let sent = so_far(&read);
    assert!(sent.strip_prefix(&whole_frames(&["one"])).is_some_and(|rest| rest.contains("\x1b[?1049l")));
}

#[test]
fn what_was_asked_for_beside_the_picture_goes_ahead_of_it() {
    let mouse: fn(&FrameWriter) = |writer| writer.use_mouse(MouseUse::Tracked);
    let copy: fn(&FrameWriter) = |writer| writer.copy("code".to_owned());
    for (ask, opening) in [(mouse, "\x1b[?1002h"), (copy, "\x1b]52;c;")] {
        let (writer, read) = open(usize::MAX);
        ask(&writer);
        show(&writer, "one");
        let sent = run_until("one", &writer, &read);
        assert!(sent.starts_with(opening) && sent.ends_with(&whole_frames(&["one"])), "{sent:?}");
    }
}
