//! Games that other programs played and scored, from the JSON file that `POPSTAR_REPLAYS` names.
//!
//! It holds an array of `{ name, rules, board: [row, …], moves: [[column, row], …], score, left }`.

use popstar::board::Board;
use popstar::board::Rules;
use popstar::game::modes::Free;
use popstar::game::{Game, Status};
use serde_json::{Value, from_value};

use crate::support::pop;

#[test]
#[ignore = "needs a file of games, named by POPSTAR_REPLAYS"]
fn published_games_reach_their_claimed_scores() {
    let path = std::env::var_os("POPSTAR_REPLAYS").expect("POPSTAR_REPLAYS names a file");
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    let replays: Vec<Value> = serde_json::from_str(&text).unwrap();
    assert!(!replays.is_empty());
    for replay in replays {
        let rows: Vec<String> = from_value(replay["board"].clone()).unwrap();
        let board = Board::from_rows(rows.iter().map(String::as_str)).unwrap();
        let rules = Rules::from_name(replay["rules"].as_str().unwrap()).unwrap();
        let mut game = Game::new(Free::Pasted { board, rules });
        for (column, row) in from_value::<Vec<_>>(replay["moves"].clone()).unwrap() {
            pop(&mut game, column, row);
        }
        assert_eq!(game.status(), Status::Over, "{}", replay["name"]);
        assert_eq!(replay["score"], game.score(), "{}", replay["name"]);
        assert_eq!(replay["left"], game.board().star_count(), "{}", replay["name"]);
    }
}
