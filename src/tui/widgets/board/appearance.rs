//! What one cell shows, whatever the board's scale. No meaning is shown by color alone: each has a
//! sign too.

use gridwise::general::{Candidate, Cell, Digit, HouseSet, NamedSet, Picture};
use gridwise::logic::Role;
use ratatui::style::{Color, Style};

use super::decorations::ink_letter;
use super::digit_sizes;
use super::scene::Scene;
use crate::config::{CELL_COLORS, HEAT_LEVELS, Theme};
use crate::drawing::{Change, set_color_index};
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
    /// Whether the sign is its letter in a chain, in place of its role's.
    pub is_node: bool,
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

/// The tint of a named set's cells. Sets borrow the player's cell colors.
pub fn set_style(set: &NamedSet, theme: &Theme) -> Style {
    theme.colors[set_color_index(set)]
}

/// A placed digit has brackets wherever its size and color don't set it apart, from marks or as an
/// entry.
fn brackets(scene: &Scene, is_given: bool) -> [char; 2] {
    let Scene { config, theme, .. } = *scene;
    let has_own_size = scene.has_small_marks() || scene.has_large_digits();
    // Without lines between columns, brackets on every digit would run together.
    let is_crowded = scene.geometry.scale.lines < Lines::BetweenColumns;
    if is_given && (theme.is_mono || (!has_own_size && theme.given.fg == theme.note.fg)) {
        ['[', ']']
    } else if !is_given && (theme.is_mono || config.digit_colors) && !(is_crowded && theme.is_mono)
    {
        ['(', ')']
    } else {
        [' ', ' ']
    }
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
        };
        appearance.add_cage_and_guide(scene, cell);
        appearance.add_decoration(scene, cell);
        appearance.add_tints(scene, cell);
        appearance.add_digits(scene, cell);
        if let Some(picture) = scene.board.picture {
            appearance.add_roles(picture, cell, scene.theme);
        }
        appearance.add_node_letters(scene, cell);
        appearance.add_change(scene.board.change, cell, scene.theme);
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

    fn tint(&mut self, style: Style) {
        // The earlier text color was chosen to suit the earlier background, so it goes with it.
        if style.bg.is_some() {
            self.base_style.fg = None;
        }
        self.base_style = self.base_style.patch(style);
    }

    /// Tints the cell as part of a house or selection. A theme without color fills it with
    /// `filler`.
    fn tint_region(&mut self, style: Style, filler: char, theme: &Theme) {
        self.tint(style);
        self.region_color = style.bg.or(self.region_color);
        if theme.is_mono && filler != ' ' {
            self.filler = filler;
        }
    }

    fn add_cage_and_guide(&mut self, scene: &Scene, cell: Cell) {
        let Scene { board, config, theme, .. } = *scene;
        if scene.decorations.of_cell(cell).cage.is_some() {
            self.tint(Style { bg: theme.cage.bg, ..Style::new() });
        }
        let shows_guides = board.guides && config.highlight_houses && board.picture.is_none();
        let sees = |cursor: Cell| cursor == cell || board.rules.peers(cursor).contains(cell);
        self.is_in_guide = shows_guides && board.cursor.is_some_and(sees);
        if self.is_in_guide {
            // Among the tints of rules, the guide takes the checkerboard's fainter shade.
            let is_faint = scene.decorations.has_tints && theme.shade.bg.is_some();
            self.tint_region(if is_faint { theme.shade } else { theme.guide }, ' ', theme);
        }
    }

    /// Tints the cell for a rule. If the theme has no such tint, characters take its place.
    fn add_decoration(&mut self, scene: &Scene, cell: Cell) {
        let decoration = scene.decorations.of_cell(cell);
        if let Some(color) = scene.tint_of(cell) {
            self.tint(Style::new().bg(color));
            let shade = decoration.shade.and_then(|ink| scene.shade_color(ink));
            self.region_color = shade.or(self.region_color);
            return;
        }
        if let Some(ink) = decoration.shade {
            self.filler = SHADE_FILLER;
            self.corner_sign = ink_letter(ink).filter(|_| scene.theme.is_mono);
        }
        // A line shows where it crosses the grid's lines, or in a cell that holds nothing else.
        let Scene { board, geometry, .. } = *scene;
        let marks = board.notes[cell.index()] | board.box_marks[cell.index()];
        let is_blank = marks.is_empty() && board.grid.get(cell).is_none();
        if geometry.scale.lines != Lines::All && (!is_blank || geometry.scale.is_narrow()) {
            self.corner_sign = match decoration.strokes[..] {
                [] => self.corner_sign,
                [stroke, _] => Some(stroke.character()),
                _ => Some('╳'),
            };
        }
    }

    /// Applies the tints from least to most important, since each covers the one before.
    fn add_tints(&mut self, scene: &Scene, cell: Cell) {
        let Scene { board, theme, .. } = *scene;
        if let Some(color) = board.colors[cell.index()] {
            self.tint(theme.colors[usize::from(color) % CELL_COLORS]);
            self.corner_sign = Some(char::from(b'a' + color % CELL_COLORS as u8));
        }
        if let Some(level) = usize::from(board.heat[cell.index()]).min(HEAT_LEVELS).checked_sub(1) {
            self.tint(theme.heat[level]);
            self.corner_sign = Some(HEAT_SIGNS[level]);
        }
        if let Some(picture) = board.picture {
            let within = |houses: HouseSet| {
                board.rules.houses_of(cell).iter().any(|&house| houses.contains(house))
            };
            if within(picture.houses) {
                self.tint_region(theme.house, '·', theme);
            } else if within(picture.cover) {
                self.tint_region(theme.cover, ' ', theme);
                self.corner_sign = self.corner_sign.or(theme.is_mono.then_some('~'));
            }
            // While a proof is shown line by line, only the current line's cells stand out.
            if picture.link.map_or(picture.cells, |link| link.from | link.to).contains(cell) {
                self.tint(theme.pattern_cell);
                if theme.is_mono {
                    self.corner_sign = Some(if picture.link.is_some() { '<' } else { '#' });
                }
            }
            if let Some(set) = picture.sets.iter().find(|set| set.cells.contains(cell)) {
                self.tint(set_style(set, theme));
                self.set_letter = Some(set.name);
                self.corner_sign = self.set_letter;
            }
        }
        if board.selection.contains(cell) {
            self.tint_region(theme.selection, '▒', theme);
            self.corner_sign = self.corner_sign.or((!theme.is_mono).then_some('•'));
        }
        if board.cursor == Some(cell) && !scene.has_cursor_arrows() {
            self.tint(theme.cursor);
        }
    }

    fn add_digits(&mut self, scene: &Scene, cell: Cell) {
        let Scene { board, config, theme, .. } = *scene;
        // Without color, a highlight that followed the cursor could not be told from the cursor.
        let highlight_follows_cursor = board.guides && config.highlight_digit && !theme.is_mono;
        let under_cursor = board.cursor.and_then(|cursor| board.grid.get(cursor));
        let highlight = board
            .highlight
            .or(under_cursor.filter(|_| highlight_follows_cursor && board.picture.is_none()));
        let base_style = self.base_style;
        let digit_style = |style: Style, digit: Digit| match style.patch(base_style) {
            style if highlight == Some(digit) && board.cursor != Some(cell) => {
                style.patch(theme.highlight)
            }
            style => style,
        };
        let Some(digit) = board.grid.get(cell) else {
            let box_marks = board.box_marks[cell.index()];
            // A rule's tint is stronger than a shade, so notes need a stronger color on it.
            let strong_color = scene.tint_of(cell).and(theme.given.fg);
            let note_style = Style { fg: strong_color.or(theme.note.fg), ..theme.note };
            for digit in board.notes[cell.index()] | box_marks {
                let sign = box_marks.contains(digit).then_some('\'');
                let style = match sign {
                    Some(_) => digit_style(theme.box_mark, digit),
                    None => digit_style(note_style, digit),
                };
                // Bold is for placed digits. In mono they have brackets, and a box mark needs it.
                let style = if theme.is_mono { style } else { style.not_bold() };
                let glyph = if scene.has_small_marks() {
                    digit_sizes::small(digit)
                } else {
                    digit.symbol()
                };
                let mark = Mark { digit, glyph, style, role: None, sign, is_node: false };
                self.marks[digit.index()] = Some(mark);
            }
            return;
        };
        let is_given = board.givens.contains(cell);
        let mut style = if is_given { theme.given } else { theme.entry };
        if config.digit_colors && !theme.is_mono {
            style = style.patch(theme.digits[digit.index() % theme.digits.len()]);
        }
        let brackets = brackets(scene, is_given);
        let mut value = Value { glyph: digit.symbol(), style: digit_style(style, digit), brackets };
        if (board.clashes | board.mistakes).contains(cell) {
            value.style = value.style.patch(theme.clash);
            value.brackets = ['!', '!'];
        }
        self.value = Some(value);
    }

    fn add_roles(&mut self, picture: &Picture, cell: Cell, theme: &Theme) {
        for &(candidate, role) in picture.marks.iter().filter(|(marked, _)| marked.cell == cell) {
            let (sign, style) = role_sign_and_style(role, theme);
            let style = self.base_style.patch(style);
            if self.value.is_some() || role == Role::Placed {
                let glyph = self.value.map_or(candidate.digit.symbol(), |value| value.glyph);
                let sign = if role == Role::Placed && !theme.is_mono { ' ' } else { sign };
                self.value = Some(Value { glyph, style, brackets: [sign, sign] });
            } else {
                let (digit, role, sign) = (candidate.digit, Some(role), Some(sign));
                let mark = Mark { digit, glyph: digit.symbol(), style, role, sign, is_node: false };
                self.marks[digit.index()] = Some(mark);
            }
        }
    }

    /// Where colors tell the roles apart, a node's letter replaces its sign. In mono, the letter of
    /// the cell's first node goes in the corner.
    fn add_node_letters(&mut self, scene: &Scene, cell: Cell) {
        let mut nodes = scene.node_letters.iter().filter(|(candidate, _)| candidate.cell == cell);
        if scene.theme.is_mono {
            self.corner_sign = nodes.next().map(|&(_, letter)| letter).or(self.corner_sign);
            return;
        }
        for &(candidate, letter) in nodes {
            let mark = self.marks[candidate.digit.index()].as_mut();
            if let Some(mark) = mark.filter(|mark| mark.role != Some(Role::Eliminated)) {
                (mark.sign, mark.is_node) = (Some(letter), true);
            }
        }
    }

    fn add_change(&mut self, change: Option<Change>, cell: Cell, theme: &Theme) {
        let (glyph, style, brackets) = match (change, self.value) {
            (Some(Change::Placed(placed)), Some(value)) if placed == cell => {
                (value.glyph, theme.placed, ['+', ' '])
            }
            (Some(Change::Removed(Candidate { cell: emptied, digit })), _) if emptied == cell => {
                (digit.symbol(), theme.off.crossed_out(), ['-', ' '])
            }
            (Some(Change::DeadEnd(stuck)), _) if stuck == cell => ('X', theme.clash, ['>', '<']),
            _ => return,
        };
        self.tint(style.not_crossed_out());
        self.value = Some(Value { glyph, style, brackets });
    }
}
