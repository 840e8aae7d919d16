//! Moving around the board: the cursor, the selection, and the keys that are followed by a digit.

use std::sync::Arc;

use gridwise::general::{Cell, CellSet, DigitSet, Picture, Rules};
use ratatui::text::{Line, Span};

use super::movement::{destination, opposite_edge};
use super::panel::{counted, digit_actions};
use crate::config::Action;
use crate::game::Color;
use crate::tui::canvas::Canvas;
use crate::tui::screen::Click;
use crate::tui::widgets::Board;

pub struct Cursor {
    /// Whether a step over an edge leads to the opposite one.
    pub wraps: bool,
    rules: Arc<Rules>,
    cell: Cell,
    /// The top left cell of the grid that the cursor is in. In a samurai, a cell may be in two, and
    /// then the cursor stays in the grid that it came from.
    grid: Cell,
    is_zoomed: bool,
    selection: CellSet,
    on_move: SelectionOnMove,
    highlight: DigitSet,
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
    /// A row's number, of which `tens` has been typed if the board has more than nine rows.
    Row {
        tens: Option<usize>,
    },
    Column {
        row: usize,
        tens: Option<usize>,
    },
    Highlight,
    /// Each digit is added to the highlighted ones, or dropped from them.
    SeveralHighlights,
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
    pub fn new(rules: &Arc<Rules>) -> Self {
        Self {
            wraps: false,
            rules: rules.clone(),
            cell: Cell::at(0, 0),
            grid: Cell::at(0, 0),
            is_zoomed: false,
            selection: CellSet::EMPTY,
            on_move: SelectionOnMove::Drop,
            highlight: DigitSet::EMPTY,
            awaiting: None,
        }
    }

    /// The cells of the grid that the cursor is in, which only in a samurai are not all the cells.
    pub fn grid_cells(&self) -> CellSet {
        self.rules.shape().grid_cells(self.grid)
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
        if self.selection.is_empty() { self.rules.cells() } else { self.selection }
    }

    pub fn highlight(&self) -> DigitSet {
        self.highlight
    }

    pub fn set_highlight(&mut self, digits: DigitSet) {
        self.highlight = digits & self.rules.digits();
    }

    pub fn ask_for_highlight(&mut self) {
        self.awaiting = Some(Awaiting::Highlight);
    }

    pub fn ask_for_several_highlights(&mut self) {
        self.awaiting = Some(Awaiting::SeveralHighlights);
    }

    pub fn ask_for_color(&mut self) {
        self.awaiting = Some(Awaiting::Color);
    }

    pub fn is_asking(&self) -> bool {
        self.awaiting.is_some()
    }

    pub fn is_asking_for_color(&self) -> bool {
        matches!(self.awaiting, Some(Awaiting::Color))
    }

    pub fn has_selection(&self) -> bool {
        !self.selection.is_empty()
    }

    pub fn handle_action(&mut self, action: Action, empty_cells: CellSet) -> CursorResponse {
        if let Some(response) =
            self.awaiting.take().and_then(|what| self.handle_awaited_digit(what, action))
        {
            return response;
        }
        match action {
            Action::GoTo => self.awaiting = Some(Awaiting::Row { tens: None }),
            Action::Zoom if self.rules.shape().is_samurai() => self.is_zoomed = !self.is_zoomed,
            Action::Highlight => self.ask_for_highlight(),
            Action::Color => self.ask_for_color(),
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
            Action::SelectUp | Action::SelectDown | Action::SelectLeft | Action::SelectRight => {
                self.extend_to(self.destination(action, empty_cells).unwrap_or(self.cell));
            }
            Action::Cancel if !self.selection.is_empty() => {
                self.set_selection(CellSet::EMPTY, SelectionOnMove::Drop)
            }
            Action::Cancel if !self.highlight.is_empty() => self.highlight = DigitSet::EMPTY,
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
            self.set_cell(cell);
        }
    }

    /// The grid to zoom to: the cursor's, unless a picture is about another. A picture that spans
    /// several grids needs the whole board.
    pub fn zoom(&self, picture: Option<&Picture>) -> Option<Cell> {
        let mut shown = CellSet::EMPTY;
        if let Some(picture) = picture {
            shown = picture.cells | self.rules.cells_of_any(picture.houses | picture.cover);
            shown |= picture.marks.iter().map(|(candidate, _)| candidate.cell).collect();
        }
        self.grid_with(shown).filter(|_| self.is_zoomed)
    }

    /// A grid that has all these cells, and if possible the cursor's own.
    fn grid_with(&self, cells: CellSet) -> Option<Cell> {
        let shape = self.rules.shape();
        let mut corners = [self.grid].into_iter().chain(shape.grids().iter().copied());
        corners.find(|&corner| cells.is_subset(shape.grid_cells(corner)))
    }

    /// Call it after the board has been given its picture.
    pub fn add_to_board(&self, board: &mut Board) {
        board.cursor = Some(self.cell);
        board.zoom = self.zoom(board.picture);
        board.guides = true;
        board.selection = self.selection;
        board.highlight = self.highlight;
    }

    /// Says in the footer which digit is awaited, or how many cells are selected.
    pub fn draw_status(&self, canvas: &mut Canvas) {
        let (keys, theme) = (&canvas.config.keys, canvas.theme);
        let (none, cancel) = (keys.label(Action::Erase), keys.label(Action::Cancel));
        let selected = counted(self.selection.len(), "cell");
        let digits = keys.label_all(&digit_actions(self.rules.digits()));
        let numbers = match self.rules.shape().extent() {
            extent @ 10.. => format!("01-{extent}"),
            extent => format!("1-{extent}"),
        };
        let words = match self.awaiting {
            Some(Awaiting::Row { .. }) => format!("Go to which row? {numbers}"),
            Some(Awaiting::Column { row, .. }) => {
                format!("Row {}, and which column? {numbers}", row + 1)
            }
            Some(Awaiting::Highlight) => {
                let again = keys.label(Action::Highlight);
                format!("Highlight which digit? {digits}, {none} for none, {again} for several")
            }
            Some(Awaiting::SeveralHighlights) => {
                let confirm = keys.label(Action::Confirm);
                format!("Highlight which digits? {digits} adds or drops one. {confirm} ends.")
            }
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
            (Awaiting::Row { .. } | Awaiting::Column { .. }, Action::Digit(digit)) => {
                self.type_coordinate(awaiting, digit.get().into());
            }
            // The key for erasing is the 0.
            (Awaiting::Row { .. } | Awaiting::Column { .. }, Action::Erase) => {
                self.type_coordinate(awaiting, 0);
            }
            (Awaiting::Highlight, Action::Digit(digit)) => self.set_highlight(digit.into()),
            (Awaiting::Highlight | Awaiting::SeveralHighlights, Action::Erase) => {
                self.highlight = DigitSet::EMPTY;
            }
            (Awaiting::Highlight, Action::Highlight) => self.ask_for_several_highlights(),
            (Awaiting::SeveralHighlights, Action::Digit(digit)) => {
                let (digit, before) = (DigitSet::from(digit), self.highlight);
                self.set_highlight((before | digit) - (before & digit));
                self.ask_for_several_highlights();
            }
            (Awaiting::SeveralHighlights, Action::Confirm) => {}
            (Awaiting::Color, Action::Digit(digit)) => match Color::new(digit.get()) {
                Some(color) => return Some(CursorResponse::SetColor(Some(color))),
                None => self.awaiting = Some(awaiting),
            },
            (Awaiting::Color, Action::Erase) => return Some(CursorResponse::SetColor(None)),
            (_, Action::Cancel) => {}
            _ => return None,
        }
        Some(CursorResponse::Handled)
    }

    /// Takes the next digit of the row or column to go to. Where numbers have two digits, one that
    /// can't be the first of two is a whole number.
    fn type_coordinate(&mut self, mut awaiting: Awaiting, digit: usize) {
        let extent = self.rules.shape().extent();
        let (Awaiting::Row { tens } | Awaiting::Column { tens, .. }) = &mut awaiting else {
            return;
        };
        if extent > 9 && tens.is_none() && digit * 10 <= extent {
            *tens = Some(digit);
            self.awaiting = Some(awaiting);
            return;
        }
        let number = tens.unwrap_or(0) * 10 + digit;
        let Some(line) = number.checked_sub(1).filter(|&line| line < extent) else { return };
        let cells = self.rules.cells();
        let nearest = |row, column: usize| {
            let in_row = cells.iter().filter(|cell| cell.row() == row);
            in_row.min_by_key(|cell| cell.column().abs_diff(column)).expect("every row has cells")
        };
        if let Awaiting::Column { row, .. } = awaiting {
            self.move_to(nearest(row, line));
        } else {
            self.set_cell(nearest(line, self.cell.column()));
            self.awaiting = Some(Awaiting::Column { row: line, tens: None });
        }
    }

    /// While one grid is zoomed to, the keys for the next empty cell stay in it until it is full.
    fn destination(&self, action: Action, empty_cells: CellSet) -> Option<Cell> {
        let in_view = empty_cells & self.grid_cells();
        let empty = if self.is_zoomed && !in_view.is_empty() { in_view } else { empty_cells };
        let cell = destination(action, self.cell, &self.rules, empty)?;
        let wraps = self.wraps && cell == self.cell;
        opposite_edge(action, cell, &self.rules).filter(|_| wraps).or(Some(cell))
    }

    pub fn set_cell(&mut self, cell: Cell) {
        self.grid = self.grid_with(cell.into()).unwrap_or(self.grid);
        self.cell = cell;
    }

    fn move_to(&mut self, cell: Cell) {
        self.set_cell(cell);
        match self.on_move {
            SelectionOnMove::Drop => self.selection = CellSet::EMPTY,
            SelectionOnMove::Keep => {}
            SelectionOnMove::Extend => self.selection.insert(cell),
        }
    }

    fn extend_to(&mut self, cell: Cell) {
        self.selection |= CellSet::from(self.cell) | cell.into();
        self.set_cell(cell);
    }

    fn set_selection(&mut self, selection: CellSet, on_move: SelectionOnMove) {
        self.selection = selection;
        self.on_move = if selection.is_empty() { SelectionOnMove::Drop } else { on_move };
    }
}
