use std::time::Instant;

use gridwise::general::DigitSet;
use rand::SeedableRng;

use super::*;

pub fn notes(game: &Game, row: usize, column: usize) -> Vec<u8> {
    let marks = game.board().marks(MarkKind::Note, Cell::at(row - 1, column - 1));
    marks.iter().map(Digit::get).collect()
}

#[test]
fn undoing_everything_returns_to_the_start_and_redoing_comes_back() {
    for seed in 0..40 {
        let mut random = Random::seed_from_u64(seed);
        let mut game = game(if seed % 8 == 0 { SIX_SOLUTIONS } else { W });
        let start = game.board().clone();
        for _ in 0..150 {
            game.record(Duration::ZERO, random_event(&mut random));
            assert_eq!(game.board().grid().restricted_to(start.givens()), *game.puzzle().givens());
        }
        let end = game.board().clone();
        let mut undone = 0;
        while game.record(Duration::ZERO, Event::Undo(1)) {
            undone += 1;
        }
        assert_eq!(*game.board(), start, "seed {seed}");
        game.record(Duration::ZERO, Event::Redo(undone));
        assert_eq!(*game.board(), end, "seed {seed}");
    }
}

#[test]
fn any_digit_that_is_taken_out_gives_back_the_notes_that_it_cleaned() {
    let mut game = game(W);
    play(&mut game, Move::FillNotes(all_cells()));
    let filled = game.board().clone();
    for cell in filled.empty_cells() {
        for digit in DigitSet::up_to(9) {
            play(&mut game, Move::Place(Candidate::new(cell, digit)));
        }
        play(&mut game, Move::Erase(cell.into()));
        assert_eq!(*game.board(), filled, "{cell}");
    }
}

#[test]
fn a_digit_cleans_notes_unless_it_clashes_or_cleaning_is_off() {
    let notes_after = |events: &[Event]| {
        let mut game = game(W);
        play(&mut game, Move::FillNotes(all_cells()));
        events.iter().for_each(|event| assert!(game.record(Duration::ZERO, event.clone())));
        notes(&game, 1, 3)
    };
    assert_eq!(notes_after(&[place(3, 1, 1)]), [2, 4]);
    assert_eq!(notes_after(&[place(3, 1, 4)]), [1, 2, 4]);
    assert_eq!(notes_after(&[Event::Cleaning(false), place(3, 1, 1)]), [1, 2, 4]);
}

#[test]
fn notes_filled_in_around_a_wrong_digit_are_whole_once_it_goes() {
    let mut game = game(W);
    play(&mut game, Move::Place(at(3, 1, 2)));
    play(&mut game, Move::FillNotes(all_cells()));
    assert_eq!(notes(&game, 1, 3), [1, 4]);
    play(&mut game, Move::Erase(at(3, 1, 2).cell.into()));
    assert_eq!((notes(&game, 1, 3), notes(&game, 3, 1)), (vec![1, 2, 4], vec![1, 2]));
}

#[test]
fn only_a_note_that_was_taken_away_can_be_a_mistake() {
    let mut game = game(W);
    toggle(&mut game, at(1, 3, 4));
    toggle(&mut game, at(1, 3, 4));
    toggle(&mut game, at(1, 3, 1));
    toggle(&mut game, at(1, 3, 2));
    assert!(game.mistakes().is_empty());
    play(&mut game, Move::FillNotes(all_cells()));
    toggle(&mut game, at(1, 3, 4));
    play(&mut game, Move::Place(at(5, 5, 5)));
    assert_eq!(game.mistakes().notes, at(1, 3, 4).cell.into());
    assert_eq!(game.history().moves_since_correct(), 2);
    toggle(&mut game, at(1, 3, 4));
    assert!(game.mistakes().is_empty());
}

#[test]
fn a_whole_grid_of_pencil_marks_rules_out_what_it_leaves_out() {
    let (mut state, r1c3) = (GameState::new(W.parse().unwrap()), Cell::at(0, 2));
    assert!(Game::with_progress(&state, &Cancel::new()).unwrap().log().is_empty());
    state.marks.insert(r1c3, DigitSet::up_to(2));
    let few = Game::with_progress(&state, &Cancel::new()).unwrap();
    let start = state.puzzle.start();
    for cell in start.empty_cells() {
        state.marks.entry(cell).or_insert(start.candidates(cell));
    }
    let whole = Game::with_progress(&state, &Cancel::new()).unwrap();
    assert_eq!((notes(&few, 1, 3), notes(&whole, 1, 3)), (vec![1, 2], vec![1, 2]));
    assert_eq!((few.mistakes().notes, whole.mistakes().notes), (CellSet::EMPTY, r1c3.into()));
}

#[test]
fn a_bookmark_is_discarded_with_the_redo_list() {
    let mut game = game(W);
    for event in [Event::Bookmark(true), place(1, 3, 4), Event::Bookmark(true), place(1, 4, 6)] {
        game.record(Duration::ZERO, event);
    }
    assert_eq!(game.history().moves_since_bookmark(), Some(1));
    for event in [Event::Undo(2), place(1, 3, 1), place(1, 4, 2)] {
        game.record(Duration::ZERO, event);
    }
    assert_eq!(game.history().moves_since_bookmark(), Some(2));
}

#[test]
fn moves_after_a_wrong_digit_take_work_in_proportion_to_their_number() {
    let work = |moves| {
        let mut game = game(W);
        play(&mut game, Move::Place(at(1, 3, 1)));
        BOARDS_LOOKED_AT.set(0);
        (0..moves).for_each(|_| toggle(&mut game, at(1, 4, 2)));
        assert_eq!(game.history().moves_since_correct(), moves + 1);
        BOARDS_LOOKED_AT.get()
    };
    assert_eq!(work(2000), 10 * work(200));
}

#[test]
fn the_score_is_final_at_the_first_win() {
    let mut game = game(W);
    let events = [place(1, 3, 1), Event::Hint(Stage::Clue, None), Event::Hint(Stage::Name, None)];
    for (event, second) in events.into_iter().chain(solving_w()).zip(1..) {
        game.record(Duration::from_secs(second), event);
    }
    let score = Score { time: Duration::from_secs(54), hints: 1, mistakes: 1, ..Score::default() };
    assert!(game.is_solved());
    for event in [Event::Move(Move::Restart), place(1, 3, 2), Event::Hint(Stage::Clue, None)] {
        assert!(game.record(Duration::from_secs(999), event));
    }
    assert!(game.is_won() && !game.is_solved());
    assert_eq!(game.score(), score);
}

#[test]
fn with_several_solutions_each_wins_and_the_digit_that_leaves_none_is_the_mistake() {
    let fresh = game(SIX_SOLUTIONS);
    let mut wins = 0;
    let mut open = vec![fresh];
    while let Some(game) = open.pop() {
        let position = game.board().position();
        let Some(cell) = position.empty_cells().iter().last() else {
            wins += usize::from(game.is_solved());
            continue;
        };
        for digit in position.candidates(cell) {
            let mut next = game.clone();
            play(&mut next, Move::Place(Candidate::new(cell, digit)));
            match next.mistakes().is_empty() {
                true => open.push(next),
                false => assert_eq!(next.mistakes().digits, cell.into()),
            }
        }
    }
    assert_eq!(wins, 6);
}

#[test]
fn a_puzzle_that_cannot_be_won_is_refused() {
    let refusal = |line: &str| {
        Game::new(line.parse::<Puzzle>().unwrap(), &Cancel::new()).unwrap_err().to_string()
    };
    assert_eq!(refusal(&W.replacen("53.", "531", 1)), "it has no solution");
    assert!(refusal(&format!("11{}", ".".repeat(79))).contains("r1c1 and r1c2"));
    assert_eq!(refusal(W_SOLUTION), "it is already filled in");
}

#[test]
fn the_clock_counts_neither_pauses_nor_time_that_the_process_was_stopped() {
    let start = Instant::now();
    let mut clock = Clock::stopped_at(Duration::from_secs(60));
    for (second, running) in [(0, true), (1, false), (3, true), (5, true), (500, true), (501, true)]
    {
        clock.advance(start + Duration::from_secs(second), running);
    }
    assert_eq!(clock_text(clock.elapsed()), "01:04");
    assert_eq!(clock_text(Duration::from_secs(3725)), "1:02:05");
}
