//! The three searches against their specification, event by event.

use gridwise::textbook::{Algorithm, Choice, Constraint, Order, SearchEvent, TreeSearch};
use gridwise::{Candidate, Cell, Digit, House, Position};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::specification::{self, Event, Log, Method, Placement};
use crate::support::puzzles::*;
use crate::support::{grid, reference};

const ALGORITHMS: [(Algorithm, Method); 3] = [
    (Algorithm::Propagate, Method::Propagate),
    (Algorithm::DancingLinks, Method::Dlx),
    (Algorithm::Backtrack(Order::Row), Method::BacktrackByRows),
];

fn position(puzzle: &str, ruled_out: &[Placement]) -> Position {
    let mut position = Position::new(&grid(puzzle));
    for &(cell, digit) in ruled_out {
        let (cell, digit) = (Cell::new(cell).unwrap(), Digit::new(digit as u8).unwrap());
        position.eliminate(Candidate::new(cell, digit));
    }
    position
}

fn as_specified(event: SearchEvent) -> Event {
    let pair = |Candidate { cell, digit }| (cell.index(), usize::from(digit.get()));
    let options = |choice: Choice| choice.options().map(pair).collect();
    let number = |constraint: Constraint| match constraint {
        Constraint::Cell(cell) => cell.index(),
        Constraint::House(house, digit) => {
            81 + 9 * House::all().position(|other| other == house).unwrap() + digit.index()
        }
    };
    match event {
        SearchEvent::Choose(choice) => {
            Event::Choose { constraint: number(choice.constraint()), options: options(choice) }
        }
        SearchEvent::Place(placed, choice) => Event::Place {
            placement: pair(placed),
            constraint: number(choice.constraint()),
            options: options(choice),
        },
        SearchEvent::DeadEnd(constraint) => Event::DeadEnd { constraint: number(constraint) },
        SearchEvent::Undo(removed, _) => Event::Undo { placement: pair(removed) },
        SearchEvent::Solved => Event::Solved,
        _ => panic!("{event:?} is not specified"),
    }
}

/// Checks the events, counts and solutions as far as the tenth solution, or to the search's end.
fn check((algorithm, method): (Algorithm, Method), puzzle: &str, ruled_out: &[Placement]) -> Log {
    let log = specification::search(method, puzzle, ruled_out, 10);
    let start = position(puzzle, ruled_out);
    let mut search = TreeSearch::new(&start, algorithm);
    let mut solutions = Vec::new();
    for expected in &log.events {
        assert_eq!(search.next().map(as_specified).as_ref(), Some(expected), "{method:?} {puzzle}");
        if *expected == Event::Solved {
            solutions.push(search.grid().to_string());
        }
    }
    let counts = search.counts();
    assert_eq!(
        [counts.placements, counts.guesses, counts.undos, counts.dead_ends, counts.updates],
        [log.placements, log.guesses, log.undos, log.dead_ends, log.updates],
        "{method:?} {puzzle}"
    );
    assert_eq!(solutions, log.solutions);
    assert_eq!(search.next().is_some(), solutions.len() == 10);
    let completions = algorithm.completions(&start).take(10);
    assert_eq!(completions.map(|grid| grid.to_string()).collect::<Vec<_>>(), solutions);
    log
}

#[test]
fn the_searches_follow_the_specification_and_find_every_solution() {
    for algorithm in ALGORITHMS {
        for puzzle in [W, W_SOLUTION, E1, H1, SIX_SOLUTIONS, UNSOLVABLE] {
            let mut found = check(algorithm, puzzle, &[]).solutions;
            let mut expected = reference::solutions(puzzle, 10);
            found.sort();
            expected.sort();
            assert_eq!(found, expected);
        }
        check(algorithm, &".".repeat(81), &[]);
    }
}

#[test]
fn propagation_and_dancing_links_follow_it_on_hard_puzzles() {
    for &algorithm in &ALGORITHMS[..2] {
        for puzzle in [H2, H3, WORST_CASE, NESTED] {
            assert_eq!(check(algorithm, puzzle, &[]).solutions, reference::solutions(puzzle, 2));
        }
    }
}

#[test]
fn pencil_marks_hold() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut guesses_among_places = 0;
    for share_ruled_out in [0.3, 0.4, 0.5, 0.6, 0.7].repeat(3) {
        // A Sukaku with no givens: a solution, and some of the false candidates.
        let mut ruled_out = Vec::new();
        for (cell, solved) in H1_SOLUTION.bytes().enumerate() {
            let wrong = (1..=9).filter(|&digit| digit != usize::from(solved - b'0'));
            ruled_out.extend(
                wrong.filter(|_| random.random_bool(share_ruled_out)).map(|digit| (cell, digit)),
            );
        }
        check(ALGORITHMS[0], &".".repeat(81), &ruled_out);
        let events = check(ALGORITHMS[1], &".".repeat(81), &ruled_out).events;
        let is_among_places = |event: &&Event| matches!(event, Event::Choose { constraint: 81.., options } if options.len() > 1);
        guesses_among_places += events.iter().filter(is_among_places).count();
    }
    // That is where dancing links part from propagation, so the test must reach it.
    assert!(guesses_among_places > 0);
}

#[test]
fn marks_that_leave_no_option_are_a_dead_end_at_once() {
    // In W, r1c3 has the candidates 1, 2 and 4, and row 1 has room for a 1 at r1c3, r1c7 and r1c8.
    for (ruled_out, constraint) in [([(2, 1), (2, 2), (2, 4)], 2), ([(2, 1), (6, 1), (7, 1)], 81)] {
        for &algorithm in &ALGORITHMS[..2] {
            assert_eq!(check(algorithm, W, &ruled_out).events, [Event::DeadEnd { constraint }]);
        }
    }
}

#[test]
fn a_clone_goes_on_exactly_as_the_original() {
    for (algorithm, _) in ALGORITHMS {
        let mut original = TreeSearch::new(&position(H1, &[]), algorithm);
        let mut copy = original.clone();
        for _ in 0..1_000 {
            copy = copy.clone();
            assert_eq!(copy.next(), original.next());
            assert_eq!((copy.grid(), copy.counts()), (original.grid(), original.counts()));
        }
    }
}

#[test]
fn clashing_givens_give_no_events() {
    for (algorithm, _) in ALGORITHMS {
        assert_eq!(TreeSearch::new(&position(CLASHING, &[]), algorithm).next(), None);
    }
}
