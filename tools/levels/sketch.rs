//! What a level should be like, and random boards that fit. `sketches.txt` explains its own words.

use popstar::board::{Aim, Board, Colour, EMPTY, Piece, Random};
use popstar::game::levels::{LEVELS_EACH, Tip};

pub const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/levels/sketches.txt");
const LOOKS: [&str; 10] =
    ["hill", "valley", "stairs", "towers", "mirror", "bands", "pillars", "rich", "wall", "low"];

/// The share of tries that a casual player should pass, by constellation.
const PASS_RATES: [f64; 12] =
    [0.8, 0.73, 0.66, 0.6, 0.54, 0.48, 0.42, 0.36, 0.31, 0.26, 0.21, 0.16];
/// How much easier each level of a constellation is than that, in log odds: a hard one is followed by an easier.
const RHYTHM: [f64; LEVELS_EACH as usize] = [0.9, 0.3, -0.2, 0.4, -0.6, 0.5, -0.1, 0.2, -0.9, 0.4];

pub struct Sketch<'a> {
    pub number: u32,
    words: Vec<&'a str>,
    /// A board that is given, and not dealt.
    rows: Vec<&'a str>,
}

impl<'a> Sketch<'a> {
    /// Finds it in the text of [`FILE`].
    pub fn of_level(number: u32, sketches: &'a str) -> Result<Self, String> {
        let label = format!("{number}: ");
        let mut lines = sketches.lines().skip_while(|line| !line.starts_with(&label));
        let heading = lines.next().ok_or(format!("level {number} has no sketch"))?;
        let words = heading[label.len()..].split(' ').collect();
        let rows = lines.map_while(|line| line.strip_prefix("  ")).collect();
        let sketch = Self { number, words, rows };
        match sketch.words.iter().find(|word| !is_known(word)) {
            Some(word) => Err(format!("level {number}: \"{word}\" is no word of a sketch")),
            None => Ok(sketch),
        }
    }

    pub fn has(&self, word: &str) -> bool {
        self.words.contains(&word)
    }

    /// What follows `name=`.
    pub fn value(&self, name: &str) -> Option<&'a str> {
        self.words.iter().find_map(|word| word.strip_prefix(name)?.strip_prefix('='))
    }

    pub fn figure(&self, name: &str) -> Option<usize> {
        self.value(name)?.parse().ok()
    }

    /// The kind of its goal, and the figure if that is not left to be fitted.
    pub fn goal(&self) -> &'a str {
        self.words[0]
    }

    pub fn is_given(&self) -> bool {
        !self.rows.is_empty()
    }

    /// The share of tries that a casual player should pass.
    pub fn pass_rate(&self) -> f64 {
        let index = (self.number - 1) as usize;
        let usual = PASS_RATES[index / RHYTHM.len()];
        let odds = usual / (1.0 - usual) * RHYTHM[index % RHYTHM.len()].exp();
        self.figure("pass").map_or(odds / (1.0 + odds), |percent| percent as f64 / 100.0)
    }

    pub fn board(&self, random: &mut Random) -> Option<Board> {
        if self.is_given() {
            return Board::from_rows_with_pieces(self.rows.iter().copied());
        }
        let [width, height, colours] = self.words.iter().find_map(|word| size(word))?;
        let mut columns = self.stars(width, height, colours, random);
        self.scatter_pieces(&mut columns, random);
        columns.iter_mut().for_each(|column| column.resize(height, EMPTY));
        Board::with_pieces(width, height, columns.concat())
    }

    fn column_height(&self, column: usize, width: usize, height: usize) -> usize {
        let from_edge = column.min(width - 1 - column);
        let from_middle = (width - 1) / 2 - from_edge;
        let cut = [
            ("hill", from_middle),
            ("valley", from_edge),
            ("stairs", column * 2 / 3),
            ("towers", 2 * (from_edge % 2)),
        ];
        height - cut.iter().find(|(look, _)| self.has(look)).map_or(0, |&(_, cut)| cut)
    }

    fn stars(
        &self,
        width: usize,
        height: usize,
        colours: usize,
        random: &mut Random,
    ) -> Vec<Vec<Colour>> {
        let mut palette: Vec<Colour> = (1..=5).collect();
        random.shuffle(&mut palette);
        // How often a star copies a neighbour. It is the main lever on how hard a board is.
        let clumping =
            random.below(45) + if self.has("bands") || self.has("pillars") { 20 } else { 0 };
        let mut columns: Vec<Vec<Colour>> = Vec::new();
        for column in 0..width {
            if self.has("mirror") && column >= width.div_ceil(2) {
                columns.push(columns[width - 1 - column].clone());
                continue;
            }
            let mut stars: Vec<Colour> = Vec::new();
            for row in 0..self.column_height(column, width, height) {
                let is_sideways = self.has("bands") || !self.has("pillars") && random.below(2) == 0;
                let neighbour = if is_sideways {
                    columns.last().and_then(|left| left.get(row))
                } else {
                    stars.last()
                };
                stars.push(match neighbour {
                    Some(&colour) if random.below(100) < clumping => colour,
                    _ if self.has("rich") && random.below(6) == 0 => palette[0],
                    _ => palette[random.below(colours)],
                });
            }
            columns.push(stars);
        }
        columns
    }

    fn scatter_pieces(&self, columns: &mut [Vec<Colour>], random: &mut Random) {
        let (width, wall_row) = (columns.len(), 1 + random.below(columns[0].len() / 2));
        for (piece, name) in Piece::ALL.iter().copied().zip(["stones", "rockets", "comets"]) {
            let count = |columns: &[Vec<Colour>]| {
                columns.concat().iter().filter(|&&it| it == piece.code()).count()
            };
            while count(columns) < self.figure(name).unwrap_or(0) {
                let column = random.below(width);
                let height = columns[column].len();
                let row = match piece {
                    Piece::Comet if self.has("low") => 2 + random.below(height / 2),
                    Piece::Comet => height - 1 - random.below(2),
                    Piece::Stone if self.has("wall") => wall_row,
                    _ => random.below(height - 1),
                };
                let twin = if self.has("mirror") { width - 1 - column } else { column };
                for column in [column, twin] {
                    if let Some(tile) =
                        columns[column].get_mut(row).filter(|it| Piece::from_code(**it).is_none())
                    {
                        *tile = piece.code();
                    }
                }
            }
        }
    }
}

/// Reads `WIDTHxHEIGHTxCOLOURS`.
fn size(word: &str) -> Option<[usize; 3]> {
    word.split('x').map(|it| it.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn is_known(word: &str) -> bool {
    match word.split_once('=') {
        Some(("tip", name)) => Tip::from_name(name).is_some(),
        Some(("pops", "fit") | ("marks", _)) => true,
        Some(("pops" | "pass" | "take" | "stones" | "rockets" | "comets", figure)) => {
            figure.parse::<u8>().is_ok()
        }
        Some(_) => false,
        None => {
            LOOKS.contains(&word)
                || Aim::KINDS.contains(&word)
                || Aim::parse(word).is_some()
                || size(word).is_some()
        }
    }
}
