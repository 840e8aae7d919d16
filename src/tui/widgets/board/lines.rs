//! The lines of the board, and the numbers of its rows and columns.

use gridwise::general::{Cell, House, HouseKind, HouseSet, Shape};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::Line;

use super::appearance::CellAppearance;
use crate::config::Theme;
use crate::tui::layout::{BoardGeometry, Scale};
use crate::tui::text;

/// Where box borders meet, from the top left to the bottom right.
const JOINTS: [[char; 3]; 3] = [['┏', '┳', '┓'], ['┣', '╋', '┫'], ['┗', '┻', '┛']];

/// The numbers of the `emphasized` rows and columns stand out.
pub fn draw(
    cells: &[CellAppearance],
    emphasized: HouseSet,
    geometry: BoardGeometry,
    theme: &Theme,
    buffer: &mut Buffer,
) {
    draw_box_borders(geometry, theme, buffer);
    if geometry.scale != Scale::Small {
        Shape::CLASSIC
            .cells()
            .iter()
            .for_each(|cell| draw_cell_lines(cells, cell, geometry, theme, buffer));
    }
    draw_numbers(emphasized, geometry, theme, buffer);
}

/// Draws only the outer border, around a few words.
pub fn draw_placeholder(words: &str, geometry: BoardGeometry, theme: &Theme, buffer: &mut Buffer) {
    use ratatui::widgets::{Block, BorderType, Widget};
    let border = Block::bordered().border_type(BorderType::Thick).border_style(theme.frame);
    border.render(geometry.area, buffer);
    let inside = geometry.area.inner(Margin::new(2, 1));
    let lines = text::wrap(words, inside.width.into(), theme.title);
    let lines: Vec<_> = lines.into_iter().map(Line::centered).collect();
    let above = inside.height.saturating_sub(lines.len() as u16) / 2;
    text::draw_lines(
        buffer,
        Rect { y: inside.y + above, height: inside.height - above, ..inside },
        &lines,
    );
}

fn draw_box_borders(geometry: BoardGeometry, theme: &Theme, buffer: &mut Buffer) {
    let (area, box_stride) = (geometry.area, geometry.box_stride());
    // For an offset on a border: 0 for the first border, 1 for an inner one and 2 for the last.
    let border = |offset: u16, box_stride: u16| {
        offset.is_multiple_of(box_stride).then(|| usize::from(offset / box_stride).div_ceil(2))
    };
    for point in area.positions() {
        let across = border(point.y - area.y, box_stride.height);
        let character = match (across, border(point.x - area.x, box_stride.width)) {
            (Some(row), Some(column)) => JOINTS[row][column],
            (Some(_), None) => '━',
            (None, Some(_)) => '┃',
            (None, None) => continue,
        };
        buffer[point].set_char(character).set_style(theme.frame);
    }
}

/// The thin lines to the right of a cell and under it, unless a border is there.
fn draw_cell_lines(
    cells: &[CellAppearance],
    cell: Cell,
    geometry: BoardGeometry,
    theme: &Theme,
    buffer: &mut Buffer,
) {
    let area = geometry.cell_area(cell);
    let index = cell.row() * 9 + cell.column();
    let appearance = &cells[index];
    let right = (cell.column() % 3 < 2).then(|| &cells[index + 1]);
    let below = (cell.row() % 3 < 2).then(|| &cells[index + 9]);
    if let Some(right) = right {
        for y in area.top()..area.bottom() {
            buffer[(area.right(), y)]
                .set_char('│')
                .set_style(line_style_between(appearance, right, theme));
        }
    }
    let Some(below) = below else { return };
    if geometry.has_lines_between_rows() {
        for x in area.left()..area.right() {
            buffer[(x, area.bottom())]
                .set_char('─')
                .set_style(line_style_between(appearance, below, theme));
        }
        if let Some(right) = right {
            let others = [right, below, &cells[index + 10]];
            let bg = appearance.region_color.filter(|_| {
                others.iter().all(|other| other.region_color == appearance.region_color)
            });
            buffer[(area.right(), area.bottom())]
                .set_char('┼')
                .set_style(Style { bg, ..theme.rule });
        }
    } else if theme.shade.bg.is_none() {
        // There is no row for a line and no checkerboard, so an underline separates the rows.
        let width = area.width + u16::from(right.is_some());
        let last_row = Rect { y: area.bottom() - 1, height: 1, width, ..area };
        buffer.set_style(last_row, Modifier::UNDERLINED);
    }
}

/// A line is highlighted if either of its cells is, and takes a background that both cells have.
fn line_style_between(one: &CellAppearance, other: &CellAppearance, theme: &Theme) -> Style {
    let rule = if one.line_style == theme.rule { other.line_style } else { one.line_style };
    Style { bg: one.region_color.filter(|_| one.region_color == other.region_color), ..rule }
}

fn draw_numbers(emphasized: HouseSet, geometry: BoardGeometry, theme: &Theme, buffer: &mut Buffer) {
    let board = geometry.area;
    let style = |kind, index| {
        if House::new(kind, index).is_some_and(|house| emphasized.contains(house)) {
            theme.accent
        } else {
            theme.dim
        }
    };
    for (index, number) in ('1'..='9').enumerate() {
        let center = geometry.cell_center(Cell::at(index, index));
        let top = (center.x, board.y);
        buffer[top].set_char(number).set_style(style(HouseKind::Column, index));
        if let Some(left) = board.x.checked_sub(1) {
            let side = (left, center.y);
            buffer[side].set_char(number).set_style(style(HouseKind::Row, index));
        }
    }
}
