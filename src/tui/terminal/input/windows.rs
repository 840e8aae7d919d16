//! Reading the Windows console, through crossterm.
//!
//! The console gives key events, not bytes, so a paste has no brackets and arrives as a burst.

use std::io;
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};
use ratatui::layout::Size;

use super::source::{Input, Source};
use crate::tui::event::Event;
use crate::tui::terminal::requests::Requests;
use crate::tui::terminal::size::size;

/// How often the window's size is checked while nothing arrives.
const SIZE_CHECK_INTERVAL: Duration = Duration::from_millis(250);

pub struct Console {
    size: Size,
}

impl Console {
    /// The console is never asked anything, so there are no replies to look out for.
    pub fn open(_: Requests) -> io::Result<Self> {
        Ok(Self { size: size() })
    }

    /// Crossterm's resize events can't be used. They give the size of the scrollback buffer plus
    /// one, and it asks the console for them only together with the mouse.
    fn check_size(&mut self) -> Option<Input> {
        let old = std::mem::replace(&mut self.size, size());
        (old != self.size).then_some(Input::Event(Event::Resize(self.size)))
    }
}

impl Source for Console {
    fn read(&mut self, timeout: Option<Duration>) -> io::Result<Vec<Input>> {
        let mut inputs = Vec::new();
        loop {
            let has_event = event::poll(timeout.unwrap_or(SIZE_CHECK_INTERVAL))?;
            while has_event && event::poll(Duration::ZERO)? {
                inputs.extend(convert(event::read()?));
            }
            inputs.extend(self.check_size());
            if !inputs.is_empty() || (timeout.is_some() && !has_event) {
                return Ok(inputs);
            }
        }
    }
}

fn convert(event: event::Event) -> Option<Input> {
    match event {
        event::Event::Key(key) if key.kind != KeyEventKind::Release => {
            Some(Input::Key(without_layout_modifiers(key).into()))
        }
        event::Event::Mouse(mouse) if mouse.kind != MouseEventKind::Moved => {
            Some(Input::Event(Event::Mouse(mouse)))
        }
        _ => None,
    }
}

/// Removes the modifiers that only served to type the character: Shift, and AltGr, which the
/// console reports as Ctrl with Alt. Many layouts need AltGr for `\`, `~` or `[`.
fn without_layout_modifiers(mut key: KeyEvent) -> KeyEvent {
    const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);
    if let KeyCode::Char(character) = key.code {
        key.modifiers -= KeyModifiers::SHIFT;
        if key.modifiers == ALT_GR && !character.is_ascii_alphanumeric() {
            key.modifiers = KeyModifiers::NONE;
        }
    }
    key
}
