//! Drawing one cell, in the space that the board's scale gives it.

use gridwise::general::{Cell, Digit, DigitSet};
use gridwise::logic::Role;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::appearance::{CellAppearance, Mark, Value, role_sign_and_style};
use crate::config::Theme;
use crate::tui::layout::{BoardGeometry, Scale};

/// The roles that a mark can have in a step, the most important first.
const ROLES_BY_IMPORTANCE: [Role; 5] =
    [Role::Eliminated, Role::On, Role::Off, Role::Fin, Role::Pattern];

/// The part of the frame that one cell covers.
struct CellCanvas<'a> {
    area: Rect,
    buffer: &'a mut Buffer,
    /// The theme's text style, for characters that have no color of their own.
    plain: Style,
}

impl CellCanvas<'_> {
    fn put(&mut self, x: u16, y: u16, character: char, style: Style) {
        let style = Style { fg: style.fg.or(self.plain.fg).or(Some(Color::Reset)), ..style };
        self.buffer[(self.area.x + x, self.area.y + y)].set_char(character).set_style(style);
    }

    fn put_value(&mut self, Value { glyph, style, brackets: [left, right] }: Value) {
        let (x, y) = (self.area.width / 2, (self.area.height - 1) / 2);
        self.put(x - 1, y, left, style);
        self.put(x, y, glyph, style);
        if x + 1 < self.area.width {
            self.put(x + 1, y, right, style);
        }
    }
}

pub fn draw(
    appearance: &CellAppearance,
    cell: Cell,
    geometry: BoardGeometry,
    theme: &Theme,
    buffer: &mut Buffer,
) {
    let area = geometry.cell_area(cell);
    let mut canvas = CellCanvas { area, buffer, plain: theme.text };
    let filler_style = theme.rule.patch(Style { fg: None, ..appearance.base_style });
    for (x, y) in (0..area.height).flat_map(|y| (0..area.width).map(move |x| (x, y))) {
        canvas.put(x, y, appearance.filler, filler_style);
    }
    if let Some(sign) = appearance.corner_sign {
        let (x, y) =
            if geometry.shows_marks() { (area.width - 1, area.height - 1) } else { (0, 0) };
        canvas.put(x, y, sign, theme.note.patch(appearance.base_style));
    }
    match (appearance.value, geometry.scale) {
        (Some(value), Scale::Small) => canvas.put_value(without_brackets(value, appearance)),
        (Some(value), _) => canvas.put_value(value),
        (None, Scale::LargeRuled | Scale::Large) => {
            draw_marks_in_three_rows(appearance, &mut canvas)
        }
        (None, Scale::Medium) if theme.is_mono && most_important_mark(appearance).is_some() => {
            draw_marks_by_role(appearance, theme, &mut canvas);
        }
        (None, Scale::Medium) => draw_marks_in_two_rows(appearance, &mut canvas),
        (None, Scale::Compact | Scale::Small) => {
            draw_marks_summary(appearance, geometry.scale, theme, &mut canvas)
        }
    }
}

fn marks(appearance: &CellAppearance) -> impl Iterator<Item = (Digit, Mark)> {
    DigitSet::up_to(Digit::COUNT)
        .iter()
        .filter_map(|digit| Some((digit, appearance.marks[digit.index()]?)))
}

fn marks_with_role(
    appearance: &CellAppearance,
    role: Option<Role>,
) -> impl Iterator<Item = (Digit, Mark)> {
    marks(appearance).filter(move |(_, mark)| mark.role == role)
}

/// The mark with the most important role in the step, if any has a role.
fn most_important_mark(appearance: &CellAppearance) -> Option<(Digit, Mark)> {
    // Searching the marks once for each role reads as well, but the optimizer unrolls both loops
    // into over 100 KB of code, which is very slow to compile.
    let rank = |mark: &Mark| ROLES_BY_IMPORTANCE.iter().position(|&role| mark.role == Some(role));
    marks(appearance).filter(|(_, mark)| rank(mark).is_some()).min_by_key(|(_, mark)| rank(mark))
}

fn draw_marks_in_three_rows(appearance: &CellAppearance, canvas: &mut CellCanvas) {
    for (digit, mark) in marks(appearance) {
        let (x, y) = (1 + digit.index() as u16 % 3 * 2, digit.index() as u16 / 3);
        canvas.put(x, y, digit.symbol(), mark.style);
        if let Some(sign) = mark.sign {
            canvas.put(x - 1, y, sign, mark.style.not_crossed_out());
        }
    }
}

/// Two rows of five leave one free place, for a sign. It goes to a role that would otherwise be
/// shown by color alone.
fn draw_marks_in_two_rows(appearance: &CellAppearance, canvas: &mut CellCanvas) {
    for (digit, mark) in marks(appearance) {
        canvas.put(digit.index() as u16 % 5, digit.index() as u16 / 5, digit.symbol(), mark.style);
    }
    let mut roles = [Role::On, Role::Off, Role::Fin].into_iter();
    let signed = roles.find_map(|role| marks_with_role(appearance, Some(role)).next());
    let Some((digit, Mark { sign: Some(sign), .. })) = signed else { return };
    if appearance.set_letter.is_none() {
        return canvas.put(4, 1, sign, appearance.base_style);
    }
    // A set's letter keeps the free place, so the sign goes before its digit if there is room.
    let (x, y) = (digit.index() as u16 % 5, digit.index() as u16 / 5);
    if x > 0 && appearance.marks[digit.index() - 1].is_none() {
        canvas.put(x - 1, y, sign, appearance.base_style);
    }
}

/// Without color, roles can't be told apart in the marks' usual places. So the marks are grouped by
/// role, each group after its sign. The cell's ten places are numbered in reading order.
fn draw_marks_by_role(appearance: &CellAppearance, theme: &Theme, canvas: &mut CellCanvas) {
    let mut next = 0;
    let mut write = |word: Vec<(char, Style)>| {
        let fits_only_below = next < 5 && next + word.len() > 5 && word.len() <= 5;
        let start = if fits_only_below { 5 } else { next };
        for (place, &(character, style)) in (start as u16..10).zip(&word) {
            canvas.put(place % 5, place / 5, character, style);
        }
        next = start + word.len();
    };
    let digits =
        |role| marks_with_role(appearance, role).map(|(digit, mark)| (digit.symbol(), mark.style));
    for role in ROLES_BY_IMPORTANCE.into_iter().filter(|&role| digits(Some(role)).next().is_some())
    {
        write([role_sign_and_style(role, theme)].into_iter().chain(digits(Some(role))).collect());
    }
    let plain: Vec<_> = digits(None).collect();
    // Marks without a role go on the second row or against the right edge, so that they don't seem
    // to belong to the last sign.
    let start = if next <= 5 && plain.len() <= 5 { 5 } else { (10 - plain.len()).max(next) };
    for (place, (character, style)) in (start as u16..10).zip(plain) {
        canvas.put(place % 5, place / 5, character, style);
    }
}

/// For a cell with no space for marks: shows the one that matters most in a step, or else a dot if
/// the cell has any.
fn draw_marks_summary(
    appearance: &CellAppearance,
    scale: Scale,
    theme: &Theme,
    canvas: &mut CellCanvas,
) {
    if let Some((digit, mark)) = most_important_mark(appearance) {
        canvas.put(0, 0, mark.sign.unwrap_or(' '), mark.style.not_crossed_out());
        return canvas.put(1, 0, digit.symbol(), mark.style);
    }
    let highlighted =
        marks(appearance).find(|(_, mark)| mark.style.patch(theme.highlight) == mark.style);
    let plain = theme.note.patch(appearance.base_style);
    match (highlighted, marks(appearance).next()) {
        (Some((_, mark)), _) => canvas.put(1, 0, '∙', mark.style),
        (None, Some(_)) => canvas.put(1, 0, '∙', plain),
        (None, None) if scale == Scale::Small => canvas.put(1, 0, '.', plain),
        (None, None) => {}
    }
}

/// The smallest cell has no space for brackets, so only bold tells givens from entries. The place
/// before the digit shows the corner sign or the filler instead.
fn without_brackets(mut value: Value, appearance: &CellAppearance) -> Value {
    if matches!(value.brackets[0], ' ' | '[' | '(') {
        value.brackets[0] = appearance.corner_sign.unwrap_or(appearance.filler);
    }
    value
}

/// The cell's name and its marks, as a line of text.
pub fn as_line(appearance: &CellAppearance, cell: Cell, theme: &Theme) -> Line<'static> {
    let mut line = Line::from(Span::styled(format!("{cell}:"), theme.dim));
    if let Some(value) = appearance.value {
        return line + Span::styled(format!(" {}", value.glyph), theme.title);
    }
    for (digit, mark) in marks(appearance) {
        let style = mark.role.map_or(Style::new(), |role| role_sign_and_style(role, theme).1);
        let signed: String = mark.sign.into_iter().chain([digit.symbol()]).collect();
        line.extend([Span::raw(" "), Span::styled(signed, style)]);
    }
    line
}
