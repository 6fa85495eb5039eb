//! What a game holds of a pack, and how packs and their levels are known again.

use std::fmt;
use std::rc::Rc;

use crc::{CRC_64_XZ, Crc, NoTable};

use super::levels::{Level, Pack};

/// Names a level or a pack by what is in it. Progress is stored under it, so it never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Digest(u64);

impl Digest {
    /// Of all that decides how a level is played and what it earns. Its words are no part of that.
    pub fn of_level(level: &Level) -> Self {
        let (start, [second, third]) = (level.start(), level.star_marks());
        let aims: Vec<_> = start.aims().map(|aim| aim.to_string()).collect();
        let pops = start.goal.and_then(|goal| goal.pops).unwrap_or(0);
        let (board, nova_pop) = (start.board.rows().join("/"), start.nova_pop.unwrap_or(0));
        let (rules, aims) = (start.rules.name(), aims.join(","));
        Self::of_text(&format!("{board} {rules} {aims} {pops} {nova_pop} {second},{third}"))
    }

    pub fn of_pack(pack: &Pack) -> Self {
        let words = |text: &str| format!("{}:{text}", text.len());
        let mut text = words(&pack.title) + &words(&pack.author);
        for level in &pack.levels {
            text +=
                &format!("{}{}{}", Self::of_level(level), words(&level.title), words(&level.tip));
        }
        Self::of_text(&text)
    }

    fn of_text(text: &str) -> Self {
        Self(Crc::<u64, NoTable>::new(&CRC_64_XZ).checksum(text.as_bytes()))
    }

    /// Reads what `Display` writes, and nothing else.
    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self).filter(|digest| digest.to_string() == text)
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl Pack {
    /// A pack of this level alone, with no title and no author.
    pub fn of_one(level: Level) -> Self {
        Self { levels: vec![level], ..Self::default() }
    }
}

/// A run of a pack's levels, and the one of them that is asked for.
///
/// A program's game holds the whole pack. A player's holds its own level alone, since it is stored
/// again with every move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackPart {
    /// Of the whole pack.
    pub digest: Digest,
    /// The pack, with only the levels from `first_level` on, and perhaps not all of those.
    pub pack: Rc<Pack>,
    pub first_level: u32,
    /// Counted in the whole pack, from 1.
    pub level: Option<u32>,
}

impl PackPart {
    pub fn whole(pack: impl Into<Rc<Pack>>, level: Option<u32>) -> Self {
        let pack = pack.into();
        Self { digest: Digest::of_pack(&pack), pack, first_level: 1, level }
    }

    pub fn is_whole(&self) -> bool {
        Digest::of_pack(&self.pack) == self.digest
    }

    pub fn number(&self) -> u32 {
        self.level.unwrap_or(self.first_level)
    }

    /// `None` if that level is not among those that it holds.
    pub fn chosen(&self) -> Option<&Level> {
        self.pack.levels.get(self.number().checked_sub(self.first_level)? as usize)
    }

    pub fn at(&self, level: u32) -> Self {
        Self { level: Some(level), ..self.clone() }
    }

    /// The same with no level but the chosen one.
    pub fn narrowed(&self) -> Option<Self> {
        let (title, author) = (self.pack.title.clone(), self.pack.author.clone());
        let pack = Rc::new(Pack { title, author, levels: vec![self.chosen()?.clone()] });
        Some(Self { pack, first_level: self.number(), ..self.at(self.number()) })
    }
}
