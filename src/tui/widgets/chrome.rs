//! What surrounds every screen: the tabs above the panel, and the footer under the board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use crate::config::{Action, Config, Theme};
use crate::tui::canvas::{Canvas, Footer};
use crate::tui::layout::{MIN_TERMINAL_SIZE, PANEL_WIDTH};
use crate::tui::notice::Notice;
use crate::tui::tab::Tab;
use crate::tui::text;

/// A key and what it does.
pub fn key_hint(keys: &str, what: &str, theme: &Theme) -> [Span<'static>; 2] {
    [Span::styled(keys.to_owned(), theme.key), Span::styled(format!(" {what}"), theme.dim)]
}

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
pub fn tab_areas(row: Rect, current: Tab) -> impl Iterator<Item = (Tab, Rect)> {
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
/// the footer has only one row.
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
    let hints = |prefix| key_hints_line(prefix, &canvas.footer, width, canvas.config);
    let lines = match (message.len(), area.height) {
        (0, 1) => vec![hints(marks)],
        (0, _) => marks.into_iter().chain([hints(None)]).collect(),
        (1, 2) => message.into_iter().chain([hints(None)]).collect(),
        _ => message,
    };
    // A message that is too long for the footer grows upward, over the board.
    let height = lines.len().min(area.bottom().into()) as u16;
    let rows = Rect { y: area.bottom() - height, height, ..area };
    // The margins are cleared too, or a row label would look like part of a copied line.
    clear(Rect { x: 0, width: canvas.buffer.area.width, ..rows }, canvas.buffer, theme);
    text::draw_lines(canvas.buffer, rows, &lines);
}

/// The footer's last row: `prefix`, as many key hints as fit, and then the keys for help and quit.
/// The smallest terminal leaves out quit.
fn key_hints_line(
    prefix: Option<Line<'static>>,
    footer: &Footer,
    width: usize,
    config: &Config,
) -> Line<'static> {
    let spaced = |keys: &str, what: &str| {
        Line::from_iter(key_hint(keys, what, &config.theme).into_iter().chain([Span::raw("  ")]))
    };
    let hint_if_bound = |action, what| {
        let key = config.keys.label_all(&[action]);
        if key.is_empty() || footer.is_typing { Line::default() } else { spaced(&key, what) }
    };
    let mut help_and_quit = hint_if_bound(Action::Help, "help");
    if width > MIN_TERMINAL_SIZE.width.into() {
        help_and_quit.extend(hint_if_bound(Action::Quit, "quit"));
    }
    // The last hint needs no space after it.
    help_and_quit.spans.pop();
    let mut line = prefix.map(|prefix| prefix + Span::raw("  ")).unwrap_or_default();
    for hint in footer.key_hints.iter().map(|(keys, what)| spaced(keys, what)) {
        if line.width() + hint.width() + help_and_quit.width() > width {
            break;
        }
        line.extend(hint);
    }
    line.extend(help_and_quit);
    line
}

pub fn draw_too_small(buffer: &mut Buffer, terminal: Size) {
    let words =
        format!("Too small: gridwise needs {MIN_TERMINAL_SIZE}, and this window is {terminal}.");
    let lines = text::wrap(&words, buffer.area.width.into(), Style::new());
    text::draw_lines(buffer, buffer.area, &lines);
}
