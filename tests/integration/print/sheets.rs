//! Sheets for children, and worksheets.

use std::collections::BTreeSet;

use gridwise::general::Puzzle;
use roxmltree::{Document, Node};

use super::book::{labeled, solves};
use super::svg::{number, pages, words};
use super::{print, print_text, svg_words};
use crate::generate::variants::reference as variant_reference;
use crate::support::reference;

#[test]
fn a_childrens_sheet_has_a_page_of_each_small_size_and_one_of_answers() {
    let svg = print_text("svg", &["book", "--children", "--seed=1"], &[]);
    let svg = Document::parse(&svg).unwrap();
    let [small, larger, answers] = pages(&svg)[..] else { panic!("not three pages") };
    for (page, last) in [(small, "Puzzle 6"), (larger, "Puzzle 10")] {
        assert!(["Name", "A box", last].iter().all(|text| words(page).contains(text)));
    }
    assert_eq!(words(answers).len(), 1 + 10);
}

#[test]
fn childrens_puzzles_have_one_solution_which_is_their_answer() {
    for (side, boxes) in [(4, [2, 2]), (6, [2, 3])] {
        let size = format!("--size={side}");
        let svg = print_text("svg", &["book", "--children", &size, "-n8", "--seed=2"], &[]);
        let (puzzles, answers) = (labeled(&svg, "Puzzle", side), labeled(&svg, "Solution", side));
        assert_eq!((puzzles.len(), answers.len()), (8, 8));
        for (givens, answer) in puzzles.iter().zip(answers) {
            let puzzle: Puzzle = format!("{side}x{side}/{givens}").parse().unwrap();
            assert_eq!(variant_reference::count(&puzzle, None), 1);
            assert!(solves(&answer, givens, boxes), "{givens} {answer}");
        }
    }
}

#[test]
fn color_never_leaves_only_grays_and_warns_of_a_rule_that_needs_color() {
    let has_color = |svg: &str| {
        svg.split("\"#").skip(1).any(|hex| hex[..2] != hex[2..4] || hex[..2] != hex[4..6])
    };
    for kind in ["--children", "--technique=skyscraper"] {
        let args = ["book", kind, "-n1", "--seed=1", "--color=never"];
        assert!(has_color(&print_text("svg", &args[..4], &[])));
        assert!(!has_color(&print_text("svg", &args, &[])), "{kind}");
    }
    for (variant, warns) in [("--variant=renban", true), ("--variant=x", false)] {
        let args =
            ["book", variant, "--size=6", "--level=easy", "-n1", "--seed=1", "--color=never"];
        assert_eq!(print("pdf", &args, &[]).1.contains("name a color"), warns);
    }
}

#[test]
fn a_worksheet_on_a_variants_technique_gives_the_rules_with_each_grid() {
    let args =
        ["book", "--technique=cage-combinations", "-n2", "--seed=1", "--solutions-per-page=0"];
    let words = svg_words(&print_text("svg", &args, &[]));
    assert_eq!(words.matches("The digits in a cage add up").count(), 3, "{words}");
    assert!(!words.contains("Exercise 1:"), "{words}");
}

/// The filled cells of the only exercise on a page, and its candidates as row, column and digit.
fn exercise(page: Node) -> (String, BTreeSet<[usize; 3]>) {
    let walls = page.children().rfind(|node| node.has_tag_name("path")).unwrap();
    let ends = walls.attribute("d").unwrap().split(['M', 'L', ' ']).flat_map(str::parse);
    let [left, top, .., right, _] = Vec::<f32>::from_iter(ends)[..] else { panic!() };
    let (cell, mut filled, mut candidates) = ((right - left) / 9.0, ['.'; 81], BTreeSet::new());
    for text in page.children().filter(|node| node.has_tag_name("text")) {
        let place = [(number(text, "y") - top) / cell, (number(text, "x") - left) / cell];
        if place.iter().all(|place| (0.0..9.0).contains(place)) {
            let ([row, column], digit) = (place.map(|it| it as usize), text.text().unwrap());
            if number(text, "font-size") > cell / 2.0 {
                filled[row * 9 + column] = digit.parse().unwrap();
            } else {
                candidates.insert([row + 1, column + 1, digit.parse().unwrap()]);
            }
        }
    }
    (String::from_iter(filled), candidates)
}

/// All that X-Wings rule out, by the definition.
fn x_wing_eliminations(candidates: &BTreeSet<[usize; 3]>) -> BTreeSet<[usize; 3]> {
    let mut ruled_out = BTreeSet::new();
    for (digit, [base, cover]) in (1..=9).flat_map(|digit| [(digit, [0, 1]), (digit, [1, 0])]) {
        let of_digit = || candidates.iter().filter(|it| it[2] == digit);
        let places =
            |line| Vec::from_iter(of_digit().filter(|it| it[base] == line).map(|it| it[cover]));
        for (one, other) in (1..=9).flat_map(|one| (1..one).map(move |other| (one, other))) {
            if places(one).len() == 2 && places(one) == places(other) {
                let in_cover = of_digit().filter(|it| places(one).contains(&it[cover]));
                ruled_out.extend(in_cover.filter(|it| it[base] != one && it[base] != other));
            }
        }
    }
    ruled_out
}

#[test]
fn the_key_of_a_worksheet_names_just_what_the_technique_rules_out() {
    let args = ["book", "--technique=x-wing", "--count=6", "--per-page=1", "--seed=1"];
    let text = print_text("svg", &args, &[]);
    let words = svg_words(&text);
    assert!(words.starts_with("X-Wing In two rows") && words.contains("How to spot it"), "{words}");
    let svg = Document::parse(&text).unwrap();
    let mut grids = BTreeSet::new();
    for number in 1..=6 {
        let (filled, candidates) = exercise(pages(&svg)[number]);
        let solution = reference::solve(&filled).unwrap();
        let (_, key) = words.split_once(&format!("Exercise {number}: X-Wing on ")).unwrap();
        let key = key.split("Exercise").next().unwrap();
        let (_, conclusions) = key.split_once(" So ").unwrap();
        let named = conclusions.split([' ', ',', '.']).filter(|word| word.len() == 4);
        let named = BTreeSet::from_iter(named.filter(|word| word.contains(char::is_numeric)));
        let expected = x_wing_eliminations(&candidates);
        let cells = expected.iter().map(|[row, column, _]| format!("r{row}c{column}"));
        assert!(!named.is_empty() && BTreeSet::from_iter(cells).iter().eq(named), "{key}");
        for [row, column, digit] in expected {
            assert_ne!(solution[row * 9 + column - 10..][..1], digit.to_string());
        }
        assert!(grids.insert(solution));
    }
}
