//! The program on a real pseudo-terminal, seen through a terminal emulator.

mod session;

use std::io::Write;
use std::thread;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use portable_pty::ExitStatus;

pub use session::{
    KITTY_TERMINAL, Pty, Replies, SIXEL_TERMINAL, command, command_for, peak_memory,
};
use session::{Link, PATIENCE, REDRAW};

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const HOME: &str = "\x1b[H";
pub const END: &str = "\x1b[F";
pub const ENTER: &str = "\r";
pub const TAB: &str = "\t";
/// Esc in the form that can't merge with the key after it into Alt and that key.
pub const ESC: &str = "\x1b[27u";

impl Pty {
    pub fn paste(&mut self, text: &str) {
        self.press(&format!("\x1b[200~{text}\x1b[201~"));
    }

    /// Like [`Self::press`], for keys that may quit. Returns whether the program still runs.
    pub fn press_unless_it_ends(&mut self, keys: &str) -> bool {
        let from = self.output.len();
        self.send(&format!("{keys}{REDRAW}"));
        self.wait_until("a frame", |pty| pty.has_frame(from) || !pty.screen().alternate_screen());
        self.screen().alternate_screen()
    }

    /// Sends a signal. Returns what `look` sees just before the program leaves its screen, or else
    /// at the very end.
    pub fn last_seen_after<T>(&mut self, signal: Signal, look: impl Fn(&Self) -> T) -> Option<T> {
        self.signal(signal);
        let mut seen = None;
        while self.screen().alternate_screen() {
            seen = Some(look(self));
            if !self.read(PATIENCE) {
                break;
            }
        }
        self.finish();
        seen
    }

    /// Clicks the middle of a cell of the board at 80x24. Rows and columns count from 1.
    pub fn click(&mut self, row: u16, column: u16) {
        let (y, x) = middle(row - 1, column - 1);
        self.click_at(y, x);
    }

    /// Clicks a character of the screen. Its row and column count from 0.
    pub fn click_at(&mut self, y: u16, x: u16) {
        self.press(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m", x = x + 1, y = y + 1));
    }

    /// The row and column where these words begin, at the lowest place that shows them.
    pub fn place_of(&self, words: &str) -> (u16, u16) {
        let text = self.text();
        let places = (0..)
            .zip(text.lines())
            .filter_map(|(y, row)| Some((y, row[..row.find(words)?].chars().count() as u16)));
        places.last().unwrap_or_else(|| panic!("never saw {words:?}:\n{text}"))
    }

    pub fn click_on(&mut self, words: &str) {
        let (y, x) = self.place_of(words);
        self.click_at(y, x);
    }

    /// The digits on the board at 80x24, as 81 characters. Notes don't count.
    pub fn grid(&self) -> String {
        let digit = |index: u16| {
            let (y, x) = middle(index / 9, index % 9);
            let [left, cell] = [x - 1, x].map(|x| self.screen().cell(y, x).unwrap());
            let is_value = cell.bold() || left.contents() == "(";
            cell.contents().chars().next().filter(|c| is_value && c.is_ascii_digit()).unwrap_or('.')
        };
        (0..81).map(digit).collect()
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.pid() as i32), signal).unwrap();
    }

    /// The process group that has the terminal. Its number is that of its first process.
    pub fn foreground_job(&mut self) -> Pid {
        Pid::from_raw(self.link().master.process_group_leader().unwrap())
    }

    /// Drops the connection.
    pub fn hang_up(&mut self) {
        let Link { mut keyboard, .. } = self.link.take().unwrap();
        // The reading thread lets go of its end only when some output wakes it.
        keyboard.write_all(REDRAW.as_bytes()).unwrap();
    }

    /// Waits for the process to end, reading nothing meanwhile.
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status;
            }
            assert!(Instant::now() < deadline, "it never ended:\n{}", self.text());
            thread::sleep(Duration::from_millis(2));
        }
    }

    /// Reads all that it still writes, and waits for it to end.
    pub fn finish(&mut self) -> ExitStatus {
        while self.link.is_some() && self.read(PATIENCE) {}
        self.wait_for_exit()
    }

    /// Quits with Ctrl-C, which must succeed and leave the terminal as it was.
    pub fn quit(&mut self) {
        self.send("\x03");
        assert!(self.finish().success(), "{}", self.text());
        self.assert_restored();
    }

    pub fn assert_restored(&mut self) {
        let modes = format!("{:?}", self.link().master.get_termios().unwrap().local_flags);
        assert!(modes.contains("ICANON") && modes.contains("ISIG"), "still raw: {modes}");
        let screen = self.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}

/// Where the digit of a cell stands at 80x24, as row and column, all from 0.
fn middle(row: u16, column: u16) -> (u16, u16) {
    (1 + row * 2 + row / 3, 4 + column * 6)
}
