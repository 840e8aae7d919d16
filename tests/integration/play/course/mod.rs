//! The course: its menus, its drills, and the progress that it saves.

mod drills;
mod saving;
mod way_through;

use std::fs;
use std::path::PathBuf;

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;

use super::{Home, wait_for_panel};
use crate::support::program::run;
use crate::terminal::pty::{ENTER, Pty};

pub const HEADING: &str = "gridwise course, version 1\n";

impl Home {
    pub fn add_progress(&self, name: &str, text: impl AsRef<[u8]>) -> PathBuf {
        fs::create_dir_all(self.shelf("course")).unwrap();
        let path = self.shelf("course").join(name);
        fs::write(&path, text).unwrap();
        path
    }

    /// Adds events, each with how many hours ago it happened.
    fn add_events(&self, events: &[(i64, &str)]) {
        let line = |&(hours, event): &(i64, &str)| {
            format!("{} {event}\n", Timestamp::now() - SignedDuration::from_hours(hours))
        };
        self.add_progress(
            "a.progress",
            HEADING.to_owned() + &String::from_iter(events.iter().map(line)),
        );
    }

    /// The events in the course's files, without their times.
    pub fn course_events(&self) -> Vec<String> {
        let texts = self.files("course").into_iter().map(|path| fs::read_to_string(path).unwrap());
        let mut lines: Vec<_> = texts
            .flat_map(|text| Vec::from_iter(text.lines().skip(1).map(str::to_owned)))
            .collect();
        lines.sort_by_key(|line| line.split(' ').next().unwrap().parse::<Timestamp>().unwrap());
        lines.iter().map(|line| line.split_once(' ').unwrap().1.to_owned()).collect()
    }

    fn open_course(&self) -> Pty {
        let mut pty = self.start(&["practice"]);
        pty.wait_for("Type to search");
        pty
    }
}

/// The row of a menu that has this label, from the label on, with single spaces.
fn row(pty: &Pty, label: &str) -> String {
    let text = pty.text();
    let start = text.find(label).unwrap_or_else(|| panic!("no {label}:\n{text}"));
    let row = text[start..].split(['│', '\n']).next().unwrap();
    row.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The keys that place a single of the position on show, as `gridwise hint` finds it.
pub fn single(pty: &Pty) -> String {
    let step: Value = run(&["hint", "--format", "json", &pty.grid()], "").json().remove(0);
    let placed = &step["steps"][0]["placements"][0];
    format!("g{}{}{}", placed["row"], placed["col"], placed["digit"])
}

/// Answers the drill on singles that is on show, or about to be.
fn answer_single(pty: &mut Pty) {
    wait_for_panel(pty, "the digit");
    pty.press(&single(pty));
    wait_for_panel(pty, "Right!");
}

/// Turns a lesson's pages to its end, and goes on.
fn read_lesson(pty: &mut Pty) {
    pty.wait_for("Spotting");
    pty.press(&ENTER.repeat(3));
}
