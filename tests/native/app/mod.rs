//! The `App`, driven as a page drives it.

pub mod backup;
mod counting;
mod finales;
mod hints;
mod home;
mod items;
mod lives;
mod making;
mod migration;
mod opening;
pub mod packs;
mod pause;
mod presses;
pub mod rise;
mod tab;
mod tabs;
