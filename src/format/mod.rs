//! Everything that is stored, shared or pasted. Each reader checks its whole input before it returns.

mod bits;
pub mod board_text;
pub mod daily;
mod error;
pub mod export;
mod game_row;
pub mod link;
pub mod migration;
pub mod pack;
mod pack_row;
pub mod records;
pub mod row;
pub mod save;
mod sealed;
pub mod verify;

pub use error::{Cause, FormatError};
pub use sealed::is_name;

/// Base 32 of RFC 4648, in lower case and without padding. Base 64 would be shorter, but chat apps
/// read its `_` and `-` as formatting.
pub const BASE32: data_encoding::Encoding = data_encoding_macro::new_encoding! {
    symbols: "abcdefghijklmnopqrstuvwxyz234567",
};

/// The most bytes that a reader looks at, but for that of an export.
pub const MAX_TEXT_BYTES: usize = 1 << 20;
pub const MAX_EXPORT_BYTES: usize = 16 << 20;

fn max_bytes(format: &str) -> usize {
    if matches!(format, "export" | "row") { MAX_EXPORT_BYTES } else { MAX_TEXT_BYTES }
}

/// A text that is written as its UTF-8 in base 32.
fn read_utf8(code: &str) -> Option<String> {
    String::from_utf8(BASE32.decode(code.as_bytes()).ok()?).ok()
}

/// Undoes percent-encoding twice, for a link that was wrapped in another on its way.
fn unescape(text: &str) -> String {
    let once = |text: &str| {
        let bytes: Vec<_> = percent_encoding::percent_decode_str(text).collect();
        String::from_utf8_lossy(&bytes).into_owned()
    };
    once(&once(text))
}
