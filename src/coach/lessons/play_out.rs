//! What a position is worth to players of ordinary strength, who see no further than the next pop.

use crate::board::{Cell, Colour, Position, Random};
use crate::solver::{Bitboard, Group, for_each_group};

/// For each player.
const PLAY_OUTS: u32 = 64;
/// How many groups a casual player compares.
const GLANCES: usize = 3;
/// The percentages of a claim that the players must gain: on average, and each of them.
const LEAST_MEAN_SHARE: i64 = 75;
const LEAST_SHARE: i64 = 50;

#[derive(Clone, Copy)]
enum Player {
    /// Pops the largest of the few groups that catch the eye.
    Casual,
    /// Pops any group, but leaves the commonest colour until last.
    Saver,
}

struct Choice {
    first: Cell,
    stars: usize,
    colour: Colour,
}

/// Each player's mean board score.
#[derive(Clone, Copy)]
pub struct Expectation([i64; 2]);

impl Expectation {
    /// Adds what it cost to `work`.
    pub fn of(position: &Position, work: &mut u64) -> Self {
        // Each of a play-out's pops looks at every star.
        *work += 2 * u64::from(PLAY_OUTS) * (position.board.star_count() as u64).pow(2);
        let mut random = Random::new(b"lessons", 0);
        Self([Player::Casual, Player::Saver].map(|player| {
            let scores = (0..PLAY_OUTS).map(|_| i64::from(player.play(position, &mut random)));
            scores.sum::<i64>() / i64::from(PLAY_OUTS)
        }))
    }

    /// How much of `claim` the players gain over `without`; `None` if it is too little.
    pub fn confirmed_gain(&self, without: &Self, claim: u32) -> Option<u32> {
        let [casual, saver] = [0, 1].map(|player| self.0[player] - without.0[player]);
        let (mean, claim) = ((casual + saver) / 2, i64::from(claim));
        let is_confirmed = 100 * mean >= LEAST_MEAN_SHARE * claim
            && 100 * casual.min(saver) >= LEAST_SHARE * claim;
        is_confirmed.then_some(mean.min(claim) as u32)
    }
}

impl Player {
    /// The board score at the end.
    fn play(self, start: &Position, random: &mut Random) -> u32 {
        let (mut position, mut next) = (Bitboard::new(&start.board), Bitboard::default());
        let saved = position.ranking()[0].0;
        let (mut points, mut choices) = (start.points, Vec::new());
        loop {
            choices.clear();
            for_each_group(position.columns(), |it| {
                choices.push(Choice { first: it.first(), stars: it.size(), colour: it.colour() });
            });
            let Some(choice) = self.choose(&choices, saved, random) else {
                return points + start.rules.bonus(position.stars());
            };
            points += start.rules.pop_score(choice.stars);
            next.follow(&position, &Group::at(position.columns(), choice.first));
            std::mem::swap(&mut position, &mut next);
        }
    }

    fn choose<'a>(
        self,
        choices: &'a [Choice],
        saved: Colour,
        random: &mut Random,
    ) -> Option<&'a Choice> {
        let others = || choices.iter().filter(|choice| choice.colour != saved);
        match self {
            Self::Casual => (0..GLANCES)
                .filter_map(|_| choices.get(random.below(choices.len())))
                .max_by_key(|choice| choice.stars),
            Self::Saver => others()
                .nth(random.below(others().count()))
                .or_else(|| choices.iter().min_by_key(|choice| choice.stars)),
        }
    }
}
