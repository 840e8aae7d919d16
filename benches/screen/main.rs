//! How the screens answer on a pty: first frame, key to frame, bytes a cursor move, and memory.
//!
//! Run it with `cargo bench --bench screen`. Times are as the terminal sees them, so they include
//! the pty and this program's reading, and the first frame includes starting the process.

#[path = "../support/percentile.rs"]
mod percentile;
#[path = "../../tests/integration/terminal/pty/session.rs"]
mod session;

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use percentile::percentile;
use session::{KITTY_TERMINAL, Pty, Replies, SIXEL_TERMINAL};
use tempfile::{TempDir, tempdir};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// It takes backtracking in row order 69 million placements.
const WORST_CASE: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
const ESC: &str = "\x1b[27u";
const STARTS: usize = 21;
const SAVED_GAMES: usize = 10_000;
/// A link of 1 Mbit/s takes this long to carry a byte.
const SLOW_BYTE: Duration = Duration::from_micros(8);

fn main() {
    first_frames();
    for theme in ["default", "dark", "mono"] {
        cursor_moves(theme);
    }
    moves_that_save();
    worst_case();
    for (protocol, replies) in [("kitty", KITTY_TERMINAL), ("sixel", SIXEL_TERMINAL)] {
        image_moves(protocol, replies);
        images_on_a_slow_link(protocol, replies);
    }
}

fn home_with(theme: &str) -> TempDir {
    let home = tempdir().unwrap();
    let folder = home.path().join(".config/gridwise");
    fs::create_dir_all(&folder).unwrap();
    let config = format!("[display]\ntheme = '{theme}'\n[play]\nclock = false");
    fs::write(folder.join("config.toml"), config).unwrap();
    home
}

fn start_game(home: &Path) -> Pty {
    let mut pty = Pty::start(home, &["play", PUZZLE]);
    pty.wait_for("Easy");
    pty.press("");
    pty
}

fn report_times(what: &str, times: &[Duration]) {
    let [median, slow] = [50, 99].map(|percent| percentile(times, percent).as_secs_f64() * 1e3);
    println!("{what:<46} {median:>7.2} ms median, {slow:.2} ms at the 99th percentile");
}

fn report_bytes(what: &str, mut bytes: Vec<usize>) {
    bytes.sort_unstable();
    let (median, most) = (bytes[bytes.len() / 2], bytes[bytes.len() - 1]);
    println!("{what:<46} {median:>7} bytes median, {most} at most");
}

fn report_memory(what: &str, pty: &Pty) {
    if let Some(kilobytes) = pty.peak_memory() {
        println!("{what:<46} {:>7.1} MB at the peak", kilobytes as f64 / 1024.0);
    }
}

/// The time from a key to the first byte of the next frame. A frame is written in one piece.
fn time_key(pty: &mut Pty, key: &str) -> Duration {
    let (before, sent) = (pty.output.len(), Instant::now());
    pty.send(key);
    pty.wait_until("an answer", |pty| pty.output.len() > before);
    let time = sent.elapsed();
    pty.press("");
    time
}

fn first_frames() {
    let home = home_with("default");
    start_game(home.path()).press("ll4");
    let start = |_| {
        let started = Instant::now();
        let pty = Pty::start(home.path(), &[]);
        let time = started.elapsed();
        assert!(pty.text().contains("Notes"), "no game was resumed");
        time
    };
    report_times("First frame, resuming", &(0..STARTS).map(start).collect::<Vec<_>>());

    let folder = home.path().join(".local/share/gridwise/playing");
    let game = fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
    for number in 1..SAVED_GAMES {
        fs::copy(&game, folder.join(format!("copy-{number}.game"))).unwrap();
    }
    report_times("First frame, after 10,000 were copied in", &[start(0)]);
    let times: Vec<_> = (0..STARTS).map(start).collect();
    report_times("First frame, 10,000 unfinished games", &times);
    let mut pty = Pty::start(home.path(), &[]);
    let asked = Instant::now();
    pty.send("o");
    pty.wait_for("Statistics");
    report_times("Listing 10,000 games", &[asked.elapsed()]);
    report_memory("Memory, listing 10,000 games", &pty);
    pty.press(ESC);
    for (key, what) in [("N", "New game"), ("K", "Statistics")] {
        let time_while_reading = |round: usize| {
            // At the board's edge, a move would change nothing and get no answer.
            let next_key = ["j", "k"][round % 2];
            let time = time_key(&mut pty, key).max(time_key(&mut pty, next_key));
            pty.press(ESC);
            time
        };
        let times: Vec<_> = (0..STARTS).map(time_while_reading).collect();
        report_times(&format!("{what} or the next key, 10,000 games"), &times);
    }
}

/// The keys that move the cursor along every row, and then along every column.
fn cursor_keys() -> impl Iterator<Item = &'static str> {
    let zigzag = |[forth, back, on]: [&'static str; 3]| {
        (0..80).map(move |at| if at % 9 == 8 { on } else { [forth, back][at / 9 % 2] })
    };
    zigzag(["l", "h", "j"]).chain(zigzag(["k", "j", "h"]))
}

fn cursor_moves(theme: &str) {
    let home = home_with(theme);
    let mut pty = start_game(home.path());
    for (notes, keys) in [("no notes", ""), ("all notes", "a")] {
        pty.press(keys);
        let bytes = cursor_keys().map(|key| pty.answer_to(key).len()).collect();
        report_bytes(&format!("Cursor move, {theme} theme, {notes}"), bytes);
    }
    if theme == "default" {
        report_times(
            "Key to frame, 80x24",
            &cursor_keys().map(|key| time_key(&mut pty, key)).collect::<Vec<_>>(),
        );
        pty.resize(120, 40);
        report_times(
            "Key to frame, 120x40",
            &cursor_keys().map(|key| time_key(&mut pty, key)).collect::<Vec<_>>(),
        );
        report_memory("Memory, playing", &pty);
    }
}

fn moves_that_save() {
    let home = home_with("default");
    let mut pty = start_game(home.path());
    pty.press("ll");
    let times: Vec<_> = ["4", "0"].repeat(80).iter().map(|key| time_key(&mut pty, key)).collect();
    report_times("Key to frame, a move that is saved", &times);
}

fn worst_case() {
    let home = home_with("default");
    let started = Instant::now();
    let mut pty = Pty::start(home.path(), &["solve", "-i", WORST_CASE, "--method", "backtrack"]);
    pty.send("\x1b[F");
    pty.wait_for("69,175,316");
    report_times("Worst case of backtracking, to its end", &[started.elapsed()]);
    pty.press("g50%\r");
    let times: Vec<_> = (0..100).map(|_| time_key(&mut pty, "h")).collect();
    report_times("Worst case, a step back", &times);
    report_memory("Memory, worst case", &pty);
}

fn start_with_images(home: &Path, args: &[&str], replies: Replies) -> Pty {
    let mut pty = Pty::spawn(session::command(home, args), 80, 24);
    pty.wait_for_images(replies);
    pty
}

/// Here a time runs to the last byte of the frame.
fn image_moves(protocol: &str, replies: Replies) {
    let home = home_with("default");
    let mut pty = start_with_images(home.path(), &["play", PUZZLE], replies);
    pty.wait_for("Easy");
    pty.press_with_images("a");
    for (columns, rows) in [(80, 24), (160, 50)] {
        if columns != 80 {
            pty.resize(columns, rows);
            pty.press_with_images("");
        }
        let measure = |key| {
            let sent = Instant::now();
            (pty.image_answer_to(key).len(), sent.elapsed())
        };
        let (bytes, times): (Vec<_>, Vec<_>) = cursor_keys().map(measure).unzip();
        let what = format!("Cursor move, {protocol}, all notes, {columns}x{rows}");
        report_bytes(&what, bytes);
        report_times(&what, &times);
    }
    let before = pty.output.len();
    pty.send("T");
    let until = Instant::now() + Duration::from_secs(3);
    while pty.read(until.saturating_duration_since(Instant::now())) {}
    let what = format!("Idle with the clock, {protocol}");
    println!("{what:<46} {:>7} bytes in 3 s", pty.output.len() - before);
}

/// The time from a key to its dialog, while backtracking runs flat out.
fn images_on_a_slow_link(protocol: &str, replies: Replies) {
    let home = home_with("default");
    let args = ["solve", "-i", WORST_CASE, "--method", "backtrack"];
    let read_slowly = |pty: &mut Pty| {
        let before = pty.output.len();
        pty.read(Duration::from_millis(10));
        std::thread::sleep(SLOW_BYTE * (pty.output.len() - before) as u32);
    };
    let time_help = |_| {
        let mut pty = start_with_images(home.path(), &args, replies);
        pty.send("+++++++++ ");
        let started = Instant::now();
        while started.elapsed() < Duration::from_secs(1) {
            read_slowly(&mut pty);
        }
        let sent = Instant::now();
        pty.send("?");
        while !pty.text().contains("Keys") {
            read_slowly(&mut pty);
        }
        sent.elapsed()
    };
    let times: Vec<_> = (0..5).map(time_help).collect();
    report_times(&format!("Key while flat out, {protocol}, 1 Mbit/s"), &times);
}
