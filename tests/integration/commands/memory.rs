//! Large inputs under a cap on memory. The rules of one variant take about 100 KB, so no command may
//! hold thousands of them.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::tempdir;

use crate::support::program::{PROGRAM, run};
use crate::support::puzzles::W;

const SAVED_KILLER: &str = include_str!("../play/version-2-killer.game");
const PLAIN_4X4: &str = "4x4/12..3.1..1.34...";
const KILLER_4X4: &str = "4x4/12..3.1..1.34.../cage=7:r1c3r1c4";

/// Runs a command with 100 MB for its data, which must be enough. Returns its lines of output.
fn count_lines_under_cap(home: &Path, command: &str) -> usize {
    let script = format!("ulimit -d 100000; exec '{PROGRAM}' --threads 2 {command}");
    let mut shell = Command::new("/bin/sh");
    shell.env_clear().env("HOME", home).current_dir(home);
    let output = shell.args(["-c", &script]).output().unwrap();
    assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout.iter().filter(|&&byte| byte == b'\n').count()
}

#[test]
fn a_stream_of_variants_takes_little_memory() {
    let home = tempdir().unwrap();
    for (puzzle, command) in [
        (PLAIN_4X4, "export"),
        (KILLER_4X4, "export"),
        (KILLER_4X4, "select --sort clues"),
        (W, "export --variant anti-king"),
    ] {
        fs::write(home.path().join("many"), format!("{puzzle}\n").repeat(3000)).unwrap();
        assert_eq!(count_lines_under_cap(home.path(), &format!("{command} many")), 3000);
    }
}

#[test]
fn ids_stay_with_their_variants_from_one_batch_to_the_next() {
    let rows =
        String::from_iter((0..100).map(|id| format!("# Number {id}\n{KILLER_4X4} id{id}\n")));
    assert_eq!(run(&["select"], &rows).stdout, rows);
}

#[test]
fn many_saved_variants_are_listed_in_little_memory() {
    let home = tempdir().unwrap();
    let folder = home.path().join(".local/share/gridwise/playing");
    fs::create_dir_all(&folder).unwrap();
    (0..2000)
        .for_each(|name| fs::write(folder.join(format!("{name}.game")), SAVED_KILLER).unwrap());
    assert_eq!(count_lines_under_cap(home.path(), "games --format json"), 2000);
}

#[test]
fn what_is_held_whole_is_refused_beyond_2000_variants() {
    let lines = format!("{PLAIN_4X4}\n").repeat(2001);
    let list = format!("[\n{}\"{PLAIN_4X4}\"\n]", format!("\"{PLAIN_4X4}\",\n").repeat(2000));
    for (command, input, words) in [
        ("book --format svg", lines.as_str(), "at most 2000 variants"),
        ("book --format svg --variant killer --count 667", "", "at most 2000 variants"),
        ("generate --format svg --variant killer --count 2001", "", "at most 2000 variants"),
        ("export --format svg", &lines, "at most 2000 variants"),
        ("select --format svg --sort clues", &lines, "at most 2000 variants"),
        ("export", &list, "limit of 2,000 variants"),
    ] {
        let run = run(&Vec::from_iter(command.split(' ')), input);
        assert!(run.status == 2 && run.stderr.contains(words), "{command}: {}", run.stderr);
    }
}
