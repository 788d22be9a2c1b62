//! Pixel art for the screens. Each widget centres itself in its area, leaves what lies around its
//! shape untouched, and has an ASCII form.

mod banner;
mod deck_picture;
mod icon;
mod lettering;
mod logo;
mod medal;
mod portrait;
mod starfield;
mod upgrade_icon;
mod voyage;

pub use banner::Banner;
pub use deck_picture::DeckPicture;
pub use icon::{Icon, Symbol};
pub use lettering::Lettering;
pub use logo::Logo;
pub use medal::{Emblem, Medal};
pub use portrait::Portrait;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
pub use starfield::starfield;
pub use upgrade_icon::UpgradeIcon;
pub use voyage::Voyage;

use super::canvas::centred;
use super::space::px;

/// Writes rows of ASCII art in the middle of `area`, on a cleared box.
fn write_rows(rows: &[impl AsRef<str>], colour: Color, area: Rect, buffer: &mut Buffer) {
    let width = rows.iter().map(|row| row.as_ref().len()).max().unwrap_or(0);
    let area = centred(area.intersection(buffer.area), px(width as i32, rows.len() as i32));
    super::status::clear(area, buffer);
    for (row, y) in rows.iter().zip(area.top()..area.bottom()) {
        let style = Style::new().fg(colour).add_modifier(Modifier::BOLD);
        buffer.set_stringn(area.x, y, row, area.width.into(), style);
    }
}
