//! A game as text: its set-up, what was banked, and this board's moves. Reading replays them.

use super::error::{Cause, FormatError};
use super::sealed::{Format, Reader, Writer, flag, number, parts};
use super::{BASE32, link, pack, read_utf8};
use crate::board::{Aim, Board, Cell, Item, Items, Move, Row, Rules, Shape};
use crate::date::Date;
use crate::game::levels::MAX_LEVELS;
use crate::game::{
    Banked, Digest, Field, Game, LastChance, MAX_SEED_BYTES, ModeName, Options, Pace, PackPart,
    SavedGame, Setup, Threshold,
};

const FORMAT: Format = Format { name: "save", newest_version: 4 };
/// The first version in which a dead board can be reopened.
const WITH_RESCUE: u32 = 3;
/// The first version in which a level can be finished before its board is dead.
const WITH_FINISH: u32 = 4;
/// Out of any player's reach, and low enough for every score to be exact in JavaScript.
const MAX_LEVEL: u32 = 1_000_000_000;
/// Points a level. Popping each colour of a classic board whole pays about 12,000, and the solver
/// makes 6,000. A run that claims more still opens, but as assisted.
const BEYOND_REACH: u64 = 15_000;

pub fn write(game: &Game) -> String {
    write_saved(&game.to_saved())
}

/// Writes without a look at the moves, as [`read_unplayed`] reads.
pub fn write_saved(saved: &SavedGame) -> String {
    let (setup, form) = (&saved.setup, saved.setup.save_form());
    let mut text = Writer::new(&FORMAT);
    text.field("setup", &form.tag);
    let options = setup.options();
    for &field in form.fields {
        let value = write_option(&options, field).expect("a mode has the options that it saves");
        text.field(name_of(field), &value);
    }
    if setup.is_run() {
        write_banked(&mut text, saved.banked);
    }
    let moves: Vec<_> = saved.log.iter().map(|&action| write_move(action)).collect();
    text.field("assisted", &u8::from(saved.assisted));
    text.field("moves", &moves.join(","));
    text.field("played", &saved.played);
    text.field("reopened", &u8::from(saved.last_chance == LastChance::Open));
    text.field("finished", &u8::from(saved.finished));
    text.seal()
}

pub fn read(text: &str) -> Result<Game, FormatError> {
    Game::replay(read_unplayed(text)?).map_err(|at| Cause::IllegalMove(at).within(FORMAT.name))
}

/// Checks all but the moves, which is quick on any board.
pub fn read_unplayed(text: &str) -> Result<SavedGame, FormatError> {
    Reader::read(text, &FORMAT, |fields| {
        let setup = read_setup(fields)?;
        let banked = if setup.is_run() { read_banked(fields, &setup)? } else { Banked::default() };
        let is_beyond_reach = banked.score > u64::from(banked.level - 1) * BEYOND_REACH;
        Ok(SavedGame {
            banked,
            assisted: fields.field("assisted", flag)? || is_beyond_reach,
            log: fields.field("moves", read_moves)?,
            played: fields.field("played", number)?,
            last_chance: read_last_chance(fields)?,
            finished: fields.version >= WITH_FINISH && fields.field("finished", flag)?,
            setup,
        })
    })
}

fn read_last_chance(fields: &mut Reader) -> Result<LastChance, Cause> {
    if fields.version < WITH_RESCUE {
        return Ok(LastChance::Unused);
    }
    Ok(if fields.field("reopened", flag)? { LastChance::Open } else { LastChance::Taken })
}

fn read_setup(fields: &mut Reader) -> Result<Setup, Cause> {
    let version = fields.version;
    let (mode, form) = fields.field("setup", |tag| {
        ModeName::ALL.iter().find_map(|&mode| {
            let mut forms = mode.recipe().saves.iter();
            Some((mode, forms.find(|form| form.tag == tag && form.since <= version)?))
        })
    })?;
    let mut options = Options { mode: Some(mode), ..Options::default() };
    for &field in form.fields {
        fields.field(name_of(field), |text| read_option(&mut options, field, text))?;
    }
    Setup::new(options).map_err(|_| Cause::Field("setup"))
}

fn name_of(field: Field) -> &'static str {
    match field {
        Field::Seed => "seed",
        Field::Date => "date",
        Field::Shape => "shape",
        Field::Board => "board",
        Field::Rules => "rules",
        Field::Link => "link",
        Field::Level => "level",
        Field::Pack => "pack",
        Field::Grade => "grade",
        Field::Goal => "goal",
        Field::Pace => "pace",
    }
}

fn write_option(options: &Options, field: Field) -> Option<String> {
    Some(match field {
        Field::Seed => BASE32.encode(options.seed.as_ref()?.as_bytes()),
        Field::Date => options.date?.to_string(),
        Field::Shape => write_shape(options.shape?),
        Field::Board => options.board.as_ref()?.rows().join("/"),
        Field::Rules => options.rules?.name().into(),
        Field::Link => link::write(options.challenge.as_ref()?),
        Field::Level => options.level?.to_string(),
        Field::Pack => write_pack(options.pack.as_ref()?),
        Field::Grade => options.grade?.to_string(),
        Field::Goal => options.goal?.to_string(),
        Field::Pace => options.pace?.name().into(),
    })
}

fn read_option(options: &mut Options, field: Field, text: &str) -> Option<()> {
    match field {
        Field::Seed => options.seed = Some(read_seed(text)?),
        Field::Date => options.date = Some(Date::parse(text)?),
        Field::Shape => options.shape = Some(read_shape(text)?),
        Field::Board => options.board = Some(read_board(text)?),
        Field::Rules => options.rules = Some(Rules::from_name(text)?),
        Field::Link => options.challenge = Some(link::read(text).ok()?),
        Field::Level => options.level = Some(number(text)?),
        Field::Pack => options.pack = Some(read_pack(text)?),
        Field::Grade => options.grade = Some(number(text)?),
        Field::Goal => options.goal = Some(read_goal(text)?),
        Field::Pace => options.pace = Some(Pace::from_name(text)?),
    }
    Some(())
}

fn read_seed(text: &str) -> Option<String> {
    read_utf8(text).filter(|seed| seed.len() <= MAX_SEED_BYTES)
}

fn write_pack(part: &PackPart) -> String {
    let (level, link) = (part.number(), pack::write_link(&part.pack));
    format!("{},{},{level},{link}", part.digest, part.first_level)
}

fn read_pack(text: &str) -> Option<PackPart> {
    let [digest, first_level, level, link] = parts(text)?;
    let in_pack = |text| number(text).filter(|level| (1..=MAX_LEVELS as u32).contains(level));
    Some(PackPart {
        digest: Digest::parse(digest)?,
        pack: pack::read_link(link).ok()?.into(),
        first_level: in_pack(first_level)?,
        level: Some(in_pack(level)?),
    })
}

fn write_shape(shape: Shape) -> String {
    let clearable = u8::from(shape.clearable());
    format!("{},{},{},{clearable}", shape.width(), shape.height(), shape.colours())
}

fn read_shape(text: &str) -> Option<Shape> {
    let [width, height, colours, clearable] = parts(text)?;
    Shape::new(number(width)?, number(height)?, number(colours)?, flag(clearable)?)
}

fn read_board(text: &str) -> Option<Board> {
    Board::from_rows_with_pieces(text.split('/')).filter(|board| board.star_count() > 0)
}

/// Only what the option `goal` can be.
fn read_goal(text: &str) -> Option<Aim> {
    Aim::parse(text).filter(|aim| matches!(aim, Aim::Clear | Aim::Score { .. }))
}

fn write_banked(text: &mut Writer, Banked { level, score, items }: Banked) {
    let [hammers, brushes, shuffles] = Item::ALL.map(|item| items.count(item));
    text.field("level", &level);
    text.field("banked", &score);
    text.field("items", &format_args!("{hammers},{brushes},{shuffles}"));
}

fn read_banked(fields: &mut Reader, setup: &Setup) -> Result<Banked, Cause> {
    let level = fields
        .field("level", |text| number(text).filter(|level| (1..=MAX_LEVEL).contains(level)))?;
    let passed = (level > 1).then(|| Banked { level: level - 1, ..Banked::default() });
    let least = passed.and_then(|banked| setup.threshold(banked)).map_or(0, Threshold::score);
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

pub(super) fn write_move(action: Move) -> String {
    match action {
        Move::Pop(Cell { column, row }) => format!("{column}.{row}"),
        Move::Hammer(Cell { column, row }) => format!("h.{column}.{row}"),
        Move::Brush(Cell { column, row }, colour) => format!("b.{column}.{row}.{colour}"),
        Move::Shuffle => "s".to_owned(),
        Move::Rise(row) => {
            "r.".chars().chain(row.stars().iter().map(|&star| char::from(b'0' + star))).collect()
        }
    }
}

fn read_moves(text: &str) -> Option<Vec<Move>> {
    if text.is_empty() { Some(Vec::new()) } else { text.split(',').map(read_move).collect() }
}

pub(super) fn read_move(text: &str) -> Option<Move> {
    let cell = |column, row| Some(Cell { column: number(column)?, row: number(row)? });
    Some(match text.split('.').collect::<Vec<_>>()[..] {
        ["s"] => Move::Shuffle,
        ["r", stars] => Move::Rise(Row::new(Board::from_rows([stars])?.colours())?),
        ["h", column, row] => Move::Hammer(cell(column, row)?),
        ["b", column, row, colour] => Move::Brush(cell(column, row)?, number(colour)?),
        [column, row] => Move::Pop(cell(column, row)?),
        _ => return None,
    })
}
