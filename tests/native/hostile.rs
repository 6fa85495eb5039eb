//! What must hold for any input at all. The mutation tests and the targets in `fuzz/` share it.
//!
//! Each input is read as it is, and again with its checksums made right, so that damage reaches the
//! parsers behind them. Each function returns whether the second reading succeeded.

use std::collections::BTreeMap;
use std::fmt::Debug;

use base32::Alphabet;
use crc::{CRC_32_ISO_HDLC, Crc};
use popstar::board::puzzle::MAX_GRADE;
use popstar::error::Problem;
use popstar::format::verify::verify;
use popstar::format::{board_text, export, link, pack, save};
use popstar::game::levels::{LAST_LEVEL, Pack};
use popstar::game::modes::{Free, PackLevel};
use popstar::game::{Game, PackPart};
use popstar::profile::Profile;
use popstar::timeline::Timeline;

pub const ALPHABET: Alphabet = Alphabet::Rfc4648Lower { padding: false };
pub const RUN_SEED: &str = "promotion";
static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Gives a text, and every text and link inside it, the right checksum.
pub fn seal(text: &str) -> String {
    let words = text.split_whitespace().filter(|word| !word.starts_with("check="));
    let body = words.map(seal_inside).collect::<Vec<_>>().join(" ");
    format!("{body} check={}", CRC.checksum(body.as_bytes()))
}

fn seal_inside(word: &str) -> String {
    match word.split_once('=') {
        Some((name @ ("game" | "save" | "records" | "daily" | "journey" | "puzzles"), folded))
            if folded.contains(';') =>
        {
            format!("{name}={}", seal(&folded.replace(';', " ")).replace(' ', ";"))
        }
        Some(("link", "")) => word.to_owned(),
        Some(("link", fragment)) if fragment.starts_with("pack=") => {
            format!("link={}", seal_pack_link(&link_body(fragment)))
        }
        Some(("link", fragment)) => format!("link={}", seal_link(&link_body(fragment))),
        _ => word.to_owned(),
    }
}

/// The fragment that holds these bytes.
pub fn seal_link(body: &[u8]) -> String {
    let bytes = [body, &CRC.checksum(body).to_le_bytes()].concat();
    format!("play={}", base32::encode(ALPHABET, &bytes))
}

pub fn seal_pack_link(body: &[u8]) -> String {
    seal_link(body).replacen("play=", "pack=", 1)
}

/// The bytes of a fragment, without its checksum.
pub fn link_body(fragment: &str) -> Vec<u8> {
    let letters =
        fragment.trim_start_matches("play=").trim_start_matches("pack=").trim_end_matches("-help");
    let mut bytes = base32::decode(ALPHABET, letters).unwrap_or_default();
    bytes.truncate(bytes.len().saturating_sub(4));
    bytes
}

pub fn check_save(text: &str) -> bool {
    let check = |text: &str| round_trip(text, save::read, save::write).map(check_game);
    check(text);
    check(&seal(text)).is_some()
}

pub fn check_link(bytes: &[u8]) -> bool {
    let check = |text: &str| {
        let challenge = round_trip(text, link::read, link::write)?;
        let (moves, score) = (challenge.moves().len(), challenge.score());
        let game = Game::rehearse(challenge, moves).unwrap();
        assert_eq!(game.score(), u64::from(score));
        check_game(game);
        Some(())
    };
    check(&String::from_utf8_lossy(bytes));
    check(&seal_link(bytes)).is_some()
}

/// `bytes` are read as pasted text, which may be JSON, and as the body of a link.
pub fn check_pack(bytes: &[u8]) -> bool {
    let check = |text: &str| {
        let pack = round_trip(text, pack::read, pack::write_link)?;
        assert_eq!(Pack::read(&pack.write_pretty()).as_ref(), Ok(&pack));
        let whole = PackPart::whole(pack, None);
        for number in 1..=whole.pack.levels.len() as u32 {
            let mut game = Game::new(PackLevel::new(&whole.at(number).narrowed()?).unwrap());
            if let Some(group) = game.board().groups().first() {
                game.tap(group[0]);
                game.tap(group[0]);
            }
            check_game(game);
        }
        Some(())
    };
    check(&String::from_utf8_lossy(bytes)).is_some() | check(&seal_pack_link(bytes)).is_some()
}

pub fn check_export(text: &str) -> bool {
    accepted(export::read(text));
    let Some(rows) = accepted(export::read(&seal(text))) else { return false };
    let mut profile: Profile = rows.iter().cloned().collect();
    assert!(
        rows.into_iter().all(|row| profile.merge(row).is_none()),
        "a second import did something"
    );
    let written = export::write(&profile.rows()).unwrap();
    assert_eq!(
        export::read(&written).unwrap().into_iter().collect::<Profile>().rows(),
        profile.rows()
    );
    assert!((1..=MAX_GRADE).contains(&profile.puzzles().next_grade));
    assert!(profile.journey().star_map().stars <= 3 * LAST_LEVEL);
    for day in profile.daily().results().iter().take(3) {
        assert!(profile.daily().streak(day.date, day.zone) >= u32::from(day.on_time));
    }
    true
}

pub fn check_board_text(text: &str) -> bool {
    let Some(reading) = accepted(board_text::read(text)) else { return false };
    let written = reading.board.rows().join("\n");
    assert_eq!(board_text::read(&written).unwrap().board, reading.board, "{written}");
    let rules = reading.rules.unwrap_or(popstar::board::Rules::PopStar);
    check_game(Game::new(Free::Pasted { board: reading.board, rules }));
    true
}

/// `text` has a run's saves, with an empty line between them. Its seed is [`RUN_SEED`].
pub fn check_run(text: &str) -> bool {
    let saves: Vec<_> = text.split("\n\n").map(seal).collect();
    let run = match verify(&saves, RUN_SEED) {
        Ok(run) => run,
        Err(error) => {
            assert!((1..=saves.len()).contains(&error.number), "{error}");
            assert!(error.to_string().chars().count() < 300, "{error}");
            return false;
        }
    };
    // The score is that of the boards alone, whatever the saves say is banked.
    let games: Vec<_> = saves.iter().map(|text| save::read(text).unwrap()).collect();
    let boards: BTreeMap<_, _> =
        games.iter().map(|game| (game.banked().level, game.position().score())).collect();
    assert!(boards.keys().copied().eq(1..=run.level));
    assert_eq!(run.score, boards.into_values().map(u64::from).sum::<u64>());
    assert!(run.assisted || !games.iter().any(Game::is_assisted));
    assert!(verify(&saves, "another seed").is_err());
    true
}

/// A game that was read can be saved, shared, shown, undone and redone.
fn check_game(mut game: Game) {
    assert_eq!(save::read(&save::write(&game)).as_ref(), Ok(&game));
    assert_eq!(link::read(&link::write(&game.challenge())), Ok(game.challenge()));
    let mut timeline = Timeline::new(&game);
    if let Some(outcome) = game.undo() {
        timeline.undo(&outcome, &game);
    }
    while let Some(outcome) = game.redo() {
        timeline.play(&outcome, &game);
    }
    timeline.skip();
    assert_eq!(timeline.tick(0.0).score, game.score());
}

fn round_trip<T: Debug + PartialEq, E: Debug + Problem>(
    text: &str,
    read: fn(&str) -> Result<T, E>,
    write: fn(&T) -> String,
) -> Option<T> {
    let value = accepted(read(text))?;
    assert_eq!(read(&write(&value)).unwrap(), value);
    Some(value)
}

/// A refusal must be short enough to show, however long the input.
fn accepted<T>(outcome: Result<T, impl Problem>) -> Option<T> {
    if let Err(problem) = &outcome {
        let length = problem.to_string().chars().count() + problem.facts().concat().chars().count();
        assert!(length < 300, "{problem}");
    }
    outcome.ok()
}
