//! One board and its moves, as letters and digits that survive a chat app.

use super::error::{Cause, FormatError};
use super::sealed::CRC;
use super::{BASE32, MAX_TEXT_BYTES, bits, unescape};
use crate::board::Board;
use crate::board::Rules;
use crate::board::items::{Item, Items};
use crate::board::{Move, Position};
use crate::game::Challenge;

const KEY: &str = "play=";
/// Follows the code of a game that was played with help. Readers that do not know it stop before it.
const ASSISTED: &str = "-help";
const NEWEST_VERSION: u8 = 1;

const BITS_PER_CELL: usize = 3;
const SAME_GAME: u8 = 1;
const WITH_ITEMS: u8 = 2;
// A move is a number: one of these, or `POP` plus the index of the cell.
const SHUFFLE: usize = 0;
const HAMMER: usize = 1;
const BRUSH: usize = 2;
const POP: usize = 3;

/// The fragment of a link, without its `#`.
pub fn write(challenge: &Challenge) -> String {
    let Position { board, rules, items, .. } = challenge.start();
    let flags =
        SAME_GAME * u8::from(*rules == Rules::SameGame) + WITH_ITEMS * u8::from(items.is_some());
    let mut bytes = vec![1, flags, board.width() as u8, board.height() as u8];
    if let Some(items) = items {
        bytes.extend_from_slice(&Item::ALL.map(|item| items.count(item)));
    }
    bytes.extend_from_slice(&bits::pack(board.colours(), BITS_PER_CELL));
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
    match bytes.split_off_first() {
        Some(1..=NEWEST_VERSION) => {}
        Some(&version @ 1..) => return Err(Cause::Newer(version.into())),
        _ => return Err(Cause::Field("version")),
    }
    let start = take_start(&mut bytes).ok_or(Cause::Field("board"))?;
    let mut moves = Vec::new();
    while !bytes.is_empty() {
        moves.push(take_move(&mut bytes, &start.board).ok_or(Cause::IllegalMove(moves.len() + 1))?);
    }
    Challenge::new(start, moves).map_err(Cause::IllegalMove)
}

fn take_start(bytes: &mut &[u8]) -> Option<Position> {
    let &[flags, width, height] = bytes.split_off(..3)? else { return None };
    if flags & !(SAME_GAME | WITH_ITEMS) != 0 {
        return None;
    }
    let rules = if flags & SAME_GAME == 0 { Rules::PopStar } else { Rules::SameGame };
    let items = match flags & WITH_ITEMS {
        0 => None,
        _ => Some(Items::new(bytes.split_off(..3)?.try_into().ok()?)?),
    };
    let (width, height) = (usize::from(width), usize::from(height));
    let packed = bytes.split_off(..(width * height * BITS_PER_CELL).div_ceil(8))?;
    let board = Board::new(width, height, bits::unpack(packed, BITS_PER_CELL, width * height))?;
    (board.star_count() > 0).then(|| Position::new(board, rules, items))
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
