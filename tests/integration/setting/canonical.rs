use std::collections::HashSet;

use gridwise::general::analysis::canonical;
use gridwise::generate::Shuffle;

use crate::support::puzzles::{CLASHING, H1, SPARSE, W, W_SOLUTION, WORST_CASE};
use crate::support::{data, grid};

/// The 1,296 orders of nine lines that keep each three together.
fn line_orders() -> Vec<[usize; 9]> {
    const ORDERS: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |number: usize| {
        let pick = |place: u32| ORDERS[number / 6usize.pow(place) % 6];
        std::array::from_fn(|line| pick(3)[line / 3] * 3 + pick(line as u32 / 3)[line % 3])
    };
    (0..1296).map(order).collect()
}

/// Tries every rearrangement.
fn smallest_rearrangement(puzzle: &str) -> String {
    let cells =
        Vec::from_iter(puzzle.replace('.', "0").bytes().map(|byte| usize::from(byte - b'0')));
    let orders = line_orders();
    let mut best = [9; 81];
    for (row_step, column_step) in [(9, 1), (1, 9)] {
        for (rows, columns) in orders.iter().flat_map(|rows| orders.iter().map(move |c| (rows, c)))
        {
            let (mut names, mut count, mut is_smaller) = ([0; 10], 0, false);
            for index in 0..81 {
                let digit = cells[rows[index / 9] * row_step + columns[index % 9] * column_step];
                if digit != 0 && names[digit] == 0 {
                    count += 1;
                    names[digit] = count;
                }
                is_smaller |= names[digit] < best[index];
                if is_smaller {
                    best[index] = names[digit];
                } else if names[digit] > best[index] {
                    break;
                }
            }
        }
    }
    best.iter().map(|&name| if name == 0 { '.' } else { char::from(b'0' + name) }).collect()
}

#[test]
fn it_is_the_smallest_of_all_rearrangements() {
    for puzzle in [W, W_SOLUTION, H1, SPARSE, WORST_CASE, CLASHING] {
        assert_eq!(
            canonical(&grid(puzzle)).to_string(),
            smallest_rearrangement(puzzle),
            "{puzzle}"
        );
    }
}

#[test]
fn shuffled_copies_share_it() {
    for puzzle in [W, W_SOLUTION, H1, SPARSE, WORST_CASE, &".".repeat(81)].map(grid) {
        for seed in 0..20 {
            assert_eq!(canonical(&Shuffle::new(seed).grid(&puzzle)), canonical(&puzzle));
        }
    }
}

#[test]
#[ignore = "needs the public data sets"]
fn the_17_clue_puzzles_all_differ() {
    let text = data("solving/17-clue.txt");
    let puzzles = text.lines().filter(|line| !line.starts_with('#')).map(|line| grid(&line[..81]));
    let mut forms = HashSet::new();
    for (puzzle, seed) in puzzles.zip(0..) {
        let form = canonical(&puzzle);
        assert_eq!(canonical(&Shuffle::new(seed).grid(&puzzle)), form);
        assert!(forms.insert(form), "{puzzle} came before");
    }
    assert!(forms.len() > 1000);
}
