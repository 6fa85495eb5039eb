//! What every error offers, so that a page can say it in the player's language.

/// An error whose `Display` names the cause in English.
pub trait Problem: std::fmt::Display {
    /// A stable name for the kind of error, such as `"ragged-row"`.
    fn code(&self) -> &'static str;

    /// The figures and words that a translation of the message needs.
    fn facts(&self) -> Vec<String> {
        Vec::new()
    }
}
