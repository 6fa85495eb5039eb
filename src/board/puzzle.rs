//! Deals small boards to clear, graded by exact search. They are frozen: stored seeds depend on them.

use super::exact::Exact;
use super::{Board, Random};

pub const MAX_GRADE: u8 = 10;
/// No puzzle has more positions, so that one can be searched again at any moment.
pub const MAX_POSITIONS: usize = 4_000;
/// From this grade on, popping the largest group each time must fail.
const FIRST_SUBTLE_GRADE: u8 = 3;
/// Keeps a puzzle's boards apart from those of classic's levels.
const FIRST_STREAM: u32 = 1 << 31;

/// The boards of one grade.
#[derive(Clone, Copy, Debug)]
pub struct Grade {
    pub width: usize,
    pub height: usize,
    pub colours: usize,
    /// Random play clears one with a chance above the first figure, and up to the second.
    pub chance: (f64, f64),
}

const fn grade(width: usize, height: usize, colours: usize, chance: (f64, f64)) -> Grade {
    Grade { width, height, colours, chance }
}

/// From grade 1.
pub const GRADES: [Grade; MAX_GRADE as usize] = [
    grade(4, 3, 3, (0.45, 0.8)),
    grade(4, 4, 3, (0.28, 0.45)),
    grade(4, 4, 3, (0.16, 0.28)),
    grade(5, 4, 3, (0.09, 0.16)),
    grade(5, 4, 4, (0.05, 0.09)),
    grade(5, 5, 4, (0.028, 0.05)),
    grade(5, 5, 4, (0.014, 0.028)),
    grade(6, 5, 4, (0.006, 0.014)),
    grade(6, 5, 4, (0.002, 0.006)),
    grade(6, 5, 5, (0.0, 0.002)),
];

/// Panics unless `grade` is in `1..=MAX_GRADE`.
pub fn deal(seed: &str, grade: u8) -> Board {
    let Grade { width, height, colours, chance: (least, most) } = GRADES[usize::from(grade - 1)];
    let mut random = Random::new(seed.as_bytes(), FIRST_STREAM + u32::from(grade));
    loop {
        let stars = (0..width * height).map(|_| 1 + random.below(colours) as u8).collect();
        let board = Board::new(width, height, stars).expect("a grade is within the limits");
        let mut exact = Exact::new(MAX_POSITIONS);
        if exact.chance(&board).is_some_and(|chance| least < chance && chance <= most)
            && (grade < FIRST_SUBTLE_GRADE || exact.can_greed_clear(&board) == Some(false))
        {
            return board;
        }
    }
}

/// Whether nothing can clear `board`, which is a position of a puzzle.
pub fn is_lost(board: &Board) -> bool {
    Exact::new(MAX_POSITIONS).chance(board) == Some(0.0)
}
