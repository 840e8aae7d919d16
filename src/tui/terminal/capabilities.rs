//! What a terminal can show, judged by its name in `TERM`.
//!
//! Terminfo is not consulted. Its entries for `xterm`, `screen` and `tmux` list eight colors,
//! though the terminals that use those names have 256, and a server often lacks a new terminal's
//! entry. So a terminal is taken to be modern unless its name is known to mean otherwise.

use std::env;

use ratatui::style::{Color, Modifier};

use crate::config::{Config, Theme};

/// Terminals with eight colors. A name counts with any suffix, as in `linux-16color`.
const EIGHT_COLOR_NAMES: [&str; 8] =
    ["linux", "ansi", "pcansi", "cons25", "cygwin", "hurd", "sun", "wsvt25"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colors {
    None,
    Eight,
    /// The 256 indexed colors, and perhaps RGB.
    Many,
}

/// A program that stands between this one and the real terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Multiplexer {
    Screen,
    /// tmux or Zellij.
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Capabilities {
    pub multiplexer: Option<Multiplexer>,
    pub colors: Colors,
    /// The attributes that are not sent, because the terminal lacks them or shows something else.
    pub missing_attributes: Modifier,
}

impl Capabilities {
    pub fn detect() -> Self {
        let name = env::var("TERM").unwrap_or_default();
        let colors = colors_of(&name);
        let mut missing_attributes = match colors {
            Colors::None => Modifier::ITALIC | Modifier::CROSSED_OUT | Modifier::DIM,
            // The Linux console shows italics and underlines by replacing the text's color.
            Colors::Eight => Modifier::ITALIC | Modifier::CROSSED_OUT | Modifier::UNDERLINED,
            Colors::Many => Modifier::empty(),
        };
        // GNU screen shows italics in reverse video. It sets `STY`, even if `TERM` was changed.
        if name.starts_with("screen") || env::var_os("STY").is_some() {
            missing_attributes |= Modifier::ITALIC;
        }
        Self { multiplexer: multiplexer_of(&name), colors, missing_attributes }
    }

    /// Overrides the settings that ask for more than the terminal can show.
    pub fn fit(self, config: &mut Config) {
        if let Some(theme) = self.substitute_for(&config.theme) {
            config.theme = theme;
            config.note_override("theme", "This terminal has too few colors to show this theme.");
        }
        // Its font may lack raised digits, as that of the Linux console does.
        if self.colors != Colors::Many {
            config.plain_digits = true;
            config.note_override("plain-digits", "This terminal always gets plain digits.");
        }
        if self.multiplexer.is_some() {
            config.note_override(
                "graphics",
                "Inside tmux or the like, only sixel may give an image.",
            );
        }
    }

    /// A built-in theme that fits, if the terminal lacks the colors of the user's. Taking the
    /// nearest color for each would make the cursor, houses and candidates look alike.
    fn substitute_for(self, theme: &Theme) -> Option<Theme> {
        let needs_many = |color| matches!(color, Color::Indexed(_) | Color::Rgb(..));
        match self.colors {
            Colors::None if !theme.is_mono => Theme::built_in("mono"),
            Colors::Eight if theme.used_colors().any(needs_many) => Theme::built_in("eight-colors"),
            _ => None,
        }
    }
}

/// Over ssh the variables are lost, and only the terminal's name is left to go by.
fn multiplexer_of(name: &str) -> Option<Multiplexer> {
    let is_set = |variable| env::var_os(variable).is_some();
    if is_set("STY") || (name.starts_with("screen") && !is_set("TMUX")) {
        Some(Multiplexer::Screen)
    } else if is_set("TMUX") || is_set("ZELLIJ") || name.starts_with("tmux") {
        Some(Multiplexer::Other)
    } else {
        None
    }
}

fn colors_of(name: &str) -> Colors {
    // GNU screen puts its own name before that of the terminal outside it.
    let mut parts = name.strip_prefix("screen.").unwrap_or(name).split('-');
    let family = parts.next().unwrap_or_default();
    let has_suffix = |suffixes: &[&str]| parts.clone().any(|part| suffixes.contains(&part));
    let is_dec = family.strip_prefix("vt").is_some_and(|model| model.parse::<u16>().is_ok());
    if has_suffix(&["256color", "direct"]) {
        Colors::Many
    } else if is_dec || has_suffix(&["m", "mono"]) {
        Colors::None
    } else if EIGHT_COLOR_NAMES.contains(&family) || has_suffix(&["color", "8color", "16color"]) {
        Colors::Eight
    } else {
        Colors::Many
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_names_of_old_terminals_mean_fewer_colors() {
        for (names, colors) in [
            ("vt100 vt220 vt100-nav xterm-mono linux-m", Colors::None),
            ("linux linux-16color screen.linux xterm-color ansi", Colors::Eight),
            ("xterm screen tmux-256color vte xterm-kitty foot ansi-256color ", Colors::Many),
        ] {
            names.split(' ').for_each(|name| assert_eq!(colors_of(name), colors, "{name}"));
        }
    }
}
