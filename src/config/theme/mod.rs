//! The styles of everything on screen.

mod background;

use std::path::Path;

use anyhow::Result;
use ratatui::style::{Color, Modifier, Style};

use super::source::{Entry, Source};

/// How many colors a player can give to cells.
pub const CELL_COLORS: usize = 6;
/// How many shades the heat map has.
pub const HEAT_LEVELS: usize = 4;

/// The themes that come with the program, with their text.
pub const BUILT_IN: [(&str, &str); 7] = [
    ("default", include_str!("../../../config/themes/default.toml")),
    ("dark", include_str!("../../../config/themes/dark.toml")),
    ("light", include_str!("../../../config/themes/light.toml")),
    ("high-contrast", include_str!("../../../config/themes/high-contrast.toml")),
    ("color-blind", include_str!("../../../config/themes/color-blind.toml")),
    ("eight-colors", include_str!("../../../config/themes/eight-colors.toml")),
    ("mono", include_str!("../../../config/themes/mono.toml")),
];

const MODIFIERS: [(&str, Modifier); 6] = [
    ("bold", Modifier::BOLD),
    ("dim", Modifier::DIM),
    ("italic", Modifier::ITALIC),
    ("underline", Modifier::UNDERLINED),
    ("reverse", Modifier::REVERSED),
    ("strike", Modifier::CROSSED_OUT),
];

/// Defines [`Theme`] from the names of its single styles and then those of its lists of styles.
macro_rules! theme {
    ($($style:ident)*; $($list:ident[$length:expr])*) => {
        /// config/themes/default.toml says what each style is for.
        #[derive(Clone, Debug, Default)]
        pub struct Theme {
            $(pub $style: Style,)*
            $(pub $list: [Style; $length],)*
            /// Whether the theme sets no color at all. The board then draws signs in place of colors.
            pub is_mono: bool,
        }

        impl Theme {
            /// Every text color and background color that the theme sets.
            pub fn used_colors(&self) -> impl Iterator<Item = Color> {
                let styles = [$(self.$style,)*].into_iter()$(.chain(self.$list))*;
                styles.flat_map(|style| [style.fg, style.bg]).flatten()
            }

            /// Each name that a theme file can set, with the style or list of styles that it sets.
            fn styles_by_name(&mut self) -> Vec<(String, &mut [Style])> {
                let name = |field: &str| field.replace('_', "-");
                vec![
                    $((name(stringify!($style)), std::slice::from_mut(&mut self.$style)),)*
                    $((name(stringify!($list)), &mut self.$list[..]),)*
                ]
            }
        }
    };
}

theme! {
    text dim faded title accent key selected good warning error
    frame rule guide_rule cage clue band
    given entry note box_mark highlight clash
    shade guide cursor marking_cursor selection
    house cover pattern_cell pattern fin on off eliminated placed;
    digits[9] colors[CELL_COLORS] heat[HEAT_LEVELS] inks[9]
}

impl Theme {
    /// The theme of this name in [`BUILT_IN`]. Each lists only how it differs from the default one.
    pub fn built_in(name: &str) -> Option<Self> {
        let (_, text) = BUILT_IN.iter().find(|(known, _)| *known == name)?;
        let base = if name == "default" { Self::default() } else { Self::built_in("default")? };
        Some(base.patched(&Source::embedded(name, text)).expect("built-in themes are valid"))
    }

    /// The theme that a setting names: a file in `folder`, or else one that is built in.
    pub(super) fn named(entry: &Entry, folder: Option<&Path>) -> Result<Self> {
        let name = entry.text()?.trim();
        let file = folder.map(|folder| folder.join("themes").join(format!("{name}.toml")));
        let built_in = Self::built_in(&name.to_lowercase());
        match file.filter(|file| file.exists()) {
            Some(file) => {
                let base = built_in.or_else(|| Self::built_in("default")).unwrap_or_default();
                base.patched(&Source::read(&file)?)
            }
            None => built_in.ok_or_else(|| entry.unknown("theme", name, BUILT_IN.map(|t| t.0))),
        }
    }

    /// This theme, with the styles that a file names replaced.
    fn patched(mut self, source: &Source) -> Result<Self> {
        let mut fields = self.styles_by_name();
        source.with_entries(|entries| {
            entries.iter().try_for_each(|entry| set_styles(&mut fields, entry))
        })?;
        let is_mono = self.used_colors().next().is_none();
        Ok(Self { is_mono, ..self })
    }
}

fn set_styles(fields: &mut [(String, &mut [Style])], entry: &Entry) -> Result<()> {
    let Some((_, styles)) = fields.iter_mut().find(|(name, _)| name == entry.name) else {
        return Err(entry.unknown("style", entry.name, fields.iter().map(|(name, _)| &**name)));
    };
    let items = entry.items();
    match styles.len() {
        length if length == items.len() => {}
        1 => return Err(entry.must_be("one style")),
        length => return Err(entry.must_be(format_args!("a list of {length} styles"))),
    }
    for (style, item) in styles.iter_mut().zip(&items) {
        *style = parse_style(item)?;
    }
    Ok(())
}

fn parse_style(item: &Entry) -> Result<Style> {
    let color = |word: &str| {
        word.parse::<Color>().map_err(|_| {
            item.error(format_args!(
                "`{word}` is not a color or an attribute; write a style like \"bold 33 on #202020\""
            ))
        })
    };
    let text = item.text()?.to_lowercase();
    let mut words = text.split_whitespace();
    let mut style = Style::new();
    while let Some(word) = words.next() {
        style = match MODIFIERS.iter().find(|(name, _)| *name == word) {
            Some(&(_, modifier)) => style.add_modifier(modifier),
            None if word == "on" => style.bg(color(words.next().unwrap_or(word))?),
            None => style.fg(color(word)?),
        };
    }
    Ok(style)
}
