//! An address as a QR code.

use qrcode::{Color, EcLevel};

/// The light margin that the standard asks for, in modules.
const QUIET_ZONE: usize = 4;

/// A square of modules, quiet zone included. Draw it black on white, whatever the theme.
///
/// For an IPv4 address the side is at most 37: 37 columns by 19 rows in half blocks. Without half
/// blocks a module is two spaces, in reverse video or on a coloured background, and no address
/// fits in 24 rows. There, draw it where the terminal is tall enough (two modules of the quiet
/// zone can go from each edge) and otherwise show only the address, which is made to be typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QrCode {
    width: usize,
    modules: Vec<Color>,
}

impl QrCode {
    /// The code for an address from [`Phones::url`](super::Phones::url).
    pub fn new(url: &str) -> Self {
        // A screen needs little error correction, and the lowest level gives the smallest code.
        let code = qrcode::QrCode::with_error_correction_level(url, EcLevel::L)
            .expect("an address is far below a QR code's 2,953 bytes");
        Self { width: code.width(), modules: code.into_colors() }
    }

    pub fn side(&self) -> usize {
        self.width + 2 * QUIET_ZONE
    }

    /// Everything past the edge is light, so the last half row needs no special case.
    pub fn is_dark(&self, x: usize, y: usize) -> bool {
        let inside = |n: usize| n.checked_sub(QUIET_ZONE).filter(|&n| n < self.width);
        inside(x).zip(inside(y)).is_some_and(|(x, y)| self.modules[y * self.width + x] == Color::Dark)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_ipv4_address_is_37_modules_and_reads_back() {
        let url = "http://192.168.100.100:65535/abcdefghjkmnpqrs";
        let code = QrCode::new(url);
        assert_eq!(code.side(), 37);
        let mut image =
            rqrr::PreparedImage::prepare_from_bitmap(37 * 4, 37 * 4, |x, y| code.is_dark(x / 4, y / 4));
        assert_eq!(image.detect_grids()[0].decode().unwrap().1, url);
    }
}
