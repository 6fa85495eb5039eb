//! Packs as files and links.
