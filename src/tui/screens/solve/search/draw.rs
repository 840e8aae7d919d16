//! Drawing one point of a search: the board, the counts, the latest event and the tree.

use gridwise::general::textbook::{Choice, Constraint, SearchEvent};
use gridwise::general::{Candidate, Cell, Picture, Position, Puzzle};
use gridwise::logic::Role;
use gridwise::textbook::Algorithm;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Snapshot;
use crate::tui::canvas::Canvas;
use crate::tui::text;
use crate::tui::widgets::{Board, Change};

/// The length of an event's reason, but for a long list of options. That many characters are kept
/// free, so that the tree under it doesn't jump from one event to the next.
const REASON_LENGTH: usize = 84;

impl Snapshot {
    pub fn draw_board(&self, puzzle: &Puzzle, shows_heat_map: bool, canvas: &mut Canvas) {
        let position = puzzle.position_with(&self.search.grid());
        let picture =
            self.event.filter(|_| !shows_heat_map).and_then(|event| picture_of(event, &position));
        let mut board = match shows_heat_map {
            true => Board { heat: self.heat(), grid: *position.grid(), ..Board::new(puzzle) },
            false => Board::from_position(&position),
        };
        board.picture = picture.as_ref();
        match self.event {
            Some(SearchEvent::Place(placed, _)) => board.change = Some(Change::Placed(placed.cell)),
            Some(SearchEvent::Undo(removed, _)) => board.change = Some(Change::Removed(removed)),
            Some(SearchEvent::DeadEnd(Constraint::Cell(cell))) => {
                board.change = Some(Change::DeadEnd(cell))
            }
            _ => {}
        }
        board.draw(canvas);
    }

    /// `has_spare_rows` is whether the panel is tall enough for more than the four main counts.
    pub fn draw_counts(&self, has_spare_rows: bool, canvas: &mut Canvas) {
        let counts = self.search.counts();
        let is_small = canvas.is_small();
        for (label, short, count) in [
            ("Placements", "In", counts.placements),
            ("Undos", "Out", counts.undos),
            ("Dead ends", "X", counts.dead_ends),
        ] {
            canvas.field(if is_small { short } else { label }, text::with_commas(count));
        }
        match self.algorithm {
            _ if is_small => {}
            Algorithm::Backtrack(_) => canvas.field("Passes", text::with_commas(counts.passes())),
            _ => canvas.field("Guesses", text::with_commas(counts.guesses)),
        }
        if self.algorithm == Algorithm::DancingLinks && has_spare_rows {
            canvas.field("Link updates", text::with_commas(counts.updates));
        }
    }

    /// Two rows for the constraint that the latest event is about, and its options.
    pub fn draw_choice(&self, canvas: &mut Canvas) {
        let (constraint, options) = match self.event {
            Some(SearchEvent::Choose(choice)) => {
                (choice.constraint(), options(choice, None, canvas))
            }
            Some(SearchEvent::Place(option, choice)) => {
                (choice.constraint(), options(choice, Some((option, true)), canvas))
            }
            Some(SearchEvent::Undo(option, choice)) => {
                (choice.constraint(), options(choice, Some((option, false)), canvas))
            }
            Some(SearchEvent::DeadEnd(constraint)) => {
                (constraint, Span::styled("none", canvas.theme.error).into())
            }
            _ => {
                canvas.field("Chosen", "-");
                return canvas.field("Options", "-");
            }
        };
        canvas.field("Chosen", constraint);
        canvas.pair(Span::styled("Options", canvas.theme.dim), options);
    }

    pub fn draw_event(&self, event: SearchEvent, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let style = match event {
            SearchEvent::Place(..) | SearchEvent::Solved => theme.good,
            SearchEvent::Undo(..) => theme.warning,
            SearchEvent::DeadEnd(_) => theme.error,
            _ => theme.accent,
        };
        canvas.text(&event.title(self.algorithm), style);
        let reason = event.reason(self.algorithm);
        let mut lines = text::wrap(&reason, canvas.width(), Style::new());
        lines.resize(lines.len().max(REASON_LENGTH.div_ceil(canvas.width())), Line::default());
        lines.into_iter().for_each(|line| canvas.line(line));
    }

    pub fn draw_heat_legend(&self, canvas: &mut Canvas) {
        let tries = |cell: &Cell| self.tries[cell.index()];
        let dim = |words| Span::styled(words, canvas.theme.dim);
        let shades = Board::heat_legend(canvas);
        canvas.line(Line::styled("Digits tried", canvas.theme.accent));
        canvas.line(Line::from_iter([dim("few")].into_iter().chain(shades).chain([dim(" many")])));
        if let Some(hottest) = self
            .search
            .grid()
            .shape()
            .cells()
            .iter()
            .max_by_key(tries)
            .filter(|cell| tries(cell) > 0)
        {
            canvas.field(&format!("Most: {hottest}"), text::with_commas(tries(&hottest).into()));
        }
    }
}

/// What the board marks for an event, besides the digit that comes or goes: the house of its
/// constraint, the options of one that has just been chosen, and the digits that leave a house no
/// place.
fn picture_of(event: SearchEvent, position: &Position) -> Option<Picture> {
    let rules = position.rules();
    let mut picture = Picture::default();
    let constraint = match event {
        SearchEvent::Choose(choice) => {
            picture.cells = choice.options().map(|option| option.cell).collect();
            picture.marks = choice.options().map(|option| (option, Role::Pattern)).collect();
            choice.constraint()
        }
        SearchEvent::Place(_, choice) => choice.constraint(),
        SearchEvent::DeadEnd(constraint @ Constraint::House(house, digit)) => {
            let empty_cells = rules.cells_of(house) & position.empty_cells();

            let blocking = position.grid().digits().filter(|&(cell, placed)| {
                placed == digit && rules.peers(cell).intersects(empty_cells)
            });
            picture.marks =
                blocking.map(|(cell, _)| (Candidate::new(cell, digit), Role::Pattern)).collect();
            constraint
        }
        _ => return None,
    };
    if let Constraint::House(house, _) = constraint {
        picture.houses.insert(house);
    }
    Some(picture)
}

/// A choice's options, with a sign on those that have failed and on the one that is placed.
/// `latest` is the last that was tried, and whether it is still on the board.
fn options(choice: Choice, latest: Option<(Candidate, bool)>, canvas: &Canvas) -> Line<'static> {
    let theme = canvas.theme;
    let mut line = Line::default();
    for option in choice.options() {
        let (sign, style) = match latest {
            Some((latest, true)) if option == latest => ("▶", theme.good),
            Some((latest, _)) if option <= latest => ("✗", theme.warning),
            _ => ("", Style::new()),
        };
        let space = if line.spans.is_empty() { "" } else { " " };
        let name = choice.option_name(option);
        line.push_span(Span::styled(format!("{space}{sign}{name}"), style));
    }
    line
}
