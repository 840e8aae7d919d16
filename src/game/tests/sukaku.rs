//! Games whose clues are marks.

use gridwise::general::DigitSet;
use rand::SeedableRng;

use super::learning::follow_hints;
use super::moves::notes;
use super::*;

pub const SUKAKU: &str = "\
    356 234 246 259 189 148 179 479 147 \
    149 456 238 189 167 147 359 156 258 \
    479 245 469 458 359 135 289 126 679 \
    578 347 569 389 268 125 467 458 389 \
    169 179 238 356 348 679 125 138 678 \
    234 146 256 479 678 469 567 135 146 \
    469 148 467 156 358 257 169 467 158 \
    257 359 148 278 157 125 145 168 236 \
    136 359 157 236 589 347 167 256 468";
const SOLUTION: &str =
    "536218794148967352729453816875321649913546287462789531684132975291875463357694128";

/// The Sukaku with these 81 words for clues, and no givens.
pub fn sukaku(marks: &str) -> Puzzle {
    let mut clues = Puzzle::from(gridwise::Grid::EMPTY).start();
    for (cell, word) in all_cells().iter().zip(marks.split(' ')) {
        let forbidden =
            DigitSet::up_to(9).iter().filter(|digit| !word.contains(&digit.to_string()));
        forbidden.for_each(|digit| clues.eliminate(Candidate::new(cell, digit)));
    }
    Puzzle::sukaku(&clues)
}

fn new_game() -> Game {
    Game::new(sukaku(SUKAKU), &Cancel::new()).unwrap()
}

#[test]
fn no_sequence_of_events_adds_to_the_clues_or_loses_them() {
    for seed in 0..20 {
        let mut random = Random::seed_from_u64(seed);
        let mut game = new_game();
        let (start, clues) = (game.board().clone(), game.puzzle().start());
        for _ in 0..150 {
            game.record(Duration::ZERO, random_event(&mut random));
            let board = game.board();
            for cell in board.empty_cells() {
                let noted = board.marks(MarkKind::Note, cell);
                let marked = noted | board.marks(MarkKind::Box, cell);
                assert!(marked.is_subset(clues.candidates(cell)), "seed {seed}, {cell}");
                assert!(board.position().candidates(cell).is_subset(noted), "seed {seed}, {cell}");
            }
        }
        game.record(Duration::ZERO, Event::Move(Move::Restart));
        assert_eq!(*game.board(), start, "seed {seed}");
    }
}

#[test]
fn clearing_or_erasing_notes_brings_the_clues_back() {
    let r1c1 = CellSet::from(Cell::at(0, 0));
    let mut game = new_game();
    assert_eq!(notes(&game, 1, 1), [3, 5, 6]);
    for change in [Move::ClearMarks(all_cells()), Move::Erase(r1c1), Move::Restart] {
        toggle(&mut game, at(1, 1, 3));
        assert!(!game.record(Duration::ZERO, Event::Move(Move::FillNotes(all_cells()))));
        assert_eq!(notes(&game, 1, 1), [5, 6]);
        play(&mut game, change);
        assert_eq!(notes(&game, 1, 1), [3, 5, 6]);
    }
    play(&mut game, Move::Color(Color::new(1), r1c1));
    play(&mut game, Move::Erase(r1c1));
    assert_eq!(game.board(), new_game().board());
}

#[test]
fn a_digit_that_the_clues_forbid_clashes_and_cleans_nothing() {
    let mut game = new_game();
    play(&mut game, Move::Place(at(1, 1, 2)));
    let r1c1 = CellSet::from(Cell::at(0, 0));
    assert_eq!((game.board().clashes(), game.mistakes().digits), (r1c1, r1c1));
    assert_eq!(notes(&game, 1, 2), [2, 3, 4]);
    play(&mut game, Move::Place(at(1, 1, 3)));
    assert_eq!((game.board().clashes(), game.mistakes().digits), (CellSet::EMPTY, r1c1));
    assert_eq!(notes(&game, 1, 2), [2, 4]);
}

#[test]
fn with_several_solutions_a_digit_that_the_clues_forbid_is_still_a_mistake() {
    let mut game = Game::new(sukaku("12"), &Cancel::new()).unwrap();
    play(&mut game, Move::Place(at(1, 1, 2)));
    assert!(game.checker().solution().is_none() && game.mistakes().is_empty());
    play(&mut game, Move::Place(at(1, 1, 3)));
    assert_eq!(game.mistakes().digits, Cell::at(0, 0).into());
}

#[test]
fn hints_finish_it_and_its_review_names_a_technique() {
    follow_hints(new_game(), &grid(SOLUTION));
    assert!(Review::of(&new_game(), &Cancel::new()).unwrap().practice.is_some());
}
