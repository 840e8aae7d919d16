//! Moving around the board: the cursor, the selection, and the keys that are followed by a digit.

use gridwise::general::{Cell, CellSet, Digit, Shape};
use ratatui::text::{Line, Span};

use super::panel::counted;
use crate::config::Action;
use crate::game::Color;
use crate::tui::canvas::Canvas;
use crate::tui::screen::Click;
use crate::tui::widgets::Board;

pub struct Cursor {
    cell: Cell,
    selection: CellSet,
    on_move: SelectionOnMove,
    highlight: Option<Digit>,
    awaiting: Option<Awaiting>,
}

/// What moving the cursor does to the selection.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SelectionOnMove {
    /// As in a text editor. This is the mode after Shift with an arrow, or a drag.
    Drop,
    /// The mode after cells were picked one by one.
    Keep,
    /// The mode while selecting by moving.
    Extend,
}

/// What the next digit is for.
#[derive(Clone, Copy)]
enum Awaiting {
    Row,
    Column,
    Highlight,
    Color,
}

/// What the cursor did with an action.
pub enum CursorResponse {
    Handled,
    /// The player chose a color, or none, for [`Cursor::targets`].
    SetColor(Option<Color>),
    Unhandled,
}

impl Cursor {
    pub fn new() -> Self {
        let (cell, selection) = (Cell::at(0, 0), CellSet::EMPTY);
        Self { cell, selection, on_move: SelectionOnMove::Drop, highlight: None, awaiting: None }
    }

    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The cells that a digit or color goes to: the selection, or else the cursor's cell.
    pub fn targets(&self) -> CellSet {
        if self.selection.is_empty() { self.cell.into() } else { self.selection }
    }

    /// The cells whose notes are filled or cleared: the selection, or else the whole board.
    pub fn scope(&self) -> CellSet {
        if self.selection.is_empty() { Shape::CLASSIC.cells() } else { self.selection }
    }

    pub fn highlight(&self) -> Option<Digit> {
        self.highlight
    }

    pub fn handle_action(&mut self, action: Action, empty_cells: CellSet) -> CursorResponse {
        if let Some(response) =
            self.awaiting.take().and_then(|what| self.handle_awaited_digit(what, action))
        {
            return response;
        }
        match action {
            Action::GoTo => self.awaiting = Some(Awaiting::Row),
            Action::Highlight => self.awaiting = Some(Awaiting::Highlight),
            Action::Color => self.awaiting = Some(Awaiting::Color),
            Action::Select if self.on_move == SelectionOnMove::Extend => {
                self.on_move = SelectionOnMove::Keep
            }
            Action::Select => {
                self.set_selection(self.selection | self.cell.into(), SelectionOnMove::Extend)
            }
            Action::ToggleCell if self.selection.contains(self.cell) => {
                self.set_selection(self.selection - self.cell.into(), SelectionOnMove::Keep);
            }
            Action::ToggleCell => {
                self.set_selection(self.selection | self.cell.into(), SelectionOnMove::Keep)
            }
            Action::SelectUp => self.extend_to(self.offset(-1, 0)),
            Action::SelectDown => self.extend_to(self.offset(1, 0)),
            Action::SelectLeft => self.extend_to(self.offset(0, -1)),
            Action::SelectRight => self.extend_to(self.offset(0, 1)),
            Action::Cancel if !self.selection.is_empty() => {
                self.set_selection(CellSet::EMPTY, SelectionOnMove::Drop)
            }
            Action::Cancel if self.highlight.is_some() => self.highlight = None,
            _ => match self.destination(action, empty_cells) {
                Some(cell) => self.move_to(cell),
                None => return CursorResponse::Unhandled,
            },
        }
        CursorResponse::Handled
    }

    pub fn handle_click(&mut self, Click { cell, extend }: Click) {
        self.awaiting = None;
        if extend {
            self.extend_to(cell);
        } else {
            self.set_selection(CellSet::EMPTY, SelectionOnMove::Drop);
            self.cell = cell;
        }
    }

    pub fn add_to_board(&self, board: &mut Board) {
        board.cursor = Some(self.cell);
        board.guides = true;
        board.selection = self.selection;
        board.highlight = self.highlight;
    }

    /// Says in the footer which digit is awaited, or how many cells are selected.
    pub fn draw_status(&self, canvas: &mut Canvas) {
        let (keys, theme) = (&canvas.config.keys, canvas.theme);
        let (none, cancel) = (keys.label(Action::Erase), keys.label(Action::Cancel));
        let selected = counted(self.selection.len(), "cell");
        let words = match self.awaiting {
            Some(Awaiting::Row) => "Go to which row? 1-9".to_owned(),
            Some(Awaiting::Column) => format!("Row {}, and which column? 1-9", self.cell.row() + 1),
            Some(Awaiting::Highlight) => format!("Highlight which digit? 1-9, {none} for none"),
            Some(Awaiting::Color) => format!("Color? {none} none "),
            None if self.selection.is_empty() => return,
            None if self.on_move == SelectionOnMove::Extend => {
                format!("{selected}; moving adds more. {cancel} ends.")
            }
            None => format!("{selected} to mark or color. {cancel} ends."),
        };
        let mut line = Line::from(Span::styled(words, theme.accent));
        if let Some(Awaiting::Color) = self.awaiting {
            // Each swatch shows its key, and the letter that a cell of that color has in its
            // corner.
            let swatches = theme.colors.iter().zip(1..=Color::COUNT).zip('a'..);
            let swatch = |((&style, key), badge)| Span::styled(format!(" {key}:{badge}"), style);
            line.extend(swatches.map(swatch));
        }
        canvas.status(line);
    }

    /// Handles the key after one that needs a digit. Returns `None` for an unrelated key, which
    /// then does what it always does.
    fn handle_awaited_digit(
        &mut self,
        awaiting: Awaiting,
        action: Action,
    ) -> Option<CursorResponse> {
        match (awaiting, action) {
            (Awaiting::Row, Action::Digit(row)) => {
                self.cell = Cell::at(row.index(), self.cell.column());
                self.awaiting = Some(Awaiting::Column);
            }
            (Awaiting::Column, Action::Digit(column)) => {
                self.move_to(Cell::at(self.cell.row(), column.index()));
            }
            (Awaiting::Highlight, Action::Digit(digit)) => self.highlight = Some(digit),
            (Awaiting::Highlight, Action::Erase) => self.highlight = None,
            (Awaiting::Color, Action::Digit(digit)) => match Color::new(digit.get()) {
                Some(color) => return Some(CursorResponse::SetColor(Some(color))),
                None => self.awaiting = Some(awaiting),
            },
            (Awaiting::Color, Action::Erase) => return Some(CursorResponse::SetColor(None)),
            (_, Action::Cancel | Action::Erase) => {}
            _ => return None,
        }
        Some(CursorResponse::Handled)
    }

    /// The cell that a movement key leads to. Returns `None` for any other action.
    fn destination(&self, action: Action, empty_cells: CellSet) -> Option<Cell> {
        let empty = || empty_cells.iter();
        let here = self.cell;
        let block = here.row() / 3 * 3 + here.column() / 3;
        let same_place_in = |block: usize| {
            Cell::at(block / 3 * 3 + here.row() % 3, block % 3 * 3 + here.column() % 3)
        };
        Some(match action {
            Action::Up => self.offset(-1, 0),
            Action::Down => self.offset(1, 0),
            Action::Left => self.offset(0, -1),
            Action::Right => self.offset(0, 1),
            Action::First => self.offset(0, -8),
            Action::Last => self.offset(0, 8),
            Action::BoxUp => self.offset(-3, 0),
            Action::BoxDown => self.offset(3, 0),
            Action::BoxLeft => self.offset(0, -3),
            Action::BoxRight => self.offset(0, 3),
            Action::NextBox => same_place_in((block + 1) % 9),
            Action::PreviousBox => same_place_in((block + 8) % 9),
            Action::NextEmpty => empty().find(|&cell| cell > here).or(empty().next())?,
            Action::PreviousEmpty => {
                empty().take_while(|&cell| cell < here).last().or(empty().last())?
            }
            _ => return None,
        })
    }

    /// The cell this far from the cursor, stopping at the edges.
    fn offset(&self, rows: isize, columns: isize) -> Cell {
        let shifted = |line: usize, by| line.saturating_add_signed(by).min(8);
        Cell::at(shifted(self.cell.row(), rows), shifted(self.cell.column(), columns))
    }

    fn move_to(&mut self, cell: Cell) {
        self.cell = cell;
        match self.on_move {
            SelectionOnMove::Drop => self.selection = CellSet::EMPTY,
            SelectionOnMove::Keep => {}
            SelectionOnMove::Extend => self.selection.insert(cell),
        }
    }

    fn extend_to(&mut self, cell: Cell) {
        self.selection |= CellSet::from(self.cell) | cell.into();
        self.cell = cell;
    }

    fn set_selection(&mut self, selection: CellSet, on_move: SelectionOnMove) {
        self.selection = selection;
        self.on_move = if selection.is_empty() { SelectionOnMove::Drop } else { on_move };
    }
}
