mod learning;
mod moves;
pub mod sukaku;

use gridwise::general::{Cell, CellSet, Digit, Grid, Shape};
use gridwise::logic::Technique;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::*;

pub const W: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const W_SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const SIX_SOLUTIONS: &str =
    "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..";

thread_local! {
    /// How often a board's mistakes were looked at, as a measure of work that needs no clock.
    pub static BOARDS_LOOKED_AT: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

pub type Random = Xoshiro256PlusPlus;

pub fn game(puzzle: &str) -> Game {
    Game::new(puzzle.parse::<Puzzle>().unwrap(), &Cancel::new()).unwrap()
}

pub fn grid(line: &str) -> Grid {
    Grid::parse(Shape::CLASSIC, line).unwrap()
}

fn all_cells() -> CellSet {
    Shape::CLASSIC.cells()
}

/// Rows and columns count from 1, as players say them.
fn at(row: usize, column: usize, digit: u8) -> Candidate {
    Candidate::new(Cell::at(row - 1, column - 1), Digit::new(digit).unwrap())
}

pub fn place(row: usize, column: usize, digit: u8) -> Event {
    Event::Move(Move::Place(at(row, column, digit)))
}

fn play(game: &mut Game, change: Move) {
    assert!(game.record(game.score().time, Event::Move(change)));
}

fn toggle(game: &mut Game, note: Candidate) {
    play(game, game.board().toggle(MarkKind::Note, note.digit, note.cell.into()));
}

/// The moves that fill in W.
pub fn solving_w() -> impl Iterator<Item = Event> {
    let (puzzle, solution) = (grid(W), grid(W_SOLUTION));
    let answer = move |cell| Candidate::new(cell, solution.get(cell).unwrap());
    puzzle.empty_cells().iter().map(move |cell| Event::Move(Move::Place(answer(cell))))
}

/// Any event at all, sensible or not.
pub fn random_event(random: &mut Random) -> Event {
    let mut candidate =
        || at(random.random_range(1..=9), random.random_range(1..=9), random.random_range(1..=9));
    let (one, other) = (candidate(), candidate());
    let cells = match random.random_range(0..8) {
        0 => all_cells(),
        1 | 2 => CellSet::from(one.cell) | other.cell.into(),
        _ => one.cell.into(),
    };
    let (on, count) = (random.random_bool(0.6), random.random_range(1..4));
    let technique = on.then_some(Technique::XWing);
    let kind = if random.random() { MarkKind::Note } else { MarkKind::Box };
    Event::Move(match random.random_range(0..32) {
        0..3 => return Event::Undo(count),
        3 | 4 => return Event::Redo(count),
        5 => return Event::Bookmark(on),
        6 => return Event::Cleaning(on),
        7 => return Event::Hint([Stage::Clue, Stage::Name, Stage::Picture][count - 1], technique),
        8 => return if on { Event::Check } else { Event::Clock },
        9 => return Event::Rated(Rating::from_tenths(one.digit.get() * 10)),
        10..13 => Move::Erase(cells),
        13..19 => Move::Mark { kind, digit: one.digit, on, cells },
        19 => Move::Color(Color::new(one.digit.get()), cells),
        20 => Move::FillNotes(cells),
        21 if on => Move::ClearMarks(cells),
        21 => Move::Restart,
        22 => Move::Apply { technique, place: vec![one; count - 1], eliminate: vec![other] },
        23 => Move::Import { digits: vec![one], notes: vec![other; count - 1] },
        24 => Move::ColorCandidates(Color::new(one.digit.get()), vec![one, other]),
        25 => return Event::Seen(if on { Spoiler::Solve } else { Spoiler::Review }),
        _ => Move::Place(one),
    })
}
