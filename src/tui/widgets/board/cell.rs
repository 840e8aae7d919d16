//! Drawing one cell, in the space that the board's scale gives it.

use gridwise::general::{Cell, Digit, Figure};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::appearance::{CellAppearance, SHADE_FILLER, Value};
use super::cell_canvas::CellCanvas;
use super::decorations::{Stroke, Symbol};
use super::digit_sizes;
use super::marks;
use super::scene::Scene;
use crate::tui::layout::Lines;

pub fn draw(scene: &Scene, cell: Cell, appearance: &CellAppearance, buffer: &mut Buffer) {
    let (theme, decoration) = (scene.theme, scene.decorations.of_cell(cell));
    let area = scene.geometry.cell_area(cell);
    let mut canvas = CellCanvas { area, buffer, plain: theme.text };
    let is_narrow = scene.geometry.scale.is_narrow();
    // Lines and figures keep their own colors, unless the cell's tint has one that suits it.
    let on_tint = |style: Style| style.patch(appearance.base_style);

    canvas.fill(appearance.filler, filler_style(scene, cell, appearance));
    let has_marks = appearance.value.is_none() && appearance.marks().next().is_some();
    // Where no lines show an empty cell, a dot does.
    let lacks_lines =
        scene.geometry.scale.lines < Lines::BetweenColumns || decoration.cage.is_some();
    if !has_marks && lacks_lines {
        let (x, y) = canvas.center();
        canvas.put(x, y, '·', on_tint(theme.dim));
    }
    let shows_strokes = scene.geometry.scale.lines == Lines::All || appearance.value.is_none();
    if shows_strokes && !has_marks && !is_narrow && decoration.symbol.is_none() {
        for &stroke in &decoration.strokes {
            draw_stroke(stroke, on_tint(scene.ink(stroke.ink)), &mut canvas);
        }
        draw_bend(&decoration.strokes, &mut canvas);
    }
    if let Some(symbol) = &decoration.symbol {
        draw_symbol(symbol, on_tint(scene.ink(symbol.ink)), &mut canvas);
    }
    if let Some(sign) = appearance.corner_sign {
        let (x, y) = if is_narrow { (0, 0) } else { (area.width - 1, area.height - 1) };
        canvas.put(x, y, sign, on_tint(theme.note));
    }
    if let Some(word) = appearance.word {
        let (center_x, y) = canvas.center();
        for (x, letter) in (center_x - word.len() as u16 / 2..).zip(word.chars()) {
            canvas.put(x, y, letter, appearance.base_style);
        }
        return;
    }
    let digit = appearance.value.and_then(|value| Digit::from_symbol(value.glyph));
    if let (Some(value), Some(digit), true) = (appearance.value, digit, scene.has_large_digits()) {
        return draw_large_value(value, digit, &mut canvas);
    }
    match appearance.value {
        Some(value) => draw_value(value, appearance, decoration.symbol.is_some(), &mut canvas),
        None if is_narrow => {
            marks::draw_summary(scene, appearance, decoration.symbol.is_some(), &mut canvas);
        }
        None => {
            // In a single row, only the marks of a step may cover the corner sign.
            let has_roles = appearance.marks().any(|mark| mark.role.is_some());
            let kept_sign = appearance.set_letter.or(appearance.corner_sign.filter(|_| !has_roles));
            let right = u16::from(area.height == 1 && kept_sign.is_some());
            let left = u16::from(decoration.symbol.is_some() && !marks::are_spaced(scene));
            canvas.area = Rect { x: area.x + left, width: area.width - left - right, ..area };
            marks::draw(scene, appearance, &mut canvas);
        }
    }
}

/// The filler has the color of the grid's lines, since they are drawn by underlining it.
fn filler_style(scene: &Scene, cell: Cell, appearance: &CellAppearance) -> Style {
    let shade = scene.decorations.of_cell(cell).shade.filter(|_| appearance.filler == SHADE_FILLER);
    let fg = shade.and_then(|ink| scene.ink(ink).fg);
    let style = scene.theme.rule.patch(Style { fg, ..appearance.base_style });
    // Dim would make a reversed cell darker than its digit.
    if style.add_modifier.contains(Modifier::REVERSED) { style.not_dim() } else { style }
}

fn draw_value(
    value: Value,
    appearance: &CellAppearance,
    has_symbol: bool,
    canvas: &mut CellCanvas,
) {
    let Value { glyph, style, brackets: [left, right] } = value;
    let (x, y) = canvas.center();
    canvas.put(x, y, glyph, style);
    // Brackets that only tell givens from entries give way to any other sign that needs their place.
    let is_plain = matches!(left, ' ' | '[' | '(');
    let is_left_taken = x == 1 && (appearance.corner_sign.is_some() || has_symbol);
    let is_right_taken = x + 2 == canvas.area.width && has_symbol;
    let has_right = x + 1 < canvas.area.width;
    if !is_plain || (has_right && !is_left_taken) {
        canvas.put(x - 1, y, left, style);
    }
    if has_right && !(is_plain && is_right_taken) {
        canvas.put(x + 1, y, right, style);
    }
}

fn draw_large_value(value: Value, digit: Digit, canvas: &mut CellCanvas) {
    // Slanted or struck strokes would not join up.
    let style = value.style.not_italic().not_crossed_out();
    let (center_x, center_y) = canvas.center();
    for (y, strokes) in (0..).zip(digit_sizes::large(digit, canvas.area.height)) {
        let [left, right] = if y == center_y { value.brackets } else { [' ', ' '] };
        let first_x = center_x - 1 - strokes.len() as u16 / 2;
        for (x, character) in (first_x..).zip([left].into_iter().chain(strokes).chain([right])) {
            canvas.put(x, y, character, style);
        }
    }
}

/// Draws a line from the middle of the cell to an edge or a corner.
fn draw_stroke(stroke: Stroke, style: Style, canvas: &mut CellCanvas) {
    let (center_x, center_y) = canvas.center();
    // A character is about twice as tall as it is wide.
    let right = if stroke.is_diagonal() { 2 * stroke.right } else { stroke.right };
    let (mut x, mut y) = (i32::from(center_x), i32::from(center_y));
    let (width, height) = (i32::from(canvas.area.width), i32::from(canvas.area.height));
    while (0..width).contains(&x) && (0..height).contains(&y) {
        canvas.put(x as u16, y as u16, stroke.character(), style);
        (x, y) = (x + right, y + stroke.down);
    }
}

/// Joins strokes that meet at an angle.
fn draw_bend(strokes: &[Stroke], canvas: &mut CellCanvas) {
    if strokes.iter().all(|stroke| stroke.character() == strokes[0].character()) {
        return;
    }
    let bend = match *strokes {
        [one, other] if !one.is_diagonal() && !other.is_diagonal() => {
            let corners = if one.is_wide {
                ['╝', '╚', '╗', '╔']
            } else {
                ['╯', '╰', '╮', '╭']
            };
            let (goes_down, goes_right) = (one.down + other.down > 0, one.right + other.right > 0);
            corners[2 * usize::from(goes_down) + usize::from(goes_right)]
        }
        _ => '∙',
    };
    let (x, y) = canvas.center();
    canvas.buffer[(canvas.area.x + x, canvas.area.y + y)].set_char(bend);
}

/// A figure is a pair of brackets at the cell's sides. Of any text, the first character takes the
/// place of the left one.
fn draw_symbol(symbol: &Symbol, style: Style, canvas: &mut CellCanvas) {
    let [left, right] = match symbol.figure {
        Figure::None => [' ', ' '],
        Figure::Disc => ['◖', '◗'],
        Figure::Ring => ['(', ')'],
        Figure::Square => ['[', ']'],
        Figure::Diamond => ['<', '>'],
    };
    let (_, y) = canvas.center();
    let is_one_wide = |&character: &char| Span::raw(character.to_string()).width() == 1;
    let initial = symbol.text.trim().chars().next().filter(is_one_wide);
    canvas.put(0, y, initial.unwrap_or(left), style);
    canvas.put(canvas.area.width - 1, y, right, style);
}
