//! Settings, keys and themes. The defaults are built into the program, and the user's file replaces
//! only what it names.

mod action;
mod keymap;
mod list;
mod paper;
mod rewrite;
mod settings;
mod source;
mod theme;

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};

use anyhow::Result;
use etcetera::BaseStrategy;

pub use action::{Action, Group, Scope};
pub use keymap::{Keymap, canonical};
pub use list::{SETTINGS, Setting};
pub use paper::{Paper, parse_length};
pub use rewrite::file_with;
pub use settings::{GraphicsSetting, MistakesShown, PlaySettings};
use source::Source;
pub use theme::{BUILT_IN as THEMES, CELL_COLORS, HEAT_LEVELS, Theme};

/// The text of the default configuration, which `gridwise config` prints.
pub const DEFAULTS: &str = include_str!("../../config/default.toml");

/// The settings in force. config/default.toml says what each one is for.
#[derive(Clone, Debug)]
pub struct Config {
    pub theme: Theme,
    pub graphics: GraphicsSetting,
    pub ascii: bool,
    pub digit_colors: bool,
    pub plain_digits: bool,
    pub highlight_houses: bool,
    pub highlight_digit: bool,
    pub mouse: bool,
    pub play: PlaySettings,
    pub paper: Paper,
    pub keys: Keymap,
    pub terminal_colors: TerminalColors,
    /// The theme as it was before it was fitted to the terminal's background, if it has been.
    pub unfitted_theme: Option<Theme>,
    /// The value that each setting was last given, by its name.
    values: BTreeMap<String, String>,
    /// The settings that something else wins over, each with a sentence that says what.
    overridden: BTreeMap<&'static str, &'static str>,
    launch: Launch,
}

/// What the command line and the environment have decided for the whole run.
#[derive(Clone, Debug, Default)]
struct Launch {
    /// The user's file, which need not exist yet.
    file: Option<PathBuf>,
    forces_ascii: bool,
    forbids_color: bool,
}

/// The terminal's own colors, as red, green and blue. They are unknown until it has reported them,
/// which is after the first frame or never.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TerminalColors {
    pub foreground: Option<[u8; 3]>,
    pub background: Option<[u8; 3]>,
}

/// Settings from the command line, which win over those in the file.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides<'a> {
    /// The file to read instead of the one at [`Config::path`].
    pub file: Option<&'a Path>,
    pub ascii: bool,
    /// `--color always` or `--color never`.
    pub color: Option<bool>,
}

impl Default for Config {
    fn default() -> Self {
        let mut config = Self::placeholder();
        let defaults = Source::embedded("default.toml", DEFAULTS);
        config.patch(&defaults, None).expect("the defaults are valid");
        config
    }
}

impl Config {
    /// The defaults, changed by the user's file if there is one, and then by the command line.
    pub fn load(overrides: Overrides) -> Result<Self> {
        let file = overrides.file.map(Path::to_owned).or_else(Self::path);
        let mut config = Self::default();
        if let Some(path) = file.as_ref().filter(|path| overrides.file.is_some() || path.exists()) {
            config.patch(&Source::read(path)?, path.parent())?;
        }
        let no_color = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let forbids_color = !overrides.color.unwrap_or(!no_color);
        config.launch = Launch { file, forces_ascii: overrides.ascii, forbids_color };
        config.apply_overrides();
        Ok(config)
    }

    /// Gives a setting one of its choices, for this run. If that fails, it keeps its value.
    pub fn change(&mut self, setting: &Setting, choice: &str) -> Result<()> {
        // The theme is fitted again when the terminal's colors are next set.
        if let Some(theme) = self.unfitted_theme.take() {
            (self.theme, self.terminal_colors) = (theme, TerminalColors::default());
        }
        let text = format!("{}.{} = {}", setting.section, setting.name, setting.toml_value(choice));
        let folder = self.folder().map(Path::to_owned);
        self.patch(&Source::embedded("settings", &text), folder.as_deref())?;
        self.overridden.remove(setting.name);
        self.apply_overrides();
        Ok(())
    }

    fn apply_overrides(&mut self) {
        if self.launch.forbids_color && !self.theme.is_mono {
            self.theme = Theme::built_in("mono").unwrap_or_default();
            self.note_override("theme", "NO_COLOR or --color never keeps this theme from showing.");
        }
        if self.launch.forces_ascii {
            self.note_override("ascii", "The flag --ascii wins over this setting.");
        }
        self.set_ascii(self.ascii || self.launch.forces_ascii);
    }

    /// The value that a setting was last given, as the file has it but without quotes.
    pub fn value_of(&self, setting: &Setting) -> &str {
        self.values.get(setting.name).map_or("", String::as_str)
    }

    /// Records why the setting of this name does not do what its value says.
    pub fn note_override(&mut self, name: &'static str, why: &'static str) {
        self.overridden.insert(name, why);
    }

    pub fn override_of(&self, setting: &Setting) -> Option<&'static str> {
        self.overridden.get(setting.name).copied()
    }

    /// The file that changes are saved in: the one that was named, or else the user's own.
    pub fn file(&self) -> Option<&Path> {
        self.launch.file.as_deref()
    }

    /// The folder that holds the file and its `themes` folder.
    fn folder(&self) -> Option<&Path> {
        self.file()?.parent()
    }

    /// Where the user's file goes, if they have a home folder.
    pub fn path() -> Option<PathBuf> {
        let folder = etcetera::choose_base_strategy().ok()?.config_dir();
        Some(folder.join("gridwise").join("config.toml"))
    }

    pub fn set_terminal_colors(&mut self, colors: TerminalColors) {
        if let (None, Some(background)) = (self.terminal_colors.background, colors.background) {
            self.unfitted_theme = Some(self.theme.clone());
            self.theme.fit_to_background(background);
        }
        self.terminal_colors = colors;
    }

    pub fn set_ascii(&mut self, ascii: bool) {
        (self.ascii, self.keys.ascii) = (ascii, ascii);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_has_a_default_key() {
        let mut config = Config::default();
        config.keys.set_digits(gridwise::general::DigitSet::up_to(16));
        for action in Action::all() {
            assert!(config.keys.keys(action).next().is_some(), "{action:?} has no key");
        }
    }
}
