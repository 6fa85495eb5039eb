//! Shares a pass's work out among its beams, so that it ends just in time.

/// A first guess, for the first beam of a pass.
const WORK_PER_EXPANSION: u64 = 4;
/// One part in so many of a pass's work is held back in case the last beams overrun.
const RESERVE: u64 = 64;

pub struct Pace {
    most_width: usize,
    candidates_per_expansion: usize,
    /// How many positions the next beams are expected to expand.
    width: usize,
    /// How many the current beam has expanded.
    expanded: usize,
    beam_start: u64,
    beam_end: u64,
    reserve: u64,
}

impl Pace {
    pub fn new(most_width: usize, candidates_per_expansion: usize) -> Self {
        Self {
            most_width,
            candidates_per_expansion,
            width: 1,
            expanded: 0,
            beam_start: 0,
            beam_end: 0,
            reserve: 0,
        }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn start_pass(&mut self, stars: usize, work: u64) {
        self.width = self.within_limits(work / (WORK_PER_EXPANSION * (stars as u64 + 1)));
        self.reserve = work / RESERVE;
        self.expanded = 0;
    }

    /// Work that earlier beams left unused goes to the later ones.
    pub fn start_beam(&mut self, stars: usize, now: u64, pass_end: u64) {
        let left = pass_end.saturating_sub(now + self.reserve);
        // Half as much again as an even share, because fuller boards have more moves to look at.
        let allowance = left / (2 * stars as u64).max(6) * 3;
        if self.expanded > 0 {
            let affordable =
                allowance.saturating_mul(self.expanded as u64) / (now - self.beam_start + 1);
            self.width = (self.width + self.within_limits(affordable)) / 2;
        }
        (self.expanded, self.beam_start, self.beam_end) = (0, now, now + allowance);
    }

    pub fn count_expansion(&mut self) {
        self.expanded += 1;
    }

    /// Every beam expands at least one position, or a line could be lost for lack of work.
    pub fn is_beam_over(&self, now: u64) -> bool {
        self.expanded >= self.most_width || self.expanded > 0 && now >= self.beam_end
    }

    /// How many candidates a beam should hold while it is `distance` stars ahead. Far beams hold
    /// fewer, since nearer pops will bring most of their best.
    pub fn room(&self, distance: usize) -> usize {
        const NEAR: usize = 3;
        const SLACK: usize = 4;
        SLACK + (self.width + SLACK) * self.candidates_per_expansion * NEAR / distance.max(NEAR)
    }

    fn within_limits(&self, width: u64) -> usize {
        width.clamp(1, self.most_width as u64) as usize
    }
}
