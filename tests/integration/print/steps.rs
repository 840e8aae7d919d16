//! Pictures of steps are checked against the same steps as JSON.

use std::collections::BTreeSet;

use roxmltree::{Document, Node};
use serde_json::Value;

use super::svg::number;
use super::{print, print_text, refusal, svg_words};
use crate::support::program::run;
use crate::support::puzzles::{W, W_SOLUTION};

fn example(technique: &str) -> Value {
    let json = run(&["techniques", technique, "--format=json"], "").stdout;
    serde_json::from_str::<Value>(&json).unwrap()["example"].take()
}

fn elements<'a>(svg: &'a Document, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    svg.descendants().filter(move |node| node.has_tag_name(name))
}

/// The row, column and digit, each from 1, of the note at a point of a bare 9x9 grid.
fn candidate_at(svg: &Document, x: f32, y: f32) -> [u64; 3] {
    let start = (number(elements(svg, "rect").next().unwrap(), "width") - 360.0) / 2.0;
    let [column, row] = [x, y].map(|length| ((length - start) / 40.0 * 3.0) as u64);
    [row / 3 + 1, column / 3 + 1, row % 3 * 3 + column % 3 + 1]
}

#[test]
fn the_eliminations_of_a_fish_are_struck_out() {
    let step = &example("x-wing")["step"];
    let expected: BTreeSet<_> = (step["eliminations"].as_array().unwrap().iter())
        .map(|item| ["row", "col", "digit"].map(|field| item[field].as_u64().unwrap()))
        .collect();
    let svg = print_text("svg", &["techniques", "x-wing", "--bare"], &[]);
    assert_eq!(svg_words(&svg), "");
    let svg = Document::parse(&svg).unwrap();
    let struck_out = elements(&svg, "polyline").map(|line| {
        let ends = line.attribute("points").unwrap().split(' ').map(|n| n.parse::<f32>().unwrap());
        let [x1, y1, x2, y2] = ends.collect::<Vec<_>>()[..] else { panic!("not a strike") };
        candidate_at(&svg, (x1 + x2) / 2.0, (y1 + y2) / 2.0)
    });
    assert!(!expected.is_empty());
    assert_eq!(struck_out.collect::<BTreeSet<_>>(), expected);
}

#[test]
fn a_skyscraper_has_two_solid_arrows_and_a_dashed_one() {
    let svg = print_text("svg", &["techniques", "skyscraper", "--bare"], &[]);
    let svg = Document::parse(&svg).unwrap();
    let is_curve = |line: &Node| line.attribute("points").unwrap().split(' ').count() > 4;
    let arrows = elements(&svg, "polyline").filter(is_curve);
    assert!(arrows.map(|line| line.has_attribute("stroke-dasharray")).eq([false, true, false]));
}

#[test]
fn a_lesson_has_its_idea_its_example_and_a_key() {
    let words = svg_words(&print_text("svg", &["techniques", "skyscraper"], &[]));
    let text = example("skyscraper")["step"]["text"].as_str().unwrap().to_owned();
    assert!(words.contains(text.rsplit(". ").next().unwrap()), "{words}\n{text}");
    assert!(words.contains("How to spot it") && words.contains("strong link"), "{words}");
    assert!(refusal("png", &["techniques"], &[]).contains("name a technique"));
}

#[test]
fn a_path_has_a_picture_for_each_step_and_then_the_answer() {
    let puzzle = format!("{}{}", &W[..9], &W_SOLUTION[9..]);
    let blanks = puzzle.matches('.').count();
    let words = svg_words(&print_text("svg", &["solve", "--steps"], &[&puzzle]));
    assert!(words.starts_with("1. ") && words.ends_with("Solved"), "{words}");
    assert!(words.contains(&format!(" {blanks}. Full")), "{words}");

    // Three boards fit on a page.
    let (pdf, warnings) = print("pdf", &["solve", "--steps"], &[&puzzle]);
    let count = format!("/Count {}", (blanks + 1).div_ceil(3));
    assert!(String::from_utf8_lossy(&pdf).contains(&count) && warnings.is_empty());
}
