//! Every setting, with the words and the values that the settings dialog has for it.

use std::fs;

use gridwise::logic::Level;

use super::{Config, Paper, THEMES};

#[derive(Debug)]
pub struct Setting {
    pub section: &'static str,
    /// Its name in the configuration file.
    pub name: &'static str,
    pub label: &'static str,
    values: Values,
    pub help: &'static str,
}

#[derive(Debug)]
enum Values {
    Switch,
    SwitchOrAuto,
    Words(&'static [&'static str]),
    Themes,
    Levels,
    Papers,
}

/// A new setting takes a line here, its default in config/default.toml, and a case in `Config::set`.
#[rustfmt::skip]
pub const SETTINGS: &[Setting] = {
    use Values::*;
    &[
        setting("display", "theme", "Theme", Themes, "The colors of everything."),
        setting("display", "graphics", "Graphics", Words(&["auto", "off", "kitty", "sixel"]), "Draw the board as an image. If it goes blank, choose auto."),
        setting("display", "digit-colors", "Digit colors", Switch, "Give each digit a color of its own."),
        setting("display", "highlight-houses", "Highlight houses", Switch, "Highlight the cursor's row, column and box."),
        setting("display", "highlight-digit", "Highlight digit", Switch, "Highlight the digit under the cursor wherever else it is."),
        setting("display", "plain-digits", "Plain digits", Switch, "Use no small notes and no large digits on the text board."),
        setting("display", "ascii", "ASCII only", SwitchOrAuto, "Draw with ASCII alone. Auto does so where the locale is not UTF-8."),
        setting("display", "mouse", "Mouse", Switch, "Answer clicks. Most terminals then need Shift held to select text."),
        setting("play", "mistakes", "Mistakes", Words(&["clashes", "wrong", "off"]), "Show at once the digits that clash, any wrong digit, or nothing."),
        setting("play", "clean-notes", "Clean notes", Switch, "Take a placed digit out of the notes in the cells that see it."),
        setting("play", "digit-first", "Digit first", Switch, "Pick a digit, and then the cells to write it into."),
        setting("play", "finish-singles", "Finish singles", Switch, "Fill in the rest once each cell that is left has only one candidate."),
        setting("play", "wrap", "Wrap at edges", Switch, "A step over an edge of the board leads to the opposite one."),
        setting("play", "clock", "Clock", Switch, "Show the clock."),
        setting("play", "level", "Level", Levels, "The level of the game that starts when there is none to resume."),
        setting("print", "paper", "Paper", Papers, "The paper for printing. The file also takes a trim size, such as 6x9."),
    ]
};

const fn setting(
    section: &'static str,
    name: &'static str,
    label: &'static str,
    values: Values,
    help: &'static str,
) -> Setting {
    Setting { section, name, label, values, help }
}

impl Setting {
    /// The values to choose from, as the file has them but without quotes. The one in force is
    /// always among them.
    pub fn choices(&self, config: &Config) -> Vec<String> {
        let names = match self.values {
            Values::Switch => vec!["true", "false"],
            Values::SwitchOrAuto => vec!["auto", "true", "false"],
            Values::Words(words) => words.to_vec(),
            Values::Themes => THEMES.map(|(name, _)| name).to_vec(),
            Values::Levels => Level::ALL.map(Level::name).to_vec(),
            Values::Papers => Paper::NAMED.map(|(name, _)| name).to_vec(),
        };
        let mut choices = Vec::from_iter(names.into_iter().map(String::from));
        let own_themes = matches!(self.values, Values::Themes).then(|| own_themes(config));
        for other in own_themes.into_iter().flatten().chain([config.value_of(self).into()]) {
            if !choices.iter().any(|choice| choice.eq_ignore_ascii_case(&other)) {
                choices.push(other);
            }
        }
        choices
    }

    /// One of its choices as a TOML value.
    pub(super) fn toml_value(&self, choice: &str) -> toml_edit::Value {
        match (&self.values, choice.parse::<bool>()) {
            (Values::Switch | Values::SwitchOrAuto, Ok(is_on)) => is_on.into(),
            _ => choice.into(),
        }
    }
}

/// The names of the user's own themes, in alphabetical order.
fn own_themes(config: &Config) -> Vec<String> {
    let folder = config.folder().and_then(|folder| fs::read_dir(folder.join("themes")).ok());
    let files = folder.into_iter().flatten().flatten().map(|entry| entry.file_name());
    let mut names = Vec::from_iter(
        files.filter_map(|file| Some(file.to_str()?.strip_suffix(".toml")?.to_owned())),
    );
    names.sort_unstable();
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_has_every_setting_of_the_defaults_and_each_choice_loads() {
        let mut config = Config::default();
        assert_eq!(config.values.len(), SETTINGS.len());
        for setting in SETTINGS {
            for choice in setting.choices(&config) {
                config.change(setting, &choice).unwrap();
                assert_eq!(config.value_of(setting), choice);
            }
        }
    }
}
