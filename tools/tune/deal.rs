//! The boards that the tuner learns from and is checked on. None comes from a benchmark.

use popstar::board::Board;
use popstar::board::Random;
use popstar::board::Rules;

pub fn deal(random: &mut Random, width: usize, height: usize, colours: usize) -> Board {
    let stars = (0..width * height).map(|_| 1 + random.below(colours) as u8).collect();
    Board::new(width, height, stars).expect("the size is within the limits")
}

/// The board on which `rules` are usually played.
pub fn usual(random: &mut Random, rules: Rules) -> Board {
    let side = match rules {
        Rules::PopStar => 10,
        Rules::SameGame => 15,
    };
    deal(random, side, side, 5)
}

/// Mostly the usual board, and enough others to keep the network sane on them.
pub fn varied(random: &mut Random, rules: Rules) -> Board {
    if random.below(5) > 0 {
        return usual(random, rules);
    }
    let width = 4 + random.below(17);
    let height = (4 + random.below(17)).min(225 / width);
    let colours = [2, 3, 3, 4, 4, 4, 5, 5, 6, 6, 7][random.below(11)];
    deal(random, width, height, colours)
}
