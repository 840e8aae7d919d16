//! Shapes, houses, lines and clashes. The expected values were worked out on paper.

use gridwise::general::{
    Cell, CellSet, DigitSet, HouseSet, Position, Puzzle, Rules, Shape, combinations,
};

const EMPTY_4X4: &str = "4x4/................";

fn puzzle(line: &str) -> Puzzle {
    line.parse().unwrap()
}

fn names(cells: CellSet) -> String {
    cells.iter().map(|cell| cell.to_string()).collect()
}

fn clashes(line: &str) -> Vec<String> {
    let puzzle = puzzle(line);
    puzzle.rules().clashes(puzzle.givens()).iter().map(ToString::to_string).collect()
}

#[test]
fn boxes_are_as_near_to_square_as_they_can_be() {
    let box_size = |side| Shape::new(side).unwrap().box_size();
    assert_eq!([4, 6, 8].map(box_size), [(2, 2), (2, 3), (2, 4)].map(Some));
    assert_eq!([12, 15, 16].map(box_size), [(3, 4), (3, 5), (4, 4)].map(Some));
    assert_eq!([5, 7, 13].map(box_size), [None; 3]);

    let tall_boxes = Rules::plain("6x6-3x2".parse().unwrap());
    let fourth = tall_boxes.box_of(Cell::at(3, 0)).unwrap();
    assert_eq!(fourth.to_string(), "box 4");
    assert_eq!(names(tall_boxes.cells_of(fourth)), "r4c1r4c2r5c1r5c2r6c1r6c2");
}

#[test]
fn a_samurai_shares_four_boxes() {
    let rules = Rules::plain(Shape::SAMURAI);
    assert_eq!((rules.cells().len(), rules.houses().len()), (369, 131));
    assert!(!rules.cells().contains(Cell::at(0, 9)));

    // Two rows and two columns pass through a shared box, with six more cells each.
    assert_eq!(rules.peers(Cell::at(6, 6)).len(), 8 + 4 * 6);
    let houses = rules.houses_of(Cell::at(6, 6)).iter().map(ToString::to_string);
    assert!(houses.into_iter().any(|name| name == "row 7 of the center grid"));

    let as_set: HouseSet = rules.houses().iter().copied().collect();
    assert_eq!(Vec::from_iter(as_set), rules.houses());
}

#[test]
fn a_windoku_has_four_windows() {
    let windoku = puzzle(&format!("9x9/{}/windows", ".".repeat(81)));
    let rules = windoku.rules();
    let corners = rules.houses()[27..].iter().filter_map(|&house| rules.cells_of(house).first());
    assert_eq!(names(corners.collect()), "r2c2r2c6r6c2r6c6");
}

#[test]
fn the_order_of_rules_and_of_a_cages_cells_does_not_matter() {
    let tidy = format!("{EMPTY_4X4}/diagonal=1/cage=3:r1c1r1c2/cage:r4c3r4c4");
    let untidy = puzzle(&format!("{EMPTY_4X4}/cage:R4C4r4c3/cage=3:r1c2r1c1/diagonal=1"));
    assert_eq!(untidy, puzzle(&tidy));
    assert_eq!(untidy.to_string(), tidy);
    assert_ne!(untidy, puzzle(&tidy.replace("=3", "=4")));
}

#[test]
fn rules_that_cannot_be_name_their_cage_or_cell() {
    for (rules, message) in [
        ("cage=8:r2c1r2c2", "no digits that fill the cage at r2c1 add up to 8"),
        ("cage=5:r4c4r4c5", "the cage at r4c4 has r4c5, which is not on the grid"),
        ("cage=5:r1c1r0c1", "r0c1 is not on the grid"),
        ("region:r1c1r1c2r1c3", "the region at r1c1 needs 4 cells, and has 3"),
        ("region:r1c1r1c2r1c3r1c4/region:r1c4r2c2r2c3r2c4", "r1c4 is in two regions"),
    ] {
        let error = format!("{EMPTY_4X4}/{rules}").parse::<Puzzle>().unwrap_err();
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn a_broken_cage_says_why() {
    assert_eq!(
        clashes("4x4/12............../cage=5:r1c1r1c2"),
        ["the cage at r1c1 adds up to 3, not 5"]
    );
    assert_eq!(
        clashes("4x4/2.............../cage=4:r1c1r1c2"),
        ["the cage at r1c1 needs 2 more to reach 4, and its last cell can't hold that"]
    );
    assert_eq!(
        clashes("4x4/.1....1........./cage:r1c2r1c3r2c3"),
        ["r1c2 and r2c3 both hold 1, which the cage at r1c2 forbids"]
    );
    assert!(clashes("4x4/1.............../cage=4:r1c1r1c2").is_empty());
}

#[test]
fn combinations_are_those_of_the_killer_tables() {
    let listed = |size, total| {
        let sets = combinations(DigitSet::up_to(9), size, total).into_iter();
        Vec::from_iter(sets.map(|set| set.iter().map(|digit| digit.symbol()).collect::<String>()))
    };
    assert_eq!(listed(2, 10), ["19", "28", "37", "46"]);
    assert_eq!(listed(3, 22), ["589", "679"]);
    assert_eq!(listed(4, 20).len(), 12);
    assert_eq!(combinations(DigitSet::up_to(16), 16, 136), [DigitSet::up_to(16)]);
}

#[test]
fn a_classic_position_comes_back_unchanged() {
    let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let mut classic = gridwise::Position::new(&line.parse().unwrap());
    let candidate = |row, column, digit| {
        gridwise::Candidate::new(
            gridwise::Cell::at(row, column),
            gridwise::Digit::new(digit).unwrap(),
        )
    };
    classic.place(candidate(0, 2, 4));
    classic.eliminate(candidate(0, 3, 2));

    let general = Position::from(&classic);
    assert_eq!(general.puzzle().to_string(), line);
    assert_eq!(general.as_classic(), Some(classic));

    let sukaku = Puzzle::sukaku(&general);
    assert!(sukaku.is_sukaku() && sukaku.rules().is_classic() && sukaku.as_classic().is_none());
    assert_eq!(
        sukaku.start().candidates(Cell::at(0, 3)).iter().map(|d| d.get()).collect::<Vec<_>>(),
        [6]
    );
}
