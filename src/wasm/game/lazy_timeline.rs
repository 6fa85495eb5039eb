//! A timeline costs more to keep than a move does to make, so a bot's game goes without one.

use crate::game::Game;
use crate::timeline::Timeline;

#[derive(Default)]
pub struct LazyTimeline {
    timeline: Option<Box<Timeline>>,
    is_calm: bool,
}

impl LazyTimeline {
    pub fn new(game: &Game) -> Self {
        let mut lazy = Self::default();
        lazy.of(game);
        lazy
    }

    /// The timeline, or if there is none, a new one that shows `game` as it stands.
    pub fn of(&mut self, game: &Game) -> &mut Timeline {
        self.timeline.get_or_insert_with(|| {
            let mut timeline = Timeline::new(game);
            timeline.set_calm(self.is_calm);
            Box::new(timeline)
        })
    }

    /// For telling it of a change. A timeline that is made later starts from after that change.
    pub fn running(&mut self) -> Option<&mut Timeline> {
        self.timeline.as_deref_mut()
    }

    pub fn set_calm(&mut self, is_calm: bool) {
        self.is_calm = is_calm;
        if let Some(timeline) = self.running() {
            timeline.set_calm(is_calm);
        }
    }

    /// The same settings, with no timeline yet.
    pub fn stopped(&self) -> Self {
        Self { timeline: None, is_calm: self.is_calm }
    }
}
