//! The tutor on other sizes and variants.

use std::collections::BTreeSet;

use gridwise::Cancel;
use gridwise::formats::Reader;
use gridwise::general::search::{self, Verdict};
use gridwise::general::textbook::{SearchEvent, TreeSearch};
use gridwise::general::{Candidate, Grid, Position, Puzzle, Step, Tutor, grade_up_to, practice};
use gridwise::logic::{self, Ladder, Level, Technique};
use gridwise::textbook::{Algorithm, Order};

use crate::support::data;

fn tutor(puzzle: &Puzzle) -> Tutor {
    Tutor::new(puzzle, Ladder::NEWEST, &Cancel::new())
}

/// An empty 9x9 grid with these rules.
pub(super) fn empty_with(rules: &str) -> Puzzle {
    format!("9x9/{}/{rules}", ".".repeat(81)).parse().unwrap()
}

/// Leaves a cell only these candidates.
pub(super) fn keep(position: &mut Position, cell: &str, digits: &str) {
    let cell = cell.parse().unwrap();
    for digit in position.candidates(cell).filter(|digit| !digits.contains(digit.symbol())) {
        position.eliminate(Candidate::new(cell, digit));
    }
}

pub(super) fn steps_using(technique: Technique, position: &Position) -> Vec<Step> {
    tutor(&position.puzzle()).steps_using(technique, position).unwrap()
}

pub(super) fn eliminated(step: &Step) -> String {
    format!("{:?}", step.eliminations())
}

fn assert_sound(step: &Step, solution: &Grid) {
    let is_true = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    let is_sound =
        step.placements().iter().all(is_true) && !step.eliminations().iter().any(is_true);
    assert!(is_sound, "{} is false in {solution}", step.text());
}

#[test]
fn a_classic_puzzle_gets_the_classic_steps_and_words() {
    let classic = gridwise::generate::practice(Technique::Aic, 0, &Cancel::new()).unwrap().unwrap();
    let classic_tutor =
        logic::Tutor::new(&classic.puzzle(), &Cancel::new()).with_ladder(Ladder::NEWEST);
    let expected = classic_tutor.path(&classic).unwrap();
    let position = Position::from(&classic);
    let found = tutor(&position.puzzle()).path(&position).unwrap();
    assert_eq!(found.len(), expected.len());
    for (found, expected) in found.iter().zip(expected) {
        assert_eq!(
            [found.text(), found.eureka(), found.clue().text],
            [expected.text(), expected.eureka(), expected.clue().text]
        );
        assert_eq!(found.picture(), expected.picture().into());
    }
}

#[test]
fn a_shared_technique_concludes_the_same_under_a_rule_that_adds_nothing() {
    let conclusions = |steps: Vec<Step>| -> BTreeSet<Candidate> {
        steps.iter().flat_map(|step| [step.placements(), step.eliminations()].concat()).collect()
    };
    for &technique in Technique::ALL.iter().filter(|technique| technique.holds_on_variants()) {
        let classic = practice(technique, 0, &Cancel::new()).unwrap().unwrap();
        let variant: Puzzle = format!("9x9/{}/cage:r1c1r1c2", classic.grid()).parse().unwrap();
        let mut position = variant.start();
        for cell in classic.empty_cells() {
            let digits: String =
                classic.candidates(cell).iter().map(|digit| digit.symbol()).collect();
            keep(&mut position, &cell.to_string(), &digits);
        }
        let expected = conclusions(steps_using(technique, &classic));
        assert!(!expected.is_empty(), "{technique}");
        assert_eq!(conclusions(steps_using(technique, &position)), expected, "{technique}");
    }
}

#[test]
fn a_rectangle_is_not_deadly_in_a_variant() {
    let mut position = empty_with("cage=3:r1c1r2c1").start();
    for (cell, digits) in [("r1c1", "12"), ("r2c1", "12"), ("r1c4", "12"), ("r2c4", "123")] {
        keep(&mut position, cell, digits);
    }
    assert!(steps_using(Technique::UniqueRectangle, &position).is_empty());
}

#[test]
fn a_thermometer_is_explained_in_its_own_terms() {
    let position = empty_with("thermo:r3c2r3c3r3c4").start();
    let texts =
        Vec::from_iter(steps_using(Technique::RestrictedCell, &position).iter().map(Step::text));
    let expected = "Restricted Cell. r3c4 is third on its thermometer, so it is at least 3. So r3c4 can't be 1 or 2.";
    assert!(texts.iter().any(|text| text == expected), "{texts:?}");
}

#[test]
fn a_sandwich_and_a_renban_list_their_ways() {
    // Only the six digits from 3 to 8 make 33, and the 2 is then at one end of the row.
    let row = "r1c1r1c2r1c3r1c4r1c5r1c6r1c7r1c8r1c9";
    let position = empty_with(&format!("sandwich=33:{row}")).start();
    let text = steps_using(Technique::RuleOptions, &position)[0].text();
    let ways =
        "only be 3+4+5+6+7+8. The 1 and the 9 fit only in r1c1 and r1c8, or in r1c2 and r1c9.";
    assert!(text.contains(ways), "{text}");

    let mut position = empty_with("renban:r1c1r1c2r1c3r1c4r1c5").start();
    keep(&mut position, "r1c1", "2");
    let text = steps_using(Technique::RuleOptions, &position)[0].text();
    assert!(text.contains("that can only be 1 to 5 or 2 to 6."), "{text}");
}

#[test]
fn a_conflict_through_a_dot_names_the_cell_between() {
    let mut position = empty_with("ratio:r1c8r1c9").start();
    for column in 1..=7 {
        keep(&mut position, &format!("r1c{column}"), "12456789");
    }
    let steps = steps_using(Technique::CommonPeer, &position);
    let step = steps.iter().find(|step| eliminated(step).contains("(6)r1c2")).unwrap();
    let reason = "With 3 in r1c8, the filled dot at r1c8 puts 6 in r1c9, which sees r1c1, r1c2, ";
    assert!(step.text().contains(reason), "{}", step.text());
}

#[test]
fn a_digit_is_not_its_own_partner() {
    // A 4 beside a 4 or a 5 would repeat or be consecutive, and so would a 5.
    let mut position = empty_with("non-consecutive").start();
    keep(&mut position, "r1c1", "45");
    let steps = steps_using(Technique::MissingPartner, &position);
    let results = BTreeSet::from_iter(steps.iter().map(eliminated));
    assert_eq!(results, ["[(4)r1c2, (5)r1c2]", "[(4)r2c1, (5)r2c1]"].map(String::from).into());
}

#[test]
fn a_wing_says_which_rule_makes_its_cells_see_each_other() {
    let mut position = empty_with("anti-knight").start();
    for (cell, digits) in [("r3c3", "12"), ("r4c5", "13"), ("r3c9", "23")] {
        keep(&mut position, cell, digits);
    }
    let steps = steps_using(Technique::XyWing, &position);
    // r3c7 is a knight's move from r4c5, and r4c7 is one from r3c9.
    assert_eq!(eliminated(&steps[0]), "[(3)r3c5, (3)r3c7, (3)r4c7, (3)r4c9]");
    assert!(steps[0].text().contains("anti-knight rule, r3c3 sees r4c5."), "{}", steps[0].text());
}

#[test]
fn a_chain_runs_through_a_thermometer() {
    // If r1c1 isn't 1 it is 5, so r1c2 isn't 4 and is 7, so r5c2 is 1.
    let mut position = empty_with("thermo:r1c1r1c2").start();
    for (cell, digits) in [("r1c1", "15"), ("r1c2", "47"), ("r5c2", "17")] {
        keep(&mut position, cell, digits);
    }
    let steps = steps_using(Technique::Aic, &position);
    let step = steps.iter().find(|step| eliminated(step).contains("(1)r5c1")).unwrap();
    let reason = "Because of the thermometer at r1c1, r1c1 can't be 5 while r1c2 is 4.";
    assert!(step.text().contains(reason), "{}", step.text());
}

#[test]
fn a_pair_in_a_cage_clears_the_rest_of_the_cage() {
    let mut position = empty_with("cage:r3c3r3c4r4c4").start();
    keep(&mut position, "r3c3", "12");
    keep(&mut position, "r4c4", "12");
    let steps = steps_using(Technique::NakedPair, &position);
    assert_eq!(Vec::from_iter(steps.iter().map(eliminated)), ["[(1)r3c4, (2)r3c4]"]);
}

/// The example of each technique of variants, with its solution.
fn examples() -> impl Iterator<Item = (Technique, Position, Grid)> {
    Technique::OF_VARIANTS.iter().map(|&technique| {
        let position = practice(technique, 0, &Cancel::new())
            .unwrap()
            .unwrap_or_else(|| panic!("{technique}"));
        let Ok(Verdict::Unique(solution)) =
            search::solve(&position.puzzle().start(), &Cancel::new())
        else {
            panic!("the example of {technique} does not have one solution");
        };
        (technique, position, solution)
    })
}

#[test]
fn each_example_of_a_variant_has_a_sound_step_of_its_technique() {
    for (technique, position, solution) in examples() {
        let step = tutor(&position.puzzle()).step_using(technique, &position).unwrap().unwrap();
        assert_sound(&step, &solution);
        for (line, number) in step.walk().iter().zip(1..) {
            assert!(line.cites.iter().all(|cited| (1..number).contains(cited)), "{}", line.text);
        }
    }
}

#[test]
#[ignore = "takes a few seconds in a release build"]
fn every_technique_is_sound_in_every_example_of_a_variant() {
    let techniques = Technique::with_variants().filter(|&t| t != Technique::NestedContradiction);
    for (_, position, solution) in examples() {
        for step in techniques.clone().flat_map(|technique| steps_using(technique, &position)) {
            assert_sound(&step, &solution);
        }
    }
}

#[test]
fn each_line_of_a_contradiction_is_used_and_names_all_that_its_cell_has_lost() {
    let position = practice(Technique::Contradiction, 0, &Cancel::new()).unwrap().unwrap();
    let mut checked = 0;
    for step in steps_using(Technique::Contradiction, &position) {
        let walk = step.walk();
        for (line, number) in walk.iter().zip(1..walk.len()) {
            assert!(walk.iter().any(|later| later.cites.contains(&number)), "{}", step.text());
            let Some(claim) = line
                .text
                .split(", and has no other candidate")
                .next()
                .filter(|claim| claim.len() < line.text.len())
            else {
                continue;
            };
            let (cell, rest) = claim.split_once(' ').unwrap();
            let outside_citations = rest.split(['(', ')']).step_by(2).flat_map(str::chars);
            let named = BTreeSet::from_iter(outside_citations.filter(char::is_ascii_digit));
            let candidates = position.candidates(cell.parse().unwrap()).iter();
            assert_eq!(named, candidates.map(|digit| digit.symbol()).collect(), "{}", line.text);
            checked += 1;
        }
    }
    assert!(checked > 10);
}

#[test]
fn a_cancelled_tutor_gives_no_step() {
    let (puzzle, cancel) = (empty_with("anti-knight"), Cancel::new());
    cancel.cancel();
    let tutor = Tutor::new(&puzzle, Ladder::NEWEST, &cancel);
    assert!(tutor.next_step(&puzzle.start()).is_err());
    assert!(tutor.steps_using(Technique::NestedContradiction, &puzzle.start()).is_err());
}

#[test]
fn backtracking_finds_every_small_grid_in_every_order() {
    // There are 288 grids of 4x4, and 48 with both diagonals. One in four starts with each digit, and
    // of the twelve ways to start a row, two add up to 3.
    for (rules, expected) in [("", 288), ("/diagonal=1/diagonal=2", 48), ("/cage=3:r1c1r1c2", 48)] {
        let puzzle: Puzzle = format!("4x4/................{rules}").parse().unwrap();
        for order in [Order::Row, Order::Box, Order::Fewest] {
            let search = TreeSearch::new(&puzzle.start(), Algorithm::Backtrack(order)).unwrap();
            assert_eq!(search.filter(|&event| event == SearchEvent::Solved).count(), expected);
        }
        assert!(TreeSearch::new(&puzzle.start(), Algorithm::DancingLinks).is_none());
    }
}

/// The techniques that suppose a digit and follow all that it forces, in a variant or a classic puzzle.
const LAST_RESORTS: [Technique; 6] = [
    Technique::Contradiction,
    Technique::NestedContradiction,
    Technique::Nishio,
    Technique::ForcingChain,
    Technique::DynamicChain,
    Technique::NestedChain,
];

/// How many published puzzles there are, and how many the tutor finishes.
#[derive(Debug, Default)]
struct Tally {
    puzzles: usize,
    finished: usize,
    without_last_resort: usize,
}

impl Tally {
    /// Follows the hints through a puzzle, and checks each against the published answer.
    fn add(&mut self, text: &str, answer: &str) {
        let puzzle = Reader::with_variants(text.as_bytes()).next().unwrap().unwrap().puzzle();
        let solution = Grid::parse(puzzle.shape(), answer).unwrap();
        let (tutor, mut position) = (tutor(&puzzle), puzzle.start());
        let mut has_last_resort = false;
        while let Some(step) = tutor.next_step(&position).unwrap() {
            assert_sound(&step, &solution);
            let technique = step.technique();
            has_last_resort |= LAST_RESORTS.contains(&technique);
            // One search finds dozens of contradictions, and taking them all saves as many searches.
            if technique == Technique::Contradiction {
                for step in tutor.steps_using(technique, &position).unwrap() {
                    assert_sound(&step, &solution);
                    step.apply(&mut position);
                }
            }
            step.apply(&mut position);
        }
        let is_finished = position.empty_cells().is_empty();
        self.puzzles += 1;
        self.finished += usize::from(is_finished);
        self.without_last_resort += usize::from(is_finished && !has_last_resort);
    }
}

#[test]
#[ignore = "needs the public data sets"]
fn logic_finishes_solos_puzzles() {
    let mut tally = Tally::default();
    for line in data("variants/solo.tsv").lines() {
        let fields = Vec::from_iter(line.split('\t'));
        tally.add(fields[0], fields[2]);
    }
    println!("{tally:?}");
    assert!(100 * tally.finished >= 95 * tally.puzzles, "{tally:?}");
}

#[test]
#[ignore = "needs the public data sets"]
fn logic_finishes_the_puzzles_of_modern_setters() {
    let mut tally = Tally::default();
    for line in data("variants/fpuzzles.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let id = case["id"].as_str().unwrap();
        if id.starts_with("vjs-") || id.starts_with("rangsk-") {
            tally.add(&case["fpuzzles"].to_string(), case["answer"].as_str().unwrap());
        }
    }
    println!("{tally:?}");
    assert!(100 * tally.without_last_resort >= 60 * tally.puzzles, "{tally:?}");
    assert!(100 * tally.finished >= 95 * tally.puzzles, "{tally:?}");
}

#[test]
fn a_grade_is_the_lowest_level_that_finishes_the_puzzle() {
    for technique in [Technique::CommonPeer, Technique::ForcingCell] {
        let puzzle = practice(technique, 0, &Cancel::new()).unwrap().unwrap().puzzle();
        let path = tutor(&puzzle).path(&puzzle.start()).unwrap();
        let level = path.iter().map(|step| step.difficulty().level()).max().unwrap();
        for ceiling in Level::ALL {
            let grade = grade_up_to(&puzzle, ceiling, &Cancel::new()).unwrap();
            assert_eq!(grade.map(|grade| grade.level), (level <= ceiling).then_some(level));
        }
    }
}
