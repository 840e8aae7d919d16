//! Sparse grids that hide a contradiction. A solver that guesses badly takes hours over them.

use gridwise::Grid;
use gridwise::generate::Shuffle;
use gridwise::search::{self, Verdict};

use crate::support::grid;

/// The first is from Peter Norvig's "Solving Every Sudoku Puzzle". The others were found by hill
/// climbing on this solver's running time. tdoku agrees that none has a solution.
const IMPOSSIBLE: [&str; 6] = [
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
    ".7......2......4...46.......64..........6......725..........................7..64",
    "...........7...2...5.471......6...1....8.3.7.................4........5....1.....",
    "..2.....8....8....73..26..............14...62.......1.....6..4...6..8........2...",
    "42...6...6..4.2..........9........47.....3.6....6...299...5.........4..38........",
    ".4.............3..8...519.........5.194.3..................74.......6....82...1..",
];

#[test]
fn impossible_grids_are_refuted_however_they_lie() {
    let shuffles = |line| (0..8).map(move |seed| Shuffle::new(seed).grid(&grid(line)));
    let puzzles: Vec<Grid> = IMPOSSIBLE.into_iter().flat_map(shuffles).collect();
    assert_eq!(search::solve_all(&puzzles), [Verdict::None; 48]);
    for line in IMPOSSIBLE {
        assert_eq!(search::count(&grid(line), 1_000_000), 0, "{line}");
    }
}

/// The same traps lie under some guesses when a clue is missing.
#[test]
fn one_clue_less_gives_the_same_count_however_it_lies() {
    for puzzle in IMPOSSIBLE.map(grid) {
        for cell in puzzle.filled() {
            let looser = puzzle.restricted_to(puzzle.filled() - cell.into());
            let counts = search::count_all(&[looser, Shuffle::new(1).grid(&looser)], 200);
            assert_eq!(counts[0], counts[1], "{looser}");
        }
    }
}
