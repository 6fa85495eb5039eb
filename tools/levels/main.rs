//! Proposes and grades the Journey's levels, and measures the puzzles.
//!
//! `cargo run --release -p popstar-tools --bin levels -- COMMAND`. All is seeded, so it repeats exactly.

mod deal;
mod files;
mod fit;
mod play;
mod players;
mod propose;
mod report;
mod sketch;

use std::process::ExitCode;

use popstar::assess::{Assessment, Assessor};
use sketch::Sketch;

const USAGE: &str = "\
propose FIRST [LAST]  makes levels of tools/levels/sketches.txt, writes them into their packs and grades them
grade FIRST [LAST]    how simulated players fare on each level
curve FIRST LAST      the same by constellation, for docs/balance.md
assess FIRST [LAST]   what the maker would say of each level, and the work until its verdict
play LEVEL [POP...]   the board after pops such as a1, which is the bottom left
freeze LAST           writes the coach's lines for the sketched levels into tests/fixtures/journey.txt
puzzles               the grades of puzzles, for docs/balance.md";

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
    let number = |text: &str| {
        text.parse()
            .ok()
            .filter(|&level| level > 0_u32)
            .ok_or(format!("\"{text}\" is no level's number"))
    };
    match *arguments {
        ["play", level, ref pops @ ..] => {
            println!("{}", play::show(&files::level(number(level)?)?, pops)?)
        }
        ["freeze", last] => report::freeze(number(last)?)?,
        ["puzzles"] => report::puzzles(),
        ["curve", first, last] => report::curve(number(first)?..=number(last)?)?,
        [command, only] => run(&[command, only, only])?,
        [command, first, last] => {
            let line = match command {
                "propose" => propose,
                "grade" => grade,
                "assess" => assess,
                _ => return Err(USAGE.into()),
            };
            for number in number(first)?..=number(last)? {
                println!("{}", line(number)?);
            }
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn propose(number: u32) -> Result<String, String> {
    let sketches = files::read(sketch::FILE)?;
    files::put(number, propose::level(&Sketch::of_level(number, &sketches)?)?)?;
    grade(number)
}

fn grade(number: u32) -> Result<String, String> {
    Ok(report::grading(number, &files::level(number)?))
}

fn assess(number: u32) -> Result<String, String> {
    let mut assessor = Assessor::new(&files::level(number)?.start());
    while !assessor.is_decided() {
        assessor.advance(1);
    }
    let decided_at = assessor.work();
    assessor.advance(u64::MAX);
    let Assessment { winnable, pass_rate, difficulty, marks, .. } = assessor.report();
    let work = assessor.work();
    Ok(format!(
        "{number:3} {winnable:?} after {decided_at} of {work}: {pass_rate:?} {difficulty:?} {marks:?}"
    ))
}
