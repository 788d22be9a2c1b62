//! The secret that a guest logs in with: a few words, so that it can be read aloud.

use std::fmt;

use rand::seq::IndexedRandom;
use subtle::ConstantTimeEq;

/// Short, everyday, and with one spelling for their sound.
const WORDS: &str = include_str!("words.txt");
const WORDS_IN_A_CODE: usize = 6;

pub struct DoorCode(String);

impl DoorCode {
    pub fn random() -> Self {
        let (words, mut rng) = (WORDS.split_whitespace().collect::<Vec<_>>(), rand::rng());
        let chosen = (0..WORDS_IN_A_CODE).filter_map(|_| words.choose(&mut rng).copied());
        Self(chosen.collect::<Vec<_>>().join("-"))
    }

    /// In either letter case. It takes the same time wherever `offered` differs.
    pub fn admits(&self, offered: &str) -> bool {
        self.0.as_bytes().ct_eq(offered.to_ascii_lowercase().as_bytes()).into()
    }
}

impl fmt::Display for DoorCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_code_has_fifty_random_bits_and_fits_on_a_line() {
        let words: Vec<&str> = WORDS.split_whitespace().collect();
        assert_eq!(words.iter().collect::<BTreeSet<_>>().len(), words.len(), "a word is there twice");
        assert!((words.len() as u128).pow(WORDS_IN_A_CODE as u32) >= 1 << 50);
        assert!(
            words.iter().all(|word| word.len() <= 5 && word.bytes().all(|byte| byte.is_ascii_lowercase()))
        );
    }

    #[test]
    fn only_the_whole_code_is_admitted_in_any_case() {
        let code = DoorCode::random();
        let text = code.to_string();
        assert_eq!(text.split('-').count(), WORDS_IN_A_CODE);
        assert!(code.admits(&text) && code.admits(&text.to_uppercase()));
        for wrong in ["", &text[1..], &format!("{text}-"), &DoorCode::random().to_string()] {
            assert!(!code.admits(wrong), "{wrong}");
        }
    }
}
