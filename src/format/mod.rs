//! Everything that is stored, shared or pasted. Each reader checks its whole input before it returns.

pub mod board_text;

/// The most bytes that any reader looks at.
pub const MAX_TEXT_BYTES: usize = 1 << 20;
