//! The level that is in the maker, and the packs that the player makes of such levels.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{App, Event, PackNews, Table, Visit};
use crate::game::levels::{Level, MAX_LEVELS, MAX_TITLE_CHARS, Pack};
use crate::game::modes::PackLevel;
use crate::game::{Digest, Game, PackPart, Role};
use crate::profile::packs::{Draft, MAX_DRAFT_BYTES, PackKey, PackRow, Place};
use crate::profile::work::{Revision, WorkId, WorkKey};
use crate::profile::{Lineage, Notes, Row};

/// What the maker opens on.
#[derive(Clone, Debug)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")
)]
pub enum MakerSource {
    /// A new level, perhaps for one of the player's packs.
    Blank {
        #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "string"))]
        pack: Option<WorkKey>,
    },
    Draft {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
        key: WorkKey,
    },
    /// A level of the player's own pack is edited in its place. Any other is copied.
    InPack {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
        pack: PackKey,
        index: usize,
    },
    Copy {
        level: Box<Level>,
    },
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PackEdit {
    Title {
        text: String,
    },
    Author {
        text: String,
    },
    Move {
        from: usize,
        to: usize,
    },
    /// A pack goes with its last level.
    Remove {
        index: usize,
    },
}

/// What the maker is to start from. With neither, that is a blank board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MakerStart {
    pub draft: Option<String>,
    pub level: Option<Level>,
}

#[derive(Default)]
pub(super) struct Making {
    start: MakerStart,
    place: Option<Place>,
    /// The draft as this tab last stored or opened it. A level that is only looked at has none.
    draft: Option<(WorkId, Lineage)>,
    /// The stints that this tab has begun, and no other may add to.
    stints: BTreeSet<u32>,
}

impl App {
    pub fn maker_start(&self) -> &MakerStart {
        &self.making.start
    }

    /// The pack into which the level in the maker will go, unless the player is to choose one.
    pub fn maker_pack(&self) -> Option<WorkKey> {
        Some(self.profile.packs().made.get(&self.making.place.as_ref()?.pack)?.key())
    }

    pub(super) fn open_maker(&mut self, source: MakerSource) {
        let drafts = &self.profile.packs().drafts;
        // Work on the same place in a pack that was left unfinished goes on.
        let begun = |place: &Option<Place>| {
            let aim = |it: &Place| (it.pack.id.clone(), it.replaces);
            let wanted = aim(place.as_ref()?);
            drafts
                .list()
                .into_iter()
                .find(|it| it.value.place.as_ref().map(aim) == Some(wanted.clone()))
        };
        let (draft, level, place) = match source {
            MakerSource::Blank { pack } => {
                let place = pack.map(|pack| Place { pack, replaces: None });
                (begun(&place), None, place)
            }
            MakerSource::Draft { key } => (drafts.get(&key), None, None),
            MakerSource::Copy { level } => (None, Some(*level), None),
            MakerSource::InPack { pack, index } => {
                let level = self.pack(&pack).and_then(|(_, pack)| pack.levels.get(index).cloned());
                let replaces = level.as_ref().map(|level| (index, Digest::of_level(level)));
                let place = if let PackKey::Made(pack) = pack {
                    Some(Place { pack, replaces })
                } else {
                    None
                };
                (begun(&place), level, place)
            }
        };
        let start = MakerStart { draft: draft.as_ref().map(|it| it.value.text.clone()), level };
        let place = draft.as_ref().map_or(place, |draft| draft.value.place.clone());
        let draft = draft.map(|draft| (draft.id.clone(), draft.lineage.clone()));
        self.making = Making { start, place, draft, ..std::mem::take(&mut self.making) };
    }

    pub(super) fn start_level_over(&mut self) {
        if let Some(place) = &mut self.making.place {
            place.replaces = None;
        }
    }

    pub(super) fn keep_draft(&mut self, text: String) {
        if (1..=MAX_DRAFT_BYTES).contains(&text.len()) {
            let (earlier, place) = (self.making.draft.take(), self.making.place.clone());
            let (id, revision) = self.revise(earlier, Some(Draft { text, place }));
            self.making.draft = Some((id.clone(), revision.lineage.clone()));
            self.keep(Row::Pack(PackRow::Draft(id, revision.into())));
        }
    }

    pub(super) fn discard_draft(&mut self, key: &WorkKey) {
        let draft = self.profile.packs().drafts.get(key);
        self.delete_draft(draft.map(|it| (it.id.clone(), it.lineage.clone())));
        self.emit(Event::Standing);
    }

    fn delete_draft(&mut self, draft: Option<(WorkId, Lineage)>) {
        if draft.is_some() {
            let (id, revision) = self.revise(draft, None);
            self.keep(Row::Pack(PackRow::Draft(id, revision.into())));
        }
    }

    pub(super) fn try_level(&mut self, level: Level) {
        let level = PackLevel::new(&PackPart::whole(Pack::of_one(level), None));
        let game = Game::new(level.expect("the pack has a first level"));
        let table = Table::new(game, Notes::default(), self.is_calm);
        self.visit = Some(Visit { table, role: Role::Practice, is_lesson: false });
        self.show_position(Event::Game);
    }

    /// Call with each move of a visit. A trial earns no star, but it does prove the level.
    pub(super) fn note_trial_won(&mut self) {
        let game = self.game();
        if let Some((_, level)) =
            game.setup().pack_level().filter(|_| game.position().is_goal_met())
        {
            self.note_winnable(level);
        }
    }

    pub(super) fn note_winnable(&mut self, level: Digest) {
        self.keep(Row::Pack(PackRow::Winnable(level)));
    }

    /// Puts the level where it was made for, else into `chosen`. If that is gone or full, or there is
    /// none, it begins a pack.
    pub(super) fn finish_level(&mut self, level: Level, chosen: Option<WorkKey>) {
        let own_place =
            self.making.place.take().filter(|it| self.profile.packs().made.get(&it.pack).is_some());
        let place = own_place.or(chosen.map(|pack| Place { pack, replaces: None }));
        let filled = place.and_then(|Place { pack, replaces }| {
            let work = self.profile.packs().made.get(&pack)?;
            let pack = with_level(work.value, level.clone(), replaces)?;
            Some((Some((work.id.clone(), work.lineage.clone())), pack))
        });
        let (earlier, pack) = filled.unwrap_or_else(|| (None, Pack::of_one(level)));
        let key = self.keep_made(earlier, Some(pack));
        let draft = self.making.draft.take();
        self.delete_draft(draft);
        self.show_pack(&key, PackNews::Made);
    }

    /// Makes a pack of the player's own out of any other.
    pub(super) fn copy_pack(&mut self, key: &PackKey) {
        if let Some((_, pack)) = self.pack(key) {
            let key = self.keep_made(None, Some(Pack::clone(&pack)));
            self.show_pack(&key, PackNews::Made);
        }
    }

    pub(super) fn edit_pack(&mut self, key: &WorkKey, edit: PackEdit) {
        let clipped = |text: &str| {
            let letters = text.trim().chars().filter(|it| !it.is_control());
            letters.take(MAX_TITLE_CHARS).collect::<String>().trim().to_owned()
        };
        self.revise_pack(key, |mut pack| {
            let count = pack.levels.len();
            match edit {
                PackEdit::Title { text } => pack.title = clipped(&text),
                PackEdit::Author { text } => pack.author = clipped(&text),
                PackEdit::Move { from, to } if from.max(to) < count => {
                    let level = pack.levels.remove(from);
                    pack.levels.insert(to, level);
                }
                PackEdit::Remove { index } if index < count => drop(pack.levels.remove(index)),
                PackEdit::Move { .. } | PackEdit::Remove { .. } => {}
            }
            Some(pack).filter(|pack| !pack.levels.is_empty())
        });
    }

    /// `change` gives `None` to delete the pack.
    pub(super) fn revise_pack(&mut self, key: &WorkKey, change: impl FnOnce(Pack) -> Option<Pack>) {
        let Some(work) = self.profile.packs().made.get(key) else { return };
        let changed = change(Pack::clone(work.value));
        if changed.as_ref() != Some(work.value) {
            self.keep_made(Some((work.id.clone(), work.lineage.clone())), changed);
        }
    }

    fn keep_made(&mut self, earlier: Option<(WorkId, Lineage)>, pack: Option<Pack>) -> PackKey {
        let (id, revision) = self.revise(earlier, pack.map(Rc::new));
        let key = WorkKey { id: id.clone(), stint: revision.lineage.head().id };
        self.keep(Row::Pack(PackRow::Made(id, revision.into())));
        PackKey::Made(key)
    }

    /// The revision that follows `earlier`, or else the first of a new piece of work.
    fn revise<T>(
        &mut self,
        earlier: Option<(WorkId, Lineage)>,
        value: Option<T>,
    ) -> (WorkId, Revision<T>) {
        let head = earlier.as_ref().map(|(_, lineage)| lineage.head().id);
        // A deletion has a stint of its own, so that no later edit can be taken for it.
        let stint = head
            .filter(|it| value.is_some() && self.making.stints.contains(it))
            .unwrap_or_else(|| self.draw());
        self.making.stints.insert(stint);
        let (id, lineage) = match earlier {
            Some((id, mut lineage)) => {
                lineage.advance(stint);
                (id, lineage)
            }
            None => (WorkId::new(self.now.today, self.draw()), Lineage::new(stint)),
        };
        (id, Revision { lineage, at: self.profile.stamp(self.now.ms), value })
    }
}

/// `level` takes the place of the one that it `replaces`, wherever that has been moved. If that has
/// been changed or removed meanwhile, it goes at the end. `None` if there is no room.
fn with_level(pack: &Pack, level: Level, replaces: Option<(usize, Digest)>) -> Option<Pack> {
    let mut pack = pack.clone();
    let found = replaces.and_then(|(index, digest)| {
        let like = pack.levels.iter().enumerate().filter(|(_, it)| Digest::of_level(it) == digest);
        like.map(|(place, _)| place).min_by_key(|&place| place != index)
    });
    match found {
        Some(place) => pack.levels[place] = level,
        None => pack.levels.push(level),
    }
    (pack.levels.len() <= MAX_LEVELS).then_some(pack)
}
