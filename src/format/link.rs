//! One board and its moves, as letters and digits that survive a chat app.

use super::error::{Cause, FormatError};
use super::sealed::CRC;
use super::{BASE32, MAX_TEXT_BYTES, bits, unescape};
use crate::board::Board;
use crate::board::Rules;
use crate::board::items::{Item, Items};
use crate::board::{Aim, Goal, Move, Position};
use crate::game::Challenge;

const KEY: &str = "play=";
/// Follows the code of a game that was played with help. Readers that do not know it stop before it.
const ASSISTED: &str = "-help";
const NEWEST_VERSION: u8 = 3;
/// The version for a board with a goal, which may also have pieces.
const WITH_GOAL: u8 = 2;
/// The version for a game in which an item was used on a dead board. It is laid out as the first.
const WITH_RESCUE: u8 = 3;

const SAME_GAME: u8 = 1;
const WITH_ITEMS: u8 = 2;
// A move is a number: one of these, or `POP` plus the index of the cell.
const SHUFFLE: usize = 0;
const HAMMER: usize = 1;
const BRUSH: usize = 2;
const POP: usize = 3;

fn bits_per_cell(version: u8) -> usize {
    if version == WITH_GOAL { 4 } else { 3 }
}

/// The fragment of a link, without its `#`.
pub fn write(challenge: &Challenge) -> String {
    let Position { board, rules, items, goal, .. } = challenge.start();
    let flags =
        SAME_GAME * u8::from(*rules == Rules::SameGame) + WITH_ITEMS * u8::from(items.is_some());
    let version = match goal {
        Some(_) => WITH_GOAL,
        None if challenge.is_rescued() => WITH_RESCUE,
        None => 1,
    };
    let mut bytes = vec![version, flags, board.width() as u8, board.height() as u8];
    if let Some(items) = items {
        bytes.extend_from_slice(&Item::ALL.map(|item| items.count(item)));
    }
    if let Some(Goal { aim, pops }) = goal {
        let (kind, figure) = aim.parts();
        bytes.extend_from_slice(&[kind as u8, pops.unwrap_or(0)]);
        bytes.extend_from_slice(&figure.to_le_bytes());
    }
    bytes.extend_from_slice(&bits::pack(board.colours(), bits_per_cell(version)));
    let mut push = |numbers: &[usize]| numbers.iter().for_each(|&n| push_number(&mut bytes, n));
    for &action in challenge.moves() {
        match action {
            Move::Pop(cell) => push(&[POP + board.index(cell)]),
            Move::Hammer(cell) => push(&[HAMMER, board.index(cell)]),
            Move::Brush(cell, colour) => push(&[BRUSH, board.index(cell), colour.into()]),
            Move::Shuffle => push(&[SHUFFLE]),
        }
    }
    bytes.extend_from_slice(&CRC.checksum(&bytes).to_le_bytes());
    let mark = if challenge.is_assisted() { ASSISTED } else { "" };
    format!("{KEY}{}{mark}", BASE32.encode(&bytes))
}

/// Reads a whole URL, or only its fragment, whatever stands around it.
pub fn read(text: &str) -> Result<Challenge, FormatError> {
    let challenge =
        payload(text).and_then(|(bytes, assisted)| Ok(decode(&bytes)?.assisted(assisted)));
    challenge.map_err(|cause| cause.within("link"))
}

/// The bytes before the checksum, and whether the game was assisted.
fn payload(text: &str) -> Result<(Vec<u8>, bool), Cause> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Cause::TooLong);
    }
    let text = unescape(text).trim_ascii_start().to_ascii_lowercase();
    let code = text.split('#').find_map(|part| part.strip_prefix(KEY)).ok_or(Cause::Foreign)?;
    let letters: Vec<u8> = code.bytes().take_while(u8::is_ascii_alphanumeric).collect();
    let mut bytes = BASE32.decode(&letters).map_err(|_| Cause::Checksum)?;
    let body_length = bytes.len().checked_sub(4).ok_or(Cause::Checksum)?;
    let check = bytes.split_off(body_length);
    if check != CRC.checksum(&bytes).to_le_bytes() {
        return Err(Cause::Checksum);
    }
    Ok((bytes, code.as_bytes()[letters.len()..].starts_with(ASSISTED.as_bytes())))
}

fn decode(mut bytes: &[u8]) -> Result<Challenge, Cause> {
    let version = match bytes.split_off_first() {
        Some(&version @ 1..=NEWEST_VERSION) => version,
        Some(&version @ 1..) => return Err(Cause::Newer(version.into())),
        _ => return Err(Cause::Field("version")),
    };
    let start = take_start(&mut bytes, version).ok_or(Cause::Field("board"))?;
    let mut moves = Vec::new();
    while !bytes.is_empty() {
        moves.push(take_move(&mut bytes, &start.board).ok_or(Cause::IllegalMove(moves.len() + 1))?);
    }
    if version < WITH_RESCUE
        && let Some(number) = start.find_rescue(&moves, 0)
    {
        return Err(Cause::IllegalMove(number));
    }
    Challenge::new(start, moves).map_err(Cause::IllegalMove)
}

fn take_start(bytes: &mut &[u8], version: u8) -> Option<Position> {
    let &[flags, width, height] = bytes.split_off(..3)? else { return None };
    // No game has both a goal and items, and the items know nothing of pieces.
    let known_flags = if version == WITH_GOAL { SAME_GAME } else { SAME_GAME | WITH_ITEMS };
    if flags & !known_flags != 0 {
        return None;
    }
    let rules = if flags & SAME_GAME == 0 { Rules::PopStar } else { Rules::SameGame };
    let items = match flags & WITH_ITEMS {
        0 => None,
        _ => Some(Items::new(bytes.split_off(..3)?.try_into().ok()?)?),
    };
    let (width, height) = (usize::from(width), usize::from(height));
    let goal = if version == WITH_GOAL { Some(take_goal(bytes)?) } else { None };
    let (cells, bits) = (width * height, bits_per_cell(version));
    let packed = bytes.split_off(..(cells * bits).div_ceil(8))?;
    let board = Board::with_pieces(width, height, bits::unpack(packed, bits, cells))?;
    (board.star_count() > 0).then(|| Position { goal, ..Position::new(board, rules, items) })
}

fn take_goal(bytes: &mut &[u8]) -> Option<Goal> {
    let &[kind, pops] = bytes.split_off(..2)? else { return None };
    let figure = u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?);
    Some(Goal { aim: Aim::from_parts(kind.into(), figure)?, pops: (pops > 0).then_some(pops) })
}

fn take_move(bytes: &mut &[u8], board: &Board) -> Option<Move> {
    let cell = |index: usize| (index < board.colours().len()).then(|| board.cell(index));
    Some(match take_number(bytes)? {
        SHUFFLE => Move::Shuffle,
        HAMMER => Move::Hammer(cell(take_number(bytes)?)?),
        BRUSH => Move::Brush(cell(take_number(bytes)?)?, take_number(bytes)?.try_into().ok()?),
        number => Move::Pop(cell(number - POP)?),
    })
}

/// LEB128, in at most the two bytes that the largest board needs.
fn push_number(bytes: &mut Vec<u8>, number: usize) {
    if number < 0x80 {
        bytes.push(number as u8);
    } else {
        bytes.extend_from_slice(&[number as u8 | 0x80, (number >> 7) as u8]);
    }
}

fn take_number(bytes: &mut &[u8]) -> Option<usize> {
    let low = usize::from(*bytes.split_off_first()?);
    Some(if low < 0x80 { low } else { (low & 0x7f) | usize::from(*bytes.split_off_first()?) << 7 })
}
