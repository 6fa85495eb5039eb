//! A value of which the latest counts.

/// Milliseconds since 1970, as far as the device's clock can be trusted.
pub type Stamp = u64;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Latest<T> {
    pub at: Stamp,
    pub value: T,
}
