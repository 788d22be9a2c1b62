//! An arena's picture, kept while the same arena is shown.

use std::sync::Arc;

use ratatui::layout::Rect;

use crate::game::Level;
use crate::scene::{Deck, MatchInfo};
use crate::screens::Context;
use crate::view::{DeckPicture, Frame, Look};

#[derive(Default)]
pub struct ArenaPicture(Option<(Arc<Deck>, Look, DeckPicture)>);

impl ArenaPicture {
    /// It has a marine on every spawn.
    pub fn draw(&mut self, level: &Level, area: Rect, frame: &mut Frame, cx: &Context) {
        let (Some(warm_up), look) = (cx.party.scene(), cx.viewer.look) else { return };
        self.0.take_if(|(deck, drawn_in, _)| !Arc::ptr_eq(deck, &level.deck) || *drawn_in != look);
        let (.., picture) = self.0.get_or_insert_with(|| {
            let info =
                MatchInfo { members: Vec::new(), teams: Vec::new(), ..MatchInfo::clone(&warm_up.info) };
            (
                Arc::clone(&level.deck),
                look,
                DeckPicture::new(level.opening_scene(Arc::new(info), &level.spawns), look),
            )
        });
        picture.render(area, frame);
    }
}
