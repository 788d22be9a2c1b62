//! The palette's tiles in the game's own art, and the rows of tools and mirrors, for the sidebar and the dialog.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::actions::{Action, LETTER_KEYS};
use super::brushes::{Brush, palette};
use super::easel::Easel;
use super::hotspots::Hotspots;
use super::shapes::{Mirror, Tool};
use crate::game::level::unchecked_scene;
use crate::scene::{QueenKind, Theme};
use crate::screens::widgets;
use crate::view::{Blueprint, Frame, Look, TileGrid, ui};

/// One picture for each brush, kept until the theme changes.
#[derive(Default)]
pub struct Swatches(Option<(Theme, Vec<Blueprint>)>);

/// How the palette is laid out.
#[derive(Clone, Copy)]
pub struct SwatchLayout {
    pub columns: u16,
    /// A picture's width in cells, which is twice its height.
    pub size: u16,
    /// Whether each has its name under it, or only its key.
    pub named: bool,
}

impl SwatchLayout {
    pub fn rows(self, is_mission: bool) -> u16 {
        (palette(is_mission).len() as u16).div_ceil(self.columns) * (self.size / 2 + 1)
    }

    /// Each brush, and its place in `area`.
    pub fn places(self, is_mission: bool, area: Rect) -> impl Iterator<Item = (&'static Brush, Rect)> {
        let (width, height) = (area.width / self.columns, self.size / 2 + 1);
        let place = move |n: u16| {
            Rect::new(area.x + n % self.columns * width, area.y + n / self.columns * height, width, height)
        };
        palette(is_mission).iter().zip((0..).map(place))
    }
}

impl Swatches {
    pub fn draw(
        &mut self,
        easel: &Easel,
        chosen: Option<&Brush>,
        layout: SwatchLayout,
        area: Rect,
        look: Look,
        frame: &mut Frame,
    ) {
        let theme = easel.draft().theme();
        self.0.take_if(|(old, _)| *old != theme);
        let picture =
            |brush: &Brush| Blueprint::new(unchecked_scene(&[&[brush.symbol]], theme, QueenKind::Ram));
        let (_, pictures) =
            self.0.get_or_insert_with(|| (theme, palette(true).iter().map(picture).collect()));
        for ((brush, place), picture) in layout.places(easel.is_mission(), area).zip(pictures) {
            let above = Rect { height: place.height - 1, ..place };
            let spot = if look.is_ascii() {
                widgets::centred(widgets::last_row(above), 2, 1)
            } else {
                widgets::centred(above, layout.size, above.height)
            };
            picture.draw(TileGrid::fit(1, 1, spot, look), frame);
            let text = if layout.named {
                brush.name.to_owned()
            } else {
                format!(" {} ", key_of(brush).unwrap_or(' '))
            };
            Line::from(text)
                .style(style(chosen == Some(brush)))
                .centered()
                .render(widgets::last_row(place), frame);
        }
    }
}

/// The key that chooses a brush, if it has one.
pub fn key_of(brush: &Brush) -> Option<char> {
    Some(brush.symbol)
        .filter(|&key| key != ' ' && LETTER_KEYS.iter().all(|(letter, _)| !letter.eq_ignore_ascii_case(&key)))
}

fn style(is_chosen: bool) -> Style {
    if is_chosen { Style::new().fg(ui::BACKGROUND).bg(ui::ACCENT).bold() } else { ui::MUTED.into() }
}

/// The tools and then the mirrors, on two rows of `area`. `focus` is a row that the cursor is on, if it has one.
pub fn draw_options(
    easel: &Easel,
    focus: Option<usize>,
    area: Rect,
    hotspots: &mut Hotspots,
    frame: &mut Frame,
) {
    let tools =
        Tool::VARIANTS.iter().map(|&tool| (tool.to_string(), tool == easel.tool, Action::UseTool(tool)));
    let mirrors = Mirror::VARIANTS
        .iter()
        .map(|&mirror| (mirror.to_string(), mirror == easel.mirror, Action::UseMirror(mirror)));
    let rows: [(&str, Vec<_>); 2] = [("Tool  ", tools.collect()), ("Mirror", mirrors.collect())];
    // The sidebar has no room for padding at its narrowest.
    let pad = if area.width >= 44 { " " } else { "" };
    for (index, (label, choices)) in rows.into_iter().enumerate() {
        let has_focus = focus == Some(index);
        let buttons = choices.into_iter().map(|(name, is_chosen, action)| {
            let line = Line::from(format!("{pad}{name}{pad}"));
            let line = if is_chosen && !has_focus {
                line.fg(ui::ACCENT).bold().underlined()
            } else {
                line.style(style(is_chosen))
            };
            (line, Some(action))
        });
        let heading = (Line::from(label).fg(ui::TEXT), None);
        hotspots.row([heading].into_iter().chain(buttons), 1, widgets::row(area, index as u16), frame);
    }
}
