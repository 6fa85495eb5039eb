//! Fills in what a sketch's board leaves open.

use popstar::board::{Board, Colour, Piece, Random, tile};

use crate::sketch::Sketch;

const NIGHT: Colour = 3;
/// One cell of the night in so many has a star of another colour.
const TWINKLES_ONE_IN: usize = 9;

pub struct Deal {
    pub board: Board,
    /// The colour of the sketch's `x`.
    pub first_colour: Colour,
}

/// Whether every deal of it is the same.
pub fn is_fixed(sketch: &Sketch) -> bool {
    Board::from_rows_with_pieces(sketch.rows.iter().copied()).is_some()
}

/// `None` if the sketch is no board.
pub fn deal(sketch: &Sketch, random: &mut Random) -> Option<Deal> {
    let palette = palette(sketch, random);
    let (width, height) = (sketch.rows[0].len(), sketch.rows.len());
    let has_runs = sketch.has("bands") || sketch.has("pillars");
    // How often a star copies a neighbour. It is the main lever on how hard a board is.
    let clumping = 10 + random.below(35) + if has_runs { 15 } else { 0 };
    let mut tiles: Vec<Colour> = Vec::new();
    for (column, row) in (0..width).flat_map(|column| (0..height).map(move |row| (column, row))) {
        let colour_at = |column: Option<usize>, row: Option<usize>| {
            tile::colour(*tiles.get(column? * height + row?)?)
        };
        let twin = colour_at(Some(width - 1 - column), Some(row)).filter(|_| sketch.has("mirror"));
        let is_sideways = sketch.has("bands") || !sketch.has("pillars") && random.below(2) == 0;
        let neighbour = if is_sideways {
            colour_at(column.checked_sub(1), Some(row))
        } else {
            colour_at(Some(column), row.checked_sub(1))
        };
        let any = match twin.or(neighbour.filter(|_| random.below(100) < clumping)) {
            Some(colour) => colour,
            None if sketch.has("rich") && random.below(6) == 0 => palette[0],
            None => palette[random.below(palette.len())],
        };
        tiles.push(match sketch.rows[height - 1 - row].as_bytes()[column] {
            b'o' => any,
            b'i' => Piece::Ice.holding(any),
            b'S' => Piece::Shower.holding(any),
            slot @ b'x'..=b'z' => palette[usize::from(slot - b'x')],
            slot @ b'u'..=b'v' => Piece::Ice.holding(palette[usize::from(slot - b'u')]),
            slot @ b'X'..=b'Y' => Piece::Shower.holding(palette[usize::from(slot - b'X')]),
            b'~' if random.below(TWINKLES_ONE_IN) == 0 => palette[random.below(palette.len())],
            b'~' => NIGHT,
            symbol => tile::from_symbol(symbol)?,
        });
    }
    Some(Deal { board: Board::with_pieces(width, height, tiles)?, first_colour: palette[0] })
}

fn palette(sketch: &Sketch, random: &mut Random) -> Vec<Colour> {
    if let Some(given) = sketch.value("palette") {
        return given.bytes().map(|digit| digit - b'0').collect();
    }
    let mut palette: Vec<Colour> = (1..=5).collect();
    random.shuffle(&mut palette);
    palette.truncate(sketch.figure("colours").unwrap_or(5).into());
    palette
}
