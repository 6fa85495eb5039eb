//! Checks a classic run from the save of each of its levels.
