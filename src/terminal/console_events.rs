//! What Windows has in place of signals: Ctrl+Break, closing the window, logging off and shutting down.

use std::sync::Arc;
use std::time::Duration;
use std::{io, process, thread};

use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_logoff, ctrl_shutdown};

use super::handle::{Signal, TerminalState};

/// How long the app has to leave by itself, and then how long the terminal has to be given back.
/// Windows ends a process five seconds after its window is closed.
const TIME_TO_LEAVE: Duration = Duration::from_secs(4);
const TIME_TO_GIVE_BACK: Duration = Duration::from_millis(500);
/// `STATUS_CONTROL_C_EXIT`, which is what Windows itself would end the process with.
const INTERRUPTED: i32 = 0xC000_013A_u32.cast_signed();

/// Turns each of them into [`Signal::Quit`]. Windows ends the process as soon as the handler of a
/// closing window returns, and tokio's does not return, which leaves time for the last save.
pub fn watch(shared: &Arc<TerminalState>) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let (mut interrupt, mut break_key) = (ctrl_c()?, ctrl_break()?);
    let (mut close, mut log_off, mut shut_down) = (ctrl_close()?, ctrl_logoff()?, ctrl_shutdown()?);
    let shared = Arc::clone(shared);
    thread::Builder::new().name("console events".into()).spawn(move || {
        runtime.block_on(async {
            tokio::select! {
                _ = interrupt.recv() => {}
                _ = break_key.recv() => {}
                _ = close.recv() => {}
                _ = log_off.recv() => {}
                _ = shut_down.recv() => {}
            }
        });
        (shared.on_signal)(Signal::Quit);
        thread::sleep(TIME_TO_LEAVE);
        shared.close_within(TIME_TO_GIVE_BACK);
        process::exit(INTERRUPTED);
    })?;
    Ok(())
}
