//! Marks, digits, the cursor and a step's parts can be read, and told from one another.

use std::collections::HashSet;

use gridwise::general::{Cell, Digit, DigitSet, Position, Puzzle, Step};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use ratatui::style::{Color, Modifier, Style};

use super::variants::blank;
use super::{POSITIONS, draw, example, text, themed};
use crate::config::{Config, THEMES, TerminalColors};
use crate::tui::layout::Layout;
use crate::tui::widgets::{Board, Explanation};

const TERMINAL: Size = Size::new(80, 24);

fn on_background(background: [u8; 3], mut config: Config) -> Config {
    config.set_terminal_colors(TerminalColors { background: Some(background), foreground: None });
    config
}

/// A board with the same notes in every cell.
fn with_notes(puzzle: &Puzzle, notes: DigitSet) -> Board<'static> {
    Board { notes: [notes; Cell::COUNT], ..Board::new(puzzle) }
}

/// xterm's palette, beyond the first 16.
fn rgb(color: Color) -> Option<[u8; 3]> {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match color {
        Color::Indexed(gray @ 232..) => Some([8 + 10 * (gray - 232); 3]),
        Color::Indexed(index @ 16..) => Some([36, 6, 1].map(|by| level((index - 16) / by % 6))),
        _ => None,
    }
}

/// The contrast ratio of WCAG 2.
fn contrast(one: [u8; 3], other: [u8; 3]) -> f64 {
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    };
    let [one, other] = [one, other].map(|color| {
        let [red, green, blue] = color.map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    one.max(other) / one.min(other)
}

#[test]
fn marks_have_a_contrast_of_4_5_to_1_on_common_backgrounds() {
    assert!((contrast([0; 3], [255; 3]) - 21.0).abs() < 1e-9);
    let puzzles = [
        blank("9x9", ""),
        blank("9x9", "/diagonal=1/windows"),
        blank("9x9", "/cage=3:r1c1r1c2/whisper:r4c1r5c1/renban:r6c1r7c1/column-indexer:r9c9"),
    ];
    for (name, background) in [
        ("black", [0, 0, 0]),
        ("dark gray", [0x1e, 0x1e, 0x1e]),
        ("Dracula", [0x28, 0x2a, 0x36]),
        ("Solarized Dark", [0x00, 0x2b, 0x36]),
        ("white", [255, 255, 255]),
        ("Solarized Light", [0xfd, 0xf6, 0xe3]),
    ] {
        let config = on_background(background, themed("default"));
        for puzzle in &puzzles {
            let mut board = with_notes(puzzle, DigitSet::up_to(1));
            (board.cursor, board.guides) = (Some(Cell::at(4, 4)), true);
            board.box_marks[Cell::at(8, 4).index()] = DigitSet::up_to(1);
            let (buffer, _) = draw(TERMINAL, &config, |canvas| board.draw(canvas));
            let marks = Vec::from_iter(buffer.content.iter().filter(|shown| shown.symbol() == "¹"));
            assert_eq!(marks.len(), 81);
            for mark in marks {
                let ratio = contrast(rgb(mark.fg).unwrap(), rgb(mark.bg).unwrap_or(background));
                assert!(ratio >= 4.5, "{ratio:.2} on {name}: {mark:?}");
            }
        }
    }
}

#[test]
fn the_terminals_background_changes_only_what_the_user_has_not_set() {
    let mut own = themed("default");
    own.theme.note = Style::new().fg(Color::Indexed(99));
    let fitted = on_background([0; 3], own).theme;
    assert_eq!(fitted.note.fg, Some(Color::Indexed(99)));
    assert!(
        fitted.guide.bg.is_some() && fitted.guide_rule.fg.is_none() && fitted.text.bg.is_none()
    );
    for name in ["dark", "light", "high-contrast", "eight-colors", "mono"] {
        let fitted = on_background([255; 3], themed(name)).theme;
        assert_eq!(format!("{fitted:?}"), format!("{:?}", themed(name).theme), "{name}");
    }
}

#[test]
fn a_mark_is_never_written_like_a_placed_digit_nor_underlined() {
    let (given, noted, box_marked) = (Cell::at(0, 0), Cell::at(0, 2), Cell::at(0, 4));
    let mut board = Board::new(&format!("8{}", ".".repeat(80)).parse().unwrap());
    let eight = DigitSet::from_iter(Digit::new(8));
    board.highlight = eight;
    (board.notes[noted.index()], board.box_marks[box_marked.index()]) = (eight, eight);
    for (name, _) in THEMES {
        for size in [TERMINAL, Size::new(100, 33), Size::new(160, 50)] {
            let (buffer, layout) = draw(size, &themed(name), |canvas| board.draw(canvas));
            let shown = |cell| text(&buffer, layout.board.cell_area(cell)).trim().to_owned();
            assert!(!shown(noted).is_empty() && !shown(box_marked).is_empty());
            assert_ne!(shown(noted), shown(given), "{name} at {size}");
            assert_ne!(shown(box_marked), shown(given), "{name} at {size}");
            let mut marks = buffer.content.iter().filter(|mark| "8⁸".contains(mark.symbol()));
            assert!(marks.all(|mark| !mark.modifier.contains(Modifier::UNDERLINED)), "{name}");
        }
    }
}

#[test]
fn large_windows_get_large_digits_which_all_differ() {
    let mut board = Board::new(&blank("16x16", ""));
    let cells = Vec::from_iter((0..16).map(|column| Cell::at(0, column)));
    for (&cell, digit) in cells.iter().zip(board.rules.digits()) {
        board.grid.set(cell, Some(digit));
    }
    for size in [Size::new(160, 70), Size::new(200, 90)] {
        let drawn = |config: &Config| {
            let (buffer, layout) = draw(size, config, |canvas| board.draw(canvas));
            let shown = cells.iter().map(|&cell| text(&buffer, layout.board.cell_area(cell)));
            HashSet::<String>::from_iter(shown)
        };
        let large = drawn(&themed("default"));
        assert_eq!(large.len(), 16);
        assert!(large.iter().all(|digit| digit.lines().all(|row| !row.trim().is_empty())));
        let plain = drawn(&super::with_plain_digits(themed("default")));
        assert!(plain.iter().any(|digit| digit.trim() == "G"));
    }
}

fn step_of(technique: &str) -> (Position, Step) {
    let prefix = format!("{technique} ");
    example(POSITIONS.lines().find(|line| line.starts_with(&prefix)).unwrap())
}

/// The board and the explanation of a step, on a terminal that is tall enough for all its words.
fn draw_step(technique: &str, theme: &str, cursor: Option<Cell>) -> (Buffer, Layout) {
    let (position, step) = step_of(technique);
    let explanation = Explanation::new(&step);
    let picture = Some(explanation.picture());
    let board = Board { picture, cursor, ..Board::from_position(&position) };
    draw(Size::new(96, 24), &themed(theme), |canvas| {
        board.draw(canvas);
        explanation.draw(canvas);
    })
}

#[test]
fn the_cursor_leaves_a_patterns_cells_as_they_are() {
    let cell = step_of("x-wing").1.picture().cells.first().unwrap();
    for (name, _) in THEMES {
        let (without, layout) = draw_step("x-wing", name, None);
        let (with, _) = draw_step("x-wing", name, Some(cell));
        let area = layout.board.cell_area(cell);
        assert!(area.positions().all(|point| with[point] == without[point]), "{name}");
        let sides = [area.x - 1, area.right()].map(|x| with[(x, area.y)].symbol());
        assert_eq!(sides, ["▸", "◂"], "{name}");
    }
}

#[test]
fn a_chains_nodes_are_lettered_in_order() {
    let links = step_of("xy-chain").1.picture().links;
    let nodes = [links[0].from[0]].into_iter().chain(links.iter().map(|link| link.to[0]));
    let (buffer, layout) = draw_step("xy-chain", "dark", None);
    for (node, letter) in nodes.zip('a'..='k') {
        let shown = text(&buffer, layout.board.cell_area(node.cell));
        assert!(shown.contains(&format!("{letter}{}", node.digit)), "{letter} in {shown}");
    }
    assert!(text(&buffer, layout.panel).contains("chain order"));
}

#[test]
fn each_set_has_its_own_color() {
    let sets = step_of("als-xy-wing").1.picture().sets;
    let (buffer, layout) = draw_step("als-xy-wing", "default", None);
    let letters = layout.board.area.positions().map(|point| &buffer[point]);
    let letters = letters.filter(|shown| "ABC".contains(shown.symbol()));
    let colors = HashSet::<Color>::from_iter(letters.map(|shown| shown.bg));
    assert_eq!((sets.len(), colors.len()), (3, 3));
}

#[test]
fn the_legend_has_the_colors_of_the_board_and_no_others() {
    for technique in ["pointing", "naked-pair", "finned-x-wing", "xy-wing", "x-chain"] {
        let (buffer, layout) = draw_step(technique, "default", None);
        let [on_board, in_legend] = [layout.board.area, layout.panel]
            .map(|area| HashSet::<Color>::from_iter(area.positions().map(|at| buffer[at].bg)));
        assert_eq!(on_board, in_legend, "{technique}");
    }
}
