//! Making a level.
