//! What tmux sends on to the terminal around it.
//!
//! tmux always reads UTF-8, and answers questions about the cursor itself. But a client that was started
//! without a UTF-8 locale shows an underscore for each character beyond ASCII, and only tmux can say so.

use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// It answers in a few milliseconds. One that is stuck must not hold up the launch.
const PATIENCE: Duration = Duration::from_millis(250);

/// Whether the client that shows this pane takes UTF-8. `None` if tmux does not say.
pub fn client_has_utf8() -> Option<bool> {
    let (send, answer) = mpsc::channel();
    let mut tmux = Command::new("tmux");
    tmux.args(["display-message", "-p", "#{client_utf8}"]).stdin(Stdio::null());
    thread::Builder::new().spawn(move || send.send(tmux.output())).ok()?;
    match answer.recv_timeout(PATIENCE).ok()?.ok()?.stdout.trim_ascii() {
        b"1" => Some(true),
        b"0" => Some(false),
        _ => None,
    }
}
