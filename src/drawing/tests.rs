//! What only a screen shows. Printed boards are checked in the files that the commands write.

use std::collections::HashSet;

use gridwise::general::{Cell, Digit, Grid, Kind, Puzzle, Rule, Rules, Shape};

use super::color::{contrast, with_contrast};
use super::*;

const CELL: Cell = Cell::at(4, 4);

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn render(board: &Board, cell_side: u32, palette: &Palette) -> Image {
    let geometry = Geometry::new(&board.rules, View::default(), cell_side);
    let drawing = Drawing::of_board(board, &geometry, palette);
    Rasterizer::new().render(&drawing, geometry.size(), palette.background)
}

/// The indexes of the pixels that differ.
fn changes(before: &Image, after: &Image) -> HashSet<usize> {
    (0..before.pixels.len()).filter(|&index| before.pixels[index] != after.pixels[index]).collect()
}

#[test]
fn a_board_fits_its_room_and_each_cell_is_found_at_its_center() {
    let shapes = [Shape::new(4).unwrap(), Shape::CLASSIC, Shape::new(16).unwrap(), Shape::SAMURAI];
    for (shape, room) in shapes.into_iter().zip([150, 396, 701, 396]) {
        let rules = Rules::plain(shape);
        let geometry = Geometry::fit(&rules, View::default(), room + 50, room);
        let larger = Geometry::new(&rules, View::default(), geometry.cell_side() + 1);
        assert!(geometry.size().1 <= room && larger.size().1 > room);
        for cell in rules.cells() {
            let Point { x, y } = geometry.center(cell);
            assert_eq!(geometry.cell_at(x as u32, y as u32), Some(cell));
        }
    }
}

#[test]
fn an_empty_grid_has_no_blurred_pixel() {
    let palette = Palette::new(BLACK);
    for cell_side in [17, 35, 44, 100] {
        let colors = HashSet::from_iter(render(&Board::blank(), cell_side, &palette).pixels);
        assert_eq!(colors, HashSet::from([BLACK, palette.wall, palette.cell_line]));
    }
}

#[test]
fn notes_keep_clear_of_a_cage_and_its_sum() {
    let cage = Rule::new(Kind::Cage, [CELL, Cell::at(4, 5)], [17]);
    let rules = Rules::new(Shape::CLASSIC, vec![cage]).unwrap();
    let caged = Board::new(&Puzzle::new(rules, Grid::empty(Shape::CLASSIC)));
    let mut with_notes = caged.clone();
    with_notes.notes[CELL.index()] = caged.rules.digits();
    for cell_side in [35, 44, 100] {
        let [blank, caged, with_notes] = [&Board::blank(), &caged, &with_notes]
            .map(|board| render(board, cell_side, &Palette::new(WHITE)));
        let (cage, notes) = (changes(&blank, &caged), changes(&caged, &with_notes));
        assert!(!cage.is_empty() && !notes.is_empty() && cage.is_disjoint(&notes), "{cell_side}");
    }
}

#[test]
fn every_state_of_a_cell_has_a_shape_of_its_own() {
    let states: [fn(&mut Board); 12] = [
        |_| {},
        |board| board.givens.insert(CELL),
        |board| board.cursor = Some(CELL),
        |board| board.selection.insert(CELL),
        |board| board.highlight = digit(3).into(),
        |board| board.two_candidate_cells.insert(CELL),
        |board| (board.cursor, board.cursor_word) = (Some(CELL), Some("notes")),
        |board| board.clashes.insert(CELL),
        |board| board.mistakes.insert(CELL),
        |board| board.colors[CELL.index()] = Some(0),
        |board| board.colors[CELL.index()] = Some(1),
        |board| board.heat[CELL.index()] = 4,
    ];
    let palette = Palette { is_mono: true, ..Palette::new(WHITE) };
    let mut silhouettes = HashSet::new();
    for (index, state) in states.iter().enumerate() {
        let mut board = Board::blank();
        board.grid.set(CELL, Some(digit(3)));
        state(&mut board);
        // This leaves out the tints.
        let is_dark =
            Vec::from_iter(render(&board, 35, &palette).pixels.iter().map(|rgb| rgb[0] < 128));
        assert!(silhouettes.insert(is_dark), "state {index} looks like an earlier one");
    }
}

#[test]
fn each_color_of_a_candidate_has_a_shape_of_its_own() {
    let palette = Palette { is_mono: true, ..Palette::new(WHITE) };
    let silhouette = |color: u8| {
        let mut board = Board::blank();
        board.notes[CELL.index()] = digit(5).into();
        board.candidate_colors.push((gridwise::general::Candidate::new(CELL, digit(5)), color));
        Vec::from_iter(render(&board, 44, &palette).pixels.iter().map(|rgb| rgb[0] < 200))
    };
    assert_eq!((0..6).map(silhouette).collect::<HashSet<_>>().len(), 6);
}

#[test]
fn a_color_is_adjusted_only_as_far_as_reading_needs() {
    // WCAG's well-known limit for gray on white.
    assert!(contrast([0x76; 3], WHITE) > 4.5 && contrast([0x77; 3], WHITE) < 4.5);
    assert_eq!(with_contrast([0x76; 3], WHITE, 4.5), [0x76; 3]);
    for background in [BLACK, WHITE, [0xfd, 0xf6, 0xe3], [0x60; 3]] {
        for color in [[255, 255, 0], [0, 0, 255], BLACK, WHITE] {
            assert!(contrast(with_contrast(color, background, 4.5), background) >= 4.5);
        }
    }
}
