//! `generate --size` and `--variant`.

use super::super::{generate, puzzles};
use crate::support::program::run;

#[test]
fn what_cannot_be_made_is_refused_with_the_reason() {
    for (options, reason) in [
        ("--size 7", "the sizes are 4, 6, 8, 9, 12 and 16"),
        ("--variant kiler", "the variants are jigsaw, x, windoku, killer, samurai,"),
        ("--size 16 --variant killer", "killer is made in size 4, 6, 8 or 9, not 16"),
        ("--size 6 --variant samurai", "its size is 9"),
        ("--variant samurai,x", "samurai can't be mixed with x"),
        ("--variant kropki,non-consecutive", "a hollow dot needs consecutive neighbors"),
        ("--variant windoku,anti-knight", "few ways to fill it"),
        ("--variant x,thermo,xv,arrow", "the most is 3"),
        ("--size 4 --level expert", "its levels are easy, medium and hard"),
        ("--variant killer --level expert", "its levels are easy, medium, hard and extreme"),
        (
            "--variant x --clues 20",
            "only a classic 9x9 puzzle can be made to have a number of clues",
        ),
        ("--size 6 --technique x-wing", "only a classic 9x9 puzzle"),
        ("--size 6 --edition 2", "only edition 1"),
    ] {
        let run = generate(options);
        assert!(run.status == 2 && run.stderr.contains(reason), "{options}: {}", run.stderr);
    }
}

#[test]
fn a_batch_is_the_same_in_pieces_and_however_it_is_asked_for() {
    let whole = puzzles("--size 6 --variant x,kropki --seed 5 --count 4 --threads 2");
    let rest =
        puzzles("--size 6 --variant KROPKI --variant x --seed 5 --start 1 --count 3 --edition 1");
    assert!(whole[1..] == rest && whole[0] != whole[1]);
    assert_eq!(puzzles("--size 6 --daily 2027-03-14"), puzzles("--size 6 --seed 202703142"));
    assert_eq!(puzzles("--size 9 --seed 5"), puzzles("--seed 5"));
}

#[test]
fn other_commands_read_what_it_prints_and_agree_on_the_level() {
    let made =
        generate("--variant jigsaw,thermo --level hard --seed 1 --format json").json().remove(0);
    assert_eq!(made["variant"], serde_json::json!(["jigsaw", "thermo"]));
    assert!(made["level"] == "hard" && made["rating"].is_null(), "{made}");
    let line = made["puzzle"].as_str().unwrap();
    assert_eq!(run(&["solve", "--format", "line"], line).stdout.trim(), made["solution"]);
    assert_eq!(run(&["rate", "--format", "json"], line).json()[0]["level"], "hard");
}
