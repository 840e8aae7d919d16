//! Everything that can wake the event loop. All of it comes through one channel.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::MouseEvent;
use keybinds::KeyInput;
use ratatui::layout::Size;

pub enum Event {
    Key(KeyInput),
    Burst(Burst),
    Mouse(MouseEvent),
    /// A paste that the terminal marked as one. The Windows console never does.
    #[cfg(unix)]
    Paste(String),
    Resize(Size),
    #[cfg_attr(windows, expect(dead_code, reason = "the console is never asked"))]
    Reply(TerminalReply),
    /// A background job has new progress, or has finished.
    JobUpdate,
    /// Another process has asked this one to stop, with SIGTSTP.
    #[cfg(unix)]
    Stop,
    /// The process was stopped and has been continued, so the terminal may be in any state.
    #[cfg(unix)]
    Continued,
    /// The program must end, because of a signal or because the terminal is gone.
    Terminate,
    /// Another thread has panicked.
    Crashed,
}

/// The terminal's reply to a query.
#[derive(Debug)]
#[cfg_attr(windows, expect(dead_code, reason = "the console is never asked"))]
pub enum TerminalReply {
    Foreground([u8; 3]),
    Background([u8; 3]),
    /// The size of a character, in pixels.
    CharacterSize(Size),
    /// The terminal's name and version.
    Name(String),
    /// The window has come to the front. This comes unasked, once such reports are turned on.
    FocusGained,
    HasKittyGraphics,
    /// How many colors a sixel image may have.
    ColorRegisters(u16),
    /// The terminal has [`PIXEL_MOUSE_MODE`].
    HasPixelMouse,
    /// The terminal's class, and then its features.
    DeviceAttributes(Vec<u16>),
}

/// In this mode, a mouse event's column and row count pixels instead of characters.
pub const PIXEL_MOUSE_MODE: u16 = 1016;

/// Characters that arrived faster than anyone types. They are either a paste that the terminal did
/// not mark as one, or keys that piled up on a slow link. The app decides which.
#[derive(Default)]
pub struct Burst {
    pub text: String,
    /// The same characters as keys.
    pub keys: Vec<KeyInput>,
}

/// Starts a thread. If it panics, a release build aborts. In other builds the event loop is told and
/// ends the program, instead of waiting for ever for the thread's result.
pub fn spawn_thread(events: &Sender<Event>, work: impl FnOnce(&Sender<Event>) + Send + 'static) {
    spawn_boxed(events, Box::new(work));
}

type Work = dyn FnOnce(&Sender<Event>) + Send;

/// The work is a trait object so that starting a thread is compiled once, and not for every job.
fn spawn_boxed(events: &Sender<Event>, work: Box<Work>) {
    let events = events.clone();
    thread::spawn(move || {
        if panic::catch_unwind(AssertUnwindSafe(|| work(&events))).is_err() {
            let _ = events.send(Event::Crashed);
        }
    });
}
