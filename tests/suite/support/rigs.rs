//! The rigs in `tests/rigs`. Tests that use them are ignored by plain `cargo test`, and fail without them.

use std::ffi::OsString;
use std::fs::{File, OpenOptions};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use rustix::process::{Pid, Signal};

use super::{Home, wait_until};

pub fn rig(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rigs").join(name)
}

/// A script that a rig plays as its lines arrive.
fn fifo(path: &Path) -> File {
    assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
    // Opened for reading too, so that this does not wait for the rig.
    OpenOptions::new().read(true).write(true).open(path).unwrap()
}

/// Pads that gilrs sees. Give them to `Launch::pads`.
pub struct VirtualPads {
    count: usize,
    kinds: String,
    script: File,
    script_path: PathBuf,
    rumble_log: PathBuf,
}

impl VirtualPads {
    /// Xbox 360 pads.
    pub fn new(home: &Home, count: usize) -> Self {
        Self::of_kinds(home, count, "")
    }

    /// `kinds` is as `virtual-pads --help` describes. The first `count` are plugged in at the start.
    pub fn of_kinds(home: &Home, count: usize, kinds: &str) -> Self {
        let check = Command::new(rig("virtual-pads")).arg("--help").output().unwrap();
        assert!(check.status.success(), "{}", String::from_utf8_lossy(&check.stderr));
        let script_path = home.path("pads.fifo");
        let kinds = kinds.to_owned();
        Self { count, kinds, script: fifo(&script_path), script_path, rumble_log: home.path("rumble.log") }
    }

    /// Queues lines of the script that `virtual-pads --help` describes, separated by `;`.
    pub fn play(&self, lines: &str) {
        (&self.script).write_all(format!("{}\n", lines.replace(';', "\n")).as_bytes()).unwrap();
    }

    /// Every strength that a pad's strong motor has been set to.
    pub fn rumbles(&self, pad: usize) -> Vec<u16> {
        let log = std::fs::read_to_string(&self.rumble_log).unwrap_or_default();
        let lines = log.lines().map(|line| line.split(' ').collect::<Vec<_>>());
        lines.filter(|words| words[1] == pad.to_string()).map(|words| words[2].parse().unwrap()).collect()
    }

    pub(super) fn wrapper(&self) -> [OsString; 10] {
        let (script, log) = (self.script_path.clone().into(), self.rumble_log.clone().into());
        let count = self.count.to_string().into();
        [
            rig("virtual-pads").into(),
            "--pads".into(),
            count,
            "--kinds".into(),
            self.kinds.clone().into(),
            "--script".into(),
            script,
            "--rumble-log".into(),
            log,
            "--".into(),
        ]
    }
}

/// A command in a real terminal, at 80x24 on a private display. On Wayland, the file `held` lists the
/// keys that are down.
pub struct Desktop {
    rig: Child,
    script: File,
}

impl Desktop {
    pub fn start(home: &Home, terminal: &str, command: &[&str]) -> Self {
        let path = home.path("keys.fifo");
        let script = fifo(&path);
        let mut rig = Command::new(rig("in-terminal"));
        rig.args([terminal, "80x24", "--held", "held", "--script"]).arg(path).arg("--").args(command);
        rig.envs(home.variables()).env_remove("SSH_CONNECTION").current_dir(home.path(""));
        Self { rig: rig.spawn().unwrap(), script }
    }

    /// Queues lines of the script that `in-terminal --help` describes, separated by `;`.
    pub fn play(&self, lines: &str) {
        (&self.script).write_all(format!("{}\n", lines.replace(';', "\n")).as_bytes()).unwrap();
    }

    /// Presses Ctrl+C, and checks that the command ends well.
    #[track_caller]
    pub fn quit(&mut self) {
        // 54 is the key in the place of C under any layout. The rig notices the end while it waits.
        self.play("down Control_L; tap 54 30; up Control_L; wait 60000; wait 0");
        let status =
            wait_until(|| self.rig.try_wait().unwrap().ok_or_else(|| "the rig is still running".into()));
        assert_eq!(status.code(), Some(0));
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        if let Ok(None) = self.rig.try_wait() {
            let _ = rustix::process::kill_process(Pid::from_child(&self.rig), Signal::TERM);
            let _ = self.rig.wait();
        }
    }
}
