//! Verdicts on levels.
