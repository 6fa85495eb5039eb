//! Levels as JSON.
