//! What a player makes, kept so that no edit on any tab or device is lost.

use std::collections::BTreeMap;

use super::lineage::add_version;
use super::{GameId, GameKey, Lineage, Stamp};

/// A piece of work is named as a game is: by the date on which it was begun, and a random word.
pub type WorkId = GameId;
/// Names one revision, and whatever is made from it.
pub type WorkKey = GameKey;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revision<T> {
    pub lineage: Lineage,
    pub at: Stamp,
    /// `None` once it has been deleted. The rest stays, so that no older copy brings it back.
    pub value: Option<T>,
}

/// None of them leads to another. There are several if tabs or devices went different ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revisions<T>(Vec<Revision<T>>);

impl<T> Default for Revisions<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> From<Revision<T>> for Revisions<T> {
    fn from(revision: Revision<T>) -> Self {
        Self(vec![revision])
    }
}

impl<T> Revisions<T> {
    pub fn all(&self) -> &[Revision<T>] {
        &self.0
    }

    pub fn add(&mut self, new: Revision<T>) {
        add_version(&mut self.0, new, |it| &it.lineage, |it| (it.at, it.value.is_some()));
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|revision| self.add(revision));
    }

    pub(super) fn latest_stamp(&self) -> Option<Stamp> {
        self.0.iter().map(|revision| revision.at).max()
    }
}

/// A revision that has not been deleted.
#[derive(Debug)]
pub struct Work<'a, T> {
    pub id: &'a WorkId,
    pub lineage: &'a Lineage,
    pub at: Stamp,
    pub value: &'a T,
}

impl<T> Work<'_, T> {
    pub fn key(&self) -> WorkKey {
        WorkKey { id: self.id.clone(), stint: self.lineage.head().id }
    }
}

/// All the work of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Works<T>(pub(super) BTreeMap<WorkId, Revisions<T>>);

impl<T> Default for Works<T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<T> Works<T> {
    pub fn revisions(&self, id: &WorkId) -> &[Revision<T>] {
        self.0.get(id).map_or(&[], Revisions::all)
    }

    /// The latest first. Where edits went different ways, each way is listed.
    pub fn list(&self) -> Vec<Work<'_, T>> {
        let mut works = Vec::new();
        for (id, revisions) in &self.0 {
            for Revision { lineage, at, value } in revisions.all() {
                works.extend(value.as_ref().map(|value| Work { id, lineage, at: *at, value }));
            }
        }
        works.sort_by_key(|work| std::cmp::Reverse(work.at));
        works
    }

    /// The revision that has this key, else the latest that was made from it.
    pub fn get(&self, key: &WorkKey) -> Option<Work<'_, T>> {
        let passes_through = |work: &Work<T>| {
            *work.id == key.id && work.lineage.stints().iter().any(|stint| stint.id == key.stint)
        };
        self.list().into_iter().filter(passes_through).min_by_key(|work| work.key() != *key)
    }
}
