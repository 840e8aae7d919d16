//! What one cell shows, whatever the board's scale. No meaning is shown by color alone: each has a
//! sign too.

mod aids;
mod digits;
mod tints;

use gridwise::general::{Cell, Digit, NamedSet};
use gridwise::logic::Role;
use ratatui::style::{Color, Style};

use super::scene::Scene;
use crate::config::{CELL_COLORS, HEAT_LEVELS, Theme};
use crate::drawing::set_color_index;
use crate::tui::layout::Lines;

/// What fills a shaded cell if the theme has no tint for it.
pub const SHADE_FILLER: char = '░';
pub const HEAT_SIGNS: [char; HEAT_LEVELS] = ['.', ':', '*', '#'];

#[derive(Clone, Copy)]
pub struct CellAppearance {
    /// The style of the whole cell. If it has a text color, plain digits take that color.
    pub base_style: Style,
    /// The background of the house, shaded area or selection that the cell is in. The lines
    /// between two such cells get it too.
    pub region_color: Option<Color>,
    /// Whether it is highlighted because the cursor's cell sees it.
    pub is_in_guide: bool,
    /// The character for the places in the cell that hold no digit.
    pub filler: char,
    pub value: Option<Value>,
    marks: [Option<Mark>; Digit::COUNT],
    /// A sign in the cell's corner, such as the letter of its color.
    pub corner_sign: Option<char>,
    /// The letter of the step's named set that the cell is in.
    pub set_letter: Option<char>,
    /// The cursor's word, if it fills the cell.
    pub word: Option<&'static str>,
}

/// The digit that fills a cell.
#[derive(Clone, Copy)]
pub struct Value {
    pub glyph: char,
    pub style: Style,
    /// The characters to the left and right of the digit.
    pub brackets: [char; 2],
}

/// A pencil mark, or a candidate that has a role in a step.
#[derive(Clone, Copy)]
pub struct Mark {
    pub digit: Digit,
    pub glyph: char,
    pub style: Style,
    pub role: Option<Role>,
    /// The sign that goes before the digit, if there is space for it.
    pub sign: Option<char>,
    /// Whether the sign is the letter of its place in a chain, or of its color.
    pub is_lettered: bool,
}

/// How a candidate with this role in a step is drawn.
pub fn role_sign_and_style(role: Role, theme: &Theme) -> (char, Style) {
    match role {
        Role::Fin => ('^', theme.fin),
        Role::On => ('+', theme.on),
        Role::Off => ('-', theme.off),
        Role::Eliminated => ('x', theme.eliminated),
        Role::Placed => ('=', theme.placed),
        _ => ('*', theme.pattern),
    }
}

/// The letter that stands for one of the player's colors.
fn color_letter(color: u8) -> char {
    char::from(b'a' + color % CELL_COLORS as u8)
}

/// The tint of a named set's cells. Sets borrow the player's cell colors.
pub fn set_style(set: &NamedSet, theme: &Theme) -> Style {
    theme.colors[set_color_index(set)]
}

impl CellAppearance {
    pub fn new(scene: &Scene, cell: Cell) -> Self {
        let mut appearance = Self {
            base_style: Self::checkerboard(scene, cell),
            region_color: None,
            is_in_guide: false,
            filler: ' ',
            value: None,
            marks: [None; Digit::COUNT],
            corner_sign: None,
            set_letter: None,
            word: None,
        };
        appearance.add_cage_and_guide(scene, cell);
        appearance.add_decoration(scene, cell);
        appearance.add_tints(scene, cell);
        appearance.add_digits(scene, cell);
        appearance.add_strong_links(scene, cell);
        appearance.add_candidate_colors(scene, cell);
        if let Some(picture) = scene.board.picture {
            appearance.add_roles(picture, cell, scene.theme);
        }
        appearance.add_node_letters(scene, cell);
        appearance.add_change(scene.board.change, cell, scene.theme);
        appearance.add_cursor_word(scene, cell);
        appearance
    }

    /// The shade that tells a cell from its neighbors where lines are lacking. On a board with no
    /// lines at all, it tells a box from its neighbors.
    pub fn checkerboard(scene: &Scene, cell: Cell) -> Style {
        let (height, width) = match scene.geometry.scale.lines {
            Lines::All => return Style::new(),
            Lines::None => scene.board.rules.shape().box_size().unwrap_or((1, 1)),
            Lines::AroundBoxes | Lines::BetweenColumns => (1, 1),
        };
        let is_shaded = (cell.row() / height + cell.column() / width) % 2 == 1;
        if is_shaded && scene.has_checkerboard { scene.theme.shade } else { Style::new() }
    }

    /// The marks, from the lowest digit up.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.marks.iter().flatten().copied()
    }
}
