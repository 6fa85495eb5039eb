//! What a level should be like. `sketches.txt` explains its own words.

use popstar::board::Aim;
use popstar::game::levels::{LEVELS_EACH, Tip};

use crate::files::FIRST_SKETCHED;

pub const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/levels/sketches.txt");
const LOOKS: [&str; 4] = ["mirror", "bands", "pillars", "rich"];

/// The share of tries that a casual player should pass, by constellation.
const PASS_RATES: [f64; 6] = [0.8, 0.67, 0.56, 0.44, 0.34, 0.24];
/// How much easier each level of a constellation is than that, in log odds: a hard one is followed by an easier.
const RHYTHM: [f64; LEVELS_EACH as usize] = [0.9, 0.4, -0.1, 0.3, -0.5, 0.4, -0.1, 0.1, -0.8, 0.1];

pub struct Sketch<'a> {
    pub number: u32,
    /// The kind of each, and its figure if that is not left to be fitted.
    pub goals: Vec<&'a str>,
    words: Vec<&'a str>,
    pub rows: Vec<&'a str>,
}

impl<'a> Sketch<'a> {
    /// Finds it in the text of [`FILE`].
    pub fn of_level(number: u32, sketches: &'a str) -> Result<Self, String> {
        let label = format!("{number}: ");
        let mut lines = sketches.lines().skip_while(|line| !line.starts_with(&label));
        let heading = lines.next().ok_or(format!("level {number} has no sketch"))?;
        let mut words: Vec<_> = heading[label.len()..].split(' ').collect();
        let goals: Vec<_> = words.remove(0).split('+').collect();
        let rows: Vec<_> = lines.map_while(|line| line.strip_prefix("  ")).collect();
        let is_goal = |goal: &str| Aim::KINDS.contains(&goal) || Aim::parse(goal).is_some();
        let bad_goal = goals.iter().find(|goal| !is_goal(goal));
        if let Some(word) = bad_goal.or(words.iter().find(|word| !is_known(word))) {
            return Err(format!("level {number}: \"{word}\" is no word of a sketch"));
        }
        if rows.is_empty() || rows.iter().any(|row| row.len() != rows[0].len()) {
            return Err(format!("level {number}: its rows make no rectangle"));
        }
        Ok(Self { number, goals, words, rows })
    }

    pub fn has(&self, word: &str) -> bool {
        self.words.contains(&word)
    }

    /// What follows `name=`.
    pub fn value(&self, name: &str) -> Option<&'a str> {
        self.words.iter().find_map(|word| word.strip_prefix(name)?.strip_prefix('='))
    }

    pub fn figure(&self, name: &str) -> Option<u8> {
        self.value(name)?.parse().ok()
    }

    /// The share of tries that a casual player should pass.
    pub fn pass_rate(&self) -> f64 {
        let index = (self.number - FIRST_SKETCHED) as usize;
        let usual = PASS_RATES[index / RHYTHM.len()];
        let odds = usual / (1.0 - usual) * RHYTHM[index % RHYTHM.len()].exp();
        self.figure("pass").map_or(odds / (1.0 + odds), |percent| f64::from(percent) / 100.0)
    }
}

fn is_known(word: &str) -> bool {
    match word.split_once('=') {
        Some(("tip", name)) => Tip::from_name(name).is_some(),
        Some(("pops", "fit")) => true,
        Some(("palette", colours)) => colours.bytes().all(|it| (b'1'..=b'7').contains(&it)),
        Some(("pops" | "pass" | "take" | "nova" | "over" | "colours", figure)) => {
            figure.parse::<u8>().is_ok()
        }
        Some(_) => false,
        None => LOOKS.contains(&word),
    }
}
