use std::collections::BTreeSet;

use roxmltree::{Document, Node};

use super::{HOSTILE, print, print_text};
use crate::support::grid;
use crate::support::puzzles::{CLASHING, E1, H1, H1_SOLUTION, W, W_SOLUTION};

/// A grid as it is drawn: its frame, all its digits, and the bold ones.
#[derive(Debug)]
pub(super) struct Drawn {
    /// Left, top, right and bottom.
    pub frame: [f32; 4],
    pub digits: String,
    pub bold: String,
}

pub(super) fn number(node: Node, name: &str) -> f32 {
    node.attribute(name).unwrap().parse().unwrap()
}

pub(super) fn pages<'a>(svg: &'a Document) -> Vec<Node<'a, 'a>> {
    svg.descendants().filter(|node| node.has_tag_name("g")).collect()
}

pub(super) fn words<'a>(page: Node<'a, 'a>) -> Vec<&'a str> {
    let texts = page.children().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text()).filter(|text| text.len() > 1).collect()
}

pub(super) fn grids(page: Node) -> Vec<Drawn> {
    grids_of_side(page, 9)
}

/// Finds each grid by its heavy lines, and reads the digits that are centered in its cells.
pub(super) fn grids_of_side(page: Node, side: usize) -> Vec<Drawn> {
    let cells = 0.0..side as f32;
    let is_heavy = |node: &Node| node.has_tag_name("path") && number(*node, "stroke-width") > 1.0;
    let read = |path: Node| {
        let numbers = path.attribute("d").unwrap().split(['M', 'L', ' ']).flat_map(str::parse);
        let numbers: Vec<f32> = numbers.collect();
        let (left, top, [.., right, bottom]) = (numbers[0], numbers[1], &numbers[..]) else {
            panic!()
        };
        let (mut digits, mut bold) = (vec!['.'; side * side], vec!['.'; side * side]);
        for text in page.children().filter(|node| node.attribute("text-anchor") == Some("middle")) {
            let column = (number(text, "x") - left) / (right - left) * cells.end;
            let row = (number(text, "y") - top) / (bottom - top) * cells.end;
            if cells.contains(&column) && cells.contains(&row) {
                let cell = row as usize * side + column as usize;
                digits[cell] = text.text().unwrap().parse().expect("only digits lie in a grid");
                if text.has_attribute("font-weight") {
                    bold[cell] = digits[cell];
                }
            }
        }
        let [digits, bold] = [digits, bold].map(String::from_iter);
        Drawn { frame: [left, top, *right, *bottom], digits, bold }
    };
    page.children().filter(is_heavy).map(read).collect()
}

#[test]
fn a_booklet_has_its_puzzles_in_order_and_their_solutions_at_the_back() {
    let svg = print_text("svg", &["export", "--per-page=2", "--solutions"], &[W, CLASHING, H1]);
    let svg = Document::parse(&svg).unwrap();
    let [first, second, back] = pages(&svg)[..] else { panic!("not three pages") };
    let digits = |page| grids(page).into_iter().map(|grid| grid.digits).collect::<Vec<_>>();
    assert_eq!(digits(first), [W, CLASHING]);
    assert_eq!(digits(second), [grid(H1).to_string()]);
    assert_eq!(digits(back), [W_SOLUTION, H1_SOLUTION]);
    assert_eq!(grids(back)[0].bold, W);
    assert_eq!(words(first), ["Sudoku", "Puzzle 1", "Easy 1.2", "Puzzle 2", "Page 1 of 3"]);
    assert_eq!(words(back), ["Sudoku", "Solutions", "Solution 1", "Solution 3", "Page 3 of 3"]);
}

#[test]
fn grids_stay_apart_and_inside_the_margins() {
    let commands: [&[&str]; 2] = [&["export"], &["solve", "--method=backtrack"]];
    for (paper, width, height) in [("a4", 595.0, 842.0), ("letter", 612.0, 792.0)] {
        for (command, grids_each) in commands.into_iter().zip([1, 2]) {
            for count in [1, 2, 4, 6] {
                let options = ["--paper", paper, "--per-page", &count.to_string()];
                let svg = print_text("svg", &[command, &options].concat(), &[W; 12]);
                let svg = Document::parse(&svg).unwrap();
                assert_eq!(pages(&svg).len(), 12 / count);
                let frames: Vec<_> = grids(pages(&svg)[0]).iter().map(|grid| grid.frame).collect();
                assert_eq!(frames.len(), count * grids_each);
                for (index, &[left, top, right, bottom]) in frames.iter().enumerate() {
                    assert!(
                        left > 36.0 && top > 36.0 && right < width - 36.0 && bottom < height - 36.0
                    );
                    let is_clear =
                        |other: &[f32; 4]| other[0] > right + 9.0 || other[1] > bottom + 9.0;
                    assert!(frames[index + 1..].iter().all(is_clear), "{frames:?}");
                }
            }
        }
    }
}

#[test]
fn a_generated_puzzle_shows_how_to_make_it_again() {
    let svg = print_text("svg", &["generate", "--seed=42", "--count=2", "--level=easy"], &[]);
    assert!(
        svg.contains(">seed 42<") && svg.contains(">seed 42, index 1<") && svg.contains(">Easy 1.")
    );
}

#[test]
fn each_digit_has_its_own_color_and_blanks_have_none() {
    let fills = |args: &[&str]| -> Vec<String> {
        let svg = print_text("svg", args, &[W]);
        let svg = Document::parse(&svg).unwrap();
        let squares = pages(&svg)[0].children().filter(|node| node.has_tag_name("rect"));
        squares.map(|square| square.attribute("fill").unwrap().into()).collect()
    };
    assert!(fills(&["export"]).is_empty());
    let fills = fills(&["export", "--digit-colors"]);
    assert_eq!(fills.len(), 30);
    assert_eq!(BTreeSet::from_iter(&fills).len(), 9);
    assert_eq!(BTreeSet::from_iter(W.matches(char::is_numeric).zip(&fills)).len(), 9);
}

#[test]
fn a_title_stays_text() {
    let svg = print_text("svg", &["export", "--title", HOSTILE], &[E1]);
    assert_eq!(words(pages(&Document::parse(&svg).unwrap())[0])[0], "<b>&{\\b x}(é)  €");
}

#[test]
fn a_title_too_long_for_the_page_is_cut_with_a_warning() {
    let (svg, warning) = print("svg", &["export", "--title", &"Sudoku ".repeat(100)], &[E1]);
    assert!(String::from_utf8(svg).unwrap().contains("…</text>"));
    assert!(warning.contains("too long"), "{warning}");
}
