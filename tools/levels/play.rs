//! Shows a level after some pops, for trying it in a terminal.

use popstar::board::{Cell, Move};
use popstar::game::levels::Level;

/// A pop is a column's letter and a row's number, as in `a1` for the bottom left.
pub fn show(level: &Level, pops: &[&str]) -> Result<String, String> {
    let read = |pop: &&str| match pop.split_at_checked(1).map(|(a, b)| (a.as_bytes()[0], b.parse()))
    {
        Some((column @ b'a'..=b'z', Ok(row @ 1..))) => {
            Ok(Move::Pop(Cell { column: column - b'a', row: row - 1_u8 }))
        }
        _ => Err(format!("\"{pop}\" is no cell such as a1")),
    };
    let moves = pops.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    let position =
        level.start().after(&moves).map_err(|(at, error)| format!("pop {at}: {error}"))?;
    let mut lines: Vec<_> =
        position.aims().map(|aim| format!("{aim} lacks {}", aim.missing(&position))).collect();
    lines.extend(position.pops_left().map(|pops| format!("{pops} pops left")));
    lines.extend(position.nova_pop.map(|stars| format!("a nova for {stars}")));
    lines.push(format!("score {} of {:?}", position.score(), level.star_marks()));
    lines.extend(position.is_finished().then(|| "finished".to_owned()));
    let mut lines = vec![lines.join(", ")];
    let spaced = |row: &str| row.chars().flat_map(|symbol| [' ', symbol]).collect::<String>();
    for (row, number) in position.board.rows().iter().zip((1..=position.board.height()).rev()) {
        lines.extend(row.contains(|it| it != '.').then(|| format!("{number:2}{}", spaced(row))));
    }
    lines.push(format!(
        "  {}",
        spaced(&('a'..='z').take(position.board.width()).collect::<String>())
    ));
    Ok(lines.join("\n"))
}
