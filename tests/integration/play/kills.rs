//! Ending the program by a signal at random moments. Nothing that it had shown may be lost.

use std::time::Duration;
use std::{fs, thread};

use nix::sys::signal::Signal::{SIGHUP, SIGKILL, SIGTERM};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::course::{HEADING, single};
use super::{Home, wait_for_panel};
use crate::support::program::{run, run_in};
use crate::terminal::pty::{ENTER, ESC, Pty};

/// The options of the games. These have save versions 1 and 2, and a daily has 3 from its start.
const GAMES: [&str; 5] = [
    "--seed 1",
    "--seed 1 --size 6 --variant killer",
    "--daily 2026-03-14",
    "--seed 1 --variant jigsaw",
    "--daily 2026-03-14 --size 6",
];

struct Killer {
    random: Xoshiro256PlusPlus,
    kills: usize,
}

impl Killer {
    /// Types some keys with random pauses, and sends a signal. Returns the last screen.
    ///
    /// On a busy machine the signal would nearly always come before the first key is handled. So it
    /// most often waits until the screen shows that this was.
    fn type_and_kill(
        &mut self,
        mut pty: Pty,
        keys: &[String],
        shows_answer: impl Fn(&str) -> bool,
    ) -> String {
        for keys in keys {
            pty.send(keys);
            while pty.read(Duration::from_micros(self.random.random_range(0..8000))) {}
        }
        if self.random.random_ratio(2, 3) {
            pty.wait_until("an answer", |pty| shows_answer(&pty.text()));
        }
        thread::sleep(Duration::from_micros(self.random.random_range(0..500)));
        self.kills += 1;
        let signal = [SIGKILL, SIGKILL, SIGKILL, SIGTERM, SIGHUP][self.kills % 5];
        pty.last_seen_after(signal, Pty::text).unwrap_or_default()
    }

    /// Plays a game to its win, a few cells from one kill to the next. It is the puzzle of a topic of
    /// the course too. Returns how many kills came after a new digit was shown.
    fn play(&mut self, options: &str) -> usize {
        let args = |command| {
            let words = [command, "--level", "easy"].into_iter();
            Vec::from_iter(words.chain(options.split(' ')))
        };
        let made = run(&[args("generate"), vec!["--format=json"]].concat(), "").json().remove(0);
        let [puzzle, solution] = ["puzzle", "solution"].map(|field| made[field].as_str().unwrap());
        let home = Home::new();
        let begun = format!("{HEADING}2026-03-14T09:00:00Z puzzle full-house {puzzle}\n");
        home.add_progress("a.progress", begun);

        let mut grid = puzzle.split('/').nth(1).unwrap_or(puzzle).to_owned();
        let (side, mut kills_after_a_digit) = (grid.len().isqrt(), 0);
        while grid.contains('.') {
            let mut pty = home.start(&args("play"));
            let blanks = grid.matches('.').count();
            pty.wait_until("the game as it was", |pty| {
                cells_left(&pty.text(), side) == Some(blanks)
            });
            let mut keys = next_moves(&grid, solution);
            keys.truncate(self.random.random_range(1..6));
            // A review raises the version of the file, which is written over for that.
            if self.random.random_ratio(1, 8) {
                keys.insert(0, format!("V{ESC}"));
            }
            let has_fewer =
                |screen: &str| cells_left(screen, side).is_some_and(|left| left < blanks);
            let shown = self.type_and_kill(pty, &keys, has_fewer);
            grid = saved_grid(&home, solution);
            let left = cells_left(&shown, side);
            assert!(left.is_none_or(|left| grid.matches('.').count() <= left), "{grid}\n{shown}");
            kills_after_a_digit += usize::from(has_fewer(&shown));
        }
        let game = home.game();
        let daily = options.contains("daily").then_some("2026-03-14");
        assert_eq!(json!([game["finished"], game["daily"]]), json!([true, daily]));
        assert_eq!(home.course_events()[1..], ["solved full-house clean"]);
        kills_after_a_digit
    }

    /// Answers a drill in each run. Returns how many kills came after an answer was shown as right.
    fn drill(&mut self, runs: usize) -> usize {
        let (home, mut kills_after_an_answer) = (Home::new(), 0);
        fs::create_dir_all(home.shelf("course")).unwrap();
        let saved = || home.course_events().len();
        for _ in 0..runs {
            let (mut pty, before) = (home.start(&["practice", "full-house"]), saved());
            wait_for_panel(&mut pty, "Find one");
            let mut keys = vec![single(&pty)];
            keys.extend(self.random.random_bool(0.5).then(|| ENTER.to_owned()));
            // The panel counts the right answers of this run.
            let has_counted = |screen: &str| screen.contains("1/1");
            let is_shown = usize::from(has_counted(&self.type_and_kill(pty, &keys, has_counted)));
            assert!((before + is_shown..=before + 1).contains(&saved()));
            kills_after_an_answer += is_shown;
        }
        assert!(home.course_events().iter().all(|event| event == "drill full-house clean"));
        kills_after_an_answer
    }
}

/// The sum of the panel's counts of the digits that are left. In a frame that was cut off, some
/// counts may be those of the frame before, which are no lower.
fn cells_left(screen: &str, side: usize) -> Option<usize> {
    if screen.contains("Solved!") {
        return Some(0);
    }
    let row = screen.split_once("Left ")?.1.lines().next()?.replace('·', "0");
    let counts = Vec::from_iter(row.chars().filter_map(|count| count.to_digit(10)));
    (counts.len() == side).then(|| counts.iter().sum::<u32>() as usize)
}

/// The keys that fill each blank of a square grid.
fn next_moves(grid: &str, solution: &str) -> Vec<String> {
    let side = grid.len().isqrt();
    let keys = |(at, _)| format!("g{}{}{}", at / side + 1, at % side + 1, &solution[at..=at]);
    grid.match_indices('.').map(keys).collect()
}

/// The grid of the only saved game, which must be whole and right so far.
fn saved_grid(home: &Home, solution: &str) -> String {
    let run = run_in(home.path(), &["games", "--format", "json"], "");
    let games = run.json();
    assert_eq!((run.stderr.as_str(), games.len()), ("", 1));
    let grid = games[0]["grid"].as_str().unwrap();
    assert!(grid.chars().zip(solution.chars()).all(|(has, right)| has == '.' || has == right));
    grid.to_owned()
}

/// Plays each game in turn, with some drills after each, until there have been this many kills.
fn kill(seed: u64, times: usize) {
    let mut killer = Killer { random: Xoshiro256PlusPlus::seed_from_u64(seed), kills: 0 };
    let (mut after_a_digit, mut after_an_answer) = (0, 0);
    while killer.kills < times {
        for options in GAMES {
            after_a_digit += killer.play(options);
        }
        after_an_answer += killer.drill(15);
    }
    let kills = killer.kills;
    println!("{kills} kills: {after_a_digit} after a digit, {after_an_answer} after an answer");
    assert!(after_a_digit > 0 && after_an_answer > 0, "nothing was ever shown");
}

#[test]
fn all_that_was_shown_survives_kills() {
    kill(1, 1);
}

#[test]
#[ignore = "takes long"]
fn all_that_was_shown_survives_1000_kills() {
    kill(2, 1000);
}
