//! What the signs and colors of a step's picture mean. Only those that can be seen are named.

use gridwise::general::{Candidate, House, HouseKind, HouseSet, NamedSet, Picture, Step};
use gridwise::logic::Role;
use ratatui::buffer;
use ratatui::text::{Line, Span};

use super::board::{image_sample, node_letters, role_sign_and_style, set_style};
use crate::drawing::Palette;
use crate::tui::canvas::Canvas;

const ROLES: [Role; 6] =
    [Role::Pattern, Role::Fin, Role::On, Role::Off, Role::Eliminated, Role::Placed];
const IMAGE_ROLE_SIGNS: [&str; 6] = ["●", "◆", "■", "□", "ø", "◉"];

/// A sample from the board, and what it means.
type Entry = (Span<'static>, String);

/// The legend of one of a step's pictures, with as many entries on a row as fit. The board must have
/// been drawn.
pub fn lines(step: &Step, picture: &Picture, canvas: &Canvas) -> Vec<Line<'static>> {
    // A picture that only places a digit needs none.
    if picture.marks.iter().all(|&(_, role)| role == Role::Placed) {
        return Vec::new();
    }
    let entries = match &canvas.image {
        Some(image) => image_entries(step, picture, &image.palette),
        None => text_entries(step, picture, canvas),
    };
    let mut lines: Vec<Line> = Vec::new();
    for (sample, meaning) in entries {
        let entry = Line::from(sample) + Span::styled(format!(" {meaning}"), canvas.theme.dim);
        match lines.last_mut().filter(|line| line.width() + 2 + entry.width() <= canvas.width()) {
            Some(line) => line.extend([Span::raw("  ")].into_iter().chain(entry)),
            None => lines.push(entry),
        }
    }
    lines
}

fn text_entries(step: &Step, picture: &Picture, canvas: &Canvas) -> Vec<Entry> {
    let mut entries = tint_entries(picture, canvas);
    entries.extend(role_entries(step, picture, canvas));
    if let Some(&(_, last)) = node_letters(picture).last() {
        entries.push((Span::raw(format!("a-{last}")), "chain order".to_owned()));
    }
    entries
}

/// For a board that is an image, each sample is the character that is most like its shape there.
fn image_entries(step: &Step, picture: &Picture, palette: &Palette) -> Vec<Entry> {
    let sample = |sign: &str, hue| image_sample(sign, hue, palette);
    let mut entries = Vec::new();
    for set in &picture.sets {
        entries.push((sample(&set.name.to_string(), palette.set(set)), digits_of(set)));
    }
    for (sign, color, houses) in
        [("▒", palette.house, picture.houses), ("░", palette.cover, picture.cover)]
    {
        if !houses.is_empty() {
            entries.push((sample(sign, color), short_names(houses)));
        }
    }
    for (role, sign) in ROLES.into_iter().zip(IMAGE_ROLE_SIGNS) {
        let is_shown =
            |&(candidate, _): &(Candidate, Role)| shown_role(picture, candidate) == Some(role);
        if picture.marks.iter().any(is_shown) {
            entries.push((sample(sign, palette.role(role)), step.label(role).to_owned()));
        }
    }
    for (is_strong, sign, color, meaning) in
        [(true, "──", palette.pattern, "strong link"), (false, "╌╌", palette.fin, "weak link")]
    {
        if picture.links.iter().any(|link| link.is_strong == is_strong) {
            entries.push((sample(sign, color), meaning.to_owned()));
        }
    }
    entries
}

/// "{137}".
fn digits_of(set: &NamedSet) -> String {
    let digits: String = set.digits.iter().map(|digit| digit.to_string()).collect();
    format!("{{{digits}}}")
}

/// Whether any character of the board passes a test.
fn board_has(canvas: &Canvas, test: impl Fn(&buffer::Cell) -> bool) -> bool {
    canvas.layout.board.area.positions().any(|point| test(&canvas.buffer[point]))
}

/// The sets, cells and houses. The tint of one may hide that of another.
fn tint_entries(picture: &Picture, canvas: &Canvas) -> Vec<Entry> {
    let theme = canvas.theme;
    let mut entries = Vec::new();
    for set in &picture.sets {
        let letter = Span::styled(set.name.to_string(), set_style(set, theme));
        entries.push((letter, digits_of(set)));
    }
    let (cells_sign, cells_meaning) = match picture.link {
        Some(_) => ("<", "this line"),
        None if picture.cells.is_empty() => ("#", ""),
        None => ("#", "its cells"),
    };
    for (mono_sign, style, meaning) in [
        (cells_sign, theme.pattern_cell, cells_meaning.to_owned()),
        ("·", theme.house, short_names(picture.houses)),
        ("~", theme.cover, short_names(picture.cover)),
    ] {
        let (sample, is_shown) = match theme.is_mono {
            true => (mono_sign, board_has(canvas, |shown| shown.symbol() == mono_sign)),
            false => (" ", board_has(canvas, |shown| Some(shown.bg) == style.bg)),
        };
        if is_shown && !meaning.is_empty() {
            entries.push((Span::styled(sample, style), meaning));
        }
    }
    entries
}

/// A role is shown by its sign if the board has that, and otherwise by one of its digits.
fn role_entries(step: &Step, picture: &Picture, canvas: &Canvas) -> Vec<Entry> {
    let mut entries = Vec::new();
    for role in ROLES {
        let mut marked = picture.marks.iter().map(|&(candidate, _)| candidate);
        let is_shown = |&candidate: &Candidate| shown_role(picture, candidate) == Some(role);
        let Some(candidate) = marked.find(is_shown) else { continue };
        let (sign, style) = role_sign_and_style(role, canvas.theme);
        let sign = sign.to_string();
        let has_sign = canvas.theme.is_mono || board_has(canvas, |shown| shown.symbol() == sign);
        let sample = if has_sign { sign } else { candidate.digit.to_string() };
        entries.push((Span::styled(sample, style), step.label(role).to_owned()));
    }
    entries
}

/// A candidate's last mark counts, and a placed digit hides the other marks of its cell.
fn shown_role(picture: &Picture, candidate: Candidate) -> Option<Role> {
    let hides_it = |&(other, role): &(Candidate, Role)| {
        role == Role::Placed && other.cell == candidate.cell && other != candidate
    };
    let last = picture.marks.iter().rfind(|&&(marked, _)| marked == candidate);
    last.map(|&(_, role)| role).filter(|_| !picture.marks.iter().any(hides_it))
}

/// "r1 r5 b9".
fn short_names(houses: HouseSet) -> String {
    let name = |house: House| {
        let letter = match house.kind() {
            HouseKind::Row => 'r',
            HouseKind::Column => 'c',
            HouseKind::Box => 'b',
            _ => return house.to_string(),
        };
        format!("{letter}{}", house.number() + 1)
    };
    houses.iter().map(name).collect::<Vec<_>>().join(" ")
}
