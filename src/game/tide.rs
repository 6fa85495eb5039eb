//! The rows that rise into a board without end, and how fast they come.

use serde::Serialize;

use crate::board::deal::deal;
use crate::board::{Board, Colour, EMPTY, Position, Random, Row, Rules, Shape};

const WIDTH: usize = 8;
/// The top row lies above the line, and a column that reaches it ends the game.
const HEIGHT: usize = 11;
const ROWS_AT_START: usize = 4;
const ROWS_A_WAVE: u32 = 12;
/// A pop of so many stars leaves a nova.
const NOVA_POP: u8 = 5;

struct Wave {
    colours: Colour,
    pops_a_row: u32,
    ms_a_row: u32,
}

/// Four colours last longest, because that is where planning pays. The last wave goes on for ever,
/// and nobody can keep up with it.
const WAVES: [Wave; 12] = [
    Wave { colours: 3, pops_a_row: 3, ms_a_row: 4_500 },
    Wave { colours: 4, pops_a_row: 3, ms_a_row: 4_200 },
    Wave { colours: 4, pops_a_row: 3, ms_a_row: 3_900 },
    Wave { colours: 4, pops_a_row: 2, ms_a_row: 3_500 },
    Wave { colours: 4, pops_a_row: 2, ms_a_row: 3_100 },
    Wave { colours: 4, pops_a_row: 2, ms_a_row: 2_800 },
    Wave { colours: 4, pops_a_row: 2, ms_a_row: 2_500 },
    Wave { colours: 5, pops_a_row: 2, ms_a_row: 2_400 },
    Wave { colours: 5, pops_a_row: 2, ms_a_row: 2_200 },
    Wave { colours: 6, pops_a_row: 2, ms_a_row: 2_000 },
    Wave { colours: 6, pops_a_row: 2, ms_a_row: 1_700 },
    Wave { colours: 7, pops_a_row: 1, ms_a_row: 1_200 },
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    /// Rows rise by pops.
    #[default]
    Calm,
    /// Rows rise by the clock.
    Rush,
}

impl Pace {
    pub const ALL: [Self; 2] = [Self::Calm, Self::Rush];

    pub fn name(self) -> &'static str {
        match self {
            Self::Calm => "calm",
            Self::Rush => "rush",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|pace| pace.name() == name)
    }
}

/// Its rows are frozen, since saves and links depend on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tide {
    /// Decides every row. A link carries this, since a seed may be of any length.
    pub key: u32,
    pub pace: Pace,
}

/// Where a game stands against its tide.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TideState {
    pub pace: Pace,
    /// From 1.
    pub wave: u32,
    /// The row that waits, written as those of `board` are.
    pub next_row: String,
    /// How many more rows fit under the line. One more than that ends the game.
    pub room: usize,
    /// At the calm pace, how many pops a row waits for in this wave.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pops_a_row: Option<u32>,
    /// How many of those are still to be made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pops_left: Option<u32>,
    /// In a rush, how long a row waits in this wave.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ms_a_row: Option<u32>,
}

impl Tide {
    pub fn new(seed: &str, pace: Pace) -> Self {
        Self { key: Random::new(seed.as_bytes(), 0).below(1 << 31) as u32, pace }
    }

    /// It always has a move.
    pub fn start(self) -> Position {
        let shape = Shape::new(WIDTH, ROWS_AT_START, WAVES[0].colours, false).expect("it is small");
        let dealt = deal(&self.key.to_string(), 0, shape);
        let padded = dealt
            .colours()
            .chunks(ROWS_AT_START)
            .flat_map(|column| column.iter().copied().chain(std::iter::repeat(EMPTY)).take(HEIGHT));
        let board = Board::new(WIDTH, HEIGHT, padded.collect()).expect("no star floats");
        Position::new(board, Rules::PopStar, None).with_nova_pop(Some(NOVA_POP))
    }

    /// The row that comes after so many others.
    pub fn row(self, risen: u32) -> Row {
        let mut random = Random::new(&self.key.to_le_bytes(), risen);
        let colours = wave_after(risen).colours.into();
        Row::new(&[(); WIDTH].map(|()| 1 + random.below(colours) as Colour)).expect("all are stars")
    }

    /// Whether a row must rise before the player moves again. At either pace one does on a board
    /// that has no move.
    pub fn is_row_due(self, position: &Position) -> bool {
        self.pops_left(position) == Some(0) || position.board.is_dead()
    }

    pub fn has_passed_the_line(position: &Position) -> bool {
        tallest_column(&position.board) == HEIGHT
    }

    pub fn wave(position: &Position) -> u32 {
        1 + position.rises / ROWS_A_WAVE
    }

    /// `None` where no clock runs.
    pub fn ms_a_row(self, position: &Position) -> Option<u32> {
        (self.pace == Pace::Rush).then(|| wave_after(position.rises).ms_a_row)
    }

    pub fn state(self, position: &Position) -> TideState {
        let stars = self.row(position.rises);
        TideState {
            pace: self.pace,
            wave: Self::wave(position),
            next_row: stars.stars().iter().map(Colour::to_string).collect(),
            room: (HEIGHT - 1).saturating_sub(tallest_column(&position.board)),
            pops_a_row: self.pops_a_row(position),
            pops_left: self.pops_left(position),
            ms_a_row: self.ms_a_row(position),
        }
    }

    fn pops_a_row(self, position: &Position) -> Option<u32> {
        (self.pace == Pace::Calm).then(|| wave_after(position.rises).pops_a_row)
    }

    fn pops_left(self, position: &Position) -> Option<u32> {
        Some(self.pops_a_row(position)?.saturating_sub(position.pops - position.pops_before_rise))
    }
}

fn wave_after(risen: u32) -> &'static Wave {
    &WAVES[((risen / ROWS_A_WAVE) as usize).min(WAVES.len() - 1)]
}

fn tallest_column(board: &Board) -> usize {
    let height = |column: &[Colour]| column.partition_point(|&tile| tile != EMPTY);
    board.colours().chunks(board.height()).map(height).max().unwrap_or(0)
}
