//! Everything that is stored, shared or pasted. Each reader checks its whole input before it returns.

mod bits;
pub mod board_text;
pub mod daily;
mod error;
pub mod export;
pub mod link;
pub mod records;
pub mod save;
mod sealed;
pub(crate) mod text;

pub use bits::to_base32;
pub use error::{Cause, FormatError};
pub use sealed::is_name;

/// The most bytes that any reader looks at.
pub const MAX_TEXT_BYTES: usize = 1 << 20;
