//! The colors of the board's image, from the theme and the terminal's background.

use std::sync::LazyLock;

use ratatui::style::{Color as TerminalColor, Style};

use crate::config::{Config, Theme};
use crate::drawing::{BLACK, Color, Palette};

/// The colors of these themes are chosen for text. An image has the same hues, in shades of its own.
static STANDARD_THEMES: LazyLock<Vec<Theme>> =
    LazyLock::new(|| ["default", "dark", "light"].into_iter().flat_map(Theme::built_in).collect());

pub fn from_config(config: &Config) -> Palette {
    let theme = config.unfitted_theme.as_ref().unwrap_or(&config.theme);
    let terminal = config.terminal_colors;
    let background = theme.text.bg.and_then(to_rgb).or(terminal.background).unwrap_or(BLACK);
    let mut palette = Palette::new(background);
    let follow = |color: &mut Color, style_in: &dyn Fn(&Theme) -> Style| {
        let style = style_in(theme);
        if STANDARD_THEMES.iter().all(|standard| style_in(standard) != style) {
            *color = main_color(style).unwrap_or(*color);
        }
    };
    follow(&mut palette.wall, &|theme| theme.frame);
    follow(&mut palette.cell_line, &|theme| theme.rule);
    follow(&mut palette.given, &|theme| theme.given);
    follow(&mut palette.entry, &|theme| theme.entry);
    follow(&mut palette.note, &|theme| theme.note);
    follow(&mut palette.box_mark, &|theme| theme.box_mark);
    follow(&mut palette.cursor, &|theme| theme.cursor);
    follow(&mut palette.marking_cursor, &|theme| theme.marking_cursor);
    follow(&mut palette.selection, &|theme| theme.selection);
    follow(&mut palette.highlight, &|theme| theme.highlight);
    follow(&mut palette.clash, &|theme| theme.clash);
    follow(&mut palette.house, &|theme| theme.house);
    follow(&mut palette.cover, &|theme| theme.cover);
    follow(&mut palette.pattern, &|theme| theme.pattern);
    follow(&mut palette.fin, &|theme| theme.fin);
    follow(&mut palette.on, &|theme| theme.on);
    follow(&mut palette.off, &|theme| theme.off);
    follow(&mut palette.eliminated, &|theme| theme.eliminated);
    follow(&mut palette.placed, &|theme| theme.placed);
    for (index, color) in palette.colors.iter_mut().enumerate() {
        follow(color, &|theme| theme.colors[index]);
    }
    for (index, color) in palette.heat.iter_mut().enumerate() {
        follow(color, &|theme| theme.heat[index]);
    }
    if config.digit_colors && !theme.is_mono {
        palette.digits =
            Some(config.theme.digits.map(|style| main_color(style).unwrap_or(palette.given)));
    }
    if let Some(foreground) = terminal.foreground.filter(|_| theme.is_mono) {
        palette.given = foreground;
    }
    palette.is_mono = theme.is_mono;
    palette.shades_cursor_houses = config.highlight_houses;
    palette.highlights_cursor_digit = config.highlight_digit;
    palette
}

/// The color that a style is known by: its background if it has one.
fn main_color(style: Style) -> Option<Color> {
    style.bg.or(style.fg).and_then(to_rgb)
}

/// The color as xterm shows it. The terminal's own text color or background gives `None`.
fn to_rgb(color: TerminalColor) -> Option<Color> {
    use TerminalColor::*;
    const NAMED: [(TerminalColor, Color); 16] = [
        (Black, [0, 0, 0]),
        (Red, [205, 0, 0]),
        (Green, [0, 205, 0]),
        (Yellow, [205, 205, 0]),
        (Blue, [0, 0, 238]),
        (Magenta, [205, 0, 205]),
        (Cyan, [0, 205, 205]),
        (Gray, [229, 229, 229]),
        (DarkGray, [127, 127, 127]),
        (LightRed, [255, 0, 0]),
        (LightGreen, [0, 255, 0]),
        (LightYellow, [255, 255, 0]),
        (LightBlue, [92, 92, 255]),
        (LightMagenta, [255, 0, 255]),
        (LightCyan, [0, 255, 255]),
        (White, [255, 255, 255]),
    ];
    match color {
        Rgb(red, green, blue) => Some([red, green, blue]),
        Indexed(index @ 0..16) => Some(NAMED[usize::from(index)].1),
        // These form a cube with six levels of red, green and blue.
        Indexed(index @ 16..232) => {
            let levels = [36, 6, 1].map(|place| (index - 16) / place % 6);
            Some(levels.map(|level| if level == 0 { 0 } else { 55 + 40 * level }))
        }
        Indexed(gray) => Some([8 + 10 * (gray - 232); 3]),
        named => NAMED.iter().find(|(name, _)| *name == named).map(|&(_, color)| color),
    }
}
