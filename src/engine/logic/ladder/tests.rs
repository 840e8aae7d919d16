//! An edition that exists only here shows that everything follows the ladder that it is given.

use super::*;
use crate::generate::{Generator, Request, practice_on};
use crate::logic::Technique::*;
use crate::logic::Tutor;
use crate::{Cancel, Position};

/// It has naked singles before hidden ones, and a technique that edition 1 lacks.
const OTHER: Ladder = Ladder {
    edition: 1000,
    rungs: &[Rung::of(NakedSingle), Rung::of(HiddenSingle), Rung::of(DirectPointing)],
    ..Ladder::FIRST
};

fn techniques_used(ladder: Ladder, position: &Position) -> Vec<Technique> {
    let tutor = Tutor::new(&position.puzzle(), &Cancel::new()).with_ladder(ladder);
    tutor.path(position).unwrap().iter().map(|step| step.technique()).collect()
}

#[test]
fn editions_are_numbered_in_order_and_list_no_technique_twice() {
    for (number, &ladder) in (1..).zip(EDITIONS) {
        assert_eq!(format!("{number}").parse(), Ok(ladder));
        assert!(ladder.contains(ladder.lists_only_new_results_from));
        for (index, technique) in ladder.techniques().enumerate() {
            assert_eq!(ladder.index_of(technique), Some(index), "{technique} in edition {ladder}");
        }
    }
    for text in ["0", "1000", "-1", "one", ""] {
        assert!(text.parse::<Ladder>().is_err(), "{text:?}");
    }
}

#[test]
fn the_ladder_for_variants_is_in_the_order_of_its_levels() {
    let levels = Ladder::VARIANTS.techniques().map(|rung| rung.definition().difficulty.level());
    assert!(levels.is_sorted());
    for &technique in Technique::OF_VARIANTS {
        assert!(Ladder::VARIANTS.contains(technique), "{technique} has no rung");
    }
}

#[test]
fn a_tutor_follows_the_edition_that_it_is_given() {
    // Wikipedia's example can be solved by naked singles alone, and has 51 blanks.
    let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let position = Position::new(&line.parse().unwrap());
    assert_eq!(techniques_used(OTHER, &position), [NakedSingle; 51]);
    assert_eq!(techniques_used(Ladder::default(), &position)[0], HiddenSingle);
}

#[test]
fn the_generator_makes_puzzles_for_the_edition_that_it_is_given() {
    let mut request = Request { technique: Some(DirectPointing), ..Request::default() };
    assert!(Generator::new(&request).is_err(), "no released edition has the technique");
    request.ladder = Some(OTHER);
    let puzzle = Generator::new(&request).unwrap().generate(1, 0, &Cancel::new()).unwrap().puzzle;
    assert!(techniques_used(OTHER, &Position::new(&puzzle)).contains(&DirectPointing));

    request.technique = Some(XWing);
    let refusal = Generator::new(&request).unwrap_err().to_string();
    assert_eq!(refusal, "X-Wing is not on edition 1000 of the teaching ladder");
}

#[test]
fn practice_stops_where_the_edition_uses_the_technique() {
    let position = practice_on(OTHER, HiddenSingle, 1, &Cancel::new()).unwrap().unwrap();
    assert_eq!(techniques_used(OTHER, &position)[0], HiddenSingle);
}
