//! Runs a party in the terminal that the game was started in.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use super::door::Door;
use super::inbox::signals_to;
use super::{App, Inbox, Viewer};
use crate::devices::keyboard::Keyboard;
use crate::devices::{Sink, TerminalId};
use crate::party::{Files, MatchSetup, Party, Seats, StartedFrom};
use crate::screens::{Context, Next, Screen};
use crate::sound::Speaker;
use crate::store::{Catalogue, EventLog, FileWarning, LiveFile, Loaded, Profiles, Records, Settings};
use crate::terminal::Terminal;

/// What the command line hands to the party.
pub struct Launch {
    pub settings: Settings,
    /// `--config`, which is also where settings are saved.
    pub config: Option<PathBuf>,
    pub catalogue: Catalogue,
    /// About the player's files.
    pub warnings: Vec<FileWarning>,
    pub profiles: Profiles,
    pub seats: Seats,
    pub setup: MatchSetup,
    pub log: Option<EventLog<LiveFile>>,
    /// `--phones`, and its address if it has one.
    pub phones: Option<Option<SocketAddr>>,
    /// `--ssh`, in the same way.
    pub ssh: Option<Option<SocketAddr>>,
}

impl Launch {
    /// The player's settings and levels, and nothing else asked for.
    pub fn new(config: Option<&Path>) -> anyhow::Result<Self> {
        let Loaded { value: settings, mut warnings } = Settings::load(config)?;
        let catalogue = Catalogue::load();
        warnings.extend_from_slice(&catalogue.warnings);
        // Records that cannot be read say so on their own screen.
        warnings.extend(Records::load().unwrap_or_default().warnings);
        // The game goes on without profiles that cannot be read, and leaves their file alone.
        let profiles = Profiles::load().unwrap_or_else(|fault| Loaded {
            value: Profiles::default(),
            warnings: vec![fault.into_warning()],
        });
        warnings.extend(profiles.warnings);
        Ok(Self {
            profiles: profiles.value,
            settings,
            config: config.map(Path::to_owned),
            catalogue,
            warnings,
            seats: Seats::default(),
            setup: MatchSetup::default(),
            log: None,
            phones: None,
            ssh: None,
        })
    }
}

/// Shows the `first` screen until it closes or the player quits.
pub fn show<S: Screen + 'static>(
    launch: Launch,
    first: impl FnOnce(&mut Context) -> S,
) -> anyhow::Result<()> {
    run(launch, |cx| Next::open(first(cx)))
}

/// Starts a match at once, and runs until it is left or the player quits.
pub fn play(launch: Launch) -> anyhow::Result<()> {
    run(launch, |cx| {
        cx.party.start_match(StartedFrom::Direct);
        Next::Stay
    })
}

/// Takes the terminal, and delivers its signals to `sink`.
pub fn open_terminal(sink: Sink) -> anyhow::Result<Terminal> {
    Terminal::open_local(signals_to(sink))
}

/// The terminal has been given back when this returns.
fn run(launch: Launch, first: impl FnOnce(&mut Context) -> Next) -> anyhow::Result<()> {
    let Launch { settings, config, catalogue, warnings, profiles, seats, setup, log, phones, ssh } = launch;
    let door = ssh.map(Door::open).transpose()?;
    let inbox = Inbox::new();
    let sink = inbox.sink(TerminalId::LOCAL);
    let terminal = open_terminal(sink.clone())?;
    let keyboard = Keyboard::start(&settings.keyboard, sink.clone(), terminal.answers());
    let mut host = Viewer::new(TerminalId::LOCAL, terminal, keyboard, &settings);
    let files = Files::new(config, log, setup.arena_file.as_deref());
    let mut party = Party::new(settings, catalogue, seats, setup, files, sink);
    party.keep_profiles(profiles);
    party.warn_of_files(&warnings);
    if let Some(address) = phones {
        party.start_phones(address)?;
    }
    let samples = host.state.sound.source();
    host.begin(&mut party, first);

    let mut app = App::new(party);
    app.doorway.address = ssh.flatten();
    door.into_iter().for_each(|door| app.keep_door(door));
    app.join(host);
    // Loading the system's sound library takes longer than all the rest of the launch.
    app.draw();
    let speaker = Speaker::start(samples);
    app.run(&inbox);

    // The saves start first and are waited for last, so that neither they nor the terminal hold up the other.
    let door = app.close_door("the host has ended the game.");
    let daily_line = app.party.daily_line();
    let saves = app.party.close();
    drop((app.viewers, speaker, door));
    if let Some(line) = daily_line {
        let _ = writeln!(io::stdout(), "{line}");
    }
    for fault in saves.wait() {
        let _ = writeln!(io::stderr(), "termkreep: {fault}");
    }
    Ok(())
}
