//! What is written on the board's lines and in its margins: the numbers of rows and columns, the
//! sums of cages, the crossings of lines, and clues.

use gridwise::general::{Cell, Figure, HouseKind, HouseSet, Ink};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::decorations::{Crossing, Symbol, ink_letter};
use super::scene::Scene;
use crate::tui::layout::{Lines, Spot};

/// Draws them from the least to the most important, since each covers those before.
pub fn draw(scene: &Scene, buffer: &mut Buffer) {
    let emphasized = emphasized_houses(scene);
    draw_row_numbers(scene, emphasized, buffer);
    draw_column_numbers(scene, emphasized, buffer);
    for crossing in &scene.decorations.crossings {
        draw_crossing(scene, crossing, buffer);
    }
    for symbol in &scene.decorations.symbols {
        draw_symbol(scene, symbol, buffer);
    }
    for (spot, label) in &scene.decorations.cage_labels {
        let is_on_show = spot.offset(1, 0).cell().is_some_and(|cell| scene.is_on_show(cell));
        if is_on_show {
            write(label, scene.geometry.spot_area(*spot), scene.theme.clue, buffer);
        }
    }
    draw_scroll_arrows(scene, buffer);
    if let Some(cursor) = scene.board.cursor.filter(|_| scene.has_cursor_arrows()) {
        draw_cursor_arrows(scene, cursor, buffer);
    }
}

fn draw_cursor_arrows(scene: &Scene, cursor: Cell, buffer: &mut Buffer) {
    if !scene.is_on_show(cursor) {
        return;
    }
    for (right, arrow) in [(-1, "▸"), (1, "◂")] {
        for row in scene.geometry.spot_area(Spot::from(cursor).offset(0, right)).rows() {
            write(arrow, row, scene.ink(Ink::Text).patch(scene.theme.cursor), buffer);
        }
    }
}

/// Writes text at the left of an area. It keeps the background that is there.
fn write(text: &str, area: Rect, style: Style, buffer: &mut Buffer) {
    if !area.is_empty() {
        let style = Style { sub_modifier: Modifier::all() - style.add_modifier, ..style };
        buffer.set_stringn(area.x, area.y, text, area.width.into(), style);
    }
}

/// Writes text around the middle of a spot, if that is on show. It may reach into the next spots.
fn write_centered(scene: &Scene, text: &str, spot: Spot, style: Style, buffer: &mut Buffer) {
    let geometry = &scene.geometry;
    if geometry.spot_area(spot).is_empty() {
        return;
    }
    let width = Span::raw(text).width().min(geometry.area.width.into()) as u16;
    let center = geometry.spot_center(spot);
    let area = Rect::new(center.x.saturating_sub(width / 2), center.y, width, 1);
    write(text, area.clamp(geometry.area), style, buffer);
}

/// The rows and columns whose numbers stand out.
fn emphasized_houses(scene: &Scene) -> HouseSet {
    match (scene.board.picture, scene.board.cursor) {
        (Some(picture), _) => picture.houses | picture.cover,
        // Without color they don't follow the cursor, which keeps a move down to a few bytes.
        (None, Some(cursor)) if !scene.theme.is_mono => {
            scene.board.rules.houses_of(cursor).iter().copied().collect()
        }
        (None, _) => HouseSet::EMPTY,
    }
}

fn number_style(scene: &Scene, emphasized: HouseSet, kind: HouseKind, index: usize) -> Style {
    let is_emphasized =
        emphasized.iter().any(|house| house.kind() == kind && house.number() == index);
    if is_emphasized { scene.theme.accent } else { scene.theme.dim }
}

/// They stand to the left of the board, or on its border if clues are there or space is short.
fn draw_row_numbers(scene: &Scene, emphasized: HouseSet, buffer: &mut Buffer) {
    let geometry = &scene.geometry;
    let left_border = geometry.spot_area(geometry.corners().0).x;
    let end = left_border + u16::from(scene.decorations.margins.left);
    if end == 0 {
        return;
    }
    for row in geometry.rows() {
        let number = (row + 1).to_string();
        let width = number.len() as u16;
        let x = end.saturating_sub(width);
        let y = geometry.spot_center(Cell::at(row, 0).into()).y;
        let style = number_style(scene, emphasized, HouseKind::Row, row);
        write(&number, Rect::new(x, y, width, 1), style, buffer);
    }
}

/// They are on the top border, or on the bottom one if they could be taken for sums or clues.
fn draw_column_numbers(scene: &Scene, emphasized: HouseSet, buffer: &mut Buffer) {
    let (geometry, decorations) = (&scene.geometry, &scene.decorations);
    let (top_left, bottom_right) = geometry.corners();
    let is_top_taken = decorations.margins.top || !decorations.cage_labels.is_empty();
    let row = match geometry.scale.lines {
        Lines::None => top_left.row - 1,
        _ if is_top_taken => bottom_right.row,
        _ => top_left.row,
    };
    let mut first_free_x = 0;
    for column in geometry.columns() {
        let spot = Spot { row, ..Cell::at(0, column).into() };
        let Position { x, y } = geometry.spot_center(spot);
        let number = (column + 1).to_string();
        let width = number.len() as u16;
        let area = Rect::new(x + 1 - width, y, width, 1);
        // In the narrowest columns, a number that would touch the one before is left out.
        if area.x >= first_free_x {
            write(
                &number,
                area,
                number_style(scene, emphasized, HouseKind::Column, column),
                buffer,
            );
            first_free_x = area.right() + 1;
        }
    }
}

fn draw_crossing(scene: &Scene, crossing: &Crossing, buffer: &mut Buffer) {
    let &Crossing { spot, stroke, is_directed, has_band } = crossing;
    let area = scene.geometry.spot_area(spot);
    if area.is_empty() || scene.geometry.scale.lines != Lines::All {
        return;
    }
    if let Some(tint) = scene.band_color(stroke.ink).filter(|_| has_band) {
        // A corner is widened, so that the band joins the cells on either side.
        let extra = u16::from(spot.is_corner());
        let band = Rect { x: area.x.saturating_sub(extra), width: area.width + 2 * extra, ..area };
        for point in band.intersection(scene.geometry.area).positions() {
            buffer[point].set_bg(tint);
        }
    }
    let covered = buffer[scene.geometry.spot_center(spot)].symbol();
    let text = match (covered, stroke.character()) {
        _ if is_directed => stroke.arrow(scene.config.ascii).to_owned(),
        ("╱" | "╳", '╲') | ("╲" | "╳", '╱') => "╳".to_owned(),
        (_, character) => match ink_letter(stroke.ink).filter(|_| scene.theme.is_mono) {
            Some(letter) if stroke.is_wide && spot.is_corner() => format!("{letter}{character}"),
            Some(letter) if !spot.is_corner() => letter.into(),
            _ => character.into(),
        },
    };
    let style = if is_directed { scene.ink(stroke.ink).bold() } else { scene.ink(stroke.ink) };
    write_centered(scene, &text, spot, style, buffer);
}

fn draw_symbol(scene: &Scene, symbol: &Symbol, buffer: &mut Buffer) {
    let words: String = symbol.text.split_whitespace().collect();
    let style = match symbol.ink {
        Ink::Text | Ink::Gray if !words.is_empty() => scene.ink(Ink::Text).patch(scene.theme.clue),
        ink => scene.ink(ink),
    };
    let (text, style) = match (symbol.figure, words.is_empty()) {
        (Figure::None, _) => (symbol.text.clone(), style),
        (Figure::Disc, true) => ("●".to_owned(), style),
        (Figure::Ring, true) => ("○".to_owned(), style),
        (Figure::Square, true) => ("■".to_owned(), style),
        (Figure::Diamond, true) => ("◇".to_owned(), style),
        (Figure::Disc | Figure::Square, false) => (words, style.reversed()),
        // Between two columns there is only one character, and more would cover marks.
        (_, false) if !symbol.spot.is_between_rows() && symbol.spot.is_on_a_line() => {
            (words, style)
        }
        (_, false) => (format!("({words})"), style),
    };
    write_centered(scene, &text, symbol.spot, style, buffer);
}

/// Where the window holds only part of the board, an arrow on the border points to the rest.
fn draw_scroll_arrows(scene: &Scene, buffer: &mut Buffer) {
    let (geometry, area) = (&scene.geometry, scene.geometry.area);
    let (rows, columns) = (geometry.rows(), geometry.columns());
    let hidden = scene.cells - geometry.cells;
    let (top, bottom, left, right) = (area.y, area.bottom() - 1, area.x, area.right() - 1);
    for (has_more, point, arrow) in [
        (hidden.iter().any(|cell| cell.row() < rows.start), (right - 1, top), '▲'),
        (hidden.iter().any(|cell| cell.row() >= rows.end), (right - 1, bottom), '▼'),
        (hidden.iter().any(|cell| cell.column() < columns.start), (left, bottom), '◀'),
        (hidden.iter().any(|cell| cell.column() >= columns.end), (right, bottom), '▶'),
    ] {
        if has_more {
            buffer[point].set_char(arrow).set_style(scene.theme.accent);
        }
    }
}
