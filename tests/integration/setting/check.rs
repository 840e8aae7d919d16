use super::{output, with_cell};
use crate::support::program::run;
use crate::support::puzzles::{H1, H1_SOLUTION, SIX_SOLUTIONS, W, W_SOLUTION};
use crate::support::reference;

#[test]
fn a_wrong_answer_says_why() {
    // Swapping two digits everywhere obeys the rules, and changes givens.
    let renamed = W_SOLUTION.replace('5', "x").replace('1', "5").replace('x', "1");
    let answers =
        [W_SOLUTION, &with_cell(W_SOLUTION, 2, '.'), &with_cell(W_SOLUTION, 2, '5'), &renamed];
    let run = run(&["check", &format!("{W}\n").repeat(5), "-"], answers.join("\n"));
    assert_eq!(run.status, 1);
    assert_eq!(
        run.lines(),
        [
            "right",
            "wrong: r1c3 is blank",
            "wrong: r1c1 and r1c3 both hold 5 in row 1; r1c3 and r9c3 both hold 5 in column 3",
            "wrong: r1c1 is given as 5, but holds 1",
            "wrong: there is no answer",
        ]
    );
}

#[test]
fn any_solution_is_right() {
    let answers = reference::solutions(SIX_SOLUTIONS, 10);
    let puzzles = format!("{SIX_SOLUTIONS}\n").repeat(6);
    assert_eq!(output(&["check", &puzzles, "-"], &answers.join("\n")), ["right"; 6]);
}

#[test]
fn pairs_may_be_side_by_side_or_one_under_the_other() {
    type Layout<'a> = &'a dyn Fn(&str, &str) -> String;
    let drawn = |line: &str| Vec::from_iter((0..9).map(|row| &line[row * 9..][..9])).join("\n");
    let (blank, changed) =
        (with_cell(H1_SOLUTION, 0, '.'), with_cell(&with_cell(H1_SOLUTION, 0, '.'), 2, '1'));
    let layouts: [Layout; 5] = [
        &|puzzle, answer| format!("{puzzle},{answer}\n"),
        &|puzzle, answer| format!("7 {puzzle} {answer} # a remark\r\n"),
        &|puzzle, answer| format!("{puzzle}\n{answer}\n"),
        &|puzzle, answer| format!("Puzzle\n{}\nSolution\n{}\n\n", drawn(puzzle), drawn(answer)),
        &|puzzle, answer| format!("{{\"puzzle\":\"{puzzle}\",\"solution\":\"{answer}\"}}\n"),
    ];
    for layout in layouts {
        let pairs =
            [(W, W_SOLUTION), (H1, &blank), (H1, &changed), (H1, W_SOLUTION), (H1, H1_SOLUTION)];
        let text: String = pairs.iter().map(|(puzzle, answer)| layout(puzzle, answer)).collect();
        let run = run(&["check", "--format", "json"], &text);
        let faults = Vec::from_iter(run.json().iter().map(|record| record["fault"].to_string()));
        assert_eq!(faults, ["null", "\"blank\"", "\"given\"", "\"given\"", "null"], "{text}");
        assert_eq!(run.status, 1);
    }
}

#[test]
fn a_pair_without_its_answer_leaves_the_next_pair_whole() {
    for (first, reason) in [
        (format!("{W},\n"), "wrong: there is no answer"),
        (format!("{W}\n"), "wrong: there is no answer"),
        (format!("{W},5.34678E+80\n"), "is no grid: 5.34678E+80"),
    ] {
        for separator in [",", "\n"] {
            let run = run(&["check"], format!("{first}{H1}{separator}{H1_SOLUTION}\n"));
            assert!(
                matches!(run.lines()[..], [line, "right"] if line.ends_with(reason)),
                "{run:?}"
            );
        }
    }
}

#[test]
fn a_file_of_answers_may_repeat_each_puzzle_beside_its_answer() {
    let answers = format!("{W},{W_SOLUTION}\n{H1} {H1_SOLUTION}\n");
    assert_eq!(output(&["check", &format!("{W}\n{H1}\n"), "-"], &answers), ["right"; 2]);
}

#[test]
fn a_variants_rules_count() {
    let killer = "4x4/................/cage=3:r1c1r1c2";
    assert_eq!(output(&["check", killer, "1234341221434321"], ""), ["right"]);
    let wrong = run(&["check", killer, "3412123421434321"], "");
    assert_eq!(wrong.lines(), ["wrong: the cage at r1c1 adds up to 7, not 3"]);
    assert_eq!(run(&["check", "--variant", "x", W, W_SOLUTION], "").status, 1);
}

#[test]
fn answers_without_a_puzzle_are_an_error() {
    let run = run(&["check", W, "-"], format!("{W_SOLUTION}\n{H1_SOLUTION}\n"));
    assert!(run.status == 2 && run.stderr.contains("more answers"), "{run:?}");
}

#[test]
fn text_that_is_quoted_has_no_control_characters() {
    let run = run(&["check"], format!("{W} \x1b]0;title\x07\n"));
    assert!(run.stdout.contains("]0;title"), "{run:?}");
    assert!(!run.stdout.trim_end().contains(char::is_control), "{run:?}");
}
