//! Proposes and grades the Journey's levels, and measures the puzzles.
//!
//! `cargo run --release -p popstar-tools --bin levels -- COMMAND`. All is seeded, so it repeats exactly.

mod players;
mod propose;
mod report;
mod sketch;

use std::process::ExitCode;

use popstar::game::levels::LAST_LEVEL;
use sketch::Sketch;

const USAGE: &str = "\
propose FIRST [LAST]  levels for the sketches in tools/levels/sketches.txt, as a level file has them;
                      their grading goes to stderr
grade FIRST [LAST]    how simulated players fare on each of the game's levels
curve                 the same by constellation, for docs/balance.md
puzzles               the grades of puzzles, for docs/balance.md
freeze                the contents of tests/fixtures/journey.txt";

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(problem) => {
            eprintln!("{problem}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<(), String> {
    let level = |text: &str| {
        let level = text.parse().ok().filter(|level| (1..=LAST_LEVEL).contains(level));
        level.ok_or(format!("a level is a number from 1 to {LAST_LEVEL}, not \"{text}\""))
    };
    match *arguments {
        [command @ ("propose" | "grade"), only] => return run(&[command, only, only]),
        ["propose", first, last] => {
            let sketches = std::fs::read_to_string(sketch::FILE)
                .map_err(|error| format!("{}: {error}", sketch::FILE))?;
            for number in level(first)?..=level(last)? {
                let level = propose::level(&Sketch::of_level(number, &sketches)?)?;
                println!("{}", level.write());
                eprintln!("{}", report::grading(number, &level));
            }
        }
        ["grade", first, last] => report::levels(level(first)?..=level(last)?),
        ["curve"] => report::curve(),
        ["puzzles"] => report::puzzles(),
        ["freeze"] => report::fixture(),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
