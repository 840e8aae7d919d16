//! Running the program on a pty, typing at it and reading its screen. The benchmark shares this.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub(super) const REDRAW: &str = "\x0c";
/// What begins and ends a frame that is drawn whole.
const FRAME_START: &[u8] = b"\x1b[?2026h";
const FRAME_END: &[u8] = b"\x1b[?2026l";
/// Only a failing test waits this long.
pub(super) const PATIENCE: Duration = Duration::from_secs(60);

pub type Replies = &'static [(&'static str, &'static str)];

/// A terminal that tells neither its colors nor anything about images.
const PLAIN_TERMINAL: Replies = &[("\x1b[c", "\x1b[?62;22c")];
/// The replies of kitty 0.26, on black.
pub const KITTY_TERMINAL: Replies = &[
    ("\x1b]10;?", "\x1b]10;rgb:e5e5/e5e5/e5e5\x1b\\"),
    ("\x1b]11;?", "\x1b]11;rgb:0000/0000/0000\x1b\\"),
    ("\x1b[16t", "\x1b[6;19;10t"),
    (",a=q,", "\x1b_Gi=31;OK\x1b\\"),
    ("\x1b[?1016$p", "\x1b[?1016;2$y"),
    ("\x1b[c", "\x1b[?62;c"),
];
/// The replies of xterm 379 as a VT340, on white, but for its mouse reports in pixels.
pub const SIXEL_TERMINAL: Replies = &[
    ("\x1b]10;?", "\x1b]10;rgb:0000/0000/0000\x1b\\"),
    ("\x1b]11;?", "\x1b]11;rgb:ffff/ffff/ffff\x1b\\"),
    ("\x1b[16t", "\x1b[6;19;10t"),
    ("\x1b[?1;1;0S", "\x1b[?1;0;1024S"),
    ("\x1b[c", "\x1b[?63;1;2;4;6;9;15;16;22;28c"),
];

/// A running program. Its output is read only while a test waits, so otherwise the link is stalled.
pub struct Pty {
    pub(super) child: Box<dyn Child + Send + Sync>,
    pub(super) link: Option<Link>,
    emulator: vt100::Parser,
    /// Every byte that it has written, as far as they have been read.
    pub output: Vec<u8>,
    /// The queries that this terminal answers, each with its reply.
    pub replies: Replies,
}

pub(super) struct Link {
    pub(super) master: Box<dyn MasterPty + Send>,
    pub(super) keyboard: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
}

/// `program`, with `home` as its home and working folder, in a plain UTF-8 environment.
pub fn command_for(program: &str, home: &Path, args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args);
    command.cwd(home);
    command.env_clear();
    command.env("HOME", home);
    command.env("LANG", "C.UTF-8");
    command.env("TERM", "xterm-256color");
    command.env("PATH", "/usr/bin:/bin");
    command
}

pub fn command(home: &Path, args: &[&str]) -> CommandBuilder {
    command_for(env!("CARGO_BIN_EXE_gridwise"), home, args)
}

impl Pty {
    /// Starts gridwise at 80x24, and waits for its first frame.
    pub fn start(home: &Path, args: &[&str]) -> Self {
        let mut pty = Self::spawn(command(home, args), 80, 24);
        pty.wait_for_frame(0);
        pty
    }

    /// Waits until the board is an image, on a terminal that gives these replies.
    pub fn wait_for_images(&mut self, replies: Replies) {
        self.replies = replies;
        self.wait_until("the second request", |pty| find(b"$p\x1b[c", &pty.output).is_some());
        self.press_with_images("");
    }

    /// Like [`Self::press`], where the board is an image. There a dialog also makes a frame be drawn
    /// whole, but only a redraw asks again for the size of a character.
    pub fn press_with_images(&mut self, keys: &str) {
        let from = self.output.len();
        self.send(&format!("{keys}{REDRAW}"));
        self.wait_until("a redraw", |pty| {
            let start = find(b"\x1b[16t", &pty.output[from..]);
            start.is_some_and(|start| {
                find(b"\x1b[?2026l\x1b[c", &pty.output[from + start..]).is_some()
            })
        });
    }

    /// Sends one key that changes the image. Returns what it wrote in answer.
    pub fn image_answer_to(&mut self, key: &str) -> &[u8] {
        let from = self.output.len();
        self.send(key);
        self.wait_until("an image", |pty| {
            // A frame with images ends by moving the cursor, and then asks when it has arrived.
            let mut ends = [b"H\x1b[c", b"l\x1b[c"].into_iter();
            ends.any(|end| find(end, &pty.output[from..]).is_some())
        });
        &self.output[from..]
    }

    pub fn spawn(command: CommandBuilder, cols: u16, rows: u16) -> Self {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, chunks) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                if sender.send(chunk[..length].to_vec()).is_err() {
                    break;
                }
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let link = Some(Link { master: pair.master, keyboard, chunks });
        let emulator = vt100::Parser::new(emulated(rows), emulated(cols), 0);
        Self { child, link, emulator, output: Vec::new(), replies: PLAIN_TERMINAL }
    }

    pub(super) fn link(&mut self) -> &mut Link {
        self.link.as_mut().expect("the terminal has hung up")
    }

    pub fn send(&mut self, keys: &str) {
        self.link().keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Sends keys, and waits until the screen shows all that they did at once. What a job does
    /// later takes [`Self::wait_for`].
    pub fn press(&mut self, keys: &str) {
        let from = self.output.len();
        self.send(&format!("{keys}{REDRAW}"));
        self.wait_for_frame(from);
    }

    /// Sends one key that changes the screen. Returns what it wrote in answer.
    pub fn answer_to(&mut self, key: &str) -> &[u8] {
        let from = self.output.len();
        self.send(key);
        self.wait_until("an answer to a key", |pty| pty.output.len() > from);
        self.press("");
        let answer = &self.output[from..];
        &answer[..find(FRAME_START, answer).unwrap()]
    }

    /// Changes the size, which must differ from what it was, and waits for the new frame.
    pub fn resize(&mut self, cols: u16, rows: u16) {
        let from = self.output.len();
        self.set_emulator_size(cols, rows);
        self.link().master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self.wait_for_frame(from);
    }

    /// Changes the size of the screen that is seen, and not the size that the program is told.
    pub fn set_emulator_size(&mut self, cols: u16, rows: u16) {
        self.emulator.set_size(emulated(rows), emulated(cols));
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    /// The screen's text, with the small digits of marks as ordinary ones.
    pub fn text(&self) -> String {
        let ordinary = |character: char| {
            let mut pairs = "¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉᶠᵍ".chars().zip("123456789ABCDEFG".chars());
            pairs.find(|&(small, _)| small == character).map_or(character, |(_, digit)| digit)
        };
        let rows: Vec<_> = self.screen().rows(0, u16::MAX).collect();
        rows.join("\n").chars().map(ordinary).collect()
    }

    /// Takes in the next piece of output, if one comes in time.
    pub fn read(&mut self, patience: Duration) -> bool {
        let Ok(chunk) = self.link().chunks.recv_timeout(patience) else { return false };
        self.emulator.process(&chunk);
        let from = self.output.len();
        self.output.extend(chunk);
        self.answer_queries(from);
        true
    }

    /// Answers, in order, the queries that end after this many bytes of output.
    fn answer_queries(&mut self, from: usize) {
        let mut asked = Vec::new();
        for &(query, reply) in self.replies {
            let start = from.saturating_sub(query.len() - 1);
            let places = memchr::memmem::find_iter(&self.output[start..], query);
            asked.extend(places.map(|place| (start + place, reply)));
        }
        asked.sort_unstable();
        for (_, reply) in asked {
            // The program may have ended already.
            let _ = self.link().keyboard.write_all(reply.as_bytes());
        }
    }

    pub fn wait_until(&mut self, what: &str, mut holds: impl FnMut(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            let has_more = self.read(deadline.saturating_duration_since(Instant::now()));
            assert!(has_more && Instant::now() < deadline, "never saw {what}:\n{}", self.text());
        }
    }

    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(&format!("{text:?}"), |pty| pty.text().contains(text));
    }

    /// Waits for a frame drawn whole, which begins after this many bytes of output.
    pub fn wait_for_frame(&mut self, from: usize) {
        self.wait_until("a frame", |pty| pty.has_frame(from));
    }

    pub(super) fn has_frame(&self, from: usize) -> bool {
        let start = find(FRAME_START, &self.output[from..]);
        start.is_some_and(|start| find(FRAME_END, &self.output[from + start..]).is_some())
    }

    pub fn peak_memory(&self) -> Option<u64> {
        peak_memory(self.pid())
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

/// A pty can have no rows or columns, but the emulator can't.
fn emulated(length: u16) -> NonZeroU16 {
    NonZeroU16::new(length.max(2)).unwrap()
}

fn find(marker: &[u8], output: &[u8]) -> Option<usize> {
    memchr::memmem::find(output, marker)
}

/// The most memory that a running process has used, in kilobytes, where the system tells.
pub fn peak_memory(pid: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()
}
