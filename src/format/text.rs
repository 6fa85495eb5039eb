//! Cuts and joins text. The standard methods are compiled anew for each kind of pattern, so every
//! reader shares these to keep the WASM small.

use std::slice::SliceIndex;

use crate::gather::Gather;

pub fn is_among(character: char, set: &str) -> bool {
    // The common case needs no decoding, which matters when a huge text is refused.
    if character.is_ascii() {
        return set.bytes().any(|member| member == character as u8);
    }
    set.chars().any(|member| member == character)
}

/// Cuts `text` at each character for which `is_cut` holds.
pub fn split<'a>(text: &'a str, is_cut: &dyn Fn(char) -> bool) -> Vec<&'a str> {
    text.split(is_cut).gather()
}

/// Cuts `text` at each of the characters in `cuts`.
pub fn pieces<'a>(text: &'a str, cuts: &str) -> Vec<&'a str> {
    split(text, &|character| is_among(character, cuts))
}

pub fn keep<'a>(mut pieces: Vec<&'a str>, is_wanted: &dyn Fn(&str) -> bool) -> Vec<&'a str> {
    pieces.retain(|piece| is_wanted(piece));
    pieces
}

/// Takes the characters in `unwanted` off both ends of `text`.
pub fn trim<'a>(text: &'a str, unwanted: &str) -> &'a str {
    text.trim_matches(|character| is_among(character, unwanted))
}

/// What lies in `range` of `text`. Indexing would do the same, but its panic message needs
/// kilobytes of Unicode tables.
pub fn part(text: &str, range: impl SliceIndex<str, Output = str>) -> &str {
    text.get(range).expect("text is cut between characters")
}

pub fn join(pieces: &[impl AsRef<str>], separator: &str) -> String {
    let mut text = String::new();
    for (index, piece) in pieces.iter().enumerate() {
        text.push_str(if index == 0 { "" } else { separator });
        text.push_str(piece.as_ref());
    }
    text
}
