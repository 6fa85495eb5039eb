//! The `App`, driven as a page drives it.

pub mod backup;
mod counting;
mod finales;
mod hints;
mod home;
mod items;
mod lives;
mod migration;
mod opening;
mod pause;
mod presses;
pub mod rise;
mod tab;
mod tabs;
