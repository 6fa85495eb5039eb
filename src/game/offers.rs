//! What a player is shown of a game and may do in it. Programs may do more: [`Game`] says what is legal.

use serde::Serialize;

use super::{Challenge, Game, GoalCard, Heading, Pace, Standing, Status, Threshold, Title};
use crate::board::items::MAX_HELD;
use crate::board::{Aim, Item, Shape};
use crate::date::Date;

/// With so few stars left, a player starts to think about the bonus.
const LATE_STARS: usize = 20;

/// Why a game is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Role {
    /// It is the player's, and is stored.
    Own,
    /// The player tries something, and nothing is kept.
    Practice,
    /// The player watches somebody else's moves.
    Replay,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub heading: Heading,
    pub goal: Option<GoalBar>,
    pub goal_card: Option<GoalCard>,
    /// The tip that a level's maker wrote.
    pub note: Option<String>,
    /// The day whose marks this board is played towards.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | undefined"))]
    pub marks_day: Option<Date>,
    pub offers: Offers,
    /// Whether points matter. In a puzzle they do not.
    pub has_score: bool,
    /// Whether a best score is kept for games like it.
    pub has_best: bool,
    /// What its end is called, once it is over.
    pub ending: Option<Title>,
    /// Whether it is time to think about the bonus.
    pub is_late: bool,
    /// How many more stars must go before the board pays one.
    pub stars_to_bonus: usize,
    /// What popping the selection would earn.
    pub prizes: Vec<Prize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Prize {
    pub item: Item,
    /// Whether its slot has room. If not, it is lost.
    pub fits: bool,
}

/// The way to the goal, in points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GoalBar {
    pub label: GoalLabel,
    /// The score to name beside the bar.
    pub figure: u64,
    /// The score with which this board began, so that the bar still moves in late levels.
    pub from: u64,
    /// The least score that meets the goal.
    pub to: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum GoalLabel {
    Target,
    ToBeat,
    ToBeatAssisted,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Offers {
    /// To press a star.
    pub press: bool,
    pub undo: bool,
    pub redo: bool,
    pub hint: bool,
    /// The items that can be used now.
    pub items: Vec<Item>,
    /// The item to offer as a last chance, on a lost level.
    pub rescue: Option<Item>,
    /// To close a reopened board again, without using an item.
    pub give_up: bool,
    /// To pass a level as it stands, since its goal is met.
    pub finish: bool,
    pub brush_colours: Vec<u8>,
    pub restart: Option<Restart>,
    /// To send this board to a friend.
    pub challenge: bool,
    /// To play on from this position, with nothing at stake.
    pub practice: bool,
}

/// What starting afresh gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Restart {
    NewGame,
    PlayAgain,
}

impl View {
    pub fn of(game: &Game, role: Role) -> Self {
        let heading = match role {
            Role::Own => game.setup().heading(game),
            Role::Practice => Heading::Practice,
            Role::Replay => Heading::Replay,
        };
        let position = game.position();
        let held = position.items.unwrap_or_default();
        let prizes = game.selection().first().map_or(Vec::new(), |&cell| position.prizes(cell));
        let prize = |item| Prize { item, fits: held.count(item) < MAX_HELD };
        Self {
            heading,
            goal: game.threshold().map(|goal| GoalBar::new(goal, game, role)),
            goal_card: GoalCard::of(game),
            note: game
                .setup()
                .pack_level()
                .map(|(it, _)| it.tip.clone())
                .filter(|it| !it.is_empty()),
            marks_day: game.setup().day().filter(|_| role == Role::Own),
            offers: Offers::of(game, role),
            has_score: position.goal.is_none()
                || position.aims().any(|aim| matches!(aim, Aim::Score { .. }))
                || game.setup().marks().is_some()
                || game.threshold().is_some(),
            has_best: role == Role::Own
                && (game.setup().record_list().is_some() || game.stars().is_some()),
            ending: game.has_ended().then(|| game.setup().ending(game, &Standing::default()).title),
            is_late: game.status() == Status::Playing
                && game.position().goal.is_none()
                && game.setup().tide().is_none()
                && game.board().star_count() <= LATE_STARS,
            stars_to_bonus: position.rules.stars_to_bonus(game.board().star_count()),
            prizes: prizes.into_iter().map(prize).collect(),
        }
    }
}

impl GoalBar {
    fn new(goal: Threshold, game: &Game, role: Role) -> Self {
        // The line of a review is the coach's, whatever help the player had.
        let is_assisted =
            role == Role::Own && game.setup().rival().is_some_and(Challenge::is_assisted);
        let (label, figure) = match goal {
            Threshold::Target(target) => (GoalLabel::Target, target),
            Threshold::Beat(rival) if is_assisted => (GoalLabel::ToBeatAssisted, rival),
            Threshold::Beat(rival) => (GoalLabel::ToBeat, rival),
        };
        Self { label, figure, from: game.banked().score, to: goal.score() }
    }
}

impl Offers {
    pub fn of(game: &Game, role: Role) -> Self {
        let is_alive = game.status() == Status::Playing;
        let (is_own, is_playable) = (role == Role::Own, is_alive && role != Role::Replay);
        // A board with a goal is worth another try; any other is dealt afresh if it can be.
        let is_dealt_anew = game.setup().options().seed.is_some() && game.position().goal.is_none();
        let restart = if is_dealt_anew { Restart::NewGame } else { Restart::PlayAgain };
        let tide = game.setup().tide();
        let is_timed = is_own && tide.is_some_and(|tide| tide.pace == Pace::Rush);
        Self {
            press: is_playable,
            // Nothing that a player does during the sweep changes the result. Whether it may be
            // taken back afterwards is up to the mode's ending.
            undo: game.can_undo() && (is_alive || !is_own) && !is_timed,
            redo: game.can_redo() && !is_timed,
            // The coach plans to the end of a board, and one whose rows rise has none.
            hint: is_playable && !game.position().is_reopened && tide.is_none(),
            items: if is_playable { game.usable_items() } else { Vec::new() },
            rescue: game.rescuing_item().filter(|_| is_own),
            give_up: is_own && game.position().is_reopened,
            finish: is_own && game.can_finish(),
            brush_colours: (1..=Shape::CLASSIC.colours()).collect(),
            restart: (is_own && !game.is_counting_attempt()).then_some(restart),
            // The moves of a replay are not the player's to boast of.
            challenge: is_own,
            practice: is_alive && role == Role::Replay,
        }
    }
}
