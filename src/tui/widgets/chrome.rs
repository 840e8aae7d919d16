//! What surrounds every screen: the tabs above the panel, and the footer under the board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use crate::config::{Action, Config, Theme};
use crate::tui::canvas::{Canvas, Footer};
use crate::tui::click::{ClickableLine, Target};
use crate::tui::layout::{MIN_TERMINAL_SIZE, PANEL_WIDTH};
use crate::tui::notice::Notice;
use crate::tui::tab::Tab;
use crate::tui::text;

/// Blanks an area, in the theme's background.
pub fn clear(area: Rect, buffer: &mut Buffer, theme: &Theme) {
    Clear.render(area, buffer);
    buffer.set_style(area, theme.text);
}

/// Grays out everything drawn so far, so that a dialog stands out from it.
pub fn fade(canvas: &mut Canvas) {
    let style = canvas.theme.text.patch(canvas.theme.faded);
    for cell in &mut canvas.buffer.content {
        cell.set_style(Style::reset()).set_style(style);
    }
    if let Some(image) = &mut canvas.image {
        image.is_faded = true;
    }
}

/// Where each tab's name goes, with a space on either side. A narrow row has only the current one.
fn tab_areas(row: Rect, current: Tab) -> impl Iterator<Item = (Tab, Rect)> {
    let shown = Tab::ALL.into_iter().filter(move |&tab| row.width >= PANEL_WIDTH || tab == current);
    shown.scan(row.x - 1, move |x, tab| {
        let area = Rect { x: *x, width: tab.title().len() as u16 + 2, ..row };
        *x = area.right();
        Some((tab, area))
    })
}

pub fn draw_tabs(canvas: &mut Canvas, current: Tab) {
    for (tab, area) in tab_areas(canvas.layout.tabs, current) {
        let style = if tab == current { canvas.theme.selected } else { canvas.theme.dim };
        text::draw_line(canvas.buffer, area, &Line::styled(tab.title(), style).centered());
        canvas.on_click(area, Target::Tab(tab));
    }
}

/// A title in place of the tabs, for a dialog that fills the screen.
pub fn draw_title(canvas: &mut Canvas, title: &str) {
    let row = canvas.layout.tabs;
    let row = Rect { x: row.x - 1, width: row.width + 1, ..row };
    text::draw_line(
        canvas.buffer,
        row,
        &Span::styled(format!(" {title} "), canvas.theme.selected).into(),
    );
}

/// Draws the key hints in the last row. A notice or status goes above them, or in their place if
/// the footer has only one row. There, a short status stands before them.
pub fn draw_footer(canvas: &mut Canvas, notice: Option<&Notice>) {
    let (area, theme) = (canvas.layout.footer, canvas.theme);
    let width = usize::from(area.width);
    let message = match (notice, canvas.footer.status.take()) {
        (Some(notice), _) => {
            let style = if notice.is_warning { theme.warning } else { Style::new() };
            text::wrap(&notice.text, width, style)
        }
        (None, Some(status)) if status.width() > width => {
            let style = status.spans.first().map_or(Style::new(), |span| span.style);
            text::wrap(&status.to_string(), width, status.style.patch(style))
        }
        (None, status) => status.into_iter().collect(),
    };
    let marks = canvas.footer.marks.take().filter(|_| message.is_empty());
    let leaves_room = |line: &Line| line.width() + "  ? help  q quit".len() <= width;
    let (above, prefix) = match area.height {
        1 if notice.is_none() && message.len() == 1 && leaves_room(&message[0]) => {
            (Vec::new(), message.into_iter().next())
        }
        1 => (message, marks),
        _ => (message.into_iter().chain(marks).collect(), None),
    };
    let has_hints = above.len() < area.height.into();
    // A message that is too long for the footer grows upward, over the board.
    let height = (above.len() + usize::from(has_hints)).min(area.bottom().into()) as u16;
    let rows = Rect { y: area.bottom() - height, height, ..area };
    // The margins are cleared too, or a row label would look like part of a copied line.
    clear(Rect { x: 0, width: canvas.buffer.area.width, ..rows }, canvas.buffer, theme);
    canvas.on_click(rows, Target::Nothing);
    text::draw_lines(canvas.buffer, rows, &above);
    if has_hints {
        let hints = key_hints_line(prefix, &canvas.footer, width, canvas.config);
        canvas.draw_clickable_line(Rect { y: area.bottom() - 1, height: 1, ..area }, &hints);
    }
}

/// The footer's last row: `prefix`, as many key hints as fit, and then the keys for help and quit.
/// The smallest terminal has quit only if the screen lists it.
fn key_hints_line(
    prefix: Option<Line<'static>>,
    footer: &Footer,
    width: usize,
    config: &Config,
) -> ClickableLine {
    let ends_with_quit = width > MIN_TERMINAL_SIZE.width.into();
    let mut ending = ClickableLine::default();
    if !footer.is_typing {
        ending = ClickableLine::key_hint(&[Action::Help], "help", config);
        if ends_with_quit {
            ending.join(ClickableLine::key_hint(&[Action::Quit], "quit", config));
        }
    }
    let mut line = ClickableLine::from(prefix.unwrap_or_default());
    for (actions, what) in &footer.key_hints {
        if ends_with_quit && *actions == [Action::Quit] {
            continue;
        }
        let mut longer = line.clone();
        longer.join(ClickableLine::key_hint(actions, what, config));
        if longer.width_with(&ending) > width {
            break;
        }
        line = longer;
    }
    line.join(ending);
    line
}

pub fn draw_too_small(buffer: &mut Buffer, terminal: Size) {
    let words =
        format!("Too small: gridwise needs {MIN_TERMINAL_SIZE}, and this window is {terminal}.");
    let lines = text::wrap(&words, buffer.area.width.into(), Style::new());
    text::draw_lines(buffer, buffer.area, &lines);
}
