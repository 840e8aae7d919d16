//! The digit or the marks of a cell, and their parts in a step or a search.

use gridwise::general::{Candidate, Cell, Digit, Picture};
use gridwise::logic::Role;
use ratatui::style::Style;

use super::{CellAppearance, Mark, Value, role_sign_and_style};
use crate::config::Theme;
use crate::drawing::Change;
use crate::tui::layout::Lines;
use crate::tui::widgets::board::digit_sizes;
use crate::tui::widgets::board::scene::Scene;

impl CellAppearance {
    pub(super) fn add_digits(&mut self, scene: &Scene, cell: Cell) {
        let Scene { board, config, theme, .. } = *scene;
        // Without color, a highlight that followed the cursor could not be told from the cursor.
        let highlight = board.highlighted_digits(config.highlight_digit && !theme.is_mono);
        let base_style = self.base_style;
        let digit_style = |style: Style, digit: Digit| match style.patch(base_style) {
            style if highlight.contains(digit) && board.cursor != Some(cell) => {
                style.patch(theme.highlight)
            }
            style => style,
        };
        let Some(digit) = board.grid.get(cell) else {
            let box_marks = board.box_marks[cell.index()];
            // A rule's tint is stronger than a shade, so notes need a stronger color on it.
            let strong_color = scene.tint_of(cell).and(theme.given.fg);
            let note_style = Style { fg: strong_color.or(theme.note.fg), ..theme.note };
            for digit in board.notes[cell.index()] | box_marks {
                let sign = box_marks.contains(digit).then_some('\'');
                let style = match sign {
                    Some(_) => digit_style(theme.box_mark, digit),
                    None => digit_style(note_style, digit),
                };
                // Bold is for placed digits. In mono they have brackets, and a box mark needs it.
                let style = if theme.is_mono { style } else { style.not_bold() };
                let glyph = if scene.has_small_marks() {
                    digit_sizes::small(digit)
                } else {
                    digit.symbol()
                };
                let mark = Mark { digit, glyph, style, role: None, sign, is_lettered: false };
                self.marks[digit.index()] = Some(mark);
            }
            return;
        };
        let is_given = board.givens.contains(cell);
        let mut style = if is_given { theme.given } else { theme.entry };
        if config.digit_colors && !theme.is_mono {
            style = style.patch(theme.digits[digit.index() % theme.digits.len()]);
        }
        let brackets = brackets(scene, is_given);
        let mut value = Value { glyph: digit.symbol(), style: digit_style(style, digit), brackets };
        if (board.clashes | board.mistakes).contains(cell) {
            value.style = value.style.patch(theme.clash);
            value.brackets = ['!', '!'];
        }
        self.value = Some(value);
    }

    pub(super) fn add_roles(&mut self, picture: &Picture, cell: Cell, theme: &Theme) {
        for &(candidate, role) in picture.marks.iter().filter(|(marked, _)| marked.cell == cell) {
            let (sign, style) = role_sign_and_style(role, theme);
            let style = self.base_style.patch(style);
            if self.value.is_some() || role == Role::Placed {
                let glyph = self.value.map_or(candidate.digit.symbol(), |value| value.glyph);
                let sign = if role == Role::Placed && !theme.is_mono { ' ' } else { sign };
                self.value = Some(Value { glyph, style, brackets: [sign, sign] });
            } else {
                let (digit, role, sign) = (candidate.digit, Some(role), Some(sign));
                let mark =
                    Mark { digit, glyph: digit.symbol(), style, role, sign, is_lettered: false };
                self.marks[digit.index()] = Some(mark);
            }
        }
    }

    /// Where colors tell the roles apart, a node's letter replaces its sign. In mono, the letter of
    /// the cell's first node goes in the corner.
    pub(super) fn add_node_letters(&mut self, scene: &Scene, cell: Cell) {
        let mut nodes = scene.node_letters.iter().filter(|(candidate, _)| candidate.cell == cell);
        if scene.theme.is_mono {
            self.corner_sign = nodes.next().map(|&(_, letter)| letter).or(self.corner_sign);
            return;
        }
        for &(candidate, letter) in nodes {
            let mark = self.marks[candidate.digit.index()].as_mut();
            if let Some(mark) = mark.filter(|mark| mark.role != Some(Role::Eliminated)) {
                (mark.sign, mark.is_lettered) = (Some(letter), true);
            }
        }
    }

    pub(super) fn add_change(&mut self, change: Option<Change>, cell: Cell, theme: &Theme) {
        let (glyph, style, brackets) = match (change, self.value) {
            (Some(Change::Placed(placed)), Some(value)) if placed == cell => {
                (value.glyph, theme.placed, ['+', ' '])
            }
            (Some(Change::Removed(Candidate { cell: emptied, digit })), _) if emptied == cell => {
                (digit.symbol(), theme.off.crossed_out(), ['-', ' '])
            }
            (Some(Change::DeadEnd(stuck)), _) if stuck == cell => ('X', theme.clash, ['>', '<']),
            _ => return,
        };
        self.tint(style.not_crossed_out());
        self.value = Some(Value { glyph, style, brackets });
    }
}

/// A placed digit has brackets wherever its size and color don't set it apart, from marks or as an
/// entry.
fn brackets(scene: &Scene, is_given: bool) -> [char; 2] {
    let Scene { config, theme, .. } = *scene;
    let has_own_size = scene.has_small_marks() || scene.has_large_digits();
    let looks_like_a_note = !has_own_size && theme.given.fg == theme.note.fg;
    // Without lines between columns, brackets on every digit would run together.
    let has_lines = scene.geometry.scale.lines >= Lines::BetweenColumns;
    match (is_given, theme.is_mono) {
        (true, true) => ['[', ']'],
        (true, false) if looks_like_a_note => ['[', ']'],
        (false, true) if has_lines => ['(', ')'],
        (false, false) if config.digit_colors => ['(', ')'],
        _ => [' ', ' '],
    }
}
