//! The fields of a stored game: its versions, each with its save and its notes.

use super::error::Cause;
use super::save;
use super::sealed::{Reader, Writer, commas, flag, fold, list, number, parts, unfold};
use crate::board::Cell;
use crate::game::levels::CONSTELLATIONS;
use crate::game::{Milestones, TryOutcome};
use crate::profile::puzzles::RatedTry;
use crate::profile::{
    Clock, GameRow, Highlights, HintedMove, Lineage, Notes, Snapshot, Stint, Version,
};

const OUTCOMES: [(TryOutcome, &str); 3] = [
    (TryOutcome::Solved, "solved"),
    (TryOutcome::Hinted, "hinted"),
    (TryOutcome::Missed, "missed"),
];

pub fn write(text: &mut Writer, game: &GameRow) {
    if let Some((first, last)) = game.finished {
        text.field("finished", &format_args!("{first},{last}"));
    }
    if !game.cleared.is_empty() {
        text.field("cleared", &commas(&game.cleared));
    }
    for Version { lineage, played_at, snapshot } in game.versions() {
        text.field("version", &write_lineage(lineage));
        text.field("at", played_at);
        match snapshot {
            Some(snapshot) => write_snapshot(text, snapshot),
            None => text.field("save", &""),
        }
    }
}

pub fn read(fields: &mut Reader) -> Result<GameRow, Cause> {
    let mut game = GameRow::default();
    fields.each("finished", |value| {
        let [first, last] = parts(value)?.map(number);
        game.finished = Some(first.zip(last).filter(|&(first, last)| (1..=last).contains(&first))?);
        Some(())
    })?;
    fields.each("cleared", |value| list(value, number).map(|levels| game.cleared = levels))?;
    fields.groups("version", |stints, fields| {
        let (played_at, snapshot) = (fields.field("at", number), read_snapshot(fields)?);
        game.add(Version { lineage: read_lineage(stints)?, played_at: played_at?, snapshot });
        Ok(())
    })?;
    Ok(game)
}

pub fn write_lineage(lineage: &Lineage) -> String {
    commas(lineage.stints().iter().map(|Stint { id, changes }| format!("{id}:{changes}")))
}

pub fn read_lineage(stints: &str) -> Result<Lineage, Cause> {
    let stint = |text: &str| {
        let (id, changes) = text.split_once(':')?;
        Some(Stint { id: number(id)?, changes: number(changes)? })
    };
    list(stints, stint).and_then(Lineage::from_stints).ok_or(Cause::Field("version"))
}

pub fn write_snapshot(text: &mut Writer, Snapshot { saved, notes }: &Snapshot) {
    text.field("save", &fold(&save::write_saved(saved)));
    text.nested("notes", |text| write_notes(text, notes));
}

/// `None` for a game that has been ended.
pub fn read_snapshot(fields: &mut Reader) -> Result<Option<Snapshot>, Cause> {
    let text = fields.field("save", Some)?;
    if text.is_empty() {
        return Ok(None);
    }
    let notes = fields.nested("notes", read_notes);
    let saved = save::read_unplayed(&unfold(text)).map_err(|error| error.as_part())?;
    Ok(Some(Snapshot {
        saved,
        notes: if fields.is_salvaging { notes.unwrap_or_default() } else { notes? },
    }))
}

fn write_notes(text: &mut Writer, notes: &Notes) {
    if let Some(Highlights { best_board, biggest_pop }) = notes.highlights {
        text.field("highlights", &format_args!("{best_board},{biggest_pop}"));
    }
    for line in &notes.promises {
        text.field("promise", &commas(line.iter().copied().map(save::write_move)));
    }
    for HintedMove { board, cell } in &notes.hinted {
        text.field("hinted", &format_args!("{board},{},{}", cell.column, cell.row));
    }
    for (name, _) in [("given-up", notes.has_given_up), ("unrated", notes.is_unrated)]
        .into_iter()
        .filter(|&(_, is_set)| is_set)
    {
        text.field(name, &1);
    }
    if let Some(RatedTry { outcome, change }) = notes.rated_try
        && let Some((_, name)) = OUTCOMES.iter().find(|(known, _)| *known == outcome)
    {
        text.field("rated", &format_args!("{name},{change}"));
    }
    let Milestones { constellation, zodiac, every_star, whole_sky, opened } = notes.reached;
    let reached = [constellation, zodiac, every_star, whole_sky];
    if reached.contains(&true) {
        text.field("reached", &commas(reached.map(u8::from)));
    }
    if let Some(index) = opened {
        text.field("opened", &index);
    }
    match notes.clock {
        Some(Clock::Running { due }) => text.field("row-due", &due),
        Some(Clock::Stopped { ms_left }) => text.field("row-waits", &ms_left),
        None => {}
    }
}

fn read_notes(fields: &mut Reader) -> Result<Notes, Cause> {
    let mut notes = Notes::default();
    fields.each("highlights", |value| {
        let [best_board, biggest_pop] = parts(value)?.map(number);
        notes.highlights = Some(Highlights { best_board: best_board?, biggest_pop: biggest_pop? });
        Some(())
    })?;
    fields
        .each("promise", |value| list(value, save::read_move).map(|it| notes.promises.push(it)))?;
    fields.each("hinted", |value| {
        let [board, column, row] = parts(value)?;
        let cell = Cell { column: number(column)?, row: number(row)? };
        notes.hinted.push(HintedMove { board: number(board)?, cell });
        Some(())
    })?;
    fields.each("given-up", |value| flag(value).map(|is_set| notes.has_given_up = is_set))?;
    fields.each("unrated", |value| flag(value).map(|is_set| notes.is_unrated = is_set))?;
    fields.each("rated", |value| {
        let [name, change] = parts(value)?;
        let &(outcome, _) = OUTCOMES.iter().find(|&&(_, known)| known == name)?;
        notes.rated_try = Some(RatedTry { outcome, change: number(change)? });
        Some(())
    })?;
    fields.each("reached", |value| {
        let [constellation, zodiac, every_star, whole_sky] = parts(value)?.map(flag);
        let reached = &mut notes.reached;
        (reached.constellation, reached.zodiac) = (constellation?, zodiac?);
        (reached.every_star, reached.whole_sky) = (every_star?, whole_sky?);
        Some(())
    })?;
    fields.each("opened", |value| {
        let is_known = |&index: &u32| (index as usize) < CONSTELLATIONS.len();
        number(value).filter(is_known).map(|index| notes.reached.opened = Some(index))
    })?;
    fields
        .each("row-due", |it| number(it).map(|due| notes.clock = Some(Clock::Running { due })))?;
    fields.each("row-waits", |value| {
        number(value).map(|ms_left| notes.clock = Some(Clock::Stopped { ms_left }))
    })?;
    Ok(notes)
}
