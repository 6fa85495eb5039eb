//! Trains the solver's value network, or checks the one that is built in. See `docs/solver.md`.

mod deal;
mod gradient;
mod reward;
mod selfplay;
mod train;
mod weights;

use std::error::Error;
use std::process::ExitCode;

use popstar::board::Random;
use popstar::board::Rules;
use popstar::solver::Search;

const USAGE: &str = "usage: tune train RULES ROUNDS FILE
       tune check RULES BOARDS WORK
RULES is popstar or samegame.";
const ROUNDS_PER_REPORT: u32 = 250;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = run(&arguments).inspect_err(|error| eprintln!("{error}"));
    if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [command, rules, amount, last] = arguments else { return Err(USAGE.into()) };
    let rules = Rules::from_name(rules).ok_or(USAGE)?;
    match command.as_str() {
        "train" => train(rules, count(amount)?, last)?,
        "check" => check(rules, count(amount)?, count(last)?.into()),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn count(text: &str) -> Result<u32, String> {
    let count = text.parse().ok().filter(|&count| count > 0);
    count.ok_or_else(|| format!("{text:?} is not a whole number from 1 to {}", u32::MAX))
}

/// Writes the file at every report, so that a run can be watched or cut short.
fn train(rules: Rules, rounds: u32, path: &str) -> Result<(), String> {
    let mut trainer = train::Trainer::new(rules);
    for round in 1..=rounds {
        let error = trainer.round((round - 1) as f32 / rounds as f32);
        if round % ROUNDS_PER_REPORT == 0 || round == rounds {
            println!("round {round} of {rounds}: rivals are ranked within {error:.1} points");
            std::fs::write(path, trainer.file()).map_err(|error| format!("{path}: {error}"))?;
        }
    }
    Ok(())
}

/// Solves boards from a stream that training never draws from.
fn check(rules: Rules, boards: u32, work: u64) {
    let mut random = Random::new(b"validation", 0);
    let mut total = 0.0;
    for _ in 0..boards {
        let mut search = Search::new(&deal::usual(&mut random, rules), rules);
        search.plan(work);
        search.advance(work);
        total += f64::from(search.best().score);
    }
    println!("mean score {:.0}", total / f64::from(boards));
}
