//! A quick, seeded version of the fuzzing: real texts with a few random edits.

use popstar::board::{Aim, Random};
use popstar::format::{link, pack, save};
use popstar::game::Game;
use popstar::game::modes::Free;

use crate::app::backup::veteran;
use crate::app::packs::collector;
use crate::hostile::{
    check_board_text, check_export, check_link, check_pack, check_run, check_save, link_body,
};
use crate::packs::every_kind;
use crate::pieces::{game_of, position};
use crate::rising::rising_games;
use crate::support::{games_in_progress, pop};
use crate::version_2::games_with_goals;

const SNIPPETS: [&str; 16] = [
    "0",
    "1",
    "9",
    "-1",
    "32",
    "33",
    "256",
    "4294967296",
    "99999999999999999999",
    ",",
    ".",
    "/",
    " ",
    "\n",
    "=",
    "星",
];

fn mutate(sample: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for _ in 0..=random.below(3) {
        let start = random.below(bytes.len() + 1);
        let end = (start + random.below(3)).min(bytes.len());
        let replacement = match random.below(4) {
            0 => Vec::new(),
            1 => vec![random.below(256) as u8],
            2 => sample
                .iter()
                .skip(random.below(sample.len()))
                .take(random.below(9))
                .copied()
                .collect(),
            _ => SNIPPETS[random.below(SNIPPETS.len())].into(),
        };
        bytes.splice(start..end, replacement);
    }
    bytes
}

/// `check` panics on a fault, and says whether the input was accepted.
fn try_mutations(samples: &[impl AsRef<[u8]>], rounds: usize, check: impl Fn(&[u8]) -> bool) {
    let mut random = Random::new(b"mutations", 0);
    let (mut accepted, mut refused) = (0, 0);
    for sample in samples.iter().map(AsRef::as_ref).cycle().take(rounds) {
        let mutant = mutate(sample, &mut random);
        if mutant != sample {
            *if check(&mutant) { &mut accepted } else { &mut refused } += 1;
        }
    }
    // Otherwise the edits do not get past the checksums, or nothing is being checked.
    assert!(accepted >= 20 && refused >= 20, "{accepted} accepted, {refused} refused");
}

fn as_text(check: fn(&str) -> bool) -> impl Fn(&[u8]) -> bool {
    move |bytes| check(&String::from_utf8_lossy(bytes))
}

#[test]
fn saves() {
    let samples: Vec<_> = games_in_progress("saves").iter().map(save::write).collect();
    try_mutations(&samples, 10_000, as_text(check_save));
}

#[test]
fn links() {
    let games = games_in_progress("links");
    let samples: Vec<_> = games.iter().map(|it| link_body(&link::write(&it.challenge()))).collect();
    try_mutations(&samples, 5_000, check_link);
}

#[test]
fn saves_and_links_of_rise() {
    let games = rising_games();
    let saves: Vec<_> = games.iter().map(save::write).collect();
    try_mutations(&saves, 5_000, as_text(check_save));
    let links: Vec<_> = games.iter().map(|it| link_body(&link::write(&it.challenge()))).collect();
    try_mutations(&links, 3_000, check_link);
}

#[test]
fn exports() {
    let migrated = include_str!("../../fuzz/seeds/export/version-4");
    try_mutations(&[&veteran().export(), migrated], 3_000, as_text(check_export));
}

#[test]
fn saves_links_and_exports_with_goals() {
    let games = games_with_goals();
    let saves: Vec<_> = games.iter().map(save::write).collect();
    try_mutations(&saves, 4_000, as_text(check_save));
    let links: Vec<_> = games.iter().map(|it| link_body(&link::write(&it.challenge()))).collect();
    try_mutations(&links, 4_000, check_link);
    try_mutations(
        &[include_str!("../../fuzz/seeds/export/progress")],
        3_000,
        as_text(check_export),
    );
}

#[test]
fn saves_links_and_text_with_every_piece() {
    let rows = ".AB..C/@+g?12/1*#211/11a+22";
    let start = position(rows).with_nova_pop(Some(3));
    let posed = start.clone().with_goal(Aim::Ice.into());
    let posed = posed.with_second_aim(Some(Aim::Chain { novas: 2 }));
    let pasted = Game::new(Free::Pasted { board: start.board.clone(), rules: start.rules });
    let mut games = [game_of(start), game_of(posed), pasted];
    for game in &mut games {
        pop(game, 4, 0);
        assert_eq!(save::read(&save::write(game)).unwrap().position(), game.position());
    }
    try_mutations(&games.each_ref().map(save::write), 3_000, as_text(check_save));
    let links = games.map(|it| link_body(&link::write(&it.challenge())));
    try_mutations(&links, 6_000, check_link);
    let texts = [rows, include_str!("../../fuzz/seeds/board_text/pieces")];
    try_mutations(&texts, 4_000, as_text(check_board_text));
}

#[test]
fn saves_links_and_exports_with_a_rescue() {
    let saves = [
        include_str!("../../fuzz/seeds/save/reopened"),
        include_str!("../../fuzz/seeds/save/rescued"),
    ];
    try_mutations(&saves, 3_000, as_text(check_save));
    try_mutations(&[include_bytes!("../../fuzz/seeds/link/rescued")], 3_000, check_link);
    try_mutations(&[include_str!("../../fuzz/seeds/export/rescued")], 2_000, as_text(check_export));
}

#[test]
fn saves_and_links_of_versions_1_and_2() {
    let saves = [
        include_str!("../../fuzz/seeds/save/classic-items"),
        include_str!("../../fuzz/seeds/save/posed"),
    ];
    try_mutations(&saves, 3_000, as_text(check_save));
    let links: [&[u8]; 2] = [
        include_bytes!("../../fuzz/seeds/link/classic-items"),
        include_bytes!("../../fuzz/seeds/link/pieces"),
    ];
    try_mutations(&links, 3_000, check_link);
}

#[test]
fn packs() {
    try_mutations(&[link_body(&pack::write_link(&every_kind()))], 3_000, check_pack);
    try_mutations(&[every_kind().write()], 3_000, check_pack);
    try_mutations(&[collector().export()], 2_000, as_text(check_export));
}

#[test]
fn runs() {
    let samples = [
        include_str!("../../fuzz/seeds/verify/rescued"),
        include_str!("../../fuzz/seeds/verify/retried"),
    ];
    assert!(samples.into_iter().all(check_run));
    try_mutations(&samples, 2_000, as_text(check_run));
}

#[test]
fn board_texts() {
    let samples = [
        "1..3\n1233\n3321",
        "Level 3:\n```\nR G b\nr g B\n```",
        "[[1,-1],[2,3]]",
        "🟥⬛／🟦🟩",
        "#3x2c3s2%3A1,2,3,1,1,2",
    ];
    try_mutations(&samples, 10_000, as_text(check_board_text));
}
