//! Plays the first level of a classic run along the solver's line: `cargo run --example bot`.

use popstar::board::{Move, PlayError};
use popstar::format::link;
use popstar::game::Game;
use popstar::game::modes::Classic;
use popstar::solver::Search;

fn main() -> Result<(), PlayError> {
    let mut game = Game::new(Classic { seed: "example".into() });
    println!("{}", game.board().rows().join("\n"));

    let mut search = Search::new(game.board(), game.position().rules);
    search.advance(100_000);
    for &cell in &search.best().moves {
        game.play(Move::Pop(cell))?;
    }

    println!("{} points, {} stars left", game.score(), game.board().star_count());
    println!("Can you beat it? #{}", link::write(&game.challenge()));
    Ok(())
}
