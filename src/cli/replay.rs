//! `termkreep replay`.

use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::bail;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::WrongCall;
use crate::app::{self, Launch};
use crate::scene::{TICKS_PER_SECOND, clock};
use crate::screens::playback::Playback;
use crate::store::{Ending, EventLog, FileError, Landmark, OutputFile, Replay};
use crate::view::gif::GifWriter;

/// Play a replay, write it as a GIF, or print its event log
///
/// Every match is saved in the replays folder, which `termkreep doctor` names.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  termkreep replay match.replay                          Watch it
  termkreep replay match.replay --events                 Print its event log
  termkreep replay match.replay --gif all.gif            The whole match
  termkreep replay match.replay --gif end.gif --round 3 --from 0:20 --to 31.5")]
pub struct Args {
    /// The replay
    file: PathBuf,
    /// Write an animated GIF
    #[arg(long, value_name = "OUT")]
    gif: Option<PathBuf>,
    /// Print the event log
    #[arg(long)]
    events: bool,
    /// Put only this round in the GIF; --from and --to then count from its start
    #[arg(long, value_name = "N", requires = "gif", value_parser = clap::value_parser!(u32).range(1..))]
    round: Option<u32>,
    /// Where the GIF begins, in seconds or as M:SS
    #[arg(long, value_name = "TIME", requires = "gif", value_parser = frame_at)]
    from: Option<usize>,
    /// Where the GIF ends
    #[arg(long, value_name = "TIME", requires = "gif", value_parser = frame_at)]
    to: Option<usize>,
    /// How many times larger than 160x97 pixels the GIF is, from 1 to 16
    #[arg(long, value_name = "N", requires = "gif", default_value_t = 4)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=16))]
    zoom: u8,
}

pub fn run(args: Args, config: Option<&Path>) -> anyhow::Result<()> {
    if args.gif.is_none() && !args.events {
        let (launch, replay) = (Launch::new(config)?, Replay::open(&args.file)?);
        return app::show(launch, |cx| Playback::new(replay, cx));
    }
    super::warnings::load_settings(config)?;
    let mut replay = Replay::open(&args.file)?;
    if let Some(out) = &args.gif {
        if out.canonicalize().is_ok_and(|out| args.file.canonicalize().is_ok_and(|file| file == out)) {
            bail!(WrongCall(
                "--gif names the replay itself, which it would replace; name another file".into()
            ));
        }
        let clip = clip(&args, &replay)?;
        write_gif(&mut replay, clip, out, args.zoom)?;
    }
    if args.events {
        print_events(&mut replay)?;
    }
    if replay.has_skipped() {
        warn(
            &args.file,
            "parts of this replay are from a newer termkreep and were left out; upgrade to see them",
        );
    }
    match replay.ending() {
        Ending::Whole => {}
        Ending::Damaged(fault) => bail!(fault.clone()),
        Ending::CutShort => {
            warn(&args.file, &format!("this replay was cut short at {}", clock(replay.frames())));
        }
    }
    Ok(())
}

fn warn(file: &Path, message: &str) {
    let _ = writeln!(io::stderr(), "termkreep: {}", FileError::new(file, message));
}

fn print_events(replay: &mut Replay) -> anyhow::Result<()> {
    let mut log = EventLog::new(BufWriter::new(io::stdout().lock()));
    for frame in 0..replay.frames() {
        log.write(replay.scene(frame)?)?;
    }
    Ok(log.flush()?)
}

fn frame_at(time: &str) -> Result<usize, &'static str> {
    let (minutes, seconds) = time.split_once(':').unwrap_or(("0", time));
    match (minutes.parse::<u16>(), seconds.parse::<f64>()) {
        (Ok(minutes), Ok(seconds @ 0.0..1e7)) => {
            Ok(((f64::from(minutes) * 60.0 + seconds) * f64::from(TICKS_PER_SECOND)).round() as usize)
        }
        _ => Err("write seconds, as in 75 or 2.5, or minutes and seconds, as in 1:15"),
    }
}

/// The frames that `--round`, `--from` and `--to` choose.
fn clip(args: &Args, replay: &Replay) -> Result<Range<usize>, WrongCall> {
    let (what, whole) = match args.round {
        None => ("the replay".to_owned(), 0..replay.frames()),
        Some(round) => {
            let mut starts = replay.frames_of(Landmark::Round).skip(round as usize - 1);
            let start = starts.next().ok_or_else(|| {
                let last = replay.frames_of(Landmark::Round).count();
                WrongCall(format!("this replay has no round {round}; its last is round {last}"))
            })?;
            (format!("round {round}"), start..starts.next().unwrap_or(replay.frames()))
        }
    };
    let (from, to) = (args.from.unwrap_or(0), args.to.unwrap_or(whole.len()));
    if from >= whole.len() {
        let length = clock(whole.len());
        return Err(WrongCall(format!("{what} ends at {length}; give an earlier --from")));
    }
    if to <= from {
        return Err(WrongCall("the GIF would be empty; give a --to that is later than --from".into()));
    }
    Ok(whole.start + from..whole.start + to.min(whole.len()))
}

fn write_gif(replay: &mut Replay, clip: Range<usize>, out: &Path, zoom: u8) -> Result<(), FileError> {
    /// A round's last tick is held while its blasts and splats play out.
    const ROUND_END_HOLD: u32 = TICKS_PER_SECOND * 3 / 4;

    let failed = |error: io::Error| FileError::writing(out, &error);
    let mut output = OutputFile::create(out).map_err(failed)?;
    let mut gif = GifWriter::new(BufWriter::new(&mut output), zoom).map_err(failed)?;
    for frame in replay.round_start(clip.start)..clip.start {
        gif.skip(replay.scene(frame)?);
    }
    let style = ProgressStyle::with_template("Writing the GIF [{wide_bar}] {percent}%, {eta} left");
    let bar = ProgressBar::new(clip.len() as u64).with_finish(ProgressFinish::AndClear);
    bar.set_style(style.expect("the template is valid").progress_chars("=> "));
    for frame in bar.wrap_iter(clip) {
        let scene = replay.scene(frame)?;
        let ticks = if scene.outcome.is_some() { ROUND_END_HOLD } else { 1 };
        (0..ticks).try_for_each(|_| gif.add(scene)).map_err(failed)?;
    }
    gif.finish().and_then(|mut file| file.flush()).map_err(failed)?;
    output.publish().map_err(failed)
}
