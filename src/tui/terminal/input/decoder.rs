//! Turning a terminal's bytes into input, when a link may split them anywhere or lose the end.
//!
//! This module decides how long to wait for the rest of something. What a complete sequence means
//! is in [`sequences`].

use std::time::{Duration, Instant};

use keybinds::Key;

use super::sequences::{self, ESC, Token};
use super::source::{Input, MAX_TEXT_BYTES};
use crate::tui::event::{Event, TerminalReply};
use crate::tui::terminal::requests::Requests;

/// How long Esc is held back, in case it is the start of a sequence.
const ESCAPE_TIMEOUT: Duration = Duration::from_millis(80);
/// How long the rest of a sequence may take to arrive.
const SEQUENCE_TIMEOUT: Duration = Duration::from_secs(3);
/// A paste that has no end marker ends after this long without a byte.
const PASTE_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Decoder {
    /// While any of these is unanswered, what is incomplete may be a reply, and gets more time.
    requests: Requests,
    /// The start of a sequence or character, or the text of a paste so far.
    pending: Vec<u8>,
    is_in_paste: bool,
    /// When the latest bytes arrived.
    last_arrival: Option<Instant>,
    /// The latest byte was an Esc that has been passed on as the key.
    has_sent_escape: bool,
    /// The latest byte was a lone `O` after such an Esc. It is a key too, unless more soon follows.
    holds_letter_o: bool,
}

impl Decoder {
    pub fn new(requests: Requests) -> Self {
        Self { requests, ..Self::default() }
    }

    /// Takes the bytes of one read, and returns the inputs that they complete.
    pub fn decode(&mut self, bytes: &[u8], now: Instant) -> Vec<Input> {
        let mut inputs = Vec::new();
        let is_soon = self.last_arrival.replace(now).is_some_and(|at| now < at + SEQUENCE_TIMEOUT);
        let continues_escape = sequences::can_follow_escape(bytes, self.expects_reply());
        let may_be_reply = self.expects_reply() && bytes.len() > 1;
        let follows_escape_key = std::mem::take(&mut self.has_sent_escape);
        self.holds_letter_o = follows_escape_key && is_soon && bytes == b"O";
        if follows_escape_key && continues_escape && (is_soon || may_be_reply) {
            // The Esc was the start of a sequence after all. Taken as typing, the rest of Delete's
            // sequence would enter a 3.
            self.pending.push(ESC);
        } else if self.holds_only_escape() && !continues_escape {
            // Alt and a key would have arrived together, so these are two keys.
            self.pending.clear();
            inputs.push(Input::Key(Key::Esc.into()));
        }
        self.pending.extend(bytes);
        while self.decode_next(&mut inputs) {}
        inputs
    }

    /// When [`Self::time_out`] is due, if something is incomplete.
    pub fn deadline(&self) -> Option<Instant> {
        let last_arrival = self.last_arrival?;
        match (&self.pending[..], self.requests.last_due()) {
            _ if self.is_in_paste => Some(last_arrival + PASTE_TIMEOUT),
            ([], _) => None,
            _ if self.holds_letter_o => Some(last_arrival + ESCAPE_TIMEOUT),
            // If this Esc is the key, the reply that follows it will show that.
            ([ESC], Some(reply_due)) => Some(reply_due.max(last_arrival + ESCAPE_TIMEOUT)),
            ([ESC], None) => Some(last_arrival + ESCAPE_TIMEOUT),
            // If the start of a reply were dropped, its rest would be taken for keys.
            ([ESC, b'[' | b']' | b'_' | b'P', ..], Some(_)) => None,
            _ => Some(last_arrival + SEQUENCE_TIMEOUT),
        }
    }

    /// Stops waiting for the rest of something, if its deadline has passed. A paste ends, Esc is
    /// the key after all, and part of a sequence is dropped.
    pub fn time_out(&mut self, now: Instant) -> Option<Input> {
        self.deadline().filter(|&deadline| deadline <= now)?;
        if self.is_in_paste {
            return Some(self.end_paste(self.pending.len()));
        }
        self.has_sent_escape = self.holds_only_escape();
        self.pending.clear();
        if self.holds_letter_o {
            return Some(Input::Key('O'.into()));
        }
        self.has_sent_escape.then(|| Input::Key(Key::Esc.into()))
    }

    fn expects_reply(&self) -> bool {
        self.requests.last_due().is_some()
    }

    fn holds_only_escape(&self) -> bool {
        !self.is_in_paste && self.pending == [ESC]
    }

    /// Decodes what the pending bytes begin with. Returns false if that is not complete yet.
    fn decode_next(&mut self, inputs: &mut Vec<Input>) -> bool {
        if self.is_in_paste {
            return self.decode_paste(inputs);
        }
        let Some((token, length)) = sequences::parse(&self.pending, self.expects_reply()) else {
            return false;
        };
        self.pending.drain(..length);
        match token {
            Token::Key(key) => inputs.push(Input::Key(key)),
            Token::Mouse(mouse) => inputs.push(Input::Event(Event::Mouse(mouse))),
            Token::Reply(reply) => {
                if matches!(reply, TerminalReply::DeviceAttributes(_)) {
                    self.requests.remove_oldest();
                }
                inputs.push(Input::Event(Event::Reply(reply)));
            }
            Token::PasteStart => self.is_in_paste = true,
            Token::PasteEnd => inputs.push(Input::LatePasteEnd),
            Token::Unknown => {}
        }
        true
    }

    fn decode_paste(&mut self, inputs: &mut Vec<Input>) -> bool {
        let marker = sequences::PASTE_END;
        if let Some(length) = memchr::memmem::find(&self.pending, marker) {
            inputs.push(self.end_paste(length));
            self.pending.drain(..marker.len());
            return true;
        }
        // The last few bytes are kept, since they may be the start of the marker.
        let tail = self.pending.len().saturating_sub(marker.len());
        self.pending.drain(MAX_TEXT_BYTES.min(tail)..tail);
        false
    }

    /// Ends the paste, whose text is the first `length` pending bytes.
    fn end_paste(&mut self, length: usize) -> Input {
        let text = String::from_utf8_lossy(&self.pending[..length]).into_owned();
        self.pending.drain(..length);
        self.is_in_paste = false;
        Input::Event(Event::Paste(text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Describes the inputs from pieces that arrive this many milliseconds apart.
    fn decode(pieces: &[&[u8]], pause: u64) -> Vec<String> {
        decode_with(Decoder::default(), pieces, pause)
    }

    fn decode_with(mut decoder: Decoder, pieces: &[&[u8]], pause: u64) -> Vec<String> {
        let (mut now, mut inputs) = (Instant::now(), Vec::new());
        for piece in pieces {
            inputs.extend(decoder.decode(piece, now));
            now += Duration::from_millis(pause);
            inputs.extend(decoder.time_out(now));
        }
        let describe = |input| match input {
            Input::Key(key) => key.to_string(),
            Input::Event(Event::Paste(text)) => format!("paste {text}"),
            Input::Event(Event::Mouse(at)) => format!("{:?} {},{}", at.kind, at.column, at.row),
            Input::Event(Event::Reply(reply)) => format!("{reply:?}"),
            Input::Event(_) => panic!("bytes make no other event"),
            Input::LatePasteEnd => "late end".into(),
        };
        inputs.into_iter().map(describe).collect()
    }

    #[test]
    fn a_split_anywhere_changes_nothing() {
        let bytes =
            "4\x1b[3~５\x1b[1;5B\x1bOt\x1b[<0;14;7M\x1b[200~5\x1b3\x1b[201~\x1b[Eq".as_bytes();
        let expected =
            ["4", "Delete", "５", "Ctrl+Down", "4", "Down(Left) 13,6", "paste 5\x1b3", "q"];
        for at in 1..bytes.len() {
            assert_eq!(decode(&[&bytes[..at], &bytes[at..]], 10), expected, "split at {at}");
        }
        assert_eq!(decode(&bytes.chunks(1).collect::<Vec<_>>(), 10), expected);
    }

    /// The sequences are those in each terminal's terminfo entry.
    #[test]
    fn the_keys_of_common_terminals_are_known() {
        for (bytes, name) in [
            ("\x1bOA", "Up"),
            ("\x1b[1;2C", "Shift+Right"),
            ("\x1b[Z", "Shift+Tab"),
            ("\x1bOP", "F1"),
            ("\x1b[15~", "F5"),
            ("\x1b[24~", "F12"),
            ("\x1b[6;5~", "Ctrl+PageDown"),
            ("\x1bOM", "Enter"),
            // The Linux console, GNU screen and tmux.
            ("\x1b[1~", "Home"),
            ("\x1b[4~", "End"),
            ("\x1b[[E", "F5"),
            // rxvt.
            ("\x1b[7~", "Home"),
            ("\x1b[11~", "F1"),
            // Control characters, Alt, and a click where the SGR form is not supported.
            ("\x12", "Ctrl+r"),
            ("\x7f", "Backspace"),
            ("\x1bn", "Alt+n"),
            ("\x1b[M .'", "Down(Left) 13,6"),
        ] {
            assert_eq!(decode(&[bytes.as_bytes()], 0), [name], "{bytes:?}");
        }
    }

    #[test]
    fn what_is_unknown_or_broken_is_dropped_and_the_next_key_counts() {
        let junk: [&[u8]; 6] =
            [b"\x1b[G", b"\x1b[3$", b"\x1b[>1;2c", b"\x1b[?2026;2$y", b"\xff", b"\xe3\x81"];
        for junk in junk {
            assert_eq!(decode(&[junk, b"4"], 0), ["4"], "{junk:?}");
        }
        assert_eq!(decode(&[b"\x1b[1;", b"\x03"], 0), ["Ctrl+c"]);
        assert_eq!(decode(&[b"\x1b[1;", b"4"], 4000), ["4"]);
    }

    #[test]
    fn esc_is_a_key_unless_a_sequence_follows() {
        assert_eq!(decode(&[b"\x1b", b"4"], 10), ["Esc", "4"]);
        assert_eq!(decode(&[b"\x1b\x1b[A"], 0), ["Esc", "Up"]);
        assert_eq!(decode(&[b"\x1b", b"[3~"], 500), ["Esc", "Delete"]);
        assert_eq!(decode(&[b"\x1b", b"["], 4000), ["Esc", "["]);
    }

    fn expecting_a_reply() -> Decoder {
        let requests = Requests::default();
        requests.add();
        Decoder::new(requests)
    }

    #[test]
    fn a_reply_is_never_keys_however_it_is_split() {
        let bytes = b"\x1b]10;rgb:f/80/000\x07\x1b]11;rgb:fdfd/f6f6/e3e3\x1b\\\x1b[?62;4;c5";
        let expected = [
            "Foreground([255, 128, 0])",
            "Background([253, 246, 227])",
            "DeviceAttributes([62, 4])",
            "5",
        ];
        for (at, pause) in (1..bytes.len()).flat_map(|at| [(at, 1000), (at, 60_000)]) {
            let mut inputs = decode_with(expecting_a_reply(), &[&bytes[..at], &bytes[at..]], pause);
            // An Esc that stays alone after the reply was due can't be told from the key.
            inputs.retain(|input| input != "Esc" || pause == 1000);
            assert_eq!(inputs, expected, "split at {at} for {pause} ms");
        }
        let one_by_one: Vec<_> = bytes.chunks(1).collect();
        assert_eq!(decode_with(expecting_a_reply(), &one_by_one, 20), expected);
    }

    #[test]
    fn keys_that_begin_like_a_reply_still_count() {
        assert_eq!(decode(&[b"\x1b]", b"\x1b_", b"1"], 0), ["Alt+]", "Alt+_", "1"]);
        let keys = |pieces: &[&[u8]]| decode_with(expecting_a_reply(), pieces, 500);
        assert_eq!(keys(&[b"\x1b", b"\x1b[?6c"]), ["Esc", "DeviceAttributes([6])"]);
        assert_eq!(keys(&[b"\x1b]11;rgb:00", b"\x03"]), ["Ctrl+c"]);
    }

    #[test]
    fn an_endless_paste_takes_bounded_memory() {
        let mut pieces: Vec<&[u8]> = vec![b"\x1b[200~"];
        pieces.extend([&[b'1'; 4096][..]; 256]);
        pieces.extend([&b"\x1b[20"[..], b"1~q"]);
        let inputs = decode(&pieces, 0);
        assert!((MAX_TEXT_BYTES..MAX_TEXT_BYTES + 20).contains(&inputs[0].len()));
        assert_eq!(inputs[1..], ["q"]);
    }
}
