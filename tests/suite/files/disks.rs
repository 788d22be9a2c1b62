//! Disks that fail.

use std::fs;
use std::process::Command;

use crate::support::{BINARY, Home, Run};

/// Runs a shell script in which `$GAME` is the game, under `wrapper` if there is one.
fn shell(home: &Home, wrapper: &[&str], script: &str) -> Run {
    let words = [wrapper, &["sh", "-c", script]].concat();
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).envs(home.variables()).env("GAME", BINARY);
    let output = command.current_dir(home.path("")).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

#[test]
fn a_write_that_fails_is_an_error_and_leaves_the_old_file() {
    let home = Home::new();
    home.write("old", "precious");
    home.write("match.replay", include_bytes!("../../samples/match.replay"));
    for command in
        ["config --write --config new", "simulate --ticks 9 --record old", "replay match.replay --gif old"]
    {
        let run = shell(&home, &[], &format!("ulimit -f 0; exec \"$GAME\" {command}"));
        assert!(run.status == Some(1) && run.stderr.contains("cannot be written"), "{command}: {run:?}");
    }
    assert_eq!(fs::read_to_string(home.path("old")).unwrap(), "precious");
    assert!(!home.path("new").exists());
    let full = home.run(&["simulate", "--ticks", "9", "--record", "/dev/full"]);
    assert!(full.status == Some(1) && full.stderr.contains("the disk is full"), "{full:?}");
}

/// Permissions do not bind root, so this mounts a tiny disk that only its own shell can see.
#[test]
#[ignore = "needs unshare and user namespaces"]
fn a_really_full_or_read_only_disk_loses_nothing() {
    for (spoil, words) in [
        ("cat /dev/zero >disk/filler 2>/dev/null", "the disk is full"),
        ("mount -o remount,ro disk", "the disk is read-only"),
    ] {
        let script = format!(
            "mkdir disk; mount -t tmpfs -o size=64k tiny disk || exit; echo precious >disk/old; {spoil}
             \"$GAME\" config --write --config disk/new; echo $?
             \"$GAME\" simulate --ticks 9 --record disk/old >/dev/null; echo $?
             rm -f disk/filler; cat disk/old; ls disk"
        );
        let run = shell(&Home::new(), &["unshare", "--map-root-user", "--mount"], &script);
        assert_eq!(
            (&*run.stdout, run.stderr.matches(words).count()),
            ("1\n1\nprecious\nold\n", 2),
            "{run:?}"
        );
    }
}
