//! Flags, output fields, seeds, and the steps of the two ladders that release 2 added.

use std::fs;

use gridwise::general;
use gridwise::logic::{Ladder, Technique};
use serde_json::json;

use crate::release_1::steps::{HintPin, check_paths, paths};
use crate::release_1::{command_line, pin_file, seeds, steps};
use crate::support::program::run_in;

const LADDER: &str = include_str!("teaching-ladder.txt");
const VARIANT_LADDER: &str = include_str!("variant-ladder.txt");
const SEEDS: &str = include_str!("seeds.txt");
const WON: &str = include_str!("../play/version-3-won.game");

fn rungs(file: &str) -> Vec<&str> {
    pin_file::lines(file).collect()
}

#[test]
fn every_command_flag_and_value_is_accepted() {
    command_line::check_flags(include_str!("flags.txt"));
}

#[test]
fn commands_keep_their_fields_lines_and_exit_statuses() {
    let saves = [
        ("playing/killer.game", include_str!("../play/version-2-killer.game")),
        ("playing/daily.game", include_str!("../play/version-3.game")),
        ("finished/won.game", WON),
    ];
    command_line::check_outputs(include_str!("outputs.txt"), &saves);
}

#[test]
fn a_won_daily_of_a_variant_opens_whole() {
    let home = tempfile::tempdir().unwrap();
    let finished = home.path().join(".local/share/gridwise/finished");
    fs::create_dir_all(&finished).unwrap();
    fs::write(finished.join("won.game"), WON).unwrap();
    let games = run_in(home.path(), &["games", "--format", "json"], "");
    assert_eq!(games.stderr, "");
    let game = &games.json()[0];
    let fields = ["variant", "grid", "finished", "level", "seconds", "hints", "daily"];
    assert_eq!(
        json!(fields.map(|field| &game[field])),
        json!([["killer"], "4231312424131342", true, "medium", 7, 1, "2026-12-31"])
    );
}

#[test]
fn the_ladders_keep_their_rungs() {
    let edition_2: Ladder = "2".parse().unwrap();
    assert_eq!(Vec::from_iter(edition_2.techniques().map(Technique::name)), rungs(LADDER));
    let of_variants = general::Tutor::variant_techniques().map(Technique::name);
    assert_eq!(Vec::from_iter(of_variants), rungs(VARIANT_LADDER));
}

#[test]
fn paths_that_use_every_rung_of_edition_2_keep_their_steps() {
    check_paths("solve --steps --ladder 2", include_str!("paths.txt"), &rungs(LADDER));
}

#[test]
#[ignore = "takes a few seconds in a release build"]
fn many_more_paths_of_edition_2_keep_their_steps() {
    steps::check("solve --steps --ladder 2", &paths(include_str!("paths-slow.txt")));
}

#[test]
#[ignore = "takes a few seconds in a release build"]
fn the_paths_of_variants_keep_their_steps() {
    steps::check("solve --steps --timeout 0", &paths(include_str!("variant-paths.txt")));
}

#[test]
fn hints_of_edition_2_keep_their_steps() {
    let pins = HintPin::all(include_str!("hints.txt"));
    steps::check_hints("hint --ladder 2", &pins);
    steps::check_hints_for_each_technique(&pins);
}

#[test]
#[ignore = "takes a few seconds in a release build"]
fn seeds_of_edition_2_keep_their_puzzles() {
    seeds::check(SEEDS);
}

#[test]
fn every_new_rung_has_a_seed() {
    let first_edition = Ladder::default();
    let is_new = |name: &&str| !first_edition.contains(name.parse().unwrap());
    for technique in rungs(LADDER).into_iter().filter(is_new) {
        assert!(SEEDS.contains(&format!(" --technique {technique} ")), "{technique}");
    }
}
