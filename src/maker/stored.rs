//! A draft as text, so that work in progress outlives the page. A level's format would not do, since
//! it refuses what is not yet a level.

use serde::{Deserialize, Serialize};

use super::{Draft, Edit};
use crate::board::{Aim, Board};
use crate::error::{ErrorCode, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the level in the maker is damaged")]
pub struct DamagedDraft;

impl Problem for DamagedDraft {
    fn code(&self) -> ErrorCode {
        ErrorCode::Damaged
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stored {
    title: String,
    tip: String,
    board: Vec<String>,
    rules: String,
    goals: Vec<String>,
    pops: u32,
    nova_pop: u32,
    marks: Option<[u32; 2]>,
}

impl Draft {
    pub fn write(&self) -> String {
        let stored = Stored {
            title: self.title.clone(),
            tip: self.tip.clone(),
            board: self.board.rows(),
            rules: self.rules.name().to_owned(),
            goals: self.start().aims().map(|aim| aim.to_string()).collect(),
            pops: self.goal.pops.map_or(0, u32::from),
            nova_pop: self.nova_pop.map_or(0, u32::from),
            marks: self.marks,
        };
        serde_json::to_string(&stored).expect("it is plain data")
    }

    pub fn read(text: &str) -> Result<Self, DamagedDraft> {
        serde_json::from_str(text).ok().and_then(Self::of_stored).ok_or(DamagedDraft)
    }

    fn of_stored(stored: Stored) -> Option<Self> {
        let Stored { title, tip, board, rules, goals, pops, nova_pop, marks } = stored;
        let board = Board::from_rows_with_pieces(board.iter().map(String::as_str))?;
        let mut draft = Self::of_board(board);
        let aims: Vec<_> = goals.iter().map(|aim| Aim::parse(aim)).collect::<Option<_>>()?;
        (draft.goal.aim, draft.second_aim) = (*aims.first()?, aims.get(1).copied());
        // As edits, which keep each within its limits.
        for edit in [
            Edit::Title(title),
            Edit::Tip(tip),
            Edit::Rules(rules),
            Edit::Pops(pops),
            Edit::NovaPop(nova_pop),
            Edit::Marks(marks),
        ] {
            edit.apply(&mut draft);
        }
        Some(draft)
    }
}
