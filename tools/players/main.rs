//! Simulated players, for setting the item rates and the daily's stars.
//!
//! `cargo run --release -p popstar-tools --bin players -- [boards|runs|daily]` prints the tables of
//! `docs/balance.md`. Every board and every choice is seeded, so the figures repeat exactly.

mod item_use;
mod player;
mod tables;

use std::process::ExitCode;

fn main() -> ExitCode {
    let tables: &[fn()] = match std::env::args().nth(1).as_deref() {
        None => &[tables::boards, tables::runs, tables::daily],
        Some("boards") => &[tables::boards],
        Some("runs") => &[tables::runs],
        Some("daily") => &[tables::daily],
        Some(other) => {
            eprintln!("there is no table \"{other}\": ask for boards, runs or daily");
            return ExitCode::FAILURE;
        }
    };
    for print in tables {
        print();
        println!();
    }
    ExitCode::SUCCESS
}
