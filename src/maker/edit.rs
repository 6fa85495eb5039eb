//! The changes that a draft can be given, but for painting.

use serde::Deserialize;

use super::Draft;
use super::draft::empty_board;
use crate::board::{Aim, Board, Cell, EMPTY, MAX_COLOURS, MAX_GOAL_POINTS, MAX_SIDE};
use crate::board::{Random, Rules, tile};
use crate::game::levels::{MAX_TIP_CHARS, MAX_TITLE_CHARS};

/// A figure or a text that is past a limit is brought within it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    /// A new level on an empty board of the same size.
    Blank,
    /// The bottom left corner stays where it is.
    Columns(usize),
    Rows(usize),
    /// Fills the empty cells from this seed. On a full board it deals the stars again.
    Fill(u32),
    /// The kind of the first goal, with a figure that suits the board.
    Goal(String),
    SecondGoal(Option<String>),
    /// The points, stars, colour or novas of the first goal.
    Figure(u32),
    SecondFigure(u32),
    /// 0 for no limit.
    Pops(u32),
    /// The size of a pop that leaves a nova, or 0 for none.
    NovaPop(u32),
    Rules(String),
    Title(String),
    Tip(String),
    /// `None` leaves them to the coach.
    Marks(Option<[u32; 2]>),
}

impl Edit {
    /// Whether a run of these is one step to undo, as the letters of a title are.
    pub(super) fn is_gradual(&self) -> bool {
        !matches!(self, Self::Blank | Self::Fill(_) | Self::Goal(_) | Self::SecondGoal(_))
    }

    pub(super) fn apply(&self, draft: &mut Draft) {
        let (width, height) = (draft.board.width(), draft.board.height());
        let byte = |figure: u32| u8::try_from(figure).unwrap_or(u8::MAX);
        match self {
            Self::Blank => *draft = Draft::of_board(empty_board(width, height)),
            Self::Columns(columns) => draft.board = resized(&draft.board, *columns, height),
            Self::Rows(rows) => draft.board = resized(&draft.board, width, *rows),
            Self::Fill(seed) => fill(draft, &mut Random::new(b"fill", *seed)),
            Self::Goal(kind) => draft.goal.aim = fitting(kind, draft).unwrap_or(draft.goal.aim),
            Self::SecondGoal(kind) => {
                draft.second_aim = kind.as_ref().and_then(|kind| fitting(kind, draft));
            }
            Self::Figure(figure) => draft.goal.aim = with_figure(draft.goal.aim, *figure),
            Self::SecondFigure(figure) => {
                draft.second_aim = draft.second_aim.map(|aim| with_figure(aim, *figure));
            }
            Self::Pops(pops) => draft.goal.pops = (*pops > 0).then(|| byte(*pops)),
            Self::NovaPop(stars) => draft.nova_pop = (*stars > 0).then(|| byte(*stars).max(2)),
            Self::Rules(name) => draft.rules = Rules::from_name(name).unwrap_or(draft.rules),
            Self::Title(title) => draft.title = one_line(title, MAX_TITLE_CHARS),
            Self::Tip(tip) => draft.tip = one_line(tip, MAX_TIP_CHARS),
            Self::Marks(marks) => {
                let marks = marks.map(|marks| marks.map(|mark| mark.min(MAX_GOAL_POINTS)));
                draft.marks = marks.map(|[second, third]| [second.min(third), third]);
            }
        }
        // Asking for the same thing twice is one goal.
        draft.second_aim = draft.second_aim.filter(|&aim| aim != draft.goal.aim);
    }
}

fn one_line(text: &str, most_chars: usize) -> String {
    text.chars().map(|it| if it.is_control() { ' ' } else { it }).take(most_chars).collect()
}

fn resized(board: &Board, width: usize, height: usize) -> Board {
    let (width, height) = (width.clamp(1, MAX_SIDE), height.clamp(1, MAX_SIDE));
    let tiles = (0..width * height).map(|it| board.get(Cell::new(it / height, it % height)));
    Board::with_pieces(width, height, tiles.collect()).expect("cutting leaves nothing floating")
}

/// It deals the colours that have been painted, and more if those are too few to make a game of.
/// Some stars copy a neighbour, since a casual player hardly ever clears an even scatter.
fn fill(draft: &mut Draft, random: &mut Random) {
    let mut tiles = draft.board.colours().to_vec();
    let mut colours = draft.colours();
    let enough = if tiles.len() < 64 { 3 } else { 4 };
    let others: Vec<_> = (1..=MAX_COLOURS).filter(|it| !colours.contains(it)).collect();
    colours.extend(others.iter().take(usize::saturating_sub(enough, colours.len())));
    let is_full = !tiles.contains(&EMPTY);
    for index in 0..tiles.len() {
        if tiles[index] == EMPTY || is_full && tile::is_bare_star(tiles[index]) {
            let step = [1, draft.board.height()][random.below(2)];
            let neighbour = index.checked_sub(step).map(|it| tiles[it]);
            let copy = neighbour.filter(|&it| tile::is_bare_star(it) && random.below(3) == 0);
            tiles[index] = copy.unwrap_or_else(|| colours[random.below(colours.len())]);
        }
    }
    draft.settle(tiles);
}

/// The aim of this kind with the figure that is nearest to `figure`.
fn nearest(kind: usize, figure: u32) -> Option<Aim> {
    let least = (0..=2).find(|&least| Aim::from_parts(kind, least).is_some())?;
    let (mut valid, mut invalid) = (least, figure.max(least).saturating_add(1));
    while invalid - valid > 1 {
        let middle = valid.midpoint(invalid);
        *if Aim::from_parts(kind, middle).is_some() { &mut valid } else { &mut invalid } = middle;
    }
    Aim::from_parts(kind, valid)
}

fn with_figure(aim: Aim, figure: u32) -> Aim {
    nearest(aim.parts().0, figure).unwrap_or(aim)
}

/// An aim of this kind that asks for about what the board offers at a glance.
pub(super) fn fitting(kind: &str, draft: &Draft) -> Option<Aim> {
    let kind = Aim::KINDS.iter().position(|&it| it == kind)?;
    let sizes = || draft.board.groups().into_iter().map(|group| group.len());
    let figure = match nearest(kind, 0)? {
        Aim::Score { .. } => {
            let points: u32 = sizes().map(|stars| draft.rules.pop_score(stars)).sum();
            (points - points % 50).max(50)
        }
        Aim::Pop { .. } => sizes().max().unwrap_or(4) as u32 + 1,
        Aim::Colour { .. } => {
            let is_free = |&colour: &u8| draft.goal.aim != Aim::Colour { colour };
            draft.colours().into_iter().find(is_free).unwrap_or(1).into()
        }
        _ => 0,
    };
    nearest(kind, figure)
}
