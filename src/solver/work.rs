//! Counts work without a clock, so that a given amount gives the same line on every device.

// What each operation takes, in rough nanoseconds of WebAssembly on a desktop core.
/// Taking a candidate from the queue and finding its group again.
pub const CANDIDATE: u64 = 150;
/// Finding a group and guessing the rank of its move.
pub const GROUP: u64 = 70;
/// For each column of a position that is made, hashed and looked up.
pub const COLUMN_MADE: u64 = 10;
/// For each column of a position that is compared with the others in its beam.
pub const COLUMN_COMPARED: u64 = 15;
/// The network's upper layers. This price and the next two are for each of its towers.
pub const VALUE: u64 = 200;
/// For each star of a position that is valued.
pub const STAR_VALUED: u64 = 4;
/// For each star that the network's cache did not hold.
pub const STAR_UNCACHED: u64 = 35;
/// For each move that is replayed.
pub const REPLAY: u64 = 200;
/// Moving on to the next beam.
pub const BEAM: u64 = 200;
/// Setting out on a pass.
pub const PASS: u64 = 10_000;

/// The prices are on the low side, so a unit really takes one to two microseconds.
const NANOSECONDS_PER_UNIT: u64 = 1000;

#[derive(Default)]
pub struct Meter {
    nanoseconds: u64,
}

impl Meter {
    pub fn charge(&mut self, cost: u64, times: usize) {
        self.nanoseconds += cost * times as u64;
    }

    pub fn units(&self) -> u64 {
        self.nanoseconds / NANOSECONDS_PER_UNIT
    }
}
