//! Drawing the marks of an empty cell: each in a place of its own if the cell is large enough, or
//! else as a list, or as a summary.

use gridwise::general::Cell;
use gridwise::logic::Role;
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::appearance::{CellAppearance, Mark, role_sign_and_style};
use super::cell_canvas::CellCanvas;
use super::scene::Scene;
use crate::config::Theme;
use crate::tui::layout::Lines;

/// The roles that a mark can have in a step, the most important first.
const ROLES_BY_IMPORTANCE: [Role; 5] =
    [Role::Eliminated, Role::On, Role::Off, Role::Fin, Role::Pattern];

type StyledChar = (char, Style);

fn mark_grid(scene: &Scene) -> Option<Size> {
    scene.geometry.scale.mark_grid(scene.board.rules.shape().side())
}

/// Whether each mark has a place of its own, with space for a sign before it.
pub fn are_spaced(scene: &Scene) -> bool {
    mark_grid(scene).is_some_and(|grid| 2 * grid.width < scene.geometry.scale.cell.width)
}

/// Whether a cell may be too small for all its marks.
pub fn may_not_fit(scene: &Scene) -> bool {
    // A figure takes the place of a mark, unless there is space between them.
    mark_grid(scene).is_none() || (scene.decorations.needs_all_lines && !are_spaced(scene))
}

pub fn draw(scene: &Scene, appearance: &CellAppearance, canvas: &mut CellCanvas) {
    // Without color, only signs tell roles apart, and letters are needed in any case.
    let needs_signs = (scene.theme.is_mono && most_important(appearance).is_some())
        || appearance.marks().any(|mark| mark.is_lettered);
    match mark_grid(scene).filter(|grid| grid.width <= canvas.area.width) {
        Some(grid) if are_spaced(scene) => draw_spaced(appearance, grid, canvas),
        Some(grid) if !needs_signs => draw_packed(appearance, grid, canvas),
        _ => draw_list(scene, appearance, canvas),
    }
}

fn with_role(appearance: &CellAppearance, role: Option<Role>) -> impl Iterator<Item = Mark> {
    appearance.marks().filter(move |mark| mark.role == role)
}

/// The mark with the most important role in the step, if any has a role.
fn most_important(appearance: &CellAppearance) -> Option<Mark> {
    // Searching the marks once for each role reads as well, but the optimizer unrolls both loops
    // into over 100 KB of code, which is very slow to compile.
    let rank = |mark: &Mark| ROLES_BY_IMPORTANCE.iter().position(|&role| mark.role == Some(role));
    appearance.marks().filter(|mark| rank(mark).is_some()).min_by_key(rank)
}

/// The column and row of a mark in a grid of them.
fn place_in(grid: Size, mark: Mark) -> (u16, u16) {
    let index = mark.digit.index() as u16;
    (index % grid.width, index / grid.width)
}

fn draw_spaced(appearance: &CellAppearance, grid: Size, canvas: &mut CellCanvas) {
    let Size { width, height } = canvas.area.as_size();
    let step = (width - 1) / grid.width;
    let left = (width - step * (grid.width - 1)) / 2;
    let top = (height - grid.height) / 2;
    for mark in appearance.marks() {
        let (column, row) = place_in(grid, mark);
        let (x, y) = (left + column * step, top + row);
        canvas.put(x, y, mark.glyph, mark.style);
        if let Some(sign) = mark.sign {
            canvas.put(x - 1, y, sign, mark.style.not_crossed_out());
        }
    }
}

/// Marks side by side leave space for one sign at most. It goes to a role that would otherwise be
/// shown by color alone.
fn draw_packed(appearance: &CellAppearance, grid: Size, canvas: &mut CellCanvas) {
    let Size { width, height } = canvas.area.as_size();
    let place = |mark| {
        let (column, row) = place_in(grid, mark);
        ((width - grid.width) / 2 + column, row)
    };
    let is_free = |point| appearance.marks().all(|mark| place(mark) != point);
    for mark in appearance.marks() {
        let (x, y) = place(mark);
        canvas.put(x, y, mark.glyph, mark.style);
    }
    let mut roles = [Role::On, Role::Off, Role::Fin].into_iter();
    let signed = roles.find_map(|role| with_role(appearance, Some(role)).next());
    let Some(mark @ Mark { sign: Some(sign), .. }) = signed else { return };
    let (x, y) = place(mark);
    // A set's letter keeps the corner, so the sign goes before its digit if there is space.
    let (x, y) = match appearance.set_letter {
        None => (width - 1, height - 1),
        Some(_) => (x.saturating_sub(1), y),
    };
    if is_free((x, y)) {
        canvas.put(x, y, sign, appearance.base_style);
    }
}

/// Lists the marks in reading order: those with a role first, each role after its sign. If they
/// don't all fit, the list ends in an ellipsis.
fn draw_list(scene: &Scene, appearance: &CellAppearance, canvas: &mut CellCanvas) {
    let width = usize::from(canvas.area.width);
    let capacity = width * usize::from(canvas.area.height);
    let mut places = list_places(scene.theme, appearance, width, capacity, true);
    if places.len() > capacity && !scene.theme.is_mono {
        places = list_places(scene.theme, appearance, width, capacity, false);
    }
    if places.len() > capacity {
        let hidden = places.split_off(capacity - 1);
        let styles = hidden.into_iter().flatten().map(|(_, style)| style);
        places.push(Some((scene.ellipsis(), summary_style(styles, appearance, scene.theme))));
    }
    for (index, place) in places.into_iter().enumerate() {
        if let Some((character, style)) = place {
            canvas.put((index % width) as u16, (index / width) as u16, character, style);
        }
    }
}

/// What goes in each place of a list, however long that gets.
fn list_places(
    theme: &Theme,
    appearance: &CellAppearance,
    width: usize,
    capacity: usize,
    with_signs: bool,
) -> Vec<Option<StyledChar>> {
    let mut places = Vec::new();
    for word in list_words(theme, appearance, with_signs) {
        // A word is not split over two rows if the next row can hold it.
        let next_row = places.len().next_multiple_of(width);
        if places.len() + word.len() > next_row && word.len() <= width && next_row < capacity {
            places.resize(next_row, None);
        }
        places.extend(word.into_iter().map(Some));
    }
    let plain = with_role(appearance, None)
        .filter(|mark| !mark.is_lettered)
        .map(|mark| Some((mark.glyph, mark.style)));
    let plain = Vec::from_iter(plain);
    let next_row = places.len().next_multiple_of(width);
    // Marks without a role go on a new row or against the right edge, so that they don't seem to
    // belong to the last sign.
    let start = if places.is_empty() {
        width.saturating_sub(plain.len()) / 2
    } else if next_row + plain.len() <= capacity {
        next_row
    } else {
        capacity.saturating_sub(plain.len()).max(places.len())
    };
    places.resize(start, None);
    places.extend(plain);
    places
}

/// The marks that have a letter or a role: each of the first after its letter, and then those of
/// each role after its sign.
fn list_words(
    theme: &Theme,
    appearance: &CellAppearance,
    with_signs: bool,
) -> Vec<Vec<StyledChar>> {
    let mut lettered = Vec::from_iter(appearance.marks().filter(|mark| mark.is_lettered));
    lettered.sort_by_cached_key(|mark| mark.sign.map_or(0, |sign| sign as usize));
    let mut words = Vec::new();
    for mark in lettered {
        let letter = mark.sign.map(|letter| (letter, mark.style.not_bold()));
        words.push(Vec::from_iter(letter.into_iter().chain([(mark.glyph, mark.style)])));
    }
    for role in ROLES_BY_IMPORTANCE {
        let marks = with_role(appearance, Some(role)).filter(|mark| !mark.is_lettered);
        let mut word = Vec::from_iter(marks.map(|mark| (mark.glyph, mark.style)));
        if with_signs && !word.is_empty() {
            word.insert(0, role_sign_and_style(role, theme));
        }
        words.push(word);
    }
    words
}

/// The style of a sign that stands for several marks. It is highlighted if one of them is.
fn summary_style(
    mut styles: impl Iterator<Item = Style>,
    appearance: &CellAppearance,
    theme: &Theme,
) -> Style {
    let highlighted =
        styles.find(|&style| style.patch(theme.highlight).not_bold() == style.not_bold());
    highlighted.unwrap_or(theme.note.patch(appearance.base_style))
}

/// For a cell of two or three characters. It shows the mark that matters most in a step, or all
/// the marks if they fit, or else only that there are some.
pub fn draw_summary(
    scene: &Scene,
    appearance: &CellAppearance,
    has_symbol: bool,
    canvas: &mut CellCanvas,
) {
    let marks = Vec::from_iter(appearance.marks());
    let style = summary_style(marks.iter().map(|mark| mark.style), appearance, scene.theme);
    let width = canvas.area.width;
    let has_lines = scene.geometry.scale.lines >= Lines::BetweenColumns;
    // Without lines, the first character stays free to keep one cell's marks from the next's.
    let is_first_free = has_lines && !has_symbol && appearance.corner_sign.is_none();
    let capacity = usize::from(width) - usize::from(!is_first_free);
    let lettered = marks.iter().copied().find(|mark| mark.is_lettered);
    if let Some(mark) = most_important(appearance).or(lettered) {
        canvas.put(0, 0, mark.sign.unwrap_or(' '), mark.style.not_crossed_out());
        canvas.put(1, 0, mark.glyph, mark.style);
        if width > 2 && marks.len() > 1 {
            canvas.put(2, 0, scene.ellipsis(), style);
        }
    } else if marks.len() > capacity || (width == 2 && !marks.is_empty()) {
        canvas.put(1, 0, scene.ellipsis(), style);
    } else {
        let first_x = u16::from(marks.len() < 3);
        for (x, mark) in (first_x..).zip(marks) {
            canvas.put(x, 0, mark.glyph, mark.style);
        }
    }
}

/// The cell's name and its marks, as a line of text.
pub fn as_line(appearance: &CellAppearance, cell: Cell, theme: &Theme) -> Line<'static> {
    let mut line = Line::from(Span::styled(format!("{cell}:"), theme.dim));
    if let Some(value) = appearance.value {
        return line + Span::styled(format!(" {}", value.glyph), theme.title);
    }
    for mark in appearance.marks() {
        let style = mark.role.map_or(Style::new(), |role| role_sign_and_style(role, theme).1);
        let signed: String = mark.sign.into_iter().chain([mark.digit.symbol()]).collect();
        line.extend([Span::raw(" "), Span::styled(signed, style)]);
    }
    line
}
