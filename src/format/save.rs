//! A game as text: its set-up, what was banked, and this board's moves. Reading replays them.

use super::error::{Cause, FormatError};
use super::sealed::{Reader, Writer, flag, number, parts};
use super::text::{join, pieces};
use super::{bits, link};
use crate::board::Move;
use crate::board::Shape;
use crate::board::items::{Item, Items};
use crate::board::rules::{self, Rules};
use crate::board::{Board, Cell};
use crate::date::Date;
use crate::game::Game;
use crate::game::{Banked, MAX_SEED_BYTES, Setup};
use crate::gather::Gather;

const FORMAT: &str = "save";
/// Out of any player's reach, and low enough for every score to be exact in JavaScript.
const MAX_LEVEL: u32 = 1_000_000_000;

pub fn write(game: &Game) -> String {
    let mut text = Writer::new(FORMAT);
    write_setup(&mut text, game);
    let moves = game.log().iter().map(|&action| write_move(action)).gather();
    text.field("assisted", &u8::from(game.is_assisted()));
    text.field("moves", &join(&moves, ","));
    text.field("played", &game.moves().len());
    text.seal()
}

pub fn read(text: &str) -> Result<Game, FormatError> {
    Reader::read(text, FORMAT, |fields| {
        let setup = read_setup(fields)?;
        let banked = if setup.has_levels() { read_banked(fields)? } else { Banked::default() };
        let assisted = fields.field("assisted", flag)?;
        let log = fields.field("moves", read_moves)?;
        let played = fields.field("played", number)?;
        Game::replay(setup, banked, log, played, assisted).map_err(Cause::IllegalMove)
    })
}

fn write_setup(text: &mut Writer, game: &Game) {
    let encode = |seed: &str| bits::to_base32(seed.as_bytes());
    match game.setup() {
        Setup::Classic { seed } => {
            let Banked { level, score, items } = game.banked();
            let [hammers, brushes, shuffles] = Item::ALL.map(|item| items.count(item));
            text.field("setup", &"classic");
            text.field("seed", &encode(seed));
            text.field("level", &level);
            text.field("banked", &score);
            text.field("items", &format_args!("{hammers},{brushes},{shuffles}"));
        }
        Setup::Daily { date } => {
            text.field("setup", &"daily");
            text.field("date", date);
        }
        Setup::Free { seed, shape, rules } => {
            let (width, height, colours) = (shape.width(), shape.height(), shape.colours());
            let clearable = u8::from(shape.clearable());
            text.field("setup", &"free");
            text.field("seed", &encode(seed));
            text.field("shape", &format_args!("{width},{height},{colours},{clearable}"));
            text.field("rules", &rules.name());
        }
        Setup::Given { board, rules } => {
            text.field("setup", &"given");
            text.field("board", &join(&board.rows(), "/"));
            text.field("rules", &rules.name());
        }
        Setup::Challenge(challenge) => {
            text.field("setup", &"challenge");
            text.field("link", &link::write(challenge));
        }
    }
}

fn read_setup(fields: &mut Reader) -> Result<Setup, Cause> {
    Ok(match fields.field("setup", Some)? {
        "classic" => Setup::Classic { seed: fields.field("seed", read_seed)? },
        "daily" => Setup::Daily { date: fields.field("date", Date::parse)? },
        "free" => Setup::Free {
            seed: fields.field("seed", read_seed)?,
            shape: fields.field("shape", read_shape)?,
            rules: fields.field("rules", Rules::from_name)?,
        },
        "given" => Setup::Given {
            board: fields.field("board", read_board)?,
            rules: fields.field("rules", Rules::from_name)?,
        },
        "challenge" => Setup::Challenge(fields.field("link", |text| link::read(text).ok())?),
        _ => return Err(Cause::Field("setup")),
    })
}

fn read_seed(text: &str) -> Option<String> {
    let bytes = bits::from_base32(text.as_bytes()).filter(|bytes| bytes.len() <= MAX_SEED_BYTES)?;
    String::from_utf8(bytes).ok()
}

fn read_shape(text: &str) -> Option<Shape> {
    let [width, height, colours, clearable] = parts(text)?;
    Shape::new(number(width)?, number(height)?, number(colours)?, flag(clearable)?)
}

fn read_board(text: &str) -> Option<Board> {
    Board::from_rows(pieces(text, "/")).filter(|board| board.star_count() > 0)
}

fn read_banked(fields: &mut Reader) -> Result<Banked, Cause> {
    let level = fields
        .field("level", |text| number(text).filter(|level| (1..=MAX_LEVEL).contains(level)))?;
    let least = if level == 1 { 0 } else { rules::target(level - 1) };
    let stars = Shape::CLASSIC.width() * Shape::CLASSIC.height();
    let best_board = Rules::PopStar.pop_score(stars) + Rules::PopStar.bonus(0);
    let possible = least..=u64::from(level - 1) * u64::from(best_board);
    let score =
        fields.field("banked", |text| number(text).filter(|score| possible.contains(score)))?;
    let items = fields.field("items", |text| {
        let [hammers, brushes, shuffles] = parts(text)?;
        Items::new([number(hammers)?, number(brushes)?, number(shuffles)?])
    })?;
    Ok(Banked { level, score, items })
}

fn write_move(action: Move) -> String {
    match action {
        Move::Pop(Cell { column, row }) => format!("{column}.{row}"),
        Move::Hammer(Cell { column, row }) => format!("h.{column}.{row}"),
        Move::Brush(Cell { column, row }, colour) => format!("b.{column}.{row}.{colour}"),
        Move::Shuffle => "s".to_owned(),
    }
}

fn read_moves(text: &str) -> Option<Vec<Move>> {
    let mut moves = Vec::new();
    if !text.is_empty() {
        for &piece in &pieces(text, ",") {
            moves.push(read_move(piece)?);
        }
    }
    Some(moves)
}

fn read_move(text: &str) -> Option<Move> {
    let cell = |column, row| Some(Cell { column: number(column)?, row: number(row)? });
    Some(match pieces(text, ".")[..] {
        ["s"] => Move::Shuffle,
        ["h", column, row] => Move::Hammer(cell(column, row)?),
        ["b", column, row, colour] => Move::Brush(cell(column, row)?, number(colour)?),
        [column, row] => Move::Pop(cell(column, row)?),
        _ => return None,
    })
}
