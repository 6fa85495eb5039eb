//! Seeds give the same boards in every release. `tests/web.rs` checks the same fixtures in a browser.

use popstar::board::Board;
use popstar::board::Rules;
use popstar::board::Shape;
use popstar::board::items::shuffle;
use popstar::board::puzzle::{GRADES, MAX_POSITIONS};
use popstar::format::{link, save};
use popstar::game::Game;
use popstar::game::modes::{Free, Rematch};
use serde_json::Value;

use crate::support::{board, classic, daily};

fn fixtures(kind: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("../fixtures/deals.json")).unwrap();
    all[kind].as_array().filter(|cases| !cases.is_empty()).unwrap().clone()
}

fn text<'a>(case: &'a Value, key: &str) -> &'a str {
    case[key].as_str().unwrap()
}

fn expected(case: &Value) -> Board {
    board(text(case, "board"))
}

fn new_game(options: &Value) -> Game {
    let number = |key| options[key].as_u64().unwrap() as usize;
    match text(options, "mode") {
        "classic" => classic(text(options, "seed")),
        "daily" => daily(text(options, "date")),
        _ => {
            let (colours, clearable) = (number("colours") as u8, options["clearable"] == true);
            let shape = Shape::new(number("width"), number("height"), colours, clearable).unwrap();
            Game::new(Free::Dealt {
                seed: text(options, "seed").into(),
                shape,
                rules: Rules::PopStar,
            })
        }
    }
}

#[test]
fn new_games() {
    for case in fixtures("games") {
        assert_eq!(new_game(&case["options"]).board(), &expected(&case), "{}", case["options"]);
    }
}

#[test]
fn later_levels() {
    for case in fixtures("levels") {
        assert_eq!(save::read(text(&case, "save")).unwrap().board(), &expected(&case), "{case}");
    }
}

#[test]
fn shuffles() {
    for case in fixtures("shuffles") {
        let mut board = save::read(text(&case, "save")).unwrap().board().clone();
        shuffle(&mut board);
        assert_eq!(board, expected(&case));
    }
}

#[test]
fn released_saves_and_links_are_the_same_games_when_written_again() {
    let mut count = 0;
    for release in ["tests/fixtures/v1", "tests/fixtures/v3"] {
        for file in std::fs::read_dir(release).unwrap() {
            let path = file.unwrap().path().display().to_string();
            let text = std::fs::read_to_string(&path).unwrap();
            let game = match path.split_once('.').unwrap().1 {
                "save.txt" => save::read(&text).unwrap(),
                "link.txt" => Game::new(Rematch(link::read(&text).unwrap())),
                _ => continue,
            };
            assert_eq!(save::read(&save::write(&game)).as_ref(), Ok(&game), "{path}");
            assert_eq!(link::read(&link::write(&game.challenge())), Ok(game.challenge()), "{path}");
            count += 1;
        }
    }
    assert_eq!(count, 2 * (8 + 11));
}

/// A band that moves a little changes too few deals for any sample to be sure of one.
#[test]
fn the_limits_within_which_puzzles_are_dealt() {
    let edges = [0.8, 0.45, 0.28, 0.16, 0.09, 0.05, 0.028, 0.014, 0.006, 0.002, 0.0];
    let bands: Vec<_> = edges.windows(2).map(|pair| (pair[1], pair[0])).collect();
    assert_eq!(GRADES.map(|grade| grade.chance)[..], bands);
    assert_eq!(MAX_POSITIONS, 4_000);
}
