//! Boards of other shapes, and the decorations of rules.

use gridwise::general::{Cell, Digit, Puzzle, Rules, Shape};
use ratatui::layout::Size;

use super::{draw, text, themed};
use crate::tui::widgets::{Board, chrome};

const TERMINAL: Size = Size::new(80, 24);

const KILLER: &str = "4x4/...............4/cage=3:r1c1r2c1/cage=9:r1c2r1c3r1c4/cage=6:r2c2r3c2\
    /cage=10:r2c3r2c4r3c3r3c4/cage=10:r3c1r4c1r4c2r4c3";
const JIGSAW: &str = "5x5/1.......................5/region:r1c1r1c2r1c3r2c1r2c2\
    /region:r1c4r1c5r2c4r2c5r3c5/region:r2c3r3c2r3c3r3c4r4c3/region:r3c1r4c1r4c2r5c1r5c2\
    /region:r4c4r4c5r5c3r5c4r5c5";

const LINES_AND_CLUES: &str = "/thermo:r1c1r1c2r2c3r3c3/arrow:r2c5:r2c6r1c7r1c8\
    /whisper:r4c1r5c1r6c2r6c3/renban:r4c3r4c4r5c4/difference:r5c6r5c7/ratio:r5c8r6c8\
    /xv=10:r8c1r8c2/quadruple=1.2.3:r7c4r7c5r8c4r8c5/odd:r9c3/even:r9c4/maximum:r8c8\
    /sandwich=12:r3c1r3c2r3c3r3c4r3c5r3c6r3c7r3c8r3c9/little-killer=7:r1c8r2c9";

/// A puzzle with no givens.
pub fn blank(shape: &str, rules: &str) -> Puzzle {
    let cells = shape.parse::<Shape>().unwrap().cells().len();
    format!("{shape}/{}{rules}", ".".repeat(cells)).parse().unwrap()
}

/// A board that is full of digits, with no thought for the rules.
fn filled(puzzle: &Puzzle) -> Board<'static> {
    let mut board = Board::new(puzzle);
    for cell in puzzle.rules().cells() {
        board.grid.set(cell, Some(digit_for(cell, puzzle.rules())));
    }
    board
}

fn digit_for(cell: Cell, rules: &Rules) -> Digit {
    Digit::new(((cell.row() * 3 + cell.column()) % rules.shape().side() + 1) as u8).unwrap()
}

fn assert_snapshot(name: &str, size: Size, board: &Board) {
    let (buffer, layout) = draw(size, &themed("mono"), |canvas| board.draw(canvas));
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(format!("variant-{name}"), text(&buffer, layout.board.area));
    });
}

#[test]
fn variants_are_drawn_as_in_their_snapshots() {
    let small = Size::new(50, 14);
    assert_snapshot("killer", small, &Board::new(&KILLER.parse().unwrap()));
    assert_snapshot("jigsaw", small, &Board::new(&JIGSAW.parse().unwrap()));
    let x_windoku = blank("9x9", "/diagonal=1/diagonal=2/windows");
    assert_snapshot("x-windoku", TERMINAL, &Board::new(&x_windoku));
    assert_snapshot("lines-and-clues", TERMINAL, &Board::new(&blank("9x9", LINES_AND_CLUES)));
    assert_snapshot("16x16", TERMINAL, &filled(&blank("16x16", "")));
    assert_snapshot("samurai", TERMINAL, &filled(&blank("samurai", "")));
}

#[test]
fn every_shape_is_whole_at_80x24_beside_a_full_panel() {
    let shapes = Shape::SIDES.map(|side| Shape::new(side).unwrap()).chain([Shape::SAMURAI]);
    for shape in shapes {
        let board = Board::new(&blank(&shape.to_string(), ""));
        let (_, layout) = draw(TERMINAL, &themed("default"), |canvas| board.draw(canvas));
        assert_eq!(layout.board.cells, shape.cells(), "{shape}");
        assert!(!layout.is_small, "{shape}");
    }
}

#[test]
fn in_any_window_the_cursor_is_on_show_and_a_click_on_a_digit_hits_its_cell() {
    let config = super::with_plain_digits(themed("dark"));
    let puzzles = [
        blank("6x6", ""),
        blank("13x13", ""),
        blank("16x16", "/cage=3:r16c15r16c16"),
        blank("samurai", ""),
        JIGSAW.parse().unwrap(),
    ];
    for puzzle in &puzzles {
        let rules = puzzle.rules();
        let cursor = rules.cells().iter().last();
        let board = Board { cursor, guides: true, ..filled(puzzle) };
        for (width, height) in [(40, 14), (41, 60), (200, 14), (61, 19), (80, 24), (120, 40)] {
            let (buffer, layout) =
                draw(Size::new(width, height), &config, |canvas| board.draw(canvas));
            let (geometry, what) = (layout.board, format!("{puzzle} at {width}x{height}"));
            assert!(geometry.cells.contains(cursor.unwrap()), "{what}");
            let is_beside = geometry.area.right() < layout.panel.x;
            assert!(is_beside || geometry.area.bottom() < layout.panel.y, "{what}");
            assert!(layout.panel.width >= 14 && layout.panel.height >= 11, "{what}");
            assert!(
                geometry.area.bottom() <= layout.footer.y && layout.footer.y < height,
                "{what}"
            );
            for cell in geometry.cells {
                let center = geometry.spot_center(cell.into());
                assert_eq!(buffer[center].symbol(), digit_for(cell, rules).to_string(), "{what}");
                assert_eq!(geometry.cell_at(center), Some(cell), "{what}");
            }
        }
    }
}

#[test]
fn a_zoomed_samurai_shows_one_grid_with_its_true_numbers() {
    let board = Board { zoom: Some(Cell::at(6, 6)), ..Board::new(&blank("samurai", "")) };
    let (buffer, layout) = draw(TERMINAL, &themed("mono"), |canvas| board.draw(canvas));
    assert_eq!(layout.board.cells, Shape::SAMURAI.grid_cells(Cell::at(6, 6)));
    let shown = text(&buffer, buffer.area);
    assert!(
        shown.contains("┏━━7━") && shown.contains("15━━┓") && shown.contains("\n15"),
        "{shown}"
    );
    assert!(layout.board.scale.mark_grid(9).is_some(), "its cells can't hold all nine notes");
}

#[test]
fn notes_that_do_not_fit_end_in_an_ellipsis_and_are_listed_in_the_footer() {
    let puzzle = blank("9x9", "/cage=3:r1c1r1c2");
    let (crowded, roomy) = (Cell::at(4, 4), Cell::at(4, 5));
    let mut board = Board { cursor: Some(crowded), ..Board::new(&puzzle) };
    board.notes[crowded.index()] = puzzle.rules().digits();
    board.notes[roomy.index()] = puzzle.rules().digits().filter(|digit| digit.get() > 4);
    let (buffer, layout) = draw(TERMINAL, &themed("mono"), |canvas| {
        board.draw(canvas);
        chrome::draw_footer(canvas, None);
    });
    assert!(text(&buffer, layout.footer).contains("r5c5: 1 2 3 4 5 6 7 8 9"));
    assert_eq!(text(&buffer, layout.board.cell_area(crowded)), "1234…");
    assert_eq!(text(&buffer, layout.board.cell_area(roomy)), "56789");
}
