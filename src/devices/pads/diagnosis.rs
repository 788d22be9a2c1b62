//! Why a pad may be missing. gilrs skips one that it cannot open, and says nothing.

use std::fs::{self, OpenOptions};
use std::path::Path;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PadProblem {
    pub cause: String,
    pub remedy: &'static str,
}

pub fn problems(failure: Option<String>) -> Vec<PadProblem> {
    // The builds that are linked without libudev set the variable themselves.
    let has_udev = !cfg!(any(target_env = "musl", target_arch = "arm"));
    let (nodes, shuns_udev) = (Path::new("/dev/input"), std::env::var_os("GILRS_DISABLE_UDEV").is_some());
    let mut problems = Vec::new();
    if let Some(failure) = failure {
        let remedy = if has_udev && shuns_udev {
            "Unset GILRS_DISABLE_UDEV, which makes the game look only in /dev/input."
        } else {
            "The keyboard and phones work without it."
        };
        problems.push(PadProblem { cause: format!("The search for pads failed: {failure}"), remedy });
    }
    if cfg!(target_os = "linux") {
        problems.extend(unreachable_pads(nodes, Path::new("/sys/class/input")));
    }
    problems
}

fn unreachable_pads(nodes: &Path, descriptions: &Path) -> Vec<PadProblem> {
    let Ok(entries) = fs::read_dir(nodes) else {
        return vec![PadProblem {
            cause: format!("There is no {}, so this system shows no input devices.", nodes.display()),
            remedy: "In a container or WSL, pass it through. Over ssh, pads must be on the remote machine.",
        }];
    };
    let problem = |entry: fs::DirEntry| {
        entry.file_name().to_str()?.strip_prefix("event")?;
        let device = descriptions.join(entry.file_name()).join("device");
        fs::read_to_string(device.join("capabilities/key")).ok().filter(|keys| has_pad_buttons(keys))?;
        let name = fs::read_to_string(device.join("name")).unwrap_or_default().replace(char::is_control, "");
        if fs::read_to_string(device.join("capabilities/abs")).is_ok_and(|axes| count_bits(&axes) < 2) {
            return Some(PadProblem {
                cause: format!("{name} has only buttons, and gilrs skips a device with fewer than two axes."),
                remedy: "If it has a switch or a mode that makes its d-pad a stick, use that.",
            });
        }
        let error = OpenOptions::new().read(true).write(true).open(entry.path()).err()?;
        Some(PadProblem {
            cause: format!("{name} at {} cannot be opened: {error}", entry.path().display()),
            remedy: "It needs read and write permission: run `sudo usermod -aG input $USER`, then log in again.",
        })
    };
    entries.flatten().filter_map(problem).collect()
}

fn count_bits(bitmap: &str) -> u32 {
    bitmap.chars().filter_map(|digit| digit.to_digit(16)).map(u32::count_ones).sum()
}

/// Whether a bitmap of keys, in hexadecimal words with the highest first, has a joystick's or a pad's first button.
fn has_pad_buttons(bitmap: &str) -> bool {
    const BTN_TRIGGER: u32 = 0x120;
    const BTN_SOUTH: u32 = 0x130;
    [BTN_TRIGGER, BTN_SOUTH].into_iter().any(|code| {
        let word = bitmap.split_whitespace().rev().nth((code / usize::BITS) as usize);
        word.and_then(|word| u64::from_str_radix(word, 16).ok())
            .is_some_and(|word| word >> (code % usize::BITS) & 1 == 1)
    })
}

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    use super::*;

    #[test]
    fn only_a_pad_that_cannot_be_opened_or_has_no_axes_is_named() {
        let root = tempfile::tempdir().unwrap();
        let (nodes, descriptions) = (root.path().join("dev"), root.path().join("sys"));
        assert!(unreachable_pads(&nodes, &descriptions)[0].cause.contains("There is no"));
        let (pad, keyboard) = (
            "7cdb000000000000 0 0 0 0\n",
            "1000000000007 ff9f207ac14057ff febeffdfffefffff fffffffffffffffe\n",
        );
        for (node, name, keys, opens) in [
            ("event1", "Locked\x1b pad\n", pad, false),
            ("event2", "Open pad", pad, true),
            ("event3", "Keys", keyboard, false),
        ] {
            let device = descriptions.join(node).join("device");
            fs::create_dir_all(device.join("capabilities")).unwrap();
            fs::write(device.join("capabilities/key"), keys).unwrap();
            fs::write(device.join("name"), name).unwrap();
            // Nobody can open a folder for writing, not even root.
            if opens { fs::write(nodes.join(node), "") } else { fs::create_dir_all(nodes.join(node)) }
                .unwrap();
        }
        let problems = unreachable_pads(&nodes, &descriptions);
        assert_eq!(problems.len(), 1, "{problems:?}");
        assert!(problems[0].cause.starts_with("Locked pad at ") && problems[0].remedy.contains("permission"));
        for (axes, count) in [("30003\n", 1), ("0\n", 2)] {
            fs::write(descriptions.join("event2/device/capabilities/abs"), axes).unwrap();
            assert_eq!(unreachable_pads(&nodes, &descriptions).len(), count);
        }
    }
}
