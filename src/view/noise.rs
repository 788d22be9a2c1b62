//! The cosmetic random stream. It is a hash, so it keeps no state, never touches the rules' random numbers, and
//! gives a replay the same sparks wherever it is entered.

#[inline]
pub fn noise(a: i32, b: i32) -> u32 {
    let mut n =
        (a as u32).wrapping_mul(0x9e37_79b1) ^ (b as u32).wrapping_add(0x7f4a).wrapping_mul(0x85eb_ca6b);
    n = (n ^ n >> 15).wrapping_mul(0x2c1b_3c6d);
    n = (n ^ n >> 12).wrapping_mul(0x297a_2d39);
    n ^ n >> 15
}

/// A number from 0 up to but excluding `sides`.
#[inline]
pub fn roll(a: i32, b: i32, sides: i32) -> i32 {
    (noise(a, b) % sides as u32) as i32
}
