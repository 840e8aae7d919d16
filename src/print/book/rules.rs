//! A book's rules: those of each size of grid in it, and then those of each variant.

use gridwise::general::{CellSet, Puzzle, Rules};

use super::houses::{self, CAPTION_HEIGHT};
use crate::drawing::{Anchor, Point};
use crate::game::Topic;
use crate::print::figure::Figure;
use crate::print::flow::Flow;
use crate::print::{Sheet, style, wording};

/// The space around a row of grids, and between them.
const GAP: f32 = 14.0;

const ONE_SOLUTION: &str = "Every puzzle in this book has exactly one solution.";
const TERMS: &str = "Each of those is called a house, and a digit that a cell may still hold is a \
    candidate.";
const FIRST_STEPS: [&str; 2] = [
    "To begin, take a digit that is given many times, and a box that lacks it. Rule out the cells \
     whose row or column has that digit already. If only one cell is left, the digit goes there.",
    "You can also take an empty cell, and rule out the digits in its row, its column and its box. In \
     a harder puzzle, note in pencil which digits each cell may still hold.",
];

pub(super) fn add(flow: &mut Flow, sheets: &[Sheet], examples: &[Sheet]) {
    let puzzles = || sheets.iter().map(|sheet| &sheet.puzzle);
    let sides = distinct(puzzles().map(|puzzle| puzzle.shape().side()));
    for &side in &sides {
        if sides.len() > 1 {
            flow.add_heading(&format!("Grids of {side} × {side}"), 150.0);
        }
        let of_size = || puzzles().filter(|puzzle| puzzle.shape().side() == side);
        let with_boxes = of_size().find(|puzzle| wording::has_boxes(puzzle.rules()));
        let puzzle = with_boxes.or(of_size().next()).expect("a puzzle has this size");
        // Only a 9x9 variant has advice, which is what uses the terms.
        let has_advice = side == 9 && of_size().any(|it| !it.rules().variants().is_empty());
        add_basic_rule(flow, puzzle, if has_advice { TERMS } else { ONE_SOLUTION });
        let is_plain =
            |puzzle: &Puzzle| puzzle.shape().side() == side && puzzle.rules().variants().is_empty();
        add_example(flow, examples.iter().find(|example| is_plain(&example.puzzle)));
    }
    if puzzles()
        .any(|puzzle| wording::has_boxes(puzzle.rules()) && puzzle.rules().variants().is_empty())
    {
        flow.add_heading("First steps", 60.0);
        add_paragraphs(flow, &FIRST_STEPS);
    }
    for name in distinct(puzzles().flat_map(|puzzle| puzzle.rules().variants())) {
        let with_it = puzzles().filter(|puzzle| puzzle.rules().variants().contains(&name));
        let example = examples.iter().find(|example| example.puzzle.rules().variants() == [name]);
        add_variant(flow, name, &Vec::from_iter(with_it), example);
    }
}

fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut distinct = Vec::new();
    for item in items {
        if !distinct.contains(&item) {
            distinct.push(item);
        }
    }
    distinct
}

fn add_paragraphs(flow: &mut Flow, paragraphs: &[&str]) {
    for (index, paragraph) in paragraphs.iter().enumerate() {
        flow.skip(if index == 0 { 0.0 } else { 6.0 });
        flow.add_paragraph(paragraph, style::body(flow.width()));
    }
}

fn add_basic_rule(flow: &mut Flow, puzzle: &Puzzle, remark: &str) {
    let walls = houses::walls_of(puzzle);
    let symbols = wording::symbols(&walls);
    let rule = if wording::has_boxes(&walls) {
        format!(
            "Fill each empty cell with one of the digits {symbols}, so that no digit repeats in a row, a column or a box."
        )
    } else {
        format!(
            "Fill each empty cell with one of the digits {symbols}, so that no digit repeats in a row or a column."
        )
    };
    add_paragraphs(flow, &[&format!("{rule} {remark}")]);
    let side = ((flow.width() - 2.0 * GAP) / 3.0).min(flow.frame.height() * 0.2);
    flow.skip(GAP);
    let top = flow.take(side + CAPTION_HEIGHT);
    let pitch = ((flow.width() - side) / 2.0).min(side * 1.4);
    let left = (flow.width() - side) / 2.0 - pitch;
    houses::draw(flow, &walls, Point::new(left, top), side, pitch);
}

/// `puzzles` are those that have the variant.
fn add_variant(flow: &mut Flow, name: &str, puzzles: &[&Puzzle], example: Option<&Sheet>) {
    let topic = Topic::of_variant(name);
    let mut sentences = distinct(puzzles.iter().flat_map(|puzzle| {
        let rules = puzzle.rules().list().iter().filter(|rule| rule.kind.variant() == name);
        rules.map(|rule| rule.sentence(puzzle.shape()))
    }));
    // A samurai is a shape, so only its lesson has words for it.
    if sentences.is_empty() {
        sentences.extend(topic.as_ref().map(Topic::idea));
    }
    // The numbers in the advice are those of a 9x9 grid.
    let is_advice_right = puzzles.iter().all(|puzzle| puzzle.shape().side() == 9);
    let advice = topic.filter(|_| is_advice_right).map(|topic| topic.advice()).unwrap_or_default();

    let example_height = example.map_or(0.0, |example| Example::new(flow, example).least_side);
    let kept_height = (example_height + 110.0).min(flow.frame.height() * 0.6);
    flow.add_heading(&wording::variant(name), kept_height);
    add_paragraphs(flow, &[&[sentences.join(" ").as_str()], &advice[..]].concat());
    add_example(flow, example);
}

/// The grids of an example. They shrink from `side` to `least_side` rather than start a new page.
struct Example {
    figures: Vec<(Figure, &'static str)>,
    side: f32,
    least_side: f32,
}

impl Example {
    /// Where the puzzle and its solution would be hard to read side by side, it has only the solution.
    fn new(flow: &Flow, sheet: &Sheet) -> Self {
        let rules = sheet.puzzle.rules();
        let answer = sheet.answer().expect("an example is solved");
        let solution = Figure { shaded: shared_cells(rules), ..answer.into() };
        let (least_cell, cell) =
            if solution.small_print().is_empty() { (13.0, 22.0) } else { (22.0, 28.0) };
        let least_side = solution.extent() * least_cell;
        let widest = (solution.extent() * cell).max(120.0).min(flow.frame.height() * 0.55);
        let half_width = (flow.width() - GAP) / 2.0;
        let (figures, width) = if half_width >= least_side {
            (vec![(sheet.state().into(), "An example"), (solution, "Its solution")], half_width)
        } else if rules.shape().is_samurai() {
            (vec![(solution, "The shaded boxes are shared")], flow.width())
        } else {
            (vec![(solution, "A solved example")], flow.width())
        };
        let side = width.min(widest);
        Self { figures, side, least_side: least_side.min(side) }
    }
}

/// The cells that are in two of a samurai's grids.
pub(super) fn shared_cells(rules: &Rules) -> CellSet {
    let shape = rules.shape();
    let is_shared = |&cell: &_| {
        shape.grids().iter().filter(|&&corner| shape.grid_cells(corner).contains(cell)).count() > 1
    };
    shape.cells().iter().filter(is_shared).collect()
}

fn add_example(flow: &mut Flow, example: Option<&Sheet>) {
    let Some(example) = example else { return };
    let Example { figures, side, least_side } = Example::new(flow, example);
    flow.skip(GAP + 4.0);
    flow.make_room(least_side + CAPTION_HEIGHT + 1.0);
    let side = side.min((flow.room().height - CAPTION_HEIGHT).floor());
    let top = flow.take(side + CAPTION_HEIGHT);
    let pitch = (flow.width() - side).min(side * 1.25);
    let mut left = (flow.width() - side - pitch * (figures.len() as f32 - 1.0)) / 2.0;
    for (figure, caption) in figures {
        flow.add_figure(figure, Point::new(left, top), side);
        let below = Point::new(left + side / 2.0, top + side + CAPTION_HEIGHT - 2.0);
        flow.drawing().text(caption, below, Anchor::Middle, style::NOTE);
        left += pitch;
    }
}
