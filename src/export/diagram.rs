//! Draws grids as text with box lines, for people to read.

use anstyle::{AnsiColor, Style as AnsiStyle};
use gridwise::general::{Candidate, Digit, Grid, Kind, NamedSet, Picture, Position, Puzzle, Rule};
use gridwise::logic::Role;

use super::Style;
use super::lattice::{self, Areas, CellText};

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
pub(super) fn boxed(grid: &Grid, puzzle: &Puzzle, style: Style) -> String {
    let cell_text = |cell| {
        let is_given = puzzle.givens().get(cell).is_some();
        let ansi = if is_given { AnsiStyle::new().bold() } else { AnsiColor::Cyan.on_default() };
        CellText::new(grid.get(cell).map(|digit| (digit, ansi)), style)
    };
    lattice::draw(puzzle.rules(), cell_text, style.ascii)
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
    lattice::draw(position.rules(), cell_text, style.ascii)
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

/// Paragraphs for what a grid does not show: who set the puzzle, and its rules with their cells.
pub(super) fn rules_in_words(puzzle: &Puzzle) -> Vec<String> {
    let (rules, source) = (puzzle.rules(), puzzle.source());
    let mut paragraphs = vec![match (source.title.as_str(), source.author.as_str()) {
        (title, "") => title.to_owned(),
        ("", author) => format!("By {author}"),
        (title, author) => format!("{title}, by {author}"),
    }];
    paragraphs.extend(source.prose.lines().map(String::from));
    let shows_cages = Areas::cages(rules).is_some();
    for kind in rules.kinds() {
        let is_drawn = kind == Kind::Region || kind == Kind::Cage && shows_cages;
        let placed = rules.of_kind(kind).filter(|rule| !is_drawn && !rule.cells.is_empty());
        paragraphs.extend(rules.of_kind(kind).map(|rule| rule.sentence(rules.shape())));
        paragraphs.push(Vec::from_iter(placed.map(Rule::to_string)).join("  "));
    }
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.dedup();
    paragraphs
}
