//! Boards and games for the other modules.

use popstar::board::Random;
use popstar::board::Rules;
use popstar::board::Shape;
use popstar::board::items::Items;
use popstar::board::{Board, Cell};
use popstar::board::{Move, Outcome, Position};
use popstar::date::{Date, Moment};
use popstar::game::modes::{Classic, Daily, Free, Rematch};
use popstar::game::{Banked, Challenge};
use popstar::game::{Ending, Game, LastChance, Role, SavedGame, Status};
use popstar::profile::{GameId, Notes, Profile};
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// `rows` has `/` between the rows, top first.
pub fn board(rows: &str) -> Board {
    Board::from_rows(rows.split('/')).unwrap()
}

pub fn rows(game: &Game) -> String {
    game.board().rows().join("/")
}

pub fn date(text: &str) -> Date {
    Date::parse(text).unwrap()
}

pub fn pasted(rows: &str) -> Game {
    Game::new(Free::Pasted { board: board(rows), rules: Rules::PopStar })
}

/// A game of a given board, holding so many hammers, brushes and shuffles.
pub fn with_items(rows: &str, counts: [u8; 3]) -> Game {
    let start = Position::new(board(rows), Rules::PopStar, Items::new(counts));
    Game::new(Rematch(Challenge::new(start, Vec::new()).unwrap()))
}

pub fn classic(seed: &str) -> Game {
    Game::new(Classic { seed: seed.into() })
}

/// A run that has only just reached `level`, which is 2 or more, with two of each item.
pub fn classic_at(seed: &str, level: u32) -> Game {
    let items = Items::new([2; 3]).unwrap();
    let banked = Banked { level, score: Classic::target(level - 1), items };
    let setup = Classic { seed: seed.into() }.into();
    let (log, last_chance) = (Vec::new(), LastChance::Unused);
    Game::replay(SavedGame {
        setup,
        banked,
        log,
        played: 0,
        assisted: false,
        last_chance,
        finished: false,
    })
    .unwrap()
}

pub fn daily(day: &str) -> Game {
    Game::new(Daily { date: date(day) })
}

pub fn pop(game: &mut Game, column: usize, row: usize) -> Outcome {
    game.play(Move::Pop(Cell::new(column, row))).unwrap()
}

pub fn pop_first(game: &mut Game) -> Outcome {
    game.play(Move::Pop(game.board().groups()[0][0])).unwrap()
}

/// Pops the leftmost group until the board is dead.
pub fn finished(mut game: Game) -> Game {
    while game.status() == Status::Playing {
        pop_first(&mut game);
    }
    game
}

/// Makes some legal move on a live board: now and then, with an item.
pub fn play_any(game: &mut Game, random: &mut Random) -> Outcome {
    let stars: Vec<Cell> = game.board().stars().collect();
    loop {
        let cell = stars[random.below(stars.len())];
        let action = match random.below(12) {
            0 => Move::Hammer(cell),
            1 => Move::Brush(cell, 1 + random.below(5) as u8),
            2 => Move::Shuffle,
            _ => Move::Pop(cell),
        };
        if let Ok(outcome) = game.play(action) {
            return outcome;
        }
    }
}

/// One new game of each set-up.
pub fn every_mode(seed: &str) -> Vec<Game> {
    let free = |width, height, colours, clearable, rules| {
        let shape = Shape::new(width, height, colours, clearable).unwrap();
        Game::new(Free::Dealt { seed: seed.into(), shape, rules })
    };
    vec![
        classic(seed),
        classic_at(seed, 7),
        daily("2028-02-29"),
        free(15, 12, 7, false, Rules::SameGame),
        free(4, 6, 3, true, Rules::PopStar),
        pasted("1..23/1..23/21.33/22.11"),
        Game::new(Rematch(finished(classic_at(seed, 3)).challenge())),
    ]
}

/// One game of each set-up, after some moves of which the last was undone.
pub fn games_in_progress(seed: &str) -> Vec<Game> {
    let mut random = Random::new(seed.as_bytes(), 0);
    let mut games = every_mode(seed);
    for game in &mut games {
        while game.status() == Status::Playing && game.moves().len() < 12 {
            play_any(game, &mut random);
        }
        game.undo();
    }
    games
}

/// Takes in what `game` has achieved, as the game of this id.
pub fn note(profile: &mut Profile, game: &Game, id: &str) {
    let now = Moment { ms: 0, today: date("2027-03-02"), zone: 0 };
    let id = GameId::parse(&format!("2027-03-01-{id}")).unwrap();
    for row in profile.results(game, &Notes::default(), &id, now) {
        profile.merge(row);
    }
}

pub fn ending(profile: &Profile, game: &Game) -> Ending {
    let standing = profile.standing(game, &Notes::default(), date("2027-03-02"));
    Ending::of(game, Role::Own, &standing).unwrap()
}
