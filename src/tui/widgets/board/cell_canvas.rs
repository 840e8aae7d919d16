//! The part of the frame that one cell covers.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

/// Its coordinates count from the cell's top left.
pub struct CellCanvas<'a> {
    pub area: Rect,
    pub buffer: &'a mut Buffer,
    /// The theme's text style, for characters that have no color of their own.
    pub plain: Style,
}

impl CellCanvas<'_> {
    /// Where the digit that fills the cell goes.
    pub fn center(&self) -> (u16, u16) {
        (self.area.width / 2, (self.area.height - 1) / 2)
    }

    pub fn put(&mut self, x: u16, y: u16, character: char, style: Style) {
        let style = Style { fg: style.fg.or(self.plain.fg).or(Some(Color::Reset)), ..style };
        let target = &mut self.buffer[(self.area.x + x, self.area.y + y)];
        // It keeps the background that is there, but no attribute of the character that it covers.
        target.modifier = self.plain.add_modifier;
        target.set_char(character).set_style(style);
    }

    pub fn fill(&mut self, character: char, style: Style) {
        for y in 0..self.area.height {
            (0..self.area.width).for_each(|x| self.put(x, y, character, style));
        }
    }
}
