//! The motors, on a thread of their own, since a write to a wireless pad can block.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use gilrs_core::FfDevice;

use super::PadId;

pub enum MotorCommand {
    /// A pad has come with these motors, or has gone or has none.
    Fit(PadId, Option<FfDevice>),
    /// At a strength from 0 to 1. A weaker rumble does not cut a stronger one short.
    Run(PadId, f32, Duration),
}

struct Motors {
    device: FfDevice,
    /// The strength, and its end.
    running: Option<(f32, Instant)>,
}

impl Motors {
    fn set(&mut self, strength: f32, duration: Duration) {
        let magnitude = (strength * f32::from(u16::MAX)) as u16;
        self.device.set_ff_state(magnitude, magnitude, duration);
        self.running = (magnitude > 0).then(|| (strength, Instant::now() + duration));
    }
}

pub fn start() -> Sender<MotorCommand> {
    let (send, commands) = mpsc::channel();
    std::thread::spawn(move || run(&commands));
    send
}

fn run(commands: &Receiver<MotorCommand>) {
    let mut pads = BTreeMap::<PadId, Motors>::new();
    loop {
        let end = pads.values().filter_map(|motors| Some(motors.running?.1)).min();
        let wait = end.map_or(Duration::MAX, |end| end.saturating_duration_since(Instant::now()));
        let command = commands.recv_timeout(wait);
        // Only Linux stops a motor by itself.
        for motors in pads.values_mut() {
            if motors.running.is_some_and(|(_, end)| end <= Instant::now()) {
                motors.set(0.0, Duration::from_millis(1));
            }
        }
        match command {
            Ok(MotorCommand::Fit(pad, Some(device))) => {
                _ = pads.insert(pad, Motors { device, running: None })
            }
            Ok(MotorCommand::Fit(pad, None)) => _ = pads.remove(&pad),
            Ok(MotorCommand::Run(pad, strength, duration)) => {
                let gives_way =
                    |motors: &&mut Motors| motors.running.is_none_or(|(running, _)| strength >= running);
                if let Some(motors) = pads.get_mut(&pad).filter(gives_way) {
                    motors.set(strength, duration);
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
