//! Boards that are certain to be clearable.

use popstar::board::Random;
use popstar::board::clearable::deal;
use popstar::board::{Board, Cell, MAX_COLOURS, MAX_SIDE};

#[test]
fn the_line_clears_a_full_board_of_every_size_and_number_of_colours() {
    let mut random = Random::new(b"every size", 0);
    for width in 1..=MAX_SIDE {
        for height in (1..=MAX_SIDE).filter(|height| width * height >= 2) {
            for colours in 2..=MAX_COLOURS {
                let set_up = format!("{width}x{height}, {colours} colours");
                let (mut board, line) = deal(width, height, colours, &mut random);
                assert_eq!((board.width(), board.height()), (width, height));
                assert!(board.colours().iter().all(|c| (1..=colours).contains(c)), "{set_up}");
                for cell in line {
                    let group = board.group(cell);
                    assert!(group.len() >= 2, "{set_up}: no group at {cell:?}");
                    board.remove(&group);
                }
                assert_eq!(board.star_count(), 0, "{set_up}");
            }
        }
    }
}

fn sample(side: usize, colours: u8) -> Vec<Board> {
    let mut random = Random::new(b"mixed", 0);
    (0..300).map(|_| deal(side, side, colours, &mut random).0).collect()
}

/// The share of stars that have the colour of the star `right` and `up` of them.
fn share_of_equal_neighbours(boards: &[Board], right: u8, up: u8) -> f64 {
    let (mut equal, mut pairs) = (0, 0);
    for board in boards {
        for cell in board.stars() {
            let neighbour = Cell { column: cell.column + right, row: cell.row + up };
            pairs += u32::from(board.contains(neighbour));
            equal += u32::from(board.get(neighbour) == board.get(cell));
        }
    }
    f64::from(equal) / f64::from(pairs)
}

#[test]
fn neighbours_are_equal_about_as_often_as_in_a_uniform_deal() {
    for (side, colours) in [(10, 2), (10, 3), (10, 5), (10, 7), (15, 5), (32, 7)] {
        let boards = sample(side, colours);
        let uniform = 1.0 / f64::from(colours);
        for (right, up) in [(1, 0), (0, 1)] {
            let share = share_of_equal_neighbours(&boards, right, up);
            // From one uniform 10×10 deal to the next, the share varies by about 0.04.
            assert!((share - uniform).abs() < 0.02, "{side}, {colours}: {share} for {uniform}");
        }
    }
}

#[test]
fn colour_counts_vary_as_in_a_uniform_deal() {
    for (side, colours) in [(10, 3), (10, 5), (10, 7), (15, 5), (32, 7)] {
        let boards = sample(side, colours);
        let expected = (side * side) as f64 / f64::from(colours);
        let mut chi_squared = 0.0;
        for board in &boards {
            for colour in 1..=colours {
                let count = board.colours().iter().filter(|&&star| star == colour).count();
                chi_squared += (count as f64 - expected).powi(2) / expected;
            }
        }
        // For uniform deals this averages 1.
        let spread = chi_squared / boards.len() as f64 / f64::from(colours - 1);
        assert!((0.8..1.2).contains(&spread), "{side}, {colours}: {spread}");
    }
}

fn pinned(width: usize, height: usize, colours: u8) -> Board {
    deal(width, height, colours, &mut Random::new(b"frozen", 0)).0
}

/// Stored seeds depend on these. If this fails, mend the code and not the boards.
#[test]
fn the_boards_are_frozen() {
    assert_eq!(pinned(12, 1, 4).rows().join("/"), "444144134443");
    assert_eq!(pinned(5, 4, 3).rows().join("/"), "33312/23112/23321/11311");
    assert_eq!(
        pinned(10, 10, 5).rows().join("/"),
        "5342153151/5322322514/5151543223/4151113133/4154344255/2155342534/4214324411/4124532523/3522355254/1145133542"
    );

    let mut checksum = 0_u32;
    for side in 2..=MAX_SIDE {
        for colours in 2..=MAX_COLOURS {
            for &colour in pinned(side, side, colours).colours() {
                checksum = checksum.wrapping_mul(31).wrapping_add(colour.into());
            }
        }
    }
    assert_eq!(checksum, 0x1676_4c7e);
}

#[test]
#[should_panic(expected = "width * height >= 2")]
fn a_single_cell_is_refused_instead_of_being_tried_for_ever() {
    pinned(1, 1, 2);
}
