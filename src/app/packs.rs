//! Which packs are within reach, what a new one replaces, and which level is played next.

use std::rc::Rc;

use serde::Serialize;

use super::{App, Event};
use crate::game::levels::Pack;
use crate::game::{Digest, Game, Options, OptionsError, PackPart, PackStanding, Setup};
use crate::profile::packs::{Kinship, PackKey, PackRow};
use crate::profile::{GameKey, Latest, Row, Version};

/// Why a pack is to be shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PackNews {
    /// The player has begun it, or has put a level into it.
    Made,
    Received,
    /// It has taken the place of its earlier version.
    Updated,
    /// It may be a version of the `earlier` pack. Both are kept unless the player says otherwise.
    Akin {
        earlier: String,
    },
}

impl App {
    /// The stored packs, the latest first, after those that the page has lent.
    pub(super) fn packs_in_reach(&self) -> Vec<(PackKey, Rc<Pack>)> {
        let stored = self.profile.packs().list();
        let mut packs: Vec<(PackKey, Rc<Pack>)> = Vec::new();
        for part in self.arrival.pack.iter().chain(&self.lent_pack) {
            let mut known = stored.iter().map(|it| it.1).chain(packs.iter().map(|it| &it.1));
            if !known.any(|pack| *pack == part.pack) {
                packs.push((PackKey::Received(part.digest), part.pack.clone()));
            }
        }
        packs.extend(stored.into_iter().map(|(key, pack)| (key, pack.clone())));
        packs
    }

    /// With its key as that now is, since an edit may change it.
    pub fn pack(&self, key: &PackKey) -> Option<(PackKey, Rc<Pack>)> {
        let PackKey::Made(key) = key else {
            return self.packs_in_reach().into_iter().find(|(known, _)| known == key);
        };
        let work = self.profile.packs().made.get(key)?;
        Some((PackKey::Made(work.key()), work.value.clone()))
    }

    /// The pack that a game was opened from or, if that has changed since, the latest that still has
    /// its level. The part asks for that level.
    pub(super) fn pack_of(&self, setup: &Setup) -> Option<(PackKey, PackPart)> {
        let ((_, level), opened) = setup.pack_level().zip(setup.options().pack)?;
        let holders = self.packs_in_reach().into_iter().filter_map(|(key, pack)| {
            let places = (1..).zip(&pack.levels).filter(|(_, it)| Digest::of_level(it) == level);
            let (number, _) = places.min_by_key(|&(number, _)| number != opened.number())?;
            Some((key, PackPart::whole(pack, Some(number))))
        });
        holders.min_by_key(|(_, part)| part.digest != opened.digest)
    }

    pub(super) fn receive_pack(&mut self, pack: Pack) {
        let stored = self.profile.packs().list();
        if let Some((key, _)) = stored.into_iter().find(|(_, known)| ***known == pack) {
            return self.show_pack(&key, PackNews::Received);
        }
        let news = match self.profile.packs().earlier_version(&pack) {
            None => PackNews::Received,
            Some((Kinship::Akin, earlier)) => PackNews::Akin { earlier: earlier.to_string() },
            Some((Kinship::Successor, earlier)) => {
                self.keep_received(earlier, None);
                PackNews::Updated
            }
        };
        let digest = Digest::of_pack(&pack);
        self.keep_received(digest, Some(Rc::new(pack)));
        self.show_pack(&PackKey::Received(digest), news);
    }

    /// The stars that were earned in it stay, and so do its games.
    pub(super) fn remove_pack(&mut self, key: &PackKey) {
        match key {
            PackKey::Made(key) => self.revise_pack(key, |_| None),
            PackKey::Received(digest) => self.keep_received(*digest, None),
        }
        self.emit(Event::Standing);
    }

    fn keep_received(&mut self, digest: Digest, value: Option<Rc<Pack>>) {
        let at = self.profile.stamp(self.now.ms);
        self.keep(Row::Pack(PackRow::Received(digest, Latest { at, value })));
    }

    pub(super) fn show_pack(&mut self, key: &PackKey, news: PackNews) {
        self.emit(Event::Pack { key: key.to_string(), news });
    }

    /// It does nothing if another tab has taken that pack or that level away meanwhile.
    pub(super) fn play_in_pack(
        &mut self,
        key: Option<&PackKey>,
        level: u32,
    ) -> Result<(), OptionsError> {
        let pack = match key {
            Some(key) => self.pack(key).map(|(_, pack)| pack),
            None => self.pack_of(self.own.table.game.setup()).map(|(_, part)| part.pack),
        };
        match pack.and_then(|pack| PackPart::whole(pack, Some(level)).narrowed()) {
            Some(part) => self.play(Options { pack: Some(part), ..Options::default() }),
            None => Ok(()),
        }
    }

    /// The one level that a request for `part` leads to. A whole pack stays within reach afterwards.
    pub(super) fn choose_in_pack(&mut self, part: &PackPart) -> Option<PackPart> {
        let level = part.level.or_else(|| self.next_level_of(&part.pack)).unwrap_or(1);
        let chosen = part.at(level).narrowed()?;
        if part.pack.levels.len() > 1 {
            self.lent_pack = Some(part.clone());
        }
        Some(chosen)
    }

    /// The level that was played last while that is under way, else the first that is not passed.
    pub(super) fn next_level_of(&self, pack: &Pack) -> Option<u32> {
        let levels: Vec<_> = pack.levels.iter().map(Digest::of_level).collect();
        let library = self.profile.library();
        let latest = library.iter().find_map(|stored| {
            let (_, level) = stored.setup().pack_level()?;
            Some((stored, levels.iter().position(|&it| it == level)?))
        });
        let underway = latest.filter(|(stored, _)| stored.can_go_on());
        underway.map(|(_, index)| index as u32 + 1).or_else(|| self.first_not_passed(pack))
    }

    fn first_not_passed(&self, pack: &Pack) -> Option<u32> {
        let stars = |level| self.profile.packs().result(Digest::of_level(level)).stars;
        (1..).zip(&pack.levels).find(|(_, level)| stars(level) == 0).map(|(number, _)| number)
    }

    pub(super) fn pack_standing(&self, game: &Game) -> Option<PackStanding> {
        let (_, part) = self.pack_of(game.setup())?;
        let (following, waiting) = (part.at(part.number() + 1), self.first_not_passed(&part.pack));
        let next_level = following.chosen().and(following.level).or(waiting);
        Some(PackStanding { next_level, is_finished: next_level.is_none() })
    }

    /// A level may have been begun in another pack, or in an earlier version of this one. It goes on
    /// under the number, the title and the tip that it has in `setup`.
    pub(super) fn move_to_pack(&mut self, key: &GameKey, setup: &Setup) {
        let Some(stored) = self.profile.library().get(key) else { return };
        let level_of = |setup: &Setup| setup.pack_level().map(|(_, digest)| digest);
        let is_same_level = level_of(setup).is_some_and(|it| Some(it) == level_of(stored.setup()));
        if is_same_level && stored.setup() != setup {
            let mut snapshot = stored.snapshot.clone();
            snapshot.saved.setup = setup.clone();
            let (lineage, played_at) =
                (stored.version.lineage.clone(), self.profile.stamp(self.now.ms));
            let version = Version { lineage, played_at, snapshot: Some(snapshot) };
            self.keep(Row::Game(key.id.clone(), version.into()));
        }
    }
}
