//! Which version of a game was played on from which.
//!
//! A save holds one board, so two saves of a run cannot show whether one led to the other.

/// The changes that one tab made to a game without another taking a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stint {
    /// Drawn at random.
    pub id: u32,
    pub changes: u32,
}

/// The stints that led to a version, the oldest first. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lineage(Vec<Stint>);

/// Keeps every version that no other follows, in the order of their lineages. Of two with the same
/// lineage, that of the higher `rank` stays.
pub(super) fn add_version<V, Rank: Ord>(
    versions: &mut Vec<V>,
    new: V,
    lineage: fn(&V) -> &Lineage,
    rank: fn(&V) -> Rank,
) {
    let supersedes = |old: &V| match lineage(old) == lineage(&new) {
        true => rank(old) >= rank(&new),
        false => lineage(&new).leads_to(lineage(old)),
    };
    if !versions.iter().any(supersedes) {
        versions.retain(|old| !lineage(old).leads_to(lineage(&new)));
        let place = versions.partition_point(|old| lineage(old) < lineage(&new));
        versions.insert(place, new);
    }
}

impl Lineage {
    pub fn new(stint: u32) -> Self {
        Self(vec![Stint { id: stint, changes: 0 }])
    }

    pub fn from_stints(stints: Vec<Stint>) -> Option<Self> {
        (!stints.is_empty()).then_some(Self(stints))
    }

    pub fn stints(&self) -> &[Stint] {
        &self.0
    }

    pub fn head(&self) -> Stint {
        self.0[self.0.len() - 1]
    }

    pub fn is_at_start(&self) -> bool {
        matches!(self.0[..], [Stint { changes: 0, .. }])
    }

    /// Adds one change, made in this stint.
    pub fn advance(&mut self, stint: u32) {
        match self.0.last_mut() {
            Some(head) if head.id == stint => head.changes += 1,
            _ => self.0.push(Stint { id: stint, changes: 0 }),
        }
    }

    /// Whether `later` is this version, or was played on from it.
    pub fn leads_to(&self, later: &Self) -> bool {
        let is_reached = |(ours, theirs): (&Stint, &Stint)| {
            ours.id == theirs.id && ours.changes <= theirs.changes
        };
        self.0.len() <= later.0.len() && self.0.iter().zip(&later.0).all(is_reached)
    }
}
