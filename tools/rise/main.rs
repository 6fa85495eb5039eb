//! Prints how long simulated players last in Rise, for `docs/balance.md`. Takes the number of games.

use popstar::board::{Cell, Move, Position, Random};
use popstar::game::modes::Rise;
use popstar::game::{Game, Pace, Tide};

/// How many groups a casual player compares.
const GLANCES: usize = 3;
/// What a careful player would pay to give a lone star a partner.
const LONE_STAR_COST: i64 = 15;

struct Player {
    name: &'static str,
    choose: fn(&Position, &mut Random) -> Cell,
    /// How long a pop takes it in a rush.
    ms_a_pop: u32,
}

const PLAYERS: [Player; 3] = [
    Player { name: "random", choose: any_group, ms_a_pop: 900 },
    Player { name: "casual", choose: biggest_at_a_glance, ms_a_pop: 1_300 },
    Player { name: "careful", choose: best_board_after, ms_a_pop: 1_300 },
];

fn main() {
    let games = std::env::args().nth(1).map_or(500, |it| it.parse().expect("a number of games"));
    println!("| pace | player | pops: tenth, median, ninetieth | longest | wave | score | novas |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for pace in Pace::ALL {
        for player in &PLAYERS {
            let ends: Vec<_> = (0..games).map(|seed| play(player, pace, seed)).collect();
            let share = |percent: usize, figure: fn(&Position) -> u32| {
                let mut figures: Vec<_> = ends.iter().map(figure).collect();
                figures.sort_unstable();
                figures[(games - 1) * percent / 100]
            };
            let [few, usual, many, most] = [10, 50, 90, 100].map(|at| share(at, |end| end.pops));
            let [wave, score, novas] =
                [Tide::wave, Position::score, |end: &Position| end.novas].map(|it| share(50, it));
            let (pace, name) = (pace.name(), player.name);
            println!(
                "| {pace} | {name} | {few}, {usual}, {many} | {most} | {wave} | {score} | {novas} |"
            );
        }
    }
}

/// Returns the position in which the game ends.
fn play(player: &Player, pace: Pace, seed: usize) -> Position {
    let mut game = Game::new(Rise::new(seed.to_string(), pace));
    let tide = game.setup().tide().expect("rows rise");
    let mut random = Random::new(b"player", seed as u32);
    let mut ms_waited = 0;
    while !game.is_over() {
        let position = game.position();
        if let Some(period) = tide.ms_a_row(position).filter(|&it| it < ms_waited + player.ms_a_pop)
        {
            // The pop that was under way is made after the row has risen.
            ms_waited = ms_waited.saturating_sub(period);
            game.rise().expect("the game is on");
            continue;
        }
        let pop = Move::Pop((player.choose)(position, &mut random));
        let has_risen = !game.play(pop).expect("there is always a move").rows.is_empty();
        ms_waited = if has_risen { 0 } else { ms_waited + player.ms_a_pop };
    }
    game.position().clone()
}

fn any_group(position: &Position, random: &mut Random) -> Cell {
    let groups = position.board.groups();
    groups[random.below(groups.len())][0]
}

fn biggest_at_a_glance(position: &Position, random: &mut Random) -> Cell {
    let groups = position.board.groups();
    let seen = (0..GLANCES).map(|_| &groups[random.below(groups.len())]);
    seen.max_by_key(|group| group.len()).expect("it glances")[0]
}

/// Pictures the board after each pop: the groups that it joins, and the towers that it leaves.
fn best_board_after(position: &Position, _: &mut Random) -> Cell {
    let worth = |&pop: &Cell| {
        let after = position.after(&[Move::Pop(pop)]).expect("it is a group");
        let (board, groups) = (&after.board, after.board.groups());
        let in_sight: u32 = groups.iter().map(|group| after.rules.pop_score(group.len())).sum();
        let lone = board.star_count() - groups.iter().map(Vec::len).sum::<usize>();
        let danger: i64 = board.tiles().map(|cell| i64::from(cell.row).pow(3) / 8).sum();
        i64::from(after.points + in_sight) - LONE_STAR_COST * lone as i64 - danger
    };
    let pops = position.board.groups().into_iter().map(|group| group[0]);
    pops.max_by_key(worth).expect("there is always a move")
}
