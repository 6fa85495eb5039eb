//! What a player is told when a game is over, and what they may do next.

use serde::Serialize;

use super::{Challenge, Game, ModeName, Role, Tide};
use crate::board::Aim;

/// What the player's past says about a game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    /// The best score in a game like it.
    pub best: u64,
    /// The next best, if there is one.
    pub runner_up: Option<u64>,
    /// The attempt that counted at its day's board.
    pub day: Option<DayScore>,
    /// Whether it is another day's board, while today's has no result yet.
    pub is_today_waiting: bool,
    pub journey: JourneyStanding,
    pub puzzles: PuzzleStanding,
    /// Of the pack that the game is from, while that is within reach.
    pub pack: Option<PackStanding>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct PackStanding {
    /// The level to go on to: the one that follows, else the first that is not passed.
    pub next_level: Option<u32>,
    /// Whether this is the last level, and every level is passed.
    pub is_finished: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct JourneyStanding {
    /// Whether any level is passed.
    pub is_begun: bool,
    /// The level to go on to.
    pub next_level: Option<u32>,
    /// What this game was the first to reach. That is not on record, so it is for whoever
    /// noted the game to set.
    pub reached: Milestones,
}

/// The points of the Journey that are celebrated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Milestones {
    /// Every level of one constellation is passed.
    pub constellation: bool,
    pub zodiac: bool,
    pub every_star: bool,
    pub whole_sky: bool,
    /// The last constellation of the northern sky that is open, counted from 0 among them all.
    pub opened: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Finale {
    /// Every level of the zodiac is passed.
    Zodiac,
    /// Each of them has all of its stars.
    EveryStar,
    /// Every level of the northern sky is passed too.
    WholeSky,
}

impl Milestones {
    /// Adds those that are reached `after` a change, and were not `before` it.
    pub fn add_new(&mut self, before: Self, after: Self) {
        self.constellation |= after.constellation && !before.constellation;
        self.zodiac |= after.zodiac && !before.zodiac;
        self.every_star |= after.every_star && !before.every_star;
        self.whole_sky |= after.whole_sky && !before.whole_sky;
        self.opened = after.opened.filter(|_| after.opened != before.opened).or(self.opened);
    }

    pub fn finales(self) -> impl Iterator<Item = Finale> {
        let finales = [
            (self.zodiac, Finale::Zodiac),
            (self.every_star, Finale::EveryStar),
            (self.whole_sky, Finale::WholeSky),
        ];
        finales.into_iter().filter_map(|(is_reached, finale)| is_reached.then_some(finale))
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct PuzzleStanding {
    pub rating: i32,
    /// How far this game moved it.
    pub change: i32,
    pub outcome: TryOutcome,
}

/// Why a puzzle moved the rating as it did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TryOutcome {
    Solved,
    Hinted,
    /// A move left no way to clear the board, whatever was undone afterwards.
    Missed,
    /// It was not the first try.
    #[default]
    Repeated,
    /// Somebody chose the puzzle.
    Unrated,
}

#[derive(Clone, Copy, Debug)]
pub struct DayScore {
    pub score: u32,
    pub stars: u32,
    /// The scores for the second star and the third, once par is known.
    pub marks: Option<[u32; 2]>,
}

impl Standing {
    /// For a game that has beaten every other like it. A first game has beaten none.
    pub fn praise(&self, game: &Game) -> Option<Verdict> {
        let is_best =
            game.score() >= self.best && self.runner_up.is_some_and(|it| game.score() > it);
        is_best.then_some(Verdict::Best { assisted: game.is_assisted() })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Ending {
    pub title: Title,
    pub verdicts: Vec<Verdict>,
    /// The first is the one to suggest.
    pub choices: Vec<Choice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Title {
    GameOver,
    Finished,
    LevelClear,
    Solved,
    NotYet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Verdict {
    Best {
        assisted: bool,
    },
    ShortOfLevel {
        level: u32,
        points: u64,
    },
    /// Below zero, the rival won.
    Rival {
        ahead: i32,
    },
    /// On a board with a goal, no score wins without it.
    LostOnGoal,
    /// The rival missed the goal.
    WonOnGoal,
    BothMissedGoal,
    Stars {
        stars: u32,
    },
    /// There may be more stars, once par is known.
    CountingStars,
    AllStars,
    /// Another attempt, with this score, is the day's result.
    Counted {
        score: u32,
    },
    NotCounted,
    /// The day has its result, which no further attempt changes.
    OnlyPracticeLeft,
    RivalHadHelp,
    /// With nothing `missing`, the goal was met.
    Goal {
        aim: Aim,
        missing: u32,
    },
    OutOfPops,
    /// A column passed the line in this wave, after so many pops.
    PassedTheLine {
        wave: u32,
        pops: u32,
    },
    ShortOfStar {
        points: u32,
    },
    /// A hint has ruled out the last star.
    HintCap,
    /// Every level of this constellation, counted from 0, is passed.
    Constellation {
        index: u32,
    },
    /// This game's stars have opened a constellation of the northern sky, which begins at `level`.
    Opened {
        index: u32,
        level: u32,
    },
    Finale {
        finale: Finale,
    },
    /// Every level of the pack is passed.
    PackFinished,
    /// The board could still be cleared after so many moves, and not after the next.
    LostAt {
        moves: usize,
    },
    Rating {
        rating: i32,
        change: i32,
        outcome: TryOutcome,
    },
}

impl Verdict {
    /// `None` for a board without a goal.
    pub fn on_goal(game: &Game) -> Option<Self> {
        let aim = game.position().next_aim()?;
        Some(Self::Goal { aim, missing: aim.missing(game.position()) })
    }

    /// For a second goal, where [`Verdict::on_goal`] has named the first and so left it out.
    pub fn on_second_goal(game: &Game) -> Option<Self> {
        let position = game.position();
        let aim = position.second_aim.filter(|&aim| position.next_aim() != Some(aim))?;
        Some(Self::Goal { aim, missing: aim.missing(position) })
    }

    /// For a board that the limit on pops has stopped short of its goal.
    pub fn on_pops(game: &Game) -> Option<Self> {
        let position = game.position();
        (position.pops_left() == Some(0) && !position.is_goal_met()).then_some(Self::OutOfPops)
    }

    /// `None` where no rows rise.
    pub fn on_tide(game: &Game) -> Option<Self> {
        let position = game.position();
        game.setup()
            .tide()
            .map(|_| Self::PassedTheLine { wave: Tide::wave(position), pops: position.pops })
    }

    /// How far `score` is from the next of `marks`, if one is left.
    pub fn short_of_star(score: u32, marks: [u32; 2]) -> Option<Self> {
        let mark = marks.into_iter().find(|&mark| score < mark)?;
        Some(Self::ShortOfStar { points: mark - score })
    }

    pub fn against(rival: &Challenge, game: &Game) -> Self {
        let ours = game.position();
        let theirs = rival.start().after(rival.moves()).expect("a challenge is legal");
        let ahead = ours.score() as i32 - theirs.score() as i32;
        if ours.goal.is_some() && !ours.is_goal_met() {
            if theirs.is_goal_met() { Self::LostOnGoal } else { Self::BothMissedGoal }
        } else if ours.is_goal_met() && !theirs.is_goal_met() && ahead <= 0 {
            Self::WonOnGoal
        } else {
            Self::Rival { ahead }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Choice {
    Restart,
    /// Start again with the same seed.
    SameDeal,
    /// Go to today's board.
    Today,
    Retry,
    Undo,
    Review,
    Challenge,
    ShareResult,
    WatchRival,
    /// Go to the player's game of another mode.
    Open {
        mode: ModeName,
    },
    /// Go back from practice to the player's own game.
    Leave,
    /// Play the same board from its start.
    TryAgain,
    /// Take back all but so many moves.
    GoBack {
        moves: usize,
    },
    NextLevel {
        level: u32,
    },
    NextInPack {
        level: u32,
    },
    NextPuzzle,
    StarMap,
    PackMap,
    BeginJourney,
}

impl Choice {
    /// For a mode with one board: a friend who came by a link has seen no other way on.
    pub const WAY_OUT: Self = Self::Open { mode: ModeName::Classic };
}

impl Ending {
    pub fn new(title: Title) -> Self {
        Self { title, verdicts: Vec::new(), choices: Vec::new() }
    }

    /// `None` while `game` goes on, and for a replay, which just stops.
    pub fn of(game: &Game, role: Role, standing: &Standing) -> Option<Self> {
        match role {
            _ if !game.has_ended() => None,
            Role::Own => Some(game.setup().ending(game, standing)),
            // A level that its maker is trying.
            Role::Practice if game.stars().is_some() => {
                Some(Self::of_level(game).offers(Choice::Leave).offers(Choice::Undo))
            }
            Role::Practice => Some(
                Self::new(Title::Finished)
                    .says(game.setup().rival().map(|rival| Verdict::against(rival, game)))
                    .offers(Choice::Leave)
                    .offers(Choice::Undo),
            ),
            Role::Replay => None,
        }
    }

    /// What is said at the end of a level that has stars to earn. It offers nothing yet.
    pub fn of_level(game: &Game) -> Self {
        let Some((stars @ 1.., marks)) = game.stars().zip(game.setup().marks()) else {
            return Self::new(Title::NotYet)
                .says(Verdict::on_pops(game))
                .says(Verdict::on_goal(game))
                .says(Verdict::on_second_goal(game));
        };
        let next_star = match game.is_assisted() && stars == Game::MOST_STARS_ASSISTED {
            true => Some(Verdict::HintCap),
            false => Verdict::short_of_star(game.position().score(), marks),
        };
        Self::new(Title::LevelClear).says(Verdict::Stars { stars }).says(next_star)
    }

    pub fn says(mut self, verdict: impl Into<Option<Verdict>>) -> Self {
        self.verdicts.extend(verdict.into());
        self
    }

    pub fn offers(mut self, choice: impl Into<Option<Choice>>) -> Self {
        self.choices.extend(choice.into());
        self
    }

    /// The review, if there is a move to look at, and a challenge to a friend.
    pub fn offers_a_look_back(self, game: &Game) -> Self {
        self.offers(game.can_be_reviewed().then_some(Choice::Review)).offers(Choice::Challenge)
    }
}
