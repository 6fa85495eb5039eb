//! Plays the first level of a classic run along the solver's line: `cargo run --example bot`.

use popstar::board::PlayError;
use popstar::format::link;
use popstar::game::Game;
use popstar::game::modes::Classic;
use popstar::solver::Search;

/// In units of about a microsecond. The same work gives the same line on any machine.
const WORK: u64 = 100_000;

fn main() -> Result<(), PlayError> {
    let mut game = Game::new(Classic { seed: "example".into() });
    println!("{}", game.board().rows().join("\n"));

    let mut search = Search::new(game.board(), game.position().rules);
    search.plan(WORK);
    search.advance(WORK);
    for &cell in &search.best().moves {
        game.pop(cell)?;
    }

    println!("{} points, {} stars left", game.score(), game.board().star_count());
    println!("Proven best: {}", search.is_done());
    println!("Can you beat it? #{}", link::write(&game.challenge()));
    Ok(())
}
