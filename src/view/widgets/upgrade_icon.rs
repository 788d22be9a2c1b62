//! Each upgrade's picture.
//!
//! `m` a marine, `y` and `r` fire, `k` the KREEP, `b` armour, `g` supplies, `w` white.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::scene::Upgrade;
use crate::view::art::Sheet;
use crate::view::canvas::{Canvas, centred};
use crate::view::colour::Rgb;
use crate::view::frame::Frame;
use crate::view::layout::pixels_in;
use crate::view::look::Look;
use crate::view::palette::{FIRE, METAL, SHIELD, SUPPLY, kreep, ui};
use crate::view::space::px;

/// In the order of [`Upgrade`].
#[rustfmt::skip]
const PICTURES: Sheet = Sheet(&[
    "............. ......y...... ....mmm...... ......mmm.... ....r...r.... ..bbbbbbbbb.. ..........r.. ............. ..r...y...r.. ....wwwww.... .mmm....ggg.. ............. ......k......",
    "..kk..kk..kk. ......y...... ....mmmm..... .ww...mmmm... ...rrr.rrr... ..bwwwbbbbb.. .......r.ryr. mm........... ...r.yyy.r... ..ww.....ww.. .mmmm...gggg. yyy..yyy..yyy .kk..kkk..kk.",
    "..kk..kk..kk. ............. ....mmm...... ......mmm..yy ..rrrrrrrrr.. ..bwwbbbbbb.. mm...rryryyr. mmmbbbbbbbbbb ....ykkky.... .w...bbb...w. .mmm....ggg.. ............. ..kk..k..kk..",
    "yyyyyyyyyyyww .....mmm..... ....m.m...... www..mmmmmm.. ..rrrryyrrr.. ..bwbbbbbbb.. mmmmryyywwyyr mmmwwwwwwwwww ry.yykwkyy.yr w...bbkbb...w mmmmm..ggggg. ..yyy..yyy... ....g.k.g....",
    "yyyyyyyyyyyww .....mmmm.yyy ....y.y...... ......mmm.... ...rryyrrr... ..bbbbbbbbb.. mmmmryyywwyyr mmmbbbbbbbbbb ry.yykkkyy.yr .w...bbb...w. .mmm....ggg.. ............. .....ggg.....",
    "..kk..kk..kk. .....mmm..... .r.ryryr.r... .ww..mm.mm... ....rryyr.... ...bbbbbbb... mm...rryryyr. mm........... ....yyyyy.... ..ww.....ww.. .m.m....g.g.. yyy..yyy..yyy .....ggg.....",
    "..kk..kk..kk. ............. ryryywyyryr.. ....mm...m... .....ryr..... ....bbbbb.... m......r.ryr. m............ ...r..y..r... ....wwwww.... .m.m....g.g.. ............. ....g.k.g....",
    "............. ......y...... .rrrrrrrrr... ............. ......r...... ......b...... ..........r.. ............. ..r...r...r.. ............. ............. ............. ...g..k..g...",
]);

/// The same in the ASCII look.
const SIGNS: [&str; 13] = [
    "-%-%-%->", "<- 1 ->", "*\\ 1 /*", ">> 1 --", "%% +++", "{ 1> }", "@. -> Fl", "1=======", "* *@* *",
    "( o )", "1> +1", "- - - -", "x%x%x",
];

/// It takes 13x4 cells, or a whole multiple of that where its area has them.
#[derive(Clone, Copy, Debug)]
pub struct UpgradeIcon {
    pub upgrade: Upgrade,
    pub look: Look,
}

impl UpgradeIcon {
    pub fn render(self, area: Rect, frame: &mut Frame) {
        let (index, room) = (self.upgrade as usize, pixels_in(area));
        let sprite = PICTURES.frame(index);
        let zoom = (room.x / sprite.size().x).min(room.y / sprite.size().y);
        if self.look.is_ascii() || zoom == 0 {
            let sign = Line::from(SIGNS[index].fg(ui::GOOD).bold()).centered();
            return sign.render(centred(area, px(area.width.into(), 1)), frame);
        }
        let mut canvas = Canvas::new(sprite.size(), Rgb::CLEAR);
        sprite.draw(&mut canvas, px(0, 0), |ink| match ink {
            b'm' => METAL,
            b'y' => FIRE[1],
            b'r' => FIRE[3],
            b'k' => kreep::LIGHT,
            b'b' => SHIELD,
            b'g' => SUPPLY[0],
            _ => Rgb::WHITE,
        });
        canvas.enlarged(zoom).show_centred(area, frame);
    }
}
