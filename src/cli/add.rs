//! `termkreep add`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

use super::warnings;
use crate::store::{self, Added, Draft, Folders};
use crate::text::shown;

/// Check a level, and put it in your levels folder
///
/// It never replaces another level: if its id is taken, it gets the next, such as shaft-2.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  termkreep add KREEP1...
  termkreep add ~/Downloads/shaft.toml")]
pub struct Args {
    /// A code from `termkreep share`, in one piece or several, or a file that holds a level or a code
    #[arg(required = true, value_name = "CODE|FILE")]
    level: Vec<OsString>,
}

pub fn run(args: Args, config: Option<&Path>) -> anyhow::Result<()> {
    warnings::load_settings(config)?;
    let given = args.level.join(" ".as_ref());
    let (path, text) = (Path::new(&given), given.to_string_lossy());
    let (draft, wanted) = if path.exists() || path.extension().is_some() && !store::has_code(&text) {
        let received = Draft::received(path)?;
        warnings::report(&received.warnings);
        let is_level_file = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
        (
            received.value,
            path.file_stem().filter(|_| is_level_file).map(|stem| stem.to_string_lossy().into_owned()),
        )
    } else {
        (Draft::of_code(&text)?, None)
    };
    let wanted = wanted.unwrap_or_else(|| draft.name());
    let Added { level, file, is_new, warnings } = store::add(&draft, &wanted, &Folders::find()?.levels())?;
    warnings::report(&warnings);
    let (name, id) = (&level.deck.name, &level.deck.id);
    let flag = if level.mission.is_some() { "--mission" } else { "--level" };
    let done = if is_new { "Added" } else { "You already have" };
    Ok(writeln!(io::stdout(), "{done} {name} as {}\nTo play it: termkreep play {flag} {id}", shown(&file))?)
}
