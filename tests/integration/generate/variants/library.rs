//! What every generated variant is like.

use gridwise::Cancel;
use gridwise::general::generate::{Generated, Generator, Variety};
use gridwise::general::{Cell, CellSet, Kind, Puzzle, Tutor, grade};
use gridwise::generate::{Request, Symmetry};
use gridwise::logic::{Ladder, Level};

use super::reference;

fn make(variety: &Variety, level: Level, seed: u64) -> Generated {
    Generator::new(variety, &level.into()).unwrap().generate(seed, 0, &Cancel::new()).unwrap()
}

fn variety(size: usize, names: &str) -> Variety {
    Variety::new(size, &Vec::from_iter(names.split_terminator(','))).unwrap()
}

/// The plain grid and each variant that comes in this size, except classic.
fn varieties(size: usize) -> Vec<Variety> {
    let alone = Variety::all_variants().into_iter().map(|name| Variety::new(size, &[name]));
    let all = alone.chain([Variety::new(size, &[])]).flatten();
    all.filter(|variety| !variety.is_classic()).collect()
}

/// The plain solver finds one solution, and several without any one variant.
fn assert_unique_and_needs_its_rules(puzzle: &Puzzle, variety: &Variety) {
    assert_eq!((puzzle.shape(), puzzle.rules().variants()), (variety.shape(), variety.variants()));
    assert_eq!(reference::count(puzzle, None), 1, "{puzzle}");
    for name in variety.variants().into_iter().filter(|name| !["jigsaw", "samurai"].contains(name))
    {
        assert_eq!(reference::count(puzzle, Some(name)), 2, "{name} does not matter in {puzzle}");
    }
}

/// The tutor finishes it, and no step contradicts its solution.
fn assert_taught(generated: &Generated) {
    let (puzzle, solution) = (generated.puzzle(), generated.solution());
    let mut position = puzzle.start();
    for step in Tutor::new(&puzzle, Ladder::NEWEST, &Cancel::new()).path(&position).unwrap() {
        step.apply(&mut position);
    }
    // A false step would have placed a wrong digit, or removed a right one for good.
    assert_eq!(*position.grid(), solution, "{puzzle}");
}

#[test]
fn small_puzzles_are_unique_need_their_rules_and_have_the_level_asked_for() {
    for variety in [varieties(4), varieties(6), vec![variety(6, "jigsaw,thermo")]].concat() {
        for &level in variety.levels().iter().filter(|&&level| level <= Level::Medium) {
            let generated = make(&variety, level, 1);
            assert_unique_and_needs_its_rules(&generated.puzzle(), &variety);
            assert_eq!(grade(&generated.puzzle(), &Cancel::new()).unwrap().level, level);
            assert_taught(&generated);
        }
    }
}

#[test]
fn a_small_grid_with_fewer_givens_is_at_a_higher_level() {
    for size in [4, 6] {
        let variety = variety(size, "");
        let puzzles = variety.levels().iter().map(|&level| make(&variety, level, 3).puzzle());
        let counts = Vec::from_iter(puzzles.map(|puzzle| puzzle.givens().filled().len()));
        assert!(counts.len() == 3 && counts[0] > counts[1] && counts[1] > counts[2], "{counts:?}");
    }
}

#[test]
fn a_killer_is_covered_by_cages_and_has_givens_only_if_easy() {
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let puzzle = make(&variety(9, "killer"), level, 1).puzzle();
        assert_eq!(puzzle.givens().filled().is_empty(), level != Level::Easy);
        let mut covered = CellSet::EMPTY;
        for cage in puzzle.rules().of_kind(Kind::Cage).map(|rule| rule.cell_set()) {
            assert!(
                is_in_one_piece(cage) && cage.len() > 1 && !covered.intersects(cage),
                "{puzzle}"
            );
            covered |= cage;
        }
        assert_eq!(covered.len(), 81);
    }
}

fn is_in_one_piece(cells: CellSet) -> bool {
    let mut reached = CellSet::from_iter(cells.first());
    for _ in cells {
        reached |= cells & reached.iter().flat_map(Cell::neighbors).collect();
    }
    reached == cells
}

#[test]
fn regions_are_in_one_piece() {
    for (size, seed) in [6, 8, 9, 12].into_iter().zip(1..) {
        let puzzle = make(&variety(size, "jigsaw"), Level::Easy, seed).puzzle();
        assert_eq!(puzzle.rules().list().len(), size);
        assert!(puzzle.rules().list().iter().all(|region| is_in_one_piece(region.cell_set())));
    }
}

#[test]
fn lines_share_no_cell_and_never_cross() {
    for (names, seed) in ["thermo,whisper", "arrow,renban", "whisper"].into_iter().zip(1..) {
        let puzzle = make(&variety(9, names), Level::Medium, seed).puzzle();
        // In half cells, a step's middle is the sum of its ends. Two diagonal steps that cross share one.
        let mut points = Vec::new();
        for rule in puzzle.rules().list() {
            let line = [&rule.cells[..], &rule.other_cells].concat();
            let middle =
                |one: Cell, other: Cell| (one.row() + other.row(), one.column() + other.column());
            points.extend(line.iter().map(|&cell| middle(cell, cell)));
            points.extend(line.windows(2).map(|step| middle(step[0], step[1])));
        }
        points.sort_unstable();
        assert!(points.len() > 40 && points.windows(2).all(|pair| pair[0] != pair[1]), "{puzzle}");
    }
}

#[test]
fn givens_have_the_symmetry_asked_for() {
    let mut request = Request::from(Level::Easy);
    request.symmetry = Some(Symmetry::Rot90);
    for (variety, last) in [(variety(8, ""), 7), (variety(9, "samurai"), 20)] {
        let generated = Generator::new(&variety, &request).unwrap().generate(1, 0, &Cancel::new());
        let givens = generated.unwrap().puzzle().givens().filled();
        assert_eq!(
            givens,
            givens.iter().map(|cell| Cell::at(cell.column(), last - cell.row())).collect()
        );
    }
}

#[test]
fn a_search_can_be_cancelled() {
    let cancel = Cancel::new();
    cancel.cancel();
    let generator = Generator::new(&variety(16, "jigsaw"), &Level::Extreme.into()).unwrap();
    assert!(generator.generate(1, 0, &cancel).is_err());
}

/// Each line of the file has a size, the variants, a level and then the puzzle of seed 1. Never change
/// a line to make a test pass: add an edition.
fn pins() -> impl Iterator<Item = (Variety, Level, &'static str)> {
    include_str!("pinned.txt").lines().map(|line| {
        let [size, names, level, puzzle] = Vec::from_iter(line.split(' '))[..] else {
            panic!("{line}")
        };
        (variety(size.parse().unwrap(), names.trim_matches('-')), level.parse().unwrap(), puzzle)
    })
}

fn check_pins(wants_quick: bool) {
    for (variety, level, puzzle) in pins() {
        let is_large = variety.size() > 9 && !variety.variants().is_empty();
        if (level <= Level::Medium && !is_large) == wants_quick {
            assert_eq!(make(&variety, level, 1).puzzle().to_string(), puzzle, "{level} {variety}");
        }
    }
}

#[test]
fn seeds_keep_their_easier_puzzles() {
    check_pins(true);
}

#[test]
#[ignore = "long"]
fn seeds_keep_their_harder_and_larger_puzzles() {
    check_pins(false);
}

#[test]
fn every_variant_has_a_pinned_seed_in_each_of_its_sizes() {
    let pinned = Vec::from_iter(pins().map(|(variety, ..)| variety));
    for variety in Variety::SIZES.iter().flat_map(|&size| varieties(size)) {
        assert!(pinned.contains(&variety), "pinned.txt lacks {variety}");
    }
}

#[test]
#[ignore = "long"]
fn every_variant_and_size_has_each_of_its_levels() {
    for variety in Variety::SIZES.iter().flat_map(|&size| varieties(size)) {
        // The larger grids take the same steps, only more slowly.
        let is_quick = |&&level: &&Level| variety.size() <= 9 || level <= Level::Hard;
        for &level in variety.levels().iter().filter(is_quick) {
            let puzzle = make(&variety, level, 2).puzzle();
            assert_eq!(grade(&puzzle, &Cancel::new()).unwrap().level, level, "{puzzle}");
        }
    }
}

#[test]
#[ignore = "long"]
fn ten_thousand_variants_are_taught_with_no_false_step() {
    let mut requests = Vec::new();
    for (size, seeds) in [(4, 160), (6, 220), (9, 20)] {
        for variety in varieties(size).into_iter().filter(|variety| !variety.shape().is_samurai()) {
            for level in [Level::Easy, Level::Medium, Level::Hard] {
                // Few small puzzles with sums or lines are hard, so those take long to find.
                let seeds = if level == Level::Hard
                    || size == 9 && variety.variants() == ["non-consecutive"]
                {
                    seeds / 10
                } else {
                    seeds
                };
                if variety.levels().contains(&level) {
                    requests.extend((0..seeds).map(|seed| (variety.clone(), level, seed)));
                }
            }
        }
    }
    assert!(requests.len() >= 10_000, "{}", requests.len());
    for (variety, level, seed) in requests {
        let generated = make(&variety, level, seed);
        assert_taught(&generated);
        // The plain solver takes too long on a 9x9 with few givens.
        let is_quick = variety.size() < 9 || generated.puzzle().givens().filled().len() > 22;
        if seed % 20 == 0 && is_quick {
            assert_unique_and_needs_its_rules(&generated.puzzle(), &variety);
        }
    }
}
