//! The solver's private parts against the plain board. `tests/native/solver.rs` tests the search.

use super::bitboard::Bitboard;
use super::evaluator::Evaluator;
use super::groups::{for_each_group, for_each_large_group};
use super::network::Network;
use super::outline::Outline;
use crate::board::Random;
use crate::board::Rules;
use crate::board::{Board, EMPTY, MAX_COLOURS, MAX_SIDE};

/// Seeded boards of any size. Half have uneven columns, which may be empty wherever they stand.
fn boards(count: usize) -> impl Iterator<Item = Board> {
    let mut random = Random::new(b"solver", MAX_SIDE as u32);
    (0..count).map(move |_| {
        let (width, height) = (1 + random.below(MAX_SIDE), 1 + random.below(MAX_SIDE));
        let colours = 1 + random.below(MAX_COLOURS.into());
        let mut stars: Vec<_> =
            (0..width * height).map(|_| 1 + random.below(colours) as u8).collect();
        if random.below(2) == 0 {
            for column in stars.chunks_mut(height) {
                column[random.below(height + 1)..].fill(EMPTY);
            }
        }
        Board::new(width, height, stars).unwrap()
    })
}

#[test]
fn groups_and_pops_match_the_plain_board() {
    for board in boards(60) {
        let position = Bitboard::new(&board);
        let mut groups = board.groups().into_iter();
        for_each_group(position.columns(), |group| {
            let stars = groups.next().expect("no more groups than the board has");
            assert_eq!((group.first(), group.size()), (stars[0], stars.len()));
            let (mut after, mut plain) = (Bitboard::default(), board.clone());
            after.follow(&position, group);
            plain.remove(&stars);
            let plain = Bitboard::new(&plain);
            assert!(plain.columns().starts_with(after.columns()));
            assert_eq!((after.counts(), after.is_dead()), (plain.counts(), plain.is_dead()));
        });
        assert_eq!(groups.next(), None);
    }
}

#[test]
fn large_groups_are_those_of_four_stars_or_more() {
    for board in boards(200) {
        let mut found = Vec::new();
        for_each_large_group(Bitboard::new(&board).columns(), |group| {
            found.push((group.first(), group.size()));
        });
        found.sort_unstable();
        let large = board.groups().into_iter().filter(|stars| stars.len() >= 4);
        assert_eq!(found, large.map(|stars| (stars[0], stars.len())).collect::<Vec<_>>());
    }
}

#[test]
fn the_value_ignores_mirroring_and_the_names_of_colours() {
    let board = Board::from_rows(["1.3..", "1123.", "21121", "31214"]).unwrap();
    let twin = Board::from_rows(["..1.7", ".1477", "74774", "27471"]).unwrap();
    for rules in Rules::ALL {
        let mut evaluator = Evaluator::new(Network::trained(rules), 16);
        let [value, twin] = [&board, &twin].map(|board| evaluator.value(&Bitboard::new(board)));
        assert_eq!(value, twin);
    }
}

#[test]
fn the_stakes_are_highest_in_the_middle_of_the_saved_stars() {
    let position = Bitboard::new(&Board::from_rows(["2113145"]).unwrap());
    let outline = Outline::new(&position, Rules::SameGame);
    let ninths = |stake| (f32::from(stake) * 9.0 / 32768.0).round();
    let stakes: Vec<f32> = outline.stakes(position.columns()).map(ninths).collect();
    assert_eq!(stakes, [0.0, 5.0, 9.0, 8.0, 5.0, 0.0, 0.0]);
}
