//! A seed keeps its puzzle. `generate/pinned.txt` pins more of release 1's seeds.

use gridwise::generate::Shuffle;

use super::{pin_file, run, teaching_ladder};
use crate::support::grid;
use crate::support::puzzles::W;

const SEEDS: &str = include_str!("seeds.txt");
const SLOW_SEEDS: &str = include_str!("seeds-slow.txt");

/// Each puzzle, with the options that make it.
fn pins(file: &str) -> impl Iterator<Item = (&str, &str)> {
    pin_file::lines(file).map(|line| line.split_once(' ').unwrap())
}

pub fn check(file: &str) {
    for (puzzle, options) in pins(file) {
        let made = run(&format!("generate {options} --timeout 0"), "");
        assert_eq!(made.lines(), [puzzle], "{options}: {}", made.stderr);
    }
}

#[test]
fn seeds_keep_their_puzzles() {
    check(SEEDS);
}

#[test]
#[ignore = "takes half a minute in a release build"]
fn seeds_with_long_searches_keep_their_puzzles() {
    check(SLOW_SEEDS);
}

#[test]
fn every_rung_has_a_seed() {
    let options: Vec<_> = pins(SEEDS).chain(pins(SLOW_SEEDS)).map(|(_, options)| options).collect();
    // generate/seeds.rs has the seed for a nested chain.
    for technique in teaching_ladder().into_iter().filter(|&name| name != "nested-chain") {
        let target = format!("--technique {technique} ");
        assert!(options.iter().any(|options| options.starts_with(&target)), "{technique}");
    }
}

#[test]
fn a_seed_keeps_its_shuffle() {
    for line in pin_file::lines(include_str!("shuffles.txt")) {
        let (shuffled, seed) = line.split_once(' ').unwrap();
        assert_eq!(Shuffle::new(seed.parse().unwrap()).grid(&grid(W)), grid(shuffled), "{seed}");
    }
}
