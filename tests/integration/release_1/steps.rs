//! `solve --steps` and `hint` keep their steps, though not their words.
//!
//! A digest covers one line for each step: its technique, then each placement as `+` and each
//! elimination as `-`, followed by the row, column and digit, as in `pointing -435 -635`.

use std::collections::BTreeSet;

use gridwise::formats::Reader;
use gridwise::logic::{Step, Technique, Tutor};
use gridwise::{Cancel, Candidate, Position};
use serde_json::Value;

use super::pin_file::{self, digest};
use super::{run, teaching_ladder};
use crate::support::grid;

const PATHS: &str = include_str!("paths.txt");
const MORE_PATHS: &str = include_str!("paths-slow.txt");
const HINTS: &str = include_str!("hints.txt");

fn step_line(technique: &str, placements: Vec<String>, eliminations: Vec<String>) -> String {
    let placements = placements.iter().map(|candidate| format!(" +{candidate}"));
    let eliminations = eliminations.iter().map(|candidate| format!(" -{candidate}"));
    format!("{technique}{}\n", placements.chain(eliminations).collect::<String>())
}

fn steps_of(record: &Value) -> &[Value] {
    record["steps"].as_array().unwrap()
}

fn digest_of_record(record: &Value) -> String {
    let candidates = |list: &Value| {
        let text = |item: &Value| format!("{}{}{}", item["row"], item["col"], item["digit"]);
        list.as_array().unwrap().iter().map(text).collect()
    };
    let line = |step: &Value| {
        let technique = step["technique"].as_str().unwrap();
        step_line(technique, candidates(&step["placements"]), candidates(&step["eliminations"]))
    };
    digest(&steps_of(record).iter().map(line).collect::<String>())
}

fn digest_of_steps(steps: &[Step]) -> String {
    let text = |&Candidate { cell, digit }: &Candidate| {
        format!("{}{}{digit}", cell.row() + 1, cell.column() + 1)
    };
    let candidates = |list: &[Candidate]| list.iter().map(text).collect();
    let line = |step: &Step| {
        let technique = step.technique().name();
        step_line(technique, candidates(step.placements()), candidates(step.eliminations()))
    };
    digest(&steps.iter().map(line).collect::<String>())
}

/// Runs a command on some inputs, checks the digest of each one's steps, and returns the records.
pub fn check(command: &str, pins: &[(&str, &str)]) -> Vec<Value> {
    let inputs: String = pins.iter().map(|(input, _)| format!("{input}\n")).collect();
    let records = run(&format!("{command} --format json"), &inputs).json();
    assert_eq!(records.len(), pins.len(), "{command}");
    for (record, &(input, expected)) in records.iter().zip(pins) {
        assert_eq!(digest_of_record(record), expected, "{command} '{input}'");
    }
    records
}

/// Each puzzle, with the digest of its path.
pub fn paths(file: &str) -> Vec<(&str, &str)> {
    pin_file::lines(file).map(|line| line.split_once(' ').unwrap()).collect()
}

#[test]
fn the_ladder_keeps_its_rungs() {
    let names: Vec<_> = Tutor::LADDER.iter().map(|technique| technique.name()).collect();
    assert_eq!(names, teaching_ladder());
}

#[test]
fn paths_that_use_every_rung_keep_their_steps() {
    check_paths("solve --steps", PATHS, &teaching_ladder());
}

/// Checks the paths of a file, and that together they use exactly these rungs.
pub fn check_paths(command: &str, file: &str, rungs: &[&str]) {
    let records = check(command, &paths(file));
    let steps = records.iter().flat_map(steps_of);
    let used: BTreeSet<_> = steps.map(|step| step["technique"].as_str().unwrap()).collect();
    assert_eq!(used, rungs.iter().copied().collect());
}

#[test]
#[ignore = "takes a few seconds in a release build"]
fn many_more_paths_keep_their_steps() {
    check("solve --steps", &paths(MORE_PATHS));
}

#[test]
#[ignore = "takes a few seconds in a release build"]
fn the_library_takes_the_same_paths() {
    for (puzzle, expected) in [paths(PATHS), paths(MORE_PATHS)].concat() {
        let tutor = Tutor::new(&grid(puzzle), &Cancel::new());
        let path = tutor.path(&Position::new(&grid(puzzle))).unwrap();
        assert_eq!(digest_of_steps(&path), expected, "{puzzle}");
    }
}

/// A position in which a technique applies, and its digests. `hints.txt` says what each is of.
pub struct HintPin {
    technique: &'static str,
    position: &'static str,
    digests: Vec<(&'static str, &'static str)>,
}

impl HintPin {
    pub fn all(file: &'static str) -> Vec<Self> {
        let pin = |(heading, lines): (&'static str, Vec<&'static str>)| {
            let (technique, position) = heading.split_once(' ').unwrap();
            let digests = lines.iter().map(|line| line.split_once(' ').unwrap()).collect();
            Self { technique, position, digests }
        };
        pin_file::blocks(file).into_iter().map(pin).collect()
    }

    fn digest(&self, name: &str) -> &'static str {
        self.digests.iter().find(|(other, _)| *other == name).unwrap().1
    }

    fn tutor_and_position(&self) -> (Tutor, Position) {
        let position = Reader::new(self.position.as_bytes()).next().unwrap().unwrap().position();
        (Tutor::new(&position.puzzle(), &Cancel::new()), position)
    }
}

#[test]
fn hints_keep_their_steps() {
    check_hints("hint", &HintPin::all(HINTS));
}

pub fn check_hints(command: &str, pins: &[HintPin]) {
    for (flag, name) in [("", "next"), (" --all", "all")] {
        let pins: Vec<_> = pins.iter().map(|pin| (pin.position, pin.digest(name))).collect();
        check(&format!("{command}{flag}"), &pins);
    }
}

#[test]
fn hints_for_each_technique_keep_their_steps() {
    let pins = HintPin::all(HINTS);
    assert_eq!(pins.len(), 54, "release 1 has 54 techniques");
    check_hints_for_each_technique(&pins);
}

pub fn check_hints_for_each_technique(pins: &[HintPin]) {
    for pin in pins {
        let command = format!("hint --technique {}", pin.technique);
        let records = check(&command, &[(pin.position, pin.digest("technique-first"))]);
        assert_eq!(steps_of(&records[0])[0]["technique"], pin.technique);
        check(&format!("{command} --all"), &[(pin.position, pin.digest("technique-all"))]);
    }
}

#[test]
fn steps_keep_their_difficulties() {
    for pin in HintPin::all(HINTS) {
        let (tutor, position) = pin.tutor_and_position();
        let steps = tutor.steps_using(pin.technique.parse().unwrap(), &position).unwrap();
        let lines: String = steps.iter().map(|step| format!("{}\n", step.difficulty())).collect();
        assert_eq!(digest(&lines), pin.digest("difficulties"), "{}", pin.technique);
    }
}

#[test]
#[ignore = "takes a few seconds in a release build"]
fn every_technique_finds_the_same_steps_in_every_position() {
    let pins = HintPin::all(HINTS);
    // Listing nested chains can take seconds in each position.
    let names = pins.iter().map(|pin| pin.technique).filter(|&name| name != "nested-chain");
    let techniques: Vec<Technique> = names.map(|name| name.parse().unwrap()).collect();
    for pin in &pins {
        let (tutor, position) = pin.tutor_and_position();
        let steps_using = |&technique| tutor.steps_using(technique, &position).unwrap();
        let steps: Vec<_> = techniques.iter().flat_map(steps_using).collect();
        assert_eq!(digest_of_steps(&steps), pin.digest("every-technique"), "{}", pin.position);
    }
}
