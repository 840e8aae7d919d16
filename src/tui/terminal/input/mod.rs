//! Keys, clicks and pastes, read on a thread of their own.
//!
//! Each platform has a `Source` that says what arrived together. This module gathers text that
//! arrives faster than anyone types into a [`Burst`], and sends everything to the event loop.

#[cfg(unix)]
mod decoder;
#[cfg(unix)]
mod replies;
#[cfg(unix)]
mod sequences;
mod source;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;

use keybinds::{Key, KeyInput, Mods};

use source::{Input, MAX_TEXT_BYTES, Source};
#[cfg(unix)]
use unix::Tty as PlatformSource;
#[cfg(windows)]
use windows::Console as PlatformSource;

use super::requests::Requests;
use crate::config::canonical;
use crate::tui::event::{self, Burst, Event};

/// Characters that are closer together than this belong to one burst. A held key repeats slower.
const CHARACTER_GAP: Duration = Duration::from_millis(5);
/// This many characters without a gap, a row of a grid, may be one packet of a longer paste.
const PACKET_LENGTH: usize = 9;
/// How long a burst waits for its next packet.
const PACKET_GAP: Duration = Duration::from_millis(150);

/// Starts the thread. When the terminal can no longer be read, it tells the event loop to end.
pub fn start(events: &Sender<Event>, requests: Requests) -> io::Result<()> {
    let source = PlatformSource::open(requests)?;
    event::spawn_thread(events, |events| {
        // Sending fails only when the program is ending anyway.
        forward(source, |event| drop(events.send(event)));
        let _ = events.send(Event::Terminate);
    });
    Ok(())
}

fn forward(mut source: impl Source, mut send: impl FnMut(Event)) {
    let mut burst = Burst::default();
    let mut timeout = None;
    let mut packet_length = 0;
    while let Ok(inputs) = source.read(timeout) {
        let arrived = inputs.len();
        for input in inputs {
            match input {
                Input::Key(key) if let Some(character) = as_text(key) => {
                    burst.text.push(character);
                    burst.keys.push(canonical(key));
                    if burst.text.len() >= MAX_TEXT_BYTES {
                        finish(&mut burst, &mut send);
                    }
                }
                Input::Key(key) => {
                    finish(&mut burst, &mut send);
                    send(Event::Key(canonical(key)));
                }
                // A reply can arrive in the middle of a paste, and must not cut it in two.
                Input::Event(reply @ Event::Reply(_)) => send(reply),
                Input::Event(event) => {
                    finish(&mut burst, &mut send);
                    send(event);
                }
                #[cfg(unix)]
                Input::LatePasteEnd if burst.keys.is_empty() => {}
                #[cfg(unix)]
                Input::LatePasteEnd => send(Event::Paste(std::mem::take(&mut burst).text)),
            }
        }
        // A letter on its own is nearly always a command, such as a move, and is not kept waiting.
        let is_one_letter = burst.keys.len() == 1 && burst.text.starts_with(char::is_alphabetic);
        (timeout, packet_length) = match arrived {
            _ if burst.keys.is_empty() || is_one_letter => (None, 0),
            1.. => (Some(CHARACTER_GAP), packet_length + arrived),
            0 if packet_length >= PACKET_LENGTH => (Some(PACKET_GAP), 0),
            0 => (None, 0),
        };
        if timeout.is_none() {
            finish(&mut burst, &mut send);
        }
    }
    finish(&mut burst, &mut send);
}

fn finish(burst: &mut Burst, send: &mut impl FnMut(Event)) {
    let burst = std::mem::take(burst);
    match burst.keys[..] {
        [] => {}
        [key] => send(Event::Key(key)),
        _ => send(Event::Burst(burst)),
    }
}

/// The character that a key stands for if it is part of a paste.
fn as_text(key: KeyInput) -> Option<char> {
    match (key.key(), key.mods()) {
        (Key::Char(character), Mods::NONE) => Some(character),
        (Key::Tab, Mods::NONE) => Some('\t'),
        (Key::Enter, Mods::NONE) => Some('\r'),
        // A line feed is Ctrl-J on Unix, and Ctrl-Enter on Windows.
        (Key::Char('j') | Key::Enter, Mods::CTRL) => Some('\n'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Pieces of text, each after a pause in milliseconds. No real time passes.
    struct Script(Vec<(u64, &'static str)>);

    impl Source for Script {
        fn read(&mut self, timeout: Option<Duration>) -> io::Result<Vec<Input>> {
            let (pause, _) = self.0.first_mut().ok_or(io::ErrorKind::UnexpectedEof)?;
            let patience = timeout.map_or(u64::MAX, |timeout| timeout.as_millis() as u64);
            if patience < *pause {
                *pause -= patience;
                return Ok(Vec::new());
            }
            let (_, text) = self.0.remove(0);
            Ok(text.chars().map(|character| Input::Key(character.into())).collect())
        }
    }

    /// The text of each event that the script leads to.
    fn groups(script: &[(u64, &'static str)]) -> Vec<String> {
        let mut groups = Vec::new();
        forward(Script(script.to_vec()), |event| match event {
            Event::Key(key) => groups.push(key.to_string()),
            Event::Burst(burst) => groups.push(burst.text),
            _ => panic!("the script has only text"),
        });
        groups
    }

    #[test]
    fn a_paste_is_one_burst_whether_it_comes_in_packets_or_character_by_character() {
        assert_eq!(groups(&[(0, "53..7...."), (100, "6..195...")]), ["53..7....6..195..."]);
        assert_eq!(groups(&[(0, "5"), (1, "3"), (1, "."), (1, ".")]), ["53.."]);
        let with_a_pause = [(0, "53..7"), (1, "...."), (40, "6"), (1, ".")];
        assert_eq!(groups(&with_a_pause), ["53..7....6."]);
    }

    #[test]
    fn a_held_key_does_not_keep_a_burst_open() {
        let script = [(0, "........."), (30, "."), (30, "."), (30, ".")];
        assert_eq!(groups(&script), ["..........", ".", "."]);
    }
}
