use super::{given_cells, output, with_cell};
use crate::support::program::run;
use crate::support::puzzles::{H1, SIX_SOLUTIONS, W, W_SOLUTION};
use crate::support::reference;

#[test]
fn minimizing_leaves_only_givens_that_are_needed() {
    for minimal in output(&["transform", "--minimize"], &format!("{W}\n{W_SOLUTION}\n")) {
        assert_eq!(reference::solve(&minimal).as_deref(), Some(W_SOLUTION));
        for cell in given_cells(&minimal) {
            assert_eq!(reference::count(&with_cell(&minimal, cell, '.'), 2), 2);
        }
    }
}

#[test]
fn minimizing_can_keep_a_symmetry() {
    let minimal = output(&["transform", "--minimize", "--symmetry", "rot180"], W).remove(0);
    assert_eq!(reference::solve(&minimal).as_deref(), Some(W_SOLUTION));
    for cell in given_cells(&minimal) {
        assert_ne!(minimal.as_bytes()[80 - cell], b'.');
        let without_pair = with_cell(&with_cell(&minimal, cell, '.'), 80 - cell, '.');
        assert_eq!(reference::count(&without_pair, 2), 2);
    }

    let refused = run(&["transform", "--minimize", "--symmetry", "mirror"], W);
    assert!(refused.status == 1 && refused.stderr.contains("lack the symmetry mirror"));
    let improper = run(&["transform", "--minimize"], SIX_SOLUTIONS);
    assert_eq!((improper.status, improper.lines()), (1, vec!["multiple"]));
}

#[test]
fn a_variant_can_be_minimized_but_not_shuffled() {
    // The four cells of a cage of 3 and a cage of 7 follow from the rest of the grid.
    let killer = "4x4/1234341221434321/cage=3:r1c1r1c2/cage=7:r2c1r2c2";
    let minimal = output(&["transform", "--minimize"], killer).remove(0);
    assert!(minimal.starts_with("4x4/....") && minimal.ends_with("cage=7:r2c1r2c2"), "{minimal}");
    assert_eq!(output(&["solve"], &minimal), ["1234341221434321"]);

    let refused = run(&["transform", "--shuffle", "--seed", "1"], killer);
    assert!(refused.status == 1 && refused.stderr.contains("only for classic puzzles"));
}

#[test]
fn a_seed_gives_each_puzzle_a_shuffle_of_its_own() {
    let input = format!("{W}\n").repeat(50);
    let shuffle =
        |threads| output(&["transform", "--shuffle", "--seed", "7", "--threads", threads], &input);
    let shuffled = shuffle("1");
    assert_eq!(shuffled, shuffle("2"));
    assert!(shuffled.windows(2).all(|pair| pair[0] != pair[1]));

    let form = output(&["transform", "--canonical"], W);
    let mut forms = output(&["transform", "--canonical"], &shuffled.join("\n"));
    forms.dedup();
    assert_eq!(forms, form);
}

#[test]
fn ids_stay_and_a_solution_follows_its_puzzle() {
    let table = format!("id,puzzle,solution\n17,{W},{W_SOLUTION}\n");
    let lines = output(&["transform", "--shuffle", "--seed", "1"], &table);
    assert_eq!(lines[0], "id,puzzle,solution");
    let [id, puzzle, solution] = Vec::from_iter(lines[1].split(','))[..] else {
        panic!("{lines:?}")
    };
    assert_eq!((id, reference::solve(puzzle).as_deref()), ("17", Some(solution)));
    assert_ne!(puzzle, W);

    let commented = output(&["transform", "--canonical"], &format!("# Inkala\n{H1} # 2010\n"));
    assert!(commented[0] == "# Inkala" && commented[1].ends_with(" # 2010"), "{commented:?}");
}
