use gridwise::general::{Position, Step, Tutor};
use gridwise::generate::{self, Generator, Request};
use gridwise::logic::{Ladder, Level};
use rand::SeedableRng;

use super::*;

fn hint(game: &Game) -> Hint {
    Hint::find(game.board(), game.checker(), &Cancel::new()).unwrap().expect("a hint")
}

/// Notes some true and some false candidates in some cells, as no careful player would.
fn write_random_notes(game: &mut Game, random: &mut Random) {
    let position = game.puzzle().start();
    for cell in position.empty_cells() {
        let share = [0.0, 0.5, 1.0][random.random_range(0..3)];
        for digit in position.candidates(cell).iter().filter(|_| random.random_bool(share)) {
            toggle(game, Candidate::new(cell, digit));
        }
    }
}

pub fn follow_hints(mut game: Game, solution: &Grid) {
    while !game.is_solved() {
        let found = hint(&game);
        let Hint::Step(step, _) = &found else { panic!("{} took a guess", game.puzzle().givens()) };
        let is_open = |&eliminated: &Candidate| game.board().position().has(eliminated);
        assert!(step.eliminations().iter().all(is_open), "{step:?} was made before");
        play(&mut game, found.to_move());
        assert!(game.mistakes().is_empty(), "{}: {step:?}", game.puzzle().givens());
    }
    assert_eq!(game.board().grid(), *solution);
}

fn follow_hints_at_every_level(puzzles_each: u64) {
    for level in Level::ALL {
        let generator = Generator::new(&Request::from(level)).unwrap();
        for index in 0..puzzles_each {
            let made = generator.generate(5, index, &Cancel::new()).unwrap();
            let mut game = Game::new(made.puzzle, &Cancel::new()).unwrap();
            follow_hints(game.clone(), &made.solution.into());
            game.record(Duration::ZERO, Event::Cleaning(index % 2 == 0));
            write_random_notes(&mut game, &mut Random::seed_from_u64(index));
            follow_hints(game, &made.solution.into());
        }
    }
}

#[test]
fn hints_alone_finish_a_puzzle() {
    follow_hints_at_every_level(2);
}

#[test]
#[ignore = "it takes a release build"]
fn hints_alone_finish_200_puzzles() {
    follow_hints_at_every_level(40);
}

#[test]
fn hints_finish_a_puzzle_with_several_solutions() {
    let mut game = game(SIX_SOLUTIONS);
    let mut choices = 0;
    while !game.is_solved() {
        let found = hint(&game);
        choices += usize::from(found.technique().is_none());
        assert_ne!(found.technique(), Some(Technique::UniqueRectangle));
        play(&mut game, found.to_move());
    }
    assert!(choices > 0 && game.board().clashes().is_empty());
    assert!(matches!(
        hint(&Game::new(gridwise::Grid::EMPTY, &Cancel::new()).unwrap()),
        Hint::Reveal(_)
    ));
}

/// A game at a point where the next step is an elimination, with no notes, and that step.
fn before_an_elimination() -> (Game, Step) {
    let request = Request::from(Level::Hard);
    let made = Generator::new(&request).unwrap().generate(1, 0, &Cancel::new()).unwrap();
    let mut game = Game::new(made.puzzle, &Cancel::new()).unwrap();
    loop {
        match hint(&game) {
            Hint::Step(step, _) if step.placements().is_empty() => return (game, step),
            single => play(&mut game, single.to_move()),
        }
    }
}

#[test]
fn an_elimination_that_handwritten_notes_already_show_is_not_hinted() {
    let (mut game, step) = before_an_elimination();
    let mut position = game.board().position();
    step.apply(&mut position);
    for cell in position.empty_cells() {
        position.candidates(cell).iter().for_each(|d| toggle(&mut game, Candidate::new(cell, d)));
    }
    let Hint::Step(next, _) = hint(&game) else { panic!("no step") };
    assert!(next.eliminations().iter().all(|eliminated| !step.eliminations().contains(eliminated)));
}

#[test]
fn a_lone_note_is_no_reason_to_place_a_digit() {
    let (mut game, step) = before_an_elimination();
    let solution = *game.checker().solution().unwrap();
    let eliminated_cells: CellSet =
        step.eliminations().iter().map(|eliminated| eliminated.cell).collect();
    for cell in game.board().empty_cells() - eliminated_cells {
        toggle(&mut game, Candidate::new(cell, solution.get(cell).unwrap()));
    }
    assert_eq!(hint(&game).technique(), Some(step.technique()));
}

#[test]
fn a_drill_tells_what_follows_from_what_is_only_true() {
    let position = game(W).puzzle().start();
    let drill = Drill::new(Technique::NakedSingle, position, &Cancel::new()).unwrap().unwrap();
    let drill = drill.with_all_steps(&Cancel::new()).unwrap();
    assert!(matches!(drill.judge(Answer::Place(at(5, 5, 5))), Judgment::Follows(_)));
    assert!(matches!(drill.judge(Answer::Place(at(1, 3, 4))), Judgment::Unproven));
    assert!(matches!(drill.judge(Answer::Eliminate(at(1, 3, 1))), Judgment::Unproven));
    assert!(matches!(drill.judge(Answer::Eliminate(at(1, 3, 4))), Judgment::False));
    assert!(matches!(drill.judge(Answer::Place(at(1, 3, 9))), Judgment::NoSuchCandidate));
}

#[test]
fn a_review_marks_mistakes_hints_and_stalls_and_names_what_to_practice() {
    let (start, step) = before_an_elimination();
    let mut game = Game::new(start.puzzle().clone(), &Cancel::new()).unwrap();
    let mut time = Duration::ZERO;
    let mut after = |seconds, game: &mut Game, event| {
        time += Duration::from_secs(seconds);
        assert!(game.record(time, event));
    };
    after(1, &mut game, Event::Hint(Stage::Clue, Some(Technique::HiddenSingle)));
    start.log().iter().for_each(|entry| after(2, &mut game, entry.event.clone()));
    after(100, &mut game, Event::Move(Move::Place(step.eliminations()[0])));
    after(100, &mut game, Event::Undo(1));
    while !game.is_solved() {
        let next = hint(&game).to_move();
        after(2, &mut game, Event::Move(next));
    }
    let review = Review::of(&game, &Cancel::new()).unwrap();
    let flags: Vec<_> = review.moments.iter().filter_map(|moment| moment.flag.as_ref()).collect();
    let [Flag::Hint(_), stall @ Flag::Stall { length, .. }, Flag::Mistake(_)] = flags[..] else {
        panic!("{flags:?}")
    };
    assert_eq!((length.as_secs(), stall.technique()), (202, Some(step.technique())));
    assert_eq!(review.practice, Some(step.technique()));
}

#[test]
#[ignore = "it takes a release build"]
fn every_technique_of_the_ladder_has_a_drill_that_takes_the_hint_for_an_answer() {
    let cancel = Cancel::new();
    for technique in Ladder::NEWEST.techniques() {
        let position = generate::practice_on(Ladder::NEWEST, technique, 1, &cancel)
            .unwrap()
            .expect("a position");
        let position = Position::from(&position);
        let tutor = Tutor::new(&position.puzzle(), Ladder::NEWEST, &cancel);
        let step = tutor.next_step(&position).unwrap().unwrap();
        let drill = Drill::new(technique, position, &cancel).unwrap().expect("a drill");
        // Listing every nested chain takes minutes.
        let drill = match technique {
            Technique::NestedChain => drill,
            _ => drill.with_all_steps(&cancel).unwrap(),
        };
        let placements = step.placements().iter().map(|&placed| Answer::Place(placed));
        for answer in placements.chain(step.eliminations().iter().map(|&c| Answer::Eliminate(c))) {
            assert!(matches!(drill.judge(answer), Judgment::Follows(_)), "{technique}: {answer:?}");
        }
    }
}

#[test]
fn a_mixed_drill_takes_a_step_of_any_technique_in_the_mix() {
    let cancel = Cancel::new();
    let (drill, answer) = (0..)
        .find_map(|seed| {
            let position = generate::practice(Technique::Pointing, seed, &cancel).unwrap()?;
            let position = Position::from(&position);
            let tutor = Tutor::new(&position.puzzle(), Ladder::NEWEST, &cancel);
            let pair = tutor.step_using(Technique::NakedPair, &position).unwrap()?;
            let answer = Answer::Eliminate(pair.eliminations()[0]);
            let drill = Drill::new(Technique::Pointing, position, &cancel).unwrap()?;
            let alone = drill.clone().with_all_steps(&cancel).unwrap();
            matches!(alone.judge(answer), Judgment::Unproven).then_some((drill, answer))
        })
        .unwrap();
    let mixed = drill.accepting(&[Technique::NakedPair]).with_all_steps(&cancel).unwrap();
    let Judgment::Follows(step) = mixed.judge(answer) else { panic!("the pair was refused") };
    assert_eq!(step.technique(), Technique::NakedPair);
}
