//! Which pad is which, so that one that comes back gets the id that it had.

use super::PadId;
use super::hardware::Guid;

/// Whatever tells one pad from another. Only Linux gives more than the model.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PadIdentity {
    pub model: (Guid, String),
    /// A serial number or a Bluetooth address. Many wired pads have none.
    pub serial: String,
    /// The USB socket.
    pub socket: String,
    /// Its file in `/dev/input`, and that file's inode, which is new each time it is plugged in.
    pub node: (String, u64),
}

impl PadIdentity {
    #[cfg(target_os = "linux")]
    pub fn of(gamepad: &gilrs_core::Gamepad) -> Self {
        use std::os::unix::fs::MetadataExt;
        let path = gilrs_core::LinuxGamepadExt::devpath(gamepad);
        let node = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let detail = |name: &str| {
            let text = std::fs::read_to_string(format!("/sys/class/input/{node}/device/{name}"));
            text.unwrap_or_default().trim().to_owned()
        };
        let (serial, socket) = (detail("uniq"), detail("phys"));
        Self {
            serial,
            socket,
            node: (node, path.metadata().map_or(0, |file| file.ino())),
            ..Self::by_model(gamepad)
        }
    }

    #[cfg(not(target_os = "linux"))]
    pub fn of(gamepad: &gilrs_core::Gamepad) -> Self {
        Self::by_model(gamepad)
    }

    fn by_model(gamepad: &gilrs_core::Gamepad) -> Self {
        let (serial, socket, node) = Default::default();
        Self { model: (Guid::new(gamepad.uuid()), gamepad.name().to_owned()), serial, socket, node }
    }
}

/// Every pad seen in this run, by id.
#[derive(Default)]
pub struct KnownPads(Vec<PadIdentity>);

impl KnownPads {
    /// The id of the absent pad that is most like this one, or a new id.
    pub fn admit(&mut self, new: PadIdentity, is_present: impl Fn(PadId) -> bool) -> PadId {
        let could_be = |&(index, old): &(usize, &PadIdentity)| {
            // A pad that changes from its cable to Bluetooth is another model with the same address.
            let is_same_make = old.model.0.product() == new.model.0.product() && old.model.1 == new.model.1;
            !is_present(PadId(index))
                && old.serial == new.serial
                && (old.model == new.model || (is_same_make && !new.serial.is_empty()))
        };
        let likeliest = (self.0.iter().enumerate().filter(could_be))
            .min_by_key(|(_, old)| (old.socket != new.socket, old.node.0 != new.node.0));
        let index = likeliest.map_or(self.0.len(), |(index, _)| index);
        match self.0.get_mut(index) {
            Some(old) => *old = new,
            None => self.0.push(new),
        }
        PadId(index)
    }

    pub fn identity(&self, id: PadId) -> &PadIdentity {
        &self.0[id.0]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pad(model: u8, serial: &str, socket: &str) -> PadIdentity {
        let model = (Guid::new([model; 16]), "pad".to_owned());
        PadIdentity { model, serial: serial.into(), socket: socket.into(), node: Default::default() }
    }

    #[test]
    fn pads_that_return_in_the_other_order_keep_their_ids() {
        for (first, second) in [
            (pad(1, "", ""), pad(2, "", "")),
            (pad(1, "aa", "radio"), pad(1, "bb", "radio")),
            (pad(1, "", "usb-1"), pad(1, "", "usb-2")),
        ] {
            let mut known = KnownPads::default();
            assert_eq!([&first, &second].map(|pad| known.admit(pad.clone(), |_| true).0), [0, 1]);
            assert_eq!(known.admit(second, |_| false), PadId(1));
            assert_eq!(known.admit(first, |id| id.0 == 1), PadId(0));
        }
    }

    #[test]
    fn a_pad_keeps_its_id_in_another_socket_and_a_stranger_gets_a_new_one() {
        let mut known = KnownPads::default();
        known.admit(pad(1, "", "usb-1"), |_| true);
        assert_eq!(known.admit(pad(1, "", "usb-3"), |_| false), PadId(0));
        assert_eq!(known.admit(pad(2, "", "usb-3"), |_| false), PadId(1));
        assert_eq!(known.admit(pad(1, "cc", "usb-3"), |_| false), PadId(2));
    }
}
