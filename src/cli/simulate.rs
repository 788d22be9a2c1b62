//! `termkreep simulate`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::WrongCall;
use super::matchup::Matchup;
use crate::intent::{Buttons, Input};
use crate::party::{MatchSetup, Occupant, Seats};
use crate::runner::{Plan, Runner};
use crate::scene::MAX_SEATS;
use crate::store::{EventLog, Recorder, Script};

const UNWRITABLE: &str = "cannot write the log to standard output; send it somewhere else";

/// Play with no terminal and no clock, and print the event log
#[derive(clap::Args)]
#[command(after_help = "Examples:
  termkreep simulate --seed 1
  termkreep simulate --seats bot:traitor,bot,bot,bot --matches 100 --seed 1
  termkreep simulate --level practice-lanes --seats script --script taps.txt --ticks 120
  termkreep simulate --seed 7 --record match.replay")]
pub struct Args {
    /// Presses for the script seats, one a line: TICK SEAT +BUTTON or TICK SEAT -BUTTON
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Stop after this many ticks of play. A practice level needs it
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
    /// Play this many matches. Match k, from 0, uses seed + k
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    matches: u64,
    /// Save the match as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    matchup: Matchup,
}

pub fn run(args: Args, config: Option<&Path>) -> anyhow::Result<()> {
    if args.record.is_some() && args.matches > 1 {
        return Err(WrongCall("--record takes one match; leave out --matches".into()).into());
    }
    let settings = super::warnings::load_settings(config)?;
    let catalogue = super::warnings::load_catalogue();
    let (seats, mut setup) = args.matchup.resolve(&catalogue, &[Occupant::PLAIN_BOT; 4])?;
    if setup.daily.is_some() && args.matches > 1 {
        return Err(WrongCall("--daily is one run; leave out --matches".into()).into());
    }
    // The log does not name its seed, so a random one could never be played again.
    setup.seed.get_or_insert(0);
    refuse_what_cannot_run(&seats, &setup, args.ticks)?;

    let scripted: Vec<bool> = seats.iter().map(|config| config.occupant == Occupant::Script).collect();
    let mut run = Simulation {
        script: args.script.map(|path| Script::load(&path, &scripted)).transpose()?,
        recorder: args.record.map(|path| Recorder::to_file(&path)).transpose()?,
        log: EventLog::new(BufWriter::new(io::stdout().lock())),
        held: [Buttons::NONE; MAX_SEATS],
        tick: 0,
        last_tick: args.ticks.unwrap_or(u64::MAX),
    };
    let mut plan = setup.plan(&seats, &settings, &catalogue);
    for _ in 0..args.matches {
        if run.tick == run.last_tick {
            break;
        }
        run.play_match(&plan).context(UNWRITABLE)?;
        plan.seed = plan.seed.wrapping_add(1);
    }
    run.log.flush().context(UNWRITABLE)?;
    Ok(run.recorder.map_or(Ok(()), Recorder::finish)?)
}

fn refuse_what_cannot_run(seats: &Seats, setup: &MatchSetup, ticks: Option<u64>) -> Result<(), WrongCall> {
    if let Some(seat) = seats.iter().position(|config| config.occupant.is_for_a_person()) {
        let number = seat + 1;
        return Err(WrongCall(format!(
            "simulate has no keyboard, pad, phone or guest for seat {number}; use script or bot"
        )));
    }
    match &setup.arena {
        Some(level) if level.is_practice() && ticks.is_none() => {
            Err(WrongCall(format!("{} has no KREEP, so it never ends; add --ticks N", level.deck.id)))
        }
        _ => Ok(()),
    }
}

/// What lasts from one match to the next.
struct Simulation<W: Write> {
    script: Option<Script>,
    recorder: Option<Recorder>,
    log: EventLog<W>,
    /// What the script is holding down.
    held: [Buttons; MAX_SEATS],
    tick: u64,
    last_tick: u64,
}

impl<W: Write> Simulation<W> {
    fn play_match(&mut self, plan: &Plan) -> io::Result<()> {
        let mut runner = Runner::new(plan);
        for seat in 0..plan.seats.len() {
            runner.send_while_stopped(seat, Input::Held(self.held[seat]));
        }
        while !runner.is_over() && self.tick < self.last_tick {
            for (seat, input) in self.script.iter_mut().flat_map(|script| script.take_due(self.tick)) {
                if let Input::Press(button) | Input::Release(button) = input {
                    self.held[seat].set(button, input == Input::Press(button));
                }
                runner.send(seat, input);
            }
            let scene = runner.tick();
            self.log.write(scene)?;
            if let Some(recorder) = &mut self.recorder {
                recorder.record(scene.clone().into());
            }
            // A script cannot vote, and an upgrade would change what its presses do.
            if self.script.is_some() {
                runner.forgo_upgrades();
            }
            self.tick += 1;
        }
        Ok(())
    }
}
