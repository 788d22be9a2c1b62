//! `termkreep missions`.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use crate::store::{CatalogueEntry, Loaded, MissionKey, Progress};
use crate::text::shown;

/// List the campaign's missions in order, and then your own
///
/// Your own are the files with a goal in levels/ in the data folder, which `termkreep doctor` names.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  termkreep missions
  termkreep missions --json
  termkreep play --mission first-light --seats arrows")]
pub struct Args {
    /// Print an array of objects with id, name, goal, medals, theme, par, feat and file
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ListedMission<'a> {
    id: &'a str,
    name: &'a str,
    goal: String,
    /// How many of its three are won, by any profile.
    medals: u32,
    theme: String,
    /// In seconds.
    par: u32,
    feat: String,
    /// `None` for a mission of the campaign.
    file: Option<String>,
}

pub fn run(args: Args, config: Option<&Path>) -> anyhow::Result<()> {
    super::warnings::load_settings(config)?;
    let catalogue = super::warnings::load_catalogue();
    let Loaded { value: progress, warnings } = Progress::load()?;
    super::warnings::report(&warnings);
    let medals = |listed| progress.win_of_anyone(&MissionKey::of(listed)).medals.count();
    let rows: Vec<ListedMission> =
        catalogue.missions().filter_map(|listed| row(listed, medals(listed))).collect();
    let text = if args.json { serde_json::to_string_pretty(&rows)? + "\n" } else { table(&rows) };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn row(CatalogueEntry { level, file, .. }: &CatalogueEntry, medals: u32) -> Option<ListedMission<'_>> {
    let mission = level.mission.as_ref()?;
    Some(ListedMission {
        id: &level.deck.id,
        name: &level.deck.name,
        goal: mission.goal.to_string(),
        medals,
        theme: level.deck.theme.to_string(),
        par: mission.par,
        feat: mission.feat.to_string(),
        file: file.as_deref().map(shown),
    })
}

fn table(rows: &[ListedMission]) -> String {
    let mut lines = vec![["ID", "NAME", "GOAL", "MEDALS", "PAR", "FEAT"].map(String::from)];
    lines.extend(rows.iter().map(|row| {
        let (medals, par) = (format!("{}/3", row.medals), format!("{} s", row.par));
        [row.id.to_owned(), row.name.to_owned(), row.goal.clone(), medals, par, row.feat.clone()]
    }));
    super::table::aligned(&lines)
}
