//! Drawing that the game, practice and review share.

use gridwise::general::{Cell, CellSet, Clash, DigitSet, Picture, Position};
use gridwise::logic::Technique;
use ratatui::text::Span;

use crate::config::Action;
use crate::game::{self, Hint, MarkKind};
use crate::tui::canvas::Canvas;
use crate::tui::click::{ClickableLine, Target};
use crate::tui::layout::PANEL_WIDTH;
use crate::tui::text;
use crate::tui::widgets::{Board, Explanation};

/// The board with everything that the player has written on it.
pub fn board_from_game<'a>(written: &game::Board) -> Board<'a> {
    let mut board = Board { grid: written.grid(), ..Board::new(written.puzzle()) };
    for cell in written.rules().cells() {
        board.notes[cell.index()] = written.marks(MarkKind::Note, cell);
        board.box_marks[cell.index()] = written.marks(MarkKind::Box, cell);
        board.colors[cell.index()] = written.color(cell).map(game::Color::index);
    }
    if written.candidate_colors().next().is_some() {
        let position = written.position();
        for (candidate, color) in written.candidate_colors() {
            if written.is_left(candidate, &position) {
                board.notes[candidate.cell.index()].insert(candidate.digit);
                board.candidate_colors.push((candidate, color.index()));
            }
        }
    }
    board
}

/// Replaces the player's notes, which may be few or none, with the candidates that a hint reasons
/// from, as far as `remaining` still has them. Singles that are found by scanning need no
/// candidates.
pub fn show_premises(hint: &Hint, remaining: &Position, board: &mut Board) {
    // Their letters would be taken for those of a chain.
    board.candidate_colors.clear();
    if let Hint::Step(step, premises) = hint
        && !matches!(step.technique(), Technique::FullHouse | Technique::HiddenSingle)
    {
        for cell in premises.rules().cells() {
            board.notes[cell.index()] = premises.candidates(cell) & remaining.candidates(cell);
        }
    }
}

/// The actions that type these digits.
pub fn digit_actions(digits: DigitSet) -> Vec<Action> {
    digits.iter().map(Action::Digit).collect()
}

/// How many of each digit are still to be placed in the cells of one grid. A click on a digit or
/// its count is a press of its key.
pub fn draw_digits_left(
    board: &game::Board,
    grid: CellSet,
    highlight: DigitSet,
    canvas: &mut Canvas,
) {
    let (theme, side) = (canvas.theme, board.puzzle().shape().side());
    let gap = if canvas.width() >= "Left".len() + 2 * side { " " } else { "" };
    let (mut digits, mut counts) = (ClickableLine::default(), ClickableLine::default());
    for digit in board.rules().digits() {
        let left = side.saturating_sub((board.cells_holding(digit) & grid).len());
        let style = match left {
            _ if highlight.contains(digit) => theme.highlight,
            0 => theme.dim,
            _ => theme.title,
        };
        let gap = Span::raw(if digit.index() > 0 { gap } else { "" });
        let count = match left {
            0 => "·".to_owned(),
            1..=9 => left.to_string(),
            _ => "+".to_owned(),
        };
        let target = Target::Action(Action::Digit(digit));
        for (row, span) in
            [(&mut digits, Span::styled(digit.to_string(), style)), (&mut counts, count.into())]
        {
            row.push_target(gap.clone(), target);
            row.push_target(span, target);
        }
    }
    let label = if canvas.width() > "Digit".len() + digits.width() { "Digit" } else { "" };
    for (label, row) in [(label, digits), ("Left", counts)] {
        let width = canvas.width().saturating_sub(row.width()).min("Digit ".len());
        let mut line = ClickableLine::default();
        line.push(Span::styled(format!("{label:width$}"), theme.dim));
        line.append(row);
        canvas.clickable_line(&line);
    }
}

/// A label and its value, kept close together however wide the panel is.
pub fn draw_figure(label: &str, value: impl ToString, canvas: &mut Canvas) {
    let width = canvas.width().min(PANEL_WIDTH.into()).saturating_sub(label.len());
    let value = format!("{:>width$}", value.to_string());
    canvas.line(vec![Span::styled(label, canvas.theme.dim), value.into()]);
}

/// An explanation that is only text under a title, with some cells to point at.
pub fn plain_explanation(
    title: impl Into<String>,
    words: impl Into<String>,
    cells: CellSet,
) -> Explanation {
    let mut picture = Picture::default();
    (picture.text, picture.cells) = (words.into(), cells);
    Explanation::plain(title, picture)
}

/// It starts with a capital, unless the first word is a cell's name.
pub fn clash_sentence(clash: &Clash) -> String {
    let words = format!("{clash}.");
    let starts_with_cell = words.split(' ').next().is_some_and(|word| word.parse::<Cell>().is_ok());
    if starts_with_cell { words } else { text::capitalized(&words) }
}

/// A count with its noun, such as "1 move" or "3 moves".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Names the cells, as in "r1c3, r1c4 and r2c2". More than four are only counted.
pub fn cell_names(cells: CellSet) -> String {
    let names: Vec<_> = cells.iter().map(|cell| cell.to_string()).collect();
    match names.as_slice() {
        [only] => only.clone(),
        [most @ .., last] if most.len() < 4 => format!("{} and {last}", most.join(", ")),
        _ => counted(names.len(), "cell"),
    }
}
