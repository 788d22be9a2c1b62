//! Finding a pad's mapping among the player's and the bundled ones.
//!
//! `gamecontrollerdb.txt` is the community's SDL_GameControllerDB, unaltered, as gilrs 0.11.2 ships
//! it. Its licence is beside it.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use super::hardware::Hardware;
use super::mapping::MappingLine;

const BUNDLED: &str = include_str!("gamecontrollerdb.txt");
/// Read when the first pad comes.
static ENTRIES: LazyLock<Vec<MappingLine>> =
    LazyLock::new(|| BUNDLED.lines().filter_map(MappingLine::parse).collect());
/// Linux's own drivers for Sony's and Nintendo's pads set this in the version, and order the buttons anew.
const KERNEL_DRIVER: u16 = 0x8000;

/// The mappings that SDL's two environment variables give, the later to win.
pub fn from_environment() -> String {
    let file = std::env::var_os("SDL_GAMECONTROLLERCONFIG_FILE").and_then(|path| std::fs::read(path).ok());
    let lines = std::env::var("SDL_GAMECONTROLLERCONFIG").unwrap_or_default();
    format!("{}\n{lines}", String::from_utf8_lossy(&file.unwrap_or_default()))
}

fn is_for_system(entry: &MappingLine, hardware: &Hardware) -> bool {
    entry.platform().is_none_or(|platform| platform.eq_ignore_ascii_case(hardware.system.sdl_name()))
}

/// Tests whether an entry is for this very model, on this system.
pub fn is_for(hardware: &Hardware) -> impl Fn(&MappingLine) -> bool {
    let (guid, sdl_guid) = (hardware.guid, hardware.sdl_guid());
    move |entry| (entry.guid == guid || entry.guid == sdl_guid) && is_for_system(entry, hardware)
}

/// The last of `lines` that is for this very model.
pub fn find<'a>(
    lines: impl DoubleEndedIterator<Item = &'a str>,
    hardware: &Hardware,
) -> Option<MappingLine<'a>> {
    lines.rev().filter_map(MappingLine::parse).find(is_for(hardware))
}

pub fn exact(hardware: &Hardware) -> Option<MappingLine<'static>> {
    ENTRIES.iter().rev().copied().find(is_for(hardware))
}

/// Entries for the same product in another version or on another bus, the likeliest first.
pub fn relatives(hardware: &Hardware) -> Vec<MappingLine<'static>> {
    let own = hardware.guid;
    let is_relative = |entry: &MappingLine| {
        own.product().is_some() && entry.guid.product() == own.product() && is_for_system(entry, hardware)
    };
    let mut relatives: Vec<_> = ENTRIES.iter().copied().filter(is_relative).collect();
    relatives.sort_by_key(|MappingLine { guid, .. }| {
        let other_driver = (guid.version() ^ own.version()) & KERNEL_DRIVER != 0;
        (other_driver, guid.bus() != own.bus(), guid.version().abs_diff(own.version()))
    });
    relatives
}
