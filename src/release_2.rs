//! Release 2's default settings and keys still hold, and a user's copy of them still loads. The files
//! are in `tests/integration/release_2`.

use std::fs;
use std::path::Path;

use gridwise::general::DigitSet;

use crate::config::{Config, SETTINGS};
use crate::release_1::config::{assert_has_keys, load};
use crate::release_1::pin_file;

const DEFAULTS: &str = include_str!("../tests/integration/release_2/default-config.toml");
const THEME: &str = include_str!("../tests/integration/release_2/default-theme.toml");
const KEYS: &str = include_str!("../tests/integration/release_2/keys.txt");
const LETTER_KEYS: &str = include_str!("../tests/integration/release_2/keys-16x16.txt");
const VALUES: &str = include_str!("../tests/integration/release_2/settings.txt");

fn load_text(folder: &Path, text: &str) -> Config {
    let file = folder.join("config.toml");
    fs::write(&file, text).unwrap();
    load(&file)
}

fn value_of<'a>(config: &'a Config, name: &str) -> &'a str {
    config.value_of(SETTINGS.iter().find(|setting| setting.name == name).expect(name))
}

#[test]
fn the_default_keys_still_hold_and_a_copy_of_them_means_the_same() {
    let folder = tempfile::tempdir().unwrap();
    for mut config in [Config::default(), load_text(folder.path(), DEFAULTS)] {
        assert_has_keys(&config, KEYS);
        config.keys.set_digits(DigitSet::up_to(16));
        assert_has_keys(&config, LETTER_KEYS);
    }
}

#[test]
fn every_setting_keeps_its_default_and_its_values() {
    let folder = tempfile::tempdir().unwrap();
    for line in pin_file::lines(VALUES) {
        let [section, name, ref values @ ..] = Vec::from_iter(line.split(' '))[..] else {
            panic!("{line}")
        };
        assert_eq!(value_of(&Config::default(), name), values[0].trim_matches('"'), "{name}");
        for value in values {
            let config = load_text(folder.path(), &format!("[{section}]\n{name} = {value}\n"));
            assert_eq!(value_of(&config, name), value.trim_matches('"'), "{name}");
        }
    }
}

#[test]
fn a_users_theme_may_set_every_style() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("themes")).unwrap();
    fs::write(folder.path().join("themes/own.toml"), THEME).unwrap();
    assert_eq!(value_of(&load_text(folder.path(), "[display]\ntheme = 'own'\n"), "theme"), "own");
}
