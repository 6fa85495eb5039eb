//! Hints: what they cost, what they promise, and the way back when the goal is out of reach.

use std::ops::Range;

use super::{App, CoachQuestion, Command, Control, Event, Help, HelpCost, Hint, Job, Question};
use crate::board::{Cell, Move, Position};
use crate::coach::{Idea, Reason};
use crate::format::link;
use crate::game::{Challenge, Game, Status};
use crate::profile::HintedMove;

/// Each is for another line of play, and the oldest are forgotten.
const PROMISES_KEPT: usize = 8;

pub struct HintSearch {
    pub job: Job,
    purpose: Purpose,
}

enum Purpose {
    /// For a player, who gets the idea first.
    Idea,
    /// For a program, which gets the move at once.
    Move,
    /// A bisection of the player's moves: the goal is out of reach after `unsure.end` of them.
    WayBack { unsure: Range<usize> },
}

impl App {
    pub(super) fn help_cost(&self, help: Help) -> Option<HelpCost> {
        let (game, notes) = (self.game(), &self.table().notes);
        if !self.is_own() || game.is_assisted() {
            None
        } else if game.is_counting_attempt() {
            Some(HelpCost::Attempt)
        } else if !game.setup().is_undo_free() {
            Some(HelpCost::Records)
        } else if help == Help::Undo {
            None
        } else if let Some(result) = self.profile.level_result(game.setup()) {
            (result.stars < Game::MOST_STARS).then_some(HelpCost::Star)
        } else {
            (!notes.is_unrated && self.profile.is_first_try(game)).then_some(HelpCost::Rating)
        }
    }

    /// Asks first what help costs: each time if that is lost for good, and otherwise once.
    pub(super) fn may_help(&mut self, help: Help, command: Command, is_agreed: bool) -> bool {
        let Some(cost) = self.help_cost(help) else { return true };
        let tip = match cost {
            HelpCost::Records => Some("helpCost"),
            HelpCost::Star => Some("starCost"),
            HelpCost::Attempt | HelpCost::Rating => None,
        };
        let must_ask = !is_agreed && !tip.is_some_and(|tip| self.profile.has_been_told(tip));
        if must_ask {
            self.ask(Question::Help { help, cost }, command);
        } else if let Some(tip) = tip {
            self.note_told(tip);
        }
        !must_ask
    }

    pub(super) fn ask_for_hint(&mut self, is_agreed: bool) {
        if !self.offers().hint || !self.may_help(Help::Hint, Command::AskForHint, is_agreed) {
            return;
        }
        let has_idea_first = self.game().position().goal.is_none();
        if let Some(hint) = self.hand.held_back.take() {
            self.give_help(Some(hint));
        } else if self.hand.hint.is_some() || self.hand.is_goal_lost {
            self.emit(Event::Hint);
        } else if self.hint_search.is_none() {
            self.begin_search(Purpose::Idea);
        } else if has_idea_first {
            // A second press that comes before the idea still asks for the move.
            self.show_hint();
        }
    }

    pub(super) fn show_hint(&mut self) {
        // A reopened board is in play, but has nothing to pop.
        let game = self.game();
        if game.status() != Status::Playing
            || game.board().is_dead()
            || game.setup().tide().is_some()
        {
            return;
        }
        match &mut self.hint_search {
            Some(HintSearch { purpose: purpose @ (Purpose::Idea | Purpose::Move), .. }) => {
                *purpose = Purpose::Move;
            }
            _ => self.begin_search(Purpose::Move),
        }
    }

    pub(super) fn take_hint_answer(&mut self, job: u32, line: Option<&[Cell]>) {
        let Some(search) = self.hint_search.take_if(|search| search.job.id == job) else { return };
        self.hand.is_thinking = false;
        match (line, search.purpose) {
            (None, _) => self.emit(Event::Hand),
            (Some(line), Purpose::WayBack { unsure }) => self.narrow_way_back(unsure, line),
            (Some(line), purpose) => self.take_line(line, matches!(purpose, Purpose::Move)),
        }
    }

    fn begin_search(&mut self, purpose: Purpose) {
        let moves = match &purpose {
            Purpose::WayBack { unsure } => unsure.start.midpoint(unsure.end),
            _ => self.game().moves().len(),
        };
        let (game, position) = (self.game(), self.position_after(moves));
        let known = self.promised_from(&position);
        let question = if position.goal.is_some() {
            let so_far = Challenge::new(game.start().clone(), game.moves()[..moves].to_vec());
            CoachQuestion::Advice { link: link::write(&so_far.expect("the log is legal")), known }
        } else if !position.is_plain() {
            // Without a goal the past does not matter, and rows that have risen need not be told.
            let here = Challenge::new(position, Vec::new()).expect("no move is illegal");
            CoachQuestion::Advice { link: link::write(&here), known }
        } else {
            let (board, rules) = (position.board.rows(), position.rules);
            CoachQuestion::Line { board, rules, budget: "hint", known }
        };
        self.hint_search = Some(HintSearch { job: self.new_job(question), purpose });
        // The next tap is meant for the hinted group, and must not spend an item.
        (self.hand.armed, self.hand.is_thinking) = (None, true);
        self.emit(Event::Hand);
    }

    fn take_line(&mut self, line: &[Cell], wants_move: bool) {
        let (moves, position) = (self.game().moves().len(), self.game().position().clone());
        let (Some(&first), Some(end)) = (line.first(), after_pops(&position, line)) else {
            return self.emit(Event::Hand);
        };
        let meets_goal = position.goal.map(|_| end.is_goal_met());
        if meets_goal == Some(false) && !wants_move {
            return self.seek_way_back(0..moves);
        }
        self.promise(moves, line);
        let group = position.board.groups().into_iter().find(|group| group.contains(&first));
        let (total, cells) = (end.score(), group.unwrap_or_default());
        let hint = Hint { cells, remaining: total - position.score(), total, meets_goal };
        self.hand.reason = Reason::of(&position, line);
        if wants_move || self.hand.reason.is_none() || position.goal.is_some() {
            self.give_help(Some(hint));
        } else {
            // This idea lights the group to pop, so the move is no longer the player's own.
            if self.hand.reason.as_ref().is_some_and(|it| matches!(it.idea, Idea::Ready { .. })) {
                self.note_hinted(&hint);
            }
            self.hand.held_back = Some(hint);
            self.give_help(None);
        }
    }

    fn seek_way_back(&mut self, unsure: Range<usize>) {
        if !unsure.is_empty() && self.allows(Control::Undo) {
            return self.begin_search(Purpose::WayBack { unsure });
        }
        self.hand.is_goal_lost = true;
        self.hand.way_back = unsure.start.checked_sub(1);
        self.give_help(None);
    }

    fn narrow_way_back(&mut self, unsure: Range<usize>, line: &[Cell]) {
        let middle = unsure.start.midpoint(unsure.end);
        if after_pops(&self.position_after(middle), line).is_some_and(|end| end.is_goal_met()) {
            self.promise(middle, line);
            self.seek_way_back(middle + 1..unsure.end);
        } else {
            self.seek_way_back(unsure.start..middle);
        }
    }

    /// Shows what the coach has found, and takes its price.
    fn give_help(&mut self, hint: Option<Hint>) {
        self.record_before_help();
        let table = self.table_mut();
        // With the third star lit, there is nothing left for help to cost.
        if table.game.stars() != Some(Game::MOST_STARS) {
            table.game.assist();
        }
        if let Some(hint) = &hint {
            self.note_hinted(hint);
        }
        self.hand.held_back.take_if(|_| hint.is_some());
        (self.hand.hint, self.hand.armed) = (hint, None);
        self.hand.piece_rules.clear();
        if self.is_own() {
            self.rate_first_try();
            self.save_game();
        }
        self.emit(Event::Hint);
    }

    fn note_hinted(&mut self, hint: &Hint) {
        let table = self.table_mut();
        let shown = HintedMove::new(table.game.board(), hint.cells[0]);
        table.notes.hinted.retain(|earlier| earlier.board != shown.board);
        table.notes.hinted.push(shown);
    }

    /// No hint for a position on this line will promise less than its end.
    fn promise(&mut self, moves: usize, line: &[Cell]) {
        let position = self.position_after(moves);
        let table = self.table_mut();
        let (start, promises) = (table.game.start(), &mut table.notes.promises);
        // The coach was given the best of these, so its line is at least as good.
        promises.retain(|promise| rest_of(promise, start, &position).is_none());
        let pops = line.iter().copied().map(Move::Pop);
        promises.push(table.game.moves()[..moves].iter().copied().chain(pops).collect());
        promises.drain(..promises.len().saturating_sub(PROMISES_KEPT));
    }

    /// The best line that has been promised from `position`. It is empty if there is none.
    fn promised_from(&self, position: &Position) -> Vec<Cell> {
        let table = self.table();
        let lines =
            table.notes.promises.iter().filter_map(|it| rest_of(it, table.game.start(), position));
        let merit =
            |line: &Vec<Cell>| after_pops(position, line).map(|it| (it.is_goal_met(), it.score()));
        lines.max_by_key(merit).unwrap_or_default()
    }

    fn position_after(&self, moves: usize) -> Position {
        self.game().start().after(&self.game().moves()[..moves]).expect("the log is legal")
    }
}

pub(super) fn after_pops(position: &Position, line: &[Cell]) -> Option<Position> {
    position.after(&line.iter().copied().map(Move::Pop).collect::<Vec<_>>()).ok()
}

/// What is left of `line` from where it reaches the board of `position`, if that is pops alone.
fn rest_of(line: &[Move], start: &Position, position: &Position) -> Option<Vec<Cell>> {
    let (mut reached, mut moves) = (start.clone(), line.iter());
    while reached.board != position.board {
        reached.play(*moves.next()?).ok()?;
    }
    moves.map(|action| action.cell().filter(|_| action.item().is_none())).collect()
}
