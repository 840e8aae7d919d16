//! Draws grids as text with box lines, for people to read.

use anstyle::{AnsiColor, Style as AnsiStyle};
use gridwise::general::{Candidate, Digit, Grid, NamedSet, Picture, Position};
use gridwise::logic::Role;

use super::Style;

/// A cell's text, and its width without the color codes.
struct CellText {
    text: String,
    width: usize,
}

impl CellText {
    fn new(digits: impl IntoIterator<Item = (Digit, AnsiStyle)>, style: Style) -> Self {
        let mut cell = Self { text: String::new(), width: 0 };
        for (digit, ansi) in digits {
            let ansi = if style.color { ansi } else { AnsiStyle::new() };
            cell.text += &format!("{ansi}{digit}{ansi:#}");
            cell.width += 1;
        }
        if cell.width == 0 { Self { text: ".".into(), width: 1 } } else { cell }
    }
}

/// Draws the digits of a grid. With color, the givens look different from the other digits.
pub(super) fn boxed(grid: &Grid, givens: &Grid, style: Style) -> String {
    let cell_text = |cell| {
        let is_given = givens.get(cell).is_some();
        let ansi = if is_given { AnsiStyle::new().bold() } else { AnsiColor::Cyan.on_default() };
        CellText::new(grid.get(cell).map(|digit| (digit, ansi)), style)
    };
    draw_grid(&grid.shape().cells().iter().map(cell_text).collect::<Vec<_>>(), style)
}

/// Draws every candidate of a position. With color, those in the picture show their role, and
/// the rest of a named set has that set's color. The cells of `lettered` sets end in their letters.
pub(super) fn candidates(
    position: &Position,
    picture: &Picture,
    lettered: &[NamedSet],
    style: Style,
) -> String {
    let candidate_style = |candidate: Candidate| {
        let set = picture.sets.iter().position(|set| set.cells.contains(candidate.cell));
        let plain = set.map_or(AnsiStyle::new().dimmed(), set_style);
        let mark = picture.marks.iter().rfind(|(marked, _)| *marked == candidate);
        mark.map_or(plain, |&(_, role)| role_style(role))
    };
    let cell_text = |cell| match position.grid().get(cell) {
        Some(digit) => CellText::new([(digit, AnsiStyle::new().bold())], style),
        None => {
            let digits = position.candidates(cell).iter();
            let mut text = CellText::new(
                digits.map(|digit| (digit, candidate_style(Candidate::new(cell, digit)))),
                style,
            );
            for set in lettered.iter().filter(|set| set.cells.contains(cell)) {
                text.text.push(set.name);
                text.width += 1;
            }
            text
        }
    };
    draw_grid(&position.rules().cells().iter().map(cell_text).collect::<Vec<_>>(), style)
}

fn set_style(index: usize) -> AnsiStyle {
    const COLORS: [AnsiColor; 3] = [AnsiColor::Yellow, AnsiColor::Cyan, AnsiColor::Magenta];
    COLORS[index % COLORS.len()].on_default()
}

fn role_style(role: Role) -> AnsiStyle {
    match role {
        Role::Eliminated => AnsiColor::Red.on_default().bold().strikethrough(),
        Role::Placed => AnsiColor::Green.on_default().bold().invert(),
        Role::Fin => AnsiColor::Magenta.on_default().bold().underline(),
        Role::Off => AnsiColor::Blue.on_default().bold().underline(),
        _ => AnsiColor::Green.on_default().bold(),
    }
}

/// Arranges 81 cells in rows and draws the box lines. Each column is as wide as its widest cell.
fn draw_grid(cells: &[CellText], style: Style) -> String {
    let (horizontal, vertical, corners) = if style.ascii {
        ("-", "|", [["+"; 3]; 3])
    } else {
        ("─", "│", [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]])
    };
    let widest = |column| cells[column..].iter().step_by(9).map(|cell| cell.width).max();
    let widths: Vec<usize> = (0..9).filter_map(widest).collect();
    let horizontal_line = |[left, middle, right]: [&str; 3]| {
        let stacks =
            widths.chunks(3).map(|stack| horizontal.repeat(stack.iter().sum::<usize>() + 4));
        format!("{left}{}{right}\n", stacks.collect::<Vec<_>>().join(middle))
    };
    let mut text = horizontal_line(corners[0]);
    for (row, cells) in cells.chunks(9).enumerate() {
        for (column, cell) in cells.iter().enumerate() {
            if column % 3 == 0 {
                text += &format!("{vertical} ");
            }
            text += &cell.text;
            text += &" ".repeat(widths[column] - cell.width + 1);
        }
        text += &format!("{vertical}\n");
        if row % 3 == 2 {
            text += &horizontal_line(corners[if row == 8 { 2 } else { 1 }]);
        }
    }
    text
}
