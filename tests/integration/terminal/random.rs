//! Random keys, clicks, pastes and resizes, on every screen and in every dialog.
//!
//! Random keys alone would seldom get far into a menu. So each visit takes a known way to one place,
//! sees that it has arrived, and goes on at random from there.

use std::fs;
use std::path::Path;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tempfile::tempdir;

use super::images::{CHARACTER_HEIGHT, CHARACTER_WIDTH};
use super::pty::{
    DOWN, END, ENTER, ESC, HOME, KITTY_TERMINAL, LEFT, Pty, RIGHT, Replies, SIXEL_TERMINAL, TAB,
    UP, command,
};
use crate::support::program::{run, run_in};
use crate::support::puzzles::*;

/// Keys, each followed by words that the screen must then show.
type Way = &'static [(&'static str, &'static str)];

/// The ways start from a game of any kind. So they use no letter that a 16x16 takes for a digit.
const PLACES: &[Way] = &[
    &[],
    &[("+HHH", "apply it")],
    &[("x", "Two-candidate cells")],
    &[("x2", "Highlight which digit")],
    &[("tt", "Color?")],
    &[("p", "resume")],
    &[("+V", "1 move")],
    &[("?", "Keys")],
    &[("O", "Plain digits")],
    &[("s", "Save the puzzle")],
    &[("\x0f", "Open a file"), ("some.txt\r", "Line 2")],
    &[("\x0f", "Open a file"), ("nearly.txt\r", "· · 1 · ·"), (":115", "Solved!")],
    &[("N", "New game")],
    &[("N6", "Modern rules"), ("1", "Another size")],
    &[("\x1bOR", "solved late")],
    &[("\x1bOR", "solved late"), ("\x1b[D\r", "past days")],
    &[("K", "Longest streak")],
    &[("o", "Put away (1)")],
    &[("o", "Put away (1)"), ("p", "brings it back")],
    &[("L", "Type to search")],
    &[("L", "Type to search"), ("wing", "W-Wing")],
    &[("L", "Type to search"), ("1", "Spotting")],
    &[("L", "Type to search"), ("pointing\r1", "Spotting")],
    &[("L", "Type to search"), ("pointing\r2", "Find one")],
    &[("L", "Type to search"), ("cage com\r2", "Find one")],
    &[("L", "Type to search"), ("3", "The next step")],
    &[("I", "Your puzzle")],
    &[("IIt", "Solutions")],
    &[("IZZZv", "Move through the cells")],
    &[("IZZZZZw", "Move through the cells")],
    &[("\t", "Step 0"), ("l", "Step 1")],
    &[("\t", "Step 0"), ("a", "Available")],
    &[("\t", "Step 0"), ("m", "Method"), ("6 ", "pause")],
    &[("\t", "Step 0"), ("c", "methods compared")],
    &[("\t\t", "clues")],
    &[("\t\t", "clues"), ("r", "Undone")],
    &[("\t\tp", "Draw a pattern")],
    &[("\t\tw", "Save a batch")],
];

/// The options that generate the games.
const KINDS: [&str; 7] = [
    "--level hard",
    "--level easy --size 4",
    "--level easy --size 6 --variant killer",
    "--level easy --variant samurai",
    "--level easy --variant jigsaw",
    "--level easy --size 16",
    "--level medium --variant thermo,sandwich",
];

/// Each visit has any of these settings, under its section.
const SETTINGS: [(&str, &[&str]); 2] = [
    ("display", &["theme = 'mono'", "digit-colors = true", "plain-digits = true"]),
    (
        "play",
        &["mistakes = 'wrong'", "wrap = true", "clean-notes = false", "finish-singles = true"],
    ),
];

#[rustfmt::skip]
const NAMED_KEYS: [&str; 23] = [
    UP, UP, DOWN, DOWN, LEFT, LEFT, RIGHT, RIGHT, HOME, END, ENTER, ENTER, ENTER, ESC, TAB,
    "\x7f", "\x1b[3~", "\x0f", "\x13", "\x1b[5~", "\x1b[6~", "\x1b[1;2C", "\x1b[1;5B",
];
/// No `q`, which quits, and no `/` or `~`, so that any file saved stays in the test's folder.
const CHARACTERS: &str = "01234567891234abcdefghijklmnoprstuvwxyz\
    ABCDEFGHIJKLMNOPRSTUVWXYZ  .,<>+-=:;'?!@%é５数";
const PASTES: [&str; 9] =
    [W, E1, W_SOLUTION, SIX_SOLUTIONS, CLASHING, UNSOLVABLE, "", "数独\x07\t", "12345"];
#[rustfmt::skip]
const SIZES: [(u16, u16); 13] = [
    (80, 24), (80, 23), (40, 14), (41, 15), (45, 20), (40, 28), (50, 45), (62, 20), (79, 30),
    (98, 32), (120, 40), (39, 9), (3, 1),
];

/// Makes random input, for a terminal that shows images if it has `replies`.
struct Visitor {
    random: Xoshiro256PlusPlus,
    replies: Option<Replies>,
    /// A puzzle of each kind.
    puzzles: Vec<String>,
}

impl Visitor {
    fn new(seed: u64, replies: Option<Replies>) -> Self {
        let generate = |options| {
            let line = format!("generate --seed {seed} {options}");
            run(&Vec::from_iter(line.split_whitespace()), "").lines()[0].to_owned()
        };
        let puzzles = KINDS.map(generate).to_vec();
        Self { random: Xoshiro256PlusPlus::seed_from_u64(seed), replies, puzzles }
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.random.random_range(..choices.len())].clone()
    }

    /// Visits every place. As many tours as there are kinds of puzzle bring each kind to each place.
    fn tour(&mut self, tours: usize, rounds: usize) {
        for tour in 0..tours {
            for (index, way) in PLACES.iter().enumerate() {
                let kind = (tour + index) % KINDS.len();
                println!("tour {tour}: {way:?} from {:?}", KINDS[kind]);
                self.visit(way, &self.puzzles[kind].clone(), rounds);
            }
        }
    }

    fn visit(&mut self, way: Way, puzzle: &str, rounds: usize) {
        let home = tempdir().unwrap();
        self.furnish(home.path());
        let mut pty = Pty::spawn(command(home.path(), &["play", puzzle]), 80, 24);
        self.replies.inspect(|replies| pty.wait_for_images(replies));
        pty.wait_for("[Digits]");
        for (keys, words) in way {
            pty.send(keys);
            pty.wait_for(words);
        }
        self.wander(&mut pty, rounds);
        assert!(pty.finish().success(), "{}", pty.text());
        pty.assert_restored();
        // Whatever the input did, all that it saved can be read back.
        let games = run_in(home.path(), &["games", "--all"], "");
        assert_eq!((games.status, games.stderr.as_str()), (0, ""));
        assert!(!home.path().join(".local/share/gridwise/damaged").exists());
    }

    /// Writes the settings, and the files that some ways lead through.
    fn furnish(&mut self, home: &Path) {
        let mut config = String::new();
        for (section, settings) in SETTINGS {
            config += &format!("[{section}]\n");
            let chosen = settings.iter().filter(|_| self.random.random_ratio(1, 3));
            config.extend(chosen.flat_map(|setting| [setting, "\n"]));
        }
        let save = include_str!("../play/version-2-killer.game");
        for (path, contents) in [
            (".config/gridwise/config.toml", config),
            (".local/share/gridwise/put-away/old.game", save.to_owned()),
            ("some.txt", self.puzzles.join("\n")),
            ("nearly.txt", format!(".{}", &W_SOLUTION[1..])),
        ] {
            fs::create_dir_all(home.join(path).parent().unwrap()).unwrap();
            fs::write(home.join(path), contents).unwrap();
        }
    }

    /// It begins with a small window, while it is still at the place, and ends by quitting.
    fn wander(&mut self, pty: &mut Pty, rounds: usize) {
        let (mut size, mut next) = (SIZES[0], self.pick(&SIZES[2..7]));
        for _ in 0..rounds {
            if next != size {
                size = next;
                pty.resize(size.0, size.1);
            }
            let count = self.random.random_range(1..12);
            let input = String::from_iter((0..count).map(|_| self.event(size)));
            println!("{size:?} {input:?}");
            // A click on the footer may have quit.
            if !pty.press_unless_it_ends(&input) {
                return;
            }
            if size.0 < 40 || self.random.random_ratio(1, 3) {
                let any = (self.random.random_range(40..100), self.random.random_range(14..60));
                next = if self.random.random() { any } else { self.pick(&SIZES) };
            }
        }
        pty.send("\x03");
    }

    fn event(&mut self, (columns, rows): (u16, u16)) -> String {
        match self.random.random_range(0..100) {
            0..48 => self.pick(&Vec::from_iter(CHARACTERS.chars())).to_string(),
            48..78 => self.pick(&NAMED_KEYS).into(),
            78..98 => {
                // Some clicks are outside the window, as just after it has shrunk.
                let (mut width, mut height) = (usize::from(columns) + 2, usize::from(rows) + 2);
                if self.replies == Some(KITTY_TERMINAL) {
                    (width, height) = (width * CHARACTER_WIDTH, height * CHARACTER_HEIGHT);
                }
                let [x, y] = [width, height].map(|side| self.random.random_range(1..=side));
                format!("\x1b[<{};{x};{y}M", self.pick(&[0, 0, 0, 0, 16, 32, 64, 65]))
            }
            _ => {
                let pastes = Vec::from_iter(PASTES.map(String::from));
                let text = self.pick(&[pastes, self.puzzles.clone()].concat());
                format!("\x1b[200~{text}\x1b[201~")
            }
        }
    }
}

#[test]
fn nothing_panics() {
    Visitor::new(1, None).tour(1, 10);
}

#[test]
#[ignore = "takes long"]
fn nothing_panics_on_any_kind_of_puzzle() {
    Visitor::new(2, None).tour(KINDS.len(), 15);
}

#[test]
#[ignore = "takes long"]
fn nothing_panics_with_kitty_images() {
    Visitor::new(3, Some(KITTY_TERMINAL)).tour(1, 12);
}

#[test]
#[ignore = "takes long"]
fn nothing_panics_with_sixel_images() {
    Visitor::new(4, Some(SIXEL_TERMINAL)).tour(1, 12);
}
