//! What counts as help, the records and statistics, and the list of games.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::{Home, moves, panel, wait_for_panel};
use crate::support::program::run_in;
use crate::support::puzzles::{W, W_SOLUTION};
use crate::terminal::pty::{END, ENTER, ESC, Pty, TAB};

const BACK_TAB: &str = "\x1b[Z";

/// A save of W as release 1 writes it, begun on this day of January and won at this second.
/// `events` come before its moves.
pub fn won_save(day: u32, seconds: u32, events: &str) -> String {
    let place = |keys: &String| {
        format!("{seconds}000 place r{}c{}={}\n", &keys[1..2], &keys[2..3], &keys[3..])
    };
    let places: String = moves(W, W_SOLUTION).iter().map(place).collect();
    let heading =
        format!("gridwise game, version 1\npuzzle {W}\nstarted 2026-01-{day:02}T12:00:00Z");
    format!("{heading}\n{events}0 rating 12\n{places}")
}

impl Home {
    fn statistics(&self) -> Value {
        let run = run_in(self.path(), &["stats", "--format", "json"], "");
        assert_eq!((run.status, run.stderr.as_str()), (0, ""));
        run.json().swap_remove(0)
    }
}

fn finish_w(pty: &mut Pty) {
    pty.press(&moves(W, W_SOLUTION).concat());
    wait_for_panel(pty, "Solved!");
}

fn assert_helped_by(help: &str, pty: &mut Pty, home: &Home) {
    finish_w(pty);
    wait_for_panel(pty, &format!("With help, so no record: {help}."));
    assert!(!panel(pty).contains("best"), "{}", pty.text());
    let level = &home.statistics()["levels"][0];
    assert_eq!(json!([level["won"], level["best_seconds"]]), json!([1, null]), "{help}");
}

/// Waits until Solve shows the last step.
fn see_the_end(pty: &mut Pty) {
    pty.wait_for("Step 0 of 51");
    pty.press(END);
    pty.wait_for("Step 51 of 51");
}

#[test]
fn a_win_after_a_hint_a_check_solve_or_a_review_sets_no_record() {
    let (on_solve, in_review) = (format!("S{BACK_TAB}"), format!("V{ESC}{ESC}"));
    for (keys, help) in
        [("H", "1 hint"), ("cc", "2 checks"), (&on_solve, "Solve"), (&in_review, "a review")]
    {
        let home = Home::new();
        let mut pty = home.play_w();
        pty.press(keys);
        if keys == "H" {
            wait_for_panel(&mut pty, "Hint");
        }
        assert_helped_by(help, &mut pty, &home);
    }
}

#[test]
fn solve_counts_however_it_is_reached_and_whenever_the_game_is_opened() {
    let home = Home::new();
    let mut pty = home.play_w();
    pty.press(TAB);
    see_the_end(&mut pty);
    pty.press(BACK_TAB);
    assert_helped_by("Solve", &mut pty, &home);

    let home = Home::new();
    let mut pty = home.start(&["solve", "-i", W]);
    see_the_end(&mut pty);
    pty.press("P");
    wait_for_panel(&mut pty, "Left");
    assert_helped_by("Solve", &mut pty, &home);

    let home = Home::new();
    home.play_w().quit();
    let mut pty = home.start(&["solve", "-i", W]);
    see_the_end(&mut pty);
    pty.quit();
    assert_helped_by("Solve", &mut home.start(&[]), &home);
}

#[test]
fn a_wrong_digit_that_the_settings_show_and_a_head_start_are_help() {
    let home = Home::new();
    home.configure("[play]\nmistakes = 'wrong'");
    let mut pty = home.play_w();
    pty.press("ll1");
    assert_helped_by("1 check", &mut pty, &home);

    let home = Home::new();
    home.add_save(
        "won.game",
        won_save(1, 60, "0 import r5c5=5 -\n").replace("60000 place r5c5=5\n", ""),
    );
    assert_eq!(json!([home.statistics()["won"], home.statistics()["unaided"]]), json!([1, 0]));
}

#[test]
fn passing_solve_on_the_way_to_generate_is_no_help_and_the_save_stays_version_1() {
    let home = Home::new();
    let mut pty = home.play_w();
    (0..3).for_each(|_| pty.press(TAB));
    finish_w(&mut pty);
    wait_for_panel(&mut pty, "Rank 1 of 1 Your best at this level! It took Hidden Single");
    pty.press(&format!("V{ESC}S"));
    pty.quit();
    assert_eq!(home.statistics()["clean"], 1);
    let save = fs::read_to_string(&home.files("finished")[0]).unwrap();
    assert!(save.starts_with("gridwise game, version 1\n"));
}

#[test]
fn a_win_is_ranked_among_the_unaided_wins_of_its_level() {
    let home = Home::new();
    home.add_save("1.game", won_save(1, 100, ""));
    home.add_save("2.game", won_save(2, 5000, ""));
    home.add_save("3.game", won_save(3, 50, "0 check\n"));
    home.add_save("4.game", won_save(4, 60, "").replace("rating 12", "rating 42"));
    let heading = format!("gridwise game, version 1\npuzzle {W}\nstarted 2026-02-01T00:00:00Z\n");
    home.add_save("5.game", format!("{heading}0 rating 12\n200000 clock\n"));
    let mut pty = home.start(&[]);
    finish_w(&mut pty);
    wait_for_panel(&mut pty, "Best 01:40 Rank 2 of 3 It took");
}

#[test]
fn statistics_of_version_1_saves_are_as_worked_out_by_hand() {
    let home = Home::new();
    let games = [
        (200, ""),
        (240, "0 place r1c3=1\n"),
        (30, "0 hint clue x-wing\n0 hint name x-wing\n0 hint clue x-wing\n"),
        (170, ""),
        (40, "0 check\n0 hint clue x-wing\n"),
        (160, ""),
    ];
    for ((seconds, events), day) in games.into_iter().zip(1..) {
        home.add_save(&format!("{}.game", 9 - day), won_save(day, seconds, events));
    }
    // The unaided times are 200, 240, 170 and 160. The last two average 165, a quarter less than the
    // 220 of the first two. Each game is one stall, and its first move a hidden single.
    let level = json!({
        "kind": "classic", "level": "easy", "games": 6, "won": 6, "unaided": 4, "clean": 3,
        "best_seconds": 160, "median_seconds": 185, "trend_percent": -25,
    });
    let techniques = json!([
        {"technique": "hidden-single", "seconds": 840, "games": 6},
        {"technique": "x-wing", "seconds": 180, "games": 2},
    ]);
    let expected = json!({
        "streak": 0, "longest_streak": 0, "dailies": 0, "games": 6, "won": 6, "unaided": 4,
        "clean": 3, "levels": [level], "techniques": techniques,
    });
    assert_eq!(home.statistics(), expected);
    let csv = run_in(home.path(), &["stats", "--format", "csv"], "");
    assert_eq!(csv.lines()[1..], ["classic,easy,6,6,4,3,160,185,-25"]);
    let row = "easy        6     3   02:40   03:05  -25%  ▇█▆▆";
    assert!(run_in(home.path(), &["stats", "--format", "grid"], "").lines().contains(&row));
    let mut pty = home.start(&[]);
    pty.wait_for("Left ");
    pty.press("K");
    pty.wait_for(row);
    assert!(pty.text().contains("X-Wing"));
}

#[test]
fn the_saves_that_release_1_wrote_give_the_statistics_that_their_pins_imply() {
    let home = Home::new();
    let saves = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/integration/release_1/saves");
    // saves.txt has six as won. All had hints but 34, which imports digits, and 22, which is rated
    // 3.0 and took 279,027 ms with five mistakes. 12 is rated 3.0 too, and is not won.
    for name in ["04", "10", "12", "16", "22", "28", "34"].map(|name| format!("{name}.game")) {
        home.add_save(&name, fs::read(saves.join(&name)).unwrap());
    }
    let found = home.statistics();
    let totals = ["games", "won", "unaided", "clean", "streak"].map(|field| &found[field]);
    assert_eq!(json!(totals), json!([7, 6, 1, 0, 0]));
    let bests =
        found["levels"].as_array().unwrap().iter().map(|l| [&l["level"], &l["best_seconds"]]);
    let expected = json!([["hard", 279], ["expert", null], ["extreme", null]]);
    assert_eq!(json!(Vec::from_iter(bests)), expected);
}

#[test]
fn a_game_that_is_put_away_is_kept_whole_still_counts_and_can_be_brought_back() {
    let home = Home::new();
    let won = won_save(1, 100, "");
    home.add_save("won.game", &won);
    let mut pty = home.play_w();
    pty.press("ll4o");
    pty.wait_for("1/51");
    pty.press("j0");
    pty.wait_for("Put away (1)");
    assert_eq!(fs::read_to_string(home.shelf("put-away/won.game")).unwrap(), won);
    assert_eq!((home.games().len(), &home.statistics()["won"]), (1, &json!(1)));
    pty.click_on("0 put away");
    pty.wait_for("Put away (2)");
    pty.quit();
    let all = run_in(home.path(), &["games", "--all", "--format", "json"], "").json();
    assert_eq!(all.iter().filter(|game| game["put_away"] == true).count(), 2);

    let mut pty = home.start(&[]);
    pty.wait_for("Left ");
    assert!(!pty.grid().starts_with("534.7...."), "it was resumed");
    pty.press("o");
    pty.wait_for("Put away (2)");
    pty.press("p");
    pty.wait_for("brings it back");
    pty.press(ENTER);
    pty.wait_until("the game", |pty| pty.grid().starts_with("534.7...."));
    assert_eq!(home.files("put-away").len(), 1);
}

#[test]
fn a_long_list_of_games_keeps_its_number_keys() {
    let home = Home::new();
    for number in 1..=12 {
        let path = home.add_save(&format!("{number}.game"), won_save(1, 60 * number, ""));
        let played =
            std::time::UNIX_EPOCH + std::time::Duration::from_secs(100 - u64::from(number));
        fs::File::options().write(true).open(path).unwrap().set_modified(played).unwrap();
    }
    let mut pty = home.play_w();
    pty.press("o");
    pty.wait_for("A file");
    // 1 is a file and 2 the game in hand.
    pty.press("9");
    wait_for_panel(&mut pty, "Time 07:00");
}

#[test]
fn the_note_of_the_last_game_gives_way_to_a_file_that_is_copied_in_and_may_be_garbage() {
    let home = Home::new();
    let mut pty = home.play_w();
    pty.press("ll4");
    pty.quit();
    let copy = fs::read_to_string(&home.files("playing")[0]).unwrap().replace("r1c3=4", "r1c4=6");
    let file = fs::File::options().write(true).open(home.add_save("copy.game", copy)).unwrap();
    file.set_modified(std::time::SystemTime::now()).unwrap();
    assert!(home.start(&[]).grid().starts_with("53.67"));
    fs::write(home.shelf("last-played"), b"\xff").unwrap();
    assert!(home.start(&[]).grid().starts_with("53.67"));
}

#[test]
fn a_dialog_that_is_slow_to_come_is_dropped_once_the_player_moves_on() {
    let home = Home::new();
    // Reading a pipe that nothing writes to never ends.
    let pipe = home.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    fs::create_dir_all(home.shelf("finished")).unwrap();
    std::os::unix::fs::symlink(pipe, home.shelf("finished/slow.game")).unwrap();
    let mut pty = home.play_w();
    pty.press("K");
    assert!(pty.text().contains("Reading your games"), "{}", pty.text());
    pty.press(&format!("e{ESC}"));
    assert!(!pty.text().contains("Reading your games"), "{}", pty.text());
}
