//! Never losing a game.

use std::fs;

use serde_json::json;

use super::{Home, panel};
use crate::support::program::{PROGRAM, run_in};
use crate::support::puzzles::W;
use crate::terminal::pty::{self, Pty};

/// Every kind of event, as the first release writes it. It must never be edited.
const VERSION_1: &str = include_str!("version-1.game");

#[test]
fn a_version_1_save_opens_whole() {
    let home = Home::new();
    home.add_save("old.game", VERSION_1);
    let game = home.game();
    let grid = "53..7..1.6..195....98....6.8...6...34..853..17...2...6.6....284...419..5....8..79";
    assert_eq!((&game["puzzle"], &game["grid"]), (&json!(W), &json!(grid)));
    let score = ["seconds", "hints", "mistakes", "rating", "finished"].map(|field| &game[field]);
    assert_eq!(json!(score), json!([73, 1, 2, 1.2, false]));
    let notes = ["r1c3", "r1c4", "r1c6", "r1c7", "r1c9", "r3c1"].map(|cell| &game["marks"][cell]);
    assert_eq!(json!(notes), json!([[4], null, [8], [1, 4, 8, 9], [2, 8], [1, 2]]));
    assert_eq!(game["box_marks"], json!({"r2c2": [7]}));

    let mut pty = home.start(&[]);
    let background = |x| pty.screen().cell(19, x).unwrap().bgcolor();
    assert_ne!(background(4), background(10), "r9c1 is colored");
    assert!(panel(&pty).contains("Bookmark 4 ago"), "{}", pty.text());
    pty.press("r");
    assert!(pty.grid().starts_with("53.67..1."));
}

#[test]
fn two_copies_on_one_game_lose_nothing_of_each_other() {
    let home = Home::new();
    let mut first = home.play_w();
    let mut second = home.start(&[]);
    first.press("ll4");
    second.press("ll2");
    second.wait_for("Both are kept");
    first.press("l6");
    second.press("g198");
    first.quit();
    second.quit();
    let mut grids: Vec<_> = home.games().iter().map(|g| g["grid"].to_string()).collect();
    grids.sort();
    assert_eq!(
        grids.iter().map(|grid| &grid[1..10]).collect::<Vec<_>>(),
        ["532.7...8", "53467...."]
    );
}

#[test]
fn a_damaged_save_is_set_aside_and_named() {
    let garbage = (b"\xff\xfe\0 not a game".to_vec(), false);
    let bad_line = (VERSION_1.replace("6000 fill all", "6000 fill \0\0").into_bytes(), true);
    for (contents, is_recovered) in [(Vec::new(), false), garbage, bad_line] {
        let home = Home::new();
        home.add_save("broken.game", &contents);
        let mut pty = home.start(&[]);
        pty.wait_for("damaged save was set aside");
        assert!(
            pty.text().replace([' ', '\n'], "").contains("damaged/broken.game"),
            "{}",
            pty.text()
        );
        assert_eq!(fs::read(home.shelf("damaged/broken.game")).unwrap(), contents);
        pty.wait_until("a game", |_| home.games().len() == 1);
        assert_eq!(home.game()["puzzle"] == W, is_recovered);
    }
}

#[test]
fn a_save_from_a_newer_release_is_left_alone() {
    let home = Home::new();
    let contents = VERSION_1.replace("version 1", "version 4") + "74000 juggle\n";
    let path = home.add_save("future.game", &contents);
    let mut pty = home.start(&[]);
    pty.wait_for("newer gridwise");
    pty.quit();
    assert!(run_in(home.path(), &["games"], "").stderr.contains("future.game"));
    assert_eq!(fs::read_to_string(path).unwrap(), contents);
}

#[test]
fn play_goes_on_under_a_warning_until_the_folder_can_be_written() {
    let home = Home::new();
    // Permissions would not stop a test that runs as root; a file in the way does.
    fs::write(home.path().join(".local"), "").unwrap();
    let mut pty = home.play_w();
    pty.press("ll4");
    assert!(pty.grid().starts_with("534") && pty.text().contains("not being saved"));
    fs::remove_file(home.path().join(".local")).unwrap();
    pty.press("l6");
    assert!(!pty.text().contains("saved") && home.grid().starts_with("53467"));
}

#[test]
fn a_disk_that_fills_up_leaves_the_save_readable() {
    let home = Home::new();
    let script = format!("ulimit -f 1; exec '{PROGRAM}' play {W}");
    let mut pty = Pty::spawn(pty::command_for("sh", home.path(), &["-c", &script]), 80, 24);
    pty.wait_for_frame(0);
    pty.press("ll4");
    pty.press(&"ur".repeat(100));
    pty.press("l6");
    assert!(pty.grid().starts_with("53467") && pty.text().contains("not being saved"));
    pty.quit();
    let run = run_in(home.path(), &["games", "--format", "json"], "");
    assert_eq!((run.stderr.as_str(), run.json().len()), ("", 1));
}

#[test]
fn resuming_opens_only_the_game_played_last() {
    let home = Home::new();
    // Opening any of these would set it aside.
    (0..1000).for_each(|number| drop(home.add_save(&format!("{number}.game"), "unreadable")));
    home.add_save("last.game", VERSION_1);
    assert!(home.start(&[]).grid().starts_with("53..7..1."));
    assert!(!home.shelf("damaged").exists());
}

#[test]
fn games_writes_csv_with_a_header() {
    let home = Home::new();
    home.add_save("old.game", VERSION_1);
    let run = run_in(home.path(), &["games", "--format", "csv"], "");
    assert!(run.lines()[0].starts_with("puzzle,grid,marks,seconds,finished,"));
    assert!(run.lines()[1].starts_with(W) && run.lines()[1].contains(",73,false,1.2,easy,1,2,"));
}
