//! A level in the making: its edits, its undo, and the changes that the coach proposes.
