//! Has the coach find par for each day that needs it, in the background.

use super::hints::after_pops;
use super::{App, CoachQuestion, Event, Job};
use crate::board::{Cell, Position};
use crate::date::Date;
use crate::game::Game;
use crate::game::modes::Daily;
use crate::profile::{Row, daily};

#[derive(Default)]
pub enum ParSearch {
    #[default]
    Idle,
    Busy(Date, Job),
}

impl ParSearch {
    pub fn job(&self) -> Option<&Job> {
        match self {
            Self::Idle => None,
            Self::Busy(_, job) => Some(job),
        }
    }
}

fn board_of(date: Date) -> Position {
    Game::new(Daily { date }).start().clone()
}

impl App {
    /// The scores for a day's second star and its third, once its par is known.
    pub fn marks_on(&self, date: Date) -> Option<[u32; 2]> {
        self.profile.par(date).map(daily::marks)
    }

    pub fn is_counting_stars(&self, date: Date) -> bool {
        matches!(self.par_search, ParSearch::Busy(day, _) if day == date)
    }

    pub(super) fn count_stars(&mut self) {
        self.look_for_pars();
        self.emit(Event::Standing);
    }

    /// The open board comes first, and then results whose page was closed before par was known.
    pub(super) fn look_for_pars(&mut self) {
        let results = self.profile.daily().results().iter().rev();
        let without_par = results.filter(|result| result.par.is_none()).map(|result| result.date);
        let open = self.own.table.game.setup().day().filter(|&day| self.profile.par(day).is_none());
        match open.into_iter().chain(without_par).next() {
            None => self.par_search = ParSearch::Idle,
            Some(date) if self.is_counting_stars(date) => {}
            Some(date) => {
                let Position { board, rules, .. } = board_of(date);
                let (board, known) = (board.rows(), Vec::new());
                let job = self.new_job(CoachQuestion::Line { board, rules, budget: "par", known });
                self.par_search = ParSearch::Busy(date, job);
            }
        }
    }

    /// After a failure, the next board to begin or end tries again, as does a share.
    pub(super) fn take_par_answer(&mut self, job: u32, line: Option<&[Cell]>) {
        let ParSearch::Busy(date, Job { id, .. }) = self.par_search else { return };
        if id != job {
            return;
        }
        self.par_search = ParSearch::Idle;
        if let Some(end) = line.and_then(|line| after_pops(&board_of(date), line)) {
            self.keep(Row::Par(date, end.score()));
            self.look_for_pars();
        }
        self.emit(Event::Standing);
    }
}
