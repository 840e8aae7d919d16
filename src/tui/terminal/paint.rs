//! Turning one frame into the next with as few bytes as possible, for slow links.
//!
//! Ratatui's backend is not used for this. It restates both colors when either changes, moves the
//! cursor only by absolute position, and ends even an unchanged frame with a reset. That doubles
//! the bytes of a cursor move.

use std::cmp::min_by_key;
use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};
use ratatui::text::Span;

use super::capabilities::{Capabilities, Colors};
use super::graphics::{Graphics, ImagePainter};
use crate::tui::canvas::Frame;

/// Each attribute, with the codes that turn it on and off.
const ATTRIBUTES: [(Modifier, u8, u8); 6] = [
    (Modifier::BOLD, 1, 22),
    (Modifier::DIM, 2, 22),
    (Modifier::ITALIC, 3, 23),
    (Modifier::UNDERLINED, 4, 24),
    (Modifier::REVERSED, 7, 27),
    (Modifier::CROSSED_OUT, 9, 29),
];

/// The attributes that draw something even on a space.
const SHOWS_ON_SPACE: Modifier =
    Modifier::UNDERLINED.union(Modifier::REVERSED).union(Modifier::CROSSED_OUT);

pub struct Painter {
    ascii: bool,
    capabilities: Capabilities,
    /// What the terminal shows, if that is known.
    shown: Option<Frame>,
    pen: Pen,
    images: Option<ImagePainter>,
}

/// What to write to the terminal for a frame.
pub struct Output {
    pub text: String,
    pub has_images: bool,
}

/// The colors and attributes that the terminal gives to the next character written.
#[derive(Clone, Copy, Default, PartialEq)]
struct Pen {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl Painter {
    pub fn new(ascii: bool, capabilities: Capabilities) -> Self {
        Self { ascii, capabilities, shown: None, pen: Pen::default(), images: None }
    }

    pub fn set_ascii(&mut self, ascii: bool) {
        self.ascii = ascii;
    }

    pub fn set_graphics(&mut self, graphics: Option<Graphics>) {
        self.images = graphics.map(ImagePainter::new);
        self.forget_screen();
    }

    pub fn forget_screen(&mut self) {
        self.shown = None;
    }

    /// What to write to make the terminal show `frame`.
    pub fn paint(&mut self, mut frame: Frame) -> Output {
        frame.buffer.content.iter_mut().for_each(|cell| self.simplify(cell));
        let board = frame.image.take();
        let can_update = |shown: &Frame| {
            shown.buffer.area == frame.buffer.area
                && self.images.as_ref().is_none_or(|images| images.can_update_to(board.as_ref()))
        };
        let shown = self.shown.take().filter(can_update);
        let mut text = match &shown {
            Some(shown) => self.changes(&shown.buffer, Some(shown.focus), &frame),
            None => self.clear() + &self.changes(&Buffer::empty(frame.buffer.area), None, &frame),
        };
        let patches = match (&mut self.images, board) {
            (Some(images), Some(board)) => images.paint(board),
            _ => String::new(),
        };
        let has_images = !patches.is_empty();
        if has_images {
            text = text + &patches + &self.move_cursor(None, frame.focus);
        }
        if shown.is_none() {
            // This is a synchronized update, so that the cleared screen is never seen.
            text = format!("\x1b[?2026h{text}\x1b[?2026l");
        }
        self.shown = Some(frame);
        Output { text, has_images }
    }

    /// The output that empties the screen.
    fn clear(&mut self) -> String {
        self.pen = Pen::default();
        let delete_images = self.images.as_mut().map_or("", ImagePainter::clear);
        format!("{delete_images}\x1b[0m\x1b[2J")
    }

    /// The output for the cells that differ. Scattered changes, such as those of a highlighted
    /// digit, take fewer bytes when grouped by pen than in reading order, so both ways are tried.
    fn changes(&mut self, shown: &Buffer, cursor: Option<Position>, frame: &Frame) -> String {
        let mut cells = shown.diff(&frame.buffer);
        if cells.is_empty() && cursor == Some(frame.focus) {
            return String::new();
        }
        let in_reading_order = self.write_cells(&cells, frame);
        let mut pens = Vec::new();
        cells.sort_by_cached_key(|(_, _, cell)| {
            let pen = Pen::default().needed_for(cell);
            pens.iter().position(|&known| known == pen).unwrap_or_else(|| {
                pens.push(pen);
                pens.len() - 1
            })
        });
        let grouped_by_pen = self.write_cells(&cells, frame);
        let (out, pen) = min_by_key(in_reading_order, grouped_by_pen, |(out, _)| out.len());
        self.pen = pen;
        out
    }

    /// Returns the output that writes these cells and leaves the cursor at the frame's focus, and
    /// the terminal's pen after it.
    fn write_cells(&self, cells: &[(u16, u16, &Cell)], frame: &Frame) -> (String, Pen) {
        let (width, mut pen) = (frame.buffer.area.width, self.pen);
        let mut out = String::new();
        let mut at: Option<Position> = None;
        for &(x, y, cell) in cells {
            out.push_str(&self.move_cursor(at, Position::new(x, y)));
            pen.change_to(pen.needed_for(cell), &mut out);
            out.push_str(cell.symbol());
            // Terminals differ on where the cursor is after a wide character, or one in the last
            // column.
            let is_known = Span::raw(cell.symbol()).width() == 1 && x + 1 < width;
            at = is_known.then_some(Position::new(x + 1, y));
        }
        out.push_str(&self.move_cursor(at, frame.focus));
        (out, pen)
    }

    /// The shortest output that moves the cursor to `to`. `from` is where it is, if that is known.
    fn move_cursor(&self, from: Option<Position>, to: Position) -> String {
        let absolute = || format!("\x1b[{};{}H", to.y + 1, to.x + 1);
        // In Unix's raw mode, a line feed goes straight down.
        let max_line_feeds = if cfg!(unix) { 3 } else { 0 };
        let Some(from) = from.filter(|from| (from.y..=from.y + max_line_feeds).contains(&to.y))
        else {
            return absolute();
        };
        let across = match i32::from(to.x) - i32::from(from.x) {
            back @ -3..=0 => "\x08".repeat(back.unsigned_abs() as usize),
            1 => "\x1b[C".into(),
            ahead @ 2..10 => format!("\x1b[{ahead}C"),
            // Old terminals such as the VT100 can't go to a column alone.
            _ if self.capabilities.colors != Colors::Many => return absolute(),
            _ => format!("\x1b[{}G", to.x + 1),
        };
        min_by_key(across + &"\n".repeat((to.y - from.y).into()), absolute(), String::len)
    }

    /// Replaces characters that must not be sent, and removes styles that can't be seen, so that
    /// those never count as a change.
    fn simplify(&self, cell: &mut Cell) {
        let first = cell.symbol().chars().next().unwrap_or(' ');
        if cell.symbol().contains(char::is_control) {
            cell.set_char('?');
        } else if self.ascii && !cell.symbol().is_ascii() {
            cell.set_char(to_ascii(first));
        }
        cell.modifier -= self.capabilities.missing_attributes;
        if self.capabilities.colors == Colors::Eight && cell.fg == Color::Black {
            // Bold would turn it dark gray, which can't be read on a colored background.
            cell.modifier -= Modifier::BOLD;
        }
        if is_blank(cell) {
            (cell.fg, cell.modifier) = (Color::Reset, Modifier::empty());
        }
    }
}

fn is_blank(cell: &Cell) -> bool {
    cell.symbol() == " " && !cell.modifier.intersects(SHOWS_ON_SPACE)
}

fn to_ascii(character: char) -> char {
    match character {
        '━' => '=',
        '─' | '–' | '—' => '-',
        '┃' => '|',
        '│' => ':',
        '╍' => '~',
        '╏' => ';',
        '╌' => '-',
        '╎' | '▕' => '|',
        '═' | '║' | '▒' => '#',
        '╱' => '/',
        '╲' => '\\',
        '╳' => 'X',
        '○' | '◇' | '□' | '◉' => 'o',
        '◖' => '{',
        '◗' => '}',
        '\u{2500}'..='\u{257f}' => '+',
        '·' | '…' | '▁' | '▂' => '.',
        '▃' | '▄' => ':',
        '▅' | '▆' | '░' => '%',
        '▇' | '█' | '■' => '#',
        '∙' | '•' | '●' | '★' | '✓' => '*',
        '←' | '◀' | '◂' | '‹' => '<',
        '→' | '▶' | '▸' | '›' => '>',
        '↑' | '▲' | '◆' => '^',
        '↓' | '▼' => 'v',
        '×' | '✗' | 'ø' => 'x',
        'µ' => 'u',
        _ => '?',
    }
}

impl Pen {
    /// The pen that draws `cell` correctly with the least change from this one.
    fn needed_for(self, cell: &Cell) -> Self {
        if is_blank(cell) {
            Self { fg: self.fg, bg: cell.bg, modifier: self.modifier - SHOWS_ON_SPACE }
        } else {
            Self { fg: cell.fg, bg: cell.bg, modifier: cell.modifier }
        }
    }

    fn change_to(&mut self, next: Self, out: &mut String) {
        if *self != next {
            let by_changes = self.codes_to(next).join(";");
            let from_plain = Self::default()
                .codes_to(next)
                .iter()
                .map(|code| format!(";{code}"))
                .collect::<String>();
            let codes = if from_plain.len() < by_changes.len() { from_plain } else { by_changes };
            let _ = write!(out, "\x1b[{codes}m");
            *self = next;
        }
    }

    /// The parameters of the SGR sequence that changes this pen to `next`.
    fn codes_to(self, next: Self) -> Vec<String> {
        let mut codes = Vec::new();
        let mut modifier = self.modifier;
        for (attribute, _, off) in ATTRIBUTES {
            if (modifier - next.modifier).contains(attribute) {
                codes.push(off.to_string());
                // One code turns off both bold and dim.
                modifier -= if off == 22 { Modifier::BOLD | Modifier::DIM } else { attribute };
            }
        }
        let gained = ATTRIBUTES.iter().filter(|entry| (next.modifier - modifier).contains(entry.0));
        codes.extend(gained.map(|(_, on, _)| on.to_string()));
        codes.extend((self.fg != next.fg).then(|| color_code(next.fg, 30)));
        codes.extend((self.bg != next.bg).then(|| color_code(next.bg, 40)));
        codes
    }
}

/// The SGR parameter for a color. `base` is 30 for text and 40 for its background.
fn color_code(color: Color, base: usize) -> String {
    use Color::*;
    const NAMED: [Color; 16] = [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ];
    match (color, NAMED.iter().position(|&named| named == color)) {
        (Indexed(index), _) => format!("{};5;{index}", base + 8),
        (Rgb(red, green, blue), _) => format!("{};2;{red};{green};{blue}", base + 8),
        (_, Some(index)) => (base + index / 8 * 60 + index % 8).to_string(),
        (_, None) => (base + 9).to_string(),
    }
}
