//! Checks on what every technique's file must hold, and the manual's table of techniques.

use std::collections::HashSet;
use std::path::Path;
use std::{env, fs};

use super::ladder::EDITIONS;
use super::{Ladder, Technique};
use crate::general::Puzzle;
use crate::general::search::{self, Verdict};
use crate::{Cancel, Grid, generate};

#[test]
fn every_definition_is_complete() {
    let mut names = HashSet::new();
    for technique in Technique::with_variants() {
        let definition = technique.definition();
        let (name, lesson) = (definition.name, definition.lesson);
        for text in [name, definition.title, definition.summary, lesson.idea, lesson.spotting] {
            assert!(!text.is_empty(), "{technique:?} lacks one of its texts");
        }
        assert!(definition.difficulty.tenths() >= 10, "{technique:?} lacks a difficulty");
        let has_rung = Ladder::NEWEST.contains(technique) || Ladder::VARIANTS.contains(technique);
        assert!(definition.chapter.is_some() || !has_rung, "{technique:?} lacks a chapter");
        assert!(names.insert(name), "two techniques are named {name}");
        assert_eq!(name.parse(), Ok(technique));
        assert_eq!(
            definition.title.parse(),
            Ok(technique),
            "its title must parse as its name does"
        );
        for puzzle in definition.practice_puzzles.iter().chain([&definition.example]) {
            let solve = |puzzle: Puzzle| search::solve(&puzzle.start(), &Cancel::new());
            let verdict = puzzle.parse().map(solve);
            assert!(
                matches!(verdict, Ok(Ok(Verdict::Unique(_)))),
                "{name}: {puzzle:?} is no puzzle"
            );
        }
    }
}

#[test]
fn every_example_uses_its_technique() {
    for &technique in Technique::ALL {
        let example: Grid = technique.definition().example.parse().unwrap();
        let position = generate::practice(technique, 0, &Cancel::new()).unwrap().unwrap();
        assert_eq!(position.puzzle(), example, "the example of {technique} does not use it");
    }
}

/// The techniques in the order of the newest ladder, and then those that it lacks.
fn technique_table() -> String {
    let mut table = String::from("| Name | Pattern |");
    table.extend(EDITIONS.iter().map(|ladder| format!(" Rung in edition {ladder} |")));
    table += &format!("\n|---|---|{}\n", "---|".repeat(EDITIONS.len()));
    let others = Technique::ALL.iter().copied().filter(|&other| !Ladder::NEWEST.contains(other));
    for technique in Ladder::NEWEST.techniques().chain(others) {
        table += &format!("| `{technique}` | {} |", technique.definition().summary);
        table.extend(EDITIONS.iter().map(|ladder| match ladder.index_of(technique) {
            Some(index) => format!(" {} |", index + 1),
            None => " |".to_owned(),
        }));
        table.push('\n');
    }
    table
}

/// The ladder for variants, with the pattern of each technique that only they have.
fn variant_table() -> String {
    let mut table = String::from(
        "| Rung | Name | Level | Pattern, if only variants have it |\n|---|---|---|---|\n",
    );
    for (technique, rung) in Ladder::VARIANTS.techniques().zip(1..) {
        let definition = technique.definition();
        let summary = if technique.holds_on_classic() { "" } else { definition.summary };
        table += &format!(
            "| {rung} | `{technique}` | {} | {summary} |\n",
            definition.difficulty.level()
        );
    }
    table
}

#[test]
fn the_manual_has_the_tables_of_techniques() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/solving.md");
    let manual = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let mut expected = manual.clone();
    for (heading, table) in
        [("| Name | Pattern |", technique_table()), ("| Rung | Name |", variant_table())]
    {
        let (before, from_table) = expected.split_at(expected.find(heading).unwrap());
        let (_, after) = from_table.split_once("\n\n").unwrap();
        expected = format!("{before}{table}\n{after}");
    }
    if env::var_os("GRIDWISE_WRITE_DOCS").is_some() {
        fs::write(&path, expected).unwrap();
    } else {
        let how = "GRIDWISE_WRITE_DOCS=1 cargo test --lib manual";
        assert!(manual == expected, "a table in docs/solving.md is out of date; run `{how}`");
    }
}
