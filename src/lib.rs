//! PopStar: the rules, the timeline, the formats and the solver.
//!
//! ```
//! use popstar::board::{Board, Cell, Rules};
//! use popstar::game::modes::Free;
//! use popstar::game::{Game, Status};
//!
//! let board = Board::from_rows(["112", "122"]).unwrap();
//! let mut game = Game::new(Free::Pasted { board, rules: Rules::PopStar });
//! for _ in 0..2 {
//!     game.tap(Cell::new(0, 0)); // selects
//!     game.tap(Cell::new(0, 0)); // pops
//! }
//! assert_eq!(game.status(), Status::Over);
//! assert_eq!(game.score(), 45 + 45 + 2000);
//! ```

// The coach's module would carry its TypeScript types, without those that they name.
#[cfg(any(feature = "game", not(target_arch = "wasm32")))]
pub mod app;
pub mod assess;
pub mod board;
pub mod coach;
pub mod date;
pub mod error;
pub mod format;
pub mod game;
pub mod maker;
pub mod profile;
pub mod solver;
pub mod timeline;
#[cfg(target_arch = "wasm32")]
pub mod wasm;
