//! Whether a level falls to the simplest plan there is.

use std::collections::HashSet;

use super::{after, as_level};
use crate::board::Position;

/// Whether popping a largest group each time wins, however ties are broken. It tries them all, so
/// it is for boards of the Journey's size.
pub fn largest_group_wins(position: &Position) -> bool {
    let (mut pending, mut seen) = (vec![as_level(position)], HashSet::new());
    while let Some(position) = pending.pop() {
        if position.is_goal_met() {
            return true;
        }
        let missing: Vec<_> = position.aims().map(|aim| aim.missing(&position)).collect();
        if position.is_finished() || !seen.insert((position.board.clone(), position.pops, missing))
        {
            continue;
        }
        let groups = position.board.groups();
        let most = groups.iter().map(Vec::len).max();
        let largest = groups.iter().filter(|group| Some(group.len()) == most);
        pending.extend(largest.map(|group| after(&position, group[0])));
    }
    false
}
