//! Levels and packs of them, as JSON. The Journey, the maker and players' packs share the format.

mod error;
mod field;
mod journey;
mod level;
mod pack;
mod read;
mod tip;
mod write;

pub use error::{Fault, PackError};
pub use journey::{CONSTELLATIONS, LAST_LEVEL, LEVELS_EACH};
pub use level::Level;
pub use pack::{MAX_LEVELS, MAX_PACK_BYTES, MAX_TIP_CHARS, MAX_TITLE_CHARS, Pack};
pub use tip::{Tip, Topic};
