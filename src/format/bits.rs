//! Packs small numbers into bytes, most significant bit first.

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
