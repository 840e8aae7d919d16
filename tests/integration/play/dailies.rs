//! Today's puzzles, the calendar and the streak.

use std::fs;

use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, ToSpan};
use serde_json::{Value, json};

use super::records::won_save;
use super::{Home, moves, panel, wait_for_panel};
use crate::support::program::{PROGRAM, run};
use crate::terminal::pty::{self, ENTER, ESC, LEFT, Pty, TAB};

/// A player in a time zone where it is some hour now, so that no test meets midnight.
struct Player {
    home: Home,
    zone: String,
    today: Date,
}

impl Player {
    fn at_hour(hour: i8) -> Self {
        let now = Timestamp::now();
        let east = hour - TimeZone::UTC.to_datetime(now).hour();
        let today = Offset::constant(east).to_datetime(now).date();
        Self { home: Home::new(), zone: format!("ZONE{}", -east), today }
    }

    fn start(&self, args: &[&str]) -> Pty {
        let mut command = pty::command(self.home.path(), args);
        command.env("TZ", &self.zone);
        let mut pty = Pty::spawn(command, 80, 24);
        pty.wait_for("Left ");
        pty
    }

    fn statistics(&self) -> Value {
        let mut command = std::process::Command::new(PROGRAM);
        command.env_clear().env("HOME", self.home.path()).env("TZ", &self.zone);
        serde_json::from_slice(
            &command.args(["stats", "--format", "json"]).output().unwrap().stdout,
        )
        .unwrap()
    }

    fn days_ago(&self, days: i32) -> Date {
        self.today - days.days()
    }

    /// Saves the daily of so many days ago as won so many days ago, at this time of day.
    fn add_win(&self, daily: i32, won: i32, time: &str) {
        let (daily, won) = (self.days_ago(daily), self.days_ago(won));
        let save = won_save(1, 60, &format!("0 daily {daily} easy\n"));
        let save = save.replace("version 1", "version 3") + &format!("60000 won {won}T{time}\n");
        self.home.add_save(&format!("{daily}-{won}.game"), save);
    }
}

fn daily(date: Date, options: &str) -> String {
    let line = format!("generate --daily {date} {options}");
    run(&Vec::from_iter(line.split_whitespace()), "").stdout.trim().to_owned()
}

fn solving(puzzle: &str) -> Vec<String> {
    moves(puzzle, run(&["solve", puzzle], "").stdout.trim())
}

fn wait_for_row(pty: &mut Pty, start: &str, rest: &str) {
    let has_row = |pty: &Pty| {
        pty.text().lines().any(|row| row.split_once(start).is_some_and(|(_, r)| r.contains(rest)))
    };
    pty.wait_until(&format!("{start} with {rest}"), has_row);
}

#[test]
fn todays_hard_daily_takes_two_keys_and_once_solved_is_ticked_and_opens_as_solved() {
    let player = Player::at_hour(12);
    let (puzzle, heading) =
        (daily(player.today, "--level hard"), format!("Daily {}", player.today));
    let mut pty = player.start(&[]);
    pty.press("Nc");
    wait_for_panel(&mut pty, &heading);
    assert_eq!(pty.grid(), puzzle);
    pty.press(&solving(&puzzle).concat());
    wait_for_panel(&mut pty, "Streak 1 day");
    pty.press("J");
    pty.wait_for(&format!("gridwise daily {}, hard: 00:", player.today));
    pty.wait_for("no help, 0 mistakes, 1-day streak");
    pty.press("N");
    pty.wait_for("1-day streak");
    wait_for_row(&mut pty, "c Hard", "✓");
    assert_eq!(pty.text().matches('✓').count(), 1);
    pty.quit();

    let mut pty = player.start(&[]);
    pty.press("Nc");
    wait_for_panel(&mut pty, "Solved!");
    pty.press(&format!("R{}", solving(&puzzle).concat()));
    pty.quit();
    let statistics = player.statistics();
    assert_eq!(
        json!(["streak", "dailies", "won"].map(|field| &statistics[field])),
        json!([1, 1, 1])
    );
}

#[test]
fn the_menu_the_command_and_generate_give_one_and_the_same_daily() {
    let player = Player::at_hour(12);
    let heading = format!("Daily {}", player.today);
    let mut pty = player.start(&["play", "--daily", "--variant", "killer"]);
    wait_for_panel(&mut pty, &format!("{heading} Killer"));
    pty.press("Nb");
    pty.wait_until("the medium daily", |pty| !panel(pty).contains("Killer"));
    pty.press("N");
    wait_for_row(&mut pty, "f Killer", "begun");
    pty.click_on("f Killer");
    wait_for_panel(&mut pty, "Killer");
    pty.quit();

    let mut pty = player.start(&["play", "--level", "easy"]);
    pty.press(&format!("{TAB}{TAB}d"));
    pty.wait_for(&format!("daily {}", player.today));
    pty.press("P");
    wait_for_panel(&mut pty, &heading);
    let date = json!(player.today.to_string());
    let mut dailies = player.home.games();
    dailies.retain(|game| game["daily"] == date);
    dailies.sort_by_key(|game| game["variant"].to_string());
    assert_eq!(dailies[0]["puzzle"], daily(player.today, "--variant killer"));
    assert_eq!(dailies[1]["puzzle"], pty.grid());
    let mut puzzles = Vec::from_iter(dailies.iter().map(|game| game["puzzle"].to_string()));
    puzzles.dedup();
    assert_eq!(puzzles.len(), dailies.len(), "a daily has two games");
}

#[test]
fn a_days_seed_with_other_options_is_no_daily() {
    let player = Player::at_hour(12);
    for options in [["--start", "1"], ["--symmetry", "mirror"]] {
        player.start(&[&["play", "--daily", "--level", "easy"][..], &options].concat()).quit();
        assert_eq!(player.home.game()["daily"], Value::Null);
    }
}

#[test]
fn the_calendar_opens_a_past_day_which_gets_its_mark_but_mends_no_streak() {
    let player = Player::at_hour(12);
    let yesterday = player.days_ago(1);
    let mut pty = player.start(&[]);
    pty.press("D");
    pty.wait_for("Mo   Tu");
    pty.press(&format!("{LEFT}{ENTER}a"));
    wait_for_panel(&mut pty, &format!("Daily {yesterday}"));
    pty.press(&solving(&daily(yesterday, "--level easy")).concat());
    wait_for_panel(&mut pty, "Solved!");
    pty.press("ND");
    pty.wait_for("Streak: 0 days");
    pty.press(LEFT);
    pty.click_on(&format!("{:>2}+", yesterday.day()));
    pty.wait_for(&yesterday.strftime("%A, %B %-d, %Y").to_string());
    wait_for_row(&mut pty, "a Easy", "✓");
    pty.press(ESC);
    pty.wait_for("Mo   Tu");
    // No key leads past today.
    pty.press(&format!("j>l{ENTER}"));
    pty.wait_for(&player.today.strftime("%A, %B %-d, %Y").to_string());
}

#[test]
fn a_streak_is_the_days_in_a_row_with_a_daily_won_on_its_date() {
    const NOON: &str = "12:00:00";
    /// How many days ago the daily was set and was won, and at what time it was won.
    type Win = (i32, i32, &'static str);
    // The hour now; the wins; the streak and the longest.
    let cases: [(i8, &[Win], [u32; 2]); 9] = [
        (12, &[(2, 2, NOON), (1, 1, NOON), (0, 0, "09:00:00")], [3, 3]),
        (12, &[(2, 2, NOON), (1, 1, NOON)], [2, 2]),
        (12, &[(3, 3, NOON), (2, 2, NOON)], [0, 2]),
        (1, &[(3, 3, NOON), (2, 2, NOON)], [2, 2]),
        (12, &[(2, 2, NOON), (1, 0, "03:59:59"), (0, 0, "09:00:00")], [3, 3]),
        (12, &[(2, 2, NOON), (1, 0, "04:00:00"), (0, 0, "09:00:00")], [1, 1]),
        (12, &[(1, 2, NOON), (0, 0, "09:00:00")], [1, 1]),
        (12, &[(0, 0, "09:00:00"), (-1, -1, "01:00:00")], [2, 2]),
        (12, &[(1, 3, NOON), (1, 1, NOON)], [0, 0]),
    ];
    for (hour, wins, expected) in cases {
        let player = Player::at_hour(hour);
        wins.iter().for_each(|&(daily, won, time)| player.add_win(daily, won, time));
        let found = player.statistics();
        assert_eq!(json!([found["streak"], found["longest_streak"]]), json!(expected), "{wins:?}");
    }
}

#[test]
fn dailies_that_release_1_saved_are_recognized_and_count_once() {
    let player = Player::at_hour(12);
    let save = |days_ago: i32, seconds: u32, moves_made: usize| {
        let puzzle = daily(player.days_ago(days_ago), "--level easy");
        let started =
            Timestamp::now() - (24 * days_ago).hours() - (1000 - seconds as i32).seconds();
        let place = |keys: &String| {
            format!("{seconds}000 place r{}c{}={}\n", &keys[1..2], &keys[2..3], &keys[3..])
        };
        let places: String = solving(&puzzle).iter().take(moves_made).map(place).collect();
        let heading = format!("gridwise game, version 1\npuzzle {puzzle}\nstarted {started:.0}\n");
        let hash = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let name = format!("{:08x}-{seconds}.game", puzzle.bytes().fold(0x811c_9dc5, hash));
        player.home.add_save(&name, format!("{heading}0 rating 12\n{places}"))
    };
    let solved = [save(2, 200, 81), save(1, 100, 81), save(1, 300, 81)];
    fs::rename(player.home.shelf("playing"), player.home.shelf("finished")).unwrap();
    save(0, 5, 1);
    let found = player.statistics();
    let figures = ["streak", "dailies", "games", "won"].map(|field| &found[field]);
    assert_eq!(json!(figures), json!([2, 2, 3, 2]));
    assert_eq!(found["levels"][0]["median_seconds"], 150);

    let mut pty = player.start(&[]);
    wait_for_panel(&mut pty, &format!("Daily {}", player.today));
    pty.press("D");
    pty.wait_for("Streak: 2 days");
    pty.press(&format!("{LEFT}{LEFT}{ENTER}a"));
    wait_for_panel(&mut pty, "Solved! Time 03:20");
    pty.quit();
    assert_eq!(
        (player.home.games().len(), &player.statistics()["streak"]),
        (solved.len() + 1, &json!(2))
    );
}
