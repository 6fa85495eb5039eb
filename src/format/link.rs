//! One board and its moves, as letters and digits that survive a chat app.

use super::error::{Cause, FormatError};
use super::sealed::CRC;
use super::{BASE32, MAX_TEXT_BYTES, bits, unescape};
use crate::board::{Aim, Board, Goal, Item, Items, Move, Position, Rules};
use crate::game::{Challenge, Pace, Tide};

const KEY: &str = "play=";
pub(super) const VERSION: u8 = 4;

// The flags, which follow the version.
const FLAGS_AT: usize = 1;
const SAME_GAME: u8 = 1;
const WITH_ITEMS: u8 = 2;
const WITH_GOAL: u8 = 4;
const ASSISTED: u8 = 8;
const WITH_NOVAS: u8 = 16;
/// A pace and a key follow, in place of the board.
const WITH_TIDE: u8 = 128;

// A move is a number: one of these, or `POP` plus the index of the cell.
const SHUFFLE: usize = 0;
const HAMMER: usize = 1;
const BRUSH: usize = 2;
/// Its row follows from the key.
const RISE: usize = 3;
/// Leaves room for more kinds of move, while every pop on 10×10 still takes one byte.
const POP: usize = 8;

/// What `POP` is in versions 1 to 3.
const OLD_POP: usize = 3;
/// Follows the code of an assisted game in versions 1 to 3.
const OLD_ASSISTED: &str = "-help";
/// The first version in which an item can be used on a dead board.
const WITH_RESCUE: u8 = 3;

/// The fragment of a link, without its `#`.
pub fn write(challenge: &Challenge) -> String {
    let (mut bytes, board) = (vec![VERSION], &challenge.start().board);
    match challenge.tide() {
        Some(tide) => push_tide(&mut bytes, tide),
        None => push_start(&mut bytes, challenge.start()),
    }
    bytes[FLAGS_AT] += ASSISTED * u8::from(challenge.is_assisted());
    let mut push = |numbers: &[usize]| numbers.iter().for_each(|&n| push_number(&mut bytes, n));
    for &action in challenge.moves() {
        match action {
            Move::Pop(cell) => push(&[POP + board.index(cell)]),
            Move::Hammer(cell) => push(&[HAMMER, board.index(cell)]),
            Move::Brush(cell, colour) => push(&[BRUSH, board.index(cell), colour.into()]),
            Move::Shuffle => push(&[SHUFFLE]),
            Move::Rise(_) => push(&[RISE]),
        }
    }
    bytes.extend(CRC.checksum(&bytes).to_le_bytes());
    format!("{KEY}{}", BASE32.encode(&bytes))
}

/// Writes the position before the first move, from the flags to the last cell.
pub(super) fn push_start(bytes: &mut Vec<u8>, start: &Position) {
    let Position { board, rules, items, goal, nova_pop, .. } = start;
    let flags = SAME_GAME * u8::from(*rules == Rules::SameGame)
        + WITH_ITEMS * u8::from(items.is_some())
        + WITH_GOAL * u8::from(goal.is_some())
        + WITH_NOVAS * u8::from(nova_pop.is_some());
    bytes.extend([flags, board.width() as u8, board.height() as u8]);
    if let Some(items) = items {
        bytes.extend(Item::ALL.map(|item| items.count(item)));
    }
    if let Some(goal) = goal {
        bytes.extend([goal.pops.unwrap_or(0), start.aims().count() as u8]);
        for (kind, figure) in start.aims().map(Aim::parts) {
            bytes.push(kind as u8);
            bytes.extend(figure.to_le_bytes());
        }
    }
    bytes.extend(nova_pop);
    let cell_bits = board.colours().iter().fold(1, |all, &tile| all | tile).ilog2() as u8 + 1;
    bytes.push(cell_bits);
    bytes.extend(bits::pack(board.colours(), cell_bits.into()));
}

fn push_tide(bytes: &mut Vec<u8>, Tide { key, pace }: Tide) {
    bytes.extend([WITH_TIDE, pace as u8]);
    bytes.extend(key.to_le_bytes());
}

/// Reads a whole URL, or only its fragment, whatever stands around it.
pub fn read(text: &str) -> Result<Challenge, FormatError> {
    let challenge = payload(text, KEY).and_then(|(bytes, is_marked)| decode(&bytes, is_marked));
    challenge.map_err(|cause| cause.within("link"))
}

/// The bytes between `key` and the checksum, and whether [`OLD_ASSISTED`] follows them.
pub(super) fn payload(text: &str, key: &str) -> Result<(Vec<u8>, bool), Cause> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Cause::TooLong);
    }
    let text = unescape(text).trim_ascii_start().to_ascii_lowercase();
    let code = text.split('#').find_map(|part| part.strip_prefix(key)).ok_or(Cause::Foreign)?;
    let letters: Vec<u8> = code.bytes().take_while(u8::is_ascii_alphanumeric).collect();
    let mut bytes = BASE32.decode(&letters).map_err(|_| Cause::Checksum)?;
    let body_length = bytes.len().checked_sub(4).ok_or(Cause::Checksum)?;
    let check = bytes.split_off(body_length);
    if check != CRC.checksum(&bytes).to_le_bytes() {
        return Err(Cause::Checksum);
    }
    Ok((bytes, code.as_bytes()[letters.len()..].starts_with(OLD_ASSISTED.as_bytes())))
}

fn decode(mut bytes: &[u8], is_marked: bool) -> Result<Challenge, Cause> {
    let version = match take_byte(&mut bytes) {
        Some(version @ 1..=VERSION) => version,
        Some(version @ 1..) => return Err(Cause::Newer(version.into())),
        _ => return Err(Cause::Field("version")),
    };
    let is_old = version < VERSION;
    if !is_old && bytes.first().is_some_and(|flags| flags & !ASSISTED == WITH_TIDE) {
        return decode_rise(bytes);
    }
    let (start, is_assisted) = take_start(&mut bytes, version).ok_or(Cause::Field("board"))?;
    let mut moves = Vec::new();
    while !bytes.is_empty() {
        let action = take_move(&mut bytes, &start.board, if is_old { OLD_POP } else { POP });
        moves.push(action.ok_or(Cause::IllegalMove(moves.len() + 1))?);
    }
    if version < WITH_RESCUE
        && let Some(number) = start.find_rescue(&moves, 0)
    {
        return Err(Cause::IllegalMove(number));
    }
    let challenge = Challenge::new(start, moves).map_err(Cause::IllegalMove)?;
    Ok(challenge.assisted(if is_old { is_marked } else { is_assisted }))
}

fn decode_rise(mut bytes: &[u8]) -> Result<Challenge, Cause> {
    let [flags, pace, key @ ..] = take_bytes::<6>(&mut bytes).ok_or(Cause::Field("board"))?;
    let &pace = Pace::ALL.get(usize::from(pace)).ok_or(Cause::Field("pace"))?;
    let tide = Tide { key: u32::from_le_bytes(key), pace };
    let (board, mut rows) = (tide.start().board, (0..).map(|risen| Move::Rise(tide.row(risen))));
    let mut moves = Vec::new();
    while let Some((&first, rest)) = bytes.split_first() {
        let action = if usize::from(first) == RISE {
            bytes = rest;
            rows.next()
        } else {
            take_move(&mut bytes, &board, POP)
        };
        moves.push(action.ok_or(Cause::IllegalMove(moves.len() + 1))?);
    }
    let challenge = Challenge::against(tide, moves).map_err(Cause::IllegalMove)?;
    Ok(challenge.assisted(flags & ASSISTED != 0))
}

/// The position before the first move, and the flag [`ASSISTED`].
pub(super) fn take_start(bytes: &mut &[u8], version: u8) -> Option<(Position, bool)> {
    let [flags, width, height] = take_bytes(bytes)?;
    let known_flags = match version {
        1..=3 => SAME_GAME | WITH_ITEMS,
        _ => SAME_GAME | WITH_ITEMS | WITH_GOAL | ASSISTED | WITH_NOVAS,
    };
    if flags & !known_flags != 0 {
        return None;
    }
    let has = |flag| flags & flag != 0;
    let rules = if has(SAME_GAME) { Rules::SameGame } else { Rules::PopStar };
    let items = if has(WITH_ITEMS) { Some(Items::new(take_bytes(bytes)?)?) } else { None };
    let (goal, second_aim) = match version {
        2 => (Some(take_old_goal(bytes)?), None),
        _ if has(WITH_GOAL) => take_goals(bytes)?,
        _ => (None, None),
    };
    let nova_pop =
        if has(WITH_NOVAS) { Some(take_byte(bytes).filter(|&it| it >= 2)?) } else { None };
    let cell_bits = match version {
        1 | 3 => 3,
        2 => 4,
        _ => take_byte(bytes)?,
    };
    let board = take_board(bytes, width.into(), height.into(), cell_bits.into())?;
    let start = Position { goal, second_aim, nova_pop, ..Position::new(board, rules, items) };
    // The items know nothing of goals or pieces.
    (items.is_none() || goal.is_none() && start.is_plain()).then_some((start, has(ASSISTED)))
}

fn take_goals(bytes: &mut &[u8]) -> Option<(Option<Goal>, Option<Aim>)> {
    let [pops, aim_count @ 1..=2] = take_bytes(bytes)? else { return None };
    let mut take_aim = || take_byte(bytes).and_then(|kind| take_figure(bytes, kind));
    let first = Goal { aim: take_aim()?, pops: (pops > 0).then_some(pops) };
    Some((Some(first), if aim_count == 2 { Some(take_aim()?) } else { None }))
}

fn take_old_goal(bytes: &mut &[u8]) -> Option<Goal> {
    let [kind, pops] = take_bytes(bytes)?;
    Some(Goal { aim: take_figure(bytes, kind)?, pops: (pops > 0).then_some(pops) })
}

/// Completes an aim of this `kind` with its figure.
fn take_figure(bytes: &mut &[u8], kind: u8) -> Option<Aim> {
    Aim::from_parts(kind.into(), u32::from_le_bytes(take_bytes(bytes)?))
}

fn take_board(bytes: &mut &[u8], width: usize, height: usize, cell_bits: usize) -> Option<Board> {
    if !(1..=8).contains(&cell_bits) {
        return None;
    }
    let cells = width * height;
    let packed = bytes.split_off(..(cells * cell_bits).div_ceil(8))?;
    let board = Board::with_pieces(width, height, bits::unpack(packed, cell_bits, cells))?;
    (board.star_count() > 0).then_some(board)
}

fn take_move(bytes: &mut &[u8], board: &Board, first_pop: usize) -> Option<Move> {
    let cell = |index: usize| (index < board.colours().len()).then(|| board.cell(index));
    Some(match take_number(bytes)? {
        SHUFFLE => Move::Shuffle,
        HAMMER => Move::Hammer(cell(take_number(bytes)?)?),
        BRUSH => Move::Brush(cell(take_number(bytes)?)?, take_number(bytes)?.try_into().ok()?),
        number => Move::Pop(cell(number.checked_sub(first_pop)?)?),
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
    let low = usize::from(take_byte(bytes)?);
    Some(if low < 0x80 { low } else { (low & 0x7f) | usize::from(take_byte(bytes)?) << 7 })
}

fn take_byte(bytes: &mut &[u8]) -> Option<u8> {
    bytes.split_off_first().copied()
}

fn take_bytes<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}
