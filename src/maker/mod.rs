//! The editor of one level: its draft and edits, what can be turned into a draft, and the searches
//! for a small change that makes it winnable, harder or easier.

mod brush;
mod draft;
mod edit;
mod editor;
mod paste;
mod picture;
mod stored;
pub mod tweak;

pub use brush::Brush;
pub use draft::{Draft, Flaw};
pub use edit::Edit;
pub use editor::{Difference, Editor, Repainted};
pub use paste::{PasteError, Pasted};
pub use picture::Picture;
pub use stored::DamagedDraft;
