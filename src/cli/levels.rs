//! `termkreep levels`.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use crate::store::CatalogueEntry;
use crate::text::shown;

/// List the built-in levels and your own
///
/// Your own are read from levels/ in the data folder, which `termkreep doctor` names. A bad one is
/// reported and skipped.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  termkreep levels
  termkreep levels --json")]
pub struct Args {
    /// Print an array of objects with id, name, width, height, seats, roomy, theme, file, author and
    /// description
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ListedLevel<'a> {
    id: &'a str,
    name: &'a str,
    width: i32,
    height: i32,
    seats: usize,
    roomy: bool,
    theme: String,
    /// `None` for a built-in level.
    file: Option<String>,
    author: Option<&'a str>,
    description: Option<&'a str>,
}

pub fn run(args: Args, config: Option<&Path>) -> anyhow::Result<()> {
    super::warnings::load_settings(config)?;
    let catalogue = super::warnings::load_catalogue();
    let rows: Vec<ListedLevel> = catalogue.listed.iter().map(row).collect();
    let text = if args.json { serde_json::to_string_pretty(&rows)? + "\n" } else { table(&rows) };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn row(CatalogueEntry { level, file, .. }: &CatalogueEntry) -> ListedLevel<'_> {
    ListedLevel {
        id: &level.deck.id,
        name: &level.deck.name,
        width: level.deck.tiles.width(),
        height: level.deck.tiles.height(),
        seats: level.spawns.len(),
        roomy: level.roomy,
        theme: level.deck.theme.to_string(),
        file: file.as_deref().map(shown),
        author: level.author.as_deref(),
        description: level.description.as_deref(),
    }
}

fn table(rows: &[ListedLevel]) -> String {
    let mut lines =
        vec![["ID", "NAME", "SIZE", "SEATS", "ROOMY", "THEME", "FROM", "AUTHOR"].map(String::from)];
    lines.extend(rows.iter().map(|row| {
        [
            row.id.to_owned(),
            row.name.to_owned(),
            format!("{}x{}", row.width, row.height),
            row.seats.to_string(),
            if row.roomy { "yes" } else { "no" }.to_owned(),
            row.theme.clone(),
            row.file.clone().unwrap_or_else(|| "built in".to_owned()),
            row.author.unwrap_or_default().to_owned(),
        ]
    }));
    super::table::aligned(&lines)
}
