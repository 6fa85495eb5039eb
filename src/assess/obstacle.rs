//! Proofs, by counting alone, that a position cannot be won.

use serde::Serialize;

use super::as_level;
use crate::board::{Aim, Colour, MAX_COLOURS, Piece, Position};

/// Why no line wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Obstacle {
    /// Nothing can be popped.
    NoMove,
    /// The only star of this colour has to go, and nothing can take it.
    LoneStar { colour: Colour },
    /// No colour has so many stars, which one pop has to take.
    TooFewStars { stars: u32 },
    /// There are more colours to be rid of than pops.
    TooFewPops,
    /// The score is out of reach even if each colour goes in one pop.
    TooFewPoints,
    /// The goal needs more novas than there can ever be.
    TooFewNovas,
    /// A search has tried every line.
    EveryLine,
}

/// `None` says nothing: the position may still be lost.
pub fn obstacle(position: &Position) -> Option<Obstacle> {
    in_level(&as_level(position))
}

pub(super) fn in_level(position: &Position) -> Option<Obstacle> {
    if position.is_goal_met() {
        return None;
    }
    if position.is_finished() {
        let has_pops = position.pops_left() != Some(0);
        return Some(if has_pops { Obstacle::NoMove } else { Obstacle::TooFewPops });
    }
    let stock = Stock::of(position);
    let mut unmet = position.aims().filter(|aim| aim.missing(position) > 0);
    unmet.find_map(|aim| stock.obstacle(aim))
}

/// What a position has to work with. No pop adds to any of it, but for the novas that it leaves.
struct Stock<'a> {
    position: &'a Position,
    /// Each colour with its stars, frozen and waiting ones too. The commonest comes first.
    colours: [(Colour, usize); MAX_COLOURS as usize],
    prisms: usize,
    /// Whether stars can go, and points come, in another way than by being popped.
    can_blast: bool,
    pops: usize,
}

impl<'a> Stock<'a> {
    fn of(position: &'a Position) -> Self {
        let board = &position.board;
        let mut colours =
            std::array::from_fn(|at| (at as Colour + 1, board.count_colour(at as Colour + 1)));
        colours.sort_by_key(|&(_, stars)| std::cmp::Reverse(stars));
        Self {
            position,
            colours,
            prisms: board.count(Piece::Prism.code()),
            can_blast: position.nova_pop.is_some()
                || board.pieces().any(|piece| piece.rule().blast.is_some()),
            pops: position.pops_left().map_or(usize::MAX, |pops| pops as usize),
        }
    }

    fn obstacle(&self, aim: Aim) -> Option<Obstacle> {
        match aim {
            Aim::Pop { stars } if self.colours[0].1 + self.prisms < stars as usize => {
                Some(Obstacle::TooFewStars { stars })
            }
            Aim::Novas { .. } if self.most_novas() < aim.missing(self.position) as usize => {
                Some(Obstacle::TooFewNovas)
            }
            Aim::Chain { novas } if self.most_novas() < novas as usize => {
                Some(Obstacle::TooFewNovas)
            }
            _ if self.can_blast => None,
            Aim::Clear => {
                let colours = self.colours.iter().filter(|&&(_, stars)| stars > 0).count();
                self.lone_star(|_| true).or((colours > self.pops).then_some(Obstacle::TooFewPops))
            }
            Aim::Colour { colour } => self.lone_star(|lone| lone == colour),
            Aim::Score { points } if self.most_points() < points => Some(Obstacle::TooFewPoints),
            _ => None,
        }
    }

    fn lone_star(&self, must_go: impl Fn(Colour) -> bool) -> Option<Obstacle> {
        let mut colours = self.colours.iter();
        let &(colour, _) = colours.find(|&&(colour, stars)| stars == 1 && must_go(colour))?;
        (self.prisms == 0).then_some(Obstacle::LoneStar { colour })
    }

    /// Those on the board, and one for each pop that could be large enough to leave one.
    fn most_novas(&self) -> usize {
        let Position { board, nova_pop, .. } = self.position;
        let made =
            nova_pop.map_or(0, |size| (board.star_count() + self.prisms) / usize::from(size));
        board.count(Piece::Nova.code()) + made.min(self.pops)
    }

    /// One pop scores more than any split of it, so the best is each colour at once, with every
    /// prism in the largest.
    fn most_points(&self) -> u32 {
        let Position { rules, points, .. } = self.position;
        let mut sizes = self.colours.map(|(_, stars)| stars);
        sizes[0] += self.prisms;
        let popped: u32 = sizes.iter().take(self.pops).map(|&stars| rules.pop_score(stars)).sum();
        points + popped + rules.bonus(0)
    }
}
