//! What the screens ask about packs and drafts. None of it changes anything.

use serde::{Deserialize, Serialize};

use super::App;
use crate::board::{MAX_SIDE, Rules, tile};
use crate::game::levels::{Level, MAX_LEVELS, MAX_TITLE_CHARS, Pack};
use crate::game::{Digest, Game};
use crate::profile::packs::PackKey;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum PackOrigin {
    Made,
    Received,
    /// The page has lent it. It is not stored, but what is earned in it is.
    Page,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PackView {
    pub key: String,
    pub origin: PackOrigin,
    pub title: String,
    pub author: String,
    pub levels: Vec<PackLevelView>,
    /// The level to suggest, until all are passed.
    pub next_level: Option<u32>,
    pub stars: u32,
    pub has_room: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PackLevelView {
    pub title: String,
    pub board: Vec<String>,
    pub stars: u32,
    pub is_known_winnable: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DraftView {
    pub key: String,
    pub title: String,
    /// It has no rows if the draft's cannot be drawn.
    pub board: Vec<String>,
}

/// The part of a draft's JSON that a list shows.
#[derive(Default, Deserialize)]
#[serde(default)]
struct DraftCover {
    title: String,
    board: Vec<String>,
}

impl App {
    pub fn packs(&self) -> Vec<PackView> {
        self.packs_in_reach().iter().map(|(key, pack)| self.view_of(key, pack)).collect()
    }

    pub fn pack_view(&self, key: &PackKey) -> Option<PackView> {
        self.pack(key).map(|(key, pack)| self.view_of(&key, &pack))
    }

    /// The pack to which the player's open game belongs.
    pub fn open_pack(&self) -> Option<PackKey> {
        self.pack_of(self.own.table.game.setup()).map(|(key, _)| key)
    }

    /// The latest first.
    pub fn drafts(&self) -> Vec<DraftView> {
        let drafts = self.profile.packs().drafts.list().into_iter();
        drafts.map(|draft| DraftView::new(draft.key().to_string(), &draft.value.text)).collect()
    }

    /// The position on screen, as a level. `None` once it has no star left.
    pub fn level_to_copy(&self) -> Option<Level> {
        let game = self.game();
        // Whoever copies a level that has ended means the level, and not what is left of it.
        let level = if game.has_ended() && game.stars().is_some() {
            Level::of_game(&Game::new(game.setup().clone()))
        } else {
            Level::of_game(game)
        };
        Level::read(&level.write()).ok()
    }

    /// The same as a text that pastes back: plain rows if they say it all, else the level's JSON.
    pub fn board_to_copy(&self) -> Option<String> {
        let level = self.level_to_copy()?;
        let start = &level.position;
        let is_plain = start.is_plain() && start.goal.is_none() && start.rules == Rules::PopStar;
        Some(if is_plain { start.board.rows().join("\n") } else { level.write() })
    }

    fn view_of(&self, key: &PackKey, pack: &Pack) -> PackView {
        let packs = self.profile.packs();
        let level = |level: &Level| {
            let digest = Digest::of_level(level);
            PackLevelView {
                title: level.title.clone(),
                board: level.position.board.rows(),
                stars: packs.result(digest).stars,
                is_known_winnable: packs.is_known_winnable(digest),
            }
        };
        let levels: Vec<_> = pack.levels.iter().map(level).collect();
        PackView {
            key: key.to_string(),
            origin: match key {
                PackKey::Made(_) => PackOrigin::Made,
                PackKey::Received(digest) if packs.has_received(*digest) => PackOrigin::Received,
                PackKey::Received(_) => PackOrigin::Page,
            },
            title: pack.title.clone(),
            author: pack.author.clone(),
            next_level: self.next_level_of(pack),
            stars: levels.iter().map(|level| level.stars).sum(),
            has_room: levels.len() < MAX_LEVELS,
            levels,
        }
    }
}

impl DraftView {
    /// A draft may have come in an import, so nothing in it is taken on trust.
    fn new(key: String, text: &str) -> Self {
        let DraftCover { title, mut board } = serde_json::from_str(text).unwrap_or_default();
        let width = board.first().map_or(0, String::len);
        let is_row = |row: &String| {
            row.len() == width && row.bytes().all(|symbol| tile::from_symbol(symbol).is_some())
        };
        if !(1..=MAX_SIDE).contains(&width) || board.len() > MAX_SIDE || !board.iter().all(is_row) {
            board.clear();
        }
        Self { key, title: title.chars().take(MAX_TITLE_CHARS).collect(), board }
    }
}
