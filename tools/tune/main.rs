//! Trains the solver's value network, or checks the one that is built in. See `docs/solver.md`.

mod deal;
mod gradient;
mod reward;
mod rows;
mod run;
mod selfplay;
mod train;
mod weights;

use std::error::Error;
use std::process::ExitCode;

use popstar::board::Random;
use popstar::board::Rules;
use popstar::solver::Search;

use run::Run;

const USAGE: &str = "usage: tune train RULES ROUNDS WIDTH FILE [START]
       tune check RULES BOARDS WORK
RULES is popstar or samegame. Training plays with beams of WIDTH, from the weights in START or else
from random ones. It keeps a checkpoint beside FILE, and resumes from that if it is there.
A check uses the weights that are built in.";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = run(&arguments).inspect_err(|error| eprintln!("{error}"));
    if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [command, rules, rest @ ..] = arguments else { return Err(USAGE.into()) };
    let rules =
        Rules::from_name(rules).ok_or_else(|| format!("there are no rules {rules:?}\n{USAGE}"))?;
    match (command.as_str(), rest) {
        ("train", [rounds, width, file, start @ ..]) if start.len() <= 1 => {
            let (rounds, width) = (count(rounds)?, count(width)? as usize);
            let start = start.first().map(Into::into);
            Run { rules, rounds, width, file: file.into(), start }.train()?;
        }
        ("check", [boards, work]) => check(rules, count(boards)?, count(work)?.into()),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn count(text: &str) -> Result<u32, String> {
    let count = text.parse().ok().filter(|&count| count > 0);
    count.ok_or_else(|| format!("{text:?} is not a whole number from 1 to {}", u32::MAX))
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
