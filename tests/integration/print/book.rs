//! What goes into a book, read from its SVG. `book_reader` does the same with the PDF.

use std::collections::BTreeSet;
use std::fs;

use gridwise::general::{Grid, Kind, Puzzle};
use roxmltree::Document;
use serde_json::json;

use super::svg::{grids_of_side, number, pages, words};
use super::{HOSTILE, print, print_text, refusal, svg_words};
use crate::generate::variants::reference as variant_reference;
use crate::support::program::{run, run_in};
use crate::support::puzzles::{CLASHING, E1, H1, SIX_SOLUTIONS, UNSOLVABLE, W, W_SOLUTION};
use crate::support::{grid, reference};

fn book(options: &str) -> String {
    print_text("svg", &Vec::from_iter(["book"].into_iter().chain(options.split(' '))), &[])
}

/// The digits of the grids that have labels such as "Puzzle 1", which must count up from 1.
pub(super) fn labeled(svg: &str, label: &str, side: usize) -> Vec<String> {
    let (svg, mut found) = (Document::parse(svg).unwrap(), Vec::new());
    for page in pages(&svg) {
        for grid in grids_of_side(page, side) {
            let is_its_label = |text: &roxmltree::Node| {
                text.text().is_some_and(|text| text.starts_with(&format!("{label} ")))
                    && (number(*text, "x") - grid.frame[0]).abs() < 4.0
                    && (0.0..16.0).contains(&(grid.frame[1] - number(*text, "y")))
            };
            if let Some(text) = page.children().find(is_its_label) {
                let (text, expected) = (text.text().unwrap(), found.len() + 1);
                assert_eq!(text.split(':').next().unwrap(), format!("{label} {expected}"));
                found.push(grid.digits);
            }
        }
    }
    found
}

/// Whether the answer keeps the puzzle's givens, and has each digit once in every row, column and box.
pub(super) fn solves(answer: &str, puzzle: &str, [height, width]: [usize; 2]) -> bool {
    let side = height * width;
    let houses: [&dyn Fn(usize) -> usize; 3] =
        [&|cell| cell / side, &|cell| cell % side, &|cell| {
            cell / side / height * height + cell % side / width
        }];
    let has_no_repeat = |house: &dyn Fn(usize) -> usize| {
        let pairs = answer.char_indices().filter(|&(_, digit)| digit != '.');
        BTreeSet::from_iter(pairs.map(|(cell, digit)| (house(cell), digit))).len() == side * side
    };
    houses.into_iter().all(has_no_repeat)
        && puzzle.chars().zip(answer.chars()).all(|(given, digit)| given == '.' || given == digit)
}

#[test]
fn the_levels_rise_and_each_puzzle_has_its_own_answer() {
    let svg = book("--level hard,easy,medium --count 3 --seed 7");
    let (puzzles, answers) = (labeled(&svg, "Puzzle", 9), labeled(&svg, "Solution", 9));
    assert!(puzzles.iter().map(|puzzle| reference::solve(puzzle).unwrap()).eq(answers.clone()));
    assert_eq!(BTreeSet::from_iter(&answers).len(), 9);
    let rated = run(&["rate", "--format=json"], puzzles.join("\n")).json();
    let levels = ["easy", "medium", "hard"].into_iter().flat_map(|level| [level; 3]);
    assert!(rated.iter().map(|record| record["level"].as_str().unwrap()).eq(levels));
    assert!(rated.iter().map(|record| record["rating"].as_f64().unwrap()).is_sorted());
    let words = svg_words(&svg);
    assert!(words.contains("9 puzzles, from easy to hard") && words.contains("no digit repeats"));
    assert!(!words.contains("seed") && !words.contains("Rated"), "{words}");
}

#[test]
fn a_seed_gives_the_same_book_on_any_number_of_threads() {
    let (first, message) = print("pdf", &["book", "--size=4", "-n9"], &[]);
    let seed = message.trim().strip_prefix("gridwise: seed ").unwrap();
    let again = print("pdf", &["book", "--size=4", "-n9", "--seed", seed, "--threads=1"], &[]);
    assert!(again == (first, String::new()));
}

#[test]
fn a_killer_book_has_its_rules_and_the_seeds_that_make_its_puzzles() {
    let svg = book("--variant killer --size 6 --level medium -n2 --seed 3 --show-seeds");
    let words = svg_words(&svg);
    assert!(words.contains("Killer Sudoku"), "{words}");
    assert_eq!(words.matches("The digits in a cage add up").count(), 1);
    let indexes = words.split("seed 3, index ").skip(1).map(|rest| rest.split(' ').next().unwrap());
    let printed = labeled(&svg, "Puzzle", 6).into_iter().zip(labeled(&svg, "Solution", 6));
    assert_eq!((printed.len(), indexes.clone().count()), (2, 2));
    for ((givens, answer), index) in printed.zip(indexes) {
        let options = ["generate", "--variant=killer", "--size=6", "--seed=3", "--start", index];
        let puzzle: Puzzle = run(&options, "").stdout.trim().parse().unwrap();
        assert_eq!(puzzle.givens().to_string(), givens);
        assert_eq!(variant_reference::count(&puzzle, None), 1);
        assert!(solves(&answer, &givens, [2, 3]));
        let answer = Grid::parse(puzzle.shape(), &answer).unwrap();
        for cage in puzzle.rules().of_kind(Kind::Cage) {
            let digits = cage.cells.iter().map(|&cell| u32::from(answer.get(cell).unwrap().get()));
            assert_eq!(Some(digits.sum()), cage.value());
        }
    }
}

#[test]
fn small_grids_are_not_used_twice_and_can_run_out() {
    let answers = labeled(&book("--size 4 --count 30 --seed 1"), "Solution", 4);
    assert_eq!(BTreeSet::from_iter(&answers).len(), 90);
    assert!(refusal("pdf", &["book", "--size=4", "-n97"], &[]).contains("only 288"));
}

#[test]
fn a_file_gives_its_proper_puzzles_and_each_other_line_gets_its_reason() {
    let home = tempfile::tempdir().unwrap();
    let easier_w = format!("{}{}", &W_SOLUTION[..9], &W[9..]);
    let lines = [H1, SIX_SOLUTIONS, W_SOLUTION, W, UNSOLVABLE, CLASHING, &easier_w, E1];
    fs::write(home.path().join("mine.txt"), lines.join("\r\n")).unwrap();
    let run = run_in(home.path(), &["book", "mine.txt", "--format=svg", "--show-ratings"], "");
    assert_eq!(labeled(&run.stdout, "Puzzle", 9), [W, E1, H1].map(|line| grid(line).to_string()));
    assert!(svg_words(&run.stdout).contains("Rated 1.2"));
    let reasons = [
        "2: left out: the puzzle has more than one solution",
        "3: left out: it is already solved",
        "5: left out: the puzzle has no solution",
        "6: left out: ",
        "7: left out: it has the same solution as mine.txt: line 4",
    ];
    assert_eq!((run.status, run.stderr.lines().count()), (1, reasons.len()), "{}", run.stderr);
    for (line, reason) in run.stderr.lines().zip(reasons) {
        assert!(line.contains(&format!("mine.txt: line {reason}")), "{line}");
    }
}

#[test]
fn levels_and_a_count_pick_from_a_file() {
    let (svg, warning) = print("svg", &["book", "-", "--level=easy,hard", "-n1"], &[H1, W, E1]);
    assert_eq!(labeled(&String::from_utf8(svg).unwrap(), "Puzzle", 9), [W]);
    assert_eq!(warning, "gridwise: none of the puzzles is hard\n");
}

#[test]
fn a_book_with_no_puzzle_leaves_the_old_file_alone() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("book.pdf"), "old").unwrap();
    for (input, status) in [(UNSOLVABLE, 1), (&W[1..], 2), ("no-such-file", 2)] {
        assert_eq!(run_in(home.path(), &["book", input, "-o", "book.pdf"], "").status, status);
        assert_eq!(fs::read(home.path().join("book.pdf")).unwrap(), b"old");
    }
}

#[test]
fn in_a_mixed_book_each_variant_is_named_and_has_its_rule_below_it() {
    let thermo = run(&["generate", "--variant=thermo", "--size=6", "--level=easy", "--seed=1"], "");
    let words = svg_words(&print_text("svg", &["book"], &[W, thermo.stdout.trim()]));
    assert!(words.contains("Grids of 9 × 9") && words.contains("Grids of 6 × 6"), "{words}");
    assert!(words.contains("Puzzle 2: Thermo"), "{words}");
    assert_eq!(words.matches("Digits rise along a thermometer").count(), 2);
}

#[test]
fn a_rule_that_is_only_in_words_keeps_the_setters_answer() {
    let answer = "1234341221434321";
    let solution = Vec::from_iter(answer.chars().filter_map(|digit| digit.to_digit(10)));
    let cells = vec![vec![json!({}); 4]; 4];
    let puzzle = json!({"size": 4, "grid": cells, "ruleset": "A secret.", "solution": solution});
    let (svg, warning) = print("svg", &["book"], &[&puzzle.to_string()]);
    let svg = String::from_utf8(svg).unwrap();
    assert_eq!(labeled(&svg, "Solution", 4), [answer]);
    assert!(svg_words(&svg).contains("Unrated") && warning.contains("unchecked"), "{warning}");
}

#[test]
fn answers_have_the_density_that_is_chosen() {
    for (density, on_each_page) in [("0", &[][..]), ("2", &[2; 5]), ("9", &[9, 1])] {
        let svg = book(&format!("--level easy -n10 --seed 1 --solutions-per-page {density}"));
        let svg = Document::parse(&svg).unwrap();
        let answers = |page| {
            let is_label = |text: &&str| text.starts_with("Solution ");
            words(page).into_iter().filter(is_label).count()
        };
        let counts = pages(&svg).into_iter().map(answers).filter(|&count| count > 0);
        assert_eq!(Vec::from_iter(counts), on_each_page);
    }
}

#[test]
fn large_print_has_nothing_below_16_points_from_the_first_puzzle_on() {
    for paper in ["6x9", "letter", "a4"] {
        let svg = book(&format!("--level easy -n5 --seed 1 --large-print --paper {paper}"));
        assert_eq!(labeled(&svg, "Solution", 9).len(), 5);
        let svg = Document::parse(&svg).unwrap();
        let body = pages(&svg).into_iter().skip_while(|&page| !words(page).contains(&"Puzzle 1"));
        let texts = body.flat_map(|page| page.children()).filter(|node| node.has_tag_name("text"));
        let smallest = texts.map(|text| number(text, "font-size")).reduce(f32::min).unwrap();
        assert!(smallest >= 16.0, "{paper}: {smallest}");
    }
}

#[test]
fn the_words_of_the_title_page_stay_text_and_stay_on_it() {
    let (svg, _) = print("svg", &["book", "--subtitle", HOSTILE, "--author", HOSTILE], &[W]);
    let svg = String::from_utf8(svg).unwrap();
    let svg = Document::parse(&svg).unwrap();
    assert_eq!(words(pages(&svg)[0])[1..], ["<b>&{\\b x}(é)  €"; 2]);

    let long = "Sudoku ".repeat(500);
    let args = ["book", "--title", &long, "--subtitle", &long, "--author", &long, "--paper=3x3"];
    let (svg, warning) = print("svg", &args, &[W]);
    let svg = String::from_utf8(svg).unwrap();
    let svg = Document::parse(&svg).unwrap();
    assert!(words(pages(&svg)[1]).is_empty() && words(pages(&svg)[2]).contains(&"Contents"));
    assert_eq!(warning.matches("too long").count(), 1, "{warning}");
}

#[test]
fn what_cannot_be_made_is_refused_before_any_work() {
    for (options, cause) in [
        ("--count=3334", "at most 10000"),
        ("--count=18446744073709551615", "at most 10000"),
        ("--count=0", "zero"),
        ("--size=6 --level=easy,extreme", "extreme"),
        ("--variant=nonsense", "can't be generated"),
        ("--technique=x-wing --count=101", "at most 100"),
        ("--technique=x-wing --level=easy", "cannot be used with"),
        ("--seed=1 --large-print --paper=4x6", "too small for large print"),
    ] {
        let args = Vec::from_iter(["book"].into_iter().chain(options.split(' ')));
        let message = refusal("pdf", &args, &[]);
        assert!(message.contains(cause) && !message.contains("gridwise: seed"), "{message}");
    }
    assert!(refusal("pdf", &["book"], &[W; 10_001]).contains("at most 10000"));
    assert!(refusal("rtf", &["book"], &[W]).contains("writes pdf, svg, png"));
}

#[test]
fn a_book_takes_the_flag_and_the_sizes_that_other_commands_do() {
    assert_eq!(book("--size 4x4 -n2 --seed 1 --solutions"), book("--size 4 -n2 --seed 1"));
}
