//! Where the board, the panel and the footer go on a terminal of any size.

use gridwise::general::{Cell, Shape};
use ratatui::layout::{Position, Rect, Size};

/// The width that panels are designed for: what is left of 80 columns beside a board with marks.
pub const PANEL_WIDTH: u16 = 22;
const MAX_PANEL_WIDTH: u16 = 42;
pub const MIN_TERMINAL_SIZE: Size = Size::new(40, 14);

/// The sizes that a board comes in, largest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Marks three by three, and a line between all rows.
    LargeRuled,
    /// Marks three by three.
    Large,
    /// Marks 1 to 5 above 6 to 9.
    Medium,
    /// No marks, and a line between all rows.
    Compact,
    /// No marks, and lines only around boxes.
    Small,
}

impl Scale {
    const fn cell(self) -> Size {
        match self {
            Self::LargeRuled | Self::Large => Size::new(7, 3),
            Self::Medium => Size::new(5, 2),
            Self::Compact => Size::new(3, 1),
            Self::Small => Size::new(2, 1),
        }
    }

    /// The space that the line between two cells of a box takes.
    const fn grid_line(self) -> Size {
        match self {
            Self::LargeRuled | Self::Compact => Size::new(1, 1),
            Self::Large | Self::Medium => Size::new(1, 0),
            Self::Small => Size::new(0, 0),
        }
    }

    /// The distance from one box's border to the next.
    const fn box_stride(self) -> Size {
        let (cell, line) = (self.cell(), self.grid_line());
        let padding = matches!(self, Self::Small) as u16;
        let width = 3 * cell.width + 2 * line.width + padding + 1;
        Size::new(width, 3 * cell.height + 2 * line.height + 1)
    }

    const fn size(self) -> Size {
        Size::new(3 * self.box_stride().width + 1, 3 * self.box_stride().height + 1)
    }
}

/// The scale of the board, and its place on the terminal.
#[derive(Clone, Copy, Debug)]
pub struct BoardGeometry {
    pub scale: Scale,
    /// The area that the board covers, with its outer border.
    pub area: Rect,
}

impl BoardGeometry {
    pub fn shows_marks(self) -> bool {
        self.scale.cell().height > 1
    }

    /// Whether there is a line between the rows of a box.
    pub fn has_lines_between_rows(self) -> bool {
        self.scale.grid_line().height > 0
    }

    pub fn box_stride(self) -> Size {
        self.scale.box_stride()
    }

    pub fn cell_area(self, cell: Cell) -> Rect {
        let (size, line, box_stride) =
            (self.scale.cell(), self.scale.grid_line(), self.scale.box_stride());
        let (row, column) = (cell.row() as u16, cell.column() as u16);
        let x = 1 + column / 3 * box_stride.width + column % 3 * (size.width + line.width);
        let y = 1 + row / 3 * box_stride.height + row % 3 * (size.height + line.height);
        Rect::new(self.area.x + x, self.area.y + y, size.width, size.height)
    }

    /// Where the digit that fills a cell goes.
    pub fn cell_center(self, cell: Cell) -> Position {
        let area = self.cell_area(cell);
        Position::new(area.x + area.width / 2, area.y + (area.height - 1) / 2)
    }

    pub fn cell_at(self, point: Position) -> Option<Cell> {
        Shape::CLASSIC.cells().iter().find(|&cell| self.cell_area(cell).contains(point))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub board: BoardGeometry,
    /// The row that names the screens.
    pub tabs: Rect,
    pub panel: Rect,
    /// One row, or two if the terminal is tall enough.
    pub footer: Rect,
}

impl Layout {
    /// Centers the largest board that leaves a panel this wide. Returns `None` if the terminal is
    /// too small for any.
    pub fn fit(terminal: Size, panel_width: u16) -> Option<Self> {
        if terminal.width < MIN_TERMINAL_SIZE.width || terminal.height < MIN_TERMINAL_SIZE.height {
            return None;
        }
        let fits = |scale: &Scale| {
            let board = scale.size();
            board.width + 3 + panel_width <= terminal.width && board.height < terminal.height
        };
        let scales = [Scale::LargeRuled, Scale::Large, Scale::Medium, Scale::Compact];
        Some(Self::around(
            scales.into_iter().find(fits).unwrap_or(Scale::Small),
            terminal,
            panel_width,
        ))
    }

    /// Places the panel and the footer around a board of this scale.
    fn around(scale: Scale, terminal: Size, panel_width: u16) -> Self {
        let board = scale.size();
        let extra_gap = u16::from(scale != Scale::Small);
        let row_numbers = u16::from(terminal.width > MIN_TERMINAL_SIZE.width);
        let before_panel = row_numbers + board.width + 1 + extra_gap;
        // If there are columns to spare, one is left blank on the right of the panel.
        let margin = u16::from(terminal.width > before_panel + panel_width);
        let width = (terminal.width - margin).min(before_panel + MAX_PANEL_WIDTH);
        let height = terminal.height.min(board.height + 2);
        let (x, y) = ((terminal.width - width) / 2, (terminal.height - height) / 2);
        let tabs = Rect::new(x + before_panel, y, width - before_panel, 1);
        Self {
            board: BoardGeometry {
                scale,
                area: Rect::new(x + row_numbers, y, board.width, board.height),
            },
            tabs,
            panel: Rect { y: y + 1 + extra_gap, height: board.height - 1 - extra_gap, ..tabs },
            footer: Rect::new(
                x + row_numbers,
                y + board.height,
                width - row_numbers,
                height - board.height,
            ),
        }
    }
}
