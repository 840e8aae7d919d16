//! Where the board, the panel and the footer go on a terminal of any size.

mod geometry;
mod scale;
mod spot;
mod view;

use ratatui::layout::{Rect, Size};

pub use geometry::BoardGeometry;
pub use scale::{Lines, Scale};
pub use spot::Spot;
pub use view::{BoardView, Margins};

/// The width that panels are designed for: what is left of 80 columns beside a board with marks.
pub const PANEL_WIDTH: u16 = 22;
const MIN_PANEL_WIDTH: u16 = 14;
const MAX_PANEL_WIDTH: u16 = 42;
/// The height that panels are designed for, with the tabs: what is left of 24 rows above the footer.
const PANEL_HEIGHT: u16 = 22;
/// With the tabs.
const MIN_PANEL_HEIGHT: u16 = 13;
pub const MIN_TERMINAL_SIZE: Size = Size::new(40, 14);
/// A larger image would be slow to draw, and no easier to read.
const MAX_IMAGE_PIXELS: u16 = 1600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub board: BoardGeometry,
    /// The row that names the screens.
    pub tabs: Rect,
    pub panel: Rect,
    /// One row, or two if the terminal is tall enough.
    pub footer: Rect,
    /// Whether the panel has space for essentials only.
    pub is_small: bool,
    /// If the board is an image, the size of a character in pixels. Of `board`, only the area then
    /// counts.
    pub image_character: Option<Size>,
}

impl Layout {
    /// Centers the largest board that leaves a panel this wide. If none does, the panel narrows,
    /// and after that only part of the board is shown. Returns `None` if the terminal is too small
    /// even for that. In an upright terminal, the panel goes below a board that would be cramped.
    pub fn fit(terminal: Size, panel_width: u16, view: BoardView) -> Option<Self> {
        if terminal.width < MIN_TERMINAL_SIZE.width || terminal.height < MIN_TERMINAL_SIZE.height {
            return None;
        }
        let row_numbers = row_number_width(terminal, view);
        let space_beside = |gap_and_panel: u16| {
            let width = terminal.width.saturating_sub(row_numbers + gap_and_panel);
            Size::new(width, terminal.height - 1)
        };
        let boards = || Scale::all_for(view).map(|scale| BoardGeometry::new(view, scale));
        let largest_in = |space: Size| {
            boards()
                .find(|board| board.area.width <= space.width && board.area.height <= space.height)
        };
        let beside = largest_in(space_beside(2 + panel_width));
        let gains_on_beside = |above: &BoardGeometry| {
            beside.is_none_or(|BoardGeometry { scale, .. }| {
                scale.is_narrow() && above.scale.cell.width > scale.cell.width
            })
        };
        let above = space_above_panel(terminal, row_numbers).and_then(largest_in);
        if let Some(board) = above.filter(gains_on_beside) {
            return Some(Self::below(board, row_numbers, terminal));
        }
        let board = match beside {
            Some(board) => board,
            None => boards().last()?.cut_to(space_beside(1 + MIN_PANEL_WIDTH), view.focus),
        };
        Some(Self::around(board, row_numbers, terminal, panel_width))
    }

    /// Like [`Self::fit`], for a board that is an image: the largest square that leaves a panel this
    /// wide. If its cells would be too small, the board is text after all.
    pub fn fit_image(
        terminal: Size,
        panel_width: u16,
        view: BoardView,
        character: Size,
    ) -> Option<Self> {
        let as_text = Self::fit(terminal, panel_width, view)?;
        let is_above_panel = as_text.tabs.y >= as_text.board.area.bottom();
        let space = space_above_panel(terminal, 1).filter(|_| is_above_panel).unwrap_or(Size {
            width: terminal.width.saturating_sub(2 + panel_width),
            // The footer keeps two rows: a sixel image that reaches the last may scroll the screen.
            height: terminal.height - 2,
        });
        let height = space.height.saturating_mul(character.height);
        let width = space.width.saturating_mul(character.width);
        let rows = height.min(width).min(MAX_IMAGE_PIXELS) / character.height;
        let side = rows * character.height;
        // Cells that are much lower than a character are harder to read than text. One more row of
        // them allows for the numbers of the columns.
        if 6 * usize::from(rows) < 5 * (view.rows().len() + 1) {
            return Some(as_text);
        }
        let mut board = as_text.board;
        board.area = Rect::new(0, 0, side.div_ceil(character.width), rows);
        let left_margin = u16::from(board.area.width + 3 + panel_width <= terminal.width);
        let layout = match is_above_panel {
            true => Self::below(board, 1, terminal),
            false => Self::around(board, left_margin, terminal, panel_width),
        };
        Some(Self { image_character: Some(character), ..layout })
    }

    /// Moves the board to its place, and puts the panel and the footer around it. Only the size of
    /// the board's area counts. `row_numbers` columns stay free on its left.
    fn around(
        mut board: BoardGeometry,
        row_numbers: u16,
        terminal: Size,
        panel_width: u16,
    ) -> Self {
        let board_right = row_numbers + board.area.width;
        let body_height = board.area.height.max(PANEL_HEIGHT.min(terminal.height - 2));
        let is_small =
            board_right + 2 + PANEL_WIDTH > terminal.width || body_height + 1 < PANEL_HEIGHT;
        let gap = if is_small { 1 } else { 2 };
        let before_panel = board_right + gap;
        // If there are columns to spare, one is left blank on the right of the panel.
        let margin = u16::from(terminal.width > before_panel + panel_width);
        let width = (terminal.width - margin).min(before_panel + MAX_PANEL_WIDTH);
        let height = terminal.height.min(body_height + 2);
        let (x, y) = ((terminal.width - width) / 2, (terminal.height - height) / 2);
        board.area.x = x + row_numbers;
        board.area.y = y + (body_height - board.area.height) / 2;
        let tabs = Rect::new(x + before_panel, y, width - before_panel, 1);
        Self {
            board,
            tabs,
            panel: Rect { y: y + gap, height: body_height - gap, ..tabs },
            footer: Rect::new(
                board.area.x,
                y + body_height,
                width - row_numbers,
                height - body_height,
            ),
            is_small,
            image_character: None,
        }
    }

    /// Like [`Self::around`], with the panel between the board and the footer.
    fn below(mut board: BoardGeometry, row_numbers: u16, terminal: Size) -> Self {
        let panel_height = PANEL_HEIGHT.min(terminal.height - board.area.height - 2);
        let top = (terminal.height - board.area.height - panel_height - 2) / 2;
        board.area.x = row_numbers + (terminal.width - row_numbers - board.area.width) / 2;
        board.area.y = top;
        let width = board.area.width.max(MAX_PANEL_WIDTH).min(terminal.width - 1);
        let tabs = Rect::new((terminal.width - width).div_ceil(2), board.area.bottom(), width, 1);
        let is_small = panel_height < PANEL_HEIGHT;
        let gap = if is_small { 1 } else { 2 };
        let panel = Rect { y: tabs.y + gap, height: panel_height - gap, ..tabs };
        let footer = Rect { y: panel.bottom(), height: 2, ..tabs };
        Self { board, tabs, panel, footer, is_small, image_character: None }
    }
}

/// The space for a board above the panel, if the terminal is taller than it is wide. A character is
/// about twice as tall as it is wide.
fn space_above_panel(terminal: Size, row_numbers: u16) -> Option<Size> {
    let height = terminal.height.checked_sub(MIN_PANEL_HEIGHT + 2)?;
    let is_upright = terminal.height > terminal.width / 2;
    is_upright.then_some(Size::new(terminal.width - row_numbers, height))
}

/// How many columns to keep on the left of the board for the numbers of its rows.
fn row_number_width(terminal: Size, view: BoardView) -> u16 {
    if terminal.width == MIN_TERMINAL_SIZE.width {
        return 0;
    }
    // At 80 columns, a zoomed grid has space for all its marks only if a number's second digit goes
    // on the border.
    if view.rows().len() > 9 { 2 } else { 1 }
}
