//! Switching the terminal into full-screen mode and back.

use std::io::{self, Write};
use std::mem;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
    disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, event, execute};

use super::graphics::{DELETE_KITTY_IMAGES, Graphics, Protocol};
#[cfg(unix)]
use super::job_control;
use crate::tui::event::PIXEL_MOUSE_MODE;

const FOCUS_REPORT_MODE: u16 = 1004;

/// Whether the terminal needs restoring. It is a static because the panic hook reads it, on any
/// thread.
static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);
/// What undoes the modes and removes the images that go with graphics.
static GRAPHICS_RESET: Mutex<String> = Mutex::new(String::new());

pub fn is_full_screen() -> bool {
    IS_FULL_SCREEN.load(Ordering::SeqCst)
}

pub fn enter_full_screen(with_mouse: bool) -> io::Result<()> {
    enable_raw_mode()?;
    IS_FULL_SCREEN.store(true, Ordering::SeqCst);
    let mut out = io::stdout().lock();
    execute!(out, EnterAlternateScreen, cursor::Hide, DisableLineWrap)?;
    set_up_input(&mut out, with_mouse)
}

/// Undoes what was set up for graphics, and turns the mouse on or off. Reports in pixels replace the
/// usual kind, so that must be asked for again.
pub fn start_afresh(with_mouse: bool) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if let Ok(mut reset) = GRAPHICS_RESET.lock() {
        out.write_all(mem::take(&mut *reset).as_bytes())?;
    }
    // On Windows this fails if the mouse was never on.
    let _ = execute!(out, event::DisableMouseCapture);
    set_up_input(&mut out, with_mouse)
}

/// Returns the output that sets the modes for graphics, which [`restore`] will undo.
pub fn set_up_graphics(graphics: Graphics) -> String {
    let (mut set_up, mut reset) = (String::new(), String::new());
    let modes = [
        (PIXEL_MOUSE_MODE, graphics.has_pixel_mouse),
        (FOCUS_REPORT_MODE, cfg!(unix) && graphics.protocol == Protocol::Sixel),
    ];
    for (mode, _) in modes.into_iter().filter(|&(_, is_wanted)| is_wanted) {
        set_up.push_str(&format!("\x1b[?{mode}h"));
        reset.push_str(&format!("\x1b[?{mode}l"));
    }
    if graphics.protocol == Protocol::Kitty {
        reset.push_str(DELETE_KITTY_IMAGES);
    }
    if let Ok(mut pending) = GRAPHICS_RESET.lock() {
        *pending = reset;
    }
    set_up
}

/// Leaves full-screen mode. Errors are ignored, because they mean that the terminal is gone.
pub fn restore() {
    if IS_FULL_SCREEN.swap(false, Ordering::SeqCst) {
        restore_input();
        let mut out = io::stdout().lock();
        if let Ok(reset) = GRAPHICS_RESET.lock() {
            let _ = out.write_all(reset.as_bytes());
        }
        let _ = execute!(out, SetAttribute(Attribute::Reset), EnableLineWrap);
        // GNU screen and the Linux console may have no alternate screen. There the shell's prompt
        // would appear in the middle of the board.
        let _ = execute!(out, Clear(ClearType::All), cursor::MoveTo(0, 0));
        let _ = execute!(out, LeaveAlternateScreen, cursor::Show);
    }
}

#[cfg(unix)]
fn set_up_input(out: &mut impl Write, with_mouse: bool) -> io::Result<()> {
    /// Makes the keypad send digits. An earlier program may have left it in application mode.
    const NUMERIC_KEYPAD: &[u8] = b"\x1b>";
    /// Reports clicks and drags. Crossterm's command would also report every move of the pointer.
    const MOUSE_ON: &[u8] = b"\x1b[?1000h\x1b[?1002h\x1b[?1006h";

    out.write_all(NUMERIC_KEYPAD)?;
    if with_mouse {
        out.write_all(MOUSE_ON)?;
    }
    execute!(out, event::EnableBracketedPaste)
}

#[cfg(unix)]
fn restore_input() {
    // Raw mode goes first, since a write can block for ever on a stalled link.
    leave_raw_mode();
    let _ = execute!(io::stdout(), event::DisableMouseCapture, event::DisableBracketedPaste);
}

#[cfg(unix)]
pub fn leave_raw_mode() {
    // In the background, the shell has already set the modes that it wants.
    if job_control::is_in_foreground() {
        let _ = disable_raw_mode();
    }
}

/// Bracketed paste stays off, because crossterm doesn't read its markers on Windows.
#[cfg(windows)]
fn set_up_input(out: &mut impl Write, with_mouse: bool) -> io::Result<()> {
    if with_mouse { execute!(out, event::EnableMouseCapture) } else { Ok(()) }
}

#[cfg(windows)]
fn restore_input() {
    // This brings back the console's mode from when the mouse was enabled, which was raw. So raw
    // mode goes last.
    let _ = execute!(io::stdout(), event::DisableMouseCapture);
    let _ = disable_raw_mode();
}
