//! Packs small numbers into bytes, and bytes into letters, most significant bit first.

/// Base 32 of RFC 4648, in lower case. Base 64 would be shorter, but chat apps read its `_` and `-`
/// as formatting.
const ALPHABET: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz234567";
const BITS_PER_LETTER: usize = 5;

/// Cuts the bits of `numbers`, each `from` bits wide, into `count` numbers that are `to` bits wide.
/// Zeros make up for missing bits.
fn regroup(numbers: &[u8], from: usize, to: usize, count: usize) -> Vec<u8> {
    let mut regrouped = vec![0; count];
    for at in 0..(numbers.len() * from).min(count * to) {
        let bit = numbers[at / from] >> (from - 1 - at % from) & 1;
        regrouped[at / to] |= bit << (to - 1 - at % to);
    }
    regrouped
}

/// Bytes that hold `numbers` of `width` bits each.
pub fn pack(numbers: &[u8], width: usize) -> Vec<u8> {
    regroup(numbers, width, 8, (numbers.len() * width).div_ceil(8))
}

/// The first `count` numbers of `width` bits in `bytes`.
pub fn unpack(bytes: &[u8], width: usize, count: usize) -> Vec<u8> {
    regroup(bytes, 8, width, count)
}

/// Base 32 without padding. The crates for it would each add kilobytes to the first load.
pub fn to_base32(bytes: &[u8]) -> String {
    let digits = unpack(bytes, BITS_PER_LETTER, (bytes.len() * 8).div_ceil(BITS_PER_LETTER));
    digits.iter().map(|&digit| char::from(ALPHABET[usize::from(digit)])).collect()
}

/// `None` unless `letters` are exactly what [`to_base32`] writes for some bytes.
pub fn from_base32(letters: &[u8]) -> Option<Vec<u8>> {
    let mut digits = Vec::new();
    for letter in letters {
        digits.push(ALPHABET.iter().position(|known| known == letter)? as u8);
    }
    let bytes = regroup(&digits, BITS_PER_LETTER, 8, digits.len() * BITS_PER_LETTER / 8);
    (to_base32(&bytes).as_bytes() == letters).then_some(bytes)
}
