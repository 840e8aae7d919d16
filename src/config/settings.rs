//! Reads the entries of a configuration file into the fields of a [`Config`].

use std::collections::BTreeMap;
use std::env;
use std::path::Path;

use anyhow::{Error, Result};
use gridwise::logic::Level;

use super::source::{Entry, Source, nearest};
use super::{Action, Config, Keymap, Launch, Paper, SETTINGS, TerminalColors, Theme};

#[derive(Clone, Copy, Debug)]
pub struct PlaySettings {
    pub mistakes: MistakesShown,
    pub clean_notes: bool,
    pub wraps: bool,
    pub digit_first: bool,
    pub finishes_singles: bool,
    pub show_clock: bool,
    pub level: Level,
}

/// Which mistakes are shown as they are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakesShown {
    /// Only a digit that appears twice in a house.
    Clashes,
    /// Any digit that differs from the solution.
    Wrong,
    /// None, until the player asks for a check.
    Hidden,
}

/// Whether the board is an image, and by which protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphicsSetting {
    /// An image if the terminal says that it can show one.
    Auto,
    Kitty,
    Sixel,
    Off,
}

impl Config {
    /// A value to read config/default.toml into. That file sets every field, so these values are
    /// never used.
    pub(super) fn placeholder() -> Self {
        let (mistakes, level) = (MistakesShown::Hidden, Level::Easy);
        Self {
            theme: Theme::default(),
            graphics: GraphicsSetting::Off,
            ascii: false,
            digit_colors: false,
            plain_digits: false,
            highlight_houses: false,
            highlight_digit: false,
            mouse: false,
            play: PlaySettings {
                mistakes,
                clean_notes: false,
                wraps: false,
                digit_first: false,
                finishes_singles: false,
                show_clock: false,
                level,
            },
            paper: Paper::default(),
            keys: Keymap::default(),
            terminal_colors: TerminalColors::default(),
            unfitted_theme: None,
            values: BTreeMap::new(),
            overridden: BTreeMap::new(),
            launch: Launch::default(),
        }
    }

    /// Replaces the settings that a file names. `folder` holds the file and its `themes` folder.
    pub(super) fn patch(&mut self, source: &Source, folder: Option<&Path>) -> Result<()> {
        source.with_entries(|sections| {
            sections.iter().try_for_each(|section| match (section.name, section.section()) {
                ("keys", Some(entries)) => self.keys.patch(&entries),
                ("display" | "play" | "print", Some(entries)) => {
                    entries.iter().try_for_each(|entry| self.set(section.name, entry, folder))
                }
                (name, Some(_)) => {
                    Err(section.unknown("section", name, ["display", "play", "print", "keys"]))
                }
                (_, None) => Err(unknown_setting("", section)),
            })
        })
    }

    fn set(&mut self, section: &str, entry: &Entry, folder: Option<&Path>) -> Result<()> {
        match (section, entry.name) {
            ("display", "theme") => self.theme = Theme::named(entry, folder)?,
            ("display", "graphics") => {
                use GraphicsSetting::{Auto, Kitty, Off, Sixel};
                let choices = [("auto", Auto), ("kitty", Kitty), ("sixel", Sixel), ("off", Off)];
                self.graphics = entry.choice(&choices)?;
            }
            ("display", "ascii") => self.ascii = parse_ascii(entry)?,
            ("display", "digit-colors") => self.digit_colors = entry.boolean()?,
            ("display", "plain-digits") => self.plain_digits = entry.boolean()?,
            ("display", "highlight-houses") => self.highlight_houses = entry.boolean()?,
            ("display", "highlight-digit") => self.highlight_digit = entry.boolean()?,
            ("display", "mouse") => self.mouse = entry.boolean()?,
            ("play", "mistakes") => {
                use MistakesShown::{Clashes, Hidden, Wrong};
                let choices = [("clashes", Clashes), ("wrong", Wrong), ("off", Hidden)];
                self.play.mistakes = entry.choice(&choices)?;
            }
            ("play", "clean-notes") => self.play.clean_notes = entry.boolean()?,
            ("play", "wrap") => self.play.wraps = entry.boolean()?,
            ("play", "digit-first") => self.play.digit_first = entry.boolean()?,
            ("play", "finish-singles") => self.play.finishes_singles = entry.boolean()?,
            ("play", "clock") => self.play.show_clock = entry.boolean()?,
            ("play", "level") => {
                self.play.level = entry.choice(&Level::ALL.map(|level| (level.name(), level)))?;
            }
            ("print", "paper") => {
                let paper = entry.text()?.parse();
                self.paper = paper.map_err(|why| entry.error(format_args!("`paper`: {why}")))?;
            }
            _ => return Err(unknown_setting(section, entry)),
        }
        self.values.insert(entry.name.into(), entry.unquoted().into());
        Ok(())
    }
}

/// The error for a setting that is misspelled, in the wrong section, or both.
fn unknown_setting(section: &str, entry: &Entry) -> Error {
    let name = entry.name;
    let names = SETTINGS.iter().map(|setting| setting.name);
    let action = Action::all().map(Action::name).find(|&action| action == name);
    let Some(intended) = action.or_else(|| nearest(name, names.clone())) else {
        return entry.unknown("setting", name, names);
    };
    let setting = SETTINGS.iter().find(|setting| setting.name == intended);
    let right_section = setting.map_or("keys", |setting| setting.section);
    if intended == name {
        return entry.error(format_args!("`{name}` belongs under [{right_section}]"));
    }
    let place =
        if right_section == section { String::new() } else { format!(", under [{right_section}]") };
    entry.error(format_args!("unknown setting `{name}`; did you mean `{intended}`{place}?"))
}

fn parse_ascii(entry: &Entry) -> Result<bool> {
    if entry.text().is_ok_and(|word| word.trim().eq_ignore_ascii_case("auto")) {
        return Ok(!locale_is_utf8());
    }
    entry.boolean().map_err(|_| entry.must_be("true, false or \"auto\""))
}

fn locale_is_utf8() -> bool {
    let mut settings = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().flat_map(env::var);
    match settings.find(|locale| !locale.is_empty()) {
        Some(locale) => locale.to_lowercase().replace('-', "").contains("utf8"),
        None => cfg!(windows),
    }
}
