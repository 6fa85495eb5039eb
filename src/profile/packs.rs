//! The packs that a player has made or been sent, their unfinished levels, and the stars earned.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::rc::Rc;

use super::journey::LevelResult;
use super::row::merged;
use super::work::{Revisions, WorkId, WorkKey, Works};
use super::{Latest, Stamp};
use crate::game::Digest;
use crate::game::levels::Pack;

/// Far more than the largest board needs.
pub const MAX_DRAFT_BYTES: usize = 1 << 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PackKey {
    /// One that the player can edit.
    Made(WorkKey),
    /// Somebody else's. It never changes: a new version is another pack.
    Received(Digest),
}

impl PackKey {
    pub fn parse(text: &str) -> Option<Self> {
        WorkKey::parse(text).map(Self::Made).or_else(|| Digest::parse(text).map(Self::Received))
    }
}

impl fmt::Display for PackKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Made(key) => key.fmt(f),
            Self::Received(digest) => digest.fmt(f),
        }
    }
}

/// A level that is being made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// As the maker wrote it. It need not be a valid level.
    pub text: String,
    pub place: Option<Place>,
}

/// Where a level goes when it is finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub pack: WorkKey,
    /// The index and the digest of the level that it replaces. Without one, it goes at the end.
    pub replaces: Option<(usize, Digest)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PackRow {
    Made(WorkId, Revisions<Rc<Pack>>),
    /// `None` once it has been deleted.
    Received(Digest, Latest<Option<Rc<Pack>>>),
    Draft(WorkId, Revisions<Draft>),
    /// A level that is passed, in whichever pack.
    Passed(Digest, LevelResult),
    /// A level that the coach has won, or its maker has in a trial.
    Winnable(Digest),
}

impl PackRow {
    pub(super) fn latest_stamp(&self) -> Option<Stamp> {
        match self {
            Self::Made(_, revisions) => revisions.latest_stamp(),
            Self::Draft(_, revisions) => revisions.latest_stamp(),
            Self::Received(_, latest) => Some(latest.at),
            Self::Passed(..) | Self::Winnable(_) => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Packs {
    pub made: Works<Rc<Pack>>,
    pub drafts: Works<Draft>,
    received: BTreeMap<Digest, Latest<Option<Rc<Pack>>>>,
    passed: BTreeMap<Digest, LevelResult>,
    winnable: BTreeSet<Digest>,
}

/// What a pack that has just come is to one that the player was sent before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kinship {
    /// It may be a new version, an older one, or another pack.
    Akin,
    /// It has the same title and author, and every level. Nothing is lost if it takes its place.
    Successor,
}

impl Kinship {
    pub fn between(new: &Pack, old: &Pack) -> Option<Self> {
        let levels: BTreeSet<_> = new.levels.iter().map(Digest::of_level).collect();
        let kept = old.levels.iter().filter(|it| levels.contains(&Digest::of_level(it))).count();
        let (has_title, has_author) = (new.title == old.title, new.author == old.author);
        if has_title && has_author && kept == old.levels.len() {
            return Some(Self::Successor);
        }
        let is_namesake = has_title && has_author && !new.title.is_empty();
        let has_a_name = has_title || has_author && !new.author.is_empty();
        (is_namesake || has_a_name && kept > 0).then_some(Self::Akin)
    }
}

impl Packs {
    /// Those that were made and those that were received, the latest first.
    pub fn list(&self) -> Vec<(PackKey, &Rc<Pack>)> {
        let made =
            self.made.list().into_iter().map(|it| (it.at, PackKey::Made(it.key()), it.value));
        let received = self.received.iter().filter_map(|(&digest, Latest { at, value })| {
            Some((*at, PackKey::Received(digest), value.as_ref()?))
        });
        let mut packs: Vec<_> = made.chain(received).collect();
        packs.sort_by_key(|&(at, ..)| Reverse(at));
        packs.into_iter().map(|(_, key, pack)| (key, pack)).collect()
    }

    /// The received pack of which `new` is most likely a version. One that was made here never is.
    pub fn earlier_version(&self, new: &Pack) -> Option<(Kinship, Digest)> {
        let akin = self.received.iter().filter_map(|(&digest, Latest { at, value })| {
            Some((Kinship::between(new, value.as_ref()?)?, at, digest))
        });
        akin.max().map(|(kinship, _, digest)| (kinship, digest))
    }

    pub fn has_received(&self, pack: Digest) -> bool {
        self.received.get(&pack).is_some_and(|latest| latest.value.is_some())
    }

    pub fn result(&self, level: Digest) -> LevelResult {
        self.passed.get(&level).copied().unwrap_or_default()
    }

    pub fn is_known_winnable(&self, level: Digest) -> bool {
        self.winnable.contains(&level) || self.passed.contains_key(&level)
    }

    pub(super) fn merge(&mut self, row: PackRow) -> Option<PackRow> {
        match row {
            PackRow::Made(id, theirs) => {
                let ours = self.made.0.entry(id.clone()).or_default();
                merged(ours, |ours| ours.merge(theirs)).map(|it| PackRow::Made(id, it))
            }
            PackRow::Draft(id, theirs) => {
                let ours = self.drafts.0.entry(id.clone()).or_default();
                merged(ours, |ours| ours.merge(theirs)).map(|it| PackRow::Draft(id, it))
            }
            PackRow::Received(digest, theirs) => {
                let rank = |it: &Latest<Option<_>>| (it.at, it.value.is_some());
                (self.received.get(&digest).map(rank) < Some(rank(&theirs))).then(|| {
                    self.received.insert(digest, theirs.clone());
                    PackRow::Received(digest, theirs)
                })
            }
            PackRow::Passed(level, LevelResult { stars, score }) => {
                let better = |ours: &mut LevelResult| {
                    (ours.stars, ours.score) = (ours.stars.max(stars), ours.score.max(score));
                };
                merged(self.passed.entry(level).or_default(), better)
                    .map(|result| PackRow::Passed(level, result))
            }
            PackRow::Winnable(level) => self.winnable.insert(level).then_some(row),
        }
    }

    pub(super) fn rows(&self) -> Vec<PackRow> {
        let mut rows = Vec::new();
        rows.extend(self.made.0.iter().map(|(id, it)| PackRow::Made(id.clone(), it.clone())));
        rows.extend(self.received.iter().map(|(&id, it)| PackRow::Received(id, it.clone())));
        rows.extend(self.drafts.0.iter().map(|(id, it)| PackRow::Draft(id.clone(), it.clone())));
        rows.extend(self.passed.iter().map(|(&level, &result)| PackRow::Passed(level, result)));
        rows.extend(self.winnable.iter().copied().map(PackRow::Winnable));
        rows
    }
}
