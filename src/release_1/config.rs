//! Release 1's default settings and keys still hold, and a user's copy of them still loads.

use std::fs;
use std::path::Path;

use gridwise::logic::Level;

use super::{pin_file, pin_path, read_pin};
use crate::config::{Config, MistakesShown, Overrides, Scope, Theme, canonical};

pub fn load(file: &Path) -> Config {
    Config::load(Overrides { file: Some(file), color: Some(true), ..Overrides::default() }).unwrap()
}

fn assert_is_release_1s(config: &Config) {
    assert!(config.highlight_houses && config.highlight_digit && config.mouse);
    assert!(!config.digit_colors);
    assert!(config.play.clean_notes && config.play.show_clock);
    assert_eq!((config.play.mistakes, config.play.level), (MistakesShown::Clashes, Level::Easy));
    let default_theme = Theme::built_in("default").unwrap();
    assert_eq!(format!("{:?}", config.theme), format!("{default_theme:?}"));
    assert_has_keys(config, &read_pin("keys.txt"));
}

pub fn assert_has_keys(config: &Config, keys: &str) {
    for line in pin_file::lines(keys) {
        let mut words = line.split(' ');
        let (action, key) = (words.next().unwrap(), words.next().unwrap());
        for scope in words {
            let scope = match scope {
                "play" => Scope::Play,
                "solve" => Scope::Solve,
                "generate" => Scope::Generate,
                "dialog" => Scope::Dialog,
                _ => panic!("keys.txt names an unknown place: {line}"),
            };
            let bound = config.keys.action(canonical(key.parse().unwrap()), scope);
            assert_eq!(bound.map(|action| action.name()), Some(action), "{key} in {scope:?}");
        }
    }
}

#[test]
fn the_defaults_still_hold() {
    assert_is_release_1s(&Config::default());
}

#[test]
fn a_copy_of_the_defaults_means_the_same_as_a_users_file() {
    let config = load(&pin_path("default-config.toml"));
    assert_is_release_1s(&config);
    // "auto" depends on the locale, so it can only be compared with the default.
    assert_eq!(config.ascii, Config::default().ascii);
}

#[test]
fn every_value_of_a_setting_still_loads() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("config.toml");
    let with = |section: &str, setting: &str| {
        fs::write(&file, format!("[{section}]\n{setting}\n")).unwrap();
        load(&file)
    };
    assert!(with("display", "ascii = true").ascii && !with("display", "ascii = false").ascii);
    assert!(with("display", "digit-colors = true").digit_colors);
    assert!(!with("display", "highlight-houses = false").highlight_houses);
    assert!(!with("display", "highlight-digit = false").highlight_digit);
    assert!(!with("display", "mouse = false").mouse);
    assert!(!with("play", "clean-notes = false").play.clean_notes);
    assert!(!with("play", "clock = false").play.show_clock);
    assert_eq!(with("play", "mistakes = 'wrong'").play.mistakes, MistakesShown::Wrong);
    assert_eq!(with("play", "mistakes = 'off'").play.mistakes, MistakesShown::Hidden);
    for level in ["easy", "medium", "hard", "expert", "extreme"] {
        assert_eq!(with("play", &format!("level = '{level}'")).play.level.name(), level);
    }

    // A user's own theme may set every style that release 1 had.
    fs::create_dir(folder.path().join("themes")).unwrap();
    fs::copy(pin_path("default-theme.toml"), folder.path().join("themes/own.toml")).unwrap();
    for theme in ["own", "default", "dark", "light", "high-contrast", "color-blind", "mono"] {
        assert_eq!(with("display", &format!("theme = '{theme}'")).theme.is_mono, theme == "mono");
    }
}
