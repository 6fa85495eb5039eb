//! The experiments, each printed as a Markdown table.

use popstar::board::items::Item;
use popstar::date::Date;
use popstar::game::Game;
use popstar::game::modes::{Classic, Daily};
use popstar::profile::daily;

use crate::player::{Player, Strength, solve};

const BOARDS: usize = 1_000;
const POP_SIZES: [usize; 7] = [8, 9, 10, 11, 12, 14, 16];
const STARS_LEFT: [usize; 3] = [5, 7, 9];
/// A run that passes this level is stopped.
const LAST_LEVEL: u32 = 50;
/// How often each daily is played by each player.
const ATTEMPTS: usize = 10;
const PAR_WORK: u64 = 1_000_000;

/// How often big pops and near-clears happen: what each possible rate would pay out.
pub fn boards() {
    let pops = POP_SIZES.map(|size| format!("pops ≥ {size}")).join(" | ");
    let ends = STARS_LEFT.map(|left| format!("left ≤ {left}")).join(" | ");
    print_head(&format!("player | score | {pops} | {ends}"));
    for strength in Strength::ALL {
        let mut player = Player::new(strength, false);
        let (mut score, mut pops, mut ends) = (0, Vec::new(), Vec::new());
        for number in 0..BOARDS {
            let mut game = classic(number);
            pops.extend(player.play_board(&mut game).iter().map(|it| it.removed.len()));
            ends.push(game.board().star_count());
            score += game.score();
        }
        let a_board = |count: usize| format!("{:.2}", count as f64 / BOARDS as f64);
        let pops = POP_SIZES.map(|size| a_board(pops.iter().filter(|&&it| it >= size).count()));
        let ends = STARS_LEFT.map(|left| a_board(ends.iter().filter(|&&it| it <= left).count()));
        let score = score / BOARDS as u64;
        println!("| {strength:?} | {score} | {} | {} |", pops.join(" | "), ends.join(" | "));
    }
}

/// The level at which classic runs end, and the items that are earned on the way.
pub fn runs() {
    print_head(
        "player | items | runs | score a board | median level | 90% | longest | stopped \
         | hammers | brushes | shuffles",
    );
    for strength in Strength::ALL {
        let runs = match strength {
            Strength::Solver => 10,
            Strength::Careful => 100,
            _ => 1_000,
        };
        print_runs(strength, false, runs);
        print_runs(strength, true, runs);
    }
}

fn print_runs(strength: Strength, uses_items: bool, runs: usize) {
    let mut player = Player::new(strength, uses_items);
    let (mut levels, mut earned) = (Vec::new(), Vec::new());
    let (mut boards, mut score) = (0, 0);
    for number in 0..runs {
        let mut game = classic(number);
        while game.banked().level <= LAST_LEVEL {
            earned.extend(player.play_board(&mut game).into_iter().flat_map(|it| it.earned));
            boards += 1;
            if game.next_level().is_err() {
                break;
            }
        }
        levels.push(game.banked().level);
        score += game.score();
    }
    levels.sort_unstable();
    let [median, high, longest] = [runs / 2, runs * 9 / 10, runs - 1].map(|at| match levels[at] {
        level @ ..=LAST_LEVEL => level.to_string(),
        _ => format!("> {LAST_LEVEL}"),
    });
    let stopped = percent(levels.iter().filter(|&&level| level > LAST_LEVEL).count(), runs);
    // Somebody who never spends items soon has no room for more.
    let rates = Item::ALL.map(|item| match earned.iter().filter(|&&it| it == item).count() {
        count if uses_items => format!("{:.2}", count as f64 / boards as f64),
        _ => String::new(),
    });
    println!(
        "| {strength:?} | {} | {runs} | {} | {median} | {high} | {longest} | {stopped} | {} |",
        if uses_items { "used" } else { "unused" },
        score / boards,
        rates.join(" | "),
    );
}

/// Scores against par, and the stars that they earn, on the first four dailies of each month.
pub fn daily() {
    let dates = (1..=12).flat_map(|month| (1..=4).flat_map(move |day| Date::new(2027, month, day)));
    let days: Vec<(Game, u32)> = dates
        .map(|date| {
            let game = Game::new(Daily { date });
            let par = solve(game.board(), PAR_WORK).score;
            (game, par)
        })
        .collect();
    let mean_par = days.iter().map(|&(_, par)| par).sum::<u32>() / days.len() as u32;
    println!("Mean par of {} days: {mean_par}\n", days.len());

    print_head("player | 10% | median share of par | 90% | one star | two | three");
    for strength in Strength::ALL {
        let mut player = Player::new(strength, false);
        let (mut shares, mut stars) = (Vec::new(), [0; 3]);
        for (mut game, par) in days.iter().cycle().take(ATTEMPTS * days.len()).cloned() {
            player.play_board(&mut game);
            let score = game.position().score();
            shares.push(100 * score / par);
            stars[daily::stars(score, par) as usize - 1] += 1;
        }
        shares.sort_unstable();
        let [low, median, high] = [1, 5, 9].map(|tenths| shares[shares.len() * tenths / 10]);
        let stars = stars.map(|count| percent(count, shares.len())).join(" | ");
        println!("| {strength:?} | {low}% | {median}% | {high}% | {stars} |");
    }
}

fn classic(number: usize) -> Game {
    Game::new(Classic { seed: format!("balance {number}") })
}

fn percent(part: usize, whole: usize) -> String {
    format!("{:.0}%", 100.0 * part as f64 / whole as f64)
}

fn print_head(titles: &str) {
    println!("| {titles} |\n|{}", "---|".repeat(titles.split('|').count()));
}
