//! The secret in the server's address.

use std::fmt;

use rand::RngExt;
use subtle::ConstantTimeEq;

/// Without the letters that are misread when an address is typed from the screen.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// 80 bits, and still short enough for a QR code of 29 modules.
const LENGTH: usize = 16;

#[derive(Clone)]
pub struct UrlToken(String);

impl UrlToken {
    pub fn random() -> Self {
        let mut rng = rand::rng();
        Self((0..LENGTH).map(|_| char::from(ALPHABET[rng.random_range(..ALPHABET.len())])).collect())
    }

    /// Takes the same time wherever `offered` differs.
    pub fn admits(&self, offered: &str) -> bool {
        self.0.as_bytes().ct_eq(offered.as_bytes()).into()
    }
}

impl fmt::Display for UrlToken {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
