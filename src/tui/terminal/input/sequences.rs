//! What the characters and escape sequences that terminals send mean.
//!
//! To understand another sequence, give it a [`Token`] and an arm in [`parse`] or [`csi_token`]. If
//! it starts with a new byte after Esc, add that byte to [`can_follow_escape`] too. The reply to a
//! query goes in [`replies`].

use crossterm::event::{KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use keybinds::{Key, KeyInput, Mods};

use super::replies;
use crate::tui::event::TerminalReply;

pub const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
pub const PASTE_END: &[u8] = b"\x1b[201~";

/// No sequence that a terminal sends has more bytes of parameters than this.
const MAX_PARAMETER_BYTES: usize = 256;
/// The number in `Esc [ number ~` for each function key, from F1.
const FUNCTION_KEYS: [u32; 20] =
    [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24, 25, 26, 28, 29, 31, 32, 33, 34];

pub enum Token {
    Key(KeyInput),
    Mouse(MouseEvent),
    Reply(TerminalReply),
    PasteStart,
    PasteEnd,
    /// Bytes that are malformed, or that mean nothing to this program.
    Unknown,
}

/// Whether these bytes, coming after an Esc, would make it the start of a sequence.
pub fn can_follow_escape(bytes: &[u8], expects_reply: bool) -> bool {
    matches!(bytes, [b'[' | b'O', ..]) || starts_string(bytes, expects_reply)
}

/// Whether these bytes, coming after an Esc, start a reply that is a string. Its first byte alone
/// could also be a key with Alt, and counts only while a reply is expected.
fn starts_string(bytes: &[u8], expects_reply: bool) -> bool {
    let agrees = |start: &&[u8]| start[1..].iter().zip(bytes).all(|(ours, theirs)| ours == theirs);
    let least_length = if expects_reply { 1 } else { 2 };
    bytes.len() >= least_length && replies::STRING_STARTS.iter().any(agrees)
}

/// The token that `bytes` begin with, and its length. Returns `None` if it is not complete.
pub fn parse(bytes: &[u8], expects_reply: bool) -> Option<(Token, usize)> {
    match *bytes {
        [] | [ESC] => None,
        [ESC, ESC, ..] => Some((Token::Key(Key::Esc.into()), 1)),
        // The Linux console has its own form for F1 to F5.
        [ESC, b'[', b'[', ref rest @ ..] => match *rest.first()? {
            letter @ b'A'..=b'E' => Some((Token::Key(function_key(letter - b'A').into()), 4)),
            _ => Some((Token::Unknown, 3)),
        },
        // The oldest form of mouse report has three numbers, each as one byte that is 32 more.
        [ESC, b'[', b'M', ref rest @ ..] => {
            let numbers = rest.first_chunk()?.map(|byte| byte.saturating_sub(32).into());
            Some((mouse(numbers).map_or(Token::Unknown, Token::Mouse), 6))
        }
        [ESC, b'[', ..] => parse_sequence(bytes, csi_token),
        [ESC, b'O', ..] => parse_sequence(bytes, ss3_token),
        [ESC, ref rest @ ..] if starts_string(rest, expects_reply) => parse_string(bytes),
        [ESC, ref rest @ ..] => {
            parse_character(rest, Mods::ALT).map(|(token, length)| (token, length + 1))
        }
        _ => parse_character(bytes, Mods::NONE),
    }
}

fn parse_character(bytes: &[u8], mods: Mods) -> Option<(Token, usize)> {
    let start = &bytes[..bytes.len().min(char::MAX_LEN_UTF8)];
    let Some(character) = start.utf8_chunks().next()?.valid().chars().next() else {
        // The error has no length if the character is only incomplete.
        return Some((Token::Unknown, str::from_utf8(start).err()?.error_len()?));
    };
    Some((Token::Key(character_key(character, mods)), character.len_utf8()))
}

fn character_key(character: char, mods: Mods) -> KeyInput {
    let with_ctrl = |byte: u8| KeyInput::new(char::from(byte), mods | Mods::CTRL);
    match character {
        '\r' => KeyInput::new(Key::Enter, mods),
        '\t' => KeyInput::new(Key::Tab, mods),
        '\x1b' => KeyInput::new(Key::Esc, mods),
        '\x7f' => KeyInput::new(Key::Backspace, mods),
        '\0' => with_ctrl(b' '),
        '\x01'..='\x1a' => with_ctrl(character as u8 - 0x01 + b'a'),
        '\x1c'..='\x1f' => with_ctrl(character as u8 - 0x1c + b'4'),
        _ => KeyInput::new(character, mods),
    }
}

/// Parses Esc, one more byte, parameters and a final byte. `token` says what the last two mean.
fn parse_sequence(bytes: &[u8], token: fn(&str, u8) -> Option<Token>) -> Option<(Token, usize)> {
    let rest = &bytes[2..];
    // Against the standard, rxvt ends a shifted key's sequence with `$`, as in `Esc [ 3 $`.
    let is_rxvt_end = |at: usize| rest[at] == b'$' && rest[..at].iter().all(u8::is_ascii_digit);
    let is_end = |&at: &usize| {
        !(0x20..=0x3f).contains(&rest[at]) || is_rxvt_end(at) || at == MAX_PARAMETER_BYTES
    };
    let end = (0..rest.len()).find(is_end)?;
    if !rest[end].is_ascii_graphic() {
        // The sequence was cut short, and this byte begins the next key.
        return Some((Token::Unknown, 2 + end));
    }
    let parameters = str::from_utf8(&rest[..end]).unwrap_or_default();
    Some((token(parameters, rest[end]).unwrap_or(Token::Unknown), 2 + end + 1))
}

/// Parses Esc, text and a terminator.
fn parse_string(bytes: &[u8]) -> Option<(Token, usize)> {
    let is_end = |&at: &usize| bytes[at].is_ascii_control() || at == MAX_PARAMETER_BYTES;
    let end = (1..bytes.len()).find(is_end)?;
    let terminator_length = match bytes[end..] {
        [ESC] => return None,
        [ESC, b'\\', ..] => 2,
        [BELL, ..] => 1,
        // The string was cut short, and this byte begins the next key.
        _ => return Some((Token::Unknown, end)),
    };
    let reply = str::from_utf8(&bytes[1..end]).ok().and_then(replies::from_string);
    Some((reply.map_or(Token::Unknown, Token::Reply), end + terminator_length))
}

/// The meaning of `Esc [`, then `parameters`, then `last`.
fn csi_token(parameters: &str, last: u8) -> Option<Token> {
    if let Some(reply) = replies::from_csi(parameters, last) {
        return Some(Token::Reply(reply));
    }
    if let Some(report) = parameters.strip_prefix('<') {
        // A button's release ends in `m`, and is not needed.
        let numbers = numbers(report)?.try_into().ok().filter(|_| last == b'M')?;
        return mouse(numbers).map(Token::Mouse);
    }
    let numbers = numbers(parameters)?;
    let mods = numbers.get(1).map_or(Mods::NONE, |&number| modifiers(number));
    let key = match (last, numbers[0]) {
        (b'~', 200) => return Some(Token::PasteStart),
        (b'~', 201) => return Some(Token::PasteEnd),
        (b'~', number) => numbered_key(number)?,
        (b'u', code) => return Some(Token::Key(character_key(char::from_u32(code)?, mods))),
        (b'Z', _) => return Some(Token::Key(KeyInput::new(Key::Tab, mods | Mods::SHIFT))),
        (letter, _) => lettered_key(letter)?,
    };
    Some(Token::Key(KeyInput::new(key, mods)))
}

/// The meaning of `Esc O`, then `parameters`, then `last`. The keypad sends these in application
/// mode, and so do the arrows and F1 to F4.
fn ss3_token(parameters: &str, last: u8) -> Option<Token> {
    let key = match last {
        // The keypad's `*+,-./` and digits are sent as the letters 64 places on in ASCII.
        b'j'..=b'y' => Key::Char(char::from(last - 64)),
        b'M' => Key::Enter,
        letter => lettered_key(letter)?,
    };
    Some(Token::Key(KeyInput::new(key, modifiers(*numbers(parameters)?.last()?))))
}

/// The numbers between semicolons. One that is left out is 1, so there is always a first.
fn numbers(parameters: &str) -> Option<Vec<u32>> {
    let number = |text: &str| if text.is_empty() { Some(1) } else { text.parse().ok() };
    parameters.split(';').map(number).collect()
}

/// A key's modifiers are sent as one more than their bits.
fn modifiers(number: u32) -> Mods {
    let bits = [(1, Mods::SHIFT), (2, Mods::ALT), (4, Mods::CTRL), (8, Mods::SUPER)];
    let held = bits.into_iter().filter(|(bit, _)| number.saturating_sub(1) & bit != 0);
    held.map(|(_, modifier)| modifier).collect()
}

fn lettered_key(letter: u8) -> Option<Key> {
    Some(match letter {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'H' => Key::Home,
        b'F' => Key::End,
        b'P'..=b'S' => function_key(letter - b'P'),
        _ => return None,
    })
}

fn numbered_key(number: u32) -> Option<Key> {
    Some(match number {
        1 | 7 => Key::Home,
        2 => Key::Insert,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        _ => function_key(FUNCTION_KEYS.iter().position(|&known| known == number)? as u8),
    })
}

/// The function key with this index, where F1 is 0.
fn function_key(index: u8) -> Key {
    KeyCode::F(index + 1).into()
}

/// Reads a report of the left button or the wheel. Its column and row count from 1.
fn mouse([code, column, row]: [u32; 3]) -> Option<MouseEvent> {
    let bits = [(4, KeyModifiers::SHIFT), (8, KeyModifiers::ALT), (16, KeyModifiers::CONTROL)];
    let held = bits.into_iter().filter(|(bit, _)| code & bit != 0);
    let kind = match code & !(4 | 8 | 16) {
        0 => MouseEventKind::Down(MouseButton::Left),
        32 => MouseEventKind::Drag(MouseButton::Left),
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        _ => return None,
    };
    let from_zero = |number: u32| u16::try_from(number.checked_sub(1)?).ok();
    let modifiers = held.map(|(_, modifier)| modifier).collect();
    Some(MouseEvent { kind, column: from_zero(column)?, row: from_zero(row)?, modifiers })
}
