use gridwise::generate::Shuffle;

use super::output;
use crate::support::grid;
use crate::support::program::run;
use crate::support::puzzles::{H1, SIX_SOLUTIONS, W, W_SOLUTION, WORST_CASE};

fn select(flags: &[&str], lines: &[&str]) -> Vec<String> {
    output(&[&["select"], flags].concat(), &lines.join("\n"))
}

#[test]
fn it_keeps_the_puzzles_that_meet_every_target() {
    // W has 30 clues and a half-turn symmetry, and needs only singles. H1 has 23 and is rated 10.6.
    let all = [W, SIX_SOLUTIONS, H1, WORST_CASE, W_SOLUTION];
    assert_eq!(select(&[], &all), all);
    assert_eq!(select(&["--clues", "..23"], &all), [H1, WORST_CASE]);
    assert_eq!(select(&["--clues", "25..40"], &all), [W]);
    assert_eq!(
        select(&["--symmetry", "rot180", "--solvable-by", "singles"], &all),
        [W, W_SOLUTION]
    );
    assert_eq!(select(&["--level", "extreme"], &all), [H1]);
    assert_eq!(select(&["--rating", "10.."], &all), [H1]);
    assert_eq!(select(&["--minimal", "--solvable-by", "singles"], &all), [WORST_CASE]);
    assert_eq!(select(&["--full"], &all), [W_SOLUTION]);
}

#[test]
fn it_keeps_what_generate_makes_for_the_same_targets() {
    for targets in [["--technique", "x-wing"], ["--level", "hard"], ["--rating", "4.2"]] {
        let made =
            output(&[&["generate", "--seed", "1", "--count", "3"], &targets[..]].concat(), "");
        let with_others = [W, &made[0], &made[1], WORST_CASE, &made[2]];
        assert_eq!(select(&targets, &with_others), made);
    }
}

#[test]
fn ids_and_comments_stay_with_their_puzzles() {
    let copy = Shuffle::new(3).grid(&grid(W));
    let lines = [
        "# My collection\n".to_owned(),
        format!("# From Wikipedia\n1 {W} # easy"),
        format!("2 {copy} # the same again"),
        format!("# Against backtracking\n3 {WORST_CASE}"),
    ];
    let sorted = select(
        &["--distinct", "--sort", "clues"],
        &Vec::from_iter(lines.iter().map(String::as_str)),
    );
    assert_eq!(sorted.join("\n"), format!("{}\n{}", lines[3], lines[1]));

    let record = run(&["select", "--format", "json"], &lines[1]).json().remove(0);
    assert_eq!(
        (record["id"].as_str(), record["comment"].as_str()),
        (Some("1"), Some("From Wikipedia easy"))
    );
    assert_eq!(select(&[], &[&record.to_string()]), [format!("1 {W} # From Wikipedia easy")]);
}

#[test]
fn a_table_keeps_its_header_and_a_drawn_grid_its_title() {
    let (first, second) = (format!("a,{W}"), format!("b,{WORST_CASE}"));
    assert_eq!(select(&["--clues", "17"], &["id,puzzle", &first, &second]), ["id,puzzle", &second]);

    let rows = Vec::from_iter((0..9).map(|row| W[row * 9..][..9].replace('.', "0"))).join("\n");
    assert_eq!(
        select(&[], &["Grid 01", &rows, "Grid 02", &rows]),
        ["# Grid 01", W, "# Grid 02", W]
    );
}

#[test]
fn a_comment_stays_text() {
    let line = format!("{W} =cmd() \x1b[2J");
    assert_eq!(select(&[], &[&line]), [format!("{W} =cmd() [2J")]);
    assert!(select(&["--format", "csv"], &[&line])[1].ends_with(",'=cmd() [2J"));
}

#[test]
fn an_unreadable_line_is_reported_and_left_out() {
    let run = run(&["select"], format!("{W}\n{}\n{H1}\n", &W[1..]));
    assert_eq!((run.status, run.lines()), (2, vec![W, H1]));
    assert!(run.stderr.contains("line 2"), "{run:?}");
}

#[test]
fn a_target_that_no_variant_can_meet_says_so() {
    for target in [["--hard-steps", "1"], ["--rating", "1.0.."]] {
        let args = ["select", target[0], target[1], "4x4/.23434122143432./cage=3:r1c1r1c2"];
        let run = crate::support::program::run(&args, "");
        assert_eq!(run.stdout, "");
        assert!(run.stderr.contains(&format!("{} is only for classic", target[0])), "{run:?}");
    }
}
