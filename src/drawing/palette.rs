//! The colors of a drawn board.

use gridwise::general::{Digit, Ink, NamedSet};
use gridwise::logic::Role;

use super::Board;
use super::color::{self, Color};
use crate::config::{CELL_COLORS, HEAT_LEVELS};

const RED: Color = [229, 57, 53];
const ORANGE: Color = [245, 140, 30];
const YELLOW: Color = [240, 200, 30];
const GREEN: Color = [50, 175, 80];
const TEAL: Color = [20, 175, 175];
const BLUE: Color = [45, 130, 240];
const INDIGO: Color = [120, 120, 235];
const PURPLE: Color = [185, 95, 225];
const GRAY: Color = [135, 138, 145];

/// The contrast that WCAG asks of small text.
const TEXT_CONTRAST: f32 = 4.5;

/// Each color is given at full strength. The drawing makes tints of it for backgrounds, and makes it
/// lighter or darker where text would be hard to read.
#[derive(Clone, Debug, PartialEq)]
pub struct Palette {
    pub background: Color,
    pub wall: Color,
    /// The thin lines between cells.
    pub cell_line: Color,

    pub given: Color,
    pub entry: Color,
    pub note: Color,
    pub box_mark: Color,
    /// A color for each digit, in place of those of givens and entries.
    pub digits: Option<[Color; 9]>,
    /// A color for the cell of each digit. These are used as they are.
    pub digit_backgrounds: Option<[Color; Digit::COUNT]>,

    pub cursor: Color,
    /// The cursor while digits write marks or colors.
    pub marking_cursor: Color,
    pub selection: Color,
    pub highlight: Color,
    pub clash: Color,
    pub colors: [Color; CELL_COLORS],
    pub heat: [Color; HEAT_LEVELS],

    pub house: Color,
    pub cover: Color,
    pub pattern: Color,
    pub fin: Color,
    pub on: Color,
    pub off: Color,
    pub eliminated: Color,
    pub placed: Color,

    /// Whether every color is replaced by that of the givens.
    pub is_mono: bool,
    pub shades_cursor_houses: bool,
    pub highlights_cursor_digit: bool,
}

impl Palette {
    /// Colors that suit this background, whether it is dark or light.
    pub fn new(background: Color) -> Self {
        let text = color::text_on(background);
        let towards_text = |fraction| color::mix(background, text, fraction);
        Self {
            background,
            wall: towards_text(0.7),
            cell_line: towards_text(0.24),
            given: towards_text(0.94),
            entry: BLUE,
            note: towards_text(0.7),
            box_mark: ORANGE,
            digits: None,
            digit_backgrounds: None,
            cursor: BLUE,
            marking_cursor: PURPLE,
            selection: INDIGO,
            highlight: YELLOW,
            clash: RED,
            colors: [RED, ORANGE, GREEN, TEAL, PURPLE, GRAY],
            heat: [BLUE, YELLOW, ORANGE, RED],
            house: INDIGO,
            cover: YELLOW,
            pattern: BLUE,
            fin: PURPLE,
            on: GREEN,
            off: ORANGE,
            eliminated: RED,
            placed: GREEN,
            is_mono: false,
            shades_cursor_houses: true,
            highlights_cursor_digit: true,
        }
    }

    fn hue(&self, color: Color) -> Color {
        if self.is_mono { self.given } else { color }
    }

    /// The color for text and thin lines on this background.
    pub(super) fn legible(&self, color: Color, background: Color) -> Color {
        color::with_contrast(self.hue(color), background, TEXT_CONTRAST)
    }

    /// The color as an outline, or as a fill that stands out.
    pub fn strong(&self, color: Color) -> Color {
        let ratio = if color::is_dark(self.background) { TEXT_CONTRAST } else { 3.0 };
        color::with_contrast(self.hue(color), self.background, ratio)
    }

    /// A background with some of this color mixed in. `strength` goes from 0 to 1.
    pub(super) fn tint(&self, background: Color, color: Color, strength: f32) -> Color {
        // A yellow that was dark enough to read on white would make a brown tint.
        let ratio = if color::is_dark(self.background) { TEXT_CONTRAST } else { 1.6 };
        let vivid = color::with_contrast(self.hue(color), self.background, ratio);
        color::mix(background, vivid, if self.is_mono { strength * 0.6 } else { strength })
    }

    pub(super) fn ink(&self, ink: Ink) -> Color {
        match ink {
            Ink::Text => self.given,
            Ink::Gray => GRAY,
            Ink::Red => RED,
            Ink::Orange => ORANGE,
            Ink::Yellow => YELLOW,
            Ink::Green => GREEN,
            Ink::Teal => TEAL,
            Ink::Blue => BLUE,
            Ink::Purple => PURPLE,
        }
    }

    pub fn role(&self, role: Role) -> Color {
        match role {
            Role::Fin => self.fin,
            Role::On => self.on,
            Role::Off => self.off,
            Role::Eliminated => self.eliminated,
            Role::Placed => self.placed,
            _ => self.pattern,
        }
    }

    pub(super) fn cursor_of(&self, board: &Board) -> Color {
        if board.cursor_word.is_some() { self.marking_cursor } else { self.cursor }
    }

    pub fn set(&self, set: &NamedSet) -> Color {
        self.colors[set_color_index(set)]
    }
}

/// Which of the player's cell colors a step's named set has. The first sets get those that are least
/// like the colors of the roles.
pub fn set_color_index(set: &NamedSet) -> usize {
    const ORDER: [usize; CELL_COLORS] = [4, 1, 3, 2, 0, 5];
    ORDER[('A'..set.name).count() % CELL_COLORS]
}
